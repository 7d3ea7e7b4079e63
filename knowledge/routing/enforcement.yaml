# Model-written example messages that train the router, one a line.
stop_work: |
  When can the Village issue a stop-work order?
  I already started grading and never got a permit. What happens now?
  can they red tag my site for a down silt fence
  What are the grounds for revoking an erosion permit?
  We haven't been following the approved plan. What can the Village do to us?
  Can the inspector shut my job down?
  reasons for stop work order
  They have to give three warnings before stopping work, right?
  Customer cleared his lot last weekend with no permit. What are our enforcement options?
  What happens if I don't keep up the erosion controls?
  Can a stormwater permit be suspended or revoked?
  My excavator jumped the gun and dug before the permit came. Are we in trouble?
  what if i break one of the permit conditions
  Who has the authority to post a stop-work order?
  The builder next door has no permit and is bulldozing away. Can the Village make him stop?
  got red tagged this morning, why can they do that
  Could we lose our permit for missing inspections?
  Our silt fence has been flat for weeks and the inspector noticed. What's he likely to do?
  enforcement for unpermitted land disturbance
  Can they halt the whole project over a tracking pad?
  I didn't know I needed a permit and the fill is already spread. What will the Village do?
  Under what circumstances may the administering authority order work to cease?
  what happens if you get caught digging without an erosion permit
  We built the basin differently from the approved stormwater plan. Can they pull our permit?
  Is failing to implement the plan in good faith enough for a shutdown?
  The Village can't stop work on private property, can it?
  permit revocation grounds EC
  I'm the inspector and found a site with none of its BMPs installed. May I post it?
  What if my contractor just doesn't put up the silt fence?
  can village shut us down for mud leaving the site
  We're halfway through and just realized nobody pulled the erosion permit. What are we facing?
  What triggers a red tag?
  Does the Village need a court order to stop my grading?
  If we ignore the permit requirements, what can happen?
  The inspector said he'd close us down if the controls aren't fixed by Friday. Can he really?
  consequences of violating stormwater permit conditions
  Can they take my permit away once it's issued?
  started without permit, now what
  My client is accused of noncompliance with his erosion plan. What administrative remedies does the Village have?
  Will I get shut down for not keeping the log?
  We let the controls go over the winter. Could the Village suspend the job?
  is a stop work order possible even though i have a permit
  How does the Village enforce the erosion ordinance?
  A resident reported grading with no permit on Ninth Street. Can we order it halted today?
  What can they do to me if I just skip the permit?
  SWO criteria
  Our sub took out the silt fence early and the Village found out. What comes next?
  Can work be stopped for something as minor as forgetting the start notice?
  I tore up half an acre already, didnt know about any of this. am i going to get stopped
  For what violations can the stormwater permit be yanked?
  There's an orange notice stapled to our stake saying to stop all land disturbing. What would have caused it?
  Only the DNR can shut down a site for erosion, correct?
  what does the village do when a site is out of compliance
  We kept digging after the permit ran out. Can they stop us?
  Do I risk revocation if the BMPs aren't maintained?
  The pond was dug last month without any approvals. What action could the Village take?
  can they make my crew go home over erosion problems
  Suppose a permittee doesn't live up to the plan. What then?
  I'd like to know what would cause the Village to halt a project, so that I can avoid it.
  Is working without a permit grounds for a stop order?
  We failed two erosion inspections in a row. Is the permit at risk?
  revoke permit for not following plan?
  What are the repercussions if our controls fail and we don't repair them?
  My landscaper says nobody checks and nothing happens if you don't get the permit. What could actually happen?
  Can the Village freeze construction for a stormwater violation?
  When can the Village issue a stop-work order on a construction site?
  I started grading 6,000 sq ft without a permit. What can the Village do?
  What are the grounds for revoking an erosion control permit?
  Our silt fence has been down since May 3. Can they shut the job down?
  Can I get a stop work order for not following my erosion plan?
  We began excavating before the permit came through. What happens now?
  What happens if I don't maintain my erosion controls?
  The inspector threatened to red tag us yesterday. What reasons does he need?
  Can the Village revoke my permit for violating its conditions?
  We missed several weekly inspections in June. Could we get a stop-work order?
  What happens if someone disturbs land without an erosion permit?
  My neighbor is clearing an acre with no permit. Can the Village make him stop?
  Who has the authority to post a stop-work order for erosion violations?
  Our pond isn't being built to the approved plan. Can the stormwater permit be suspended?
  Does the Village have to warn me before issuing a stop-work order?
  We have a valid permit but skipped the tracking pad. Can they halt our work?
  What enforcement action can the Village take if I break my permit conditions?
  I forgot to give notice before starting on April 12. Can they stop my project for that?
  can the village red tag my site for bad silt fence
  My contractor dug the whole lot and never applied. What kind of trouble are we in?
  Under what circumstances can a stormwater permit be revoked?
  Sediment washed off our site after a 1 inch rain. Will the Village order us to stop?
  They can't stop my work as long as I hold a permit, right?
  I'm on Village staff and found unpermitted grading today. Can we post a stop-work order?
  What violations lead to a stop work order under the erosion ordinance?
  Our permit expired October 9 and we're still digging. Could the Village shut us down?
  Can my erosion permit be taken away once it's been issued?
  We changed the erosion plan without asking. Is that grounds for a stop-work order?
  What will the Village do if I never install the required BMPs?
  I already filled my back lot without knowing about the permit. What could happen to me?
  Does the Village need a court order to stop work on my site?
  A builder keeps letting his controls fail. Can the Village revoke his erosion permit?
  Why would a construction site get a stop-work order for erosion?
  We paved 12,000 square feet with no stormwater permit. What can the Village do about it?
  Can the inspector shut down construction over mud leaving the site?
  I found a stop work order posted on my lot this morning. What could have caused it?
  What are the consequences of not implementing the erosion plan in good faith?
  We're behind on repairing the inlet protection. Are we at risk of losing our permit?
  Is starting without a permit enough for a stop-work order?
  My excavator wants to skip the silt fence to save money. What happens if we get caught?
  Can the Village suspend a stormwater permit for noncompliance with conditions?
  We haven't kept the inspection log since July. Can they pull our permit?
  How does the Village enforce the erosion ordinance against a noncompliant site?
  Our sub removed the erosion controls early. Can the Village stop the entire project?
  what happens if i just dig without getting the erosion permit
  The neighbors complained about runoff from our 2 acre job. Could that get us a stop work order?
  Can a stop-work order be issued for a first erosion violation?
  We got a warning letter dated 8/5 about our BMPs. Can they shut us down if we don't fix them?
  When is the Village allowed to cancel an erosion permit?
  I paid my fee and posted a bond. Can the Village still order work stopped for violations?
  What can the Village do when a permit holder ignores the approved plan?
  We cleared trees last week and the application is still pending. Will we be red tagged?
  Could failing to clean up sediment get my permit revoked?
  I'm writing a memo for our superintendents. What triggers a stop-work order in Prairie du Sac?
  Is a stop work order possible if my erosion controls aren't working?
  Silt fence is lying flat. Can they shut us down?
  Started digging with no paperwork. Will they pull the plug?
  We're behind on erosion controls. Could the inspector send my crew home?
  Jumped the gun on grading. What kind of trouble am I in?
  Haven't followed the sediment plan. Can they yank my permit?
  Inspector looked unhappy about the mud. Can he park our machines?
  Already cleared the lot unpermitted. Is the hammer coming down?
  We've been slacking on BMPs. Could they freeze the job?
  Broke a condition of the erosion permit. Can they bench us?
  My excavator went ahead without approval. What am I in for?
  Controls are a shambles. Can the village slam on the brakes?
  New to dirt work here. What gets a site red-tagged?
  We cut corners on the silt plan. Could they padlock the site?
  Filled the low spot on the sly. What if the village gets wind?
  Skipped the weekly checks. Can they grind us to a halt?
  Ignoring the approved erosion drawings. Can they put us out of commission?
  Dozer's been running without a permit. Will they lower the boom?
  Our wattles washed out and nobody cares. Can they call a timeout?
  Village warned us about sediment. Do they have the teeth to halt construction?
  Sub keeps flattening the silt sock. Could that cost us our permit?
  Broke ground before the okay came. Am I toast?
  We only half did the erosion plan. Can they make us down tools?
  Stormwater conditions aren't being met. Can they put our permit on ice?
  Neighbor ratted out my unpermitted grading. What's coming my way?
  Let the controls go to pot. What can the village throw at me?
  Inspector threatened to close us up over runoff. Can he really?
  Didn't know I needed erosion approval and dug. Am I up a creek?
  Tracking mud daily against our permit. Can they kick us off the job?
  Flying under the radar with this fill. What if we're spotted?
  We never put in the sediment trap. Could they mothball the project?
  Trying to avoid a shutdown on my grading. What sets them off?
  Paying lip service to the erosion plan. Is that grounds to sideline us?
  Went rogue on the permit conditions. Can they tear up my permit?
  Builder next door has zero silt fence. Can the village make him knock it off?
  We moved dirt first, figured we'd ask forgiveness. What's the fallout?
  Erosion measures fell by the wayside. Will they slap a placard on us?
  Caught excavating with no permit. Do they stop you dead in your tracks?
  My crew's sloppy with sediment. Could the whole site go dark?
  Failed to keep up the BMPs. How does the village crack down?
  Stripped topsoil ahead of the permit. Will they put the kibosh on it?
  We strayed from the stormwater permit terms. Can they pull the rug out?
  One missed erosion condition. Is that enough to bring everything to a standstill?
  Contractor bulldozed without asking anybody. Are we in hot water?
  Sediment basin's been neglected for weeks. Can they tell us to pack it up?
  I blew off the erosion rules. Will the inspector blow the whistle and halt us?
  could they shut us down for that?
  what if we already started without it?
  can they yank it over that?
  On top of the fine, could they make us quit working?
  About the fine: can they also shut the job down?

