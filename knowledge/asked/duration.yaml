# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
closeout: |
  Dust has settled. Anything before we call it quits?
  Demobilizing Friday for good. What mop up does the permit need?
  Crew's packed up. What's left on the village punch list?
  What loose ends are there after construction under the stormwater article?
  We paved the lot and finished landscaping. What are the final steps for our permits?
  How do I close it out?
  Are there any last requirements once the earthwork is over?
  Can you list the end-of-project steps for a stormwater permit?
  Everything is built and seeded. Are we done, or is there a closeout step?
  When the subdivision work is complete, what does the developer do to finish the permits?
  We're nearly finished with construction. What should we plan on for closeout?
  The building is occupied now. How do we wrap up the stormwater permit?
  Stick a fork in it, we're done. Final steps?
  My pool project is all done. Do I need to do anything more about the permit?
  What's the process for finaling an erosion control permit?
  The project is finished. What do I need to do with the Village?
  We're demobilizing next week. What is on the closeout checklist?
  Finished the build. What's the exit routine?
  We've wrapped up. How do I get this permit off my plate?
  We're done grading and the grass is in. Is there anything the village needs from us?
  All done digging and planted. Can I just walk away?
  Project's complete, what are my remaining obligations?
  job done. anything else?
  Last truck left today. Which i's still need dotting?
  My client wants the permit file closed before the sale. What remains to be done?
  Putting together our closeout package. What does the village want at the end?
  Who do I tell and what do I do to close out the finished job?
  The last of the paving went down Friday. What are the final steps under both permits?
  A contractor called to say his site is complete. What does he need to do to finish out with us?
  Job's in the books. Any loose ends with the village?
  We're pulling off the site. How do I put the permit to bed?
  Punch list time. What does the ordinance require at project completion?
  What happens with my permit after the project is completed?
  We finished grading and the grass is in. What's left to do on the permit?
  Building is occupied and site is done. What's outstanding for stormwater?
  Finished the parking lot yesterday. Any last paperwork on the runoff side?
  I'm preparing the punch list. What should be on it to close the erosion permit?
  The house is built, lawn's established, and I'd like to be done with this permit.
  How do I close out my erosion control permit?
  I'm selling soon and the work is complete. How do I finalize the open erosion permit?
  Once the work's over I can just walk away, right?
  The house is done and the yard is sodded. Is anything else required for the erosion permit?
  How do I close the books on my grading job?
  The owner wants the file closed. What final items does the Village require?
  What is the procedure for permit closeout in Prairie du Sac?
  how to sign off and be done with the erosion permit
  All 12,000 square feet are restored. How do I get the permit closed?
  Does the permit just end by itself when we finish, or do I have to close it?
closeout.sign_off: |
  Do I have to file a notice of termination with the Village?
  We just filed our NOT with the state. Is there a notice of termination for the village permit?
  Is there a form to close out a completed erosion control project?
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
stabilization: |
  About two thirds has filled in. Does that cut the mustard?
  What's the magic number for grass growth?
  Does it need to look like a golf course?
  How much of it must be green?
  How much grass has to grow before my site is considered stabilized?
  Two thirds of the disturbed area has grass. Do we meet the standard?
  Is 30% grass cover sufficient for stabilization once construction ends?
  We're at 75 percent turf, digging's over. Did we clear the bar?
  Sod's down wall to wall. Is the ground considered locked in?
  site is 50% vegetated and earthwork done, is it stabilized
  Are we finally stabilized at 74 percent if one stockpile still has to be spread?
  minimum vegetative density to call the site stable
  Hydroseeded a month ago and it looks like 7 out of 10 is covered. Does that do it?
  What density of vegetation does the Village require before a site is stable?
  lawns coming in pretty good, when is it enough
  We planted native prairie and it's at about 72% cover. Work is finished. Good?
  uniform cover 88%, LDA complete. status?
  veg cover requirement percent
  The engineer says we aren't stabilized at 62%. Is she right?
  My lawn is about 60% grown in. Is that enough?
  how much of my yard needs to be green again
  what % of grass do they want to see
  Fescue's knit together nicely. Have I hit the mark on cover?
  A homeowner sent photos showing maybe a third of the lawn established. Is that adequate?
  Out of 10,000 sf disturbed, 7,500 has solid grass. Is that stabilized?
  how much vegetation is enough on a finished construction site
  What coverage level does the turf have to reach on my job?
  70% cover but still trenching in one corner. ok?
  The builder claims the lot is stabilized, but I see dirt on half of it. Is he right?
  Our erosion permit requires final stabilization. What percent of the ground needs vegetation?
  percent cover for erosion permit sign off
  Hydroseed took on most of it. Can I call it established?
  Earthwork complete, uniform turf at 85%. Final stab achieved?
  How thick a stand do you folks want?
  What's the minimum grass coverage to be done with stabilization?
stabilization.equivalent: |
  Can my site be stabilized with permanent stone cover instead of grass?
  I put in artificial turf and pavers over all the dug up area. Is my yard permanently stabilized?
  Everything disturbed is now either paved or rocked. Is my site considered stabilized?
  site is all gravel and building now, no grass. final stabilization met?
stabilization.perennial: |
  Is seeding alone enough to stabilize my site, or must the grass be established?
  Oats came up great on our site. Is a cover crop enough?
  Seed's barely poking through straw. Close enough for government work?
  We have a good stand of annual rye, around 90%. Does that qualify?
  We planted oats as temporary cover and they're at 100%. Does the site qualify as stabilized?
stabilization.uniform: |
  Still got bald spots on the slope. Deal breaker?
  Does the 70% have to be even across my whole site or can it be an average?
  The front is lush but the back slope is bare. Averages maybe 70. Does that pass?
  The front is fully grassed but the back is 40% covered. Does the site count as stabilized?
  Grass is coming in patchy. Is that good enough?
