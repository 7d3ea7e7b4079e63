# Model-written example messages that train the router, one a line.
duties: |
  I got my erosion permit. What do I have to do now?
  I signed for the erosion permit without reading the back. What are the conditions of the permit?
  permit holder checklist
  What am I agreeing to when I take out a stormwater permit?
  Our permit came in the mail today. Can you run through the rules we have to follow during the job?
  EC permit obligations
  We were approved for the grading last week. What does the village expect of me while the work is going on?
  I'm handing a permit to a homeowner. What should I tell her she's required to do?
  Once I have the permit there's nothing else to do, right?
  List everything a permittee must do under Article 1.
  how do i stay in compliance
  I'm the new superintendent on a permitted site. What are my erosion control responsibilities?
  What strings come attached to the stormwater approval?
  Give me the dos and don'ts for a permitted grading job.
  We want to avoid any trouble with the inspector. What all should we be keeping up with?
  standard conditions SWM permit
  I'm taking over this stormwater file from a coworker who left. What are the ongoing requirements after issuance?
  Could you please summarize my duties as the holder of a land disturbing permit?
  approved! now what
  I need to brief my crew on what the erosion permit requires of us.
  What must the responsible party do once the permit is granted?
  Are the permit conditions different for erosion and stormwater?
  My client has been issued both permits. Please outline the continuing obligations.
  what rules come with the permit
  Is putting up silt fence all I have to do under the permit, or is there more?
  Walk me through my to-do list from permit to end of construction.
  What should be on our precon agenda for village erosion requirements?
  First time holding one of these permits. What am I on the hook for?
  What does every erosion permit require?
  post issuance requirements
  I'd like a one page list of obligations to tape up in the job trailer.
  I got written up in another town once and don't want a repeat. What do I need to keep doing so my permit stays in good standing?
  The permit says subject to ordinance conditions. Which conditions are those?
  I'm putting together the staffing budget for the job. What tasks does a stormwater permittee have during construction?
  ok i have the dirt permit, anything i need to know
  Writing the spec section for the contractor. What permit duties should we pass along?
  I'm doing the work myself with a rented machine. What are my responsibilities under the erosion permit?
  Remind me of all the things we promised to do by accepting the permit.
  Overview of what's required of permit holders please
  We break ground soon and the permit's in hand. What steps are required along the way?
  My guys have never worked a job with erosion rules. What does complying with the permit involve day to day?
  customer picked up his permit and asks what he has to do next
  What are my responsibilities once I have the erosion control permit?
  What conditions come with a stormwater permit from the Village?
  Our permit was issued yesterday. What do we have to do now?
  Can you give me a checklist of permit holder duties?
  I just got approved for 9,000 square feet of grading. What rules must I follow during the work?
  What does the erosion permit require of me during construction?
  I'm the new site superintendent. What are our obligations under the permit?
  What are the standard conditions on every erosion permit?
  We don't want any fines. What must we do to stay in compliance with our permit?
  List everything a permittee has to do under Article 1.
  got my EC permit, what are the requirements now
  We start on May 10. What are all the permit conditions we need to meet?
  What am I agreeing to when I accept the stormwater permit?
  Our preconstruction meeting is Thursday. Which permit obligations should I go over with the crew?
  What does the responsible party have to do after the permit is issued?
  Summarize the ongoing requirements for an erosion permit holder.
  We hold both permits. What is expected of us while we build?
  What are the dos and don'ts under my erosion control permit?
  This is my first permit. What do I need to keep up with?
  Besides installing silt fence, what else does the permit require?
  My client received a stormwater permit. What obligations does it impose on him?
  What steps do I follow after getting my permit approved?
  Which conditions apply to permit holders under Article 2?
  The fee is paid and the permit is signed. What are my duties from here on?
  How do I comply with my erosion permit from start to finish?
  I'm writing the subcontract. What tasks does the permit require someone to do?
  What must a contractor do on a permitted site in general?
  The permit came in the mail today. Are there conditions I should know about?
  Give me an overview of what the Village expects from permit holders.
  I took over this job midway. What does our erosion permit obligate us to do?
  Are there ongoing obligations after the permit is granted?
  We're making a poster for the job trailer. What are the main permit duties?
  What requirements are attached to an issued erosion permit?
  My builder pulled the permit in my name. What all am I supposed to do?
  Permit just came through. What are my marching orders?
  What strings come attached to the erosion permit?
  Got approved. Give me the dos and don'ts.
  How do I keep my nose clean during the job?
  What did I sign up for by taking this permit?
  Need a cheat sheet for my foreman on permit obligations.
  Now that we're legal, what's on my plate?
  What are the house rules for permit holders?
  How do I stay in the village's good graces while building?
  What's my end of the bargain once it's issued?
  Got the paper. What chores come with it?
  Give me the rundown on toeing the line under stormwater approval.
  What's the fine print I have to live by?
  Which bases do I need covered while we're digging?
  Approved yesterday. What keeps me on the straight and narrow?
  What balls am I juggling as permittee?
  Lay out the whole honey do list for a permitted site.
  What do I do once I have it?
  What else does it require of me?
  Any conditions that come with it?

