# Where the chapter applies, and which other permits do. Model-written; docs/answers.md explains the fields.

jurisdiction:
  title: where and to whom the chapter applies
  governs: [1.applicability.2, 1.applicability.3, 2.applicability.2, 2.applicability.3]
  ask: Where does the ordinance apply?
  asks: |
    Does the ordinance reach outside the Village limits?
    What area do these rules cover?
  either:
    text: >-
      The chapter applies inside the Village of Prairie du Sac and in its extraterritorial zoning area beyond
      the Village limits, and nowhere else. Work conducted by a state agency is excluded.
    cites: [1.applicability.2, 1.applicability.3, 2.applicability.2, 2.applicability.3,
      1.definitions.extraterritorial-jurisdiction]
    notes:
      - >-
        Sauk City is another village. A Town of Prairie du Sac address may or may not be in the
        extraterritorial area.
  page: check
  next: [jurisdiction.map, threshold]
  related: [exemptions, threshold, other_permits]
  acts:
    next_step: jurisdiction.map
    who_decides: jurisdiction.map
    go_ahead: screening
    how_much: jurisdiction.map
    by_when: apply_by
  points:
    map:
      text: >-
        The text has no map or distance for the extraterritorial area; the Village's zoning ordinance sets it.
        A Town of Prairie du Sac address may or may not be inside.
      cites: [1.definitions.extraterritorial-jurisdiction, 1.applicability.2, 2.applicability.2]
      silent: true
      refer: Ask Village Hall to check the address.
      asks: |
        Is an address in the extraterritorial area?
        How many miles out does the extraterritorial zone go?
        Is land in the Town of Prairie du Sac covered?
        ~ how do I find out if I'm in it?
        ~ where's the boundary of that?
    elsewhere:
      text: >-
        Sauk City and other places outside Prairie du Sac and its extraterritorial area are not covered by
        this chapter. Their own village, town or county may have rules.
      cites: [1.applicability.2, 2.applicability.2]
      asks: |
        Does this apply in Sauk City?
        Is a job in another town or county covered?
        ~ what about across the river?
    state_agency:
      text: >-
        Work conducted by a state agency, such as WisDOT or the DNR, is excluded from both articles. So is
        work by the district attorney's office.
      cites: [1.applicability.3, 2.applicability.3]
      notes:
        - The clause speaks of an agency that is subject to the state plan or a memorandum of understanding.
      asks: |
        Are state agencies excluded?
        Does a WisDOT highway project need a Village permit?
        ~ what about the state's own projects?
        ~ what about the DOT?
    local_bodies:
      text: >-
        School districts, counties, churches and nonprofits are not excluded; only state agencies are. They
        need the same permits as anyone else.
      cites: [1.applicability.3, 2.applicability.3]
      asks: |
        Are schools, churches or the county excluded?
        Does a school district count as a state agency?
        Do nonprofits and local governments have to comply?
        ~ and the county?
        ~ is a church treated like that too?
    federal_land:
      text: >-
        The text excludes only state agencies, and does not mention federal or tribal land or the Village's
        own projects.
      cites: [1.applicability.3, 2.applicability.3]
      silent: true
      refer: Ask Village Hall about such a site.
      asks: |
        Is federal property covered?
        Do the Village's own projects need a permit?
    simpler:
      text: >-
        The rules cover the Village, and a band of Town land around it where the Village shares zoning. A
        state agency's own work is left out.
      cites: [1.applicability.2, 1.applicability.3, 2.applicability.2,
        1.definitions.extraterritorial-jurisdiction]
    example:
      text: >-
        A lot just outside the Village limits is covered if it lies in the extraterritorial zoning area. A lot
        in Sauk City is not.
      cites: [1.applicability.2, 2.applicability.2]
    state_funded:
      text: >-
        The exclusion covers activities conducted by a state agency. The text does not extend it to someone
        else's work because the state funds, orders, regulates or leases it, or owns the land. Plan on the
        usual rules applying.
      cites: [1.applicability.3, 2.applicability.3]
      refer: Ask Village Hall if a state agency has a hand in the work.
      asks: |
        Does state funding exclude a project?
        ~ the state is paying for some of it, does that count?
        ~ what if a state agency is making us do the work?
        ~ and if the state will be the tenant?
    state_contractor:
      text: >-
        The text excludes activities conducted by a state agency. It does not say how far that reaches the
        agency's private contractor, or a staging yard or soil pile on private land away from the project.
      cites: [1.applicability.3, 2.applicability.3]
      silent: true
      refer: Ask Village Hall before that ground is disturbed.
      asks: |
        Does the state exclusion cover a contractor's off-site yard?
        ~ we're only the contractor on the state's job
        ~ what about our stockpile off the highway project?
    split:
      text: >-
        The chapter applies to work on land in the Village or its extraterritorial area, so a site wholly
        within those two is covered. Where part lies outside both, the text does not say whether that part
        counts toward the thresholds.
      cites: [1.applicability.2, 2.applicability.2]
      silent: true
      refer: Ask Village Hall to check the parcel.
      asks: |
        What if a site straddles the boundary?
        ~ only part of the parcel is inside
        ~ the village limit cuts through our land
    annexed:
      text: >-
        The text does not mention annexation. The chapter applies to work on land in the Village or its
        extraterritorial area, so land awaiting annexation is covered already if it lies in that area.
      cites: [1.applicability.2, 2.applicability.2, 1.definitions.extraterritorial-jurisdiction]
      silent: true
      refer: Ask Village Hall about the parcel and the timing.
      asks: |
        Is land covered while its annexation is pending?
        ~ the parcel joins the village soon
        ~ does annexing it change anything?
    overlap:
      text: >-
        The text does not say that town or county rules give way where this chapter applies, or which permits
        they require. A stormwater permit expressly leaves other federal, state and local laws in force. The
        town and county can say what they need.
      cites: [1.applicability.2, 2.applicability.2, 2.permitting.4.a]
      silent: true
      asks: |
        Do town or county rules also apply in the extraterritorial area?
        ~ does the township want its own permit as well?
        ~ does this replace the county's rules?

