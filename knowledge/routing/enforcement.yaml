# Model-written example messages that train the router, one a line.
stop_work: |
  I already started grading and never got a permit. What happens now?
  can they red tag my site for a down silt fence
  What are the grounds for revoking an erosion permit?
  Can the inspector shut my job down?
  reasons for stop work order
  Customer cleared his lot last weekend with no permit. What are our enforcement options?
  What happens if I don't keep up the erosion controls?
  Can a stormwater permit be suspended or revoked?
  My excavator jumped the gun and dug before the permit came. Are we in trouble?
  what if i break one of the permit conditions
  The builder next door has no permit and is bulldozing away. Can the Village make him stop?
  Could we lose our permit for missing inspections?
  Can they halt the whole project over a tracking pad?
  I didn't know I needed a permit and the fill is already spread. What will the Village do?
  Under what circumstances may the administering authority order work to cease?
  what happens if you get caught digging without an erosion permit
  The Village can't stop work on private property, can it?
  I'm the inspector and found a site with none of its BMPs installed. May I post it?
  We're halfway through and just realized nobody pulled the erosion permit. What are we facing?
  What triggers a red tag?
  If we ignore the permit requirements, what can happen?
  The inspector said he'd close us down if the controls aren't fixed by Friday. Can he really?
  consequences of violating stormwater permit conditions
  Can they take my permit away once it's issued?
  started without permit, now what
  My client is accused of noncompliance with his erosion plan. What administrative remedies does the Village have?
  Will I get shut down for not keeping the log?
  is a stop work order possible even though i have a permit
  How does the Village enforce the erosion ordinance?
  SWO criteria
  Our sub took out the silt fence early and the Village found out. What comes next?
  I tore up half an acre already, didnt know about any of this. am i going to get stopped
  For what violations can the stormwater permit be yanked?
  There's an orange notice stapled to our stake saying to stop all land disturbing. What would have caused it?
  Only the DNR can shut down a site for erosion, correct?
  what does the village do when a site is out of compliance
  We kept digging after the permit ran out. Can they stop us?
  The pond was dug last month without any approvals. What action could the Village take?
  can they make my crew go home over erosion problems
  Suppose a permittee doesn't live up to the plan. What then?
  I'd like to know what would cause the Village to halt a project, so that I can avoid it.
  Is working without a permit grounds for a stop order?
  revoke permit for not following plan?
  My landscaper says nobody checks and nothing happens if you don't get the permit. What could actually happen?
  When can the Village issue a stop-work order on a construction site?
  I started grading 6,000 sq ft without a permit. What can the Village do?
  Our silt fence has been down since May 3. Can they shut the job down?
  We began excavating before the permit came through. What happens now?
  What happens if I don't maintain my erosion controls?
  The inspector threatened to red tag us yesterday. What reasons does he need?
  Can the Village revoke my permit for violating its conditions?
  We missed several weekly inspections in June. Could we get a stop-work order?
  My neighbor is clearing an acre with no permit. Can the Village make him stop?
  Who has the authority to post a stop-work order for erosion violations?
  Does the Village have to warn me before issuing a stop-work order?
  We have a valid permit but skipped the tracking pad. Can they halt our work?
  What enforcement action can the Village take if I break my permit conditions?
  I forgot to give notice before starting on April 12. Can they stop my project for that?
  My contractor dug the whole lot and never applied. What kind of trouble are we in?
  Sediment washed off our site after a 1 inch rain. Will the Village order us to stop?
  They can't stop my work as long as I hold a permit, right?
  I'm on Village staff and found unpermitted grading today. Can we post a stop-work order?
  Our permit expired October 9 and we're still digging. Could the Village shut us down?
  Can my erosion permit be taken away once it's been issued?
  We changed the erosion plan without asking. Is that grounds for a stop-work order?
  What will the Village do if I never install the required BMPs?
  I already filled my back lot without knowing about the permit. What could happen to me?
  Why would a construction site get a stop-work order for erosion?
  Can the inspector shut down construction over mud leaving the site?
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
  We got a warning letter dated 8/5 about our BMPs. Can they shut us down if we don't fix them?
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
  Inspector looked unhappy about the mud. Can he park our machines?
  Already cleared the lot unpermitted. Is the hammer coming down?
  We've been slacking on BMPs. Could they freeze the job?
  My excavator went ahead without approval. What am I in for?
  Controls are a shambles. Can the village slam on the brakes?
  We cut corners on the silt plan. Could they padlock the site?
  Skipped the weekly checks. Can they grind us to a halt?
  Ignoring the approved erosion drawings. Can they put us out of commission?
  Village warned us about sediment. Do they have the teeth to halt construction?
  Sub keeps flattening the silt sock. Could that cost us our permit?
  We only half did the erosion plan. Can they make us down tools?
  Stormwater conditions aren't being met. Can they put our permit on ice?
  Neighbor ratted out my unpermitted grading. What's coming my way?
  Let the controls go to pot. What can the village throw at me?
  Inspector threatened to close us up over runoff. Can he really?
  Didn't know I needed erosion approval and dug. Am I up a creek?
  Tracking mud daily against our permit. Can they kick us off the job?
  We never put in the sediment trap. Could they mothball the project?
  Paying lip service to the erosion plan. Is that grounds to sideline us?
  Went rogue on the permit conditions. Can they tear up my permit?
  We moved dirt first, figured we'd ask forgiveness. What's the fallout?
  Erosion measures fell by the wayside. Will they slap a placard on us?
  My crew's sloppy with sediment. Could the whole site go dark?
  Stripped topsoil ahead of the permit. Will they put the kibosh on it?
  One missed erosion condition. Is that enough to bring everything to a standstill?
  Contractor bulldozed without asking anybody. Are we in hot water?
  Sediment basin's been neglected for weeks. Can they tell us to pack it up?
  I blew off the erosion rules. Will the inspector blow the whistle and halt us?
  could they shut us down for that?
  what if we already started without it?
  On top of the fine, could they make us quit working?
  About the fine: can they also shut the job down?

