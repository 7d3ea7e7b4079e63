# Model-written example messages that train the router, one a line.
fee: |
  How much does an erosion control permit cost?
  stormwater permit fee
  I'm bringing my application in tomorrow. What should I make the check out for?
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
  Who decides how much an erosion control permit costs?
  We know we need the permit for our pole barn. Just tell me the fee.
  Does the Village pass its engineer's review costs on to the applicant as part of the fee?
  how much money do i bring for the grading permit
  Is there a table of charges for Chapter 9 permits?
  My daughter is filling out the erosion form for me and it has a blank for the fee. What goes there?
  stormwater permit cost for a subdivision plat
  How are the application fees calculated?
  Is the permit going to be hundreds or thousands of dollars?
  Our church is budgeting for next year's parking lot. What should we set aside for the stormwater permit itself?
  What's the going rate for an erosion permit in the village?
  Is payment required before they'll review the application?
  fee for silt fence permit
  The owner asked me to cut a check for the SWM submittal today. Amount?
  Does a bigger site pay a bigger permit fee?
  Please confirm the fee payable on an Article 1 application.
  Sauk City charged us $150 for erosion control. What does Prairie du Sac charge?
  How pricey is the stormwater permit?
  I've got the plan and the form ready. All I'm missing is how much to pay.
  EC permit fee for single lot
  Is the fee amount in the ordinance or in some separate document?
  What are the Village's charges for processing a stormwater management application?
  do i gotta pay for the erosion permit
  How much is the application administration fee?
  Caller wants a quote for the land disturbance permit. What do I tell her?
  permit fees?
  What's it run to pull an erosion permit here?
  Is there an inspection charge built into the erosion permit fee?
  Which body establishes the stormwater fee schedule?
  Need the dollar figure for the excavation permit so I can invoice my customer.
  What is the minimum fee for an erosion control permit?
  cost to file SWMP with village
  How much does an erosion control permit cost in Prairie du Sac?
  What is the application fee for a stormwater management permit?
  We plan to apply on March 1. How much should I make the check out for?
  A customer is at the counter with an erosion application. What do I charge him?
  Is there a fee to apply for the erosion control permit?
  What does the Village charge to review a stormwater plan?
  I already paid for a building permit. How much extra is the erosion permit?
  I'm bidding a parking lot job for June. What should I budget for stormwater permit fees?
  The erosion control permit is $50, isn't it?
  How much is the stormwater administration fee for a commercial site?
  We're platting a 14 lot subdivision. What are the Village's stormwater application fees?
  When do I have to pay the erosion permit fee?
  I know I need a permit for my fill project. How much will it run me?
  The DNR charged us $350 for coverage. What's the Village's fee for its erosion permit?
  I'm a retiree regrading my yard on a tight budget. Is the erosion permit expensive?
  Are there separate fees for the erosion permit and the stormwater permit?
  What fee has to be submitted along with the erosion control application?
  Our engineer is finishing the stormwater plan this week. What's the filing fee?
  Do homeowners pay the same erosion permit fee as developers?
  How is the stormwater permit fee calculated for a new development?
  We start digging May 10 on a pole barn. What's the cost of the erosion permit?
  Is the erosion control permit free or do I have to pay?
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
  Does a bigger site pay a higher erosion control fee?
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
  How can I find out the exact cost of the erosion permit?
  Our first application was denied. How much is the fee to apply again?
  Is the stormwater permit more expensive than the erosion permit?
  Need the stormwater permit for our shop. What'll that run me?
  About to file for grading. How much do I fork over?
  Heading to the counter with my silt plan. How big a check do I cut?
  Bidding an excavation here. What's the going rate for the permit?
  Filing stormwater paperwork Monday. How much do we shell out?
  First grading permit for me. Will it break the bank?
  Client wants numbers. Got a ballpark on the erosion application?
  Dropping off the SWM submittal. What's the tab?
  Getting legal before we dig. How many bucks for the permit?
  I'm on a pension. Is the land disturbance permit spendy?
  Putting an estimate together. What should I pencil in for the erosion permit?
  Ready to submit the sediment plan. What's the ante?
  We're permitting a regrade. What's the village's cut?
  Need erosion approval. Am I in for sticker shock?
  Customer is at the window with an erosion application. What do I ring up?
  Erosion permits got pricier, I hear. Who dreams up those amounts?
  Paid less for my last grading permit. Can the board jack up the rate?
  Our church needs stormwater approval. Is the filing charge steep?
  Sending in the EC packet. What do I plunk down with it?
  Plan's drawn for the silt controls. What do they soak you for reviewing it?
  Lining up site permits. What line item do I carry for stormwater review?
  Need permission to move dirt. Does that cost a pretty penny?
  Small outfit here. How hard does the erosion application hit the pocketbook?
  Want the grading permit in hand. How much cash should I bring?
  Accounting needs a PO. What does the village bill for stormwater applications?
  Applying for sediment control approval. What do I owe up front?
  and what does that run?
  how pricey is it?
  what do they charge for one?

