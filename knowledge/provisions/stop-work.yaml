# Stop-work orders. Model-written; docs/answers.md explains the fields.

stop_work:
  title: stop-work orders and other enforcement
  governs: [1.enforcement, 1.enforcement.1]
  ask: When can the Village stop the work?
  asks: |
    What are the grounds for a stop-work order?
    What happens if we dig without a permit?
    Can the Village shut a site down?
  either:
    text: |-
      The Village may post a stop-work order, which stops all construction on the site, in three cases:
      - work that needs a permit goes on without a permit
      - the erosion control plan is not carried out in good faith
      - the permit's conditions are not met
    cites: [1.enforcement.1, 1.enforcement.6, 1.enforcement.2, 1.enforcement.3, 1.enforcement.5,
      1.definitions.stop-work-order]
    notes:
      - >-
        Each day of a violation can also cost {forfeiture_min} to {forfeiture_max}. The Village may revoke the
        permit, go to court for a cease-and-desist order, or do the work and bill for it.
  stormwater:
    text: >-
      The Village may suspend or revoke a stormwater permit for a violation of its conditions, after written
      notice, and that may be appealed. The rest of Article 2's enforcement section, penalties included, is
      missing from our copy.
    cites: [2.permitting.4, 2.enforcement]
    refer: Ask Village Hall for it.
  next: [stop_work_lifted, forfeiture]
  related: [stop_work_lifted, stop_work_ignored, appeal, appeal_stay, forfeiture, village_work]
  acts:
    by_when: stop_work_lifted.by_when
    how_much: forfeiture
    who_pays: forfeiture.who_pays
    who_does: stop_work.who_decides
    what_else: stop_work.remedies
  points:
    all_work:
      text: >-
        A stop-work order stops all construction activity on the site, not only the digging. That includes
        indoor work and every trade, such as electricians, plumbers and framers.
      cites: [1.definitions.stop-work-order, 2.definitions.stop-work-order]
      asks: |
        Does a stop-work order stop every trade?
        Can inside work go on under a stop-work order?
        Can the heating and drywall crews finish indoors while we are shut down?
        ~ can the roofers and electricians keep working?
        ~ does it only cover the earthwork?
        ~ what about the crew working indoors?
        ~ so the whole job shuts down?
        ~ can the other subs carry on?
        ~ does that go for the painters and siding crew as well?
        ~ could we still pour concrete?
        ~ is any work at all allowed?
        ~ what about the carpenters?
        ~ can we keep going inside if we dont dig
        ~ can we still take deliveries
    repairs:
      text: >-
        The order stops all construction activity, and the text makes no exception for repairing erosion
        controls. So the Village should agree to the repairs first.
      cites: [1.definitions.stop-work-order, 1.enforcement.4, 1.permitting.8]
      refer: Ask Village Hall what may be done.
      asks: |
        May erosion controls be repaired under a stop-work order?
        ~ can we at least fix the silt fence?
        ~ may we put the controls back up while we're stopped?
    warning:
      text: The text requires no warning or hearing before a stop-work order is posted.
      cites: [1.enforcement.1]
      asks: |
        Must the Village warn before a stop-work order?
        ~ can they do that with no notice?
        ~ do they have to tell us beforehand?
        ~ don't we get any notice first?
    revocation:
      text: >-
        The Village may revoke an erosion control permit if work goes on after a stop-work order, or if the
        plan or the permit's conditions are not followed.
      cites: [1.enforcement.2]
      asks: |
        When can a permit be revoked?
        ~ could we lose the permit?
        ~ can they cancel the permit too?
    remedies:
      text: |-
        The Village can:
        - post a stop-work order
        - revoke the permit
        - get a cease-and-desist order or an injunction in court
        - do the work itself and bill the responsible party
        - seek {forfeiture_min} to {forfeiture_max} for each violation, each day
      cites: [1.enforcement.1, 1.enforcement.2, 1.enforcement.6, 1.enforcement.5, 1.enforcement.3,
        1.enforcement.7]
      asks: |
        What can the Village do about a violation?
        What are all the enforcement options?
        ~ what more could they do to us?
        ~ is that the worst that can happen?
    who_decides:
      text: The Village posts a stop-work order itself, with no court. The text does not name an official.
      cites: [1.enforcement.1, 1.definitions.stop-work-order]
      asks: |
        Who issues a stop-work order?
        ~ does that take a judge?
    go_ahead:
      text: >-
        Work may not go on while a stop-work order stands, or without a permit that it needs. An order stops
        all construction activity on the site until the Village retracts it.
      cites: [1.definitions.stop-work-order, 1.enforcement.4, 1.permitting.1]
    next_step:
      text: >-
        [If an order is posted, stop all work, arrange to put right what it names, and ask the Village to
        retract it|Once an order is posted, all work must stop until the Village retracts it. If work goes on,
        the Village may revoke the permit or have its attorney seek a cease-and-desist order|Report the site's
        address and what you saw. Only the Village can post a stop-work order].
      cites: [1.enforcement.1, 1.enforcement.4, 1.enforcement.2, 1.enforcement.3]
      refer: Call Village Hall.
      asks: |
        A stop-work order was posted on our site, so what now?
        We just got red tagged
        ~ the inspector shut us down today
    simpler:
      text: >-
        If a job has no permit or breaks its permit, the Village can shut the whole site down until it is put
        right.
      cites: [1.enforcement.1, 1.definitions.stop-work-order]
    example:
      text: >-
        The approved plan shows silt fence, and the builder never puts it up. The Village may post a stop-work
        order, and everyone on the site must stop.
      cites: [1.enforcement.1.b, 1.definitions.stop-work-order]
    contents:
      text: >-
        The text gives no form or required wording for a stop-work order. It says only that the Village posts
        it, and that it stops all construction activity on the site.
      cites: [1.enforcement.1, 1.definitions.stop-work-order]
      silent: true
      asks: |
        What must a stop-work order say?
        ~ what goes on the order
        ~ is there a template for the order

