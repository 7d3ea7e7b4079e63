# Which sizes of work need a permit. Model-written; docs/answers.md explains the fields.

screening:
  title: whether a project needs a permit
  ask: Does my project need a permit?
  either:
    text: >-
      It depends on how much ground is disturbed and how much roof or paving is added. The erosion control
      permit starts at {erosion_area} disturbed. The stormwater permit starts at {stormwater_area} disturbed
      or {stormwater_impervious} of new hard surface, or with a plat or a commercial or industrial survey map.
    cites: [1.applicability.1.a, 2.applicability.1.a, 1.applicability.1.c, 2.applicability.1.c]
    notes:
      - The Village may also apply the rules to a smaller site that it thinks risky.
  page: check
  next: [application]
  related: [threshold, application, fee, permit_first, responsible, any_size, other_permits, decision,
    diggers_hotline, exemptions, common_plan]
  acts:
    by_when: apply_by
    how_much: fee
    who_does: responsible.who_applies
    who_decides: screening.who_decides
    example: threshold.example
    simpler: threshold.simpler
    what_else: other_permits.what_else
    next_step: application
  points:
    who_decides:
      text: >-
        The Village decides whether a permit is needed. I apply the ordinance's thresholds to the facts given,
        so my answer is a guide and not a Village ruling.
      cites: [1.authority.3, 1.applicability.1.a, 1.applicability.1.c, 2.authority.3]
      refer: Ask Village Hall if you need it in writing.
      asks: |
        Is this assistant's answer an official decision?
        ~ can I rely on that?
        ~ is that official?
        ~ could I get that in writing?
        ~ is this binding?
        ~ will the village stand behind that answer?
    grows:
      text: >-
        A job that grows to {erosion_area} disturbed needs the erosion control permit before that work goes
        on, because the whole project counts. So too for the stormwater permit, at {stormwater_area} disturbed
        or {stormwater_impervious} of new hard surface. If it may come close, measure first.
      cites: [1.applicability.1.a, 1.permitting.1, 2.applicability.1.a, 1.definitions.construction-site]
      asks: |
        What if the job turns out bigger than planned?
        ~ suppose we end up digging more than I said
        ~ what if it goes over once we've started?
        ~ and if the plans expand later?
        ~ what if it turns out bigger
        ~ what if we end up going over
    fill_source:
      text: >-
        The text sets no rule on where fill comes from or what it may contain, though other laws may. Filling
        is land disturbance whatever the source, so the area that it covers counts toward the {erosion_area}.
      cites: [1.definitions.land-disturbing-construction-activity, 1.applicability.1.a]
      silent: true
      refer: Ask Village Hall.
      asks: |
        Does the source of fill matter?
        ~ the soil is left over from another site
        ~ does the fill have to be clean or tested?

