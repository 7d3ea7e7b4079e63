# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
apply_by: |
  How big a cushion between submitting and our kickoff?
  how long before digging do i need to apply
  We're planning a spring project. How early should we submit the erosion paperwork?
  best time to file for a permit for a may start
  How much runway should I leave for filing?
  How far in advance do I need to apply for an erosion control permit?
  What lead time should I bake in before construction?
  need to start nov 1, apply for erosion permit by when
  Targeting Labor Day for grading. When do I get off my duff and apply?
  Pool goes in after Memorial Day. How long can I procrastinate on applying?
  How many weeks ahead of groundbreaking should the application be submitted?
  Do I have to apply a certain number of days before starting land disturbance?
  Target start is in 60 days. How long can I put off applying?
  application deadline for a sept 20 groundbreaking
  How far out front should the stormwater submittal be?
  I only have to apply a couple days before starting, right?
  How early do I need to get the ball rolling?
  Builders often ask at the counter how far in advance to apply. What should I tell them?
  We need to start right after Labor Day. When should our engineer submit the plans?
  want dirt moving by nov 1, file when
  How far ahead do we file it?
  submit by date for 2027-07-12 mobilization, SWM and EC
  So when should I send it in?
  I haven't picked a start date yet. How long before digging should I apply?
  How many weeks before construction do you recommend filing the erosion plan?
  Working back from a 2027-09-07 start, when should the erosion application go in?
  Dozer's booked for May. What's my drop dead date to submit?
  I'm scheduling a subdivision job. How many months ahead should we apply for the permits?
  when shoud i apply if i want to dig on the 15th of march
  What's the latest I could apply?
  Is there a minimum number of days before construction that an application has to be filed?
  Should I apply a month ahead or more like two?
  How far ahead should I apply for an erosion control permit?
  is applying two weeks before we dig early enough
  We hope to start grading right after Labor Day, so when should the paperwork go in?
  Is applying two weeks before construction early enough for an erosion permit?
  We're planning for next spring. How early do we need to send in the stormwater application?
  How much lead time should I allow for the stormwater permit before construction?
  How much in advance do I need to send the land disturbance application?
  how early to put in for grading permit
  lead time to apply for stormwater permit
  Spring build planned. When should I put in for it?
apply_by.late: |
  Is it too late to apply for a start three weeks from now?
responsible: |
  Our church is using volunteers for the site work. Who would be the responsible person?
  Whose court is the ball in, homeowner or landscaper?
  I'm acting as my own general contractor. Does that make me the responsible party?
  I'm just the sub. Is it my neck on the line?
  Who is legally responsible for complying with the erosion ordinance on a job?
  Developer or landowner, who carries the ball here?
  Where does the buck stop on erosion compliance?
  Who is the responsible party for a stormwater permit?
  Does the monkey sit on the owner's back or the builder's?
  Am I the one saddled with this as property owner?
  Our church is using volunteers for the grading. Who would be the responsible party?
  Turnkey build here. Who's supposed to do the legwork with the village?
  Who takes the heat for the site, deed holder or contractor?
  GC says it's not his problem. Who's left holding the bag?
  Are subcontractors responsible under the erosion permit, or just the owner?
  Who is accountable to the Village for erosion control, developer or excavator?
responsible.contract: |
  Can responsibility for the permit be put on the contractor by agreement?
  Does hiring a contractor shift responsibility for the permit away from me?
  Our contract says the GC handles permits. Who does the Village hold responsible?
  If my excavator botches the silt fence, am I the one who's liable?
responsible.signing: |
  Can an engineer apply for the permit on the owner's behalf?
  The land is owned by an LLC. Who signs as the responsible party?
  who signs the application
  Can my contractor sign the permit application for me?
  Our engineer offered to sign. Is that his call or ours?
  Who has to sign it?
responsible.tenant: |
  We lease the lot. Does this land on us or the landlord?
  My tenant wants to grade. Whose shoulders does it fall on?
  May a renter apply for an erosion control permit?
  I'm leasing the land. Do I apply or does the landlord?
  A tenant came in to apply. Can we take it from him or must it be the owner?
responsible.who_applies: |
  Whose job is it to file for stormwater approval?
  My landscaper says permits are the homeowner's job. Is that true?
  Who is supposed to obtain the permit on a design-build job?
  Who's in charge of getting this permit anyway?
  The owner never mentioned a permit. As the excavator, is it on me to apply?
  Which party must submit the erosion application under the ordinance?
  As a sub, am I on the hook for getting the EC permit?
  I'm only the grading sub. Am I responsible for getting the permit?
  A condo board is ordering the work. Does the association or the contractor apply?
  GC or earthwork sub, who pulls it
  A utility is digging in an easement on my land. Who has to get the erosion permit?
  Owner and builder are pointing fingers. Whose baby is the permit?
  does the homeowner have to be the one to apply
  A landscaper is at the counter for his customer. Can he be the applicant?
  Who should be listed as the permittee for our project?
  pool company says they dont do erosion permits, so is it on me
  who's the permittee supposed to be
  Who has to get the permit, me or my contractor?
  Who wears the hat of permit holder, usually?
  is it the homeowners job or the builders job to pull the erosion permit
  The contractor always takes care of the erosion permit, right?
  can my landscaper pull the permit
  can the excavator pull it for me
  can my contractor pull it
  can the builder get it in his name
