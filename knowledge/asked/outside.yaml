# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
contact: |
  Directions to Village Hall please.
  I'm coming from Madison. Where exactly is the Village office?
  Dropping off erosion plans today. Whereabouts is the office?
  are you open saturday
  What hours is the Village office open?
  I'd rather ask someone face to face. Where do I go?
  What's the mailing address for the Village of Prairie du Sac?
  I only have my lunch break. Is the counter open at noon?
  I left two voicemails. Is there another way to get hold of village staff?
  I work until five most days. Is Village Hall open on Saturdays?
  What time does Village Hall close today?
  What time does the clerk's office close today?
  Do I need an appointment to meet with someone about my site?
  who do i call
  I need a live human about erosion. Who do I buzz?
  can i just talk to a real person pls, who do i call about stormwater
  Want to swing by Village Hall. When are the doors open?
  village website?
  This isn't helping. Give me someone at the village.
  I'll be in town Thursday anyway. Do I need an appointment to see staff about stormwater?
  What is the Village's website and fax number?
  Running late from the jobsite. When does the clerk close up shop?
  Can I speak to a real person?
  I work second shift and need to plan a trip in. When is the village office open?
  Rather drop them a line. What's the village's email?
  Do they close for lunch?
  fax number for the village
contact.holidays: |
  Which holidays is the office closed?
  Is anybody manning the counter the day after Thanksgiving?
  Will anybody be at Village Hall on Christmas Eve?
  Is the office open the day after Thanksgiving?
  Is Village Hall open on Christmas Eve?
  Which holidays is Village Hall closed for?
  Planning to stop by Friday. Is the office closed the day after Thanksgiving?
  is village hall closed for good friday
  are you open on veterans day
  is the office open presidents day
  are they closed christmas eve
  is the hall shut on mlk day
  what holidays is the office closed
  will anyone be in the office on juneteenth
  what about columbus day, is the office open
  are they in on labor day
  does good friday count as a business day
  do we count easter monday as a business day?
  is Good Friday a working day for the village
  is easter monday skipped
  is the friday after thanksgiving counted
  would black friday be a business day for us
  is good friday one of the holidays
  do you count Good Friday?
  is ash wednesday counted as a business day
  what about the day after christmas
  is the day before thanksgiving a holiday
  is the day after the fourth counted
contact.staff: |
  Who is the contact person for stormwater questions?
  What's the name of the stormwater contact person?
  What's the Village Engineer's email?
  How do I get in touch with the Village Engineer?
  How do I get ahold of the village engineer?
  Is there an email address for the public works director?
  My engineer has some technical questions. Whom at the Village should she call?
  How do I reach the public works director?
  I've left two voicemails already. Is there a direct line for the inspector?
  Who's the point person I can bend an ear with on stormwater?
records: |
  How many stormwater permits were issued last year?
  Need the storm sewer map. Can you shoot it over?
  Can I get a list of stormwater permits issued this year?
  I misplaced the paperwork. What's my erosion permit number?
  How do I make an open records request for an erosion permit file?
  Can I get the inspection reports for the subdivision behind us?
  Is there a map showing the storm sewers near my house?
  Look up whether the previous owner ever got a grading permit.
  Buying a parcel. Any erosion skeletons in its file?
  I need my parcel size for the form. How many square feet is my property?
  Does that excavator have a rap sheet with the village?
  Does the Village have the original grading plan for my house on file?
  Has my check for the permit been processed?
  Do you have contour maps or soil maps of my parcel?
  Look up whether this parcel number falls inside the ETZ
  We're buying a commercial parcel. Are there any erosion violations on file for it?
  Sent my erosion application weeks ago. Where's it sitting in the pile?
  What are the dimensions of my property at 412 Oak?
  Can you tell me how much impervious area is on record for my address?
  Boss wants an update today. Where is our application in the review queue?
  Lost my grading permit. Can you dig up a duplicate?
  Pull up the list of active construction sites with permits.
  Where can I get a map of the storm sewers?
  Who pulled the erosion permit for the site on Water Street?
  Can I get a peek at the subdivision's approved pond drawings?
  Our HOA lost its files. Can we get copies of the pond's as-built drawings?
  I'd like to file an open records request for the pond as-builts.
  Did the village receive my plans? I dropped them off Tuesday.
  How do I request the Village's inspection reports for a construction site?
  Our office flooded and the file was ruined. I need a copy of my approved stormwater plan.
  what's my parcel number
  anybody know who pulled the permit for that giant dirt pile by the school? can u look it up
  What is the status of my erosion control permit application?
  I'm doing due diligence for a buyer. Are there any open erosion violations on this parcel?
  Who is the reviewer assigned to my file?
  We mailed the check and application Monday. Did the Village receive them?
  I dropped off our stormwater plans two weeks ago. Can you check if they were approved?
  Can you check the map and tell me whether my street address is in the extraterritorial area?
  show me the extraterritorial zoning map
  Can you look up permit number 2026-041?
  Don't know my lot's size offhand. Can you pull it up?
  Do you have a map of the extraterritorial zoning boundary?
  Where can I get a copy of the approved stormwater plan for my subdivision?
  Is there a maintenance agreement on file for our HOA's pond?
  I can't find the survey from when we bought the place. How big is my lot?
