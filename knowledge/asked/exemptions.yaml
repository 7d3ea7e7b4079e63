# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
exemptions: |
  Are there freebies for certain types of earthwork?
  I'm putting together a FAQ. Which activities never need a stormwater permit?
  What types of construction are left out of the rules?
  Are they excused from both?
  exempt uses erosion ordinance
  Is there some way out of the erosion permit?
  About the stormwater permit, what's the way out of needing that?
  which jobs are off the hook
  A caller wants to know what kinds of work are excluded. What should I read to her?
  Is there an exemption for do-it-yourself work as opposed to hired contractors?
  Is gardening exempt from the land disturbance permit requirement?
  Are there activities the stormwater rules simply don't reach, whatever their size?
  Are there any carve-outs in Article 2?
exemptions.farming: |
  Do farmers ever need an erosion permit, or is all agriculture exempt?
  Does the farming shield cover buildings or just fieldwork?
  My uncle says pasture and tilling never need a permit. Is he right about that?
  Is there a get out of jail card for ag?
  Do crop growers get special treatment here?
exemptions.federal: |
  What is the exemption for projects federally exempt from NPDES permits?
exemptions.forestry: |
  silviculture exempt?
exemptions.homes: |
  Duplexes are exempt same as houses aren't they
exemptions.low_imperviousness: |
  What's the deal with that under ten percent connected thing?
  Is there a break for sites that are mostly green space with very little pavement?
exemptions.maintenance: |
  Does the 5 acre maintenance limit include exactly five acres?
  Does restoring hydraulic capacity of a channel fall under an exemption?
exemptions.other_buildings: |
  Does commercial building code work get let off?
  Are detached garages and sheds included in the home building exemption?
exemptions.utilities: |
  Someone told me utility companies never need erosion permits. That can't be right.
  Water and sewer installs don't need stormwater permits as a rule, right?
  Utility guys claim they're immune. Are they really?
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
jurisdiction.elsewhere: |
  Is land across the river in Columbia County covered by this ordinance?
  A caller from Roxbury asked if our erosion permit covers her area. Does it?
  I'm over in Sauk City. Is that your turf?
  We work on both sides of the line. Is Sauk City under the same erosion ordinance?
jurisdiction.local_bodies: |
  Does the county highway department fall under the Village ordinance?
  Do township road crews fall under it when they work near the village?
  Churches aren't subject to this, right?
  Are school districts above this law?
  County highway is a state agency for this purpose, isn't it?
jurisdiction.state_agency: |
  Does the DNR have to get a village erosion permit on its own land?
  Does WisDOT need village permits for land disturbance?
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
other_permits.no_substitute: |
  Which governs where Chapter 9 and state administrative code differ on runoff?
  State rules are tougher. Which one wins out?
