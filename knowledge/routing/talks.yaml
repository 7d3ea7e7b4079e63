# Model-written example messages that train the router, one a line: the later turns of a conversation.
decision: |
  if we submit on april 5 when do we get a decision
  If we file June 1, when should we expect an answer on both permits?
  say i turn it in friday when would i hear back
  if i apply tomorrow when will i have the permit
  we plan to submit 5/10, when can we expect approval
  assuming a submittal on September 8, when are the decisions due?
  if the application goes in next monday when do they have to answer
  suppose we apply on the 20th, how soon would we know
  dropping it off march 9, when do i get a yes or no
  if he applies today when does he get his answer
  submitting both on Oct 4, when should decisions come
  if we get it in by aug 2 when will it be approved
  no that is the day we submit not the day we start
  I meant April 6 is the submittal date
  thats when we apply, not when we dig
  what do i tell her about how long it takes
  what should i tell him about timing
  what do i tell them about the wait
apply_by: |
  if we want to dig april 5 when do we have to submit
  to break ground June 1, when should both applications be in?
  we start on the 20th, whats the last day to file
  no that is the day we start not the day we submit
forfeiture: |
  can they be fined for that
  could the builder get fined over this
  can he be ticketed for it
  will they have to pay a fine for the mud
extension: |
  what if we are not finished by then
  what if the job runs past that date
  we wont be done in time
vague: |
  what are the conditions
  What are the conditions for that?
  and the conditions?
  what conditions
  what are the requirements for that
  what would we have to meet
  is there a form for it
  is there a form for that
  do they warn you first
  is there any warning first
  do we get a warning
  is it too late for that
  do i need to be qualified for that
by_when: |
  when do we have to file it
  when does that have to be filed, and who decides?
  when is it due and who rules on it
  by when do we ask for it and who decides
  when do we need to file that?
who_decides: |
  does this have to go to the board
  does that go before the board
  who signs off on that
  is that up to the board or staff
  does it need a board vote
