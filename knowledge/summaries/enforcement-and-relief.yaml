# Model-written. The fields are explained in authority-and-purpose.yaml.

1.inspection:
  summary: >-
    If land disturbing work is going on without a required erosion control permit, the Village may enter
    the land under procedures in the Wisconsin Statutes. The statute's number is missing from our copy.
  questions: |
    Can the Village come on my land if I have no permit?
    May an inspector enter to check on unpermitted digging?
    Is it trespassing if they walk onto a site that never applied?
    What right of entry does the Village have?
    Can they investigate grading done without approval?
    What does the Inspection section say?

1.waivers.1:
  summary: >-
    The Village may waive an erosion control requirement for extraordinary hardship or practical
    difficulty, or where an alternative serves its purpose better. It must first find that all of the
    listed conditions are met.
  questions: |
    Can I get a waiver from the erosion rules?
    What do I have to prove to get an exception?
    What must be shown before a waiver is granted?
    Is there any relief for hardship?
    The rules are impractical on my lot. Can they be set aside?
    Can I propose a better alternative instead of complying?
    What findings must the Village make to grant a waiver?
    Who can excuse me from a requirement?
  points:
    - say: >-
        Every condition must be met, not just some. The Village may not approve an erosion control
        waiver unless it finds so on the evidence.
      questions: |
        Do I need to meet all the waiver conditions?
        Is meeting most of the waiver tests enough?

1.waivers.1.c:
  summary: >-
    Mere inconvenience is not enough for an erosion control waiver. Strict compliance must cause the
    owner a particular hardship because of the property's location or conditions, and the other waiver
    conditions must be met as well.
  questions: |
    What counts as a hardship?
    Is it enough that the rules are a hassle?
    Can I get a waiver because compliance is expensive?
    Does inconvenience justify an exception?
    Must the hardship come from the land itself?

1.waivers.2:
  summary: >-
    When it approves an erosion control exception or waiver, the Village may attach conditions that
    substantially secure the purposes of the ordinance.
  questions: |
    Can a waiver come with strings attached?
    May the Village put conditions on an exception?
    If I get a waiver, can they ask for something else in return?
    Is an approved waiver unconditional?
    Why does my exception have extra terms?

1.waivers.3:
  summary: >-
    Ask for an erosion control waiver in writing, at the time the development is filed with the Village.
    The responsible party's petition must fully state the grounds and all the facts relied on.
  questions: |
    How do I ask for a waiver?
  points:
    - say: >-
        Ask for an erosion control waiver when you file the development with the Village, in a written
        petition. The text provides for no later request.
      questions: |
        When do I have to file for an exception?
        Is it too late to seek a waiver once work has begun?
    - say: >-
        A waiver petition must be in writing, from the responsible party, and state fully the grounds
        and all the facts relied on.
      questions: |
        Can I request a waiver by phone?
        What should the waiver petition say?
        Who submits the request for an exception?

1.enforcement.1:
  title: Stop-work orders
  summary: >-
    The Village may post a stop-work order if regulated work is being done without a permit, if the
    erosion control plan is not being carried out in good faith, or if the permit's conditions are not
    being met.
  questions: |
    When can the Village shut down my job?
    Why did my site get red-tagged?
    What happens if I dig without a permit?
    What are the grounds for a stop-work order?
    Can they halt construction over a bad silt fence?
    What if we aren't following the erosion plan?
    Can work be stopped even though I have a permit?
    What can the Village do about a builder ignoring the rules?

1.enforcement.2:
  title: Revoking the permit
  summary: >-
    The Village may revoke an erosion control permit if the responsible party does not stop work as a
    stop-work order requires, or fails to comply with the plan or the permit's conditions.
  questions: |
    Can my erosion permit be taken away?
    What gets a permit revoked?
    Could I lose the permit for working through a red tag?
    Can they cancel the permit if we don't follow the plan?
    Is revocation possible for breaking a condition?

1.enforcement.3:
  title: Cease and desist orders
  summary: >-
    Under the erosion control rules, the Village may have its attorney seek a cease and desist order in
    court if you violate a stop-work order, or keep working without a permit after being notified.
  questions: |
    What if I ignore the stop-work order?
    How does the Village get a cease and desist order?
    Can they take me to court for continuing to dig?
    When does the Village attorney get involved?
    We were told to stop and kept going. What happens next?

1.enforcement.4:
  title: Retracting an order
  summary: >-
    The Village may retract a stop-work order or a permit revocation under the erosion control rules.
    The text sets no steps or time limit for that.
  questions: |
    How do I get a stop-work order lifted?
    Can a revoked permit be reinstated?
    Who can remove the red tag?
    We fixed the problem. Can the order be withdrawn?
    Is a revocation permanent?

