# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
appeal: |
  Is a suspension treated the same as a revocation for appeal rights?
  What decisions can be appealed under the construction site erosion rules?
  My extension request got the boot. Can I escalate?
  Public works bounced my erosion permit unfairly. Can I kick it upstairs?
  can i challenge a red tag from the erosion inspector before some board
  appeal options after SWM denial
  I paid the fee, waited 30 business days and got denied. What recourse do I have?
  Is going to court the only way to contest an erosion permit denial?
  Is the administrator's decision on my erosion permit final, or can it be reviewed?
  Client's erosion permit was refused. Does she get a second bite at the apple?
  Can I dispute the Village's finding that my project isn't exempt?
  They pulled our ticket for the earthwork. Can we go to the mat?
  The inspector ordered us to replace 300 feet of silt fence. Can I dispute his order?
  I don't agree that my two lots are a common plan. Can that ruling be challenged?
  They refused to extend my permit past 180 days. Can I appeal the refusal?
  They piled silly conditions on my erosion permit. Can I make a case against them?
  SWM permit suspended, appealable?
  Village said no dice on our grading. Is that set in stone?
  denied. can i appeal
  They turned down my stormwater plan. Is that the end of the road?
  Can I appeal the denial of my erosion control permit?
  I'd like a hearing on the red tag. Am I entitled to one?
  They deep-sixed our sediment plan. Do I just have to lump it?
  They ruled that my farm pond isn't exempt. Can I take that to the appeals board?
  Can I appeal if the Village turns down my stormwater application?
  overturn stormwater permit revocation
  They slammed the door on our drainage plan. Who can reverse the call?
  We received a notice of violation for our site and dispute it. Where can we turn?
  BZA jurisdiction over EC orders
  What authority does the appeals board have to review erosion control orders?
appeal.court_order: |
  Any order can be appealed, even a cease and desist, correct?
  cease and desist from court, can i appeal to the village
  Judge ordered us to quit digging. Can the zoning board undo that?
  Court slapped a cease and desist on my grading. Can I run it past the board?
  The cease and desist is a raw deal. Can I buck it?
appeal.who_decides: |
  Appeals go to the Village Board, right?
appeal.who_does: |
  Guy across the road scored a grading permit. Do I have standing to oppose?
  I only rent beside the permitted dig. Can I still gripe to the board?
  Can an environmental group challenge an erosion permit decision?
  Can a trustee appeal a permit that staff issued?
  Village rubber-stamped the developer's pond. Do neighbors have a leg to stand on?
  Not my project, but that runoff approval hurts me. Can I lodge a challenge?
  Who counts as an aggrieved person for an erosion appeal?
  May the plan commission appeal an erosion permit that staff granted?
  Can a subcontractor who's losing money on the shutdown appeal it?
appeal_procedure: |
  I've decided to appeal the denial. What do I do first?
  is there a form for appealing that?
  Appealing the neighbor's fill approval. What's the playbook, step by step?
  notice of appeal requirements
  Is there a form for appealing an erosion control decision?
  Does an erosion control appeal have to be in writing?
  Which procedural rules govern an appeal under the erosion article?
  What should my appeal letter include?
  What should my notice of appeal for a permit revocation include?
  Bringing my silt case to the board. Is there a form or just a letter?
  Who do I hand the appeal papers to?
  I know the zoning board hears these. How do I get my erosion appeal on its agenda?
  how do i go about filing an appeal
  Our stormwater permit was suspended yesterday. What are the steps to file the appeal?
  We're challenging the revocation. What paperwork gets the ball rolling?
  Does the appeal have to be in writing?
  Taking the red tag to the board. What's the drill?
  What documents go with a stormwater appeal?
  How do I file an appeal of a stop-work order?
  Our waiver was denied last Friday. Please walk me through the appeal process.
  is there a form for appealing a stop work order
appeal_procedure.by_when: |
  Want to contest my stormwater rejection. Is the clock ticking?
  How many days do I have to appeal an erosion permit denial?
  are the days to appeal business or calendar
  Is there a time limit for a neighbor to appeal a grading permit?
  Got the denial yesterday. How fast do I have to move if I want to contest it?
  Client wants to challenge the grading refusal. How much runway do we have?
  how long do I have to contest it?
  appeal deadline
  I have 30 days to appeal a stop-work order, right?
  The order was posted six weeks ago. Is it too late to appeal?
  whats the deadline to appeal a stormwater decision
  missed the appeal window? order was dated march 2
  Protesting the permit suspension. What's the drop-dead date?
  I got the denial two months ago. Is it too late to appeal?
  Denied five weeks ago. Have I missed the boat to appeal?
  I'm fighting the erosion denial. How long before the window slams shut?
  Does the appeal period start on the order date or when I receive it?
