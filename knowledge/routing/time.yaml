# Model-written example messages that train the router, one a line.
info_request: |
  We filed March 1, 2027. What's the last day they can come back wanting more documents?
  I'm the clerk. An EC application came in today and the site map is missing. How long do we have to tell them?
  completeness review period?
  SWM submittal stamped in Nov 18. need the RFI deadline with thanksgiving taken out
  Customer applied on the 3rd of May and asks how long we can keep requesting things from her.
  Our consultant is on vacation all of August. We submitted July 26, so through what date might the Village ask follow-up questions?
  last day to send a deficiency notice for an app received 9/7/27
  Does the window for asking for additional information run in calendar or business days?
  My client submitted on 12 January. The Village demanded more data on 19 February. Was that request timely?
  Got a land disturbance application Friday. Our engineer wants soil borings, when must that request go out?
  Until when may the Village ask for further details?
  addl info request due date, received Oct 4th
  The village can ask for more documents whenever it likes, no time limit. True?
  count 15 business days from receipt of our erosion application on Dec 15
  It's been three weeks since I applied to fill my back lot. Can they still say they need more from me?
  time frame for village to ask for missing pieces of SWM application
  We logged the Hillcrest grading submittal on 2/22. Please give me the date for any request for more information.
  Do holidays count toward the days they have to ask for extra material?
  I'm new in the office and found an erosion application from April 9 in the tray. Is it too late to ask the builder for his schedule?
  how long til they let me know whether they need anything else
  Submitted Sept. 20. When is the latest we could get a letter asking for more backup?
  What's the period for the administering authority to identify deficiencies in a permit application?
  ec app in 5-10-27, ask for more by?
  A developer says we missed our chance to request additional information. We received his file on June 1st.
  Can the reviewer wait until day 25 to ask for missing drawings?
  I mailed my forms and they arrived August 2. How long do they have to tell me what's lacking?
  village has 30 days to request more info on a storm water permit doesnt it
  Which day is day one for the additional information request window?
  Need to calendar the cutoff for asking the applicant for more. Stormwater, came in Wednesday, March 17.
  Good morning. I handed in my erosion papers two weeks ago and wonder how much longer they may ask me for additional items.
  Is today still inside the window to request information on an application we took on the 8th?
  We'd like a revised drainage map from the applicant. File date was 10/25/2027. How much time is left to ask?
  They keep asking for more and more on my erosion permit. Isn't there a date after which they can't?
  received july 1, more info deadline pls
  For a post-construction application delivered 23 Dec 2026, when does the right to seek supplemental information lapse?
  Contractor at the counter just handed me his EC packet. When should I tell him he'd hear about any gaps?
  Both applications went in on Feb 1. Through when can the Village ask us to supplement them?
  Please tell me the final date for a request for further information, application lodged the first of October.
  I applied for the erosion permit yesterday but I'm not sure I included everything. How long do they get to point that out?
  When's our letter listing outstanding items due? Submittal arrived 01/11/2027.
  I submitted my erosion application March 1. Until when can the Village ask for more information?
  We received a stormwater application on June 8. What's our deadline to ask for missing items?
  I applied for a 9,000 sq ft grading job on May 5. By when must they tell me it's incomplete?
  How many business days does staff get to say my application is missing something?
  Our stormwater plan went in August 16. Can they still ask for more documents on September 20?
  Is there a deadline for the Village to ask for more stormwater calculations?
  The application arrived on 10/12 without a site map. By what date must we request it?
  By when must the Village request additional info on an erosion application filed January 11?
  My engineer filed on July 7. When does the completeness check have to be finished?
  If I apply on December 13, how long can they ask for further materials?
  We dropped off both applications yesterday. When is the cutoff for the Village to request anything else?
  Can the Village ask for additional information at any time, or is there a limit?
  Our subdivision application was logged Sept 2. What's the last date for a deficiency letter?
  When would I hear about missing paperwork on a stormwater application submitted 3/23?
  What date is 15 business days after April 6 for requesting additional application information?
  We filed November 19, just before Thanksgiving. When does their time to request information run out?
  How long after submitting will I know whether my stormwater application is complete?
  The silt fence layout was left off our May 20 submittal. How long do they have to ask for it?
  Until what date may the engineer request supplemental information on a plan received June 28?
  I turned in my application three weeks ago. Can they still demand more information?
  A developer applied on 1/26 for a 3 acre site. When must we send our request for additional information?
  For an application handed in Friday, October 1, when is the Village's request for more details due?
  We hope to start in June and applied April 20. Through what day can they ask for more?
  My erosion permit application was received on the 15th of March. When does the information request period close?
  When is the deadline to ask the applicant for more on a stormwater filing dated 8/4/27?
  I mailed my forms and they arrived Feb 9. By when do they need to ask for anything I forgot?
  The decision isn't due for a while. What's the deadline to request more information on our July 19 application?
  A customer applied on 9/27 and the drawings are unclear. How long do we have to ask for clarification?
  We submitted for our parking lot on May 26. After what date can they no longer ask for extra studies?
  I haven't been asked for anything since filing on June 15. Is the window for information requests over?
  My builder says the Village can keep asking for paperwork forever. How long do they really have?
  What is the completeness review deadline for a stormwater application received 5 April?
  I filed the grading application this morning. When will they have to let me know if something is missing?
  We sent in the erosion plan on Jan 4. How long does the Village have to request more from us?
  Turned it in March 3. Last day they can nitpick for missing stuff?
  Is there a shot clock on flagging holes in my packet?
  Dropped off Monday. By when must they holler if something's lacking?
  How long do they get to poke holes in my submittal's completeness?
  Submitted 6/2. When's their cutoff to fish for details?
  If I left something out, how soon would they squawk?
  When can I quit bracing for a missing items letter?
  Stamped in yesterday. How long can they send me back to dig up data?
  Packet landed April 9. Drop dead date for them wanting more?
  Can they still request that?
  How long to say it's incomplete?