fee_refund: |
  Customer withdrew his application the day after paying and wants a refund. Can we give one?
  What does non-refundable mean for the stormwater fee if we pull out before review?
  We're a nonprofit. Any chance of not paying the permit fee?
  My client seeks return of the application fee following denial. Does the ordinance allow it?
  We sold the lot before starting. I'd like the erosion permit fee returned.
  My husband passed and we won't be building now. Would the Village refund the permit money?
  They have to refund my fee if they turn me down, don't they?
  can i get reimbursed for the stormwater permit fee
  Does anything excuse an applicant from the administration fee?
  nonrefundable fee, any exceptions?
  We cancelled our project after applying in March. Can we get the permit fee back?
  Can the erosion permit fee be waived for a nonprofit?
  Will the Village return my application fee if I never start work?
  Our permit expired unused in October. Is any of the fee refundable?
  Can I get a partial refund of the erosion permit fee?
  Our development agreement already covers review costs. Is the application fee still due?
  Are there any cases where the stormwater application fee isn't charged?
  We're a church on a small budget. Would the Village waive the permit fee?
  Our stormwater plan was rejected on 6/8. Is the fee we paid returned?
  Does a developer agreement exempt us from the stormwater administration fee?
  Do I get the permit fee back if it's revoked?
  Can the Village keep my fee even though it denied the permit?
  We pulled our runoff application. Is that payment down the drain?
  Never broke ground. Will the village reimburse the permit charge?
  Scrapped the grading job. Can I kiss the application money goodbye?
  Signed a developer agreement. Is the permit charge baked in?
  They rejected our pond plan. Do I eat the application cost?

regional_fee: |
  There's no room for detention on our lot. How much to buy into the shared one?
  Do we have to pay if our stormwater is handled by a downstream municipal basin?
  What factors go into the payment for regional stormwater management?
  can i just write a check instead of putting in a basin
  I'm comparing an underground tank against paying for off-site treatment. What's the Village's price for the second?
  How does the Village decide an equitable amount for regional treatment?
  Our engineer mentioned a cash contribution in place of detention. What is that and how big?
  There's no room for a basin on our lot. How much does it cost to use an off-site facility?
  We're adding 15,000 sf of pavement served by a regional basin. Is there a charge for that?
  Is the fee for off-site stormwater treatment negotiable?
  We already paid the application fee. Is there a separate fee for the regional facility?
  Using the Village's regional basin is free, right?
  Is the regional treatment fee listed in the fee schedule?
  I'm comparing on-site and off-site options. What would the regional option cost in Village fees?
  Our stormwater permit relies on an off-site facility. How much is the contribution toward it?
  Sending runoff to the community basin. How much do we chip in?
  Want to pay our way out of onsite detention. What's the figure?
  Tying into the off-site pond. Can we haggle over the price?
  Several lots feed one village basin. How's the tab split?
  Skipping onsite treatment for the regional one. What do we kick in?

