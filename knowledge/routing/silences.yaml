# Model-written example messages that train the router.
performance_standards: |
  We're starting design on a retail site and I need targets for the model. What percent TSS removal is required?
  It's 80% sediment reduction like everywhere else, right?
  tss for redevelopment 40%?
  The borings came back as clean sand all the way down. How much runoff do we have to infiltrate?
  What's the peak flow requirement?
  Which design storm do I size the pond for?
  I'm setting up HydroCAD. Which storm events need to be run?
  Do post-development peaks have to match pre-development for the 100 year?
  I'm trying to work out how many lots I lose to the pond. How big does my detention basin need to be?
  max allowable release rate cfs per acre
  Our license lapsed and I'd rather not renew for one job. Is WinSLAMM required or can we use P8?
  Existing cover is row crop on B soils. What curve numbers should I use for predevelopment?
  What is the soil loss limit during construction? 5 tons per acre per year?
  do you need a USLE calc and what number does it have to hit
  Building the hydrology model this afternoon and need inputs. What rainfall depth is used for the 10-year 24-hour storm?
  Atlas 14 with MSE4, or TP-40 depths for modeling?
  stay-on requirement for commercial sites
  I know the river has a TMDL, so I figured I'd check. Is there a phosphorus removal target?
  Our model shows 72% solids removal. Will that pass?
  The ordinance says to meet them but I can't find a single figure. What are the actual stormwater performance standards?
  Give me the numeric erosion control performance standards.
  Top of berm is currently eight inches above the high water level. How much freeboard does a wet pond need?
  Is there a thermal control standard for discharge to cold water?
  oil and grease treatment standard for parking lots?
  How many inches of rain must be retained on site?
  Doing preliminary layout. What share of the site should I set aside for the pond?
  What infiltration rate can I assume for sandy loam?
  is there a 1% or 2% cap on infiltration area
  Required drawdown time for an infiltration basin?
  Laying out the private collection system for an apartment complex. What storm should the storm sewer pipes be sized for?
  We're 0.3 cfs over existing in the 2-yr. Is that within tolerance?
  water quality volume formula
  Must we hold back the first half inch of runoff?
  What groundwater recharge rate does the village require?
  How many gallons should the rain garden hold to comply?
  It's a tiny watershed and a full hydrograph seems like overkill. Can I use the rational method for the detention calcs?
  minimum time of concentration for the model
  What particle size does the basin have to settle out? 5 micron?
  The client wants a smaller pond. What's the least storage volume you'll accept?
  The last town we worked in only cared about peaks. Is volume control required or only rate control?
  What's the turbidity limit for water leaving a construction site?
  I'm the owner, not the engineer, so keep it simple please. How clean does runoff have to be before it's discharged?
  sediment basin sizing per acre of drainage area
  Vacant parcel downtown, built up on every side. Do infill sites have a lower TSS number than new development?
  What percentage of predevelopment infiltration must a residential subdivision keep?
  What design event is the emergency spillway supposed to pass?
  Permanent pool depth and surface area criteria?
  I heard it's 90 percent infiltration for residential and 60 for commercial. Confirm?
  Do we need to safely convey the 100-yr through the site?
  Before I sink a week into the calcs I want to check one thing. Which software does the village accept for hydrology?
  how much separation to groundwater or bedrock for infiltration credit
  Can we take TSS credit for grass swales in the model? How much?
  pre vs post runoff numbers, what do we have to meet
  What is the maximum discharge velocity at the outfall?
  My engineer says the pond has to handle a 200 year storm. Is that really the standard?
  What sediment load reduction must my EC plan achieve?
  About twelve acres of field come at us from the north. Do I have to model offsite drainage area coming through the property?
  What are the quantity and quality criteria for SWM?
  For a 3 acre commercial site, how many acre-feet of detention are needed?
  Should existing cropland be modeled as meadow? What CN max?
  what efficiency does a hydrodynamic separator need to reach
  Underground storage chambers: what void ratio can we count?
  Is there a nitrogen or heavy metals limit for post-construction discharge?
  The reviewer says our outflow is too high but gave no target. How much do we need to cut peak discharge by?
  The 1-yr and 2-yr storms are the only ones regulated, aren't they?
  bioretention sizing ratio to impervious area
  What numbers are in the Village's Requirements document for runoff control?
  Customer's engineer is asking for our suspended solids standard. What is it?
  how much sediment is allowed to leave the site
  Are back-to-back storms required for closed depressions?
  What return period for culvert design?
  Need target removal rates for the water quality report.
  How much pretreatment is required before parking lot runoff is infiltrated?
  minimum orifice size and extended detention time for the outlet
  Is zero increase in runoff the rule? Or is some increase OK?
