# Model-written example messages that train the router, one a line.
screening: |
  We want to put in an inground pool next summer. Hole is roughly 20 by 44 with a concrete deck around it.
  building a house
  LOD 27,300 sf, new impervious 8,900 sf. EC and SWM both?
  do i need a stormwater permit for a 12000 sq ft warehouse
  We're platting 22 residential lots on the north edge of the village. Which approvals under this chapter come into play?
  tearing down an old farmhouse and two sheds, then smoothing it all out
  Good morning. Our congregation has voted to enlarge the parking area by forty stalls. Would you kindly tell me whether we need anything for runoff?
  Client is doing a two-lot CSM for a future gas station. No dirt moving yet. Is a stormwater permit triggered?
  We're milling and repaving our existing 30,000 sf lot, same footprint. I say that's maintenance.
  Solar array on 2 acres, ground mount, grass underneath. Do we fall under either article?
  Phase 1 is 3,000 sf and phase 2 next year is 2,500 sf. Do I need one?
  Leveling the side yard for the kids' swing set
  I need to know if my project needs an erosion control permit
  We'll disturb exactly 4,000 square feet. In or out?
  3,999 sq ft of grading so I'm clear, correct?
  Can you check a site for me? Retail pad, 0.8 ac disturbed, 14,200 sf roof and pavement.
  My son is going to bring his skid steer over and scrape off the whole front lawn so we can reseed. It's about 70 by 80.
  We are cleaning out 900 feet of roadside ditch back to its original grade.
  I bought a wooded lot and want to clear and grub about half of it.
  Replacing my sewer lateral. Trench is 60 feet long and 4 wide.
  what permits for a new car wash
  The lot is 3 acres but we're only touching a little corner for a machine shed.
  Moving around 500 cubic yards to build a berm along the highway side. Is that enough to need a permit?
  Swapping 11,000 sf of old concrete for new concrete, and adding 2,000 more. Stormwater?
  Our job is under an acre (about 35,000 sq ft stripped) so I figure no permits.
  Splitting my residential lot in two by certified survey so my daughter can build. Does that set off the stormwater rules?
  I'm a landscaper and have a customer who wants all the sod ripped out and the yard repitched, approx 9k sf.
  excavating for a basement
  Dairy expansion with a freestall barn 100 x 300 and a feed pad. We're ag so we're exempt, yes?
  Is a permit required to remove a pool and fill the hole in? It's 18 x 36.
  I want to widen my driveway so I can park the camper. Does the erosion ordinance come into it?
  Gas main replacement, 2,400 LF open cut, 10 ft work corridor, everything restored to grass.
  hi, we're putting up a ranch home, 1,900 sq ft with attached garage, on a half acre lot
  Permeable paver lot, 13,000 sf. I assume it doesn't count and we don't need the stormwater permit.
  The hospital is adding a wing. Footprint 18,500, staging area another 10,000.
  filling in a ravine
  Dad's old barn foundation has to come out. We'd dig up maybe 50 by 90 feet and plant grass.
  Septic mound going in at a property in the extraterritorial area, work zone 45x110. EC permit y/n
  We are converting a hayfield to soccer fields, no pavement at all, about 5 acres of grading.
  putting in geothermal loops, six trenches 150 ft each
  I'd like to till up a 40 by 50 vegetable garden. Surely I don't need the village's blessing?
  Two houses on adjoining lots, same builder, 3,200 sf of disturbance apiece.
  New bank branch, demo of the old restaurant first. Existing impervious 22,000, proposed 25,500.
  We're resurfacing the tennis courts and not going any bigger. Does this chapter apply to the job?
  I'm building a shop.
  Proposed: 19,500 sf disturbed and 9,500 sf new hard surface. Did we stay out of Article 2?
  The DNR is redoing its own boat landing and we're the sub. About 15,000 sf. Do we need village erosion approval?
  planning to spread 8 loads of black dirt over the lawn
  Can you tell me if I need a land disturbance permit? I'm putting in a horseshoe driveway.
  Taking out a dozen trees and grinding the stumps, then evening up the ground
  We have a 40 acre campus and we're adding a 12,000 sf roof that drains to prairie. Connected imperviousness is 3%, all roofs and parking total 0.7 acre. Exempt?
  I was told my 5,200 sq ft regrade doesn't need anything since it's my own home. True?
  water main extension 1100 feet plus a small booster station
  Daycare is adding a playground and 10 parking spots. What's needed on the runoff side?
  new deck on 9 post holes, does erosion control apply to me
  The Village's own public works crew is reconstructing two blocks of street. Does that job need a permit?
  Four townhomes, 5,600 sf footprint, 4,800 sf drives and walks
  My neighbor and I are sharing the cost to regrade both back yards, 2,500 each. One contractor, one job.
  Re: 412 Oak St. Owner proposes 4,300 sf of grading for drainage correction. Please advise if a permit is required.
  installing drain tile in my bean field
  It's a small job, just scraping a spot for a hot tub. Do I need the erosion thing?
  Our firm represents a buyer who intends to record a CSM creating three industrial lots. Would the recording alone require a stormwater permit?
  We need to stockpile spoil on an empty lot, pile would cover 60 x 100.
  I'm planting an apple orchard on 4 acres and need to rip the ground first.
  Is my 24x24 garage big enough to need a stormwater permit?
  Warehouse is 200 x 400.
  we r digging out for a walkout basement and reshaping the hill, no idea how many sq ft
  The golf course is rebuilding three greens and a few bunkers, 22,000 sf total.
  I'm adding a second story and a small porch. Hardly any digging. Does the stormwater chapter touch this?
  Hotel, 64 rooms, 2.4 acre site, nearly all of it will be worked.
  We're dredging the sediment out of our detention basin to get it back to design depth. 0.6 acre. Need a permit for it?
  pickleball courts x4, 120 by 64 overall
  Got a customer wanting 350 ft of swale cut, 15 ft wide. Do I have to pull an EC permit?
  Our house burned and we're rebuilding on the same spot, with a new foundation.
  Restaurant remodel with the lot expanded by 4,500 sf. Which of the two permits, if any?
  Our co-op is pouring pads for two grain bins, 60 ft diameter each, plus a scale.
  Burying electric service to the barn, 250 feet with a trencher, six inches wide
  My plan is an artificial turf field, 80,000 square feet, with underdrains.
  sidewalk replacement along our frontage, 200 ft x 5 ft
  The fire department is building a new station. What would it need under the erosion and stormwater chapter?
  Car dealership adding a display lot, 0.3 acres of asphalt
  I own a parcel in West Point across the river and want to clear 10,000 sq ft for a cabin. Do I go through you?
  Our engineer says we're federally exempt from NPDES on this 9,000 sf job. So no village permit?
  Could you screen this one: office 4,200 sf, parking 6,100 sf, walks 500 sf.
  Substation expansion, 18,000 sf of crushed rock and some equipment foundations
  Dog park, mostly fence, but we would grade a half acre and add a small lot.
  I'm only adding 800 sf of pavement but the grading runs to 21,000 sf.
  The library's expanding into the lawn next door. Architect has 7,500 sq ft for the addition.
  clearing brush and buckthorn off 1 acre with a forestry mower
  Manure pit, 150 x 200, on a farm about a mile from the village line.
  A developer emailed about 48 condos in three stages on 9 acres. What do I tell him he'll need?
  Test pits and soil borings on our site, maybe ten holes. Do those need an erosion permit?
  Disturbance 43,560 sf, impervious 0.
  We intend to build a parking ramp where our surface lot is now.
  i want to dig a koi pond
  Setting a manufactured home on a new slab with a well and septic, rural lot in the ETZ.
  Storm sewer repair on private property, 180 ft long and 25 ft wide with the spoil.
  Our winery wants a tasting room and overflow parking on grass pavers.
  I run an excavating outfit in Baraboo and picked up a job in your village. Stripping 12,000 feet for a lawn. What do you require?
  Ball diamond for the youth league, skinned infield and graded outfield, 1.4 ac
  Airport hangar 80 x 80 with 5,000 sf of apron.
  We have 6 acres of ditch and waterway to reshape to original capacity. Routine maintenance, so we're fine?
  Homeowner here. Pool, pool house, patio and new lawn, all told probably 7,000 square feet.
  The plan shows 0.46 ac disturbed and 0.22 ac new impervious. Where does that land?
  I'm extending a private road 700 feet to reach my back parcel.
  Selective timber harvest on my woodlot and we need to cut in a landing and a haul road.
  A lady wants to know if her 12x16 gazebo needs erosion control paperwork.
  We're having the septic tank abandoned and hooking up to village sewer. They'll dig across the entire front yard.
  Three phases of self storage, 8,000 sf of roof each, over five years.
  Elementary school bus loop, 14,000 sf asphalt. We're a public district so I assume we don't apply.
  Putting up two hoop houses, 30x96, on bare ground at our vegetable farm.
  So my buddy has a dozer and we were going to push some dirt around this weekend, about the size of a basketball court.
  New vet clinic. Don't have the numbers yet. What will you need to know to tell me which permits?
  replat of 4 lots into 6, residential
  Our factory is adding 25,000 sf and there's already a pond on site. Do we still need a new stormwater permit?
  I'm filling an old silage bunker and grading it off for lawn.
  Would you please confirm that no permit is required for our 2,800 square foot regrading at the parsonage?
  bike path 10' x 1,500'
  my yard is getting torn up for an irrigation system, whole lawn is 10,000 sf but just slit trenches
  The township is rebuilding a half mile of town road in the extraterritorial zone, widening by 4 feet.
  Spec home, lot 17, disturbing 9,500 sf. Erosion permit from the village or just the UDC one?
  Funeral home wants 18 more stalls
  Ours is a streambank regrade, 300 ft by 20 ft, with riprap. Does your erosion permit apply to it?
  Digging footings for a billboard, two holes
  I have 2 parcels, and will be grading 2,200 on one and 2,600 on the other for a shared driveway.
  Data center shell, 11 acres disturbed, 6 acres impervious.
  We board horses and want an outdoor sand ring 100 x 200.
  Applicant proposes a 6,400 SF addition to an existing commercial building under SPS 361. He claims the exemption. Total disturbance 13,000.
  I'm removing 6,000 sf of asphalt and turning it back into grass. Do I really need a permit to make things greener?
  We'd like to build a sledding hill out of leftover clay.
  Just moved here. Want to fix the soggy backyard with a french drain and some regrading, maybe 1,500 sf.
  The railroad spur into our plant will be 900 feet long with a 30 foot graded width.
  overlay only on a church lot, 2 inches, no digging, 25000 sf. do we need stormwater approval
  I'm drawing up a site for a dental office and need to know if we trip either article. 17,800 disturbed, 10,400 impervious.
  A farmer stopped in about building a grassed waterway and terraces on 3 acres. Does he need anything from the village?
  We're putting in a community garden with raised beds and a little gravel path on a vacant lot.
  Sanitary interceptor, 3 acres disturbed, all underground, no structures. I believe we're out of stormwater but what about EC?
  egress window and a new stoop, tiny dig, just checking on erosion rules
  Lumber yard wants to pave an acre.
  My project is a 1,200 sf addition but the contractor needs to tear up about 4,500 for access and piles.
  We're moving a house onto a new basement on Fifth Street.
  Grading 30,000 sf, not adding or replacing any hard surface. Stormwater permit or no?
  It's for my mother's house. They want to dig a new ramp and walkway, 4 feet by 60. Is the erosion permit needed?
  commercial csm, 1 lot, existing building stays
  We bought the lot next door and plan to take out the house, fill the cellar and join the yards.
  I'm pricing a feed mill expansion, and the owner thinks no permits since it's zoned ag. About 26,000 sf of site work.
  Need a ruling on a 75 ft x 55 ft excavation we're starting.
  EV charging stalls at the grocery store: 1,800 sf of new pavement and 300 ft of trench.
  They're having me dig a borrow pit for the highway job on private land, 3 acres. State project but not state land.
  Do we need permits for a putting green and fire pit area? We'd be digging out approx 900 sq. ft.
  8-plex on infill lot
  My client intends to redevelop a former bowling alley. Impervious area will go down by 3,000 sf although 1.5 acres are disturbed.
  Here's what I have: house 2,400, garage 900, driveway 1,500, patio 400, lot 15,000.
  Sauk County parks is putting in a trailhead with a 12,000 sf lot. County job, so exempt?
  want to get rid of the ditch in front of my house, pipe it and fill over, 120 ft
  How would the ordinance treat my plan to cut 3 feet off a knoll and spread it on the rest of the lot?
  Truck terminal regrading its existing gravel yard, 4 acres, same grades, just fixing potholes.
  Customer's job is 450 square yards of excavation. Does he need to apply?
  Our backyard project got bigger. It was 3,000 sq ft and now it's more like 5,500.
  landscaping job
  I'm fixing a washout on my bank with 10 yards of fill and some rock.
  Would my kennel building and runs need a stormwater plan approved? 3,200 sf total concrete.
  pushing out a fence row, 1/4 mile long by 20 ft wide, to join two fields
  Streetscape job for the village, 1,400 LF of curb, walk and pavement replaced.
  Hi there! We're hoping to do a big wraparound patio and outdoor kitchen. Does the village make us get erosion approval for something like that?
  15k disturbed 12k impervious
  The disturbed area on our job is 20,000 square feet even. Which permits?
  We're only grubbing, no grading. About 7,500 sf of stumps.
  National Guard armory motor pool expansion, half an acre of pavement, run by the state
  Is my job too small to bother with? 25 by 30 feet, scraping for a basketball slab.
  I'm having a circular drive and a turnaround put in, and the paver guy told me to ask about stormwater.
  Starting a sod and nursery operation on 8 acres. Mostly tillage, one small office.
  hauling out contaminated soil from old dry cleaner site 6,200 sf and backfilling
  Our lake association is regrading the boat ramp approach and parking, roughly 0.15 acre.
  The house is exempt I know, but we're also doing a 40x64 shop and a separate drive on the same lot.
  I've got a builder asking about 5 lots he's digging at once in an existing subdivision, about 1.1 acres combined.
  Want to add a carport and gravel beside it. Any land disturbing permit for me?
  Site is 2.2 ac, we disturb 60% of it.
  Next spring I'd like to have the terrace and front yard lowered so it stops draining toward the house. It's a corner lot, pretty big.
  chicken barn 46 x 500
  We're adding 6,000 sf of parking now and another 6,000 once the tenant signs.
  Does the erosion ordinance apply to my new home? Roughly 12,000 square feet will be dug up.
  Amphitheater cut into the slope at the high school. Seating is grass, stage is 1,500 sf.
  Our company is leasing 30 acres of farmland for a solar farm with access roads and inverter pads.
  I'm a realtor and my buyer wants to put a 50 by 100 shop on this parcel. What site permits would he face?
  Mobile home park adding 12 pads and a street.
  Nothing's being built. We're simply smoothing out an acre of rough ground so it can be mowed.
  digging a root cellar into the hill behind my house
  We're lowering the ball field and using the dirt to fill the practice area. All on site, nothing hauled.
  Can you walk me through whether my parking lot job needs permits?
  Dental lab, addition only 2,000 sf, but we're also redoing the pond and swales, 24,000 sf altogether.
  we want to blacktop the farmyard between the barns
  A scout troop is building a 600 ft dirt trail by hand, three feet wide. Do they need erosion approval?
  My excavator says we don't need a permit because we're moving under 400 yards. The area is 70x90.
  There's an old gravel pit on our land that we want to slope and reclaim.
  Bus garage for a private contractor, 14,400 sf, plus fueling island
  Our plans call for a green roof on a 13,000 sf building. I'm hoping that keeps us out of the stormwater permit.
  I would like to dig a drainage swale along my lot line, 140 ft by 6 ft. Is a permit necessary?
  fiber to the home build, whole village, mostly plowed and bored with handholes
  We hold a DNR permit already for our 3 acre commercial site with 70,000 sf of pavement. Which village permits does the project trigger?
  Converting a house to an insurance office and paving the back yard for six cars.
  my brother in law wants to dump fill from his job on my land, would cover about a half acre
  We need more room for semis, so we're extending the concrete 40 feet along a 280 foot dock.
  Is a permit needed for what I'm doing? Scraping off weeds and laying rock on a 35 x 120 strip.
  Townhouse project, stage one is only 3,600 sf of grading but the master plan is 2 acres.
  Parochial school playground redo, poured rubber surface 5,000 sf
  I'm the GC on a fitness center. Civil drawings list 33,106 SF disturbed and 21,870 SF proposed impervious.
  We're going to have the pines clear cut and replanted, 20 acres, under a managed forest plan.
  Irrigation pond on a potato farm, 2 acres, spoil spread on the field. That's farming isn't it?
  I want to build a home on the bluff. We haven't picked a plan yet.
  The tavern's adding two sand volleyball courts. We'd dig out 80 by 70 a foot deep.
  Resident asks about a 200 ft long, 25 ft wide privacy berm. What should I tell him?
  Reroofing and repaving at our plant, pulverize and relay 2.5 acres with the same drainage.
  Project is a state-owned fish hatchery building, roughly 28,000 sf of site work.
  I'm replacing a failing timber wall and the slope above it. Around 1,100 square feet.
  Mixed use building downtown, lot line to lot line, 8,700 sf, replaces two old storefronts.
  I need to dig up the yard to find and replace a collapsed drywell.
  Equipment dealer, new location, 7 acres, gravel display and a 22,000 sf shop
  We're starting a small subdivision, just five lots, under 15,000 sf of grading. Too little for stormwater, I assume.
  A woman called saying she's having 14 loads of sand delivered to level under a pool and play area. Permit?
  Rebuilding our private lane at the same width and grade, 1,200 ft. New base and all.
  Bank is adding an ATM lane. 1,400 sf.
  We will clear the lot this fall and dig the foundation in spring. It's a four family.
  doing some excavating at my place and wondering if the village needs to be involved
  Park and ride lot, 55 stalls, built by the county on county land in the village
  We are enlarging our existing pond from a quarter acre to a half.
  I have a contract to take down three houses on one block for a future development.
  Outdoor pool replacement at the community center, whole 1 acre site gets rebuilt.
  We'd like to level our pasture a bit and fill some gullies so the hay equipment can get through.
  The owner wants to add 9,000 sf of roof and 3,000 sf of gravel. Does the gravel push us over?
  We're redoing the yard. New topsoil, new grade, new sod, the works.
  Our addition's going on top of existing blacktop so there's no new runoff. 12,500 sf. No permit, right?
  Wondering about a cement floor and approach for my existing machine shed, 3,000 feet outside.
  Helipad and access drive for the clinic, 6,500 sf
  I signed up to have my lot graded and hydroseeded after the builder left it rough. It's 13,000 sq ft.
  Land division by plat, commercial, 3 lots, with no improvements proposed at present.
  I'm about to rent a mini excavator and reshape the back third of my half acre.
  My lawn slopes toward the house. We plan to reshape 2,500 square feet, does that need Village approval?
  Our project disturbs exactly 4,000 square feet. Are we required to get a permit?
  I will be disturbing 3,950 sq ft on Water Street, am I under the limit?
  I already bought silt fence. The grading covers 6,500 sq ft, so do I need a permit too?
  I want to regrade my yard this summer, will I need a permit?
  Total land disturbance on our job is 19,500 sf with 6,000 sf new impervious.
  Is a permit required for spreading 300 cubic yards of fill on my lot?
  My neighbor has free dirt from his basement. Can I fill a 50x100 area without a permit?
  filling in a ravine behind our shop, approx 9,000 sq ft, what permits
  Do I need an erosion permit to spread six inches of topsoil over 4,500 square feet?
  Building an earth berm 200 feet long and 25 feet wide along my property, need a permit?
  building a 24x30 detached garage, do i need erosion control permit
  We have the building permit for a 900 sq ft garage. Do we need an erosion permit as well?
  Does a 60 by 120 pole shed require a stormwater permit?
  My husband wants a pole barn for the camper. Do we have to get an erosion permit for it?
  Putting up a 12,000 sq ft steel storage building, what permits are required?
  We're installing an 18x36 inground pool. Is an erosion control permit required?
  The pool company starts digging next Monday. They'll tear up 3,000 sq ft, do we need a Village permit?
  We're doing a patio, fire pit and retaining wall. About 2,200 sq ft gets dug, are we okay without a permit?
  Does building an 80 foot retaining wall in my yard require an erosion permit?
  Our club wants four pickleball courts, 8,000 square feet of asphalt, do we need stormwater approval?
  A customer wants a 900 foot lane back to his building site. Which permits will that trigger?
  Paving half an acre for truck parking behind the warehouse, what is required?
  Restaurant is expanding its lot by exactly 10,000 square feet. Does Article 2 apply to them?
  We want to put in a parking lot for our business, do we need permits?
  We close on our lot March 15. The house is 2,400 sq ft with a driveway, which permits do we need?
  new duplex, 15,000 sf disturbed, 5,200 sf impervious, what applies
  My builder says our new 1,900 square foot ranch is exempt from the erosion permit, is he right?
  We're planning to build a house next spring. Will we need an erosion control permit?
  Does a 300 sq ft sunroom addition need erosion control approval from the Village?
  Factory addition of 18,000 square feet on existing lawn, which permits do we need?
  We're developing a retail store with 35,000 sf disturbed and 22,000 sf impervious. What permits are required?
  Does a 6,000 square foot office building with 8,000 of parking need a stormwater permit?
  My client is proposing a gas station on 1.8 acres. Which Village erosion and stormwater permits apply?
  We hope to break ground in August on a 24 unit apartment building. Two acres are disturbed, what do we need?
  Is a permit needed for our drive-thru coffee shop disturbing 9,000 square feet?
  A 50,000 sf warehouse is planned in the industrial park. Does it need one permit or both?
  Building a fourplex that disturbs 17,000 sq ft, are we covered by the building exemption?
  Developer is building streets and utilities for a 20 acre residential plat. Which articles apply?
  does my 8 lot subdivision need a stormwater management permit
  We're recording a new plat for twelve townhomes on 2.5 acres, is Village stormwater approval required?
  I'm splitting my residential lot in two by certified survey map. Does that need a stormwater permit?
  The surveyor finished our industrial CSM last week. Nothing gets built yet, do we need a stormwater permit?
  client has a commercial certified survey map, only 3,000 sf disturbed, SWM permit needed?
  Does a 10x15 koi pond in my backyard require an erosion permit?
  We'd like a wildlife pond about 100 by 150 feet. The spoil stays on site, what permits apply?
  digging a half acre irrigation pond on our farm, is that exempt
  Does replacing my 80 foot sewer lateral require an erosion control permit?
  Our fiber project is mostly boring, with 3,500 sf of pits, do we need a permit?
  The water main job disturbs 30,000 square feet, all underground. Are we exempt from the stormwater permit?
  Sanitary sewer extension plus a lift station building, 25,000 sf disturbed, which permits?
  We are a utility burying a mile of electric cable in the Village. Do we need an erosion permit?
  Cell tower compound 60x60 and an access road. Does the ordinance cover this project?
  We're razing a 20,000 sq ft factory in October. The site goes back to grass, which permits apply?
  Ripping out a 9,000 square foot parking lot and seeding it. Is a permit required?
  We're converting 15 acres of pasture to soybeans. Does the erosion ordinance apply to us?
  Is my 60x100 machine shed exempt since it's on a farm?
  We run a dairy in the extraterritorial area. Would a 25,000 sq ft freestall barn need permits?
  tilling up 8,000 square feet for a vegetable garden, do I need an erosion permit
  I'm clearing three acres of woods to make a hay field. Is that exempt as agriculture?
  Planting a five acre apple orchard next spring, any erosion permit needed?
  Does grading a 100x200 horse riding arena on my land require a permit?
  Logger wants to thin my 10 acre pine stand, is a Village permit required?
  We're logging 35 acres and cutting skid trails. Does the forestry exemption cover our job?
  We're cleaning 1,500 feet of ditch back to its original grade, do we need a permit?
  Our drainage ditch has silted in. Restoring it disturbs two acres, does our job qualify as routine maintenance?
  Is a permit needed to widen and deepen 600 feet of ditch on my property?
  ditch maintenance job, 6 acres disturbed, same line and grade, are we exempt
  Does a mill and overlay of our 40,000 sf lot require a stormwater permit?
  resurfacing 700 feet of private road, no widening, permit needed?
  Does our 15,000 sf solar array with grass underneath need a stormwater permit?
  We'll pave 6,000 sf this year and 6,000 next year, is a stormwater permit required?
  Our project has three phases of 7,500 square feet disturbed apiece, what applies?
  WisDOT is reconstructing two miles of highway through the Village. Does this project need a Village permit?
  The DNR is building a 15,000 sq ft boat landing lot here, are Village permits required?
  Our elementary school is adding a 12,000 square foot bus loop. Is a stormwater permit required?
  Does our parish need an erosion permit for a 5,000 sq ft fellowship hall?
  I'm grading 10,000 square feet at my house in Sauk City, do I need your permit?
  Our Sauk City store is adding 15,000 sf of parking. Does this ordinance apply to the project?
  My project is only half an acre, so I'm exempt from the erosion permit, right?
  We're disturbing 30,000 square feet, below the DNR's one acre. That means no Village permit for us?
  Our 0.8 acre job needs no NPDES permit. Doesn't that make it exempt here?
  Excavator here with a job stripping 8,500 square feet on Grand Avenue, what permits do I pull?
  The site plan shows 0.46 acres of disturbance and 0.2 acres of new pavement. Are both permits required?
  Is my project big enough for a permit if I dig up 45 by 85 feet?
  Work is scheduled for April 12. We'll disturb 15,000 square feet for a lawn, so do we need a permit?
  Hi, I have a skid steer rented for Saturday. Can I level 2,000 sq ft without a permit?
  Do we trigger the stormwater ordinance with a 7,000 sf roof and 4,000 sf of new pavement?
  Could we put up a shed without getting an erosion control permit?
  am i allowed to dig a pond without an erosion permit
  Is it OK to pour a driveway with no stormwater permit?
  Can a homeowner put in a pool without an erosion control permit?
  May we build a pole barn without a permit from the Village?
  Storm washed out our hillside. Repairing it means regrading 5,500 square feet, is a permit required?
  We've budgeted for permit fees and a bond. With 2.2 acres disturbed, which permits do we actually need?
  Can you check whether a 150 by 150 building pad needs a stormwater permit?
  My son is going to scrape off 3,800 square feet for a hockey rink. Is that allowed without a permit?
  The golf course is rebuilding three greens, 24,000 sf in all, what permits apply?
  Do I need a permit to dig a walkout and regrade 3,300 sq ft?
  We got DNR coverage already. Does our five acre commercial site need Village permits too?
  assisted living facility, 3.4 ac disturbed, 1.6 ac impervious, which permits are triggered
  I own a vacant lot on Fifth Street. I'd like to clear and level all 13,000 square feet, what's required?
  Is erosion control permitting required for our 120x40 loading dock expansion?
  Car dealer is paving over 21,000 square feet of grass. What does he need from the Village?
  My contractor says the 5,200 sq ft yard project needs a permit. Is that true?
  Does a temporary 10,000 square foot staging area for our crew require an erosion permit?
  I'm reseeding after grub damage. Does tilling 6,000 square feet of lawn take a permit?
  Will a 26x26 carport slab and short driveway need an erosion control permit?
  Do I need Village approval to dig a swale 250 feet long and 20 wide?
  Opening a two acre sand borrow pit on my land, does it need an erosion permit?
  What would we need for a dental office with 9,500 square feet of roof and parking combined?
  I'm a landscaper bidding a 4,600 square foot regrade. Should I include an erosion permit?
  Does our 80x200 indoor riding barn need both permits or only erosion control?
  Am I going to need a permit for hauling out 150 yards of dirt from my backyard?
  Does the Village require a permit for my 3,000 square foot prairie planting if I strip the sod?
  A caller is grading 0.1 acre for a garden terrace. Is that over the threshold?
  Grain bin pad and truck loop on our farm cover 16,000 sq ft, are we exempt?
  The township address confuses me. Does my 9,000 sq ft grading job on County PF need a Village permit?
  Do we need a permit to build a sledding hill covering 10,000 square feet?
  We are rebuilding after a fire. Same 4,400 square foot footprint, is an erosion permit needed?
  Habitat for Humanity is building two homes on adjacent lots, 18,000 sf total. Which permits apply?
  Our engineer measured 43,000 square feet of disturbance. What does the Village require for a project that size?
  I pulled a zoning permit in February. Does the 36x56 pole shed need erosion control approval too?
  We want to plant Christmas trees on twelve acres. Is an erosion permit required for that?
  Installing lawn irrigation with 900 feet of narrow trench, do I need a permit?
  My client plans a 45,000 square foot distribution center. Please confirm which Chapter 9 permits are required.
  Is a 5,000 sq ft concrete slab for our lumber yard enough to need a permit?
  The park shelter is 30x60 with a 3,000 sq ft path. Would the Lions Club need a permit?
  Can I grade a third of an acre on my own property without getting a permit?
  Does a manure pit of 20,000 square feet on our farm need Village erosion approval?
  The university, a state agency, is grading three acres here, does it need a permit for that?
  We start right after Labor Day. It's 24,000 sq ft of clearing and grading, which permits are needed?
  Does extending our warehouse lot with 13,500 sf of crushed stone trigger a permit?
  Need a permit determination for a 1.1 acre veterinary clinic site with 19,000 sf impervious.
  Is our 36 unit condo project on 4 acres subject to the stormwater permit?
  We are removing a berm and spreading the dirt over 11,000 sq ft. Erosion permit required?
  Our HOA wants a 6,000 square foot playground in the outlot. Do we need a permit to grade it?
  I'm retired and doing this by hand. Does reworking 1,000 square feet of flower beds need a permit?
  Contractor is replacing 15,000 square feet of concrete at the feed mill, is it exempt as maintenance?
  The project is a 3 acre site for a farm supply store. Does it need stormwater and erosion permits?
  Is a permit needed to clear a 20 foot wide strip along 600 feet of fence line?
  We applied for rezoning in January. Our 2 lot commercial CSM covers four acres, does it trigger stormwater requirements?
  Middle school addition is 22,000 square feet. Does the district need Village erosion and stormwater permits?
  Does burying 250 feet of downspout pipe in my lawn require an erosion permit?
  We're installing a 2 MW solar array on 12 acres of cropland. Is it exempt?
  Will a 64x64 foundation excavation put my project over the permit threshold?
  Does a boardwalk and 4,400 square feet of graded trail need an erosion control permit?
  Our site is flat and sandy. Do we still need a permit for 16,000 square feet of grading?
  Which permits does a fast food restaurant on a 38,000 sq ft lot need?
  I need to fix the grade around my foundation, 10 feet out on all sides, permit required?
  Customer emailed about a 42x72 pole barn with 5,000 sf of site prep. Which permit does he need?
  Is my 2,600 square foot house with a 9,000 square foot driveway subject to the stormwater article?
  Do we need a permit to put a 90x120 sand volleyball area behind our tavern?
  The funeral home wants 18 more parking spaces. Will that need a stormwater permit?
  We are reconstructing 28,000 square feet of church parking and changing the grades, what permits apply?
  I have a quarter acre of buckthorn to pull with an excavator. Is an erosion permit required?
  Putting a dunk pool behind the garage. Any hoops to jump through?
  My buddy is dropping off twelve loads of fill. Am I kosher?
  Gonna chisel plow the back field. Does the village give a hoot?
  Surveyor is carving our parcel into three. Any red tape there?
  We're sinking an inground this summer. Do I need the village's blessing?
  Scraping off the side yard with a skid steer. Will anybody squawk?
  Throwing up a machine shed by the barn. Am I in the clear?
  Got free dirt coming from a basement dig. Can I just spread it?
  Doing a CSM for a new car wash. Does that trip anything?
  Ripping out the old fencerow to plant beans. Is that fair game?
  Wife wants a lap pool out back. What am I getting myself into?
  Knocking down grandpa's old dairy barn. Do I have to run it by anyone?
  I'm blacktopping the lot behind my tavern. Any strings attached?
  Bringing in a few quad axles of clay for a low spot. Big deal?
  Turning the hayfield over to corn this spring. Do I need a hall pass?
  Splitting off a house lot for my daughter by certified survey. Any catch?
  Hogging out a hillside for a walkout. Does that put me on your radar?
  We're digging a watering hole for the steers. Will that ruffle feathers?
  Customer wants a fiberglass shell dropped in his backyard. Are we good to go?
  Popping stumps and leveling behind the cabin. Is there paperwork in my future?
  Church is tacking on more parking stalls. Do we get roped into this?
  Having a logger thin our oak woods. Anything I gotta square with the village?
  Trucking in black dirt to raise my yard. Am I asking for trouble?
  We're platting the old Meyer farm into homesites. What are we up against?
  Pouring a slab for my camper. Can I just have at it?
  Laying drain tile through my soybean ground. Is that any of the village's business?
  Caving in our old swimming pool and backfilling. Do I need an okay?
  Survey map for a warehouse parcel is being drawn. Does stormwater come into play?
  I'm cutting a lane back to my deer stand. Will I catch flak?
  Bumping out the kitchen with a crawlspace. Does this ordinance bite me?
  Building a riding arena for the horses. Do I need to clear it with somebody?
  Neighbor offered me a heap of spoil for my ravine. Is that legit?
  We're putting up a bunker silo and feed pad. Do the rules catch us?
  Redrawing lot lines with a CSM, strictly residential. Are we home free?
  Tearing out my lawn and reshaping the whole thing. Need a thumbs up?
  Crew is plowing in fiber along Water Street. Do we fall under this?
  Mucking out the ditch along my frontage. Would that land me in hot water?
  I rented a mini ex to terrace my slope. Anything stopping me?
  Dump trucks are bringing pit run for my building pad. Is that above board?
  Disking up old pasture for a pumpkin patch. Do I need anybody's say so?
  Putting in a gunite pool with a deck around it. What's the drill?
  Our shop is getting a gravel laydown yard. Does that raise any flags?
  Mill and overlay on our store's parking lot. Can we skip the formalities?
  Building our forever home on a vacant lot. Which boxes need ticking?
  I want to scoop out a bluegill pond. Will the village have a cow?
  School is redoing the ball diamonds. Are we on the hook for anything?
  Filling the gully behind my house with broken concrete and dirt. Any beef with that?
  Client is dividing an industrial tract by survey map. What does that set off?
  Ground mount solar going in our pasture. Is the village going to want in?
  Dozing brush off my lot in Sauk City. Do I answer to you guys?
  Adding a freestall barn for the heifers. Do we get a pass?
  Digging a plunge pool next to the patio. Can I fly under the radar?
  I've got side dumps hauling sand in all week. Should I be sweating?
  Widening my driveway for the boat. Does the village need to weigh in?
  We're strip tilling our rented ground by the village edge. Any worries?
  Flattening a knoll so the kids can play soccer. Is that a no no?
  Putting up mini storage units off the highway. What's the lay of the land?
  Razing a burned out duplex and grading it flat. Where do I stand?
  Boring a new water lateral to my house. Do I need papers for that?
  Building a berm out of leftover topsoil. Will that fly?
  Dad's farm is getting chopped up with a certified survey. Does this touch us?
  Hot tub and flagstone going in out back. Anything to fret about?
  We're grubbing out an orchard to grow sweet corn. Is that frowned upon?
  Stripping sod for a pickleball court at home. Do I need a rubber stamp?
  Tearing up about 6,000 sq ft of yard. Am I stuck pulling a permit?
  Plowing 80 acres for corn. Surely no permit for that, eh?
  Dozing half an acre for a shop. What's the verdict?
  Little 10x12 garden shed on blocks. Small potatoes, right?
  Scalping 3,900 square feet of lawn. Do I slide under the wire?
  Trenching 600 feet, three wide, for gas. Does that ring the bell?
  New ranch house, roughly 9,000 sf torn up. Do I dodge the permit?
  Spreading 200 yards of clay across 5,000 square feet. Am I over the line?
  Pouring a 20x20 patio. Is a permit even in the cards?
  Twenty lot subdivision on 11 acres. Are we in for the whole enchilada?
  Resurfacing our 30,000 sf lot, same footprint. Do we skate?
  Clearing 1.5 acres of box elder for cropland. What's the scoop?
  Pool plus apron chews up 4,500 square feet. Am I toast?
  Three phases at 8,000 square feet apiece for my townhomes. How does that shake out?
  County is regrading an acre at its shop. Do they need to pull anything?
  Wrecking a 5,000 sq ft creamery. Do I need a ticket to dig?
  Got a 300 foot driveway going in, twelve wide. Yea or nay?
  Logging off 15 acres of pine. Is a permit part of the deal?
  LOD is 22,000 sf with 7,000 new hardscape. What gets tripped?
  Five tandems of topsoil over 2,000 square feet. No biggie?
  Church addition eats up a third of an acre. What permits come with the territory?
  Horse arena, 80x200, sand footing. Will I get dinged for a permit?
  Solar field covering 4 acres of bean ground. What do we have coming?
  Reshaping 7,500 square feet of hillside. Can I get by without a permit?
  Kidney shaped pool, about 600 square feet. Is that peanuts to you folks?
  We're skinning 25,000 sf for a soccer pitch. One permit or the pair?
  Cleaning 900 feet of ditch back to original grade. Do I get a bye?
  Heifer barn is 60 by 150. Does that tip the scales?
  My lot's a quarter acre and I'm redoing half. Am I caught in the net?
  Drive thru adds 10,500 square feet of pavement. Does that push us over?
  Basketball slab, 30x50, in the backyard. Do I gotta bother with a permit?
  DOT job ripping up 6 acres by the bridge. Is your permit a must?
  Fourplex on 14,000 square feet of dirt work. What's the bottom line on permits?
  Sewer main job opens 18,000 sf. Are we off scot free?
  Putting a 16x24 bump out on the house. Does the permit thing kick in?
  Seeding 40 acres down to alfalfa. Tell me I don't need a permit.
  Town of Prairie du Sac address, pushing dirt on an acre. What's the story?
  Industrial survey map, two lots, 9 acres total. Does that buy us a permit?
  Boss has me leveling 100x100 Monday. Should somebody be pulling permits?
  Campground loop, around 35,000 sf of earthwork. Break the bad news.
  Swapping 2,500 square feet of busted concrete for new. Am I golden?
  Manure pit will take up 12,000 square feet. Does being a farmer save me?
  Just a dinky koi pond, 8 by 10. Nobody cares, right?
  Spec house on a 1.3 acre lot, all stripped. What's my permit picture?
  Fifty dump loads going on 0.4 acre. Will that set off alarms?
  Boulder wall job tears up 50 by 100. Is that permit territory?
  Dollar store, 1.1 acres cleared, 28,000 sf paved. Size it up for me.
  Grain bin pad is 48 feet across. Worth a permit, you reckon?
  Town home site with 19,000 sf scraped and no blacktop. Do we limbo under?
  Landscaper's chewing up 450 square yards at my place. Any permit headaches ahead?
  So would mine need one?
  What if we made it smaller?
  And if I pave it too?
  A man at the window wants to know if his wall project needs a permit. I have no other details.
  Caller is asking whether filling a low spot takes a permit
  Someone here wants to know about a permit for leveling her yard, no sizes yet
  grading her lot but she did not say how big
  he is digging up his yard and gave no measurements

