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
        long as nobody is harmed. It must be asked in writing, with the application.
      cites: [1.waivers.1, 1.waivers.3]
    example:
      text: >-
        Bedrock at the surface keeps a required control from being dug in, and the owner proposes another that
        works as well. The Village could grant that, if all five conditions are met.
      cites: [1.waivers.1]