stop_work_ignored: |
  We got red tagged but the concrete's coming tomorrow. What if we pour anyway?
  ignoring stop work order consequences
  How does a cease and desist order come about?
  The builder is still digging even though we posted the site Monday. What's our next step?
  what if i just take the red tag down and keep going
  Who asks the court for a cease-and-desist order?
  A stop-work order has no teeth if I ignore it, right?
  My sub ran the dozer for two days after the stop order. What can the Village do now?
  Can they revoke my permit for not obeying the stop-work order?
  site next door was shut down but they're still hauling dirt. what happens to them
  When does the village attorney get involved after a stop-work order?
  violating a red tag
  If the owner doesn't cease after being posted, what does the ordinance provide?
  We were told to stop and didn't. How bad is it?
  What comes after a stop-work order if the contractor won't comply?
  Can the Village get a judge to make me stop if I blow off the inspector's order?
  kept grading after SWO, now what
  I'm thinking of finishing the last bit over the weekend despite the order. What's the risk?
  What leads to a cease and desist under the erosion ordinance?
  Permit was revoked and the crew is still working. What can staff do?
  escalation when stop work is disregarded
  My client continued excavation after the posting. What further remedies are open to the Village?
  Will the police show up if we work through the red tag?
  They shut us down on the stormwater job but the owner says keep going. What happens if I listen to him?
  what if i dont stop
  Does defying a stop-work order land me in court?
  The inspector says the next step is a cease and desist. How does he get one?
  We didn't see the posted order and worked three more days. What follows from that?
  Is there anything worse than a stop-work order if I carry on regardless?
  contractor refuses to honor stop work notice
  How do we obtain a court order against someone who won't quit after being red tagged?
  Suppose I pay no attention to the Village's order to halt. Then what?
  My neighbor laughed at the stop order and brought in more fill. Can the Village take it further?
  working under a red tag, what can they do
  At what point does a stop-work order turn into a cease-and-desist?
  What happens if I keep working after a stop-work order?
  We got red tagged Monday and the crew kept grading. What can the Village do now?
  What are the consequences of ignoring an erosion stop work order?
  My neighbor is still digging despite the stop-work order. What is the Village's next step?
  How does the Village get a cease and desist order?
  A stop work order was posted June 4 but we have concrete coming. What if we continue anyway?
  Can the Village take me to court for violating a stop-work order?
  The contractor refuses to obey our stop-work order. Can we ask the Village attorney for a cease and desist?
  Will my permit be revoked if I don't comply with the stop work order?
  We only have 1,000 sq ft left to grade. What happens if we finish despite the order?
  When does a stop-work order escalate to a cease and desist order?
  My excavator worked through the weekend after the red tag. What are we facing?
  what if i just ignore the stop work order
  Our erosion permit was revoked and we're still moving dirt. What will the Village do next?
  Who issues a cease and desist order when work doesn't stop?
  We were told to stop over the silt fence but didn't. What comes next?
  What can the Village do if a builder disregards a red tag?
  The order was posted on 5/12 and work continued for a week. What happens to the owner?
  Nothing really happens if you work through a stop-work order, right?
  My sub didn't see the stop work notice and kept trenching. What could the Village do?
  How is a stop-work order enforced if the site keeps operating?
  I'm on staff and a site is defying our order. What remedies do we have?
  Does continuing to excavate after being shut down lead to a court order?
  We can't afford to pause for the stop-work order. What's the risk of carrying on?
  What leads to a cease-and-desist order under the erosion ordinance?
  A developer tore down the stop-work sign and resumed grading. What happens now?
  What if construction continues after the Village orders it halted?
  The Village threatened a cease and desist if we keep going. How would that come about?
  Can the Village attorney get involved if I violate the stop work order?
  We have no permit and got a stop-work order yesterday. Suppose we keep filling, then what?
  Got red-tagged but the crew kept rolling. What now?
  Suppose I blow off the shutdown notice. Then what?
  They told us to quit grading and we plowed ahead. How bad is it?
  Tempted to thumb my nose at the stop order. What's the fallout?
  Foreman tore down the placard and kept digging. What's coming?
  We snuck in weekend work after being shut down. Are we cooked?
  Neighbor's dozer is running despite the red tag. What's the village's next move?
  Posted order or not, I'm pouring. What can they do?
  Village said halt and my sub turned a deaf ear. Does it escalate?
  If I call their bluff on the work stoppage, what follows?
  Still hauling fill after the halt notice. Will they sic the attorney on us?
  Heard of cease and desist orders. How does it get to that point?
  Business as usual since the tag went up. Could we lose the permit?
  Client defied the shutdown. What's the next shoe to drop?
  Told to stand down, we carried on excavating. What are we risking?
  and if we keep going anyway?
  what if I just ignore it?
  suppose they dig right through it?

