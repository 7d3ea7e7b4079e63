# Subjects that are outside the chapter. Model-written; docs/answers.md explains the fields.

amendments:
  kind: outside_chapter
  title: Changes since 2014
  questions: |
    Has this ordinance been amended since 2014?
    Is this the latest version of the rules?
    Did the Village change the stormwater rules last year?
    Are any updates to the erosion ordinance coming?
    Is your copy still up to date?
  ask: Has the ordinance been amended?
  text: >-
    Our copy does not say whether the ordinance has been amended. It is dated July 3, 2014, and stops on page
    18, partway through Article 2, so it may not be the current version.
  cites: [1.effective]
  entered: amendments
  refer: Ask Village Hall for the version now in force.
  page: ordinance
  points:
    process:
      text: >-
        The text does not set out how the ordinance is amended, beyond pointing to state statute, or whether a
        change reaches a project already filed or permitted. I do not know what changes the Village is
        considering.
      cites: [1.authority.1, 2.authority.1]
      silent: true
      refer: Ask Village Hall.
      entered: amendments
      asks: |
        How is the ordinance amended?
        ~ would a later change apply to our project?
        ~ is the board planning to revise it?

unaddressed:
  kind: outside_chapter
  title: Permit matters that the text does not mention
  questions: |
    Can I transfer my erosion permit to the buyer when I sell?
    Can I pay extra for a rush review?
    Can I apply online, and how many copies do you need?
    Are there special rules for grading in winter?
    What hours of the day may we run equipment?
    Does my excavator need a license or insurance?
    Is there a public hearing, or do the neighbors get notified?
    Is there a grant to help pay for a rain garden?
  ask: What if the text does not mention it?
  text: >-
    The text we hold does not address that, so its silence is neither a yes nor a no. The Village may have its
    own practice, or deal with it in a permit's conditions.
  refer: Ask Village Hall before you rely on it.
  points:
    transfer:
      text: >-
        The text we hold does not say whether a permit can be transferred to a buyer or a new contractor.
        Whoever holds title is a responsible party.
      cites: [1.definitions.responsible-party, 2.definitions.responsible-party]
      silent: true
      refer: Ask Village Hall before the change.
      asks: |
        Can a permit be transferred to a new owner?
        What happens to the permit if we switch contractors?
        ~ what if I sell partway through?
    hours:
      text: The text we hold does not set working hours, or limit noise or dust. Other Village ordinances may.
      cites: []
      silent: true
      refer: Ask Village Hall.
      asks: |
        What hours may construction equipment run?
        Are there rules on construction noise or dust?
    winter:
      text: >-
        The text we hold has no special rules for winter or frozen ground, though the Village's Requirements
        document may. Erosion controls must be maintained until final stabilization, in any season.
      cites: [1.permitting.8]
      silent: true
      asks: |
        Are there rules for grading in winter?
        Is there a seasonal cutoff for earthwork?
    hearing:
      text: >-
        The text we hold does not call for a public hearing or for notice to neighbors before a permit is
        issued.
      cites: [1.permitting.3, 2.permitting.3]
      silent: true
      asks: |
        Are neighbors notified of a permit application?
        Is there a public hearing on a permit?

records:
  kind: outside_chapter
  title: Permit files, maps and forms
  questions: |
    What is the status of my application?
    Did my neighbor get a permit for that digging?
    How big is my lot?
    Where can I get a map of the storm sewers?
    Can you send me the application form?
    I need a copy of the permit issued for my address.
  ask: Can you look up a permit or a property?
  text: >-
    The ordinance does not hold that, and I cannot see the Village's permit files, property records, maps or
    forms.
  refer: Village Hall can look it up or give you a copy.
  borrows: [application.form, neighbour_complaint.has_permit]
  points:
    release:
      text: >-
        The ordinance does not say who may see or copy a plan, permit or complaint in the Village's files.
        That is a matter of public records law, which is outside this chapter.
      cites: []
      silent: true
      refer: Ask the Village clerk.
      asks: |
        Are plans and complaints on file open to the public?
        ~ may staff hand out a copy of someone's plan?
        ~ can I make an open records request for it?

utility_bill:
  kind: outside_chapter
  title: Stormwater charges on a utility bill
  questions: |
    Why is there a stormwater charge on my water bill?
    How is the stormwater utility rate worked out?
    Can I get a credit on my bill for a rain barrel?
    What is an ERU on my utility statement?
    My monthly storm sewer charge went up. Can I dispute it?
  ask: What is the stormwater charge on a utility bill?
  text: >-
    The text we hold does not cover stormwater utility charges, rates or credits. It deals with permits for
    construction and land development.
  refer: Ask Village Hall about the charge on the bill.

private_drainage:
  kind: outside_chapter
  title: Drainage between neighbors
  questions: |
    My neighbor's downspouts drain into my yard. What can I do?
    Where am I allowed to run my sump pump hose?
    Can I sue the people next door over water damage?
    Who pays for my flooded basement?
    The lot uphill sends all its rainwater onto mine. Are they liable?
    Can I get my cleanup costs back from the neighbor?
  ask: Does the ordinance cover drainage between neighbors?
  text: >-
    The ordinance does not cover drainage disputes between neighbors, or who is liable. If the water or mud
    comes from a site with an erosion control permit, the permit holder must repair the erosion damage, and
    the Village can stop the work.
  cites: [1.permitting.5.f, 1.enforcement.1]
  refer: Ask a lawyer about liability, and report a construction site to Village Hall.
  next: [neighbour_complaint]
  related: [neighbour_complaint, sediment_cleanup]
  acts:
    who_pays: neighbour_complaint.damages
  points:
    sump:
      text: >-
        The ordinance does not say where a sump pump or downspout may discharge, or how far from a lot line.
        Other Village ordinances may.
      cites: []
      silent: true
      refer: Ask Village Hall.
      asks: |
        Where may a sump pump or downspout discharge?
        How far from the lot line must a drain pipe end?

