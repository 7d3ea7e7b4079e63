# Model-written example messages that train the router, one a line: e-mails, phone typing, shorthand and lay words.
amendments: |
  Hello, I printed the ordinance at the library to read about fees and permit lengths, and it cost me a dollar eighty. It stops at page 18, right in the middle of the stormwater permit conditions, although the contents list more. Where is the rest of it?
  my copy ends at pg 18 wheres the rest
  Art. 2 truncated after permit reqs. Remaining pages available?
  The rainwater half of this law seems to break off midstream. Is part of it missing?
  We built our first shop in 2015 and had no trouble with the permit or the inspections. I still have the ordinance in the same binder, coffee stains and all. Before we begin on a second building, has the chapter been amended since then?
  is this the newest verison of the ordinance
  July 2014 text still current? Any revs?
  Have the dirt rules been rewritten since this was printed?
  I am preparing a memo for a client about bonds, appeals and enforcement. The erosion article was easy enough to follow. The stormwater article appears to be incomplete in the version I was sent. Do you have any pages after page 18?
  whats on page 19
  Pending revisions to Ch. 9?
  Am I reading yesterday's rules, or are these the ones in force today?
any_size: |
  Hello, we measured carefully, and our patio and walkway come to only 2,500 square feet. The lot is steep, though, and the neighbor below has complained about water before. I was glad to skip the fee. Could the Village apply the ordinance to us despite the small size?
  im under 4000 can they still make me get a permit
  Sub-threshold site. Village discretion to regulate anyway?
  Mine's a teeny job. Can they rope me in regardless?
  My contractor says we are well below the cutoff, and he has already ordered the block and called the locators. Then someone from public works stopped by and talked about the ditch overflowing. In what circumstances do the rules reach a project of any size?
  too small for a permit so no rules at all rite?
  3,200 SF, drains to ravine. Catch-all clause apply?
  Is being little a guarantee they'll leave my project alone?
appeal: |
  Hello, we applied in March, paid the fee and sent extra drawings twice. Yesterday a letter came denying the permit, and the reasons seem to describe somebody else's lot. My wife says to let it go, but I am stubborn. Is there a way to challenge the denial?
  they denyed my erosion permit can i fight it
  Permit revoked. Appeal rights?
  I think the office got it wrong about my digging. Is there anyone above them?
  I live downhill from the new subdivision and have already written about the mud and the noise. Now I learn the Village approved a drainage plan that aims everything at my garden. I am not the applicant, just a neighbor. Am I allowed to appeal that approval?
  who do i apeal a stop work order to
  Site's in the ETZ. Which body hears appeals of EC determinations?
  Can I get a second opinion from some panel when they turn down my grading?
  Our crew has done every inspection and the log is spotless. Even so, the inspector posted an order on Tuesday claiming we are not following the plan. We have stopped, as required, and it is costing us dearly. Can we contest his order before a board?
  can a nieghbor appeal somone elses grading permit
  Standing to appeal under Ch. 9, any aggrieved party?
  Is their no the last word on my earthmoving, or do I have some recourse?
  We asked for more time on our permit because of the wet autumn, and we offered to add more fencing. Staff refused in a two-line e-mail. I have been building here for twenty years and think that was a mistake. Can that refusal be taken to the appeals board?
  village is wrong about my site how do i go over there head
  C&D order appealable to BZA or court only?
  Who referees when I and the village disagree over a runoff ruling?
  I am counsel to a lender with an interest in a stalled project. I have reviewed the bond, the forfeiture clause and the special assessment language. One point remains for my memo. Which decisions made under the erosion ordinance can the Board of Zoning Appeals review?
  stormwater permit got suspended can i apeal that
  Dispute staff's disapproval of SWMP. Forum?
  I feel I was treated unfairly over my yard project. Can somebody overrule them?
  Our lot is only 3,000 square feet of digging, and the Village decided we need a permit anyway because of the slope. We have been polite about it and even priced out the silt fence. Still, I believe the determination is in error. Do I have a right of appeal?
  is ther any appeal if they say no
  Can a Village dept appeal an EC decision?
  Do I just have to swallow their verdict on my dirt plan?
  We have paid every fee and answered every letter, and the pond is half dug. Now the Village has decided that our revised outlet is unacceptable, for reasons our engineer calls plainly mistaken. I would rather not go to court. Is there a local board that can reverse the decision?
  dont agree w the inspectors call on my site, any way to contest
  Challenge added permit conditions as erroneous. BZA route open?
  They've ruled against my backyard dig and I won't stand for it. Who'll hear me out?
  My mother is ninety and asked me to write on her behalf. She has had the yard surveyed and the plan drawn, and she has paid for both. The Village has revoked her permit over what we think is a mix-up of addresses. Can she appeal?
  can u apeal a erosion decision or is it final
  Waiver petition denied by staff. Appealable?
  Is there a higher-up group that double-checks when the office says no to earthwork?
appeal_procedure: |
  Hello, our permit was denied on the 4th, after we had paid the fee and waited six weeks. We have talked it over with our engineer and have made up our minds to appeal. We leave on vacation soon. How many days do we have to file?
  how much dose it cost to file a appeal
  BZA appeal filing deadline + form?
  I've decided to fight their ruling on my dig. What papers do I turn in, and where?
  I know that we have the right to go to the Board of Zoning Appeals about the stop-work order, and our lawyer is drafting something. The crew is on another job for now. Once the appeal is filed, how soon is the hearing held?
  is it to late to apeal, denial was 5 wks ago
  Appeal submittal: to clerk or DPW?
  What happens at the meeting where I argue they got my runoff plan wrong?
  I have never been before a board in my life, and the thought keeps me up at night. The dispute is over extra silt fencing and a bond that I think is unfair. My son will help me type. What are the steps for filing the appeal?
  do i need a form to appeal the erosion decision
  Days to perfect appeal from SWM permit revocation?
  How long can I dither before I lose my chance to contest their answer?
appeal_stay: |
  Good morning. We filed our appeal of the stop-work order on Monday and paid what the clerk asked. The board does not meet until next month, and I have six men and a rented excavator sitting idle. May we keep working while the appeal is pending?
  if i apeal can i keep diggin meanwhile
  Appeal filed. Automatic stay of SWO?
  Does fighting the order put it on ice until they hear me?
  Our attorney thinks we have a good case against the revocation, and the papers went in last week. The site is mulched and the fence is sound. What worries my wife is the money. Do the daily forfeitures pause while the board considers our appeal?
  does the red tag still count during my appeal
  Revocation tolled pending BZA hearing?
  While I wait for the panel to hear my side, must the machines stay parked?
application: |
  Hello, we have finally agreed on the landscaping after two years of discussion. It comes to about 7,000 square feet, so I know we need the erosion permit, and I have set money aside for the fee. How do I go about applying?
  how do i aply for a erosion permit
  SWM permit submittal package, what's in it?
  Where do I begin if I want the village's okay to move dirt?
  I am the new office assistant at a paving company, and my predecessor left no notes. The boss mentioned bonds, notices and inspections all in one breath and then drove off. He wants the permit requested this week. What documents do I turn in to apply?
  were do i get the stormwater aplication form
  Steps to pull EC permit?
  What do I hand over to ask permission for my regrading?
apply_by: |
  Hello, our excavator has one opening this year, the week of August 16, and after that he is booked until frost. The plan is nearly drawn and we have the fee ready. How early do we need to submit the application to have the permit by then?
  wanna start may 1 wen shud i apply
  Target mob 9/7. Drop-dead submittal date?
  If I want shovels going by Easter, when should my papers be in?
  Our daughter is getting married in the back yard next September, and the slope has to be regraded and green by then. The landscaper wants to begin April 12. I know about the two-day notice. What is the latest date I should file for the permit?
  how far ahed do i need to put in for the permit
  Back-calc SWM app filing date from 6/1 groundbreaking.
  How much of a head start does the paperwork need over the bulldozer?
as_built: |
  Hello, the basin is finished, and we notified the Village within the three days. Our original engineer has retired to Door County, and the contractor says his own measurements are good. We are anxious about the bond. Does a licensed engineer have to certify that it was built as designed?
  do i need as builts for the pond
  Record dwgs PE-certified for SWM practices?
  Does a professional have to swear the pond came out like the drawing?
  We have had a good season, with no fines and only one washout. The underground storage went in last week, and the paving crew is due soon. The owner wants to know who else will be coming by. Does the Village do a final inspection of the stormwater practices?
  what if the basin fails final inspecton
  As-built cert by RLS OK, or PE only?
  Will someone come and compare the finished rain garden with what we said we'd build?
closeout: |
  Hello, it has been quite a year, between the permit extension and the storm in July. The machines are gone, the lawn is in, and we have had the neighbors over to apologize for the dust. What do we need to do to close out the permit?
  all done w the project how do i close the permit
  NOT or closeout docs reqd for Village EC permit?
  The work's behind us. Are there loose ends to tie up with the village?
  I am leaving the company at the end of the month and want to hand over clean files. The apartment site is paved and landscaped, the log is complete, and the tenants are moving in. What are the wrap-up steps with the Village at the end of a job?
  finished grading n seeding anything left to do w village
  Demob next wk. Permit closeout checklist?
  How do I get my dig officially marked as over and done?
common_plan: |
  Hello, we cannot afford everything at once, with one child in college and another in braces. The idea is to level 3,000 square feet this summer and another 2,500 next year, all from the same landscape drawing. Are the two stages added together for the permit?
  if i split it in 2 smaller jobs do they count seperate
  3 lots, 1 plat, separate builders. Aggregate disturbance?
  Can I nibble at it a bit each year so it never adds up?
  My brother and I own neighboring lots and have hired the same excavator to save on trucking. We have talked about sharing a silt fence and a driveway too. Each lot alone is under the limit. Would the Village treat them as one project?
  do phases get added togther
  Ph 1 12k SF, Ph 2 11k SF. Common plan of development?
  Does last spring's digging get lumped in with this fall's?