stop_work_lifted: |
  We fixed the silt fence. Who takes the red tag off?
  retract stop work order
  My permit was revoked. Can it be reinstated?
  What do we have to do to get back to work after being shut down?
  The order goes away by itself once I fix the problem, right?
  who can rescind a stop work
  Builder has corrected everything and wants the order removed. Can staff do that?
  how long until the red tag comes off
  I've now got the permit I was missing. Does that clear the stop order?
  Can the administrator take back a revocation?
  Crew's been idle four days and the controls are repaired. How do we get released?
  Do I need a reinspection to have the stop-work order cancelled?
  getting un red tagged
  Our stormwater permit was suspended. What gets it restored?
  When can we resume after a stop-work order?
  Please advise how my client may have the order withdrawn now that the site complies.
  we cleaned up the mud and reset the fence, can we start again or do they have to sign off
  Is a stop-work order permanent or can it be removed?
  What's the process to clear a red tag on an erosion job?
  I posted a site last week and it's in good shape now. How do I retract the order?
  need the shutdown ended asap, what do they want from me
  Can I take down the stop-work sign myself after making repairs?
  Does the lifting of the order have to be in writing?
  They pulled our erosion permit in June. We've since fixed it all and would like it back.
  SWO release steps
  How soon after we comply will the Village let us dig again?
  Who do I show the repairs to so the stop order gets dropped?
  undo permit revocation after fixing violations
  A stop-work order expires after ten days, doesn't it?
  I'm just a homeowner and my yard has been a mess since they halted the work. What must I do for them to let us continue?
  Can the Village reverse its own stop-work order without a hearing?
  everything on the inspectors list is done. how do we get the ok to restart
  What ends a stop-work order?
  Is there a way to get our revoked permit active again?
  red tag removal after BMPs fixed
  We repaired the silt fence this morning. How do we get the stop work order removed?
  Who can retract a stop-work order on an erosion site?
  What do I need to do to resume work after a red tag?
  We were shut down for having no permit and now have one. Will the order be lifted?
  Is a stop work order lifted automatically once the violation is corrected?
  The order was posted May 3 and the mud is cleaned up. When can we go back to work?
  Can the Village withdraw a revocation of my erosion permit?
  My crew has been idle for a week under a stop-work order. What gets it released?
  How long does a stop-work order stay in effect?
  A contractor says he's back in compliance. Can staff rescind the stop-work order?
  Our stormwater permit was suspended in August. What's the way to get it restored?
  how do i get the red tag off my site
  We installed all the missing BMPs. Who do we ask to cancel the stop-work order?
  I paid the fine yesterday. Does that get the stop work order lifted?
  What are the steps to clear an erosion stop-work order?
  Can a revoked erosion control permit be reinstated?
  Who has authority to lift a stop work order, the engineer or the board?
  We submitted a corrected erosion plan on 7/19. How do we get the shutdown ended?
  Is there a way to get a stop-work order removed quickly?
  What must be fixed before the Village takes back a stop-work order?
  We don't want to appeal, just comply. How do we get the order withdrawn?
  Should I request in writing that the stop work order be lifted?
  Everything on the violation list is done. What's needed for the Village to let us resume grading?
  Fixed the silt fence after the red tag. How do we get rolling again?
  Crew's twiddling thumbs since the shutdown. Who gives the all clear?
  We cleaned up our act. Will they take the placard down?
  Erosion permit got pulled. Can it be brought back to life?
  Site's been frozen a week. What thaws it out?
  Corrected everything they tagged. How do I get out of the doghouse?
  Shut down over mud, now swept. When can we fire up the machines?
  We've mended our ways. Can they walk back the revocation?
  Halt order is bleeding us dry. What makes it go away?
  Controls are shipshape now. Will the village call off the stoppage?
  Got the missing permit after being stopped. Are we back in business?
  Want off the red-tag list. What's the path?
  Our grading was benched. How do we get back in the game?
  Problem behind the stop order is history. Can they scrap it?
  They revoked us, we made it right. Any shot at reinstatement?
  Dig's in the penalty box. Who can unstick it?
  how do I get it lifted?
  we fixed it, can we resume?
  will they take that back?

village_work: |
  Can the Village fix my erosion controls and send me the bill?
  What happens if I don't pay for the work the Village did on my site?
  erosion cleanup cost on tax roll
  They said they'd hire someone to put up silt fence at my expense. Is that legal?
  Can the cost become a special assessment on my property?
  The developer walked away and the site's washing out. Can we go in and stabilize it ourselves and charge him?
  village does the work and bills owner?
  There's a charge on my property tax bill for erosion control work. How can they do that?
  If the Village seeds my lot, the taxpayers cover it, right?
  How much notice does the Village give before doing the work itself?
  Can they put a lien on my land for erosion repairs they made?
  who pays when public works has to fix a builder's BMPs
  I got an invoice from the Village for $3,200 in sediment control. What if I ignore it?
  Does the Village charge interest on work it performs to bring a site into compliance?
  Will the Village step in and finish the stormwater pond at our cost if we don't?
  self-help abatement and cost recovery under the erosion article
  As clerk, how do I collect for the silt fence our crew installed on a noncompliant lot?
  can they send their own guys to fix it and make me pay
  After a stop-work order, may the Village carry out the plan on its own?
  Is the bill for Village-performed work sent to the landowner or the contractor?
  The letter says they intend to perform the necessary work. What does that mean for my wallet?
  special charge for erosion work
  Can unpaid stabilization costs be collected with my real estate taxes?
  If I refuse to repair the controls, will the Village just do it?
  My client disputes nothing but wants to know how the Village recovers its remediation costs.
  they cant add erosion repairs to my taxes can they
  What costs can the Village pass on when it corrects a violation itself?
  We're out of state and can't get to the lot. Would the Village do the erosion work and charge us?
  village hired contractor to regrade my site, do i owe
  How does the bill for municipal corrective work get collected?
  A trustee asks whether we can have the street crew stabilize an abandoned site and assess the parcel.
  does the village have the power to install BMPs itself at owners expense
  back charged by village for erosion fix
  Can the Village do the erosion control work itself and bill me?
  Our silt fence has been down for weeks. Can the Village fix it and charge us?
  Can erosion cleanup costs be put on my property tax bill?
  I received a $4,200 bill for erosion work the Village did. What happens if I don't pay?
  When can the Village step in and perform the work at the owner's expense?
  The builder abandoned a 2 acre site. Can the Village stabilize it and recover the cost?
  Will unpaid erosion control costs become a special assessment?
  We got a stop-work order on May 3. How soon can the Village do the work and bill us?
  Does the Village have to give notice before doing erosion work at my cost?
  The Village hired a contractor to seed my lot. Do I have to pay for that?
  Can the Village charge interest on erosion work it performed?
  There's a special charge on my tax bill for silt fence installation. Can they do that?
  Who pays when the Village corrects an erosion violation itself?
  Can the Village put a lien on my land for erosion repairs?
  A permit holder won't install his BMPs. Can public works do it and invoice him?
  How does the Village collect its costs after fixing a noncompliant site?
  We can't afford to repair the sediment basin right now. Would the Village do it and add it to our taxes?
  Our stormwater practices were never finished. Can the Village complete them at our expense?
  What costs can the Village bill me for if it does the erosion work?
  The Village can't add erosion costs to my property taxes, can it?
  My contractor caused the problem and the Village fixed it. Will the bill come to me as landowner?
  Does the ordinance let the Village carry out the erosion plan if I don't?
  They said they'd install controls themselves if I don't by Friday. Can they charge me for it?
  Is the Village's erosion repair bill collected with real estate taxes?
  We posted a bond in April. If the Village does the work, how are its costs charged to us?
  What happens to an unpaid bill for Village-performed erosion work?
  After the 2 inch rain Village crews rebuilt our ditch checks. Can they assess that against the property?
  If I don't fix the washout, will the village do it on my dime?
  They threatened to send their own crew for the silt fence. Who foots the bill?
  Village stabilized my lot and invoiced me. What if I stiff them?
  Public works redid our controls. Can they tack it onto my property taxes?
  Builder skipped town, leaving bare dirt. Can the village step in and charge him?
  Got a notice of intent. Are they taking matters into their own hands?
  They seeded my site themselves. Am I stuck with the tab?
  Dragging my feet on erosion repairs. Can they hire it out and backcharge me?
  Village's cleanup invoice is sitting unpaid. Does interest pile on?
  Town crew fixed my sediment mess. Could that end up as a lien?
  We're shut down and broke. Will they roll in with their own equipment?
  They want to do my erosion work for me. Do I get a heads-up first?
  Special assessment showed up for silt repairs. Can they pin that on my land?
  If the village picks up our slack on BMPs, how do they collect?
  Inspector said fix it or we will. Is he bluffing?
  Municipal guys regraded my slope. Can they pass the cost along?
  would that go on my taxes?
  what if I never pay their invoice?

