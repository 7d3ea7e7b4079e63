# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
entry: |
  By applying for the permit, am I giving them permission to enter my land?
  May the village walk my land to check it against the erosion plan?
  We're only tenants on the site. Do we have to admit the Village inspector?
  Does the permit authorize entry by the administering authority?
  Does applying for a permit give the Village permission to enter?
  For what purposes may the Village come onto the site?
  Do we have to admit village staff to the work area?
  What access do I have to allow under the land disturbance permit?
  can village engineer enter to look at the stormwater pond
  Is my property an open door once I'm permitted?
  The Village engineer wants to look at our silt fence. Do we have to let him in?
  What access must a permit holder give to the Village?
  Is it trespassing if the village checks my BMPs without my ok?
  It's private property so they have to stay on the sidewalk, right?
  Do I have to roll out the welcome mat for staff?
  site access for village, mandatory?
  May the Village enter to inspect before the permit is even issued?
  Do I have to let the Village on site to inspect erosion controls?
  Does the Village have a right of entry under the erosion permit?
  can village staff just walk onto my lot to check erosion control
  Does the village get to come on my farm to see the earthwork?
  Does the stormwater application give the village access to the property?
  Do I have to let them snoop on my jobsite?
  There's a man from the village here about the erosion controls. Do I have to let the inspector in?
  who is allowed on my jobsite from the village
  Village guy was poking around my lot. Can he do that?
  A village truck pulled into our site and the driver took pictures of the controls. Can he do that?
  Does the permit give them the run of the place?
  Our permit was issued in May. Does it let Village staff access the site?
  Am I required to allow people from the village on the lot to look at the runoff controls?
  I filed my application Monday. Can they come on my land to check it?
  We have no trespassing signs posted. May the inspector still come in?
  Our site is fenced and locked. Must we give the Village access?
  Someone from the village was walking around my lot looking at the silt fence. Are they allowed to?
entry.notice: |
  Are they able to drop in any time they like during construction?
  The Village needs my consent every time it enters, right?
  I'm the Village inspector. May I go onto a permitted site unannounced?
  can they just show up and inspect
  Even without asking me?
  Can they barge onto the site when I'm gone?
  Is the Village required to give notice before entering my site?
  Can they drop by whenever they please?
  Can the inspector just waltz in unannounced?
entry.refusing: |
  Owner is denying us entry for an EC inspection. Do we have the right to go in?
  Can I keep the clipboard crowd outside the fence?
  Can I tell the inspector to take a hike?
  I'm the inspector and an owner told me to get off his land. What does the ordinance say?
rain: |
  The rain totaled 0.2 inches this morning. Can I skip the inspection?
  What's the minimum interval for looking over sediment controls?
  Does light drizzle require an erosion control inspection?
  By what time do I inspect after a 1.1 inch storm ending Friday at 8 pm?
  It came down in buckets Saturday. How soon must I check things?
  We got drenched, water sheeting everywhere. Time to kick the tires on controls?
  We got 0.6 inches last night. Does that trigger an inspection?
  Does a rain inspection count as my weekly one?
  Cats and dogs since noon. When's my walkthrough due?
  Does the stormwater permit require inspections after rainfall too?
  Takes a full inch to trigger a check, don't it?
  How often should I be checking my silt fence under the permit?
  BMP inspection frequency
  The forecast calls for 1.5 inches tomorrow. When would we need to inspect our site?
  how frequent do i need to walk the perimeter controls
  Thunderboomer dropped 0.5 even. Am I out there tomorrow?
  Does that much mean I inspect?
  We got 13 mm overnight and water was running off the lot. Inspection needed?
  after heavy rain how long do i have to inspect
  how often do erosion controls need to be inspected
  Must the permittee inspect following every precipitation event?
  After six tenths of an inch, does the ordinance require an erosion inspection?
  Sprinkled a tenth overnight. No need to inspect, I assume?
  We had 2 cm of rain at the jobsite. Is that over the line?
  Exactly 0.5 inch and we did get runoff. Is that enough to count?
  What rainfall amount sets off an erosion inspection?
  We had a drizzle this morning. Do I need to go out to the job?
  We started excavating Monday and got 0.65" Wednesday night. What's the inspection deadline?
  Half inch rule?
  How often do I make the rounds on my BMPs?
  Are daily inspections of erosion controls required?
  how much rain before i have to check erosion stuff
  Does a light shower mean I have to inspect?
  We measured 0.49. Are we off the hook for the site check?
  What if it only drizzled?
  How big a soaker forces a site check?
  Inch and a quarter on Friday evening, muddy water leaving the site. What's the inspection deadline?
  What's the self-inspection schedule during construction?
  What do I have to do after a 2.5 inch rain on my construction site?
  Gauge shows six tenths. Does that put me on duty?