completion_notice: |
  silt fence is in do i need to tell anyone
  Perimeter BMPs installed 5/11. Notification due?
  The black fabric barrier went up today. Does the office want to hear about it?
  It has been a long summer, what with the plan revision and the trouble getting pipe, but the detention pond was finished on Friday. Our engineer is already working on the as-built drawings. By what date must we notify the Village that the stormwater practices are complete?
  finishd the sediment trap tues how long do i got to report it
  Post-install notice for inlet protection, 3 BD?
  Once the things that hold back the mud are in place, how soon do I say so?
  I am helping my mother with her permit because she does not use a computer. She paid the fee, and the landscaper has been very good about sweeping the street. He staked the straw logs along the ditch this morning. Is there a deadline for reporting that they are in?
  how many days after bmps go in do i call the vilage
  Bioretention complete 10/8. Last day for completion notice?
  We just finished building the rain garden from our approved drawings. When should I let them know it's done?
  Our foreman keeps a tidy log and never misses a rain inspection, but he is not much for phone calls. I just learned the check dams were completed last Wednesday and nobody has contacted the Village. When was the notice of their installation due?
  put the tracking pad in sat, wen do i hav to let them kno by
  Notify on each BMP install or only once all are in?
  Do they expect a call after the dirt catchers are set up?
  We are building six townhomes off the highway. The bond is posted, the permit runs until October, and so far the neighbors have been patient. The temporary basin should be done on the 19th. How many business days after that do we have to give the Village word?
  erosion controls all up as of today, deadline to notify??
  ESC measures in 7/2, holiday wknd. Report-by date?
  How long can I wait before mentioning that the straw rolls are down?
  Good morning. I understand that we call before we begin, and we did. I also understand about checking things weekly. What I cannot find in my notes is the other call, the one after the erosion controls have been installed. What is the time limit for that one?
  pond is done do we gotta give notice n how soon
  SWM practices substantially complete Thurs. Village notification window?
  Our water-holding basin got its last touches yesterday. By when do I pass that news along?
  The school board asked me to keep track of the paperwork for the new ball field. We have had questions about cost and about who mows the swale, which I will save for later. The contractor completed the diversion berm on August 12. When is the installation notice due?
  is it 3 days to tell em the fence is instaled
  Turbidity barrier + silt sock set 3/29, need BMP completion notice date.
  After we've put up the protections around the dig, is there a clock on telling the hall?
  I took over this job from another project manager who left for a firm in Milwaukee. His files show the permit, the start notice and little else. We are installing the last of the inlet filters today. Am I required to inform the Village when they are finished?
  do i txt or call somone after the silt socks r in, how many days
  EC devices in place Fri PM. Is Wed still timely for notice?
  The mud fence has been standing since Monday and I haven't told a soul. Am I late?
  We had a scare about the gas line and lost a day to the locators, but things are moving now. The permit is posted and the plan is in the mailbox tube. All the erosion controls went in on Thursday. What is my last day to report that to the Village?
  just got done instaling the erosion stuff when do i notify
  Infiltration trench finished 9/24, notice-of-completion deadline?
  The gravel apron and the cloth fence are both in. How promptly must I send word?
contact: |
  Hello, I have read what I can about fees and permits, but I am eighty-one and do better with a person than with a screen. My granddaughter set this up for me before she went back to school. Whom can I telephone at the Village about erosion control?
  whats the villages phone numbr
  Village Engineer contact info?
  Where do I go to talk to an actual person about my digging?
  I will be driving over from Richland Center with the plans and a check, and I would hate to find the door locked. I also have to pick up seed and stakes on the way. What hours is Village Hall open?
  is village hall open fridays
  DPW email for EC questions?
  Who's the right one to ring about runoff matters?
decision: |
  Good morning. We paid the fee last Thursday and our bank is working on the letter of credit, so the money side is handled. The excavator keeps calling because he has another job in Baraboo. How long does the Village have to approve or deny our erosion application now that it is complete?
  turnd in everything for the erosion permit mar 3 wen do i hear bak
  EC app deemed complete 4/12. Approval/denial due date?
  I've handed over all my papers for the digging. How long might I be left in suspense?
  Hi there, our first plan was turned down and we thought about appealing, but my wife talked me out of it. We hired a new engineer instead, and she delivered the extra drainage calculations you wanted on June 8. When does the Village owe us its answer on those?
  how long do u guys take to ok a stormwatter permit
  Resubmitted per review comments 9/14. Turnaround on addl info?
  When will somebody give my backyard earthmoving proposal a thumbs up or down?
  I chair the building committee at our church. Between the roof fund, the zoning hearing and a very wet spring, we are months behind, and the congregation is getting restless. Our complete stormwater package went in on May 4. What date can I tell them we should have a decision by?
  is it 30 days or 30 buisness days for them to decide
  SWMP review duration, max, from complete submittal?
  What's the longest the folks at the hall can sit on my request before saying yes or no?
  Hello, my brother got fined in another town for digging too early, so I am being careful with this one. The silt fence is bought and sitting in the garage, and Diggers Hotline has been out. I applied on the 11th. How long is the wait for the verdict?
  sent the extra stuff they askd for yesterday how long til a answer now
  Need agency review time for the CPM schedule. Erosion permit, how many working days?
  They wanted one more drawing and I brought it Tuesday. When do I find out if I passed?
  Our lender will not close on the construction loan without an approved plan, and the rate lock expires in August. We have already sorted out the maintenance agreement with our attorney and had the survey redone. If everything is filed tomorrow, by when must the Village rule on it?
  filed 2 wks ago still crickets, whens there deadline to approve or deny
  SWM app rec'd 1/11, no RFI issued. When does the 30-day clock run out?
  How many weeks does it usually take them to make up their minds about a grading job?
  I am new in the public works office and still learning the ropes. Yesterday it was all rain complaints and a question about bonds. Today a developer's complete erosion application landed on my desk, stamped February 16. What is our last day to tell him approved or disapproved?
  wats the wait time on a erosion permit rn
  Does 30 BD review start at receipt or at completeness?
  Everything they need is on their desk. How soon do I learn my fate?
  We are putting up a small warehouse behind the feed mill. The DNR paperwork came back quicker than I expected, and the state building plans are approved too, so you are the last piece. Could you tell me how many days the Village's review of a stormwater application can take?
  if i aply monday when wud it be aproved by
  Supplemental calcs delivered 10/6. 10 BD to act puts us where?
  Is there a cap on how long they can mull over my runoff drawings?
  Thanks for the help with measuring the yard last month. It turned out to be about 6,000 square feet once we counted the stockpile, so we went ahead and applied, and the clerk said nothing was missing. My daughter's graduation party is in June. When should I expect the result?
  how fast does the vilage have to get back to me w a yes or no
  Owner wants ETA on permit action. Full ESC pkg in 7/20.
  I'd like to know when the envelope with the good or bad news ought to arrive for my dirt project.
  My partner thinks the permit only lasts six months and is fretting about winter, but I keep telling him we have to get it first. We answered the engineer's questions about the pond outlet on Friday. Does the Village get another thirty days to decide, or is it shorter now?
  do weekends count in the 30 day reveiw
  Plan check timeline, EC + SWM, both complete as of 3/1?
  How long between dropping off the whole packet and getting the nod?
  We spent the winter getting the easement signed and the wetland line flagged, and I have had enough of paperwork. The Village wrote on March 15 to say that our application is now complete and nothing else is needed. Counting from that letter, when is their decision due?
  there suposed to decide by when if it was complete on aug 4
  Comment responses uploaded 12/18. Approve/deny deadline w/ holidays?
  How long will I be twiddling my thumbs before they rule on my hillside?
denial_reasons: |
  Hello, we waited out the whole review period and paid the fee in full. This morning someone telephoned to say that our erosion plan was not approved, and then had to take another call. I have no idea what was wrong. Must the Village give me its reasons in writing?
  do they hav to say why they denied me
  Disapproval: written basis reqd?
  If they turn me down, am I owed an explanation?
  I am helping the engineer with correspondence while the clerk is away. We have a stormwater application with an undersized pond and an unsigned agreement, and he intends to reject it. The applicant is already talking about appealing. Does our letter have to detail the reasons?
  plan got rejected can i fix it n send again
  Plan + app approved. Issuance mandatory?
  Can they just say no to my dig and leave me guessing why?
diggers_hotline: |
  Hello, our erosion permit is all set and the Village has had its notice. My husband is itching to start, but I remember that the gas line runs somewhere near the lilacs. Whom do we call to have the buried lines marked?
  do i call 811 b4 diggin
  Utility locate ticket lead time?
  Who comes and sprays the colored paint where the wires are?
duties: |
  Hello, the permit came today, and I have put it in a plastic sleeve. Getting it took five weeks and more money than I had hoped. Now that I have it, I want to be a model citizen. Could you list everything I am required to do as a permit holder?
  got the permit wat r all my obligations
  Standard EC permit conditions, full list?
  What strings come attached to the okay to dig?
  We have a new foreman starting Monday who has only worked on farm jobs. I have shown him the plan and the rain gauge and warned him about the neighbor. I would like to hand him a single page. What are all the requirements that come with the stormwater permit?
  what rules do i follow once im aproved
  Permittee obligations during construction, summary pls.
  What am I signing up for, all told, once they approve my earthwork?
earliest_start: |
  Hello, the permit was issued this morning, after a long wait and one round of extra drawings. I telephoned Village Hall right away to give notice, and today is Wednesday. The excavator is parked across the street. What is the first day we may dig?
  gave notice thurs wats the soonest i can dig
  Notice in 6/3. Earliest mob date?
  I told them today we're ready. Which morning can the machines roll?
  We have lost so much time to rain that the owner calls me twice a day. The bond is posted, the permit is in the truck, and I plan to send in our notice on Friday afternoon. With Monday a holiday, how soon can we break ground?
  permit in hand called it in today, first day i can start?
  Permit issued + notice given 10/12. First allowable work day?
  Having rung the hall on Monday, when is the soonest I may turn soil?
entry: |
  Hello, our job has a permit, and we have kept up with the inspections and the sweeping. We also have two large dogs and a locked gate. Yesterday I found a Village employee walking along the silt fence. Is the Village allowed on my property without an appointment?
  can the inspecter just come on my land
  Village site access rights under EC permit?
  Do I have to let those people poke around my yard?
  We only submitted the application last week, and no work has begun. The field is still rented to a farmer, who is touchy about his beans and has already complained about the surveyor. Does applying give the Village permission to come onto the land?
  can i tell the village to stay off my site
  No permit on file. Can staff enter to inspect?
  Can someone from the hall wander onto the lot while I'm away?
exemptions: |
  Hello, my family has milked cows just outside the village for three generations. We have heard a lot lately about permits, fees and fines from a neighbor who built a shop. We only till, plant and maintain our waterways. Is ordinary farming exempt from the ordinance?
  is loggin exempt from the erosion rules
  Fiber install, all underground. Art. 2 exempt?
  What kinds of digging get a free pass?
  Our company cleans ditches and regrades gravel roads, and we are bidding some work in your area. We carry our own bond and know about locating utilities. The jobs only restore the original line and grade. Is routine maintenance exempt?
  r new houses exempt from erosion permit
  SPS 320-325 regulated bldg, Art. 1 exemption apply?
  Are people who grow crops left out of these soil rules?