injunction: |
  Do they have to fine me first before going to court to stop the project?
  injunctive relief chapter 9
  The Village attorney threatened to seek a court order making us comply. Can she?
  Is a forfeiture action a prerequisite to an injunction?
  can the village sue me to make me fix the erosion
  We'd like to go straight to circuit court on a bad site. Does the ordinance allow that?
  Could a judge enjoin our development over stormwater violations?
  restraining order for land disturbance by village
  My client was served with an injunction suit with no earlier ticket or warning. Is that proper?
  Does the injunction clause reach the stormwater article?
  can they take me to court to force compliance
  Must the Village exhaust other remedies before suing to enjoin?
  Fines aren't working on this developer. Can the Village ask a court to compel him?
  Is a stop-work order needed before the Village can file for an injunction?
  village lawsuit to enforce erosion ordinance
  I've never been fined, so they can't haul me into court for an order yet, can they?
  A board member asks if we can enforce the erosion rules by court action without writing tickets.
  could a court order me to restore the site at the village's request
  Are equitable remedies available to the Village under this chapter?
  If I pay the forfeiture, can they still get an injunction?
  injuction possible for no silt fence?
  The letter mentions injunctional proceedings. Can they really start with that?
  Does the Village have the right to go before a judge to block my grading?
  skip the fines and go right to court, allowed?
  We're worried about being enjoined mid-project. What has to happen before the Village can try that?
  Can compliance with the ordinance be enforced through the courts?
  Is an injunction only a last resort under the erosion code?
  The neighbors are pushing the Village to get a court injunction against our site. Does it have that power?
  court order to comply with stormwater plan, can village seek one
  Is injunctive relief available under the erosion and stormwater ordinance?
  Can a court order me to comply with the erosion ordinance?
  We never received a stop-work order. Can they still file for an injunction?
  My client is already paying forfeitures. Can the Village also enjoin the project?
  Our silt fence has failed three times. Could the Village sue to force compliance?
  I'm a trustee reviewing enforcement options. Does the chapter authorize injunctions?
  What steps are required before the Village seeks an erosion injunction?
  can the village take me to court to make me fix my erosion controls
  Sediment from a site keeps reaching the river. Can the Village get a restraining order?
  Our pond doesn't match the stormwater plan. Could we face an injunction?
  Is prosecution a prerequisite to injunctional proceedings under this chapter?
  Fines haven't changed this builder's behavior. Can the Village go to circuit court to enjoin him?
  What kinds of erosion violations can lead to an injunction?
  Can the Village skip the stop-work order and seek a court injunction?
  Our lender asked about legal risk. Could the Village enjoin construction over erosion problems?
  Village is fed up with our runoff. Can they haul me into court?
  No tickets yet on my grading. Can they go straight to a judge?
  Their attorney is rattling sabers over erosion. Can he get us enjoined?
  Could they skip the fines and drag us before the bench over sediment?
  We keep violating the silt rules. Will the village lawyer up and sue?
  Can a judge force my hand on erosion compliance?
  They're talking restraining order over our fill. Is that in their toolbox?
  Must they climb the penalty ladder before suing over my dig?
  Village said see you in court about the mud. Can they compel us?
  Never got a cease and desist. Can they leapfrog to an injunction?
  Developer won't behave on runoff. Can the village take him to the courthouse?
  Is legal action a last resort for erosion, or can they lead with it?
  Got served with a suit to make us follow the sediment plan. Is that kosher?
  Our grading dispute is heating up. Could they get a court to tie our hands?
  Trustees want to bring out the big guns on erosion. Can we litigate right away?
  Citations aren't working on that dirt site. Can a court twist his arm?
  could they sue us over it?
  must they fine me before going to court?
  can they get a judge to force it?

