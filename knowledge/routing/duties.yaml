# Model-written example messages that train the router, one a line.
duties: |
  I signed for the erosion permit without reading the back. What are the conditions of the permit?
  What am I agreeing to when I take out a stormwater permit?
  Our permit came in the mail today. Can you run through the rules we have to follow during the job?
  EC permit obligations
  We were approved for the grading last week. What does the village expect of me while the work is going on?
  List everything a permittee must do under Article 1.
  I'm the new superintendent on a permitted site. What are my erosion control responsibilities?
  What strings come attached to the stormwater approval?
  I'm taking over this stormwater file from a coworker who left. What are the ongoing requirements after issuance?
  approved! now what
  I need to brief my crew on what the erosion permit requires of us.
  what rules come with the permit
  Walk me through my to-do list from permit to end of construction.
  First time holding one of these permits. What am I on the hook for?
  post issuance requirements
  I'd like a one page list of obligations to tape up in the job trailer.
  I got written up in another town once and don't want a repeat. What do I need to keep doing so my permit stays in good standing?
  The permit says subject to ordinance conditions. Which conditions are those?
  I'm putting together the staffing budget for the job. What tasks does a stormwater permittee have during construction?
  Writing the spec section for the contractor. What permit duties should we pass along?
  I'm doing the work myself with a rented machine. What are my responsibilities under the erosion permit?
  My guys have never worked a job with erosion rules. What does complying with the permit involve day to day?
  customer picked up his permit and asks what he has to do next
  I just got approved for 9,000 square feet of grading. What rules must I follow during the work?
  What are the standard conditions on every erosion permit?
  We don't want any fines. What must we do to stay in compliance with our permit?
  got my EC permit, what are the requirements now
  We start on May 10. What are all the permit conditions we need to meet?
  What does the responsible party have to do after the permit is issued?
  This is my first permit. What do I need to keep up with?
  Besides installing silt fence, what else does the permit require?
  What steps do I follow after getting my permit approved?
  Which conditions apply to permit holders under Article 2?
  The fee is paid and the permit is signed. What are my duties from here on?
  How do I comply with my erosion permit from start to finish?
  The permit came in the mail today. Are there conditions I should know about?
  My builder pulled the permit in my name. What all am I supposed to do?
  How do I keep my nose clean during the job?
  Need a cheat sheet for my foreman on permit obligations.
  How do I stay in the village's good graces while building?
  What's the fine print I have to live by?
  What else does it require of me?

closeout: |
  The job is finished. What's left to do?
  all done with construction, now what
  We're demobilizing next week. What erosion items have to be wrapped up before we leave?
  end of job checklist EC
  All the earthwork's done and the owner is holding my last payment. How do I get the village to consider my project complete?
  SWM closeout requirements
  what happens after the dirt work is complete
  Could you tell me how to properly finish up my land disturbance permit? The landscaper has left.
  How do we terminate permit coverage with the village?
  The dozer leaves tomorrow. Is anything owed to the village when the site work ends?
  closing an open erosion permit
  The excavator's gone and everything is seeded. Am I finished as far as the village goes?
  need to wrap up permit, work is done
  We have a drawer full of erosion permits for finished jobs. What should staff check off before closing a site's file?
  We're turning the site over to the owner. What do we need to do to end our part in the permit?
  Sod went down today and it looks great. Last steps for a permitted grading job?
  Is there a close-out procedure in the ordinance?
  I think we've completed everything on the plan. Where do we go from here?
  What do I have to take care of once the digging's all over?
  What are the steps to close a stormwater permit?
  Our job wrapped up on October 1. How do we end the permit?
  What does the Village need from me at the end of the project?
  A contractor says his site is complete. What does he need to do to close it out?
  Does the permit close automatically when the work is done?
  What paperwork is needed to wrap up an erosion permit?
  What remains to be done after construction ends under the ordinance?
  How do we terminate our permit now that the site is finished?
  The subdivision is built out. What's needed to close both permits?
  We still have 60 days on the permit but finished early. How do we close it?
  When the job is complete, what do I owe the Village to finish up?
  How does a permit holder officially finish an erosion permit?
  Our crew left the site Friday. What loose ends remain with the Village permit?
  How do I get this erosion file off my back for good?
  Project's a wrap. What's the last hurrah paperwork wise?
  How do we tie a bow on the stormwater permit?
  We crossed the finish line. Now what, permit wise?
  Owner's moved in. How do I square up and sign off?
  What's the endgame once construction winds down?
  Work's history. How do I retire the permit?