appeal_procedure.hearing: |
  Can I bring my engineer to testify at the appeal, and how does the hearing work?
  Do I need a lawyer at the appeal hearing on my grading permit?
  How soon will the board hold a hearing on our stormwater appeal?
  Our erosion appeal is coming up. How does the hearing play out?
  What happens at the hearing on an erosion permit appeal?
appeal_procedure.how_much: |
  Contesting the shutdown order. Do I pay to get on the docket?
  It's free to appeal a stop-work order, isn't it?
  what does challenging it cost?
  I already paid the permit fee. Do I pay again to file an appeal?
  What does it cost to file an appeal?
  BZA filing fee for erosion appeal
  We want to appeal our revocation. Is there a filing fee?
  Going over staff's head on grading. What's the filing going to run me?
appeal_stay: |
  Does appealing a stormwater permit suspension put it on hold?
  Does filing an appeal lift the stop-work order?
  My erosion permit was denied and I appealed. Can I start digging while it's pending?
  if i appeal can i dig in the meantime
  We have 2,000 sq ft left to grade. If we appeal the red tag, can we finish?
  The silt fence is fixed and our appeal is filed. Can the crew work before the hearing?
  Disputing the stoppage now. Is the order on the back burner until they rule?
  Our erosion appeal is in limbo. Can the crew plug away?
  Filing an appeal lets me go back to work, right?
  does the red tag come off when i file the appeal
  Would appealing buy me time to finish the excavation?
  Contesting the revocation. Is it business as usual in the interim?
  Jury's still out on our appeal. Can we forge ahead?
  The hearing isn't for five weeks. Do we have to sit idle until then?
  What's the status of the site between filing the appeal and the decision?
  automatic stay on appeal?
  Every idle day costs us $2,000. Would an appeal pause the stop-work order?
  Do I have to obey the order while I'm challenging it?
  Is my erosion permit still usable while I appeal its revocation?
  Is my permit treated as valid until the appeal of the revocation is over?
  Board won't meet for weeks. Do we sit on our hands till then?
  Is a stop-work order suspended during an appeal?
  What happens to the stop-work order while the appeal is being heard?
  Please confirm whether lodging an appeal operates as a stay of the administrator's order.
  I've protested the halt. Does the tag still have teeth?
  Customer has an appeal in and asks whether he may carry on with his fill.
  can we keep working while it's pending?
  The appeal's been filed, but the inspector says we still can't work. Is he right?
  We're losing $2,000 a day. If we appeal today can we resume tomorrow?
  Filed my challenge to the shutdown. Does that hit pause on it?
  if i appeal the red tag can i keep digging
  Once appealed, an order isn't binding until it's upheld. Correct?
  Our permit was revoked and we're appealing. Can grading continue in the meantime?
  We appealed the red tag. Can we keep the dozers rolling meanwhile?
  work during appeal
  Our stormwater permit was suspended and we've appealed. Is it still in effect for now?
  The site next door appealed its stop work order and restarted. Does appealing allow that?
  Will appealing get my site reopened until there's a ruling?
  Will an appeal buy us time to keep moving dirt?
  Appeal's in the hopper. Are we free to move dirt?
  Does contesting a stop-work order put it on pause?
  Concrete is scheduled for Friday. Does filing the appeal today let us pour despite the order?
  A contractor says his appeal cancels our stop-work order. Is he allowed to continue?
  must we sit idle until they rule?
  Am I violating the stop-work order if I work with an appeal pending?
  Does an appeal stay enforcement under the erosion ordinance?
  While the board chews on our case, may we carry on grading?
  Can we ask the board to pause the order while it considers our case?
  Waiting for our hearing on the suspension. Must the machines stay parked?
  can the job go on while the board thinks it over
  We appealed the red tag yesterday, so the crew can go back today, right?
appeal_stay.by_another: |
  A neighbor appealed my permit. Do I have to stop while that's decided?
  My neighbor appealed my erosion permit. Can I keep building during his appeal?
  Neighbor challenged my erosion permit. Am I frozen until it's settled?
appeal_procedure.where: |
  who do i file the appeal with
  where does the appeal paperwork go
  do i take my appeal to the clerk
