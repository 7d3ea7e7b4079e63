# Stormwater practices once they are built, and regional treatment. Model-written; docs/answers.md explains
# the fields.

as_built:
  title: as-built certification and the final inspection
  open_question: true
  governs: [2.permitting.4.d]
  ask: Is as-built certification required?
  asks: |
    What is needed once a stormwater pond is finished?
  either:
    text: >-
      Stormwater practices must be certified "as built" by a licensed professional engineer, and must pass a
      final inspection by the Village or its designee. The erosion control article calls for neither.
    cites: [2.permitting.4.d, 2.permitting.4.c]
    notes:
      - >-
        The Village must be notified within {stormwater_completion_days} of their completion, and says in
        writing if changes are needed.
  next: [long_term_maintenance]
  related: [long_term_maintenance, completion_notice, closeout, guarantee_release]
  acts:
    who_decides: as_built.final_inspection
    next_step: as_built.final_inspection
    what_else: as_built.final_inspection
    go_ahead: as_built.final_inspection
    how_much: as_built.who_pays
  points:
    who_does:
      text: >-
        A licensed professional engineer must certify the stormwater practices "as built". A contractor or
        surveyor cannot, unless also licensed as one.
      cites: [2.permitting.4.d]
      asks: |
        Who certifies the as-builts?
        Can the contractor or a surveyor sign the as-built?
        ~ whose stamp goes on it?
        ~ who has to put a signature on that?
    final_inspection:
      text: >-
        Under a stormwater permit, the finished practices must pass a final inspection by the Village or its
        designee, against the approved plan and the ordinance. The erosion control article has no such step.
      cites: [2.permitting.4.d, 1.permitting.5]
      asks: |
        Is there a final inspection of stormwater work?
        ~ does anybody come and look at it?
        ~ is that the last step?
        ~ is there a village walk-through as well?
        ~ then does the village sign off on it?
        ~ does someone from the village come out?
    fails:
      text: >-
        If the practices do not pass, the Village says in writing what must be changed. The text we hold sets
        no time for making the changes.
      cites: [2.permitting.4.d]
      asks: |
        What if the final inspection is failed?
        ~ and if it doesn't match the plan?
        ~ what if it doesn't pass?
    erosion:
      text: >-
        As-built certification and the final inspection belong to the stormwater permit. Article 1 asks for
        neither under an erosion control permit.
      cites: [2.permitting.4.d, 1.permitting.5]
      asks: |
        Does the erosion permit need as-builts too?
        ~ is that only for stormwater?
    by_when:
      text: >-
        The Village must be notified within {stormwater_completion_days} of completing the practices. The text
        we hold sets no deadline or format for the as-built certification.
      cites: [2.permitting.4.c, 2.permitting.4.d]
      asks: |
        When are the as-builts due, and in what format?
        ~ when do you need those by?
    who_pays:
      text: >-
        The text we hold does not say what certification or the final inspection costs. Getting the
        certification is a condition of the owner's permit.
      cites: [2.permitting.4.d, 2.definitions.responsible-party]
      silent: true
    simpler:
      text: An engineer signs that it was built as planned, and then the Village comes to check.
      cites: [2.permitting.4.d]
    example:
      text: >-
        When a detention pond is finished, the owner tells the Village, the owner's engineer certifies it, and
        the Village inspects it against the plan.
      cites: [2.permitting.4.d, 2.permitting.4.c]
    which_engineer:
      text: >-
        The text we hold asks only for a licensed professional engineer. It does not say that this must be the
        designer, which state's license is needed, or that the engineer must have watched the work.
      cites: [2.permitting.4.d]
      silent: true
      refer: Ask Village Hall what it accepts.
      asks: |
        Must the design engineer be the one who certifies the as-builts?
        ~ can we hire a different engineer for that?
        ~ will an out-of-state PE do?
        ~ must the engineer have been there during construction?
    occupancy:
      text: >-
        The text we hold does not say whether occupancy or use must wait for the certification and final
        inspection. Both are conditions of the stormwater permit, which the Village may suspend or revoke if
        they are not met.
      cites: [2.permitting.4.d, 2.permitting.4]
      silent: true
      refer: Ask Village Hall before opening.
      asks: |
        Does occupancy depend on the final stormwater inspection?
        ~ can tenants move in before it's signed off?
        ~ may we start using the site in the meantime?
    scheduling:
      text: >-
        The text we hold does not say how the final inspection is booked, how soon the Village must come, or
        whether snow can delay it. The Village must be notified within {stormwater_completion_days} of
        completing the practices.
      cites: [2.permitting.4.d, 2.permitting.4.c]
      silent: true
      refer: Ask Village Hall when someone can come out.
      asks: |
        How is the final stormwater inspection scheduled?
        ~ how long is the wait for the inspector?
        ~ who do I call to set it up?
        ~ can it be inspected in winter?
    during_work:
      text: >-
        A stormwater permit may carry a special condition requiring extra notices, on the Village's schedule,
        so that practices can be inspected during construction. The text we hold has no separate rule on
        buried work, but it too must pass the final inspection.
      cites: [2.permitting.4.c, 2.permitting.4.d]
      refer: Ask Village Hall before covering anything up.
      asks: |
        Are stormwater practices inspected during construction?
        ~ must underground chambers be inspected before we cover them?
        ~ are there any inspections along the way?
    tolerance:
      text: >-
        The text we hold gives no tolerance for elevations or sizes, and names no field test. The Village
        checks the finished practices against the approved plan and the ordinance, and says in writing what
        must be changed.
      cites: [2.permitting.4.d, 2.permitting.4.b]
      silent: true
      refer: Ask the Village Engineer, through Village Hall.
      asks: |
        How closely must a finished pond match the plan?
        ~ how far off can the grades be?
        ~ is any field testing required?
    scope:
      text: >-
        The text we hold does not list what must be certified, or say whether it may be done in stages. It
        covers the "practice installations" that the ordinance requires, so the approved plan is the guide to
        which pipes and structures count.
      cites: [2.permitting.4.d, 2.permitting.4.b]
      silent: true
      refer: Ask Village Hall what it wants certified.
      asks: |
        What must the as-built certification cover?
        ~ does it include the sewers and inlets?
        ~ can it be certified one phase at a time?
    afterward:
      text: >-
        The text we hold names no certificate for passing, sets no limit on reinspections, and does not say
        whether corrected work must be certified again. The Village must put any required changes in writing.
      cites: [2.permitting.4.d]
      silent: true
      refer: Ask Village Hall for the result in writing.
      asks: |
        Does the Village issue a certificate after the final inspection?
        ~ is there paperwork showing it was accepted?
        ~ how many tries do we get?
        ~ does the engineer have to sign again after corrections?
    buyer:
      text: >-
        The text we hold does not say who must supply a certification that a seller never got. But the
        responsible party for stormwater is whoever holds title, so the Village may look to the new owner.
      cites: [2.permitting.4.d, 2.definitions.responsible-party]
      silent: true
      refer: Ask Village Hall what is on file, before closing if possible.
      asks: |
        Must a buyer supply as-builts that the seller never filed?
        ~ the last owner skipped it, is that my problem now?
        ~ do we inherit the missing certification?

