# Small sites, and jobs done in phases. Model-written; docs/answers.md explains the fields.

any_size:
  title: sites below the thresholds
  governs: [1.applicability.1.c, 2.applicability.1.c]
  ask: Can the Village regulate a smaller site?
  asks: |
    Under the threshold, does the Village still have a say?
    Can a small job be made to get a permit?
  either:
    text: >-
      The Village may apply either article to a site of any size, even under {erosion_area}, if it thinks the
      runoff is likely to overload drainage, erode a channel, add to water pollution or endanger property or
      safety. Unless it does, a site under every trigger, counting any common plan, needs no permit under this
      chapter.
    cites: [1.applicability.1.c, 2.applicability.1.c, 1.applicability.1.a, 2.applicability.1.a,
      1.definitions.construction-site]
    notes:
      - A building permit and the state's sediment rules may still apply.
  next: [other_permits.what_else]
  page: check
  related: [threshold, other_permits, appeal]
  borrows: [exemptions.state_rules, other_permits.building_needed, screening.grows]
  acts:
    go_ahead: screening
    by_when: any_size.told
    who_decides: any_size.who_decides
    what_else: other_permits.what_else
  points:
    who_decides:
      text: >-
        The Village decides, on its own opinion of the risk from the runoff. The text does not name an
        official.
      cites: [1.applicability.1.c, 2.applicability.1.c]
      asks: |
        Who decides that a small site is risky?
        ~ whose call is that?
    told:
      text: >-
        The text does not say how or when the Village tells the owner of a small site that the rules apply, or
        how often it does so.
      cites: [1.applicability.1.c, 2.applicability.1.c]
      silent: true
      refer: If the site is steep or near water, ask Village Hall before digging.
      asks: |
        How would I learn that the Village wants a permit for a small site?
        ~ how likely is that?
        ~ would they let me know?
        ~ does that happen often?
    small_site_duties:
      text: >-
        Where no permit is needed, this chapter asks for no silt fence, plan or notice, unless the Village
        applies it to the site. State rules, which are not part of it, still call for sediment control, such
        as silt fence, on new home sites and most small ones.
      cites: [1.applicability.1.a, 1.applicability.1.c, 2.applicability.1.c]
      asks: |
        Does a small job still have to control erosion?
        With no permit needed, is there any paperwork?
        ~ do I still need silt fence?
        ~ so nothing at all for a small one?
        ~ is silt fence needed anyway?
        ~ do i have to let the village know anyway
        ~ do we still have to put fence up
    simpler:
      text: >-
        Small jobs normally need no permit under this chapter. But if the Village thinks one could flood a
        drain, muddy the water or harm a neighbor, it can require a permit anyway.
      cites: [1.applicability.1.c, 2.applicability.1.c]
    example:
      text: >-
        A small cut on a steep bank above a storm drain could send mud into the river. The Village could
        require a permit for it, though it is under the threshold.
      cites: [1.applicability.1.c, 2.applicability.1.c]
    next_step:
      text: >-
        This chapter asks for no filing on a site under every trigger unless the Village says so, but a
        building permit may be needed. Where the site is steep, near water or drains onto a neighbor, it is
        wise to check first.
      cites: [1.applicability.1.c, 2.applicability.1.c]
      refer: Village Hall can tell you.
    complaints:
      text: >-
        A complaint does not by itself put a small site under the rules. That takes the Village's own opinion
        that the runoff is likely to do harm. The text sets no procedure for asking it to decide so.
      cites: [1.applicability.1.c, 2.applicability.1.c]
      refer: Village Hall takes such a request; photos of the runoff help.
      asks: |
        Can a neighbor's complaint make a small site need a permit?
        ~ what if somebody reports us?
        ~ how do I get the Village to apply that next door?
    evidence:
      text: >-
        The text sets no slope, margin below the threshold or study for bringing in a small site. It turns on
        the Village's opinion that runoff is likely to overload drainage, erode a channel, add to pollution or
        endanger property or safety.
      cites: [1.applicability.1.c, 2.applicability.1.c]
      silent: true
      refer: If the site is steep or close to a threshold, ask Village Hall.
      asks: |
        What proof does the Village need to regulate a small site?
        ~ is there a slope that sets it off?
        ~ must they show calculations?
        ~ how far under the limit is safe?
    once_applied:
      text: >-
        Once the Village applies an article to a small site, its usual permit, plan, fee and review follow;
        the text has no lighter version. It does not say what happens to work already under way or finished.
      cites: [1.applicability.1.c, 2.applicability.1.c, 1.permitting.1, 1.permitting.2]
      refer: Ask Village Hall what may go on in the meantime.
      asks: |
        What follows if the Village applies the rules to a small site?
        ~ is it the same fee and wait as a big job?
        ~ can they do that after we've started?
        ~ would finished work have to come out?
    exempt_work:
      text: >-
        The text is unclear on whether the any-size clause overrides an exemption, such as farming. It applies
        "notwithstanding" a paragraph whose letter is missing from our copy, so exempt work with harmful
        runoff should not be assumed out of reach.
      cites: [1.applicability.1.c, 2.applicability.1.c, 1.applicability.1.b]
      silent: true
      refer: Ask Village Hall how it reads the clause.
      asks: |
        Does the any-size clause override an exemption?
        ~ can they use that on a farm field?
        ~ even if the work is exempt?

