# Model-written example messages that train the router, one a line.
performance_standards: |
  tss for redevelopment 40%?
  The borings came back as clean sand all the way down. How much runoff do we have to infiltrate?
  Which design storm do I size the pond for?
  I'm setting up HydroCAD. Which storm events need to be run?
  Do post-development peaks have to match pre-development for the 100 year?
  Existing cover is row crop on B soils. What curve numbers should I use for predevelopment?
  Building the hydrology model this afternoon and need inputs. What rainfall depth is used for the 10-year 24-hour storm?
  Atlas 14 with MSE4, or TP-40 depths for modeling?
  The ordinance says to meet them but I can't find a single figure. What are the actual stormwater performance standards?
  Give me the numeric erosion control performance standards.
  Top of berm is currently eight inches above the high water level. How much freeboard does a wet pond need?
  oil and grease treatment standard for parking lots?
  How many inches of rain must be retained on site?
  Required drawdown time for an infiltration basin?
  Laying out the private collection system for an apartment complex. What storm should the storm sewer pipes be sized for?
  Must we hold back the first half inch of runoff?
  What groundwater recharge rate does the village require?
  How many gallons should the rain garden hold to comply?
  It's a tiny watershed and a full hydrograph seems like overkill. Can I use the rational method for the detention calcs?
  What particle size does the basin have to settle out? 5 micron?
  The last town we worked in only cared about peaks. Is volume control required or only rate control?
  I'm the owner, not the engineer, so keep it simple please. How clean does runoff have to be before it's discharged?
  sediment basin sizing per acre of drainage area
  Vacant parcel downtown, built up on every side. Do infill sites have a lower TSS number than new development?
  What percentage of predevelopment infiltration must a residential subdivision keep?
  What design event is the emergency spillway supposed to pass?
  Permanent pool depth and surface area criteria?
  I heard it's 90 percent infiltration for residential and 60 for commercial. Confirm?
  Before I sink a week into the calcs I want to check one thing. Which software does the village accept for hydrology?
  Can we take TSS credit for grass swales in the model? How much?
  My engineer says the pond has to handle a 200 year storm. Is that really the standard?
  What sediment load reduction must my EC plan achieve?
  About twelve acres of field come at us from the north. Do I have to model offsite drainage area coming through the property?
  What are the quantity and quality criteria for SWM?
  For a 3 acre commercial site, how many acre-feet of detention are needed?
  Is there a nitrogen or heavy metals limit for post-construction discharge?
  The 1-yr and 2-yr storms are the only ones regulated, aren't they?
  bioretention sizing ratio to impervious area
  Customer's engineer is asking for our suspended solids standard. What is it?
  how much sediment is allowed to leave the site
  Are back-to-back storms required for closed depressions?
  What return period for culvert design?
  How much pretreatment is required before parking lot runoff is infiltrated?
  Is zero increase in runoff the rule? Or is some increase OK?
  I'm sizing a detention pond. Does it have to hold the 100-year storm?
  How much runoff has to be infiltrated on a commercial site?
  Setting up HydroCAD now. What rainfall depths does the Village want for the 2 and 10 year events?
  Our reviewer mentioned stay-on volume. What percentage is required for residential?
  Do you require WinSLAMM or is P8 acceptable for water quality modeling?
  What are the stormwater performance standards, in actual numbers?
  How much freeboard does a detention basin need above the high water level?
  What storm event must storm sewer pipes be sized for?
  Working on a parking lot design. Is there an oil and grease treatment standard?
  Should I use Atlas 14 or TP-40 rainfall in my calculations?
  What is the required water quality volume for a bioretention cell?
  Our peak goes up 0.3 cfs in the ten year storm. Is any increase allowed?
  What sediment removal efficiency do the erosion controls have to achieve?
  I'm checking a consultant's report. What peak rate criteria should it be meeting?
  Can I use the rational method for runoff calculations on a small site?
  so my engineer says we need 90 percent infiltration?!? is that really the number here, seems nuts
  What is the runoff volume control standard for infill projects?
  The site discharges to a trout stream. Is there a thermal control standard to meet?
  How many cubic feet of storage are required per impervious acre?
  How do I calculate the size of a sediment basin for five acres?
  Does the first inch of rain have to be retained on site?
  I want to use a rain garden for compliance. How large must it be relative to the roof?
  What's the peak discharge limit for the 1-year, 24-hour storm?
  Finishing the drainage calcs tonight. Do offsite flows have to be included in pond sizing?
  Are there numeric turbidity limits for water leaving a construction site?
  Our soils are tight clay. What infiltration percentage still applies to us?
  What groundwater recharge rate must a development maintain?
  Client wants the smallest pond possible. What's the minimum detention volume the Village accepts?
  What maximum outlet velocity is allowed from a detention pond?
  How much do we have to reduce runoff compared with existing conditions?
  What capacity does a driveway culvert need, ten year or twenty-five year storm?
  My SLAMM run came in just under target. What pollutant load reduction is the minimum?
  Sizing the basin. How much gunk must it knock out?
  Running WinSLAMM tonight. What's the magic number for TSS?
  New lot sheds more water. How far do we throttle it back?
  Designing detention. How big a gully washer must it handle?
  Sandy site. How much rain has to soak in?
  Laying out the pond. How big a hole are we talking?
  Redevelopment job. Is the bar lower for solids removal?
  Outlet structure is next. How fast can we let it rip?
  Working the soil loss numbers. How many tons an acre can slip by?
  Client wants the smallest basin possible. What's the bare minimum volume?
  Doing pre versus post. Do peaks have to be a wash?
  Parking lot runoff is grimy. How clean is clean enough?
  Picking curve numbers. What's the cap for existing cropland?
  Phosphorus is a worry. How much must we scrub out?
  Gas station site. What's the benchmark for oil and grease?
  Sketching a wet pond. How much freeboard keeps them happy?
  Biofilter's tight on space. What slice of the site must go to infiltration?
  We use P8. Will that software pass muster?
  Roof water's headed underground. What recharge quota applies?
  Two-year storm flows went up a hair. What's the tolerance?
  Storm pipes need sizing. What frequency event is the yardstick?
  Need a rule of thumb. How many acre-feet per paved acre?
  Catching the first flush. How many inches is that here?
  Sediment basin during grading. What trapping efficiency makes the grade?
  Reviewer says our pond's skimpy. What's the storage hurdle?

