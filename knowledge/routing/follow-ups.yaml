# Model-written example messages that train the router, one a line.
go_ahead: |
  so can I start
  are we good to go?
  Can we dig then?
  ok so im all set
  Does that mean we may proceed?
  green light?
  so nothing's stopping us
  Am I in the clear, then?
  can i tell the crew to roll
  So she can go ahead?
  we ok to break ground
  Are we cleared to mobilize?
  good to go then
  so I can just do it
  Is it safe to get going?
  can we get on with it or not
  So I'm free to begin.
  should i hold off or go
  Can I tell him he's fine to start?
  then we dont have to wait right
  May my client commence on that basis?
  so thats a go
  Great, so I can book the excavator?
  can we keep going then
  all clear?
  Then I can get started, yes?
  so go or no go
  alright to fire up the machine then
next_step: |
  what do I do now
  What's next?
  ok now what
  next step?
  Where do I go from here?
  so what should we do first
  What do I tell her to do next?
  and then what
  How do we proceed?
  whats my next move
  What do you need me to do?
  ok where do i begin
  What comes after that?
  How should I advise the client to proceed?
  give me the next steps
  so what now
  Alright, how do I get that going?
  first thing i should do?
  What would you do next in my place?
  then?
  What action is needed from us?
  how do i take care of that
  Okay. And after that?
  walk me through what to do from here
  what does he do now
  Got it, what's the following step
  so whats the plan
  How do I get the ball rolling?
by_when: |
  by when
  How long have I got?
  what day
  When is that due?
  whats the deadline on that
  By what date?
  how soon do i have to
  Is there a time limit for that?
  so what date is that
  when does that have to happen
  How many days do we have for it?
  last day to do it?
  When, exactly?
  how much time does she have
  due when
  What date should I put on the calendar?
  does it have to be right away
  Within what period?
  whats the cutoff for that
  And the latest I can do that is?
  when do they need it by
  how long do we get
  Which day does that land on?
  till when
  How quickly must that be done?
  ok and when
  give me the actual date
  when does that run out
how_much: |
  how much is that
  What does that cost?
  how much
  and the price?
  What will that run me?
  is there a charge for that
  cost?
  So what's the total?
  how much are we talking
  What do I charge him for it?
  ballpark in dollars?
  Is that free?
  whats that gonna set me back
  What amount should we budget for that?
  is it expensive
  And the fee for that?
  how much do i make the check for
  What would that come to?
  so what do i owe
  any cost to it
  Can you put a dollar figure on it?
  whats the damage
  how much money
  Do I have to pay for that?
  what's that add up to in dollars
  roughly how pricey
  How much would it be in our case?
  $ for that?
who_pays: |
  who pays
  Who pays for that?
  is that on my dime
  Who gets the bill?
  does the village cover that
  At whose expense?
  do i pay or does the builder
  who eats that cost
  Is that out of my pocket?
  Who bears the cost of it?
  whos footing the bill
  Do we bill the owner for that?
  and who covers it
  Would that be charged to us?
  so im stuck paying?
  Which party pays?
  whose cost is that
  Does the contractor pay for it or me?
  who gets invoiced
  Is that billed to the applicant?
  who picks up the tab
  do taxpayers pay for that
  Who owes that money?
  they pay or we pay
  Will my client be the one charged?
  who has to pay it
  Whose wallet does that come out of?
  ok but who's paying
who_decides: |
  who decides
  Who decides that?
  whose call is that
  Who has the final say?
  who signs off on it
  Is that up to the board?
  who makes that determination
  Who would approve that?
  is that my call or the engineer's
  up to who
  Who gets to judge?
  Which official rules on that?
  who has the authority there
  Can the clerk decide that?
  who do i need the ok from
  At whose discretion?
  who says yes or no
  And who settles it?
  does the administrator decide
  Who at the Village makes that call?
  whos the decision maker
  Is that decided by staff?
  who has the last word on it
  Who can give a ruling on that?
  decided by whom
  who okays it
  So who determines which it is?
  is it up to me or them
who_does: |
  who has to do it
  Us or the contractor?
  whose job is that
  Who is responsible for that?
  do i do that myself
  Is that on the owner or the builder?
  who handles it
  Does the village do that or do we?
  can my excavator do it for me
  Which party carries that obligation?
  is that on me
  Who's supposed to take care of it?
  gc or sub?
  Do I have to do it personally?
  who actually does that
  Is that our office's job?
  me or my landscaper
  Whose responsibility is it?
  who sends it, me or them
  Does that fall to the applicant?
  can someone else do that for us
  Who performs that?
  and who does that part
  Shouldn't my builder be doing that?
  whos on the hook to get it done
  Is the homeowner the one who must do it?
  do they do it or do i
  that's the contractor's job, right?