threshold: |
  is this only for big developers or for regular people too
  Who needs one of these permits?
  Does a residential project ever need it?
  It's one acre before you need a permit, right?
  EC threshold?
  I heard anything under 5,000 square feet doesn't need erosion control approval. Is that so?
  Is there a cubic yard limit on fill before a permit kicks in?
  There are a lot of hills around here, so this comes up with my customers. Does a steep slope by itself require an erosion permit?
  We do a lot of sewer and water work and every town has its own rule. How long can a trench be without needing a permit?
  At what point does added pavement require stormwater management?
  min sf for land disturbance permit
  Is the 4,000 figure "more than" or "at least"?
  What are the four things that bring a site under Article 2?
  Dane County uses 400 cubic yards. Same here?
  My neighbor and I were arguing about this over the fence. Does digging deeper than a certain depth set off the ordinance?
  when do you need a stormwater permit
  I'm new in the office and making a cheat sheet. What amounts of disturbance or hard surface require a permit?
  I read the first page twice and I'm still confused. Is the trigger based on lot size or on the area actually dug up?
  I'm a surveyor and don't usually work in this village. Do all subdivision plats need a stormwater permit no matter how small?
  impervious trigger is 20,000 isn't it
  We just moved here from Illinois. How big does a project have to be for the village to care about runoff?
  Are the size limits the same for the erosion permit and the stormwater permit?
  My brother-in-law swears the limit is half an acre. Who's right?
  What's the most dirt a person can move without a permit?
  Is there a number of truckloads that makes it permit work?
  threshold in acres please
  Slopes over 12 percent need a permit automatically, correct?
  I estimate for an asphalt company and want to get this straight. Does replaced pavement count toward the 10,000 square foot trigger?
  What kinds of projects need a land disturbing permit?
  We work in a lot of municipalities and each one's different. Where does Prairie du Sac draw the line for EC?
  So 10,000 sq ft is where erosion control starts?
  Do you have to hit both the disturbance number and the impervious number, or is one enough?
  how many square feet
  Tell me the applicability thresholds for post-construction stormwater.
  Does every bit of digging need a permit or only big jobs?
  What is the 20,000 square foot rule?
  I read 4000 somewhere. 4000 what, and for which permit?
  how much blacktop is allowed before stormwater rules apply
  Could you kindly explain at what size a yard project becomes something the Village must approve for erosion?
  SWM applicability criteria
  Our office handles both houses and retail. Is there a different size cutoff for residential versus commercial?
  The state says an acre so the village must be an acre too.
  What triggers Article 1?
  whats the smallest job that needs a silt fence permit
  I'm writing a handout for builders. What square footage should it list for needing a stormwater permit?
  Where I used to live they went by depth. Is there a height of fill, like two feet, that requires approval?
  I understand there's a square footage rule. Does the soil pile and equipment path count toward the 4,000 limit?
  A contractor told our clerk that the limit went by the number of lots. Is there a lot count that triggers stormwater?
  limit for grading without permit
  Permits are only for sites over two acres, I believe.
  Exactly at the threshold, is a permit required or not?
  What's the magic number for disturbed area?
  How much new hard surface is too much?
  Just curious, no project yet. How large an area can someone clear before needing erosion paperwork?
  Does being within some distance of a hill or a ditch trigger the erosion permit, or is it only area?
  LOD cutoff for EC vs SWM
  What decides whether a job needs one permit or both?
  The plan commission packet mentioned a hard surface trigger. Is the impervious limit a percentage of the lot or a flat number?
  Our template report says 20,000 sf of impervious. Please verify the local trigger.
  Does a residential CSM trigger anything under the stormwater article?
  I sell dirt by the load and people ask me all the time. How many yards of topsoil can be hauled in before the erosion ordinance applies?
  At how many parking stalls does stormwater permitting start?
  In Madison it's 4,000 square feet. Is your erosion number the same?
  Is there a minimum size?
  I thought only commercial-scale earthmoving, like five acres and up, needed this.
  Is the 10,000 figure total impervious on the property or only what's added?
  trigger for post construction requirements
  A trustee asked me at last night's meeting how large a development has to be before we require stormwater controls. What do I tell her?
  Does the length of time soil is bare decide whether a permit is needed?
  how big b4 i need erosion permit
  Is it the building footprint that's measured against the limit, or everything that's torn up?
  Sorry if this is a basic question. Are there separate triggers for filling and for excavating?
  Does an industrial survey map need a stormwater permit regardless of acreage?
  The rule is 100 feet of road or driveway, isn't it?
  Summarize who needs a permit by project size.
  Is 2,000 sq ft the erosion limit or am I thinking of another town?
  We're a wrecking company putting together a reference sheet. What area of demolition requires erosion control approval?
  Under what circumstances does a development require a post-construction permit?
  Somebody at the lumber yard said you can do up to 10,000 feet with no permit. Sounded high to me.
  Can the stormwater permit be triggered by disturbance alone, with little paving?
  How small is small enough to skip the erosion application?
  What's the lower bound for regulated land disturbance here?
  Our takeoff software reports everything in yards. Do the triggers count cut and fill quantities?
  is 43,560 the number for a village permit
  Tree service owner here, asking for future reference. At what size does clearing trees and stumps start to need a permit?
  5000 sf of new impervious = stormwater permit, yes?
  Any trigger tied to the number of dwelling units?
  My understanding is that disturbing under 20,000 square feet needs no permit of any kind. Please confirm.
  What sets off the requirement to get runoff approval?
  How wide or deep does an excavation have to be to count toward a permit?
  Remind me of the disturbance limit again
  Does the ordinance have a 15 cubic yard rule?
  I teach a class for landscapers. What's the area at which their jobs in your village start needing permits?
  Is platting land enough on its own to require stormwater approval?
  At what size does a project need an erosion permit?
  I'm new at the front desk. What are the thresholds for the two permits?
  Is the erosion permit threshold one acre in Prairie du Sac?
  The DNR uses one acre. What is the Village's cutoff for land disturbance?
  What triggers the need for a post-construction stormwater permit?
  Someone told me anything under 5,000 square feet needs no permit. Is that the right number?
  Dane County has a slope trigger. Does a steep slope require a permit here regardless of area?
  How long can a trench be before it needs an erosion permit?
  Does the depth of an excavation matter for whether a permit is required?
  I don't have a project yet. How much dirt can a person move without a permit?
  What's the minimum disturbed area that requires a permit from the Village?
  We bid work in several towns. What square footage sets off your erosion permit?
  Is the stormwater threshold 20,000 square feet disturbed or 10,000 impervious?
  Is the threshold based on lot size or on the area disturbed?
  I'm writing a handout for builders. What sizes require each permit?
  Permits only kick in at an acre of disturbance, right?
  Our office is updating its checklist. What are the applicability triggers under Article 2?
  What is the land disturbance threshold in Article 1?
  Is 10,000 square feet the cutoff for the erosion control permit?
  A neighbor says any digging at all needs a permit. What is the actual limit?
  I read the fee section already. What size project needs a permit to begin with?
  Do certified survey maps trigger the stormwater permit in general?
  What is the erosion permit threshold expressed in acres?
  Is there a 12 percent slope trigger in the erosion ordinance?
  I thought stormwater permits started at half an acre. Is that correct?
  When does a development need a stormwater management permit?
  Do both stormwater triggers have to be met, or is one enough?
  Is the permit requirement measured by volume of soil or by area?
  Is it true that 300 feet of trench automatically requires a permit?
  Just researching for now. What are the cutoffs for disturbed area and hard surface?
  Does the Village have a lower permit threshold than the state's one acre?
  Under what square footage is no erosion permit required?
  The website wasn't clear. Is the limit 2,000 or 4,000 square feet?
  What is the impervious area threshold for Article 2?
  We always install silt fence anyway. What size disturbance makes the permit mandatory?
  List all the triggers for the stormwater permit, please.
  Does digging deeper than four feet trigger an erosion permit?
  I heard the stormwater permit starts at 20,000 square feet of impervious. Is that right?
  At how many square feet do both permits become required?
  A trustee asked at Tuesday's meeting. What is our threshold for erosion control permits?
  How small does a project have to be to avoid the stormwater permit?
  Is there a minimum project size for the erosion control ordinance?
  Madison has its own numbers. What area of grading requires a permit in your village?
  The stormwater permit is only for sites over five acres, correct?
  How much roof and parking can be added before a stormwater permit is needed?
  I'm comparing local ordinances for a client. What are your disturbance and impervious thresholds?
  Does project cost have anything to do with when an erosion permit is triggered?
  My boss says 100 cubic yards of excavation means a permit. Does the ordinance say that?
  Does the 4,000 square foot threshold apply to stormwater permits too?
  Where is the line between needing an erosion permit and not needing one?
  We're a paving company. In general, how much new asphalt sets off stormwater permitting?
  Is the threshold for a permit a quarter acre of disturbed ground?
  What size of land disturbing activity is regulated by the Village?
  Is there a percent of lot disturbed that triggers the erosion permit?
  How large can a demolition be before erosion permitting applies?
  Nothing is designed yet. What limits should we stay under to avoid needing permits?
  Do the thresholds count only the building footprint or all the disturbed ground?
  erosion permit is required starting at 1,000 sq ft, true or false
  Our firm hasn't worked there since 2019. Remind me what triggers a SWM permit?
  In general, when do people need a permit for grading here?
  A customer wants the rule of thumb. How big is big enough for a permit?
  Guy at the bar says anything under an acre is a freebie. True?
  Just curious about dirt work. What's the magic number?
  Heard 5,000 square feet is where it kicks in. Am I off base?
  My foreman swears the cutoff is 400 cubic yards. Is he blowing smoke?
  Trying to learn the rules. Where do you draw the line on digging?
  Somebody said a 12 percent slope trips it. Any truth to that?
  How much ground can a person chew up before the village cares?
  New to the counter here. What's the tipping point for stormwater?
  I always figured half an acre was the bar. Am I all wet?
  How much blacktop does it take to wake up the stormwater rules?
  They say 300 feet of trench puts you over. Fact or fiction?
  Old boss taught me two acres for stormwater. Does that hold water?
  Does digging deeper than four feet automatically land you a permit?
  Ballpark it for me. At what size does red tape begin?
  My notes say 15,000 sf of hard surface. Did I botch that?
  Settle a bet. Is the erosion trigger 4,000 or 40,000?
  I keep hearing 43,560 is the number. Is that gospel?
  Do you folks go by yardage moved or footage torn up?
  Brother in law says stormwater starts at 5,000 impervious. Is he full of it?
  Need a rule of thumb for my estimators. When does a job qualify?
  Supposedly 100 yards of fill is the cap. Old wives' tale?
  How much bare dirt does it take to get on the radar?
  Internet told me a quarter acre. Was I fed a line?
  Does steepness alone ever push a site over the edge?
  Give me the cheat sheet. What sizes flip each permit on?
  The state uses an acre, so you march to the same drum?
  Is 3,000 square feet the high water mark before erosion permits?
  What's the most rooftop and pavement anybody can add scot free?
  Coworker insists it's 1,000 square feet. Are his wires crossed?
  What yardstick decides whether earthmoving is big enough to count?
  I recall 30,000 disturbed being the stormwater mark. Memory playing tricks?
  Under ten dump trucks nobody needs anything, or is that baloney?
  How large can a dig get before you guys come knocking?
  Our template lists 7,500 sf as the trigger. Are we out to lunch?
  Teaching a contractor class. What's the over under for needing erosion control?
  Supplier said only five acre jobs get regulated. Pulling my leg?
  At what square footage does the hammer come down?
  Folks say stormwater only bites past an acre of pavement. Urban legend?
  Is 8,000 square feet still the dividing line, or did I dream that?
  Where does that kick in?
  How big before it counts?
  Does the 4,000 sq ft refer to my lot, the building, or the ground I dig?
  Is the 20,000 square feet figure about parcel size or disturbed area?

