# Model-written. Terms that both articles define; the fields are explained in
# authority-and-purpose.yaml.

1.definitions.agricultural-facilities-and-practices:
  summary: >-
    Agricultural facilities and practices has the meaning given in the Wisconsin Statutes. The ordinance
    does not spell it out, and the statute's number is missing from our copy.
  questions: |
    What are agricultural facilities and practices?
    How does the ordinance define farming?
    What counts as an agricultural practice?
    Where is the meaning of agricultural facility found?
    Is a hobby farm agricultural under the definition?
2.definitions.agricultural-facilities-and-practices:
  same_as: 1.definitions.agricultural-facilities-and-practices

1.definitions.average-annual-rainfall:
  summary: >-
    Average annual rainfall is a typical calendar year of precipitation, excluding snow. For erosion
    control, use the depths recorded in the City of Madison for March 12 through December 2, 1981.
  questions: |
    What is average annual rainfall?
  points:
    - say: >-
        Snow is not counted: average annual rainfall is a typical calendar year of precipitation,
        excluding snow.
      about: snow, snowfall
      questions: |
        Does snow count in the yearly rainfall?
    - say: >-
        For erosion control, use the City of Madison's recorded depths for March 12 through December 2,
        1981. Article 2 names no record.
      about: record, data, file, model, city, station
      questions: |
        Which rainfall record should I use for modeling?
        What year of rain data is considered typical?
        Which city's precipitation data applies?
        What dates does the Madison rain file cover?

2.definitions.average-annual-rainfall:
  twin: 1.definitions.average-annual-rainfall
  differs: Only Article 1 names the record to use, Madison's for March 12 through December 2, 1981.
  summary: >-
    For stormwater, average annual rainfall is a typical calendar year of precipitation, excluding snow.
  questions: |
    How does the stormwater article define average annual rainfall?
    Is snowfall part of annual rainfall for stormwater design?
    What is a typical rain year for post-construction purposes?
    Does Article 2 name a rainfall record?
    What does average annual mean in a stormwater model?

1.definitions.best-management-practice:
  summary: >-
    A best management practice (BMP) is any measure, practice, technique or device, structural or
    non-structural, used to avoid or minimize the soil, sediment or pollutants that runoff carries to
    waters of the state. Silt fence is an everyday example.
  questions: |
    What is a BMP?
    What does BMP stand for?
    What are best management practices?
    My permit keeps mentioning BMPs. What are they?
    What is the term for things that keep dirt out of the water?
  points:
    - say: >-
        A best management practice (BMP) need not be something that you build. Non-structural measures,
        such as street sweeping, count too if they keep soil or pollutants out of runoff.
      about: sweep, structural, nonstructural, physical
      questions: |
        Does a BMP have to be something you build?
        Can street sweeping count as a best management practice?
    - say: >-
        Silt fence, tracking pads, mulch and sediment traps are everyday examples of a best management
        practice (BMP): any measure or device that keeps soil, sediment or pollutants out of runoff.
      about: silt fence, tracking pad, mulch, sediment trap, straw, example
      questions: |
        Is a silt fence a BMP?

2.definitions.best-management-practice:
  twin: 1.definitions.best-management-practice
  summary: >-
    A best management practice (BMP) is any measure, practice, technique or device, structural or
    non-structural, used to avoid or minimize the sediment or pollutants that runoff carries to waters
    of the state. A stormwater pond is an everyday example.
  questions: |
    What is a stormwater BMP?
    Is a detention pond a best management practice?
    What does BMP mean in the post-construction rules?
    What is a non-structural stormwater practice?
    How does Article 2 define best management practice?

1.definitions.business-day:
  summary: >-
    A business day is a day on which the Village office is routinely and customarily open for business,
    so weekends and days when it is closed for a holiday do not count.
  questions: |
    What is a business day?
    Is a working day the same as a calendar day here?
    Whose office hours decide what a business day is?
    How are business days defined?
  points:
    - say: >-
        A Saturday or Sunday is not a business day, even if your crew works. Only days when the Village
        office is routinely and customarily open count.
      about: saturday, sunday, weekend
      questions: |
        Do Saturdays and Sundays count?
        My crew works weekends. Are those business days?
    - say: >-
        A holiday on which the Village office is closed is not a business day. Only days when the office
        is routinely and customarily open count, so the Village's own holidays matter, not the federal
        list.
      about: holiday, closed
      questions: |
        Do holidays count toward the deadlines?
        Does a day count if Village Hall is closed?
