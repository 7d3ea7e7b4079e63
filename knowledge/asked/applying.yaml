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
  Our office hasn't filed in Prairie du Sac before. What's in a typical EC submittal?
  Client wants it filed. What are the nuts and bolts?
  You said I need a permit. How do I go about getting one?
  ready to apply. whats next
  What materials should my excavator and I gather for the permit application?
  What's the procedure to request a stormwater management permit?
  Do I include the maintenance agreement with my stormwater application?
  Heading to Village Hall tomorrow. What do I lug along?
  Show me the ropes on submitting for stormwater, would you?
  What are the application requirements for both of the permits?
  My pole barn is over the threshold. What paperwork does the Village need from me?
  Give me the play by play on filing for erosion.
  Which forms and plans make up a complete erosion control submittal?
  We know our 8,000 square foot job needs a permit. How do we apply?
  What must be filed with the Village to apply under Article 1?
  We're ready to move forward with the subdivision. How do we put in for the stormwater permit?
  Trying not to get bounced. What makes a package complete?
  Is the financial guarantee one of the things that I submit when applying?
  I already have the building permit. How do I apply for the erosion one?
  I have the form filled out. Is anything else required with it?
  A contractor is at the counter. What does he need to hand in for an erosion permit?
application.form: |
  Where do I submit my erosion control permit application?
  Can you send me the application form?
  Can you send me the erosion permit application form?
  Got a blank stormwater form you can toss my way?
  link to download the erosion permit form
application.plan_needed: |
  when is the sediment control plan supposed to be submitted
  Is the plan due along with the application or later on?
  Do I need to attach a site plan when I apply for the erosion permit?
application.two_applications: |
  Our site needs both permits. What do we submit for each one?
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
  Is it okay to ask forgiveness later and dig today?
  Even a little before it's issued?
  Do we need an approved stormwater plan before construction can commence?
  is prior approval required
  Could we get a head start on stumps before it's issued?
  Can the paperwork play catch up with the dozer?
  Do I need the green light before a shovel hits dirt?
  Do I cool my heels till stormwater is approved?
  A contractor at the counter asks if he can begin at his own risk while we review. Can he?
  Is any land disturbance allowed before issuance?
  I rented a bobcat for this weekend. Can I get going before my permit arrives?
  Is any site work allowed before the stormwater permit is issued?
  The erosion permit is issued but stormwater isn't. Can we start anyway?
  If I put the silt fence up first, can I start without waiting for the permit?
  do i need the erosion permit in hand before breaking ground
  Excavator's sitting idle while paperwork pends. Can we jump the gun?
  Frost is coming soon. Can we dig footings while the application is pending?
permit_first.emergency: |
  Is there an early start option for footings?
permit_first.no_digging: |
  What can I do on site before I have the erosion permit?
permit_first.prep_work: |
  Can we get our feet wet with site prep, permit pending?
  Just want to scrape topsoil before approval. Any harm?
  Could we pull stumps ahead of approval? It's hardly anything.
  We applied last week. Can we begin clearing while we wait?
  May demolition go ahead ahead of the land disturbance permit?
application.meeting: |
  can we meet with the engineer before we file
  is a preconstruction meeting required
  do you do a pre application conference
  can we talk to somebody at the village before we submit
  could we meet with staff ahead of applying
  is there a precon meeting before we dig
application.incomplete: |
  can i accept the application if the plan is missing
  he forgot his checkbook can we still take the form
  can we file now and bring the drawings next week
permit_first.both: |
  can we start grading on the erosion permit while stormwater is still in review
  we have one permit but not the other can we dig
  can we get a grading only permit to start early
application.where: |
  where do i turn in the permit application
  what office takes the application
permit_first.controls_first: |
  does putting up silt fence count as starting work
  can i at least put the silt fence up before the permit comes
  can we get the fence in while we wait for the permit
  is installing the fence considered starting