stop_work_ignored: |
  The builder is still digging even though we posted the site Monday. What's our next step?
  My sub ran the dozer for two days after the stop order. What can the Village do now?
  site next door was shut down but they're still hauling dirt. what happens to them
  When does the village attorney get involved after a stop-work order?
  We were told to stop and didn't. How bad is it?
  I'm thinking of finishing the last bit over the weekend despite the order. What's the risk?
  Permit was revoked and the crew is still working. What can staff do?
  They shut us down on the stormwater job but the owner says keep going. What happens if I listen to him?
  what if i dont stop
  The inspector says the next step is a cease and desist. How does he get one?
  We didn't see the posted order and worked three more days. What follows from that?
  contractor refuses to honor stop work notice
  How do we obtain a court order against someone who won't quit after being red tagged?
  My neighbor laughed at the stop order and brought in more fill. Can the Village take it further?
  My neighbor is still digging despite the stop-work order. What is the Village's next step?
  How does the Village get a cease and desist order?
  A stop work order was posted June 4 but we have concrete coming. What if we continue anyway?
  The contractor refuses to obey our stop-work order. Can we ask the Village attorney for a cease and desist?
  Will my permit be revoked if I don't comply with the stop work order?
  Our erosion permit was revoked and we're still moving dirt. What will the Village do next?
  The order was posted on 5/12 and work continued for a week. What happens to the owner?
  The Village threatened a cease and desist if we keep going. How would that come about?
  Can the Village attorney get involved if I violate the stop work order?
  We have no permit and got a stop-work order yesterday. Suppose we keep filling, then what?
  Foreman tore down the placard and kept digging. What's coming?
  Posted order or not, I'm pouring. What can they do?
  If I call their bluff on the work stoppage, what follows?
  Still hauling fill after the halt notice. Will they sic the attorney on us?
  Told to stand down, we carried on excavating. What are we risking?
  and if we keep going anyway?
  what if I just ignore it?
  suppose they dig right through it?

