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
        permit, go to court for a cease-and-desist order, or do the work and bill for it. Those are Article 1's remedies;
        Article 2's enforcement section is missing from our copy.
  stormwater:
    text: >-
      The Village may suspend or revoke a stormwater permit for a violation of its conditions, after written
      notice, and that may be appealed. A stop-work order stops all construction on the site. Article 2's
      enforcement section, with the grounds for one and the penalties, is missing from our copy.
    cites: [2.permitting.4, 2.enforcement, 2.definitions.stop-work-order]
    refer: Ask Village Hall for it.
  next: [stop_work_lifted, forfeiture]
  related: [stop_work_lifted, stop_work_ignored, appeal, appeal_stay, forfeiture, village_work]
  borrows: [expiry.paused]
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
        [If an order is posted, stop all work, agree with the Village how to put right what it names, and ask the Village to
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
        If a job has no permit or breaks its permit, the Village can shut the whole site down. It stays shut until
        the Village lifts the order.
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
    part_of_site:
      text: >-
        The text does not provide for stopping or releasing only one building, phase or area. A stop-work
        order stops all construction on the site, meaning all the land in the legal description of the
        property being worked.
      cites: [1.definitions.stop-work-order, 1.definitions.site, 1.enforcement.4]
      silent: true
      refer: Ask Village Hall whether it will narrow the order.
      asks: |
        Can a stop-work order cover only part of a site?
        ~ could it apply to just the corner with the problem?
        ~ can they free up one section and leave the rest stopped?
    other_sites:
      text: >-
        A stop-work order stops construction on that site, and the text does not extend it to separate jobs
        elsewhere. Nearby lots under the same permit or common plan may count as the same site.
      cites: [1.definitions.stop-work-order, 1.definitions.site, 1.definitions.construction-site]
      refer: Ask Village Hall which land the order covers.
      asks: |
        Does a stop-work order reach a builder's other jobs?
        ~ is our project across town shut down as well?
        ~ may we work the next lot over?
    equipment:
      text: >-
        The text does not say whether fetching tools, hauling out equipment or taking deliveries is allowed
        under a stop-work order. The order stops all "construction activity" on the site, a term that the text
        does not define.
      cites: [1.definitions.stop-work-order]
      silent: true
      refer: Ask Village Hall before moving anything.
      asks: |
        May tools or materials be moved under a stop-work order?
        ~ can we pick up our gear?
        ~ may we trailer the dozer out?
        ~ can we still take deliveries
    making_safe:
      text: >-
        The text makes no exception to a stop-work order for safety or weather work, such as backfilling a
        trench, covering a roof or running pumps. The order stops all construction activity, so the Village
        should agree first.
      cites: [1.definitions.stop-work-order, 1.enforcement.4]
      silent: true
      refer: Call Village Hall at once about any hazard.
      asks: |
        May a site be made safe under a stop-work order?
        ~ can we close up the open excavation so nobody falls in?
        ~ may we cover the building before the storm?
        ~ can the pumps keep running?
    losses:
      text: >-
        The text does not provide for repaying lost time, wages or equipment rent after a stop-work order,
        even a mistaken one. The order can be appealed. Any claim for money is a question for a lawyer.
      cites: [1.enforcement.1, 1.appeals.1.a]
      silent: true
      asks: |
        Who pays for time lost to a stop-work order?
        ~ will the Village reimburse our downtime?
        ~ who eats the cost of the idle crew and machines?
    sign:
      text: >-
        The text does not say who may take down a posted order, or name a separate offense for removing it.
        The order stands until it is retracted or set aside, sign or no sign, so it is best left up.
      cites: [1.enforcement.1, 1.enforcement.4]
      silent: true
      refer: Ask Village Hall before anyone removes it.
      asks: |
        May a posted stop-work sign be taken down?
        ~ are we allowed to remove the placard?
        ~ does the order still count if the sign is gone?
    serving:
      text: >-
        The text says only that the Village may post a stop-work order. It does not say where the order goes,
        or that it must also be mailed or handed to anyone.
      cites: [1.enforcement.1]
      silent: true
      asks: |
        Must a stop-work order be served on the owner?
        ~ is posting it enough?
        ~ does a copy have to go out by certified mail?
    sequence:
      text: >-
        The text sets a sequence for only two remedies, and does not limit the Village to one. The Village must
        post a stop-work order and issue a notice of intent before doing the work itself, and a
        cease-and-desist order follows an ignored order or notice.
      cites: [1.enforcement.5, 1.enforcement.3, 1.enforcement.7, 1.enforcement.2, 1.enforcement.6]
      asks: |
        Must enforcement steps be taken in order?
        ~ can they use several of those together?
        ~ can the Village skip a step?
    revocation_hearing:
      text: >-
        The text requires no hearing before an erosion control permit is revoked. The revocation can be
        appealed to the Board of Zoning Appeals. Whether other law calls for a hearing is a question for a
        lawyer.
      cites: [1.enforcement.2, 1.appeals.1.a]
      stormwater:
        text: >-
          The Village must give written notice before it suspends or revokes a stormwater permit, and that may
          be appealed. Our copy mentions no hearing beforehand, but Article 2's enforcement section is missing
          from it.
        cites: [2.permitting.4, 2.enforcement]
      asks: |
        Is a hearing required before a permit is revoked?
        ~ do we get to be heard before they pull it?
    record:
      text: >-
        The text does not say that a stop-work order counts against later applications, and sets no higher
        penalty for a repeat. Each violation carries the same range of {forfeiture_min} to {forfeiture_max} a
        day.
      cites: [1.enforcement.6, 1.permitting.3.a]
      silent: true
      asks: |
        Does a past stop-work order count against a builder?
        ~ will this be held against us on the next permit?
        ~ is a repeat offense punished harder?
    good_faith:
      text: >-
        The text does not define "good faith". The Village may post a stop-work order when the erosion control
        plan is not being carried out in good faith, so it makes that call, which can be appealed.
      cites: [1.enforcement.1.b, 1.appeals.1.a]
      silent: true
      asks: |
        What counts as carrying out the plan in good faith?
        ~ how do they judge good faith?
    other_effects:
      text: >-
        The text does not say that a stop-work order or a revocation cancels a building permit, makes anyone
        move out, or stops farming or other everyday use. An order does stop all construction activity on the
        site.
      cites: [1.definitions.stop-work-order, 1.enforcement.2]
      silent: true
      refer: Ask Village Hall what the order covers.
      asks: |
        Does a stop-work order affect anything besides construction?
        ~ can we go on living there?
        ~ do we lose the building permit as well?
        ~ can I still farm the other fields?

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
        Ignore the order, and the Village can take the permit away and go to a judge, and fines can add up
        every day.
      cites: [1.enforcement.2, 1.enforcement.3, 1.enforcement.6]
    police:
      text: >-
        The text does not mention police, arrest or contempt of court. If a stop-work order is ignored, the
        Village may revoke the permit, seek forfeitures or get a court order. What follows from defying a
        court is a question for a lawyer.
      cites: [1.enforcement.3, 1.enforcement.2, 1.enforcement.6]
      silent: true
      asks: |
        Do the police enforce a stop-work order?
        ~ could officers show up at the site?
        ~ could we be held in contempt?
    in_court:
      text: >-
        The text does not say how long a cease-and-desist order takes to get, or how one is lifted. It comes
        from a court and cannot be appealed to the board, so those are questions for that court or a lawyer.
      cites: [1.enforcement.3, 1.appeals.1.a, 1.definitions.cease-and-desist-order]
      silent: true
      asks: |
        How is a court's cease-and-desist order lifted?
        ~ how do we get the judge's order removed?
        ~ how quickly would a court act?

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
  borrows: [stop_work.repairs, stop_work.all_work, stop_work.contents, stop_work.sign, stop_work.part_of_site,
    stop_work.losses]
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
        The text names no fee for lifting an order, and does not say that lifting it cancels any forfeiture
        for the days of the violation.
      cites: [1.enforcement.4, 1.enforcement.6]
      asks: |
        Is there a fee to lift a stop-work order?
        ~ do the fines go away too?
    simpler:
      text: Fix the problem, ask the Village to lift the order, and wait until it has.
      cites: [1.enforcement.4]
    in_writing:
      text: >-
        The text does not say that a stop-work order must be retracted in writing, or whether a reinspection
        or photos come first. It says only that the Village may retract it. A written release is the safest
        proof before work resumes.
      cites: [1.enforcement.4]
      silent: true
      refer: Ask Village Hall for one.
      asks: |
        Must a stop-work order be lifted in writing?
        ~ is a spoken okay enough to restart?
        ~ will photos do, or must they come and look?
    restored:
      text: >-
        The Village may retract a revocation, but does not have to. The text does not say whether a new
        application and fee are due otherwise, or that a restored permit gets a new end date. Its term runs
        from issuance.
      cites: [1.enforcement.4, 1.permitting.7]
      silent: true
      refer: Ask Village Hall which it requires.
      asks: |
        Can a revoked permit be restored?
        ~ would we have to apply and pay again?
        ~ does the old end date still hold once it is reinstated?