technical_specs: |
  I rented a trencher for Saturday and plan to do it myself. How deep does silt fence have to be trenched in?
  silt fence post spacing
  How tall should the black fabric fence be?
  I'm about to call the quarry and don't want to order the wrong thing. What size stone for the tracking pad?
  Does the construction entrance need to be 50 ft long? We only have room for 30.
  My brother-in-law farms and can give me all I want for free. Can I use straw bales instead of silt fence?
  how do I stake hay bales in a ditch
  Rough grade is done and the landscaper is asking me. What seed mix should I use to stabilize the site?
  There are two drains in the street right below our job. Which type of inlet protection is required on curb inlets?
  How should we dewater the excavation? Is a filter bag enough?
  The basement dig will leave a big heap and the lot is narrow. How far from the road does a soil stockpile need to be?
  How many days can soil sit bare before it has to be seeded?
  Topsoil pile will be there all summer. Does it need a tarp or temporary seed?
  mulch rate tons per acre
  Putting together a material order for the back embankment. What class of erosion mat on a 3:1 slope?
  ditch check spacing?
  Are wattles OK for perimeter control, and what diameter?
  Trucks are coming Thursday for the footings and need somewhere to rinse. How do I build a concrete washout?
  First time acting as my own general contractor and the ground slopes to the street. What's the best way to keep dirt from washing off my building lot?
  Wood stakes or steel T posts for the sediment fence?
  The subgrade is pretty soft where the trucks pull in. Do I need geotextile under the rock entrance?
  I've never installed silt fence. Which side do the stakes go on?
  What riprap size goes at a culvert outlet?
  The plan calls for one and none of my guys has done it before. How do you construct a sediment trap?
  Is hydroseeding acceptable on disturbed slopes? What tackifier?
  can we use polymer flocculant in the pump discharge
  It's been dry for weeks and the scrapers are kicking up clouds. What dust control methods should be used on the graded area?
  How thick must topsoil be respread before seeding?
  It's 14 days to temporarily stabilize inactive areas, right?
  What engineered soil mix goes in a bioretention cell?
  how do you overlap two rolls of silt fence
  Maximum slope length above a run of silt fence?
  Do I need a double row of fence at the bottom of a steep hill?
  Type D inlet bags or will fabric under the grate do?
  We own a set and move them from job to job. Can we use rumble mats instead of stone at the exit?
  What's the spec for a diversion berm?
  staple pattern for erosion blanket
  Should I choose sod or seed and mat for the swale?
  Which controls do you recommend for a small sloping lot? Excavator starts soon.
  Oats or annual rye as temporary cover on the graded area?
  what liner does a wet pond need, clay or HDPE
  How steep can the side slopes of a spoil pile be?
  How do I install a turbidity curtain?
  We can't drive stakes along the side that's asphalt. Are compost socks an OK substitute for fence on pavement?
  What fabric weight is specified for sediment barrier?
  Trench is filling with muddy water. What's the right way to pump it out?
  how wide should a vegetated filter strip be below the work area
  The basin is dug and the nursery wants a list from me. What plants go in an infiltration basin?
  How do I anchor straw mulch so it doesn't blow off the site? Crimping?
  J-hooks on the silt fence ends, how are they done
  Standard detail for a stone check dam?
  Is a wheel wash needed, and how is it set up?
  How high can sediment build up behind the fence before it needs scooping, half height?
  What's the proper way to build a level spreader?
  We'll have a mountain of them after the clearing is done. Can wood chips serve as a perimeter berm?
  stockpile setback from ditch, 25 ft?
  How are temporary slope drains installed?
  What underdrain pipe goes beneath permeable pavement?
  Seeding rate in pounds per 1000 sf for restoration after grading?
  My fence keeps blowing out in the low corner. What should I use there instead?
  how thick is the rock on a trackout pad
  How do I avoid compacting the infiltration area while building it?
  Is plastic netting allowed in erosion matting?
  What's the spec on a skimmer for a temporary basin?
  The supplier is out of the proper inserts until next month. Can sandbags be used to protect a storm inlet?
  How long can we leave the ground open with no cover? Crew's being pulled to another job.
  best BMP for a channel with concentrated flow
  Fertilizer and lime spec for permanent seeding on a construction site?
  how to build a rain garden to village spec
  Does a dirt pile need fence all the way around or just downhill?
  What brand of sediment log is approved?
  My two installers do it differently and each swears he's right. Should the silt fence follow the contour or the lot line?
  Need install instructions for a dewatering bag.
  How wide is the safety shelf in a pond built, and at what slope?
  Orange construction fence works as sediment control, doesn't it?