site_log: |
  What details have to be recorded for each inspection?
  Three different people take turns checking our controls. Does the log need the name of the person who inspected?
  Do I record the date and time or only the date?
  If nothing was wrong on a walk-through, do I still write it up?
  I snap pictures of the silt fence on every visit. Are photos enough or do we need written inspection entries?
  Should the entries describe the present phase of construction?
  Who fills out the erosion log?
  I've got a stack of erosion checklists piling up in the truck. Do I have to turn in my inspection notes to the village or just keep them?
  Logs are only for big sites, right?
  We missed a couple entries in the erosion log. What's it supposed to have in it?
  I'd rather not fill out two sets of paperwork. Can we use the DNR inspection report form as our site log?
  Does the stormwater permit have a log too or is that just erosion?
  Setting up the job binder. What should the inspection record section capture?
  Am I required to document my weekly checks?
  Tell me about the construction site erosion control log.
  It rained an inch and we checked the silt fence. What goes in the log?
  I'm a homeowner with a small permit. Do I really need a logbook?
  What information must each erosion log entry include?
  Nothing was wrong at this week's inspection. Do I still record it?
  We replaced 50 feet of silt fence Tuesday. Should that be logged?
  I'm making a log sheet for the crew. Which columns does it need?
  Does the ordinance require documentation of weekly inspections?
  Our permit was issued in April. Are we supposed to be keeping a log?
  Is an inspection log one of the conditions of the erosion permit?
  I check the fence regularly. Do I need a paper trail?
  Gotta jot down every walkthrough somewhere?
  Does the village expect a running tally of repairs?
  Are phone pics good enough for documenting my rounds?
  Do we need a clipboard going for erosion stuff?
  What should the inspection binder have in it?
  Do I write that down?

plan_on_site: |
  Our company went paperless last year. Is a PDF on my phone ok as the site copy of the plan?
  My engineer has the plan. That's good enough, right?
  A builder asks whether he needs the plan physically at the lot. Does he?
  Do we need a paper set of the plan on the job?
  The village already has my plan on file, so why would I need one at the property?
  We had the erosion drawings out at the lot the first week. Does the plan have to be there for the whole job?
  Do I need to be able to produce the plan on the spot when someone from the village stops by?
  does the ECP have to live in the job trailer
  There are four different contractors in and out of there. Who has to have the plan at the jobsite?
  My foreman drove off with the erosion sheets. Is it a violation not to have the approved plan at the site?
  We run several jobs from one yard. Does each need its own erosion plan on location?
  It's only our back yard, not some big construction site. Must a homeowner keep the erosion drawing at the house while work's going on?
  What does the ordinance say about having the plan at the construction site?
  I take the plan home every night. Is that all right?
  Should the latest revision of the plan be the one that's kept in the field?
  Is a lockbox on site an acceptable place for the erosion plan?
  Can I just email the plan to the inspector when asked rather than keep it there?
  The plan only needs to be at the site on inspection days, correct?
  Where does the approved plan need to be kept during construction?
  The Village already has our plan on file. Do we need our own copy on site?
  Must the erosion plan be on the premises at all times?
  Work begins June 1. Does a copy of the plan need to be there from day one?
  Our site copy got soaked in the rain. Do we need to keep another there?
  Where should I store my copy of the erosion control plan?
  Is it a requirement to have the approved plan handy at the project?
  Our subs come and go. Does the plan have to be on site for them?
  Do I need the stormwater and erosion plans on hand at the site?
  We amended the plan in July. Does the current copy need to be kept on site?
  Do the erosion drawings have to live at the job?
  Need a set stashed in the job trailer?
  Is a PDF on my phone enough to have handy?
  Do I stick the blueprints in a tube by the gate?
  Engineer has the only copy. Should one be out here?
  Does a hard copy need to camp out at the lot?
  Should the crew have the drawings on hand at all times?
  Can I leave it at the office?

