# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
as_built: |
  Explain the as-built requirement in the stormwater article.
  Must we shoot final grades to prove the basin matches?
  It's just a small rain garden under our permit. Is an engineer's sign-off still required?
  engineer certification after construction
  Are record drawings required after the stormwater system is installed?
  are as builts required for the SWM permit
  Is the village's final inspection enough, or do I need my own engineer's sign-off too?
  Are as-constructed plans a condition of the stormwater permit?
  I'm pricing our scope. Should I include as-built certification for this village?
  What proof does the Village need that the pond matches the approved plan?
  A developer asks whether we need anything from his engineer once the pond is built. Do we?
  does someone have to verify the rain garden was built right
  What proof do you need that reality matches the drawings?
  My engineer wants to charge for an as-built survey. Does the ordinance require one?
  I'm scoping our engineering contract. Should it include as-built certification?
  Our detention basin was finished Friday. Do we need to submit as-builts?
  We installed underground detention last month. How do we certify it was built to plan?
  The excavator finished shaping it last week. Do I need an as-built for the stormwater pond?
  Do you want record drawings when the basin's finished?
  record drawings required for SWM?
  Is a post construction survey of the outlet a must?
  Will you take our word the swales match the design?
  PE sign off on completed BMPs?
as_built.by_when: |
  When do we submit the as-built certification to the Village?
as_built.erosion: |
  Does the erosion permit require as-builts, or only the stormwater permit?
  Is an as-built needed under the erosion permit, or only for stormwater?
as_built.fails: |
  Will we be told in writing what to fix if the finished practice isn't acceptable?
  The pond failed its final inspection. What happens next?
  The basin came out slightly smaller than designed. Will it pass as-built review?
  The pond came out a little different from the drawings. Will it pass the village's final?
  Will the Village tell us in writing if the final inspection finds problems?
as_built.final_inspection: |
  What does the Village check at the final stormwater inspection?
  Basin's in. Does somebody come kick the tires before acceptance?
  Who performs the final inspection of a new detention pond?
  Who decides whether the finished practices comply with the approved plan?
  Can the village's designee perform the final check of the pond?
  Who does the final inspection on stormwater BMPs?
  Is there a final once over on stormwater features?
  Do completed stormwater practices have to pass an inspection?
  Does the village do a last look at the biofilter?
  After the basin is constructed, is there an acceptance inspection?
as_built.who_does: |
  Our design engineer retired. Can another licensed engineer do the as-built certification?
  asbuilts, who stamps
  Who certifies that the stormwater practices were built to plan?
  Can my excavator just say it's built right?
  Who puts their seal on the completed infiltration bed?
  Can a surveyor sign the as-built instead of an engineer?
  I'm the contractor. Can I do the as-built certification myself?
long_term_maintenance: |
  The pond banks in our development are eroding. Who is supposed to maintain them?
  The pond outlet behind our condos is broken. Who has to repair it?
  Our basin's a scummy swamp now. Who looks after it?
  There's a stormwater swale on my deed. Is its maintenance up to me?
  What's the ongoing duty for permanent stormwater facilities?
  Cattails took over our subdivision basin. Whose headache?
  Who maintains the detention pond after the development is finished?
  Is that ours forever?
  Who's in charge of permanent BMPs after final acceptance?
  Outlet pipe on the old pond is crumbling. Who's the caretaker?
  long term BMP upkeep, who
  We finished our parking lot in 2020. Are we still responsible for the biofilter's upkeep?
  Our stormwater filter needs new media every few years. Is that on the property owner?
  What long-term maintenance duty comes with a stormwater permit?
  After the project closes out, does anybody have to look after the permeable pavement?
  Our subdivision pond is full of cattails. Whose job is it to clean it out?
  Who picks up the tab for basin care years later?
  Who pays for dredging a neighborhood stormwater pond?
  Who has to keep a permanent infiltration basin working?
  Nobody has touched the neighborhood pond in fifteen years. Who should be?
  Does the duty to maintain a stormwater practice end when the permit does?
  Who holds the bag on stormwater features for keeps?
  Is ongoing upkeep of stormwater practices required after the site is built?
  Developer's long gone. Who's stuck with the pond?
  Trees are growing on the berm of our dry basin. Who has to remove them?
  Neighborhood pond's silting in after fifteen years. Who ponies up?
  I bought a property with a rain garden the builder had to put in. Do I have to keep it up?
  Ten years down the road, who dredges it?
  Our HOA dissolved. Who is responsible for the stormwater pond?
  Are individual lot owners liable for keeping up shared stormwater practices?
  Who takes care of it afterward?
  Who maintains the stormwater pond after construction is finished?
  The basin serves twelve lots. Which owners have to maintain it?
  Once the builder skips town, who minds the swales?
  is the builder responsible for the pond permanently
  Could you tell me who must care for the runoff pond beside our retirement community?
