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
plan_on_site.posting: |
  does the permit card need to be displayed on the job
  do we put up a sign with the permit on it
