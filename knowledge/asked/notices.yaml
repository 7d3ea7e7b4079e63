# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
completion_notice: |
  Do I drop a line after inlet bags are placed?
  Silt fence is all strung up. Do I holler at somebody?
  If the stormwater practices were finished Friday, when does the Village need to be told?
  Stormwater practices completed 2027-09-15, notify by?
  A permit holder says his silt fence is installed. How long did he have to notify us?
  Socks and wattles are in. Gotta report back?
  Our biofilter was completed on New Year's Eve. What day is the notice due?
  customer finished putting in straw wattles thursday, asks how long she has to tell us
  We completed the swales and outlet structure on 11-5-27. When must the Village be told?
  Guys knocked out the sediment trap today. Do I flag that?
  We installed everything on Saturday. When does the clock for reporting it run out?
  how many days after completing stormwater BMPs to give notice
  After the black fence goes up, do I touch base?
  Do I notify before or after the silt fence goes in, and how many days after?
  We already gave the start notice. Is another notice needed after the BMPs are installed?
  Do I tell them once it's in?
  erosion controls will be finished tomorrow, how long til i have to tell the village
  Can I wait a week to tell the Village that the erosion measures are done?
  do i need to call anyone once the erosion controls are up
  post-installation notification, erosion permit
  when do i let them know the fence is instaled
  And report it when that's up?
  just got the silt sock down. when do i tell the village
  Perimeter stuff went in yesterday. Should I give the engineer a jingle?
  The permit mentions a notice of completion for BMPs. How many days do I get to send it?
  Once controls are set, what's my window to check in?
  How promptly does the Village expect to hear that the silt fence has been put up?
  Ditch checks done Tuesday. How long can I sit on telling you?
  Buttoned up the BMPs Friday. How long to send word?
  What notice is required after the stormwater management practices are built?
  When is the Village owed word that our storm practices are built?
  how long do i have to report erosion controls installed
  If we finish the pond on a Friday, is telling them the next Wednesday OK?
  We'll have the controls installed next Tuesday. How long after that to email the Village?
  Biofilter's in the ground. When's my shout to the village due?
  deadline to tell inspector that erosion control is in place
  We are installing silt sock next week. How quickly afterward does the Village need to hear from us?
  completion notice timing
  Just staked the last of the fence. Who needs to be clued in, by when?
  Does the stormwater permit have the same completion notice deadline as the erosion permit?
  Controls will be finished by the 28th. Give me the date we must notify by.
  Tracking pad's down. Does the village want a heads up now?
  We put the controls in on the Friday before Labor Day. What date do I have to report by?
  Do I need to let the Village know once the silt fence is up?
  Can I keep mum after installing erosion measures?
  No need to report that the erosion controls are in, the inspector will just see them. Right?
  Got a week to phone in that the controls are up, yeah?
  How many business days after completing stormwater facilities do we have to give notice?
  Does the Village want to know when the sediment trap is built?
completion_notice.each: |
  Must I keep you posted each time a control is finished?
  Do I have to notify the Village each time a BMP is completed?
earliest_start: |
  What's the first day we can break ground now that the permit is issued?
  If I give notice today, when can the excavator start?
start_notice: |
  I notified the Village on Wednesday the 5th. What's the earliest day we can dig?
  do i have to tell the village when were gonna start on the basement hole
  When must notice be given if excavation is set to begin next Thursday?
  Got my erosion permit. Do I need to tell anyone before the excavator shows up?
  If I phone Friday, can we begin Monday?
  By what date must I give advance notice for grading that begins 2027-04-26?
  A permit holder called about beginning his project. How far ahead must he notify us?
  How much warning do they need?
  Gotta holler at anybody before the dozer fires up?
  Told the village today. How soon can the machines roll?
  Do I owe a courtesy call ahead of stripping topsoil?
  digging starts wed. when call
  How early must the Village hear from me before the first day of digging?
  How much warning does the engineer want before kickoff?
  Forty eight hours' shout before dirt moves, right?
  You need a week's notice before we move dirt, don't you?
  Do I drop a dime to the village before we mobilize?
  How soon before go time do I check in?
  Minimum lead between notifying the Village and commencing work?
  The excavator arrives next Monday. What day do I need to call the Village by?
  Crew hits the site tomorrow. Too late to send word?
  breaking ground a week from today, whats my deadline to let village hall know
  Do you want a buzz before first shovel?
  Is it 48 hours notice before starting work on an erosion permit?
  When do I need to call in if we start filling the day after Memorial Day?
  Nobody needs to be told when we start as long as we have the permit, correct?
  Must the permittee give notice prior to commencing land disturbing activity?
  My permit is good for 180 days and I'll begin in spring. What notice is required before I start?
  heads up to village before clearing, how long
  can i call the village the same morning we break ground
  Our permit is in hand for a 7,000 sq ft site. How many days ahead do we announce the start?
  how many business days before construction do i notify for stormwater
  Is one day's notice enough before starting construction under an erosion permit?
  pre-construction notification EC
  Demolition under our erosion permit begins 8-16-27. When does the Village have to hear from us?
  Is 24 hours enough notice to start earthwork?
  Pond work kicks off next week. When do I put you on alert?
  when do i let them no were starting
  Customer has her permit and plans to start on the 20th. When does she need to let us know?
  48 hour notice before land disturbance, right?
  Can we just show up and dig unannounced?
  dozer comes 2027-04-19 notify by?
  Who do I tell, and how early, before the first shovel goes in?
  Before we begin building the infiltration basin, how much warning does the Village want?
  How long after notifying the Village do I have to wait to start grading?
  Does the ordinance make me warn them before I begin?
  Am I supposed to announce my start date to the erosion inspector?
  Who do I notify before starting the permitted grading, and how early?
start_notice.full_days: |
  What does two full business days of notice before starting work mean in practice?
  What does two full business days before starting mean?
  Does the day I call count as one of the two days before starting?
start_notice.how: |
  can i call it in or do they want it in writing
  is a phone call ok or does it have to be written
  do i email or call to give notice
  does the start notice have to be on paper
  is verbal notice good enough
  can i just text the inspector that were starting
  what do i say in the notice
  does it have to be in writing or is a call fine
  can i just call them or do i need to write
start_notice.missed: |
  we forgot to call and already started digging
  started without giving the notice what now
