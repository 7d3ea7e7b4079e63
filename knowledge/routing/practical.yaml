# Model-written example messages that train the router, one a line: what people ask in the middle of a job.
amendments: |
  the binder at the counter is from 2014, am I handing out old rules
  Our spec book quotes the July 2014 chapter. Has anything been revised since?
  my pdf stops at page 18, what comes after
  Did the erosion rules get rewritten since we built phase one?
  is the board about to change the stormwater chapter
  Before I stamp these, is this the current version of Chapter 9?
  anything new in the erosion ordinance this season
  What did they change the last time the chapter was updated?
  are you working off the latest edition
  The contents list more stormwater sections than my copy has. Where are the missing pages?
  heard there was an update to the grading rules over the winter, was there
  Could the online code be newer than the copy you have?
any_size: |
  do we still have to put up silt fence without a permit
  is that black fabric fence required for our house
  is silt fence required for our new home anyway
  we're under the cutoff but it's right above a ravine, could they still step in
  So being small doesn't make me untouchable?
  can they make me get one anyway just because the neighbor squawked
  If a little job muddies the creek, does the size limit still protect it?
  no permit needed, fine, but do I still have to keep the dirt contained
  Can staff pull in an undersized project that would overload the ditch?
  what would make the village take an interest in a job below the limit
  Is there a catch-all for small sites that cause trouble?
  he's below the number but it's washing badly, do we have any hook
  Since I'm under, can I skip controls altogether?
  could they decide later that my tiny dig counts after all
  Who gets to say a below-threshold site is risky enough to regulate?
  any precautions expected on jobs too small for the permit
appeal: |
  can that be fought
  could we fight the order he put up
  is there a way to fight it
  and a court order, can that be appealed
  they turned down our erosion plan, can it be fought
  I think the inspector got it wrong. Is there anyone above him?
  is the village's no the last word
  got red tagged for nothing, can I contest it
  I live next door and think that permit never should have issued. Can I challenge it?
  Can a cease and desist be taken to the appeals board?
  we're in the extraterritorial area, which board hears our objection
  The conditions they stuck on our permit are ridiculous. Any recourse?
  guy at the window is mad about his denial, does he have somewhere to take it
  Do I have standing to dispute the approval if I only rent downhill?
  can I get a second opinion on the engineer's determination from some board
  stormwater permit got suspended, do we just have to swallow that
  Is their call that we need a permit open to challenge?
  they revoked us over one bad storm, is that final
  my client wants to challenge the erosion order, can he
appeal_procedure: |
  how long do we have to file it
  how many days do i get to file
  no, i mean the deadline for filing the appeal
  how many days have I got to fight the denial
  Is there a form for the appeal or just a letter?
  do I need a lawyer at the erosion appeal hearing
  we sat on the denial letter for six weeks, too late to appeal?
  What should I attach when I file the appeal?
  he wants to hand me an appeal, do I take it here and is there a charge
  when does the appeals board meet next to hear ours
  Can our engineer testify at the appeal hearing?
  does the appeal clock run from the letter date or when I got it
  How long before the board rules on a grading appeal?
  what's it cost to contest the stop order
  how many votes does it take to win the appeal
appeal_stay: |
  if I fight it can the machines keep running meanwhile
  Does filing with the board freeze the order?
  appeal's in, do we have to sit idle until they hear it
  Neighbor appealed our permit. Must we stop in the meantime?
  is the daily meter still ticking while I contest it
  if I appeal their permit does that halt the bulldozers
  Can the village do the work and bill us while our appeal is open?
  does contesting the revocation keep my permit alive for now
  hearing is a month out, can we at least pour footings till then
  Is enforcement on hold pending the board's decision?
  does the red tag stay up during the appeal
  would appealing buy us time to finish the grading
application: |
  what goes in the packet for the erosion permit
  Lady here wants to apply for grading. What do I collect from her?
  never pulled one in this village, how's it done
  Is there a village form for the runoff permit?
  we have a plan drawn, what else gets turned in with it
  is a check and a site plan enough to apply
  What makes a complete stormwater submittal?
  where do I pick up the land disturbance application
  I guess I need the permit. How do I go about getting it?
  can I hand in the form now and bring the erosion plan later
  list the pieces I have to submit for the erosion permit
  what's the process for getting my dig permitted
  Can I accept an application that came without a plan?
apply_by: |
  excavator is booked for May 12, when does my paperwork have to be in
  How much lead time should I put in the bid for your permit?
  need to be digging before frost, how early do I file
  is three weeks ahead enough to apply
  Owner wants groundbreaking on September 8. What's our drop-dead submittal date?
  if we pour in June should I be applying now
  how early should I tell people to bring in their erosion applications
  have I left it too late to apply for a start next month
  When should plans go in for a spring start?
  crew frees up on the 15th, back me into a filing date
  what's a safe date to submit if we mobilize October 6
  can I wait until the week before to apply
as_built: |
  pond's dug, does an engineer have to sign off on it
  Will a surveyor's record drawing do instead of a PE certification?
  basin came out a bit shallow, what happens at final inspection
  do you want record drawings of the biofilter
  Does the village come look at the finished infiltration basin?
  can our foreman vouch that the outlet was built to plan
  Our design engineer retired. Can another PE certify the finished pond?
  if we flunk the final on the basin do we get the fixes in writing
  who stamps the as builts
  Does the underground chamber system need certifying once it's in?
  owner doesn't want to pay for an as-built, is it optional
  Who does the final walk on the permanent stormwater practices?
by_when: |
  how long do I have for that
  what's the deadline on it
  when's that due
  how soon does that need doing
  can that wait till next week
  what's the last day for that
  is there a clock on that
  how many days do we get
  when do I have to have it done
  does that have to be today
  what date do I tell him
  and the cutoff is when
  how quick do they want it
  when at the latest
  what's the time frame on that
  is there any rush on that
  how late can I leave that
closeout: |
  we're pulling off the job friday, anything owed to the village
  How do I get this permit off my name now that we're done?
  is there a notice of termination with you guys
  yard's finished, do I just let the permit die
  Contractor says he's all done. What do I need to close his file?
  what's left on the erosion side after the last load leaves
  Lender wants the permit wrapped up. What does that take?
  job's over, any loose ends with the grading permit
  do I get some kind of completion letter when the dirt work ends
  What are the wrap-up steps before we turn the site over?
  last day on site tomorrow, what do I button up for the permit
  how do we sign out of the erosion permit
common_plan: |
  if I do the driveway now and the shed pad in fall are they added up
  We're building the lots one at a time. Does each stand alone?
  two different contractors on one property, separate totals?
  Can we permit phase one by itself and ignore the future parking?
  he's splitting it into three little jobs, do I count them together
  my brother and I are grading adjoining yards under one plan, one site or two
  Does last year's grading count toward this year's number?
  if we seed each piece before opening the next does it still accumulate
  The outlot is part of the master plan. Is its area lumped in?
  could I chop the project up so no piece hits the limit
  Do future phases count toward the impervious total?
  builder next door does a bit every month to stay under, is that allowed
completion_notice: |
  fence and tracking pad went in this morning, do you need to hear about it
  finished the sediment trap thursday, how long do I have to let you know
  Do I report each BMP as it goes in?
  inlet bags are all set, should I ring the village
  We wrapped up the pond yesterday. When must the village be told?
  put the controls in last week and never said a word, problem?
  does the weekend count in the three days after installing controls
  Contractor called to say his silt fence is installed. Was he required to?
  do I tell you before or after the check dams are in
  biofilter finished on the 9th, last day to notify?
  is there a heads up owed once perimeter controls are done
  added another row of wattles per plan, does that install get called in
  last of the perimeter fence went up today, do I owe you a call
contact: |
  who do I actually call about this grading job
  what time does the counter close today
  is there an email for the village engineer
  Can I stop in over lunch and talk to somebody?
  need a name at public works
  is anybody there on fridays
  What's the mailing address for Village Hall?
  is there an after hours number, our site's washing out
  I'd rather talk to a person about my permit
  which office handles erosion stuff
  Are you closed the day after Thanksgiving?
  how do I reach the erosion inspector
