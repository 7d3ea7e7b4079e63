# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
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
weekly_inspection: |
  How often do I check the controls when there's no rain?
  When is my next routine inspection due?
weekly_inspection.idle: |
  Do rain inspections apply when no active construction is going on?
weekly_inspection.regardless: |
  No rain for three weeks. Can we skip the erosion inspections?
rain.missed: |
  we missed last weeks inspection what do we do
  nobody walked the site for two weeks now what
  forgot to do the inspection after the last storm
site_log.photos: |
  do we need pics in the inspection log
  should i photograph the fence every inspection
rain.who_does: |
  do i have to be certified to do the inspections
  does the village do the weekly checks or do we
  are the inspections my job or the villages
  does the person inspecting need training