technical_specs: |
  I rented a trencher for Saturday and plan to do it myself. How deep does silt fence have to be trenched in?
  silt fence post spacing
  I'm about to call the quarry and don't want to order the wrong thing. What size stone for the tracking pad?
  Does the construction entrance need to be 50 ft long? We only have room for 30.
  My brother-in-law farms and can give me all I want for free. Can I use straw bales instead of silt fence?
  how do I stake hay bales in a ditch
  Rough grade is done and the landscaper is asking me. What seed mix should I use to stabilize the site?
  There are two drains in the street right below our job. Which type of inlet protection is required on curb inlets?
  How should we dewater the excavation? Is a filter bag enough?
  The basement dig will leave a big heap and the lot is narrow. How far from the road does a soil stockpile need to be?
  Putting together a material order for the back embankment. What class of erosion mat on a 3:1 slope?
  ditch check spacing?
  Are wattles OK for perimeter control, and what diameter?
  Trucks are coming Thursday for the footings and need somewhere to rinse. How do I build a concrete washout?
  First time acting as my own general contractor and the ground slopes to the street. What's the best way to keep dirt from washing off my building lot?
  The subgrade is pretty soft where the trucks pull in. Do I need geotextile under the rock entrance?
  I've never installed silt fence. Which side do the stakes go on?
  What riprap size goes at a culvert outlet?
  The plan calls for one and none of my guys has done it before. How do you construct a sediment trap?
  Is hydroseeding acceptable on disturbed slopes? What tackifier?
  can we use polymer flocculant in the pump discharge
  It's been dry for weeks and the scrapers are kicking up clouds. What dust control methods should be used on the graded area?
  What engineered soil mix goes in a bioretention cell?
  Maximum slope length above a run of silt fence?
  Do I need a double row of fence at the bottom of a steep hill?
  We own a set and move them from job to job. Can we use rumble mats instead of stone at the exit?
  What's the spec for a diversion berm?
  staple pattern for erosion blanket
  Which controls do you recommend for a small sloping lot? Excavator starts soon.
  Oats or annual rye as temporary cover on the graded area?
  what liner does a wet pond need, clay or HDPE
  How steep can the side slopes of a spoil pile be?
  How do I install a turbidity curtain?
  We can't drive stakes along the side that's asphalt. Are compost socks an OK substitute for fence on pavement?
  What fabric weight is specified for sediment barrier?
  Trench is filling with muddy water. What's the right way to pump it out?
  The basin is dug and the nursery wants a list from me. What plants go in an infiltration basin?
  How do I anchor straw mulch so it doesn't blow off the site? Crimping?
  J-hooks on the silt fence ends, how are they done
  Is a wheel wash needed, and how is it set up?
  How high can sediment build up behind the fence before it needs scooping, half height?
  We'll have a mountain of them after the clearing is done. Can wood chips serve as a perimeter berm?
  Seeding rate in pounds per 1000 sf for restoration after grading?
  My fence keeps blowing out in the low corner. What should I use there instead?
  how thick is the rock on a trackout pad
  How do I avoid compacting the infiltration area while building it?
  Is plastic netting allowed in erosion matting?
  The supplier is out of the proper inserts until next month. Can sandbags be used to protect a storm inlet?
  best BMP for a channel with concentrated flow
  Fertilizer and lime spec for permanent seeding on a construction site?
  Does a dirt pile need fence all the way around or just downhill?
  My two installers do it differently and each swears he's right. Should the silt fence follow the contour or the lot line?
  How wide is the safety shelf in a pond built, and at what slope?
  Orange construction fence works as sediment control, doesn't it?
  How deep does silt fence need to be trenched in?
  I'm putting up silt fence myself this weekend. How far apart do the stakes go?
  What size stone is required for a tracking pad?
  How long and wide does the construction entrance have to be?
  We hit water in the excavation. How should we filter it when dewatering?
  How many days can soil stay bare before it must be seeded or mulched?
  ok so my silt fence keeps falling over every storm, what am i doing wrong?? how do you install it properly
  Are straw wattles acceptable as perimeter control on a flat lot?
  Crew is asking which way it goes. Do silt fence posts face uphill or downhill?
  Is hydroseeding okay, or do I have to lay sod?
  What diameter compost sock is equivalent to silt fence?
  I bought erosion blanket for the bank. How many staples per yard and how much overlap?
  How many inches of topsoil are needed before seeding?
  Lot slopes toward the neighbor. Which erosion control works best along that edge?
  What's the spec for engineered soil in a bioretention basin?
  dewatering bag vs settling tank, which one do they want? pumping maybe 200 gpm
  How do you join two rolls of silt fence together?
  What's the maximum slope length allowed above one row of silt fence?
  No room for a stone pad here. Can we use rumble strips or trackout mats?
  How high can a dirt stockpile be, and does it need its own fence?
  Does the silt fence fabric have to be woven or wire backed?
  What seeding rate in pounds per acre is required for permanent grass?
  first time doing this lol. do the logs/wattle things need stakes or do u just lay them on the ground
  Our wet pond is in sand. What kind of liner should be installed?
  Should the ends of silt fence be turned uphill in a J-hook?
  How do I protect a culvert inlet from sediment during grading?
  We're installing permeable pavers for stormwater. How deep should the stone base be?
  What are the installation details for a temporary slope drain?
  Putting up silt fence. How deep do I toe it in?
  Got a load of straw bales. Will those do the trick?
  Using Filtrexx SiltSoxx. What diameter is the ticket?
  Dandy Bags in the catch basins. Are those up to snuff?
  Trench is filling up. Can I pump through a Dirtbag?
  Topsoil heap is growing. How far back from the curb should it sit?
  Lot's been naked a while. How long before I throw seed?
  Hydroseeding the slope Friday. What mix do I shoot?
  Thinking FODS mats instead of rock. Do they cut it?
  Ditch is washing. How tall should the rock checks stand?
  Water won't clear. How much polymer floc do I toss in?
  Working by the river. How do I hang a turbidity curtain?
  Dust is blowing everywhere. Is calcium chloride the way to go?
  Spraying Flexterra on the cut. How thick do I lay it on?
  Coir logs along the toe. What's the trick to staking them?
  FlexStorm baskets are in. How full before we muck them out?
  North American Green blanket. How much do I lap the seams?
  Swale runs fast. Should I spring for turf reinforcement mat?
  Super silt fence with chain link. What post spacing holds up?
  Got wood chips galore. Can I berm those up as perimeter control?
  Tarping the spoil pile with visqueen. How do I batten it down?
  Triangular Silt Dike in the ditch. Which way does the apron face?
  Gabion baskets on the bank. What rock do I stuff them with?
  Rumble strips or a wheel wash at the gate, what's the better mousetrap?
  Geoweb on the steep part. How do I anchor that sucker?
  Jute netting is dirt cheap. Is it stout enough for a 3:1?
  Sodding the channel. Which direction do the rolls run?

