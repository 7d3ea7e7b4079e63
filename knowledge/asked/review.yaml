# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
decision: |
  Is there a deadline for the Village to make up its mind on my permit?
  How long are they allowed to drag their feet?
  What's the turnaround on an erosion review?
  Is it true the Village must decide erosion permits within 20 days?
  How long does the Village have to approve or deny an erosion control permit?
  My neighbor said erosion permits take 90 days here. Is that so?
  Twenty days and they owe me an answer, yeah?
  when will i know if my erosion permit is aproved
  statutory review period, Article 2 permit
  how many days does the village engineer get to look over my plan
  When will they get back to me?
  Is it true they have to decide within two weeks of getting my application?
  How long after a complete submittal must the Village grant or refuse the permit?
  How long is the approval process once everything's in?
  how soon can i expect my permit, turned in the erosion form this morning
  How quickly must the Village respond to a finished application?
  How long will they leave me twiddling my thumbs?
  when is the village suppose to decide on my stormwater aplication
  How long can the village sit on my stormwater application?
  how long to get a grading permit back
  whats the wait on a storm water permit
  Builder is on the phone asking when his permit will be ready. He applied the 14th.
  I was told erosion permits get decided within ten days of applying, is that right?
  Am I looking at weeks or months in limbo?
  We hand delivered plans and the fee on Friday. When are they required to approve or reject?
  A customer dropped off a complete erosion packet yesterday. What is our deadline to act on it?
  how long does review take
  How many business days does review of a stormwater permit application take?
  length of permit review erosion control
  approval timeline for erosion and sediment control plan
  Is the review period the same length for erosion and stormwater permits?
  If I turn in my erosion application today, when will I hear back?
  The village has 20 days to review my erosion plan, right?
  My application's been in for 18 business days. How many more do they get?
  How long do I have to wait for approval once my erosion application is complete?
  What's the lag between filing and getting the nod?
  So when must they rule on it?
  Does the Village have a time limit for acting on permit applications?
  stormwater permit turnaround time?
  what do i tell the applicant about timing
  how long should i tell him it will take
decision.after_more_information: |
  It's ten business days after additional information comes in, correct?
  Does the ten day period replace the thirty day period once we supply what was missing?
  Does submitting additional information restart the 30 business days for a decision?
  Gave them the extra calcs Friday. When do they fish or cut bait?
  gave them the revised drawings they wanted yesterday, now how long
  I answered the engineer's request for missing documents on Friday. When does he owe me a decision?
  If the extra information goes in tomorrow, what is the deadline to approve or deny?
  Resubmitted today. When does the jury come back?
  Is the decision deadline different if they asked me for more information?
  second round review time after we provide requested info?
  what happens to the review clock after I hand in the extra documents
  what if the village wants changes to our submittal
  if we get review comments does the clock reset
  what if you send back comments on the application
  do revisions restart the review
decision.business_day: |
  Which day is day one for the additional information request window?
  Does the window for asking for additional information run in calendar or business days?
  Do Village holidays count in the permit review period?
  Do weekends count toward the notice required before land disturbance begins?
  Do holidays count toward the days they have to ask for extra material?
  is the 30 day review business days or calendar days
  which days are business days
  what days count as working days here
denial_reasons: |
  Can they nix it without showing their work?
  As the clerk, do I need to send a letter with reasons when an erosion permit is denied?
  Am I entitled to know why my stormwater plan was disapproved?
  They turned down our maintenance agreement. Must they give the reasons in writing?
  Should a denial notice include the specific reasons for disapproval?
  reasons for disapproval required?
  A builder wants to know why he was denied. Are we required to put it in writing?
  How will I know why my plan didn't pass?
  I'm worried our 2 acre plan will be rejected. Would they explain why?
  They bounced our submittal. Am I entitled to the lowdown?
  Packet got the axe. Must they put their gripes on paper?
  do they have to justify turning down my EC permit
  They don't have to give a reason for denying it, right?
  Can they deep six my request on a whim, unexplained?
  Do I get chapter and verse when they torpedo it?
  We were denied twice. Does the Village have to list the deficiencies in writing?
  Must the administering authority document why an application fails?
  My erosion application was turned down with no explanation. Can they do that?
  The letter only says "denied." Is that sufficient under the ordinance?
  Does the ordinance require a statement of reasons on disapproval?
  Must they spell out what sank my plan?
  We paid the fee and got rejected. Do we have a right to written reasons?
  We want to fix the plan and resubmit. Must the Village tell us what was wrong?
  Does the Village have to give reasons if it denies my permit?
  Is because I said so enough to refuse me?
  Could you tell me whether a refusal comes with an explanation?
  denied and nobody will say why
  Can the Village reject an erosion plan without saying why?
  Is a verbal no a proper denial of a stormwater permit?
  Is the duty to give reasons the same for both permits?
  Got turned away with zero explanation. Is that kosher?
  What does the village owe me if it disapproves my erosion plan?
  An applicant is demanding our reasons for turning him down. Are we obligated to give them?
  Will a no come with rhyme or reason?
  I got a rejection email with no details. Does the ordinance allow that?
  Must a stormwater permit denial be in writing?
  Engineer killed it over the phone. Shouldn't I get a letter?
  If I get the thumbs down, is it in writing?
  Can the village just say nope and leave it there?
  What must the Village tell me when it denies an erosion permit?
  The letter only says disapproved. Is the Village required to give more explanation?
  Can they leave me in the dark about a rejection?
  my application was denied
  our plan got rejected
  the village turned us down
  they disapproved our application