decision: |
  I turned everything in on 4/12. When should I hear yes or no?
  Customer dropped off a complete EC application today and wants to know when she'll have an answer.
  SWM app deemed complete 2027-05-17, approval deadline?
  My excavator keeps calling me about the permit. I applied three weeks ago. How much longer can the Village take?
  Resubmitted the calcs they requested last Thursday. How many days do they get?
  By what date must the administering authority act on an application filed 15 September?
  If I apply tomorrow, when's the latest I'd get a ruling?
  I'm the deputy clerk. We received a stormwater application on Nov 10. What's our deadline to approve or disapprove?
  30 business days from Dec 1 for the erosion permit review, what date is that
  Does the Village get a whole new 30 days after we answer their request for information?
  Our lender wants a date for the stormwater approval. The application went in on July 19th.
  Typical wait for a land disturbing permit?
  They asked for more info on 3/10 and we delivered it 3/24. Decision date?
  ec permit processing time
  We applied for both permits on the 2nd of August. When is each determination due?
  I'm retired and in no great rush, but I'd like to know about how many weeks the Village takes with an erosion application.
  Supplemental materials logged Friday, October 8. When must our letter of approval or denial go out?
  What's the maximum review time for a post-construction stormwater application?
  applied 5/3 when do i hear back
  Can I get a same day answer on an erosion permit or does it take a while?
  The applicant's engineer brought in the missing sheets this morning. How long do we have to finish?
  When does the 30-day clock start, on submittal or once it's complete?
  Counsel for the developer here. Please confirm the date by which the Village must act on our complete application of January 11, 2027.
  Stormwater application received Feb. 16, nothing more was requested. What's the outside date for a decision?
  I put my paperwork in the day before Thanksgiving. When do they owe me an answer on the erosion permit?
  review deadline for app rec'd 08/23/27
  We're bidding a job in the village and need to build permit review into the schedule. What do they get by ordinance?
  Does stormwater review take longer than erosion control review?
  Application was complete as of 6 April. Are we overdue on deciding it?
  Need a tickler date for approve/deny. EC, complete, Sept 13.
  If the file is complete on December 20th, do Christmas and New Year's push the decision back?
  The Village requested soil data and got it from us on 2027-07-02. When is their response due?
  time limit for village to rule on erosion application
  We submitted a week ago today. How many business days are left in the review?
  how long after submitting SWMP until approval
  I handed over the last thing they asked for on the 9th. When do I find out?
  An application was left in the drop box on Sunday, June 13. When does the review period end?
  Stormwater review is 45 days total, isn't it?
  Our church applied for the parking lot stormwater permit on October 18. The building committee wants to know when we'll hear.
  How many working days for plan review?
  when do we have to get back to the applicant with a yes or no
  I plan to submit next Wednesday. When would the Village's decision be due?
  Does the day I file count as day one of the thirty?
  The plan commission chair asked me how long staff may sit on a stormwater application before ruling.
  After a resubmittal in response to comments, what's the turnaround?
  hi, how long do these erosion permits usually take to come through
  What is the last day to deny an application we received complete on 22 March?
  We answered the RFI on Aug 30th for the SWM permit. Clock?
  They have 30 calendar days to issue my grading permit so I should have it by April 1, right?
  Could you work out the determination date for a submittal made on Tuesday the 4th of May?
  I applied in mid February, the 15th I believe. When should the Village have made its decision?
  Owner wants to know when the dirt permit comes back. We filed 7/6.
  The Village told us on April 26 that the stormwater application is complete. How long from there?
  how long can they take
  Additional info was received 12/22. Ten business days lands where?
  I have three erosion applications on my desk, the oldest from September 28. When is that one due out?
  How many weeks from application to permit for land disturbance?
  Expected approval date if EC package is submitted 10 Jan 2028?
  Just emailed the pipe sizing the reviewer wanted. When will we get a final answer?
  What's the ordinance say about how fast permits get processed?
  Received: 3/8/2027. Type: stormwater. Decision due: ?
  I'm a realtor and my buyer has applied for an erosion permit. How long until he knows whether he gets it?
  our complete submittal was two mondays ago, when's their time up
  If July 4 falls during review, does the Village get another day to decide?
  The missing maintenance schedule showed up on May 28th. By when do I need to issue or refuse the permit?
  We filed on the last day of April and nobody asked for anything else. What date should we have a determination?
  Do they have to tell me within 15 days if the permit is approved?
  When must the applicant be informed whether the plan is approved?
  I submitted for my pond grading Oct 1. Just wondering when I might get word.
  Please calculate the action deadline on a subdivision stormwater application accepted as complete on November 2, 2026.
  A resident applied on 6/21 and is getting impatient. What date can I promise him a decision by?
  village got the extra stuff on the 17th so when do they gotta decide
  Is the Village on any sort of clock to finish reviewing our BMP plan?
  We are grading 12,000 sq ft and applied June 7. When should we get an answer?
  Our stormwater application was deemed complete August 2. By what date must it be approved or denied?
  I paid the fee and filed everything on Feb 16. What is the latest I should know?
  The excavator is booked for July. How long will it take to get the erosion permit approved?
  Additional information was received October 5, so when do the 10 business days run out?
  We sent the revised drainage calculations they requested on 6/22. How long until they have to rule?
  What date is 30 business days from my complete permit application of November 15?
  My client filed for a 2 acre subdivision on January 12. When must the Village issue its stormwater determination?
  What's the typical turnaround time on an erosion control permit after applying?
  By when must staff approve or disapprove an erosion plan submitted complete on Dec 6?
  The silt fence is ordered and the application went in April 8. When will the permit be decided?
  Village Hall received our stormwater plan on 3/29 and asked for nothing else. When does the review end?
  We're adding a 15,000 sf parking lot. How long is the review period for the stormwater permit?
  Are the 30 days for permit review calendar days or business days?
  Our application was stamped in on November 22. With Thanksgiving in there, when is the decision due?
  How soon must the Village respond with an approval on a stormwater application handed in May 24?
  I filed on Jan 5, they wanted more details, and I supplied them Jan 26. What's the deadline now?
  Could you tell me the last day for a ruling on an erosion application received October 18?
  The building permit came through March 15 and I applied for erosion control that day. When will that be approved?
  We resubmitted with the requested soil data on Aug. 17th. When will we know if it's approved?
  When does the review clock expire for an SWM application deemed complete 02/08/27?
  I mailed the application and they got it June 30. By when must they tell me whether it passed?
  I'm the deputy clerk and logged a complete application on 9/1. When do we have to notify the applicant of the result?
  What is the maximum processing time for a post-construction stormwater permit?
  We want to break ground in May and applied on March 10. When is the Village required to answer?
  My pole barn will disturb 6,000 square feet. Once I apply, how fast do they decide?
  The Village requested supplemental information on May 3 and received it May 17. When must it make the determination?
  Does the 30 day review start when I apply or when the application is deemed complete?
  I handed in the erosion control plan and fee on December 14. When should the permit come through?
  How many days does the administrator have to approve a plan received on Tuesday, February 2?
  When will I find out about the erosion permit I applied for on 8/23?
  They confirmed on October 11 that nothing is missing. What's the deadline for approving our permit?
  We applied April 26 for a 30,000 sq ft site. Please calculate the date by which the Village must act.
  For an application complete as of 12 May 2027, when is approval or denial required?
  My contractor turned in the erosion paperwork this morning. How long before we get the verdict?
  How quickly does Prairie du Sac have to process a land disturbance permit application?
  I emailed the missing site map on Sept 20 as requested. By when do they have to approve or reject?
  What day is the Village's response due on my complete erosion application from 1/19?
  The DNR already approved our coverage. How long does the Village's own stormwater review take?
  If we file a complete application next Wednesday, what's the latest the permit could be decided?
  Our engineer delivered the stormwater package July 1. Does the holiday push back the decision date, and to when?
  When must the Village inform me of approval if it received my erosion application on June 14th?
  I've never applied for an erosion permit before. How long does approval usually take?
  addl info submitted 3/12 on EC permit, when is the decision due
  A developer filed a stormwater application with his plat on Feb 22. How long do we have to review it?
  Counting from October 25, when my application was complete, when does the 30 business day period end?
  We posted the bond with our application on 5/5. When are they supposed to finish reviewing?
  I applied last Thursday for grading my back lot. What day should I have their decision by?
  When's the latest we would hear on a stormwater permit submitted the first of April?
  We plan to fill about 9,000 square feet. How much time is the Village allowed for deciding the application?
  The Village got our corrected plan sheets on December 20 after requesting them. When is its answer due?
  Application went in Monday, Jan 25, with all attachments. How long can they sit on it?
  By what date does the Village need to act on additional information it received 7/27?
  We filed September 8 and the silt fence crew is waiting. When is the decision deadline?
  How long does it take to get a stormwater permit here?
  Our warehouse application has been complete since 4/2. What is the last day of the review period?
  Filed Tuesday. When do I get a thumbs up or down?
  Packet was complete May 4. When's the verdict due?
  Client's breathing down my neck. When will we hear back?
  What's the ETA on a yea or nay?
  Submitted 8/12. When must they make up their minds?
  How slow do the wheels grind on these reviews?
  How long does it stew on the engineer's desk?
  When should the green light come if I filed June 1?
  Paperwork's in. How long till the white smoke?
  How long does that take them?