common_plan:
  title: phases and lots under one plan
  ask: Are phases of a project added together?
  asks: |
    Can a job be split up to stay under the threshold?
    Are several lots counted as one site?
  either:
    text: >-
      Phases and lots under one common plan of development or sale are added together, even when built at
      different times. Splitting a job does not avoid a permit.
    cites: [1.definitions.construction-site, 2.definitions.land-development-activity, 1.applicability.1.a,
      2.applicability.1.a]
    notes:
      - >-
        The total is compared with {erosion_area} for erosion control, and with {stormwater_area} disturbed or
        {stormwater_impervious} of impervious area added for stormwater.
  page: check
  next: [threshold]
  related: [threshold, permit_first]
  acts:
    by_when: common_plan.wait
    how_much: threshold
    who_decides: common_plan.who_decides
    next_step: threshold.next_step
  points:
    wait:
      text: >-
        The text sets no waiting time that makes two jobs separate. Work under one plan is added together
        however far apart it is scheduled.
      cites: [1.definitions.construction-site, 2.definitions.land-development-activity]
      asks: |
        How long between two jobs before they count separately?
        ~ what if I do the rest next year?
        ~ even if they're years apart?
        ~ how big a gap would it take?
        ~ how long would we need to wait?
    who_decides:
      text: >-
        The text does not define a "common plan" further, so whether separate jobs belong to one is the
        Village's call. Work that is planned, platted or sold together should be added up.
      cites: [1.definitions.construction-site, 2.definitions.land-development-activity]
      asks: |
        What makes separate jobs a common plan?
        Do unrelated projects on one property get combined?
        ~ what if the lots have different owners?
        ~ they're unrelated jobs, though
        ~ even with different contractors?
    simpler:
      text: If it is all one plan, add it all up. Doing it in pieces does not make it smaller.
      cites: [1.definitions.construction-site, 2.definitions.land-development-activity]
    example:
      text: >-
        Grading 2,500 sq ft this spring and 2,500 more next year, under one plan, is 5,000 sq ft. The erosion
        control permit is needed before the first part starts.
      cites: [1.definitions.construction-site, 1.applicability.1.a, 2.definitions.land-development-activity]
    one_permit:
      text: >-
        The text does not say whether phases or lots under one plan take one permit and fee or several. Their
        areas are added together either way, and no work that needs a permit may start without one.
      cites: [1.definitions.construction-site, 2.definitions.land-development-activity, 1.permitting.1]
      silent: true
      refer: Ask Village Hall how it wants them filed.
      asks: |
        Do phases under one plan need one permit or several?
        ~ is it a single application for all of it?
        ~ do we pay for each phase?
    lot_builders:
      text: >-
        The text does not say whether a developer's permit covers those who later build on the lots. The lots
        count as part of the common plan, though a new home may be exempt from the erosion control permit.
      cites: [1.definitions.construction-site, 1.permitting.1, 1.applicability.1.b.1]
      silent: true
      refer: Ask Village Hall what the developer's permit covers.
      stormwater:
        text: >-
          The text we hold does not say whether a developer's stormwater permit covers those who later build
          on the lots. The lots count as part of the common plan.
        cites: [2.definitions.land-development-activity, 2.permitting.1]
        silent: true
        refer: Ask Village Hall.
      asks: |
        Does a developer's permit cover the builders on each lot?
        ~ does every lot buyer apply on their own?
        ~ can I work under the subdivision's permit?