2.definitions.business-day: {same_as: 1.definitions.business-day}

1.definitions.cease-and-desist-order:
  summary: >-
    A cease and desist order is a court-issued order to halt land disturbing construction activity that
    is being done without the required permit. A stop work order, by contrast, comes from the Village.
  questions: |
    What is a cease and desist order?
    What do you call a court order to quit digging?
    I was served a cease and desist. What does it mean?
  points:
    - say: >-
        A cease and desist order comes from a court, and halts land disturbing work done without a
        permit. A stop work order comes from the Village.
      questions: |
        Who issues a cease and desist, the Village or a judge?
        How is a cease and desist different from a stop-work order?
        Is a cease and desist the same as a red tag?
2.definitions.cease-and-desist-order: {same_as: 1.definitions.cease-and-desist-order}

1.definitions.director-of-public-works:
  summary: >-
    Director of Public Works means the Village of Prairie du Sac's Public Works Director or a designee.
  questions: |
    Who is meant by the Director of Public Works?
    Can someone stand in for the public works director?
    Does the term include the director's designee?
    How is Director of Public Works defined?
    Can a deputy act as the DPW director?
2.definitions.director-of-public-works: {same_as: 1.definitions.director-of-public-works}

1.definitions.division-of-land:
  summary: >-
    A division of land is the dividing or replatting of a lot, parcel or tract by its owner or the
    owner's agent, for any purpose including sale or development, as defined in Chapter 3, Subdivision
    Regulations.
  questions: |
    What is a division of land?
    Does splitting my lot count as a land division?
    Is a replat a division of land?
    Is carving off a parcel to sell a land division?
    Where is dividing land defined?
2.definitions.division-of-land: {same_as: 1.definitions.division-of-land}

1.definitions.erosion:
  summary: Erosion is the process by which the land's surface is worn away by wind, water, ice or gravity.
  questions: |
    What is erosion?
    How does the ordinance define erosion?
  points:
    - say: >-
        Wind, ice and gravity count as well as water: erosion is any wearing away of the land's surface
        by them.
      about: wind, blowing, dust, ice, gravity
      questions: |
        Does soil blowing away count as erosion?
        Is erosion only caused by water?
        Is a bank slumping on its own considered erosion?
2.definitions.erosion: {same_as: 1.definitions.erosion}

1.definitions.extraterritorial-jurisdiction:
  summary: >-
    The extraterritorial jurisdiction is the area outside the Village limits where the Village shares
    joint zoning authority with the Town of Prairie du Sac. The Village's Zoning Ordinance defines that
    area.
  questions: |
    What is the extraterritorial jurisdiction?
    What does ETZ or ETJ mean?
    What is the area where the Village and Town zone together?
    What does extraterritorial mean?
    Where is the extraterritorial zoning area defined?
    Who shares zoning power just outside the Village?
2.definitions.extraterritorial-jurisdiction: {same_as: 1.definitions.extraterritorial-jurisdiction}

1.definitions.final-stabilization:
  summary: >-
    A site reaches final stabilization when all land disturbing work is complete and uniform perennial
    cover of at least {cover_percent} density is established on the ground that is not paved or built
    on. Equivalent permanent measures also count.
  questions: |
    What counts as final stabilization?
    When is a site considered stabilized?
    How much grass has to be growing before I'm done?
    What does permanently stabilized mean?
    How thick must the vegetation be?
    Define final stabilization.
  points:
    - say: >-
        Seeding alone is not final stabilization. The cover must be established: uniform, perennial and
        at least {cover_percent} dense.
      about: seed, seeded, germinate, straw, hydroseed
      questions: |
        Is seeding alone enough, or does it have to come up?
        We seeded and put straw down. Are we done?
    - say: >-
        Annual cover, such as rye or oats, is not final stabilization. The cover must be perennial and
        at least {cover_percent} dense, or an equivalent permanent measure.
      about: annual, rye, oats, temporary, weeds
      questions: |
        Does annual rye count as permanent cover?
    - say: >-
        Equivalent permanent measures can take the place of grass for final stabilization. The text does
        not list them, so ask the Village whether rock or mulch will do.
      about: rock, stone, riprap, mulch, gravel, instead
      questions: |
        Can rock or other permanent cover take the place of grass?
    - say: >-
        Paved areas and permanent structures are left out. The {cover_percent} cover applies only to the
        rest of the ground.
      about: paved, pavement, driveway
      questions: |
        Do paved areas count in the cover percentage?
