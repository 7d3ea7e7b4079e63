# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
contact: |
  Directions to Village Hall please.
  I'm coming from Madison. Where exactly is the Village office?
  Dropping off erosion plans today. Whereabouts is the office?
  are you open saturday
  What hours is the Village office open?
  I'd rather ask someone face to face. Where do I go?
  What's the mailing address for the Village of Prairie du Sac?
  I only have my lunch break. Is the counter open at noon?
  I left two voicemails. Is there another way to get hold of village staff?
  I work until five most days. Is Village Hall open on Saturdays?
  What time does Village Hall close today?
  What time does the clerk's office close today?
  Do I need an appointment to meet with someone about my site?
  who do i call
  I need a live human about erosion. Who do I buzz?
  can i just talk to a real person pls, who do i call about stormwater
  Want to swing by Village Hall. When are the doors open?
  village website?
  This isn't helping. Give me someone at the village.
  I'll be in town Thursday anyway. Do I need an appointment to see staff about stormwater?
  What is the Village's website and fax number?
  Running late from the jobsite. When does the clerk close up shop?
  Can I speak to a real person?
  I work second shift and need to plan a trip in. When is the village office open?
  Rather drop them a line. What's the village's email?
  Do they close for lunch?
  fax number for the village
contact.holidays: |
  Which holidays is the office closed?
  Is anybody manning the counter the day after Thanksgiving?
  Will anybody be at Village Hall on Christmas Eve?
  Is the office open the day after Thanksgiving?
  Is Village Hall open on Christmas Eve?
  Which holidays is Village Hall closed for?
  Planning to stop by Friday. Is the office closed the day after Thanksgiving?
contact.staff: |
  Who is the contact person for stormwater questions?
  What's the name of the stormwater contact person?
  What's the Village Engineer's email?
  How do I get in touch with the Village Engineer?
  How do I get ahold of the village engineer?
  Is there an email address for the public works director?
  My engineer has some technical questions. Whom at the Village should she call?
  How do I reach the public works director?
  I've left two voicemails already. Is there a direct line for the inspector?
  Who's the point person I can bend an ear with on stormwater?
