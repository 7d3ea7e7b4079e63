# Model-written. The fields are explained in authority-and-purpose.yaml.

2.permitting.1:
  twin: 1.permitting.1
  summary: >-
    You must receive a post-construction runoff permit, the stormwater permit, from the Village before
    land disturbing work begins. This clause names no size; we read it as covering only projects that
    the stormwater rules apply to.
  questions: |
    Do I need the stormwater permit before construction starts?
    What is a post-construction runoff permit?
    Can the stormwater permit wait until the building is done?
    May we begin grading while the stormwater review is under way?
    At what stage do I get the runoff permit?

2.permitting.2:
  twin: 1.permitting.2
  differs: >-
    Article 1 asks for an erosion control plan and a fee, while Article 2 asks for the Village's form, a
    stormwater plan, a maintenance agreement where required and a non-refundable fee.
  summary: >-
    Apply for a stormwater permit on the Village's form. Include a stormwater management plan, a
    maintenance agreement where required, and a non-refundable permit administration fee unless a
    developer's agreement covers it.
  questions: |
    How do I apply for a stormwater permit?
    What goes in with the stormwater application?
    Is there an official form for the runoff permit?
    What documents make up a complete stormwater submittal?
    Does the maintenance agreement go in with the application?
    What do we hand in for post-construction approval?
    What is in the stormwater application package?
    Can I apply for the stormwater permit by letter?

2.permitting.2.a:
  summary: >-
    The stormwater permit administration fee is non-refundable and follows the Village's fee schedule.
    It is due with the application, along with the plan and any required maintenance agreement, unless a
    developer's agreement covers it.
  questions: |
    When is the stormwater fee due?
    Is there a fee for the stormwater permit?
  points:
    - say: >-
        The stormwater permit administration fee is non-refundable, so it is not returned if the permit
        is denied or the project is dropped.
      questions: |
        Do I get the stormwater fee back if I'm denied?
        Is the fee refundable if we cancel the project?
    - say: The stormwater permit administration fee is not due where a developer's agreement covers it.
      questions: |
        We have a developer's agreement. Do we still pay the fee?

2.permitting.2.b:
  summary: >-
    The stormwater plan, maintenance agreement, financial guarantee and fees must each meet the section
    of the ordinance that deals with them. Apart from the performance standards, those sections are
    missing from our copy.
  questions: |
    Which sections govern the parts of a stormwater application?
    What rules do the stormwater submittals have to satisfy?
    Is a financial guarantee part of the stormwater application?
    Where does the ordinance send me for each stormwater attachment?
    Who establishes the stormwater fees?

2.permitting.3:
  twin: 1.permitting.3
  differs: >-
    Only Article 2 says when the {stormwater_decision_days} begin, and lets a permit issue on an agreed
    fee in lieu of practices.
  summary: >-
    The Village reviews a stormwater application that comes with a plan, a maintenance agreement and the
    fee. It may ask for more information within {stormwater_info_days}, and must tell you its decision
    within {stormwater_decision_days} of a complete application. It then issues the permit or gives its
    reasons in writing.
  questions: |
    How does the stormwater permit review work?
    What happens after we file the stormwater application?
    What is the approval procedure for a runoff permit?
    What must be in before the Village reviews a stormwater plan?
    Take me through the stormwater approval steps.

2.permitting.3.a:
  twin: 1.permitting.3.a
  differs: >-
    Only Article 2 says that the {stormwater_decision_days} begin when the Village deems the application
    complete, or within {stormwater_info_days} of receipt if it asked for nothing more.
  summary: >-
    The Village must decide on a stormwater application within {stormwater_decision_days} of receiving
    it complete, and may request additional information within {stormwater_info_days} of receipt. The
    {stormwater_decision_days} begin when the Village deems the application complete, or within
    {stormwater_info_days} of receipt if it has asked for nothing more.
  questions: |
    How long does stormwater review take?
    When does the stormwater review period begin?
    How long can they wait to ask for more on a stormwater submittal?
    When should we expect a decision on the runoff permit?
    Who decides that the stormwater application is complete?
    What if they never ask for anything more on the stormwater plan?

2.permitting.3.b:
  twin: 1.permitting.3.b
  differs: >-
    Only Article 2 also requires the permit to issue when an agreed fee is paid in lieu of stormwater
    practices.
  summary: >-
    The Village must issue the stormwater permit once it approves the application, plan and maintenance
    agreement, or once an agreed fee is paid in lieu of stormwater management practices.
  questions: |
    When must the Village issue the stormwater permit?
    Does paying the fee in lieu get us the permit?
    Everything was approved. Can they still withhold the runoff permit?
    What has to be approved before the stormwater permit issues?
    Is the stormwater permit automatic after approval?

2.permitting.3.c:
  twin: 1.permitting.3.c
  summary: >-
    If the Village disapproves the stormwater application, plan or maintenance agreement, it must detail
    the reasons in writing.
  questions: |
    Will they explain why our stormwater plan was rejected?
    Does a stormwater denial have to be written?
    What if the maintenance agreement is turned down?
    Can they refuse the runoff permit without saying why?
    Do we get written comments when the pond design fails review?

