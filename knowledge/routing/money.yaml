# Model-written example messages that train the router, one a line.
fee: |
  How much does an erosion control permit cost?
  stormwater permit fee
  I'm bringing my application in tomorrow. What should I make the check out for?
  Where can I find the fee schedule for land disturbance permits?
  who sets the permit fees
  Customer at the counter wants to know the price of an EC permit.
  Is there a charge to apply for a grading permit?
  We're putting a bid together and need a number for Village erosion and stormwater permit costs.
  is the fee based on square footage disturbed
  What will the Village charge me to review my stormwater plan?
  Is the erosion permit free for homeowners?
  Do I pay one fee or two if I need both permits?
  I'm on a fixed income and want to know what this permit will set me back before I go ahead.
  Does the ordinance list the dollar amount of the application fee?
  Is it a flat rate or per acre for the stormwater permit?
  When is the permit fee due, with the application or at issuance?
  My contractor billed me $400 for the Village erosion permit. Is that what it really costs?
  Can the Village Board change the erosion fees by resolution?
  cost of permit for 2 acres disturbed
  Could you please tell me the current administration fee for a post-construction stormwater permit?
  Is the commercial erosion permit more expensive than residential?
  I need a line item for the pro forma. What does Prairie du Sac get for a stormwater application?
  Is there a plan review fee on top of the EC permit fee?
  how much is it to apply
  Where are the stormwater permit rates posted?
  A builder asked what he owes for his erosion application and I can't find an amount in the chapter. Where do I look?
  erosion permit price
  Do I have to pay anything when I turn in the erosion plan?
  I heard it's $200 plus a penny a square foot. Is that the erosion fee?
  What's the filing fee for a land disturbing activity permit?
  whats the damage for a stormwater permit, cost wise
  Who decides how much an erosion control permit costs?
  We know we need the permit for our pole barn. Just tell me the fee.
  Does the Village pass its engineer's review costs on to the applicant as part of the fee?
  how much money do i bring for the grading permit
  Is there a table of charges for Chapter 9 permits?
  There's no fee for the erosion permit, is there?
  My daughter is filling out the erosion form for me and it has a blank for the fee. What goes there?
  stormwater permit cost for a subdivision plat
  How are the application fees calculated?
  Is the permit going to be hundreds or thousands of dollars?
  erosin control permit how much
  Our church is budgeting for next year's parking lot. What should we set aside for the stormwater permit itself?
  What's the going rate for an erosion permit in the village?
  Can I see the schedule of fees for erosion and stormwater?
  Is payment required before they'll review the application?
  fee for silt fence permit
  The owner asked me to cut a check for the SWM submittal today. Amount?
  Does a bigger site pay a bigger permit fee?
  What does it cost to get permission to bring in fill?
  Please confirm the fee payable on an Article 1 application.
  are there any fees with the erosion application
  Sauk City charged us $150 for erosion control. What does Prairie du Sac charge?
  How pricey is the stormwater permit?
  I've got the plan and the form ready. All I'm missing is how much to pay.
  EC permit fee for single lot
  Is the fee amount in the ordinance or in some separate document?
  What are the Village's charges for processing a stormwater management application?
  do i gotta pay for the erosion permit
  Who would have the current price list for grading permits?
  How much is the application administration fee?
  Caller wants a quote for the land disturbance permit. What do I tell her?
  permit fees?
  The stormwater application costs $500, if I remember right?
  What's it run to pull an erosion permit here?
  Is there an inspection charge built into the erosion permit fee?
  I'm comparing costs before I decide on regrading. What does the Village's permit add?
  how much will village hall want for the storm water paperwork
  Which body establishes the stormwater fee schedule?
  Do I owe a fee just for submitting the erosion control application?
  Need the dollar figure for the excavation permit so I can invoice my customer.
  What is the minimum fee for an erosion control permit?
  cost to file SWMP with village
  How much does an erosion control permit cost in Prairie du Sac?
  I'm grading 6,000 sq ft for a garage. What is the permit fee?
  What is the application fee for a stormwater management permit?
  We plan to apply on March 1. How much should I make the check out for?
  Who sets the fees for erosion control permits in the Village?
  A customer is at the counter with an erosion application. What do I charge him?
  Is there a fee to apply for the erosion control permit?
  We're disturbing about 2 acres. Is the permit fee based on acreage?
  What does the Village charge to review a stormwater plan?
  I already paid for a building permit. How much extra is the erosion permit?
  I'm bidding a parking lot job for June. What should I budget for stormwater permit fees?
  The erosion control permit is $50, isn't it?
  My silt fence and plan are ready. What does it cost to file the application?
  How much is the stormwater administration fee for a commercial site?
  We're platting a 14 lot subdivision. What are the Village's stormwater application fees?
  When do I have to pay the erosion permit fee?
  I know I need a permit for my fill project. How much will it run me?
  The DNR charged us $350 for coverage. What's the Village's fee for its erosion permit?
  whats the price of a land disturbance permit
  I'm a retiree regrading my yard on a tight budget. Is the erosion permit expensive?
  Are there separate fees for the erosion permit and the stormwater permit?
  We are adding 12,000 square feet of pavement. How much is the stormwater permit going to cost?
  Can the Village Board change the erosion permit fees by resolution?
  My contractor billed me $400 for the erosion permit. Is that what the Village charges?
  What fee has to be submitted along with the erosion control application?
  Our engineer is finishing the stormwater plan this week. What's the filing fee?
  Do homeowners pay the same erosion permit fee as developers?
  How is the stormwater permit fee calculated for a new development?
  We start digging May 10 on a pole barn. What's the cost of the erosion permit?
  Is the erosion control permit free or do I have to pay?
  Our church is expanding its lot. Could you tell me the fee for the stormwater permit?
  What are the current rates for grading and erosion permits?
  The bond is already arranged. How much is the application fee itself?
  Can you give me a ballpark cost for the Village erosion permit?
  My last permit expired in October. What does a new erosion permit cost?
  Is there a plan review fee for erosion control, and how much?
  I'm putting together a pro forma for an apartment site. What permit fees apply under the stormwater ordinance?
  EC permit fee for a half acre site, how much?
  We're trenching 900 feet for a water line. What do we pay for the erosion permit?
  Is the stormwater fee schedule available at Village Hall?
  I paid $150 for an erosion permit in another town. What is it here?
  How much money do I need to bring when I apply for the erosion permit?
  The school district is applying next month. How much is the stormwater application?
  Who decides how much the stormwater permit costs?
  I'm tearing down an old barn and clearing 5,000 sf. What's the charge for the permit?
  Does a bigger site pay a higher erosion control fee?
  Our application was returned because no payment was enclosed. What is the erosion fee amount?
  What does it cost to get a post-construction stormwater permit?
  I'd rather pay than risk a fine. What's the fee for an erosion permit?
  Is the stormwater fee due with the application or at issuance?
  A builder phoned about three new lots. What should I quote him for erosion permit fees?
  What fees does the Village collect under the erosion control ordinance?
  I understand review takes 30 business days. And how much does the permit cost?
  Are inspection costs part of the erosion permit fee?
  My landscaper says the grading permit costs several hundred dollars. What is the actual fee?
  We need to cut a check by Friday. What's the amount for the SWM permit?
  Does the Village charge anything for processing a stormwater application?
  The pool dig will disturb 4,500 square feet. How much will I pay for the erosion permit?
  How can I find out the exact cost of the erosion permit?
  Our first application was denied. How much is the fee to apply again?
  Is the stormwater permit more expensive than the erosion permit?
  I'm an excavator new to this area. What do erosion permits go for in the Village?
  Pulling an erosion permit next week. What's the damage?
  Need the stormwater permit for our shop. What'll that run me?
  About to file for grading. How much do I fork over?
  Budgeting the dirt job. What will the permit set me back?
  Turning in my erosion application. What do I have to cough up?
  Heading to the counter with my silt plan. How big a check do I cut?
  We need a runoff permit. What's the price tag?
  Bidding an excavation here. What's the going rate for the permit?
  Money is tight. Is the erosion permit an arm and a leg?
  Filing stormwater paperwork Monday. How much do we shell out?
  First grading permit for me. Will it break the bank?
  Client wants numbers. Got a ballpark on the erosion application?
  Dropping off the SWM submittal. What's the tab?
  Getting legal before we dig. How many bucks for the permit?
  Erosion paperwork is ready. What do I pony up?
  I'm on a pension. Is the land disturbance permit spendy?
  Applying for the fill permit. Is it a freebie?
  Putting an estimate together. What should I pencil in for the erosion permit?
  Stormwater review is coming up. How much dough does the village want?
  Ready to submit the sediment plan. What's the ante?
  We're permitting a regrade. What's the village's cut?
  Need erosion approval. Am I in for sticker shock?
  Customer is at the window with an erosion application. What do I ring up?
  Pricing several site jobs. Where's the rate card for stormwater permits?
  Erosion permits got pricier, I hear. Who dreams up those amounts?
  Paid less for my last grading permit. Can the board jack up the rate?
  Doing the runoff application myself. What's my out of pocket?
  Just want the erosion permit. How deep do I dig into my wallet?
  Our church needs stormwater approval. Is the filing charge steep?
  Sending in the EC packet. What do I plunk down with it?
  Boss asked about the erosion permit. What are we looking at, dollar-wise?
  Never applied for stormwater before. Is it peanuts or real money?
  We're getting the earthwork permitted. What's the toll?
  Plan's drawn for the silt controls. What do they soak you for reviewing it?
  Lining up site permits. What line item do I carry for stormwater review?
  I'll apply for erosion tomorrow. Will a hundred cover it?
  Need permission to move dirt. Does that cost a pretty penny?
  Submitting for post-construction runoff. What's the price of admission?
  Small outfit here. How hard does the erosion application hit the pocketbook?
  Want the grading permit in hand. How much cash should I bring?
  Accounting needs a PO. What does the village bill for stormwater applications?
  Doing two erosion applications. What's it go for a pop?
  Tallying soft costs. Is there a menu of erosion permit charges posted?
  Permit for the dig is next. How much lighter will my billfold be?
  Applying for sediment control approval. What do I owe up front?
  and what does that run?
  how pricey is it?
  what do they charge for one?

