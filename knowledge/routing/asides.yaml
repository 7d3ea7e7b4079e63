# Model-written example messages that train the router, one a line: short turns in the middle of a talk.
screening: |
  Do I need a permit?
  do we need a permit
  Need a permit?
  Is a permit required for this?
  Will I have to get a permit?
  Does my project need one of your permits?
  I work for the DOT but this is my own yard, does the state exclusion help?
  My neighbor and I are regrading both yards together under one plan. Permit?
  Impervious area rises from 6,000 to 17,000 sq ft. Stormwater permit?
  Hard surface goes from 20,000 to 24,000. Do we need Article 2?
  That is the first of four phases.
  It's one of three equal stages on one plan.
  There are two more phases after this one.
  that's per lot, and we have five lots
  What if it's twice as big?
  What if it were a third larger?
  Those are yards, not feet.
  I meant meters.
  Sorry, that figure is in square meters.
  Permit for a pond?
  permit for a berm?
  Permit for a driveway?
  Parcel 2.2 AC, LOD TBD. Need an EC permit?
  I'm doing it myself, no contractor.
  what if the driveway is gravel instead
  what if we haul the spoil away instead
  What if they truck the dirt off and don't pile it?
  ok I'll only do the front then, forget the back
other_permit: |
  Is it different in the stormwater article?
  Is that the same in Article 2?
  Does the erosion article say it differently?
stop_work: |
  What if I just skip it?
  what happens if we just don't get one
fee: |
  How much is a re-inspection?
  What does a reinspection cost?
  how much for a second inspection
  How much is an extension fee?
recap: |
  How much more could I do before I need one?
  How far over the limit am I?
  By how much am I over?
  How close am I to the threshold?
  can you sum it all up so I can print it
  give me a summary for the applicant
exemptions: |
  Any way around it?
  Is there a way to get out of it?
  Can I avoid needing that permit?
  Tell me more about the utility exemption
  Explain the underground utility one
  What about the farming one?
  Any way out of the stormwater one?
  Can we dodge the stormwater permit somehow?
silence_not_approval: |
  What if they miss that?
  And if they blow that deadline?
  What if I don't hear back by then?
  What if that date goes by with no answer?
weekly_inspection: |
  And when it doesn't rain?
  What about in dry weather?
  If there is no rain do I still inspect?
decision: |
  Does Veterans Day count as a business day?
  Do holidays count toward the review days?
  Did you skip any holidays?
  Is the day after Thanksgiving a business day for the review clock?
start_notice: |
  how many days notice before i start
  how much notice b4 digging
expiry: |
  EC permit iss. 5/3/27, 60-day ext. granted. New exp.?
  Permit issued 4/1, extended 90 days, new exp date?
  ESC permit iss 7/12, exp?
zoning_building: |
  how close to the lot line can it go
  how far back from the road does the shed gotta be
  Do I need a permit for the sign itself?
  do I need a building permit for a driveway
  does she need a building permit for it
  what about a building permit for the patio
utility_bill: |
  My water bill tripled this quarter, can someone check the meter?
  Why did my water bill jump so much?
regional_fee: |
  What's the catch with the regional pond?
lookup: |
  Which rainfall record is used for modeling?
  Avg annual rainfall data for the model?
  Can I use a method that is not in the DNR standards?
  What if our practice isn't covered by a DNR technical standard?
  What does maximum extent practicable allow?
  Who approves other technical standards?
  Can the Village approve a different technical standard?
  Can we use an alternative BMP that the DNR standards don't list?
technical_specs: |
  How tall must the silt fence be and how deep is it buried?
  Does the Village require 24 or 36 inch silt fence?
size_help: |
  Do I count my whole lot or only what gets dug?
  I don't know how many square feet I'm disturbing, how do I work it out?
  No idea, can you estimate it?
off_topic: |
  How do I open a BMP image on my computer?
  Convert a bmp file to jpg
stop_work_lifted: |
  it's fixed now, who do I call
  we repaired the fence and want the order lifted
  not an appeal, I just want the stop work order taken off
  everything is corrected, how do I get back to work
extension: |
  and if he needs more time than that?
  what if we need longer than that
  He let it lapse, does he need a new permit?
neighbour_complaint: |
  I called last week and nothing happened, who do I go to next
  nobody came out after I phoned, now what
  what should I say when I call
  what do I tell them when I report it
records: |
  do they even have a permit? how would I find out
  how can I check if that site has a permit
sediment_cleanup: |
  who pays for my garden that got buried in mud
  who covers the damage to my lawn from their silt
who_decides: |
  does the village board have to vote on it
  is there a board vote on the permit
threshold: |
  Does resurfacing count toward the 10,000 sf?
  Does replaced pavement count toward the 10,000 square feet?
forfeiture: |
  can they fine me for the days I was shut down
  do fines run while the site is stopped
application: |
  is there a form I can hand out
  do we have a form to give him
appeal: |
  For land in the ETZ, which board hears appeals?