sediment_cleanup: |
  A culvert is plugged with sand from the new subdivision. Whose job is it to dig it out?
  The lady next to our job is pretty upset with us. Do I have to repair erosion damage on the neighbor's property?
  There's mud all over Broadway from that construction project.
  Last night's storm blew out our fence and soil went into the adjoining field. What do we owe them in cleanup?
  The village sweeps the streets anyway so I don't need to, right?
  We're hauling out of the site all day and it's sloppy. How soon do I have to get mud off the pavement?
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
  Siltation damage to adjacent parcels: what is the permittee's repair duty?
  Cars are sliding on the clay dragged out of the development entrance. Who is to clear it?
  It was wetter than I thought when we graded. Do I need to hire a sweeper for what my skid steer left on the street?
  The ditch along our road is half full since the development started. Who pays to clean up sediment from a permitted site?
  The apartment job has washed gravel and silt across the bike path. Is anybody required to deal with it?
  Does cleanup duty cover ditches and drainage ways or just roads?
  We got a call that our site bled mud into the cul-de-sac. What are we required to do about it?
  Am I supposed to fix the ruts and silt our runoff left in the park next door?
  Is the builder responsible for cleaning dirt off the road?
  Our silt fence failed in Tuesday's storm. Must we clean the sediment off the neighbor's lawn?
  Who removes silt from a culvert plugged by construction runoff?
  We got two inches of rain and soil ran onto the sidewalk. Is cleanup on us?
  How soon must tracked sediment be removed from the street?
  Runoff from the building site cut a gully in my lot. Does the builder have to repair it?
  Sand from our grading job filled the gutter. What are we required to do about it?
  The lot uphill is being graded. Must they remove the silt that ended up in my culvert?
  What is the rule on cleaning up off-site sediment deposits?
  I farm below a construction site. Who has to remove the sediment in my waterway?
  My pool contractor got mud all over the alley. Who needs to clean that?
  The inspector pointed out dirt on the pavement. Are we obligated to remove it?
  Silt from our dig choked the culvert. Is that on us?
  Half their hillside slid into my yard. Who makes it right?
  Site washout buried the neighbor's flower beds. Am I fixing those?
  Sidewalk's a soupy mess from the excavators. Who tidies up?
  Who cleans that up?

entry: |
  right of entry
  I value my privacy and I know my rights. Does the erosion inspector need a warrant?
  Our insurance company doesn't like outsiders around the equipment. Can I refuse access to my construction site?
  We got a complaint and can't see anything from the road. Does staff have authority to go on private property to check erosion controls?
  The erosion inspector surprised us twice this month. Must they give notice before showing up on the job?
  We have a dog loose in the yard during the day. Can they come on the property when I'm not home to check the grading?
  We require visitors to have an escort. Can we turn the village inspector away if nobody's available?
  I don't have a permit. Can they still come on my land to look at the digging?
  Can the village's consulting engineer come on site too, or only employees?
  My client objects to unannounced site visits. Is consent to entry a permit condition?
  Do I need to open the gate for the erosion guy?
  Could you tell me whether Village officials may enter my back yard to view the excavation?
  I've posted no trespassing signs. Does that keep the erosion inspector out?
  Is an appointment needed before the village visits my project?
  I don't like finding people poking around my excavation. Can I make the inspector get my permission each time?
  What gives the village the right to set foot on my construction site?
  The tenant doesn't want inspectors on the grounds. Must we let them in for the permit?
  An inspector walked our site Tuesday without calling. Is that allowed?
  Can I refuse to let the erosion inspector on my land?
  I have a permit for my backyard grading. Can staff enter when I'm not home?
  Does the inspector need a warrant to enter a construction site?
  A neighbor complained about our project. Can the Village come on the property to look?
  The owner denied us access yesterday. Does the ordinance give us a right to enter?
  Our safety policy requires visitor escorts. Can we restrict the inspector's access?
  Is allowing Village access a condition of my permit?
  We haven't started digging yet. Can the Village enter the land already?
  I don't like strangers on my farm. Must I allow erosion inspectors on it?
  Someone from the Village was taking pictures in my yard. Do they have the right to enter?
  Do I need to unlock the gate for the erosion inspector?
  It rained hard last night. Can the inspector show up and walk the site?
  Are surprise site visits by the Village allowed under the ordinance?
  May I run the village engineer off my land?
  Gate's padlocked. Must I open up for erosion folks?
  Don't they need a warrant to set foot here?
  Somebody from the village was traipsing through our dig. Trespassing?
  Are surprise pop ins part of the deal?
  Inspector wants to nose around out back. Can I refuse?
  May the village tromp across my grading to look?
  Can they just come on it?
  Do I have to let him in?

