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
entry.notice: |
  Are they able to drop in any time they like during construction?
  The Village needs my consent every time it enters, right?
  I'm the Village inspector. May I go onto a permitted site unannounced?
  can they just show up and inspect
  Even without asking me?
entry.refusing: |
  Owner is denying us entry for an EC inspection. Do we have the right to go in?
  Can I keep the clipboard crowd outside the fence?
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
rain.no_runoff: |
  The gauge showed 0.75 in but there was no runoff. Is an inspection still required?
  Would a half-inch shower that soaked right in trigger the inspection requirement?
  0.8 in but it all soaked in, no runoff. Still have to inspect?
rain.snow: |
  Does snowmelt count as a rain event for inspections?
rain.weekends: |
  Does the 24 hour rain inspection rule apply on weekends and holidays?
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
site_log.form: |
  Can the erosion log be kept on a phone or tablet?
  The super keeps a daily diary. Can that serve as our erosion log?
  Our foreman uses a phone app. Can the erosion log be electronic?
  Is chicken scratch in a notebook enough for inspections?
weekly_inspection.idle: |
  Do rain inspections apply when no active construction is going on?