long_term_maintenance.sold: |
  Does the HOA get stuck with it?
  Does the HOA inherit the detention pond?
  My client is purchasing a commercial site with a wet pond. Will upkeep fall on the buyer?
  Does basin babysitting pass to the next guy?
  I'm retiring next year. If I sell the building, am I still responsible for its stormwater basin?
  Does the permit holder keep maintaining the practices until they're transferred?
  Can maintenance of the stormwater facility be handed off to the homeowners?
  All the lots are sold now. Am I, the developer, still responsible for the pond?
  Our association just took over from the builder. Do we have to maintain the infiltration basin?
long_term_maintenance.village_takes_over: |
  We'd like the Village to assume maintenance of our basin. Does that ever happen?
  The Village maintains all stormwater ponds, doesn't it?
  Once it's built the village mows and dredges it, right?
  The salesman told us so when we bought our lot. Does the village take over the pond eventually?
regional_fee: |
  We'd rather contribute to a Village facility than build a biofilter. What would that run?
  Our subdivision will share the regional pond. How is our share of the cost determined?
  Going the in-lieu route for stormwater. What's the damage?
  What costs does the regional stormwater facility fee cover?
  Our site drains to the Village's regional basin. What do we owe for that?
  How is the charge for off-site treatment worked out?
  is that in-lieu amount negotiable?
  offsite stormwater buy in cost
  Piggybacking on the regional facility. What's our share?
  We'd buy capacity downstream in the big pond. What's that run?
  Leaning on the neighborhood facility instead. Is there a set buyout?
  Our 2 acre site will drain to the Village's regional pond. What do we have to pay?
  A developer asked about buying into the regional system. What do we charge?
  Our lot is in the business park with a shared Village basin. Do we owe a regional fee?
  Does the regional facility fee include land and long-term maintenance costs?
  The Village quoted $18,000 to use its regional pond. How do they arrive at that fee?
  how much is the fee in lieu for stormwater
  Using the area-wide basin. How do they divvy up the cost?
  fee in lieu stormwater
  My client wants to know its fair share of the regional basin's cost under the ordinance.
  Our water goes to the communal pond. Do we pay our freight for its land?
  We've been told we can use the regional basin. Now what will we be charged for it?
  Who pays the fee when a development uses regional stormwater treatment?
  Hooking onto regional treatment. Is it a free ride?
  Is the fee for regional treatment on the fee schedule or agreed case by case?
  Can we pay a fee in lieu of building our own pond?
  Village offered space in its basin. What's rolled into the charge?
  It's $5,000 an acre for the regional pond, correct?
  Does the regional fee include land, construction and maintenance costs?
  Who gets the money when a project uses a regional facility?
  No room for our own basin. Can we just write a check instead?
  what's our share of that one?
  Rather hand over cash than dig a pond. Who names the number?
  Can a developer make a payment instead of building a detention pond?
  The Village quoted us $18,000 to use its regional pond. Where does that number come from?
  We plan to use off-site detention for our warehouse. What payment does the Village require?
  could we pay instead of building it?
  The business park has a common Village-owned pond. Does each new building pay to use it?
  payment in lieu of on-site BMPs, how much
  regional SWM fee formula
  How is the regional treatment fee calculated for a development?
  Is there a published rate for tying into the area-wide stormwater pond?
  Do I have to pay to send runoff to a regional detention pond?
  We'd drain to the village's shared pond. What's the buy-in?
  The engineer approved regional treatment in May. Who sets the fee we pay for it?
  Developer asks what he'd pay to send runoff to the Village pond instead of treating on site.
  whats the cost to use the village's pond for our runoff
  price of capacity in the regional detention pond
  Is there a set per-acre rate for regional stormwater treatment?
  What factors go into the off-site stormwater facility charge?
  If off-site treatment is approved, is there a charge?
  Can we buy our way out of on-site stormwater with a payment?
regional_fee.by_when: |
  When is the fee for off-site stormwater management due?
  When do we pay the off-site facility fee?
regional_fee.off_site: |
  can we send our runoff to a regional basin instead of building detention
  what conditions apply to an off site pond
  does the regional pond have to exist before we build
  what are the conditions for treating off site
  what if the regional basin is not built yet
long_term_maintenance.altering: |
  can the association fill in the pond
  can a later owner get rid of the basin
