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
        Breaking a permit condition can bring a stop-work order, revocation, and {forfeiture_min} to
        {forfeiture_max} for each day.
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
        Must the permit be posted at the site?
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