silence_not_approval: |
  The Village never answered my erosion application. Is it automatically approved?
  It's been 35 business days and not a word. Can I start digging?
  No news is good news on a stormwater permit, right?
  We applied March 1 and it's now May. I'm treating that as a yes.
  What happens if the Village blows the 30 day review period?
  In other Wisconsin towns failure to respond counts as approval. Same here?
  havent heard back on my grading permit, ok to go ahead
  Staff missed the decision date on an EC file. Does the applicant get his permit by default?
  Does silence equal consent under this ordinance?
  We gave them the extra information three weeks ago and got nothing. May we mobilize?
  My client's position is that the permit issued by operation of law on day 31. Is that supportable?
  if they dont deny it in time do i win
  Their ten days ran out Friday with no letter. Are we good to break ground?
  Is there a default approval clause for stormwater applications?
  I've called twice and nobody gets back to me about my application. At what point can I just assume it's fine?
  village is late on my permit, now what
  Customer says that since we didn't respond by 6/14 he's approved. Is he?
  Can inaction by the administering authority be taken as approval of the plan?
  Two months of crickets on our SWM submittal. The dozer comes Monday unless you tell me otherwise.
  auto approval after 30 days?
  They never asked for more info and never said no, so I have a permit, don't I?
  If the review period lapses, is my erosion application granted or denied?
  The deadline was yesterday and my mailbox is empty. Does that let me begin filling?
  constructive approval of erosion plan
  My contractor says once the Village's time is up we don't need to wait for them. True?
  What if I never hear anything after I apply?
  Our engineer was out sick and an application sat past its date. Have we approved it by accident?
  I sent in the forms in January and have had no reply at all. Would I be in the clear to proceed?
  Does the Village lose the right to deny once it runs over the time limit?
  were on day 47 with no decision on stormwater. can we roll
  Is a permit considered issued when the Village fails to act?
  They've ignored my application for the pond all summer. I figure that means they don't object.
  Suppose April 12 comes and goes without a ruling. Can work start on the 13th?
  Nobody told me no. That's as good as a permit after six weeks, isn't it?
  consequence of village not meeting its review deadline
  The model ordinance has a deemed-approved sentence. Did Prairie du Sac keep it?
  still waiting, way past the 30 days. do i really have to keep waiting
  Can I rely on the lack of a response as authorization to grade?
  The Village is overdue on our EC permit and the crew's sitting idle. Does their delay give us the green light?
  Will my application just go through on its own if no one looks at it?
  I applied March 1 and have heard nothing. Is my erosion permit automatically approved?
  If the Village misses the 30 business day deadline, is the permit deemed approved?
  Does no answer from the Village count as approval of my erosion plan?
  The decision was due June 14 and it never came. May I start grading?
  Is an application filed January 5 approved by default if there's still no reply?
  It's been 45 business days without a word. Do I have the permit now?
  What happens if the Village doesn't act on my application in time?
  We sent the additional information May 3 and the ten days have passed. Are we approved?
  My excavator is booked for Monday and the Village blew its deadline. Can we dig anyway?
  No response in 30 days means the erosion permit is granted, right?
  I paid the fee on 7/12 and nobody has gotten back to me. Can I assume it's okay?
  Is there a deemed approval rule for stormwater applications here?
  Our 9,000 sq ft grading application went in two months ago. Does their silence mean yes?
  applied 2/16 still no answer, am i approved automatically
  In other towns a late decision equals approval. Does it work that way for erosion permits here?
  If they haven't denied my permit by October 15, can I consider it approved?
  Can work begin once the review period runs out with no decision?
  The Village never responded to our November 2 submittal. Are we free to proceed?
  Does the permit issue automatically when the deadline of May 28 passes?
  I've called three times about my erosion application with no reply. Can I take that as a go-ahead?
  Is my plan considered approved since the Village has been silent since March 22?
  The review deadline was yesterday and I got no letter. Does that mean I'm approved?
  Does failure to respond within 30 business days constitute approval?
  My client filed a complete application on 12/1 and the time has lapsed. Is it deemed granted?
  With no word on my April 19 application, am I allowed to break ground?
  They never asked for more information or sent a decision. Is the stormwater permit ours by default?
  The Village is overdue on my June 2 application, so can I just start?
  Crickets from the village for two months. Am I good to dig?
  They ghosted me past the deadline. Do I win by default?
  Radio silence since filing. Can I take that as yes?
  Village blew its thirty days. Is it a rubber stamp now?
  Haven't heard a peep. Free to roll?
  They snooze, they lose, isn't that how review works?
  Clock ran out on them. Does my permit just materialize?
  Not a word since April. Can I assume we're golden?
  Reviewer dropped the ball. May we forge ahead?
  My packet fell into a black hole. Does that equal consent?
  They never said no. Isn't that as good as a nod?
  Getting the cold shoulder past day thirty. Automatic okay?
  Village is asleep at the switch. Can I plow ahead?
  Heard zilch and their time's up. Is it in the bag?
  Nobody's made a sound in ten weeks. Tacit blessing?
  They left me hanging beyond the limit. Shovels out?
  Does stonewalling my application count as a go?
  And if they never answer?
  Is it automatic if they're late?
  They missed it, so we're approved?