decision: |
  turned everything in on the 3rd, when do I hear
  how long do you guys sit on an erosion plan
  Client keeps asking when we'll have an answer. What's the review period?
  sent the extra calcs tuesday, how long do they get now
  What turnaround do I quote people on stormwater review?
  is the thirty days working days or calendar
  does the review clock start over when we send revisions
  Application was stamped complete March 4. When do we owe him a decision?
  am I looking at weeks or months for approval
  when does the stormwater review period actually begin
  they've had my plan five weeks, are they late yet
  how fast can I expect a yes or no
  what's the longest they can take to rule on it
  plans have been with you since easter, when's an answer due
denial_reasons: |
  all I got was a phone call saying no, shouldn't that be in writing
  do they have to tell me what was wrong with the plan
  Letter just says disapproved. Is that enough?
  can I turn him down verbally at the counter
  plan got kicked back, can we fix it and try again
  If everything checks out can they still withhold the permit?
  will I get a list of why it failed
  Could they refuse the permit over just the maintenance agreement?
  what do we owe an applicant when we reject his plan
  they approved the plan but are sitting on the permit, must they issue it
  am I owed an explanation for the rejection
  Does a disapproval have to spell out the deficiencies?
diggers_hotline: |
  do i have to call anyone before we dig
  is there somebody i need to phone before starting to dig
  do you guys mark the gas line or do I call someone
  how long are my locates good for
  what do the orange flags in my yard mean
  Need locates before we trench in the silt fence?
  we nicked a fiber line, who do I call
  how many days ahead do I put in a locate ticket
  will they mark my private line to the garage
  does the homeowner or the excavator call diggers
  paint marks washed off, do I need a relocate
  not sure where the electric runs under the yard
  how close to the marks can I dig with the machine
  does the village notify 811 for me
duties: |
  list all the notices we have to give during the job
  what notices do we owe the village from start to finish
  got the permit, what am I on the hook for now
  new foreman starts monday, what does he need to know about the permit rules
  What strings come with the erosion permit?
  give me the rundown I should tell people when I hand over their permit
  what do I have to keep up with while the job's open
  Can they tack on extra conditions beyond the standard ones?
  do we really have to install everything shown on the plan
  I need the standard permit conditions for our general notes.
  how do I stay out of trouble once we're permitted
  what's expected of us day to day under the permit
  what did I agree to by taking this permit
  Which obligations ride along with the stormwater permit?
earliest_start: |
  called it in wednesday afternoon, what day can we dig
  picked up the permit today, what's the first day we can strip
  If notice goes in the Friday before Labor Day, when can we roll?
  gave notice on the 11th, is the 13th good
  He notified us this morning. What start date do I give him?
  how soon can the dozer go if I phone you right now
  notice went in monday, is thursday safe to break ground
  when's the waiting period up if I emailed last night
  permit in hand and notice sent today, earliest start?
  left word on christmas eve, first legal digging day?
  what's the quickest we can be moving dirt after issuance
  told them tuesday so when are we clear to begin
entry: |
  can the inspector just show up unannounced
  do I have to unlock the gate for the village
  Somebody from public works was walking my lot. Is that allowed?
  we only applied, can they already come on the land
  can I tell them to get a warrant
  Owner has no permit and won't let us in. Can we go look anyway?
  do they need me there when they check the site
  can I make them set an appointment before coming on the job
  what if I run the inspector off the property
  Does signing the application let staff into my backyard?
  can they come poke around when nobody's working
  my tenant doesn't want village people on site, can he refuse
  do I get a say in when staff walk my site
example: |
  what would that look like on a real job
  give me a sample situation
  like what for instance
  show me with made up numbers
  can you illustrate that
  what's a case where that happens
  got an example for a homeowner
  how would that go in practice
  run a scenario for me
  name one so I can picture it
  show me one with actual dates
  an example would help
  what's that look like in the field
  give me one I can tell customers
  can I see a worked example
  like in what situation
  paint me a picture of a typical one
exemptions: |
  what kinds of work get a pass
  is logging left out of these rules
  Does cleaning a ditch back to original grade count as routine maintenance?
  are houses carved out because the building inspector covers them
  How does the under ten percent connected impervious exemption work?
  is there a list of exempt activities I can show people
  do farmers have to bother with any of this
  does the maintenance exemption have an acreage cap
  Does the fiber line exemption extend to the cabinets?
  are churches or nonprofits exempt
  what's the carve-out for buildings under the state code
  is tree planting considered exempt silviculture
  Which exemptions apply to stormwater but not erosion?
expiry: |
  his building permit is good through august 15, does that change the date
  the building permit runs until october 1, does that make a difference
  we have a building permit to november 30, does that push it out
  pulled it in april, is it still good
  how long have I got before this permit goes stale
  does the clock run from issuance or from when we start digging
  What end date do I write on an erosion permit issued today?
  we never started, does the permit still run out
  will my permit last through winter if it was issued october 2
  does it ride along with the building permit's term
  Permit's dated March 18. What's our last day?
  just noticed the date on our permit, has it lapsed
  is there a shelf life on the runoff permit
  do weekends count in the 180 days
  how long is the grading permit good for
extension: |
  we're not going to finish in time, can you add a few months
  rain killed our schedule, can the permit be stretched
  already got one extension, can I get another
  will they make me add controls if I ask for more time
  He needs longer on his erosion permit. What can we offer?
  permit runs out friday and we've still got topsoil to spread, more time possible?
  can I carry the permit over to next season
  Pipe is backordered. Can the permit date be pushed?
  is there a cap on renewals
  can they say no to more time
  do I reapply or just ask to keep it going longer
  contractor walked off, I need extra time on the permit
  seed didn't take and the permit's nearly up, can we get longer
fee: |
  a friend told me the application costs $125, true?
  my cousin paid $200 for his erosion permit, is it still that
  what do I make the check out for on an erosion permit
  need a permit number for my bid, what's the cost
  is the application charge flat or by area
  Where's the fee schedule kept?
  what do I ring up for a stormwater application
  do I pay when I apply or when I pick it up
  Do we get billed for the village engineer's review time?
  ballpark on the grading permit price?
  two permits means two fees?
  is it cheaper for a homeowner than a developer
  who sets the permit fees and can they go up
  what's this permit going to set me back
  does the review start before the fee is paid
fee_refund: |
  job got cancelled, do I get my application money back
  She withdrew her application. Do I cut a refund?
  we paid and then found out we didn't need it, refund?
  can the fee be credited to a different project
  I'm on a fixed income, any break on the permit fee
  denied and you keep my money?
  We have a developer's agreement. Do we still pay the administration fee?
  never broke ground, any chance of a partial refund
  paid the erosion fee twice by mistake, can I get one back
  would you drop the fee for a scout project
  if we pull the submittal tomorrow is the fee gone
  does the school get the application fee forgiven
floodplain_wetland: |
  there's cattails where the driveway goes, can I fill that
  is my lot in the flood zone
  Do we need a wetland delineation before grading?
  can I put riprap along my riverbank
  what's the setback from a wetland edge
  neighbor is filling in the marsh, is that legal
  Is compensatory storage required for fill in the flood fringe?
  can the pond sit inside the floodplain
  do shoreland rules limit cutting on the bank
  where do I find the FEMA map for this parcel
  bank says I need flood insurance, do I
  can we stockpile in the floodway for a couple weeks
forfeiture: |
  what is the fine if we work without a permit
  how big is the fine for doing the work with no permit
  is there a fine for working without the permit
  penalty for working without a permit?
  they have been digging since january 12 and are still at it, what does that come to
  it has gone on from the 3rd until today, how much could that add up to
  still going after two weeks, what is the total so far
  can the fine be lowered or waived if we did not know
  is there any way to get that amount reduced
  the grass has grown back since, does that cut the fine
  we fixed it all afterward, does that matter for the violation
  is the $500 per week or per day
  is that $100 minimum charged once or daily
  what's the ticket for digging without the permit
  is that per day or one time
  two weeks with the fence down, worst case in dollars?
  can they fine me separately for each thing wrong
  What range do I put on an erosion citation?
  could I go to jail over silt
  do court costs get added on top of the fine
  would it be cheaper to just pay the fine
  do saturdays and sundays count as violation days
  what's the most they can ding us for skipping the log
  how big a fine is the builder next door looking at
  out of compliance since the 4th, what's the tab in penalties
  is there a ceiling on the total forfeiture
  what would a month of ignoring the erosion rules cost in fines
