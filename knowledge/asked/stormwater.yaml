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
as_built.erosion: |
  Does the erosion permit require as-builts, or only the stormwater permit?
as_built.fails: |
  Will we be told in writing what to fix if the finished practice isn't acceptable?
  The pond failed its final inspection. What happens next?
  The basin came out slightly smaller than designed. Will it pass as-built review?
  The pond came out a little different from the drawings. Will it pass the village's final?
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
as_built.who_does: |
  Our design engineer retired. Can another licensed engineer do the as-built certification?
  asbuilts, who stamps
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
long_term_maintenance.sold: |
  Does the HOA get stuck with it?
  Does the HOA inherit the detention pond?
  My client is purchasing a commercial site with a wet pond. Will upkeep fall on the buyer?
  Does basin babysitting pass to the next guy?
long_term_maintenance.village_takes_over: |
  We'd like the Village to assume maintenance of our basin. Does that ever happen?
  The Village maintains all stormwater ponds, doesn't it?
  Once it's built the village mows and dredges it, right?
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
