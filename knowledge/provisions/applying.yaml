# Applying for a permit. Model-written; docs/answers.md explains the fields.

permit_first:
  title: starting before the permit is issued
  governs: [1.permitting.1, 2.permitting.1]
  ask: Can work start before the permit is issued?
  borrows: [other_permits.building_permit, other_permits.building_needed, start_notice.controls]
  asks: |
    Can we dig while the application is under review?
    May I begin now and get the permit afterward?
    ~ can we get going in the meantime?
  either:
    text: >-
      Work that needs a permit may not start until the Village has approved the plan and issued the permit.
      Starting early risks a stop-work order and daily fines.
    cites: [1.permitting.1, 2.permitting.1, 1.enforcement.1, 1.enforcement.6, 1.definitions.construction-site,
      1.permitting.2]
    notes:
      - >-
        Review can take {decision_days} from a complete application, and the Village then needs {start_days}
        of notice.
  stormwater:
    text: >-
      Work that needs a stormwater permit may not start until the Village has issued it. The whole project
      counts, so no part of it may begin.
    cites: [2.permitting.1, 2.permitting.2, 2.definitions.land-development-activity]
  next: [application, decision]
  related: [application, decision, start_notice, stop_work, forfeiture, silence_not_approval]
  acts:
    go_ahead: permit_first
    next_step: application
    by_when: apply_by
    how_much: forfeiture
    who_decides: decision.who_decides
    who_does: responsible.who_applies
  points:
    prep_work:
      text: >-
        Clearing, grubbing, demolition and stripping topsoil are land disturbance, so they wait for the permit
        too. The whole project counts: [you|the applicant] cannot begin with a small part of it.
      cites: [1.permitting.1, 2.permitting.1, 1.definitions.land-disturbing-construction-activity,
        1.definitions.construction-site]
      asks: |
        Can clearing or prep work start before the permit?
        Can we do a small part first and stay under the limit?
        ~ not even pulling stumps or stripping topsoil?
        ~ can we at least take out the brush?
        ~ just the demolition, then?
    no_digging:
      text: >-
        Work that leaves the ground and its cover as they are, such as surveying or staking, is not land
        disturbance and needs no permit under this chapter.
      cites: [1.definitions.land-disturbing-construction-activity,
        2.definitions.land-disturbing-construction-activity, 1.permitting.1]
      asks: |
        Is surveying or staking allowed before the permit?
        ~ is there anything we can do while we wait?
    already_started:
      text: >-
        If the job needs a permit, [stop the digging and apply now|the work should stop and an application
        come in now]. The text says nothing of permits after the fact, and each day of unpermitted work can cost {forfeiture_min} to
        {forfeiture_max}.
      cites: [1.permitting.1, 1.enforcement.1.a, 1.enforcement.6]
      refer: Call Village Hall today.
      stormwater:
        text: >-
          [Stop the work and apply now|The work should stop, and an application should come in now]: it may
          not go on without the stormwater permit. Article 2's penalties are missing from our copy.
        cites: [2.permitting.1, 2.enforcement]
        refer: Call Village Hall today.
      asks: |
        What if work has already started without a permit?
        Is there an after-the-fact permit?
        We already started digging
        ~ oops, we already began
        ~ the digging is already under way
        ~ we didn't know and went ahead
    emergency:
      text: The text makes no exception for emergency or urgent work, and offers no early-start permission.
      cites: [1.permitting.1, 2.permitting.1]
      silent: true
      refer: If the work cannot wait, call Village Hall first.
      asks: |
        Is there an exception for emergency work?
        Can we get permission for an early start?
        ~ what if it's urgent?
        ~ but this can't wait, a pipe burst
    controls_first:
      text: >-
        The text does not say whether erosion controls may go in before the permit is issued. Trenching in
        silt fence or building an entrance disturbs ground, so the safe course is to wait for the permit.
      cites: [1.permitting.1, 1.definitions.land-disturbing-construction-activity]
      silent: true
      refer: Ask Village Hall if it cannot wait.
      asks: |
        May silt fence go in before the permit is issued?
        ~ what about just installing the erosion controls?
        ~ can i at least put up the fence
    simpler:
      text: Permit first, dig second. Having applied is not enough.
      cites: [1.permitting.1, 2.permitting.1]
    example:
      text: >-
        An owner who applies in April and starts grading while waiting is working without a permit, even if it
        is granted in May.
      cites: [1.permitting.1, 2.permitting.1]
    both:
      text: >-
        Where a project needs both permits, both must be issued before any ground is disturbed. The text has
        no early-start or grading-only permit.
      cites: [1.permitting.1, 2.permitting.1]
      asks: |
        Can work start with only one of the two permits?
        ~ can we get going on just the first one
        ~ is there an early start permit
    staging:
      text: >-
        The text does not mention parking trailers or machines, or delivering materials, before the permit.
        The test is whether the ground or its cover changes: parking on pavement should not change it, but
        rutting the ground or dumping gravel can.
      cites: [1.definitions.land-disturbing-construction-activity, 1.permitting.1, 2.permitting.1]
      silent: true
      refer: Ask Village Hall before anything goes on unpaved ground.
      asks: |
        Can equipment or materials be brought on site before the permit?
        ~ can we park the excavator there while we wait?
        ~ is it okay to take deliveries?
        ~ what about setting the site office?
    cutting:
      text: >-
        The text does not say whether mowing, or felling trees and leaving the stumps, is land disturbance.
        Clearing and grubbing are, so cutting that clears the site for the project should wait for the permit.
      cites: [1.definitions.land-disturbing-construction-activity, 1.permitting.1, 2.permitting.1]
      silent: true
      refer: Ask Village Hall before cutting.
      asks: |
        Can we mow or cut trees before the permit is issued?
        ~ what if the roots stay in the ground?
        ~ is cutting the tall grass okay?
    soil_tests:
      text: >-
        The text does not mention soil borings or test pits, and makes no exception for them. Excavating is
        land disturbance, so whether they may come before the permit is a question for the Village.
      cites: [1.definitions.land-disturbing-construction-activity, 1.permitting.1, 2.permitting.1]
      silent: true
      refer: Ask Village Hall before digging them.
      asks: |
        Are soil borings or test pits allowed before the permit?
        ~ can the geotech drill first?
        ~ what about digging a few holes to test the soil?
    stopgaps:
      text: >-
        The text does not say whether bare ground may be protected while a permit is pending. Tarps, sandbags,
        seed or wattles laid on top take no digging; trenching or regrading does. Under a stop-work order, the
        Village should agree first.
      cites: [1.permitting.1, 1.definitions.land-disturbing-construction-activity, 2.permitting.1]
      silent: true
      refer: Call Village Hall today, and agree on what may be done.
      asks: |
        Can bare soil be protected while waiting for the permit?
        ~ can I cover it up so it doesn't erode meanwhile?
        ~ may we put straw down on what's already dug?
        ~ what about controls that just sit on the surface?
    effect_on_review:
      text: >-
        The text does not say that starting early counts against an application, which is judged on the
        ordinance's requirements. Work without an erosion control permit can still bring a stop-work order and
        fines.
      cites: [1.permitting.3.a, 2.permitting.3.a, 1.enforcement.1.a, 1.enforcement.6]
      silent: true
      refer: Tell Village Hall what has been done.
      asks: |
        Does starting early hurt the application?
        ~ will they deny us because we already dug?
        ~ is that held against me in the review?
    undoing:
      text: >-
        The text does not say whether unpermitted work must be undone. After a stop-work order and notice, the
        Village may do the work needed for erosion control compliance and bill for it. Removing fill or
        regrading is itself land disturbance.
      cites: [1.enforcement.5, 1.definitions.land-disturbing-construction-activity, 1.permitting.1]
      silent: true
      refer: Ask Village Hall before moving any more soil.
      stormwater:
        text: >-
          The text we hold does not say whether work done without a stormwater permit must be undone. Article
          2's Enforcement section is missing from our copy.
        cites: [2.permitting.1, 2.enforcement]
        silent: true
        refer: Ask Village Hall.
      asks: |
        Must work done without a permit be undone?
        ~ will I have to take the fill away?
        ~ can I just put it back how it was?