private_drainage: |
  neighbors downspouts dump right on my driveway
  How far from the property line must a downspout discharge?
  Who pays for my ruined carpet after runoff from next door came in?
  I'm thinking of stacking some timbers along the fence to send it back. Is it legal to block water coming from the adjoining lot?
  standing water in my backyard, how do i get rid of it
  Their sump hose runs all winter and ices my walk. Any rule on that?
  Can I recover my cleanup costs from the developer in small claims?
  What is Wisconsin's reasonable use rule for surface water between neighbors?
  We've lived side by side for thirty years and now we aren't speaking. Will the village mediate a drainage dispute between two homeowners?
  Farmer's drain tile outlets onto my land. Is he allowed?
  Will a french drain fix my soggy side yard?
  Can I run my sump line into the woods behind my neighbor's house?
  The repair estimate came to eleven thousand dollars. Do I need a lawyer over water damage from the lot next door?
  water seeping thru basement wall after storms
  The neighbour drains his pool onto my grass. Can he?
  Am I liable if rain off my roof damages the property below me?
  Customer is upset that the house next door sheds water on her garden. What are her rights?
  It was put in by the previous owners and has collapsed. Who has to fix a shared private drain pipe between two yards?
  Snow pile next door melts into my window wells every spring.
  Is the builder liable because my new home's yard slopes toward the house?
  The seller never told us the yard floods. Do we have a claim?
  does homeowners insurance cover runoff from a neighbor
  Where is my sump pump supposed to discharge?
  I'm tired of moving the extensions every time I mow. Can I bury my downspouts and run them to the back fence?
  The church parking lot has drained on my land for 20 years. Can I get damages?
  my crawlspace floods since they raised their flower beds
  What's the time limit to sue over water diverted onto my property?
  We're the lowest house on the block and get everybody's rain. Must I accept the natural flow from the uphill lot?
  Our condo association won't fix the puddling behind my unit. Who's responsible?
  Can I bill the people next door for the drain I had to install?
  His rain barrel overflows against my shed and it's rotting. What now?
  sump runs nonstop since the subdivision went in, can i get compensated
  Is it trespass when someone pipes water on your land?
  Landlord ignores the water coming into our basement. Help?
  My neighbor and I disagree about who should clear the swale on our lot line.
  Can the sump pump be hooked to the floor drain?
  Their sprinklers and roof runoff washed out my mulch. I want them to pay.
  It was bone dry for decades until they changed their gutters. How do I prove the water in my cellar comes from next door?
  backyard turns into a lake every april and its all from the house behind us
  Their driveway pitches toward my house. Isn't that illegal?
  I'm a widow and the man next door aims his drain hose at my porch. What can be done?
  Who covers mold repair caused by a neighbor's drainage?
  Do I have a right to drain across the lower property?
  downspout rules for existing homes
  Can I get money for lost crops from water off the adjoining parcel?
  How far from the property line does a sump pump have to discharge?
  We get standing water in the backyard after every storm. How do I fix it?
  The people behind us built a berm years ago. Now water backs up on our side, what are my rights?
  Am I allowed to run my gutters toward the lot line?
  so fed up. neighbors sump runs 24/7 and my side yard is a swamp, talked to him twice, nothing. advice??
  Can the Village make my neighbor redirect his roof water?
  My basement gets wet every spring. Is there anything I can do about the seepage?
  Do I have to accept natural drainage from the property above mine?
  Where am I supposed to point my downspouts?
  Is a drainage dispute between two homeowners a civil matter?
  What does Wisconsin law say about diverting surface water onto a neighbor?
  The builder left our yard sloping toward the foundation. Can we sue him over the wet basement?
  Can I connect my sump pump to the floor drain?
  Guy next door emptied his pool and it flooded my garden. Is that allowed?
  Would a French drain solve the soggy spot between our houses?
  Who is responsible for a shared swale between two backyards?
  Does homeowners insurance cover damage from a neighbor's runoff?
  The farm field behind us sheds water onto our lawn. Can we make the farmer stop?
  How long should downspout extensions be to keep water from the foundation?
  We bought in June and the yard ponds badly. Should the seller have disclosed the drainage problem?
  Do I need a lawyer to get my neighbor to move a drain pipe?
  An old drain tile crosses both our lots and it collapsed. Who pays?
  Can I bury my downspout line and let it pop up near the fence?
  The church parking lot drains onto my mother's property. What recourse does she have?
  Is the Village going to mediate a water dispute with my neighbor?
  neighbor piles all his snow on the line and it melts right into my crawlspace, anything i can do
  My sump pump runs constantly. Where can I legally send the water?
  Can I claim compensation for trees killed by a neighbor's drainage?
  Their retaining wall has pipes that spill onto our patio. Is that trespass?
  I got a letter from the neighbor's attorney about my runoff. What should I do?
  Are rain barrels allowed to overflow toward the adjoining yard?
  The condo above us sends roof water onto our deck. Who has to fix it?
  What are my options when a neighbor's sprinklers flood my lawn?
  Water runs off my lot onto the one below, always has. Do I owe them anything?
  Can I make the developer pay for my flooded basement?
  My landlord ignores the water pooling by the back door. Whose problem is the yard drainage?
  long story but the ppl uphill put in a big patio 3 yrs ago and now we have a river thru our yard. can we sue
  Is there a rule against aiming a gutter at someone else's foundation?
  A resident is complaining about a neighbor's sump discharge. Does the ordinance cover that?
  How do I keep the neighbor's rainwater out of my driveway?
  We had mold after their runoff soaked our wall. Can we get the repair costs back?
  Can my neighbor tie his drain into my yard drain without asking?
  Their new garage roof dumps right at my fence. Do they have to add gutters?
  Would a dry well be a good fix for my sump water?
  Both of us blame the other for the puddle on the line. How is that settled?
  Is it a nuisance if a neighbor's drainage washes out my flower beds?
  My elderly dad's cellar floods from the lot next door. Who can be held responsible?
  Neighbor's downspouts aim right at my foundation. Can I make him knock it off?
  Basement takes on water since they regraded. Who's on the hook?
  My backyard's a duck pond thanks to the uphill folks. Any recourse?
  Their runoff trashed my garden. Can I take them to the cleaners?
  Her new patio sheds onto us. Do I just grin and bear it?
  Want to run my sump hose toward the lot line. Is that kosher?
  Neighbor built a berm and now we're swimming. Whose headache is that?
  Cellar's damp as a dungeon every spring. Where do I turn?
  He drains his pool across my lawn. Can he get away with that?
  Farmer's tile dumps on my back forty. Have I got a case?
  Our shared swale got filled by the neighbor. Who has to make it right?
  Garage floods from their driveway. Is small claims worth a shot?
  Their eaves drip on my side. Can I raise Cain?
  Crawl space is a swamp since the house next door went up. Who pays the piper?
  We're feuding over whose water it is. Who settles it?
  Sump discharge next door makes my walk a skating rink. What are my rights?
  Carpet's ruined from the neighbor's runoff. Can I go after his insurance?
  I'd like to shunt my roof water next door. Could that bite me?
  Yard's squishy for days after their sprinklers run. Can I make them quit?
  Uphill owner piped everything at my fence. Should I lawyer up?
  Seller never mentioned the soggy basement. Can I get my pound of flesh?
  Window wells fill like fishbowls from next door's slope. Who's to blame?
  His retaining wall weeps onto my patio. Is that his baby to fix?
  My lot's the bathtub of the block. Must I take everybody's water?
  Can I dam up my side to give the neighbor his water back?
  Mold bill is sky high from their drainage. Can I recoup it?
  Rain barrel next door overflows into my egress window. What's my move?
  Condo above us funnels rain to our door. Who eats the repair?
  Neighbor's threatening to sue over my drain tile. Should I sweat it?
  Their gutter extension pokes over the line, gushing. Can I yank it?
  Foundation's cracking from next door's puddling. Can I send them the tab?
  Horse pasture's a bog since he rerouted his ditch. Can I collect damages?
  My pump runs nonstop thanks to their landscaping. Do they owe me anything?
  Back lots all drain through my tomatoes. Am I just out of luck?
  Landlord next door shrugs about his downspout flooding me. How do I light a fire?
  Water sneaks in where the floor meets the wall. Any cure?
  Their hot tub dumps wash out my mulch. Can I hold their feet to the fire?