apply_by: |
  Excavator is booked for 5/10/27. What's the latest I can file?
  Work backward from an April 19 start and give me a submittal date.
  Customer wants to begin in mid August and asks how soon she should turn in her application.
  If I need the permit in hand by October 1st, when must I apply?
  Our schedule shows site work beginning 9 August. Drop-dead date for the application?
  The pool guy can come July 6. By when should I have the erosion form at Village Hall to be safe?
  What's the last day to submit and still be sure of a decision before May 3?
  I'm putting together a Gantt chart. How long before earthwork should the permit application milestone sit?
  My son can only help with the digging the week of June 21. When ought I to apply?
  To start the first Monday in April, what date do we need to submit the SWMP?
  Can I wait until February to apply if we start in late March?
  The school wants work to begin the day after classes end, June 9. When should the district apply?
  We close on the lot 4/30 and want to excavate the next day. When do we have to file for the permit?
  whens the latest i can turn in the erosion app and still start on time, start is 8/2
  Need approval before the ground freezes, say December 1. Apply by?
  For a start on Tuesday, May 18, 2027, please give a safe filing date for both permits.
  Paving crew is locked in for Oct 11th. When does our stormwater package have to be at the Village?
  I'd like to begin clearing right after New Year's. What's a sensible date to hand in my application?
  If we want no risk of review holding up a 3/29 start, when do we submit?
  Shovels in the ground July 15. When's our application due?
  Our engineer needs a due date for the erosion submittal so we can begin on the first of September.
  I want to start grading on June 1. When should I apply for the erosion permit?
  We plan to break ground September 13 on a 2 acre site. By when must we submit the stormwater application?
  Our excavator is booked for April 26. When does the application need to be in?
  The pool goes in July 12 and will disturb 5,000 sq ft. What date should I file by?
  To begin work on October 4, when do I have to turn in my application?
  When should we apply for both permits for an August 2 start?
  A customer hopes to start March 15. What application date should I tell him?
  The building permit is done and we want to dig 6/21. When do I need to apply for erosion control?
  Paving is scheduled for the 9th of August. How soon must we file for the stormwater permit?
  I know review can take 30 business days. When do I apply to be ready for May 3?
  If I apply on April 1, is that early enough for a May 1 start?
  Our school wants work to begin June 14. What's the deadline to submit our application?
  By what date should I submit to have the permit in hand by July 1?
  The silt fence crew and dozer come on 10/11. When is the last safe day to apply?
  When do I file the stormwater application if construction begins February 22?
  For excavation starting March 29th, how early must I get my application in?
  We'd like to clear the lot on December 6. When should we put in for the permit?
  What submittal date do you recommend for grading that starts 4/19?
  Want to break ground June 1. When should my paperwork hit your desk?
  Shooting for an August dig. When do I get in line?
  Counting backwards from 9/15, when's the packet due?
  Hoping to move dirt in three weeks. Am I cutting it close filing now?
  We mobilize April 12. Latest I can pull the trigger on applying?
  Footings October 4. Have I missed the boat on filing?
  Don't want to be behind the eight ball in July. File when?
  What head start does the village need on an application for March work?
  To beat the frost November 1, when must forms go in?