maintain_controls: |
  It's been there since April and my wife is sick of looking at it. How long do I have to keep the silt fence up?
  When can the erosion controls come out?
  BMP maintenance during construction
  We're pausing work for two months. Do the controls have to be maintained in the meantime?
  can i take down the silt sock
  Our wattles got run over by a delivery truck. Are we required to replace them?
  Must BMPs stay in place until the site is stabilized?
  A homeowner wants to know when she may remove the black fabric fence.
  The truss delivery can't get past our silt fence. Is it ok to take the fence down for a day to get equipment through?
  What's my duty to keep the controls working?
  The silt fence at the site next door has been flat for weeks. Aren't they required to keep it up?
  The stone at our entrance is packed solid with clay. Does the tracking pad have to be kept in shape for the entire project?
  Our erosion sub wants to schedule his pickup. At what point may temporary BMPs be removed?
  We're done with earthwork but the site's still bare. Can we pick up our fence to use on another job?
  The job's run long and the straw bales are rotting. Does the permit require me to replace controls that wear out?
  Is the contractor supposed to keep the perimeter controls standing the whole time?
  Could you tell me how long those erosion logs along my ditch must remain?
  keep BMPs until when
  I'd like to mow, and the fence is in the way. When is it ok to get rid of it?
  What if the erosion controls stop working midway through the project? Must we redo them?
  Are we required to keep the temporary sediment basin in service until the end?
  Silt fence can come out as soon as the driveway's paved, correct?
  does the fence have to stay up if nobody is working
  Super asks if he can yank the perimeter controls this week. What's the rule?
  How long do I have to keep the silt fence up?
  When can we remove our erosion controls from the site?
  We seeded last week. Can the silt fence come down now?
  Our silt fence is sagging and torn. Are we required to repair it?
  The job is paused until April. Do we have to keep maintaining the controls?
  when can i pull the silt fence
  The house is finished but the yard is bare. Does the silt fence need to stay?
  A truck flattened part of our silt fence. Do we need to put it back up?
  Is it okay to remove the tracking pad before the job ends?
  We installed everything in May. How long must we keep the BMPs working?
  A homeowner is tired of looking at the silt fence. When may she remove it?
  Once installed, do erosion controls need ongoing upkeep?
  At what point can temporary BMPs be taken out?
  We finished the 8,000 square feet of grading. How much longer do the controls stay?
  Silt fence can come out as soon as digging stops, right?
  Our ditch checks washed out Sunday. Does the permit require us to fix them?
  The sod goes in Friday. Can we remove the erosion controls that day?
  What does the ordinance say about keeping silt fence in repair?
  Half the site is green already. May we remove the fence on that side?
  Silt fence is an eyesore. When can I yank it?
  Our fence is sagging like a hammock. Gotta prop it up?
  How long do I babysit these wattles?
  Skid steer flattened the barrier. Must I patch it?
  When can the black plastic come down?
  Job's paused. Can I let the BMPs go to pot?
  Straw logs are falling apart. Can I let it slide?
  Okay to rip out the tracking pad early?
  Fence blew out on the low side. Need to mend it?
  Ditch checks have seen better days. Keep them limping along?
  Do they have to stay up?

