# Model-written. The fields are explained in authority-and-purpose.yaml.

1.permitting.1:
  summary: >-
    You may not begin land disturbing work that the erosion control rules cover until the Village has
    approved your erosion and sediment control plan and issued a permit.
  questions: |
    Can I start digging before the permit comes through?
    Does the erosion plan have to be approved first?
    May we clear the brush while the application is pending?
    What do I need in hand before breaking ground?
    Can I get the permit after the work has begun?
    Is turning in the application enough to get going?
    Can we strip topsoil while we wait?
    Do I need both a plan and a permit?

1.permitting.2:
  summary: >-
    To apply for an erosion control permit, submit an application and an erosion and sediment control
    plan, and pay the application fee on the Village's fee schedule. By applying, you authorize the
    Village to enter the site to get what it needs to review the plan.
  questions: |
    How do I apply for an erosion control permit?
    What do I have to turn in with the application?
    What paperwork should I bring to Village Hall?
    Is there an application fee?
    What are the steps to get a grading permit?
    Who submits the erosion application?
    What makes an erosion application complete?
  points:
    - say: >-
        By applying, you authorize the Village to enter the site to get what it needs to review your
        erosion control plan.
      questions: |
        Does applying let the Village walk my property?

1.permitting.3:
  summary: >-
    The Village reviews an erosion control application that comes with a plan and the fee. It may ask
    for more information within {erosion_info_days}, and must tell you its decision within
    {erosion_decision_days} of a complete application. It then issues the permit or gives its reasons in
    writing.
  questions: |
    How does the erosion permit review work?
    What happens after I hand in my application?
    Walk me through the approval process.
    Will they look at my application without the fee?
    What stages does an erosion application go through?

1.permitting.3.a:
  summary: >-
    The Village must tell you within {erosion_decision_days} of receiving a complete erosion control
    application whether it is approved. If something is missing, it may request additional information
    within {erosion_info_days} of receiving the application.
  questions: |
    How long does it take to get an erosion permit?
    When will I hear back on my application?
    How long does the Village have to decide?
    Until when can they ask me for missing items?
    What is the turnaround time for plan review?
    When does the review clock start?
    How far ahead should I apply?
    Is there a deadline for the Village to say my application is incomplete?

1.permitting.3.b:
  summary: If the Village approves your application and erosion control plan, it must issue the permit.
  questions: |
    Once my plan is approved, do they have to give me the permit?
    Can the Village hold back the permit after approving everything?
    What happens when the application is approved?
    Is issuing the permit mandatory after approval?
    My erosion plan passed review. What comes next?

1.permitting.3.c:
  summary: >-
    If the Village disapproves your application or erosion control plan, it must state the reasons in
    writing.
  questions: |
    Do they have to tell me why I was turned down?
    Will I get a letter explaining a denial?
    Can the Village reject my plan without a reason?
    They said no over the phone. Is that enough?
    What happens if my erosion application is denied?
    Am I entitled to a written explanation?

1.permitting.3.d:
  summary: >-
    If the Village asks for additional information and you submit it, the Village has
    {erosion_more_info_days} from receiving it to tell you whether the erosion control plan is approved.
  questions: |
    I sent in the extra information. How long until they answer?
    How fast must the Village respond to a resubmittal?
    Does the clock restart when I send revisions they asked for?
    Can they ask for more details during review?
    How long is the second review?

1.permitting.4:
  summary: >-
    The Village may require a surety bond or irrevocable letter of credit before it issues an erosion
    control permit, to guarantee that the plan and permit conditions are carried out in good faith. The
    text sets no amount.
  questions: |
    Do I have to post a bond for the erosion permit?
    Can the Village ask for a deposit or security?
    What is the bond for?
    Do I need to put money up front to guarantee the work?
    Can they make a bond a condition of approval?
  points:
    - say: >-
        The Village may require a surety bond or irrevocable letter of credit, but need not. The text
        names no other form of security, and sets no amount.
      questions: |
        Will a letter of credit do?
        Is a financial guarantee always required for grading?
        What forms of surety are accepted?

1.permitting.5:
  summary: >-
    An erosion control permit holder must give notice before starting and after installing controls,
    install, maintain and inspect the controls, keep a log, repair damage, and get written permission
    before changing the plan. The Village must be let in, and the plan kept at the site.
  questions: |
    What do I have to do once I have the erosion permit?
    What are a permit holder's duties?
    Give me a checklist for staying in compliance.
    What strings come with the permit?
    What are the standard requirements in every erosion permit?
    What is expected of us during construction?
    I got my permit. Now what?
    What obligations does the contractor take on?

