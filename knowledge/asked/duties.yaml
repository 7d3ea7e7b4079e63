# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
duties: |
  What balls am I juggling as permittee?
  What must a contractor do on a permitted site in general?
  We break ground soon and the permit's in hand. What steps are required along the way?
  What does the erosion permit require of me during construction?
  Once I have the permit there's nothing else to do, right?
  My client has been issued both permits. Please outline the continuing obligations.
  My client received a stormwater permit. What obligations does it impose on him?
  permit holder checklist
  We're making a poster for the job trailer. What are the main permit duties?
  What did I sign up for by taking this permit?
  What are the house rules for permit holders?
  Our permit was issued yesterday. What do we have to do now?
  What do I do once I have it?
  Are there ongoing obligations after the permit is granted?
  I'm handing a permit to a homeowner. What should I tell her she's required to do?
  What's my end of the bargain once it's issued?
  What requirements are attached to an issued erosion permit?
  What conditions come with a stormwater permit from the Village?
  Is putting up silt fence all I have to do under the permit, or is there more?
  Can you give me a checklist of permit holder duties?
  Lay out the whole honey do list for a permitted site.
  Got the paper. What chores come with it?
  I'm the new site superintendent. What are our obligations under the permit?
  Overview of what's required of permit holders please
  What are my responsibilities once I have the erosion control permit?
  List everything a permittee has to do under Article 1.
  I'm writing the subcontract. What tasks does the permit require someone to do?
  Give me the rundown on toeing the line under stormwater approval.
  What are the dos and don'ts under my erosion control permit?
  how do i stay in compliance
  Could you please summarize my duties as the holder of a land disturbing permit?
  Our preconstruction meeting is Thursday. Which permit obligations should I go over with the crew?
  I took over this job midway. What does our erosion permit obligate us to do?
  We want to avoid any trouble with the inspector. What all should we be keeping up with?
  Any conditions that come with it?
  What should be on our precon agenda for village erosion requirements?
  Permit just came through. What are my marching orders?
  Which bases do I need covered while we're digging?
  What am I agreeing to when I accept the stormwater permit?
  We hold both permits. What is expected of us while we build?
  ok i have the dirt permit, anything i need to know
  What must the responsible party do once the permit is granted?
  Now that we're legal, what's on my plate?
  Give me an overview of what the Village expects from permit holders.
  Got approved. Give me the dos and don'ts.
  Give me the dos and don'ts for a permitted grading job.
  Remind me of all the things we promised to do by accepting the permit.
  standard conditions SWM permit
  What does every erosion permit require?
  Are the permit conditions different for erosion and stormwater?
  Summarize the ongoing requirements for an erosion permit holder.
  Approved yesterday. What keeps me on the straight and narrow?
  I got my erosion permit. What do I have to do now?
  What strings come attached to the erosion permit?
maintain_controls: |
  Once it's installed I don't have to touch it again, right?
  Do I have to maintain the BMPs throughout construction?
  Am I required to keep erosion controls in good condition the whole time?
  How long must the controls stay shipshape?
  Do I have to keep maintaining erosion measures after the building is framed?
  Are erosion controls set it and forget it?
  What maintenance of erosion controls does the permit require?
  How long does the duty to maintain construction BMPs last?
  Do I have to leave the erosion barriers up after backfilling?
  Am I stuck nursing the fence till the bitter end?
  Must erosion controls stay in place until the site is stabilized?
  Nobody is working on the site this month. Must the silt fence still be maintained?
  Does the sediment trap have to remain until the end of construction?
  Do I have to maintain the road drainage and other controls shown on the plan while we build?
  upkeep of erosion controls required?
  How long does the obligation to maintain construction BMPs last?
  The inspector said our controls need upkeep. How long are we obliged to maintain them?
  Do I need to keep up the straw wattles after grading is finished?
maintain_controls.removal: |
  Can we ditch the socks once framing's done?
  When can I take it down?
  Can I take out the inlet protection once paving is done?
  Can we take down the perimeter controls temporarily for deliveries?
  when to remove inlet protection
  Owner wants the stakes gone for a party. Can we pull them?
  The fence is in the landscaper's way. May we pull it early?
  We seeded yesterday. Can the erosion barriers go?
  When do I get to deep six the sediment barrier?
  My builder left the silt fence up. Does it have to stay until the grass grows?
  My landscaper wants the straw bales out of his way before the lawn is in. Is that allowed?
  The fence is ugly and the digging is done. Can I pull it now?
  Can we pull controls from the finished part of the site while the rest is active?
  We've finished shaping the swale and seeded it. Do the ditch checks need to stay until grass grows?
