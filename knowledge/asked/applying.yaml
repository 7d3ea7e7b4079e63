# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
application: |
  My contractor said to go pull the erosion permit. How is that done?
  The DNR notice is already filed. What do we submit for the Village application?
  Our church was told to get an erosion permit. What is the first step in applying?
  How do I throw my hat in for a grading permit?
  how do i get a permit
  need to file for erosion permit, how
  What information does the Village want on an erosion permit application?
  How does one request a post-construction stormwater permit?
  steps to get EC permit
  Can you give me a checklist of submittals for the stormwater permit?
  Besides the plan, is anything else due at filing?
  Can I apply with only a sketch and a check, or is more required?
  How does a developer apply for stormwater approval in the Village?
  how to apply for stormwater permit in prairie du sac
  What do I need to cobble together for the reviewer?
  Walk me through applying for an erosion and sediment control permit.
  Customer at the window wants to apply. What do I tell him to round up?
  Don't want two trips. What should I have in hand?
  I'm coming to Village Hall tomorrow. What should I bring to apply for the permit?
  I don't want it sent back as incomplete. What should the application contain?
  I want to put in for the dirt permit.
  Which documents get stapled to the request?
  What items are required in an Article 2 permit application?
  The engineer finished our plan last week. What else goes in with the application?
  How do I get one?
application.form: |
  Where do I submit my erosion control permit application?
  Can you send me the application form?
  Can you send me the erosion permit application form?
application.plan_needed: |
  when is the sediment control plan supposed to be submitted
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
permit_first: |
  Our building permit is approved. Can we break ground without the erosion permit yet?
  Is applying enough to let us fire up the iron?
  Can I start now and get the permit afterward?
  Do I have to have it first?
  Permit has to be there before the first shovel, correct?
  Which comes first, the permit or the dirt work?
  We're still drawing the stormwater plan. Can the site crew begin in the meantime?
  Is the site frozen until that permit gets inked?
  Does the permit need to be issued before we break ground?
  Must the stormwater permit be issued before construction starts, or can it come later?
  Are my hands tied until the erosion plan clears?
  Which comes first, the permit or the start of grading?
  start now, permit later?
  We plan to apply next week and dig this week. Fine?
  Chicken or egg, which comes first, digging or approval?
  Must the stormwater permit be issued before land disturbance begins?
  No work until the permit's granted, or is there some leeway?
  Can I get the permit as I go?
  Is it allowed to begin excavation with a permit application pending?
  Is submitting the application enough to begin construction?
  Does the erosion plan need to be in before ground is broken?
permit_first.emergency: |
  Is there an early start option for footings?
permit_first.no_digging: |
  What can I do on site before I have the erosion permit?
permit_first.prep_work: |
  Can we get our feet wet with site prep, permit pending?
  Just want to scrape topsoil before approval. Any harm?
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
responsible.contract: |
  Can responsibility for the permit be put on the contractor by agreement?
responsible.signing: |
  Can an engineer apply for the permit on the owner's behalf?
  The land is owned by an LLC. Who signs as the responsible party?
  who signs the application
  Can my contractor sign the permit application for me?
  Our engineer offered to sign. Is that his call or ours?
responsible.tenant: |
  We lease the lot. Does this land on us or the landlord?
  My tenant wants to grade. Whose shoulders does it fall on?
  May a renter apply for an erosion control permit?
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
