# Model-written example messages that train the router.
screening: |
  I'm regrading about 6,500 square feet of my back yard. Do I need a permit?
  40x60 pole barn, erosion permit?
  We want to put in an inground pool next summer. Hole is roughly 20 by 44 with a concrete deck around it.
  customer at counter is paving a 90 x 140 lot behind his shop, what does he need from us
  building a house
  LOD 27,300 sf, new impervious 8,900 sf. EC and SWM both?
  My wife wants a patio, maybe 14x18, pavers. Anything I have to file for the digging?
  do i need a stormwater permit for a 12000 sq ft warehouse
  We're platting 22 residential lots on the north edge of the village. Which approvals under this chapter come into play?
  tearing down an old farmhouse and two sheds, then smoothing it all out
  Good morning. Our congregation has voted to enlarge the parking area by forty stalls. Would you kindly tell me whether we need anything for runoff?
  I have a job trenching 1,800 ft of fiber, about 3 ft wide. We don't need erosion paperwork for that, right?
  new driveway 12 ft by 300 ft asphalt
  Client is doing a two-lot CSM for a future gas station. No dirt moving yet. Is a stormwater permit triggered?
  I plow and plant 60 acres of corn just outside of town. Does the village expect me to get a permit for that?
  Just a 10x12 garden shed on a gravel pad. Am I ok?
  The school district is rebuilding the track and football field, about 3.5 acres torn up.
  We're milling and repaving our existing 30,000 sf lot, same footprint. I say that's maintenance.
  Logging 15 acres of oak this winter, skidders only, stumps stay. permit needed?
  Solar array on 2 acres, ground mount, grass underneath. Do we fall under either article?
  My place is in Sauk City and I'm grading 8,000 sq ft for a garage. Do I need your permit?
  WisDOT is our client, 4 acres of disturbance for a salt shed. Local EC permit required?
  Phase 1 is 3,000 sf and phase 2 next year is 2,500 sf. Do I need one?
  adding a 16x24 family room on the back of the house with a crawl space
  Leveling the side yard for the kids' swing set
  I need to know if my project needs an erosion control permit
  We'll disturb exactly 4,000 square feet. In or out?
  3,999 sq ft of grading so I'm clear, correct?
  Putting up a duplex on a third of an acre. Builder says the state covers erosion so we skip the village one.
  gravel storage yard for trailers, 150 by 200
  Can you check a site for me? Retail pad, 0.8 ac disturbed, 14,200 sf roof and pavement.
  My son is going to bring his skid steer over and scrape off the whole front lawn so we can reseed. It's about 70 by 80.
  We are cleaning out 900 feet of roadside ditch back to its original grade.
  County highway dept is building a new shop inside the village, 2 acres disturbed. What do we have to pull?
  I bought a wooded lot and want to clear and grub about half of it.
  Replacing my sewer lateral. Trench is 60 feet long and 4 wide.
  24 unit apartment building w/ underground parking on 1.6 acres
  A resident phoned about putting in a sport court, 50 x 84 concrete. Should I send her an application?
  what permits for a new car wash
  The lot is 3 acres but we're only touching a little corner for a machine shed.
  Moving around 500 cubic yards to build a berm along the highway side. Is that enough to need a permit?
  I'm in the Town of Prairie du Sac and planning a 60x120 riding arena.
  Swapping 11,000 sf of old concrete for new concrete, and adding 2,000 more. Stormwater?
  We'd like a retaining wall, 80 ft long, and to backfill behind it to get a flat yard.
  Our job is under an acre (about 35,000 sq ft stripped) so I figure no permits.
  Splitting my residential lot in two by certified survey so my daughter can build. Does that set off the stormwater rules?
  I'm a landscaper and have a customer who wants all the sod ripped out and the yard repitched, approx 9k sf.
  excavating for a basement
  Dairy expansion with a freestall barn 100 x 300 and a feed pad. We're ag so we're exempt, yes?
  Is a permit required to remove a pool and fill the hole in? It's 18 x 36.
  We plan to disturb between 3,500 and 4,500 square feet depending on where the pipe is.
  Drive-thru coffee stand on a vacant parcel, 600 sf building and 7,000 sf of blacktop
  I want to widen my driveway so I can park the camper. Does the erosion ordinance come into it?
  Gas main replacement, 2,400 LF open cut, 10 ft work corridor, everything restored to grass.
  hi, we're putting up a ranch home, 1,900 sq ft with attached garage, on a half acre lot
  About 400 square meters will be dug up for our greenhouse. Will that need approval?
  Permeable paver lot, 13,000 sf. I assume it doesn't count and we don't need the stormwater permit.
  The hospital is adding a wing. Footprint 18,500, staging area another 10,000.
  filling in a ravine
  Dad's old barn foundation has to come out. We'd dig up maybe 50 by 90 feet and plant grass.
  Septic mound going in at a property in the extraterritorial area, work zone 45x110. EC permit y/n
  I'm bidding a dollar store site. 1.2 acres graded, 31,000 impervious. Tell me what local permits to carry.
  We are converting a hayfield to soccer fields, no pavement at all, about 5 acres of grading.
  Would a 30 foot round above ground pool need an erosion permit at my house
  putting in geothermal loops, six trenches 150 ft each
  Our HOA wants to pave the walking trail. Half a mile long, 8 feet wide.
  I'd like to till up a 40 by 50 vegetable garden. Surely I don't need the village's blessing?
  Industrial addition: 9,800 sf roof, 600 sf sidewalk, 16,000 sf total disturbance.
  guy came in wanting to strip topsoil off 2 acres and sell it
  Do I need anything to put a 20 x 20 slab behind the garage? Just a bit of digging for the base.
  Two houses on adjoining lots, same builder, 3,200 sf of disturbance apiece.
  New bank branch, demo of the old restaurant first. Existing impervious 22,000, proposed 25,500.
  I've got a steep hill behind the house and want to terrace it. Area's around 2,000 sq ft.
  directional boring 3000 feet with four 10x10 pits
  Our brewery wants an outdoor beer garden with 3,000 sf of stamped concrete and some grading around it.
  Need to figure out which permits apply to a 7 lot subdivision with a cul de sac
  my project disturbs .25 acre
  We're resurfacing the tennis courts and not going any bigger. Does this chapter apply to the job?
  Hello, I am 78 and having the yard dug up to fix the foundation drain all around the house. The man says ten feet out on every side. Must I get an erosion permit?
  cell tower compound 75x75 with a 400 ft gravel access road
  I'm building a shop.
  Proposed: 19,500 sf disturbed and 9,500 sf new hard surface. Did we stay out of Article 2?
  The DNR is redoing its own boat landing and we're the sub. About 15,000 sf. Do we need village erosion approval?
  We're turning a gravel lot into asphalt, 16,000 square feet. Is that new impervious for our permit?
  planning to spread 8 loads of black dirt over the lawn
  Single family home on 5 acres, long driveway, total disturbed about 1.3 acres.
  Can you tell me if I need a land disturbance permit? I'm putting in a horseshoe driveway.
  Taking out a dozen trees and grinding the stumps, then evening up the ground
  We have a 40 acre campus and we're adding a 12,000 sf roof that drains to prairie. Connected imperviousness is 3%, all roofs and parking total 0.7 acre. Exempt?
  I was told my 5,200 sq ft regrade doesn't need anything since it's my own home. True?
  water main extension 1100 feet plus a small booster station
  Daycare is adding a playground and 10 parking spots. What's needed on the runoff side?
  We're going to knock down the old creamery, 14,000 sq ft, and leave the lot vacant.
  new deck on 9 post holes, does erosion control apply to me
  The Village's own public works crew is reconstructing two blocks of street. Does that job need a permit?
  Four townhomes, 5,600 sf footprint, 4,800 sf drives and walks
  My neighbor and I are sharing the cost to regrade both back yards, 2,500 each. One contractor, one job.
  Thinking about a barndominium 50x80. what am i looking at permit wise for the site work
  I have a quarter acre lot and want to redo the whole landscape.
  Re: 412 Oak St. Owner proposes 4,300 sf of grading for drainage correction. Please advise if a permit is required.
  installing drain tile in my bean field
  Adding a truck dock and turnaround, 10,000 sq ft of concrete on the nose.
  It's a small job, just scraping a spot for a hot tub. Do I need the erosion thing?
  Our firm represents a buyer who intends to record a CSM creating three industrial lots. Would the recording alone require a stormwater permit?
  building a motocross track on my land for the grandkids, lots of dirt jumps
  We need to stockpile spoil on an empty lot, pile would cover 60 x 100.
  The cemetery association is opening a new section with a paved lane, about 30,000 sq ft graded.
  I'm planting an apple orchard on 4 acres and need to rip the ground first.
  Is my 24x24 garage big enough to need a stormwater permit?
  Warehouse is 200 x 400.
  we r digging out for a walkout basement and reshaping the hill, no idea how many sq ft
  Caller has a lot on Water Street, wants to haul in fill 2 feet deep over 5,000 square feet.
  The golf course is rebuilding three greens and a few bunkers, 22,000 sf total.
  I'm adding a second story and a small porch. Hardly any digging. Does the stormwater chapter touch this?
  Hotel, 64 rooms, 2.4 acre site, nearly all of it will be worked.
  We're dredging the sediment out of our detention basin to get it back to design depth. 0.6 acre. Need a permit for it?
  pickleball courts x4, 120 by 64 overall
  Got a customer wanting 350 ft of swale cut, 15 ft wide. Do I have to pull an EC permit?
  Our house burned and we're rebuilding on the same spot, with a new foundation.
  I'd be disturbing 2 tenths of an acre for a horse paddock with limestone screenings.
  UW is putting up a research building on state land here, 50,000 sf disturbed. Are we subject to your permits?
  Restaurant remodel with the lot expanded by 4,500 sf. Which of the two permits, if any?
  I want to flatten my yard.
  Our co-op is pouring pads for two grain bins, 60 ft diameter each, plus a scale.
  Burying electric service to the barn, 250 feet with a trencher, six inches wide
  We're a nonprofit building three Habitat homes side by side. About 7,000 sf of digging on each lot.
  Does a 15,000 sf grading job with no paving need one permit or two? That's what I've got coming up.
  My plan is an artificial turf field, 80,000 square feet, with underdrains.
  sidewalk replacement along our frontage, 200 ft x 5 ft
  We already have a building permit for the pole shed. The pad and approach come to about 6,000 sq ft. Is there another permit for the dirt?
  Going to open a small sand pit on the farm, an acre to start.
  im putting in a rain garden about 300 sq ft
  The fire department is building a new station. What would it need under the erosion and stormwater chapter?
  Last year I graded 3,000 feet and now I want to do another 3,000 next to it.
  Car dealership adding a display lot, 0.3 acres of asphalt
  I own a parcel in West Point across the river and want to clear 10,000 sq ft for a cabin. Do I go through you?
  Our engineer says we're federally exempt from NPDES on this 9,000 sf job. So no village permit?
  I'm going to convert the lawn to prairie. We'd strip 8,000 sq ft of sod and seed it.
  lot is 66 x 132 and we're tearing down the house and building new
  Could you screen this one: office 4,200 sf, parking 6,100 sf, walks 500 sf.
  We're replacing a culvert under our farm lane and reshaping 40 ft of ditch each side.
  My husband started planning a go-kart loop, paved, 600 feet long and 12 wide. Please tell me it needs a permit.
  Substation expansion, 18,000 sf of crushed rock and some equipment foundations
  We want to subdivide 12 acres. No construction by us, we'd just plat it and sell lots.
  Dog park, mostly fence, but we would grade a half acre and add a small lot.
  I'm only adding 800 sf of pavement but the grading runs to 21,000 sf.
  Hey, quick one. Concrete RV pad 14 by 45, any runoff permit?
  The library's expanding into the lawn next door. Architect has 7,500 sq ft for the addition.
  clearing brush and buckthorn off 1 acre with a forestry mower
  Manure pit, 150 x 200, on a farm about a mile from the village line.
  We're replacing the roof and regrading a 6 ft strip along the foundation so water runs away.
  A developer emailed about 48 condos in three stages on 9 acres. What do I tell him he'll need?
  Test pits and soil borings on our site, maybe ten holes. Do those need an erosion permit?
  My driveway washes out each spring, so I'm having it regraded and regraveled. 500 ft x 14 ft.
  Disturbance 43,560 sf, impervious 0.
  We intend to build a parking ramp where our surface lot is now.
  i want to dig a koi pond
  Setting a manufactured home on a new slab with a well and septic, rural lot in the ETZ.
  The work is a 5,000 sf building on ground that's already paved. We'd sawcut and dig only that part.
  Not sure if this is the right place, but we're having a big hill taken down behind our store.
  Storm sewer repair on private property, 180 ft long and 25 ft wide with the spoil.
  Our winery wants a tasting room and overflow parking on grass pavers.
  8500 sq ft fill
  We are just replacing what's there, an old 40x100 shed with a new 40x100 shed. That shouldn't need erosion control approval.
  I run an excavating outfit in Baraboo and picked up a job in your village. Stripping 12,000 feet for a lawn. What do you require?
  Ball diamond for the youth league, skinned infield and graded outfield, 1.4 ac
  Do I need a permit to haul dirt in and level where the old garden was? Thirty by thirty.
  Airport hangar 80 x 80 with 5,000 sf of apron.
  We have 6 acres of ditch and waterway to reshape to original capacity. Routine maintenance, so we're fine?
  Homeowner here. Pool, pool house, patio and new lawn, all told probably 7,000 square feet.
  The plan shows 0.46 ac disturbed and 0.22 ac new impervious. Where does that land?
  I'm extending a private road 700 feet to reach my back parcel.
  Selective timber harvest on my woodlot and we need to cut in a landing and a haul road.
  A lady wants to know if her 12x16 gazebo needs erosion control paperwork.
  Strip mall outlot, pad ready, we would be building 3,500 sf with 9,000 sf of parking. The overall development was graded years ago.
  cutting a new driveway into a hillside
  We're having the septic tank abandoned and hooking up to village sewer. They'll dig across the entire front yard.
  Three phases of self storage, 8,000 sf of roof each, over five years.
  Elementary school bus loop, 14,000 sf asphalt. We're a public district so I assume we don't apply.
  I'm going to dig out the back slope about 100 ft by 45 ft and put in boulders.
  Putting up two hoop houses, 30x96, on bare ground at our vegetable farm.
  So my buddy has a dozer and we were going to push some dirt around this weekend, about the size of a basketball court.
  New vet clinic. Don't have the numbers yet. What will you need to know to tell me which permits?
  replat of 4 lots into 6, residential
  We want to install a splash pad and shelter at the park, disturbing around 11,000 square feet.
  Foundation repair, one wall, dig 8 x 40.
  Our factory is adding 25,000 sf and there's already a pond on site. Do we still need a new stormwater permit?
  I'm filling an old silage bunker and grading it off for lawn.
  Would you please confirm that no permit is required for our 2,800 square foot regrading at the parsonage?
  bike path 10' x 1,500'
  We've got 1.9 acres in the business park and want to mass grade now, build later.
  Adding a third stall to my garage and pouring a wider approach. Does the dirt work need its own permit?
  my yard is getting torn up for an irrigation system, whole lawn is 10,000 sf but just slit trenches
  The township is rebuilding a half mile of town road in the extraterritorial zone, widening by 4 feet.
  Spec home, lot 17, disturbing 9,500 sf. Erosion permit from the village or just the UDC one?
  We're going to demolish a motel and its lot, 1.1 acres, and seed it down.
  I need a level spot for a 30x50 steel building and my land slopes about 15 percent.
  Funeral home wants 18 more stalls
  Ours is a streambank regrade, 300 ft by 20 ft, with riprap. Does your erosion permit apply to it?
  about to sign with a pool company. they say 3,000 sf of yard gets wrecked plus a path for the machine
  Digging footings for a billboard, two holes
  I have 2 parcels, and will be grading 2,200 on one and 2,600 on the other for a shared driveway.
  Data center shell, 11 acres disturbed, 6 acres impervious.
  Can I put in a 5000 sq ft gravel parking area at my house without a permit?
  We board horses and want an outdoor sand ring 100 x 200.
  Applicant proposes a 6,400 SF addition to an existing commercial building under SPS 361. He claims the exemption. Total disturbance 13,000.
  reseeding pasture, disking 12 acres
  I'm removing 6,000 sf of asphalt and turning it back into grass. Do I really need a permit to make things greener?
  We'd like to build a sledding hill out of leftover clay.
  Just moved here. Want to fix the soggy backyard with a french drain and some regrading, maybe 1,500 sf.
  The railroad spur into our plant will be 900 feet long with a 30 foot graded width.
  overlay only on a church lot, 2 inches, no digging, 25000 sf. do we need stormwater approval
  I'm drawing up a site for a dental office and need to know if we trip either article. 17,800 disturbed, 10,400 impervious.
  A farmer stopped in about building a grassed waterway and terraces on 3 acres. Does he need anything from the village?
  Paving the alley behind our buildings. It's dirt now, 16 by 400.
  What about a 100 x 100 area that I'm clearing for a future house?
  We're putting in a community garden with raised beds and a little gravel path on a vacant lot.
  Sanitary interceptor, 3 acres disturbed, all underground, no structures. I believe we're out of stormwater but what about EC?
  egress window and a new stoop, tiny dig, just checking on erosion rules
  Lumber yard wants to pave an acre.
  My project is a 1,200 sf addition but the contractor needs to tear up about 4,500 for access and piles.
  We're moving a house onto a new basement on Fifth Street.
  Food truck court with compacted stone, about 9,000 square feet, and a restroom building
  Grading 30,000 sf, not adding or replacing any hard surface. Stormwater permit or no?
  Battery storage site, twelve concrete pads 10x40, gravel between
  It's for my mother's house. They want to dig a new ramp and walkway, 4 feet by 60. Is the erosion permit needed?
  commercial csm, 1 lot, existing building stays
  We bought the lot next door and plan to take out the house, fill the cellar and join the yards.
  I'm pricing a feed mill expansion, and the owner thinks no permits since it's zoned ag. About 26,000 sf of site work.
  Need a ruling on a 75 ft x 55 ft excavation we're starting.
  The Legion is building a memorial plaza, 2,500 sf of brick, with berms around it.
  Our subdivision's second addition has 15 lots and 800 feet of new street.
  I want to raise my whole lot a foot before I build. Lot's 0.4 acres.
  EV charging stalls at the grocery store: 1,800 sf of new pavement and 300 ft of trench.
  They're having me dig a borrow pit for the highway job on private land, 3 acres. State project but not state land.
  Do we need permits for a putting green and fire pit area? We'd be digging out approx 900 sq. ft.
  8-plex on infill lot
  My client intends to redevelop a former bowling alley. Impervious area will go down by 3,000 sf although 1.5 acres are disturbed.
  We're going to make a skating pond by scraping out a 60 by 120 area.
  Christmas tree farm, planting 5 acres and adding a customer parking area
  Well drilling plus a 90 foot water line to the house. Erosion permit for that?
  Here's what I have: house 2,400, garage 900, driveway 1,500, patio 400, lot 15,000.
  I'll be dewatering and trenching for a lift station, 70 by 70 work area.
  Sauk County parks is putting in a trailhead with a 12,000 sf lot. County job, so exempt?
  want to get rid of the ditch in front of my house, pipe it and fill over, 120 ft
  We are expanding the outdoor sales area at the garden center by a third of an acre.
  How would the ordinance treat my plan to cut 3 feet off a knoll and spread it on the rest of the lot?
  Truck terminal regrading its existing gravel yard, 4 acres, same grades, just fixing potholes.
  I'm doing a boat storage building 60 by 200 out on Highway 12. Not sure if it's village or town.
  Customer's job is 450 square yards of excavation. Does he need to apply?
  We'd be adding a drive lane and dumpster enclosure at the pharmacy, around 2,100 sf.
  Our backyard project got bigger. It was 3,000 sq ft and now it's more like 5,500.
  Post office is redoing its truck court, 8,000 sf dug out. Federal building. Permit?
  landscaping job
  We're installing a cistern and regrading the courtyard at the apartments, about 65 feet square.
  I'm fixing a washout on my bank with 10 yards of fill and some rock.
  New sanctuary and fellowship hall, 16,000 sq. ft. under roof, on six acres we were given.
  Would my kennel building and runs need a stormwater plan approved? 3,200 sf total concrete.
  pushing out a fence row, 1/4 mile long by 20 ft wide, to join two fields
  Streetscape job for the village, 1,400 LF of curb, walk and pavement replaced.
  Hi there! We're hoping to do a big wraparound patio and outdoor kitchen. Does the village make us get erosion approval for something like that?
  15k disturbed 12k impervious
  An owner wants to divide a farm into four home sites by CSM and put in a shared lane.
  The disturbed area on our job is 20,000 square feet even. Which permits?
  I plan on burying some broken concrete and capping it with dirt in a low area, 80 by 80.
  Wedding barn conversion, with a new gravel lot for 75 cars.
  We're only grubbing, no grading. About 7,500 sf of stumps.
  National Guard armory motor pool expansion, half an acre of pavement, run by the state
  Is my job too small to bother with? 25 by 30 feet, scraping for a basketball slab.
  I'm having a circular drive and a turnaround put in, and the paver guy told me to ask about stormwater.
  We will be relocating a drainage ditch around our building, new alignment 500 feet.
  Starting a sod and nursery operation on 8 acres. Mostly tillage, one small office.
  hauling out contaminated soil from old dry cleaner site 6,200 sf and backfilling
  Our lake association is regrading the boat ramp approach and parking, roughly 0.15 acre.
  The house is exempt I know, but we're also doing a 40x64 shop and a separate drive on the same lot.
  I've got a builder asking about 5 lots he's digging at once in an existing subdivision, about 1.1 acres combined.
  Want to add a carport and gravel beside it. Any land disturbing permit for me?
  We're a utility replacing 40 poles and setting two pad transformers.
  Site is 2.2 ac, we disturb 60% of it.
  Next spring I'd like to have the terrace and front yard lowered so it stops draining toward the house. It's a corner lot, pretty big.
  chicken barn 46 x 500
  We're adding 6,000 sf of parking now and another 6,000 once the tenant signs.
  Does the erosion ordinance apply to my new home? Roughly 12,000 square feet will be dug up.
  Amphitheater cut into the slope at the high school. Seating is grass, stage is 1,500 sf.
  Our company is leasing 30 acres of farmland for a solar farm with access roads and inverter pads.
  Someone's at the window with plans for a 32 x 40 garage and 150 feet of new driveway. Erosion, stormwater, both, neither?
  regrade 1/8 acre
  We need an emergency dig for a broken private water main. Probably 20 x 250 by the time we're done.
  I'm a realtor and my buyer wants to put a 50 by 100 shop on this parcel. What site permits would he face?
  Mobile home park adding 12 pads and a street.
  Nothing's being built. We're simply smoothing out an acre of rough ground so it can be mowed.
  Concrete plant wants a new washout area and aggregate bins, 11,500 sf slab.
  digging a root cellar into the hill behind my house
  Our condo association is replacing all the driveways in kind, 26 of them, around 18,000 sf.
  The job's in Merrimac, 6,000 sf of grading for a lake house. Would this permit be needed?
  We're lowering the ball field and using the dirt to fill the practice area. All on site, nothing hauled.
  I've got a 4 acre lot and want a 1,000 foot gravel driveway back to the building site.
  Can you walk me through whether my parking lot job needs permits?
  Planning on a bigger septic field and a new lawn over it, 55 x 85 or thereabouts.
  Dental lab, addition only 2,000 sf, but we're also redoing the pond and swales, 24,000 sf altogether.
  we want to blacktop the farmyard between the barns
  A scout troop is building a 600 ft dirt trail by hand, three feet wide. Do they need erosion approval?
  My excavator says we don't need a permit because we're moving under 400 yards. The area is 70x90.
  Preliminary plat for 60 single family lots, 24 acres, two ponds.
  I'm demoing a detached garage and its slab, 22 by 22.
  Cold storage addition 120' x 95' over existing lawn. SWM?
  We are going to build in the Town, about half a mile past the village limits. House and shed, 25,000 sq ft disturbed.
  There's an old gravel pit on our land that we want to slope and reclaim.
  fixing up the yard after the flood, regrading maybe 5 or 6 thousand square feet
  Bus garage for a private contractor, 14,400 sf, plus fueling island
  Our plans call for a green roof on a 13,000 sf building. I'm hoping that keeps us out of the stormwater permit.
  I would like to dig a drainage swale along my lot line, 140 ft by 6 ft. Is a permit necessary?
  fiber to the home build, whole village, mostly plowed and bored with handholes
  The museum's putting a 900 sf pavilion and a path in the side lot.
  We have a lot that's 100 by 150 and the building and parking will cover basically all of it.
  Tell me what I need. Half acre, cleared and graded, no building.
  I'm installing a lap pool 10x50 and the spoil gets spread over the back 3,500 sf.
  Disc golf course, 18 concrete tee pads and some tree clearing
  We hold a DNR permit already for our 3 acre commercial site with 70,000 sf of pavement. Which village permits does the project trigger?
  Converting a house to an insurance office and paving the back yard for six cars.
  my brother in law wants to dump fill from his job on my land, would cover about a half acre
  Wastewater plant upgrade with two new clarifiers, 35,000 sf excavation
  Cutting a building pad 90 x 110 for a customer. He'll build in a couple years.
  I'm retired and want to put in a little vineyard, half an acre, with some terracing.
  We need more room for semis, so we're extending the concrete 40 feet along a 280 foot dock.
  Is a permit needed for what I'm doing? Scraping off weeds and laying rock on a 35 x 120 strip.
  Townhouse project, stage one is only 3,600 sf of grading but the master plan is 2 acres.
  Parochial school playground redo, poured rubber surface 5,000 sf
  Our lot in the industrial park is 5 acres. We'd build 20,000 sf at first.
  adding on a sunroom, 12 by 14, frost footings. erosion control needed?
  I'm the GC on a fitness center. Civil drawings list 33,106 SF disturbed and 21,870 SF proposed impervious.
  We're going to have the pines clear cut and replanted, 20 acres, under a managed forest plan.
  Irrigation pond on a potato farm, 2 acres, spoil spread on the field. That's farming isn't it?
  Neighborhood wants to build a pump track on an outlot. About 9,000 sq ft of shaped dirt.
  patio 600 sf + driveway 1100 sf + regrade 2500 sf
  I want to build a home on the bluff. We haven't picked a plan yet.
  The tavern's adding two sand volleyball courts. We'd dig out 80 by 70 a foot deep.
  We're taking a 3 acre field out of crops and grading it for an event lawn.
  Resident asks about a 200 ft long, 25 ft wide privacy berm. What should I tell him?
  Reroofing and repaving at our plant, pulverize and relay 2.5 acres with the same drainage.
  Doing a slab for a 48x72 shop, and I figure ten feet extra all the way around.
  Project is a state-owned fish hatchery building, roughly 28,000 sf of site work.
  I'm replacing a failing timber wall and the slope above it. Around 1,100 square feet.
  Mixed use building downtown, lot line to lot line, 8,700 sf, replaces two old storefronts.
  we're expanding the feedlot with 15000 sq ft of concrete
  If I put up a 30 by 40 garage and regrade around it, am I going to need the village's erosion permit?
  Our site work amounts to 1,900 m2 with 950 m2 of paving.
  I need to dig up the yard to find and replace a collapsed drywell.
  Equipment dealer, new location, 7 acres, gravel display and a 22,000 sf shop
  We're starting a small subdivision, just five lots, under 15,000 sf of grading. Too little for stormwater, I assume.
  A woman called saying she's having 14 loads of sand delivered to level under a pool and play area. Permit?
  Rebuilding our private lane at the same width and grade, 1,200 ft. New base and all.
  I'm going to put in a food plot and a trail with my tractor, about an acre.
  Bank is adding an ATM lane. 1,400 sf.
  How about a 64 x 64 area? That's what we're stripping for the new barn.
  We will clear the lot this fall and dig the foundation in spring. It's a four family.
  doing some excavating at my place and wondering if the village needs to be involved
  Park and ride lot, 55 stalls, built by the county on county land in the village
  My shed's only 200 square feet but I have to cut a 300 foot lane through the woods to reach it.
  We are enlarging our existing pond from a quarter acre to a half.
  Cheese plant adding silos and a tanker bay, 7,200 sf impervious, 19,000 disturbed.
  I have a contract to take down three houses on one block for a future development.
  stormwater permit for my new driveway? its 2400 sq ft
  Outdoor pool replacement at the community center, whole 1 acre site gets rebuilt.
  We'd like to level our pasture a bit and fill some gullies so the hay equipment can get through.
  Job is in the village. Private owner. No plat. 5,800 sf disturbed, nothing paved.
  I am building two rental cabins and a shared parking pad near the river road.
  Trenching for a private gas line, 900 x 5, across my own field.
  The owner wants to add 9,000 sf of roof and 3,000 sf of gravel. Does the gravel push us over?
  We're redoing the yard. New topsoil, new grade, new sod, the works.
  Propane depot with a tank pad and truck loop on 1 acre
  Our addition's going on top of existing blacktop so there's no new runoff. 12,500 sf. No permit, right?
  Wondering about a cement floor and approach for my existing machine shed, 3,000 feet outside.
  Helipad and access drive for the clinic, 6,500 sf
  I signed up to have my lot graded and hydroseeded after the builder left it rough. It's 13,000 sq ft.
  Land division by plat, commercial, 3 lots, with no improvements proposed at present.
  we have a sinkhole area to dig out and recompact, roughly 45 feet across
  Please evaluate: demolition 5,000 sf, new building 7,500 sf, new lot 9,000 sf, total limits 0.7 acre.
  I'm about to rent a mini excavator and reshape the back third of my half acre.
  Composting site for our landscape business, clay pad 100 by 150.
