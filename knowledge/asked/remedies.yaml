# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
injunction: |
  village lawsuit to enforce erosion ordinance
  injuction possible for no silt fence?
  The letter mentions injunctional proceedings. Can they really start with that?
  Our grading dispute is heating up. Could they get a court to tie our hands?
  If I pay the forfeiture, can they still get an injunction?
  Citations aren't working on that dirt site. Can a court twist his arm?
  No tickets yet on my grading. Can they go straight to a judge?
  can the village sue me to make me fix the erosion
  Must the Village exhaust other remedies before suing to enjoin?
  Is legal action a last resort for erosion, or can they lead with it?
  Their attorney is rattling sabers over erosion. Can he get us enjoined?
  Can a court order me to comply with the erosion ordinance?
  Fines aren't working on this developer. Can the Village ask a court to compel him?
  I've never been fined, so they can't haul me into court for an order yet, can they?
  Could they skip the fines and drag us before the bench over sediment?
  Never got a cease and desist. Can they leapfrog to an injunction?
  What kinds of erosion violations can lead to an injunction?
  Village said see you in court about the mud. Can they compel us?
  Our pond doesn't match the stormwater plan. Could we face an injunction?
  Must they climb the penalty ladder before suing over my dig?
  Can the Village skip the stop-work order and seek a court injunction?
  Can a judge force my hand on erosion compliance?
  We never received a stop-work order. Can they still file for an injunction?
  I'm a trustee reviewing enforcement options. Does the chapter authorize injunctions?
  could a court order me to restore the site at the village's request
  could they sue us over it?
  can they get a judge to force it?
  Does the injunction clause reach the stormwater article?
  The Village attorney threatened to seek a court order making us comply. Can she?
  What steps are required before the Village seeks an erosion injunction?
  Our silt fence has failed three times. Could the Village sue to force compliance?
  A board member asks if we can enforce the erosion rules by court action without writing tickets.
  My client is already paying forfeitures. Can the Village also enjoin the project?
  Sediment from a site keeps reaching the river. Can the Village get a restraining order?
  Is an injunction only a last resort under the erosion code?
  can they take me to court to force compliance
  We'd like to go straight to circuit court on a bad site. Does the ordinance allow that?
  Can compliance with the ordinance be enforced through the courts?
  Got served with a suit to make us follow the sediment plan. Is that kosher?
  restraining order for land disturbance by village
  Does the Village have the right to go before a judge to block my grading?
  Fines haven't changed this builder's behavior. Can the Village go to circuit court to enjoin him?
  We're worried about being enjoined mid-project. What has to happen before the Village can try that?
  Our lender asked about legal risk. Could the Village enjoin construction over erosion problems?
  Are equitable remedies available to the Village under this chapter?
  Is a forfeiture action a prerequisite to an injunction?
  can the village take me to court to make me fix my erosion controls
  My client was served with an injunction suit with no earlier ticket or warning. Is that proper?
  We keep violating the silt rules. Will the village lawyer up and sue?
  Do they have to fine me first before going to court to stop the project?
  injunctive relief chapter 9
  Trustees want to bring out the big guns on erosion. Can we litigate right away?
  Developer won't behave on runoff. Can the village take him to the courthouse?
  must they fine me before going to court?
neighbour_complaint: |
  The builder behind us has mud running everywhere. Who do I call?
  They're bulldozing next door and it all washes into my yard. What can I do?
  I want to report a construction site with no silt fence
  Can the Village do anything about the dirt coming off the lot beside me?
  My neighbor is digging up his whole yard and I'm worried about runoff
  Who handles complaints about erosion from a building site?
  what should i ask the caller who is complaining
  what information do i take down for a complaint
neighbour_complaint.has_permit: |
  Does my neighbor have a permit for the grading he's doing?
  There's digging on Water Street. Has an erosion permit been issued for that address?
  They're digging next door. Can you check whether he's got papers?
  can i get a copy of the neighbors erosion plan
  am i allowed to see their plans
