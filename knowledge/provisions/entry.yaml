# The Village's right to enter a site. Model-written; docs/answers.md explains the fields.

entry:
  title: the Village's right to enter a site
  open_question: true
  governs: [1.inspection]
  ask: May the Village enter the site?
  asks: |
    Can an inspector come onto my property?
    Do we have to let the Village in?
  either:
    text: >-
      The Village may enter the site. Applying authorizes it to enter to review the plan, and a permit holder
      must let it in to inspect or to do work needed for compliance. Where work goes on without a required
      permit, it may enter under state statute.
    cites: [1.permitting.5.h, 1.permitting.2, 1.inspection]
    notes:
      - The text does not mention advance notice.
  next: [duties]
  related: [village_work, stop_work, plan_on_site]
  acts:
    by_when: entry.notice
    who_does: entry.who_does
    who_decides: entry.who_does
    next_step: plan_on_site
    what_else: duties
    go_ahead: rain.go_ahead
    how_much: entry.notice
  points:
    notice:
      text: >-
        The text does not require the Village to give notice or ask each time before it inspects a permitted
        site, and sets no schedule for its visits.
      cites: [1.permitting.5.h, 1.permitting.2]
      asks: |
        Must the Village give notice before it inspects?
        How often does the Village come out to inspect?
        ~ can they show up unannounced?
        ~ do they call ahead?
        ~ with no notice?
    refusing:
      text: >-
        Letting the Village in is a condition of the permit, so refusing can bring a stop-work order or
        revocation.
      cites: [1.permitting.5.h, 1.enforcement.1.c, 1.enforcement.2]
      asks: |
        What if the Village is refused entry?
        ~ can I turn them away?
        ~ suppose I don't let them in
        ~ can I refuse?
    no_permit:
      text: >-
        Where work goes on without a required permit, the Village may enter the land under a state statute.
        Its number is missing from our copy, so I cannot say what steps, such as a warrant, it calls for.
      cites: [1.inspection]
      asks: |
        Can the Village enter a site that has no permit?
        ~ don't they need a warrant?
        ~ even if there's no permit on it?
    who_does:
      text: The text says only "the Village". It does not name the staff or consultants who may enter for it.
      cites: [1.permitting.5.h]
      silent: true
    simpler:
      text: Taking out the permit means agreeing to let the Village come and look.
      cites: [1.permitting.5.h, 1.permitting.2]