stop_work_ignored:
  title: working on after a stop-work order
  governs: [1.enforcement.2, 1.enforcement.3]
  stormwater_gap: stormwater_enforcement
  ask: What if a stop-work order is ignored?
  asks: |
    What happens if we keep working after being told to stop?
    ~ and if they carry on anyway?
  erosion:
    text: >-
      If work goes on after a stop-work order, the Village may revoke the permit and have its attorney get a
      cease and desist order from a court. Each day is also a separate offense, at {forfeiture_min} to
      {forfeiture_max}.
    cites: [1.enforcement.2, 1.enforcement.3, 1.enforcement.6, 1.definitions.stop-work-order]
    notes:
      - The same court order is open to it when unpermitted work continues after notice.
  next: [stop_work_lifted, forfeiture]
  related: [stop_work, stop_work_lifted, forfeiture, injunction, appeal, village_work]
  borrows: [stop_work.all_work]
  acts:
    go_ahead: stop_work.go_ahead
    next_step: stop_work.next_step
    how_much: forfeiture
    who_pays: forfeiture.who_pays
    who_does: stop_work_ignored.who_decides
    what_else: stop_work.remedies
    by_when: stop_work_ignored.by_when
  points:
    court_order:
      text: >-
        A cease-and-desist order comes from a court; a stop-work order comes from the Village. Only the
        stop-work order can be appealed to the Board of Zoning Appeals.
      cites: [1.definitions.cease-and-desist-order, 1.definitions.stop-work-order, 1.appeals.1.a,
        1.enforcement.3]
      asks: |
        How does a cease-and-desist order differ from a stop-work order?
        ~ which of the two is issued by a judge?
    who_decides:
      text: >-
        The Village may revoke the permit itself. For a cease-and-desist order it asks the Village attorney to
        go to court, and the court decides.
      cites: [1.enforcement.2, 1.enforcement.3]
      asks: |
        Who asks the court for a cease-and-desist order?
    by_when:
      text: >-
        The text gives no grace period: work must stop when the order is posted, and the Village need not wait
        before its next step.
      cites: [1.enforcement.2, 1.enforcement.3, 1.definitions.stop-work-order]
    simpler:
      text: >-
        Ignore the order, and the Village can take the permit away and go to a judge, while the fines add up
        every day.
      cites: [1.enforcement.2, 1.enforcement.3, 1.enforcement.6]

stop_work_lifted:
  title: lifting a stop-work order
  governs: [1.enforcement.4]
  stormwater_gap: stormwater_enforcement
  ask: How is a stop-work order lifted?
  asks: |
    Can the Village take back a stop-work order?
    ~ how do we get it removed?
  erosion:
    text: >-
      The Village may retract a stop-work order or a permit revocation. [Put right what the order names, ask
      the Village to retract it, and keep work stopped until it does|Work must stay stopped until it does,
      even once the problem is put right].
    cites: [1.enforcement.4, 1.enforcement.1, 1.definitions.stop-work-order]
    notes:
      - The text does not say how soon it will, or that it must.
  next: [appeal]
  related: [stop_work, appeal, appeal_stay, stop_work_ignored]
  borrows: [stop_work.repairs, stop_work.all_work, stop_work.contents]
  acts:
    next_step: stop_work_lifted
    who_does: stop_work_lifted.who_decides
    how_much: stop_work_lifted.cost
    what_else: appeal
    who_pays: stop_work_lifted.cost
  points:
    go_ahead:
      text: >-
        Work may not resume until the Village retracts the order. Fixing the problem or getting the permit
        does not lift it by itself.
      cites: [1.enforcement.4, 1.definitions.stop-work-order, 1.enforcement.2]
      asks: |
        Can work resume once the problem is fixed?
        ~ it's all fixed, so are we good to restart?
        ~ can the crew come back now that it's repaired?
    by_when:
      text: >-
        A stop-work order stands until it is retracted or set aside. The text does not say how soon the
        Village must reinspect or retract it.
      cites: [1.enforcement.4]
      silent: true
      refer: Ask Village Hall for a reinspection.
      asks: |
        How long does a stop-work order last?
        ~ how fast will they lift it?
        ~ how many days will we be down?
    who_decides:
      text: >-
        The Village may retract its own stop-work order or revocation, with no hearing required. The text does
        not name an official.
      cites: [1.enforcement.4]
      asks: |
        Who can lift a stop-work order?
        ~ who has the power to remove it?
        ~ who takes it down?
    cost:
      text: >-
        The text names no fee for lifting an order. Lifting it does not cancel any forfeiture for the days of
        the violation.
      cites: [1.enforcement.4, 1.enforcement.6]
      asks: |
        Is there a fee to lift a stop-work order?
        ~ do the fines go away too?
    simpler:
      text: Fix the problem, ask the Village to lift the order, and wait until it has.
      cites: [1.enforcement.4]
