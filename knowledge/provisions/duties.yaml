# A permit holder's duties. Model-written; docs/answers.md explains the fields.

duties:
  title: a permit holder's duties
  governs: [1.permitting.5, 2.permitting.4]
  ask: What must a permit holder do?
  borrows: [technical_specs.which_controls]
  asks: |
    What are the requirements once the permit is issued?
    List the permit conditions
  erosion:
    text: >-
      With an erosion control permit, [you|the permit holder] must:
    cites: [1.permitting.5, 1.permitting.5.g, 1.permitting.5.h, 1.permitting.5.f, 1.permitting.8]
    stages: [before, during]
  stormwater:
    text: >-
      With a stormwater permit, [you|the permit holder] must:
    cites: [2.permitting.4.b, 2.permitting.4.c, 2.permitting.4.d, 2.permitting.4.f]
    stages: [before, during, closeout]
    notes:
      - Our copy ends inside this list, so more may be missing.
  page: deadlines
  next: [start_notice, closeout]
  related: [start_notice, completion_notice, rain, site_log, plan_changes, maintain_controls, closeout,
    stop_work]
  acts:
    go_ahead: earliest_start.go_ahead
    next_step: start_notice
    by_when: start_notice
    who_does: responsible
    what_else: duties.extra_conditions
    who_decides: duties.extra_conditions
    how_much: fee.what_else
  points:
    extra_conditions:
      text: >-
        The Village may add conditions of its own to an erosion control permit where they are needed to meet
        the performance standards, so the permit itself may ask for more.
      cites: [1.permitting.6]
      stormwater:
        text: >-
          Article 2's subsection on special permit conditions is missing from our copy, so the permit itself
          may ask for more than I can list.
        cites: [2.permitting.5, 2.permitting.4.c]
        silent: true
      asks: |
        Can the Village add its own conditions to a permit?
        ~ is that the whole list?
    breach:
      text: >-
        Breaking a condition of an erosion control permit can bring a stop-work order, revocation, and
        {forfeiture_min} to {forfeiture_max} for each violation, each day.
      cites: [1.enforcement.1.c, 1.enforcement.2, 1.enforcement.6]
      stormwater:
        text: >-
          The Village may suspend or revoke a stormwater permit for a broken condition, after written notice.
          Article 2's penalties are missing from our copy.
        cites: [2.permitting.4, 2.enforcement]
      asks: |
        What happens if a permit condition is broken?
        ~ and if we don't do all that?
    simpler:
      text: >-
        Tell the Village before digging, put in the controls on the plan, check them weekly and after rain,
        clean up any mud that escapes, and write it down.
      cites: [1.permitting.5]
      stormwater:
        text: >-
          Tell the Village before and after, build what the plan shows, have an engineer certify it, and keep
          it maintained.
        cites: [2.permitting.4]
    training:
      text: >-
        The text we hold does not call for insurance, crew training or safety fencing. A permit's own
        conditions may ask for more than the text does, and other laws still apply.
      cites: [1.permitting.5, 1.permitting.6, 2.permitting.4.a]
      silent: true
      refer: Ask Village Hall whether the permit adds any.
      asks: |
        Must a permit holder carry insurance or train the crew?
        ~ do they want proof of liability coverage?
        ~ does anyone need a class or certification?
        ~ must the excavation be barricaded?
    added_later:
      text: >-
        The text does not say whether conditions can be added to an erosion control permit once it is issued.
        The Village can require changes to the plan where needed for compliance, and more controls as a
        condition of an extension.
      cites: [1.permitting.6, 1.plan.2.c, 1.permitting.7]
      silent: true
      refer: Ask Village Hall.
      asks: |
        Can the Village add conditions after a permit is issued?
        ~ can they change the terms mid-job?
        ~ could more be required later on?

plan_on_site:
  title: keeping the plan at the site
  open_question: true
  ask: Must the plan be kept at the site?
  asks: |
    Can the erosion plan stay at the office?
    Do we need a copy of the plan on the job?
  either:
    text: >-
      A copy of the erosion and sediment control plan must be kept at the construction site. A copy at the
      office or on file with the Village is not enough.
    cites: [1.permitting.5.h]
  next: [duties]
  related: [entry, plan_changes, site_log]
  borrows: [duties.breach]
  acts:
    who_does: maintain_controls.who_does
    by_when: plan_on_site.by_when
    next_step: plan_on_site
    what_else: duties
    go_ahead: earliest_start.go_ahead
    how_much: plan_on_site
  points:
    format:
      text: >-
        The text says only that a copy must be kept at the site. It does not say whether an electronic copy
        will do, where it goes, or that the permit must be posted.
      cites: [1.permitting.5.h]
      silent: true
      asks: |
        Is an electronic copy of the plan enough?
        ~ is a PDF on my phone okay?
        ~ does a tablet copy count?
    by_when:
      text: >-
        The text gives no dates. Keeping the plan at the site is a condition of the permit, so it should be
        there from the first day of work to the last.
      cites: [1.permitting.5.h]
      asks: |
        How long must the plan stay at the site?
        ~ from the first day?
    simpler:
      text: Keep a copy of the plan where the digging is.
      cites: [1.permitting.5.h]
    posting:
      text: >-
        The text does not require the permit to be posted, though its own conditions may. A copy of the
        erosion control plan must be kept at the site.
      cites: [1.permitting.5.h, 1.permitting.6]
      silent: true
      asks: |
        Must the permit be posted at the site?
        ~ do i have to hang the permit up
        ~ is there a placard
    revised:
      text: >-
        The text does not mention revised or superseded copies. It requires a copy of the plan at the site, so
        once the Village approves a change in writing, the safe course is to keep the revised plan there.
      cites: [1.permitting.5.h, 1.permitting.5.c]
      silent: true
      asks: |
        Which version of the plan must be kept at the site?
        ~ do we replace the site copy after a revision?
        ~ should the superseded sheets stay too?
    which_copy:
      text: >-
        The text asks only for a copy of the plan at the construction site. It sets no sheet size, stamp,
        language or storage place, and does not say who replaces a lost or ruined copy.
      cites: [1.permitting.5.h, 1.definitions.construction-site]
      silent: true
      refer: Ask Village Hall what it accepts.
      asks: |
        What kind of copy of the plan must be at the site, and where?
        ~ is a reduced print good enough?
        ~ can it ride in the truck?
        ~ does it need translating?
        ~ what if our copy is ruined?
    who_sees:
      text: >-
        The text does not require the plan to be shown to a neighbor or the public. A copy must be kept at the
        site, and the Village must be let in to inspect for compliance with it.
      cites: [1.permitting.5.h]
      silent: true
      refer: Village Hall can say whether its own copy may be seen.
      asks: |
        Must the plan be shown to a neighbor who asks?
        ~ who is entitled to look at it?
        ~ can anyone off the street ask for it?