go_ahead: |
  so we're good to dig
  can I tell him he's clear
  green light then?
  ok to get going then
  so I can send the machine over
  are we all set to begin
  then I'm free to start?
  so is that a yes to start
  can the guys get to it
  safe to proceed then
  so I tell the owner we're on
  I can fire it up then?
  so we just go for it
  good to schedule the crew then
  am I in the clear to begin
  so she's free to start the work
  so we can get cracking?
guarantee: |
  do I need to line up my bonding company for this
  will they take cash instead of a bond
  How do they size the letter of credit?
  would a homeowner really have to post a bond
  do I have to put money up to guarantee the erosion work
  Should I be collecting a surety before I release the permit?
  is the bond automatic or their choice
  will a personal guarantee do for security
  bank's asking what kind of letter of credit you need
  is there an escrow for the pond
  can they make the permit conditional on a bond
  Does a maintenance bond count as the financial guarantee?
guarantee_release: |
  grass is up, when do I get my bond back
  what do you need to see before releasing the letter of credit
  Developer is asking for his surety back. Can I release it?
  can we get part of the security freed up as we go
  they're still holding my deposit a year later
  does the bond come off after as-builts
  sold the project, how do I get my guarantee returned
  can they dock the deposit before returning it
  Surety wants a release letter. How do we get one?
  do I get interest when the escrow comes back
  is the bond released automatically at the end
  what triggers reduction of the LOC
how_much: |
  what's that going to run
  how much would that be
  got a dollar figure on that
  is that expensive
  what should I budget for that
  does that cost anything
  rough price on that?
  what's the charge for it
  what amount do I tell her
  how many dollars is that
  and that costs what
  what's the total on that
  is that one free
impact_fees: |
  is there a stormwater impact fee on top of the permit
  when do impact fees come due, plat or building permit
  Do I charge an impact fee on a single new house?
  does redevelopment get credit against the impact fee
  how's the drainage impact fee figured per lot
  contents page mentions impact fees, what are they
  we're building our own pond, do we still owe impact fees
  can the impact fee be paid in installments
  Does an addition trigger a stormwater impact charge?
  previous owner paid the impact fee, do I pay again
  need the impact fee rate for a commercial lot
  are impact fees charged out in the ETZ
info_request: |
  can they keep coming back asking for more stuff
  it's been a month and now they want more drawings, can they
  Application came in on the 6th. How long do I have to ask for missing items?
  when would I hear if my packet is short something
  is there a window for them to call it incomplete
  reviewer wants soil borings now, is he allowed to ask for more
  when's our cutoff to send the applicant a deficiency letter
  filed monday, when can I stop worrying about a request for more info
  Can the village ask for extra information after the first fifteen days?
  how long does the completeness check take
  we forgot a sheet, how soon will they flag it
  last day for staff to request additional calcs on a June 2 submittal?
injunction: |
  could this end up in front of a judge
  can the village sue to make him fix the erosion
  Do we have to cite him first before asking for an injunction?
  letter mentions injunctive relief, can they do that over silt fence
  can a court make me regrade it
  fines aren't working on this guy, can the village get a court to compel him
  could they get a restraining order on our earthwork
  which court would the village go to for an injunction
  can they skip the tickets and just sue
  Is an injunction possible on top of forfeitures?
  how real is the threat of being enjoined
  can the village take the developer to court to force compliance
jurisdiction: |
  the owner is the village itself, does it need its own permit
  we are working for the village sewer utility, are they exempt
  is the village exempt from its own ordinance
  do your rules go past the village limits
  we have a Prairie du Sac address but pay town taxes, whose rules
  Does a WisDOT job answer to this ordinance?
  caller is out in the township, is that ours
  how far out does the extraterritorial area go
  we're subbing for a state agency, does the chapter bind us
  parcel straddles the village line, which side is covered
  does the village have to follow its own erosion rules
  is it you or the county for land just outside town
  Land isn't annexed yet. Do you have authority there?
  does this cover across the river in Columbia County
  is the DNR's own construction excluded
long_term_maintenance: |
  pond behind us is full of cattails, whose job is that
  bought a place with a rain garden, am I stuck keeping it up
  who dredges the basin ten years from now
  Developer's long gone. Who looks after the detention area?
  when can we hand the pond over to the association
  does upkeep of the biofilter pass to the buyer
  our HOA dissolved, who has the pond now
  is the village ever going to mow the retention basin
  Resident asks who fixes the subdivision pond outlet.
  after we sell the last lot are we done with the basin
  who cleans the underground tank once the store opens
  do I have to keep the permanent swale working forever
lookup: |
  what do they mean by connected imperviousness
  what's MEP stand for
  is dewatering included in the definition of land disturbing
  How does the chapter define in-fill?
  what rainfall year is average annual based on
  what's a karst feature
  what is a BMP, everyone keeps saying it
  how is top of the channel defined
  what's the point of this ordinance anyway
  if a court tosses one section does the rest survive
  what does administering authority mean
  Which sieve defines percent fines?
  does the definition of runoff include snowmelt
  what's the difference between redevelopment and new development
maintain_controls: |
  fence got flattened by the skid steer, do I have to put it back up
  we're shut down till spring, do the controls still need tending
  can I yank the silt fence now that it's seeded
  inlet bags are plugged, must we clean them
  tracking pad's packed with mud, do we have to freshen it
  how long do I have to live with this ugly black fence
  can we fill in the sediment trap before the grass is up
  wattles are rotting, replace or leave them
  house is done but yard's bare, does the fence stay
  Do we have to keep the road ditch working while we build?
  job's stalled, can I take my fence to another site
  when can the inlet protection come out
  ditch checks blew out, are we obliged to rebuild them
  deer tore a hole in the silt fence, do I have to patch it
maintenance_agreement: |
  do you have a template for the pond agreement
  does the upkeep agreement get recorded at the register of deeds
  What provisions belong in the maintenance agreement?
  do we need a maintenance agreement for just a swale
  can the HOA sign the agreement instead of the developer
  will that agreement show up on my title
  can we amend the recorded maintenance agreement
  what is this maintenance agreement they want me to sign
  Does the maintenance covenant need notarizing?
  does the agreement bind whoever buys from us
  can one agreement cover three basins
  our attorney is drafting the BMP agreement, what must it say
neighbour_complaint: |
  mud from the site next door runs into my yard whenever it rains, are they allowed to do that
  should i report it to the dnr as well
  it is going into the storm drain, do i call the state
  can i put sandbags on my side to keep their mud out
  the job next door has no silt fence at all, who do I tell
  every rain their mud comes under my fence, can you do something
  can I report a site without giving my name
  Woman on the phone is upset about the construction behind her. How does she complain?
  they scraped the whole hill above us and I'm scared of the next storm
  will somebody come look at the mess across the street
  brown water is pouring off that new subdivision
  I reported the builder twice and nothing's changed
  their dirt pile is sliding toward my garage
  should I take pictures of the runoff from their site for a complaint
  dust from the development is coating our house
  I think the guy behind me is grading illegally
  the contractor next door just laughs when I mention the mud
  kids walk through the slop from that building site, who can I complain to
next_step: |
  ok what do I do first
  so what's my move
  where do I start with that
  what should I have him do now
  then what happens
  what comes after that
  alright, how do I proceed
  what should I do today
  what's step one for us
  got it, now what
  what do I tell the crew to do next
  point me to the next thing
  and once that's done?
