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
completion_notice.each: |
  Must I keep you posted each time a control is finished?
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
start_notice.full_days: |
  What does two full business days of notice before starting work mean in practice?
  What does two full business days before starting mean?