threshold: |
  How much ground can be disturbed before an erosion permit is needed?
  what size triggers the stormwater permit
  It's one acre before you need a permit, right?
  EC threshold?
  I heard anything under 5,000 square feet doesn't need erosion control approval. Is that so?
  Is there a cubic yard limit on fill before a permit kicks in?
  There are a lot of hills around here, so this comes up with my customers. Does a steep slope by itself require an erosion permit?
  We do a lot of sewer and water work and every town has its own rule. How long can a trench be without needing a permit?
  At what point does added pavement require stormwater management?
  Customers keep asking me what the cutoff is. Can you give me the number for each permit?
  min sf for land disturbance permit
  Is the 4,000 figure "more than" or "at least"?
  What are the four things that bring a site under Article 2?
  Dane County uses 400 cubic yards. Same here?
  My neighbor and I were arguing about this over the fence. Does digging deeper than a certain depth set off the ordinance?
  When is an erosion control permit required?
  when do you need a stormwater permit
  I'm new in the office and making a cheat sheet. What amounts of disturbance or hard surface require a permit?
  I read the first page twice and I'm still confused. Is the trigger based on lot size or on the area actually dug up?
  I'm a surveyor and don't usually work in this village. Do all subdivision plats need a stormwater permit no matter how small?
  impervious trigger is 20,000 isn't it
  We just moved here from Illinois. How big does a project have to be for the village to care about runoff?
  Are the size limits the same for the erosion permit and the stormwater permit?
  My brother-in-law swears the limit is half an acre. Who's right?
  Does any certified survey map trigger stormwater, or just commercial ones?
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
  Is 300 lineal feet of ditch or trench a trigger in this ordinance?
  Tell me the applicability thresholds for post-construction stormwater.
  Does every bit of digging need a permit or only big jobs?
  What is the 20,000 square foot rule?
  I read 4000 somewhere. 4000 what, and for which permit?
  Is the permit based on what the project costs or on its area?
  how much blacktop is allowed before stormwater rules apply
  Could you kindly explain at what size a yard project becomes something the Village must approve for erosion?
  SWM applicability criteria
  Our office handles both houses and retail. Is there a different size cutoff for residential versus commercial?
  The state says an acre so the village must be an acre too.
  Does the erosion threshold go by volume?
  What triggers Article 1?
  whats the smallest job that needs a silt fence permit
  I'm writing a handout for builders. What square footage should it list for needing a stormwater permit?
  Where I used to live they went by depth. Is there a height of fill, like two feet, that requires approval?
  Does roof area count toward the stormwater trigger along with pavement?
  I understand there's a square footage rule. Does the soil pile and equipment path count toward the 4,000 limit?
  A contractor told our clerk that the limit went by the number of lots. Is there a lot count that triggers stormwater?
  limit for grading without permit
  Permits are only for sites over two acres, I believe.
  Exactly at the threshold, is a permit required or not?
  What's the magic number for disturbed area?
  How much new hard surface is too much?
  Is a stormwater permit triggered by 4,000 sq ft as well?
  Just curious, no project yet. How large an area can someone clear before needing erosion paperwork?
  Does being within some distance of a hill or a ditch trigger the erosion permit, or is it only area?
  LOD cutoff for EC vs SWM
  True or false: 1,000 square feet of excavation requires a permit.
  What decides whether a job needs one permit or both?
  The plan commission packet mentioned a hard surface trigger. Is the impervious limit a percentage of the lot or a flat number?
  Our template report says 20,000 sf of impervious. Please verify the local trigger.
  when does dirt work need a permit
  Does a residential CSM trigger anything under the stormwater article?
  I sell dirt by the load and people ask me all the time. How many yards of topsoil can be hauled in before the erosion ordinance applies?
  At how many parking stalls does stormwater permitting start?
  In Madison it's 4,000 square feet. Is your erosion number the same?
  Give me the size limits in square meters.
  Is there a minimum size?
  I thought only commercial-scale earthmoving, like five acres and up, needed this.
  What level of land disturbance puts a site under the construction erosion rules?
  Is the 10,000 figure total impervious on the property or only what's added?
  trigger for post construction requirements
  A trustee asked me at last night's meeting how large a development has to be before we require stormwater controls. What do I tell her?
  Does the length of time soil is bare decide whether a permit is needed?
  What fraction of an acre is the erosion cutoff?
  how big b4 i need erosion permit
  Is it the building footprint that's measured against the limit, or everything that's torn up?
  Sorry if this is a basic question. Are there separate triggers for filling and for excavating?
  Does an industrial survey map need a stormwater permit regardless of acreage?
  The rule is 100 feet of road or driveway, isn't it?
  Summarize who needs a permit by project size.
  Is 2,000 sq ft the erosion limit or am I thinking of another town?
  We're a wrecking company putting together a reference sheet. What area of demolition requires erosion control approval?
  Under what circumstances does a development require a post-construction permit?
  square footage where both permits kick in
  Somebody at the lumber yard said you can do up to 10,000 feet with no permit. Sounded high to me.
  Can the stormwater permit be triggered by disturbance alone, with little paving?
  How small is small enough to skip the erosion application?
  What's the lower bound for regulated land disturbance here?
  Our takeoff software reports everything in yards. Do the triggers count cut and fill quantities?
  I need the numeric thresholds for a due diligence memo, both articles please.
  is 43,560 the number for a village permit
  Tree service owner here, asking for future reference. At what size does clearing trees and stumps start to need a permit?
  Which is lower, the erosion trigger or the stormwater one?
  5000 sf of new impervious = stormwater permit, yes?
  Where's the line between ordinary yard work and needing a grading permit?
  Any trigger tied to the number of dwelling units?
  My understanding is that disturbing under 20,000 square feet needs no permit of any kind. Please confirm.
  What sets off the requirement to get runoff approval?
  How wide or deep does an excavation have to be to count toward a permit?
  Remind me of the disturbance limit again
  Does the ordinance have a 15 cubic yard rule?
  I teach a class for landscapers. What's the area at which their jobs in your village start needing permits?
  Is platting land enough on its own to require stormwater approval?