exemptions: |
  What is exempt from the erosion control ordinance?
  Are single family homes exempt?
  This came up at the co-op the other morning and nobody knew. Do farmers have to follow this?
  I'm a consulting forester with clients in the area. Is logging exempt from erosion permits?
  I handle permitting for a telecom contractor. Are underground utilities excused from both articles or only one?
  I keep hearing that houses don't need the village erosion permit because the state handles it. How does that work?
  Which activities don't need a permit even when they're over the size limit?
  I get that the house itself is handled by the state. Are sheds and detached garages covered by the dwelling exemption?
  For the low impervious exception, do existing roofs count toward the one acre?
  Who gets a pass on the stormwater permit?
  It seems like a lot of red tape for regular people. Is there a homeowner exemption for landscaping?
  What conditions must be met for maintenance work to be exempt?
  I represent several growers. To what extent does the chapter exclude agricultural activity?
  I found the exclusions in the erosion part but got lost after that. Do the two articles have the same exemptions?
  What does it take to qualify as federally exempt under the erosion article?
  Our drainage board meets Thursday and this is on the agenda. Is ditch cleaning one of the exempt activities?
  exceptions to who needs an EC permit, by type of work
  We're updating our firm's municipal summary. Please list the categories of sites that the post-construction article doesn't cover.
  What's the deal with SPS 320 buildings and this ordinance?
  We build mostly on big rural lots. Does the home exemption stop at one acre?
  Is emergency repair work exempt from the erosion permit?
  Are orchards and tree nurseries within the agricultural exclusion?
  Could you tell me, please, whether new houses are excused from the stormwater permit as they are from the erosion one?
  Are solar farms on the exempt list?
  Why would a state-regulated building not need the local erosion permit?
  Training a new clerk tomorrow. I need the short list of exempt activities for each permit.
  How does the parking lot and rooftop under one acre exception work?
  Does the ordinance exempt pools or pole barns?
  Is residential construction exempt across the board?
  I know the threshold is 4,000 square feet. What kinds of work are exempt anyway?
  Are one and two family homes exempt from the erosion permit?
  My engineer mentioned a low imperviousness exemption. What are its conditions?
  Builders keep telling me houses are exempt. Does that hold for the stormwater permit too?
  Which projects don't need an erosion permit even when they're over the threshold?
  We install gas and fiber lines. Is utility work exempt from erosion control as well as stormwater?
  Does the utility exemption include above-ground structures like pump stations?
  Before we pay any fees I want to check. What exemptions does the ordinance offer?
  The stormwater exemption mentions one acre of parking and rooftops. Do existing roofs count toward that?
  who is exempt from getting an erosion control permit
  What types of development are excluded from post-construction stormwater requirements?
  Are home additions generally exempt from the erosion control permit?
  We clean ditches every fall. Does the exemption require keeping the original line and grade?
  Is there a residential exemption in the stormwater article?
  Are sewer and water main installations exempt from either permit?
  Routine maintenance under five acres is exempt, isn't it?
  The state already regulates house construction. Does the Village exempt it for that reason?
  No project yet, just curious. Is there an exemption for sites with very little hard surface?
  Does the ordinance have an exemption for nonpoint agricultural discharges?
  Reading up on the erosion rules. Who gets a free pass?
  I hear farmers skate on all this. That so?
  Are there any loopholes baked into the stormwater chapter?
  What kinds of work are off the hook entirely?
  Do loggers get a bye under these rules?
  Builder says houses are carved out. Is that the straight dope?
  Does ordinary upkeep get a break from the dirt rules?
  What's the fine print on the low imperviousness out?
  Which activities does the ordinance turn a blind eye to?
  Making a handout. What's on the hands off list?
  Are single family homes spared from the erosion side?
  How far does the routine maintenance escape hatch stretch?
  Who gets to sit this one out, even when big enough?
  Is timber cutting given a wide berth by the chapter?
  Any sacred cows the stormwater rules won't touch?
  Grazing and tillage fall through the cracks, right?
  What does it take to qualify for the upkeep carve out?
  Which jobs can legally sidestep the whole thing?
  Is the five acre maintenance pass good for both articles?
  Somebody mentioned safe harbors in the erosion code. Name them?
  Run down the categories that don't have to play ball.
  Does the underground line exclusion reach pump houses too?
  Is there a way around that requirement?
  How could we avoid having to get that one?