private_drainage: |
  My neighbor's water runs into my yard. What can I do?
  Right now it just dumps by the foundation and cycles back in. Can I point my sump pump at the lot line?
  neighbors downspouts dump right on my driveway
  My basement gets wet every time it rains. Who's at fault?
  I've asked him nicely three times and he just shrugs. Can I sue the guy next door for flooding my garage?
  The people uphill put in a patio years ago and my lawn's been a swamp since. Are they liable?
  How far from the property line must a downspout discharge?
  Who pays for my ruined carpet after runoff from next door came in?
  I'm thinking of stacking some timbers along the fence to send it back. Is it legal to block water coming from the adjoining lot?
  standing water in my backyard, how do i get rid of it
  Their sump hose runs all winter and ices my walk. Any rule on that?
  Can I recover my cleanup costs from the developer in small claims?
  What is Wisconsin's reasonable use rule for surface water between neighbors?
  My neighbor says my gutters are flooding him. Do I have to do anything?
  We've lived side by side for thirty years and now we aren't speaking. Will the village mediate a drainage dispute between two homeowners?
  Farmer's drain tile outlets onto my land. Is he allowed?
  He filled in the little swale between our houses. Now water backs up to my foundation.
  Will a french drain fix my soggy side yard?
  Can I run my sump line into the woods behind my neighbor's house?
  The repair estimate came to eleven thousand dollars. Do I need a lawyer over water damage from the lot next door?
  water seeping thru basement wall after storms
  The neighbour drains his pool onto my grass. Can he?
  Am I liable if rain off my roof damages the property below me?
  Customer is upset that the house next door sheds water on her garden. What are her rights?
  It was put in by the previous owners and has collapsed. Who has to fix a shared private drain pipe between two yards?
  Can I make my neighbor redirect his rain spouts?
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
  Neighbor's retaining wall weeps water all over my patio.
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
  Could I be sued if my new gutter extension sends water toward the neighbor?
  Their driveway pitches toward my house. Isn't that illegal?
  I'm a widow and the man next door aims his drain hose at my porch. What can be done?
  Who covers mold repair caused by a neighbor's drainage?
  Do I have a right to drain across the lower property?
  downspout rules for existing homes
  Can I get money for lost crops from water off the adjoining parcel?
unaddressed: |
  We got approved in spring but my wife's job is moving us out of state. Can I transfer my erosion permit to the buyer?
  We're selling the lot mid-project. Does the stormwater permit go with it?
  Our financing depends on getting the stormwater permit quickly. Is there an expedited review option?
  can i pay extra to rush the EC permit
  I live three hours away and can't easily get there on a weekday. Can I apply for the erosion permit online?
  Do you accept stormwater submittals by email as a PDF?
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
  Nobody told us about the grading next door. Weren't we supposed to get a letter?
  Our congregation would like to do the right thing but money is tight. Are there grants for stormwater improvements?
  any cost share money for rain gardens or erosion control
  Can I pay the erosion permit fee by credit card?
  Is a pre-application meeting required for stormwater?
  Do we need a preconstruction conference before grading?
  The owner is in Arizona until April. Does the erosion application have to be notarized?
  Are electronic signatures OK on the stormwater form?
  Is the erosion control application available in Spanish?
  I lost my erosion permit card. Is there a procedure for a duplicate?
  I was going to have my summer laborer handle it. Does the person doing BMP inspections need a certification?
  Is there a list of village-approved erosion control contractors?
  Can a permit be assigned to a different LLC? We restructured.
  The deal fell through and we won't be building after all. How do I withdraw my stormwater application?
  Is there a blanket annual erosion permit for utilities?
  seasonal cutoff date for land disturbance?
  What if we dig up artifacts or bones while grading?
  Do I need a certificate of insurance naming the village for the EC permit?
  Can the public comment on a pending stormwater plan?
  We're in a hurry. Any fast track or same day erosion permit?
  Is there a web portal for uploading weekly erosion reports?
  Must a sign with a contact number be put up at the grading site?
  How early in the morning may dirt trucks start hauling?
  The permit holder died. Can the estate take over the erosion permit?
  Does the village offer loans to help pay for a detention pond?
  Is there a training class for erosion control installers?
  Can I put my erosion permit on hold over the winter?
  do contractors have to register with the village before pulling an erosion permit
  Does a stormwater permit need to be published in the newspaper?
  Are haul routes dictated by the erosion permit?
  Can I mail in the application or must it be dropped off in person?
  Is there a tax break or rebate for going beyond the stormwater rules?
  Can we hire our own third party reviewer to speed up the SWM review?
  night work ok under the EC permit?
  Do adjoining owners have to consent to my erosion permit?
  Can I pay the stormwater permit fee in installments?
  Is there an emergency after-hours erosion permit process?