start_notice: |
  notice of commencement deadline, start 6/14/27
  Stormwater permit is in hand and pond construction begins July 6th. By when must we notify?
  Crew mobilizes the Tuesday after Memorial Day. Last day to give the heads up?
  Is the advance notice different under the stormwater permit and the erosion permit?
  I have the permit for my backyard regrading. The landscaper is coming next Thursday, so when should I ring Village Hall?
  We hold both permits and begin 3 August. What single date covers the notice for both?
  Our super wants to strip topsoil on Saturday, Sept 18. When's the call due?
  Permit came today! Do I just go, or do I have to give them a few days' warning first?
  begin work 10/4, notice date please
  We moved our start from the 12th to the 19th of April. What's the new notify-by date?
  advance notice for SWM construction start
  I'd like to be sure I do this properly. My fill is being delivered and spread on June 22, and I understand I should inform the Village beforehand. By when?
  What is the latest we can email the Village about a March 15 mobilization?
  We kick off site work July 5. Does the Fourth change when notice is due?
  Is there a call-ahead rule before grading?
  For a commencement date of 1 December 2027, kindly state the last day for prior notice.
  Excavation's set for Oct. 12, which is Columbus Day week. What day do I give notice?
  The sub wants to start trenching on the 7th. Permit's issued. How far ahead do we inform the administrator?
  It's three days' notice before starting and two after finishing, or the other way round? I only care about before.
  If notice goes in Thursday, is a Monday start OK under the erosion permit?
  We'll begin installing the storm system on February 22. When should the Village be alerted that we're starting?
  I'm writing the precon checklist. How many days prior to mobilizing do we contact the Village?
  Starting Dec 27. Office is closed for Christmas so when do I need to call?
  My husband rented a skid steer for the weekend of the 24th and we have our permit. When do we need to tell you folks?
  We plan to begin on Tuesday, September 7th. Would calling on the Friday before do?
  how much warning does the inspector need before we start stripping the site
  First day of grubbing is 11 Oct. Give me the notification cutoff.
  Permit approved last week and we're about ready to go. How long before starting should I check in with the Village?
  The two day notice is calendar days, so Saturday for a Monday start works?
  We plan to start grading on May 10. When do I have to notify the Village?
  My erosion permit was issued April 2 and digging begins April 19. By when must I give notice?
  What is the last day to notify the Village for a June 7 construction start?
  Do I need to tell the Village before I begin excavating under my permit?
  We begin clearing on July 6, right after the holiday. When should we send notice?
  How many business days before construction does the stormwater permit require notice?
  The silt fence is on order and we mobilize October 4. When do we have to let the Village know?
  Both permits are approved and site work starts Nov 29. What's the notification deadline?
  When should the inspector be told if we're breaking ground on the 3rd of August?
  Do weekends count toward the notice required before land disturbance begins?
  I paid the fee and picked up the permit. I start 9/20, so when do I give the heads up?
  When is the pre-construction notice due for stormwater work beginning March 15?
  We're starting demolition tomorrow under our erosion permit. Is it too late to notify the Village?
  Rain pushed our start date to April 28. By when do we need to tell the Village?
  What's the notice deadline if the dozers start on 10/18/27?
  If I tell the Village on Thursday, can I begin grading Monday?
  Pond construction is scheduled to commence July 26. When must we give notice under the stormwater permit?
  We're building a 40x60 shop and the permit is approved. Digging starts May 24, when do I notify?
  For a January 3 start, what day does the notice of commencement need to be in?
  I have an erosion permit and a stormwater permit. How much advance notice is needed before work begins?
  Our trenching begins on Aug 9th. What is the deadline for informing Village staff?
  We sent our start notice on 6/2. When are we allowed to begin work?
  Please work out the notify-by date for land disturbance starting Wednesday, February 17.
  The permit came in the mail today. Do I have to warn the Village before the equipment shows up?
  ground breaking is sept 14, when does the village need to know
  Phase two grading kicks off 11/1 under our existing permit. How soon before that do we notify?
  Is the notice before starting work the same for erosion and stormwater permits?
  I'm scheduling a permitted job for December 27. With Christmas closures, when should I give notice?
  By when do I let the engineer know that we start site work on 12 April?
  We're disturbing an acre starting June 21. Permit's done, so what's the last day to notify?
  The owner wants us digging on 5/3. When does the two business day notice have to go out?
  Permit's in hand. Do I give a heads up before digging?
  We roll Monday. When do I ping the village?
  Breaking ground May 10. Last day to tip you off?
  Is a ring the morning we start good enough?
  Iron arrives Thursday. When should I loop in the inspector?
  Starting 7/6. When do I clue the village in?
  Approved and raring to go. Must I touch base first?
  Should I shoot somebody a text before we open ground?