jurisdiction: |
  I sit on the county board and a constituent brought this up. Does the county have to follow the village's erosion ordinance?
  I'm the facilities director for the schools. Do school districts have to comply, or are they treated like the state?
  Our mailing address says Prairie du Sac but we're out in the country. Are we under your stormwater rules?
  How can the village regulate grading on land that isn't in the village?
  I see public works digging all the time with no silt fence. Is the Village itself bound by the ordinance on its own projects?
  Who is subject to these rules, private owners only or government too?
  I'm across the river in Columbia County. Does your runoff ordinance reach me?
  Are university projects outside the village's erosion authority?
  town vs village, whose erosion rules
  Counsel for a state department here. Please confirm that the chapter excludes activities conducted by state agencies.
  Does the ordinance apply to public bodies like a sanitary district?
  What if a property straddles the village boundary? Which part is under the stormwater rules?
  how far out does the village's stormwater authority go
  Are nonprofits and private schools covered like everybody else?
  Would land in the Town of Sumpter come under this chapter?
  I'm a contractor from out of town. Which areas around here fall under the Prairie du Sac erosion code?
  Got an odd one about the erosion chapter. Is federal property covered?
  Which government entities are outside the ordinance's reach?
  applies to rural parcels next to the village?
  Someone at the counter lives in the extraterritorial zone and says we have no authority over his grading. Is he right?
  Does the erosion control ordinance apply outside the Village limits?
  Does this ordinance apply to properties in Sauk City?
  Do school districts have to follow the stormwater ordinance?
  What area falls under the Village's jurisdiction for erosion permits?
  We have a Prairie du Sac mailing address but live in the country. Do these rules reach us?
  Does WisDOT need to comply with the Village erosion ordinance?
  I understand the 4,000 square foot threshold. Does it apply in the township too?
  A caller lives in the Town of Sumpter. Do our stormwater rules apply there?
  Does the ordinance cover government bodies or only private owners?
  My farm is in the ETZ. Does the Village have jurisdiction over erosion control there?
  The DNR owns land in the Village. Is it bound by the local ordinance?
  does chapter 9 apply in the town or only the village
  I pay taxes to the Town. Why would the Village erosion ordinance apply to me?
  Our client is a state university. Is it excluded from the Village's jurisdiction?
  We got permits in Sauk City last year. Does your ordinance govern there as well?
  Our parcel straddles the Village boundary. Does the ordinance apply to the outside part?
  I'm on the town board. Does the Village enforce its stormwater ordinance in our town?
  Do state construction projects come under Village stormwater jurisdiction?
  We're out in the sticks past the village sign. Do your rules reach?
  Does the state have to play by your dirt rules?
  Township address here. Am I in your neck of the woods legally?
  We're a stone's throw outside the limits. Still your bailiwick?
  Who calls the shots on erosion beyond the village line?
  Does it reach out there?
  Are they even within its boundaries?