maintain_controls.repairs: |
  Must damaged erosion matting be repaired during construction?
  Do we need to clean out the sediment trap when it fills up during the job?
  Do damaged erosion controls have to be replaced during the project?
  silt fence torn, do i have to repair
  Sediment is halfway up the fence. Am I obligated to deal with that?
  Inlet bags are shot. Do we swap them?
  Some deer went through the site last night. Do I have to fix silt fence that's fallen over?
  Our erosion socks are rotting. Do we have to keep replacing them?
  Must I keep fixing it?
  The wind shredded our silt fence. Do we need to put it back if we're nearly done?
  Sediment has piled up behind the fence. Are we required to keep it cleaned and working?
maintain_controls.who_does: |
  Who keeps up the erosion controls while the job's underway?
plan_changes: |
  Value engineering cut one of the basins. What approval do we need?
  Minor field changes don't need approval, right?
  Is it ok to deviate from the approved plan if the result is better?
  Want to scoot the basin over a bit. Need an okay?
  How much can I stray from the approved plan?
  Our schedule and grading limits both changed. What do we do about the plan on file?
  We hit rock and need to reroute the storm pipe. Can we build it and tell you later?
  Is a redline enough when we move the entrance?
  Do I need Village permission to modify the BMPs in my plan?
  Our permit is still active. Can we submit an amended plan under it?
  change order affects BMPs, notify village?
  Do small tweaks to the stormwater plan need to go back to the village?
  Swapping silt fence for socks. Do I run that by you?
  Can I change my erosion control plan after it's approved?
  Field conditions threw a curveball. Can I wing it differently?
  can i do it different than the plan shows
  Must proposed modifications be submitted before they're carried out?
  We want to swap the pond for underground storage. Does the village have to approve the change?
  Is the stormwater plan set in stone?
  Do I have to tell the Village before deviating from the plan?
  We're changing the construction sequence from what we filed. Is a revised plan needed?
  A permit holder called wanting to relocate his construction entrance. What does he need to do?
  Our engineer resized the infiltration basin. Must the revision go to the Village?
  Can I fudge the pond shape from what's approved?
  A permit holder called about revising his drawings. What does he need to do?
  May the contractor substitute different BMPs than the approved ones?
  Do they have to approve that revision?
  We'd like to leave out a swale that's on the approved set. Allowed?
  is a redline enough for changing the erosion plan
  Things look different now that we're actually out there grading. Is the approved plan set in stone?
  Had second thoughts after approval. Can we monkey with the design?
  The layout shifted after we got the permit. Do we need to resubmit?
  I can adjust my approved plan without asking, right?
  I've changed my mind on where the dirt pile goes. It's marked on the plan. Do I have to ask?
  Are revisions to a stormwater plan allowed after permit issuance?
  The owner wants to relocate the detention pond. Does the Village have to approve the change?
plan_changes.how: |
  how do i update my erosion plan
  How do I request permission to modify my erosion controls?
  How do I amend an approved stormwater management plan?
plan_changes.must_amend: |
  When does the erosion plan have to be amended?
  What events trigger a required plan amendment?
  When does the plan need a refresh?
  The inspector says our plan is inadequate and must be updated. Do we have to?
  Our erosion plan isn't cutting it. Must we rework it?
plan_changes.who_decides: |
  Who approves changes to an erosion control plan?
  Who signs off on revisions to the stormwater design?
