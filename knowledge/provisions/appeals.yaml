# Appeals. Model-written; docs/answers.md explains the fields.

appeal:
  title: appeals
  governs: [1.appeals, 1.appeals.1, 1.appeals.1.a, 1.appeals.2]
  stormwater_gap: stormwater_appeals
  ask: Can a Village decision be appealed?
  asks: |
    Can I challenge a denial or a stop-work order?
    ~ can we contest that?
    ~ what if I disagree?
  erosion:
    text: >-
      Any aggrieved person may appeal a Village order, decision or determination to the Board of Zoning
      Appeals, or to the extraterritorial board for land in that area. The one exception is a court's
      cease-and-desist order.
    cites: [1.appeals.1.a, 1.appeals.2, 1.appeals.1.c]
    notes:
      - >-
        An affected Village office, department or board may appeal too. The text states no deadline, but state
        law may set one.
  next: [appeal_procedure, appeal_stay]
  related: [appeal_procedure, appeal_stay, variance]
  borrows: [appeal_procedure.where, appeal_procedure.evidence, appeal_procedure.alongside,
    appeal_procedure.ruling]
  acts:
    go_ahead: appeal_stay
    next_step: appeal_procedure.next_step
    by_when: appeal_procedure.by_when
    how_much: appeal_procedure.how_much
    who_pays: appeal_procedure.how_much
    what_else: variance
  points:
    who_decides:
      text: >-
        The Board of Zoning Appeals hears the appeal. For land in the extraterritorial area it is the
        extraterritorial board of appeals.
      cites: [1.appeals.1, 1.appeals.1.a]
      asks: |
        Which board hears an appeal?
        ~ who would I be appealing to?
        ~ where does that get heard?
        ~ which board?
    who_does:
      text: >-
        Any aggrieved person may appeal, which can include a neighbor, and so may an affected Village office,
        department, board or bureau. The text does not define "aggrieved".
      cites: [1.appeals.2]
      asks: |
        Who may appeal?
        Can a neighbor appeal someone else's permit?
        ~ does it have to be the owner who files?
        ~ can someone next door do that?
    court_order:
      text: >-
        A cease-and-desist order cannot be appealed to the board, because it comes from a court. A stop-work
        order comes from the Village, and can be.
      cites: [1.appeals.1.a, 1.definitions.cease-and-desist-order, 1.definitions.stop-work-order]
      asks: |
        Can the board overturn a cease-and-desist order?
        ~ which one is the court's order?
    grounds:
      text: >-
        An appeal must allege an error in the Village's order, decision or determination. The board may also
        grant a variance for unnecessary hardship.
      cites: [1.appeals.1.a, 1.appeals.1.b]
      asks: |
        What must an appeal show?
        ~ what would I have to prove?
        ~ what reasons would count?
        ~ what would be the basis?
    lost:
      text: >-
        The text does not say what follows the board's decision. Review in court is a matter of state law, and
        a question for a lawyer.
      cites: [1.appeals.1.c]
      silent: true
      asks: |
        What if the board denies the appeal?
        ~ and if I lose?
        ~ what if they rule against us?
        ~ is the board's word final?
        ~ could I go to court after that?
        ~ what if we lose the appeal?
    simpler:
      text: >-
        Anyone harmed by a Village decision who thinks it is wrong can ask a separate board to look at it
        again.
      cites: [1.appeals.1.a, 1.appeals.2]
    example:
      text: >-
        An owner whose erosion control permit is denied thinks that the Village misread the plan, and asks the
        Board of Zoning Appeals to decide.
      cites: [1.appeals.1.a]
    powers:
      text: >-
        The text does not say whether the board may change part of a decision, make it stricter, send it back
        or issue a permit itself. It decides claims of error and may grant variances, with the powers that
        statute gives it.
      cites: [1.appeals.1.c, 1.appeals.1.a, 1.appeals.1.b]
      silent: true
      refer: Ask Village Hall for the board's rules.
      asks: |
        What can the board do with a decision on appeal?
        ~ can they modify it instead of reversing it?
        ~ could I come out worse off?
    costs:
      text: >-
        The text does not say that whoever wins an appeal recovers attorney's fees, a filing fee, fines or
        losses from delay, from the Village or anyone else. Any such claim is a question for a lawyer.
      cites: [1.appeals.1.c, 1.appeals.1.a]
      silent: true
      asks: |
        Does the winner of an appeal get any money back?
        ~ does the loser pay the legal bills?
        ~ are the fines refunded if we win?
        ~ would we be paid for the delay if we win?
    inaction:
      text: >-
        The text does not say whether a failure to decide can be appealed, or counts as a denial. An appeal is
        against an "order, decision or determination". Silence is not approval, so work must still wait for
        the permit.
      cites: [1.appeals.1.a, 1.permitting.3.a, 1.permitting.1]
      silent: true
      refer: Ask Village Hall in writing for the decision.
      asks: |
        Is a failure to decide a denial that can be appealed?
        ~ can I go to the board if they never respond?
    members:
      text: >-
        The text does not say who sits on the board, how many votes a decision takes, or when a member must
        step aside. The board is created under other Village ordinances, and follows the procedures set by
        statute.
      cites: [1.appeals.1, 1.appeals.1.c]
      silent: true
      refer: Ask Village Hall for the board's rules.
      asks: |
        Who is on the appeals board, and how does it vote?
        ~ does a simple majority decide?
        ~ what if a member has a conflict of interest?