guarantee: |
  How large does the financial guarantee have to be?
  Will they take cash escrow instead of a bond?
  performance bond amount for detention pond
  Does the letter of credit need to be irrevocable?
  Our bank needs to know what instrument the Village wants to secure the stormwater work.
  is a surety bond mandatory or up to the village
  No bond is needed for erosion permits in this village, correct?
  When does the surety have to be in place, before the permit issues?
  The engineer wants a $40,000 letter of credit for our basin. Is there a cap in the ordinance?
  Does the stormwater application have to come with a financial guarantee?
  escrow requirement erosion control
  May the administrator condition the permit on security for performance?
  how much of a bond for 3 acres of grading
  We've never had to post anything in other towns. Does Prairie du Sac want surety for land disturbance?
  Do both permits need their own bond?
  I already paid the permit fee. Do I also need to put up a bond?
  How much is the surety bond for an erosion control permit?
  We apply on April 5. Does the bond need to be posted before the permit is issued?
  Who decides the amount of the erosion control bond?
  Is a performance bond mandatory for every erosion permit?
  Does the letter of credit for erosion control have to be irrevocable?
  Our company can't get bonded easily. What other kind of guarantee works for the permit?
  My permit approval mentions a surety. What exactly do I have to provide?
  Do I have to put money down to guarantee the erosion controls get installed?
  We start in May and want financing lined up. How big a letter of credit will the Village want?
  Village wants assurance we'll finish the controls. Will a bank letter do?
  Getting the stormwater permit. Do they hold a deposit over my head?
  Small excavator here. Must this job be bonded?
  Developer's new in town. Must he back the stormwater plan with cash?
  They want a financial backstop for our BMPs. What kind flies?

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
  Silt fence was down from May 3 to May 12. What's our exposure?
  The fine is a flat $50, right?
  What are the penalties under the stormwater article?
  We were cited for three separate things and it took a week to fix them. What's the worst case in dollars?
  Customer wants to know what the ticket costs for no silt fence.
  Does each day count as a separate offense?
  I dug for five days before I knew about the permit. What could I owe in fines?
  Are court costs added on top of the forfeiture?
  My contractor says the fine is cheaper than the permit. How much is it really?
  Do weekends count when they add up daily fines?
  I'm drafting a citation for a builder who's been out of compliance since June 1st. Through today, what's the range?
  Is there a cap on total forfeitures?
  The Village says I owe $7,500 for 15 days of one violation. Does that math work?
  Is the fine higher for a second offense?
  Our client faces six counts, each lasting 12 days. What is the statutory maximum?
  It's $100 to $500 a day, correct?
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
  What's the fine if we kept grading 6 days after our permit expired?
  A trustee asked me what we can fine people under the erosion ordinance.
  Do fines keep growing until I fix the problem?
  We've been out of compliance for about two months. Ballpark the fines.
  how is the forfeiture calculated
  The inspector threatened daily penalties. How much per day?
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
  I got cited yesterday for something that started ten days ago. What's the biggest number I could see?
  What do violators pay?
  Our HOA has neglected its basin for 90 days according to the Village. What fine could that bring?
  penalty calc: 2 counts, 11/1/27 to 11/14/27
  Just curious what the fine would be if I regraded and never told anybody.
  Does the ordinance set a fine schedule for sediment violations?
  How many days of violation would it take to reach $5,000 in fines?
  is there a late penalty in dollars for not reporting BMP installation
  What is the maximum forfeiture for two violations lasting ten days?
  The inspector listed three violations that went on for a week. What could we owe?
  My permit expired June 1 and we kept digging 12 more days. How large could the fine be?
  A contractor left his site without controls for 30 days. What forfeiture can the Village seek?
  We missed two rain inspections in April. What is the monetary penalty?
  My neighbor has been filling his lot without a permit since March. How much can he be fined?
  Our detention pond wasn't built to plan. What fine applies under the stormwater article?
  What is the dollar range of penalties for breaking erosion permit conditions?
  I'm preparing a letter for a client with 2 violations over 9 days. What's his exposure?
  Can I be fined for starting excavation before the permit, and how much?
  We forgot to give the start notice. Is there a fine, and how big?
  The erosion penalty is a one-time $100, right?
  What's the worst case fine for a month of unpermitted grading?
  I'm a homeowner with a 5,000 square foot project. How steep are the fines if I break the rules?
  Our stormwater permit was suspended in August. What forfeitures could we face?
  A trustee asked me about enforcement. What forfeiture amounts does the erosion ordinance set?
  We fixed the silt fence after 48 hours. What's the smallest fine we could get?
  The violation began October 4 and was corrected October 11. How much might I have to pay?
  I got a letter threatening forfeitures over my bare lot. How much money are we talking about?
  Are stormwater violation fines the same as the erosion control fines?
  Our site is 2 acres. Does the size of the fine depend on the area disturbed?
  What would the penalty be for one erosion violation lasting 60 days?
  Does an erosion violation mean jail or just a fine?
  What forfeiture applies if I don't keep the erosion inspection log?
  What are the minimum and maximum fines in the erosion control chapter?
  If two erosion violations continue for three weeks, how much do I owe?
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
  If they throw the book at my grading, what's the top dollar?
  Erosion violation dragged on a month. What have I racked up?
  Caught red-handed clearing without approval. What will I be coughing up?
  Two sediment violations, five days each. What's the grand total?
  First slip-up on erosion rules. What's the least I get away with paying?
  Village cited our dirt job. Do I eat their lawyer costs too?
  Mud left the site all weekend. Does each day count as another strike?
  Jumped the gun on excavation. What's the price for that sin?
  Thinking of skipping the erosion permit. What's the going rate if caught?
  A runoff citation arrived today. Is it chump change?
  Neighbor's builder flouts the erosion rules. How much can they sting him for?
  Foreman cut corners on BMPs. What's that goof going to cost in penalties?
  I ran afoul of the grading ordinance. Are we talking hundreds or thousands?
  Erosion infractions keep piling up. Is there a ceiling on the dollars?
  We dropped the ball on inlet protection. How much will they zap us?
  Client thumbed his nose at erosion rules. What monetary sanctions is he facing?
  Stormwater violation notice came. How bad is the financial bite?
  They say I broke the erosion code. Does the amount snowball?
  Village wants to make an example of my unpermitted dig. How many grand?
  Silt got away from us twice. What do they whack you per offense?
  We're in hot water over sediment. What's the per diem punishment?
  Scofflaw excavator down the street. What does the village collect from guys like that?
  Got a summons over bare dirt washing out. What's the judge going to make me pay?
  Erosion breach ran June 3 to June 9. What am I staring down, moneywise?
  I flunked erosion compliance four days running. How much am I out?
  is that amount per day?
  how much could they ding us?
  Is that dollar range for each day or just once?
