# Variances and waivers. Model-written; docs/answers.md explains the fields.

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
    procedure:
      text: >-
        The text names no form for a variance, and does not say how many votes it takes or what say neighbors
        have. The board decides, using the rules and procedures that state statute gives it.
      cites: [1.appeals.1.c, 1.appeals.1.b]
      silent: true
      refer: Ask Village Hall for the board's rules.
      asks: |
        What form and what vote does a variance take?
        ~ does the board have to be unanimous?
        ~ can the neighbors block it?
        ~ which form do I use?
    directly:
      text: >-
        The board grants a variance "upon appeal", and the text gives no other route to one. It does not say
        whether a waiver must be tried first, or whether both may be sought together.
      cites: [1.appeals.1.b, 1.appeals.2, 1.waivers.3]
      silent: true
      refer: Ask Village Hall how to file, and by when.
      asks: |
        Can a variance be sought without a refusal to appeal?
        ~ can we skip straight to the board?
        ~ may we try a waiver and a variance together?
    hardship:
      text: >-
        The text does not define "unnecessary hardship", pick a legal test for it, or say whether a
        self-created one counts. The hardship must be owing to special conditions, and the variance must not
        be contrary to the public interest.
      cites: [1.appeals.1.b, 1.appeals.1.c]
      silent: true
      refer: Ask a lawyer, or Village Hall for the board's rules.
      asks: |
        What counts as unnecessary hardship for a variance?
        ~ what if we brought the problem on ourselves?
        ~ which legal test does the board apply?
    lasts:
      text: >-
        The text does not say whether a variance expires, passes to a later owner, or affects a fine already
        incurred. The board acts under the rules and powers that state statute gives it.
      cites: [1.appeals.1.b, 1.appeals.1.c]
      silent: true
      refer: Ask Village Hall for the board's rules.
      asks: |
        Does a variance expire, or pass to a later owner?
        ~ is it permanent?
        ~ would a buyer get the benefit of it?
        ~ does it wipe out earlier fines?

waiver:
  title: waivers
  governs: [1.waivers, 1.waivers.1, 1.waivers.2, 1.waivers.3]
  stormwater_gap: stormwater_waivers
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
        The responsible party must petition in writing at the time the development is filed, stating all the
        grounds and facts, and the Village decides. The text names no form, and does not provide for a later
        request.
      cites: [1.waivers.3]
      asks: |
        When and how is a waiver requested?
        Can a waiver be asked for by phone?
        ~ does it have to be in writing?
        ~ can we ask after the work has begun?
        ~ at what point do we ask?
        ~ when do we have to file it
        ~ when is it due and who decides
        ~ is there a form for it
        ~ we already applied is it too late
        ~ does it go in with the application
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
        long as nobody is harmed and the other conditions are met. It must be asked in writing, with the
        application.
      cites: [1.waivers.1, 1.waivers.3]
    example:
      text: >-
        Bedrock at the surface keeps a required control from being dug in, and the owner proposes another that
        works as well. The Village could grant that, if all five conditions are met.
      cites: [1.waivers.1]
    precedent:
      text: >-
        The text does not make one waiver a precedent for another, and I cannot see which have been granted.
        Each needs its own findings, including that the conditions are unique to that property.
      cites: [1.waivers.1, 1.waivers.1.b]
      silent: true
      refer: Ask Village Hall about past requests.
      asks: |
        Does an earlier waiver set a precedent?
        ~ how often are these approved?
        ~ someone else on our road was given one
    lasts:
      text: >-
        The text does not say how long a waiver lasts, whether it passes to a buyer or a later phase, or
        whether breaking its conditions ends it. It rests on findings about one property, and the Village may
        attach conditions.
      cites: [1.waivers.2, 1.waivers.1.b]
      silent: true
      refer: Ask Village Hall to put its terms in writing.
      asks: |
        How long does a waiver last, and does it pass to a buyer?
        ~ does it stay with the property?
        ~ would it cover the next phase too?
        ~ can we lose it?
    review_clock:
      text: >-
        The text does not say that a waiver petition pauses the permit review, and sets no time for deciding
        it. A decision on the permit is due within {erosion_decision_days} of a complete application.
      cites: [1.waivers.3, 1.permitting.3.a]
      silent: true
      refer: Ask Village Hall how it handles the two together.
      asks: |
        Does a waiver petition pause the permit review?
        ~ will asking for one hold up the permit?
        ~ is the review period on hold meanwhile?
    hearing:
      text: >-
        The text does not call for a hearing on a waiver, notice to neighbors, or written reasons for refusing
        one. To grant it, the Village must make findings, including that it will not injure other property.
      cites: [1.waivers.1, 1.waivers.1.a]
      silent: true
      refer: Ask Village Hall how it handles petitions.
      asks: |
        Is there a hearing or notice to neighbors on a waiver?
        ~ will the people next door be told?
        ~ must they say why they refused it?
    proof:
      text: >-
        The petitioner must make the case. The petition must state all the grounds and facts relied on, and
        the Village must find from the evidence presented that the petitioner meets every condition. The text
        names no particular kind of evidence.
      cites: [1.waivers.1, 1.waivers.3]
      asks: |
        Who has to prove the case for a waiver?
        ~ what evidence do they want?
        ~ is it up to us to prove it?