expiry: |
  Hello, we got our erosion permit on April 15, and then life happened. Our contractor hurt his back, the price of block went up, and we spent July arguing with the neighbor about a maple tree. We have not moved any dirt yet. What day does the permit run out?
  how long is the erosin permit good for
  EC permit issued 3/22, no bldg permit. Exp date?
  Does my permission to dig have a shelf life?
  I am buying a half-finished commercial lot from a bank. The file has a stormwater permit from two years ago, a maintenance agreement and a receipt for the fee. The silt fence is in tatters, which I will deal with. How long does a stormwater permit remain valid?
  got permit may 5 wen does it expier
  Permit term: 180 CD or bldg permit duration, which governs?
  How long before the okay I got for my yard goes stale?
  Our building permit for the shop runs a full twelve months, and the framers are booked for spring. We gave notice, put up the fence and have been doing our weekly checks. The erosion permit was issued on September 1. Does it last as long as the building permit does?
  is my grading permit from last june still good
  SWM permit validity period per Art. 2?
  I was given the green light in February. When does it turn back into a pumpkin?
  I keep the calendar for a landscaping company with several jobs going in the village. I already have reminders for start notices and inspections, and I would like one more for each job. How many days does a land disturbance permit last from the date it is issued?
  does the 180 days start wen i get the permit or wen i start diggin
  Issued 10/30/26. Day 180 falls on?
  How many months do I get to finish moving the earth once they say yes?
  We waited almost six weeks for approval, and I suspect the clock was running the whole time. The fee has cleared and the plan is in the job trailer. The permit itself is dated August 9. Could you work out the last day it is valid?
  do these permits run out
  Does ESC permit lapse at 6 mo if no work has started?
  Is the paper they gave me for the regrading good forever?
  My sister and I inherited the farmhouse and are slowly fixing the drive and the slope behind it. We can only work weekends, and rain has cost us several of those. I am not asking for more time just yet. I only want to know when a permit issued June 2 ends.
  stormwater permit how long til its no good
  Bldg permit thru 12/31, EC issued 4/1. EC good thru?
  What's the use-by date on a dirt-moving approval?
  Good afternoon. Our auditor is reviewing open projects and has asked about bonds, retainage and permit status. I have answers for the first two. For the erosion control permit, issued January 18 with no other construction authorization attached, what should I list as the expiration date?
  180 days is that countin weekends for how long permit lasts
  Duration of post-construction runoff permit?
  If they sign off in the fall, will that still cover me come May?
  We are planning a riding arena and have been reading about the application, the fee and the thirty-day review. Since we will be doing much of the work ourselves, it will go slowly. Once the erosion permit is granted, how long a window does it give us?
  how many days left on my permit it was isued july 10
  Need sunset date for land disturbance permit dated 11/16.
  When does my time to do the digging run dry if the paper says March 3?
  I found our permit in the glove box while looking for the insurance card. We had put the project off because of the cost of fill and a new grandchild. It is dated October 20 of last year. Has it expired by now?
  whens my permit up, got it feb 12
  EC permit valid how long from issuance?
  For how long does their yes hold?
extension: |
  Hi, our permit runs out on October 12 and we are nowhere near done. The mason quit, then we had that three-inch storm and spent a week cleaning the ditch. We have kept up the log through all of it. Can the Village give us more time on the permit?
  can i get more time on my erosion permit
  EC permit exp 11/1, need 90 more days. Extension available?
  We won't be finished by the date on the paper. Can that date be pushed?
  I am the treasurer for a small congregation. We paid the fee in spring and began the parking lot, but donations slowed and we had to pause. We already had the permit extended once. Is it possible to have it extended a second time?
  permit almost up n were not done can i renew
  Max addl days on permit time extension?
  Is there a way to buy a few more months for my unfinished yard?
  Our precast supplier has pushed delivery to February, which wrecks the schedule. The site is mulched, the fence is in good shape and the inspector has had no complaints. If we ask to extend the erosion permit, can the Village make us add more controls as a condition?
  how do i extnd my grading permit
  Multiple extensions allowed, or one and done?
  Frost beat us. Will they let my digging approval carry over into next year?
  Good morning. My husband was deployed in the middle of our driveway project, and I have had my hands full with the kids and a leaking water heater. I know the permit is for 180 days. What do I do to get that period lengthened?
  need a extention, contractor bailed on us
  Time ext on SWM permit, any provision?
  Can they tack some extra weeks onto what I was given for the earthwork?
  We are developing the second row of lots on the north side. Sales have been slower than the bank would like, and we changed the plan once already with your written approval. Grading will run past the permit date. How much longer can the Village extend it?
  can they say no if i ask for another 180 days
  Requesting 2nd 180-day ext. Addl BMPs triggered?
  I'm running behind on the hillside job. Any chance of overtime on my approval?
  I work at the Village counter, and a gentleman came in about his water bill and then mentioned his pond excavation. He says he has done all his inspections, but the job will take until December and his permit ends in September. Are we able to prolong it for him?
  rained all summer can the permit b stretched out
  Sched slipped 4 mo. Re-up existing ESC permit?
  Do I have to begin from square one, or can they just keep my current okay alive a bit longer?
  Thank you for explaining the grass requirement earlier this year. Unfortunately the seed washed out twice, and we need to regrade the bank in April. The bond is still in place. Whom do I ask for an extension so the permit carries us through spring?
  is ther a way to add time to the permit b4 it runs out
  Winter shutdown planned. Can permit term be rolled to June?
  My window for moving dirt is closing and I need it propped open. Possible?
  Our attorney has finished with the easement, and the neighbor has dropped his appeal, but all that ate four of our six months. The excavator says he needs at least ten weeks. Would the Village consider adding time to the erosion permit we already hold?
  how many times can u renew a erosion permit
  Procedure to extend land disturbance permit past 180?
  Would they be lenient and move my finish line for the regrading?
  The inspector has been kind, and we have never been fined or stopped. Our trouble is that the utility company still has not moved its pole, and we cannot finish the grading until it does. The permit has three weeks left. May we have it renewed?
  runnin outta time on the permit help can i get longer
  Need permit carried thru paving in May. Extendable?
  Can my allotted months for the earthwork be topped up?
fee: |
  Hello, we are retired and on a fixed income, and the back slope has been sliding toward the garage for years. We have a contractor, a drawing and a start date in May, and I understand the review takes some weeks. What does the erosion permit itself cost?
  how much is the erosin permit
  EC permit app fee, $?
  What do I make the check out for when I hand in my digging papers?
  I am pulling together a budget for a new veterinary clinic. I have numbers for the pond, the engineering and the letter of credit, and the architect has warned me about fines. The one blank line is the Village's application fee for the stormwater permit. How much is it?
  wats it cost to apply for stormwater
  SWM admin fee, flat or per acre?
  Is it free to get the village's blessing for moving dirt?
  My neighbor did a similar project three years ago and told me all about the inspections and the mud and how long it took. He could not remember what he paid, and his wife thinks it has gone up since. Where can I find the current fee schedule?
  is ther a fee for the grading permit
  Bid item for Village erosion permit. What do I carry?
  How much lighter will my wallet be after I ask to regrade?
  We are a small excavating outfit from Lodi and have never worked in your village. I have read about the two-day notice and the weekly checks, and none of that bothers me. I need to give the customer a firm quote tonight. What is the charge for the permit?
  were do i find the price list for thes permits
  Plan review fee for 1.5 ac disturbance?
  What do they charge just to look over my runoff drawings?
  I was recently appointed to the finance committee. We have been going through dog licenses, park shelter rentals and the like, and Chapter 9 is next on the list. I see penalties spelled out but no application prices. Who sets the permit fees under this chapter?
  permit $$ for diggin up 5000 sqft?
  Fee sched for Ch. 9, where published?
  Will the go-ahead for my yard work set me back much?
  Good afternoon. Our plan is finished and signed, the neighbors have been told, and my son will drive me to Village Hall on Friday after my eye appointment. I would like to bring the right amount with me. How much is due with an erosion control application?
  do i pay when i aply and how much
  Combined cost to pull EC + SWM permits?
  Is there a price tag on getting permission to reshape my lot?
  The booster club is building a practice field with donated labor and donated seed. We have measured the area and know we are over the limit, so there is no argument there. Before the next fundraiser I need a figure. What will we pay the Village to apply?
  is the permit like 50 bucks or way more
  Are permit fees set by resolution? Need current rate.
  How much money does the hall collect up front for an earthmoving request?
  We have been saving for this retaining wall since our youngest left home. The contractor's quote covers the stone, the seed and the silt fence, but it says permits by owner in small print. How much does the Village charge for the erosion permit?
  cost of land disturbance permit?
  Permit fee scale w/ disturbed area or fixed?
  What's the going rate for the village's stamp on a digging job?
  I have the plan, the application form and a stamped envelope all laid out on the counter. My neighbor has explained the rain inspections, and the excavator is booked for June. The form has a box marked amount enclosed. How much is the application fee?
  how much do they charg to review a stormwater plan
  Current Village EC/SWM application fees?
  Will asking to reshape my hill cost me an arm and a leg?
fee_refund: |
  Hello, we applied for the stormwater permit in January and paid in full. Since then our tenant has backed out, interest rates have gone up, and we have decided not to build at all. No dirt was ever moved. Can we get the application fee back?
  cancelled the project do i get my fee back
  Admin fee refundable on withdrawal?
  If they turn me down, is the money I paid to ask just gone?
  I volunteer with a youth baseball league that runs on bake sales. We need to regrade the outfield, and a parent has drawn the erosion plan for nothing. We will gladly do all the inspections. Could the Village waive the permit fee for us?
  can they wave the permit fee im broke
  Developer's agmt in place. Admin fee still owed?
  Any chance they'd let a charity skip paying for the digging approval?
floodplain_wetland: |
  Hello, we have bought a lot near the river and are reading up on erosion permits and fees. The back corner is full of cattails and stays soggy until July. We would like more lawn there. Are we allowed to fill a wetland?
  is my lot in the floodplane
  Shoreland setback from OHWM?
  Can I put a house where the river spills over in spring?