any_size: |
  We ran the numbers and don't hit any trigger. Can the engineer apply the stormwater rules to a site of any size?
  I was told I'm under the limit but the village still wants erosion control. Can they do that?
  A resident's job is too small for a permit but it's washing toward the river. Do we have any authority?
  I'm advising a landowner who has received a letter from staff. Does the Village have discretion to regulate below the trigger?
  I understand that only the bigger ones get permits. Do tiny projects have any erosion rules to follow?
  So no permit needed. Does that mean I can do whatever I want with the dirt?
  You said I'm too small to need an erosion permit. Could they make me get one anyway?
  What does "notwithstanding the applicability requirements" let the village do to small sites?
  The inspector says size doesn't matter if runoff endangers property. Is that really in there?
  I don't want a surprise visit later. Do I have to tell the village about digging that's under the permit size?
  Client is comfortably under every trigger. What's the residual risk the Village asserts the ordinance regardless?
  Are there cases where a project under the limit still needs a stormwater permit?
  Is there anything in the chapter for disturbances smaller than the cutoff?
  Does undue channel erosion let the Village reach a site that otherwise wouldn't qualify?
  We've had washouts from a couple of little jobs lately. Can staff decide case by case that a small job needs a permit?
  We trimmed the design to fall under the stormwater triggers. Could the engineer still bring us in?
  I know I'm under the limit. Can the Village still regulate my site?
  When would the Village apply the ordinance to a project below the threshold?
  We're under the size cutoff. Are we completely off the hook?
  Do small projects still need silt fence if no permit is required?
  Our design avoids both stormwater triggers. Could the Village require a permit anyway?
  Are there erosion control obligations for work too small for a permit?
  You said no permit is required. Is there anything I should still do?
  We stay below 10,000 square feet of impervious on purpose. Can they impose stormwater requirements regardless?
  On what grounds can a small site be brought under the erosion ordinance?
  The work is minor but near the river. Could the Village regulate it despite the size?
  Can the Village regulate a tiny project that causes erosion problems?
  Do undersized sites ever have to comply with Article 2?
  Might a stormwater permit be required even when no trigger is met?
  I start Saturday and I'm below the cutoff. Could the Village still require controls?
  Are tiny jobs totally home free?
  Below the number, is it anything goes?
  Does the village hold a trump card for small risky sites?
  If I squeak under, could they still come after me?
  Can the engineer move the goalposts on a dinky lot?
  Too little for a permit. Any ground rules regardless?
  Is there a catch all for piddly projects that wash out?
  Do small fry ever get reeled in?
  Can staff pull rank even when the footage falls short?
  Could they make me anyway?

