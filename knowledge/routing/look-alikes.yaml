# Model-written example messages that train the router, one a line: questions shaped like another route's.
off_topic: |
  My passport application was received on March 3, when must they decide?
  My liquor license application was received May 12. When does the clerk have to answer?
  food stamp application went in 6/2, how long do they have
  They got my Medicaid application on January 9, when is a decision due?
  My mortgage application was complete April 4. When must the lender respond?
  I filed for asylum on 2/14, when do they have to rule?
  concealed carry application received July 1, deadline for the state?
  My open enrollment form reached the school on Feb 20, when must they tell us?
  The insurer received my hail claim August 8. How many days do they get?
  I turned in my FMLA request Monday, when must HR decide?
  My trademark application was received October 5, when will it be reviewed?
  daycare license application submitted 9/15, is it approved if they never answer
  The VA got my disability packet on November 2, when should I hear?
  My rental application was received Friday, how long can the landlord take?
  I disputed a card charge on June 18, when must the bank decide?
  prior authorization for my MRI was sent 3/22, when is the answer due
  My citizenship application arrived December 1. What's their deadline?
  FAFSA received Jan 15, when does the college decide on aid?
  We asked for an IEP evaluation on September 10, how many business days do they have?
  Applied for a bartender license on the 5th, when do they have to issue it?
  My pardon application was received in April, when must the board act?
  They asked for more documents for my visa on May 6, does the clock restart?
  heating assistance application received 11/3 when must they decide
  My foster care application was marked complete July 19. Decision date?
  The state received my LLC papers on 8/1, how long to approve?
  My driver's license was suspended, can I appeal?
  My unemployment was denied, who hears the appeal?
  They revoked my nursing license. Can I challenge that?
  My student visa was refused, is there an appeal?
  my son was expelled, can we appeal and to whom
  Health insurance denied my surgery, how do I appeal?
  My SSDI was denied on March 8, how long do I have to appeal?
  The bar's liquor license got revoked, who reviews that?
  My hunting privileges were suspended, can I get a hearing?
  Section 8 voucher terminated, can I fight it?
  workers comp turned me down, who hears it
  My scholarship was revoked. Can I appeal to the dean?
  CDL disqualified, what are my appeal rights?
  My parole was revoked, who decides the appeal?
  My car loan was denied, can I ask for a review?
  My seller account was suspended, how do I appeal?
  The airline denied my baggage refund, can I contest it?
  security clearance denied, who do I appeal to
  I lost in small claims court, can I appeal?
  My teaching certificate was suspended, which board hears it?
  Can I appeal a speeding ticket?
  The IRS rejected my deduction. Who hears appeals?
  My warranty repair was denied, can that be overturned?
  They pulled my taxi permit, can I appeal?
  I was fired on June 3, how long do I have to file a grievance?
  Medicare denied my wheelchair, what's the appeal deadline?
  My tenure was denied, who reviews the decision?
  The league suspended our coach, can he appeal?
  My gun purchase was denied, can I challenge it?
  food truck permit revoked, do I get a hearing
  My learner's permit was issued April 10, when does it expire?
  My work visa was issued 1/5, can it be extended?
  fishing license bought May 2, how long is it good
  My passport was issued in June 2017. When does it run out?
  My marriage license was issued August 14, how long is it valid?
  Disabled parking permit issued March 1, when do I renew?
  My green card was issued October 2016, when does it expire?
  Temporary plates issued 7/7, can I get another 90 days?
  My turkey permit was issued April 15, can it be extended?
  food handler card issued in February, when does it lapse
  My campus parking permit was issued September 1, when does it end?
  My prescription was written January 20, when does it expire?
  Mortgage rate lock started May 9, can it be extended 180 days?
  My real estate license expired last week, is there a grace period?
  The restraining order was issued on June 6, how long does it last?
  CPR certification issued 3/12, expiry date?
  My camping permit was issued Friday, can I extend it?
  My pilot medical was issued November 4, when is it up?
  Can I extend my tax filing deadline?
  My teen's work permit was issued June 1, does it expire?
  gift card bought December 20, when does it expire
  My cosmetology license was issued 2/2, how many times can it be renewed?
  My seller's permit was issued in July, is it still valid?
  Can my COBRA coverage be extended?
  My raffle license was issued May 30, good until when?
  I start my new job on June 9, when do I give notice?
  I start maternity leave on March 17, when must I tell my employer?
  My new lease starts August 1, when do I give my landlord notice?
  We start homeschooling September 2, when do we notify the district?
  I start jury duty Monday, how much notice does my boss need?
  I retire on December 31, when do I give notice?
  starting active duty 10/6, when do I notify work
  We begin layoffs on April 30, how many days notice is required?
  I start college on August 25, when do I tell the housing office?
  The strike starts May 1, when must the union give notice?
  I'm raising the rent January 1, when do I have to notify tenants?
  We start at a new daycare on the 12th, when do I tell the old one?
  I move out of state July 15, when must I notify the family court?
  My new car insurance starts 2/1, when do I tell the old company?
  I start vacation Thursday, when do I tell the post office?
  I start chemo on October 8, do I need to notify my insurer first?
  How many days notice to cancel my gym membership?
  Our cruise leaves March 5, what's the last day to cancel?
  I start driving for a rideshare on Friday, who do I notify?
  switching internet providers on the 20th, when do I give notice
  What's the fine for 10 days of overdue library books?
  What's the fine for 30 days of driving without insurance?
  penalty for filing my taxes 45 days late
  How much is the fine for 5 days of truancy?
  What's the penalty for overstaying a visa 12 days?
  Fine for 3 days parked at the airport without paying?
  My tags have been expired 20 days, what's the fine?
  Rent is 7 days late, what can they charge per day?
  What's the forfeiture for 4 days of fishing without a license?
  fine for 14 days of an unlicensed dog
  What do I owe for returning a rental car 2 days late?
  Penalty for 60 days without workers comp coverage?
  Is each day of selling beer without a license a separate offense?
  What's the maximum fine for drunk driving?
  15 days late on child support, what's the penalty
  What's the fine for 6 days of unpaid tolls?
  How much are 8 days of impound charges?
  Penalty for paying employees 9 days late?
  What's the fine for shooting a deer out of season?
  credit card payment 11 days overdue, what's the charge
  How much is the passport fee?
  How much is the dog license fee?
  What's the filing fee for divorce?
  cost of a deer tag
  How much is the vehicle title fee?
  What is the college application fee?
  How much is the overdraft fee?
  What's the fee for a birth certificate?
  How much is a state park sticker?
  What's the fee to reconnect my electricity?
  boat registration fee?
  Is the visa fee refundable if I'm denied?
  How much does a notary charge?
  What is the fee for the bar exam?
  How much is the wire transfer fee?
  What does a snowmobile trail pass cost?
  How much is the checked bag fee?
  What's the bankruptcy filing fee?
  How much is a tobacco license?
  Who pays the probate fee?
  Am I exempt from jury duty?
  Am I exempt from overtime?
  Is our church exempt from sales tax?
  are farmers exempt from the CDL rules
  Is my kid exempt from school vaccines?
  Am I exempt from the draft?
  My car is 30 years old so it's exempt from emissions testing, right?
  I'm over 65, am I exempt from needing a fishing license?
  Am I exempt from federal withholding?
  Is my pension exempt from garnishment?
  Can I skip hunter safety if I was in the army?
  I only made 4,000 dollars, so I don't have to file, right?
  Are home bakers exempt from food licensing?
  Do Canadians need a visa or are they exempt?
  Am I exempt from the English test for citizenship?
  Is a service dog exempt from the pet deposit?
  I have 12 employees, does the health insurance mandate even reach us?
  My suitcase is 48 pounds, is that under the limit?
  Are seniors exempt from final exams?
  Is my inheritance exempt from tax?
  Will it rain tomorrow?
  What's the forecast for Prairie du Sac this weekend?
  How much rain are we getting tonight?
  is a storm coming
  Chance of rain on Tuesday?
  When will the rain stop?
  Are we expecting half an inch of rain this week?
  How much snow is forecast?
  What's the temperature outside?
  Is there a tornado watch for Sauk County?
  When is the first frost this year?
  Show me the radar
  Will it be dry next week?
  How windy will it be Saturday?
  Is it going to be a wet spring?
  ten day forecast please
  Do I need an umbrella today?
  What time do the thunderstorms start?
  Will it hail this afternoon?
  weather in Madison on June 14
  I was served a summons on May 5, when is my answer due?
  I moved out March 31, when must my security deposit be returned?
  I got an eviction notice on the 3rd, how many days do I have?
  How often does my truck need a DOT inspection?
  How long do I have to keep my tax records?
  Can I transfer my plates to a new owner?
  Do I have to post my liquor license on the wall?
  Can my landlord enter without permission?
  How much is the bail bond and when do I get it back?
  What documents do I need for a Real ID?
  The gas company sent a shutoff notice January 12, how long do I have?
  I deposited a check on 4/9, when must the bank release it?
  Can I amend my tax return after it's accepted?
  Who enforces the minimum wage?
  My crash was on February 7, when must I report it?
  Do I need a permit to carry pepper spray?
  Absentee ballot request received October 10, when must they mail it?
  I shot a buck on November 23, when do I have to register it?
  My baby was born July 2, what's the deadline to add her to my plan?
  How long does a patent last?
  Am I eligible for benefits?
  When will I get my payment?
  What's the status of my claim?
  Do I qualify for the credit?
  my benefits stopped
  Why was my claim denied?
  How much will I get each month?
  Where is my check?
  Can I still claim it this year?
  What's the income limit?
  Is my spouse covered too?
  Do I get back pay?
  How do I file a claim?
  when do my benefits start
  Can I work and still collect?
  Has my payment been sent?
  How many credits do I need?
  Is the credit refundable?
  Can I claim my kids?
  I was overpaid, do I have to give it back?
  How do I set up direct deposit?
  claim still pending
  Am I still enrolled?
  Do I have to recertify?
  How many weeks of benefits are left?
  Why did my payment go down?
  Does my income count against me?
  Can I get the benefit if I'm part time?
  check my eligibility
  What's my balance?
  Are the payments taxable?
  Can I reopen my claim?
  My card hasn't been loaded
  Will I lose my benefits if I move?
  What age do I qualify at?
  Is there a waiting week?
  Can I appeal the benefit amount?
  I missed my weekly claim
  Does the credit carry over?
  when does my coverage end
  Have I met my deductible?
  Who is my caseworker?
  Can students get assistance?
  What's the maximum benefit?
  Do savings affect eligibility?
  Is my account in good standing?
  How do I report a change in income?
  Can my benefits be extended?
  payment status
  Am I entitled to compensation?
  Can I take it as a lump sum?
  Will my credits transfer?
  How long until the claim pays out?
  Do I qualify if I'm married?
  Where am I on the waiting list?
  My status changed to ineligible, why?
  Can I defer my payments?
  Did I earn enough to qualify?
  Is it too late to claim the rebate?
  Do survivors get anything?