completion_notice: |
  Contractor says he put up the perimeter controls yesterday. When should we be hearing from him officially?
  Our bioretention basin was wrapped up the Wednesday before Thanksgiving. What's the last day to inform the administrator?
  My grandson staked in the black fabric fence on the 12th. I'm told I must let the Village know. By when?
  EC measures in place as of today, whats my deadline to call it in
  Is the after-installation notice the same for both permits?
  Finished the rain garden required by our stormwater permit on Oct 8th. When do they need to hear?
  I put the fence up last Monday and haven't told anyone. Am I late?
  What does 3 full business days after installation mean?
  The ditch checks were done July 2. Does the holiday give us another day to report?
  Must the permittee notify the Village upon completion of each BMP?
  silt fence done 4/20 notify when
  Underground detention was finished on 17 August. Please give the notification date.
  After the infiltration basin is complete, how quickly must we say so?
  Sediment basin complete Dec 23. When's notice due with the office closed?
  Does the day we finish installing count as day one for the notice?
  Our sub set the inlet bags and stone entrance two days ago. How much time is left to inform the Village?
  The erosion mat and silt fence are all in. Who do I tell and how fast?
  BMP install wrapped March 31st. Last day to give word?
  For practices completed on the first of June, what is the deadline for advising the administering authority?
  I'm the site super. Perimeter controls got finished this morning and I want to put the Village call on my calendar.
  stormwater facility done, days to notify?
  Is there a deadline for saying the BMPs are up?
  A builder installed his fence on 5/4 and phoned us on 5/11. Was that on time?
  Got the last of the sediment logs placed Sept. 22. When does village hall need to know
  The permit says something about notifying after installation of best management practices. How long do I get?
  wet pond construction ended 10/29. notice date
  We finished the permeable paver system under our SWM permit last night. When's the completion notice due?
  Three business days from installing the silt fence on April 14 is what?
  Once the diversion berm's built, do I have to call that in?
  Good afternoon. Our landscaper completed the erosion barriers on Tuesday, June 15. By which day should I telephone the Village?
  What's the reporting window following completion of stormwater management practices?
  They get notified within ten days of the basin being finished, I believe?
  The crew got the construction entrance and silt fence in over the weekend. Is Thursday too late to say so?
  I already gave the start notice. Now that the controls are installed, how long for the second call?
  Do weekends count in the days I have to report finished BMPs?
  Sed trap finished 02/17/2027. Calendar the Village notification for me.
  We got our permit April 1 and finished the BMPs April 9. When must we send notice?
  silt fence done 9/3, notify village by when
  I finished putting in the erosion controls on July 2. Does the holiday change my notification deadline?
  The infiltration basin was wrapped up on October 14. What's the last day to notify the engineer?
  A contractor finished his BMPs on 4/27 and told us on 5/4. Was his notice on time?
  What's the notification deadline if we complete the rain garden required by our stormwater permit on June 30?
  The bioretention cells were completed 10/29. How long do we have to inform the Village?
  I'm a homeowner and just put in my own silt fence. Who do I tell, and by when?
  We finished the ditch checks on Dec 22. When do we need to notify, given the Christmas closure?
  The pond contractor is almost done. How soon after completion must we notify under the stormwater permit?
  If the silt fence goes in on 5/28, what's my last day to tell the Village?
  We completed the underground detention system September 16. By when do we report that it's finished?
  When must the inspector be notified about erosion controls put in on Feb 25th?
  Please calculate the completion notice date for stormwater work finished 11/12/27.
  The straw bales and fence were all in place by April 15. When should I let the Village know?
  Our swales and outlet structure were finished this morning. What's the deadline for notifying the Village?
  After finishing the retention pond on 7 October, when do we owe the Village notice?
  We put in 400 feet of silt fence on 3/9. By what day must the Village be informed?
  We hold both permits for the apartment site. When do we give notice that the practices are complete?
  By when must we notify the Village that the stormwater basin was completed on 8/31?
  I got the silt fence in on September 24. Do I need to call the Village, and how soon?
  Wrapped the basin install May 10. When do I ping you?
  Rain garden's built as of 9/8. Deadline to spread the news?
  Forgot to mention our BMPs went in Monday. Am I tardy?
  How soon after they're installed?

expiry: |
  Got the EC permit 5/3 and the building permit runs through next March 31. Which end date applies?
  180 days from June 7 for the erosion permit, what's that
  Customer's permit was issued on the 15th of January. She asks when it runs out.
  Does the erosion permit last as long as my building permit?
  We pulled the permit in spring but the project got delayed. How long do we have before it's dead?
  Are the 180 days calendar or business days?
  term of land disturbance permit
  Building permit ends 9/1/27, erosion permit was issued 4/20/27. When am I no longer covered?
  The Village approved our SWM permit on March 8th. Through what date is it in force?
  I'm going through old files. Is an erosion permit issued 11/16/2026 still active?
  We received our permit two months ago. How much time is left on it?
  Will a permit issued May 24 still cover us in December?
  My building permit is good for two years. Does the erosion permit die after six months anyway?
  Do the erosion and stormwater permits run for the same length of time?
  The paper says issued 10-5-27 but shows no end date. What is it?
  Is there a time limit on the grading permit or is it good until we finish?
  Our permit was signed last Friday. When's it up?
  What happens to the erosion permit's end date if the building permit expires first?
  I got a permit to fill my low spot back in April, the 9th I think. Can I still work under it in November?
  If I get the erosion permit now, will it still be valid next summer?
  Issued the day after Labor Day. Last day of coverage?
  Our construction authorization goes to June 30, 2028. Does the erosion permit go that long too?
  Erosion permits don't expire, do they?
  I need to enter an end date in our permit tracker for one issued Aug. 17.
  We were issued the permit on 12/1 and won't dig until the thaw. How long does it hold?
  permit dated 7/7/27 good thru?
  The bank wants to know how long our land disturbing permit remains effective.
  My house permit expires October 15 and the erosion permit was issued on May 1. Which is later?
  For a subdivision that'll take three years, how long does the stormwater permit stay in effect?
  when is day 180 on a permit issued the 30th of April
  I'm afraid my erosion permit may have run out. It is dated the second of February.
  expiration rule for erosion permits with a building permit
  The Village signed off on our grading permit 14 June 2027. How long can we keep working on it?
  Does my permit end on Oct 9 if it was issued Apr 12?
  how long before the erosion permit times out
  We have both permits, each issued September 27th. Give me the end dates.
  Our permit came through three weeks ago and there's no building involved. When will it end?
  What date is 180 days from my permit's issue date of July 15?
  I picked up my erosion permit today. What's the last day I can work under it?
  Does the erosion permit expire when my building permit does?
  The permit is dated February 10 and there's no building permit. When does it run out?
  Rain has delayed us for weeks. When does our permit from 4/5 lapse?
  A customer's permit was issued November 2. What expiration date should I write on it?
  We got our erosion permit last June and never started. Has it expired?
  The silt fence went in May 12, a week after the permit was issued May 5. When does the permit expire?
  My house has a two year building permit. How long does the erosion permit remain in effect?
  How many days are left on an erosion permit issued September 28?
  Our permit was issued 3/17 and we'll finish in late October. Will it still be good?
  When's the end date for an EC permit issued 6/1 with a building permit expiring 10/1?
  I don't want to ask for an extension yet. When does my July 8 permit actually expire?
  We received the erosion permit on the 14th of May. How long do we have to finish the work?
  Will a permit issued October 20 still cover grading next May?
  Please calculate when our land disturbance permit dated 2/24/27 expires.
  Our construction authorization runs to March 2028 and the erosion permit was issued August 12. When does it terminate?
  If day 180 lands on a Saturday, does my erosion permit expire that day?
  I paid the fee and got the permit on Jan 19. How long is it good?
  Until when is a stormwater permit dated 5/18 in force?
  We were approved on Sept 15 for the parking lot grading. What is our permit's expiry date?
  I'm auditing open files. Has an erosion permit issued 6/10/2026 expired by now?
  When would an erosion permit issued on 1 October reach the end of its term?
  My erosion permit came April 22 and the building permit is good until next April. When do I lose coverage?
  Got my erosion permit in April. What's the shelf life?
  When does this permit turn into a pumpkin?
  Issued 3/15. When does it go stale?
  Is there a use by date on the stormwater okay?
  How much time is left on the meter if issued June 2?
  Dated January 8. When's the end of the road for it?