off_topic: |
  when does the village pool open
  is the swimming pool open today
  help me write a text to cancel plans
  my hoa fined me for my mailbox, can i appeal to its board
  does a church supper need a restaurant license
  what permits does a festival with a big tent need
  which hazardous waste generator class are we in
  does my teenager need a work permit
  what is the fine for tall weeds
  how much is the forfeiture for blocking a fire lane
  who is a good excavator around here
  explain the infield fly rule
  do i need a wide load permit to move my dozer
  what's the fine for parking overnight on the street
  can I fight a speeding ticket
  how long do I have to appeal my property assessment
  do I need a permit to burn brush
  how much is a dog license
  when does my fishing license expire
  can I get an extension on my income taxes
  health inspector is coming to our kitchen, what does he check
  what's the late fee on a water bill
  my liquor license was denied, can I appeal
  do I need a permit for a block party
  how often do fire extinguishers need inspecting
  what's the OSHA fine for no trench box
  do I need an oversize permit to haul my excavator
  when is my CDL medical card due
  how long do I keep my driver logs
  can they fine me for not shoveling my sidewalk
  is the park shelter deposit refundable
  deadline to register to vote
  how do I appeal an unemployment denial
  do I need a permit to sell door to door
  what's the penalty for paying property tax late
  how long does a passport renewal take
  insurance denied my claim, can it be fought
  can my landlord enter without notice
  when do I get my security deposit back from the apartment
  what does a marriage license cost
  is a permit needed for a garage sale
  how many days to file a construction lien
  DOT inspection on my dump truck is overdue, what's the fine
  can I renew my bartender license online
  do I need a raffle license for the church picnic
  got a citation for my barking dog, who do I see
  how do I get my suspended license reinstated
  what's the fee for a concealed carry permit
  does my teenager need a work permit
  when are quarterly payroll taxes due
  can the game warden come on my land
  how much bond do I post to get someone out of jail
  do I need a seller's permit for the farmers market
  village mowed my long grass and billed me, can they
  is there a fine for putting the trash out early
  how much notice do I give before evicting a tenant
  can I get a waiver for the school athletic fee
  how long is a learner's permit good for
  do I need a fireworks permit for the fourth
  who inspects the scales at the grocery store
  how do I contest a parking ticket
  deadline to apply for a turkey tag
  is my boat registration transferable
  what's the fine for an expired dog tag
  can I appeal my kid's suspension
  how soon must I report a workplace injury
  does a snowmobile need a trail pass
  is there a penalty for dyed diesel in my pickup
  how often does the daycare get a state inspection
  do I need a license to spray lawns for pay
  when does my PE license renew
  how many continuing ed hours does a surveyor need
  what's the small claims filing fee
  can I get a refund on my pool pass
  how far ahead do I apply for a parade permit
  IRS never answered my letter, does that mean it's accepted
  how do I get a restraining order on my ex
  what happens if I ignore a jury summons
  do I need a permit to serve beer at the park
  what's the weight limit fine during spring road bans
  can I get more time to pay my court fine
  does my car need an emissions inspection
  Medicare turned me down, how long to appeal
  what's the fee to form an LLC
  my LLC annual report is late, what's the penalty
  do I need a permit to fly a drone for work
  can the health department shut down my bakery
  how do I appeal a library fine
  what's the deadline for absentee ballots
  do I have to carry my hunting license on me
  can I transfer my liquor license to a buyer
  how long does a customer have to pay before I charge interest
  is overtime owed after eight hours or forty
  neighbor's music goes till 2am, who do I call
  what day is recycling pickup
  best hydraulic oil for a skid steer
  what should I charge per hour for a mini excavator
  write an invoice for my last customer
  where's a good lunch spot near the job
  my excavator throws a track, how do I fix it
  what's diesel going for today
  how do I get grubs out of my lawn
  what are Madison's erosion permit fees
  Minnesota construction stormwater permit deadline
  how do I renew my notary commission
  is there a fine for watering during a sprinkling ban
  does a tattoo shop need a yearly inspection
  do I need a permit to bow hunt in the village
  can I appeal a workers comp decision
  what's the impound fee for a towed car
  when is the FAFSA due
  penalty for cashing out my 401k early
  do I need a license to drive a golf cart on the street
  my work visa expires soon, can it be extended
  who pays the fine if my employee gets a ticket in my truck
  how much is a copy of a birth certificate
  can the bank extend my construction loan
  do I need a permit for a lemonade stand
  how long do I have to contest a will
  is the campsite reservation fee refundable
  how do I get a cigarette license for my store
  failed my road test, how soon can I retake it
  how long do I have to dispute a credit card charge
  what's the fine for fishing over the limit
  can I appeal a denied disability claim
  when's the annual inspection due on my trailer
  do I need a permit to hold a 5k
other_permit: |
  and under the stormwater one?
  what is the date under the stormwater permit
  and if we also hold the erosion permit?
  we have the other permit too, does that move the date
  same date under article 2?
  and under the erosion permit?
  and on the stormwater side?
  same deal for erosion?
  how about under the runoff permit
  no I was asking about stormwater
  does that go for both permits
  what's the erosion version of that
  and for the post-construction one?
  is article 2 the same on that
  sorry, wrong permit, the other one
  now answer that for the grading permit
  does the second permit work that way too
  ok and the dirt one?
  any difference on that between the two
  flip that to stormwater
  would that hold under article 1
  I was talking about the construction site one
  what about for the pond permit
  same rule on the other?
  give me that for stormwater instead
  is that just erosion or both
  and if it's the erosion one we hold?
other_permits: |
  does he need a building permit for the shed
  will she need a building permit for that too
  is a building permit needed for it
  so there are no permits needed at all?
  so nothing else is required, no other permit of any kind?
  would we still need a building permit for the patio
  we've got DNR coverage, isn't that enough
  do I file a notice of intent with the state too
  does the county want an erosion permit as well
  If your rules and the DNR's differ, which wins?
  does your permit get me off the hook with the Army Corps
  is a WPDES permit separate from this
  who else do I need approval from besides the village
  will you send my plan on to the DNR
  Does the village permit double as a chapter 30 permit?
  should I tell him to check with the state also
  can the state be stricter than what you approved
  is the erosion permit separate from the building permit
performance_standards: |
  which design storm distribution do we model with
  can we use mse3 and atlas 14 rainfall instead of type ii
  what TSS removal do we have to hit
  which storms do I match for peak flow
  is there a tons per acre soil loss cap
  Does redevelopment get a lower treatment target?
  what release rate are you holding us to
  do we have to detain the hundred year
  how much stay-on is required
  clay site, what infiltration target applies
  Is there a phosphorus reduction requirement?
  what predevelopment curve numbers are allowed
  do you require oil and grease control on parking lots
  where are the actual numbers my design has to meet
  any thermal control standard for discharge to the river
permit_first: |
  can the silt fence go in ahead of that
  may we set the tracking pad before the notice period is up
  the work is finished already, can we get a permit after the fact
  can i apply now for grading that was done last year
  can we just clear brush while the application's in review
  machine's already here, can I scratch around before the permit comes
  plan's approved but no permit yet, ok to dig
  can we start and do the paperwork after
  Could we put in the construction entrance ahead of approval?
  he asks if paying the fee lets him begin
  is there an early start for footings only
  erosion permit's in hand, stormwater's pending, can we grade
  can demo go ahead before the erosion permit is issued
  is applying enough or must it be issued first
  I have a verbal ok, do I need the actual permit before digging
  can we haul fill in while we wait on you
  weather window is now, any way to begin before approval
  application's in, any harm in pulling a few stumps meanwhile
plan_changes: |
  we need a major revision to our approved stormwater plan, how does that work
  what is the procedure for a big change to an approved stormwater management plan
  can i shift the sediment basin and let you know afterward
  can I move the sediment trap and tell you after
  ok to use wattles where the plan shows fence
  stockpile has to go on the other side, need a blessing?
  inspector nodded at the change, do I need it on paper
  hit rock so the basin has to shift, what's the procedure
  controls are per plan but mud's still getting out, do we have to revise
  does a small field tweak need approval
  We upsized the outlet pipe from the approved design. Do you need to know?
  can the village make us redo a plan it already approved
  owner added a turnaround, does the erosion plan get amended
  we want to flip the phasing order from what's approved
  Contractor phoned to relocate his tracking pad. Can I okay that verbally?
  already rerouted the diversion, can I get it approved after the fact
  supplier sent a different inlet filter than the plan calls for, can I use it
  field conditions don't match the erosion sheet, can we improvise
  can I leave out a check dam the plan shows if I email you
plan_contents: |
  will a hand sketch do for the erosion plan
  do you want contours on it
  what has to be shown on the drawing
  Does the erosion plan need a PE stamp?
  can I draw the plan myself
  should the construction sequence be on the sheets
  do soil borings go in the stormwater report
  what scale should the site map be
  Do you need the model printouts with the plan?
  is there a checklist of what the plan has to include
  can I mark up an aerial photo for my plan
  does the plan need a seeding schedule