fee_refund: |
  Is the stormwater application fee refundable?
  We cancelled the project. Can I get my permit fee back?
  if they deny my erosion permit do i get my money back
  We have a developer's agreement. Do we still pay the stormwater administration fee?
  Customer withdrew his application the day after paying and wants a refund. Can we give one?
  The fee comes back to me if I never dig, right?
  Can the application fee be waived?
  Our development agreement already covers review costs. Is the separate fee still due?
  What does non-refundable mean for the stormwater fee if we pull out before review?
  Turns out I didn't need the erosion permit after all. Will the Village return what I paid?
  partial refund if we downsize the project?
  We're a nonprofit. Any chance of not paying the permit fee?
  Is the admin fee covered by a developers agreement
  I paid for the grading permit twice by mistake. Do I get reimbursed?
  Financing fell through after we submitted the SWM application. Is that check just gone?
  do i lose the fee if the plan gets rejected
  When is the stormwater application fee not required?
  My client seeks return of the application fee following denial. Does the ordinance allow it?
  permit expired unused, money back?
  The developer says his agreement with the Village means no application fee. Is he correct?
  Can I get credit for the fee I paid on an application I withdrew?
  Does the Village keep the fee no matter what?
  We sold the lot before starting. I'd like the erosion permit fee returned.
  fee waiver for stormwater application
  If I change my mind, can I recover the application cost?
  Are we paying twice if there's both a developer's agreement and a permit fee?
  is the erosion fee a deposit or do they keep it
  My husband passed and we won't be building now. Would the Village refund the permit money?
  They have to refund my fee if they turn me down, don't they?
  Subdivision is under a signed development agreement. Can we skip the check with our SWM submittal?
  can i get reimbursed for the stormwater permit fee
  What's the refund policy on land disturbance applications?
  The job got scrapped before anyone looked at the plans. Any of the fee coming back?
  Does anything excuse an applicant from the administration fee?
  nonrefundable fee, any exceptions?
  Is the stormwater permit application fee refundable?
  We cancelled our project after applying in March. Can we get the permit fee back?
  Do I get a refund if my erosion permit is denied?
  We have a developer's agreement with the Village. Do we still pay the stormwater fee?
  Can the erosion permit fee be waived for a nonprofit?
  My project shrank to 3,000 sq ft so no permit is needed. Can I get my money back?
  Will the Village return my application fee if I never start work?
  A customer wants his stormwater fee refunded. Are we allowed to do that?
  The stormwater fee is non-refundable, right?
  Our permit expired unused in October. Is any of the fee refundable?
  Can I get a partial refund of the erosion permit fee?
  Our development agreement already covers review costs. Is the application fee still due?
  Are there any cases where the stormwater application fee isn't charged?
  The Village missed its decision deadline. Do I get my fee refunded?
  if i withdraw my stormwater application do i lose the fee
  We're a church on a small budget. Would the Village waive the permit fee?
  How do I request a refund of my erosion control fee?
  Our stormwater plan was rejected on 6/8. Is the fee we paid returned?
  Does a developer agreement exempt us from the stormwater administration fee?
  I accidentally paid the erosion fee twice. Can I be reimbursed?
  What is the refund policy on erosion and stormwater permit fees?
  The land sale fell through before review began. Can we recover the application fee?
  Is a fee waiver available for the stormwater permit?
  We signed a developer's agreement for our 20 lot plat. Does that take care of the permit fee?
  Do I get the permit fee back if it's revoked?
  I'm not sure we'll build this year. If I apply and cancel, is the fee refunded?
  Can the Village keep my fee even though it denied the permit?
  Project fell through after the stormwater filing. Do I get my money back?
  We pulled our runoff application. Is that payment down the drain?
  Erosion permit was denied. Can I recoup what I paid?
  Never broke ground. Will the village reimburse the permit charge?
  We've got a developer's agreement. Do we still pay the admin charge on top?
  Scrapped the grading job. Can I kiss the application money goodbye?
  Paid for stormwater review, then got cold feet. Any give-backs?
  Financing collapsed. Is the permit payment a sunk cost?
  Our development deal covers review. Isn't charging again double dipping?
  Client bailed on the dig. Can we claw back the filing money?
  Withdrew the SWM packet next day. Do they pocket my check anyway?
  Turns out no erosion permit was needed. Will they make me whole?
  Shelving the subdivision. Am I out the stormwater application cash?
  Signed a developer agreement. Is the permit charge baked in?
  They rejected our pond plan. Do I eat the application cost?
  Job got canned. Will I see a dime of that permit payment?
  is that refundable if we cancel?
  do they keep it if I'm denied?
  does our developer's agreement cover it?