exemptions: |
  What is exempt from the erosion control ordinance?
  list the stormwater exemptions
  Are single family homes exempt?
  This came up at the co-op the other morning and nobody knew. Do farmers have to follow this?
  What does the routine maintenance exemption cover?
  I'm a consulting forester with clients in the area. Is logging exempt from erosion permits?
  I handle permitting for a telecom contractor. Are underground utilities excused from both articles or only one?
  Explain the 10% connected imperviousness exemption.
  What's the NPDES exemption about?
  I keep hearing that houses don't need the village erosion permit because the state handles it. How does that work?
  ag exemption terms
  Which activities don't need a permit even when they're over the size limit?
  Does the building exemption carry over to stormwater?
  I see that upkeep work is left out of the rules. Is there an acreage cap on routine maintenance?
  Commercial buildings under SPS 361 are exempt from Article 1, right?
  A caller wants to know what kinds of work are excluded. What should I read to her?
  I get that the house itself is handled by the state. Are sheds and detached garages covered by the dwelling exemption?
  silviculture exempt?
  Does the farm exemption include farm buildings or just fieldwork?
  For the low impervious exception, do existing roofs count toward the one acre?
  Who gets a pass on the stormwater permit?
  It seems like a lot of red tape for regular people. Is there a homeowner exemption for landscaping?
  Are pipelines and buried cable exempt from erosion control too? I thought they were.
  What conditions must be met for maintenance work to be exempt?
  Are there any carve-outs in Article 2?
  I represent several growers. To what extent does the chapter exclude agricultural activity?
  is repaving considered exempt maintenance in general
  I found the exclusions in the erosion part but got lost after that. Do the two articles have the same exemptions?
  Duplexes are exempt same as houses aren't they
  What does it take to qualify as federally exempt under the erosion article?
  Does the utility exemption extend to above ground structures like pump houses?
  Our drainage board meets Thursday and this is on the agenda. Is ditch cleaning one of the exempt activities?
  exceptions to who needs an EC permit, by type of work
  Everything on a farm is exempt, correct?
  Is tree harvesting treated differently from clearing for development when it comes to exemptions?
  Do I have to meet both parts of the low imperviousness test or only one?
  Are gardens exempt?
  We're updating our firm's municipal summary. Please list the categories of sites that the post-construction article doesn't cover.
  What's the deal with SPS 320 buildings and this ordinance?
  Does the 5 acre maintenance limit include exactly five acres?
  are nonpoint discharges from cropland regulated by this
  Some cities go easy on sites that were already built on. Is there an exemption for redevelopment?
  We build mostly on big rural lots. Does the home exemption stop at one acre?
  Is emergency repair work exempt from the erosion permit?
  What types of construction are left out of the rules?
  My uncle says pasture and tilling never need a permit. Is he right about that?
  SWM exemptions for utilities
  Are home additions included in the building code exemption?
  If a site is exempt from erosion control is it automatically exempt from stormwater?
  What does keeping the original line and grade have to do with being exempt?
  any exemptions?
  Being under an acre makes you federally exempt and so exempt here, doesn't it?
  Is there a break for sites that are mostly green space with very little pavement?
  Are orchards and tree nurseries within the agricultural exclusion?
  Could you tell me, please, whether new houses are excused from the stormwater permit as they are from the erosion one?
  which jobs are off the hook
  Asking on behalf of our streets foreman. Does road maintenance get an exemption?
  Does the forestry exclusion cover logging roads?
  Engineer here. Is the connected imperviousness exemption measured at full build-out?
  Are solar farms on the exempt list?
  Is there an exemption for do-it-yourself work as opposed to hired contractors?
  Water and sewer installs don't need stormwater permits as a rule, right?
  Why would a state-regulated building not need the local erosion permit?
  Training a new clerk tomorrow. I need the short list of exempt activities for each permit.
  is hobby farming exempt too
  What's excluded under Applicability in Article 1?
  Do apartment buildings qualify for the building exemption?
  How does the parking lot and rooftop under one acre exception work?
  Does the ordinance exempt pools or pole barns?
  When is maintenance not exempt?
  Are there activities the stormwater rules simply don't reach, whatever their size?
  Is digging a farm pond within the ag exemption generally?
  exempt uses erosion ordinance
  I saw a reference to 40 CFR in the exclusions. Which sites does that let off?
  Does restoring hydraulic capacity of a channel fall under an exemption?
  Is residential construction exempt across the board?
  Someone told me utility companies never need erosion permits. That can't be right.
  Is temporary work exempt from the land disturbance rules?
  Does turning woods into cropland fall under the farming or forestry exemption?
  How many exemptions are there and what are they?