2.permitting.3.d:
  twin: 1.permitting.3.d
  summary: >-
    If the Village asks for additional information and you submit it, the Village has
    {stormwater_more_info_days} from receiving it to tell you whether the stormwater plan and
    maintenance agreement are approved.
  questions: |
    We sent the revised stormwater calculations. When do we hear?
    How long does a stormwater resubmittal take?
    Can the reviewer ask for more on the stormwater plan?
    What is the deadline after we answer the stormwater comments?
    How soon must they act on extra information for the runoff permit?

2.permitting.4:
  summary: >-
    Holding a stormwater permit means accepting its conditions: build to the approved plan, give
    notices, have the work certified as built, and maintain it. The Village may suspend or revoke the
    permit for a violation. Our copy ends in this list, so there may be more conditions.
  questions: |
    What conditions come with a stormwater permit?
    What are our duties under the runoff permit?
  points:
    - say: >-
        The Village may suspend or revoke a stormwater permit for violating a condition, but only after
        written notification. That action may be appealed; the appeals section is missing from our copy.
      questions: |
        Can the Village suspend or pull my stormwater permit?
        Do I get a warning before the stormwater permit is revoked?
        Can a stormwater permit suspension be appealed?
        What if we break a stormwater permit condition?
    - say: >-
        The conditions bind whoever holds a stormwater permit, signed or not: the holder is deemed to
        have accepted them.
      questions: |
        I never signed the conditions. Do they bind me?
        Does holding the permit mean we accepted its terms?

2.permitting.4.a:
  summary: >-
    A stormwater permit does not relieve you of other duties: you must still comply with all other
    applicable federal, state and local laws and regulations.
  questions: |
    Does the stormwater permit cover all my other approvals?
    Do I still need state or federal permits?
    If I follow the Village permit, am I in the clear with everyone?
    Does this permit excuse me from other local laws?
    Is the runoff permit the only approval we need?

2.permitting.4.b:
  twin: 1.permitting.5.d
  summary: >-
    You must design and install all stormwater management measures, structural and non-structural, in
    accordance with the approved plan and the permit.
  questions: |
    Does the pond have to be built exactly as approved?
    Can we leave out a stormwater feature shown on the plan?
    Who installs the stormwater measures?
    Must construction match the stormwater plan?
    Are the non-structural measures mandatory too?

2.permitting.4.c:
  twin: 1.permitting.5.a
  differs: >-
    Article 1 asks for {erosion_start_days} of notice before work starts, and Article 2 for at least
    {stormwater_start_days}.
  summary: >-
    A stormwater permit holder must notify the Village at least {stormwater_start_days} before starting
    work under the plan, and within {stormwater_completion_days} of completing the stormwater practices.
    The permit may require more notices so that the Village can inspect during construction.
  questions: |
    How much notice before we start on the stormwater work?
    Do we tell the Village when the pond is finished?
    What notifications does the stormwater permit call for?
    Can the Village ask to be called at each stage of the basin work?
    How soon after completing the rain garden must we report it?
    Will they inspect the stormwater practices while they are being built?

2.permitting.4.d:
  summary: >-
    A licensed professional engineer must certify the stormwater practices "as built", and they must
    pass a final inspection by the Village or its designee. The Village tells you in writing of any
    changes needed to bring them into compliance.
  questions: |
    What is needed to close out the stormwater permit?
    Do you require record drawings after construction?
  points:
    - say: >-
        A licensed professional engineer must certify the stormwater practices "as built". A
        contractor's or surveyor's word is not enough.
      questions: |
        Do I need an as-built certification?
        Who has to sign off on the finished pond?
        Can my contractor or surveyor certify the basin?
        Does a PE need to confirm it was built to plan?
    - say: >-
        Completed stormwater practices must pass a final inspection by the Village or its designee, who
        tells you in writing of any changes required.
      questions: |
        Is there a final inspection of the stormwater work?
        What if the pond fails the Village's inspection?

2.permitting.4.e:
  twin: 1.permitting.5.c
  differs: >-
    Article 1 requires permission in writing before any modification, while Article 2 requires notice of
    significant modifications and lets the Village ask to approve them.
  summary: >-
    You must notify the Village of any significant proposed modification to an approved stormwater
    management plan. The Village may require you to submit it for approval before you carry it out.
  questions: |
    Can we change the stormwater plan after approval?
    We want to move the pond. Do we have to tell the Village?
    Do stormwater design revisions need to be approved again?
    What do we do before resizing the basin?
    Can we substitute a different stormwater device?
  points:
    - say: >-
        Only significant changes to an approved stormwater plan must be reported, before you make them.
        The text does not define significant, so ask the Village if in doubt.
      questions: |
        Must minor tweaks to the stormwater plan be reported?

2.permitting.4.f:
  twin: 1.permitting.8
  differs: >-
    Article 1's duty covers erosion controls until final stabilization, while Article 2's covers
    stormwater practices until they pass to the Village or to later owners.
  summary: >-
    The responsible party, meaning the owner, must maintain all stormwater practices as the plan
    describes. That duty lasts until they become the Village's responsibility, or are transferred to
    later private owners as specified in the approved maintenance agreement.
  questions: |
    Who maintains the detention pond after construction?
    Is the HOA responsible for the basin?
    Does the Village take over the pond?
    When does the developer's duty to maintain end?
    I bought a lot with a rain garden. Is the upkeep mine?
    Who mows and dredges the retention pond in the long run?
    What happens to stormwater maintenance when the property is sold?
    How long must I look after the stormwater facilities?