2.definitions.final-stabilization: {same_as: 1.definitions.final-stabilization}

1.definitions.governing-body:
  summary: The governing body is the Village Board.
  questions: |
    Who is the governing body?
    What does governing body mean?
    Is the governing body the Village Board or the plan commission?
    Which elected body does the ordinance refer to?
    Are the trustees the governing body?
2.definitions.governing-body: {same_as: 1.definitions.governing-body}

1.definitions.land-disturbing-construction-activity:
  summary: >-
    Land disturbing construction activity is any man-made change to the land's shape or soil cover that
    may cause runoff and erosion. It includes clearing and grubbing, demolition, excavating, pit trench
    dewatering, filling and grading.
  questions: |
    What counts as land disturbing activity?
    What does disturbing land mean?
    What kinds of work go into the disturbed area?
    What types of earthwork does the ordinance regulate?
    Define land disturbing construction activity.
  points:
    - say: >-
        Demolition counts as land disturbing construction activity. The definition names it, along with
        clearing and grubbing, excavating, pit trench dewatering, filling and grading.
      about: demolition, demolish, demo, tear down, raze, knock down, wreck
      questions: |
        Is tearing down a building a land disturbance?
        Does razing a garage count as disturbance?
    - say: >-
        Clearing and grubbing count as land disturbing construction activity, and that takes in pulling
        stumps and stripping brush or sod.
      about: clear, grub, stump, brush, sod
      questions: |
        Does clearing brush and pulling stumps count?
    - say: Filling and grading count as land disturbing construction activity, even where nothing is dug.
      about: fill, grade, regrade, spread, level
      questions: |
        Is bringing in fill considered disturbance?
        Is stripping sod or regrading a disturbance?
    - say: Pit trench dewatering counts as land disturbing construction activity; the definition names it.
      about: dewater, pump
      questions: |
        Does pumping out a trench count?
    - say: >-
        Stockpiles and haul routes are not named, but land disturbing construction activity is any
        man-made change to the land's shape or soil cover that may cause runoff and erosion. Count them
        to be safe.
      about: stockpile, spoil, staging, haul, pile
      questions: |
        Do soil piles and the access route go into the disturbed area?
        Is a staging area disturbed ground?
2.definitions.land-disturbing-construction-activity:
  same_as: 1.definitions.land-disturbing-construction-activity

1.definitions.mep:
  summary: >-
    Maximum extent practicable (MEP) is how far you must go with best management practices to meet a
    performance standard. It weighs the best available technology, cost effectiveness and competing
    issues such as safety, endangered resources, historic properties and geography, so it may vary by
    site.
  questions: |
    What does MEP stand for?
    What is maximum extent practicable?
    Is there flexibility in how a standard is met?
    What factors decide what is practicable?
    Does MEP mean the same on every site?
  points:
    - say: >-
        Cost effectiveness is considered in the maximum extent practicable (MEP), along with the best
        available technology and competing issues such as human safety.
      about: cost, expensive, money
      questions: |
        Is cost considered in how far I have to go?
2.definitions.mep: {same_as: 1.definitions.mep}

1.definitions.performance-standard:
  summary: >-
    A performance standard is a narrative statement or a measurable number that sets the minimum
    acceptable outcome for a facility or practice.
  questions: |
    What is a performance standard?
    What does the term performance standard mean?
    Does a performance standard have to be a number?
    What do you call the minimum result a practice must achieve?
    How is a performance standard different from a technical standard?
2.definitions.performance-standard: {same_as: 1.definitions.performance-standard}