jurisdiction: |
  Where does this ordinance apply?
  I was surprised to get a flyer about the erosion ordinance, since we're rural. Does it reach outside the village limits?
  is sauk city covered by this
  I live in the Town of Prairie du Sac, not the village. Do these erosion rules apply to me?
  Are state agencies subject to the stormwater article?
  I sit on the county board and a constituent brought this up. Does the county have to follow the village's erosion ordinance?
  ETZ included?
  I'm the facilities director for the schools. Do school districts have to comply, or are they treated like the state?
  Our mailing address says Prairie du Sac but we're out in the country. Are we under your stormwater rules?
  Does WisDOT need village permits for land disturbance?
  What territory does Chapter 9 cover?
  Churches aren't subject to this, right?
  How can the village regulate grading on land that isn't in the village?
  A caller from Roxbury asked if our erosion permit covers her area. Does it?
  I see public works digging all the time with no silt fence. Is the Village itself bound by the ordinance on its own projects?
  does this apply in the extraterritorial zoning area
  Sauk Prairie is all one community, so the same erosion ordinance covers both villages?
  Who is subject to these rules, private owners only or government too?
  I'm across the river in Columbia County. Does your runoff ordinance reach me?
  Is the geographic reach the same for both articles?
  We're being annexed next year. Are we under the stormwater chapter before then?
  I've only just heard about this erosion ordinance. Does it cover all of Sauk County?
  Are university projects outside the village's erosion authority?
  My farm's a mile past the village sign. Do you have any say over dirt work out here?
  town vs village, whose erosion rules
  Counsel for a state department here. Please confirm that the chapter excludes activities conducted by state agencies.
  Does the ordinance apply to public bodies like a sanitary district?
  I'm mapping local stormwater rules for our firm. Is it just inside the corporate limits?
  What if a property straddles the village boundary? Which part is under the stormwater rules?
  I don't pay village taxes so this ordinance can't apply to me.
  Does the DNR have to get a village erosion permit on its own land?
  Do township road crews fall under it when they work near the village?
  how far out does the village's stormwater authority go
  Are nonprofits and private schools covered like everybody else?
  Would land in the Town of Sumpter come under this chapter?
  I'm a contractor from out of town. Which areas around here fall under the Prairie du Sac erosion code?
  Got an odd one about the erosion chapter. Is federal property covered?
  Can I use this for an address in Sauk City, or do they have their own erosion rules?
  Which government entities are outside the ordinance's reach?
  applies to rural parcels next to the village?
  Is a contractor working for a state agency under village jurisdiction for erosion control?
  Someone at the counter lives in the extraterritorial zone and says we have no authority over his grading. Is he right?
  Does the post-construction article govern land divisions beyond the village border?
  County highway is a state agency for this purpose, isn't it?
  To whom and where do the erosion provisions apply?