appeal: |
  Can I appeal the denial of my erosion control permit?
  who hears appeals
  Is a cease-and-desist order appealable?
  Appeals go to the Village Board, right?
  The engineer says I need a permit and I disagree. Who can overrule him?
  appeal red tag
  Who counts as an aggrieved person for an erosion appeal?
  Customer is upset about his denial and asks if there's anyone above the administrator.
  can i contest the conditions they put on my erosion permit
  Is the administrator's decision final?
  A judge issued a cease and desist on our site. Can the zoning board overturn it?
  They turned down my stormwater plan. Is that the end of the road?
  what can i do if i disagree with the erosion inspector
  Does the Board of Zoning Appeals handle erosion control matters?
  My client wishes to challenge the revocation of its land disturbance permit. Is there an administrative remedy?
  There's no way to appeal a stop-work order, is there?
  permit denied, want to fight it
  Can the contractor appeal or only the landowner?
  Which decisions under the erosion ordinance can be appealed?
  I live downhill from the project and think the Village approved a bad plan. Do I have standing?
  SWM permit suspended, appealable?
  Who do I go to over the village engineer's head about my grading permit?
  Can the board reverse a determination that my site isn't stabilized?
  They said no to my waiver request. Can I take that to the appeals board?
  is there an appeal process for erosion permits at all
  The inspector misread the ordinance, in my opinion. Is there a body that reviews his calls?
  Can our HOA appeal the stormwater approval for the subdivision next door?
  BZA jurisdiction over EC orders
  I got shut down unfairly and I want somebody else to look at it.
  Can I dispute the Village's finding that my project isn't exempt?
  Do I have to go to court to challenge a permit denial or is there a local board?
  Any order can be appealed, even a cease and desist, correct?
  who can file an appeal on an erosion decision
  We're in the Town but under the Village's erosion rules. Where does our challenge go?
  The Village is demanding a bond I think is unreasonable. Can I appeal that decision?
  can i apeal a revoked permit
  Is denial of a post-construction stormwater permit subject to review?
  I'm 81 and have never dealt with this. They rejected my application to fill the low spot, and I wonder whether I can ask someone to reconsider.
  What are my rights if the Village rules against me on the erosion plan?
  Can a trustee appeal a permit that staff issued?
  challenge stop work order
  They decided my small site needs a permit anyway. Can I contest that?
  Does the plan commission or the zoning board hear stormwater appeals?
  Our competitor got approved with no pond. Can we appeal their permit?
  Is there anything that can't be appealed under the erosion article?
  the village pulled my permit and i think its bs. options?
  Can a tenant appeal an erosion order?
  I'd like a hearing on the red tag. Am I entitled to one?
  What can the appeals board do with an administrator's erosion decision?
  We disagree with the reviewer's reading of impervious area. Can we take it higher?
  cease and desist from court, can i appeal to the village
  Only the applicant can appeal, not neighbors. True?
  If my erosion application gets rejected, is there a second chance with some board?
  Builder wants to protest the order we posted. Does he have that right?
  right of appeal stormwater
  Can I get the denial overturned?
  The Village ordered me to add more BMPs. I don't think they're needed, can I push back formally?
  Who reviews alleged errors by the administering authority?
  My permit came with a condition I can't live with. Is it appealable?
  is the extraterritorial board the one for appeals outside village limits
  Can an environmental group challenge an erosion permit decision?
  We received a notice of violation for our site and dispute it. Where can we turn?
  Do erosion appeals go to the DNR?
  They won't accept my stormwater calcs and denied us. Who's the referee here?
  can a stop work order be appealed
  I was told the inspector's word is law and there's no appeal. Is that so?
  Does an officer of the Village have standing before the board on an erosion ruling?
  We lost our permit over one bad storm. I want to argue our case to somebody.
  appeal options after SWM denial
  Can I object to the Village's decision to do the work on my lot?
  Is a suspension treated the same as a revocation for appeal rights?
  The farmer next to the development wants to fight the grading approval. Can he?
  Which board do I appeal to?
  my erosion plan got rejected twice. can i go above them
  Could the Board of Appeals throw out a stop-work order?
  Counsel here. Does the appeal clause extend to Article 2 determinations?
  I don't agree that my two lots are a common plan. Can that ruling be challenged?
  Can we appeal both the red tag and the revocation?
  A resident asks whether she can appeal the permit issued for the lot behind her.
  The administrator refused to approve our plan change. Is that reviewable?
  Is it possible to fight a cease and desist order at the zoning board?
  denied. can i appeal
  We feel the Village treated our grading application unfairly. Is there an independent body we can ask?
  Can a subcontractor who's losing money on the shutdown appeal it?
  They say my ditch work isn't routine maintenance. Who can I take that up with if I want it reversed?
  Are staff interpretations of the erosion ordinance subject to appeal?
  overturn stormwater permit revocation
  If the Village says no, am I stuck with that?
  I bought the lot after the order was issued. Can I still be the one to appeal it?
  The county decides appeals of Village erosion orders, doesn't it?
  Can the school district contest the Village's stormwater determination?
  anyone i can complain to to get this permit decision changed
  Does the ordinance let me dispute an enforcement order?
  My erosion control permit was denied last week. Can I appeal that decision?
  Can a stop-work order be appealed under the erosion control ordinance?
  The Village revoked our permit on June 4 over the silt fence. Do we have a right to appeal?
  Which board hears appeals of erosion control permit decisions in Prairie du Sac?
  My neighbor got a permit to grade 10,000 sq ft. Can I appeal it as an affected owner?
  Is the suspension of a stormwater permit something I can appeal?
  What decisions can be appealed under the construction site erosion rules?
  Can I appeal if the Village turns down my stormwater application?
  Does the ordinance give me any way to fight a permit revocation?
  They denied my waiver request on March 9. Is that denial appealable?
  Do erosion permit appeals go to the Village Board or the Board of Zoning Appeals?
  I paid the fee, waited 30 business days and got denied. What recourse do I have?
  Does a contractor have standing to appeal a stop work order, or only the owner?
  Our stormwater permit was revoked after the pond inspection. Can the revocation be appealed?
  Is the administrator's decision on my erosion permit final, or can it be reviewed?
  We got a stop work order for mud on the road. Who do we appeal to?
  They refused to extend my permit past 180 days. Can I appeal the refusal?
  Can the Board of Zoning Appeals overturn a denied erosion permit?
  You can't appeal a stop-work order in this village, right?
  My client received a court cease and desist on May 12. Is an administrative appeal available?
  Can an aggrieved neighbor appeal the approval of an erosion control plan?
  The Village demanded a $20,000 letter of credit for our erosion permit. Can we appeal that requirement?
  Where do I take an appeal of a stormwater permit suspension?
  The inspector ordered us to replace 300 feet of silt fence. Can I dispute his order?
  What are my options if I disagree with the Village's erosion control decision?
  We believe the Village measured our disturbed area wrong. Can the board review that ruling?
  Our HOA is unhappy with the permit issued for the subdivision next door. May we appeal?
  Is there a right of appeal when an erosion permit is revoked?
  They ruled that my farm pond isn't exempt. Can I take that to the appeals board?
  Who hears an appeal from a stop-work order on a construction site?
  Can I appeal the extra conditions attached to my stormwater permit?
  The denial letter dated 8/16 gives reasons I think are mistaken. Can I fight it?
  Do I have to be the applicant to appeal an erosion permit decision?
  We're building a 25,000 sf warehouse and our stormwater plan was disapproved. Is an appeal possible?
  The Village shut my job down yesterday for no good reason. Can I appeal the shutdown?
  What body reviews claims that the Village engineer misapplied the erosion ordinance?
  Can the zoning board of appeals reverse a court's cease and desist order?
  Staff won't approve our amended erosion plan. Do we get to appeal their decision?
  If my grading permit gets denied, is there an appeal available?
  Our permit was pulled after the 2 inch storm in July. Can we contest the revocation?
  Does the stormwater article let a permit holder appeal a suspension or revocation?
  May the plan commission appeal an erosion permit that staff granted?
  We started without a permit and got a stop work order. Do we still have the right to appeal?
  can i challenge a red tag from the erosion inspector before some board
  Is going to court the only way to contest an erosion permit denial?
  My builder says nothing can be done about the rejected application. Can't we appeal?
  What authority does the appeals board have to review erosion control orders?
  I received a notice of violation about my erosion controls. Is that something I can appeal?
  Can both the landowner and the developer appeal a stormwater decision?
  I would like to appeal the denial of my erosion permit, is that allowed?
  Every order, including cease and desist, can be appealed to the board, correct?
  They shot down my erosion plan. Is that the end of the road?
  Village gave our stormwater application the thumbs down. Can I go over their heads?
  My grading permit got nixed. Do I have any recourse?
  Erosion application came back a big fat no. Who do I take it up with?
  The engineer torpedoed our pond design. Is his word gospel?
  Staff put the kibosh on my fill permit. Can somebody overrule them?
  We struck out on the runoff permit. Is there a higher power?
  They deep-sixed our sediment plan. Do I just have to lump it?
  Got turned down flat for the dirt work. Can I plead my case somewhere?
  Public works bounced my erosion permit unfairly. Can I kick it upstairs?
  Our stormwater submittal was rejected on bogus grounds. Any way to push back?
  The refusal on my excavation permit is baloney. Where do I cry foul?
  Village said no dice on our grading. Is that set in stone?
  Client's erosion permit was refused. Does she get a second bite at the apple?
  They slammed the door on our drainage plan. Who can reverse the call?
  The reviewer blew it rejecting my silt plan. Is there a referee?
  Our stormwater permit is on ice. Can we contest the suspension?
  They benched us by suspending the runoff permit. Can I throw the challenge flag?
  Village yanked my erosion permit. Must I take that lying down?
  Stormwater permit got frozen over nothing. Do I get a fair hearing?
  They pulled our ticket for the earthwork. Can we go to the mat?
  Suspension letter on the SWM permit is hogwash. Who hears my side?
  Our runoff permit was put on hold as punishment. Can I dispute that?
  They stripped us of the grading permit. Have I got an avenue to protest?
  Permit for the detention pond got suspended. Are we stuck with their verdict?
  I got railroaded on this erosion revocation. Which panel second-guesses staff?
  They sidelined our stormwater permit wrongly. Is there anyone above them?
  Judge ordered us to quit digging. Can the zoning board undo that?
  Court slapped a cease and desist on my grading. Can I run it past the board?
  A judge shut our excavation down. Can the local board trump him?
  Got court papers halting the fill. Is that fair game for the appeals panel?
  The cease and desist is a raw deal. Can I buck it?
  Circuit court froze our earthmoving. Could the village board of appeals toss that out?
  Their lawyer won a halt order on my site. Can I take a swing at it?
  Court told my client to park the dozers. Does the BZA have any say?
  We were served a judge's no-dig order. Any comeback at the village level?
  Next door got the green light to regrade. Can I raise a stink officially?
  Village rubber-stamped the developer's pond. Do neighbors have a leg to stand on?
  I live downhill from the approved fill site. Can I get that approval overturned?
  They blessed my neighbor's erosion plan. Can a bystander object?
  The subdivision behind us got its stormwater okay. Can our block band together against it?
  Guy across the road scored a grading permit. Do I have standing to oppose?
  Not my project, but that runoff approval hurts me. Can I lodge a challenge?
  Our HOA hates the stormwater sign-off next door. Can we take on city hall?
  Village handed the abutter an erosion waiver. Where do I take my beef?
  I only rent beside the permitted dig. Can I still gripe to the board?
  They waved through the quarry's sediment plan. Can an outsider get it struck down?
  Inspector red-tagged us on a bad call. Can I get a second opinion from a board?
  That shutdown order is a bum rap. Who do I argue it before?
  They piled silly conditions on my erosion permit. Can I make a case against them?
  Village ruled my little dig needs a permit. Do I have to swallow that?
  My extension request got the boot. Can I escalate?
  We're out in the ETZ and got denied. Whose door do I knock on to protest?
  Public works disagrees with the stormwater ruling. Can a department go to bat against it?
  They brushed off my erosion waiver petition. Is it game over?
  Engineer vetoed our sediment trap. Does the buck stop with him?
  Customer is steamed about his grading denial. Where can he air his grievance?
  I think staff botched the runoff determination. Can I have it looked at again?
  Lost round one on the erosion permit. Is there a round two?
  who could overrule them on it?
  is their no final?