1.permitting.5.a:
  summary: >-
    An erosion control permit holder must notify the Village {erosion_start_days} before starting any
    land disturbing work.
  questions: |
    Do I have to call before I start digging?
    How much notice does the Village need before we break ground?
    Can I start the same day I get the permit?
    When do I tell the Village the excavator is coming?
    Is there a heads-up required ahead of earthwork?
    How many days ahead do I give the start notice?

1.permitting.5.b:
  summary: >-
    An erosion control permit holder must notify the Village within {erosion_completion_days} after
    installing any best management practice (BMP), such as silt fence.
  questions: |
    Do I tell the Village when the silt fence is up?
    How soon after installing controls must I report it?
    Is there a notice once the BMPs are in?
    We finished the tracking pad. Does anyone need to know?
    What is the deadline for the installation notice?

1.permitting.5.c:
  summary: >-
    You must get the Village's permission in writing before you modify the approved erosion and sediment
    control plan.
  questions: |
    Can I change my erosion plan after it is approved?
    Do I need permission to move the silt fence somewhere else?
    Is a verbal OK enough for a field change?
    Can we swap one control for another and tell the Village later?
    Who has to sign off on revisions to the erosion plan?
    May the contractor deviate from the approved drawing?
    What do I do before altering the controls?
    Does a plan change need written approval?

1.permitting.5.d:
  summary: >-
    You must install all the best management practices (BMPs), or erosion controls, shown in the
    approved plan.
  questions: |
    Do I have to put in everything shown on the plan?
    Can I skip a control that seems unnecessary?
    Which erosion controls must be installed?
    Is it OK to install only some of the BMPs?
    Are the measures on the approved drawing mandatory?

1.permitting.5.e:
  summary: >-
    The permit holder must maintain all road drainage systems, stormwater drainage systems, best
    management practices (BMPs) and other facilities identified in the erosion control plan.
  questions: |
    Who keeps up the ditches and drains during construction?
    What do I have to maintain while the job is going?
    Do I have to fix a silt fence that fell down?
    Is the road drainage my responsibility while we build?
    Does the builder look after the drainage shown on the plan?

1.permitting.5.f:
  summary: >-
    The permit holder must repair any siltation or erosion damage that the work causes to adjoining
    surfaces and drainage ways, and record the repairs in the site erosion control log. The holder must
    also remove sediment that builds up in downstream culverts, storm sewers and other drainage
    facilities.
  questions: |
    Our site silted up the ditch. Is that on us?
    What do I do if soil leaves my site?
  points:
    - say: >-
        The permit holder must remove sediment that builds up in downstream culverts, storm sewers and
        other drainage facilities.
      questions: |
        Do I have to clean out the culvert downstream?
        Who gets the sand out of the storm sewer after construction runoff?
    - say: >-
        The permit holder must repair siltation or erosion damage that the work causes to adjoining
        surfaces and drainage ways, such as a neighbor's yard or the street.
      questions: |
        Who cleans up mud that washes onto the road from a building site?
        Dirt from the construction next door ran into my yard. Who fixes it?
        Must the builder repair washouts on the neighbor's land?
        There is muck all over the sidewalk from the job site.
    - say: Repairs of siltation or erosion damage must be recorded in the site erosion control log.
      questions: |
        Do cleanup repairs have to be written down?

1.permitting.5.g:
  summary: >-
    Inspect the erosion controls at least once each week, and within {rain_hours} after each rain of
    {rain_depth} or more that causes runoff during active construction. Make any needed repairs, and
    record each inspection in the site erosion control log.
  questions: |
    How often do I have to check the silt fence?
    Do I need to inspect after a storm?
    How much rain triggers an inspection?
    How soon after a downpour must we walk the site?
  points:
    - say: >-
        The site erosion control log must give each inspection's findings, its date, the name of the
        person who inspected and the present phase of construction.
      questions: |
        What goes in the erosion control log?
        Which details must each log entry have?
        Do I have to keep inspection records?
        Does the log need the inspector's name?
        What should I write down after each site check?
    - say: >-
        The weekly inspection is due whether or not it rains. A rain of {rain_depth} or more that causes
        runoff calls for another within {rain_hours}.
      questions: |
        Are weekly checks needed when it is dry?
    - say: >-
        The responsible party does the routine inspections, not the Village. The text asks for no
        license or training, only the inspector's name in the log.
      questions: |
        Who does the routine inspections, us or the Village?
        Must the person who inspects be certified?