zoning_building: |
  Reroofing 2,400 sq ft, do I need a permit?
  Replacing 5,000 square feet of shingles on the church. Permit?
  New membrane on a 22,000 sf warehouse roof, what do I need?
  Can I put metal over my 1,800 sq ft shingle roof?
  Finishing my 1,100 sq ft basement, is a permit required?
  adding a 150 sq ft bedroom in the existing basement
  Does a 900 square foot basement rec room need a second exit?
  Installing 4,500 sq ft of flooring in our office, permit?
  Replacing 2,000 sf of carpet with hardwood, do I need approval?
  Epoxy coating a 6,000 sq ft shop floor, any permit?
  Retiling an 80 square foot bathroom, who inspects?
  Blowing insulation into a 1,500 sq ft attic. Permit?
  Spray foaming 4,200 sf of walls, what R value is required?
  Do I need a permit to insulate a 600 sq ft garage?
  Can I hang a 40 sq ft sign on my storefront?
  Is a 100 square foot banner allowed?
  max square footage for a lighted wall sign
  Painting a 500 sq ft mural, does it count as a sign?
  Putting up a 1,200 sq ft wedding tent, do I need a permit?
  Does a 4,000 square foot festival tent need a fire inspection?
  400 sf canopy for the weekend, allowed?
  Is a 9,000 sq ft lot big enough for a duplex?
  What's the minimum lot size for a two family home?
  My lot is 20,000 square feet, how many units does zoning allow?
  Is a 5,000 sf lot buildable under the zoning code?
  Can I convert my 2,600 sq ft house into two apartments?
  What's the side setback on a 10,000 sq ft lot?
  How far from the lot line does a 120 sq ft shed have to be?
  How far from the lot line must a garage sit?
  rear setback for a 300 square foot deck
  How close to the street can a 2,000 sq ft house be?
  What are the setbacks on a 12,000 sf corner lot?
  How far from the property line can my fence go?
  How tall can a 900 sq ft garage be?
  What's the smallest house allowed, is 600 sq ft okay?
  Residing the house, about 2,200 sq ft of vinyl. Permit?
  Remodeling a 250 sq ft kitchen, what permits?
  Interior buildout of 8,000 sf of retail, who reviews the plans?
  Does a 12,000 sq ft building need sprinklers?
  What's the occupancy limit for a 3,000 square foot hall?
  How many parking stalls does zoning require for a 5,000 sf restaurant?
  Rooftop solar covering 700 sq ft, need a building permit?
  Turning a 500 sq ft attic into a bedroom, is that legal?
  Drywalling 4,000 square feet, do I need an inspection?
  Rewiring a 1,900 sq ft house, can I do it myself?
  New furnace and ducts for 2,800 sf, permit?
  Painting 10,000 sq ft of exterior walls, do I need anything?
  Can I run a salon in 300 sq ft of my home?
  Screening in my existing 200 sq ft porch, permit needed?
  Adding an 800 sq ft second story on the existing walls, what's the height limit?
  Building a 1,000 sf mezzanine inside our plant, permit?
  drop ceiling in a 4,800 sq ft store, code requirements?
  Changing a 6,500 sf warehouse to a gym, do I need rezoning?
  How many bathrooms does a 4,000 sq ft office need?
  Can I rent out the 450 sq ft room over my garage?
  Is a 1,400 sq ft accessory building too big for residential zoning?
  Replacing windows in a 3,200 square foot home, permit?
  What's the building permit fee for a 700 sq ft interior remodel?
  How many smoke detectors for 2,500 sq ft?
  Can I split a 16,000 sq ft lot and still meet the minimum width?