village_work: |
  does the village have the power to install BMPs itself at owners expense
  If I refuse to repair the controls, will the Village just do it?
  back charged by village for erosion fix
  Can the Village fix my erosion controls and send me the bill?
  Builder skipped town, leaving bare dirt. Can the village step in and charge him?
  If I don't fix the washout, will the village do it on my dime?
  A permit holder won't install his BMPs. Can public works do it and invoice him?
  The builder abandoned a 2 acre site. Can the Village stabilize it and recover the cost?
  Will the Village step in and finish the stormwater pond at our cost if we don't?
  Does the ordinance let the Village carry out the erosion plan if I don't?
  Our stormwater practices were never finished. Can the Village complete them at our expense?
  My client disputes nothing but wants to know how the Village recovers its remediation costs.
  They said they'd hire someone to put up silt fence at my expense. Is that legal?
  self-help abatement and cost recovery under the erosion article
  After a stop-work order, may the Village carry out the plan on its own?
  When can the Village step in and perform the work at the owner's expense?
  Can the Village do the erosion control work itself and bill me?
  Dragging my feet on erosion repairs. Can they hire it out and backcharge me?
village_work.by_when: |
  Does the Village have to give notice before doing erosion work at my cost?
  How much notice does the Village give before doing the work itself?
village_work.how_much: |
  What costs can the Village bill me for if it does the erosion work?
  What costs can the Village pass on when it corrects a violation itself?
village_work.unpaid: |
  I got an invoice from the Village for $3,200 in sediment control. What if I ignore it?
  Town crew fixed my sediment mess. Could that end up as a lien?
  Village stabilized my lot and invoiced me. What if I stiff them?
  Will unpaid erosion control costs become a special assessment?
  Can unpaid stabilization costs be collected with my real estate taxes?
  Public works redid our controls. Can they tack it onto my property taxes?
  Special assessment showed up for silt repairs. Can they pin that on my land?
  Can the Village put a lien on my land for erosion repairs?
  There's a special charge on my tax bill for silt fence installation. Can they do that?
  Can erosion cleanup costs be put on my property tax bill?
  What happens to an unpaid bill for Village-performed erosion work?
  they cant add erosion repairs to my taxes can they
  The Village can't add erosion costs to my property taxes, can it?
  erosion cleanup cost on tax roll
village_work.who_pays: |
  Who pays when the Village corrects an erosion violation itself?
  who pays when public works has to fix a builder's BMPs
  The Village hired a contractor to seed my lot. Do I have to pay for that?
  Is the bill for Village-performed work sent to the landowner or the contractor?
  They threatened to send their own crew for the silt fence. Who foots the bill?
  My contractor caused the problem and the Village fixed it. Will the bill come to me as landowner?
  The letter says they intend to perform the necessary work. What does that mean for my wallet?
  They seeded my site themselves. Am I stuck with the tab?
neighbour_complaint.new_home: |
  theyre building a house next door, so nobody can make them control the mud?
  if its a new home can they just do as they please
  the builder says houses are exempt so he doesnt have to stop the dirt washing on me
  it is a single family home going in behind us, does that mean no rules at all
  so because its a house they can get away with anything
neighbour_complaint.no_action: |
  i called the village last month about the mud and nothing happened what now
  complained twice and nobody came out, what else can i do
  I phoned village hall weeks ago and they did nothing
  reported it already and its still going on
  the village wont do anything about my complaint who else can i go to
  left three messages about the site next door and no one calls back
  i told the village ten days ago and nothing has changed. what are my options
neighbour_complaint.controls: |
  the neighbors builder has no silt fence is that allowed
  shouldnt they have that black fabric up along my line
  shouldnt he have silt fence up
  arent they required to have a silt fence
  they dont have any fence up, dont they need one
neighbour_complaint.told: |
  was the neighbor supposed to tell me before he started
  shouldnt we have been notified about the project next door
  werent they supposed to let me know first
  did he have to tell me before digging next to me
neighbour_complaint.fined: |
  do i get part of the fine since its my yard
  can my neighbor be fined for the mud he sends over
neighbour_complaint.state: |
  should i call the dnr on the builder next door