regional_fee: |
  Can we pay a fee in lieu of building our own pond?
  Our site drains to the Village's regional basin. What do we owe for that?
  fee in lieu stormwater
  How is the charge for off-site treatment worked out?
  There's no room for detention on our lot. How much to buy into the shared one?
  Developer asks what he'd pay to send runoff to the Village pond instead of treating on site.
  Do we have to pay if our stormwater is handled by a downstream municipal basin?
  What factors go into the payment for regional stormwater management?
  can i just write a check instead of putting in a basin
  The Village quoted us $18,000 to use its regional pond. Where does that number come from?
  Does the regional fee include land, construction and maintenance costs?
  We'd rather contribute to a Village facility than build a biofilter. What would that run?
  price of capacity in the regional detention pond
  If off-site treatment is approved, is there a charge?
  My client wants to know its fair share of the regional basin's cost under the ordinance.
  payment in lieu of on-site BMPs, how much
  Is there a published rate for tying into the area-wide stormwater pond?
  The business park has a common Village-owned pond. Does each new building pay to use it?
  When do we pay the off-site facility fee?
  regional SWM fee formula
  I'm comparing an underground tank against paying for off-site treatment. What's the Village's price for the second?
  Who gets the money when a project uses a regional facility?
  Can we buy our way out of on-site stormwater with a payment?
  It's $5,000 an acre for the regional pond, correct?
  whats the cost to use the village's pond for our runoff
  How does the Village decide an equitable amount for regional treatment?
  Our engineer mentioned a cash contribution in place of detention. What is that and how big?
  Is the fee for regional treatment on the fee schedule or agreed case by case?
  offsite stormwater buy in cost
  We've been told we can use the regional basin. Now what will we be charged for it?
  Our 2 acre site will drain to the Village's regional pond. What do we have to pay?
  There's no room for a basin on our lot. How much does it cost to use an off-site facility?
  How is the regional treatment fee calculated for a development?
  We're adding 15,000 sf of pavement served by a regional basin. Is there a charge for that?
  Is the fee for off-site stormwater treatment negotiable?
  The engineer approved regional treatment in May. Who sets the fee we pay for it?
  Do I have to pay to send runoff to a regional detention pond?
  What costs does the regional stormwater facility fee cover?
  We already paid the application fee. Is there a separate fee for the regional facility?
  Is there a set per-acre rate for regional stormwater treatment?
  Our subdivision will share the regional pond. How is our share of the cost determined?
  Using the Village's regional basin is free, right?
  A developer asked about buying into the regional system. What do we charge?
  When is the fee for off-site stormwater management due?
  The Village quoted $18,000 to use its regional pond. How do they arrive at that fee?
  how much is the fee in lieu for stormwater
  We plan to use off-site detention for our warehouse. What payment does the Village require?
  Does the regional facility fee include land and long-term maintenance costs?
  Our lot is in the business park with a shared Village basin. Do we owe a regional fee?
  Is the regional treatment fee listed in the fee schedule?
  I'm comparing on-site and off-site options. What would the regional option cost in Village fees?
  Who pays the fee when a development uses regional stormwater treatment?
  What factors go into the off-site stormwater facility charge?
  Can a developer make a payment instead of building a detention pond?
  Our stormwater permit relies on an off-site facility. How much is the contribution toward it?
  We'd drain to the village's shared pond. What's the buy-in?
  No room for our own basin. Can we just write a check instead?
  Piggybacking on the regional facility. What's our share?
  Sending runoff to the community basin. How much do we chip in?
  Want to pay our way out of onsite detention. What's the figure?
  Tying into the off-site pond. Can we haggle over the price?
  Using the area-wide basin. How do they divvy up the cost?
  Hooking onto regional treatment. Is it a free ride?
  Rather hand over cash than dig a pond. Who names the number?
  Several lots feed one village basin. How's the tab split?
  We'd buy capacity downstream in the big pond. What's that run?
  Skipping onsite treatment for the regional one. What do we kick in?
  Village offered space in its basin. What's rolled into the charge?
  Going the in-lieu route for stormwater. What's the damage?
  Our water goes to the communal pond. Do we pay our freight for its land?
  Leaning on the neighborhood facility instead. Is there a set buyout?
  what's our share of that one?
  could we pay instead of building it?
  is that in-lieu amount negotiable?