long_term_maintenance:
  title: who maintains a stormwater practice
  open_question: true
  governs: [2.permitting.4.f]
  ask: Who maintains a stormwater pond?
  asks: |
    Who takes care of the basin after construction?
    ~ who looks after it afterward?
    ~ and who keeps it up in later years?
  either:
    text: >-
      The owner must maintain stormwater practices, such as a pond, as the approved plan requires, until the
      Village takes them over or they pass to later private owners under the maintenance agreement.
    cites: [2.permitting.4.f, 2.definitions.maintenance-agreement, 2.definitions.responsible-party]
    notes:
      - >-
        That agreement, if the site has one, should show who is responsible now. The section on what it must
        say is missing from our copy.
  next: [maintenance_agreement]
  related: [maintenance_agreement, as_built, stormwater_enforcement]
  acts:
    who_does: long_term_maintenance
    who_pays: long_term_maintenance
    by_when: long_term_maintenance.how_often
    how_much: long_term_maintenance.how_often
    next_step: long_term_maintenance.sold
    who_decides: long_term_maintenance.village_takes_over
    what_else: maintenance_agreement
    go_ahead: long_term_maintenance.altering
  points:
    sold:
      text: >-
        The duty passes to later owners, such as a homeowners' association, as the approved maintenance
        agreement specifies. Until then it stays with the responsible party. That means whoever holds title,
        so the Village may look to a buyer either way.
      cites: [2.permitting.4.f, 2.definitions.responsible-party, 2.definitions.maintenance-agreement]
      refer: Ask Village Hall for the site's agreement.
      asks: |
        Who maintains the pond after the lots are sold?
        Does the HOA inherit the basin?
        ~ and when we sell?
        ~ does that go to the next owner?
    village_takes_over:
      text: >-
        The text we hold allows for a practice to become the Village's responsibility, but does not say when,
        or that the Village must accept it. Until then the owner maintains it.
      cites: [2.permitting.4.f]
      asks: |
        Will the Village take over a stormwater pond?
        ~ doesn't the village look after it?
        ~ can we hand it over to the village?
    how_often:
      text: >-
        The upkeep that is due, and how often, is set by the site's stormwater management plan and maintenance
        agreement. The text we hold gives no schedule, cost or end date.
      cites: [2.permitting.4.f, 2.definitions.maintenance-agreement]
      silent: true
      asks: |
        How often must a pond be mowed, dredged or inspected?
        ~ what does the upkeep involve?
        ~ how much maintenance does it take?
    altering:
      text: >-
        A pond or other practice must be kept as the approved plan requires. The Village must be told before
        one is filled or reshaped, and may require that the change wait for its approval.
      cites: [2.permitting.4.f, 2.permitting.4.e]
      asks: |
        May a detention pond or swale be filled in?
        ~ can we get rid of it?
    simpler:
      text: The owner looks after the pond until the Village or a new owner formally takes it on.
      cites: [2.permitting.4.f]
    example:
      text: >-
        A developer maintains a subdivision's pond until it passes to the homeowners' association, as their
        maintenance agreement provides.
      cites: [2.permitting.4.f]
    reports:
      text: >-
        The text we hold calls for no yearly report on a finished pond, and no regular Village inspection. The
        site's plan or maintenance agreement may; the section on those agreements is missing from our copy.
      cites: [2.permitting.4.f, 2.maintenance.2]
      silent: true
      refer: Ask Village Hall for the site's agreement.
      asks: |
        Must a pond's owner file maintenance reports with the Village?
        ~ is there annual paperwork for it?
        ~ does the village check on it periodically?
    neglected:
      text: >-
        Upkeep is a condition of the stormwater permit, which the Village may suspend or revoke after written
        notice. Our copy lacks Article 2's enforcement section, so I cannot give fines or repair deadlines, or
        say whether the Village may do the work and assess owners.
      cites: [2.permitting.4.f, 2.permitting.4, 2.enforcement]
      silent: true
      refer: Ask Village Hall what the site's agreement allows.
      asks: |
        What happens if a stormwater pond is not maintained?
        ~ and if nobody keeps it up?
        ~ can the village make them fix the basin?
        ~ could the village repair it and bill the owners?
    dissolved:
      text: >-
        The text we hold does not say what happens when an association or developer no longer exists. The
        responsible party is whoever holds title to the property, so start with the deed to the pond and the
        maintenance agreement.
      cites: [2.permitting.4.f, 2.definitions.responsible-party]
      silent: true
      refer: Ask Village Hall for the site's agreement.
      asks: |
        Who maintains a pond if the HOA or developer is gone?
        ~ what if the association folds?
        ~ the builder went out of business years ago
    safety:
      text: >-
        The text we hold does not say whether a pond must be fenced, or who is liable for an injury or a
        failure. Design standards are in the Village's Requirements document, and a pond must be kept as its
        plan requires.
      cites: [2.permitting.4.f, 2.technical.1]
      silent: true
      refer: Ask Village Hall about fencing, and a lawyer or insurer about liability.
      asks: |
        Must a stormwater pond be fenced, and who is liable for accidents?
        ~ could we be sued if someone gets hurt in it?
        ~ do we need a railing or warning signs?
        ~ who answers for it if the berm gives way?
    pond_life:
      text: >-
        The text we hold does not mention stocking fish, treating algae or controlling mosquitoes. A pond must
        be maintained as its stormwater plan requires, and state and other laws still apply.
      cites: [2.permitting.4.f, 2.permitting.4.a]
      silent: true
      refer: Ask Village Hall, and the Wisconsin DNR before adding fish or chemicals.
      asks: |
        May a stormwater pond be stocked with fish or treated for algae?
        ~ can we put fish in it?
        ~ are we allowed to spray the weeds and scum?
        ~ it's breeding mosquitoes
    sharing_cost:
      text: >-
        The text we hold mentions no grants, and does not divide upkeep costs, past or future, among owners or
        the lots that drain to a pond. The owner maintains it until the duty passes to the Village or under
        the maintenance agreement.
      cites: [2.permitting.4.f, 2.definitions.maintenance-agreement]
      silent: true
      refer: Ask Village Hall for the site's agreement, and whether it knows of any funding.
      asks: |
        Is there help with the cost of maintaining a pond?
        ~ must the uphill neighbors pay a share?
        ~ is any funding available for repairs?
        ~ how is the bill split among the owners?
    handover:
      text: >-
        The text we hold does not cover warranties, a seller's disclosures, or refusing an unfinished or
        faulty pond. A required pond must be certified and pass a final inspection, and its upkeep passes to
        later owners as the maintenance agreement specifies.
      cites: [2.permitting.4.f, 2.permitting.4.d]
      silent: true
      refer: Ask Village Hall for the site's agreement, and a lawyer about the sale.
      asks: |
        Must a pond be in good order before it is handed over?
        ~ do we have to accept it in that condition?
        ~ does the developer guarantee it for a while?
        ~ should we have been told about it when we bought?
    older_pond:
      text: >-
        The text we hold does not say how it treats a pond built before this ordinance. Its upkeep rule is a
        condition of permits issued under it, so an older pond's own approval or agreement is the place to
        look.
      cites: [2.permitting.4.f, 2.applicability.1.a]
      silent: true
      refer: Ask Village Hall what is on file for the site.
      asks: |
        Do the maintenance rules cover a pond older than the ordinance?
        ~ ours was dug decades ago, does this still apply?
        ~ are old basins grandfathered in?