source: |
  where does it say that
  Are you sure?
  says who
  show me
  Source?
  what page is that on
  Can you cite that?
  quote the actual wording
  Which section is that from?
  is that really in the ordinance
  prove it
  Citation, please.
  where'd you get that
  I need that in black and white
  What's your authority for that?
  you sure about that
  Let me see the text.
  where can i read that myself
  He wants to see where that's written.
  is that official or are you guessing
  really?
  Point me to the clause.
  that doesnt sound right, where is it written
  What are the exact words?
  got a reference
  How can I verify that?
  chapter and verse pls
  Which subsection says so?
why: |
  why
  How did you work that out?
  why is that
  How come?
  show your math
  What's the reasoning?
  why not
  How did you get that number?
  what makes you say that
  Explain how you reached that.
  why that date
  How was that calculated?
  but why though
  What triggered that result?
  how'd you count that
  She's asking why.
  whats the logic there
  Walk me through the calculation.
  why would that be the case for me
  What assumptions did you use?
  how do you figure
  Why does it depend?
  for what reason
  Which of my facts led to that?
  why so
  Break down how you got there.
  i dont see how you came up with that
  Why does that matter?
simpler: |
  plain English
  Can you say that more simply?
  i dont understand
  huh?
  In layman's terms, please.
  too much jargon
  short version
  What does that mean?
  dumb it down for me
  You lost me.
  tldr
  Say it in one sentence.
  im not a lawyer, simpler please
  How do I put that simply for a resident?
  explain like im five
  That's confusing.
  easier words pls
  Could you rephrase that?
  too long, just the gist
  I don't follow.
  without the legalese
  Keep it simple.
  come again?
  that went over my head
  Boil it down.
  say that in normal words
  Less technical, please.
  meaning what
example: |
  example?
  Can you give me an example?
  like what
  for instance?
  What would that look like in practice?
  show me an example
  Such as?
  give me a real life case
  Could you illustrate that?
  got a sample scenario
  A worked example would help.
  how would that play out
  eg?
  What's a typical case?
  any examples
  I need an example to give the customer.
  make up a situation where that applies
  Can you show it with sample numbers?
  another example please
  Give me a for-instance.
  what kind of thing would that be
  Something concrete, please.
  walk me thru a pretend case
  How does that work in real life?
  one example pls
  Name a case where that happens.
  like for example what
  Do you have a hypothetical?
what_else: |
  anything else I should know
  What else?
  is that all
  Am I missing anything?
  any catches
  Anything more I should tell her?
  any other gotchas
  Is there more to it?
  what am i forgetting
  Are there further considerations?
  thats it?
  Anything to watch out for?
  what else applies
  Any fine print?
  tell me more
  What haven't I asked that I should?
  any surprises coming
  Is that everything?
  anything else we gotta do
  Other things to keep in mind?
  go on
  Any caveats?
  what do people usually miss
  Is there anything further my client should be aware of?
  more?
  Did we overlook something?
  nothing else?
  What else could trip us up?
other_permit: |
  and for stormwater
  Same for the erosion one?
  what about the other permit
  And under Article 2?
  is it the same for stormwater
  How about erosion control?
  and the other one
  Does that go for both permits?
  stormwater too?
  What about Article 1?
  same deal for swm?
  And on the post-construction side?
  ok now the erosion permit
  Is the other permit any different?
  and ec?
  Does the same hold for the stormwater permit?
  how about the second permit
  What if it's the stormwater one instead?
  i meant the erosion permit
  Sorry, I meant stormwater.
  same answer for the other article?
  And for the construction site permit?
  both of them?
  Now do the stormwater one.
  does the storm water one work that way too
  Ditto for erosion?
  what about for the runoff permit
  Is that true of the other one as well?
