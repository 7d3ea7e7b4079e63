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
  Is temporary work exempt from the land disturbance rules?
  What sorts of digging get waved through automatically?
  If a site is exempt from erosion control is it automatically exempt from stormwater?
  Any carve outs to that?
  Who else gets out of it?
  What's excluded under Applicability in Article 1?
  any way to get out of needing it
exemptions.farming: |
  Do farmers ever need an erosion permit, or is all agriculture exempt?
  Does the farming shield cover buildings or just fieldwork?
  My uncle says pasture and tilling never need a permit. Is he right about that?
  Is there a get out of jail card for ag?
  Do crop growers get special treatment here?
  are nonpoint discharges from cropland regulated by this
  I represent several growers. How broad is the agriculture exemption in Chapter 9?
exemptions.federal: |
  What is the exemption for projects federally exempt from NPDES permits?
  If the feds excuse you from NPDES, does the village follow suit?
  Being under an acre makes you federally exempt and so exempt here, doesn't it?
  I saw a reference to 40 CFR in the exclusions. Which sites does that let off?
exemptions.forestry: |
  silviculture exempt?
  Is forestry untouchable as far as runoff rules go?
  Does the forestry exclusion cover logging roads?
exemptions.homes: |
  Duplexes are exempt same as houses aren't they
  Do homebuilders catch a break on stormwater as well?
  Does the dwelling exemption stop applying at one acre?
exemptions.low_imperviousness: |
  What's the deal with that under ten percent connected thing?
  Is there a break for sites that are mostly green space with very little pavement?
  Do I have to meet both parts of the low imperviousness test or only one?
exemptions.maintenance: |
  Does the 5 acre maintenance limit include exactly five acres?
  Does restoring hydraulic capacity of a channel fall under an exemption?
  I see that upkeep work is left out of the rules. Is there an acreage cap on routine maintenance?
  Are ditch cleanouts generally outside the net?
  is repaving considered exempt maintenance in general
  Asking on behalf of our streets foreman. Does road maintenance get an exemption?
exemptions.other_buildings: |
  Does commercial building code work get let off?
  Are detached garages and sheds included in the home building exemption?
  Do apartment buildings qualify for the building exemption?
exemptions.utilities: |
  Someone told me utility companies never need erosion permits. That can't be right.
  Water and sewer installs don't need stormwater permits as a rule, right?
  Utility guys claim they're immune. Are they really?
  Buried pipe and cable jobs, are those left alone?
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
