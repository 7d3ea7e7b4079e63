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
decision.after_more_information: |
  It's ten business days after additional information comes in, correct?
  Does the ten day period replace the thirty day period once we supply what was missing?
  Does submitting additional information restart the 30 business days for a decision?
  Gave them the extra calcs Friday. When do they fish or cut bait?
  gave them the revised drawings they wanted yesterday, now how long
decision.business_day: |
  Which day is day one for the additional information request window?
  Does the window for asking for additional information run in calendar or business days?
  Do Village holidays count in the permit review period?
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
denial_reasons.must_issue: |
  Plan checks every box. Can they still hold back the permit?
  Can the village sit on the permit after signing off on my erosion plan?
  Once approved, do they have to cough up the permit?
  If the Village approves my erosion plan, must it give me the permit?
  Our application and plan were approved. Does the Village have to issue the permit now?
  approved plan = permit must be issued?
  Must they issue it then?
  Everything's been approved. Can they refuse to hand over the permit?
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
info_request.later_requests: |
  Can they nickel and dime me for documents forever?
  They want more calcs after five weeks. Hasn't that ship sailed?