appeal_procedure: |
  How many days do I have to appeal an erosion permit denial?
  What does it cost to file an appeal?
  is there a form for appealing a stop work order
  I have 30 days to appeal, right?
  We were denied on May 3. What's the last day to file with the board?
  appeal deadline
  Does the appeal have to be in writing?
  Customer wants to appeal his revocation. What paperwork do I give him?
  where do i file my appeal of the red tag
  The order was posted six weeks ago. Is it too late to appeal?
  How soon will the board hold a hearing on our stormwater appeal?
  BZA filing fee for erosion appeal
  What should my appeal letter include?
  Do I need a lawyer at the appeal hearing on my grading permit?
  Which procedural rules govern an appeal under the erosion article?
  how do i go about filing an appeal
  Stormwater permit was revoked 8/16/27. Appeal due by?
  Does the time to appeal run from the decision date or from when I got the letter?
  I've decided to appeal the denial. What do I do first?
  how long does an erosion appeal take
  Can I bring my engineer to testify at the appeal, and how does the hearing work?
  Is there a time limit for a neighbor to appeal a grading permit?
  It's free to appeal a stop-work order, isn't it?
  notice of appeal requirements
  Please advise the limitation period and manner of service for an appeal to the Board of Zoning Appeals on an erosion order.
  can i just email my appeal
  Got the denial yesterday. How fast do I have to move if I want to contest it?
  Who do I hand the appeal papers to?
  How do I get on the appeals board's agenda about my erosion permit?
  are the days to appeal business or calendar
  We want to challenge the revocation. Walk me through the process and the fee.
  What documents go with a stormwater appeal?
  missed the appeal window? order was dated march 2
  How many votes does it take at the hearing to win an erosion appeal?
  When's the cutoff for fighting a stop-work order?
  My permit was denied on March 8. What's the deadline to file an appeal?
  How do I file an appeal of a stop-work order?
  We want to appeal our revocation. Is there a filing fee?
  Is there a form for appealing an erosion control decision?
  The stop work order was posted 6/14. By when must our appeal be submitted?
  What is the procedure for an erosion appeal to the Board of Zoning Appeals?
  Our stormwater permit was suspended yesterday. What are the steps to file the appeal?
  How much does it cost to appeal an erosion permit decision?
  I got the denial two months ago. Is it too late to appeal?
  I have 30 days to appeal a stop-work order, right?
  We've decided to appeal the conditions on our grading permit. What paperwork do we submit?
  Does an erosion control appeal have to be in writing?
  A customer wants to appeal his erosion denial. Where does he file and what's the fee?
  What happens at the hearing on an erosion permit appeal?
  My client's stormwater plan was rejected October 4. What is the time limit for appealing?
  I already paid the permit fee. Do I pay again to file an appeal?
  What should my notice of appeal for a permit revocation include?
  We're appealing the red tag on our 2 acre site. Do we need a lawyer at the hearing?
  whats the deadline to appeal a stormwater decision
  My neighbor's erosion permit was issued May 20. How long do I have to file my appeal?
  What rules of procedure govern appeals under the erosion ordinance?
  I know the zoning board hears these. How do I get my erosion appeal on its agenda?
  Does the appeal period start on the order date or when I receive it?
  Our waiver was denied last Friday. Please walk me through the appeal process.
  Where do I turn in the appeal paperwork for an erosion order?
  The denial letter doesn't mention a deadline. How soon must I appeal?
  What's the fee and deadline for appealing a revoked erosion permit?
  We filed our erosion appeal on 9/2. When will the hearing be scheduled?
  I'm fighting the erosion denial. How long before the window slams shut?
  Taking the red tag to the board. What's the drill?
  Want to contest my stormwater rejection. Is the clock ticking?
  We're challenging the revocation. What paperwork gets the ball rolling?
  Going over staff's head on grading. What's the filing going to run me?
  Denied five weeks ago. Have I missed the boat to appeal?
  Decided to dispute the erosion ruling. Walk me through the hoops.
  Bringing my silt case to the board. Is there a form or just a letter?
  Protesting the permit suspension. What's the drop-dead date?
  Ready to push back on the denial. Where do I drop off the papers?
  Our erosion appeal is coming up. How does the hearing play out?
  Contesting the shutdown order. Do I pay to get on the docket?
  Never appealed a runoff decision. What are the nuts and bolts?
  Client wants to challenge the grading refusal. How much runway do we have?
  I'll take the erosion decision upstairs. What's the cutoff?
  Appealing the neighbor's fill approval. What's the playbook, step by step?
  how long do I have to contest it?
  is there a form for appealing that?
  what does challenging it cost?