application:
  title: how to apply
  governs: [1.permitting.2, 2.permitting.2]
  ask: How does one apply for a permit?
  asks: |
    What goes in with the application?
    What do I need to hand in to get the permit?
    What are the steps to apply?
  erosion:
    text: >-
      For the erosion control permit, which must be issued before work starts, [hand in|the responsible party
      hands in] these at Village Hall:
    cites: [1.permitting.2, 1.permitting.1]
    stages: [apply]
    entered: form
  stormwater:
    text: >-
      For the stormwater permit, which must be issued before work starts, the owner hands in these at Village
      Hall:
    cites: [2.permitting.2, 2.permitting.1]
    stages: [apply]
    entered: form
  next: [decision, fee]
  page: deadlines
  related: [fee, decision, plan_contents, responsible, guarantee, apply_by, permit_first]
  borrows: [responsible.signing, responsible.who_applies, fee.payment, decision.who_decides, decision.told,
    decision.after_more_information, plan_contents.who_does]
  acts:
    by_when: apply_by
    who_does: responsible.who_applies
    who_decides: decision.who_decides
    what_else: other_permits.what_else
  points:
    form:
      text: >-
        The application form comes from the Village; it is not part of the ordinance. The text does not say
        whether it can be filed online or by mail, or in how many copies.
      cites: [2.permitting.2, 1.permitting.2]
      silent: true
      entered: form
      refer: Ask Village Hall for the form.
      asks: |
        Where is the application form?
        Can the application be filed online or by e-mail?
        ~ where do I get the form?
        ~ where do I turn it in?
        ~ can I e-mail it in?
    plan_needed:
      text: >-
        Every application needs a written plan: an erosion and sediment control plan for the erosion permit,
        and a stormwater management plan for the stormwater permit. The Village reviews an application once
        its plan, fee and any maintenance agreement are in.
      cites: [1.permitting.2, 2.permitting.2.a, 1.permitting.3, 2.permitting.3, 1.performance.2]
      asks: |
        Is a plan required with the application?
        Can the plan be handed in later?
        ~ do I really need a plan?
    two_applications:
      text: >-
        Each permit has its own application, plan and fee. The text does not say whether the Village takes the
        two together.
      cites: [1.permitting.2, 2.permitting.2]
      asks: |
        Does one application cover both permits?
        ~ can I file for both at once?
    after_filing:
      text: >-
        The Village may ask for missing items within {info_days}, and must decide within {decision_days} of a
        complete application. Once every permit needed is issued, [you give|the permit holder gives]
        {start_days} of notice before starting.
      cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.5.a, 2.permitting.4.c]
      stormwater:
        text: >-
          The Village may ask for missing items within {info_days}, and must decide within {decision_days} of
          deeming the application complete. Work waits for the permit and {start_days} of notice. If an
          erosion control permit also applies, work waits for that too, and its notice can be due earlier.
        cites: [2.permitting.3.a, 2.permitting.1, 2.permitting.4.c]
      asks: |
        What happens after an application is filed?
        ~ and once it's handed in?
        ~ what comes after we submit?
    next_step:
      text: >-
        [Get|The applicant gets] the Village's form and its Erosion Control and Stormwater Management
        Requirements, [have|has] the plan drawn to them, and [hand|hands] it in with the fee and, for
        stormwater, any maintenance agreement.
      cites: [1.permitting.2, 2.permitting.2, 1.plan.1]
      entered: form
      refer: Ask Village Hall for the form and the Requirements.
    simpler:
      text: >-
        [Bring|The applicant brings] Village Hall a form, a plan for keeping soil and runoff under control,
        and the fee. Then [wait|the work waits] for the permit.
      cites: [1.permitting.2, 2.permitting.2, 1.permitting.1]
    example:
      text: >-
        For a yard regrading, the owner hands in the application, an erosion control plan and the fee. The
        Village reviews them and issues the permit, and the owner gives notice before digging.
      cites: [1.permitting.2, 1.permitting.3.b, 1.permitting.5.a]
    meeting:
      text: >-
        The text does not call for a meeting before applying or before construction, though a permit's own
        conditions may.
      cites: [1.permitting.2, 2.permitting.2, 1.permitting.6]
      silent: true
      refer: Ask Village Hall to arrange one.
      asks: |
        Is a meeting held before applying or before construction?
        ~ is there a precon
        ~ can we sit down with someone first
    incomplete:
      text: >-
        The Village need not review an application until its plan and any fee due are in. It may ask for what
        is missing within {info_days} of receipt, and for more information later. The text does not say
        whether a partial application must be accepted.
      cites: [1.permitting.3, 2.permitting.3, 1.permitting.2, 2.permitting.2, 1.permitting.3.a,
        2.permitting.3.a]
      asks: |
        Can an application be handed in without its plan or fee?
        ~ she didnt bring the fee
        ~ the plan isnt ready yet
        ~ can i send the plan later
    where:
      text: >-
        The application goes to the Village, at Village Hall, with its plan and fee. The text does not name
        the official who receives or reviews it.
      cites: [1.permitting.2, 2.permitting.2, 1.permitting.3]
      asks: |
        Where is an application handed in?
        ~ who do i give it to
        ~ where do i drop it off
        ~ who gets the paperwork
    credentials:
      text: >-
        The text we hold does not call for a notarized signature, proof of insurance or a contractor's license
        with an application, though the Village's form may. The plan and any fee due must come with it.
      cites: [1.permitting.2, 2.permitting.2]
      silent: true
      refer: Ask Village Hall what its form asks for.
      asks: |
        Does an application need a notary, insurance or a license?
        ~ is a certificate of insurance required?
        ~ must the signature be witnessed?
        ~ do contractors have to be registered?
    receipt:
      text: >-
        The text does not call for a receipt, or give a way to track an application. The Village's time limits
        are counted from what it receives and when, so a date-stamped copy is worth having.
      cites: [1.permitting.3.a, 2.permitting.3.a]
      silent: true
      refer: Ask Village Hall for a dated copy, and how to follow up.
      asks: |
        Is a receipt given for an application?
        How can the status of an application be checked?
        ~ how do I prove when it was filed?
    withdrawing:
      text: >-
        The text does not say how an application is withdrawn, or whether one left idle lapses. The stormwater
        fee is non-refundable, and the text promises no refund of the erosion control fee.
      cites: [1.permitting.2, 2.permitting.2.a]
      silent: true
      refer: Tell Village Hall in writing.
      asks: |
        Can an application be withdrawn or put on hold?
        ~ what if we call the project off after filing?
        ~ does it go stale if we sit on it?
    blanket:
      text: >-
        The text has no annual or blanket permit for a contractor's jobs. It calls for an approved plan for
        the site, and a permit, before work that the chapter covers may start.
      cites: [1.permitting.1, 1.permitting.2, 2.permitting.1]
      silent: true
      refer: Ask Village Hall how to file for several jobs.
      asks: |
        Is there a yearly permit for contractors with many jobs?
        ~ can one permit cover all our sites this season?
        ~ do I have to apply for every single job?
    other_approvals:
      text: >-
        The text does not say whether site plan or zoning approval comes before this application or can run
        alongside it. Nothing in it lets such an approval, or a developer's agreement, stand in for the
        permit.
      cites: [1.permitting.1, 2.permitting.1, 1.permitting.3]
      silent: true
      refer: Ask Village Hall what order it prefers.
      asks: |
        Must site plan approval come before applying?
        ~ can this go through while we're at plan commission?
        ~ does a developer's agreement replace the permit?
    reused_plan:
      text: >-
        The text does not say whether a plan made for the DNR or for an earlier application can be reused, and
        it includes no sample. Any plan must meet the Village's Erosion Control and Stormwater Management
        Requirements.
      cites: [1.plan.1, 1.permitting.2, 2.performance.3]
      silent: true
      refer: Ask Village Hall, and whether it has a sample.
      asks: |
        Can an existing plan be reused for the application?
        ~ can we hand in what we sent the state?
        ~ will last year's plan do?
        ~ is there an example plan to follow?
    before_closing:
      text: >-
        The text does not provide for a buyer to apply before closing. The responsible party applies: the
        holder of title or, for erosion control, someone performing services to meet the standards under a
        contract or agreement.
      cites: [1.permitting.2, 1.definitions.responsible-party, 2.definitions.responsible-party]
      silent: true
      refer: Ask Village Hall whether the present owner should apply.
      asks: |
        Can a buyer apply before owning the land?
        ~ we only have an accepted offer, can we file?
        ~ must I hold title first?
    voluntary:
      text: >-
        The text does not say whether the Village will issue a permit as a precaution, or charge to confirm
        that a job is exempt or under the thresholds. The permit fees that it names go with an application.
      cites: [1.permitting.2, 2.permitting.2, 1.applicability.1.c]
      silent: true
      refer: Ask Village Hall, with the measurements in hand.
      asks: |
        Can a permit be taken out just as a precaution?
        ~ may I apply even if we might be under?
        ~ does it cost anything to have them confirm we're exempt?
