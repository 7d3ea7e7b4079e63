# Applying for a permit, and who does it. Model-written; docs/answers.md explains the fields.

permit_first:
  title: starting before the permit is issued
  governs: [1.permitting.1, 2.permitting.1]
  ask: Can work start before the permit is issued?
  borrows: [other_permits.building_permit]
  asks: |
    Can we dig while the application is under review?
    May I begin now and get the permit afterward?
    ~ can we get going in the meantime?
  either:
    text: >-
      Work that needs a permit may not start until the Village has approved the plan and issued the permit.
      Starting early risks a stop-work order and daily fines.
    cites: [1.permitting.1, 2.permitting.1, 1.enforcement.1, 1.definitions.construction-site, 1.permitting.2]
    notes:
      - >-
        Review can take {decision_days} from a complete application, and the Village then needs {start_days}
        of notice.
  stormwater:
    text: >-
      Work that needs a stormwater permit may not start until the Village has issued it. The whole project
      counts, so no part of it may begin.
    cites: [2.permitting.1, 2.permitting.2, 2.definitions.land-development-activity]
  next: [application, decision]
  related: [application, decision, start_notice, stop_work, forfeiture, silence_not_approval]
  acts:
    go_ahead: permit_first
    next_step: application
    by_when: apply_by
    how_much: forfeiture
    who_decides: decision.who_decides
    who_does: responsible.who_applies
  points:
    prep_work:
      text: >-
        Clearing, grubbing, demolition and stripping topsoil are land disturbance, so they wait for the permit
        too. The whole project counts: [you|the applicant] cannot begin with a small part of it.
      cites: [1.permitting.1, 2.permitting.1, 1.definitions.land-disturbing-construction-activity,
        1.definitions.construction-site]
      asks: |
        Can clearing or prep work start before the permit?
        Can we do a small part first and stay under the limit?
        ~ not even pulling stumps or stripping topsoil?
        ~ can we at least take out the brush?
        ~ just the demolition, then?
    no_digging:
      text: >-
        Work that leaves the ground and its cover as they are, such as surveying or staking, is not land
        disturbance and needs no permit under this chapter.
      cites: [1.definitions.land-disturbing-construction-activity,
        2.definitions.land-disturbing-construction-activity, 1.permitting.1]
      asks: |
        Is surveying or staking allowed before the permit?
        ~ is there anything we can do while we wait?
    already_started:
      text: >-
        [Stop the digging and apply now|The work should stop, and an application should come in now]. The text
        has no after-the-fact permit, and each day of unpermitted work can cost {forfeiture_min} to
        {forfeiture_max}.
      cites: [1.permitting.1, 1.enforcement.1.a, 1.enforcement.6]
      refer: Call Village Hall today.
      stormwater:
        text: >-
          [Stop the work and apply now|The work should stop, and an application should come in now]: it may
          not go on without the stormwater permit. Article 2's penalties are missing from our copy.
        cites: [2.permitting.1, 2.enforcement]
        refer: Call Village Hall today.
      asks: |
        What if work has already started without a permit?
        Is there an after-the-fact permit?
        ~ oops, we already began
        ~ the digging is already under way
        ~ we didn't know and went ahead
    emergency:
      text: The text makes no exception for emergency or urgent work, and offers no early-start permission.
      cites: [1.permitting.1, 2.permitting.1]
      silent: true
      refer: If the work cannot wait, call Village Hall first.
      asks: |
        Is there an exception for emergency work?
        Can we get permission for an early start?
        ~ what if it's urgent?
        ~ but this can't wait, a pipe burst
    controls_first:
      text: >-
        The text does not say whether erosion controls may go in before the permit is issued. Trenching in
        silt fence or building an entrance disturbs ground, so the safe course is to wait for the permit.
      cites: [1.permitting.1, 1.definitions.land-disturbing-construction-activity]
      silent: true
      refer: Ask Village Hall if it cannot wait.
      asks: |
        May silt fence go in before the permit is issued?
        ~ what about just installing the erosion controls?
    simpler:
      text: Permit first, dig second. Having applied is not enough.
      cites: [1.permitting.1, 2.permitting.1]
    example:
      text: >-
        An owner who applies in April and starts grading while waiting is working without a permit, even if it
        is granted in May.
      cites: [1.permitting.1, 2.permitting.1]