1.definitions.permit:
  summary: >-
    A permit is the Village's written authorization to conduct land disturbing construction activity, or
    to discharge post-construction runoff to waters of the state.
  questions: |
    What does the word permit mean in this ordinance?
    What does a permit authorize me to do?
    How is permit defined?
  points:
    - say: A verbal go-ahead is not a permit. A permit is the Village's written authorization.
      about: verbal, oral
      questions: |
        Does a verbal go-ahead count as a permit?
        Must a permit be in writing?
2.definitions.permit: {same_as: 1.definitions.permit}

1.definitions.pollutant:
  summary: >-
    Pollutant has the meaning given in the Wisconsin Statutes. The ordinance does not spell it out, and
    the statute's number is missing from our copy.
  questions: |
    What is a pollutant?
    Which substances count as pollutants?
    Where is pollutant defined?
    Does the ordinance list the pollutants?
    Is dirt legally a pollutant?
2.definitions.pollutant: {same_as: 1.definitions.pollutant}

1.definitions.pollution:
  summary: >-
    Pollution has the meaning given in the Wisconsin Statutes. The ordinance does not spell it out, and
    the statute's number is missing from our copy.
  questions: |
    What is pollution under this ordinance?
    Where is pollution defined?
    What counts as polluting the water?
    Does the Village have its own meaning for pollution?
    What is the legal definition of pollution?
2.definitions.pollution: {same_as: 1.definitions.pollution}

1.definitions.responsible-party:
  summary: >-
    For erosion control, the responsible party is the owner, who holds fee title, or a contractor or
    anyone else engaged to meet the performance standards.
  questions: |
    Who is the responsible party?
    What does responsible party mean?
    Who is on the hook under the erosion rules?
    What does holding fee title make me?
  points:
    - say: >-
        A contractor can be the responsible party for erosion control, if engaged by contract or other
        agreement to meet the performance standards; so can the owner. For stormwater it is only the
        owner.
      about: contractor, builder, excavator, subcontractor, landscaper
      questions: |
        Can the contractor be the responsible party?
        Is it the homeowner or the builder who answers for the site?
        Is my excavator a responsible party?
    - say: >-
        A tenant is not the responsible party just by renting. It is the owner who holds fee title or,
        for erosion control only, someone engaged by agreement to meet the performance standards.
      about: tenant, renter, rent, lease
      questions: |
        Is a renter the responsible party?

2.definitions.responsible-party:
  twin: 1.definitions.responsible-party
  differs: >-
    Article 1 includes a contractor hired to meet the standards, while Article 2 means only the owner
    who holds fee title.
  summary: >-
    For stormwater, the responsible party is the owner, meaning any entity holding fee title to the
    property.
  questions: |
    Who is the responsible party for a stormwater permit?
    Can a contractor be the responsible party under the stormwater article?
    Is only the owner answerable for post-construction runoff?
    How does Article 2 define responsible party?
    Is an LLC that owns the land the responsible party for the pond?

1.definitions.runoff:
  summary: >-
    Runoff is stormwater or precipitation, including rain and snow or ice melt, that moves over the
    land's surface as a sheet or in channels.
  questions: |
    What is runoff?
    What is meant by stormwater runoff?
    What do you call rain that flows over the ground?
  points:
    - say: >-
        Melting snow and ice count as runoff, just as rain does, once the water moves over the land's
        surface.
      about: snow, snowmelt, melt, thaw, ice
      questions: |
        Does melting snow count as runoff?
    - say: >-
        Water does not have to be in a ditch to be runoff. Sheet flow across the ground counts, as well
        as flow in channels.
      about: sheet, ditch
      questions: |
        Is water sheeting across my lawn runoff?
        Does water have to be in a ditch to be runoff?
2.definitions.runoff: {same_as: 1.definitions.runoff}

1.definitions.separate-storm-sewer:
  summary: >-
    For erosion control, a separate storm sewer is any system that collects and carries stormwater
    runoff and is not part of a combined sewer system. It includes streets, catch basins, curbs,
    gutters, ditches, constructed channels and storm drains.
  questions: |
    What is a separate storm sewer?
    What does the storm sewer system include?
  points:
    - say: >-
        A separate storm sewer need not be a pipe. Ditches, streets, curbs, gutters, catch basins and
        constructed channels that carry runoff all count; Article 2 adds further conditions.
      about: ditch, curb, gutter, pipe, street
      questions: |
        Does a roadside ditch count as a storm sewer?
        Are curbs and gutters part of the storm sewer?
        Does a storm sewer have to be a pipe?