closeout: |
  The job is finished. What's left to do?
  We're done grading and the grass is in. Is there anything the village needs from us?
  Does the permit just end by itself when we finish, or do I have to close it?
  all done with construction, now what
  A contractor called to say his site is complete. What does he need to do to finish out with us?
  We just filed our NOT with the state. Is there a notice of termination for the village permit?
  We're demobilizing next week. What erosion items have to be wrapped up before we leave?
  end of job checklist EC
  All the earthwork's done and the owner is holding my last payment. How do I get the village to consider my project complete?
  The house is built, lawn's established, and I'd like to be done with this permit.
  The last of the paving went down Friday. What are the final steps under both permits?
  Once the work's over I can just walk away, right?
  My client wants the permit file closed before the sale. What remains to be done?
  SWM closeout requirements
  Finished the parking lot yesterday. Any last paperwork on the runoff side?
  what happens after the dirt work is complete
  Could you tell me how to properly finish up my land disturbance permit? The landscaper has left.
  Punch list time. What does the ordinance require at project completion?
  How do we terminate permit coverage with the village?
  The dozer leaves tomorrow. Is anything owed to the village when the site work ends?
  We've wrapped up. How do I get this permit off my plate?
  closing an open erosion permit
  What loose ends are there after construction under the stormwater article?
  Project's complete, what are my remaining obligations?
  What's the process for finaling an erosion control permit?
  The excavator's gone and everything is seeded. Am I finished as far as the village goes?
  need to wrap up permit, work is done
  We have a drawer full of erosion permits for finished jobs. What should staff check off before closing a site's file?
  We're turning the site over to the owner. What do we need to do to end our part in the permit?
  Sod went down today and it looks great. Last steps for a permitted grading job?
  Building is occupied and site is done. What's outstanding for stormwater?
  how to sign off and be done with the erosion permit
  Is there a close-out procedure in the ordinance?
  I think we've completed everything on the plan. Where do we go from here?
  When the subdivision work is complete, what does the developer do to finish the permits?
  What do I have to take care of once the digging's all over?
  Putting together our closeout package. What does the village want at the end?
  job done. anything else?
  How do I close out my erosion control permit?
  The project is finished. What do I need to do with the Village?
  What are the steps to close a stormwater permit?
  We finished grading and the grass is in. What's left to do on the permit?
  Our job wrapped up on October 1. How do we end the permit?
  What does the Village need from me at the end of the project?
  The house is done and the yard is sodded. Is anything else required for the erosion permit?
  Do I have to file a notice of termination with the Village?
  We're demobilizing next week. What is on the closeout checklist?
  A contractor says his site is complete. What does he need to do to close it out?
  Does the permit close automatically when the work is done?
  We paved the lot and finished landscaping. What are the final steps for our permits?
  What paperwork is needed to wrap up an erosion permit?
  All 12,000 square feet are restored. How do I get the permit closed?
  What remains to be done after construction ends under the ordinance?
  I'm selling soon and the work is complete. How do I finalize the open erosion permit?
  How do we terminate our permit now that the site is finished?
  The subdivision is built out. What's needed to close both permits?
  Are there any last requirements once the earthwork is over?
  My pool project is all done. Do I need to do anything more about the permit?
  What is the procedure for permit closeout in Prairie du Sac?
  We still have 60 days on the permit but finished early. How do we close it?
  When the job is complete, what do I owe the Village to finish up?
  The owner wants the file closed. What final items does the Village require?
  Can you list the end-of-project steps for a stormwater permit?
  Everything is built and seeded. Are we done, or is there a closeout step?
  How does a permit holder officially finish an erosion permit?
  I'm preparing the punch list. What should be on it to close the erosion permit?
  What happens with my permit after the project is completed?
  Our crew left the site Friday. What loose ends remain with the Village permit?
  Who do I tell and what do I do to close out the finished job?
  The building is occupied now. How do we wrap up the stormwater permit?
  Is there a form to close out a completed erosion control project?
  We're nearly finished with construction. What should we plan on for closeout?
  Job's in the books. Any loose ends with the village?
  We're pulling off the site. How do I put the permit to bed?
  All done digging and planted. Can I just walk away?
  How do I get this erosion file off my back for good?
  Project's a wrap. What's the last hurrah paperwork wise?
  Crew's packed up. What's left on the village punch list?
  How do we tie a bow on the stormwater permit?
  Finished the build. What's the exit routine?
  Dust has settled. Anything before we call it quits?
  We crossed the finish line. Now what, permit wise?
  How do I close the books on my grading job?
  Stick a fork in it, we're done. Final steps?
  Owner's moved in. How do I square up and sign off?
  What's the endgame once construction winds down?
  Demobilizing Friday for good. What mop up does the permit need?
  Work's history. How do I retire the permit?
  Last truck left today. Which i's still need dotting?
  How do I close it out?

site_log: |
  Do I have to keep an erosion control log?
  What goes in the site log?
  inspection log requirements
  I walk the site most mornings anyhow. Do I need to write down each time I check the silt fence?
  The inspector asked to see our log and I didn't know we needed one. What is it?
  What details have to be recorded for each inspection?
  I'm not much for computers. Is a notebook good enough for the erosion records?
  We restaked about fifty feet of fence today. Do repairs to BMPs need to be documented?
  I'm a homeowner with a permit. Surely I don't have to keep a diary of this stuff?
  EC log contents
  Three different people take turns checking our controls. Does the log need the name of the person who inspected?
  We're building an inspection form for our crews. What fields does the ordinance require?
  Do I record the date and time or only the date?
  what paperwork do i keep on my site checks
  Can the erosion log be kept on a phone or tablet?
  If nothing was wrong on a walk-through, do I still write it up?
  A permit holder asks what he's supposed to be logging. What do I tell him?
  Is recordkeeping a condition of the erosion permit?
  I snap pictures of the silt fence on every visit. Are photos enough or do we need written inspection entries?
  must we track maintenance on the controls in writing
  Should the entries describe the present phase of construction?
  My foreman checks the fence but never writes anything. Is that a problem?
  Who fills out the erosion log?
  I've got a stack of erosion checklists piling up in the truck. Do I have to turn in my inspection notes to the village or just keep them?
  How should I document that we fixed the washed out wattles?
  Logs are only for big sites, right?
  BMP inspection records, required?
  What proof do I need to keep that I've been inspecting?
  Please advise what written record of inspections the permittee must maintain.
  is there a log book rule
  We missed a couple entries in the erosion log. What's it supposed to have in it?
  Does the condition of each control need to be noted down?
  I'd rather not fill out two sets of paperwork. Can we use the DNR inspection report form as our site log?
  What do I jot down after looking over the erosion controls?
  Does the stormwater permit have a log too or is that just erosion?
  Do I need to record when each BMP was installed and repaired?
  how detailed do the inspection write ups need to be
  Setting up the job binder. What should the inspection record section capture?
  Am I required to document my weekly checks?
  Tell me about the construction site erosion control log.
  Does the log have to be signed?
  Is a written record of erosion inspections required?
  It rained an inch and we checked the silt fence. What goes in the log?
  I'm a homeowner with a small permit. Do I really need a logbook?
  What information must each erosion log entry include?
  Our foreman uses a phone app. Can the erosion log be electronic?
  Does the log need the date and the inspector's name?
  Nothing was wrong at this week's inspection. Do I still record it?
  We replaced 50 feet of silt fence Tuesday. Should that be logged?
  What inspection records does the erosion permit require us to keep?
  I'm making a log sheet for the crew. Which columns does it need?
  Does the ordinance require documentation of weekly inspections?
  We take photos after storms. Is that enough, or do we need a written log?
  Must the erosion log describe the condition of each control?
  Our permit was issued in April. Are we supposed to be keeping a log?
  Keeping an inspection log is optional, isn't it?
  Do I need to write down rainfall amounts in the log?
  We have a two acre site. What are the logging requirements for BMP inspections?
  What is the site erosion control log supposed to show?
  The super keeps a daily diary. Can that serve as our erosion log?
  How detailed do the erosion control log entries have to be?
  We cleaned out the sediment trap today. How do I document it in the log?
  Do we have to keep records of maintenance on erosion controls?
  I'm taking over inspections next month. What records must I maintain?
  Is an inspection log one of the conditions of the erosion permit?
  I check the fence regularly. Do I need a paper trail?
  Gotta jot down every walkthrough somewhere?
  Is chicken scratch in a notebook enough for inspections?
  What goes in the erosion diary?
  Can I keep site checks in my head?
  Does the village expect a running tally of repairs?
  My super hates writing. Must he keep tabs on paper?
  What do I scribble after looking over the BMPs?
  Are phone pics good enough for documenting my rounds?
  Is there bookkeeping for silt fence checks?
  Do we need a clipboard going for erosion stuff?
  What should the inspection binder have in it?
  Must I put each fix down in black and white?
  Would a spreadsheet of site walks do the trick?
  Do I need receipts proving I checked after storms?
  How nitty gritty do my inspection entries get?
  Nobody's been journaling the controls. Is that a must?
  Do I write that down?
  Must we keep notes on those?

