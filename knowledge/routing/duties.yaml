# Model-written example messages that train the router.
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
closeout: |
  The job is finished. What's left to do?
  We finished up back in the fall and I forgot all about it. How do I close out my erosion permit?
  permit closeout steps
  We're done grading and the grass is in. Is there anything the village needs from us?
  What do I do at the end of the project to wrap up the stormwater permit?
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
  I have an old permit from a job we completed. What do I do to close it?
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
  Where should the inspection log be kept?
  What do I jot down after looking over the erosion controls?
  Does the stormwater permit have a log too or is that just erosion?
  Do I need to record when each BMP was installed and repaired?
  how detailed do the inspection write ups need to be
  Setting up the job binder. What should the inspection record section capture?
  Am I required to document my weekly checks?
  Tell me about the construction site erosion control log.
  Does the log have to be signed?
plan_on_site: |
  Do I have to keep a copy of the erosion plan at the site?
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
sediment_cleanup: |
  I just washed my car and had to drive through it again. Who has to clean mud off the road from a construction site?
  Our trucks tracked dirt onto the street. Do we have to sweep it?
  The builder next door let silt wash all over my lawn. Who cleans that up?
  sediment in ditch from my job, my problem?
  A culvert is plugged with sand from the new subdivision. Whose job is it to dig it out?
  The lady next to our job is pretty upset with us. Do I have to repair erosion damage on the neighbor's property?
  There's mud all over Broadway from that construction project.
  Is the permittee responsible for removing sediment that leaves the site?
  Last night's storm blew out our fence and soil went into the adjoining field. What do we owe them in cleanup?
  track out cleanup
  A resident is complaining about muck on the sidewalk from a job site. Who's supposed to remove it?
  The village sweeps the streets anyway so I don't need to, right?
  Dirt from the site uphill filled my drainage swale. Does the contractor have to fix it?
  We're hauling out of the site all day and it's sloppy. How soon do I have to get mud off the pavement?
  who cleans up silt that ran off a building site
  My driveway is covered in clay every time it rains since they started digging across the street.
  Does the ordinance make us restore a drainageway that our runoff silted in?
  It was the concrete sub's trucks that muddied the road. Does the permit holder still have to clean it?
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
  their dirt washed onto my property from the new build, do they have to haul it off
  Am I supposed to fix the ruts and silt our runoff left in the park next door?
entry: |
  Can the village come onto my site without asking?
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
  Our site is gated and locked. Do we have to provide the village access?
  I'm the inspector and an owner told me to get off his land. What does the ordinance say?
  For what purposes may the Village enter a permitted site?
  We have a dog loose in the yard during the day. Can they come on the property when I'm not home to check the grading?
  inspector access to site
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
plan_changes: |
  Can I change my erosion plan after it's approved?
  It's right where the plumber needs to dig. Do I need permission to move the silt fence from where the plan shows it?
  plan amendment process
  We want to swap the pond for underground storage. Does the village have to approve the change?
  When does an erosion control plan have to be amended?
  The layout shifted after we got the permit. Do we need to resubmit?
  Minor field changes don't need approval, right?
  The ground's too rocky to trench anything in. Can we use wattles instead of the fence on our approved drawings?
  The controls on the plan aren't holding back the sediment. Do we have to revise the plan?
  modify approved SWM plan
  The inspector nodded when I mentioned moving the basin. Does a modification have to be approved in writing?
  A permit holder called wanting to relocate his construction entrance. What does he need to do?
  We got a letter asking for more erosion measures than we drew. Can the village make me revise a plan it already approved?
  We hit rock and need to reroute the storm pipe. Can we build it and tell you later?
  how do i update my erosion plan
  Our disturbed area is going to be bigger than what was approved. Do we amend?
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
as_built: |
  The excavator finished shaping it last week. Do I need an as-built for the stormwater pond?
  Who certifies that the stormwater practices were built to plan?
  as built requirements
  Does a professional engineer have to sign off on the finished basin?
  Will the village do a final inspection of the stormwater facilities?
  The pond's dug and the outlet is in. Do we need a PE to certify it?
  He built the basin with GPS and says it's dead on. Can the contractor certify the installation himself?
  record drawings required for SWM?
  I'm a little nervous about our outlet elevation. What happens if the basin fails the final inspection?
  No as-builts are needed for a small bioretention area, right?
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
  What does the as-built certification have to confirm?
  Can a surveyor sign the as-builts in place of a PE?
  The pond came out a little different from the drawings. Will it pass the village's final?
  Does the Village accept the stormwater system without an engineer's letter?
  final inspection of detention basin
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
  Tell me about certifying stormwater installations as built.
  After the basin is constructed, is there an acceptance inspection?
long_term_maintenance: |
  Who maintains the detention pond after the development is finished?
  I was just elected to the board and the files are a mess. Is our HOA responsible for the stormwater basin?
  The salesman told us so when we bought our lot. Does the village take over the pond eventually?
  I bought a property with a rain garden the builder had to put in. Do I have to keep it up?
  long term BMP upkeep, who
  The pond behind our subdivision is full of cattails and silt. Whose job is it?
  Our subdivision was finished six years ago. How long is the developer on the hook for maintaining stormwater practices?
  Do later owners inherit the duty to maintain the basin?
  Once it's built the village mows and dredges it, right?
  A resident asks who's supposed to take care of the retention pond on the outlot. What do I say?
  Who has to clean the underground detention system in ten years?
  When does responsibility for the pond pass from the permit holder to someone else?
  who takes care of the infiltration basin
  Our condo association was never told about the biofilter. Are we the ones who maintain it?
  Can maintenance of the stormwater facility be handed off to the homeowners?
  The developer went out of business. Who looks after the pond now?
  Do I have to maintain the stormwater practices forever?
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
  Who looks after the storm pond once all the lots are sold?
  is the builder responsible for the pond permanently
  Trees are growing on the berm of our dry basin. Who has to remove them?
  Who's in charge of permanent BMPs after final acceptance?
  Our stormwater filter needs new media every few years. Is that on the property owner?
  Could you tell me who must care for the runoff pond beside our retirement community?
  Does the duty to maintain a stormwater practice end when the permit does?
denial_reasons: |
  Does the village have to tell me why it denied my permit?
  The clerk told my contractor that our erosion permit wasn't going through. Must a denial be in writing?
  reasons for disapproval required?
  My erosion application was turned down with no explanation. Can they do that?
  If my plan is approved, do they have to issue the permit?
  They just said no over the phone. Am I entitled to something written?
  We're rejecting a stormwater application. Do we need to state the grounds?
  I get the feeling a trustee doesn't like our project. Can the village approve the plan and still withhold the permit?
  will i be told what was wrong if its rejected
  They don't have to give a reason for denying it, right?
  Is issuance mandatory once the application and plan are approved?
  What does the village owe me if it disapproves my erosion plan?
  The letter only says "denied." Is that sufficient under the ordinance?
  We spent months on that design. Does the engineer have to explain a rejection of the SWM plan?
  written explanation for denial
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
