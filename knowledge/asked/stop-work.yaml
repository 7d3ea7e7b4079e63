# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
stop_work: |
  New to dirt work here. What gets a site red-tagged?
  Can I get a stop work order for not following my erosion plan?
  Filled the low spot on the sly. What if the village gets wind?
  Our wattles washed out and nobody cares. Can they call a timeout?
  can village shut us down for mud leaving the site
  Trying to avoid a shutdown on my grading. What sets them off?
  Builder next door has zero silt fence. Can the village make him knock it off?
  A resident reported grading with no permit on Ninth Street. Can we order it halted today?
  Can the Village freeze construction for a stormwater violation?
  Broke ground before the okay came. Am I toast?
  We let the controls go over the winter. Could the Village suspend the job?
  I found a stop work order posted on my lot this morning. What could have caused it?
  What violations lead to a stop work order under the erosion ordinance?
  can the village red tag my site for bad silt fence
  What can they do to me if I just skip the permit?
  Can work be stopped for something as minor as forgetting the start notice?
  Flying under the radar with this fill. What if we're spotted?
  What if my contractor just doesn't put up the silt fence?
  Broke a condition of the erosion permit. Can they bench us?
  What happens if someone disturbs land without an erosion permit?
  got red tagged this morning, why can they do that
  Dozer's been running without a permit. Will they lower the boom?
  Caught excavating with no permit. Do they stop you dead in your tracks?
  When can the Village issue a stop-work order?
  Is failing to implement the plan in good faith enough for a shutdown?
  Our silt fence has been flat for weeks and the inspector noticed. What's he likely to do?
  We paved 12,000 square feet with no stormwater permit. What can the Village do about it?
  What are the repercussions if our controls fail and we don't repair them?
  Our pond isn't being built to the approved plan. Can the stormwater permit be suspended?
  what if i just skip the permit
  what happens if i dont bother getting one
  what if we just go ahead and never apply
stop_work.remedies: |
  Failed to keep up the BMPs. How does the village crack down?
  enforcement for unpermitted land disturbance
  We haven't been following the approved plan. What can the Village do to us?
stop_work.revocation: |
  can they yank it over that?
  When is the Village allowed to cancel an erosion permit?
  Haven't followed the sediment plan. Can they yank my permit?
  We failed two erosion inspections in a row. Is the permit at risk?
  What are the grounds for revoking an erosion control permit?
  A builder keeps letting his controls fail. Can the Village revoke his erosion permit?
  Do I risk revocation if the BMPs aren't maintained?
  We strayed from the stormwater permit terms. Can they pull the rug out?
  permit revocation grounds EC
  Under what circumstances can a stormwater permit be revoked?
  We built the basin differently from the approved stormwater plan. Can they pull our permit?
stop_work.warning: |
  They have to give three warnings before stopping work, right?
  Can a stop-work order be issued for a first erosion violation?
  do we have to warn the builder before posting an order
  should we give the contractor a warning before shutting him down
stop_work.who_decides: |
  Who has the authority to post a stop-work order?
  Does the Village need a court order to stop my grading?
  Does the Village need a court order to stop work on my site?
  who posts the order
  which of us puts up the stop work order
stop_work_ignored: |
  My sub didn't see the stop work notice and kept trenching. What could the Village do?
  We only have 1,000 sq ft left to grade. What happens if we finish despite the order?
  Got red-tagged but the crew kept rolling. What now?
  How is a stop-work order enforced if the site keeps operating?
  Heard of cease and desist orders. How does it get to that point?
  what if i just take the red tag down and keep going
  What leads to a cease-and-desist order under the erosion ordinance?
  Can they revoke my permit for not obeying the stop-work order?
  A stop-work order has no teeth if I ignore it, right?
  How does a cease and desist order come about?
  Neighbor's dozer is running despite the red tag. What's the village's next move?
  violating a red tag
  If the owner doesn't cease after being posted, what does the ordinance provide?
  Tempted to thumb my nose at the stop order. What's the fallout?
  We snuck in weekend work after being shut down. Are we cooked?
  What happens if I keep working after a stop-work order?
  At what point does a stop-work order turn into a cease-and-desist?
  We were told to stop over the silt fence but didn't. What comes next?
  Does continuing to excavate after being shut down lead to a court order?
  Does defying a stop-work order land me in court?
  We got red tagged but the concrete's coming tomorrow. What if we pour anyway?
  Client defied the shutdown. What's the next shoe to drop?
  escalation when stop work is disregarded
  My excavator worked through the weekend after the red tag. What are we facing?
  We can't afford to pause for the stop-work order. What's the risk of carrying on?
  Will the police show up if we work through the red tag?
  working under a red tag, what can they do
  Nothing really happens if you work through a stop-work order, right?
  A developer tore down the stop-work sign and resumed grading. What happens now?
  Business as usual since the tag went up. Could we lose the permit?
  What if construction continues after the Village orders it halted?
  What can the Village do if a builder disregards a red tag?
  My client continued excavation after the posting. What further remedies are open to the Village?
  Village said halt and my sub turned a deaf ear. Does it escalate?
  Can the Village take me to court for violating a stop-work order?
  kept grading after SWO, now what
  ignoring stop work order consequences
  What are the consequences of ignoring an erosion stop work order?
  When does a stop-work order escalate to a cease and desist order?
  Is there anything worse than a stop-work order if I carry on regardless?
  We got red tagged Monday and the crew kept grading. What can the Village do now?
  Can the Village get a judge to make me stop if I blow off the inspector's order?
  Suppose I pay no attention to the Village's order to halt. Then what?
  I'm on staff and a site is defying our order. What remedies do we have?
  what if i just ignore the stop work order
  Suppose I blow off the shutdown notice. Then what?
  What leads to a cease and desist under the erosion ordinance?
  What comes after a stop-work order if the contractor won't comply?
  They told us to quit grading and we plowed ahead. How bad is it?