plan_on_site: |
  plan on site required?
  Papers get ruined out in the field. Can the approved plan stay at our office instead of the job?
  The inspector wanted to see the plan and we didn't have it there. Are we supposed to?
  Where does the erosion control plan need to be kept?
  Our company went paperless last year. Is a PDF on my phone ok as the site copy of the plan?
  There's no trailer on this job. Do the drawings still have to be on the premises?
  must the EC plan be available at the construction site
  My engineer has the plan. That's good enough, right?
  I'm sending two guys over to start the grading. Does the crew need the approved drawings with them?
  Can I keep the erosion plan in my truck?
  A builder asks whether he needs the plan physically at the lot. Does he?
  Do we need a paper set of the plan on the job?
  The village already has my plan on file, so why would I need one at the property?
  Is having the plan on hand a permit condition?
  where do i keep the plan during construction
  Should the stormwater plan be kept at the site as well?
  We put the erosion drawings in a mailbox tube by the entrance. Does that meet the rule?
  We had the erosion drawings out at the lot the first week. Does the plan have to be there for the whole job?
  I live next to the lot I'm grading. May I keep the plan in my kitchen?
  site copy of erosion plan
  Do I need to be able to produce the plan on the spot when someone from the village stops by?
  Our site set got soaked and thrown out. Do we have to have another one out there?
  Is the permittee obliged to retain the control plan at the work location?
  does the ECP have to live in the job trailer
  There are four different contractors in and out of there. Who has to have the plan at the jobsite?
  Can the plan be stored in the cloud rather than on the property?
  My foreman drove off with the erosion sheets. Is it a violation not to have the approved plan at the site?
  We run several jobs from one yard. Does each need its own erosion plan on location?
  It's only our back yard, not some big construction site. Must a homeowner keep the erosion drawing at the house while work's going on?
  What does the ordinance say about having the plan at the construction site?
  keep plans onsite y/n
  I take the plan home every night. Is that all right?
  Should the latest revision of the plan be the one that's kept in the field?
  Does the excavator need to carry a copy of the erosion plan while he's working there?
  Nobody told us to have the plan out at the lot. Is that really required?
  Is a lockbox on site an acceptable place for the erosion plan?
  Could you tell me whether the approved plan must be present where the work is being done?
  field copy of the BMP plan needed?
  Can I just email the plan to the inspector when asked rather than keep it there?
  The plan only needs to be at the site on inspection days, correct?
  Do I have to leave a set of the erosion sheets at the project?
  Where does the approved plan need to be kept during construction?
  Can the erosion plan stay at our office instead of the jobsite?
  The inspector asked for our plan and we didn't have it. Must it be on site?
  Is a digital copy of the plan on site good enough?
  Our permit was issued Monday. Do we need the plan physically at the property?
  Does the ordinance require the plan to be available at the construction site?
  My foreman keeps the plan in his truck. Does that count as on site?
  The Village already has our plan on file. Do we need our own copy on site?
  Must the erosion plan be on the premises at all times?
  Is keeping the plan at the site a permit condition?
  How long must the plan copy remain at the site?
  Should the crew have the approved erosion plan with them on site?
  We run several jobs at once. Does each site need its own plan copy?
  A builder asked at the counter. Is he required to have the plan at his lot?
  Work begins June 1. Does a copy of the plan need to be there from day one?
  Which document has to be kept at the construction site, the erosion plan?
  Our site copy got soaked in the rain. Do we need to keep another there?
  Does the inspector expect to find the plan on site?
  Where should I store my copy of the erosion control plan?
  The site is a vacant 2 acre field. Do we really have to keep the plan out there?
  Is it a requirement to have the approved plan handy at the project?
  Our subs come and go. Does the plan have to be on site for them?
  Do I need the stormwater and erosion plans on hand at the site?
  We amended the plan in July. Does the current copy need to be kept on site?
  I'm stocking the job box. Does the erosion plan belong in it?
  What does the ordinance say about having the plan at the site?
  Do the erosion drawings have to live at the job?
  Plan's back at the office. Is that a problem?
  Can the prints ride around in my pickup?
  Need a set stashed in the job trailer?
  Is a PDF on my phone enough to have handy?
  Must the approved sheets be within arm's reach on site?
  No shack on this job. Where do I park the plan?
  Do I stick the blueprints in a tube by the gate?
  Engineer has the only copy. Should one be out here?
  Gotta be able to whip out the plan on the spot?
  Can I leave the erosion plan on my kitchen table?
  Does a hard copy need to camp out at the lot?
  Is the gang box an okay home for the plan?
  Should the crew have the drawings on hand at all times?
  Can the plan go home with the foreman nights?
  Do we keep a spare set kicking around the site?
  Does the plan have to be physically where the dirt is?
  Must it stay on site?
  Do I keep a copy there?
  Can I leave it at the office?

