# Model-written. The fields are explained in authority-and-purpose.yaml.

1.applicability.1.a:
  title: Size of site
  summary: >-
    The erosion control rules apply to a site with {erosion_area} of land disturbance, unless an
    exemption covers it. The text does not say "or more"; we read the figure as a minimum.
  questions: |
    How much ground can I dig up before I need an erosion permit?
    What size project triggers erosion control?
    What is the square footage cutoff?
    Is a small yard project covered by the erosion rules?
    Which sites does the erosion ordinance apply to?
    Does the erosion permit only start at an acre?
    When is an erosion control permit required?
  points:
    - say: >-
        Only the area disturbed counts toward the {erosion_area} threshold. The volume of dirt, the
        depth and the slope trigger nothing by themselves, though the Village may regulate a risky site
        of any size.
      questions: |
        Is the limit based on area or on how much dirt I move?
        Is there a cubic yard limit?
        Does a steep slope or a deep hole trigger the permit by itself?

2.applicability.1.a:
  title: Triggers
  twin: 1.applicability.1.a
  differs: >-
    Article 1 starts at {erosion_area} disturbed, while Article 2 starts at {stormwater_area} disturbed,
    {stormwater_impervious} of added impervious area, a subdivision plat or a commercial or industrial
    certified survey map.
  summary: >-
    The stormwater rules apply to development that disturbs {stormwater_area} or more, or adds
    {stormwater_impervious} or more of impervious area such as roofs and pavement. They also apply to
    any subdivision plat, and to a certified survey map for commercial or industrial use.
  questions: |
    When is a stormwater permit required?
    What size development triggers stormwater management?
    How much new pavement or roof can I add before the stormwater rules apply?
    Which projects fall under the post-construction rules?
    What are the stormwater thresholds?
    Does redevelopment or infill need a stormwater permit?
    How much land can be disturbed without a stormwater plan?
    What sets off Article 2?

2.applicability.1.a.3:
  summary: >-
    A subdivision plat comes under the stormwater rules whatever its size, unless an exemption covers
    it.
  questions: |
    Does a new subdivision need stormwater management?
    We are platting lots. Do the runoff rules apply?
    Is a small plat covered by the stormwater article?
    Is there a minimum size for subdivisions?
    Does platting alone trigger a stormwater permit?

2.applicability.1.a.4:
  summary: >-
    A certified survey map (CSM) intended for commercial or industrial use comes under the stormwater
    rules, unless an exemption covers it. A residential survey map is not a trigger by itself.
  questions: |
    Does a CSM trigger the stormwater rules?
    I'm splitting a parcel for a business. Is stormwater management needed?
    Do industrial land divisions need a runoff permit?
    Which certified survey maps count?
  points:
    - say: >-
        A certified survey map for residential lots does not trigger the stormwater rules by itself.
        Only a map intended for commercial or industrial use does.
      questions: |
        Is a residential lot split covered?
        Does a survey map for a house lot count?

1.applicability.1.b:
  title: Exemptions
  summary: >-
    The erosion control rules exempt building construction that the state regulates under SPS 320 to 325
    or 361 to 366, and projects that federal law exempts from a discharge permit. They also exempt
    nonpoint runoff from agriculture and silviculture (forestry), and routine maintenance under
    {erosion_maintenance_area} that keeps the original line and grade, capacity or purpose.
  questions: |
    What is exempt from the erosion control permit?
    Which projects don't have to follow the erosion rules?
    Are there exceptions to the erosion ordinance?
    List the erosion exemptions.
    What kinds of digging get a pass?
    Who doesn't need an erosion permit even on a big site?

2.applicability.1.b:
  title: Exemptions
  twin: 1.applicability.1.b
  differs: >-
    Only Article 1 exempts state-regulated buildings and federally exempt projects, and only Article 2
    exempts underground utilities and sites with little connected imperviousness.
  summary: >-
    The stormwater rules exempt a site with less than {connected_percent} connected imperviousness, if
    its parking lots and rooftops total less than {roofs_and_parking}. They also exempt nonpoint runoff
    from agriculture and silviculture (forestry), routine maintenance under
    {stormwater_maintenance_area}, and underground utility construction.
  questions: |
    What is exempt from the stormwater permit?
    Which developments can skip stormwater management?
    List the post-construction exemptions.
    Are there exceptions to the runoff rules?
    Is there any way a large site avoids the stormwater article?
  points:
    - say: >-
        The stormwater rules have no exemption for houses or other buildings. A small or mostly green
        home site may still fall under the thresholds or meet the low-imperviousness exemption.
      questions: |
        Are houses exempt from the stormwater rules?
        Does the building exemption carry over to the stormwater article?

