# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
jurisdiction: |
  I don't pay village taxes so this ordinance can't apply to me.
  Does the post-construction article govern land divisions beyond the village border?
  Where does the stormwater ordinance apply, geographically speaking?
  Where does this ordinance apply?
  What about outside the limits?
  The stormwater ordinance only applies inside village limits, right?
  Never got annexed. Do you have any sway over us?
  What territory does Chapter 9 cover?
  Who does the erosion and stormwater chapter apply to?
  Is the geographic reach the same for both articles?
  Can the Village require erosion permits on land that hasn't been annexed?
  How far does the village's arm stretch on erosion?
  Is the extraterritorial zoning area covered by both articles?
  I'm buying rural land nearby. Which places are subject to the Village's erosion rules?
  We're being annexed next year. Are we under the stormwater chapter before then?
  Where does your stormwater territory peter out?
  What patch of the map does this thing blanket?
  I'm mapping local stormwater rules for our firm. Is it just inside the corporate limits?
  To whom and where do the erosion provisions apply?
  What is the territorial reach of the erosion control article?
  does this apply in the extraterritorial zoning area
  ETZ included?
  Does this chapter have teeth in the extraterritorial belt?
jurisdiction.elsewhere: |
  Is land across the river in Columbia County covered by this ordinance?
  A caller from Roxbury asked if our erosion permit covers her area. Does it?
  I'm over in Sauk City. Is that your turf?
  We work on both sides of the line. Is Sauk City under the same erosion ordinance?
  I've only just heard about this erosion ordinance. Does it cover all of Sauk County?
  Sauk Prairie is all one community, so the same erosion ordinance covers both villages?
  Can I use this for an address in Sauk City, or do they have their own erosion rules?
jurisdiction.local_bodies: |
  Does the county highway department fall under the Village ordinance?
  Do township road crews fall under it when they work near the village?
  Churches aren't subject to this, right?
  Are school districts above this law?
  County highway is a state agency for this purpose, isn't it?
  Is the county under the village's thumb on this?
  Are public schools treated as state agencies that are outside the ordinance?
  Are churches and nonprofits subject to this ordinance like everyone else?
jurisdiction.map: |
  I live in the Town of Prairie du Sac. Does the Village ordinance cover me?
  My farm's a mile past the village sign. Do you have any say over dirt work out here?
  How far beyond the village boundary do the stormwater rules reach?
jurisdiction.state_agency: |
  Does the DNR have to get a village erosion permit on its own land?
  Does WisDOT need village permits for land disturbance?
  Does DOT get to thumb its nose at the ordinance?
  Are state agencies subject to the stormwater article?
  Is a contractor working for a state agency under village jurisdiction for erosion control?
other_permits: |
  Could I need an Army Corps permit on top of the Village erosion permit?
  Is theirs separate from it?
  Would the Army Corps or DNR need to approve our stormwater discharge separately?
  Is an NPDES permit required along with the local one?
  Is there a federal stormwater permit I need on top of this?
  Once the village signs off I'm good with everybody, right?
  Does the EPA require its own construction stormwater permit here?
  Are there federal stormwater permits I need besides this one?
  Will the feds come sniffing around about runoff too?
  Does your approval cover my backside with everyone else?
  Two permits for the same silt fence, village and state? Really?
  Does NR 216 still apply if we have your stormwater permit?
  The Village approved our plan Friday. Does that mean we're good with the state?
  Does the stormwater permit stand in for other approvals the project needs?
  Are state erosion permits separate from what the Village issues?
  Got the village okay. Does the DNR want a piece too?
  Does complying with Chapter 9 mean I comply with NR 151?
  Does the Village stormwater permit cover state requirements too?
  Are more stringent state requirements still in force under this ordinance?
  The silt fence plan passed Village review. Can the DNR still require more?
  Do I have to tango with Madison as well?
  Is your permit one stop shopping?
other_permits.building_permit: |
  Doesn't my building permit already cover the dirt work?
  we pulled a building permit, so that takes care of this too, right
other_permits.dnr: |
  Our job is under an acre. Does the DNR need anything from us?
other_permits.no_substitute: |
  Which governs where Chapter 9 and state administrative code differ on runoff?
  State rules are tougher. Which one wins out?
  We got the state's letter of coverage last week. Do we have to bother with the village at all?
  Can I piggyback state coverage on the local permit?
  Does a DNR permit replace the Village's erosion control permit?
other_permits.building_needed: |
  so do i still need a building permit for the shed
  does that mean no building permit for the garage
  my contractor says we need a building permit though
  the installer told me a building permit is required, is he right
  do i have to get a building permit for the patio too
  ok but is there a building permit for a pool
  and a building permit, do i need one of those
  my builder says theres still a building permit to pull
other_permits.other_agencies: |
  does the county need to review it too
  do we send the plan to sauk county