sediment_cleanup: |
  sediment in ditch from my job, my problem?
  A culvert is plugged with sand from the new subdivision. Whose job is it to dig it out?
  The lady next to our job is pretty upset with us. Do I have to repair erosion damage on the neighbor's property?
  There's mud all over Broadway from that construction project.
  Is the permittee responsible for removing sediment that leaves the site?
  Last night's storm blew out our fence and soil went into the adjoining field. What do we owe them in cleanup?
  track out cleanup
  The village sweeps the streets anyway so I don't need to, right?
  Dirt from the site uphill filled my drainage swale. Does the contractor have to fix it?
  We're hauling out of the site all day and it's sloppy. How soon do I have to get mud off the pavement?
  who cleans up silt that ran off a building site
  My driveway is covered in clay every time it rains since they started digging across the street.
  Does the ordinance make us restore a drainageway that our runoff silted in?
  Construction runoff cut a gully through my garden. Must the developer repair it?
  Do we have to shovel out the gutter where our sediment collected?
  offsite sediment deposits, who removes
  I'm 80 and can't shovel the mud that came from the house being built behind me. Shouldn't they do it?
  What's the rule on dirt getting onto public streets from excavation?
  Some of our topsoil pile slid over the lot line. Am I required to go get it?
  Is the contractor obligated to clean the storm inlet his site filled with silt?
  mud on road from dump trucks leaving the site
  Our pond is turning brown and filling in from the grading next door. Who has to take the sediment out?
  Our lot slopes right toward the neighbors and I'm worried. What does the permit require if soil escapes onto adjoining land?
  The town road ditch got a foot of sand from our project. Do we clean it or do they?
  I've asked him nicely twice. Can the builder just leave the mess that washed into my yard?
  Siltation damage to adjacent parcels: what is the permittee's repair duty?
  It was a huge storm, not our fault. Do we still have to remove what washed off site?
  neighbors construction mud in my yard
  Cars are sliding on the clay dragged out of the development entrance. Who is to clear it?
  It was wetter than I thought when we graded. Do I need to hire a sweeper for what my skid steer left on the street?
  If my grading sends dirt into the neighbor's culvert, what must I do?
  The ditch along our road is half full since the development started. Who pays to clean up sediment from a permitted site?
  The apartment job has washed gravel and silt across the bike path. Is anybody required to deal with it?
  Does cleanup duty cover ditches and drainage ways or just roads?
  We got a call that our site bled mud into the cul-de-sac. What are we required to do about it?
  Am I supposed to fix the ruts and silt our runoff left in the park next door?
  Is the builder responsible for cleaning dirt off the road?
  Does the permit holder have to repair erosion damage to adjoining property?
  Our silt fence failed in Tuesday's storm. Must we clean the sediment off the neighbor's lawn?
  Who removes silt from a culvert plugged by construction runoff?
  Dump trucks keep leaving mud on our street. Does the contractor have to sweep it?
  What does the ordinance require when sediment leaves my site?
  We got two inches of rain and soil ran onto the sidewalk. Is cleanup on us?
  Do I have to fix a drainageway damaged by sediment from my project?
  My subcontractor tracked clay down the block. Do I have to clean it as permit holder?
  How soon must tracked sediment be removed from the street?
  A resident complained about construction mud in her driveway. Who is responsible for removing it?
  Must a developer clean sediment out of the roadside ditch?
  We followed the approved plan. Do we still have to clean up silt that got off site?
  Who pays to remove construction sediment from my property?
  Runoff from the building site cut a gully in my lot. Does the builder have to repair it?
  Is street sweeping required when our trucks track out dirt?
  Sand from our grading job filled the gutter. What are we required to do about it?
  The lot uphill is being graded. Must they remove the silt that ended up in my culvert?
  Am I required to restore a neighbor's land after a washout from my site?
  Our permit covers 10,000 square feet. If dirt washes beyond it, who cleans up?
  What is the rule on cleaning up off-site sediment deposits?
  The school project left mud across the bike path. Whose job is the cleanup?
  Can I leave tracked mud on the street until the job is over?
  Soil from our stockpile washed into the storm inlet. Do we need to clean it out?
  Does the erosion permit make me responsible for siltation on adjoining roads?
  I farm below a construction site. Who has to remove the sediment in my waterway?
  The Village sweeper will take care of our trackout, right?
  My pool contractor got mud all over the alley. Who needs to clean that?
  Do builders have to fix ditches that their runoff silted in?
  The inspector pointed out dirt on the pavement. Are we obligated to remove it?
  Who repairs damage caused by sediment from a permitted site?
  Our trucks slopped up the street. Who grabs the broom?
  Builder's muck oozed onto my lawn. Whose mess is that?
  Road looks like a hog wallow by the jobsite. Who scrapes it?
  Silt from our dig choked the culvert. Is that on us?
  Tires are dragging gunk onto the blacktop. Gotta sweep?
  Half their hillside slid into my yard. Who makes it right?
  We left clods all down the block. Can they just sit?
  Construction slop filled the ditch. Who shovels it out?
  Chocolate milk ran off our site and caked the curb. Now what?
  Trackout's getting ugly. Do I need to call a sweeper?
  Subdivision crud is all over my driveway. Who hoses it off?
  My topsoil took a trip next door. Must I fetch it?
  Site washout buried the neighbor's flower beds. Am I fixing those?
  Sidewalk's a soupy mess from the excavators. Who tidies up?
  Dump trucks leave a brown trail daily. Whose chore?
  Our sand ended up in the gutter. Do we muck it out?
  Goop from the new build plugged my swale. Who digs it back?
  Who cleans that up?
  Do I have to sweep it?
  What if it washes onto theirs?