plan_contents: |
  I've got a blank sheet of paper and no idea where to begin. What does the erosion control plan have to show?
  What goes in a stormwater management plan?
  what scale should the site drawing be
  An engineering firm quoted me more than the dirt work costs. Can I draw the erosion plan myself?
  Does the EC plan need a PE stamp?
  Is a hand sketch on graph paper good enough? It's a small job.
  The survey we have only gives spot elevations. Do I need contours on the plan? 1 ft or 2 ft?
  Who is qualified to prepare the SWM plan?
  Must the plan include a construction sequence?
  The driller is booked for six weeks so I need to know now. Should soil borings be in the stormwater report?
  checklist of items for the erosion plan sheet
  Do I have to show stockpile locations and the LOD on the drawing?
  We don't have a civil on staff. Can a landscape architect seal the stormwater plan?
  Is a narrative required with the erosion drawings?
  What sheet size do you want, 24x36 or 11x17?
  Does the plan need a north arrow, legend and location map?
  Should drainage arrows be marked on my sketch?
  Do existing trees have to appear on the erosion plan?
  Is there a template or sample erosion control plan to follow?
  How far past the property line should the topo extend?
  Do we include pre and post watershed maps in the SWMP?
  My excavator offered to draw up the plan. Is he allowed, or does it take an engineer?
  what datum for elevations on the grading plan
  Are detail drawings of each BMP needed in the plan set?
  Does the stormwater plan need a cost estimate in it?
  Must the plan be based on a professional survey?
  I printed one from the county website and it shows the yard pretty well. Can I mark up an aerial photo for my erosion plan?
  What calculations must be attached to the stormwater plan?
  I don't want it bounced for leaving something off the drawing. How detailed does the sediment control plan need to be?
  Does the plan have to list a seeding schedule?
  Do utilities and easements need to be shown on the EC sheet?
  Our engineer is licensed in Illinois only. Can she stamp the plan?
  minimum info on an erosion control site map
  Should the plan name the receiving water and soil types?
  Are pond cross sections required in the drawings?
  I drew my erosion plan neatly with a ruler and pencil. Does it have to be CAD?
  Can erosion control and grading be on the same sheet?
  Homeowner at the counter asks what to put on her erosion drawing. Is there a list?
  Setting up the outline before I hand it to our EIT. What sections should the SWM report have?
  Do I need to show neighboring buildings on the plan?
  Does a spill prevention section belong in the erosion plan?
  Should the drawing show where the silt fence and entrance go?
  Is an impervious area table required on the stormwater plan?
  do photos of existing conditions go in the plan
  I need an engineer to do the erosion plan, don't I?
maintenance_agreement: |
  What must the stormwater maintenance agreement contain?
  We've signed the document for the pond and I'm unsure what happens to it next. Does the maintenance agreement get recorded with the Register of Deeds?
  How long does the pond maintenance agreement last?
  I'd rather not pay an attorney to start from scratch. Is there a template for the SWM maintenance agreement?
  I'm drafting the agreement for our basin. Which provisions are mandatory?
  does the maintenance agreement run with the land
  Who signs the stormwater maintenance agreement, and must it be notarized?
  Does the agreement need an inspection schedule in it?
  We may redevelop in ten years and take the basin out. Can the recorded stormwater agreement be terminated later?
  Must the maintenance agreement grant the village an access easement?
  Assembling the package for the owner's signature. What exhibits get attached to the BMP maintenance covenant?
  who pays to record the maintenance agreement
  Is the stormwater agreement perpetual? Our lender is asking.
  How do we amend a maintenance agreement that's already recorded?
  When is a maintenance agreement required?
  The text says maintenance agreement "where required". Where is it required?
  Does the O&M agreement need a legal description?
  Corporate legal has a standard one for all our stores. Can we use our own form of pond upkeep agreement?
  What does the Agreement Provisions subsection say?
  Should the agreement include a clause on annual reporting?
  term of the long-term stormwater agreement, 20 years?
  Does the mortgage holder need to consent to the maintenance agreement?
  Title company wants to know if the stormwater agreement must be recorded before closing.
  required language for maint agreement