any_size: |
  Can the village require a permit even if I'm under the threshold?
  If I'm below 4,000 square feet is there anything I still have to do?
  small sites totally unregulated?
  We ran the numbers and don't hit any trigger. Can the engineer apply the stormwater rules to a site of any size?
  I was told I'm under the limit but the village still wants erosion control. Can they do that?
  What would make the Village pull a small job into the ordinance?
  Under the cutoff means they can't touch me, right?
  Is there a catch-all clause for risky sites?
  do i still need silt fence if no permit is required
  A resident's job is too small for a permit but it's washing toward the river. Do we have any authority?
  I'm advising a landowner who has received a letter from staff. Does the Village have discretion to regulate below the trigger?
  What are my obligations on a job that doesn't meet the size limit?
  Is staying under 10,000 sf of impervious a guarantee of no stormwater review?
  Who decides that a small site is likely to cause erosion and has to comply?
  any size clause
  My neighbor's project is under the limit, but it's on a steep bank. Can the village step in anyway?
  I understand that only the bigger ones get permits. Do tiny projects have any erosion rules to follow?
  On what grounds may the administrator extend Article 2 to a sub-threshold development?
  So no permit needed. Does that mean I can do whatever I want with the dirt?
  You said I'm too small to need an erosion permit. Could they make me get one anyway?
  Can they override the size threshold because downstream pipes are at capacity?
  below threshold, any BMPs expected
  I'd like to do the right thing even though we're beneath the minimum. Is anything asked of us?
  Is the 4,000 number a safe harbor or can staff go lower?
  What does "notwithstanding the applicability requirements" let the village do to small sites?
  Can a little backyard job be regulated if it might pollute or cause scouring?
  The inspector says size doesn't matter if runoff endangers property. Is that really in there?
  I don't want a surprise visit later. Do I have to tell the village about digging that's under the permit size?
  Does the power to regulate smaller sites exist in both articles?
  too small for a permit, now what
  Client is comfortably under every trigger. What's the residual risk the Village asserts the ordinance regardless?
  Are there cases where a project under the limit still needs a stormwater permit?
  If it's less than the minimum area, am I completely off the hook for erosion?
  Can the village regulate a minor site that keeps flooding the lots below it?
  why is the village asking for an erosion plan when im under the square footage
  What should I tell people whose work falls short of the threshold? Any rules for them?
  Is there anything in the chapter for disturbances smaller than the cutoff?
  They can't require controls on small lots, can they?
  Does undue channel erosion let the Village reach a site that otherwise wouldn't qualify?
  I'm under the number. Any paperwork at all?
  We've had washouts from a couple of little jobs lately. Can staff decide case by case that a small job needs a permit?
  How likely is it that a below-limit project gets regulated anyway?
  sub-threshold sites, village discretion?
  We trimmed the design to fall under the stormwater triggers. Could the engineer still bring us in?
  Must mud be controlled even on jobs too little to be permitted?
