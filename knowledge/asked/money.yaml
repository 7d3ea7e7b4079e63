# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
fee: |
  I'm grading 6,000 sq ft for a garage. What is the permit fee?
  Submitting for post-construction runoff. What's the price of admission?
  how much will village hall want for the storm water paperwork
  Applying for the fill permit. Is it a freebie?
  What are the current rates for grading and erosion permits?
  Who would have the current price list for grading permits?
  Our church is expanding its lot. Could you tell me the fee for the stormwater permit?
  Where can I find the fee schedule for land disturbance permits?
  What does it cost to get permission to bring in fill?
  Boss asked about the erosion permit. What are we looking at, dollar-wise?
  I'll apply for erosion tomorrow. Will a hundred cover it?
  whats the damage for a stormwater permit, cost wise
  Permit for the dig is next. How much lighter will my billfold be?
  are there any fees with the erosion application
  Can I see the schedule of fees for erosion and stormwater?
  The pool dig will disturb 4,500 square feet. How much will I pay for the erosion permit?
  Tallying soft costs. Is there a menu of erosion permit charges posted?
  There's no fee for the erosion permit, is there?
  My contractor billed me $400 for the erosion permit. Is that what the Village charges?
  whats the price of a land disturbance permit
  Just want the erosion permit. How deep do I dig into my wallet?
  I'm comparing costs before I decide on regrading. What does the Village's permit add?
  I'm an excavator new to this area. What do erosion permits go for in the Village?
  Doing the runoff application myself. What's my out of pocket?
  Turning in my erosion application. What do I have to cough up?
  The stormwater application costs $500, if I remember right?
  We need a runoff permit. What's the price tag?
  My silt fence and plan are ready. What does it cost to file the application?
  Do I owe a fee just for submitting the erosion control application?
  My contractor billed me $400 for the Village erosion permit. Is that what it really costs?
  Stormwater review is coming up. How much dough does the village want?
  Pricing several site jobs. Where's the rate card for stormwater permits?
  We're getting the earthwork permitted. What's the toll?
  We're disturbing about 2 acres. Is the permit fee based on acreage?
  Never applied for stormwater before. Is it peanuts or real money?
  Doing two erosion applications. What's it go for a pop?
  I'm tearing down an old barn and clearing 5,000 sf. What's the charge for the permit?
  We are adding 12,000 square feet of pavement. How much is the stormwater permit going to cost?
  Budgeting the dirt job. What will the permit set me back?
  Our application was returned because no payment was enclosed. What is the erosion fee amount?
  Pulling an erosion permit next week. What's the damage?
  Money is tight. Is the erosion permit an arm and a leg?
  The bond is already arranged. How much is the application fee itself?
  Erosion paperwork is ready. What do I pony up?
  erosin control permit how much
fee.by_when: |
  When is the permit fee due, with the application or at issuance?
fee.who_decides: |
  who sets the permit fees
  Can the Village Board change the erosion permit fees by resolution?
  Who sets the fees for erosion control permits in the Village?
fee_refund: |
  If I change my mind, can I recover the application cost?
  Withdrew the SWM packet next day. Do they pocket my check anyway?
  Is the stormwater application fee refundable?
  do i lose the fee if the plan gets rejected
  partial refund if we downsize the project?
  Project fell through after the stormwater filing. Do I get my money back?
  Erosion permit was denied. Can I recoup what I paid?
  The job got scrapped before anyone looked at the plans. Any of the fee coming back?
  How do I request a refund of my erosion control fee?
  Turns out no erosion permit was needed. Will they make me whole?
  Shelving the subdivision. Am I out the stormwater application cash?
  if they deny my erosion permit do i get my money back
  The stormwater fee is non-refundable, right?
  permit expired unused, money back?
  Do I get a refund if my erosion permit is denied?
  I accidentally paid the erosion fee twice. Can I be reimbursed?
  is the erosion fee a deposit or do they keep it
  What's the refund policy on land disturbance applications?
  Is the stormwater permit application fee refundable?
  do they keep it if I'm denied?
  Financing fell through after we submitted the SWM application. Is that check just gone?
  Does the Village keep the fee no matter what?
  I'm not sure we'll build this year. If I apply and cancel, is the fee refunded?
  A customer wants his stormwater fee refunded. Are we allowed to do that?
  Financing collapsed. Is the permit payment a sunk cost?
  The land sale fell through before review began. Can we recover the application fee?
  Client bailed on the dig. Can we claw back the filing money?
  Job got canned. Will I see a dime of that permit payment?
  Turns out I didn't need the erosion permit after all. Will the Village return what I paid?
  is that refundable if we cancel?
  if i withdraw my stormwater application do i lose the fee
  The Village missed its decision deadline. Do I get my fee refunded?
  Paid for stormwater review, then got cold feet. Any give-backs?
  My project shrank to 3,000 sq ft so no permit is needed. Can I get my money back?
  We cancelled the project. Can I get my permit fee back?
  The fee comes back to me if I never dig, right?
  I paid for the grading permit twice by mistake. Do I get reimbursed?
  What is the refund policy on erosion and stormwater permit fees?
  Can I get credit for the fee I paid on an application I withdrew?
