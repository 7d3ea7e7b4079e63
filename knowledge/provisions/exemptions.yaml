# What the chapter exempts. Model-written; docs/answers.md explains the fields.

exemptions:
  title: what is exempt
  governs: [1.applicability.1.b, 2.applicability.1.b]
  ask: What work is exempt?
  asks: |
    List the exemptions from the erosion control permit
    Which projects are excused from the stormwater rules?
    ~ any exceptions?
    ~ is there a way around the permit?
  erosion:
    text: |-
      The erosion control permit has five exemptions:
      - a building whose site work the state regulates, such as a new one- or two-family home disturbing under {home_site_area}
      - a project that federal law exempts from an NPDES permit
      - agricultural runoff
      - forestry (silviculture) runoff
      - routine maintenance under {erosion_maintenance_area} that keeps the original line and grade, capacity or purpose
    cites: [1.applicability.1.b, 1.applicability.1.a]
    notes:
      - They matter only from {erosion_area} disturbed. Work by a state agency is excluded too.
  stormwater:
    text: |-
      The stormwater permit has five exemptions:
      - a site with under {connected_percent} connected imperviousness and under {roofs_and_parking} of roofs and parking
      - agricultural runoff
      - forestry (silviculture) runoff
      - routine maintenance under {stormwater_maintenance_area} that keeps the original line and grade, capacity or purpose
      - underground utilities, but not their above-ground structures
    cites: [2.applicability.1.b, 2.applicability.1.a]
    notes:
      - There is none for homes. Work by a state agency is excluded too.
  page: check
  next: [waiver]
  related: [threshold, jurisdiction, waiver, any_size]
  borrows: [any_size.small_site_duties]
  acts:
    go_ahead: exemptions.go_ahead
    by_when: exemptions.claiming
    next_step: exemptions.claiming
    how_much: threshold
    who_decides: screening.who_decides
    what_else: jurisdiction.state_agency
  points:
    homes:
      text: >-
        A new one- or two-family home disturbing under {home_site_area} is exempt from the erosion control
        permit, because state erosion rules reach it through the building permit. The stormwater permit has no
        exemption for homes.
      cites: [1.applicability.1.b.1, 2.applicability.1.b]
      notes:
        - The limit of {home_site_area} is our reading of the state's rules; the text names none.
      rulings: [large-home-sites]
      once_ruled: >-
        A new one- or two-family home disturbing under {home_site_area} is exempt from the erosion control
        permit. The stormwater permit has no exemption for homes.
      stormwater:
        text: >-
          The stormwater permit has no exemption for homes or other buildings. A home needs it if it meets a
          trigger, such as {stormwater_area} disturbed, or if the Village thinks the site risky.
        cites: [2.applicability.1.b, 2.applicability.1.a, 2.applicability.1.c]
      asks: |
        Is a new house exempt from the erosion permit?
        Are single-family homes and duplexes carved out?
        ~ what about a house?
        ~ does a duplex qualify?
    other_buildings:
      text: >-
        For an addition, or a commercial or multifamily building, only the Village can say whether the
        state-regulated building exemption applies, so plan on needing the erosion control permit from
        {erosion_area} disturbed.
      cites: [1.applicability.1.b.1, 1.applicability.1.a]
      rulings: [additions, commercial-buildings]
      asks: |
        Does the building exemption cover commercial buildings?
        Is a home addition exempt?
        ~ and an apartment building?
    outbuildings:
      text: >-
        As we read it, a detached garage, shed, pole barn or pool has no building exemption. It needs the
        erosion control permit if {erosion_area} or more is disturbed in all.
      cites: [1.applicability.1.b.1, 1.applicability.1.a]
      asks: |
        Is a detached garage or pole barn exempt?
        Does the building exemption cover a shed or a pool?
        ~ what about a shed or garage?
    farming:
      text: >-
        Tilling, cropping and pasture are exempt from both permits as agricultural runoff. A farm building, a
        farm pond or clearing woods for a field is the Village's call.
      cites: [1.applicability.1.b.3, 2.applicability.1.b.2]
      rulings: [farm-construction]
      once_ruled: Tilling, cropping and pasture are exempt from both permits as agricultural runoff.
      asks: |
        Is farming exempt?
        Does the agricultural exemption cover a barn or stock pond?
        ~ what about plowing a field?
        ~ are farmers covered?
    forestry:
      text: >-
        Runoff from forestry (silviculture), such as a timber harvest, is exempt from both permits. Clearing
        woods in order to build is not forestry.
      cites: [1.applicability.1.b.4, 2.applicability.1.b.3]
      asks: |
        Is logging exempt?
        Does silviculture need a permit?
        ~ and cutting timber?
    maintenance:
      text: >-
        Routine maintenance is exempt from both permits if it disturbs under {maintenance_area} and keeps the
        original line and grade, hydraulic capacity or purpose. Whether repaving is routine maintenance is the
        Village's call.
      cites: [1.applicability.1.b.5, 2.applicability.1.b.4]
      rulings: [repaving]
      once_ruled: >-
        Routine maintenance is exempt from both permits if it disturbs under {maintenance_area} and keeps the
        original line and grade, hydraulic capacity or purpose.
      asks: |
        What counts as routine maintenance?
        Is repaving or cleaning out a ditch exempt?
        ~ what about resurfacing?
    utilities:
      text: >-
        Underground utility work, such as water, sewer and fiber lines, is exempt from the stormwater permit
        only. The erosion control permit has no such exemption, and applies at {erosion_area} disturbed.
      cites: [2.applicability.1.b.5, 1.applicability.1.b, 1.applicability.1.a]
      notes:
        - The exemption does not cover above-ground structures.
      asks: |
        Is underground utility work exempt?
        Does laying water main, sewer or cable need either permit?
        Does the erosion article exempt utility lines too?
        ~ what about a buried pipeline?
        ~ does the other article let utilities off as well?
        ~ is that so for the erosion permit too?
        ~ is that exemption in both articles?
        ~ and under erosion control, is it exempt as well?
    above_ground:
      text: >-
        The utility exemption does not cover above-ground structures, such as a pump house. They need the
        stormwater permit if they meet a trigger.
      cites: [2.applicability.1.b.5, 2.applicability.1.a]
      asks: |
        Does the utility exemption cover above-ground structures?
        ~ what about a lift station or pump building?
    low_imperviousness:
      text: >-
        The low-imperviousness exemption from the stormwater permit takes both of these at full development:
        under {connected_percent} connected imperviousness, and under {roofs_and_parking} of parking lots and
        rooftops in all, existing ones included.
      cites: [2.applicability.1.b.1, 2.definitions.connected-imperviousness]
      asks: |
        How does the low imperviousness exemption work?
        Is a site with little connected impervious area exempt?
        ~ do both parts have to be met?
    federal:
      text: >-
        The federal exemption covers only a project that federal law exempts from an NPDES permit. We do not
        read being too small for a federal permit as an exemption, since that would cancel the Village's own
        {erosion_area} threshold.
      cites: [1.applicability.1.b.2, 1.applicability.1.a]
      asks: |
        What does the federal NPDES exemption cover?
        Is a site too small for an NPDES permit exempt here?
        ~ what's the federal one?
    claiming:
      text: >-
        The text sets no form or deadline for claiming an exemption. [Tell me about the project|Describe the
        project here] and I will check whether one fits.
      cites: [1.applicability.1.b, 2.applicability.1.b]
      refer: Have Village Hall confirm it before you dig.
      asks: |
        How is an exemption claimed?
        ~ do I have to file something to be exempt?
    go_ahead:
      text: >-
        Exempt work needs no permit under that article, but each permit has its own list, so one may still
        apply. The Village may also regulate any site that it thinks risky. Building and state permits are
        separate.
      cites: [1.applicability.1.b, 2.applicability.1.b, 1.applicability.1.c]
    homeowners:
      text: >-
        There is no exemption for homeowners, do-it-yourself work, gardens or landscaping. They need the
        erosion control permit like any other work at {erosion_area} disturbed, or on a smaller site that the
        Village thinks risky.
      cites: [1.applicability.1.a, 1.applicability.1.b, 1.applicability.1.c]
      asks: |
        Do the rules apply to homeowners doing their own yard work?
        Is gardening or landscaping exempt?
        ~ even if I do it myself by hand?
        ~ on my own property?
    simpler:
      text: >-
        Growing crops, logging, and routine like-for-like upkeep under {erosion_maintenance_area} need neither
        permit. A new house disturbing under {home_site_area} skips the erosion permit, and buried utility
        lines skip the stormwater permit, but each may still need the other.
      cites: [1.applicability.1.b, 2.applicability.1.b]
    example:
      text: >-
        Cleaning a roadside ditch back to its original shape is routine maintenance, and exempt if it disturbs
        under {maintenance_area}. Digging it wider and on a new line is not.
      cites: [1.applicability.1.b.5, 2.applicability.1.b.4]
    state_rules:
      text: >-
        State rules for one- and two-family home sites are in SPS 321.125 of the Wisconsin Administrative
        Code, and apply through the building permit. They call for erosion and sediment control during the
        work. They are not part of this ordinance, so I do not hold their details.
      cites: [1.applicability.1.b.1]
      silent: true
      refer: Ask Village Hall for the building inspector.
      asks: |
        What are the state erosion rules for a new home?
        Who enforces erosion control on a home site?
        ~ what are those state rules
        ~ what does the state make us do
        ~ who checks on the state rules
        ~ who inspects for that
    what_is_farming:
      text: >-
        The text does not say whether drain tile, manure spreading, orchards, food plots or selling produce or
        topsoil count as agricultural. It exempts runoff from "agricultural facilities and practices", and
        leaves that term to a state statute that I do not hold.
      cites: [1.applicability.1.b.3, 1.definitions.agricultural-facilities-and-practices,
        2.applicability.1.b.2]
      silent: true
      refer: Have Village Hall confirm it before any digging.
      asks: |
        What counts as agricultural for the exemption?
        ~ is tiling a field a farm practice?
        ~ does a hobby farm or vineyard qualify?
        ~ must the crop be sold?
    home_limits:
      text: >-
        The text does not say whether the home exemption covers clearing before the building permit, yard work
        after move-in or a factory-built home. It covers land disturbance that includes constructing a
        building and is regulated under the state's building codes.
      cites: [1.applicability.1.b.1]
      silent: true
      refer: Have Village Hall confirm it before any digging.
      asks: |
        How far does the new-home exemption reach?
        ~ does it cover grading the lawn once the house is finished?
        ~ can we clear the lot under it ahead of the building permit?
        ~ does a modular or mobile home qualify?
    mixed_work:
      text: >-
        The text does not say whether routine maintenance stays exempt when it is combined with other work,
        such as new construction or spreading the spoil elsewhere. Work under one common plan counts as one
        site, so it is the Village's call.
      cites: [1.applicability.1.b.5, 1.definitions.construction-site, 2.applicability.1.b.4]
      silent: true
      refer: Have Village Hall confirm it before any digging.
      asks: |
        Is maintenance still exempt as part of a larger job?
        ~ what if we bid it together with the new work?
        ~ is placing the dredged soil exempt too?
    low_imperviousness_count:
      text: >-
        For the low-imperviousness exemption, only parking lots and rooftops count toward the limit of
        {roofs_and_parking}. Driveways can still count as connected imperviousness. That {connected_percent}
        test is based on complete development of the site, so planned later buildings count.
      cites: [2.applicability.1.b.1, 2.definitions.connected-imperviousness, 2.definitions.impervious-surface]
      asks: |
        What is counted for the low-imperviousness exemption?
        ~ do roads and drives count with the roofs and parking?
        ~ do future buildings count against it?
    letter:
      text: >-
        The text does not provide for a letter or certificate of exemption, and my answer is not a Village
        ruling. The Village decides whether an exemption fits, so its word is best had in writing.
      cites: [1.applicability.1.b, 2.applicability.1.b]
      silent: true
      refer: Ask Village Hall whether it will confirm by letter.
      asks: |
        Will the Village confirm an exemption in writing?
        ~ can I get proof of that for my lender?
    unlisted:
      text: >-
        The text names no exemption for cemeteries, or for work that a conservation agency designs or helps
        pay for. Such work must fit a listed exemption, such as agricultural runoff, or be conducted by a
        state agency. Otherwise the usual triggers apply.
      cites: [1.applicability.1.b, 2.applicability.1.b, 1.applicability.3]
      silent: true
      refer: Have Village Hall confirm it before any digging.
      asks: |
        Is conservation or cemetery work exempt?
        ~ does a government grant make it exempt?
        ~ what about digging burial plots?