regional_fee:
  title: the fee for regional treatment
  governs: [2.performance.4.b.2.d]
  ask: What is the fee for regional treatment?
  asks: |
    Can we pay a fee in lieu of building our own pond?
  either:
    text: >-
      The Village may allow a regional stormwater facility in place of on-site practices, for a negotiated
      fee; the text gives no amount. The Village must consider a fair share of the cost of land, engineering
      design, construction and maintenance.
    cites: [2.performance.4.b.2.d, 2.permitting.3.b, 2.performance.4.b, 2.performance.4.a]
    notes:
      - Once an agreed fee in lieu of on-site practices is paid, the Village issues the permit.
  next: [regional_fee.off_site]
  related: [fee, performance_standards, long_term_maintenance]
  acts:
    how_much: regional_fee
    next_step: regional_fee.who_decides
    who_does: regional_fee.who_decides
    what_else: regional_fee.off_site
  points:
    off_site:
      text: |-
        Stormwater may be treated off-site if the Village approves and all of these hold:
        - a Village-approved system plan covers the runoff
        - the facility is in place before it is needed
        - it gives control at least equal to on-site practices
        - someone is legally bound to maintain it
        - any negotiated fee is paid
      cites: [2.performance.4.b, 2.performance.4.a]
      asks: |
        May stormwater be treated off-site?
        What are the conditions for using a shared regional pond?
        ~ does it have to be on our own land?
        ~ what are the conditions
        ~ what do we have to meet for that
        ~ what are the requirements
        ~ what if the pond isnt built yet
        ~ who has to maintain the shared pond
        ~ what would we need to show
        ~ what if it hasnt been built yet
    who_decides:
      text: >-
        The Village decides whether a regional facility may be used, and negotiates the fee with the
        applicant. It does not have to offer the option.
      cites: [2.performance.4.b, 2.performance.4.b.2.d]
      refer: Ask Village Hall whether one serves the site.
      asks: |
        Is a developer entitled to use a regional facility?
        ~ can they turn that down?
    by_when:
      text: >-
        The permit is issued once the agreed fee in lieu is paid, so expect to pay before work starts. The
        text we hold names no due date.
      cites: [2.permitting.3.b, 2.permitting.1]
      asks: |
        When is the fee in lieu paid?
    who_pays:
      text: The applicant pays the regional treatment fee, in an amount negotiated with the Village.
      cites: [2.performance.4.b.2.d]
    simpler:
      text: Instead of building a pond, a project may be allowed to use a shared one and pay its fair share.
      cites: [2.performance.4.a, 2.performance.4.b.2.d]
    example:
      text: >-
        A store with no room for a pond drains to an approved regional basin, and pays a negotiated share of
        its land, design, construction and upkeep.
      cites: [2.performance.4.b.2.d]
    payments:
      text: >-
        The text we hold speaks of one negotiated fee, which takes maintenance into account. It does not say
        whether later charges can follow, or provide for installments, refunds, land in place of money, or
        credit for an earlier owner's payment.
      cites: [2.performance.4.b.2.d, 2.permitting.3.b]
      silent: true
      refer: Ask Village Hall, and get the terms in writing.
      asks: |
        Is the regional treatment fee paid only once?
        ~ is it a recurring charge?
        ~ can we spread the payments out?
        ~ is it refunded if the basin falls through?
        ~ would they take something other than money?
    share:
      text: >-
        The text we hold has no formula or cap for the fee, and no way to settle a deadlock. The Village must
        consider an equitable distribution of the costs. Without its approval of off-site treatment, the
        standards must be met on the site.
      cites: [2.performance.4.b.2.d, 2.performance.4.b]
      silent: true
      refer: Ask Village Hall how it would work out the share.
      asks: |
        Is there a formula or a limit for the regional fee?
        ~ is it prorated by acreage?
        ~ and if the negotiation goes nowhere?
    partial:
      text: >-
        The Village may excuse all or part of the on-site requirements where a regional option exists, so a
        mix is possible. The off-site facility must be sized to give control at least equal to on-site
        practices, and a negotiated fee is due.
      cites: [2.performance.4.b.2.d, 2.performance.4.b.2.b]
      refer: Ask Village Hall what it would approve.
      asks: |
        Can stormwater be treated partly on-site and partly off-site?
        ~ is it all or nothing?
        ~ could we send just some of the runoff there?
    not_ready:
      text: >-
        An off-site facility qualifies only if it will be in place before construction creates the need, and
        is large enough to control runoff as well as on-site practices would. The text does not mention a
        temporary pond as a stopgap.
      cites: [2.performance.4.b.2.a, 2.performance.4.b.2.b]
      refer: Ask Village Hall what it would approve.
      asks: |
        What if the regional pond is full or will be finished late?
        ~ could an interim basin cover us until then?
        ~ and if it has no room left for our runoff?
    private_pond:
      text: >-
        The text we hold does not say who must own a shared facility, or cover easements, the owner's consent
        or connecting pipes. It requires a Village-approved system plan and an entity legally bound to
        maintain the facility, and its fee has no exception for private ones.
      cites: [2.performance.4.b.2.c, 2.performance.4.b.1, 2.performance.4.b.2.d, 2.purpose.2]
      silent: true
      refer: Ask Village Hall what it would accept.
      asks: |
        Can neighboring sites share a privately owned pond?
        ~ would an agreement between the owners be enough?
        ~ does the pond's owner have to agree?
        ~ who lays the line over to it?