entry: |
  There's a man from the village here about the erosion controls. Do I have to let the inspector in?
  right of entry
  Someone from the village was walking around my lot looking at the silt fence. Are they allowed to?
  I value my privacy and I know my rights. Does the erosion inspector need a warrant?
  Our insurance company doesn't like outsiders around the equipment. Can I refuse access to my construction site?
  By applying for the permit, am I giving them permission to enter my land?
  We got a complaint and can't see anything from the road. Does staff have authority to go on private property to check erosion controls?
  It's private property so they have to stay on the sidewalk, right?
  can village engineer enter to look at the stormwater pond
  The erosion inspector surprised us twice this month. Must they give notice before showing up on the job?
  I'm the inspector and an owner told me to get off his land. What does the ordinance say?
  We have a dog loose in the yard during the day. Can they come on the property when I'm not home to check the grading?
  May the village walk my land to check it against the erosion plan?
  We require visitors to have an escort. Can we turn the village inspector away if nobody's available?
  Is it trespassing if the village checks my BMPs without my ok?
  Does the permit authorize entry by the administering authority?
  I don't have a permit. Can they still come on my land to look at the digging?
  who is allowed on my jobsite from the village
  Can the village's consulting engineer come on site too, or only employees?
  My client objects to unannounced site visits. Is consent to entry a permit condition?
  Are they able to drop in any time they like during construction?
  Do I need to open the gate for the erosion guy?
  Could you tell me whether Village officials may enter my back yard to view the excavation?
  Does the stormwater application give the village access to the property?
  I've posted no trespassing signs. Does that keep the erosion inspector out?
  can they just show up and inspect
  What access do I have to allow under the land disturbance permit?
  A village truck pulled into our site and the driver took pictures of the controls. Can he do that?
  Is an appointment needed before the village visits my project?
  Do we have to admit village staff to the work area?
  Owner is denying us entry for an EC inspection. Do we have the right to go in?
  site access for village, mandatory?
  I don't like finding people poking around my excavation. Can I make the inspector get my permission each time?
  Does the village get to come on my farm to see the earthwork?
  Am I required to allow people from the village on the lot to look at the runoff controls?
  What gives the village the right to set foot on my construction site?
  The tenant doesn't want inspectors on the grounds. Must we let them in for the permit?
  May the Village enter to inspect before the permit is even issued?
  Do I have to let the Village on site to inspect erosion controls?
  An inspector walked our site Tuesday without calling. Is that allowed?
  Does the Village have a right of entry under the erosion permit?
  Our site is fenced and locked. Must we give the Village access?
  Can I refuse to let the erosion inspector on my land?
  I have a permit for my backyard grading. Can staff enter when I'm not home?
  Does the inspector need a warrant to enter a construction site?
  The Village engineer wants to look at our silt fence. Do we have to let him in?
  Is the Village required to give notice before entering my site?
  can village staff just walk onto my lot to check erosion control
  We have no trespassing signs posted. May the inspector still come in?
  Does applying for a permit give the Village permission to enter?
  A neighbor complained about our project. Can the Village come on the property to look?
  I'm the Village inspector. May I go onto a permitted site unannounced?
  The owner denied us access yesterday. Does the ordinance give us a right to enter?
  For what purposes may the Village come onto the site?
  Our safety policy requires visitor escorts. Can we restrict the inspector's access?
  Is allowing Village access a condition of my permit?
  We haven't started digging yet. Can the Village enter the land already?
  I don't like strangers on my farm. Must I allow erosion inspectors on it?
  The Village needs my consent every time it enters, right?
  Our permit was issued in May. Does it let Village staff access the site?
  Someone from the Village was taking pictures in my yard. Do they have the right to enter?
  Do I need to unlock the gate for the erosion inspector?
  It rained hard last night. Can the inspector show up and walk the site?
  What access must a permit holder give to the Village?
  We're only tenants on the site. Do we have to admit the Village inspector?
  Are surprise site visits by the Village allowed under the ordinance?
  I filed my application Monday. Can they come on my land to check it?
  Village guy was poking around my lot. Can he do that?
  Can the inspector just waltz in unannounced?
  Do I have to let them snoop on my jobsite?
  May I run the village engineer off my land?
  Can they drop by whenever they please?
  Gate's padlocked. Must I open up for erosion folks?
  Don't they need a warrant to set foot here?
  Somebody from the village was traipsing through our dig. Trespassing?
  Does the permit give them the run of the place?
  Can I tell the inspector to take a hike?
  Are surprise pop ins part of the deal?
  Do I have to roll out the welcome mat for staff?
  Can they barge onto the site when I'm gone?
  Inspector wants to nose around out back. Can I refuse?
  Is my property an open door once I'm permitted?
  May the village tromp across my grading to look?
  Can I keep the clipboard crowd outside the fence?
  Can they just come on it?
  Do I have to let him in?
  Even without asking me?

maintain_controls: |
  It's been there since April and my wife is sick of looking at it. How long do I have to keep the silt fence up?
  When can the erosion controls come out?
  Some deer went through the site last night. Do I have to fix silt fence that's fallen over?
  BMP maintenance during construction
  The fence is ugly and the digging is done. Can I pull it now?
  Who keeps up the erosion controls while the job's underway?
  We're pausing work for two months. Do the controls have to be maintained in the meantime?
  can i take down the silt sock
  Once it's installed I don't have to touch it again, right?
  Our wattles got run over by a delivery truck. Are we required to replace them?
  Must BMPs stay in place until the site is stabilized?
  A homeowner wants to know when she may remove the black fabric fence.
  The truss delivery can't get past our silt fence. Is it ok to take the fence down for a day to get equipment through?
  Do we need to clean out the sediment trap when it fills up during the job?
  when to remove inlet protection
  We seeded yesterday. Can the erosion barriers go?
  What's my duty to keep the controls working?
  The silt fence at the site next door has been flat for weeks. Aren't they required to keep it up?
  The stone at our entrance is packed solid with clay. Does the tracking pad have to be kept in shape for the entire project?
  Our erosion sub wants to schedule his pickup. At what point may temporary BMPs be removed?
  silt fence torn, do i have to repair
  My landscaper wants the straw bales out of his way before the lawn is in. Is that allowed?
  Do I have to keep maintaining erosion measures after the building is framed?
  How long does the obligation to maintain construction BMPs last?
  Sediment is halfway up the fence. Am I obligated to deal with that?
  We've finished shaping the swale and seeded it. Do the ditch checks need to stay until grass grows?
  upkeep of erosion controls required?
  We're done with earthwork but the site's still bare. Can we pick up our fence to use on another job?
  The job's run long and the straw bales are rotting. Does the permit require me to replace controls that wear out?
  Is the contractor supposed to keep the perimeter controls standing the whole time?
  Could you tell me how long those erosion logs along my ditch must remain?
  Can we pull controls from the finished part of the site while the rest is active?
  The wind shredded our silt fence. Do we need to put it back if we're nearly done?
  keep BMPs until when
  Do I have to maintain the road drainage and other controls shown on the plan while we build?
  I'd like to mow, and the fence is in the way. When is it ok to get rid of it?
  What if the erosion controls stop working midway through the project? Must we redo them?
  Are we required to keep the temporary sediment basin in service until the end?
  Silt fence can come out as soon as the driveway's paved, correct?
  does the fence have to stay up if nobody is working
  Must damaged erosion matting be repaired during construction?
  Super asks if he can yank the perimeter controls this week. What's the rule?
  How long do I have to keep the silt fence up?
  When can we remove our erosion controls from the site?
  We seeded last week. Can the silt fence come down now?
  Do I have to maintain the BMPs throughout construction?
  Our silt fence is sagging and torn. Are we required to repair it?
  Must erosion controls stay in place until the site is stabilized?
  The job is paused until April. Do we have to keep maintaining the controls?
  Can I take out the inlet protection once paving is done?
  The fence is in the landscaper's way. May we pull it early?
  What maintenance of erosion controls does the permit require?
  when can i pull the silt fence
  The house is finished but the yard is bare. Does the silt fence need to stay?
  Do damaged erosion controls have to be replaced during the project?
  A truck flattened part of our silt fence. Do we need to put it back up?
  Is it okay to remove the tracking pad before the job ends?
  We installed everything in May. How long must we keep the BMPs working?
  Do I need to keep up the straw wattles after grading is finished?
  A homeowner is tired of looking at the silt fence. When may she remove it?
  Once installed, do erosion controls need ongoing upkeep?
  Sediment has piled up behind the fence. Are we required to keep it cleaned and working?
  At what point can temporary BMPs be taken out?
  We finished the 8,000 square feet of grading. How much longer do the controls stay?
  Silt fence can come out as soon as digging stops, right?
  Our ditch checks washed out Sunday. Does the permit require us to fix them?
  Am I required to keep erosion controls in good condition the whole time?
  Nobody is working on the site this month. Must the silt fence still be maintained?
  Can we take down the perimeter controls temporarily for deliveries?
  The sod goes in Friday. Can we remove the erosion controls that day?
  How long does the duty to maintain construction BMPs last?
  My builder left the silt fence up. Does it have to stay until the grass grows?
  Does the sediment trap have to remain until the end of construction?
  Our erosion socks are rotting. Do we have to keep replacing them?
  What does the ordinance say about keeping silt fence in repair?
  Half the site is green already. May we remove the fence on that side?
  Do I have to leave the erosion barriers up after backfilling?
  The inspector said our controls need upkeep. How long are we obliged to maintain them?
  Silt fence is an eyesore. When can I yank it?
  Our fence is sagging like a hammock. Gotta prop it up?
  How long do I babysit these wattles?
  Can we ditch the socks once framing's done?
  Skid steer flattened the barrier. Must I patch it?
  Are erosion controls set it and forget it?
  When can the black plastic come down?
  Job's paused. Can I let the BMPs go to pot?
  Inlet bags are shot. Do we swap them?
  Am I stuck nursing the fence till the bitter end?
  Straw logs are falling apart. Can I let it slide?
  Okay to rip out the tracking pad early?
  Fence blew out on the low side. Need to mend it?
  How long must the controls stay shipshape?
  Owner wants the stakes gone for a party. Can we pull them?
  Ditch checks have seen better days. Keep them limping along?
  When do I get to deep six the sediment barrier?
  When can I take it down?
  Do they have to stay up?
  Must I keep fixing it?