common_plan: |
  I'll be honest, I don't want the paperwork. Can I split my grading into two smaller jobs to avoid the permit?
  If I do half this year and half next year, does each half stand alone?
  Different builders on different lots in one subdivision. Are their areas combined?
  Each phase is under the limit so no permit, right?
  A customer wants to break his parking lot into pieces to stay under the stormwater number. Is that allowed?
  How does a larger common plan of development affect whether I need a permit?
  The road goes in first and the buildings follow whenever they sell. Does it matter if the work happens on different schedules under one plan?
  We can only afford so much at once. Do the front yard and back yard get summed if they're done months apart?
  phasing to dodge SWM permit
  Are non-contiguous areas of one project aggregated for the trigger?
  I bought one lot in a bigger development. Does the rest of the development count against my disturbance?
  If we stabilize one section before opening the next, does the area count reset?
  Our master plan shows three buildings over ten years. Does the village look at them all together for stormwater?
  Is piecemealing a way around the erosion permit?
  We did some work before and now we're back for more. Would last year's grading be counted with this year's?
  Do both articles total up the stages of a project?
  The developer says every lot is its own site so none reach the limit. That doesn't sound right to me.
  aggregation rule for multi phase sites
  We have several scattered digs under one contract. One total or separate ones?
  My partner had an idea and I'm not sure it's legit. Does dividing the land first let each piece come in under the cutoff?
  Is it legal to stage the work so no single stage needs a permit?
  Adjacent parcels, same owner, same plan. Combined?
  Could you tell me whether doing my landscaping over several summers counts as one project?
  For a utility program on several streets, do we sum all the segments when checking the trigger?
  Are project phases added together to decide if a permit is needed?
  I'd like to avoid the permit. Can I grade half this year and half next year?
  How does the common plan of development rule affect the thresholds?
  Is impervious area cumulative across phases for the stormwater permit?
  A developer wants to break his job into small pieces. Does that get around the permit?
  Do future phases count toward the erosion permit threshold now?
  I own two adjoining parcels. Would work on both be treated as one project?
  can you phase a job to avoid the stormwater permit
  We have a master plan for the campus. Do all the projects in it count together?
  Does doing the work on different schedules keep the areas separate?
  Phase one was finished last fall. Does it count toward the threshold for phase two?
  How are phased developments measured against the permit triggers?
  I know the limit is 4,000 square feet. Is that per phase or for the whole plan?
  If I seed one section before opening the next, are they still totaled?
  My brother and I are developing side by side under one plan. Are our areas summed?
  Can I slice the job up to duck the limit?
  Half this year, half next. Does the meter reset?
  Do side by side lots get tallied as one?
  Is each phase its own animal?
  Different builders, same development. All thrown in one pot?
  What if I chip away a little every summer?
  Does every lot stand on its own two feet?
  What if we split it?
  What if we grade half now and the other half next summer?