forfeiture: |
  Hello, I am embarrassed to be writing this. We had a permit and gave our notice, but the silt fence blew down while we were at a wedding in Iowa and stayed down for six days. The inspector has left a card. How large a fine could we be facing?
  whats the fine for diggin w/o a permit
  Max forfeiture per day, EC violation?
  How hard do they hit your pocketbook for breaking the dirt rules?
  Our subcontractor began stripping topsoil before the approval came through. We have since paid the application fee, stopped work and put up the controls. The owner wants to hold money back from him to cover it. What is the penalty range for four days of unpermitted work?
  do they fine u evry day or just once
  10 days noncompliant. Exposure, min/max $?
  If I get written up over mud, what's the ticket going to be?
  I serve on the Village Board and have had calls about a site on the east end. There has been talk of stop-work orders and of the Village doing the cleanup itself. Before the meeting I would like to know the dollar amounts. What forfeiture does the ordinance allow per violation?
  how much is the tickit for no silt fence
  Penalty = $100-500 plus prosecution costs?
  Does the punishment money pile up for each day I leave it?
  My brother-in-law says the permit costs more than the fine and I should just go ahead with the pond. He also said that about his deck, and it did not end well. I do intend to apply, but to settle the argument, what is the fine?
  can i get fined for skiping inspections how much
  Each day a separate offense under Art. 1?
  What's the worst I could be made to pay as punishment for ignoring all this?
  We manage several rental properties, and one had its yard regraded while I was abroad. The tenant sent pictures of the rain, the ruts and a letter from the Village. The violation apparently ran from June 3 to June 17. What might the total in forfeitures come to?
  got cited for erosion do i pay court costs to
  Monetary penalty for missed start notice?
  Is it a slap on the wrist or real money if I'm caught bending the digging rules?
  I am writing a safety and compliance talk for our crews. I have slides on rain inspections, street sweeping and keeping the plan on site, but nothing gets their attention like money. What are the lowest and highest fines for violating the erosion ordinance?
  500 a day fr?? is that the real fine
  Fines for Art. 2 SWM violations, amounts?
  What would a week of being in the wrong on my muddy lot cost me in penalties?
  Our permit lapsed in August without anyone noticing, since the office manager was out with a new baby. The crew kept grading for about three weeks. We are applying again now and have the check ready. How much could we be fined for those weeks?
  wats the smallest fine they can give
  2 violations x 5 days, forfeiture calc?
  Do people get docked money for letting soil wash off, and how much?
  I had a pleasant enough talk with the inspector about the weather and our permit extension. Then he pointed out that we have had no inlet protection for nine days and said he would be writing a citation. What could that citation cost?
  how much trouble $ wise if i get caught w no permit
  Citation amt for failure to maintain BMPs?
  Is there a ceiling on what they can make me cough up for a slip-up with the mud?
  Our foreman swapped the silt fence for straw bales without asking anyone, and it stayed that way for twelve days before the inspector noticed. We have put it back and sent an apology with the amended plan. What is the most we could be fined?
  how much r fines if u break the erosion ordinance
  Per-diem penalty range, Art. 1?
  How steep is the money punishment for digging without asking?
guarantee: |
  Hello, we have budgeted for the application fee and the engineer, and we know about the fines, which we plan to avoid. Our banker asked something I could not answer while we were discussing the construction loan. Will the Village require a bond or letter of credit from us?
  do i need a bond for the erosion permit
  SWM surety amount, % of est. cost?
  Do they hold some of my money hostage to make sure I do the job right?
  We are a family business adding a second building, and cash is tight until the harvest comes in. The stormwater plan is drawn, and the pond is priced at sixty thousand dollars. How large a financial guarantee will we have to post for it?
  can i put up cash insted of a bond
  Irrevocable LOC acceptable in lieu of perf bond?
  Must I get my bank to vouch for me before they let me dig?
  I have pulled permits in several nearby towns, and each one does things differently. One wanted weekly reports and another wanted a meeting first. My insurance agent needs a week's notice to write anything. What forms of security does Prairie du Sac accept for a stormwater permit?
  how big a deposit do they want for stormwater
  Financial assurance mandatory or discretionary on EC?
  Is there collateral involved in getting a runoff approval?
  Our plan was approved on Tuesday, and I thought we were finished with the paperwork. We even booked the excavator and told the neighbors. Now staff say the permit will not issue until we deposit a surety bond. Can they make that a condition?
  do homeowners gotta post a surety to
  Art. 2 guarantee establishment terms?
  Will I need to set money aside as a promise that the pond gets built?
guarantee_release: |
  Hello, the pond was finished last fall, the engineer certified it, and the ducks have moved in. We have had no violations and the grass is thick. Meanwhile the bank charges us every quarter for the letter of credit. What must happen for the Village to release it?
  wen do i get my bond back
  Conditions for release of SWM surety?
  The job's done. How do I get back the money they were holding as a promise?
  Our subdivision is being built in stages, and the first basin is complete and working well. Lot sales have been slow, and the extension took some doing. It would help our cash flow a great deal. Can part of the financial guarantee be released now?
  can they keep some of my deposit after were done
  LOC reduction at 50% complete?
  How long after the grass grows do they sit on my security money?
  I am closing the books on a project from two years ago. The fee, the engineering and one small fine are all accounted for. There is still a ten thousand dollar erosion guarantee showing as held by the Village. How do we ask for its return?
  job finished how do i cancel the surety
  Bond release tied to as-built acceptance?
  When is my bank let off the hook for vouching for the pond?
  My father posted a bond for the grading at his shop shortly before he passed away. We finished the work, seeded it and took down the fence. I am settling the estate and the attorney has asked. When does the Village give up that bond?
  do i get all the guarentee money back
  Turnaround on surety release after final insp?
  What do I have to show before they hand back my good-faith money?
impact_fees: |
  Hello, we are pricing out eight duplex lots and already have figures for the permit application, the pond and the sewer hookups. A developer friend in Waunakee warned me about something else that caught him by surprise. Does the Village charge a stormwater impact fee?
  how much r the storm water impact fees
  SW impact fee basis, per ERU or per SF impervious?
  Do newcomers who build have to chip in a lump sum for the strain they put on the village's drains?
  I noticed while reading about bonds and appeals that the table of contents for the stormwater article has a heading called Impact Fees. My copy seems to end before that point. We are building a bank branch next year. What does that section say?
  wen is the impact fee due
  Impact fee credit for on-site detention?
  Is there a one-off growth charge toward bigger storm pipes when you develop?
  We are replacing our old store with a new one of about the same size. The erosion plan is done, and we know the review will take a month or more. Since we are not adding pavement, would we still owe stormwater impact fees?
  do i pay a impact fee on one house
  Art. 2 impact fees: collected at plat or bldg permit?
  What's this impact charge for drainage that my builder put on the estimate?
  I attend most board meetings and have spoken about the flooding on our street and about my tax bill. With all the new building, I assume developers are paying something toward the system. What are stormwater impact fees used for?
  is impact fee on top of the permit fee
  Need storm impact fee rate for 3 ac commercial pro forma.
  Does a new neighborhood get billed for its impact on the village's rainwater system?
info_request: |
  Hello, I dropped off our erosion application on April 6 along with the check. I drew the plan myself because the engineer wanted more than the patio costs, and I am a little worried I left something out. How long does the Village have to come back and ask me for more?
  how long do they hav to tell me somthing is missing from my app
  Completeness review window, EC submittal? Rec'd 5/3.
  When can I stop worrying that they'll want more papers from me?
  Our surveyor leaves for Arizona at the end of next month, and he is the only one who understands the drawings. The fee is paid and the bond is lined up. We filed the stormwater packet on the 9th. What is the last day the Village can request additional information?
  aplied june 1 til when can they ask 4 more stuff
  RFI cutoff for Village on SWM app logged 8/17?
  If I forgot a page in my digging packet, how soon would they have to speak up?
  I cover the front desk while Carol is on leave. We have had a busy week with a stop-work order on Water Street and two fee questions. An erosion application came in Monday with no site map. How many days do we have to ask the applicant for it?
  is the 15 days to ask for missing docs buisness days
  Deficiency letter due how many BD after intake?
  How long do they get to look through my folder for gaps?
  We went through this in Madison a few years ago, and the reviewer kept wanting one more thing until the ground froze. This time we are building a dental office and hoping for a smoother ride. Is there a time limit on the Village asking for missing application items?
  its been 3 weeks can they still ask for more paperwork on my aplication
  App in 2/2, no comments yet. Last day for incompleteness notice?
  By what day would I hear that what I turned in wasn't enough to go on?
  Good afternoon. I understand the final approval takes a while and I am not asking about that. My husband is having knee surgery and we will be at our son's house for a stretch. Our application arrived October 5. Through what date might the Village write asking for further documents?
  wens the deadline for village to say they need more info
  15 BD addl-info window runs from receipt date, correct?
  Is there a point after which it's late for them to say I left blanks on the runoff form?
  Our firm is handling the site design for the new storage units. The geotech report is running late, and the owner insisted we submit without it to hold our place, fee and all. Within how many business days should we expect a request for whatever is missing?
  droped off plans friday, how many days do they get to ask for extras
  Sufficiency check on grading app: how many days does staff get?
  How long is the stretch when they can come back wanting more homework from me?
  I am a trustee, and a constituent stopped me at the grocery store about her pond, her taxes and her permit, in that order. She says staff asked for more drawings a full month after she applied. How soon after receiving an application is the Village supposed to make that request?
  if my erosion app is incomplete how quick do they gotta let me kno
  Submitted 11/20. Calc the date Village must request outstanding items by.
  I mailed my yard regrading forms on the 3rd. When's their last chance to say send us more?
  We finally picked a contractor, got the utilities marked and settled the fence line with the neighbors. The application goes in tomorrow morning. I would like to keep our designer on call in case anything is lacking. For how long can the Village ask for items to complete the application?
  how many days 4 them to check if i sent evrything
  Timeframe for reviewer to flag missing exhibits on SWMP?
  How quickly do they go through the pile to see if all the pieces are there?
  My wife handled the fee and I handled the drawing, and neither of us is sure the other did it properly. We have a landscaper penciled in for June. The packet was delivered on May 2. By when would the Village have to tell us it needs something more?
  they want more docs 20 days after i aplied, wasnt there a cutoff
  Initial completeness comments due when? SWM app stamped 6/28.
  How soon will I know if my envelope was short a form or two?
injunction: |
  Hello, our dispute with the Village over the hillside has dragged on since spring. There have been letters and one meeting, but no fines so far. The latest letter mentions their attorney and the circuit court. Can they seek an injunction without fining us first?
  can the village sue to make me comply
  Injunctive relief available w/o prior forfeiture action?
  Could a judge be brought in to make me fix my muddy lot?
  I am a trustee, and we have a property owner who treats tickets as a cost of doing business. The neighbors are tired of the silt and the excuses. We meet in closed session on Tuesday. Does the ordinance let us enforce it by injunction?
  can they get a injunction on my project
  Ch. 9 enforceable by court injunction?
  Can the village go to the courthouse to force me to follow the soil rules?
jurisdiction: |
  Hello, we have a Prairie du Sac mailing address, but we pay our taxes to the town and have our own well. I have been reading about your fees and inspections with some alarm. Does the Village's erosion ordinance apply outside the village limits?
  im in the township do these rules aply to me
  WisDOT project. Subject to Ch. 9?
  How far out into the countryside do the village's dirt rules stretch?
  Our firm has been hired by a state agency to rebuild a boat landing. We have the DNR approvals, and the schedule is tight because of spawning season. The project manager wants a note for the file. Are state agency activities excluded from this ordinance?
  does this cover sauk city to
  Parcel in ETZ, not annexed. Village EC authority?
  Does the state have to play by the village's digging rules?
long_term_maintenance: |
  Hello, we bought in the new subdivision three years ago and love it, apart from the taxes. The developer has finished and moved on, and I assume he got his bond back. The pond behind us is filling with cattails. Who is supposed to maintain it now?
  who takes care of the retention pond after its built
  Post-construction BMP O&M: owner until transfer?
  Ten years from now, whose chore is the big drainage hollow?
  Our store opened last spring, and the basin passed its final inspection without trouble. We pay a service to plow and another to mow. Our accountant is setting up reserves for the future. Does the Village ever take over upkeep of a stormwater basin?
  does the hoa have to dredge the pond
  Developer's SWM maintenance duty ends when?
  Once everyone's moved in, who keeps the rain garden working?