1.permitting.5.h:
  summary: >-
    A permit holder must allow the Village to enter the site, to inspect it or to do work needed to
    bring it into compliance with the plan. A copy of the erosion and sediment control plan must be kept
    at the construction site.
  questions: |
    What must a permit holder allow and keep at the site?
  points:
    - say: A copy of the erosion and sediment control plan must be kept at the construction site.
      questions: |
        Does a copy of the plan have to be at the job site?
        Can I keep the erosion plan back at the office?
        What paperwork must be on hand at the site?
        Where should the approved plan be kept?
    - say: >-
        A permit holder must let the Village enter the site, to inspect it or to do work needed to bring
        it into compliance with the plan. The text requires no advance notice.
      questions: |
        Do I have to let the inspector on my site?
        Can Village staff come onto the property during construction?
        May I refuse the Village access?
        Can the Village come in and fix the controls itself?

1.permitting.6:
  summary: >-
    The Village may add conditions to an erosion control permit, beyond the standard requirements, where
    they are needed to assure compliance with the performance standards.
  questions: |
    Can the Village put extra conditions on my permit?
    Why does my erosion permit have terms that aren't in the ordinance?
    Are site-specific conditions allowed?
    Can they tack on more requirements when they issue it?
    Is the standard list all they can ask of me?

1.permitting.7:
  summary: >-
    An erosion control permit lasts {permit_days} from issuance, or as long as the building permit or
    other construction authorization, whichever is longer. The Village may extend it one or more times
    for up to an additional {extension_days}.
  questions: |
    How long is the erosion permit good for?
    When does my permit expire?
    Does it last as long as my building permit?
    Does the permit period run from issue or from the start of work?
  points:
    - say: >-
        The Village may extend an erosion control permit one or more times for up to an additional
        {extension_days}. The text does not say whether that is each time or in total.
      questions: |
        Can I get an extension?
        The job is running late. Can the permit be renewed?
        How many times can it be extended?
    - say: >-
        The Village may require more controls (BMPs) as a condition of an extension, if they are needed
        to meet the ordinance.
      questions: |
        Can they require more controls if I extend?

1.permitting.8:
  summary: >-
    Erosion controls (BMPs) must stay up, and be maintained by the responsible party, until the site has
    reached final stabilization.
  questions: |
    When can I take the silt fence down?
    How long do erosion controls have to stay up?
    Who maintains the controls during the job?
    The building is done but there's no grass yet. Can the barriers come out?
    When does my duty to keep up the BMPs end?
    Do I keep maintaining controls while work is paused?
    Can we pull the controls right after seeding?
    Until what point am I responsible for erosion control?

1.plan.1:
  summary: >-
    An erosion and sediment control plan must be prepared and submitted to the Village. It must include
    at least the information asked for in a separate document, the Village of Prairie du Sac Erosion
    Control and Stormwater Management Requirements.
  questions: |
    Do I have to submit an erosion control plan?
    Who does the erosion plan go to?
    Where are the plan requirements listed?
    Which document sets the minimum for an erosion plan?
    Is a plan required for every erosion permit?

1.plan.2:
  summary: >-
    You must amend the erosion control plan if a change in design, construction, operation or
    maintenance could reasonably release pollutants and the plan does not address it. You must also
    amend it if its measures fail to reduce the impact of polluted runoff, or if the Village notifies
    you that changes are needed.
  questions: |
    When do I have to update my erosion plan?
    Our design changed. Must the plan be revised?
    The controls aren't working. Do we need a new plan?
    Can the Village make me redo the plan?
    What triggers a plan amendment?
    Mud keeps getting past the measures we planned. What now?
    We got a notice asking for plan changes. Is that mandatory?
    Does a change in how we build mean amending the plan?

1.fees:
  summary: >-
    The Village Board sets the fees and may change them by resolution. The ordinance gives no amounts;
    the fee schedule is available at Village Hall.
  questions: |
    Where can I find the fee schedule?
    Who decides what the permit costs?
    Can the fees go up?
    Are the prices listed in the ordinance?
    How much is the erosion permit?
    How does the Village change its fees?
    Where do I see the current rates for permits?
    Does it take a board vote to raise the fee?