guarantee: |
  letter of credit required for stormwater?
  How large does the financial guarantee have to be?
  The Village asked for a surety before issuing my grading permit. Can they do that?
  Will they take cash escrow instead of a bond?
  It's 125% of the cost of the BMPs, right?
  I'm only a homeowner. Do I really need to put up security for my erosion permit?
  what forms of financial assurance are accepted
  Customer asks if there's a deposit to make sure the erosion work gets done.
  performance bond amount for detention pond
  Does the letter of credit need to be irrevocable?
  Our bank needs to know what instrument the Village wants to secure the stormwater work.
  is a surety bond mandatory or up to the village
  Can I use a personal check as the guarantee on the EC permit?
  We're pricing a subdivision job. Should I carry bonding costs for erosion control?
  Do they hold any money to make sure I follow the erosion plan?
  What is the financial guarantee for?
  No bond is needed for erosion permits in this village, correct?
  When does the surety have to be in place, before the permit issues?
  do i need to put money down as collateral for the grading work
  The engineer wants a $40,000 letter of credit for our basin. Is there a cap in the ordinance?
  Does the stormwater application have to come with a financial guarantee?
  escrow requirement erosion control
  May the administrator condition the permit on security for performance?
  My excavator says I might need to be bonded for the Village permit. Is that so?
  how much of a bond for 3 acres of grading
  Would a certificate of deposit work as security for the stormwater practices?
  Is the guarantee based on the engineer's cost estimate?
  We've never had to post anything in other towns. Does Prairie du Sac want surety for land disturbance?
  financial gaurantee needed?
  Can staff require a bond from a builder with a bad track record on silt fence?
  Do both permits need their own bond?
  I can't get a bond. What else will the Village accept to back the erosion plan?
  Is there a security deposit on the erosion permit?
  We're grading 30,000 sq ft this summer. Will the Village require a financial guarantee?
  Can I use a letter of credit instead of a surety bond?
  Our stormwater pond will cost $80,000. How large does the guarantee have to be?
  What forms of financial guarantee does the Village accept for erosion permits?
  I already paid the permit fee. Do I also need to put up a bond?
  How much is the surety bond for an erosion control permit?
  I'm a homeowner with a 5,000 square foot project. Can they make me post a bond?
  Is a financial guarantee required for a stormwater permit?
  The Village asked for an irrevocable letter of credit. Are they allowed to require that?
  Will the Village take a cash deposit as security for erosion control?
  We apply on April 5. Does the bond need to be posted before the permit is issued?
  Who decides the amount of the erosion control bond?
  My bank is asking about the letter of credit for our stormwater work. What amount is required?
  Is a performance bond mandatory for every erosion permit?
  Does the letter of credit for erosion control have to be irrevocable?
  The erosion bond is 125% of the cost, right?
  I'm pricing silt fence and permits for a bid. Should I include a bond?
  What is the financial guarantee on an erosion permit supposed to secure?
  Our company can't get bonded easily. What other kind of guarantee works for the permit?
  We need both permits for our warehouse. Do we post separate guarantees?
  When can the Village require a surety bond from an erosion applicant?
  My permit approval mentions a surety. What exactly do I have to provide?
  Is there a minimum bond amount for land disturbing work?
  The school district is building a new lot. Does it need a letter of credit for stormwater?
  Do I have to put money down to guarantee the erosion controls get installed?
  We start in May and want financing lined up. How big a letter of credit will the Village want?
  Applying for erosion approval. Do they want skin in the game?
  Grading starts soon. Must I put up collateral?
  Village wants assurance we'll finish the controls. Will a bank letter do?
  Getting the stormwater permit. Do they hold a deposit over my head?
  Small excavator here. Must this job be bonded?
  They mentioned surety for the silt work. How big a chunk?
  Pond permit is pending. Need we park funds in escrow?
  My word's good on the erosion plan. Is a handshake enough, or must I post something?
  Banker is asking about the dirt permit. Do we need an LOC?
  Before issuing the erosion permit, can they demand earnest money?
  Developer's new in town. Must he back the stormwater plan with cash?
  They want a financial backstop for our BMPs. What kind flies?
  Lining up the grading permit. How much do I stake against flaking out?
  Village fears we'll walk off mid-dig. Can they make us pledge money?
  Sediment plan's approved. Any good-faith money to lay down?
  do I have to post security for it?
  would a letter of credit do?
  how large must that bond be?