common_plan: |
  The bank will only finance us one piece at a time. Are phases added together for the threshold?
  I'll be honest, I don't want the paperwork. Can I split my grading into two smaller jobs to avoid the permit?
  do separate lots count as one site
  If I do half this year and half next year, does each half stand alone?
  We're building out a development in stages. Is the disturbed area figured per stage or overall?
  Different builders on different lots in one subdivision. Are their areas combined?
  cumulative impervious across phases?
  Each phase is under the limit so no permit, right?
  A customer wants to break his parking lot into pieces to stay under the stormwater number. Is that allowed?
  How does a larger common plan of development affect whether I need a permit?
  The road goes in first and the buildings follow whenever they sell. Does it matter if the work happens on different schedules under one plan?
  What if I put the parcels in different LLCs? Do they still get totaled?
  Can I just dig a little at a time and never hit the erosion limit?
  We can only afford so much at once. Do the front yard and back yard get summed if they're done months apart?
  Is a small outlot judged by itself or with the whole shopping center plan?
  phasing to dodge SWM permit
  If two contractors each do part of the earthwork, is that two projects?
  My neighbor and I are planning our regrades together. Would the village add them up?
  Are non-contiguous areas of one project aggregated for the trigger?
  Do future phases count now even though they may never be built?
  I bought one lot in a bigger development. Does the rest of the development count against my disturbance?
  How long do I have to wait between jobs for them not to be combined?
  Does the ordinance prohibit segmenting a project to get below the threshold?
  If we stabilize one section before opening the next, does the area count reset?
  lots added up or each on its own
  Our master plan shows three buildings over ten years. Does the village look at them all together for stormwater?
  Is piecemealing a way around the erosion permit?
  We did some work before and now we're back for more. Would last year's grading be counted with this year's?
  Do both articles total up the stages of a project?
  The developer says every lot is its own site so none reach the limit. That doesn't sound right to me.
  Can the driveway and the building be treated as separate projects to keep the area down?
  aggregation rule for multi phase sites
  If I pave some now and the rest later, are they looked at together?
  We have several scattered digs under one contract. One total or separate ones?
  My partner had an idea and I'm not sure it's legit. Does dividing the land first let each piece come in under the cutoff?
  When are multiple construction activities treated as a single site?
  Is it legal to stage the work so no single stage needs a permit?
  Owner wants me to bid it as two jobs so we skip the EC permit. Will that fly?
  Does phase two get measured with phase one if phase one is already finished?
  Adjacent parcels, same owner, same plan. Combined?
  Could you tell me whether doing my landscaping over several summers counts as one project?
  is the threshold per phase
  Are unrelated projects on the same property lumped together, or only ones under one plan?
  For a utility program on several streets, do we sum all the segments when checking the trigger?
  What stops someone from chopping a big site into little ones?