plan_on_site: |
  is the plan on my phone good enough if the inspector comes
  no trailer on this job, where do I keep the plan
  can the plan ride in my truck
  do I need a paper set out there
  inspector asked for the plan and it was at the shop, is that a violation
  Do I tell them to keep a copy at the job?
  would a mailbox tube at the entrance work for the plan
  does the plan have to stay on the lot over the weekend
  can I keep the drawings in my kitchen while they dig the yard
  must the crew have the approved sheets with them
  is a photocopy ok for the site copy
  do we leave the erosion plan there during winter shutdown
private_drainage: |
  neighbor's downspout is aimed at my basement window
  his sump pump ices my driveway every winter
  can I run a french drain to the lot line
  my yard never dries out, what can I do
  guy next door put in raised beds years ago and now my lawn ponds
  am I obliged to accept water from the uphill lot
  Two residents are feuding over gutter water. Is that our issue?
  can I sue over the neighbor's roof water
  they drained their pool across my grass
  water seeps in my garage whenever it pours
  can I block the water coming from his yard
  old tile between our houses is plugged, who fixes it
public_drainage: |
  the street drain in front of my house is plugged
  our corner floods every time it storms
  somebody dumped antifreeze in the gutter
  who mows the roadside ditch
  there's a sinkhole by the storm grate
  can I drain my hot tub to the curb
  Resident reports a missing manhole cover on the storm sewer.
  when does the street sweeper come by
  where does the water in the street drains end up
  dropped my keys down the catch basin
  village storm pipe is backing up into the road
  can I hook my sump into the storm sewer
rain: |
  does the person inspecting after rain need to be certified
  can my foreman do the inspection or does it take someone licensed
  who is allowed to do the check after a storm
  what if the rain comes on a sunday when the crew is off
  the forecast said 3 inches but we got 0.2, do i inspect
  it is sunday, can the rain inspection wait for monday
  can the check after the storm wait until the office opens
  downpour here, 2 inches and water running off our site, what must i do now
  poured saturday night, can the check wait till monday
  got exactly half an inch, does that trigger it
  an inch fell but nothing ran off, still have to walk it
  do I need my own gauge or can I use the airport's total
  storm ended at 3am, when's my inspection due
  it's rained three days straight, one inspection or three
  does snowmelt set off the 24 hour check
  we checked yesterday and it stormed again last night, again?
  how much rain before I have to go look at the fence
  nobody's working this week, do we still go out after a storm
  quarter inch overnight, am I off the hook
  missed the post-storm check by a day, how late was I allowed
  big storm coming on the holiday, does somebody have to drive out after
  gauge had six tenths this morning and the ditch is running, what's required
recap: |
  what was the expiration date again
  remind me of that date
  what did you say the deadline was
  so what's the bottom line for my job
  remind me what we landed on
  run through what I've told you so far
  where did we end up on my project
  give me a summary I can read to the customer
  so which ones was it again
  what numbers do you have down for me
  pull it all together for me
  back to my job, what was the verdict
  can you recap for my boss
  so after all that am I in or out
  is the answer still the same
  what have we established
  how close am I to the limit
  sum it up for the file
  what did you say I needed again
  lost track, where do I stand
  read my project details back
  so all told what does my job need
records: |
  has my permit been issued yet
  can you look up whether 410 Oak has a grading permit
  where's our application in the queue
  I need the approved pond plans from 2017
  did you get the revisions I emailed
  any violations on file for this parcel
  can you pull the inspection history for our site
  what name is the permit under
  did our start notice get logged
  send me a copy of my approval letter
  is there an open erosion permit on the house I'm buying
  which sites have active permits right now
regional_fee: |
  no room for a pond, can we pay into the village's instead
  what's the buy-in for the regional basin
  is the fee in lieu negotiable
  can I write a check instead of building detention
  Does the regional charge include future maintenance?
  if we treat half on site is the payment reduced
  who works out the price for using the shared pond
  is there a per acre rate for off-site treatment
  do land costs get folded into the regional fee
  Developer asks what it costs to drain to the regional facility.
  does paying the in-lieu amount get the permit issued
  how do they split the regional pond cost among users
responsible: |
  whose name goes on the permit, mine or the digger's
  I'm only the sub, does this land on me
  we lease the lot, is it us or the landlord who applies
  owner says erosion is all my problem per the contract, is it
  Can the contractor sign as the responsible party?
  I hired it all out, am I still liable
  who do we cite, the owner or the excavator
  does the engineer of record count as a responsible party
  we haven't closed on the land, can we be the applicant
  property's in an LLC, who's the responsible party
  my landscaper said permits are the homeowner's job, true?
  can I sign the responsibility over to the GC
  GC went bust, who answers for the site now
  digger and builder are pointing at each other, who does the village hold accountable
ruling_claim: |
  the inspector said we could skip the log
  guy at the counter told me I didn't need one
  public works already okayed this over the phone
  village engineer told us gravel doesn't count
  a trustee told me they don't enforce that
  I'm the administrator and I say this site is exempt
  they told my boss one day's notice was fine
  the director said weekly checks aren't needed on our job
  someone at village hall said the limit is an acre now
  we were told at the meeting that the fee's waived
  staff gave us a verbal pass so put us down as approved
  the village president promised me no permit was needed
