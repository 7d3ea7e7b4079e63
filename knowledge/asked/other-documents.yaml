# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
performance_standards: |
  The client wants a smaller pond. What's the least storage volume you'll accept?
  Tight clay out there. What perc rate gets us out of infiltrating?
  How deep must the permanent pool in a wet pond be?
  What level of pretreatment is required before infiltrating parking lot runoff?
  Setting up HydroCAD. Which storms do I throw at it?
  pre vs post runoff numbers, what do we have to meet
  Basin fills after a storm. How quick must it draw down?
  How much removal credit do grass swales get in the modeling?
  is there a 1% or 2% cap on infiltration area
  anyone know the allowable release rate in PdS? cfs per acre? cant find it anywhere
  It's 80% sediment reduction like everywhere else, right?
  Is there a cap on how much of the site must be devoted to infiltration?
  Construction discharge is chocolate milk. How murky is too murky?
  What's the turbidity limit for water leaving a construction site?
  Cloudburst hits the new subdivision. How much must we hold back?
  What is the maximum soil loss allowed in tons per acre per year?
  max allowable release rate cfs per acre
  do you need a USLE calc and what number does it have to hit
  We're comparing underground detention options. What storm do the chambers need to store?
  Is there a thermal control standard for discharge to cold water?
  Doing preliminary layout. What share of the site should I set aside for the pond?
  Underground storage chambers: what void ratio can we count?
  Heard eighty percent sediment capture. Is that the mark to hit here?
  We're 0.3 cfs over existing in the 2-yr. Is that within tolerance?
  What numbers are in the Village's Requirements document for runoff control?
  Pond has to survive the big one. Hundred-year or what?
  how much separation to groundwater or bedrock for infiltration credit
  Sharpening my pencil on water quality. What reduction must we deliver?
  Trout stream below us. Is there a number for cooling the discharge?
  Which curve numbers should I use for pre-development cropland?
  minimum orifice size and extended detention time for the outlet
  what efficiency does a hydrodynamic separator need to reach
  Is the TSS target lower for redevelopment than for greenfield sites?
  Checking stay-on volume. What target do we shoot for?
  Do we need to safely convey the 100-yr through the site?
  minimum time of concentration for the model
  stay-on requirement for commercial sites
  water quality volume formula
  We design in Dane County mostly. Do you also require detention for the 200-year event?
  Crunching the hydrology. What rainfall depths do I plug in?
  Groundwater is about four feet down. How much separation is needed under an infiltration basin?
  How quickly does an infiltration basin have to draw down?
  What is the soil loss limit during construction? 5 tons per acre per year?
  What infiltration rate can I assume for sandy loam?
  I know the river has a TMDL, so I figured I'd check. Is there a phosphorus removal target?
  What flow must the emergency spillway be designed to pass?
  Our license lapsed and I'd rather not renew for one job. Is WinSLAMM required or can we use P8?
  Spillway calcs are due. What flood does it need to swallow?
  Is the sediment reduction standard 80% during construction?
  Our model shows sixty percent removal. Does that cut the mustard?
  How big does my retention pond need to be for two acres of pavement?
  Should existing cropland be modeled as meadow? What CN max?
  Do we have to run the USLE spreadsheet, and what result passes?
  What is the maximum discharge velocity at the outfall?
plan_contents: |
  Putting the SWM report together. What's the meat and potatoes?
  Do we include pre and post watershed maps in the SWMP?
  First stormwater plan for us. What are the must-haves?
  Erosion narrative is next. How far into the weeds do I go?
  How much detail does a small site's erosion plan need?
  Runoff plan's pretty bare bones. What bells and whistles are expected?
  Drafting the grading sheet. How zoomed in should it be?
  I drew my erosion plan neatly with a ruler and pencil. Does it have to be CAD?
  Existing oaks are staying. Do trees need to be marked on the erosion plan?
  How far past the property line should the topo extend?
  Is a narrative required with the erosion drawings?
  Should drainage arrows be marked on my sketch?
  Must the plan include a construction sequence?
  Don't want the plan kicked back. What bases should it cover?
  Drafting the sheets now. How far beyond the property must topography be shown?
  I'm drawing the site map myself. What needs to be shown on it?
  Must the silt plan spell out what happens in which order?
  Drawing up the erosion plan. What needs to be on there?
  Is an impervious area table required on the stormwater plan?
  Should the drawing call out where the dirt piles go?
  Do drainage area maps have to be part of the stormwater plan?
  Does the stormwater report need a written narrative along with drawings?
  Does the stormwater plan need a cost estimate in it?
  Can erosion control and grading be on the same sheet?
  Does the plan have to show nearby streams and wetlands?
  Are pond cross sections and outlet details required on the stormwater plans?
  Are pond cross sections required in the drawings?
  Must soil types be identified in the erosion plan?
  Sketching the site for sediment control. Do I need topo lines?
  We had test pits dug. Do the soil logs belong in the stormwater plan?
  Is there a template or sample erosion control plan to follow?
  Do I have to show stockpile locations and the LOD on the drawing?
  The survey we have only gives spot elevations. Do I need contours on the plan? 1 ft or 2 ft?
  what datum for elevations on the grading plan
  Are detail drawings of each BMP needed in the plan set?
  Is a marked-up Google aerial good enough for the erosion drawing?
  Do the hydrology calculations have to be attached to the plan?
  What calculations must be attached to the stormwater plan?
  Is a hand-drawn sketch acceptable as an erosion control plan?
  What goes in a stormwater management plan?
  Homeowner at the counter asks what to put on her erosion drawing. Is there a list?
  We're finalizing the plan set. Should stockpile locations and the tracking pad be shown?
  Back-of-the-envelope calcs in the runoff plan, or show all my work?
  Is there a checklist of items for the erosion and sediment control plan?