plan_changes: |
  It's right where the plumber needs to dig. Do I need permission to move the silt fence from where the plan shows it?
  plan amendment process
  We want to swap the pond for underground storage. Does the village have to approve the change?
  The layout shifted after we got the permit. Do we need to resubmit?
  Minor field changes don't need approval, right?
  The ground's too rocky to trench anything in. Can we use wattles instead of the fence on our approved drawings?
  A permit holder called wanting to relocate his construction entrance. What does he need to do?
  We got a letter asking for more erosion measures than we drew. Can the village make me revise a plan it already approved?
  We hit rock and need to reroute the storm pipe. Can we build it and tell you later?
  how do i update my erosion plan
  Who signs off on revisions to the stormwater design?
  Is it ok to deviate from the approved plan if the result is better?
  The owner added a building to the site plan mid-job. What happens with the approved erosion plan?
  What events trigger a required plan amendment?
  change order affects BMPs, notify village?
  I've changed my mind on where the dirt pile goes. It's marked on the plan. Do I have to ask?
  Must proposed modifications be submitted before they're carried out?
  We're changing the construction sequence from what we filed. Is a revised plan needed?
  It takes up more of the yard than I pictured. Can I shrink the rain garden from the size on the approved drawings?
  revising EC plan after permit issued
  The inspector says our plan is inadequate and must be updated. Do we have to?
  Would you kindly tell me how to get an alteration to our approved drainage design accepted?
  Value engineering cut one of the basins. What approval do we need?
  He says he has a cheaper product that works just as well. Can my contractor make substitutions to the erosion measures on his own?
  Do I need a whole new permit if the plan changes, or just an amendment?
  is a redline enough for changing the erosion plan
  We'd like to leave out a swale that's on the approved set. Allowed?
  If the design changes in a way that could increase runoff pollution, must the plan be redone?
  Our schedule and grading limits both changed. What do we do about the plan on file?
  Things look different now that we're actually out there grading. Is the approved plan set in stone?
  Engineer of record here. We need to revise the outlet structure. Is prior village approval required?
  can i do it different than the plan shows
  What does the ordinance say about amending the control plan?
  The new excavator wants a different BMP setup than what was permitted. How do we handle it?
  Do small tweaks to the stormwater plan need to go back to the village?
  Found a mistake in our approved erosion drawings. How do we correct them?
  Can I change my erosion control plan after it's approved?
  How do I amend an approved stormwater management plan?
  When does the erosion plan have to be amended?
  Do I need Village permission to modify the BMPs in my plan?
  The owner wants to relocate the detention pond. Does the Village have to approve the change?
  can we revise the SWM plan mid construction
  Our grading area grew by 2,000 square feet. Do we need to update the approved plan?
  Does a plan modification have to be approved in writing?
  Can the Village require me to amend my erosion plan?
  The plan was approved in March. Can we alter the construction sequence now?
  Do I have to tell the Village before deviating from the plan?
  We're moving the construction entrance to the other street. Is an amendment needed?
  A permit holder called about revising his drawings. What does he need to do?
  Our engineer resized the infiltration basin. Must the revision go to the Village?
  May the contractor substitute different BMPs than the approved ones?
  I decided to shift the garage twenty feet. Should my erosion plan be amended?
  Who approves changes to an erosion control plan?
  I can adjust my approved plan without asking, right?
  How do I request permission to modify my erosion controls?
  Our permit is still active. Can we submit an amended plan under it?
  Are revisions to a stormwater plan allowed after permit issuance?
  What triggers a mandatory amendment of the erosion plan?
  Want to scoot the basin over a bit. Need an okay?
  Can we tweak the approved drawings on the fly?
  Field conditions threw a curveball. Can I wing it differently?
  Swapping silt fence for socks. Do I run that by you?
  Owner reshuffled the layout. Back to the drawing board?
  How much can I stray from the approved plan?
  Our erosion plan isn't cutting it. Must we rework it?
  Can I call an audible on the BMP layout?
  Is a redline enough when we move the entrance?
  We're switching gears on phasing. Does the plan need a redo?
  Can I fudge the pond shape from what's approved?
  Is the stormwater plan set in stone?
  Engineer wants to rejigger the outlet. Who has to bless that?
  Going off script with the controls. Is that allowed?
  Change order moves the stockpile. Update the village's copy?
  Had second thoughts after approval. Can we monkey with the design?
  When does the plan need a refresh?
  What if we move it instead?
  Do they have to approve that revision?