unaddressed: |
  We got approved in spring but my wife's job is moving us out of state. Can I transfer my erosion permit to the buyer?
  Our financing depends on getting the stormwater permit quickly. Is there an expedited review option?
  I live three hours away and can't easily get there on a weekday. Can I apply for the erosion permit online?
  Heading to the print shop with the erosion drawings now. How many copies of the plan do I submit?
  three paper sets or just one for the SWM application?
  The schedule slipped and now we're looking at January. Is grading allowed in winter?
  Are there special erosion rules for frozen ground or a winter shutdown?
  The crew likes to start at six to beat the heat. What hours can we run the excavator under the erosion permit?
  Can earthwork be done on Sundays?
  He's a friend with a backhoe who does this on the side. Does my excavator need a license to do erosion control work?
  What insurance must the grading contractor carry?
  Do I have to post the erosion permit where it's visible from the street?
  is there a placard to display for the land disturbance permit
  My client is nervous about opposition from the neighborhood. Is there a public hearing on a stormwater permit?
  Must I notify the neighbors before I get an erosion permit?
  Our congregation would like to do the right thing but money is tight. Are there grants for stormwater improvements?
  Can I pay the erosion permit fee by credit card?
  Is a pre-application meeting required for stormwater?
  Do we need a preconstruction conference before grading?
  The owner is in Arizona until April. Does the erosion application have to be notarized?
  Is the erosion control application available in Spanish?
  I was going to have my summer laborer handle it. Does the person doing BMP inspections need a certification?
  The deal fell through and we won't be building after all. How do I withdraw my stormwater application?
  Is there a blanket annual erosion permit for utilities?
  seasonal cutoff date for land disturbance?
  Can the public comment on a pending stormwater plan?
  The permit holder died. Can the estate take over the erosion permit?
  Does the village offer loans to help pay for a detention pond?
  Is there a training class for erosion control installers?
  Can I put my erosion permit on hold over the winter?
  Are haul routes dictated by the erosion permit?
  Can I mail in the application or must it be dropped off in person?
  Is there a tax break or rebate for going beyond the stormwater rules?
  Can we hire our own third party reviewer to speed up the SWM review?
  Do adjoining owners have to consent to my erosion permit?
  Can an erosion control permit be transferred to a new owner?
  We're selling the lot mid-project. Does the stormwater permit go with the property?
  We're in a real hurry. Can I pay extra to fast-track the stormwater review?
  Can I apply for the erosion control permit online?
  We may be digging into January. Are there special erosion rules for frozen ground?
  What hours are we allowed to run excavators on a permitted site?
  Crew wants to move dirt on Sunday. Does the erosion permit restrict weekend work?
  Does my excavator need a license to do erosion control work in the Village?
  Do I have to notify my neighbors that I applied for an erosion permit?
  bought a half finished lot from a builder who went bust, can his EC permit just be put in my name??
  Can I pay for the erosion permit with a credit card?
  Does the Village keep a list of approved erosion control contractors?
  Neighbors want a say in this. Is there a public comment period on erosion permits?
  How early in the morning can grading start under the permit?
  The project fell through. How do I withdraw my erosion application?
  Is the erosion application available in Spanish?
  We do dozens of small digs a year. Is there an annual blanket erosion permit?
  Do adjoining owners get a mailed notice about a stormwater application?
  Printing the submittal today. Do you want two sets or three?
  We're shutting the site down until spring. Is there a winter shutdown procedure for erosion permits?
  Can an out-of-state contractor do the earthwork without registering with the Village?
  Our lender is asking. Does the erosion permit survive a foreclosure sale?
  Is there a tax credit for installing green stormwater infrastructure?
  Does the Village offer erosion control training classes for builders?
  I live out of state. Can I mail in the erosion application rather than come in person?
  How much insurance coverage does the earthwork contractor have to carry?
  We'll be hauling fill all week. Does the erosion permit dictate truck routes?
  Can I set up a payment plan for stormwater permit charges?
  What if we uncover artifacts while grading under the erosion permit?
  Closing is next Friday. Is there a form for transferring the erosion permit to the buyer?
  Should stormwater submittals be bound hard copies or on a flash drive?
  We're in a crunch. Can I pay to jump the line on stormwater review?
  Hate driving in. Can I zap the erosion application over online?
  Ground's about to freeze. Can we push dirt through the cold months?
  Rain garden's pricey. Any free money floating around?
  Buddy has a backhoe but no license. Can he do the permitted work?