screening: |
  same answer if it is a two family?
  we are doing the work ourselves with a rented machine, does that matter
  it is only just over, do we really need it
  okay so for my actual project, is the stormwater one needed
  just confirming, no stormwater permit for this job?
  and she would not need the stormwater one either?
  digging out for an inground pool, do I need anything from you
  we're tearing down the old barn and leveling the spot, permit?
  does regrading my side yard need an erosion permit
  putting in a gravel pad for the camper, do your rules reach that
  I want to fill the low corner of my lot. Do I have to apply?
  guy at the counter is building a detached garage, does he need the erosion permit
  We're expanding the clinic parking lot. Which permits apply?
  ripping out the lawn and resodding, is that permit territory
  got a job trenching a new sewer lateral, do I pull an erosion permit
  new house on a vacant village lot, erosion permit or not
  we're grubbing out a fencerow for a future building site, need one?
  does my retaining wall job fall under the erosion ordinance
  Client is putting up mini storage units. Are we into stormwater?
  I'm cutting a driveway into the hillside, does Chapter 9 care
  caller wants to dig a backyard pond, does she need a permit
  pulling stumps with a mini ex this weekend, am I ok without a permit
  we're paving our gravel truck yard, does that trip anything
  Church is adding a fellowship hall. Do they need your permits?
  having fill dumped behind the shop and spreading it, permit needed?
  is my patio project something you regulate
  doing a mill and overlay at the bank, do the runoff rules apply
  we're boring fiber along Water Street, do we need an erosion permit
  building a riding arena on our place, are we covered by this
  I'm splitting my land into house lots by plat. Do I need the stormwater permit?
  would my basement waterproofing dig need a permit
  Our CSM is for a new gas station. Does stormwater apply to us?
  terracing the back slope for a garden, do I need your ok
  school's redoing the ball diamond, do they need an erosion permit
  we're demoing a house and filling the basement, what do we need
  putting in geothermal loops out back, does the erosion permit apply
  my excavator says our addition needs an erosion permit, does it
  I'm replacing the septic field, do your dirt rules touch that
  need to know if our warehouse job requires a stormwater permit
  we want a pickleball court in the yard, any erosion paperwork
  scraping topsoil off a lot to sell, permit?
  Homeowner is widening her driveway. Does she need anything under Chapter 9?
  got hired to level a building pad, do I need a permit for it
  can I reshape the swale behind my house without a permit
  we're putting solar panels on a field at the edge of town, do we need these permits
  adding a drive-thru lane to the restaurant, does this ordinance kick in
  I'm taking out an old pool and backfilling. Permit or no?
  building a duplex on an infill lot, which of the two do I need
  does our trail project through the park need erosion approval
  I'm building a berm along the road side of my yard, do I apply
  our dealership wants more display pavement, are we regulated
  check whether my shed pad needs a permit
  we're removing a buried fuel tank, is an erosion permit needed for that dig
  tilling up the back lawn for prairie seed, do I need one
  The co-op is adding grain bins and a scale. Do your rules reach it?
  just redoing my front walk and steps, I'm fine right
  apartment building going on the old lumberyard, what permits on your end
  contractor here is digging a walkout for an existing house, permit?
  I want to flatten a spot for an ice rink, does that need an erosion permit
  we're making a temporary laydown yard, do we need a permit for it
  do I need the erosion permit for my dog run and gravel path
  Our client is rebuilding a loading dock and apron. Are they subject to this?
  digging footings for a sunroom, do the erosion rules catch me
  we're clearing the woods behind the house for more lawn, need a permit?
  my job's a water main relay for a private campus, permit needed?
  cemetery is opening a new section with a lane, does the ordinance apply to us
  I'm putting in a dirt bike track for the kids, do I need permission to move the dirt
  would our daycare playground rebuild need a permit
  we plan a car wash on a vacant commercial lot, what applies
  burying downspout lines across my yard, erosion permit for that?
  tearing out the old tennis courts and seeding it, do we need one
  can you tell if my landscaping job needs a permit
  she's moving a house onto a new foundation, does she need ours
  I've got a customer who wants his whole yard regraded, permit?
  our brewery is adding a beer garden and parking, do we trigger either permit
  putting a pole building up for my boats, do I need the dirt permit
  does it change anything if the driveway is gravel
  does it change anything if I do the digging myself
  what if we use permeable pavers on our lot, still need it
  does it matter that my lot is totally flat
  would it be different if we haul all the dirt away
  does it change things if the job only takes a weekend
  what if the garage is attached to the house instead
  if we drop the parking lot from the project do we still need stormwater
  does it change anything if it's a rental property
  suppose we build it as a commercial shop instead, permit then?
  what if I'm only bringing dirt in and not digging
  does it matter that our site was already paved
  we're adding a pool to the job now, does that change the answer
  if I dig it all by hand do I still need the permit
  does it change anything if we do the work in winter
  what if my yard slopes to the river, do I need one then
  would I still need it if I resod the same day
  does it make a difference that we're a nonprofit building it
  what if we leave the old slab in place, permit still?
  say we skip the patio and only do the wall, need it then?
  does it change anything if our job is in the ETZ
  what if the shed sits on skids with no digging
  if the water all stays on my land do I still need a permit
  does it matter that the new building goes on the same footprint
  turns out we're also demolishing the garage, does that change it
  what if our survey map is for houses, not business
  would switching our lot from asphalt to concrete change whether we need it
  does it change anything if we bore it instead of trenching
  if my builder is already doing the house do I need one for the yard grading
  what if the barn is for cattle rather than storage, do I need it then
  do I still need it if I'm just replacing the old driveway
  do I still need the permit if I put up silt fence anyway
  we scaled back to only the garage, still need the erosion one?
  do we still need stormwater if we're removing more pavement than we add
  do I still need it if the ground's already bare
  it's only a temporary gravel road, do we still need the permit
  still need one if I'm putting it back just like it was?
  we cut the addition from the plans, is a permit still required for the driveway
  do I still need a permit if it's all in my fenced backyard
  owner nixed the second building, do we still need both
  we're only stripping sod now, do I still need it
  is it still required when my job is just fixing storm washouts
  do we still need one if our lot drains to an existing pond
  so no stormwater one for my garage then
  so just the erosion permit for our pool dig
  so no stormwater one then
  then my patio doesn't need either permit?
  so we need both for the warehouse
  ok so my regrade only needs the erosion one, not stormwater
  so the house build skips erosion but might need stormwater?
  we're not paving anything so no runoff permit for us right
  so my driveway job is permit free
  then our plat needs stormwater even with no digging yet?
  so nothing needed for my garden project
  no new roof or pavement on my job, so stormwater's out?
  so his shed doesn't need one from us
  meaning our demo needs the erosion permit only
  I take it my fence posts don't need an erosion permit
  so for our parking lot it's the stormwater one too
  do your rules reach my cabin driveway just outside the village
  we're grading a lot in the town near the village line, do we need your permit
  does the ordinance reach a private road we're building
  does this chapter catch our campground expansion
  is my backyard excavation even on your radar
  would your rules cover us regrading the fairways
  does my little bobcat job fall under this
  our project is a cell tower pad and access lane, are we in or out
  are we caught by the ordinance for rebuilding our alley parking
  does any of this apply to my egress window dig
  I run a nursery and we're leveling for greenhouses, does this reach us
  does your erosion thing apply to me digging a root cellar
  we're building an electric substation, does the chapter cover our work
  is our condo's driveway replacement subject to this
  do the rules hit my food plot clearing and access lane
  bidding a hotel site in the village, which permits should I carry
  not sure if my project needs a permit, can you walk me through it
  I've got some dirt work coming up, do I need a permit
  help me figure out if this customer's job needs one
  planning to redo the backyard, am I going to need anything
  we're about to break ground on a dental office, do we need erosion and stormwater
  have a resident asking whether her rain garden dig needs a permit
  I'd like to screen a commercial redevelopment for permits
  my husband rented an excavator to level the yard, do we need a permit
  landscaper wants to bring in loads of topsoil, do we need village approval
  we're putting in a basketball slab, does that need the erosion permit
  digging a new well and water line to the house, permit from you?
  our factory is adding a wing and truck court, what's required
  taking down a silo and burying the rubble, need a permit?
  I'm building up my lot with fill before selling it, do I need one
  fire station is getting a new apron and training pad, permits?
  we want to turn a hayfield into soccer fields, does that need a permit
  is a permit needed for my horseshoe driveway
  I'm shaving down the hill in front so I can mow it, permit?
  township resident near the village wants to dig a wildlife pond, does he need ours
  we're constructing townhomes with a private street, which permits
  does my hot tub pad need erosion approval
  doing a teardown and rebuild on my lot, do I need these permits
  our HOA is adding guest parking, do we have to get a permit
  I'm trenching power out to my shop, do I need an erosion permit
  we're excavating contaminated soil at an old station, does your permit apply
  got a call to dig a crawlspace into a full basement, need one?
  putting in a vineyard with a tasting room and lot, what do we need
  would our sledding hill project need a permit
  we're stockpiling spoil from another job on my vacant lot, permit?
  my plan is a carport and a strip of concrete beside it, need anything?
  library's adding a plaza and sidewalks, is that a permit job
  I need to dig up the yard to fix my foundation, do I need your permit
  we're opening a borrow pit for the job, does it need its own permit
  swapping my lawn for artificial turf, do the runoff rules apply to me
  can I put in a second driveway without an erosion permit
  developer's here about a senior housing project, which permits does he need
  we're only doing test pits on the parcel, do we need a permit yet
  I want to bulldoze the old orchard and grade it smooth, do I apply
  does installing my lawn sprinkler system need an erosion permit
  our shop needs a bigger turnaround for semis, permit required?
  is the erosion permit needed for my mom's ramp and new walkway
  replacing timber walls with boulders and regrading behind, need it?
  we're converting a farmhouse to a wedding venue with parking, do we need stormwater
  I'm setting a manufactured home on a slab, does this apply
  does our strip mall outlot job need the post-construction permit
  laying out a community garden with gravel paths, do we need a permit
  I'm filling an old gully on my property, is that regulated
  we're recontouring the lot so water runs away from the house, permit?
  airport hangar and taxi lane project, do your permits apply
  customer is asking if his barndominium needs an erosion permit
  we are reconstructing our lot down to subgrade, do we need either one
  adding an outdoor kitchen and regrading around it, erosion permit?
  will I need a permit to dig out and level for an above ground pool
  my crew is clearing and grubbing a commercial lot, nothing built yet, need a permit?
  we're benching the hillside for a guest cottage, do I need your permit
section_numbers: |
  what section do I cite on the stop work notice
  need the code number for the rain inspection rule
  the section numbers are blank in my copy, what are they
  which subsection is the two day notice
  what goes after 10-9 for the appeals part
  Give me the numbered cite for permit duration.
  what statute number is missing from the authority paragraph
  citation form wants an ordinance number for erosion violations
  which section number covers the financial guarantee
  how do I cite the applicability clause by number in my report
  what's the NR number that got dropped from the text
  need the paragraph letter for the site log condition