guarantee_release: |
  When do I get my erosion control bond back?
  The pond's built and the grass is in. How do we get the Village to let go of our surety?
  Our bank keeps charging for the LOC. When can it be cancelled?
  is the bond returned automatically when the permit expires
  Can we get a partial release as the work gets done?
  Developer is calling about his escrow. When are we supposed to give it back?
  They have 30 days to return my bond after final inspection, right?
  how long does the village hold the surety
  We finished a year ago and the Village still has our security. What now?
  Does the as-built have to be approved before the guarantee comes back?
  getting my deposit back after grading is done
  Can the letter of credit be reduced now that the basin is 80% complete?
  I put up $5,000 to guarantee the erosion work. When do I see that money again?
  Will I get the whole guarantee back or can they keep some?
  My surety company wants a release letter from the Village. When are we entitled to one?
  Site is stabilized. Is that enough to free up the bond?
  when does the LOC get returned
  Does the Village hang on to the financial guarantee through a warranty period?
  How do I request return of the erosion security?
  Please advise on the conditions for discharge of my client's stormwater surety.
  still waiting on my bond money from the village
  At what point is the performance guarantee no longer needed?
  We'd like to close out the letter of credit before year end. What triggers its release?
  Is the cash escrow refunded once the silt fence comes out?
  timeline for surety release after completion
  Can they refuse to give back the bond if the grass is thin?
  The lawn's established and I'd like my guarantee returned, please. How does that work?
  SWM bond drawdown and final release?
  Do I get the security back when I sell the lot or when the work's finished?
  what do i need to show to get our letter of credit back
  How do I request release of the stormwater financial guarantee?
  The as-built was submitted June 3. When does the Village return our bond?
  What has to happen before the Village releases my surety bond?
  How long can the Village hold my letter of credit after construction?
  I posted a $10,000 bond for grading last year. How do I get it released?
  Is the erosion bond released automatically at final stabilization?
  We cancelled the project before digging. Can we have our bond returned?
  Who signs off on releasing the financial guarantee for stormwater?
  The final inspection passed last week. When do we get our security deposit back?
  Will I get the full erosion guarantee back when the job is done?
  Our bank keeps charging for the letter of credit. When can the Village let it go?
  Is there a deadline for the Village to release an erosion bond?
  Can the letter of credit be reduced as stormwater work is completed?
  My permit expired October 9 and the work is finished. Why haven't I gotten my bond back?
  whats the process to get my erosion escrow returned
  We removed the silt fence and the lawn is established. Can our surety be released now?
  Do I need an as-built certification before the guarantee is released?
  I sold the lot after finishing the grading. How do I recover the bond I posted?
  The bond comes back within 30 days of completion, right?
  The Village has held our stormwater guarantee for two years. When must they give it back?
  What are the conditions for release of a stormwater letter of credit?
  Phase one is fully stabilized. Can that portion of the bond be released?
  Does the Village refund the cash guarantee once erosion work is complete?
  Our surety company wants a release letter. When will the Village issue one?
  Can the Village keep part of my bond after the site is finished?
  We wrapped up the 3 acre job on 8/20. How soon is the financial guarantee returned?
  Grass is in and we're done. When do they cut my bond loose?
  Pond's finished. When does our security come home?
  Village is sitting on my erosion deposit. How do I pry it free?
  Bank keeps charging for the letter of credit. When can we kill it?
  Site's buttoned up. When do they unfreeze the escrow?
  Stormwater work passed. When is my surety off the hook?
  Our cash is tied up in that guarantee. What frees it?
  Half the basin's built. Can they whittle down the bond?
  Wrapped up grading months ago. Where's my collateral?
  Bonding company is nagging. When does the village let go?
  As-builts are in. How soon do we see our security again?
  Finished the silt work. How long do they hang on to the deposit?
  Job's in the books. Can I cash out the erosion surety?
  Everything's green now. Who signs off to hand back our LOC?
  Need my bonding capacity for another dig. When's this one discharged?
  Held up our end on stormwater. When do they return the money we posted?
  when do they release it?
  how do I get that bond back?
  how long will they hold it?