1.applicability.1.b.1:
  summary: >-
    Building construction is exempt from the Village's erosion control rules if the state (DSPS)
    regulates it under SPS 320 to 325 or 361 to 366, the dwelling and commercial building codes. The
    stormwater rules have no such exemption.
  questions: |
    Is building a new house exempt from the erosion permit?
    Does the state building code take the place of the Village's erosion rules?
    What is the DSPS exemption?
    Are commercial buildings exempt from erosion control?
    Do homes under the Uniform Dwelling Code need this permit?
    Who regulates erosion on a home building site?
    Why would a house be exempt when a grading job isn't?
    What do the SPS chapters have to do with this?

1.applicability.1.b.2:
  summary: >-
    A construction project is exempt from the erosion control rules if federal statutes or regulations
    exempt it from needing a national pollutant discharge elimination system (NPDES) permit under 40 CFR
    part 122. We do not read a site's small size alone as such an exemption.
  questions: |
    What is the NPDES exemption?
    If the EPA exempts my project, does the Village too?
    Does a federal exemption carry over to the local permit?
    We don't need a federal discharge permit. Are we off the hook?
    How does the Clean Water Act exemption work here?

1.applicability.1.b.3:
  summary: >-
    Nonpoint discharges from agricultural facilities and practices, such as ordinary runoff from farm
    fields, are exempt. The text does not say that construction on a farm is exempt.
  questions: |
    Is farming exempt?
    Do I need a permit to plow my field?
    Does runoff from cropland or pasture fall under this?
    Do these rules apply to farmers?
    Is there an ag exemption?
    Is tilling and planting regulated?
    Is a dairy operation's field runoff covered?
  points:
    - say: >-
        The farm exemption covers nonpoint runoff from agricultural facilities and practices. The text
        does not say that building on a farm is exempt, so ask the Village before you put up a barn or
        dig a pond.
      questions: |
        Does the farm exemption cover putting up a barn?
        Is construction on a farm exempt too?
2.applicability.1.b.2: {same_as: 1.applicability.1.b.3}

1.applicability.1.b.4:
  summary: >-
    Nonpoint discharges from silviculture, which is growing and harvesting timber, are exempt. The text
    does not say that clearing woods for another use is exempt.
  questions: |
    Is logging exempt?
    Do I need a permit to harvest timber on my woodlot?
    What does silviculture mean here?
    Do the rules apply to forestry work?
    Is a tree farm covered?
    Does thinning my woods count?
2.applicability.1.b.3: {same_as: 1.applicability.1.b.4}

1.applicability.1.b.5:
  summary: >-
    Routine maintenance is exempt if it disturbs under {erosion_maintenance_area} and is done to
    maintain the facility's original line and grade, hydraulic capacity or original purpose.
  questions: |
    Is routine maintenance exempt?
    Does cleaning out an existing ditch need a permit?
    What counts as maintenance rather than construction?
    Is there a size limit on the maintenance exemption?
    Can we dredge a pond back to its original depth without a permit?
    We're only putting it back the way it was. Is that covered?
    Does regrading a road shoulder to its old shape count as upkeep?
    What does original line and grade mean for the exemption?
2.applicability.1.b.4: {same_as: 1.applicability.1.b.5}