rain.no_runoff: |
  The gauge showed 0.75 in but there was no runoff. Is an inspection still required?
  Would a half-inch shower that soaked right in trigger the inspection requirement?
  0.8 in but it all soaked in, no runoff. Still have to inspect?
rain.snow: |
  Does snowmelt count as a rain event for inspections?
rain.weekends: |
  Does the 24 hour rain inspection rule apply on weekends and holidays?
  It's a Sunday. Can the inspection wait until the office opens?
site_log: |
  How detailed do the erosion control log entries have to be?
  Do I need receipts proving I checked after storms?
  how detailed do the inspection write ups need to be
  Does the log have to be signed?
  I'm a homeowner with a permit. Surely I don't have to keep a diary of this stuff?
  Can I keep site checks in my head?
  Nobody's been journaling the controls. Is that a must?
  We restaked about fifty feet of fence today. Do repairs to BMPs need to be documented?
  is there a log book rule
  Is a written record of erosion inspections required?
  We take photos after storms. Is that enough, or do we need a written log?
  We're building an inspection form for our crews. What fields does the ordinance require?
  Please advise what written record of inspections the permittee must maintain.
  Must the erosion log describe the condition of each control?
  Keeping an inspection log is optional, isn't it?
  How nitty gritty do my inspection entries get?
  Do I have to keep an erosion control log?
  I'm taking over inspections next month. What records must I maintain?
  My foreman checks the fence but never writes anything. Is that a problem?
  Does the log need the date and the inspector's name?
  EC log contents
  Is there bookkeeping for silt fence checks?
  What goes in the site log?
  What do I jot down after looking over the erosion controls?
  My super hates writing. Must he keep tabs on paper?
  What inspection records does the erosion permit require us to keep?
  Do we have to keep records of maintenance on erosion controls?
  Must I put each fix down in black and white?
  The inspector asked to see our log and I didn't know we needed one. What is it?
  We have a two acre site. What are the logging requirements for BMP inspections?
  BMP inspection records, required?
  What goes in the erosion diary?
  inspection log requirements
  What is the site erosion control log supposed to show?
  Do I need to write down rainfall amounts in the log?
  Must we keep notes on those?
  We cleaned out the sediment trap today. How do I document it in the log?
  What proof do I need to keep that I've been inspecting?
  must we track maintenance on the controls in writing
  Do I need to record when each BMP was installed and repaired?
  What do I scribble after looking over the BMPs?
  How should I document that we fixed the washed out wattles?
  Does the condition of each control need to be noted down?
  Is recordkeeping a condition of the erosion permit?
  what paperwork do i keep on my site checks
  A permit holder asks what he's supposed to be logging. What do I tell him?
  I walk the site most mornings anyhow. Do I need to write down each time I check the silt fence?
site_log.form: |
  Can the erosion log be kept on a phone or tablet?
  The super keeps a daily diary. Can that serve as our erosion log?
  Our foreman uses a phone app. Can the erosion log be electronic?
  Is chicken scratch in a notebook enough for inspections?
  Would a spreadsheet of site walks do the trick?
  I'm not much for computers. Is a notebook good enough for the erosion records?
weekly_inspection.idle: |
  Do rain inspections apply when no active construction is going on?
weekly_inspection.regardless: |
  No rain for three weeks. Can we skip the erosion inspections?