forfeiture: |
  How much can they fine me for grading without a permit?
  Silt fence was down from May 3 to May 12. What's our exposure?
  The fine is a flat $50, right?
  What are the penalties under the stormwater article?
  We were cited for three separate things and it took a week to fix them. What's the worst case in dollars?
  Customer wants to know what the ticket costs for no silt fence.
  minimum fine erosion
  Does each day count as a separate offense?
  I dug for five days before I knew about the permit. What could I owe in fines?
  Are court costs added on top of the forfeiture?
  My contractor says the fine is cheaper than the permit. How much is it really?
  Can they charge $1,000 a day for an erosion violation?
  Do weekends count when they add up daily fines?
  penalty for not maintaining stormwater pond, dollar amount
  I'm drafting a citation for a builder who's been out of compliance since June 1st. Through today, what's the range?
  Is there a cap on total forfeitures?
  What would it cost me in penalties if I skip the weekly inspections?
  The Village says I owe $7,500 for 15 days of one violation. Does that math work?
  fine for tracking mud on the road from a construction site
  Could I go to jail for an erosion violation or is it only money?
  Is the fine higher for a second offense?
  Our client faces six counts, each lasting 12 days. What is the statutory maximum?
  It's $100 to $500 a day, correct?
  How much is the citation for a stormwater violation?
  3 violations x 4 days
  If I fix it the same day, what's the least I'd pay?
  Do the erosion fines apply to stormwater permit violations as well?
  I'm a retiree and got a letter mentioning forfeitures over my dirt pile. How much money are we talking about?
  monetary penalties chapter 9
  Inlet protection missing since last Monday. What has that racked up so far?
  What does costs of prosecution add to an erosion fine?
  at 500 a day what does 3 weeks come to for an erosion violation
  Are fines counted per violation or per site?
  We forgot the start notice. Is there a fine for that and how much?
  Two lots, each with a failed fence for 8 days. Total penalty?
  how much trouble money wise for filling without a permit
  The judge can go as low as $10 on an erosion ticket, can't he?
  I need a reserve figure for our auditors. One EC violation open for 45 days.
  forfeiture range
  What's the fine if we kept grading 6 days after our permit expired?
  Is there a penalty amount for building the pond wrong under the SWM permit?
  A trustee asked me what we can fine people under the erosion ordinance.
  No tracking pad, no log, and no fence, all for five days. Add it up for me.
  Do fines keep growing until I fix the problem?
  penalty for land disturbance w/o permit $
  If the violation lasted 48 hours is that one fine or two?
  We've been out of compliance for about two months. Ballpark the fines.
  how is the forfeiture calculated
  The inspector threatened daily penalties. How much per day?
  stormwater fine for 10 days noncompliance
  What's a first offense cost for ignoring the erosion rules?
  Seven days, one violation, at the minimum rate. What's that?
  My excavator left the site bare with no controls from the 1st to the 20th. What could the fine be?
  are there fines for breaking this ordinance
  What sum may be imposed upon conviction under Article 1?
  Notice says 2 violations starting Oct 4. If we fix them on Oct 15 what do we owe?
  Can they fine me for every single day the fence was lying flat?
  The fine tops out at $500 total no matter how long it goes on, right?
  We're deciding whether to pull a crew off another job to fix the controls. What does each day of waiting cost in fines?
  5 violations 1 day
  What's the financial penalty for skipping the stormwater permit?
  A resident asks whether the erosion fine doubles after the first week.
  Erosion violation for all of September. Max and min please.
  how much is the ticket for muddy runoff leaving my jobsite
  Do I pay the Village's attorney costs too if I'm fined?
  fines for not having erosion plan on site
  I got cited yesterday for something that started ten days ago. What's the biggest number I could see?
  What do violators pay?
  Our HOA has neglected its basin for 90 days according to the Village. What fine could that bring?
  penalty calc: 2 counts, 11/1/27 to 11/14/27
  Just curious what the fine would be if I regraded and never told anybody.
  Are the daily forfeitures counted in business days or calendar days?
  how much can the village fine a contractor for erosion
  Three weeks without a permit while we dug the foundation. Give me the dollar range.
  Does the ordinance set a fine schedule for sediment violations?
  forfieture amount for erosion
  If I get written up once for a torn silt fence, what's that going to cost me?
  How many days of violation would it take to reach $5,000 in fines?
  The prosecutor wants a figure for 20 days of unpermitted land disturbance.
  is there a late penalty in dollars for not reporting BMP installation
  What is the maximum forfeiture for two violations lasting ten days?
  I graded 8,000 sq ft without a permit. What's the fine for that?
  The inspector listed three violations that went on for a week. What could we owe?
  What are the penalties for violating a stormwater permit?
  We got a stop-work order on Monday. How much are the daily fines?
  My permit expired June 1 and we kept digging 12 more days. How large could the fine be?
  Do I have to pay the costs of prosecution on top of the forfeiture?
  A contractor left his site without controls for 30 days. What forfeiture can the Village seek?
  We missed two rain inspections in April. What is the monetary penalty?
  My neighbor has been filling his lot without a permit since March. How much can he be fined?
  The permit fee seems high to me. How much is the fine if I skip the permit?
  Our detention pond wasn't built to plan. What fine applies under the stormwater article?
  What is the dollar range of penalties for breaking erosion permit conditions?
  I'm preparing a letter for a client with 2 violations over 9 days. What's his exposure?
  Can I be fined for starting excavation before the permit, and how much?
  We forgot to give the start notice. Is there a fine, and how big?
  The erosion penalty is a one-time $100, right?
  It rained 2 inches and sediment left our site for three days. What penalty are we looking at?
  What's the worst case fine for a month of unpermitted grading?
  I'm a homeowner with a 5,000 square foot project. How steep are the fines if I break the rules?
  The Village cited us for no log and no tracking pad, 8 days each. What does that total?
  Our stormwater permit was suspended in August. What forfeitures could we face?
  A trustee asked me about enforcement. What forfeiture amounts does the erosion ordinance set?
  We fixed the silt fence after 48 hours. What's the smallest fine we could get?
  What's the penalty for disturbing land without an erosion permit?
  The violation began October 4 and was corrected October 11. How much might I have to pay?
  My excavator ignored the erosion plan for two weeks. What would the fines add up to?
  We paved 14,000 sq ft with no stormwater permit. How much is the penalty?
  Are there daily fines for failing to maintain BMPs?
  I got a letter threatening forfeitures over my bare lot. How much money are we talking about?
  How much can the Village fine a builder for sediment runoff?
  Are stormwater violation fines the same as the erosion control fines?
  Our site is 2 acres. Does the size of the fine depend on the area disturbed?
  What would the penalty be for one erosion violation lasting 60 days?
  Does an erosion violation mean jail or just a fine?
  What forfeiture applies if I don't keep the erosion inspection log?
  I'm budgeting risk on a subdivision job. What are the per-day penalties in Prairie du Sac?
  We lost our appeal and the violation ran 25 days. What's the forfeiture?
  What are the minimum and maximum fines in the erosion control chapter?
  A resident removed his silt fence ten days early. What fine does he face?
  If two erosion violations continue for three weeks, how much do I owe?
  I never filed the completion notice for our BMPs. How much can they penalize me?
  Silt fence was down all week. How much am I on the hook for?
  Graded without a permit. How hard will they ding me?
  Got written up for muddy runoff. What's the ticket going to run?
  We skipped the erosion controls. Slap on the wrist or serious money?
  Inspector caught us digging unpermitted. How much could they sock me for?
  Out of compliance on erosion since Monday. Does the meter run daily?
  Busted for no sediment controls. What's the worst hit to my wallet?
  Three erosion citations at once. Do they stack?
  My sub ignored the silt plan ten days. What's our dollar exposure?
  Got nailed for illegal fill. How many bucks a day?
  We blew off the rain inspections. How much can they dock us?
  If they throw the book at my grading, what's the top dollar?
  Erosion violation dragged on a month. What have I racked up?
  Caught red-handed clearing without approval. What will I be coughing up?
  Two sediment violations, five days each. What's the grand total?
  First slip-up on erosion rules. What's the least I get away with paying?
  Broke the stormwater rules. Will they take me to the cleaners?
  Village cited our dirt job. Do I eat their lawyer costs too?
  Mud left the site all weekend. Does each day count as another strike?
  Jumped the gun on excavation. What's the price for that sin?
  We got pinched for a flattened silt fence. How steep is the citation?
  Thinking of skipping the erosion permit. What's the going rate if caught?
  A runoff citation arrived today. Is it chump change?
  Neighbor's builder flouts the erosion rules. How much can they sting him for?
  Foreman cut corners on BMPs. What's that goof going to cost in penalties?
  I ran afoul of the grading ordinance. Are we talking hundreds or thousands?
  Erosion infractions keep piling up. Is there a ceiling on the dollars?
  We dropped the ball on inlet protection. How much will they zap us?
  Got tagged for a sediment offense. What do I owe the piper?
  Dug two weeks with no paperwork. Could the penalties cost me my shirt?
  Client thumbed his nose at erosion rules. What monetary sanctions is he facing?
  Stormwater violation notice came. How bad is the financial bite?
  Our controls lapsed eight days. Tally up the damage for me.
  They say I broke the erosion code. Does the amount snowball?
  Village wants to make an example of my unpermitted dig. How many grand?
  Silt got away from us twice. What do they whack you per offense?
  We're in hot water over sediment. What's the per diem punishment?
  Scofflaw excavator down the street. What does the village collect from guys like that?
  Got a summons over bare dirt washing out. What's the judge going to make me pay?
  Erosion breach ran June 3 to June 9. What am I staring down, moneywise?
  I flunked erosion compliance four days running. How much am I out?
  They're threatening daily tickets over my grading. What's the low end and high end?
  Messed up the runoff conditions. Will they hit me in the pocketbook?
  Cited for filling unpermitted. How much is this lesson setting me back?
  is that amount per day?
  how much could they ding us?
  and if it lasted two weeks, how much?
  Is that dollar range for each day or just once?
  Does the $500 get charged daily, weekly or one time?
  Is that all of it, or do I pay their legal costs too?
  Can court costs be added on top of that amount?
