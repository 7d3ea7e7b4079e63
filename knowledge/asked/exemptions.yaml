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
  Is cropland exempt from the stormwater permit?
  Is tilling exempt from the erosion control permit?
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
  Is a timber harvest exempt from the erosion control permit?
  Is tree harvesting exempt under the stormwater article?
  silviculture exempt?
  Is forestry untouchable as far as runoff rules go?
  Does the forestry exclusion cover logging roads?
exemptions.homes: |
  Is a single-family house exempt from the stormwater permit?
  Duplexes are exempt same as houses aren't they
  Do homebuilders catch a break on stormwater as well?
  Does the dwelling exemption stop applying at one acre?
exemptions.low_imperviousness: |
  What's the deal with that under ten percent connected thing?
  Is there a break for sites that are mostly green space with very little pavement?
  Do I have to meet both parts of the low imperviousness test or only one?
exemptions.maintenance: |
  Is ditch maintenance exempt from the stormwater permit?
  Does the 5 acre maintenance limit include exactly five acres?
  Does restoring hydraulic capacity of a channel fall under an exemption?
  I see that upkeep work is left out of the rules. Is there an acreage cap on routine maintenance?
  Are ditch cleanouts generally outside the net?
  is repaving considered exempt maintenance in general
  Asking on behalf of our streets foreman. Does road maintenance get an exemption?
exemptions.other_buildings: |
  Does commercial building code work get let off?
  Do apartment buildings qualify for the building exemption?
exemptions.utilities: |
  Is a new gas line exempt from the stormwater permit?
  Is sanitary sewer construction exempt from the erosion control permit?
  Are buried electric or telecom lines exempt under Article 2?
  Is a storm sewer or water service trench exempt from the stormwater rules?
  Someone told me utility companies never need erosion permits. That can't be right.
  Water and sewer installs don't need stormwater permits as a rule, right?
  Utility guys claim they're immune. Are they really?
  Buried pipe and cable jobs, are those left alone?
exemptions.outbuildings: |
  Are detached garages and sheds included in the home building exemption?
  Is a new pole shed exempt from the erosion control permit?
exemptions.state_rules: |
  what do the state erosion rules say
  what erosion control does the uniform dwelling code require
  where do i find the state rules for house sites
  what is SPS 321.125
  which state erosion requirements come with my building permit
  tell me about the state erosion rules you mentioned
