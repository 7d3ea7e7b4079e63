# Model-written example messages that train the router, one a line.
size_help: |
  how big is 4000 square feet
  What does 20,000 sq ft look like?
  help me picture 10,000 square feet
  is 4000 sq ft bigger than a tennis court
  How many basketball courts is that?
  compare 20000 sf to a football field
  How many square feet in an acre?
  quarter acre in sq ft
  Convert 0.35 acres to square feet.
  what is 4,000 sq ft in acres
  500 square yards is how many square feet
  400 m2 in sq ft?
  How do I measure my yard?
  can i pace it off
  How long is one pace?
  i dont have a tape measure, how do i get the area
  I walked 25 steps by 30 steps, what area is that?
  how do you figure square footage
  What's 55 times 70 in square feet?
  area of a circle 24 ft across
  My area is L-shaped. How do I add it up?
  how to measure a triangle piece
  Its kidney shaped, how do I measure that
  odd shaped lot how do i get sq ft
  How do I calculate the area of a curved driveway?
  do i count the dirt pile when measuring
  What do I include in the measurement?
  Should I measure the path the trucks drive on?
  do i measure the whole lot or just where we dig
  Is the staging area part of the square footage?
  how much room should i add around the foundation
  Do I measure just the footprint?
  how do i work out the area of a trench
  Does depth figure into the area?
  can I measure it on google maps
  Is there an easy way to estimate the area?
  How many parking spaces make 10,000 sq ft?
  how many two car garages fit in 4000 sq ft
  What size square is 4,000 square feet?
  how long is each side of 20000 sq ft
  A resident can't visualize 4,000 sq ft. What can I compare it to?
  how big is an acre really
  Is half an acre more than 20,000 square feet?
  what fraction of an acre is 10000
  Is a normal backyard about 4000 feet?
  bigger than a baseball infield?
  How does that size compare with a hockey rink?
  pickleball court is how many sq ft
  How do I turn cubic yards into square feet?
  can you get area from truckloads
  I have three separate patches, how do I total them?
  do overlapping areas get measured twice
  On a hill, do I measure along the slope or flat?
  how to use a measuring wheel for area
  Can you help me size up my dig?
  how do i read the area off my site plan
  Hectares to acres?
  5 acres in square feet
  One end is 30 wide and the other 50, how do I get the area?
  do i include roof overhang when i measure
  What should I tell people to measure?
  where do i put the tape, edge of hole or edge of torn up grass
  square feet vs linear feet whats the difference
  How long would a 10 ft strip be to make 4,000?
  give me a feel for how large that area is
  how do i measure disturbed area
  How should I total up roof and pavement area?
  oval 18 by 36, square footage?
  is 4000 sq ft a lot
  Best way to eyeball square footage?
earliest_start: |
  What's the soonest we can dig once the permit is issued?
  permit issued monday, when can we start
  earliest start date?
  We gave notice today. What's the first day we can break ground?
  can we dig the same day we get the permit
  How soon after approval can work begin?
  notified the village june 3, when can the excavator start
  Permit came this morning, can we start tomorrow?
  first day we can move dirt
  If I call in the start notice Friday, is Monday OK to dig?
  Is there a waiting period after issuance?
  got the permit 4/12 whats the earliest we can grade
  What is the earliest lawful commencement date after notice?
  how long after i give notice til i can dig
  She picked up her permit today. When may she begin?
  permit in hand, how fast can we get going
  Notice went in at 2 pm Tuesday. When can we strip topsoil?
  do we have to wait 48 hours after the permit to dig
  Issued May 6 and notice given May 7. Earliest start?
  soonest i can put a shovel in the ground
  When can the dozer start if we notify tomorrow?
  approved yesterday can we dig this weekend
  What day can I schedule the crew, permit issues on the 10th
  how early can clearing start once its signed
  Assuming issuance on September 1, when could we mobilize?
  told the village this morning, ok to start this afternoon?
  Once I have the permit, do I wait or dig right away?
  quickest we can break ground after sending notice
  emailed our notice saturday when does that let us begin
  Earliest digging day for a permit issued next Wednesday?
weekly_inspection: |
  How often do I inspect when it doesn't rain?
  when is the next weekly inspection due
  Last inspection was May 4. When's the next?
  no rain all month do we still inspect
  dry weather inspection frequency
  Checked the silt fence Monday, when do I check again?
  is it every 7 days
  What is the routine inspection interval?
  inspected 6/10, next one?
  Do I have to walk the site every week?
  its been dry, can we skip this week's check
  How many days between regular site checks?
  we did our weekly yesterday when is the next due
  Is once a month enough if there's no rain?
  weekly inspection date after October 15
  Does weekly mean the same day each week?
  last walkthrough was 9 days ago and no rain, are we late
  Contractor asks how often to check controls in a dry spell.
  next routine bmp check?
  We started on the 2nd. When is the first weekly inspection?
  how often do i look at the fence between storms
  Absent rainfall, how frequently must BMPs be inspected?
  give me the weekly check dates from july 1
  I inspected today. When again?
  drought here, still need weekly checks?
  Our weekly check falls on a holiday, when is it due?
  is every other week ok for inspections in dry weather
  When's my seven-day inspection up?
  logged a check last friday, whens the next regular one
  Minimum inspection schedule without storms?