plan_changes: |
  plan amendment process
  The ground's too rocky to trench anything in. Can we use wattles instead of the fence on our approved drawings?
  We got a letter asking for more erosion measures than we drew. Can the village make me revise a plan it already approved?
  The owner added a building to the site plan mid-job. What happens with the approved erosion plan?
  It takes up more of the yard than I pictured. Can I shrink the rain garden from the size on the approved drawings?
  revising EC plan after permit issued
  Would you kindly tell me how to get an alteration to our approved drainage design accepted?
  He says he has a cheaper product that works just as well. Can my contractor make substitutions to the erosion measures on his own?
  Do I need a whole new permit if the plan changes, or just an amendment?
  If the design changes in a way that could increase runoff pollution, must the plan be redone?
  Engineer of record here. We need to revise the outlet structure. Is prior village approval required?
  What does the ordinance say about amending the control plan?
  The new excavator wants a different BMP setup than what was permitted. How do we handle it?
  Found a mistake in our approved erosion drawings. How do we correct them?
  can we revise the SWM plan mid construction
  Our grading area grew by 2,000 square feet. Do we need to update the approved plan?
  Does a plan modification have to be approved in writing?
  Can the Village require me to amend my erosion plan?
  The plan was approved in March. Can we alter the construction sequence now?
  We're moving the construction entrance to the other street. Is an amendment needed?
  I decided to shift the garage twenty feet. Should my erosion plan be amended?
  What triggers a mandatory amendment of the erosion plan?
  Can we tweak the approved drawings on the fly?
  Owner reshuffled the layout. Back to the drawing board?
  Can I call an audible on the BMP layout?
  We're switching gears on phasing. Does the plan need a redo?
  Engineer wants to rejigger the outlet. Who has to bless that?
  Going off script with the controls. Is that allowed?
  Change order moves the stockpile. Update the village's copy?
  What if we move it instead?

as_built: |
  He built the basin with GPS and says it's dead on. Can the contractor certify the installation himself?
  I'm a little nervous about our outlet elevation. What happens if the basin fails the final inspection?
  Does the village check that the infiltration basin matches the approved design?
  I have a crew in the area Tuesday and could send them by. Is a survey of the completed detention pond required?
  The chambers are about to be buried under the parking lot. How do I prove the underground storage was built as designed?
  Does the Village accept the stormwater system without an engineer's letter?
  Please confirm whether the ordinance requires post-construction certification by a licensed professional engineer.
  We finished the swales and biofilter. Does somebody come out to approve them?
  My bank wants proof the stormwater facility was certified. Is that certification something the village requires?
  I already paid plenty for the design. Do I have to hire an engineer again after the pond's finished?
  What is the village looking for at the final stormwater walkthrough?
  It's part of our approved stormwater plan. Does the permeable pavement need to be certified once installed?
  Owner wants to skip the as-built to save money. Can he?
  We built the biofilter per plan. Who has to sign off on it?
  We're completing a three acre commercial site. Does the Village inspect the finished stormwater system?
  The Village already inspected our pond. Do we still need the engineer's certification?
  Our infiltration basin goes in this September. What certification is needed afterward?
  The storm structures are all in. How do we get the Village's final inspection?
  Must completed stormwater BMPs be certified by a PE?
  Pond's dug. Does an engineer have to vouch for it?
  Who swears the thing got built like the prints?
  Need a PE's blessing on the finished pond?
  Do I owe you as constructed sheets?
  Does the finished pond have to pass a final exam?
  Do we drag the engineer back out to certify?
  Who gives the completed detention the seal of approval?
  Who verifies it was built right?
  Do they inspect it at the end?