lookup: |
  Hello, I am reading the ordinance for the first time because our daughter is building next spring. I have got through the parts about fees and deadlines well enough. The letters BMP appear on nearly every page, and I am too embarrassed to ask her builder. What do they stand for?
  wat does impervious mean
  Def. of connected imperviousness?
  What's the point of having all these dirt rules in the first place?
  Our engineer sent a long report along with his bill, and I am trying to understand it before the board meets. The pond and the permit schedule I can follow. He also mentions a possible karst feature near the back fence. How does the ordinance define that?
  whats MEP stand for
  Avg annual rainfall: which station/year?
  If a judge throws out one piece of this law, does the rest fall with it?
  I teach high school environmental science, and my students have been watching the construction across the road, mud and all. They asked about fines, which we looked up. For Friday's lesson I would like to know what harms the Village found that uncontrolled runoff causes.
  what counts as a buisness day in the ordinance
  Top of channel, how defined?
  What do they mean when they talk about water soaking in versus running off?
  We are tearing down an old motel and putting up apartments. The permit application is nearly ready, and the fee is no problem. The form asks whether the project is new development, redevelopment or in-fill. What does the ordinance mean by in-fill area?
  wut is a design storm
  Percent fines, which sieve?
  When did these digging rules first kick in?
  I am a paralegal assembling a binder on several municipalities. I have finished the enforcement and appeals tabs for yours, and the attorney is pleased. The last tab is for general clauses. Does Chapter 9 contain a severability provision?
  what r waters of the state
  TR-55 ref in Ch. 9, which edition?
  Is a blacktop driveway one of those surfaces they say sheds water?
  My contractor and I get along well, and the job has had no trouble from the inspector. Over coffee he used the words erosion and sediment as though they were different things, and I had always thought them the same. How does the ordinance define sediment?
  meaning of land disturbing construction activity pls
  Effective infiltration area incl. berms/pretreatment?
  Who do they mean by the people in charge of running this law, the administering something?
  I am on the plan commission, and we have spent two meetings on parking and one on a bond. A developer keeps referring to the pre-development condition of his cornfield as if it settles everything. What is the ordinance's definition of that term?
  whats a seperate storm sewer
  Type II distribution, definition per ordinance?
  Is part of the idea behind this law to look after the fish?
  Our neighborhood newsletter is running a piece on the new pond, the geese and the summer's flooding. I volunteered to write the dull paragraph about the law. Could you tell me what the stated purpose of the stormwater article is?
  whos the governing body in this thing
  Ch. 9 supersede prior EC ordinances?
  Did this replace whatever soil rules the village had before?
  We have installed two rain barrels and moved the downspouts, and my wife has plans for a rain garden once the permit business is behind us. I keep seeing the phrase infiltration system in the paperwork. Does a rain garden fall within that definition?
  wat is a cease and desist order exactly
  Off-site vs on-site as defined in Art. 2?
  What's that phrase about doing the best you reasonably can supposed to mean?
  I moved here from Minnesota, where the terms were all different. I have already found the fee schedule and the application form without much trouble. One word in the chapter has me stumped, since I cannot even pronounce it. What does extraterritorial jurisdiction mean?
  does runoff include melted snow by definition
  Which tech standards are incorporated by reference?
  In this law, is a sinkhole or a spring given some special name?
  Our firm is updating its standard notes for jobs in Sauk County. We have the notice periods and the inspection language already. For the glossary sheet I need one more entry. How does your ordinance define a stormwater management system plan?
  diff between pervious n impervious?
  BMP location clause: upstream of waters of the state?
  What harm does the village say muddy water from building sites does?
  I am a graduate student comparing how small towns handle development. I have interviewed two builders about costs and delays, and both had plenty to say. Turning to the text itself, what does the intent section say about watershed-scale planning?
  define redevelopement
  Ordinary high-water mark / ORW / ERW defs?
  When they say the site, do they mean my whole property or just the hole?
  My book club has somehow moved from novels to local government, and this month I drew the stormwater chapter. I have skimmed the permits and the penalties. There is a term in the definitions that none of us knew. What is a preventive action limit?
  whats a combined sewer system
  Post-construction site, defined term?
  What do they have in mind by a make-believe storm used for planning?
  Our consultant has finished the site plan, and we have talked through the fee and the review time with him. His cover letter says the design meets the standards to the maximum extent practicable, which sounds like hedging to me. How does the ordinance define that phrase?
  wat is a technical standard in this ordinance
  Land development activity vs land disturbing activity, defs?
  Does this law tie the village board's hands on making other rules?
  I am translating a summary of the chapter for some of our crew, who already know about the inspections and the fines. I want to get the vocabulary exactly right before it is printed. What is the ordinance's own definition of the word erosion?
  why did the village even pass this ordinance
  Definition of new development, incl. ag conversion?
  What do they count as a surface that drinks up the rain?
maintain_controls: |
  Hello, the digging ended three weeks ago, and we have kept up the log and swept the street. My wife is hosting her book club and is tired of looking at the black fence. The grass is just starting. When are we allowed to take the silt fence down?
  silt fence is saggin do i have to fix it
  BMP upkeep reqd thru final stab?
  How long must that ugly black fabric stay in my yard?
  We are shutting down for the winter with the foundation in and the permit extended. The crew will be plowing snow until March, and nobody will be at the site much. Do we have to keep the erosion controls in working order all that time?
  can i pull the straw logs out yet
  Inlet bags full. Obligation to service during const.?
  A delivery truck flattened the mud barrier. Must I stand it back up?
maintenance_agreement: |
  Hello, our stormwater plan is nearly done, and the fee has been approved by our board. The engineer says one more document goes with it, a maintenance agreement, and our attorney has never drafted one. I could not find that section in my copy. What provisions must it contain?
  wat goes in the maintenence agreement
  SWM maint. agmt, recorded w/ Register of Deeds?
  What am I promising in that paper about looking after the pond forever?
  We are buying a small office building, and the inspection turned up nothing worse than an old furnace. The title company, however, found a stormwater maintenance agreement signed by the seller in 2017. Closing is in two weeks. Is that agreement binding on later owners?
  do i need a maintanance agreement for my rain garden
  Maint. agreement template or required clauses?
  Does the upkeep contract for the basin get attached to my deed?
  Our project has been through two rounds of review and a change of architects. The bond is arranged and we hope to start in June. The land belongs to a trust, and the business is a separate company. Who is supposed to sign the stormwater maintenance agreement?
  can the pond maint agreement b changed later
  When is a BMP maintenance agmt mandatory under Art. 2?
  Is there a way out of the pond-care pledge once I've signed it?
  I am the secretary of our homeowners' association. We have been discussing dues, snow removal and the cattails, which some people like. The table of contents of the ordinance lists something called Agreement Provisions under the maintenance agreement heading. What does that section require?
  how long is the stormwater maintenace agreement for
  O&M agmt need to grant Village an access easement?
  What has to be spelled out in the long-term care document for our drainage features?
  Good afternoon. We have our DNR coverage, and the plat goes before the board next month. Our lender is reviewing every document that will touch the title and has asked about the pond. Does the maintenance agreement have to be notarized and recorded?
  is ther a form for the maint agreement
  Term + termination language for SWM maintenance covenant?
  Do the next owners inherit the paper I sign about tending the runoff basin?
neighbour_complaint: |
  Hello, I have lived on this street for thirty years and do not like to make trouble. The people next door began digging in May, with no fence of any kind, and every rain sends brown water past my steps. How do I report this to the Village?
  guy next door is diggin n mud is everywhere who do i complain to
  Adjacent site has no BMPs, discharging onto ours. How to report?
  The builders behind us are making a filthy mess. Can I get someone to look into it?
  I work nights and sleep days, so the construction across the road has been a trial already. I can put up with the noise. But their silt fence has been lying flat for a month, and the creek has turned brown. What can I do as a neighbor?
  wanna report a construction site washing dirt in the creek
  Client abuts noncompliant grading job. Complaint route?
  How do I tip off the village about the muddy project up the hill?
other_permits: |
  Hello, our Village erosion permit has been approved and paid for, and I thought we were ready. Then my cousin, who builds roads, asked at a birthday party whether I had talked to the state. We are disturbing about an acre and a half. Do we need a DNR permit too?
  do i need a dnr permit also
  WPDES NOI still reqd w/ Village permit?
  Is the village's okay the only one I need, or does Madison want a say?
  We have spent months on state approvals for the new plant, and the DNR has issued its construction site coverage. The owner is weary of fees and reviews. He has asked me to find out one thing. Does the state permit take the place of the Village's?
  dose my building permit cover the erosion one
  NR 151 stricter than Ch. 9. Which controls?
  Does getting a yes here square me with the county and the feds as well?
performance_standards: |
  Hello, we are laying out a small office park and have the survey and soil borings in hand. The owner is asking about the fee and the schedule, but I cannot size the pond until I know the target. What percentage of suspended solids must be removed?
  how much runoff do i hav to hold back
  Peak rate control: 2/10/100-yr pre vs post?
  How big a downpour does my pond have to be able to swallow?
  Our firm usually works in Dane County, where the numbers are printed right in the code. I have read your sections on permits and enforcement and found them clear. I cannot find the design targets, however. What infiltration standard does a commercial site have to meet?
  wat % of sediment do we need to stop
  Max soil loss t/ac/yr during construction?
  How clean must the water be when it leaves my property?
permit_first: |
  Hello, our application went in two weeks ago with the fee, and we have heard nothing bad. The weather is perfect, and the excavator has a gap in his schedule that will not come again. May we begin clearing while the permit is still under review?
  can i start diggin before the permit comes
  Early grading at risk pending approval?
  Do I really have to wait for the paper before touching the ground?
  We closed on the lot on Friday, and the builder is anxious to beat the frost. The erosion plan is drawn, the silt fence is bought, and we intend to apply next week. Does the permit have to be issued before any work starts?
  can we dig now n get the permit after
  Demo + grubbing OK prior to EC permit issuance?
  Could we get a little jump on things while they're still thinking it over?