recap: |
  so where does my project stand
  Do I still need one?
  back to my project
  Can you sum up where we are?
  recap please
  What have I told you so far?
  so which permits do i need after all that
  Remind me what you decided for my job.
  wheres that leave us
  Summarize my situation.
  so do i need it or not
  What's the verdict on my project now?
  ok back to our site
  Does that change my result?
  what facts do you have for me
  Give me a summary for this customer.
  so in the end is it a yes for my project
  Let's return to the project I described.
  am i still under
  Restate the findings for our site.
  what did we figure out earlier
  So is it still both permits?
  status of my project so far
  Run through my details again.
  anyway, about my job, still no permit?
  Where were we?
  overall what do i need then
  Read back what you've got.
unsure: |
  I don't know
  no idea how big
  not sure
  dunno
  I couldn't tell you.
  idk
  Haven't measured it.
  no clue
  She doesn't know.
  hard to say
  That hasn't been determined yet.
  i dont remember the date
  Beats me.
  we dont have that number yet
  I'd have to ask my contractor.
  cant say
  Unknown at this stage.
  not sure if we're inside the limits
  I'm really not certain.
  tbd
  Don't have the plans with me.
  i forget
  He isn't sure of the size.
  good question, no idea
  I'd only be guessing.
  skip that one, i dont know
  The design isn't far enough along to say.
  havent a clue honestly
start_over: |
  next customer
  Start again.
  clear it
  start over
  New project.
  reset
  Forget all that.
  wipe that
  Let's begin from scratch.
  next person please
  clear the chat
  Different project now.
  scrap everything
  Fresh start, please.
  new conversation
  Erase what I told you.
  ok next applicant
  Can we start over?
  restart
  I have someone new at the counter.
  forget my project
  Clear all the details.
  from the top
  Done with that one, new case.
  blank slate
  Please discard the previous facts.
  switching to another job
  never mind all that, begin again
detail: |
  and for 9 days?
  what if it slips to the 20th
  it's in the village
  it all soaked in
  yes
  nope
  Yeah
  no
  Correct.
  yep thats right
  No, it isn't.
  Yes, it is.
  uh huh
  nah
  That list is right.
  yes use that estimate
  No, none.
  it does
  We haven't.
  yes we did
  actually 4,500
  Make that 3,800 sq ft.
  sorry, 60 by 80
  more like half an acre
  It's 1.2 acres.
  what if it's 5000
  about 2500 square feet
  No, 30x40.
  I meant feet, not yards
  closer to 12,000
  and at 19,999?
  Say 3 acres instead.
  exactly 4000
  between 3000 and 5000
  just under an acre
  Revised figure is 21,400 SF.
  add another 600
  take off 200 for the porch
  twice that
  typo, 1800 not 18000
  the lot is a quarter acre
  300 feet long
  12 ft wide
  plus a 20x20 patio
  That includes the driveway.
  without the shed
  make it 15 feet around
  thats the whole area dug
  only the footprint
  8,000 of it is new pavement
  no new hard surface
  Roof is 6,200.
  it'll be gravel
  asphalt instead
  same footprint as before
  Parking and roofs total 0.8 acre.
  March 3
  it was last Tuesday
  Actually the 14th.
  what about June 2 instead
  yesterday
  this morning
  Sorry, 2027.
  on 5/12
  and if it was Friday?
  We filed on the 8th.
  issued April 19
  they got it Oct 1
  push it back a week
  Two days earlier.
  no it was the monday before
  say we start tomorrow
  Received 2027-02-16.
  the letter is dated the 6th
  finished on saturday
  What if it's December 23?
  three weeks ago
  I meant July, not June.
  next thursday
  around 4 pm
  we sent the extra info on the 22nd
  make it 12 days
  and 30 days?
  just one day
  For two weeks.
  3 violations
  what about two of them
  Five lots.
  only 1 extension
  there are three phases
  It went on for 45 days.
  four more days
  six, not four
  and for 2 sites
  0.6 inches
  half an inch
  It was 1.25 in.
  gauge says 0.4
  what if it was 2 inches
  only a quarter inch
  about 3 feet deep
  18 inches down
  and at 0.49?
  it ran off
  No runoff.
  some water left the site
  over 24 hours
  8 percent
  what if it's 10%
  Connected is 9.5%.
  more like 15 percent
  and at 40%?
  slope is 6%
  inside village limits
  We're in the township.
  its in the extraterritorial area
  just outside the village
  It's a single family home.
  commercial
  a duplex actually
  It's detached.
  attached to the house
  no plat
  There's a CSM.
  residential
  all one plan
  It's for crops.
  we're a private owner
  the erosion one
  not issued yet
  nothing else is being dug