as_built: |
  The excavator finished shaping it last week. Do I need an as-built for the stormwater pond?
  Who certifies that the stormwater practices were built to plan?
  He built the basin with GPS and says it's dead on. Can the contractor certify the installation himself?
  record drawings required for SWM?
  I'm a little nervous about our outlet elevation. What happens if the basin fails the final inspection?
  A developer asks whether we need anything from his engineer once the pond is built. Do we?
  Does the village check that the infiltration basin matches the approved design?
  Who does the final inspection on stormwater BMPs?
  I have a crew in the area Tuesday and could send them by. Is a survey of the completed detention pond required?
  engineer certification after construction
  Our design engineer retired. Can another licensed engineer do the as-built certification?
  Do completed stormwater practices have to pass an inspection?
  Will we be told in writing what to fix if the finished practice isn't acceptable?
  Is an as-built needed under the erosion permit, or only for stormwater?
  The chambers are about to be buried under the parking lot. How do I prove the underground storage was built as designed?
  I'm pricing our scope. Should I include as-built certification for this village?
  does someone have to verify the rain garden was built right
  The pond came out a little different from the drawings. Will it pass the village's final?
  Does the Village accept the stormwater system without an engineer's letter?
  Please confirm whether the ordinance requires post-construction certification by a licensed professional engineer.
  We finished the swales and biofilter. Does somebody come out to approve them?
  Is the village's final inspection enough, or do I need my own engineer's sign-off too?
  asbuilts, who stamps
  My bank wants proof the stormwater facility was certified. Is that certification something the village requires?
  I already paid plenty for the design. Do I have to hire an engineer again after the pond's finished?
  What is the village looking for at the final stormwater walkthrough?
  Are as-constructed plans a condition of the stormwater permit?
  Who decides whether the finished practices comply with the approved plan?
  It's part of our approved stormwater plan. Does the permeable pavement need to be certified once installed?
  PE sign off on completed BMPs?
  Owner wants to skip the as-built to save money. Can he?
  Can the village's designee perform the final check of the pond?
  After the basin is constructed, is there an acceptance inspection?
  Our detention basin was finished Friday. Do we need to submit as-builts?
  We built the biofilter per plan. Who has to sign off on it?
  I'm the contractor. Can I do the as-built certification myself?
  The pond failed its final inspection. What happens next?
  are as builts required for the SWM permit
  We're completing a three acre commercial site. Does the Village inspect the finished stormwater system?
  My engineer wants to charge for an as-built survey. Does the ordinance require one?
  When do we submit the as-built certification to the Village?
  The basin came out slightly smaller than designed. Will it pass as-built review?
  Who performs the final inspection of a new detention pond?
  The Village already inspected our pond. Do we still need the engineer's certification?
  Are record drawings required after the stormwater system is installed?
  Can a surveyor sign the as-built instead of an engineer?
  Our infiltration basin goes in this September. What certification is needed afterward?
  Does the erosion permit require as-builts, or only the stormwater permit?
  It's just a small rain garden under our permit. Is an engineer's sign-off still required?
  What does the Village check at the final stormwater inspection?
  We installed underground detention last month. How do we certify it was built to plan?
  I'm scoping our engineering contract. Should it include as-built certification?
  Will the Village tell us in writing if the final inspection finds problems?
  The storm structures are all in. How do we get the Village's final inspection?
  Must completed stormwater BMPs be certified by a PE?
  What proof does the Village need that the pond matches the approved plan?
  Explain the as-built requirement in the stormwater article.
  Pond's dug. Does an engineer have to vouch for it?
  Do you want record drawings when the basin's finished?
  Who swears the thing got built like the prints?
  Does the village do a last look at the biofilter?
  Need a PE's blessing on the finished pond?
  Must we shoot final grades to prove the basin matches?
  Can my excavator just say it's built right?
  Is there a final once over on stormwater features?
  Do I owe you as constructed sheets?
  Who puts their seal on the completed infiltration bed?
  Does the finished pond have to pass a final exam?
  Will you take our word the swales match the design?
  Basin's in. Does somebody come kick the tires before acceptance?
  What proof do you need that reality matches the drawings?
  Do we drag the engineer back out to certify?
  Is a post construction survey of the outlet a must?
  Who gives the completed detention the seal of approval?
  Who verifies it was built right?
  Do they inspect it at the end?

long_term_maintenance: |
  Who maintains the detention pond after the development is finished?
  I was just elected to the board and the files are a mess. Is our HOA responsible for the stormwater basin?
  The salesman told us so when we bought our lot. Does the village take over the pond eventually?
  I bought a property with a rain garden the builder had to put in. Do I have to keep it up?
  long term BMP upkeep, who
  The pond behind our subdivision is full of cattails and silt. Whose job is it?
  Our subdivision was finished six years ago. How long is the developer on the hook for maintaining stormwater practices?
  Once it's built the village mows and dredges it, right?
  A resident asks who's supposed to take care of the retention pond on the outlot. What do I say?
  Who has to clean the underground detention system in ten years?
  When does responsibility for the pond pass from the permit holder to someone else?
  who takes care of the infiltration basin
  Can maintenance of the stormwater facility be handed off to the homeowners?
  pond dredging responsibility after construction
  My client is purchasing a commercial site with a wet pond. Will upkeep fall on the buyer?
  Is the permanent swale in my back yard mine to maintain?
  We're thinking of buying a house that backs up to the storm basin. Who repairs the pond outlet if it breaks years from now?
  We'd like the Village to assume maintenance of our basin. Does that ever happen?
  We all got a letter about algae and dredging. Who pays for upkeep of a subdivision's stormwater pond?
  After the project closes out, does anybody have to look after the permeable pavement?
  HOA or village, who mows the detention area
  Does the permit holder keep maintaining the practices until they're transferred?
  The shopping center's pond serves three owners. Who is supposed to keep it working?
  Weeding it is getting to be too much for me. Can I just let the bioretention bed grow wild now that construction's over?
  What's the ongoing duty for permanent stormwater facilities?
  I'm treasurer of our homeowners group and we're budgeting. Is pond maintenance our obligation?
  post construction maintenance responsibility
  I'm retiring next year. If I sell the building, am I still responsible for its stormwater basin?
  Nobody has touched the neighborhood pond in fifteen years. Who should be?
  Does the church have to maintain its detention basin, or does public works?
  Are individual lot owners liable for keeping up shared stormwater practices?
  is the builder responsible for the pond permanently
  Trees are growing on the berm of our dry basin. Who has to remove them?
  Who's in charge of permanent BMPs after final acceptance?
  Our stormwater filter needs new media every few years. Is that on the property owner?
  Could you tell me who must care for the runoff pond beside our retirement community?
  Does the duty to maintain a stormwater practice end when the permit does?
  Who maintains the stormwater pond after construction is finished?
  Our subdivision pond is full of cattails. Whose job is it to clean it out?
  We finished our parking lot in 2020. Are we still responsible for the biofilter's upkeep?
  Who pays for dredging a neighborhood stormwater pond?
  The pond outlet behind our condos is broken. Who has to repair it?
  Can maintenance of the pond be transferred to the Village?
  Our association just took over from the builder. Do we have to maintain the infiltration basin?
  What long-term maintenance duty comes with a stormwater permit?
  Who looks after underground detention once the project is complete?
  The pond passed final inspection in June. Who maintains it from here on?
  The Village maintains all stormwater ponds, doesn't it?
  Our HOA dissolved. Who is responsible for the stormwater pond?
  Do future property owners have to keep up the stormwater BMPs?
  We lease a store with a bioswale out front. Who handles its long-term maintenance?
  When does the permit holder's duty to maintain the pond end?
  The basin serves twelve lots. Which owners have to maintain it?
  Who is in charge of post-construction maintenance of stormwater facilities?
  Does the builder or the buyer maintain permanent drainage practices?
  All the lots are sold now. Am I, the developer, still responsible for the pond?
  Who removes built-up sediment from a wet pond years after construction?
  There's a stormwater swale on my deed. Is its maintenance up to me?
  Is ongoing upkeep of stormwater practices required after the site is built?
  We're drafting the HOA budget. Is pond maintenance ours or the Village's?
  Who has to keep a permanent infiltration basin working?
  The pond banks in our development are eroding. Who is supposed to maintain them?
  Developer's long gone. Who's stuck with the pond?
  Cattails took over our subdivision basin. Whose headache?
  Does the HOA inherit the detention pond?
  Ten years down the road, who dredges it?
  Buying a lot with a rain garden. Am I married to its upkeep?
  Will the village take the pond off our hands?
  Who mows the retention area for the long haul?
  Our basin's a scummy swamp now. Who looks after it?
  Once the builder skips town, who minds the swales?
  Is pond upkeep a life sentence for the owner?
  Who picks up the tab for basin care years later?
  Condo board here. Is the biofilter our baby forever?
  Outlet pipe on the old pond is crumbling. Who's the caretaker?
  Does basin babysitting pass to the next guy?
  Who keeps the underground tank humming after everyone leaves?
  Neighborhood pond's silting in after fifteen years. Who ponies up?
  Who holds the bag on stormwater features for keeps?
  Who takes care of it afterward?
  Is that ours forever?
  Does the HOA get stuck with it?