2.definitions.separate-storm-sewer:
  twin: 1.definitions.separate-storm-sewer
  differs: >-
    Article 2 adds that the system must not drain to a stormwater treatment device and must discharge to
    waters of the state.
  summary: >-
    For stormwater, a separate storm sewer is a system of streets, catch basins, curbs, gutters,
    ditches, channels or drains that collects water or carries runoff. It must not be part of a combined
    sewer system or drain to a stormwater treatment device, and it must discharge directly or indirectly
    to waters of the state.
  questions: |
    How does the stormwater article define a separate storm sewer?
    Is a pipe that drains to a treatment pond a separate storm sewer?
    What criteria must a separate storm sewer meet?
    Does a storm sewer have to empty into a river or lake?
    Is a swale along the street a separate storm sewer under Article 2?

1.definitions.site:
  summary: >-
    For erosion control, the site is the entire area in the legal description of the land on which the
    permit application proposes land disturbing work, not just the part that is dug.
  questions: |
    What does site mean?
    How are the boundaries of the site determined?
    Does the site follow the legal description?
    How is the word site defined?
  points:
    - say: >-
        The site is the whole parcel in the legal description, not just the part that you dig. The
        permit thresholds, though, count only the area disturbed or paved.
      about: whole lot, whole parcel, entire lot, whole property
      questions: |
        Is the site my whole lot or only the part I dig?

2.definitions.site:
  twin: 1.definitions.site
  differs: >-
    Article 1 means the land where the work is proposed in the application, and Article 2 the land where
    it occurred.
  summary: >-
    For stormwater, the site is the entire area in the legal description of the land on which the land
    disturbing work occurred.
  questions: |
    What is the site under the stormwater article?
    Is the whole parcel the site for stormwater purposes?
    Which area is the site when figuring percent impervious?
    How does Article 2 define site?
    Does the stormwater site include land we never touched?

1.definitions.stop-work-order:
  summary: >-
    A stop work order is an order issued by the Village that requires all construction activity on the
    site to stop. A cease and desist order, by contrast, comes from a court.
  questions: |
    What is a stop work order?
    What does a red tag on my site mean?
    Define stop work order.
  points:
    - say: >-
        All construction activity on the site must stop, not just the digging. A stop work order halts
        electricians, plumbers, carpenters and every other trade, indoors too.
      about: >-
        electrician, electrical, plumber, plumbing, carpenter, framer, framing, roofer, painter,
        drywall, hvac, mason, trades, subs, subcontractor, inside, indoor, interior, stop everything, halt everything, everyone, everybody, whole site, whole job, other work, only the digging, just the digging,
        roofing, siding, painting, crew, workers, guys, keep working, still work, finish
      questions: |
        Does a stop-work order halt everything or just the digging?
        The job is shut down. May the inside crews still work?
        Can the carpenters keep working under a stop-work order?
        Can the electricians carry on indoors while we are red-tagged?
        Do the other trades have to leave when the job is shut down?
    - say: >-
        A stop work order comes from the Village itself, with no court involved. A cease and desist
        order comes from a court.
      questions: |
        Who issues a stop work order?
        Does a stop-work order come from a court?
2.definitions.stop-work-order: {same_as: 1.definitions.stop-work-order}

1.definitions.technical-standard:
  summary: >-
    A technical standard is a document that specifies the design, predicted performance, and operation
    and maintenance of a material, device or method.
  questions: |
    What is a technical standard?
    What does the term technical standard mean?
    What does a technical standard spell out?
    What do you call a document with a device's design specs?
    Does a technical standard cover upkeep as well as design?
2.definitions.technical-standard: {same_as: 1.definitions.technical-standard}

1.definitions.waters-of-the-state:
  summary: >-
    Waters of the state has the meaning given in the Wisconsin Statutes. The ordinance does not list
    those waters, and the statute's number is missing from our copy.
  questions: |
    What are waters of the state?
    Is the creek behind my house a water of the state?
    Does groundwater count as state waters?
    Which lakes and rivers does the ordinance mean?
    Where is waters of the state defined?
2.definitions.waters-of-the-state: {same_as: 1.definitions.waters-of-the-state}