extension: |
  How many times can the permit be extended?
  Permit expires October 9. If we get an extension, how far out could it go?
  Extensions are automatic if I ask, right?
  My contractor quit and I won't finish before the permit ends. Do I have to start over or can it be prolonged?
  The permit lapsed last week. Can it be revived or extended after the fact?
  how do i ask for an extention on my erosion permit
  Day 180 is 11/14/27 and seeding won't be done. Options for staying permitted?
  I had surgery this summer and the yard project stalled. Would the Village give me longer on the permit?
  The builder is asking to re-up his permit for another season. What does the ordinance allow?
  what if the work takes longer than the permit lasts
  We're going to blow past our permit's end date by about two weeks. Can they tack that on?
  Supply delays on the storm pipe have us running late. How do we get the permit stretched?
  My permit's almost up and the grading is half finished. Help?
  My erosion permit expires October 9. Can I get an extension?
  How do I extend an erosion control permit past 180 days?
  Can a permit that expires on June 15 be renewed?
  Our stormwater permit was issued March 3 and we won't finish in time. Is renewal possible?
  What's the longest extension I can get on a permit ending November 20?
  Can the Village require extra BMPs as a condition of extending my permit?
  My permit ran out on 9/1. Can it still be extended?
  Our contractor can't come back until April 12. Can we prolong the permit until then?
  Is an erosion permit extension limited to 180 additional days?
  The permit was issued February 8. If we get an extension, how far could it run?
  Can I renew my erosion permit through July 31 instead of reapplying?
  When should I request an extension for a permit expiring 10/22?
  Our building permit was renewed on May 10. Can we get the erosion permit extended too?
  May I add 90 days to a permit that ends September 14?
  Will the Village extend my grading permit from August 18 to year end?
  Financing fell behind and our permit lapses January 15. What's the process for renewing it?
  How do I ask for more time on an erosion permit issued 4/7?
  Phase one is running late and the permit expires 3/31. Could we get six more months?
  Does the Village have to grant an extension if I ask before June 30?
  Can the village stretch my end date?
  How many times can I go back to the well for time?
  Is there overtime available when the erosion permit runs short?
  Job's dragging. Can I kick the expiration down the road?
  Can you top up my permit another six months?

rain: |
  Do I have to inspect the silt fence after it rains?
  Gauge shows exactly half an inch. Does that count?
  It poured Saturday night. Can the site check wait until Monday?
  Customer asks how soon after a storm he has to look at his controls.
  Is the 24 hours clock hours or business hours?
  Monthly inspections of the silt fence are enough, aren't they?
  Two storms this week, 0.7 on Monday and 0.9 on Thursday. Is that two inspections?
  I checked everything yesterday for the weekly and then it rained 3/4 inch. Do I have to go again?
  thunderstorm dumped 2 inches on our site, what do i gotta do
  I'm doing my own grading under an erosion permit. How regularly am I supposed to look over the fence and the bales?
  Do rain inspections apply when no active construction is going on?
  Big storm on July 4th. Does the holiday give me more time to check the controls?
  My last site walk was May 3 and it hasn't rained since. When's the next one due?
  Forecast says 1.5 inches tomorrow. If that happens, when do we need to inspect by?
  It rained on and off all day and added up to 0.55. Runoff in the ditch. Do we owe an inspection?
  Our super is out of town and it just stormed. How long do we have to get somebody to look at the sediment controls?
  Is once a week enough for checking the site?
  three tenths yesterday with some runoff, does that trip the requirement
  It rained cats and dogs here last night. I don't have a gauge, should I be checking my silt fence?
  A builder says he only has to look at his controls after big storms. Is that right?
  do i inspect every 7 days or every 14
  how soon after a downpour do BMPs need looking at
  The airport reported 0.6 but our site gauge says 0.3. Do we need to inspect?
  No rain for three weeks. Can we skip the erosion inspections?
  When are erosion control inspections required?
  It's been raining for two days straight. When does my 24 hours start?
  got about a half inch sunday. need to go look at the fence?
  I'm setting up a schedule for our field tech. How many routine site checks per month, plus what storm trigger?
  Storm came through at midnight on the 8th and dropped 1.1 inches. Is an inspection at noon on the 10th on time?
  rain event inspection threshold EC permit
  My erosion permit says something about rain. What am I to do after a storm, and how fast?
  Any rain at all means an inspection, doesn't it?
  Five eighths of an inch fell this afternoon while we were grading. Does someone need to go over the BMPs?
  Is runoff required for the half-inch inspection trigger or just the depth?
  Neighbor's construction site got hammered by rain on Monday. How soon are they supposed to check their silt fence?
  0.2 in the morning and 0.4 at night, inspection or no
  It rained an inch on Oct 3rd at around 4:30 pm. Give me the cutoff for the site inspection.
  We're shut down for a couple weeks but the ground's open, and it rained 0.9. Do we still go out and check?
  How much rain triggers an erosion control inspection?
  What is the deadline to inspect after rain that ended at 6 am on June 9?
  My permit was issued in April and we're still grading. What are the inspection rules after a storm?
  We had 1.3 inches with water running off the lot. How long do I have to inspect?
  The silt fence was installed May 4 and it rained 0.55 inches May 6. Is an inspection needed?
  I'm a homeowner with an erosion permit. Do I have to check the controls every time it rains?
  What is the required inspection frequency for construction site erosion controls?
  Our foreman recorded .3 inches on 8/12. Did we need to do a rain inspection?
  It poured all night on our graded lot. Am I required to go inspect it today?
  We last inspected on September 7 and it's been dry. When is the next inspection due?
  What rainfall amount means I have to walk the site and check BMPs?
  We keep a log for our 2 acre site. Is once a month often enough to inspect?
  I manage a subdivision under construction. Do we inspect weekly, after rain, or both?
  The airport reported 1.25 inches on October 3. When did our site need to be inspected?
  We have both permits and are mid-construction. Does last night's 0.85 inch storm mean an inspection?
  Had a gully washer last night. Do I have to walk the site?
  Just a sprinkle today. Gotta eyeball the fence?
  Dry as a bone all week. Still need a once over?
  Got dumped on at 3 pm. What's my clock for looking things over?
  Quarter inch drizzle, nothing ran. Can I stay home?
  Toad strangler hit over the holiday. Can the look see wait till Monday?
  Do I have to babysit the controls after every shower?
  Skies opened up overnight. Must somebody put boots on the site?
  Is a monthly drive by of the silt fence enough?
  Cloudburst rolled through the job. Do I owe a lap around?
  How often do I check them?
  Can that check be put off to Monday since it's the weekend?
  Do the 24 hours pause over a holiday?
  An inch of rain with runoff, does that one count