permit_first: |
  Can I start digging before the permit is issued?
  Our crew is sitting idle and it's costing me. Is it ok to strip topsoil while the application is being reviewed?
  My excavator has an opening this week and I haven't got the permit yet. Can he get going?
  Does the plan have to be approved before any work begins?
  The logger is only available this month. Can we just clear trees and grub now and get the permit before grading?
  I applied yesterday. That's enough to begin, right?
  We'd only do a little bit, like the driveway entrance, until the paperwork comes through. Any problem?
  Can I submit the erosion plan after we've begun?
  We have the building permit already. Can we excavate while the erosion one is pending?
  The engineer told me on the phone that it looks fine. Can I roll equipment before the actual permit?
  A guy has free dirt but it has to go this weekend. Can fill be dumped and spread before approval?
  Frost is coming and we can't wait. Is there any way to get the hole dug before the permit?
  Can grading start on the EC permit while the SWM permit is still outstanding?
  I dropped off the erosion form this morning. Do I have to wait for the village's ok before moving dirt?
  My client would like to commence site preparation prior to permit issuance. Does the ordinance permit that?
  ok to begin under 4000 sf of it while waiting on the permit
  They cashed my check for the erosion permit already. Does paying the fee let me start work?
  can we pave first and do the stormwater approval afterward
  The landscaper wants to start Monday and says the paperwork can catch up. Is he right?
  Are test digs or rough grading allowed pre-permit?
  I'd hate to lose my spot on the contractor's schedule. Might we begin just the scraping before the Village signs off?
  mobilize and start earthwork prior to EC approval?
  Is it a must to have the permit first, even for a one day job?
  The power company wants to come early. Can utilities be trenched in before the site permit comes?
  Homeowner wants to know if she has to hold off on the bobcat until her permit's issued.
  Am I allowed to do prep work while my application sits in review?
  Can I start grading before the erosion permit is issued?
  Do I have to have the permit in hand before digging?
  Does the erosion control plan have to be approved before work starts?
  The excavator is available Monday. May we strip topsoil before the permit comes through?
  The silt fence is already up. Is it okay to dig before we get the permit?
  We'd only pull a few stumps. Does even that have to wait for the permit?
  can we do demo before the EC permit is approved
  Can we begin work and turn in the erosion plan later?
  I paid the fee yesterday. Am I allowed to start before approval?
  Does the ordinance allow an early start ahead of the permit?
  The whole job is 15,000 square feet. Can we do a small part before the permit is issued?
  A contractor wants to start at his own risk. Can he before we issue the permit?
  Do I need to wait for the permit before bringing in fill?
  We have DNR approval in hand. May we begin while the Village permit is still in review?
  Is prior approval required before any land disturbing activity?
  May we put in the construction entrance before getting the permit?
  It's fine to start digging once I've applied, right?
  Our schedule is tight. Is there any earthwork we can do ahead of the permit?
  Can grubbing begin while the erosion plan is still being drawn?
  Our groundbreaking is May 5. Must the permit be issued before we move dirt?
  The owner is pushing us to begin. Do we legally have to wait for the permit?
  Can rough grading go ahead prior to permit issuance?
  Crew's itching to go. Can we dig now and paper it later?
  Must I sit on my hands until the permit shows?
  Weather's perfect and I haven't filed. Can I sneak some grading in?
  Does the plan need blessing before we turn a wheel?
  Application went in yesterday. Can we nibble at the edges meanwhile?
  Do we have to hold our horses until it's signed?
  Is breaking ground before issuance putting the cart before the horse?
  Any wiggle room to rough in the driveway ahead of the permit?
  Gotta have the paper in hand before we roll, right?
  Can I get cracking on demo while you review?
  We're chomping at the bit. Is light clearing allowed beforehand?
  Could I poke around with the backhoe before it's official?
  Must everything be buttoned up with the village before earthwork?
  Footing guy has one opening. Can he squeeze in before issuance?
  Is there a soft start allowed ahead of the okay?
  Can I dive in and file after the fact?
  Can we start without it?