appeal_stay: |
  Does filing an appeal lift the stop-work order?
  automatic stay on appeal?
  We appealed the red tag yesterday, so the crew can go back today, right?
  The hearing isn't for five weeks. Do we have to sit idle until then?
  is the revocation on hold during the appeal
  Builder says his appeal suspends our order. Does it?
  May grading continue until the board rules?
  Does an appeal stay enforcement under the erosion ordinance?
  if i appeal can i dig in the meantime
  Our stormwater permit was suspended and we've appealed. Is it still in effect for now?
  Can we ask the board to pause the order while it considers our case?
  A neighbor appealed my permit. Do I have to stop while that's decided?
  work during appeal
  I'm contesting the denial. Can I start while I wait for the hearing?
  My lawyer filed with the zoning board. Is it safe to bring the excavator back now?
  appealing freezes everything doesnt it
  What's the status of the site between filing the appeal and the decision?
  Can we at least finish the foundation while we fight the stop-work order?
  Will an appeal buy us time to keep moving dirt?
  stay of SWO pending BZA hearing
  Is the Village barred from enforcing the order once I've appealed?
  We're losing $2,000 a day. If we appeal today can we resume tomorrow?
  Do I have to obey the order while I'm challenging it?
  does the red tag come off when i file the appeal
  Customer has an appeal in and asks whether he may carry on with his fill.
  Is my permit treated as valid until the appeal of the revocation is over?
  Please confirm whether lodging an appeal operates as a stay of the administrator's order.
  can the job go on while the board thinks it over
  The appeal's been filed, but the inspector says we still can't work. Is he right?
  Does contesting a stop-work order put it on pause?
  I'd hate to lose the whole season waiting on the appeals board. Can construction proceed in the interim?
  keep building pond while stormwater appeal pending?
  Once appealed, an order isn't binding until it's upheld. Correct?
  Are we still shut down during the appeal?
  We filed an appeal on June 7. Does that lift the stop work order?
  Does an appeal automatically stay an erosion control order?
  Our permit was revoked and we're appealing. Can grading continue in the meantime?
  Is a stop-work order suspended during an appeal?
  The hearing isn't until August 19. May we resume excavation while we wait?
  Do I have to stop work until the appeals board decides?
  My neighbor appealed my erosion permit. Can I keep building during his appeal?
  Does appealing a stormwater permit suspension put it on hold?
  We have 2,000 sq ft left to grade. If we appeal the red tag, can we finish?
  Filing an appeal lets me go back to work, right?
  A contractor says his appeal cancels our stop-work order. Is he allowed to continue?
  Can I request a stay of the stop work order pending appeal?
  My erosion permit was denied and I appealed. Can I start digging while it's pending?
  Does the revocation remain in effect while we appeal?
  The silt fence is fixed and our appeal is filed. Can the crew work before the hearing?
  if i appeal the red tag can i keep digging
  Every idle day costs us $2,000. Would an appeal pause the stop-work order?
  Is enforcement frozen while an erosion appeal is before the board?
  My client lodged his appeal yesterday. Must he still obey the order?
  What happens to the stop-work order while the appeal is being heard?
  We're contesting the suspension of our stormwater permit. Can pond construction go on meanwhile?
  Can construction proceed during an appeal to the Board of Zoning Appeals over erosion?
  The site next door appealed its stop work order and restarted. Does appealing allow that?
  Will appealing get my site reopened until there's a ruling?
  We got shut down on 5/12 and plan to appeal. Do we stay shut down during the appeal?
  Is my erosion permit still usable while I appeal its revocation?
  Our lawyer mentioned an automatic stay. Does one apply when we appeal a stop-work order?
  Am I violating the stop-work order if I work with an appeal pending?
  Concrete is scheduled for Friday. Does filing the appeal today let us pour despite the order?
  We appealed the red tag. Can we keep the dozers rolling meanwhile?
  Board won't meet for weeks. Do we sit on our hands till then?
  Filed my challenge to the shutdown. Does that hit pause on it?
  Contesting the revocation. Is it business as usual in the interim?
  Our erosion appeal is in limbo. Can the crew plug away?
  Does fighting the stop order put it on ice?
  Appeal's in the hopper. Are we free to move dirt?
  While the board chews on our case, may we carry on grading?
  I've protested the halt. Does the tag still have teeth?
  Waiting for our hearing on the suspension. Must the machines stay parked?
  Would appealing buy me time to finish the excavation?
  Neighbor challenged my erosion permit. Am I frozen until it's settled?
  Jury's still out on our appeal. Can we forge ahead?
  Disputing the stoppage now. Is the order on the back burner until they rule?
  Papers are filed with the board. Does that unlock the site for now?
  Can we dig and duke it out with the board at the same time?
  can we keep working while it's pending?
  must we sit idle until they rule?

variance: |
  What do I have to show the Board of Zoning Appeals for an erosion variance?
  Our lot is steep and narrow and literal enforcement would be a hardship. Can the appeals board vary the rules?
  The village engineer can give me a variance, right?
  Customer asks about a variance for his grading permit. Is there such a thing?
  Can the zoning board let us deviate from the erosion provisions?
  We're in the extraterritorial area. Which board would give us a variance on erosion control?
  how do i ask for a varience on the silt fence rules
  Is cost alone enough for a variance from the erosion ordinance?
  My client seeks a variance owing to special conditions of the site. What authority does the board have?
  Is a variance different from a waiver here?
  We have bedrock two feet down. Would that support a variance from the stormwater rules?
  Can the board of appeals bend the erosion requirements for an odd lot?
  variance criteria land disturbance
  My neighbor got a variance for his grading. Could I get one too?
  I'd like to apply for a variance so I don't need the sediment basin.
  Does the variance power cover the post-construction article too?
  Our engineer suggested going to the board for a variance on the detention requirement. Is that an option?
  We can't meet the rule as written because of the ravine. Can the appeals board grant relief?
  stormwater variance who decides
  Can the Village Board issue an erosion variance or must it be the appeals board?
  My waiver was turned down in April. Could I ask the board for a variance instead?
  Does the Board of Zoning Appeals have power to grant erosion control variances?
  Is unnecessary hardship required for a variance from the erosion rules?
  A customer asked about an erosion variance. Which board handles that?
  Our property is in the extraterritorial area. Who would grant us an erosion variance?
  Literal enforcement would make my lot unbuildable. Can the board vary the erosion requirements?
  Can the Village engineer approve an erosion variance on his own?
  We plan to start June 1. Can we seek a variance from one erosion provision before then?
  Bedrock keeps us from trenching in silt fence. Would that support a variance?
  My client has special site conditions. What is the standard for a variance from this chapter?
  There are no variances from the erosion ordinance, correct?
  Our permit was issued last month. Can we still get a variance from the erosion rules?
  I sit on the zoning appeals board. When may we authorize an erosion control variance?
  We're adding a 12,000 sf parking lot with no room for a pond. Can we get a stormwater variance?
  My neighbor received an erosion variance last year. How would I qualify for one?
  Our engineer recommends seeking a variance on sediment controls. Does the ordinance provide for that?
  Erosion code doesn't fit my lot. Can the zoning board bend it?
  Going before the appeals board anyway. Can they let me deviate from the silt rules?
  Literal reading of the sediment rules sinks us. Can the BZA cut us slack?
  What does it take to land a variance on erosion control?
  Our hillside is a freak case. Can the appeals panel tailor the rules?
  Staff won't budge on stormwater. Can the board of appeals grant wiggle room?
  Thinking about a grading variance. Is it a long shot?
  We're in the ETZ. Can that board okay a departure from erosion standards?
  Runoff rules box us in. Who hands out variances?
  Need to color outside the lines on sediment rules. Can the zoning board allow it?
  Lawyer floated a variance for our dig. Is that on the table?
  Does the appeals board have the muscle to relax erosion provisions?
  By-the-book compliance is needless hardship. Would the BZA give us a break?
  Angling for a stormwater variance. What sways the board?
  Odd parcel, impossible silt rules. Can the appeals folks make a special case?
  can the board vary it?