stop_work_ignored.who_decides: |
  Who issues a cease and desist order when work doesn't stop?
stop_work_lifted: |
  We've mended our ways. Can they walk back the revocation?
  getting un red tagged
  I posted a site last week and it's in good shape now. How do I retract the order?
  need the shutdown ended asap, what do they want from me
  What must be fixed before the Village takes back a stop-work order?
  Erosion permit got pulled. Can it be brought back to life?
  Site's been frozen a week. What thaws it out?
  What ends a stop-work order?
  Problem behind the stop order is history. Can they scrap it?
  What do I need to do to resume work after a red tag?
  Crew's been idle four days and the controls are repaired. How do we get released?
  What's the process to clear a red tag on an erosion job?
  Please advise how my client may have the order withdrawn now that the site complies.
  My permit was revoked. Can it be reinstated?
  Halt order is bleeding us dry. What makes it go away?
  We cleaned up our act. Will they take the placard down?
  Does the lifting of the order have to be in writing?
  SWO release steps
  They revoked us, we made it right. Any shot at reinstatement?
  What do we have to do to get back to work after being shut down?
  retract stop work order
  Do I need a reinspection to have the stop-work order cancelled?
  What are the steps to clear an erosion stop-work order?
  Is there a way to get our revoked permit active again?
  how do I get it lifted?
  how do i get the red tag off my site
  Who do I show the repairs to so the stop order gets dropped?
  We repaired the silt fence this morning. How do we get the stop work order removed?
  Should I request in writing that the stop work order be lifted?
  Everything on the violation list is done. What's needed for the Village to let us resume grading?
  Can a revoked erosion control permit be reinstated?
  Controls are shipshape now. Will the village call off the stoppage?
  red tag removal after BMPs fixed
  undo permit revocation after fixing violations
  Corrected everything they tagged. How do I get out of the doghouse?
stop_work_lifted.by_when: |
  How soon after we comply will the Village let us dig again?
  how long until the red tag comes off
  A stop-work order expires after ten days, doesn't it?
stop_work_lifted.go_ahead: |
  we cleaned up the mud and reset the fence, can we start again or do they have to sign off
  Is a stop work order lifted automatically once the violation is corrected?
  Can I take down the stop-work sign myself after making repairs?
  The order goes away by itself once I fix the problem, right?
  we fixed it, can we resume?
  Got the missing permit after being stopped. Are we back in business?
stop_work_lifted.who_decides: |
  Who has authority to lift a stop work order, the engineer or the board?
  Can the Village reverse its own stop-work order without a hearing?
  Dig's in the penalty box. Who can unstick it?
  who can rescind a stop work
stop_work.all_work: |
  can my crew keep framing as long as nobody digs
  can we work inside the building while the order is up
  were red tagged can the plumber still rough in
  if we stay off the dirt can the guys keep working indoors
  can the drywallers keep going inside
  ok to keep roofing if we dont move any dirt
  can interior work continue as long as theres no excavation
stop_work.next_step: |
  we got a stop work order
  just got handed a stop work order this morning
  theres a stop work order on our job
stop_work.contents: |
  what does the order need to include
  is there a form for a stop work order
stop_work.equipment: |
  can materials still be delivered while the job is shut down
  can we still get deliveries to the site
  can the lumber be dropped off while were stopped
  are deliveries allowed under the order
