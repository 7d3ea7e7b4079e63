# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
forfeiture: |
  and if it lasted two weeks, how much?
  Dug two weeks with no paperwork. Could the penalties cost me my shirt?
  Cited for filling unpermitted. How much is this lesson setting me back?
  They're threatening daily tickets over my grading. What's the low end and high end?
  The prosecutor wants a figure for 20 days of unpermitted land disturbance.
  Messed up the runoff conditions. Will they hit me in the pocketbook?
  If I get written up once for a torn silt fence, what's that going to cost me?
  What are the penalties for violating a stormwater permit?
  Our controls lapsed eight days. Tally up the damage for me.
  forfeiture range
  We lost our appeal and the violation ran 25 days. What's the forfeiture?
  Broke the stormwater rules. Will they take me to the cleaners?
  I never filed the completion notice for our BMPs. How much can they penalize me?
  stormwater fine for 10 days noncompliance
  I need a reserve figure for our auditors. One EC violation open for 45 days.
  minimum fine erosion
  We paved 14,000 sq ft with no stormwater permit. How much is the penalty?
  3 violations x 4 days
  We got a stop-work order on Monday. How much are the daily fines?
  What's the penalty for disturbing land without an erosion permit?
  penalty for not maintaining stormwater pond, dollar amount
  We blew off the rain inspections. How much can they dock us?
  fine for tracking mud on the road from a construction site
  forfieture amount for erosion
  A resident removed his silt fence ten days early. What fine does he face?
  Can they charge $1,000 a day for an erosion violation?
  The permit fee seems high to me. How much is the fine if I skip the permit?
  How much can they fine me for grading without a permit?
  I graded 8,000 sq ft without a permit. What's the fine for that?
  We got pinched for a flattened silt fence. How steep is the citation?
  penalty for land disturbance w/o permit $
  What would it cost me in penalties if I skip the weekly inspections?
  My excavator ignored the erosion plan for two weeks. What would the fines add up to?
  How much can the Village fine a builder for sediment runoff?
  If the violation lasted 48 hours is that one fine or two?
  Is there a penalty amount for building the pond wrong under the SWM permit?
  How much is the citation for a stormwater violation?
  Got tagged for a sediment offense. What do I owe the piper?
  how much can the village fine a contractor for erosion
  It rained 2 inches and sediment left our site for three days. What penalty are we looking at?
  No tracking pad, no log, and no fence, all for five days. Add it up for me.
  I'm budgeting risk on a subdivision job. What are the per-day penalties in Prairie du Sac?
  fines for not having erosion plan on site
  Are there daily fines for failing to maintain BMPs?
  Three weeks without a permit while we dug the foundation. Give me the dollar range.
  The Village cited us for no log and no tracking pad, 8 days each. What does that total?
forfeiture.costs: |
  Do I have to pay the costs of prosecution on top of the forfeiture?
  Do I pay the Village's attorney costs too if I'm fined?
  Can court costs be added on top of that amount?
  Is that all of it, or do I pay their legal costs too?
forfeiture.daily: |
  Are the daily forfeitures counted in business days or calendar days?
  Does the $500 get charged daily, weekly or one time?
forfeiture.jail: |
  Could I go to jail for an erosion violation or is it only money?
forfeiture.warning: |
  do we get a warning before they fine us
  will they give me a chance to fix it before a ticket
forfeiture.fixed: |
  can they still fine us if we fixed it that day
  we took care of it immediately do we still owe the fine
  we corrected the violation the same day
  it was fixed within hours, is there still a fine