stop_work_lifted: |
  We fixed the silt fence. Who takes the red tag off?
  Builder has corrected everything and wants the order removed. Can staff do that?
  I've now got the permit I was missing. Does that clear the stop order?
  Can the administrator take back a revocation?
  Our stormwater permit was suspended. What gets it restored?
  When can we resume after a stop-work order?
  Is a stop-work order permanent or can it be removed?
  They pulled our erosion permit in June. We've since fixed it all and would like it back.
  I'm just a homeowner and my yard has been a mess since they halted the work. What must I do for them to let us continue?
  everything on the inspectors list is done. how do we get the ok to restart
  Who can retract a stop-work order on an erosion site?
  We were shut down for having no permit and now have one. Will the order be lifted?
  The order was posted May 3 and the mud is cleaned up. When can we go back to work?
  Can the Village withdraw a revocation of my erosion permit?
  My crew has been idle for a week under a stop-work order. What gets it released?
  How long does a stop-work order stay in effect?
  A contractor says he's back in compliance. Can staff rescind the stop-work order?
  Our stormwater permit was suspended in August. What's the way to get it restored?
  We installed all the missing BMPs. Who do we ask to cancel the stop-work order?
  I paid the fine yesterday. Does that get the stop work order lifted?
  We submitted a corrected erosion plan on 7/19. How do we get the shutdown ended?
  Is there a way to get a stop-work order removed quickly?
  We don't want to appeal, just comply. How do we get the order withdrawn?
  Fixed the silt fence after the red tag. How do we get rolling again?
  Crew's twiddling thumbs since the shutdown. Who gives the all clear?
  Shut down over mud, now swept. When can we fire up the machines?
  Want off the red-tag list. What's the path?
  Our grading was benched. How do we get back in the game?
  will they take that back?

village_work: |
  What happens if I don't pay for the work the Village did on my site?
  Can the cost become a special assessment on my property?
  The developer walked away and the site's washing out. Can we go in and stabilize it ourselves and charge him?
  village does the work and bills owner?
  There's a charge on my property tax bill for erosion control work. How can they do that?
  If the Village seeds my lot, the taxpayers cover it, right?
  Can they put a lien on my land for erosion repairs they made?
  Does the Village charge interest on work it performs to bring a site into compliance?
  As clerk, how do I collect for the silt fence our crew installed on a noncompliant lot?
  can they send their own guys to fix it and make me pay
  special charge for erosion work
  We're out of state and can't get to the lot. Would the Village do the erosion work and charge us?
  village hired contractor to regrade my site, do i owe
  How does the bill for municipal corrective work get collected?
  A trustee asks whether we can have the street crew stabilize an abandoned site and assess the parcel.
  Our silt fence has been down for weeks. Can the Village fix it and charge us?
  I received a $4,200 bill for erosion work the Village did. What happens if I don't pay?
  We got a stop-work order on May 3. How soon can the Village do the work and bill us?
  Can the Village charge interest on erosion work it performed?
  How does the Village collect its costs after fixing a noncompliant site?
  We can't afford to repair the sediment basin right now. Would the Village do it and add it to our taxes?
  They said they'd install controls themselves if I don't by Friday. Can they charge me for it?
  Is the Village's erosion repair bill collected with real estate taxes?
  We posted a bond in April. If the Village does the work, how are its costs charged to us?
  After the 2 inch rain Village crews rebuilt our ditch checks. Can they assess that against the property?
  Got a notice of intent. Are they taking matters into their own hands?
  Village's cleanup invoice is sitting unpaid. Does interest pile on?
  We're shut down and broke. Will they roll in with their own equipment?
  They want to do my erosion work for me. Do I get a heads-up first?
  If the village picks up our slack on BMPs, how do they collect?
  Inspector said fix it or we will. Is he bluffing?
  Municipal guys regraded my slope. Can they pass the cost along?
  would that go on my taxes?
  what if I never pay their invoice?