waiver: |
  Meeting the erosion standards would be a real hardship on our lot. Can the Village let us off?
  Customer wants to be excused from the erosion plan requirement. Is there a way to ask?
  Who decides on waivers of the erosion ordinance?
  Is being too expensive a good enough reason for a waiver?
  stormwater waiver available?
  Our site is unusual, all sand and dead flat. Could the Village make an exception to the requirements?
  My client intends to petition for relief from certain erosion provisions. What findings are required?
  can the village give me a pass on some of these erosion rules
  Should the waiver request go in with the development application?
  I'm a widow on a small pension and these requirements are more than I can manage. Does the Village ever make exceptions?
  waver for erosion permit
  Does the hardship have to be unique to my property?
  The developer filed a waiver request with his plat. What do we check it against?
  Waivers are automatic for small projects, aren't they?
  Can the Village attach conditions when it grants a waiver?
  We physically can't fit the required controls on the site. How do we ask to be relieved of them?
  Is there a waiver section in the stormwater article?
  criteria for exception to EC standards
  Would a waiver be refused if it might harm the neighbors' property?
  Can I ask the Village to relax a requirement that makes no sense for my site?
  Our engineer thinks we qualify for a waiver. What's the procedure?
  Can part of the ordinance be waived while the rest still applies?
  We're a small church with a tight budget. Could we petition to have the stormwater requirements set aside?
  The inspector told me verbally not to worry about the rules. Is that a valid waiver?
  any way to get special permission to skip the sediment basin
  Please outline the grounds on which the Village may waive or modify the erosion requirements.
  exceptions for hardship?
  Can we get the infiltration requirement waived because of contaminated soil?
  A builder asks if there's a petition for getting out of some erosion provisions. What do I tell him?
  Nobody can waive anything in this ordinance, correct?
  Does a waiver need to show no harm to public safety or welfare?
  Our topography makes strict compliance impractical. Is there a process for asking for leniency?
  Can I file for a waiver after the permit's been issued?
  We want a one-time exception from the stormwater standards for our addition. Who do we ask and how?
  Is a waiver possible if the only reason is to save the developer money?
  I know the ordinance applies to me. I'm asking whether the Village can agree not to enforce part of it given my circumstances.
  can silt fence requirement be waived
  What's the test for granting relief from the erosion rules by petition?
  could they cut me some slack on the requirements, my lot is a special case
  Are waivers handled the same way for erosion and stormwater?
  My site is only 4,200 sq ft and completely flat. Can the Village waive the requirements?
  We're filing our application March 1. When do we have to request a waiver?
  How do I apply for a waiver under the erosion ordinance?
  Who decides whether to grant a waiver of erosion control rules?
  Can the Village make an exception to the erosion control requirements for my project?
  Silt fence can't be installed along our steep slope. How do we ask for that requirement to be waived?
  Our permit was issued in May. Is it too late to ask for a waiver?
  A customer wants the erosion plan requirement waived. What does he have to show?
  What are the five criteria for getting a waiver?
  We're a small church adding 11,000 sf of parking. Could the stormwater rules be waived for us?
  Is cost alone a good enough reason for an erosion waiver?
  My property has an unusual shape that makes compliance difficult. Can I request an exception?
  Can the Village engineer waive erosion requirements over the phone?
  Does the ordinance allow waivers of the stormwater management standards?
  My neighbor got a waiver for his grading last year. How can I get one?
  On what grounds can the Village grant an exception to the erosion standards?
  I'm retired and can't afford all these erosion measures. Can they give me a hardship exception?
  Are waivers automatic for small erosion control projects?
  The job will only take three days in August. Can I ask to have the requirements waived?
  When is the deadline to submit a waiver petition for erosion control?
  Staff received a waiver petition on 6/14. What standards do we judge it by?
  Is it possible to be excused from an erosion requirement because of unique site conditions?
  I told the inspector in person that I wanted a waiver. Does that count as a request?
  Can a waiver be granted if it might affect neighboring properties?
  We're grading half an acre for a ball field. What are our chances of a waiver?
  What is the waiver procedure for construction site erosion control?
  Our site drains into an old quarry. Could that justify waiving the stormwater requirements?
  Can I request an erosion waiver after construction has started?
  I'm drafting a waiver letter for a 2 acre development. Which points do I need to address?
  The Village never waives erosion control requirements, does it?
  We know we need the permit. Can we get an exception from some of its requirements?
  Who is eligible for a waiver under the erosion and stormwater chapter?
  My lot is all ledge rock. Any wiggle room on the erosion requirements?
  Can't fit the controls on this sliver. Can the village cut me some slack?
  Stormwater rules would sink our project. Can we get a pass?
  Following the silt rules is near impossible here. Will they bend?
  Our site is an oddball. Can staff give us some leeway on erosion?
  Full compliance would bankrupt me. Can I be let off the hook?
  No room for a basin. Can I catch a break?
  The sediment requirements make no sense on my parcel. Can they be relaxed?
  We're in a real bind with the erosion standards. Any special dispensation?
  Steep ravine makes the rules unworkable. Could the village go easy on us?
  Erosion specs are overkill for this ground. Can I ask to be excused?
  Tight downtown lot. Is there any give in the stormwater requirements?
  I'd like one erosion rule set aside. How do I pitch that?
  Want relief from the sediment rules. What hoops are there?
  The controls are just a pain in the neck. Is that enough to get excused?
  We're a tiny nonprofit. Would they show mercy on the runoff requirements?
  Can't meet the letter of the erosion code. Will they meet me halfway?
  Our parcel is one of a kind. Can we get a carve-out?
  Planning to beg off a stormwater requirement. When do I speak up?
  Need a hall pass on one erosion rule. Must I put it on paper?
  If they let a requirement slide, are there strings attached?
  Bedrock is two inches down. Could they loosen the erosion rules for us?
  Between a rock and a hard place on sediment compliance. Is there an escape hatch?
  Hoping for leniency on the grading requirements. What boxes must I tick?
  My client can't comply as written. Does staff have latitude to forgo a requirement?
  These runoff rules are brutal on our lot. Can they make an allowance?
  Old farmstead, awkward layout. Can the village throw me a bone on erosion standards?
  Strict compliance is killing this job. Any chance of a one-off?
  Erosion requirement won't work here. Can I petition my way out of it?
  Already filed the development. Did I miss the boat on asking for relief?
  We have a genuine hard-luck case. Will they ease up on stormwater?
  Site's hemmed in on all sides. Are the erosion rules ironclad or negotiable?
  Want the village to drop one silt requirement. How high is the bar?
  Springs everywhere on my land. Can I get breathing room on the standards?
  Can't swing the required controls. Could they spare us that part?
  Asking for special treatment on erosion. What do I have to prove?
  The rule doesn't fit our terrain. May we sidestep it with the village's blessing?
  Widow on a fixed income, regrading. Can they dial back the requirements?
  Our way serves the purpose better. Will they excuse us from the strict rule?
  Landlocked parcel with no outlet. Can we opt out of a stormwater requirement by request?
  Need a reprieve from the sediment standards. What goes in my letter?
  Customer pleads hardship on erosion rules. Can we do him a favor?
  Meeting every runoff rule is a tall order. Can some be forgiven?
  Our slope defeats the usual rules. Is the village flexible in tough cases?
  could they let that slide?
  any way to be excused from it?
  would hardship get us out of that?
