# How each fact of a project is named, asked for and answered. Model-written.
# `choices` maps a value to its label; a label sent as a reply sets that value.
work:
  label: Kind of work
  ask: What kind of work is it?
  help: Some kinds of work are exempt.
  choices:
    earthwork: Grading, filling, digging, clearing or demolition
    paving: New driveway, patio or other paving
    outbuilding: Detached garage, shed, pole barn or pool
    new_home: New one- or two-family home
    addition: Addition to a home
    larger_building: Commercial, public or multifamily building
    repaving: Repaving on the same footprint
    routine_maintenance: Routine maintenance to the original line and grade
    farming: Tilling, cropping or pasture
    forestry: Timber harvest or other forestry
    farm_construction: Farm building, farm pond or clearing for a field
    underground_utility: Underground utility line
    utility_with_structures: Utility line with above-ground structures
disturbed:
  label: Area disturbed
  ask: How much ground will be disturbed in all, in square feet?
  help: >-
    Multiply length by width of all the area dug, graded, filled or cleared, with working room, access and spoil
    piles. Your contractor or site plan may have the figure.
footprint:
  label: Footprint
  ask: How large is the footprint, in square feet?
  help: Multiply the length by the width of each thing that you will build.
lot:
  label: Lot size
  ask: How large is the lot?
  help: Your tax bill or survey gives it.
impervious_added:
  label: New impervious area
  ask: How many square feet of new roof and pavement will you add in all?
  help: Add up new roofs, driveways, parking, patios and sidewalks. Leave out surface that you only replace.
unclassified_surface:
  label: New gravel, pool, permeable pavers or solar panels
  ask: How many square feet of gravel, pool, permeable pavers or solar panels will you add?
  help: Multiply the length by the width of each.
no_hard_surface:
  label: Hard surface
  ask: Is the project free of any new or replaced roof and pavement?
  help: Article 2 is written for work that adds or replaces hard surface.
  choices: {"true": None added or replaced, "false": Some added or replaced}
connected_percent:
  label: Connected imperviousness
  ask: What percent of the finished site will be hard surface that drains straight to a storm sewer or waterway?
  help: Your engineer can work this out.
roofs_and_parking:
  label: All roofs and parking
  ask: How many square feet will all roofs and parking lots cover, old and new?
  help: Count what is there already as well as what you add.
location:
  label: Location
  ask: Is the site inside the Village's extraterritorial zoning area?
  alone: Where is the site?
  help: The zoning map at Village Hall shows it.
  choices:
    extraterritorial: In the extraterritorial zoning area
    elsewhere: Outside both the Village and that area
    village: In the Village
    nearby: Near the Village, zone not known
state_agency:
  label: Done by
  ask: Is a state agency doing the work?
  help: Counties, school districts and churches are not state agencies.
  choices: {"true": A state agency, "false": Not a state agency}
federal_exemption:
  label: Federal exemption
  ask: Does federal law exempt the project from an NPDES permit?
  help: Being too small for a federal or DNR permit does not count.
  choices: {"true": A federal exemption is claimed, "false": No federal exemption}
land_division:
  label: Land division
  ask: Is it a subdivision plat, or a certified survey map for commercial or industrial use?
  help: Your surveyor will know which.
  choices:
    plat: Subdivision plat
    commercial_map: Commercial or industrial survey map
    residential_map: Residential survey map
    none: No plat or survey map
    unclear: Dividing land, kind not known
other_phases:
  label: Larger plan
  ask: How much ground will all the phases or lots of the plan disturb together, in square feet?
  alone: Is there more work under the same plan, in other phases or on other lots?
  help: Work under one plan is added together, even if it is done in different years.
  choices: {"true": More phases or lots are not yet counted, "false": All phases and lots are counted}
