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
  can village staff go on the property to check a complaint
  can we walk onto the site to look
  are we allowed on the lot to inspect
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