plan_changes: |
  Good morning. Our permit was approved in April, and the job has gone well apart from one washout. Now the plumber says the sewer line has to run right where the sediment trap is drawn. Do we need the Village's permission before moving the trap?
  can i use wattles insted of the silt fence on my plan
  Field change to approved ESC plan. Written OK reqd first?
  We've had a better idea than what's on the drawing they okayed. Can we just do it?
  We have inspected after every storm and cleaned the street twice, and the log shows it. Even so, muddy water keeps getting past the controls, which were installed exactly as drawn. The owner does not want more engineering bills. Are we required to amend the plan?
  movin the dirt pile to other side of lot do i need to update plan
  Relocating const. entrance to north side. Amendment needed?
  Am I locked in to the sketch I handed in, or can I switch things around?
  Our stormwater permit is in hand, and the maintenance agreement is signed. Bids came in high, so the architect wants to shrink the pond and add permeable pavers near the entrance. We start in three weeks. How do we get a modification to the approved plan accepted?
  inspector said ok verbally to change the plan is that enuf
  VE'd the outlet structure. Resubmit SWMP?
  My wife wants the driveway on the other side now. Do the approved mud drawings have to be redone?
  I received a letter from the Village, and at first I took it for a fine. It turns out they want our erosion plan revised to add protection along the creek side, although they approved it in May. Can they require changes to a plan after approval?
  wen do i have to amend my erosion plan
  Phasing revised post-approval. Triggers plan amendment?
  What we drew up isn't holding the dirt back. Do we have to go back to the drawing board?
  We hit ledge rock on the second day, which nobody expected, and the blasting quote nearly finished me. The cheaper route is to shift the building twenty feet and regrade differently. The permit still has four months left. Must I get written approval before departing from the plan?
  already changed the layout a bit do i tell the village
  Minor vs significant SWMP mods, notification reqd?
  Who has to bless it if we do the runoff part differently than we said we would?
  The supplier is out of the erosion blanket named on our drawings and will not have more until July. We have given our start notice and the crew is booked. He has another product he says is as good. What is the process for substituting it in the approved plan?
  plans changed were diggin a bigger area now, revise the permit?
  Deleting sed basin, adding 2 traps. Approval path?
  Can I tweak things as I go without running back to the office each time the design shifts?
  The job is on schedule, the fee is paid and the neighbors have been decent. Now that the trees are down, we can see that the water runs east and not south as the engineer assumed. We want to reroute the diversion berm. Do we have to amend the approved plan first?
  wanna swap the basin for a smaller trap do i need ok
  Contractor proposes alt BMP layout vs approved set. Village sign-off?
  We've had second thoughts about where the barriers go. Must we ask before rearranging them?
plan_contents: |
  Hello, I have the application form and know about the fee and the waiting period. I am fairly handy and once took a drafting class, so I hope to draw the erosion plan myself on the dining room table. What has to be shown on it?
  wat needs to be in the stormwater plan
  SWMP submittal reqs: narrative, calcs, soils?
  What should my drawing of the dig have on it?
  Our office is taking on its first project in your village, a small brewery with a gravel lot. We have the survey and the borings, and the owner is eager to file. My copy of Article 2 stops short. What are the required contents of the stormwater management plan?
  can i hand draw my erosion plan
  ESC sheets need PE stamp?
  How much detail do they want in the write-up about where the rainwater will go?
  The last time we applied, the Village asked for more information and we lost three weeks and a good excavator. I would like to avoid that on the new storage building. Does the erosion control plan need to include contours and a construction sequence?
  do i show the dirt pile on the plan
  Pre/post drainage area maps reqd in SWMP?
  Will a simple map with arrows do for showing how I'll keep the mud in?
  I am on the committee for our new fellowship hall. We have talked about the bond, the start date and who will mow around the pond. Now we are hiring a designer and need to describe the job. Is there a checklist of what the stormwater plan must cover?
  does a engineer have to make the plan
  Min. plan scale and contour interval for EC plan?
  What are the ingredients of an acceptable runoff write-up?
plan_on_site: |
  Hello, ours is a small job with no trailer, just a skid steer and a portable toilet. The permit is approved, and we do our checks every Friday. The drawings are at my house, where they stay dry. Must a copy of the plan be kept at the site?
  do i need the plan at the jobsite
  PDF on tablet satisfy on-site ESC plan reqmt?
  Do the approved drawings have to live out where the digging is?
  The inspector came by on Tuesday and was pleased with the fence and the street. Then he asked to see the erosion plan, and our foreman had taken it to another job. No harm was done. Is it really a requirement to have it on the premises?
  is plan in my truck ok or does it stay on site
  Hard copy of approved plan reqd in job box?
  Can the mud-control map stay in my kitchen drawer across town?
private_drainage: |
  Hello, nobody is building anything, and we have always got on well with the family next door. Last year they put on new gutters, and now their downspouts empty right at our basement window. Can I make them point the water somewhere else?
  nieghbors sump pump floods my yard
  Lot-to-lot drainage dispute, no construction. Civil matter?
  My back lawn turns into a lake every spring. What can I do?
public_drainage: |
  Hello, I walk the dog past the corner of our street each morning, and I have been meaning to write since the leaves came down. The storm drain there is plugged, and the water reaches the sidewalk. Will the Village come and clear it?
  street drain is cloged n road floods
  Collapsed Village culvert in ROW, who repairs?
  May I empty my swimming pool into the grate at the curb?
rain: |
  Good morning. We gave our notice, started on Monday and have the permit posted in the garage window. Last night a storm knocked out the power and left eight tenths of an inch in my gauge, with water running down the drive. How soon must I inspect the erosion controls?
  it pourd last nite do i gotta check the silt fence
  0.6" event ended 1500 Tues, runoff observed. Inspection due?
  After a real soaker, am I supposed to go walk around the dig?
  My foreman and I have a lunch riding on this. We agree about the weekly checks, and we agree the log has to have a name and date. He says any rain at all sets off an extra inspection, and I say there is a minimum. How much rain does it take?
  only got a quater inch do i still inspect
  Rainfall trigger depth for BMP inspection?
  How wet does it have to get before I owe the mud barriers a look?
  We are going to our cabin for the long weekend, and the excavator is off until Tuesday. The fence is new and the street has been swept. The forecast shows an inch and a half on Saturday. Does the after-rain inspection have to be done even on a Sunday?
  how long after a storm do i hav to check stuff
  0.7 in, zero runoff, sandy site. Post-rain insp still reqd?
  The heavens opened at suppertime. By when do I need to have looked things over?
  I am the owner's representative on the library addition. We have been dealing with a change order and a late steel delivery, so the site has not had my full attention. It rained 1.2 inches on Thursday, ending about six in the evening. What was the deadline for inspecting?
  exactly half inch in the guage does that count
  Back-to-back 0.5"+ events. One insp or two?
  Does a thunderstorm mean extra chores for me on my torn-up lot?
  Our permit came with a page of conditions that I read while waiting at the dentist. I remember something about repairs, something about letting the Village in, and something about twenty-four hours. What exactly am I required to do after a heavy rain?
  rained 2in sat nite can the check wait til monday
  Post-storm insp: 24 clock hrs or next working day?
  It barely spat this morning. Do I need to go round the fences because of that?
  We have paused the job for winter, seeded what we could and asked about extending the permit. Nobody will be working there until April. Now a warm spell is bringing an inch of rain. Do the after-rain inspections apply when construction is not active?
  big storm comin tmrw wat do i need to do after
  Precip 0.48 at site gauge. Event inspection triggered?
  Water was sheeting off the bare ground during today's downpour. How quickly must someone go see if things held?
  I bought a rain gauge at the hardware store along with the stakes and straw, and my grandson has been reading it for me each morning. The landscaper is about halfway done. Today the boy reports three quarters of an inch and a stream in the gutter. Is an inspection required?
  does snow melt count like rain for the 24 hr check
  Rain-event inspection reqmts under EC permit?
  Is there a rule about checking the site once the clouds have dumped on it?
  The crew has gone to another job for a couple of days while we wait on pipe, and I have been using the time to chase the bond paperwork. About an inch fell overnight on Wednesday, and the ditch was running. By when does someone have to inspect our site?
  got .75 of rain at 3am wen is my inspection due
  1.1" Fri PM w/ discharge. Sat walkdown mandatory?
  It came down in buckets and there are little rivers all over the lot. Do I need to get my boots on today?
records: |
  Hello, we have been traveling since we applied, first to a funeral and then to see the grandchildren, and our mail is being held. The contractor is asking about a start date. Could you look up whether our erosion permit has been issued?
  can u check status of my permit
  Need copy of approved SWMP on file for Lot 7.
  Can you see whether the folks digging on Oak Street ever got permission?
regional_fee: |
  Hello, our downtown lot is too tight for a pond, and the Village has suggested that we drain to its regional basin instead. We have already paid the application fee and are happy with the idea. How is the payment for using the regional facility worked out?
  can i pay insted of building a pond how much
  Fee-in-lieu for regional SWM, basis?
  What's my share if my rainwater goes to the big communal pond?
  Our partners met last night about the bond, the schedule and the cost of underground storage, which shocked everyone. One of them heard that you can buy into an off-site facility. Is the charge for that fixed, or is it negotiated with the Village?
  whats the fee to use the regional basin
  Off-site treatment buy-in incl. land + O&M costs?
  Can I write a check toward the village's pond and skip digging my own?
responsible: |
  Hello, we own the lot, but we live in Illinois and have hired a builder to do everything. He has talked to us about fees, bonds and silt fences until our heads spin. If something goes wrong with the erosion control, is it he or we who are legally responsible?
  whos responsible for erosion control me or my contracter
  Responsible party: owner, GC or earthwork sub?
  If I hire it all out, is it still my neck on the line for the mud rules?
  I lease a shop on the edge of town and want to expand the gravel yard at my own expense. My landlord is in Florida and does not care as long as the rent arrives. I have a plan drawn. Which of us is the responsible party under the ordinance?
  does the owner or the builder get the permit
  Can owner delegate ESC responsibility by contract?
  Whose name goes on the line as the one answerable for the dig?
  Our company was hired only to do the grading. The developer paid the fee, his engineer drew the plan, and somebody else put up the fence. Now he tells the inspector that compliance is our problem. Can a contractor be the responsible party?
  im just the sub am i on the hook for the erosion stuff
  Art. 2 RP = fee title holder only?
  Where does the buck stop when a building site doesn't keep its soil in?
  We are selling the parcel in the middle of the project because of a job transfer. The permit has two months left, and the grass is not in yet. The buyers seem like nice people. Who is responsible for erosion control once the title changes hands?
  my landscaper says the permit is my job is he rite
  LLC holds title, we're CM. Who's the permittee?
  The land is Mom's but I'm the one having it dug up. Which of us does the village look to?
  I am drafting a construction contract for a client who is building a car wash. We have covered insurance, retainage and rain delays. I want the erosion clause to match local law. Whom does the ordinance charge with developing and implementing the control plan?
  who has to make sure the stormwater plan gets done, owner?
  Owner vs contractor liability under EC permit?
  Does handing the job to a pro get me off the hook for the runoff rules?
  Our condominium association is rebuilding its drive, and the management company picked the paving firm. There has been some grumbling about cost and about the start date. At last night's meeting nobody could answer this. Who counts as the responsible party for the erosion permit?
  renter here, is it me or landlord thats responsable for the grading permit
  Design-build job. Who carries Ch. 9 compliance?
  Is it the person with the deed or the person with the backhoe who has to answer for things?
  Three of us bought the parcel together, and only I live nearby. We have hired an engineer for the plan and an excavator for the dirt, and each has sent a bill. When the Village wants someone to answer for erosion control, who is that person?
  builder says erosion is on me cuz i own it true?
  Developer or lot builder, who's RP for ESC?
  If my hired man botches the soil rules, is it his problem or mine?
  I run a two-man landscaping outfit and usually stay under the size limit. This customer's job is bigger, and she has already asked about the fee and the wait. She assumes I take care of everything with the Village. Who is actually responsible for getting and following the permit?
  whos in charge of followin the erosion plan legally
  Ground lease site. Tenant or fee owner accountable for SWMP?
  Who does the village come knocking for, the landholder or the crew?