plan_on_site: |
  Where does the erosion control plan need to be kept?
  Our site set got soaked and thrown out. Do we have to have another one out there?
  Does the ordinance require the plan to be available at the construction site?
  Our permit was issued Monday. Do we need the plan physically at the property?
  Can I leave the erosion plan on my kitchen table?
  There's no trailer on this job. Do the drawings still have to be on the premises?
  Can the prints ride around in my pickup?
  Should the crew have the approved erosion plan with them on site?
  A builder asked at the counter. Is he required to have the plan at his lot?
  Do I keep a copy there?
  must the EC plan be available at the construction site
  plan on site required?
  The inspector asked for our plan and we didn't have it. Must it be on site?
  field copy of the BMP plan needed?
  Can the plan go home with the foreman nights?
  Can I keep the erosion plan in my truck?
  What does the ordinance say about having the plan at the site?
  Plan's back at the office. Is that a problem?
  Can the erosion plan stay at our office instead of the jobsite?
  Should the stormwater plan be kept at the site as well?
  Must the approved sheets be within arm's reach on site?
  Does the inspector expect to find the plan on site?
  The site is a vacant 2 acre field. Do we really have to keep the plan out there?
  Must it stay on site?
  Does the plan have to be physically where the dirt is?
  site copy of erosion plan
  Is the gang box an okay home for the plan?
  keep plans onsite y/n
  Nobody told us to have the plan out at the lot. Is that really required?
  Is keeping the plan at the site a permit condition?
  Do I have to leave a set of the erosion sheets at the project?
  Papers get ruined out in the field. Can the approved plan stay at our office instead of the job?
  Could you tell me whether the approved plan must be present where the work is being done?
  Gotta be able to whip out the plan on the spot?
  Which document has to be kept at the construction site, the erosion plan?
  Is having the plan on hand a permit condition?
  Is the permittee obliged to retain the control plan at the work location?
  We run several jobs at once. Does each site need its own plan copy?
  Does the excavator need to carry a copy of the erosion plan while he's working there?
  I live next to the lot I'm grading. May I keep the plan in my kitchen?
  where do i keep the plan during construction
  We put the erosion drawings in a mailbox tube by the entrance. Does that meet the rule?
  I'm stocking the job box. Does the erosion plan belong in it?
  Do we keep a spare set kicking around the site?
  I'm sending two guys over to start the grading. Does the crew need the approved drawings with them?
  The inspector wanted to see the plan and we didn't have it there. Are we supposed to?
  No shack on this job. Where do I park the plan?
  My foreman keeps the plan in his truck. Does that count as on site?
plan_on_site.by_when: |
  How long must the plan copy remain at the site?
plan_on_site.format: |
  Is a digital copy of the plan on site good enough?
  Can the plan be stored in the cloud rather than on the property?
sediment_cleanup: |
  Chocolate milk ran off our site and caked the curb. Now what?
  Construction slop filled the ditch. Who shovels it out?
  Do builders have to fix ditches that their runoff silted in?
  Does the permit holder have to repair erosion damage to adjoining property?
  Does the ordinance make us restore a drainageway that our runoff silted in?
  sediment in ditch from my job, my problem?
  It was a huge storm, not our fault. Do we still have to remove what washed off site?
  Our permit covers 10,000 square feet. If dirt washes beyond it, who cleans up?
  What if it washes onto theirs?
  Do I have to fix a drainageway damaged by sediment from my project?
  neighbors construction mud in my yard
  Construction runoff cut a gully through my garden. Must the developer repair it?
  If my grading sends dirt into the neighbor's culvert, what must I do?
  We followed the approved plan. Do we still have to clean up silt that got off site?
  Am I required to restore a neighbor's land after a washout from my site?
  My driveway is covered in clay every time it rains since they started digging across the street.
  who cleans up silt that ran off a building site
  What does the ordinance require when sediment leaves my site?
  Who repairs damage caused by sediment from a permitted site?
  Is the permittee responsible for removing sediment that leaves the site?
  Our sand ended up in the gutter. Do we muck it out?
  Subdivision crud is all over my driveway. Who hoses it off?
  I've asked him nicely twice. Can the builder just leave the mess that washed into my yard?
  A resident complained about construction mud in her driveway. Who is responsible for removing it?
  Dirt from the site uphill filled my drainage swale. Does the contractor have to fix it?
  Goop from the new build plugged my swale. Who digs it back?
  Builder's muck oozed onto my lawn. Whose mess is that?
  My topsoil took a trip next door. Must I fetch it?
  Soil from our stockpile washed into the storm inlet. Do we need to clean it out?
  Must a developer clean sediment out of the roadside ditch?
sediment_cleanup.by_when: |
  Can I leave tracked mud on the street until the job is over?
sediment_cleanup.street: |
  Is street sweeping required when our trucks track out dirt?
  We left clods all down the block. Can they just sit?
  Do I have to sweep it?
  Dump trucks keep leaving mud on our street. Does the contractor have to sweep it?
  Dump trucks leave a brown trail daily. Whose chore?
  Road looks like a hog wallow by the jobsite. Who scrapes it?
  Trackout's getting ugly. Do I need to call a sweeper?
  My subcontractor tracked clay down the block. Do I have to clean it as permit holder?
  Our trucks slopped up the street. Who grabs the broom?
  track out cleanup
  Tires are dragging gunk onto the blacktop. Gotta sweep?
  Does the erosion permit make me responsible for siltation on adjoining roads?
  The Village sweeper will take care of our trackout, right?
  The school project left mud across the bike path. Whose job is the cleanup?
sediment_cleanup.who_pays: |
  Who pays to remove construction sediment from my property?