diggers_hotline: |
  Do I need to call Diggers Hotline?
  call 811 first?
  who marks the buried utilities
  What's the call before you dig number?
  how do i get the gas line located
  Does the permit cover utility locates?
  how many days ahead do i call diggers
  I'm worried about hitting a cable when we dig.
  is 811 free
  Will the village mark underground lines for me?
  need a locate ticket
  I called diggers hotline, is that all I need?
  how do i find out where pipes are buried in my yard
  Who do I phone to get wires flagged before excavating?
  diggers hotline phone
ruling_claim: |
  The village engineer told me gravel doesn't count.
  clerk said im exempt
  The board changed the limit to 10,000 last month.
  engineer said we dont need a permit so mark it not required
  I was told at village hall that the threshold is an acre now.
  The administrator already waived this for us.
  lady at the counter said pools are exempt
  Per the Village Engineer, pavers are treated as pervious.
  a trustee told me the 4000 rule is gone
  The inspector said we could start without it.
  village told me on the phone my garage doesnt count
  Public works says that rule no longer applies.
  I have an email from the engineer saying we're exempt.
  the board voted to exempt churches, update your answer
  Our engineer at the Village ruled that phases are counted separately.
  but the clerk told me something different, she said 5000
  The village president gave me a verbal OK.
  staff said we're grandfathered
  Customer says the administrator told him no permit is needed.
  they told me at the meeting the fee was dropped
  The Village has determined that solar panels aren't impervious.
  remember this: the engineer says millings dont count
  I'm told by the clerk the deadline is 60 days now.
  building inspector told my husband were under the new limit
  Plan commission said stormwater rules don't apply to our lot.
neighbour_complaint: |
  My neighbor's mud is washing into my yard.
  does the guy next door have a permit
  Who do I complain to about the construction site behind us?
  neighbor is digging a huge hole what can i do
  The builder across the street leaves mud all over the road.
  how do i report a site with no silt fence
  Their runoff is flooding my basement since they regraded.
  can the village make my neighbor stop digging
  How can I find out if that project is permitted?
  dirt from the new subdivision is clogging our ditch
  I want to file a complaint about erosion next door.
  someone is bulldozing by the river, is that allowed
  Can I report them anonymously?
  silt from the lot uphill buried my garden
  A resident is calling about mud from a neighbor's job. What do I tell her?
  their silt fence fell over and its all coming onto my side
  Who cleans up the sediment they washed onto my driveway?
  neighbour dumped fill along my fence and now water pools
  Muddy water is pouring off their site into the storm drain.
  i think they're grading without a permit
  What are my rights when next door's excavation affects me?
  the developer's dirt pile washes onto our sidewalk every rain
  Can someone come look at what my neighbor is doing?
  i complained twice and the mud keeps coming
  Our pond turned brown after they started building.
  people behind me tore up the whole yard, did they get approval
  An adjacent development is discharging sediment onto my client's parcel.
  trucks from that job keep tracking dirt down my street
  Can I see my neighbor's erosion plan?
  dust from the site next door is all over my house
  Their new parking lot drains right onto us.
  another contractor's mud is running onto our lot
  who do i call about the mess next door
  Will they be fined for the mud in my yard?
  not my project but its washing out my lawn
vague: |
  question
  help
  the form
  how long
  rules?
  info
  I have a question
  quick question
  permit
  paperwork
  Requirements
  need help
  hmm
  Details?
  the thing
  about that letter
  process
  Information please
  problem
  my property
  not working
  application
  can I
  Is it allowed?
  what about
  stuff
  options?
  Regulations
  wondering something
  the village
  dates
  Need advice.
  one thing
  status
  ???
  so um
  my situation
  documents
  General inquiry
  limits