screening: |
  Hello, we have just retired and finally have time for the yard. The old swing set is gone, and our son has offered to help on weekends. We plan to regrade about 5,500 square feet behind the house for a lawn and garden. Do we need a permit?
  diggin a pool bout 1800 sqft total do i need a permit
  28k SF disturbance, 12k new imperv, commercial. Which permits?
  I'm flattening a patch about 80 by 70 feet for a play area. Do I need the village's say-so?
  Business has been good since the highway was redone, and our customers are parking on the grass. We have a quote and a loan lined up. The new asphalt lot would be 11,000 square feet. Does that project require a stormwater or erosion permit?
  puttin in a 40x60 gravel pad permit needed?
  CSM, 2 industrial lots, no grading yet. Ch. 9 apply?
  We want to scrape off a third of an acre of brush and smooth it out. Must we ask first?
section_numbers: |
  Hello, I am writing a letter to my contractor about the mud, the missed inspections and the money he owes me. I want it to sound official, but the numbers seem to have dropped out of my copy. What is the section number for enforcement?
  wat section number is the permit duration part
  Need Sec. no. for EC permit reqs for spec book.
  The headings in my printout have no numerals. How do I refer to one properly?
sediment_cleanup: |
  Hello, we have our permit and did the inspection within a day of the storm, as required. Unfortunately I found that a good deal of our topsoil is now on Mrs. Olson's lawn and in her flower bed. She has been gracious so far. Are we required to clean it up and repair it?
  mud from my site got in the street do i hav to clean it
  Sediment in downstream culvert from our site. Removal on permittee?
  Half my hill slid into the yard next door during the work. Do I have to put it right?
  Our trucks have been hauling fill all week, and we are finally ahead of schedule. The tracking pad is in and the Village was notified. There is still a brown trail for two blocks down the road. What does the ordinance require us to do about it?
  our dirt cloged the storm drain who cleans that
  Track-out on public ROW, cleanup reqmt?
  The pipe under the road is full of muck from our digging. Whose shovel?
  I am the site manager for the condo project. We have already reset the fence and ordered more stone, and nobody has mentioned a fine. The drainage ditch below us has about six inches of silt in it for a hundred yards. Must we dig that out?
  how fast do i gotta get the mud off the road
  Offsite siltation damage, repair obligation?
  Our project turned the sidewalk into a pigpen. Am I expected to scrape it?
  My husband and I have lived here forty years and never had trouble until the building started uphill. The builder is pleasant and says he has all his permits. After Sunday's storm our driveway was buried in his silt. Is he obliged to remove it?
  runoff from our job washed out nieghbors driveway do we fix it
  Storm sewer silted 200 LF d/s of site. We jet it?
  When soil escapes my lot, do I have to go fetch it back?
  We are close to finishing, with the grass coming up and the bond nearly due back. Public works opened a manhole yesterday and says the sand inside came from our job. I do not really dispute that. Does our permit make us clear sediment from the Village's storm sewer?
  silt got in the ditch do i need to dig it out
  Rills on adjoining parcel from our discharge. Restore?
  The rain carried our dirt pile down the gutter. What am I supposed to do about the mess?
  Our landscaper left for the weekend, and the plan and log are locked in his truck. Overnight the slope let go and filled the swale we share with the people behind us. I want to do the right thing. What cleanup does the permit call for?
  do i have to sweep the street after the dump trucks
  Deadline to remove accumulated sediment from offsite drainage facilities?
  Does the outfit that made the mess have to unclog the drain it filled with sand?
  We did our rain inspection on time and wrote it all down, and the fence has been patched. While I was out there I noticed that the culvert two driveways down is half full of our clay. Do we have to clean out somebody else's culvert?
  dirt washed on the sidewalk from our dig is that on me to clean
  Silt plume in roadside swale d/s. Permit require removal + repair?
  Our diggings have oozed across the lane. Must we be the ones to mop up?
  I was out of town when the storm hit, and my foreman did the inspection and reset the stakes. He tells me that the church parking lot next door has a layer of our silt across one end. Are we required to remove it for them?
  my jobs mud filled the catch basin do i gotta scoop it
  Tracked soil on Village street, shovel/sweep by permittee?
  Our loose earth carved a rut through the neighbor's garden. Do we have to mend it?
silence_not_approval: |
  Hello, we filed a complete application in early March, and the check was cashed right away. It is now the middle of May, the thirty business days are long gone, and nobody has written or called. Can we treat the permit as approved?
  they missed there deadline so im aproved rite
  Day 31, no action. Deemed approved?
  If they never get back to me, is that as good as a yes?
  In the state where I used to build, an application was granted automatically if the town sat on it. We have sent your office the extra calculations, and the bond is ready. If the Village lets its ten days pass, is the plan approved by default?
  no answer on my permit = ok to go?
  Constructive approval if review clock lapses?
  Does their keeping quiet past the due date count as permission?
site_log: |
  Hello, we have started work, and the fence is holding up nicely. I walk around it faithfully with my coffee and the dog. My contractor says that looking is not enough and that I must write things down. What has to be recorded in the erosion control log?
  wat do i write in the inspection log
  Reqd fields for site EC log?
  Am I meant to keep a diary of my fence checks?
  Our company is moving everything to tablets, including timecards and safety talks. The crews grumble, but it has saved a lot of soggy paper. We inspect weekly and after storms as required. Can the site erosion control log be kept electronically?
  do repairs go in the log to
  Log retention period after job?
  Does there have to be a paper trail showing who looked at the barriers and when?
size_help: |
  Hello, I know the permit depends on how much ground we disturb, and I have been out with a tape measure and my grandson. The area is shaped like a kidney bean, with a path leading to it. How do I work out the square footage?
  how many sqft is a quater acre
  Include stockpile + haul route when measuring disturbed area?
  How do I figure out how big my torn-up patch is?
stabilization: |
  Hello, the grading wrapped up in August, and we have been faithful about inspections and sweeping ever since. My husband waters every night, and the water bill shows it. The grass is coming in, though it is thin under the oaks. How much cover counts as final stabilization?
  how much grass do i need for it to count as stabalized
  Final stab. criteria, % veg density?
  How filled-in must the new lawn be before they consider the ground healed?
  We would like to get our bond back and take the fence down eventually, but one thing at a time. The landscaper seeded the whole slope with annual rye in October because it was cheap and quick. It looks lovely. Does annual rye qualify as final stabilization?
  is straw n seed enuf to be stabilized
  80% perennial cover, earthwork complete. Meets final stab?
  There's green fuzz on about half the yard. Is that good enough to call it settled?
  My wife wants no lawn at all, after years of mowing at our old place. Our permit is current and the digging ended last week. The design is river rock, pavers and some shrubs. Can stone count as permanent stabilization in place of grass?
  whats the 70 percent thing with grass
  Riprap/TRM accepted as equivalent permanent stabilization?
  At what point is bare earth considered covered over for good?
  I inspect sites for a builder and have been catching up on logs after the storms. On one lot the front is thick sod, but the side yard is bare, and it averages out to roughly seventy percent. Does the cover have to be uniform for the site to be stabilized?
  yard is mostly weeds now dose that count as stable
  70% calc excl. pavement and roofs?
  Do bald patches matter when they judge whether my ground has grown back?
  The school's new field is finished, and the soccer parents are impatient. We notified the Village about the basin, and the engineer has been paid. The turf contractor estimates sixty percent coverage as of this week. Has the site reached final stabilization?
  sodded everthing yesterday is that final stabilizaton
  Dormant seed + mulch in Nov. Considered stabilized?
  How lush does it need to look before the village is satisfied the soil will stay put?
  I have been reading my permit over coffee, and most of it makes sense, including the rain checks and the notices. It keeps referring to a point called final stabilization as though everybody knows when that is. What has to be true of my yard to get there?
  grass is like 3/4 grown in, we good?
  Temp cover crop OK for final stab or perennial only?
  Will wood chips over the dirt do, or does something have to be growing?
  We planted native prairie on the back acre with a grant from a conservation group, after a long wait for the permit. All the machinery left in June. Prairie is slow, and it covers perhaps forty percent so far. What density does it need to reach?
  when is a site oficially stabilized
  Veg at 75% but utility trench still open. Final stab met?
  The seed took nicely and you can hardly see soil anymore. Have I hit the mark?
  We were fined once in the spring and have been very careful since. The last load of topsoil was spread in July, and the hydroseeder came the same week. I would guess two thirds of the ground is now green. Is that enough for the site to be considered stabilized?
  dose hydroseed count as stabilized rite away
  Uniform perennial cover threshold for final stab?
  How thick a carpet of green are they after?