permit_first: |
  Can I start digging before the permit is issued?
  Our crew is sitting idle and it's costing me. Is it ok to strip topsoil while the application is being reviewed?
  do i need the erosion permit in hand before breaking ground
  My excavator has an opening this week and I haven't got the permit yet. Can he get going?
  Does the plan have to be approved before any work begins?
  The logger is only available this month. Can we just clear trees and grub now and get the permit before grading?
  start now, permit later?
  I applied yesterday. That's enough to begin, right?
  Must the stormwater permit be issued before construction starts, or can it come later?
  We'd only do a little bit, like the driveway entrance, until the paperwork comes through. Any problem?
  Is there an early start option for footings?
  A contractor at the counter asks if he can begin at his own risk while we review. Can he?
  Can I submit the erosion plan after we've begun?
  Which comes first, the permit or the dirt work?
  May demolition go ahead ahead of the land disturbance permit?
  We have the building permit already. Can we excavate while the erosion one is pending?
  is prior approval required
  The engineer told me on the phone that it looks fine. Can I roll equipment before the actual permit?
  A guy has free dirt but it has to go this weekend. Can fill be dumped and spread before approval?
  If I put the silt fence up first, can I start without waiting for the permit?
  Is any land disturbance allowed before issuance?
  Frost is coming and we can't wait. Is there any way to get the hole dug before the permit?
  Can grading start on the EC permit while the SWM permit is still outstanding?
  I dropped off the erosion form this morning. Do I have to wait for the village's ok before moving dirt?
  My client would like to commence site preparation prior to permit issuance. Does the ordinance permit that?
  ok to begin under 4000 sf of it while waiting on the permit
  Can I get the permit as I go?
  They cashed my check for the erosion permit already. Does paying the fee let me start work?
  We're still drawing the stormwater plan. Can the site crew begin in the meantime?
  Is it enough to have the application in before we dig?
  What can I do on site before I have the erosion permit?
  Could we pull stumps ahead of approval? It's hardly anything.
  Permit has to be there before the first shovel, correct?
  can we pave first and do the stormwater approval afterward
  The landscaper wants to start Monday and says the paperwork can catch up. Is he right?
  Are test digs or rough grading allowed pre-permit?
  Does the erosion plan need to be in before ground is broken?
  I'd hate to lose my spot on the contractor's schedule. Might we begin just the scraping before the Village signs off?
  mobilize and start earthwork prior to EC approval?
  Is it a must to have the permit first, even for a one day job?
  The power company wants to come early. Can utilities be trenched in before the site permit comes?
  Homeowner wants to know if she has to hold off on the bobcat until her permit's issued.
  We plan to apply next week and dig this week. Fine?
  Am I allowed to do prep work while my application sits in review?
  No work until the permit's granted, or is there some leeway?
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
  steps to get EC permit
  Does the maintenance agreement have to go in with the stormwater application?
  I've never done this before. Could you walk me through applying for the erosion permit?
  Just the form is enough to apply, right?
  What documents go in the packet?
  We need both permits. What do we hand in for each?
  how do i get a permit
  Does the fee have to accompany the application or come later?
  My builder left this part to me and I'm lost. Where do I start with the paperwork for runoff approval?
  Please list the required application materials under Article 2.
  My contractor said to go pull the erosion permit. How is that done?
  what paperwork for a grading permit
  Can I apply with only a sketch and a check, or is more required?
  We're assembling our submittal this week and don't want it bounced. What items do you need?
  How does one request a post-construction stormwater permit?
  Is the financial guarantee one of the things that I submit when applying?
  need to file for erosion permit, how
  What does the village want from me in order to consider my permit?
  Application requirements, Article 1
  I'm helping my elderly father get his land disturbing permit. What papers should we gather?
  Do I send a letter or use the village's own application?
  I have the first page filled in. What attachments are required with the erosion form?
  ready to apply. whats next
  For intake purposes, which pieces must be present before we accept a stormwater filing?
  Is the application for the two permits the same set of documents?
  How do we go about getting the site permitted for erosion control?
  I have my plan drawn up. What else goes with it when I file?
  wat do i need to turn in for storm water permit
  Tell me the procedure for obtaining a permit under this chapter.
  Can the application go in without the erosion control plan attached?
  Our office hasn't filed in Prairie du Sac before. What's in a typical EC submittal?
  I want to put in for the dirt permit.
  I'm covering the erosion permit desk while the clerk is out. What are applicants required to provide?
  How do I get the ball rolling on a stormwater permit?
  Besides the plan, is anything else due at filing?
