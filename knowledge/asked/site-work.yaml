# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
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
  fence is torn how long do we have to patch it
  silt fence is half full do i have to dig it out
  a skid steer ran over the fence how quick does it need fixing
maintain_controls.who_does: |
  Who keeps up the erosion controls while the job's underway?
  is keeping up the fence on me or the owner
  whose job is the silt fence, the builder or the homeowner
plan_changes: |
  Could we relocate a control now and report it afterward?
  May I swap a BMP first and let you know later?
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
  our mud got on the neighbors lawn what do we owe him
  the neighbor is complaining about dirt from my job what do i have to do
  guy next door is mad about our runoff what am i responsible for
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
  our trucks are dragging mud onto the street
  dump trucks keep tracking dirt out on the road what do we have to do
  do we have to sweep the street every day
sediment_cleanup.who_pays: |
  Who pays to remove construction sediment from my property?
sediment_cleanup.report: |
  silt fence let go overnight and mud got in the creek do i have to report it
  the fence washed out on the downhill side, who do i need to notify
  we had a blowout and sediment left the site do we self report
  sediment trap overtopped in the storm. does the village need to know
  found a section of fence down and dirt in the road ditch, do i call anybody
  inlet bag failed and silt went down the drain is there a report to file
  berm broke and muddy water ran off, must we notify anyone
maintain_controls.handover: |
  the owner is seeding it himself so are we done with the silt fence
  landscaper takes over after us who is responsible for the fence
  were off the job before the lawn goes in am i still on the hook
maintain_controls.late_season: |
  we missed the seeding window what do we do until spring
  too cold to get grass growing now what
plan_changes.larger: |
  we have to dig outside the area on our approved plan
  job grew after the permit was issued do i need a new one
  can we go beyond the disturbance limits in the permit
sediment_cleanup.access: |
  do we need the neighbors ok to shovel our mud off his lawn
