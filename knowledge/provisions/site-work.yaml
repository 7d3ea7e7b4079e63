# Cleaning up, and keeping up the controls. Model-written; docs/answers.md explains the fields.

sediment_cleanup:
  title: mud and sediment that leave a site
  open_question: true
  governs: [1.permitting.5.f]
  ask: Who cleans up mud that leaves a site?
  asks: |
    Dirt from a construction site washed onto the next lot
    Does sediment in a culvert or storm sewer have to be removed?
    ~ do they have to clean it up?
    ~ must that be fixed?
  either:
    text: >-
      The responsible party under the erosion control permit must repair siltation or erosion damage to
      adjoining land and drainage ways, remove sediment from downstream culverts and storm sewers, and log the
      repairs. If that is not done, the Village may post a stop-work order.
    cites: [1.permitting.5.f, 1.enforcement.1, 1.permitting.5.e, 1.applicability.1.c]
    notes:
      - The text sets no time limit, and does not cover claims between neighbors.
  next: [neighbour_complaint]
  related: [neighbour_complaint, site_log, village_work, stop_work, private_drainage]
  borrows: [maintain_controls.repairs, neighbour_complaint.fined, neighbour_complaint.new_home,
    neighbour_complaint.no_action]
  acts:
    who_does: sediment_cleanup.who_pays
    next_step: sediment_cleanup.next_step
    how_much: forfeiture
    who_decides: stop_work.who_decides
    what_else: neighbour_complaint.damages
    go_ahead: sediment_cleanup.next_step
  points:
    who_pays:
      text: >-
        The responsible party for the site, its owner or contractor, must do the cleanup and repairs, so the
        cost is theirs. The text does not cover repaying a neighbor who does the work.
      cites: [1.permitting.5.f, 1.definitions.responsible-party]
      asks: |
        Who pays for cleaning up sediment from a site?
        ~ on whose dime?
        ~ do I have to pay for that?
        ~ who's stuck with the cost?
        ~ can I send him the bill?
    by_when:
      text: >-
        The text sets no time limit for the cleanup. It is a permit condition, so the Village may stop the
        work while it is left undone.
      cites: [1.permitting.5.f, 1.enforcement.1.c]
      silent: true
      asks: |
        How soon must escaped sediment be cleaned up?
        ~ how long do they get to fix it?
        ~ how fast must that happen?
        ~ it's been sitting there for weeks
    street:
      text: >-
        The permit holder must clean up and repair siltation on adjoining surfaces, which we read to include
        the street, and clear sediment from storm sewers. The text has no separate rule on sweeping or on mud
        tracked by trucks, though the approved plan may.
      cites: [1.permitting.5.f, 1.permitting.5.e]
      asks: |
        Must mud tracked onto the street be cleaned up?
        ~ does the road have to be swept?
        ~ and the dirt on the pavement?
    logged:
      text: Repairs of erosion damage must be recorded in the site erosion control log.
      cites: [1.permitting.5.f]
      asks: |
        Must a cleanup be recorded in the log?
        ~ does that get written down anywhere?
        ~ is a record of the repair required?
    refused:
      text: >-
        If the cleanup is not done, the Village may post a stop-work order and then, after notice, do the work and
        bill the responsible party. It may also seek {forfeiture_min} to {forfeiture_max} for each day.
      cites: [1.enforcement.1.c, 1.enforcement.5, 1.enforcement.6, 1.permitting.5.f]
      asks: |
        What if a builder will not clean up the mud?
        ~ and if they refuse?
        ~ they've been ignoring it
        ~ the builder says it isn't his problem
    no_permit:
      text: >-
        The cleanup duty comes with an erosion control permit. Where a site has none, the Village may stop
        work that needed one, and may apply the rules to a site of any size whose runoff endangers property.
      cites: [1.permitting.5.f, 1.enforcement.1.a, 1.applicability.1.c]
      asks: |
        Must a site with no permit clean up its mud?
        ~ what if they never got a permit?
    next_step:
      text: >-
        [Clean up the sediment, repair the damage and log it|The permit holder must clean up, repair the
        damage and log it; the Village may inspect, and post a stop-work order if that is not done|Take dated
        photos, and report the site's address to the Village, which can inspect and stop the work].
      cites: [1.permitting.5.f, 1.enforcement.1.c]
    no_excuse:
      text: >-
        The duty to clean up and repair has no exception for a big storm, or for having followed the plan. It
        covers siltation or erosion damage that results from the land disturbance.
      cites: [1.permitting.5.f]
      asks: |
        Must sediment be cleaned up after an unusually big storm?
        ~ even if it wasn't our fault?
        ~ but we followed the plan
    simpler:
      text: If mud gets off the site, whoever holds the permit cleans it up and fixes the damage.
      cites: [1.permitting.5.f]
    example:
      text: >-
        A storm washes soil from a building site over the next yard and into a culvert. The permit holder must
        clear both, repair the yard and log it.
      cites: [1.permitting.5.f]
    report:
      text: >-
        The text does not require a report to the Village when a control fails, though a permit's own
        conditions may. [Repair the control, clear the sediment that escaped, and record|The permit holder
        must repair the control, clear the sediment that escaped, and record] both in the site log.
      cites: [1.permitting.5.e, 1.permitting.5.f, 1.permitting.5.g, 1.permitting.6]
      asks: |
        Must a failed control or escaped sediment be reported?
        Do I have to tell the Village that the silt fence failed?
        ~ do i have to report that
        ~ do we need to call that in
        ~ should i tell the village about the washout
        ~ is that reportable
    access:
      text: >-
        The text requires the repair of erosion damage on adjoining land, but gives no right to enter it. The
        neighbor's permission should come first.
      cites: [1.permitting.5.f]
      silent: true
      asks: |
        May the permit holder enter a neighbor's land to clean up?
        ~ can i go on his property to fix it
        ~ what if she wont let us in her yard
    method:
      text: >-
        The text does not say how to clean up, or where removed sediment may go. Hosing it into a gutter or
        drain only moves it: the permit holder must also remove sediment from storm sewers and culverts
        downstream.
      cites: [1.permitting.5.f]
      silent: true
      refer: Ask Village Hall how it wants it done.
      asks: |
        May mud be washed into the gutter or a storm drain?
        ~ can we just spray the street down?
        ~ where does the scraped-up dirt go?
    how_well:
      text: >-
        The text says to "repair" siltation or erosion damage. It does not say whether that takes new sod,
        seed or topsoil, or require anyone to sign off. The Village enforces the permit, and may inspect the
        site.
      cites: [1.permitting.5.f, 1.permitting.5.h]
      silent: true
      refer: Ask Village Hall to look at it.
      asks: |
        Must a damaged lawn be restored, or only cleared of mud?
        ~ do they have to replant what was ruined?
        ~ who says when the repair is good enough?
    whose_mud:
      text: >-
        The text does not say who must prove where sediment came from, or how to split a cleanup among
        sources. A permit holder must repair damage that results from the land disturbance, and clear
        accumulated sediment from downstream drains. Dated photos help.
      cites: [1.permitting.5.f, 1.enforcement.1.c]
      silent: true
      refer: Ask Village Hall to look at it.
      asks: |
        Who cleans up when it is disputed whose mud it is?
        ~ some of that came from another property
        ~ what if the silt was already there?
        ~ how would anyone show it came from this site?
    how_far:
      text: >-
        The text sets no distance. Repairs cover "adjoining surfaces and drainage ways", and it does not say
        whether that reaches lots farther off. Sediment must be removed from downstream culverts, storm sewers
        and other drainage facilities, with no limit stated.
      cites: [1.permitting.5.f]
      silent: true
      refer: Ask Village Hall how far it expects the cleanup to go.
      asks: |
        How far from the site does the cleanup duty reach?
        ~ even a block downstream?
        ~ what if the lot doesn't touch ours?
    paying_instead:
      text: >-
        The text does not say that paying a neighbor, a signed release or being refused entry ends the duty to
        repair. The repair is a condition of the Village's permit, and must be logged.
      cites: [1.permitting.5.f]
      silent: true
      refer: Ask Village Hall before settling, and a lawyer about any release.
      asks: |
        Can a neighbor be paid in place of a cleanup?
        ~ can we settle it with cash?
        ~ does the duty end if the neighbor turns the crew away?
        ~ do I have to sign a waiver to get it cleaned?
    waterway:
      text: >-
        The text does not say how to clean sediment out of a creek or river, and gives no permission to dig in
        one. A permit holder must repair siltation damage to adjoining drainage ways, and stricter DNR rules
        still apply.
      cites: [1.permitting.5.f, 1.authority.4]
      silent: true
      refer: Call Village Hall, and the Wisconsin DNR before working in the water.
      asks: |
        What if sediment reaches a creek or the river?
        ~ some got into the stream
        ~ can we dig it back out of the water?

maintain_controls:
  title: keeping up the erosion controls
  open_question: true
  governs: [1.permitting.8, 1.permitting.5.e]
  ask: How long must erosion controls be kept up?
  asks: |
    Does damaged silt fence have to be repaired?
    Must the BMPs be maintained for the whole job?
  either:
    text: >-
      The responsible party must maintain all erosion controls (BMPs) until final stabilization: all digging
      done and at least {cover_percent} uniform perennial cover, or equivalent permanent measures.
    cites: [1.permitting.8, 1.permitting.5.e, 1.definitions.final-stabilization, 1.enforcement.1,
      1.permitting.5.d, 2.permitting.4.f]
    notes:
      - That includes the drainage systems in the plan. Letting them go can bring a stop-work order.
      - >-
        Under Article 2, stormwater practices must be maintained until they pass to the
        Village or to later owners.
  next: [stabilization, rain]
  related: [stabilization, rain, plan_changes, closeout, technical_specs]
  borrows: [weekly_inspection.idle, duties.breach, sediment_cleanup.report]
  acts:
    go_ahead: maintain_controls.removal
    by_when: maintain_controls
    next_step: maintain_controls.repairs
    who_decides: stabilization.who_decides
    simpler: maintain_controls.simpler
    what_else: rain
    how_much: fee.what_else
  points:
    removal:
      text: >-
        Silt fence and other controls must stay until final stabilization: all digging done, and at least
        {cover_percent} uniform perennial cover or equivalent permanent measures. Removing one sooner takes
        the Village's written permission.
      cites: [1.permitting.8, 1.definitions.final-stabilization, 1.permitting.5.c]
      asks: |
        When can the silt fence come down?
        May controls be removed before the grass is in?
        ~ can I pull the fence now?
        ~ is it okay to take them out yet?
    repairs:
      text: >-
        A damaged or full control must be repaired or cleaned out, and the repair belongs in the log. The text
        gives no number of days for it.
      cites: [1.permitting.5.e, 1.permitting.5.g, 1.permitting.8]
      asks: |
        How soon must a damaged control be repaired?
        ~ it got knocked over, do we have to put it back?
        ~ how fast do i have to fix it
        ~ how many days to get the fence back up
    who_does:
      text: >-
        The responsible party looks after the erosion controls and the site until final stabilization: the
        owner, or the contractor hired to meet the standards.
      cites: [1.permitting.8, 1.definitions.responsible-party]
      asks: |
        Who maintains the erosion controls?
        ~ who takes care of them in the meantime?
        ~ who's in charge of that until it's done?
    simpler:
      text: Keep the silt fence and the rest working until the digging is over and the grass has filled in.
      cites: [1.permitting.8, 1.definitions.final-stabilization]
    example:
      text: >-
        A job is finished in October, but the grass does not fill in until May. The silt fence must be kept
        working all winter.
      cites: [1.permitting.8, 1.definitions.final-stabilization]
    handover:
      text: >-
        The duty to maintain the controls lasts until final stabilization, whoever plants the lawn. The text
        does not say that a contractor is released by leaving the job, so any handover should be settled with
        the Village in writing.
      cites: [1.permitting.8, 1.definitions.responsible-party, 1.definitions.final-stabilization]
      asks: |
        Is the contractor released if the owner does the seeding?
        ~ am i off the hook once we leave
        ~ the owner is doing the landscaping
    late_season:
      text: >-
        The text has no winter exception and no seeding deadline, though the approved plan may set one. If the
        cover is not established before winter, the erosion controls must be kept working until it is.
      cites: [1.permitting.8, 1.definitions.final-stabilization, 1.permitting.5.e]
      asks: |
        What if it is too late in the year to seed?
        ~ grass wont come up before winter
        ~ the ground is about to freeze
    disposal:
      text: >-
        The text does not say who removes silt fence or straw logs after final stabilization, whether they may
        be left to rot, or where trapped soil goes. The approved plan, or the Village's Requirements document,
        may.
      cites: [1.permitting.8, 1.permitting.5.e]
      silent: true
      refer: Ask Village Hall what the site's plan requires.
      asks: |
        Must silt fence be taken away once the site is stabilized?
        ~ can the wattles just stay there for good?
        ~ who picks up the old fence afterward?
        ~ what do we do with the soil it caught?
    by_others:
      text: >-
        The responsible party must keep the controls working, whoever damages them. The text does not say
        whether a plow operator, another trade or a homeowner must repay the cost. A forfeiture can reach "any
        person" who violates the article.
      cites: [1.permitting.8, 1.permitting.5.e, 1.enforcement.6]
      asks: |
        Who fixes erosion controls that someone else damaged?
        ~ another crew ran it over, is that on us?
        ~ who pays if a snowplow tears it out?
    temporary:
      text: >-
        The text has no exception for taking out a control for a short while, even in a storm. The controls
        must be maintained, and a change from the approved plan takes the Village's written permission first.
      cites: [1.permitting.5.c, 1.permitting.8, 1.permitting.5.e]
      refer: If a control is flooding a street, call Village Hall at once.
      asks: |
        May a control be taken out for a short while?
        ~ can we lift the inlet bags when the street floods?
        ~ can I open the fence for a day and put it back?