start_notice: |
  Hi, our permit arrived on Saturday, and I was relieved to see it is good for 180 days. The fee was less than I feared too. My nephew is bringing his skid steer over on Thursday the 14th. How far ahead do I have to let the Village know we are starting?
  do i hafta call the village b4 we start diggin
  Mob date 6/7. Pre-start notice due?
  Does anyone need a heads-up before the first scoop comes out of the ground?
  We have had a run of bad luck with this job. First the plan needed changes, then it rained for two weeks, then the dozer threw a track. Now it looks like we can truly begin next Monday. What is the last day to notify the Village before we commence?
  startin wendsday when do i gotta tell them
  NOC to Village prior to earthwork, 48 hrs or 2 BD?
  I have my approval. Should I let the office know before the machines turn up?
  I manage the office for a small excavating company. I already have the inspection log printed and a copy of the plan in the truck, and the bond went in last week. The boss says there is some call we make before breaking ground. How much advance notice is required?
  how much notice b4 breaking ground
  Stripping topsoil Tues after Labor Day. Notify by when?
  How much warning do they want before we tear up the lawn?
  Our stormwater permit for the clinic was issued in March, and the maintenance agreement has been recorded. The pond contractor has finally freed up and wants to begin on the 22nd. I know there is an as-built at the end. When must we tell the Village that work is about to begin?
  got my permit can i jus start or do i tell sombody first
  SWM work commencing 9/13, advance notification reqmt?
  Is it all right to surprise them, or do they expect to hear from me before we get going?
  Good evening. My late father always said to keep the town informed, and I intend to. We are taking down the old barn and regrading, with the permit in hand and the neighbors warned about the noise. For a Friday start, which day should my notice reach Village Hall?
  is a days heads up enuf before grading starts
  2 full BD pre-construction notice: does the day I call count?
  The diggers come on the 8th. When should I ring the hall to say they're coming?
  I am the superintendent on the apartment job. On my last project we got written up for mud on the road and a late rain inspection, so I want to begin this one on the right foot. Does the Village need to be notified before we start clearing, and how early?
  forgot to tell village were starting tmrw is that to late
  Clear and grub Mon 4/5. Latest call-in to Village?
  How many days before kickoff do they like to be told about a yard dig?
  We are putting in a pool and reshaping the whole back slope. The pool company handles the building inspector and says it will call the utility locators. They told me the start notice for the erosion permit is mine to handle. When is that notice due if they begin July 6?
  does sat and sun count for the 2 day notice befor work
  Lead time on commencement notice under EC permit?
  Must I announce it before we put a spade in?
  Our crew is coming from La Crosse and I have motel rooms booked, so I cannot afford a hiccup. The permit is approved and paid, and the silt fence is on the trailer. With Thanksgiving in the way, when do I need to give notice for a start on the following Monday?
  need to let them no were gonna start, how many days ahed
  Sched shows NTP 5/17, dirt 5/19. Village start notification deadline?
  We're allowed to go now, but is there a courtesy call owed before day one?
  The bank has released the first draw, and the portable toilet has been delivered, so it is beginning to feel real. Our erosion permit is good until November. The builder wants to open the ground on Tuesday. Do I owe the Village any notice beforehand?
  who do i tell were about to start n how early
  Pond excavation kicks off 8/2. Advance notice to DPW by?
  Should the village hear it from me before they hear the bulldozer?
stop_work: |
  Hello, we have a permit and paid the fee, but my contractor has been casual about the plan and skipped the stone entrance. The neighbor has been taking pictures, and the inspector drove by twice yesterday. Can the Village shut our job down over that?
  can they red tag my site
  SWO triggers under Art. 1?
  Could they make my crew put down their tools over some mud?
  I came home from a work trip to find the excavator parked and an orange notice stapled to a stake. We have carpenters due Wednesday and a concrete truck Friday, and the loan interest keeps ticking. Does a stop-work order halt all construction or only the digging?
  got a stop work order wat does it mean
  Red-tagged for EC. Can interior trades keep going?
  There's a sign on my lot telling us to quit. What sort of thing brings that on?
  I am a new inspector and have mostly handled fee questions and rain complaints so far. This morning I passed a lot where about half an acre has been stripped, and we have no application on file. On what grounds may the Village post a stop-work order?
  can the village shut me down for a busted silt fence
  Missed weekly insp. Grounds for a stop order?
  What would make the village freeze a project like mine?
  Our last job in another county went smoothly, with no fines and the bond returned on time. The owner here is nervous, though, because his tenant has a firm opening date. He has asked me to list the risks. In what situations can the Village order work stopped?
  inspector says hes gona stop the job can he do that
  SWO scope: entire site or affected area only?
  Can someone from the hall just walk up and pull the plug on our digging?
  We began leveling for a horse paddock without realizing there was a permit for such things. We have since measured, and it is well over the limit. The application is half filled out on my kitchen table. Could the Village post an order halting us in the meantime?
  do they warn u before a stop work order
  Not following approved ESC plan. Shutdown risk?
  If we cut corners on what we promised, can they bring everything to a standstill?
  I represent a homeowner whose builder has fallen behind on nearly everything, including the log and the street sweeping. We are not interested in the fines at this stage. Is failing to meet permit conditions enough by itself for the Village to issue a stop-work order?
  why wud a site get shut down for erosion
  Village authority to halt work w/ valid permit in hand?
  They've told us to down tools. Does that mean the roofers too?
  Our permit is good through September, and we sent in both notices on time. I have to confess that we have fallen behind on the log and that one run of fence was never installed. The inspector is due Friday. Could he order us to stop work?
  can they stop my build over mud in the road
  Unpermitted grading found. Can staff post SWO on the spot?
  What gives them the right to call off our digging halfway through?
stop_work_ignored: |
  Hello, the Village posted a stop-work order on our lot on Thursday. I told the excavator, but he had the machine rented through Sunday and kept on digging while I was at my mother's. I am sick about it. What can happen when an order is disobeyed?
  wat if i just keep workin thru the stop order
  Sub violated SWO. Revocation next?
  Suppose we pretend we never saw the sign telling us to quit. Then what?
  I handle enforcement for the Village, and most people fix things as soon as we ask. One builder has been tagged for a week over his missing controls and is still running two machines. What is our next step when someone works through a stop-work order?
  they red taged us n boss says keep going what happens
  Escalation if work continues post-red tag?
  They told us to halt and we didn't. How bad does it get?
stop_work_lifted: |
  Hello, we were shut down last Tuesday, and I admit it was deserved. Since then we have replaced the fence, swept the street and brought the log up to date. The framers are waiting for my call. How do we get the stop-work order lifted?
  fixed everything how do i get the red tag off
  Deficiencies corrected. SWO retraction process?
  We've mended our ways. How do we get permission to pick up our tools again?
  Our permit was revoked in the fall, under a contractor we have since fired. The new one has stabilized the site, and we have paid the forfeiture. We do not want to argue about the past. Can the Village take back the revocation?
  how long til they lift the stop work after i fix it
  Who signs off to release red tag?
  What does it take to unfreeze our project now that the mud is handled?
technical_specs: |
  Hello, our permit is approved, and to save money I am installing the controls myself with a rented trencher. My neighbor has lent me a post driver and a great deal of advice. How deep does the bottom of the silt fence need to be buried?
  how far apart do silt fence stakes go
  Tracking pad: stone size, min length?
  What's the right way to set those straw sausages on a hill?
  We are finishing the ditch along the new drive, and the inspector has been happy so far. The supplier carries four kinds of matting at very different prices. The slope is about three to one. Which class of erosion mat should be used there?
  wat seed mix shud i use on the slope
  Ditch check spacing at 4% grade?
  How big should the rocks be where the trucks drive out?
threshold: |
  Hello, we do not have a definite project yet, only a lot of magazine clippings and a difference of opinion. I have heard about fees and inspections and would like to stay clear of them. At what size does an erosion permit become necessary?
  how many sq ft before u need a permit
  Art. 2 applicability triggers?
  How much ground can I tear up before the village cares?
  I sell commercial real estate, and buyers are forever asking me about ponds, bonds and timelines. I would like to be able to give at least one answer without calling anybody. How much added impervious area brings a site under the stormwater rules?
  is the cutoff 4000 or 20000
  EC trigger: >= 4,000 SF or > 4,000?
  Where's the line between a little yard job and one that needs paperwork?
unaddressed: |
  Hello, our plan is finished and I know the fee is set by a schedule. I have not carried a checkbook in years, and I would like the airline miles. I am planning to come in on Thursday. Can I pay for the erosion permit by credit card?
  can i email my erosion application in
  Expedited review option for SWM?
  Is there any grant money to help me stop my bank from washing away?
  We will be grading next to a house with a new baby, and I want to be considerate. The permit is in hand and the notice has been given. Our operator likes to begin at dawn. Does the erosion ordinance set working hours?
  does the village have a list of aproved erosion contractors
  Min. GL insurance limits for EC permittee?
  Does the village lend out those mud barriers to homeowners?
utility_bill: |
  Hello, we moved here in the spring and have not built or dug a thing. I was going over our quarterly statement, with the water and the sewer and the garbage, and found a line for stormwater. What is that charge for?
  why is ther a stormwater charge on my water bill
  Storm utility ERU rate, monthly?
  Why do I pay every quarter for rain?
variance: |
  Hello, our lot is a narrow wedge between the bluff and the road, and the engineer says the rules cannot be met as written. We have paid the fee and been patient. A friend on the zoning board mentioned variances. Can that board grant one from the erosion ordinance?
  can i get a varience from the erosion rules
  BZA variance test under Ch. 9?
  Can the appeals panel bend the letter of the soil rules for an odd lot?
  I was appointed to the Board of Zoning Appeals in May and have so far heard only cases about fences and sheds. Next month we have a builder with a drainage problem and a lawyer. What must we find before authorizing a variance from this chapter?
  who gives variances for stormwater
  Variance from sed basin reqmt, unnecessary hardship std?
  What would I have to prove to the zoning panel for them to vary the digging rules for me?
village_work: |
  Hello, our builder walked off the job after the stop-work order, and we have been busy with lawyers ever since. Now a letter says the Village intends to install the erosion controls itself. We never asked for that. Can they do the work and send us the bill?
  village fixed my silt fence n billed me can they do that
  Village self-performs corrective work. Cost recovery via special assessment?
  If I don't fix it, will they send their own crew and charge me?
  I am settling my uncle's affairs and have found an unpaid invoice from the Village for seeding and ditch work at his building site. There is also an expired permit and a box of receipts. Can that unpaid amount be put on the property tax bill?
  wat is a notice of intent to do work on my lot
  Interest on Village-performed EC work?
  Could the cost of their tidying my site end up on my taxes?
waiver: |
  Hello, we are adding on to a hundred-year-old creamery with bedrock a foot down and buildings on three sides. We have no quarrel with the fee or the inspections. One of the requirements is simply impossible here. Can the Village waive it for hardship?
  can i get a waver from the erosion requirements
  Exception petition: findings reqd, when to file?
  Could they let me off part of the rules since my land makes them nearly impossible?
  Our engineer has an approach that he believes protects the creek better than the standard one, and at half the cost. We have not filed anything yet, and the bank is still reviewing the loan. How do we petition for an exception to the regulations?
  does a waiver request have to be in writting
  Art. 2 waiver available for constrained infill site?
  Do they ever make allowances when following the runoff rules would be a real burden?
weekly_inspection: |
  Hello, it has been the driest summer I can remember, and the rain gauge has a spider living in it. Our permit is active and the fence looks just as it did in June. With no storms at all, how often do I have to inspect the controls?
  do i still check evry week if it dont rain
  Routine BMP insp frequency?
  In fair weather, how regularly should I stroll past the mud barriers?
  I am setting up the calendar for our new job and have entered the start notice and the permit's end date. Our superintendent covers three sites and likes a routine. He did the first regular inspection on Tuesday the 6th. When is the next weekly one due?
  checked the fence monday wens the next weekly
  Dry-weather insp interval, 7 CD?
  Is a once-a-month look enough when the skies stay clear?
zoning_building: |
  Hello, we have sorted out the erosion side of things and are under the limit, which was a relief. Now my husband wants to move the shed closer to the property line to save the apple tree. What is the side setback for a shed?
  how tall can my fence b
  Max lot coverage in R-1?
  Do I need the village's okay to finish my basement?