unaddressed: |
  any grant money out there for fixing erosion on a bank? village, county, anything
  Can I pay the stormwater permit fee in installments?
  do i gotta hang the erosion permit in a window or on a stake or what
  Is a pre-application meeting available for stormwater projects?
  Does the Village offer cost sharing or rebates for rain gardens?
  How many copies of the erosion plan do I need to submit?
  Must a sign with a contact number be put up at the grading site?
  do contractors have to register with the village before pulling an erosion permit
  Does the erosion permit application need to be notarized?
  Is there a web portal for uploading weekly erosion reports?
  We're a small nonprofit. Are there grants to help pay for stormwater improvements?
  any cost share money for rain gardens or erosion control
  Is there an expedited review option for erosion permits?
  Is a preconstruction meeting mandatory for erosion control permits?
  Is proof of liability insurance required for a stormwater permit?
  Is financial assistance available for homeowners who can't afford erosion controls?
  Do I tack the erosion permit up where folks can see it?
  What if we dig up artifacts or bones while grading?
  We're in a hurry. Any fast track or same day erosion permit?
  I lost my erosion permit card. Is there a procedure for a duplicate?
  I lost my erosion permit card. Can a duplicate be issued?
  is there a portal to upload the SWM stuff or do i really have to drive paper over there
  can i pay extra to rush the EC permit
  Our office is paperless. Does the Village accept stormwater plans by email as PDFs?
  Can I get same-day rush processing on a land disturbance permit?
  Is there a list of village-approved erosion control contractors?
  Does a stormwater permit need to be published in the newspaper?
  Can we hire a third-party reviewer to speed up the stormwater approval?
  Do you accept stormwater submittals by email as a PDF?
  Our foreman has no formal training. Does he need a certification to install silt fence?
  Is there an emergency after-hours erosion permit process?
  Do I need a certificate of insurance naming the village for the EC permit?
  Do I need to put up a sign with the erosion permit number?
  Does the Village have to be named as additional insured on the grading contractor's policy?
  Must a stormwater permit application be published in the newspaper?
  Are electronic signatures accepted on the stormwater application?
  Just got the erosion permit. Do I have to post it where it's visible from the street?
  Are electronic signatures OK on the stormwater form?
unaddressed.hearing: |
  Nobody told us about the grading next door. Weren't we supposed to get a letter?
  Is there a public hearing before a stormwater permit is issued?
  Must I give the neighbors a heads-up about my stormwater application?
  Can neighbors speak at a meeting before the grading permit is approved?
unaddressed.hours: |
  Are there limits on night work for permitted grading?
  How early in the morning may dirt trucks start hauling?
  Crew likes to start at the crack of dawn. Any curfew on grading?
  night work ok under the EC permit?
  they start the machines at 5 in the morning
  the crew next door works until 10 at night
  the dust from that site is awful
unaddressed.transfer: |
  We're selling the lot mid-project. Does the stormwater permit go with it?
  Can a permit be assigned to a different LLC? We restructured.
  Selling the lot mid-dig. Does the erosion permit tag along?
  The permit holder passed away. Can the estate take over the erosion permit?
  Can the stormwater permit be assigned to our new LLC?
  the property is being sold mid project does the permit carry over
  new owner is taking over does the permit go with the land
  we changed contractors does the permit transfer
  ownership is changing partway through, does the permit carry over
  does the permit transfer if the owner changes
unaddressed.winter: |
  Is there a seasonal cutoff date after which no grading is allowed?
  Is grading allowed during the winter under an erosion permit?
