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
maintain_controls: |
  Once it's installed I don't have to touch it again, right?
  Do I have to maintain the BMPs throughout construction?
  Am I required to keep erosion controls in good condition the whole time?
  How long must the controls stay shipshape?
  Do I have to keep maintaining erosion measures after the building is framed?
  Are erosion controls set it and forget it?
  What maintenance of erosion controls does the permit require?
maintain_controls.removal: |
  Can we ditch the socks once framing's done?
  When can I take it down?
  Can I take out the inlet protection once paving is done?
  Can we take down the perimeter controls temporarily for deliveries?
  when to remove inlet protection
  Owner wants the stakes gone for a party. Can we pull them?
maintain_controls.repairs: |
  Must damaged erosion matting be repaired during construction?
  Do we need to clean out the sediment trap when it fills up during the job?
  Do damaged erosion controls have to be replaced during the project?
  silt fence torn, do i have to repair
  Sediment is halfway up the fence. Am I obligated to deal with that?
  Inlet bags are shot. Do we swap them?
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
plan_changes.how: |
  how do i update my erosion plan
  How do I request permission to modify my erosion controls?
  How do I amend an approved stormwater management plan?
plan_changes.must_amend: |
  When does the erosion plan have to be amended?
  What events trigger a required plan amendment?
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
plan_on_site.by_when: |
  How long must the plan copy remain at the site?
plan_on_site.format: |
  Is a digital copy of the plan on site good enough?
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
sediment_cleanup.who_pays: |
  Who pays to remove construction sediment from my property?