plan_contents: |
  I've got a blank sheet of paper and no idea where to begin. What does the erosion control plan have to show?
  what scale should the site drawing be
  Does the EC plan need a PE stamp?
  Is a hand sketch on graph paper good enough? It's a small job.
  Who is qualified to prepare the SWM plan?
  The driller is booked for six weeks so I need to know now. Should soil borings be in the stormwater report?
  We don't have a civil on staff. Can a landscape architect seal the stormwater plan?
  What sheet size do you want, 24x36 or 11x17?
  Does the plan need a north arrow, legend and location map?
  Do existing trees have to appear on the erosion plan?
  Must the plan be based on a professional survey?
  I printed one from the county website and it shows the yard pretty well. Can I mark up an aerial photo for my erosion plan?
  I don't want it bounced for leaving something off the drawing. How detailed does the sediment control plan need to be?
  Does the plan have to list a seeding schedule?
  Do utilities and easements need to be shown on the EC sheet?
  Our engineer is licensed in Illinois only. Can she stamp the plan?
  minimum info on an erosion control site map
  Should the plan name the receiving water and soil types?
  Setting up the outline before I hand it to our EIT. What sections should the SWM report have?
  Do I need to show neighboring buildings on the plan?
  Does a spill prevention section belong in the erosion plan?
  Should the drawing show where the silt fence and entrance go?
  do photos of existing conditions go in the plan
  I need an engineer to do the erosion plan, don't I?
  What does an erosion control plan have to include?
  Does the stormwater plan have to be stamped by a professional engineer?
  What are the required contents of a stormwater management plan?
  Our survey has two-foot contours. Is that interval fine for the erosion plan?
  Does the plan need a construction sequence or schedule?
  never done one of these, what all goes ON the erosion plan?? just silt fence and arrows or more
  Who is qualified to prepare a stormwater management plan?
  I'm a landscape architect. Can I seal the erosion control sheets?
  Does the site plan need a north arrow, legend and property lines?
  Should the limits of disturbance be drawn on the erosion plan?
  Can I mark up an aerial photo for my erosion control map?
  The reviewer called our plan thin. What's the minimum information it must contain?
  Is a cost estimate a required part of the stormwater plan?
  I have a surveyor already. Is he allowed to draw the erosion plan?
  What vertical datum should the stormwater drawings use?
  Do I have to list seeding dates and contacts in the plan?
  We're a small firm with no template. What sections should the stormwater management report have?
  Should flow arrows and discharge points appear on the drawing?
  Can I scribble the silt plan on a napkin myself?
  Stormwater drawings are nearly done. Do they need a PE's John Hancock?
  Got soil borings. Do those get tucked into the stormwater plan?
  Landscaper offered to draw the erosion sheet. Need it be somebody with letters after their name?
  Do flow arrows and drainage areas belong on the erosion map?

maintenance_agreement: |
  We've signed the document for the pond and I'm unsure what happens to it next. Does the maintenance agreement get recorded with the Register of Deeds?
  I'd rather not pay an attorney to start from scratch. Is there a template for the SWM maintenance agreement?
  We may redevelop in ten years and take the basin out. Can the recorded stormwater agreement be terminated later?
  Assembling the package for the owner's signature. What exhibits get attached to the BMP maintenance covenant?
  Corporate legal has a standard one for all our stores. Can we use our own form of pond upkeep agreement?