maintenance_agreement: |
  Does the maintenance agreement need to be recorded with the Register of Deeds?
  does the maintenance agreement run with the land
  The bank has a mortgage on the parcel. Must it consent to the maintenance agreement?
  Does the mortgage holder need to consent to the maintenance agreement?
  I'm drafting the agreement for our basin. Which provisions are mandatory?
  Is there standard language for the long-term stormwater maintenance agreement?
  Our title search turned up a maintenance agreement. Does it run with the land?
  How long does the pond maintenance agreement last?
  We have three bioswales and a pond. Can one maintenance agreement list them all?
  About to sign. Does the stormwater maintenance document ever sunset?
  lawyer is asking what goes in the SWM maintenance agmt and i have no clue, anyone?
  Our covenants already mention the pond. Can they serve as the maintenance agreement?
  who pays to record the maintenance agreement
  Is the stormwater agreement perpetual? Our lender is asking.
  Who has to sign the maintenance agreement, and must it be notarized?
  required language for maint agreement
  Lawyer wants the maintenance agreement. Got any boilerplate?
  What does the Agreement Provisions subsection say?
  When is a maintenance agreement required?
  When do we record the agreement, before or after the stormwater permit issues?
  Must the maintenance agreement grant the village an access easement?
  What has to be included in the stormwater maintenance agreement?
  How long does a stormwater maintenance agreement last?
  Does the pond covenant ride along with the deed?
  I'm drafting the pond agreement for a client. Which provisions are mandatory?
  term of the long-term stormwater agreement, 20 years?
  Signed the stormwater maintenance papers. Do they get filed at the courthouse?
  Drafting the pond upkeep contract. What's the fine print need to say?
  Title company wants to know if the stormwater agreement must be recorded before closing.
  Is the maintenance agreement perpetual or does it need renewing?
  Who pays the recording fee for the maintenance agreement?
  What exhibits have to be attached to the stormwater maintenance agreement?
  The HOA wants out of the old pond agreement. Can it be terminated?
  Should the maintenance agreement have a clause about annual reports?
  Stormwater upkeep pact is ready. Whose autographs go on it?
  Does the agreement need a legal description of the property?
  We're replacing the pond with chambers. How do we amend the recorded maintenance agreement?
  Writing the BMP care agreement. Must it nail down a mucking schedule?
  What must the stormwater maintenance agreement contain?
  Can we wriggle out of the recorded maintenance agreement later?
  How do we amend a maintenance agreement that's already recorded?
  The text says maintenance agreement "where required". Where is it required?
  Does the O&M agreement need a legal description?
  Does the agreement need an inspection schedule in it?
  Does the agreement have to grant the Village an access easement to the basin?
  Should the agreement include a clause on annual reporting?
  Must the maintenance agreement include an inspection schedule?
  That basin upkeep deal, are we shackled forever?
  What terms does the Village require in a BMP maintenance covenant?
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
records: |
  How many stormwater permits were issued last year?
  Need the storm sewer map. Can you shoot it over?
  Can I get a list of stormwater permits issued this year?
  I misplaced the paperwork. What's my erosion permit number?
  How do I make an open records request for an erosion permit file?
  Can I get the inspection reports for the subdivision behind us?
  Is there a map showing the storm sewers near my house?
  Look up whether the previous owner ever got a grading permit.
  Buying a parcel. Any erosion skeletons in its file?
  I need my parcel size for the form. How many square feet is my property?
  Does that excavator have a rap sheet with the village?
  Does the Village have the original grading plan for my house on file?
  Has my check for the permit been processed?
  Do you have contour maps or soil maps of my parcel?
  Look up whether this parcel number falls inside the ETZ
  We're buying a commercial parcel. Are there any erosion violations on file for it?
  Sent my erosion application weeks ago. Where's it sitting in the pile?
  What are the dimensions of my property at 412 Oak?
  Can you tell me how much impervious area is on record for my address?
  Boss wants an update today. Where is our application in the review queue?
  Lost my grading permit. Can you dig up a duplicate?
  Pull up the list of active construction sites with permits.
  Where can I get a map of the storm sewers?
  Who pulled the erosion permit for the site on Water Street?
  Can I get a peek at the subdivision's approved pond drawings?
  Our HOA lost its files. Can we get copies of the pond's as-built drawings?
  I'd like to file an open records request for the pond as-builts.
  Did the village receive my plans? I dropped them off Tuesday.
  How do I request the Village's inspection reports for a construction site?
  Our office flooded and the file was ruined. I need a copy of my approved stormwater plan.
  what's my parcel number
  anybody know who pulled the permit for that giant dirt pile by the school? can u look it up
  What is the status of my erosion control permit application?
  I'm doing due diligence for a buyer. Are there any open erosion violations on this parcel?
  Who is the reviewer assigned to my file?
  We mailed the check and application Monday. Did the Village receive them?
  I dropped off our stormwater plans two weeks ago. Can you check if they were approved?
  Can you check the map and tell me whether my street address is in the extraterritorial area?
  show me the extraterritorial zoning map
  Can you look up permit number 2026-041?
  Don't know my lot's size offhand. Can you pull it up?
  Do you have a map of the extraterritorial zoning boundary?
  Where can I get a copy of the approved stormwater plan for my subdivision?
  Is there a maintenance agreement on file for our HOA's pond?
  I can't find the survey from when we bought the place. How big is my lot?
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
unaddressed: |
  any grant money out there for fixing erosion on a bank? village, county, anything
  Can I pay the stormwater permit fee in installments?
  do i gotta hang the erosion permit in a window or on a stake or what
  Is a pre-application meeting available for stormwater projects?
  Does the Village offer cost sharing or rebates for rain gardens?
  How many copies of the erosion plan do I need to submit?
  Must a sign with a contact number be put up at the grading site?
  do contractors have to register with the village before pulling an erosion permit
  Does the erosion permit application need to be notarized?
  Is there a web portal for uploading weekly erosion reports?
  We're a small nonprofit. Are there grants to help pay for stormwater improvements?
  any cost share money for rain gardens or erosion control
  Is there an expedited review option for erosion permits?
  Is a preconstruction meeting mandatory for erosion control permits?
  Is proof of liability insurance required for a stormwater permit?
  Is financial assistance available for homeowners who can't afford erosion controls?
  Do I tack the erosion permit up where folks can see it?
  What if we dig up artifacts or bones while grading?
  We're in a hurry. Any fast track or same day erosion permit?
  I lost my erosion permit card. Is there a procedure for a duplicate?
  I lost my erosion permit card. Can a duplicate be issued?
  is there a portal to upload the SWM stuff or do i really have to drive paper over there
  can i pay extra to rush the EC permit
  Our office is paperless. Does the Village accept stormwater plans by email as PDFs?
  Can I get same-day rush processing on a land disturbance permit?
  Is there a list of village-approved erosion control contractors?
  Does a stormwater permit need to be published in the newspaper?
  Can we hire a third-party reviewer to speed up the stormwater approval?
  Do you accept stormwater submittals by email as a PDF?
  Our foreman has no formal training. Does he need a certification to install silt fence?
  Is there an emergency after-hours erosion permit process?
  Do I need a certificate of insurance naming the village for the EC permit?
  Do I need to put up a sign with the erosion permit number?
  Does the Village have to be named as additional insured on the grading contractor's policy?
  Must a stormwater permit application be published in the newspaper?
  Are electronic signatures accepted on the stormwater application?
  Just got the erosion permit. Do I have to post it where it's visible from the street?
  Are electronic signatures OK on the stormwater form?
unaddressed.hearing: |
  Nobody told us about the grading next door. Weren't we supposed to get a letter?
  Is there a public hearing before a stormwater permit is issued?
  Must I give the neighbors a heads-up about my stormwater application?
  Can neighbors speak at a meeting before the grading permit is approved?
unaddressed.hours: |
  Are there limits on night work for permitted grading?
  How early in the morning may dirt trucks start hauling?
  Crew likes to start at the crack of dawn. Any curfew on grading?
  night work ok under the EC permit?
unaddressed.transfer: |
  We're selling the lot mid-project. Does the stormwater permit go with it?
  Can a permit be assigned to a different LLC? We restructured.
  Selling the lot mid-dig. Does the erosion permit tag along?
  The permit holder passed away. Can the estate take over the erosion permit?
  Can the stormwater permit be assigned to our new LLC?
unaddressed.winter: |
  Is there a seasonal cutoff date after which no grading is allowed?
  Is grading allowed during the winter under an erosion permit?