injunction: |
  Could a judge enjoin our development over stormwater violations?
  Is a stop-work order needed before the Village can file for an injunction?
  skip the fines and go right to court, allowed?
  The neighbors are pushing the Village to get a court injunction against our site. Does it have that power?
  court order to comply with stormwater plan, can village seek one
  Is injunctive relief available under the erosion and stormwater ordinance?
  Is prosecution a prerequisite to injunctional proceedings under this chapter?
  Village is fed up with our runoff. Can they haul me into court?
  They're talking restraining order over our fill. Is that in their toolbox?

appeal: |
  who hears appeals
  Is a cease-and-desist order appealable?
  The engineer says I need a permit and I disagree. Who can overrule him?
  appeal red tag
  Customer is upset about his denial and asks if there's anyone above the administrator.
  can i contest the conditions they put on my erosion permit
  Is the administrator's decision final?
  A judge issued a cease and desist on our site. Can the zoning board overturn it?
  what can i do if i disagree with the erosion inspector
  Does the Board of Zoning Appeals handle erosion control matters?
  My client wishes to challenge the revocation of its land disturbance permit. Is there an administrative remedy?
  There's no way to appeal a stop-work order, is there?
  permit denied, want to fight it
  Can the contractor appeal or only the landowner?
  Which decisions under the erosion ordinance can be appealed?
  I live downhill from the project and think the Village approved a bad plan. Do I have standing?
  Who do I go to over the village engineer's head about my grading permit?
  Can the board reverse a determination that my site isn't stabilized?
  They said no to my waiver request. Can I take that to the appeals board?
  is there an appeal process for erosion permits at all
  The inspector misread the ordinance, in my opinion. Is there a body that reviews his calls?
  Can our HOA appeal the stormwater approval for the subdivision next door?
  I got shut down unfairly and I want somebody else to look at it.
  Do I have to go to court to challenge a permit denial or is there a local board?
  who can file an appeal on an erosion decision
  We're in the Town but under the Village's erosion rules. Where does our challenge go?
  The Village is demanding a bond I think is unreasonable. Can I appeal that decision?
  can i apeal a revoked permit
  Is denial of a post-construction stormwater permit subject to review?
  I'm 81 and have never dealt with this. They rejected my application to fill the low spot, and I wonder whether I can ask someone to reconsider.
  What are my rights if the Village rules against me on the erosion plan?
  challenge stop work order
  They decided my small site needs a permit anyway. Can I contest that?
  Does the plan commission or the zoning board hear stormwater appeals?
  Our competitor got approved with no pond. Can we appeal their permit?
  Is there anything that can't be appealed under the erosion article?
  the village pulled my permit and i think its bs. options?
  Can a tenant appeal an erosion order?
  What can the appeals board do with an administrator's erosion decision?
  We disagree with the reviewer's reading of impervious area. Can we take it higher?
  Only the applicant can appeal, not neighbors. True?
  If my erosion application gets rejected, is there a second chance with some board?
  Builder wants to protest the order we posted. Does he have that right?
  right of appeal stormwater
  Can I get the denial overturned?
  The Village ordered me to add more BMPs. I don't think they're needed, can I push back formally?
  Who reviews alleged errors by the administering authority?
  My permit came with a condition I can't live with. Is it appealable?
  is the extraterritorial board the one for appeals outside village limits
  Do erosion appeals go to the DNR?
  They won't accept my stormwater calcs and denied us. Who's the referee here?
  can a stop work order be appealed
  I was told the inspector's word is law and there's no appeal. Is that so?
  Does an officer of the Village have standing before the board on an erosion ruling?
  We lost our permit over one bad storm. I want to argue our case to somebody.
  Can I object to the Village's decision to do the work on my lot?
  The farmer next to the development wants to fight the grading approval. Can he?
  Which board do I appeal to?
  my erosion plan got rejected twice. can i go above them
  Could the Board of Appeals throw out a stop-work order?
  Counsel here. Does the appeal clause extend to Article 2 determinations?
  Can we appeal both the red tag and the revocation?
  A resident asks whether she can appeal the permit issued for the lot behind her.
  The administrator refused to approve our plan change. Is that reviewable?
  Is it possible to fight a cease and desist order at the zoning board?
  We feel the Village treated our grading application unfairly. Is there an independent body we can ask?
  They say my ditch work isn't routine maintenance. Who can I take that up with if I want it reversed?
  Are staff interpretations of the erosion ordinance subject to appeal?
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
  Does the ordinance give me any way to fight a permit revocation?
  They denied my waiver request on March 9. Is that denial appealable?
  Do erosion permit appeals go to the Village Board or the Board of Zoning Appeals?
  Does a contractor have standing to appeal a stop work order, or only the owner?
  Our stormwater permit was revoked after the pond inspection. Can the revocation be appealed?
  We got a stop work order for mud on the road. Who do we appeal to?
  Can the Board of Zoning Appeals overturn a denied erosion permit?
  You can't appeal a stop-work order in this village, right?
  My client received a court cease and desist on May 12. Is an administrative appeal available?
  Can an aggrieved neighbor appeal the approval of an erosion control plan?
  The Village demanded a $20,000 letter of credit for our erosion permit. Can we appeal that requirement?
  Where do I take an appeal of a stormwater permit suspension?
  What are my options if I disagree with the Village's erosion control decision?
  We believe the Village measured our disturbed area wrong. Can the board review that ruling?
  Our HOA is unhappy with the permit issued for the subdivision next door. May we appeal?
  Is there a right of appeal when an erosion permit is revoked?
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
  We started without a permit and got a stop work order. Do we still have the right to appeal?
  My builder says nothing can be done about the rejected application. Can't we appeal?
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
  Got turned down flat for the dirt work. Can I plead my case somewhere?
  Our stormwater submittal was rejected on bogus grounds. Any way to push back?
  The refusal on my excavation permit is baloney. Where do I cry foul?
  The reviewer blew it rejecting my silt plan. Is there a referee?
  Our stormwater permit is on ice. Can we contest the suspension?
  They benched us by suspending the runoff permit. Can I throw the challenge flag?
  Village yanked my erosion permit. Must I take that lying down?
  Stormwater permit got frozen over nothing. Do I get a fair hearing?
  Suspension letter on the SWM permit is hogwash. Who hears my side?
  Our runoff permit was put on hold as punishment. Can I dispute that?
  They stripped us of the grading permit. Have I got an avenue to protest?
  Permit for the detention pond got suspended. Are we stuck with their verdict?
  I got railroaded on this erosion revocation. Which panel second-guesses staff?
  They sidelined our stormwater permit wrongly. Is there anyone above them?
  A judge shut our excavation down. Can the local board trump him?
  Got court papers halting the fill. Is that fair game for the appeals panel?
  Circuit court froze our earthmoving. Could the village board of appeals toss that out?
  Their lawyer won a halt order on my site. Can I take a swing at it?
  Court told my client to park the dozers. Does the BZA have any say?
  We were served a judge's no-dig order. Any comeback at the village level?
  Next door got the green light to regrade. Can I raise a stink officially?
  I live downhill from the approved fill site. Can I get that approval overturned?
  They blessed my neighbor's erosion plan. Can a bystander object?
  The subdivision behind us got its stormwater okay. Can our block band together against it?
  Our HOA hates the stormwater sign-off next door. Can we take on city hall?
  Village handed the abutter an erosion waiver. Where do I take my beef?
  They waved through the quarry's sediment plan. Can an outsider get it struck down?
  Inspector red-tagged us on a bad call. Can I get a second opinion from a board?
  That shutdown order is a bum rap. Who do I argue it before?
  Village ruled my little dig needs a permit. Do I have to swallow that?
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
  I have 30 days to appeal, right?
  We were denied on May 3. What's the last day to file with the board?
  Customer wants to appeal his revocation. What paperwork do I give him?
  where do i file my appeal of the red tag
  Stormwater permit was revoked 8/16/27. Appeal due by?
  Does the time to appeal run from the decision date or from when I got the letter?
  how long does an erosion appeal take
  Please advise the limitation period and manner of service for an appeal to the Board of Zoning Appeals on an erosion order.
  can i just email my appeal
  How do I get on the appeals board's agenda about my erosion permit?
  We want to challenge the revocation. Walk me through the process and the fee.
  How many votes does it take at the hearing to win an erosion appeal?
  When's the cutoff for fighting a stop-work order?
  My permit was denied on March 8. What's the deadline to file an appeal?
  The stop work order was posted 6/14. By when must our appeal be submitted?
  What is the procedure for an erosion appeal to the Board of Zoning Appeals?
  How much does it cost to appeal an erosion permit decision?
  We've decided to appeal the conditions on our grading permit. What paperwork do we submit?
  A customer wants to appeal his erosion denial. Where does he file and what's the fee?
  My client's stormwater plan was rejected October 4. What is the time limit for appealing?
  We're appealing the red tag on our 2 acre site. Do we need a lawyer at the hearing?
  My neighbor's erosion permit was issued May 20. How long do I have to file my appeal?
  What rules of procedure govern appeals under the erosion ordinance?
  Where do I turn in the appeal paperwork for an erosion order?
  The denial letter doesn't mention a deadline. How soon must I appeal?
  What's the fee and deadline for appealing a revoked erosion permit?
  We filed our erosion appeal on 9/2. When will the hearing be scheduled?
  Decided to dispute the erosion ruling. Walk me through the hoops.
  Ready to push back on the denial. Where do I drop off the papers?
  Never appealed a runoff decision. What are the nuts and bolts?
  I'll take the erosion decision upstairs. What's the cutoff?