impact_fees: |
  Working up a budget for a small subdivision and the storm line is blank. How much are the impact fees?
  The contents page lists Impact Fees. What does that section say?
  Are impact fees charged per lot or per acre of impervious?
  Cash flow is tight until the first lots sell. When is the drainage impact fee due?
  We're building a pro forma. What should I carry for storm impact fees?
  Do single family homes pay a stormwater impact fee?
  It seems unfair to pay twice for the same runoff. Can impact fees be credited if we build our own pond?
  are nonprofits exempt from the impact fee
  Do unspent stormwater impact fees get refunded?
  It showed up on our draft closing statement under stormwater. Who pays the impact fee, developer or lot buyer?
  Is there a one-time charge on new development for its impact on the storm system?
  Customer asks about impact fees under chapter 9. Anything?
  There's no impact fee in Prairie du Sac for runoff, right?
  Can the stormwater impact fee be deferred until occupancy?
  Does adding pavement trigger an impact fee?
  Can I contest the amount of a stormwater impact fee?
  Do developers owe a capital charge toward future village storm sewers?
  Does Prairie du Sac charge a stormwater impact fee?
  We're budgeting a 20-lot subdivision. How much are the stormwater impact fees per lot?
  I saw Impact Fees in the table of contents. What does that section say?
  Are stormwater impact fees based on impervious square footage?
  We're building our own pond. Do we get a credit against the impact fee?
  Do single-family homes pay a drainage impact fee?
  builder just hit us with a stormwater impact fee at closing?? is that a real thing here
  Are impact fees charged on top of the stormwater permit fee?
  Our site was developed before. Does redevelopment owe stormwater impact fees again?
  Can unspent stormwater impact fees be refunded?
  Is a church exempt from the stormwater impact fee?
  Putting together a pro forma. What's the commercial impact fee rate per acre for stormwater?
  Who pays the stormwater impact fee, developer or lot buyer?
  Can storm impact fees be paid in installments?
  The project is affordable housing. Is the stormwater impact fee reduced?
  Was a needs assessment done to justify the stormwater impact fees?
  Is there a one-time development impact charge for the storm sewer system?
  A customer is asking about impact fees under Article 2. What do I tell her?
  Would expanding our warehouse trigger a stormwater impact fee?
  Building a strip mall. Will they hit us with stormwater impact charges?
  Heard growth pays its own way here. What's the drainage impact levy?
  New plat coming. What's the per-rooftop stormwater impact bite?
  When do we pony up the runoff impact money?
  Stormwater impact fee looks hefty. How'd they cook up that number?
  Any way to duck the drainage impact assessment on new development?
  Where does all that stormwater impact cash end up?
  Is there a one-time hit for the strain our development puts on storm sewers?
  Pro forma's tight. What do I pencil in for stormwater impact?

section_numbers: |
  I'm citing the erosion chapter in a letter to the board. What's the section number for the appeals provision?
  I need the exact code citation for the erosion permit requirement.
  Which statute number authorizes this ordinance?
  Is enforcement section 10-9-12?
  give me the sec number for definitions
  Drafting a violation letter. What section number do I cite for forfeitures?
  The text says "s , Wis. Stats." What number belongs in the blank?
  Which NR section number lists outstanding resource waters?
  pinpoint cite for the 4,000 sq ft threshold please
  What's the numbered section for stormwater applicability?
  It says "in accordance with Section" and then nothing. Which section?
  Is the enabling statute 61.354?
  Can you list all the section numbers in Article 2?
  What Wis. Stat. number defines waters of the state?
  For my brief I need the formal section cite of the waiver clause.
  which § is permit duration
  What is the statute number for the inspection warrant it refers to?
  How are the sections numbered, 10-9-1 onward?
  Our QA reviewer won't accept a page reference. Need the ordinance section number to put in our plan notes.
  What number is the fee schedule section?
  exact statutory reference for state agency definition
  Which zoning code section number creates the board of appeals mentioned here?
  Fill in the missing cross-reference numbers in the permitting section.
  Can you give me the full code citation for the 4,000 square foot rule?
  The section numbers are blank in my copy. What are they supposed to be?
  Is the definitions section 10-9-4 or some other number?
  Need a pinpoint cite for a brief. What's the number of the permit duration provision?
  Which NR code number does the ordinary high-water mark definition refer to?
  anyone have the actual sec. number for stormwater applicability? mine just says SEC and nothing
  What statute number defines waters of the state?
  What's the numbered citation for the waiver provision?
  I'm filling out a citation form. What ordinance number goes in the box for grading without a permit?
  Which statute section lets the Village enter land for inspection? I need the number.
  The attorney wants chapter and verse. What's the precise section for the 180-day rule?
  What is the Wis. Stats. number for the state agency definition?
  Under what section number is the fee schedule codified?
  Writing a brief on the erosion penalties. Got chapter and verse?
  Need the pinpoint cite for the waiver clause, please.
  Citation form has a blank. What code number do I plug in for erosion?
  Which statute number does the stormwater article hang on?
  Boss wants the exact digits for the appeals section.
  Footnoting the stop-work provision. What comes after the squiggly section sign?
  Quoting the permit duration bit. What's its numerical address in the code?
  Headings just say SEC. Can you fill in the blanks?
  Drafting a silt violation letter. Which subsection number do I point to?