denial_reasons.must_issue: |
  Plan checks every box. Can they still hold back the permit?
  Can the village sit on the permit after signing off on my erosion plan?
  Once approved, do they have to cough up the permit?
  If the Village approves my erosion plan, must it give me the permit?
  Our application and plan were approved. Does the Village have to issue the permit now?
  approved plan = permit must be issued?
  Must they issue it then?
  Everything's been approved. Can they refuse to hand over the permit?
  Our plan and maintenance agreement are both approved. Can they still refuse to issue the permit?
  Is the village bound to grant the permit when it has approved the application?
  Once the stormwater plan, agreement and application are all okayed, is the permit automatic?
info_request: |
  Within how many days must the Village tell me my erosion application is incomplete?
  Is it 15 or 20 days for the Village to ask for what's missing?
  Staff gets 15 business days to flag missing items, right?
  how soon will they tell me if i forgot somthing on the erosion form
  how many days do we get to check an application for completeness
  I'm worried my erosion plan is thin. How soon will they tell me if they need more?
  The Village only has 10 days to ask for extra information, correct?
  I'm the clerk reviewing a new erosion packet. How many days do I have to ask for more?
  Ten days to bug me for additional info, or am I off?
  whats the latest they can bounce my application back for missing documents
  By what date must I be notified that my application isn't complete?
  what is the 15 day rule on applications
  Our stormwater submittal is large. How long does the Village get to flag missing pieces?
  applied march 30 for erosion permit, how long can they ask for more stuff
  how quick does the village have to speak up if the application is missing stuff
  Is there a cutoff for the administrator to request supplemental materials?
  Dropped off the packet last Tuesday. If something's missing, by when would I hear?
  How long does the Village have to request additional information on an application?
  When does the 15 business day window for information requests end if I filed today?
  Does the 15 day limit on information requests apply to stormwater applications too?
  How long before I'm safe from more homework?
  We want to ask for more hydrology detail. Is there a clock on that?
  If we receive it on a Saturday through the drop box, when's the missing-info letter due?
  Engineer keeps pestering for drawings. When does his time run dry?
  When can I stop worrying that the village will want more paperwork for my grading permit?
  Until when can they ask for more?
  Filed last week. How long can they keep hitting me up for more?
  When does the window shut on asking for extra paperwork?
  how long is the initial screening for missing items on a grading application
  time limit on village asking follow up questions after I apply
  when does the completeness check end if they got it the day before yesterday
  How much time does the reviewer have to ask for additional erosion control details?
  They only have ten days to say my erosion application is incomplete, correct?
  I paid the fee and applied last Tuesday. How long can they come back wanting more details?
  After receiving an application, how many days before staff must request anything further?
  When do I know my stormwater application has been deemed complete if they ask for nothing?
  What's the village's leash on demanding supplements?
  How long does the Village have to ask for more information on an erosion control application?
  If I turn in the stormwater application tomorrow, when does their chance to ask for more run out?
  incomplete application notice timeline
  I think the plans we got Monday are short a few sheets. What's my deadline to write the applicant?
info_request.later_requests: |
  Can they nickel and dime me for documents forever?
  They want more calcs after five weeks. Hasn't that ship sailed?
  The engineer emailed for extra drainage calcs five weeks after our submittal. Isn't that too late?
  Can the reviewer come back for seconds a month later?
decision.holidays: |
  what holidays do you take out of the count
  does martin luther king day count as a business day
  list the holidays that dont count
  do bank holidays stop the clock
  which holidays are you not counting
  do we count veterans day as a business day
  is presidents day a business day
  does juneteenth count as a business day
decision.who_decides: |
  who signs off on the permit the engineer or the village board
  does public works approve it or do the trustees
  who gives final approval on the erosion plan
  does the board have to vote on my permit
  which department reviews the application
  who do i route the application to for review
  can i issue the permit myself at the counter
  whose signature goes on the approved permit
  who signs off on the plan, the village board or staff
  is it the board or public works that okays it
decision.told: |
  will the village call or mail me when its approved
  how do they let me know the decision
  do i have to send the applicant a letter with the decision
denial_reasons.reapply: |
  can we correct the plan and send it back after a denial
  can i revise it and resubmit