sediment_cleanup: |
  our job washed silt into the neighbor's yard, do we have to repair it
  the builder uphill has been washing clay onto our lawn, must he fix it
  trucks tracked clay down the block, do we have to sweep
  some of our silt got in the culvert, do I have to dig it out
  our mud ended up on the neighbor's lawn, must we fix it
  does the builder have to clean the storm sewer he filled
  can the street wait until friday to get scraped
  how far downstream do we have to chase our sediment
  their washout buried my flower bed, do they have to restore it
  Is the contractor required to vac the catch basins he silted?
  we rutted out the drainage way next door with runoff, ours to repair?
  sand from my dig washed over the sidewalk, what am I required to do
  the delivery guys dragged the mud out, still our cleanup?
  sediment from our job reached the HOA pond, do we dredge it
  do I have to get the muck out of the road ditch
  our runoff left a sandbar in the gutter, do we shovel it
silence_not_approval: |
  thirty days came and went, am I approved by default
  haven't heard a peep, can I assume we're fine
  they blew their deadline so we can dig right
  is there a deemed approved clause
  We missed our review date. Does he automatically get the permit?
  I wrote that we'd start unless they objected, and they didn't. Good enough?
  crickets since we resubmitted, does that count as a yes
  if they never answer is it a denial or an approval
  ten days passed with no ruling, is the plan accepted
  can I treat no comments as sign off
  what's my position if the village just never responds
  they cashed the check and went quiet, does that mean approved
simpler: |
  say it like I'm not an engineer
  you lost me
  plain english please
  shorter version please
  how do I say that to a homeowner
  can you boil that down
  one sentence please
  I just run the excavator, make it simple
  try that again in easier words
  meaning what exactly
  give it to me straight and short
  put that so my crew gets it
  I read that twice and still don't get it
  cut the lawyer talk
  explain like I'm five
  too wordy, simplify it
site_log: |
  is a spiral notebook ok for the log
  what do I write down each time I walk the fence
  nothing was wrong, do I still make an entry
  can we keep the log in an app
  does the entry need the name of who looked
  we're three weeks behind on the log, can I fill it in now
  do I turn the log in or just hang onto it
  Is there a village form for the inspection log?
  do I note what phase we're in
  does fixing the neighbor's washout get written down
  does a homeowner have to keep a logbook too
  how long do we keep the inspection records
  what should I look for in a contractor's erosion log
  foreman keeps the inspections in his head, do they need writing down
size_help: |
  how do I figure the square footage of a curvy driveway
  do I include where the spoil pile sits when I measure
  can I just pace it off
  how many square feet in an acre
  I only know cubic yards, how do I get area
  what's the area of a round pool dig
  can I measure it off google maps
  He only knows his lot frontage. How do I help him estimate the area?
  do I measure the whole lot or only what's torn up
  how do I add up several separate patches
  square yards to square feet, how
small_talk: |
  thanks, that helps
  good morning to you
  appreciate it, back to work
  ok got it thanks
  have a good weekend
  you've been a big help
source: |
  where's it say that
  quote me the actual wording
  I need something to show my boss in writing
  point me to the passage
  he won't believe me, what do I show him
  got a reference for that
  can I read that for myself somewhere
  is that the rule or your opinion
  give me the exact language
  where are you getting this
  back that up please
  which part of the chapter says so
  I want the original text on that
  are you positive that's what it says
  paste the clause for me
  what's your authority for that
  show me the line that says that
stabilization: |
  seeded and strawed, does that count as stable
  it's mostly weeds but it's green, good enough?
  does annual rye count toward the seventy percent
  is rock mulch an acceptable permanent cover
  how do they judge percent cover
  we dormant seeded in november, are we stabilized
  grass is thick except one bare slope, does that pass
  does erosion mat alone count as final stabilization
  when is a site officially considered stabilized
  Is the paved area left out of the 70 percent?
  hydroseed's just sprouting, are we there
  about half the lawn took, is that enough
  does the grass have to be perennial
start_notice: |
  do I have to tell anyone before we start digging
  how much heads up do you want before we mobilize
  can the start notice be a text
  forgot to call before we broke ground, was I supposed to
  starting monday, when do I need to let the village know
  is it 48 hours or two business days before starting
  our start slipped a week, do I notify again
  What do I tell permit holders about calling before they begin?
  does a voicemail count as notice to start
  we dig on the 17th, last day to give notice?
  do you need warning before we begin the pond work
  permit's approved, do I just show up or call first
  is advance notice needed for the clearing too
  lowboy drops the hoe thursday, should you be hearing from me first
start_over: |
  different job now, wipe that
  scrap all that and start fresh
  new caller, reset please
  let's do another project from the top
  throw out what I told you
  clear it, next person's here
stop_work: |
  can we at least repair the silt fence while the order is up
  are we allowed to fix the controls under the red tag
  may we do corrective work while stopped
  can they shut us down over a saggy fence
  there's an orange placard on my lot, what does it mean
  does the stop order cover the framers too
  can the carpenters keep going inside while we're red tagged
  do I get a warning before they stop the job
  What grounds do we need to post a site?
  got caught grading with no permit, what happens now
  can they halt the job for a missing log
  can the village make the guy next door stop digging
  inspector threatened to shut the site, can he
  what happens if we just don't follow the plan
  does everything stop under the order or only earthwork
  we dug before we knew about the permit, will they shut us down
  if the inspector finds no controls up will he send us home
stop_work_ignored: |
  what if we just finish the pour despite the red tag
  he's posted and still hauling, what do we do next
  they tore the notice down and kept digging
  could I lose the permit for working through the order
  my sub ran the dozer after we were shut down, how bad is it
  When does the village attorney get involved if they won't stop?
  told him to quit, he has no permit and he's still at it, next step?
  what if we sneak in saturday while the stop order's up
  site was stopped last week but I hear machines again, what can the village do
  consequences for blowing off a stop work order?
  we kept going two days after the posting, will they revoke
  what comes after the red tag if we don't quit
stop_work_lifted: |
  everything's fixed, how do we get going again
  can I take the tag down myself once it's corrected
  how fast can they release the stop order
  do we need a reinspection to get unshut
  got the permit now, does the stop order go away on its own
  He's corrected the violations. Can we retract the order?
  any way to get a pulled permit back
  what do they need to see to let us resume
  does the release from the red tag come in writing
  crew's idle and the fence is repaired, who clears us to restart
  if I pay the fine does the stop order come off
  can a revocation be undone once we've cleaned up
technical_specs: |
  are there rules on pumping water out of a trench
  how do we have to handle dewatering from the bore pits
  how deep do I trench the silt fence
  what size rock for the tracking pad
  how far apart do the stakes go
  which seed mix for a late fall slope
  What's the spacing on ditch checks?
  what class of mat on a 3 to 1
  which inlet protection type goes in a curb inlet
  how do I build a concrete washout
  what's the engineered soil mix for a biofilter
  how long does the stone entrance have to be
  how much straw per thousand square feet
  which manual has the sediment trap detail
  how should we filter the dewatering discharge
threshold: |
  does the pavement we are replacing count toward the 10,000
  do permeable pavers count as impervious for the trigger
  would porous pavement count toward the threshold
  how much can I tear up before you care
  at what point does a yard project need a permit
  what's the cutoff I should tell callers
  is the trigger area or yards of fill
  what kicks a job into stormwater
  Is it 4,000 or more, or over 4,000?
  how much roof and blacktop before the runoff permit applies
  are the limits different for the two permits
  is the 20,000 figure disturbance or impervious
  what size job is too small to bother with
  does every subdivision plat trip it regardless of size
  remind me of the four stormwater triggers
  where's the line between no permit and permit
unaddressed: |
  what time in the morning may we start the machines
  how early in the day can equipment run
  can I pay the erosion permit with a credit card
  do you take plans as a pdf
  what hours can we run the excavator under the grading permit
  can you recommend someone to put in silt fence
  does the erosion permit transfer if I sell mid job
  Do I need proof of insurance to pull the erosion permit?
  is there a season when grading isn't allowed
  does the person inspecting our BMPs need a certification
  any grant to help pay for erosion control
  is there a rush option on plan review
  can I borrow silt fence from public works
  what if we dig up bones or arrowheads while grading
  does the detention pond lower my assessment
