# Appeals, variances and waivers. Model-written; docs/answers.md explains the fields.

appeal:
  title: appeals
  governs: [1.appeals, 1.appeals.1, 1.appeals.1.a, 1.appeals.2]
  stormwater_gap: stormwater_appeals
  subject: my appeal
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

appeal_procedure:
  title: the deadline and fee for an appeal
  governs: [1.appeals.1.c]
  stormwater_gap: stormwater_appeals
  subject: my appeal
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
  borrows: [appeal.who_decides, appeal.lost]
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

appeal_stay:
  title: working while an appeal is pending
  stormwater_gap: stormwater_appeals
  subject: my appeal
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
      text: Appealing does not switch the order off. Work stays stopped until the order is lifted.
      cites: [1.enforcement.4, 1.appeals.1.a]

variance:
  title: variances
  governs: [1.appeals.1.b]
  stormwater_gap: stormwater_appeals
  ask: Can the board grant a variance?
  asks: |
    What does it take to get a variance from the erosion rules?
  erosion:
    text: >-
      On an appeal, the Board of Zoning Appeals (or the extraterritorial board) may grant a variance. It must
      not be contrary to the public interest, and special conditions must make literal enforcement an
      unnecessary hardship.
    cites: [1.appeals.1.b, 1.appeals.2, 1.waivers.1]
    notes:
      - A waiver from the Village is a separate route.
  next: [appeal_procedure, waiver]
  related: [waiver, appeal, appeal_procedure]
  acts:
    go_ahead: waiver.go_ahead
    next_step: appeal_procedure.next_step
    by_when: appeal_procedure.by_when
    how_much: appeal_procedure.how_much
    who_decides: appeal.who_decides
    who_does: appeal.who_does
    what_else: waiver
    who_pays: appeal_procedure.how_much
  points:
    or_waiver:
      text: >-
        A waiver comes from the Village, on a written petition filed with the development. A variance comes
        from the Board of Zoning Appeals, on an appeal.
      cites: [1.waivers.1, 1.waivers.3, 1.appeals.1.b]
      asks: |
        How does a variance differ from a waiver?
        ~ is that the same as a waiver?
    simpler:
      text: >-
        The appeals board can bend a rule when something special about the site makes it needlessly hard, and
        the public is not harmed.
      cites: [1.appeals.1.b]

waiver:
  title: waivers
  governs: [1.waivers, 1.waivers.1, 1.waivers.2, 1.waivers.3]
  stormwater_gap: stormwater_waivers
  subject: the waiver
  ask: Can a requirement be waived?
  asks: |
    What are the conditions for a waiver?
    Is there a hardship exception to the erosion rules?
    ~ what would we have to show?
  erosion:
    text: |-
      The Village may grant a waiver for extraordinary hardship, practical difficulty or a better alternative, if it finds all five of these:
      - no harm to public safety, health, welfare or other property
      - conditions unique to the property
      - a particular hardship, not a mere inconvenience
      - no material change to a regional stormwater plan
      - no breach of state or federal law or permits
    cites: [1.waivers.1, 1.waivers.3, 1.waivers.1.c, 1.waivers.1.b, 1.waivers.2]
    notes:
      - >-
        The responsible party must petition in writing when the development is filed, stating all the grounds
        and facts. The Village may attach conditions, and no waiver may nullify the purpose of the rules.
  next: [waiver.by_when, variance]
  related: [variance, appeal, exemptions]
  borrows: [variance.or_waiver]
  acts:
    next_step: waiver.by_when
    who_does: waiver.by_when
    what_else: variance
    who_pays: waiver.how_much
  points:
    by_when:
      text: >-
        The responsible party must petition in writing at the time the development is filed with the Village,
        stating all the grounds and facts. A spoken request is not enough.
      cites: [1.waivers.3]
      asks: |
        When and how is a waiver requested?
        Can a waiver be asked for by phone?
        ~ does it have to be in writing?
        ~ can we ask after the work has begun?
        ~ at what point do we ask?
    who_decides:
      text: >-
        The Village decides, on findings from the evidence presented. It never has to grant a waiver, and the
        text does not name an official or a time for the decision.
      cites: [1.waivers.1]
      asks: |
        Who grants a waiver?
        Must a waiver be granted if the conditions are met?
        ~ what are our chances?
        ~ who says yes or no to it?
    hardship:
      text: >-
        A mere inconvenience is not enough for a waiver. The hardship must come from the location or
        conditions of that property, and be unique to it. The text does not mention cost as a ground.
      cites: [1.waivers.1.c, 1.waivers.1.b]
      asks: |
        Is cost or inconvenience enough for a waiver?
        ~ what counts as a hardship?
        ~ it's just too expensive, does that qualify?
        ~ it's a big hassle, is that enough?
    all_five:
      text: All five conditions must be met. If one fails, the Village may not grant the waiver.
      cites: [1.waivers.1]
      asks: |
        Must every waiver condition be met?
        ~ what if we meet only some of them?
        ~ would four of the five do?
    conditions:
      text: The Village may attach conditions to a waiver, to secure the purposes of the ordinance.
      cites: [1.waivers.2]
      asks: |
        Can a waiver come with conditions attached?
        ~ any strings?
        ~ can they add requirements to it?
    denied:
      text: >-
        A refused waiver is a Village decision, so it may be appealed to the Board of Zoning Appeals, which
        may also grant a variance.
      cites: [1.appeals.1.a, 1.appeals.1.b]
      asks: |
        What if a waiver is refused?
        ~ and if they say no?
        ~ suppose they turn it down
        ~ what if it isn't granted?
    how_much:
      text: The text states no fee for a waiver petition.
      cites: [1.waivers.3, 1.fees]
      silent: true
      refer: Ask Village Hall whether its fee schedule has one.
      asks: |
        Is there a fee for a waiver?
        ~ does asking cost anything?
    go_ahead:
      text: >-
        The rules apply in full until relief is granted, and work still may not start before the permit is
        issued.
      cites: [1.waivers.1, 1.permitting.1]
    simpler:
      text: >-
        If something unusual about the land makes a rule truly hard to meet, the Village can excuse it, so
        long as nobody is harmed. It must be asked in writing, with the application.
      cites: [1.waivers.1, 1.waivers.3]
    example:
      text: >-
        Bedrock at the surface keeps a required control from being dug in, and the owner proposes another that
        works as well. The Village could grant that, if all five conditions are met.
      cites: [1.waivers.1]