long_term_maintenance: |
  I was just elected to the board and the files are a mess. Is our HOA responsible for the stormwater basin?
  The pond behind our subdivision is full of cattails and silt. Whose job is it?
  Our subdivision was finished six years ago. How long is the developer on the hook for maintaining stormwater practices?
  A resident asks who's supposed to take care of the retention pond on the outlot. What do I say?
  Who has to clean the underground detention system in ten years?
  When does responsibility for the pond pass from the permit holder to someone else?
  who takes care of the infiltration basin
  pond dredging responsibility after construction
  Is the permanent swale in my back yard mine to maintain?
  We're thinking of buying a house that backs up to the storm basin. Who repairs the pond outlet if it breaks years from now?
  We all got a letter about algae and dredging. Who pays for upkeep of a subdivision's stormwater pond?
  HOA or village, who mows the detention area
  The shopping center's pond serves three owners. Who is supposed to keep it working?
  Weeding it is getting to be too much for me. Can I just let the bioretention bed grow wild now that construction's over?
  I'm treasurer of our homeowners group and we're budgeting. Is pond maintenance our obligation?
  post construction maintenance responsibility
  Does the church have to maintain its detention basin, or does public works?
  Can maintenance of the pond be transferred to the Village?
  Who looks after underground detention once the project is complete?
  The pond passed final inspection in June. Who maintains it from here on?
  Do future property owners have to keep up the stormwater BMPs?
  We lease a store with a bioswale out front. Who handles its long-term maintenance?
  When does the permit holder's duty to maintain the pond end?
  Who is in charge of post-construction maintenance of stormwater facilities?
  Does the builder or the buyer maintain permanent drainage practices?
  Who removes built-up sediment from a wet pond years after construction?
  We're drafting the HOA budget. Is pond maintenance ours or the Village's?
  Buying a lot with a rain garden. Am I married to its upkeep?
  Will the village take the pond off our hands?
  Who mows the retention area for the long haul?
  Is pond upkeep a life sentence for the owner?
  Condo board here. Is the biofilter our baby forever?
  Who keeps the underground tank humming after everyone leaves?

denial_reasons: |
  The clerk told my contractor that our erosion permit wasn't going through. Must a denial be in writing?
  They just said no over the phone. Am I entitled to something written?
  We're rejecting a stormwater application. Do we need to state the grounds?
  I get the feeling a trustee doesn't like our project. Can the village approve the plan and still withhold the permit?
  Is issuance mandatory once the application and plan are approved?
  We spent months on that design. Does the engineer have to explain a rejection of the SWM plan?
  My client's application was disapproved orally. Does the chapter require written findings?
  I'm filing my own erosion plan and doubt it'll pass the first time. Do I get a list of the deficiencies if the permit's refused?
  Can they reject my grading application without saying why?
  I'd like to know the basis for the refusal so I can fix it. Do they have to provide that?
  Does "shall issue" mean they have no discretion after approval?
  My neighbor got his with no trouble at all. Do I have a right to know why my land disturbance permit was refused?
  The reviewer said he didn't like it and left it at that. Doesn't he have to put his reasons on paper?
  what happens when the village disapproves a plan, do they explain
  I turned in my stormwater application and I'm not hopeful. If they say no, do I get it in a letter?
  Our resubmittal was rejected again with no comments. Are they required to tell us what's wrong?
  I'm drafting our first rejection of an erosion plan. What must a denial notice tell the applicant?
  I got word the plan passed review. So they have to give me the permit now, don't they?
  Is the Village required to issue the permit once the plan is approved?
  We applied March 1 and were turned down by phone. Shouldn't the reasons be in writing?
  Can the Village withhold a permit after approving the application?
  How will I find out the reasons if my permit is refused?
  The engineer said no at the counter. Is a verbal denial enough?
  Does the ordinance require written reasons for disapproval?
  Is issuing the permit mandatory when everything is approved?
  My client's stormwater application was denied Friday. Is the Village obliged to state its grounds?
  The Village can deny a permit without any reason, right?
  Do both articles require the reasons for denial in writing?
  Can I demand a written statement of why my application failed?
  Does approval of the application mean the permit shall be issued?
  Is the Village obligated to explain a stormwater permit denial?
  They shot down my application. Do they owe me a why?
  If we flunk review, do we learn what's wrong?
  Will they explain it in writing?