fee_refund.developers_agreement: |
  Are we paying twice if there's both a developer's agreement and a permit fee?
  We've got a developer's agreement. Do we still pay the admin charge on top?
  Our development agreement already covers review costs. Is the separate fee still due?
  Our development deal covers review. Isn't charging again double dipping?
  We have a developer's agreement. Do we still pay the stormwater administration fee?
  We have a developer's agreement with the Village. Do we still pay the stormwater fee?
  does our developer's agreement cover it?
  Is the admin fee covered by a developers agreement
  We signed a developer's agreement for our 20 lot plat. Does that take care of the permit fee?
  The developer says his agreement with the Village means no application fee. Is he correct?
  Subdivision is under a signed development agreement. Can we skip the check with our SWM submittal?
  When is the stormwater application fee not required?
fee_refund.waived: |
  fee waiver for stormwater application
  Can the application fee be waived?
  Is a fee waiver available for the stormwater permit?
guarantee: |
  Village fears we'll walk off mid-dig. Can they make us pledge money?
  I'm pricing silt fence and permits for a bid. Should I include a bond?
  Is there a security deposit on the erosion permit?
  We're grading 30,000 sq ft this summer. Will the Village require a financial guarantee?
  Customer asks if there's a deposit to make sure the erosion work gets done.
  My excavator says I might need to be bonded for the Village permit. Is that so?
  My word's good on the erosion plan. Is a handshake enough, or must I post something?
  Applying for erosion approval. Do they want skin in the game?
  The Village asked for a surety before issuing my grading permit. Can they do that?
  Before issuing the erosion permit, can they demand earnest money?
  We need both permits for our warehouse. Do we post separate guarantees?
  do i need to put money down as collateral for the grading work
  do I have to post security for it?
  The Village asked for an irrevocable letter of credit. Are they allowed to require that?
  Grading starts soon. Must I put up collateral?
  I'm only a homeowner. Do I really need to put up security for my erosion permit?
  We're pricing a subdivision job. Should I carry bonding costs for erosion control?
  When can the Village require a surety bond from an erosion applicant?
  Can staff require a bond from a builder with a bad track record on silt fence?
  financial gaurantee needed?
  letter of credit required for stormwater?
  Is a financial guarantee required for a stormwater permit?
  Banker is asking about the dirt permit. Do we need an LOC?
  Pond permit is pending. Need we park funds in escrow?
  Sediment plan's approved. Any good-faith money to lay down?
  I'm a homeowner with a 5,000 square foot project. Can they make me post a bond?
  The school district is building a new lot. Does it need a letter of credit for stormwater?
  Do they hold any money to make sure I follow the erosion plan?
guarantee.forms: |
  would a letter of credit do?
  Would a certificate of deposit work as security for the stormwater practices?
  what forms of financial assurance are accepted
  Can I use a personal check as the guarantee on the EC permit?
  What forms of financial guarantee does the Village accept for erosion permits?
  I can't get a bond. What else will the Village accept to back the erosion plan?
  Can I use a letter of credit instead of a surety bond?
  Will the Village take a cash deposit as security for erosion control?
guarantee.how_much: |
  Is the guarantee based on the engineer's cost estimate?
  Lining up the grading permit. How much do I stake against flaking out?
  They mentioned surety for the silt work. How big a chunk?
  how large must that bond be?
  The erosion bond is 125% of the cost, right?
  My bank is asking about the letter of credit for our stormwater work. What amount is required?
  It's 125% of the cost of the BMPs, right?
  Our stormwater pond will cost $80,000. How large does the guarantee have to be?
  Is there a minimum bond amount for land disturbing work?
guarantee.simpler: |
  What is the financial guarantee on an erosion permit supposed to secure?
  What is the financial guarantee for?
fee.payment: |
  can i pay by credit card
  do you accept debit cards for the permit
  is cash ok
  who do i make the check out to
  can i put it on a card
  do you take cards
  does the village take credit cards
  do they accept checks or cards
  do you take credit cards for that