responsible: |
  Who has to get the permit, me or my contractor?
  Is the owner or the builder responsible for erosion control?
  who signs the application
  I'm leasing the land. Do I apply or does the landlord?
  I work days and can't get to the hall. Can my excavator pull the erosion permit for me?
  Who is the responsible party on a job with a developer and a general contractor?
  I hired a company to do everything, so it's all on them, right?
  The land is in a family trust and my brother's company is building. Whose name goes on the stormwater permit?
  As a sub, am I on the hook for getting the EC permit?
  The property is owned by an LLC. Who should be the applicant?
  The owner lives in Arizona half the year. Can our engineer sign and apply on the owner's behalf?
  A tenant came in to apply. Can we take it from him or must it be the owner?
  owner vs contractor, who's accountable under the ordinance
  My landscaper says permits are the homeowner's job. Is that true?
  If the contract assigns erosion compliance to the GC, is the landowner still answerable to the Village?
  Who needs to hold the permit when a utility works in an easement on my land?
  We haven't closed on the lot yet. Should the buyer or the seller apply?
  Whose job is it to file for stormwater approval?
  I'm looking at the signature line on the erosion form. Do both the owner and the contractor need to sign?
  who's the permittee supposed to be
  My mother owns the house but I'm running the project. Which of us applies for erosion control?
  Is the developer or each lot's builder the one who must get the permit?
  Does the village go to the landowner or the operator for compliance?
  Am I the responsible party if I'm just the guy running the dozer?
  We look after several apartment sites for absentee owners who need erosion permits. Can a property manager be the applicant?
  There are three co-owners. Who takes responsibility for the land disturbance permit?
  Who's legally responsible for meeting the stormwater requirements during the project?
  does the homeowner have to be the one to apply
  Our church is using volunteers for the site work. Who would be the responsible person?
  The builder and I each thought the other was getting the erosion permit. Whose duty is it?
  Can responsibility for the permit be put on the contractor by agreement?
  GC or earthwork sub, who pulls it
  I rent farmland and want to do the grading myself. Is it me or the title holder who files?
  Who should be listed as responsible on the EC form?
  Is an architect ever the responsible party?
  On a design-build job for the school, which entity applies for the stormwater permit?
  Somebody has to sign for the erosion permit. Does it have to be the landowner?
  I'm acting as my own general. Does that make me the one responsible for erosion control?
  Land contract situation. Vendor or purchaser signs for the permit?
  Who is obligated to obtain the permit under Article 2?
  pool company says they dont do erosion permits, so is it on me
  May an agent with power of attorney sign the erosion application?
  Which party does the ordinance hold to the performance standards, the owner or whoever does the work?
  A condo board is ordering the work. Does the association or the contractor apply?
  Who's in charge of getting this permit anyway?
other_permits: |
  The village part is taken care of. Do I also need a DNR permit?
  Does the village erosion permit cover state requirements too?
  WPDES needed in addition to local?
  I already have DNR construction site coverage. Does that replace the village permit?
  The two sets of runoff rules don't seem to match. If the state rule is stricter than yours, which do I follow?
  When does a Notice of Intent have to go to the DNR?
  Is there a federal stormwater permit I need on top of this?
  Once the village signs off I'm good with everybody, right?
  Does NR 216 still apply if we have your stormwater permit?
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
  Two permits for the same silt fence, village and state? Really?
  Does the Village's approval mean that we comply with federal clean water law?
  NOI required too?
  A state stormwater person stopped by the job and wanted extra things. Can the DNR impose more than what the village approved?
  My engineer mentioned a state construction site permit. Is that something different that I need?
  Does the stormwater permit stand in for other approvals the project needs?
  Which governs where Chapter 9 and state administrative code differ on runoff?
  do state erosion rules still apply to a job the village permitted
  Is your permit one stop, or do I go to Madison as well?
  We got the state's letter of coverage last week. Do we have to bother with the village at all?
  Would the Army Corps or DNR need to approve our stormwater discharge separately?
  Are more stringent state requirements still in force under this ordinance?
  What should I tell applicants about DNR stormwater permits?
  Does a village EC permit satisfy DSPS?
  other government permits for land disturbance
  I assume the village permit shields us from state enforcement on runoff. Correct?
  How does the Wisconsin DNR's one acre permit fit with yours?
  Am I still responsible for following other federal, state and local regulations after I get this permit?
  Who else do I need erosion approval from?