stabilization: |
  seeded last week, does that count as stabilized
  Sod is down on the whole lot and all digging's finished. Have we reached final stabilization?
  How thick does the grass have to be before the Village calls it done?
  straw mulch over seed, nothing sprouted yet. are we there
  Our inspector estimated 65% density. How far short are we?
  I thought the number was 80 percent vegetation. Is it?
  We used riprap and landscape stone rather than grass. Can we still meet final stabilization?
  I'm 78 and did the seeding myself in September. About three quarters has come up nicely. Is that sufficient for the Village?
  Does erosion mat with dormant seed get my site to final stabilization?
  grass is patchy, maybe 40 percent. stabilized or no
  How do I tell whether my lot is stabilized enough?
  Is 50% growth enough under the erosion permit?
  All construction is over and the beds are wood chips with perennials, the rest is sod. Would my property qualify as stabilized?
  Our pond banks are about 80% vegetated and grading is wrapped up. Does that satisfy final stabilization for the stormwater permit?
  I inspected Lot 14 today: work finished, perennial cover roughly 55%. Can I mark it stabilized?
  We put down seed and blanket, so the site is stabilized now, isn't it?
  How much bare ground can be left and still pass?
  Clover and fescue cover nearly everything and the machines are gone. Are we there yet?
  Is 30% bare dirt acceptable at the end?
  My landscaper says ninety percent has taken. No more digging is planned. Does that meet the ordinance?
  Grass is an inch tall and thin. Will the Village consider that established?
  We finished in November and nothing will grow until spring. Can the site count as stabilized with only mulch?
  Need 70 percent perennial cover, correct?
  The ditch we regraded has filled in with grass except for a few spots. Does it pass as stable?
  Are we stabilized if the sod was just laid yesterday?
  My grass is coming up in stripes where the seeder went. About 70% overall. OK or not?
  Does my site need full turf or is most of it enough?
  Half is sodded and the other half was only seeded Friday. Do we qualify as stabilized yet?
  Still hauling fill to the back, but the rest of the site is fully grassed. Can we claim final stabilization?
  Our slope has crown vetch over 75% of it and we finished work in June. Does it meet the cover test?
  What percent vegetative cover is needed for final stabilization?
  All work is done and the lawn is about half grown in. Does that qualify as stabilized?
  I want to take down the silt fence. At 72% cover, has my site reached final stabilization?
  We sodded the whole yard last week and construction is over. Is my site finally stabilized?
  We finished the parking lot and put riprap on the remaining slopes. Is our site considered stabilized?
  We just seeded and mulched with straw yesterday. Have we achieved final stabilization?
  I'd like my bond back soon. Does 70 percent grass mean we've hit final stabilization?
  Our grass is patchy but averages 75%. Does that satisfy final stabilization?
  We disturbed 2 acres and prairie plants now cover 78%. Are we at final stabilization?
  The house is done and the yard is mostly weeds. Would the Village consider it stabilized?
  Our ditch has erosion mat and about 25% growth. Is that considered finally stabilized?
  How do I tell whether my yard has reached final stabilization?
  I hydroseeded in May and it's coming in nicely. What percentage must it reach to be stabilized?
  The pond banks are seeded and the building is finished. How much cover do we need to be stabilized?
  Does our site meet final stabilization with 60 to 65% fescue cover?
  Lawn's just peach fuzz so far. Are we there yet?
  How green does the site have to be?
  Mostly crabgrass and ragweed out there. Does that pass muster?
  Oats came up like gangbusters. Does that count as stable?
  Half the yard's lush, half's dirt. Make the grade?
  Everything's rocked or mulched for good. Is my site healed?
  Eighty percent catch is the target, or did I hear wrong?
  My seeding looks mangy. How much more has to sprout?
  Is that enough grass?
  What if it's only 60 percent?