unsure: |
  i'm not sure how much it is
  no idea how much of it
  i don't know how much exactly
  haven't measured it yet
  couldn't tell you
  the customer doesn't know
  no idea, plans aren't done
  I'd have to ask my contractor
  hard to say right now
utility_bill: |
  what's this storm line on my water bill
  why do I pay for stormwater when there's no drain on my street
  what's an ERU on my statement
  we tore out pavement, will the monthly storm charge drop
  Customer is disputing her quarterly stormwater charge.
  does the tenant or landlord get the storm utility bill
  is there a bill credit for a rain garden
  when does stormwater billing begin on a new building
  do churches pay the storm utility
  can I put the stormwater bill on autopay
  how's the storm utility rate figured for commercial
  got charged twice for stormwater this quarter
variance: |
  can the appeals board bend the erosion rule for an odd lot
  is cost alone enough hardship for a variance
  what are my odds on a variance from the sediment rules
  do we have to be denied first to seek a variance
  Who grants a variance from Chapter 9?
  he's asking for a variance on his grading permit, is that a thing
  what special conditions justify an erosion variance
  can the extraterritorial board give a variance
  would a steep narrow lot qualify for a variance on the controls
  does a variance have to be in the public interest
  can neighbors block our stormwater variance
  we want a variance from the detention requirement
village_work: |
  can they send their own crew and charge me
  if he won't fix it can public works do it and bill him
  what's this notice of intent to perform work
  village put up fence on my lot, now there's an invoice
  could their cleanup end up on my tax bill
  How do I put unpaid erosion work on the tax roll?
  what interest do they add when they do the work
  how soon after the notice can they come in and fix it themselves
  builder vanished, can the village stabilize the lot itself
  do they have to post a stop order before doing the work for us
  special assessment for erosion repairs, can they really do that
  can they hire a sweeper and back charge us
waiver: |
  site's dead flat, can they let us off the sediment basin
  any way to be excused from part of this
  can I ask for an exception after we've started
  Does the waiver petition have to be written?
  we've got a better way than the standard, can they make an exception
  it's just really inconvenient, is that enough for a waiver
  can they attach strings to a waiver
  bedrock at two feet, can the infiltration requirement be set aside
  what findings do we need to grant an exception
  can you cut me some slack on the requirements, my lot's unusual
  what goes in a hardship petition
  the lot next door got a waiver, can we have the same
  could they overlook the tracking pad requirement given our tiny frontage
weekly_inspection: |
  bone dry all month, do I still walk the fence
  does it have to be the same day each week
  last look was the 8th, when's the next one due
  can we skip the routine check while I'm on vacation
  how often am I supposed to eyeball the controls
  do the weekly checks continue when the ground's frozen
  is monday one week and friday the next ok
  What's the regular inspection frequency I should tell contractors?
  crew's off for deer season, still need the weekly?
  do I have to check the BMPs every day
  set me up a routine inspection schedule starting may 5
  is once a month enough if it doesn't rain
  weekly falls on the fourth of july, can it slide
what_else: |
  is that everything
  what am I not thinking of
  what else should I warn him about
  is there more to it
  anything else going to bite me
  what haven't I asked that I should
  any fine print
  keep going, what else
  that's all there is?
  other stuff I should watch for
  anything more before I hang up with her
  is there a catch
  what else comes with that
  any other hoops
who_decides: |
  who gets to make that determination
  is that the engineer's call
  does that go to the board
  who'd have to approve that
  can the clerk decide that
  who's the judge of that
  who do I have to convince
  is that at the inspector's discretion
  who at the village rules on it
  so who makes the call
  which official settles that
who_does: |
  is that my job or theirs
  who's meant to handle that
  can my foreman do that
  does the village do that or do I
  whose task is that
  can I have the contractor do it
  is that on the engineer
  who should I assign that to
  does that fall to the owner
  so who has to do it
  can anybody on the crew do that
  us or the GC
  do we do that or does the applicant
  who takes care of that part
who_pays: |
  whose dime is that on
  does that come out of my pocket
  who foots the bill
  is the village paying or me
  can I pass that cost to the owner
  does the contractor cover that
  who gets stuck paying
  is that on the taxpayers
  who do we invoice for it
  would I be the one paying
  owner's expense or ours
  and who covers the cost
why: |
  why the stormwater one now
  why erosion now
  why stormwater this time
  why both now
  how'd you get that
  why would I need that
  what's the reasoning there
  how did you land on that date
  what tipped it over
  why not though
  show me the math
  what's that based on in my case
  how come it's required for mine
  which of my numbers caused that
  why can't you say for sure
  explain how you counted those days
  I don't see how you got there
  why that one and not the other
  what made the difference
  how does that add up
  why do you say maybe
  what's your logic
  what led you to that answer
zoning_building: |
  how close to the lot line can my garage go
  do I need a building permit to reshingle
  how tall can my backyard fence be
  when do I call for the footing inspection
  what's the fee for an electrical permit
  how long is a building permit good for
  can I extend my building permit
  my rezoning was denied, can it be fought
  what's the fine for finishing a basement without a building permit
  do I need a plumbing permit to swap a water heater
  can I move in before the occupancy permit
  how deep do deck footings have to be
  is a duplex allowed in my zoning district
  can I run a salon out of my house
  how many parking stalls does a restaurant need
  do I need a sign permit for a banner
  failed the framing inspection, what's the reinspection fee
  how do I appeal the building inspector's decision on my stairs
  can I keep chickens on a residential lot
  what's the maximum shed height
  does my pool need a fence around it
  when's the plan commission deadline for a conditional use
  how long does commercial building plan review take
  can a homeowner do his own wiring
  is the building permit fee refundable
  what size egress window does a bedroom need
  do I need a variance to build closer to the street
  neighbor's shed is over the setback, who enforces that
  can I put an apartment over my garage
  what's the minimum lot width for a new house
  do I need a permit to replace my furnace
  how much notice for a rough-in electrical inspection
  can I park my RV in the front yard under zoning
  does a short term rental need zoning approval
  what's the penalty for a zoning violation
  who signs the certificate of occupancy
  does my deck railing have to be 36 inches
  do replacement windows need a building permit
  how do I get my parcel rezoned to commercial
  building inspector red tagged my wiring, how do I clear it
  do I need state approved plans for a commercial remodel
  how much does a conditional use permit cost
  can I rebuild a nonconforming garage in the same spot
  what snow load do my trusses need
  does the contractor need a dwelling contractor license
  is a shipping container allowed as a shed
  how wide can a driveway be under the zoning code
  does a zoning variance expire
  do I need sprinklers in a fourplex
  what's the lot coverage limit in R-1
  how many days to appeal a zoning administrator's ruling
  can I change my house plans after the building permit's issued
  do the stamped building plans have to be on site for the framing inspection
  does rooftop solar need an electrical permit
  is a tiny house legal on my lot
  which side of the fence has to face the neighbor
  do I need a permit for a wood stove
  what's the insulation requirement for an attic
  can the building inspector come inside without asking
  how many accessory buildings can I have
  is there a public hearing for a rezone
  what zoning is my property
  my building permit lapsed, do I pay again
  can I convert my garage to a bedroom
  how big can my business sign be
  does a commercial bathroom have to be ADA
  who does the final plumbing inspection
  can I live in a camper while the house is built
  does the garage need a firewall to the house
  what's the vision triangle on a corner lot
  do I need historic approval to change my storefront
  how high can a building be downtown
  does a kitchen remodel need a building permit
  is there a double fee for starting electrical work without a permit
  how far must a detached garage be from the house
  what's the rise and run limit on basement stairs
  can I get a zoning letter for my lender
  do I need an HVAC permit for a mini split
  what's the landscaping buffer between commercial and residential zones
  how long does a temporary occupancy permit last
  can I hang drywall before the insulation inspection
  what's the rear setback for a deck
  does a pergola need a building permit
  is the zoning permit fee based on project value
  my sign permit was refused, who hears the appeal
detail: |
  6,400 sq ft
  3,250 sq ft
  12,001 square feet
  7200 sf
  about 5,150 sq ft
  0.4 acres
  he pulled out
  that part is cancelled
  leave that strip out of it
  scratch that last part