1.enforcement.5:
  title: Work by the Village, and its cost
  summary: >-
    After posting a stop-work order and issuing a notice of intent, the Village may go on the land and
    do the erosion control work itself. It bills the responsible party for the costs plus interest, and
    an unpaid bill goes on the tax rolls as a special assessment against the property.
  questions: |
    Can the Village fix my site and send me the bill?
  points:
    - say: >-
        An unpaid bill for the Village's erosion control work goes on the tax rolls, as a special
        assessment against the property.
      questions: |
        What if I don't pay for the Village's cleanup?
        Can erosion costs end up on my property taxes?
        Can they put a special assessment on my land?
    - say: >-
        The Village must first post a stop-work order and issue a notice of intent to do the work
        itself. The text sets no waiting time after that notice.
      questions: |
        Do they warn me before doing the work themselves?
        What is a notice of intent?
    - say: >-
        The responsible party is billed for the Village's erosion control work, plus interest at a rate
        that the Village authorizes. The text gives no rate.
      questions: |
        Is interest charged on the Village's costs?
        Who pays when the Village's crew installs the controls?

1.enforcement.6:
  title: Forfeitures (fines)
  summary: >-
    Violating the erosion control rules carries a forfeiture, or fine, of {forfeiture_min} to
    {forfeiture_max} for each violation, plus the costs of prosecution. Each day that a violation exists
    is a separate offense.
  questions: |
    What is the fine for an erosion violation?
    How much could I be penalized for digging without a permit?
    What is the most they can charge me?
    Is there a minimum penalty?
    Do I pay court costs too?
    Can I get a ticket for not having silt fence?
  points:
    - say: >-
        Each day that an erosion control violation exists is a separate offense, at {forfeiture_min} to
        {forfeiture_max} each, plus the costs of prosecution.
      questions: |
        Do fines add up daily?
        Does every day count as a new violation?

1.enforcement.7:
  title: Injunctions
  summary: >-
    The Village may also enforce the chapter by asking a court for an injunction. It need not seek a
    forfeiture or a cease and desist order first.
  questions: |
    Can the Village get an injunction against me?
    Can a judge order me to comply?
  points:
    - say: >-
        The Village can go straight to court for an injunction. It need not seek a forfeiture or a cease
        and desist order first.
      questions: |
        Do they have to fine me before going to court?
        Can the Village go straight to a lawsuit?
        Must other remedies be tried before an injunction?

1.appeals.1:
  summary: >-
    Erosion control appeals go to the Board of Zoning Appeals, or to the extraterritorial board of
    appeals. The board hears claims of error in any Village order, decision or determination, except a
    cease and desist order, and may grant variances.
  questions: |
    Who hears appeals?
    Where do I go if I disagree with the Village's decision?
    What powers does the Board of Zoning Appeals have?
    Which board handles property outside the Village limits?
    Is there a way to fight a ruling on my erosion permit?
    What does the extraterritorial board of appeals do?

1.appeals.1.a:
  summary: >-
    Under the erosion control rules, you may appeal any order, decision or determination of the Village
    that you believe is in error to the Board of Zoning Appeals or the extraterritorial board. The
    exception is a cease and desist order, which comes from a court.
  questions: |
    Can I appeal a stop-work order?
    Can I challenge the denial of my erosion permit?
    Which decisions can be appealed?
    I think the inspector got it wrong. Can I contest it?
  points:
    - say: >-
        A cease and desist order cannot be appealed to the board, because it comes from a court. Any
        other Village order, decision or determination on erosion control can be.
      questions: |
        Can a cease and desist order be appealed to the board?
        Is there anything the board cannot review?

1.appeals.1.b:
  summary: >-
    Under the erosion control rules, the Board of Zoning Appeals or the extraterritorial board may
    authorize a variance on appeal. It must not be contrary to the public interest, and special
    conditions must make literal enforcement an unnecessary hardship.
  questions: |
    Can I get a variance?
    Who grants variances from the erosion rules?
    What is the test for a variance?
    Can the board bend the rules for my unusual lot?
    What does unnecessary hardship get me on appeal?

1.appeals.1.c:
  summary: >-
    The appeals board uses the rules, procedures, duties and powers set by state statute. The ordinance
    itself states no deadline, fee or form for an appeal, so ask Village Hall at once.
  questions: |
    What procedure does the appeals board follow?
    How is an appeal hearing run?
    Which rules govern an appeal?
    Where do the board's powers come from?
    How do I go about filing an appeal?

1.appeals.2:
  summary: >-
    Under the erosion control rules, any aggrieved person may appeal to the Board of Zoning Appeals or
    the extraterritorial board. So may any office, department, board or bureau of the Village that a
    decision affects.
  questions: |
    Who is allowed to appeal?
    Who has standing before the board?
    Can a Village department file an appeal?
    What is an aggrieved person allowed to do?
  points:
    - say: >-
        A neighbor can appeal, if aggrieved by the decision. Under the erosion control rules any
        aggrieved person may, not just the applicant.
      questions: |
        Can a neighbor appeal someone else's permit?
        Do I have to be the applicant to challenge a decision?