threshold:
  title: the size at which a permit is needed
  governs: [1.applicability, 1.applicability.1, 1.applicability.1.a, 2.applicability.1, 2.applicability.1.a]
  ask: At what size is a permit needed?
  borrows: [exemptions.homeowners, size_help.what_counts, size_help.piles, size_help.mats, size_help.boring,
    size_help.off_lot]
  asks: |
    What is the square footage cutoff for an erosion permit?
    What triggers the stormwater permit?
    Is the limit for a permit some number of square feet?
    ~ what's the limit?
  either:
    text: |-
      The erosion control permit applies at {erosion_area} or more of ground disturbed. The stormwater permit applies on any one of four triggers:
      - {stormwater_area} or more disturbed
      - {stormwater_impervious} or more of impervious area added
      - a subdivision plat
      - a certified survey map for commercial or industrial use
    cites: [1.applicability.1.a, 2.applicability.1.a, 1.applicability.1.c,
      1.definitions.land-disturbing-construction-activity, 2.definitions.impervious-surface]
    notes:
      - The Village may also apply the rules to a smaller site that it thinks risky.
      - Article 1 leaves out the words "or more"; we read its figure as a minimum.
  erosion:
    text: >-
      The erosion control permit applies at {erosion_area} or more of ground disturbed, such as by clearing,
      demolition, digging, filling or grading. Only the area counts, not volume, depth or slope.
    cites: [1.applicability.1.a, 1.applicability.1.c, 1.definitions.land-disturbing-construction-activity]
    notes:
      - The Village may also apply the rules to a smaller site that it thinks risky.
      - Article 1 leaves out the words "or more"; we read its figure as a minimum.
  stormwater:
    text: |-
      The stormwater permit applies on any one of four triggers:
      - {stormwater_area} or more disturbed
      - {stormwater_impervious} or more of impervious area added
      - a subdivision plat
      - a certified survey map for commercial or industrial use
    cites: [2.applicability.1.a, 2.applicability.1.c, 2.definitions.impervious-surface]
    notes:
      - >-
        Surface that is only replaced is not added. The Village may also apply the rules to a smaller site
        that it thinks risky.
  page: check
  next: [size_help, exemptions]
  related: [exemptions, any_size, common_plan, size_help, application]
  acts:
    by_when: apply_by
    how_much: threshold
    who_decides: screening.who_decides
    what_else: exemptions
    who_does: responsible.who_applies
  points:
    volume:
      text: >-
        Only area sets off the erosion control permit: {erosion_area} or more disturbed. Cubic yards, depth,
        slope, trench length and cost trigger nothing by themselves, but the Village may apply the rules to a
        smaller site that it thinks risky.
      cites: [1.applicability.1.a, 1.definitions.land-disturbing-construction-activity, 1.applicability.1.c]
      asks: |
        Does the volume of dirt moved trigger a permit?
        Is there a cubic yard limit on fill or excavation?
        Does a steep slope or a deep hole set off the permit?
        ~ does it matter how deep we go?
        ~ it's only a shallow scrape
        ~ what about a lot of truckloads on a small spot?
    exactly:
      text: >-
        A site of exactly {erosion_area} needs the erosion control permit. The clause leaves out "or more",
        and we read the figure as a minimum.
      cites: [1.applicability.1.a]
      stormwater:
        text: >-
          A site exactly on a stormwater trigger needs the permit: the text says {stormwater_area} "or more"
          disturbed, and {stormwater_impervious} "or more" of impervious area added.
        cites: [2.applicability.1.a.1, 2.applicability.1.a.2]
      asks: |
        What if a site is exactly on the threshold?
        Does the figure mean at least, or more than?
        ~ and right on the number?
    what_counts:
      text: >-
        Clearing, grubbing, demolition, excavating, trench dewatering, filling and grading all count as land
        disturbance. So does any other man-made change to the land's shape or cover that may lead to erosion.
      cites: [1.definitions.land-disturbing-construction-activity,
        2.definitions.land-disturbing-construction-activity]
      asks: |
        What kinds of work count as disturbing land?
        Does demolition count toward the disturbed area?
        Does bringing in fill or pulling stumps count as disturbance?
        ~ does clearing brush count?
        ~ is knocking down a garage included?
        ~ does adding topsoil count?
    replaced:
      text: >-
        Only impervious area that is added counts toward the {stormwater_impervious} stormwater trigger; as we
        read it, existing or replaced surface does not. Ground torn up to replace it still counts as
        disturbed.
      cites: [2.applicability.1.a.2, 2.definitions.land-disturbing-construction-activity]
      asks: |
        Does replaced pavement count as added impervious area?
        Does existing roof and paving count toward the impervious trigger?
        ~ is that net new or total?
        ~ the old asphalt is only being redone
        ~ does the pavement that's already there count?
        ~ it's only a repave
    hard_surface:
      text: >-
        Rooftops, sidewalks, driveways, parking lots and streets are typically impervious: they shed most of
        the rain that falls on them. Adding {stormwater_impervious} or more needs the stormwater permit.
      cites: [2.definitions.impervious-surface, 2.applicability.1.a.2]
      asks: |
        Which surfaces count as impervious for the trigger?
        How much new pavement needs a stormwater permit?
        ~ do roofs count too?
    unclassified:
      text: >-
        The text does not say whether gravel, pools, permeable pavers or solar panels are impervious. Where
        that decides whether the stormwater permit is needed, it is the Village's call.
      cites: [2.definitions.impervious-surface, 2.applicability.1.a.2]
      silent: true
      rulings: [gravel, pools, pavers, solar]
      refer: Ask Village Hall before you rely on it.
      asks: |
        Does gravel count as impervious area?
        Are permeable pavers or solar panels hard surface?
        ~ what about crushed stone?
        ~ and if it's gravel instead?
    plat:
      text: >-
        A subdivision plat needs the stormwater permit by itself, whatever its size, unless an exemption fits.
      cites: [2.applicability.1.a.3, 2.applicability.1.b]
      asks: |
        Does a subdivision plat need the stormwater permit?
        Is platting land a trigger on its own?
        ~ what about a plat?
        ~ even with nothing built yet on the subdivision?
    survey_map:
      text: >-
        A certified survey map triggers the stormwater permit only when it is for commercial or industrial
        use. A residential one does not trigger it by itself, but the area triggers still apply.
      cites: [2.applicability.1.a.4, 2.applicability.1.a]
      asks: |
        Does a certified survey map need the stormwater permit?
        Is a residential lot split by CSM a trigger?
        ~ and a commercial CSM?
    one_acre:
      text: >-
        The Village's erosion control permit starts at {erosion_area} disturbed. One acre is the state's
        threshold for DNR coverage, and is not from this ordinance.
      cites: [1.applicability.1.a, 1.authority.4]
      asks: |
        Isn't the threshold one acre?
        I thought sites under an acre needed nothing
        ~ I heard it was an acre
    both:
      text: >-
        The two permits are decided separately, so a project can need one, both or neither. Erosion control
        covers soil washing off during construction; stormwater covers runoff from the finished site.
      cites: [1.applicability.1.a, 2.applicability.1.a, 2.purpose.1]
      asks: |
        Can one project need both permits?
        Does one of the Village's two permits replace the other?
        ~ why are there two permits?
    simpler:
      text: >-
        Tear up {erosion_area} of ground or more, and [you need|the job needs] the erosion permit. Tear up
        {stormwater_area}, or add {stormwater_impervious} of roof and paving, and [you need|it needs] the stormwater permit. So does a subdivision plat, or a
        commercial or industrial survey map.
      cites: [1.applicability.1.a, 2.applicability.1.a]
    example:
      text: >-
        Regrading a 60 by 90 ft yard disturbs 5,400 sq ft, so it needs the erosion control permit. A new 100
        by 120 ft parking lot adds 12,000 sq ft of pavement, so it needs both permits.
      cites: [1.applicability.1.a, 2.applicability.1.a.2]
    next_step:
      text: >-
        Work out the area that will be disturbed, and any new roof or paving. Tell me those, or enter them on
        Check a project, and I will say which permits apply.
      cites: [1.applicability.1.a, 2.applicability.1.a]
    other_surfaces:
      text: >-
        The text does not classify artificial turf, green roofs, slatted decks, open water, packed stone or
        seasonal covers. Its test is whether a surface sheds all or a large portion of the rain on it;
        rooftops typically do. The Village makes the call.
      cites: [2.definitions.impervious-surface, 2.applicability.1.a.2]
      silent: true
      refer: Ask Village Hall before you rely on it.
      asks: |
        Are artificial turf, decks or green roofs impervious?
        ~ what about a planted roof?
        ~ does the surface of a pond or pit count as hard surface?
        ~ is a temporary plastic cover a roof?
    removed:
      text: >-
        The text speaks of the "addition" of {stormwater_impervious} of impervious area, and does not say
        whether pavement removed elsewhere can be subtracted. The safe course is not to subtract it. The
        ground torn up to remove it counts as disturbed.
      cites: [2.applicability.1.a.2, 2.definitions.land-disturbing-construction-activity]
      silent: true
      refer: Ask Village Hall before you rely on it.
      asks: |
        Can pavement that is removed offset new pavement?
        ~ do we get credit for asphalt turned back into lawn?
        ~ can I deduct what we take out somewhere else?
    over_time:
      text: >-
        The thresholds apply to a project, not to a year, and the text sets no look-back period. Work under
        one common plan is added together, however far apart in time; whether separate jobs belong to one plan
        is the Village's call.
      cites: [1.definitions.construction-site, 2.definitions.land-development-activity]
      asks: |
        Do the thresholds add up over the years?
        ~ does the limit reset every year?
        ~ does paving from an earlier job count toward it?
    other_divisions:
      text: >-
        The text names a subdivision plat and a commercial or industrial certified survey map as triggers. It
        does not say whether a condominium plat, a replat or a lot line adjustment counts as one. The area
        triggers apply either way.
      cites: [2.applicability.1.a.3, 2.applicability.1.a.4, 2.definitions.division-of-land]
      silent: true
      refer: Ask Village Hall how its subdivision rules class it.
      asks: |
        Is a condominium plat or a replat a trigger?
        ~ what if we sell them as condos?
        ~ we are only shifting a property line
    mixed_use:
      text: >-
        The text does not define "commercial or industrial use", or say how a mixed-use survey map is treated.
        If any part is meant for shops or other business, the safe course is to plan on the stormwater permit.
      cites: [2.applicability.1.a.4]
      silent: true
      refer: Ask Village Hall.
      asks: |
        Is a mixed-use survey map commercial?
        ~ it has stores downstairs and housing upstairs
        ~ what if only part of it is for business?
    plat_timing:
      text: >-
        The text we hold does not say whether the stormwater permit is due at the preliminary or the final
        plat, or before a plat or survey map is recorded. It must be issued before any land is disturbed.
      cites: [2.applicability.1.a.3, 2.applicability.1.a.4, 2.permitting.1]
      silent: true
      refer: Ask Village Hall.
      asks: |
        At what stage of platting is the stormwater permit due?
        ~ can we record the plat first?
        ~ is it needed for the preliminary plat?
    light_work:
      text: >-
        The text does not mention mulching, smothering, spraying, overseeding, grazing or parking on grass.
        Its test is a man-made change to the shape or cover of the land that may lead to runoff and more
        erosion, so count any ground left bare.
      cites: [1.definitions.land-disturbing-construction-activity,
        2.definitions.land-disturbing-construction-activity]
      silent: true
      refer: Ask Village Hall if it decides the result.
      asks: |
        Does work with no digging count as disturbance?
        ~ what if we kill the grass and reseed without tilling?
        ~ we would only cover the lawn with mulch
        ~ what if animals graze it down or cars park on it?
    cutting:
      text: >-
        The text counts "clearing and grubbing", and changes to plant cover that may lead to erosion. It does
        not say whether cutting at ground level, with the roots left in, is enough. The safe course is to
        count that area.
      cites: [1.definitions.land-disturbing-construction-activity,
        2.definitions.land-disturbing-construction-activity]
      silent: true
      refer: Ask Village Hall if it decides the result.
      asks: |
        Does cutting brush without pulling roots count?
        ~ the stumps would stay in the ground
        ~ we would only saw it down, no grubbing
