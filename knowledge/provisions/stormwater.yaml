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
      final inspection by the Village or its designee. An erosion control permit calls for neither.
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
        designee, against the approved plan and the ordinance. An erosion control permit has no such step.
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
        If the practices do not pass, the Village says in writing what must be changed. The text sets no time
        for making the changes.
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
        sets no deadline or format for the as-built certification.
      cites: [2.permitting.4.c, 2.permitting.4.d]
      asks: |
        When are the as-builts due, and in what format?
        ~ when do you need those by?
    who_pays:
      text: >-
        The text does not say what certification or the final inspection costs. Getting the certification is a
        condition of the owner's permit.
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
    cites: [2.permitting.4.f, 2.definitions.maintenance-agreement, 2.permitting.4.e]
    notes:
      - >-
        So that agreement shows who is responsible now. The section on what it must say is missing from our
        copy.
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
        The duty passes to later owners, such as a homeowners' association, only as the approved maintenance
        agreement specifies. Until then it stays with the responsible party.
      cites: [2.permitting.4.f, 2.definitions.maintenance-agreement]
      refer: Ask Village Hall for the site's agreement.
      asks: |
        Who maintains the pond after the lots are sold?
        Does the HOA inherit the basin?
        ~ and when we sell?
        ~ does that go to the next owner?
    village_takes_over:
      text: >-
        The text allows for a practice to become the Village's responsibility, but does not say when, or that
        the Village must accept it. Until then the owner maintains it.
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
        A pond or other practice must be kept as the approved plan requires, so filling or reshaping one is a
        matter for the Village, which must be told first.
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

regional_fee:
  title: the fee for regional treatment
  governs: [2.performance.4.b.2.d]
  ask: What is the fee for regional treatment?
  asks: |
    Can we pay a fee in lieu of building our own pond?
  either:
    text: >-
      The fee for using a regional stormwater facility is negotiated with the Village; the text gives no
      amount. The Village must consider a fair share of the cost of land, engineering design, construction and
      maintenance.
    cites: [2.performance.4.b.2.d, 2.permitting.3.b, 2.performance.4.a]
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
      text: The permit is issued once the agreed fee in lieu is paid, so it is due before work starts.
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