impact_fees: |
  Is there a stormwater impact fee?
  Working up a budget for a small subdivision and the storm line is blank. How much are the impact fees?
  how is the stormwater impact fee calculated
  The contents page lists Impact Fees. What does that section say?
  Are impact fees charged per lot or per acre of impervious?
  Cash flow is tight until the first lots sell. When is the drainage impact fee due?
  We're building a pro forma. What should I carry for storm impact fees?
  Do single family homes pay a stormwater impact fee?
  It seems unfair to pay twice for the same runoff. Can impact fees be credited if we build our own pond?
  What does the village spend stormwater impact fees on?
  are nonprofits exempt from the impact fee
  Is the impact fee on top of the permit fee?
  Do unspent stormwater impact fees get refunded?
  Was a needs assessment done for the storm impact fee?
  impact fee for redevelopment?
  It showed up on our draft closing statement under stormwater. Who pays the impact fee, developer or lot buyer?
  Is there a one-time charge on new development for its impact on the storm system?
  Customer asks about impact fees under chapter 9. Anything?
  storm water impact fee scedule
  There's no impact fee in Prairie du Sac for runoff, right?
  Can the stormwater impact fee be deferred until occupancy?
  Does adding pavement trigger an impact fee?
  Can I contest the amount of a stormwater impact fee?
  Do developers owe a capital charge toward future village storm sewers?
section_numbers: |
  I'm citing the erosion chapter in a letter to the board. What's the section number for the appeals provision?
  I need the exact code citation for the erosion permit requirement.
  Which statute number authorizes this ordinance?
  Is enforcement section 10-9-12?
  give me the sec number for definitions
  Drafting a violation letter. What section number do I cite for forfeitures?
  The text says "s , Wis. Stats." What number belongs in the blank?
  Every heading just says SEC and then the title. Why are the section numbers missing?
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
amendments: |
  Has the ordinance been amended since 2014?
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
records: |
  It's under the name Hendrickson, on Fifth Street. What's the status of my erosion permit application?
  A backhoe showed up Monday and hasn't stopped since. Does my neighbor have a permit for all that digging?
  I can't find the survey from when we bought the place. How big is my lot?
  Can you send me the application form?
  Our office flooded and the file was ruined. I need a copy of my approved stormwater plan.
  Where can I get a map of the storm sewers?
  Can you look up permit number 2026-041?
  Did the village receive my plans? I dropped them off Tuesday.
  Who pulled the erosion permit for the site on Water Street?
  I'm doing due diligence for a buyer. Are there any open erosion violations on this parcel?
  show me the extraterritorial zoning map
  What are the dimensions of my property at 412 Oak?
  Can I get the inspection reports for the subdivision behind us?
  How many stormwater permits were issued last year?
  I'd like to file an open records request for the pond as-builts.
  link to download the erosion permit form
  Has my check for the permit been processed?
  Is there a maintenance agreement on file for our HOA's pond?
  Do you have contour maps or soil maps of my parcel?
  Who is the reviewer assigned to my file?
  I searched the website and couldn't turn it up. Can you email me a PDF of the Requirements document?
  Look up whether the previous owner ever got a grading permit.
  what's my parcel number
  Pull up the list of active construction sites with permits.
utility_bill: |
  We just bought our first house and opened the first statement. What is this stormwater charge on my bill?
  Why did my storm water utility fee go up?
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
  current stormwater utility rate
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
floodplain_wetland: |
  We're two blocks up from the river and thinking about refinancing. Is my property in the floodplain?
  There's a low wet spot that breeds mosquitoes all summer. Can I fill a wetland?
  How far from the river do I have to stay when building?
  Do I need flood insurance?
  wetland buffer width
  What are the shoreland zoning rules?
  There are cattails in the back corner. Do I need a wetland delineation?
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
contact: |
  What's the phone number for Village Hall?
  I work second shift and need to plan a trip in. When is the village office open?
  village hall address
  I think my situation is too complicated to type out. Who do I talk to about erosion permits?
  Can I speak to a real person?
  Is Village Hall open on Christmas Eve?
  What's the Village Engineer's email?
  How do I reach the public works director?
  Which holidays is the office closed?
  I'd rather ask someone face to face. Where do I go?
  are you open saturday
  What time does the clerk's office close today?
  who do i call
  Is there an after-hours number for public works?
  What's the mailing address for the Village of Prairie du Sac?
  I'll be in town Thursday anyway. Do I need an appointment to see staff about stormwater?
  Is the office open the day after Thanksgiving?
  village website?
  This isn't helping. Give me someone at the village.
  Directions to Village Hall please.
  Do they close for lunch?
  What's the name of the stormwater contact person?
  fax number for the village
  I left two voicemails. Is there another way to get hold of village staff?