denial_reasons: |
  The clerk told my contractor that our erosion permit wasn't going through. Must a denial be in writing?
  reasons for disapproval required?
  My erosion application was turned down with no explanation. Can they do that?
  They just said no over the phone. Am I entitled to something written?
  We're rejecting a stormwater application. Do we need to state the grounds?
  I get the feeling a trustee doesn't like our project. Can the village approve the plan and still withhold the permit?
  They don't have to give a reason for denying it, right?
  Is issuance mandatory once the application and plan are approved?
  What does the village owe me if it disapproves my erosion plan?
  The letter only says "denied." Is that sufficient under the ordinance?
  We spent months on that design. Does the engineer have to explain a rejection of the SWM plan?
  My client's application was disapproved orally. Does the chapter require written findings?
  How will I know why my plan didn't pass?
  Everything's been approved. Can they refuse to hand over the permit?
  I'm filing my own erosion plan and doubt it'll pass the first time. Do I get a list of the deficiencies if the permit's refused?
  As the clerk, do I need to send a letter with reasons when an erosion permit is denied?
  Can they reject my grading application without saying why?
  approved plan = permit must be issued?
  Is the duty to give reasons the same for both permits?
  I'd like to know the basis for the refusal so I can fix it. Do they have to provide that?
  Does "shall issue" mean they have no discretion after approval?
  Is a verbal no a proper denial of a stormwater permit?
  My neighbor got his with no trouble at all. Do I have a right to know why my land disturbance permit was refused?
  The reviewer said he didn't like it and left it at that. Doesn't he have to put his reasons on paper?
  what happens when the village disapproves a plan, do they explain
  Once the stormwater plan, agreement and application are all okayed, is the permit automatic?
  Must the administering authority document why an application fails?
  Could you tell me whether a refusal comes with an explanation?
  denied and nobody will say why
  An applicant is demanding our reasons for turning him down. Are we obligated to give them?
  Can the village sit on the permit after signing off on my erosion plan?
  I turned in my stormwater application and I'm not hopeful. If they say no, do I get it in a letter?
  Does the ordinance require a statement of reasons on disapproval?
  Our resubmittal was rejected again with no comments. Are they required to tell us what's wrong?
  Is the village bound to grant the permit when it has approved the application?
  do they have to justify turning down my EC permit
  I'm drafting our first rejection of an erosion plan. What must a denial notice tell the applicant?
  I got word the plan passed review. So they have to give me the permit now, don't they?
  Does the Village have to give reasons if it denies my permit?
  Is the Village required to issue the permit once the plan is approved?
  We applied March 1 and were turned down by phone. Shouldn't the reasons be in writing?
  Must a stormwater permit denial be in writing?
  Can the Village reject an erosion plan without saying why?
  Our application and plan were approved. Does the Village have to issue the permit now?
  Am I entitled to know why my stormwater plan was disapproved?
  The letter only says disapproved. Is the Village required to give more explanation?
  Can the Village withhold a permit after approving the application?
  We paid the fee and got rejected. Do we have a right to written reasons?
  How will I find out the reasons if my permit is refused?
  The engineer said no at the counter. Is a verbal denial enough?
  Does the ordinance require written reasons for disapproval?
  We want to fix the plan and resubmit. Must the Village tell us what was wrong?
  Is issuing the permit mandatory when everything is approved?
  My client's stormwater application was denied Friday. Is the Village obliged to state its grounds?
  The Village can deny a permit without any reason, right?
  What must the Village tell me when it denies an erosion permit?
  Our plan and maintenance agreement are both approved. Can they still refuse to issue the permit?
  Do both articles require the reasons for denial in writing?
  I'm worried our 2 acre plan will be rejected. Would they explain why?
  Can I demand a written statement of why my application failed?
  We were denied twice. Does the Village have to list the deficiencies in writing?
  If the Village approves my erosion plan, must it give me the permit?
  A builder wants to know why he was denied. Are we required to put it in writing?
  Should a denial notice include the specific reasons for disapproval?
  I got a rejection email with no details. Does the ordinance allow that?
  Does approval of the application mean the permit shall be issued?
  They turned down our maintenance agreement. Must they give the reasons in writing?
  Is the Village obligated to explain a stormwater permit denial?
  They shot down my application. Do they owe me a why?
  Can the village just say nope and leave it there?
  If I get the thumbs down, is it in writing?
  Got turned away with zero explanation. Is that kosher?
  Must they spell out what sank my plan?
  Can they nix it without showing their work?
  Plan checks every box. Can they still hold back the permit?
  If we flunk review, do we learn what's wrong?
  Engineer killed it over the phone. Shouldn't I get a letter?
  Can they leave me in the dark about a rejection?
  Once approved, do they have to cough up the permit?
  Is because I said so enough to refuse me?
  They bounced our submittal. Am I entitled to the lowdown?
  Do I get chapter and verse when they torpedo it?
  Can they deep six my request on a whim, unexplained?
  Will a no come with rhyme or reason?
  Packet got the axe. Must they put their gripes on paper?
  Will they explain it in writing?
  Must they issue it then?