appeal_stay: |
  is the revocation on hold during the appeal
  Builder says his appeal suspends our order. Does it?
  May grading continue until the board rules?
  I'm contesting the denial. Can I start while I wait for the hearing?
  My lawyer filed with the zoning board. Is it safe to bring the excavator back now?
  appealing freezes everything doesnt it
  Can we at least finish the foundation while we fight the stop-work order?
  stay of SWO pending BZA hearing
  Is the Village barred from enforcing the order once I've appealed?
  I'd hate to lose the whole season waiting on the appeals board. Can construction proceed in the interim?
  keep building pond while stormwater appeal pending?
  Are we still shut down during the appeal?
  We filed an appeal on June 7. Does that lift the stop work order?
  Does an appeal automatically stay an erosion control order?
  The hearing isn't until August 19. May we resume excavation while we wait?
  Do I have to stop work until the appeals board decides?
  Can I request a stay of the stop work order pending appeal?
  Does the revocation remain in effect while we appeal?
  Is enforcement frozen while an erosion appeal is before the board?
  My client lodged his appeal yesterday. Must he still obey the order?
  We're contesting the suspension of our stormwater permit. Can pond construction go on meanwhile?
  Can construction proceed during an appeal to the Board of Zoning Appeals over erosion?
  We got shut down on 5/12 and plan to appeal. Do we stay shut down during the appeal?
  Our lawyer mentioned an automatic stay. Does one apply when we appeal a stop-work order?
  Does fighting the stop order put it on ice?
  Papers are filed with the board. Does that unlock the site for now?
  Can we dig and duke it out with the board at the same time?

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
  Is being too expensive a good enough reason for a waiver?
  stormwater waiver available?
  Our site is unusual, all sand and dead flat. Could the Village make an exception to the requirements?
  My client intends to petition for relief from certain erosion provisions. What findings are required?
  I'm a widow on a small pension and these requirements are more than I can manage. Does the Village ever make exceptions?
  Does the hardship have to be unique to my property?
  The developer filed a waiver request with his plat. What do we check it against?
  Waivers are automatic for small projects, aren't they?
  Can the Village attach conditions when it grants a waiver?
  We physically can't fit the required controls on the site. How do we ask to be relieved of them?
  criteria for exception to EC standards
  Can I ask the Village to relax a requirement that makes no sense for my site?
  Can part of the ordinance be waived while the rest still applies?
  We're a small church with a tight budget. Could we petition to have the stormwater requirements set aside?
  The inspector told me verbally not to worry about the rules. Is that a valid waiver?
  Can we get the infiltration requirement waived because of contaminated soil?
  A builder asks if there's a petition for getting out of some erosion provisions. What do I tell him?
  Nobody can waive anything in this ordinance, correct?
  Does a waiver need to show no harm to public safety or welfare?
  Our topography makes strict compliance impractical. Is there a process for asking for leniency?
  We want a one-time exception from the stormwater standards for our addition. Who do we ask and how?
  Is a waiver possible if the only reason is to save the developer money?
  I know the ordinance applies to me. I'm asking whether the Village can agree not to enforce part of it given my circumstances.
  We're filing our application March 1. When do we have to request a waiver?
  How do I apply for a waiver under the erosion ordinance?
  Silt fence can't be installed along our steep slope. How do we ask for that requirement to be waived?
  Our permit was issued in May. Is it too late to ask for a waiver?
  We're a small church adding 11,000 sf of parking. Could the stormwater rules be waived for us?
  Is cost alone a good enough reason for an erosion waiver?
  My property has an unusual shape that makes compliance difficult. Can I request an exception?
  Does the ordinance allow waivers of the stormwater management standards?
  My neighbor got a waiver for his grading last year. How can I get one?
  On what grounds can the Village grant an exception to the erosion standards?
  I'm retired and can't afford all these erosion measures. Can they give me a hardship exception?
  Are waivers automatic for small erosion control projects?
  The job will only take three days in August. Can I ask to have the requirements waived?
  Staff received a waiver petition on 6/14. What standards do we judge it by?
  We're grading half an acre for a ball field. What are our chances of a waiver?
  I'm drafting a waiver letter for a 2 acre development. Which points do I need to address?
  The Village never waives erosion control requirements, does it?
  Who is eligible for a waiver under the erosion and stormwater chapter?
  My lot is all ledge rock. Any wiggle room on the erosion requirements?
  Can't fit the controls on this sliver. Can the village cut me some slack?
  Stormwater rules would sink our project. Can we get a pass?
  Full compliance would bankrupt me. Can I be let off the hook?
  We're in a real bind with the erosion standards. Any special dispensation?
  Erosion specs are overkill for this ground. Can I ask to be excused?
  Tight downtown lot. Is there any give in the stormwater requirements?
  The controls are just a pain in the neck. Is that enough to get excused?
  We're a tiny nonprofit. Would they show mercy on the runoff requirements?
  Can't meet the letter of the erosion code. Will they meet me halfway?
  Planning to beg off a stormwater requirement. When do I speak up?
  Need a hall pass on one erosion rule. Must I put it on paper?
  If they let a requirement slide, are there strings attached?
  Bedrock is two inches down. Could they loosen the erosion rules for us?
  Between a rock and a hard place on sediment compliance. Is there an escape hatch?
  Erosion requirement won't work here. Can I petition my way out of it?
  Already filed the development. Did I miss the boat on asking for relief?
  Site's hemmed in on all sides. Are the erosion rules ironclad or negotiable?
  Springs everywhere on my land. Can I get breathing room on the standards?
  Can't swing the required controls. Could they spare us that part?
  Asking for special treatment on erosion. What do I have to prove?
  Widow on a fixed income, regrading. Can they dial back the requirements?
  Customer pleads hardship on erosion rules. Can we do him a favor?
  Meeting every runoff rule is a tall order. Can some be forgiven?
  Our slope defeats the usual rules. Is the village flexible in tough cases?
  could they let that slide?
  any way to be excused from it?
  would hardship get us out of that?
