# Who applies, and how far ahead. Model-written; docs/answers.md explains the fields.

responsible:
  title: who is responsible
  open_question: true
  governs: [1.performance.1, 2.performance.1]
  ask: Who is responsible, the owner or the contractor?
  asks: |
    Who is the responsible party?
    Is it on the builder or on me as the owner?
  either:
    text: >-
      The owner is responsible for having the plan made and carried out, even when a builder does the work.
      For erosion control, a contractor hired to meet the standards can be a "responsible party" too; for
      stormwater it is only the owner.
    cites: [1.definitions.responsible-party, 2.definitions.responsible-party, 1.performance.1,
      2.performance.1, 1.permitting.2]
    notes:
      - The responsible party applies for the permit. The text does not say who must sign.
  stormwater:
    text: >-
      For stormwater, the responsible party is the owner: whoever holds fee title. The owner may hire out the
      plan and the work, but stays responsible for them.
    cites: [2.definitions.responsible-party, 2.performance.1, 2.permitting.2]
  next: [duties, application]
  related: [duties, application, forfeiture, fee]
  borrows: [forfeiture.who_pays]
  acts:
    who_does: responsible.who_applies
    next_step: application
    by_when: apply_by
    who_decides: responsible.contract
  points:
    who_applies:
      text: >-
        The responsible party applies. For the erosion control permit that is either the owner or a contractor
        hired to meet the standards; for the stormwater permit it is the owner.
      cites: [1.permitting.2, 1.definitions.responsible-party, 2.permitting.2,
        2.definitions.responsible-party]
      asks: |
        Who applies for the permit?
        Can the contractor pull the permit for the owner?
        ~ is that my job or the excavator's?
        ~ whose name goes on it?
        ~ can he take out the permit instead of me?
        ~ which of us puts in the application?
    signing:
      text: >-
        The text does not say who must sign the application, or whether every owner must. It says only that
        the responsible party applies: the owner, or for erosion control a contractor hired to meet the
        standards.
      cites: [1.permitting.2, 1.definitions.responsible-party, 2.definitions.responsible-party]
      silent: true
      refer: Ask Village Hall what its form needs.
      asks: |
        Who has to sign the application?
        Can an agent or one co-owner sign?
        ~ do we both need to sign it?
        ~ whose signature do they need?
    contract:
      text: >-
        The owner may hire out the plan and the work by contract, but stays responsible for seeing them done.
        Who bears the cost between owner and contractor is up to their contract.
      cites: [1.performance.1, 2.performance.1, 1.definitions.responsible-party]
      asks: |
        Can the owner hand responsibility to the builder by contract?
        ~ my builder handled it all, so am I off the hook?
        ~ what if the contractor messes up?
        ~ can I make the builder answer for it?
    village:
      text: >-
        The Village administers and enforces these rules itself. The text does not name the official who
        decides.
      cites: [1.authority.3, 2.authority.3]
    tenant:
      text: >-
        A tenant is not a responsible party just by renting. That is the owner who holds fee title or, for
        erosion control, someone hired to meet the standards.
      cites: [1.definitions.responsible-party, 2.definitions.responsible-party]
      asks: |
        Is a tenant or the landlord responsible?
        ~ what if we only lease the land?
    who_pays:
      text: >-
        The responsible party, normally the owner, pays the permit fee and must have the plan made and carried
        out. How an owner and a contractor share the cost is up to their contract.
      cites: [1.permitting.2, 1.performance.1, 2.permitting.2.a, 2.performance.1]
    simpler:
      text: >-
        It is the owner's land, so it is the owner's duty. A contractor can do the work, but the owner has to
        see that it gets done.
      cites: [1.performance.1, 2.performance.1]
    example:
      text: >-
        An owner hires an excavator to put up and maintain the silt fence. Both are responsible parties for
        erosion control, and the owner must still see the plan carried out.
      cites: [1.definitions.responsible-party, 1.performance.1]
    agent:
      text: >-
        The text does not mention proof of title, letters of authority, executors or a local contact. It says
        that the responsible party applies: the title holder or, for erosion control, someone working under a
        contract or agreement to meet the standards.
      cites: [1.permitting.2, 1.definitions.responsible-party, 2.definitions.responsible-party]
      silent: true
      refer: Ask Village Hall what its form needs.
      asks: |
        Can someone apply for an absent owner or an estate?
        ~ is written permission from the owner enough?
        ~ is proof of ownership needed?
        ~ the owner has died, who applies?
    no_title:
      text: >-
        The text has no rule for a buyer who has not closed, or an easement holder. For stormwater, the
        responsible party is whoever holds fee title; for erosion control it can also be someone working under
        an agreement to meet the standards.
      cites: [1.definitions.responsible-party, 2.definitions.responsible-party, 1.permitting.2,
        2.permitting.2]
      silent: true
      refer: Ask Village Hall whose name it wants on the application.
      asks: |
        Can a buyer apply before closing on the land?
        ~ we only have an accepted offer so far
        ~ what if we just hold an easement?
    new_owner:
      text: >-
        The text we hold does not say that a sale or foreclosure releases the permit holder, or who answers
        for earlier violations. Whoever holds title is a responsible party, and erosion controls must be
        maintained until final stabilization. Stormwater upkeep passes to later owners as the maintenance
        agreement specifies.
      cites: [1.definitions.responsible-party, 2.definitions.responsible-party, 1.permitting.8,
        2.permitting.4.f]
      silent: true
      refer: Ask Village Hall before the land changes hands.
      asks: |
        Who is responsible after an unfinished site is sold?
        ~ does the buyer take on the seller's violations?
        ~ am I still answerable for lots I've sold?
        ~ what if the lender takes it back?
    names:
      text: >-
        The text does not say whether a contractor must be named on the application, whether two names may go
        on it, or what happens if co-owners disagree. An owner is a responsible party, and may apply.
      cites: [1.permitting.2, 1.definitions.responsible-party, 2.definitions.responsible-party]
      silent: true
      refer: Ask Village Hall what its form needs.
      asks: |
        Must the contractor be named on the application?
        ~ we haven't picked an excavator yet
        ~ can the owner and builder apply jointly?
        ~ what if a co-owner objects?
    personal:
      text: >-
        The text we hold does not say whether a company's members, officers or consultants are personally
        liable. The entity holding title is a responsible party. For erosion control, so is one hired to meet
        the standards, and "any person" in violation can be fined.
      cites: [1.definitions.responsible-party, 2.definitions.responsible-party, 1.enforcement.6]
      silent: true
      refer: Ask a lawyer; Village Hall can say who is named on the permit.
      asks: |
        Can an LLC's owner, an officer or a consultant be personally liable?
        ~ does the company shield me?
        ~ could they come after the engineer?
    contractor_fails:
      text: >-
        The owner stays responsible for having the plan carried out, even if the contractor quits or goes
        bankrupt. The text does not cover withholding payment or recovering costs; that is a matter for their
        contract, or a lawyer.
      cites: [1.performance.1, 2.performance.1]
      asks: |
        What if the contractor quits or goes out of business?
        ~ the excavator walked off the job
        ~ can I withhold his money until it's done?