appeal_procedure:
  title: the deadline and fee for an appeal
  governs: [1.appeals.1.c]
  stormwater_gap: stormwater_appeals
  ask: How and by when is an appeal filed?
  asks: |
    What is the procedure for an appeal?
  erosion:
    text: >-
      The text states no deadline, fee or form for an appeal. The Board of Zoning Appeals (or the
      extraterritorial board) follows procedures set by statute, which may set a time limit.
    cites: [1.appeals.1.c, 1.appeals.1.a, 1.appeals.2]
    refer: Ask Village Hall for the deadline at once.
  next: [appeal_stay]
  related: [appeal, appeal_stay, variance]
  borrows: [appeal.who_decides, appeal.lost, appeal.members, appeal.costs]
  acts:
    go_ahead: appeal_stay
    who_decides: appeal.who_decides
    who_does: appeal.who_does
    who_pays: appeal_procedure.how_much
    simpler: appeal.simpler
    example: appeal.example
    what_else: variance
  points:
    by_when:
      text: >-
        The text states no deadline for an appeal, but the board's statutory procedures may set one, so it
        should be filed without delay.
      cites: [1.appeals.1.c]
      silent: true
      refer: Ask Village Hall for the deadline at once.
      asks: |
        How many days are there to appeal?
        Is it too late to appeal?
        ~ how much time do I have?
        ~ what's the deadline on that?
    how_much:
      text: The text states no fee for an appeal.
      cites: [1.appeals.1.c, 1.fees]
      silent: true
      refer: Ask Village Hall whether the board charges one.
      asks: |
        What does an appeal cost?
        ~ is there a filing fee?
        ~ does that cost money?
    hearing:
      text: >-
        The text does not say when the board meets, how a hearing runs or whether a lawyer is needed. The
        board follows the procedures set by statute.
      cites: [1.appeals.1.c]
      silent: true
      refer: Ask Village Hall for the board's rules.
      asks: |
        What happens at an appeal hearing?
        ~ do I need an attorney?
        ~ how long until it's heard?
    next_step:
      text: >-
        [File with the Board of Zoning Appeals without delay, saying|The appeal goes to the Board of Zoning
        Appeals, and should say] which decision is wrong and why. The text gives no form or deadline.
      cites: [1.appeals.1.a, 1.appeals.1.c]
      refer: Ask Village Hall for both at once.
    where:
      text: >-
        An appeal goes to the Board of Zoning Appeals, or to the extraterritorial board for land in that area.
        The text does not name an office or a form for filing it.
      cites: [1.appeals.1.a, 1.appeals.1.c]
      refer: Ask Village Hall how to file, and by when.
      asks: |
        With whom is an appeal filed?
        ~ who do i file it with
        ~ where do i send it
        ~ who do i give it to
        ~ where do i turn that in
        ~ is there a form for that
    alongside:
      text: >-
        The text does not say whether resubmitting a plan or obeying an order affects an appeal, or how an
        appeal is withdrawn. It does not forbid doing both, and any time limit in statute may keep running
        meanwhile.
      cites: [1.appeals.1.c, 1.appeals.1.a]
      silent: true
      refer: Ask Village Hall for the board's rules.
      asks: |
        Can one appeal while also resubmitting or complying?
        ~ do I waive the appeal by fixing it?
        ~ can I withdraw it later?
    notice:
      text: >-
        The text does not say who is told of an appeal, whether notice is published, whether the hearing is
        public, or what papers the board gets beforehand. The board follows the procedures set by statute,
        which may require these.
      cites: [1.appeals.1.c]
      silent: true
      refer: Ask Village Hall for the board's rules.
      asks: |
        Who is notified of an appeal hearing?
        ~ does it have to be advertised?
        ~ is the hearing open to anyone?
        ~ will the permit holder hear about it?
    attending:
      text: >-
        The text does not say whether the person appealing must attend, or may join remotely, write in or send
        someone else. The board follows the procedures set by statute.
      cites: [1.appeals.1.c]
      silent: true
      refer: Ask Village Hall before the hearing.
      asks: |
        Must one attend an appeal hearing in person?
        ~ could I call in by video?
        ~ can somebody else appear for me?
    evidence:
      text: >-
        The text does not say who has the burden of proof, whether new evidence or witnesses are allowed, or
        how far the board defers to the Village. An appeal must allege an error, and the board follows the
        procedures set by statute.
      cites: [1.appeals.1.c, 1.appeals.1.a]
      silent: true
      refer: Ask Village Hall for the board's rules.
      asks: |
        What evidence does the board consider on appeal?
        ~ may I show them something new?
        ~ does the board look at it afresh?
        ~ which side has to prove its case?
    together:
      text: >-
        The text does not say whether several people may file one appeal together. Any aggrieved person may
        appeal, and the board follows the procedures set by statute.
      cites: [1.appeals.2, 1.appeals.1.c]
      silent: true
      refer: Ask Village Hall how a group should file.
      asks: |
        Can neighbors file a joint appeal?
        ~ can we all put our names on it?
    ruling:
      text: >-
        The text does not say how soon the board must decide, or whether it will hold an urgent hearing or
        rehear a case. It follows the procedures set by statute, which may set time limits.
      cites: [1.appeals.1.c]
      silent: true
      refer: Ask Village Hall for the board's rules at once.
      asks: |
        Can an appeal be hurried or reheard?
        ~ will they rule at the same meeting?
        ~ would the board take a second look at its ruling?
        ~ can it be expedited?