plan_contents.who_does: |
  Our PE is licensed in Illinois only. Can she stamp the plan?
  Does an erosion plan require a signature and professional seal?
  My excavator offered to draw up the plan. Is he allowed, or does it take an engineer?
  My nephew knows CAD. Can he whip up the erosion plan?
  my excavator offered to draw up the EC plan on graph paper, is that ok or does it need an engineer
  Money is tight. Can a homeowner prepare their own erosion plan?
  An engineering firm quoted me more than the dirt work costs. Can I draw the erosion plan myself?
  do i have to hire an engineer for this
  do i need to pay an engineer to get the permit
  do i need an engineer for a backyard job
technical_specs: |
  What underdrain pipe goes beneath permeable pavement?
  Standard detail for a stone check dam?
  What's the best way to control dust on a graded site?
  Do I need geotextile fabric beneath the rock entrance?
  mulch rate tons per acre
  Sandbags around the drain. How high do I pile them?
  Ground is too rocky to trench. How else can I anchor the silt fence?
  How long can we leave the ground open with no cover? Crew's being pulled to another job.
  Pipe outlet is scouring badly. What size riprap should go under it?
  Slope drain out of corrugated pipe. How do I tie it down?
  Straw wattles on the slope. How far apart do I plop them?
  how to build a rain garden to village spec
  stockpile setback from ditch, 25 ft?
  Laying Mirafi under the stone. Woven or nonwoven, what's the call?
  Ordering materials tomorrow. Are steel T-posts okay or do they need to be hardwood?
  Gutter Buddy at the curb inlet. How snug should it be?
  Can polymer be used to settle out muddy water before pumping?
  It's 14 days to temporarily stabilize inactive areas, right?
  How tall should the black fabric fence be?
  The back slope is about 3 to 1. Which class of erosion mat do I need?
  How many days can soil sit bare before it has to be seeded?
  Can wood chips be used as a sediment barrier?
  Rolling out Curlex on the bank. How close do I pin it?
  Do straw bales need to be staked and entrenched?
  How tall does silt fence have to be above the ground?
  We're working along the riverbank. How should a turbidity curtain be anchored?
  Work will pause for three weeks. How soon must we put down temporary seed?
  Mixer trucks need to rinse. How do I knock together a washout?
  We'll have a topsoil pile for two months. Does it need to be covered?
  What's the proper way to install a rock check dam?
  Is plastic netting allowed in erosion matting, or must it be biodegradable?
  How should a concrete washout area be built?
  What brand of sediment log is approved?
  Can crushed concrete be used for the construction exit?
  We need a quick temporary cover. Are oats or annual rye acceptable?
  What type of inlet protection is required on curb inlets?
  Blowing straw mulch. Do I crimp it or goop it with tackifier?
  How do I construct a diversion berm above the work area?
  What plants should go in the bottom of an infiltration basin?
  The ditch keeps washing out before grass takes. Should I use turf reinforcement mat?
  Need quick cover. Oats or annual rye, what's the best bet?
  What's the proper way to build a level spreader?
  Wood stakes or steel T posts for the sediment fence?
  Outfall's getting chewed up. What size riprap do I dump?
  How thick must topsoil be respread before seeding?
  Building a sediment trap. How do I cobble the outlet together?
  Trucks are dragging mud. How beefy should the tracking pad be?
  There's a catch basin in front of the job. Is fabric under the grate good enough?
  How far from the street does a soil stockpile have to be?
  how do you overlap two rolls of silt fence
  What kind of fertilizer and tackifier should go in the hydromulch?
  Faircloth skimmer showed up. How do I rig it?
technical_specs.which_controls: |
  is a tracking pad required
  do i need a rock construction entrance
  do we need inlet protection