amendments: |
  Why does the text stop at page 18?
  Is part of the ordinance missing from your copy?
  What comes after the last page you have?
  I'm about to quote the erosion ordinance to a client. Is this the current version?
  any recent changes to the stormwater rules
  Your copy is dated July 2014. Is it still in force?
  The printout in our binder is getting pretty yellow. When was chapter 9 last updated?
  I heard the board revised the erosion rules last year. True?
  Is there a newer edition of the erosion control ordinance?
  Was this chapter repealed or replaced?
  We won't break ground for another two years. Are there pending changes to the stormwater ordinance?
  How do I know your information isn't out of date?
  amendment history for title 10 ch 9
  Did the village update the ordinance after NR 151 changed?
  My old boss remembers different numbers. Have the thresholds changed since it was adopted?
  What's different between the 2014 text and today's?
  We did a project in 2016. Are the erosion rules the same now?
  is this the latest
  Will the ordinance be rewritten soon?
  Can I rely on this being the up to date code?
  Has the chapter been recodified?
  Anything new in the erosion ordinance for 2027?
  A consultant told me there's a 2021 revision. Do you have it?
  Have the forfeiture amounts been raised by amendment?
  Ten-plus years old seems stale. Nothing's been changed?
  Does your text include later amendments?
  Has the erosion control ordinance been amended since 2014?
  My copy is dated July 3, 2014. Is that still the current version?
  When was the stormwater ordinance last updated?
  I last built here in 2017. Have the erosion rules changed since then?
  Is the Village planning to revise its stormwater ordinance?
  Are your answers based on the latest version of the ordinance?
  heard the board rewrote the stormwater code last yr, true? or is the old one still good
  Has Chapter 9 been repealed or replaced by something newer?
  The DNR has revised NR 151. Did the Village update its ordinance to match?
  What amendments have been made to the erosion article?
  Is there a 2024 edition of the stormwater ordinance?
  I'm about to quote this to a client. How do I know it's up to date?
  Were the permit thresholds changed after the ordinance was adopted?
  Can you show me the revision history of this chapter?
  The online code looks different from my PDF. Which is the newer erosion ordinance?
  Are any amendments to the erosion rules pending before the board?
  This thing is over ten years old. Is it still in effect as written?
  Did the Village recodify the stormwater chapter recently?
  What's different between the 2014 ordinance and today's version?
  Our engineer thinks there's an update. Has a newer stormwater ordinance been passed?
  Could the text you have be out of date?
  My copy of the ordinance says 2014. Is it stale?
  Has the board tinkered with the erosion rules lately?
  Is this stormwater chapter the latest and greatest?
  Been away ten years. Have the dirt rules had a facelift?
  Am I working off yesterday's news with this ordinance?
  Heard the runoff code got overhauled. Any truth to it?
  Any tweaks to Chapter 9 coming down the pike?
  This erosion PDF looks long in the tooth. Still good law?
  Is there a hot-off-the-press edition of the sediment ordinance?
  What is printed on page 20?
  Show me page 25 of the chapter
  I need the text from pages 19 through 22

records: |
  It's under the name Hendrickson, on Fifth Street. What's the status of my erosion permit application?
  A backhoe showed up Monday and hasn't stopped since. Does my neighbor have a permit for all that digging?
  Can you send me the application form?
  link to download the erosion permit form
  I searched the website and couldn't turn it up. Can you email me a PDF of the Requirements document?
  Does my neighbor have a permit for the grading he's doing?
  There's digging on Water Street. Has an erosion permit been issued for that address?
  Can you send me the erosion permit application form?
  They're digging next door. Can you check whether he's got papers?
  Got a blank stormwater form you can toss my way?

utility_bill: |
  We just bought our first house and opened the first statement. What is this stormwater charge on my bill?
  How do I get a credit on the stormwater utility?
  what's an ERU
  I put in two last summer and they catch most of the roof. Do rain barrels lower my stormwater bill?
  My lot doesn't drain to the street. Why am I billed every month for stormwater?
  How is the quarterly storm charge calculated?
  Do churches pay the stormwater utility fee?
  They've got my impervious area wrong on the utility bill. How do I dispute it?
  The lease only mentions water and electric. Does the tenant or landlord pay the monthly stormwater charge?
  is the rain tax deductible
  Are vacant lots billed for stormwater service?
  We built a detention pond. Can our business get a reduction on the recurring charge?
  What happens if I don't pay the storm portion of my utility bill?
  Caller wants to know what STORM means on her water statement.
  I'm on a fixed income and every dollar counts. Can I opt out of the stormwater utility?
  Where does the monthly stormwater money go?
  I was double billed for storm water this quarter.
  Will a bigger driveway raise my stormwater bill?
  senior discount on the storm utility charge?
  Is the drainage charge on my bill a tax or a fee?
  How many ERUs is a duplex billed?
  I'm away all winter. Can the stormwater charge be suspended?
  My stormwater fee went up this quarter. Why did it increase?
  I installed two rain barrels. Can I get a credit on my stormwater bill?
  What is an ERU on my water bill?
  Our lot is vacant. Why are we being billed for stormwater?
  How do I dispute the impervious area used for my stormwater bill?
  why am i paying for RAIN on my water bill lol, seriously what is this storm line
  Does the landlord or the tenant pay the stormwater utility fee?
  Our business has its own detention pond. Does that reduce the monthly storm charge?
  What is the current residential stormwater utility rate?
  We winter in Arizona. Can the stormwater charge be paused while we're gone?
  What does the storm water fee on my statement pay for?
  I tore out half my driveway. Will my stormwater bill go down?
  What happens if I don't pay the stormwater portion of my bill?
  How do I apply for a stormwater utility credit?
  I think I was double billed for stormwater in March. Can that be corrected?
  Is the stormwater utility billed monthly or quarterly?
  My neighbor's storm charge is lower than mine. Why would they differ?
  There's a stormwater line on my water bill. What gives?
  Quarterly runoff charge shot through the roof. How come?
  Put in rain barrels. Can I shave something off my bill?
  Why am I getting nickel-and-dimed monthly for rain?
  My statement lists ERUs. Am I being fleeced?
  Vacant lot still gets the rain tax. Can I ditch it?
  Tenant or landlord, who picks up the storm utility tab?
  Fell behind on the stormwater bill. Can I chip away at it?
  Our pond holds everything. Any kickback on the utility charge?

