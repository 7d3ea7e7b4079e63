# Cleaning up, keeping up the controls and changing the plan. Model-written; docs/answers.md explains the
# fields.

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
        tracked by trucks.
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
        If the cleanup is not done, the Village may post a stop-work order, do the work and bill the
        responsible party, or seek {forfeiture_min} to {forfeiture_max} for each day.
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
        covers any damage that results from the land disturbance.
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
      1.permitting.5.d]
    notes:
      - That includes the drainage systems in the plan. Letting them go can bring a stop-work order.
  next: [stabilization, rain]
  related: [stabilization, rain, plan_changes, closeout, technical_specs]
  borrows: [weekly_inspection.idle, duties.breach]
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

plan_changes:
  title: changing an approved plan
  open_question: true
  governs: [1.plan.2, 1.permitting.5.c, 2.permitting.4.e]
  ask: Can an approved plan be changed?
  asks: |
    Can we move a control from where the plan shows it?
    Do field changes need approval first?
  erosion:
    text: >-
      [Get|The permit holder must get] the Village's permission in writing before changing an erosion control
      plan, not after. The text makes no exception for small changes.
    cites: [1.permitting.5.c, 1.plan.2]
    notes:
      - >-
        The plan must be amended when a change could release pollutants that it does not cover, when it fails
        to work, or when the Village says so.
  stormwater:
    text: >-
      [Notify|The permit holder must notify] the Village of any significant proposed change to a stormwater
      management plan. It may require the change to be submitted for approval before it is carried out.
    cites: [2.permitting.4.e]
  next: [plan_changes.must_amend]
  related: [duties, maintain_controls, plan_contents]
  borrows: [duties.breach]
  acts:
    go_ahead: plan_changes
    next_step: plan_changes.how
    by_when: plan_changes.how
    how_much: plan_changes.how
    what_else: plan_changes.must_amend
  points:
    must_amend:
      text: |-
        An erosion control plan must be amended in three cases:
        - a change in design, construction, operation or maintenance could release pollutants in a way that the plan does not cover
        - the plan's measures fail to reduce the impact of the runoff
        - the Village gives notice that changes are needed
      cites: [1.plan.2, 1.permitting.5.c]
      asks: |
        When must an erosion control plan be amended?
        In which cases is a plan amendment required?
        Can the Village make us revise the plan?
        ~ what if the plan isn't working?
        ~ what if the village asks for changes?
    how:
      text: >-
        [Send the Village the proposed change, and wait|The permit holder sends in the proposed change, and
        waits] for its written permission. The text sets no form, fee or review time for that.
      cites: [1.permitting.5.c]
      stormwater:
        text: >-
          [Tell the Village of the change before making it, and submit it|The permit holder tells the Village
          of the change before making it, and submits it] for approval if asked. The text sets no form, fee or
          review time for that.
        cites: [2.permitting.4.e]
      asks: |
        How long does approval of a plan change take?
        Is there a form or fee for a plan change?
        ~ how do I ask for that?
        ~ how long would we wait for approval?
        ~ how long does that approval take?
    who_decides:
      text: >-
        The Village decides, and its permission must be in writing. A spoken go-ahead at the site is not
        enough.
      cites: [1.permitting.5.c]
      stormwater:
        text: >-
          The Village decides whether a change needs its approval. The text does not define a "significant"
          change.
        cites: [2.permitting.4.e]
      asks: |
        Is a verbal okay enough for a plan change?
        ~ the inspector said it was fine, is that enough?
        ~ is a phone okay good enough?
        ~ our own engineer okayed it
    already_changed:
      text: >-
        A change made without the Village's written permission breaks a permit condition, and can bring a
        stop-work order. [Tell the Village now, and ask for permission or put it back|The permit holder should
        ask for permission now, or put it back].
      cites: [1.permitting.5.c, 1.enforcement.1.c]
      stormwater:
        text: >-
          [Tell the Village|The permit holder should tell the Village] of the change now. The practices must
          match the approved plan to pass the final inspection.
        cites: [2.permitting.4.e, 2.permitting.4.d]
      asks: |
        What if the plan was changed without permission?
        ~ we already did it differently
        ~ too late, it's been moved
    simpler:
      text: Ask the Village first, get its yes in writing, and only then make the change.
      cites: [1.permitting.5.c]
      stormwater:
        text: Tell the Village before making a big change. It may want to approve it first.
        cites: [2.permitting.4.e]
    example:
      text: >-
        To shift a silt fence so that trucks can get in, the permit holder sends the Village a marked-up plan,
        and moves the fence once it agrees in writing.
      cites: [1.permitting.5.c]
      stormwater:
        text: >-
          Swapping a pond for underground storage is a significant change, so the Village must be told before
          it is built.
        cites: [2.permitting.4.e]