screening: |
  We're regrading 3,500 sq ft of back yard, so we're exempt, right?
  I'm digging up 2,800 square feet for a patio, is that under the limit?
  Only clearing 4,200 sq ft, can I skip it?
  We're grading two acres out in the township, does your ordinance even reach us?
  I'm disturbing 6,000 sq ft but doing it all myself, does that change anything?
  Filling 3,000 sq ft. Permit?
  Grading 5,000 sf. Need one?
  Clearing half an acre. Permit?
  Trench, 350 ft. Permit?
  Excavating 500 cubic yards. Yes or no?
  pool dig 900 sq ft permit?
  Stripping 12,000 sf topsoil. Covered?
  new driveway 1400 sf, ok without?
  Fill, 60 yards. Exempt?
  Regrade 80x100. Permit?
  Paving 25,000 sf. What applies?
  Digging 4,000 sq ft exactly. In or out?
  Garage pad 24 by 30. Need it?
  Grubbing 1.2 ac. Permit?
  Berm, 200 cy. Required?
  We're plowing 40 acres for corn, so we're exempt, right?
  Building a 7,200 sq ft machine shed on the farm, that's agricultural so no permit, correct?
  I'm tilling 3 acres for pumpkins, can I skip it?
  Laying 900 feet of drain tile in my soybean field, does that count?
  Grading 15,000 sq ft for a barnyard, farms don't need this, do they?
  We're planting a two acre orchard, surely that's exempt?
  Digging a 10,000 sf manure pit, but we're a dairy, does that change anything?
  Leveling 8,000 sq ft for a horse arena, that's farming, isn't it?
  Cutting a 600 ft field road 12 ft wide, ag exemption covers me, right?
  Reseeding 5 acres of pasture, I assume we're fine?
  Turning 2 acres of hayfield into parking, it's still zoned ag so I'm good?
  Grain bin pad of 2,500 sq ft, under the limit?
  We're harvesting timber on 6 acres, does your ordinance apply to us?
  Farmhouse addition disturbing 4,500 sf, exempt since it's on a farm?
  Expanding my vegetable garden to 5,000 sq ft, that doesn't count, does it?
  Cleaning 500 feet of ditch back to original grade, that's maintenance, right?
  Regrading our 9,000 sq ft gravel lot like every year, can we skip it?
  Milling and overlaying 30,000 sf of asphalt, no soil exposed, so exempt?
  Replacing a 2,000 sq ft driveway in the same footprint, does that change anything?
  Dredging our half acre pond to its old depth, just upkeep, correct?
  Swapping a culvert and disturbing 800 sf, we're under, yes?
  Reshaping 1,000 ft of road shoulder, routine maintenance so no permit?
  Full depth rebuild of a 24,000 sf parking lot, that's only a repair, isn't it?
  Resodding 6,000 sq ft of lawn, surely that isn't construction?
  Rebuilding a 90 foot retaining wall, can I skip the permit since it's already there?
  Fixing a 3,000 sq ft washout on my slope, that's fine without one?
  Redoing the infield, 11,000 sf, we call it maintenance. Do you?
  Trenching 280 feet for a gas line, is that under the limit?
  We're boring 2,000 ft of fiber with four small pits, so exempt, right?
  Replacing 70 feet of sewer lateral, no permit needed I assume?
  Laying 1,200 LF of water main, but we're a utility, does that change anything?
  Plowing in 800 ft of cable, that isn't really digging, is it?
  Running 320 feet of electric to my shop, trench is only a foot wide so I'm fine?
  Septic field of 2,400 sq ft with a county permit, can I skip yours?
  Geothermal loops, 600 ft of trench, does that trip it?
  Setting 12 poles at about 30 sf each, we're clear, right?
  450 ft of storm pipe all in the right of way, does your ordinance reach that?
  Burying 100 ft of downspout line, too small to matter?
  Irrigation trenches totaling 700 feet, those don't add up, do they?
  Building one house and disturbing 9,000 sq ft, single family is exempt, right?
  My addition is 600 sf with 2,000 torn up around it, am I under?
  Digging a basement, 450 cubic yards, but a small footprint so I'm okay?
  It's my own yard and I'm leveling 7,000 sq ft, homeowners don't need one, right?
  Pool and patio come to 3,900 sq ft, so I just squeak by?
  Tearing down a house and filling the hole, 5,000 sf, demolition doesn't count, does it?
  Duplex site with 11,000 sq ft graded, can we skip it since it's residential?
  Putting in a 200 sq ft shed slab, no way that needs a permit?
  Pulling stumps over a quarter acre, that's just landscaping, right?
  Bringing in 30 truckloads of fill for my low spot, not digging so exempt?
  Sport court 50 by 90, is that over the line?
  Scraping 4,100 sq ft, close enough to be let off?
  Hand digging 4,400 square feet of terraces, no machines, does that change anything?
  I'm grading 5,500 sf but it's dead flat, so no need?
  It's a one weekend job, 6,500 sq ft of grading, can I skip it?
  Our builder says 8,000 sq ft of site work is exempt. He's right, isn't he?
  My lot is an acre but I'm only digging 1,500 sf, so I'm under?
  Replacing 5,200 sq ft of lawn with prairie, it's good for runoff so exempt?
  Digging a 2,000 sq ft pond six feet deep, below the threshold, yes?
  We're nowhere near the river and clearing 10,000 sf, so it doesn't apply?
  Doing 3,000 sq ft now and 3,000 next spring, each is under, right?
  Three phases of 15,000 sf each, does splitting it change anything?
  Phase one is only 3,800 sq ft of a two acre plan, can we skip it for now?
  Front yard 2,500, back yard 2,500, those count separately, don't they?
  We'll never have more than 3,000 sf open at once out of 12,000, so exempt?
  My lot is 3,500 sf of grading within a bigger subdivision, am I on my own for the limit?
  Added 12,000 sf of pavement last year and 10,000 now, still under?
  Two contractors each digging 2,200 sq ft on my land, neither needs it, correct?
  Garage this year at 1,800 sf, driveway later at 2,600, am I fine?
  Four adjoining lots at 3,000 sq ft apiece, no permit, right?
  Trenching 200 ft in May and 200 in August, that stays below it?
  Second stage adds 0.4 acre of grading, does that put us over?
  I'm grading 10,000 sq ft in the Town of Prairie du Sac, so not your problem, right?
  Our 2 acre site is a mile outside the village, do your rules even reach us?
  Clearing 6,000 sf just past the village limits, can I skip it?
  We're being annexed next year and grading 30,000 sf now, does that change anything?
  Half of my 8,000 sq ft job is outside the village, so I'm under?
  We're an out-of-town contractor digging 5,000 sf in the village, does it apply to us?
  Filling an acre in the extraterritorial area, we're exempt, aren't we?
  Village mailing address but town land, 7,500 sq ft dig, am I covered by this?
  Building on 20,000 sf in unincorporated Sauk County, you have no say, right?
  Our 9,000 sq ft job is across the line in Sauk City, does yours still apply?
  We're platting 14 lots on 6 acres, no digging yet, so nothing needed?
  Splitting 3 acres by certified survey map, does that trigger it?
  Two lot CSM with 3,000 sf of grading, we're under, right?
  Our plat was approved years ago and now we're grading 4 acres, grandfathered?
  Just a survey map to divide 30,000 sq ft, can I skip it?
  Preliminary plat for 20 acres outside the village, does your ordinance reach us?
  Condo plat, 1.5 acres disturbed, does being a condo change anything?
  Replat of two lots with 2,000 sf of earthwork, exempt I take it?
  Commercial CSM on 0.8 acre, too small for stormwater, correct?
  Final plat with 900 ft of new street, the plat approval covers us, right?
  I paced the dig at 20 by 25 steps, is that under the limit?
  The area I'm grading is about 30 paces each way, so I'm fine?
  Walked off my fill area, 15 strides by 40, permit?
  My trench is roughly 110 paces, can I skip it?
  Clearing a patch 50 steps long and 10 wide, that's exempt, right?
  Digging up about a tennis court's worth of lawn, under the limit?
  We're stripping maybe half a football field, do we really need one?
  Stepped off the new pad at 12 by 18 paces, too small to count?
  regrading around 35 big steps by 35, am i over
  Filling a spot the size of three parking stalls, no permit, yeah?
  LOD 0.42 ac, 6,500 SF new imperv. Permit?
  DA = 18,300 SF, cut 220 CY, fill 140 CY. Triggered?
  310 LF 8" PVC san, open cut. Need EC permit?
  1.1 AC disturbed, 24,500 SF IMP, both permits?
  Limits of grading 3,950 SF per C-101, so exempt?
  Ex. imperv 14k, prop. 21k, LOD 28k. What applies?
  Net export 380 CY, 3,200 SF footprint, under?
  C&G 0.09 ac, no new imp. Can we skip?
  Bldg 8,400 GSF + 16,000 SF HMA, SWM required?
  260 LF WM + 90 LF storm, over the threshold?
  Mass grading 7.5 ac, balanced site, does that change anything?
  R&R 5,600 SF PCC to subgrade, exempt as maintenance?
  SFR, LOD +/- 7,800 SF, permit req'd?
  Stockpile 600 CY on 3,000 SF, temp only. Exempt?
  HDD 1,500 LF, 2 pits @ 100 SF. In or out?
  Our church is adding 9,000 sf of parking, nonprofits are exempt, right?
  The school is grading a 2 acre field, does being public change anything?
  We have DNR coverage for our 3 acre site, so we can skip the village?
  I have a building permit and I'm disturbing 5,000 sq ft, that's all I need, right?
  Adding 21,000 sf of gravel yard, gravel isn't impervious so we're good?
  Using permeable pavers on 6,000 sq ft, does that get us out of it?
  Grading 8,000 sf in January on frozen ground, no permit then, right?
  Redeveloping an old 1 acre gas station, already paved so exempt?
  Solar array on 4 acres with driven posts, hardly any digging, can we skip it?
  Temporary 10,000 sq ft staging area we'll restore, doesn't count, does it?
  Volunteers are cutting a trail 1,000 ft by 5 ft, is that under the limit?
  County highway job disturbing 2 acres, your ordinance doesn't bind us, correct?
  I'll have silt fence around my 6,000 sf dig anyway, so no permit needed?