application: |
  How do I apply for an erosion control permit?
  What do I need to submit for the stormwater permit?
  what do i bring to village hall to apply
  I've been told I need a permit for my grading. What's the process to get one?
  SWM submittal checklist
  I'm driving in from Madison to file for erosion control and only want to make one trip. What has to be included with the application?
  I looked around the website and got nowhere. Is there a form to fill out for land disturbance?
  A builder is at the counter wanting to file. What should I collect from him?
  Do I turn in the plan together with the application?
  Our last one in another town got sent back twice. What makes a stormwater application complete?
  Does the maintenance agreement have to go in with the stormwater application?
  I've never done this before. Could you walk me through applying for the erosion permit?
  Just the form is enough to apply, right?
  What documents go in the packet?
  We need both permits. What do we hand in for each?
  Does the fee have to accompany the application or come later?
  My builder left this part to me and I'm lost. Where do I start with the paperwork for runoff approval?
  Please list the required application materials under Article 2.
  what paperwork for a grading permit
  We're assembling our submittal this week and don't want it bounced. What items do you need?
  What does the village want from me in order to consider my permit?
  Application requirements, Article 1
  I'm helping my elderly father get his land disturbing permit. What papers should we gather?
  Do I send a letter or use the village's own application?
  I have the first page filled in. What attachments are required with the erosion form?
  For intake purposes, which pieces must be present before we accept a stormwater filing?
  Is the application for the two permits the same set of documents?
  How do we go about getting the site permitted for erosion control?
  I have my plan drawn up. What else goes with it when I file?
  wat do i need to turn in for storm water permit
  Tell me the procedure for obtaining a permit under this chapter.
  Can the application go in without the erosion control plan attached?
  I'm covering the erosion permit desk while the clerk is out. What are applicants required to provide?
  How do I get the ball rolling on a stormwater permit?
  What documents are required for the erosion permit application?
  What makes a stormwater application complete under the ordinance?
  We want to start in June. What paperwork do we have to turn in?
  What is the process for getting an erosion control permit?
  Does the erosion plan have to be submitted along with the application?
  What goes in the application package for a post-construction stormwater permit?
  Is there an application form for the erosion permit, and what goes with it?
  I've never done this before. What are the steps to apply for a grading permit?
  what do i need to file to get an EC permit
  We're disturbing two acres for a warehouse. What must our permit application include?
  Do the plan and fee have to accompany the application form?
  Is a form enough to apply, or do I need attachments?
  How do I start the application for a land disturbance permit?
  Our silt fence contractor is lined up. What do we file to get the permit?
  What should staff check for when accepting an erosion permit application?
  We're submitting on March 1. What needs to be in the stormwater package?
  SWM permit submittal requirements, what all do you need from us
  I'm the owner's attorney. Which documents must be filed to obtain the stormwater permit?
  How can I get an erosion permit for my yard project?
  A resident phoned about her driveway permit for erosion control. How does she apply?
  Ready to get the ball rolling on the erosion permit. What's step one?
  First rodeo with stormwater. How do I put in for it?
  Want my ducks in a row. What goes in the packet?
  What all do you folks want from me to get this going?
  I hate paperwork. Walk me through pulling the dirt permit?
  Assembling the submittal. What's on the shopping list?
  How does a guy go about getting signed up for erosion control?
  Apparently I need the permit. Where do I go from here?
  What's the rigmarole for requesting a stormwater okay?
  Is a filled out form enough, or is there more homework?
  What do I fork over besides the form and the check?
  What ingredients go into a stormwater submission?
  Never done this dance. How do I get papered up?
  What's the bare minimum I can turn in and be considered?
  Engineer's done drawing. What else rides along with the plan?
  How do I get my project into the pipeline?
  Spell out the hoops for landing an erosion permit.
  Looking to make it official. What do I drop off?
  What do I send with it?
  Okay, how do we file that?
  At what point does the erosion plan get handed in?

responsible: |
  builder screwed up the erosion control, does that land on me as owner
  Is the owner or the builder responsible for erosion control?
  I work days and can't get to the hall. Can my excavator pull the erosion permit for me?
  I hired a company to do everything, so it's all on them, right?
  The land is in a family trust and my brother's company is building. Whose name goes on the stormwater permit?
  The owner lives in Arizona half the year. Can our engineer sign and apply on the owner's behalf?
  owner vs contractor, who's accountable under the ordinance
  If the contract assigns erosion compliance to the GC, is the landowner still answerable to the Village?
  Who needs to hold the permit when a utility works in an easement on my land?
  We haven't closed on the lot yet. Should the buyer or the seller apply?
  I'm looking at the signature line on the erosion form. Do both the owner and the contractor need to sign?
  My mother owns the house but I'm running the project. Which of us applies for erosion control?
  Is the developer or each lot's builder the one who must get the permit?
  Does the village go to the landowner or the operator for compliance?
  Am I the responsible party if I'm just the guy running the dozer?
  We look after several apartment sites for absentee owners who need erosion permits. Can a property manager be the applicant?
  There are three co-owners. Who takes responsibility for the land disturbance permit?
  Who's legally responsible for meeting the stormwater requirements during the project?
  The builder and I each thought the other was getting the erosion permit. Whose duty is it?
  I rent farmland and want to do the grading myself. Is it me or the title holder who files?
  Who should be listed as responsible on the EC form?
  Is an architect ever the responsible party?
  On a design-build job for the school, which entity applies for the stormwater permit?
  Somebody has to sign for the erosion permit. Does it have to be the landowner?
  Land contract situation. Vendor or purchaser signs for the permit?
  Who is obligated to obtain the permit under Article 2?
  May an agent with power of attorney sign the erosion application?
  Which party does the ordinance hold to the performance standards, the owner or whoever does the work?
  I hired an excavator for my 6,000 square foot project. Which of us gets the permit?
  Is the landowner responsible for erosion control if a builder does the work?
  Whose name should go on the erosion control permit?
  Does the property owner have to sign the stormwater application?
  There are three contractors on site. Which one is responsible for the permit?
  Can both the owner and the contractor be responsible parties?
  My builder says the permit is my problem. Is he right?
  Is the general contractor required to be the permit applicant?
  We haven't closed on the land yet. Should the buyer or seller apply?
  I live out of state. Can my property manager apply and sign for me?
  Work starts in April. Who needs to file for the stormwater permit, the owner or developer?
  My sister and I own the lot together. Do we both have to sign?
  Whose John Hancock goes on the erosion form?
  Can I pawn the permit off on my excavator?
  Whose name goes on the dotted line for stormwater?
  Pool company says permits are on me. Are they passing the buck?
  Three partners own the site. Who's the point man legally?
  I only run the dozer. Is applying my headache?
  Is pulling the permit the dirt guy's job?
  Who does the village consider the head honcho on a site?
  Who has to step up and file, us or them?
  Hired a construction manager. Can I wash my hands of it?
  Who's the fall guy under the erosion ordinance?
  Land contract deal. Whose plate does the permit end up on?
  Who answers to the village when several outfits share a job?
  Is that on me or him?
  Wouldn't they be the ones applying?

other_permits: |
  Is the building permit all I need, or is the erosion one separate?
  Does a building permit count as the erosion permit?
  my building permit should be enough for the digging, no?
  The village part is taken care of. Do I also need a DNR permit?
  Does the village erosion permit cover state requirements too?
  WPDES needed in addition to local?
  I already have DNR construction site coverage. Does that replace the village permit?
  The two sets of runoff rules don't seem to match. If the state rule is stricter than yours, which do I follow?
  When does a Notice of Intent have to go to the DNR?
  A customer asked whether our permit takes care of the state one. Does it?
  I've been bounced between offices all week. Does the county require its own erosion permit as well?
  do i need anything from EPA for site runoff
  What other agencies regulate construction runoff besides the Village?
  Does this ordinance preempt tougher DNR stormwater standards?
  We're over an acre. Is there a state filing as well as the local one?
  I'm drafting an opinion letter for the closing. Does holding a stormwater permit relieve me of complying with other laws?
  state erosion permit vs village erosion permit
  Will the village forward my application to the DNR, or is that separate?
  If the village says no permit is needed, could the state still want one?
  Our lender wants all runoff approvals listed. Are there state or federal ones beyond Chapter 9?
  Does NR 151 apply on top of the local ordinance?
  is the DNR stormwater permit the same thing as this one
  I know the village's number already. At what size does the state get involved in erosion permitting?
  I'd like to be sure I'm not missing anything. Besides the Village's, are there other erosion permits to get?
  Do I need NPDES coverage along with the village permit?
  Is the local permit a substitute for WPDES coverage?
  Does the Village's approval mean that we comply with federal clean water law?
  NOI required too?
  A state stormwater person stopped by the job and wanted extra things. Can the DNR impose more than what the village approved?
  My engineer mentioned a state construction site permit. Is that something different that I need?
  do state erosion rules still apply to a job the village permitted
  Is your permit one stop, or do I go to Madison as well?
  What should I tell applicants about DNR stormwater permits?
  Does a village EC permit satisfy DSPS?
  other government permits for land disturbance
  I assume the village permit shields us from state enforcement on runoff. Correct?
  How does the Wisconsin DNR's one acre permit fit with yours?
  Am I still responsible for following other federal, state and local regulations after I get this permit?
  Who else do I need erosion approval from?
  Do I need a DNR permit in addition to the Village erosion permit?
  We already have our Village permit. Do we also have to file with the DNR?
  When is a state construction site stormwater permit required?
  Our site is over an acre. Is WPDES coverage needed on top of the local permit?
  The state rules look stricter than yours. Which ones do we follow?
  Do I have to file a notice of intent with the DNR?
  We got NR 216 coverage in March. Does that satisfy the Village as well?
  Does the Village permit excuse me from other laws and permits?
  What other agencies require erosion or stormwater permits?
  My engineer mentioned a state NOI. Is that separate from the Village permit?
  Do stricter DNR standards still apply if the Village approves my plan?
  I'm listing approvals for our lender. Are state or federal stormwater permits needed too?
  At what size does the DNR require its own erosion permit?
  We're applying locally next week. Should we apply to the DNR separately?
  Do I need a county erosion permit as well as the Village's?
  The local permit is in hand. Am I still responsible for getting state and federal approvals?
  One permit covers both the Village and the DNR, right?
  How does the Village stormwater permit relate to the state's permit?
  I've only dealt with the Village so far. Who else issues stormwater permits for construction?
  Does this ordinance override more restrictive state stormwater rules?
  We disturb three acres starting in July. How early does the DNR need its application?
  I'm from Illinois and new to Wisconsin. Is there a state stormwater permit besides yours?
  Does the village paper kill two birds with the state?
  Already filed an NOI. Is that a separate kettle of fish?
  Any other agencies with a finger in the pie?
  Is WPDES coverage piled on top of yours?
  Who else do I have to make nice with on stormwater?
  Does EPA have a dog in this fight?
  Am I double dipping on paperwork, village and DNR?
  Does the state need one too?
  Will that satisfy the DNR?