floodplain_wetland:
  kind: outside_chapter
  title: Floodplains, wetlands and shorelands
  questions: |
    Is my property in the floodplain?
    Am I allowed to fill a wetland?
    How far back from the river do I have to stay?
    How wide a buffer is needed along a creek?
    Do I need flood insurance?
    What are the shoreland rules for my lot?
  ask: Are there floodplain or wetland rules?
  text: >-
    The text we hold does not set floodplain, wetland or shoreland rules, or any buffer or setback from water.
    Other Village, state and federal rules may apply, and a permit under this chapter does not replace them.
  cites: [2.permitting.4.a, 1.authority.4]
  refer: >-
    Ask the Wisconsin DNR about wetlands and waterways, and Village Hall about floodplain and shoreland
    zoning.
  related: [other_permits, any_size]

public_drainage:
  kind: outside_chapter
  title: Street drains and street flooding
  questions: |
    The storm drain on my street is clogged. Who clears it?
    Our road floods every time it rains.
    Is it illegal to pour paint or oil down a storm drain?
    Can I rake leaves into the gutter?
    May I drain my pool into the street?
    Somebody is dumping into the catch basin.
  ask: Who looks after street drains?
  text: >-
    The text we hold does not cover the upkeep of street drains, street flooding or what may go in a storm
    drain. It does make the holder of an erosion control permit clear sediment from culverts and storm sewers
    downstream of the site.
  cites: [1.permitting.5.f]
  refer: Report the problem to the Public Works Director through Village Hall.
  related: [sediment_cleanup, neighbour_complaint]
  points:
    culverts:
      text: >-
        The text we hold does not say when a driveway needs a culvert, who replaces one, or whether a private
        drain may be connected to the Village's storm sewer. Other Village rules may.
      cites: [1.permitting.5.f]
      silent: true
      refer: Ask the Public Works Director through Village Hall.
      asks: |
        Who is responsible for a driveway culvert?
        May a private drain connect to the storm sewer?
        ~ does a new driveway need a pipe under it?
    inlet_covers:
      text: >-
        The text gives a neighbor no right to remove a site's covers from street drains. The holder of an
        erosion control permit must maintain the controls and the road drainage in its plan, and needs the
        Village's written permission to change that plan.
      cites: [1.permitting.5.e, 1.permitting.5.c]
      refer: Report the flooding to the Public Works Director through Village Hall.
      asks: |
        May the fabric over a street drain be removed when it floods?
        ~ the builder's filter is backing water up in the road
        ~ can I take the cover off the inlet myself?

contact:
  kind: outside_chapter
  title: Contacting the Village
  questions: |
    What is the phone number for Village Hall?
    Where is the Village office?
    What time does the office open and close?
    Which holidays is Village Hall closed?
    Who do I talk to about my erosion permit?
    How do I reach the Village Engineer?
  ask: How is Village Hall reached?
  text: >-
    The ordinance does not give phone numbers, addresses, office hours, holidays or staff names. It says that
    the Village itself administers and enforces these rules.
  cites: [1.authority.3]
  refer: Start with Village Hall, which can direct you to the right person.
  instead:
    text: >-
      {village_hall} The ordinance itself does not give contact details.
    cites: [1.authority.3]
    silent: true
  acts:
    next_step: contact
    by_when: contact
    who_does: contact.staff
    who_decides: contact.staff
    how_much: fee
  points:
    holidays:
      text: >-
        {holidays} That list is not from the ordinance.
      cites: [1.definitions.business-day, 2.definitions.business-day]
      silent: true
      asks: |
        On which holidays is Village Hall closed?
        ~ are they open the day after Thanksgiving?
    staff:
      text: >-
        The ordinance does not name staff or give their numbers. Village Hall, at {phone}, can say how to
        reach the Village Engineer or the Public Works Director.
      cites: [1.authority.3]
      silent: true
      asks: |
        Who is the Village Engineer?
        What is the name of the public works director?
        ~ who should I ask for?
    visiting:
      text: >-
        The ordinance does not say, and I do not know, whether Village Hall has a drop box, step-free access
        or a lunchtime closing. Its number is {phone}.
      cites: [1.authority.3]
      silent: true
      asks: |
        Does Village Hall have a drop box?
        Is Village Hall wheelchair accessible?
        ~ is anyone at the counter at noon?

zoning_building:
  kind: other_subject
  title: Zoning and building code
  questions: |
    How far from the lot line does my garage have to be?
    How tall can my fence be?
    What does a building permit cost?
    Do I need a permit to replace my roof or remodel the kitchen?
    Can I build in an easement?
    What is the maximum lot coverage in my zoning district?
    How do I get an electrical or plumbing permit?
  ask: Does this cover zoning or building permits?
  text: >-
    This ordinance does not cover zoning or building code matters, such as setbacks, fences, heights or
    building permits. It deals only with erosion control and stormwater.
  refer: Ask Village Hall for the zoning administrator or the building inspector.