floodplain_wetland: |
  We're two blocks up from the river and thinking about refinancing. Is my property in the floodplain?
  How far from the river do I have to stay when building?
  Do I need flood insurance?
  wetland buffer width
  What are the shoreland zoning rules?
  Can I build in the floodway?
  What's the base flood elevation along the Wisconsin River?
  How do I get a LOMA from FEMA?
  They've grown up so much that we can't see the water anymore. Can I cut trees along the shoreline?
  Is there a 75 foot setback from the high water mark?
  protective area distance from a stream
  My lender says I'm in zone AE. What does that restrict?
  Do I need an elevation certificate?
  We lose a little more of the yard every spring. Can I put riprap on my riverbank?
  What are the rules for wetland mitigation?
  Is bringing fill into the flood fringe allowed?
  How close to a creek can a parking lot be?
  We'd like a pier and a boathouse. What shoreland rules apply?
  Can a stormwater pond be placed in a wetland?
  who regulates marshy ground
  How high above flood level must the lowest floor be?
  Does the village require a vegetated buffer along the lake?
  There's a marshy area at the back of our lot. How far must we stay from a wetland?
  Can I fill in a small wetland on my land?
  How wide a buffer is required next to a stream?
  Do I need a wetland delineation before building?
  What are the rules for building in the 100-year floodplain?
  FEMA map says were in a flood zone but its never flooded in 40 yrs, how do i get out of it
  How high above base flood elevation does my floor need to be?
  Is fill allowed in the floodway or flood fringe?
  How close to the ordinary high water mark can I build?
  Where do I get an elevation certificate for flood insurance?
  What is the protective area distance around wetlands?
  Our road would cross a wetland. Is mitigation required?
  Can I put a shed in the floodplain?
  How much does flood insurance cost near the river?
  The creek runs through our yard. Can I mow right to the edge or is there a buffer?
  Back corner is all cattails. Is it hands off?
  Lender says we're in the flood zone. Am I stuck buying coverage?
  Want to build near the river. How close can I snuggle up?
  Got a marshy patch. Can I dump fill in the swamp?
  FEMA map has us underwater. Can we get drawn out?
  Creek crosses my land. How wide a berth must I give it?
  Clearing brush on the shoreline. Will I ruffle feathers under shoreland rules?
  Lot's down in the river bottoms. How high must the floor be jacked up?
  Frogs love our low spot. Who decides if it's officially wetland?

public_drainage: |
  Third time this fall that I've had to wade to the mailbox. The storm drain on my street is clogged.
  Our road floods every heavy rain. Who fixes that?
  It's only latex and there's maybe a quart left. Can I pour paint down the storm drain?
  Everybody on my block does it but I worry about the drain. Is it OK to rake leaves into the gutter?
  I saw someone dumping oil in the catch basin. How do I report it?
  Can I drain my pool into the street?
  grass clippings in the road, is that illegal
  The village culvert at the corner is plugged with branches.
  Who cleans the street inlets?
  Is washing my car in the driveway allowed if soap goes to the storm sewer?
  There's a sinkhole forming by the storm manhole.
  Water ponds at the intersection and freezes. Can the village do something?
  A restaurant is emptying mop water in the alley drain.
  broken storm grate in front of my house
  Where does the water in the street drains go? Is it treated?
  The storm sewer smells awful lately.
  My keys fell down the storm drain!
  It backs up over the curb with every thunderstorm. When will the village upsize the storm pipe on our block?
  Something foamy is coming out of the outfall at the river.
  Am I supposed to clear snow and ice off the curb drain?
  Can I toss dog waste in the storm sewer?
  The public ditch along our road is overgrown and overflowing.
  carpet cleaner dumping wastewater in the gutter
  Street is under a foot of water right now.
  The storm drain in front of my house is clogged. Who will clear it?
  Our street floods every time it rains hard. Can the Village fix it?
  Is it illegal to dump paint down a storm drain?
  I saw someone pouring oil into the catch basin. How do I report it?
  Can I rake my leaves into the street gutter?
  Is it okay to blow grass clippings into the road near the drain?
  The grate on the corner is broken and sinking. Who repairs storm inlets?
  Can I drain my swimming pool into the storm sewer?
  intersection by the park is a LAKE again, cars stalling, is anyone ever gonna do something
  How often does the Village clean out the catch basins?
  We're holding a charity car wash. Can the soapy water go down the street drain?
  Where does the water in the street drains end up?
  The public culvert under our road is plugged with branches. Who handles that?
  There's a bad smell coming from the storm sewer on my block.
  Am I supposed to clear ice and snow from the drain at my curb?
  A restaurant dumps mop water in the alley drain. Is that allowed?
  Why does water stand in the gutter on our street for days?
  I dropped my keys down the storm drain. Can public works get them out?
  Can dog waste be thrown in the storm sewer?
  Foamy water is coming out of the outfall at the river. Who should look at it?
  The Village's roadside ditch overflows across the pavement. Will they clean it?
  Are there plans to enlarge the storm sewers downtown to stop the flooding?
  Grate on our corner is choked solid. Who unplugs it?
  Street turns into a lake every downpour. Who do I holler at?
  Saw a guy chuck paint down the storm drain. Is that a no-no?
  Can I blow my leaves into the gutter and call it a day?
  Village culvert is jammed with junk. Will somebody come snake it?
  Manhole spouts like a geyser in storms. Whose problem is that?
  Catch basin out front stinks to high heaven. Can they flush it?
  Suds from washing my truck go down the street drain. Any harm?
  Curb inlet's iced over and the road's a slush pit. Who chops it out?

contact: |
  I think my situation is too complicated to type out. Who do I talk to about erosion permits?
  Is there an after-hours number for public works?
  Who should I talk to about erosion control permits?
  Need to call in. Got the digits for public works?