other_permits:
  title: state and federal permits
  open_question: true
  governs: [2.permitting.4.a]
  ask: Are state or federal permits needed too?
  asks: |
    Does the Village permit cover the DNR's requirements?
    Do other laws still apply once the Village approves?
  either:
    text: >-
      A Village permit does not stand in for any other: federal, state and local law and stricter DNR rules
      still apply. As a guide that is not from the ordinance, disturbing one acre or more also needs Wisconsin
      DNR coverage.
    cites: [2.permitting.4.a, 1.authority.4, 2.authority.5, 1.applicability.1.a]
    notes:
      - The Village's erosion control permit applies from {erosion_area}, whatever the DNR requires.
  next: [other_permits.dnr, diggers_hotline]
  related: [diggers_hotline, threshold, floodplain_wetland]
  borrows: [exemptions.state_rules]
  acts:
    by_when: other_permits.dnr
    next_step: other_permits.dnr
    who_decides: other_permits.dnr
    who_does: other_permits.dnr
    how_much: other_permits.dnr_cost
    go_ahead: other_permits.go_ahead
  points:
    dnr:
      text: >-
        This is not from the ordinance: disturbing one acre or more, counting all of a common plan, needs
        Wisconsin DNR coverage under NR 216. [Apply|The applicant applies] to the DNR at least 14 working days
        before work starts.
      cites: [1.authority.4, 2.permitting.4.a]
      asks: |
        When is a DNR permit needed?
        How far ahead is the state notice of intent filed?
        At what size does WPDES coverage start?
        ~ what's the state's cutoff?
        ~ when would I apply to them?
    dnr_cost:
      text: The ordinance does not give the DNR's fees or forms. The Wisconsin DNR has them.
      cites: [1.authority.4, 2.permitting.4.a]
      silent: true
      asks: |
        What does the DNR permit cost?
        ~ what does the state charge?
    no_substitute:
      text: >-
        State coverage does not replace the Village's permits. The erosion control permit applies from
        {erosion_area} whatever the DNR requires, and where DNR rules are stricter they must be met too.
      cites: [1.applicability.1.a, 1.authority.4, 2.permitting.4.a]
      asks: |
        With DNR coverage, is the Village permit still needed?
        Which wins when state and Village rules differ?
        ~ we already have the state one, isn't that enough?
        ~ can I skip yours if I have the DNR's?
    what_else:
      text: |-
        Three things outside this chapter may apply:
        - a Village building permit, for additions, garages, larger sheds, driveways, sidewalks, patios and pools
        - Wisconsin DNR coverage, from one acre disturbed
        - a call to Diggers Hotline (811) before any digging
      cites: [2.permitting.4.a, 1.authority.4]
      notes:
        - Those three are not from the ordinance, so confirm them with the Village.
      asks: |
        What else is needed besides these permits?
        Is a building permit needed as well?
        ~ any other permits I should know about?
    go_ahead:
      text: >-
        Work may start only once every permit that it needs is in hand, the Village's and the state's, and the
        Village has had its advance notice. Neither permit stands in for the other.
      cites: [1.permitting.1, 2.permitting.4.a, 1.authority.4, 1.permitting.5.a, 2.permitting.4.c]
    building_permit:
      text: >-
        A building permit does not replace the erosion control or stormwater permit. The exception is a
        building whose site work the state regulates, such as a new one- or two-family home disturbing under
        {home_site_area}, which is exempt from the erosion control permit only.
      cites: [1.permitting.1, 2.permitting.1, 1.applicability.1.b.1]
      asks: |
        Does a building permit cover the erosion permit?
        We have the building permit, so is this one separate?
        ~ isn't my building permit enough?
    other_agencies:
      text: >-
        The ordinance does not say when the county, the EPA or the Army Corps of Engineers requires a permit.
        Their rules still apply alongside the Village's, so it is worth asking them, above all near water or
        wetlands.
      cites: [2.permitting.4.a, 1.authority.4]
      silent: true
      asks: |
        Is an Army Corps or EPA permit needed?
        Does the county have its own erosion permit?
        ~ what about the feds?
        ~ and the county?
    simpler:
      text: The Village's permit covers only the Village's rules. A big job needs the state's permit as well.
      cites: [2.permitting.4.a, 1.authority.4]
    example:
      text: >-
        Grading two acres in the Village takes the Village's permits and, under state rules, DNR coverage too.
      cites: [1.applicability.1.a, 2.permitting.4.a, 1.authority.4]
    building_needed:
      text: >-
        {building_permit} That is not from this ordinance, and it holds whether or not an erosion control or
        stormwater permit is needed.
      cites: [1.authority.2, 2.permitting.4.a]
      silent: true
      refer: Ask Village Hall for the building inspector.
      asks: |
        Is a building permit still needed?
        Does a pool, shed or garage need a building permit?
        ~ what about a building permit
        ~ but i was told i need a building permit
        ~ so no building permit either
    order:
      text: >-
        The text sets no order between this chapter's permits and a DNR or building permit, and does not say
        that the Village waits for either. Each permit that the work needs must be in hand before it starts.
      cites: [1.permitting.1, 2.permitting.1, 2.permitting.4.a, 1.authority.4]
      silent: true
      refer: Ask Village Hall whether it wants another permit first.
      asks: |
        Which comes first, the Village's permit or the others?
        ~ can I apply for both at the same time?
        ~ must the state approve before the village does?
    same_plans:
      text: >-
        The text does not say whether one set of plans can serve both the Village and the DNR. The Village's
        set must meet its own Erosion Control and Stormwater Management Requirements, whatever the DNR
        accepts.
      cites: [1.plan.1, 1.technical.1, 2.technical.1, 1.authority.4]
      silent: true
      refer: Ask the Village Engineer.
      asks: |
        Can the same plans go to the Village and the DNR?
        ~ do I need a separate plan for the state?
        ~ can we reuse what we sent the DNR?
    dnr_terms:
      text: >-
        The ordinance does not say who signs for DNR coverage, how long it lasts, or how it is changed,
        extended or ended. A Village extension or plan approval deals only with the Village's permit. The
        Wisconsin DNR can say what it needs.
      cites: [2.permitting.4.a, 1.authority.4, 1.permitting.7]
      silent: true
      asks: |
        How is DNR coverage renewed, changed or ended?
        ~ when does the state permit expire?
        ~ does the DNR need the revised plan as well?
        ~ who signs the state's form?
    forwarded:
      text: >-
        The text does not require the Village to pass an application or a violation on to the DNR or any other
        agency, or to collect a copy of their permits. Meeting their rules is up to the responsible party.
      cites: [2.permitting.4.a, 1.authority.4]
      silent: true
      refer: Ask Village Hall what it shares or wants to see.
      asks: |
        Does the Village send anything on to the DNR?
        ~ will the village pass my paperwork to the state?
        ~ does the village need proof of the state permit?
        ~ would they tell the state about a violation?
    street:
      text: >-
        This chapter does not cover permits to cut, bore under or work in a street or right-of-way. Other
        Village, county or state rules may, and a permit under this chapter does not replace them.
      cites: [2.permitting.4.a, 1.authority.2]
      silent: true
      refer: Ask Village Hall for the Public Works Director.
      asks: |
        Is a separate permit needed to dig in a street or right-of-way?
        ~ what about cutting into the road?
        ~ do we need something for working in the terrace?
    side_work:
      text: >-
        This chapter does not say what other permits or notices are needed for razing, asbestos, wells,
        contaminated soil or pumping out water. Demolition, excavating and trench dewatering do count as land
        disturbance under it, and other laws still apply.
      cites: [2.permitting.4.a, 1.authority.4, 1.definitions.land-disturbing-construction-activity]
      silent: true
      refer: Ask the Wisconsin DNR and Village Hall.
      asks: |
        Do demolition, wells or dewatering need other permits?
        ~ who regulates asbestos or polluted soil?
        ~ is sealing a well covered by this?
        ~ does pumping out the hole take its own permit?