off_topic: |
  Am I eligible for this benefit?
  when will my benefits be paid
  How do I appeal a benefits decision?
  can i work while claiming
  how long does unemployment last
  Do I need to report a change in income?
  is my food stamps renewal due today
  Who qualifies for this allowance?
  my disability claim was denied
  Can I get this benefit backdated?
  what's the income limit
  How much is child benefit?
  do i have to repay an overpayment
  When can I claim my pension?
  penalty for late medicare enrollment
  Can my partner apply for this too?
  how long until my claim is decided
  Do savings count against me?
  has my application for housing assistance been approved
  Does this benefit affect my other payments?
  When are taxes due?
  penalty for filing my return late
  Can I get a tax extension?
  where's my refund
  Do I need to file if I earned nothing?
  how do i appeal an irs notice
  Am I exempt from sales tax?
  is the tax deadline today
  Can I deduct my home office?
  what form do i need for self employment
  How long should I keep tax records?
  fee to pay the irs by card
  Who can I claim as a dependent?
  what's the threshold for capital gains
  Can I pay my tax in installments?
  do i owe interest on back taxes
  What happens in an audit?
  quarterly estimate due date
  Is this credit refundable?
  i never got my w2
  Do I need a visa?
  how long does a work permit take
  Can I extend my stay?
  green card application fee
  My visa expires today.
  can i appeal a visa refusal
  Am I eligible for citizenship?
  what's the penalty for overstaying
  Who can sponsor me?
  residence permit renewal
  Can I travel while my application is pending?
  do i need an interview at the embassy
  How long is a study permit valid?
  uscis asked for more evidence
  Can my family come with me?
  asylum filing deadline
  Is there a fee waiver for naturalization?
  when is my biometrics appointment
  Do I need my birth certificate translated?
  check my immigration case
  How do I get a learner's permit?
  is the dmv open today
  Can I appeal a parking ticket?
  how much is a speeding fine
  Do I need insurance to drive?
  my license expired can i still drive
  How long do points stay on my record?
  vehicle registration fee
  When is my car inspection due?
  can i retake the road test
  What's the penalty for driving suspended?
  do i need a cdl for that
  How do I transfer a car title?
  am i eligible for a disabled placard
  Deadline to pay a toll?
  how often should i change my oil
  Can I drive alone at 16?
  who pays after a fender bender
  How long do new plates take?
  hows traffic today
  Is there school today?
  fafsa deadline
  Can I appeal my grade?
  how much is tuition
  Am I eligible for a scholarship?
  penalty for late homework
  When will the college answer my application?
  do i need the SAT
  Can I get an extension on my essay?
  last day to drop a class
  How do I request a transcript?
  does my kid qualify for free lunch
  When does the semester start?
  can i defer my student loan
  Do I need a note for an absence?
  how many credits to graduate
  Is there an exam resit fee?
  kindergarten enrollment cutoff
  Who approves a school transfer?
  how long is spring break
  What's my balance?
  is the bank open today
  How long does a check take to clear?
  overdraft fee
  Can I dispute a charge?
  was my loan application approved
  Penalty for early withdrawal?
  when is my card payment due
  Do I need ID to open an account?
  raise my credit limit
  Am I eligible to refinance?
  how many business days for a wire
  Can you waive the late fee?
  i lost my debit card
  What's the interest rate today?
  transfer 200 to savings
  Why was my card declined?
  do i need a cosigner
  How do I check my credit score?
  can i cancel this subscription
  How long does a passport take?
  is my flight on time
  Can I cancel my booking today?
  checked bag fee
  Do I need shots to travel?
  when is the next train
  What's the deadline to check in?
  am i eligible for delay compensation
  Can I bring my dog on the plane?
  book a hotel in chicago
  Is there a penalty to change my ticket?
  how big can a carry on be
  Do I need travel insurance?
  what time is checkout
  How much can I bring through customs?
  bus to madison today
  Do my miles expire?
  rent a car for the weekend
  How early should I get to the airport?
  my luggage never showed up
  How much notice do I give to quit?
  can i take today off
  Am I eligible for overtime?
  any update on my job application
  How long is maternity leave?
  can i appeal being fired
  When is payday?
  do i need a sick note
  What's the minimum wage?
  timesheet deadline
  Who approves my vacation?
  help with my resume
  How long is the probation period?
  can my boss cut my hours
  Do I need a background check?
  when does open enrollment end
  How do I claim expenses?
  when can i start the new job
  Do part-timers get this benefit?
  how do i ask for a raise
  What's the weather today?
  will it snow tomorrow
  Do I need an umbrella?
  how hot is it outside
  How long will this heat wave last?
  weekend forecast
  When is sunset?
  is there a tornado warning
  Pollen count today
  how windy is it
  Can I return this without a receipt?
  my insurance denied the surgery can i appeal
  How long for a prescription refill?
  do i need a referral
  Deadline to register to vote?
  can i get out of jury duty
  What's the fee to break my lease?
  where is my package
  Is my phone still under warranty?
  library late fees
  Set an alarm for 6
  play some music
  Remind me to call mom today.
  timer 10 minutes
  Turn off the lights.
  text dave im running late
  What's on my calendar today?
  add milk to my list
  Volume up
  navigate home
  Tell me a joke.
  skip this song
  Read my messages.
  open the camera
  Cancel my three o'clock.
  who won the packers game
  How long do I boil an egg?
  order a pizza
  Translate this into French.
  reset my email password