appeal_stay:
  title: working while an appeal is pending
  stormwater_gap: stormwater_appeals
  ask: Can work go on during an appeal?
  asks: |
    Does an appeal suspend a stop-work order?
    ~ can we keep going while that's pending?
  erosion:
    text: >-
      Nothing in the text says that an appeal lifts a stop-work order or lets work resume. [Treat the
      order|The order should be treated] as in force until the Village retracts it or the board sets it aside.
    cites: [1.appeals.1.a, 1.enforcement.4, 1.enforcement.2, 1.appeals.1.c, 1.definitions.stop-work-order]
    notes:
      - Working on risks revocation and a court order.
  next: [stop_work_lifted, appeal_procedure]
  related: [appeal, appeal_procedure, stop_work_lifted, stop_work_ignored]
  borrows: [appeal_procedure.where, appeal.costs]
  acts:
    go_ahead: appeal_stay
    next_step: stop_work_lifted
    by_when: appeal_procedure.by_when
    how_much: appeal_procedure.how_much
    who_decides: appeal.who_decides
    who_does: appeal.who_does
    who_pays: appeal_procedure.how_much
  points:
    by_another:
      text: >-
        The text does not say whether someone else's appeal suspends a permit that has been issued. The
        board's statutory procedures may.
      cites: [1.appeals.1.c, 1.appeals.2]
      silent: true
      refer: Ask Village Hall before going on.
      asks: |
        Must work stop when a neighbor appeals the permit?
    fines:
      text: >-
        Nothing in the text pauses forfeitures during an appeal. Each day that a violation exists is a
        separate offense.
      cites: [1.enforcement.6, 1.appeals.1.a]
      asks: |
        Do fines keep running during an appeal?
    simpler:
      text: Nothing says that appealing switches the order off, so work should stay stopped until it is lifted.
      cites: [1.enforcement.4, 1.appeals.1.a]
    village_work:
      text: >-
        The text does not say that an appeal holds off the Village's own work on a site. The Village may go on
        the land once it has posted a stop-work order and issued a notice of intent. The board's statutory
        procedures may say more.
      cites: [1.enforcement.5, 1.appeals.1.c]
      silent: true
      refer: Ask Village Hall at once whether it will wait.
      asks: |
        Does an appeal stop the Village from doing the work itself?
        ~ can they still send their contractor in while I appeal?