application:
  title: how to apply
  governs: [1.permitting.2, 2.permitting.2]
  ask: How does one apply for a permit?
  asks: |
    What goes in with the application?
    What do I need to hand in to get the permit?
    What are the steps to apply?
  erosion:
    text: >-
      For the erosion control permit, [hand in|the responsible party hands in] these at Village Hall before
      any work starts:
    cites: [1.permitting.2, 1.permitting.1]
    stages: [apply]
    entered: form
  stormwater:
    text: >-
      For the stormwater permit, the owner hands in these at Village Hall before any work starts:
    cites: [2.permitting.2]
    stages: [apply]
    entered: form
  next: [decision, fee]
  page: deadlines
  related: [fee, decision, plan_contents, responsible, guarantee, apply_by, permit_first]
  borrows: [responsible.signing, responsible.who_applies]
  acts:
    by_when: apply_by
    who_does: responsible.who_applies
    who_decides: decision.who_decides
    what_else: other_permits.what_else
  points:
    form:
      text: >-
        The application form comes from the Village; it is not part of the ordinance. The text does not say
        whether it can be filed online or by mail, or in how many copies.
      cites: [2.permitting.2, 1.permitting.2]
      silent: true
      entered: form
      refer: Ask Village Hall for the form.
      asks: |
        Where is the application form?
        Can the application be filed online or by e-mail?
        ~ where do I get the form?
        ~ where do I turn it in?
        ~ can I e-mail it in?
    plan_needed:
      text: >-
        Every application needs a written plan: an erosion and sediment control plan for the erosion permit,
        and a stormwater management plan for the stormwater permit. The Village reviews an application once
        its plan and fee are in.
      cites: [1.permitting.2, 2.permitting.2.a, 1.permitting.3, 1.performance.2]
      asks: |
        Is a plan required with the application?
        Can the plan be handed in later?
        ~ do I really need a plan?
    two_applications:
      text: >-
        Each permit has its own application, plan and fee. The text does not say whether the Village takes the
        two together.
      cites: [1.permitting.2, 2.permitting.2]
      asks: |
        Does one application cover both permits?
        ~ can I file for both at once?
    after_filing:
      text: >-
        The Village may ask for missing items within {info_days}, and must decide within {decision_days} of a
        complete application. Once the permit is issued, [you give|the permit holder gives] {start_days} of
        notice and may then start.
      cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.5.a, 2.permitting.4.c]
      asks: |
        What happens after an application is filed?
        ~ and once it's handed in?
        ~ what comes after we submit?
    next_step:
      text: >-
        [Get|The applicant gets] the Village's form and its Erosion Control and Stormwater Management
        Requirements, [have|has] the plan drawn to them, and [hand|hands] it in with the fee.
      cites: [1.permitting.2, 2.permitting.2, 1.plan.1]
      entered: form
      refer: Village Hall has both.
    simpler:
      text: >-
        [Bring|The applicant brings] Village Hall a form, a plan for keeping soil and runoff under control,
        and the fee. Then [wait|the work waits] for the permit.
      cites: [1.permitting.2, 2.permitting.2, 1.permitting.1]
    example:
      text: >-
        For a yard regrading, the owner hands in the application, an erosion control plan and the fee. The
        Village reviews them and issues the permit, and the owner gives notice before digging.
      cites: [1.permitting.2, 1.permitting.3.b, 1.permitting.5.a]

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
  related: [duties, application, forfeiture]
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
        erosion control, someone performing the work under a contract or agreement.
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
      - Work may not start until the permit is issued.
  stormwater:
    text: >-
      [Apply|The application should be in] early enough for up to {stormwater_info_days} before review starts,
      {stormwater_decision_days} of review and {stormwater_start_days} of start notice. That is our estimate;
      the text sets no lead time.
    cites: [2.permitting.3.a, 2.permitting.4.c, 2.permitting.1]
    notes:
      - Work may not start until the permit is issued.
  page: deadlines
  next: [application]
  related: [decision, application, permit_first, start_notice]
  borrows: [decision.faster, decision.business_day]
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
        The Village may take {decision_days} or more to say yes, and [you|the applicant] cannot dig until it
        does. So apply well ahead.
      cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.1]
    example:
      text: >-
        For a start in early June, a complete erosion control application should be in by mid April, and a
        stormwater application by late March.
      cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.5.a]