2.applicability.1.b.1:
  summary: >-
    A site is exempt from the stormwater rules if it will have less than {connected_percent} connected
    imperviousness when completely developed, and all its parking lots and rooftops together cover less
    than {roofs_and_parking}. It must meet both conditions.
  questions: |
    Is a mostly green site exempt from stormwater management?
    What is the ten percent exemption?
    Our roofs drain onto grass. Can we skip the stormwater permit?
    Is there a break for sites with very little pavement?
    How much roof and parking can I have and still be exempt?
    How does the low imperviousness exemption work?
    Does a big rural lot with one house escape the stormwater rules?
  points:
    - say: >-
        The {connected_percent} limit on connected imperviousness is measured at complete development,
        not as the site is today. All parking lots and rooftops must also total less than
        {roofs_and_parking}.
      questions: |
        Is the percentage measured now or at full build-out?
        Do later phases count toward the connected percentage?

2.applicability.1.b.5:
  summary: >-
    Underground utility construction, such as water, sewer and fiberoptic lines, is exempt from the
    stormwater rules, but above ground structures that go with it are not. The erosion control rules
    have no such exemption.
  questions: |
    Is laying a water main exempt?
    Does burying fiber or cable need a stormwater permit?
    Are utility trenches covered?
    Is there an exemption for pipelines and buried lines?
    Do utility companies have to follow the stormwater rules?
  points:
    - say: >-
        Above ground structures are not covered by the utility exemption. Only the underground work,
        such as water, sewer and fiberoptic lines, is exempt from the stormwater rules.
      questions: |
        What about a pump house or lift station on a sewer job?
        Are above-ground cabinets part of the utility exemption?
    - say: >-
        The erosion control rules have no exemption for utility work. Underground utility construction
        is exempt only from the stormwater rules.
      questions: |
        Is a utility trench exempt from erosion control as well?
        Does the utility exemption apply to Article 1?

1.applicability.1.c:
  title: Sites of any size
  summary: >-
    The Village may apply the erosion control rules to a construction site of any size. It can do so if,
    in its opinion, the runoff is likely to exceed the safe capacity of drainage facilities or receiving
    waters, cause undue channel erosion, increase water pollution, or endanger property or public
    safety.
  questions: |
    Can the Village make me get a permit for a small job?
    I'm under the limit. Can they still regulate me?
    Does the Village have discretion over tiny sites?
    Could a small project on a steep bank be covered anyway?
    Is staying below the threshold a guarantee?
    When do the erosion rules apply regardless of size?
    What if a little project threatens the property next door?
    Is there a catch-all for risky sites?

2.applicability.1.c:
  title: Sites of any size
  twin: 1.applicability.1.c
  summary: >-
    The Village may apply the stormwater rules to land development of any size. It can do so if, in its
    opinion, the runoff is likely to exceed the safe capacity of drainage facilities or receiving
    waters, cause undue channel erosion, increase water pollution, or endanger property or public
    safety.
  questions: |
    Can the Village demand stormwater management on a small development?
    We're below both stormwater triggers. Can they still require a pond?
    Do the stormwater rules ever apply regardless of size?
    What if the storm sewer downstream is already at capacity?
    Can a small parking lot be pulled into Article 2?

1.applicability.2:
  summary: >-
    The ordinance applies to land inside the Village of Prairie du Sac and in its extraterritorial
    zoning jurisdiction, an area just outside the Village limits.
  questions: |
    Where does this ordinance apply?
    Do the rules reach outside the Village limits?
    I live in the Town of Prairie du Sac. Am I covered?
    Does this apply in Sauk City?
    What area is covered?
    Is land in the ETZ subject to these permits?
    My property is just past the edge of the Village. Does it matter?
    How far does the Village's jurisdiction go?
2.applicability.2: {same_as: 1.applicability.2}

1.applicability.3:
  summary: >-
    The ordinance does not apply to activities conducted by a state agency, including the office of
    district attorney. The exclusion does not name counties, school districts or churches.
  questions: |
    Do state agencies have to follow this?
    Does a WisDOT highway job need a Village permit?
    Are government projects excluded?
    Who is excluded from the ordinance?
    Does the state need the Village's permission to dig?
    Why is the district attorney mentioned?
  points:
    - say: >-
        Counties, school districts, churches and nonprofits are not excluded. The only exclusion is for
        activities conducted by a state agency, including the office of district attorney.
      questions: |
        Is the school district or the county exempt?
        Does a church or nonprofit get a pass?
        Does a town or county project have to follow the ordinance?
2.applicability.3: {same_as: 1.applicability.3}
