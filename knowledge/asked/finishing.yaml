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
  do i need to tell the village when the whole job is finished
  do we let them know were all done
  is there a final sign off once the grass is in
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
