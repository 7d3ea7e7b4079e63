# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
expiry: |
  Homeowner asks whether last year's erosion permit still works for this year.
  How many months do I get to finish the dirt work under this permit?
  For how long can I work under one erosion permit?
  What's the lifespan on one of these erosion permits?
  When does the paper become worthless?
  SWM permit from 2025, still valid?
  What is the duration of a post-construction stormwater permit?
  stormwater permit duration
  When does that run out?
  What's the window to complete the work once the permit is granted?
  whats the life of a storm water permit
  How long does the Village's approval to disturb land stay good?
  We're grading 20,000 sq ft over two seasons. How long will the permit last?
  permit experation date if issued today
  It's only good for 90 days, isn't it?
  Do erosion control permits have an expiration date in Prairie du Sac?
  An excavator told me these permits only last 90 days. What's the real validity period?
  If it's issued next Monday, what would the expiration be?
  My erosion permit is valid for a year, right?
  Got the okay yesterday. How long till it's kaput?
  When does the clock run out on my paperwork?
  is my grading permit from last october still good
  Does a stormwater permit ever expire?
  period of validity for post-construction stormwater permit
  shelf life of an EC permit?
  Got it yesterday. How long's it last?
  When does my grading approval sunset?
  how long do i have to use the permit once i get it
  Pulled it last fall. Is it dead by now?
  When does my permit run out?
  Job's been on ice. Does my approval still have legs?
  Six months or 180 days, which is it for the erosion permit?
  when does it lapse, issued 2027-08-02
  Is this a forever thing or does it poop out?
  We hold both the erosion and stormwater permits. How long does each one last?
  My erosion permit was issued five months ago, is it about to expire?
  Is mine still valid then?
  Will my May permit carry me through Thanksgiving?
  Permit lasts a full year, or am I kidding myself?
  The erosion control permit lasts one year, right?
  I'm planning a pond for next summer. For how many months is the erosion permit valid?
  How long is the dirt permit good for?
  How long is an erosion control permit good for?
  At what point does an unused erosion permit become void?
  how many days is the erosion permit good
expiry.building_permit: |
  Does it ride along as long as my building permit lives?
expiry.calendar_days: |
  Does the permit clock start at issuance or when we begin digging?
  Are the 180 days on an erosion permit calendar days or business days?
  Does the issue date count as the first of the 180 days?
  If day 180 lands on a Saturday, is the permit good until Monday?
  Does the permit term run from issuance or from the day we start digging?
expiry.expired: |
  The permit lapsed last week. Can it be revived or extended after the fact?
  do i have to start over with a new application
  permit lapsed do we have to start all over
  do we have to start over now that it ran out
extension: |
  Financing stalled us. Can we bump the permit out?
  renew grading permit
  There's no way to renew an erosion permit, you just reapply. True?
  Our SWM approval is about to run out with one phase left. Can it be kept alive?
  Are extensions available for stormwater management permits?
  need to extend erosion permit expiring dec 5, is that allowed
  My permit is up tomorrow and the silt fence is still in. Can I get another month?
  Could they give us longer?
  Can I extend my erosion control permit?
  Any grace period I can ask for to wrap up?
  extend permit issued april 12 by another 180 days, new end date?
  need 60 more days on my dirt permit
  Won't make the finish line in time. Cut me some slack?
  Customer wants another three months on his land disturbance permit. Can we grant that?
  Can I get it pushed back?
  Permit's about to die. Can we keep it on life support?
  Could the stormwater approval get a second wind?
  We have only 40% grass cover and the permit ends next Friday. Can we extend it?
  Can a stormwater permit be renewed?
  Financing delayed the project. Can we push the stormwater permit's end date back?
  max extension length erosion permit
  Contractor flaked. Can we roll the permit into next season?
  Can we reset the clock without starting over?
  Winter shut us down early. Can the erosion permit be extended into spring?
  Our permit runs out next month and we're nowhere near done. What can we do?
  Rain killed our schedule. Can you tack on a few months?
  We'd like to carry our erosion permit over into next spring. Is that possible?
  Do I need a reason to get more time on the land disturbing permit?
  can i roll my erosion permit over
  Any way to re up my erosion approval?
  Need a longer leash to finish grading. Doable?
  How much additional time can the administrator give?
  rain put us way behind, need more time on the EC permit
  Is there a provision for lengthening the permit term?
  Could we get a full extra year added to the erosion permit?
  Could I get some breathing room past day 180?
  How do I squeeze extra weeks out of this approval?
extension.cap: |
  I already had one extension. Can I get a second?
  We already received one extension in May. Can we ask for another?
  Please advise whether successive extensions are available to my client under Article 1.
  Is the extra 180 days per extension or total?
  How many times can an erosion permit be extended?
  Can we renew it twice?
  Erosion permits can only be extended once, correct?
extension.conditions: |
  Can the Village attach conditions to a renewal?
  Will the Village make me add more BMPs if I extend?
extension.how: |
  The 12,000 sq ft job is only half done. How do we request more time on the permit?
  When should I request a renewal, before it expires?
  EC permit time extension request
extension.who_decides: |
  Does the Village have to grant an extension or is it discretionary?
expiry.not_started: |
  we never broke ground does the permit still expire
  does the time start when we start digging or when its issued
  nothing has been dug yet does the permit run out anyway
extension.cost: |
  do i have to pay again to extend it
  is there another fee to renew
expiry.grass: |
  only the lawn is left do we have to renew the permit
  just waiting on the seed to come in does the permit need to stay active