apply_by:
  title: how far ahead to apply
  ask: How far ahead should one apply?
  asks: |
    How early do I need to file before starting work?
  either:
    text: >-
      [Apply|The application should be in] at least {decision_days} ahead, plus {start_days} for the start
      notice. That is our estimate from the review time; the text sets no lead time. A stormwater review can
      take up to {stormwater_info_days} longer.
    cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.5.a, 1.permitting.1]
    notes:
      - A request for more information can add time. Work may not start until the permit is issued.
  stormwater:
    text: >-
      [Apply|The application should be in] early enough for up to {stormwater_info_days} before review starts,
      {stormwater_decision_days} of review and {stormwater_start_days} of start notice. That is our estimate;
      the text sets no lead time.
    cites: [2.permitting.3.a, 2.permitting.4.c, 2.permitting.1]
    notes:
      - A request for more information can add time. Work may not start until the permit is issued.
  page: deadlines
  next: [application]
  related: [decision, application, permit_first, start_notice]
  borrows: [decision.faster, decision.business_day, decision.holidays]
  acts:
    by_when: apply_by
    next_step: application
    who_does: responsible.who_applies
    who_decides: decision.who_decides
    what_else: application
  points:
    late:
      text: >-
        [You can|The applicant can] still apply: the date is our estimate, not a legal deadline. The Village
        may decide sooner than it has to, but the start must wait for the permit.
      cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.1]
      asks: |
        What if it is too late to apply in time for the start?
        ~ we've missed that date, now what?
        ~ is that a hard deadline?
        ~ that's already behind us
    simpler:
      text: >-
        The Village has {decision_days} to decide once the application is complete, and [you|the applicant]
        cannot dig until the permit is issued. So apply well ahead.
      cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.1]
    example:
      text: >-
        For a start in early June, a complete erosion control application should be in by early April, and a stormwater application by mid March.
      cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.5.a]
    early:
      text: >-
        The text sets no earliest date to apply. An erosion control permit's time runs from the day it is
        issued, so a very early one may run out. Article 2's subsection on duration is missing from our copy.
      cites: [1.permitting.7, 1.permitting.1, 2.permitting.6]
      silent: true
      refer: Ask Village Hall about timing.
      asks: |
        Can an application be filed too far ahead?
        ~ can we apply now for next year?
        ~ any downside to filing months early?