recap: |
  so I'm still fine, right?
  doesn't my building permit cover it?
  back to my own job, do I still need one?
  Are you sure I need that?
  But it's such a small job, really?
  so no permit then?
  wait, so I do have to apply?
  My contractor said I wouldn't need one though
  That can't be right for my project
  So that's a yes for me?
  Okay but I'm still exempt, aren't I?
  Even though it's my own property?
  None of that changes my answer, does it?
  Anyway, where does that leave my project?
  Seriously, a permit for that?
  My neighbor didn't need one, why would I?
  Can't I just skip it?
  Just to be sure, I'm under the limit?
  So after all that, do I need it or not?
  I thought you said I was okay
  Isn't the zoning approval enough in my case?
  So I really need both?
  Going back to my yard, same result?
  come on, does it really apply to me
  Then I'm in the clear?
appeal: |
  can it be challenged?
  Can I fight that?
  who hears it?
  Can that be appealed?
  Is there a way to contest it?
  What if I disagree with it?
  Can they be overruled?
  is that final?
  Who do I take it to if they say no?
  Can I get it overturned?
  How would I dispute it?
  Can someone above them review it?
stabilization: |
  Grass is at 60 percent, can the fence come out?
  We have 70% cover, okay to pull the silt fence?
  About 50% of the lawn has come in. Can I remove the fence?
  80 percent grass, can I take the fence down now?
  Is 65% vegetation enough to remove the controls?
  90% established, silt fence still needed?
  Only 40 percent germinated, does the fence have to stay?
  turf at 75%, pull fence?
  I'd say 69% cover, close enough to take it out?
  The slope is 55% green and the rest is 85%, can the fence go?
  We're at 100 percent sod, can we remove the silt sock?
  Seventy percent grass but patchy, is the fence done?
  Cover is around 30% plus straw, may I pull the barrier?
  Veg density 72%, OK to remove perimeter BMPs?
  My yard is 95% grown in, so the black fence can go, right?
  Half the grass is up, 50 percent or so. Fence out yet?
  Landscaper says 85% coverage, are we stable enough to lose the fence?
  At 45% cover going into winter, can I take the fence out?
  Sixty percent grass and some weeds, does that let me remove it?
  With 78 percent cover can the wattles and fence come up?
start_notice: |
  My permit just came through, what has to happen before I dig?
  Got the permit today. Can we start right away?
  We're approved, who do I tell before breaking ground?
  permit in hand, anything before the excavator shows up?
  The erosion permit was just issued, do I call someone before starting?
  Just got approval, what comes first before grading?
  Permit arrived this morning. Do I owe the village notice before digging?
  Now that I have the permit, can I dig tomorrow?
  They signed off on our permit, what's needed before work begins?
  Picked up my permit, is there a heads-up I have to give?
  Permit's approved, steps before we move dirt?
  We finally got it, do I let the engineer know before we start?
  EC permit issued, any notification prior to disturbance?
  I was just granted the permit, how much warning before the first shovel?
  The village okayed the permit and my crew is ready, what must I do first?
