# What each rule says when no facts are given, keyed by its route. Model-written.
#   either          when no permit is named, or the permit named has no entry of its own
#   stormwater_gap  the entry of silences.yaml to give for Article 2, whose section is missing
#   governs         a search that lands on one of these clauses is answered by this rule instead
#   open_question   it restates the text and decides nothing, so the answer is marked as a passage
#   subject         what a short follow-up ("how long do I have?") is then about
#   stages          appends that part of duties.yaml
# Names in braces come from figures.yaml.

threshold:
  title: the size at which a permit is needed
  governs: [1.applicability, 1.applicability.1, 1.applicability.1.a, 2.applicability.1, 2.applicability.1.a]
  erosion:
    text: >-
      The erosion control permit applies at {erosion_area} or more of ground disturbed, which is under a tenth of an
      acre. (The text omits "or more"; we read the figure as a minimum.)
      Only area counts: cubic yards, slope, depth and trench length set off nothing by themselves. The Village
      may also apply the rules to a site of any size that it thinks risky.
    cites: [1.applicability.1.a, 1.applicability.1.c, 1.definitions.land-disturbing-construction-activity]
  stormwater:
    text: >-
      The stormwater permit applies on any one of four triggers: {stormwater_area} or more disturbed;
      {stormwater_impervious} or more of impervious area added (replaced surface does not count); a subdivision plat;
      or a certified survey map for commercial or industrial use.
    cites: [2.applicability.1.a, 2.applicability.1.c, 2.definitions.impervious-surface]
exemptions:
  title: what is exempt
  governs: [1.applicability.1.b, 2.applicability.1.b]
  erosion:
    text: >-
      The erosion control permit, which applies from {erosion_area}, has five exemptions: a building whose site work
      the state regulates (a new one- or two-family home under {home_site_area}; for other buildings ask the Village);
      a project that federal law exempts from an NPDES permit; agricultural runoff; forestry (silviculture); and routine
      maintenance under {erosion_maintenance_area} that keeps the original line and grade, capacity or purpose.
    cites: [1.applicability.1.b, 1.applicability.1.a]
  stormwater:
    text: >-
      The stormwater permit has five exemptions: a site with under {connected_percent} connected imperviousness and
      under {roofs_and_parking} of roofs and parking; agricultural runoff; forestry (silviculture); routine maintenance
      under {stormwater_maintenance_area}; and underground utilities, but not their above-ground structures. It has none
      for homes.
    cites: [2.applicability.1.b, 2.applicability.1.a]
jurisdiction:
  title: where and to whom the chapter applies
  governs: [1.applicability.2, 1.applicability.3, 2.applicability.2, 2.applicability.3]
  either:
    text: >-
      The chapter applies inside the Village of Prairie du Sac and in its extraterritorial zoning area, and nowhere
      else. Sauk City is another village. A Town of Prairie du Sac address may or may not be in that area, so check the
      map at Village Hall. Work conducted by a state agency, the district attorney's office included, is excluded;
      counties, school districts and churches are not.
    cites: [1.applicability.2, 1.applicability.3, 2.applicability.2, 2.applicability.3, 1.definitions.extraterritorial-jurisdiction]
any_size:
  title: sites below the thresholds
  governs: [1.applicability.1.c, 2.applicability.1.c]
  either:
    text: >-
      The Village may apply either article to a site of any size, even one under the {erosion_area} threshold, if in its
      opinion the runoff is likely to overload drainage, erode a channel, add to water pollution or endanger property or
      safety. Unless it does, a site under every trigger needs no permit under this chapter. A building permit and the
      state's sediment rules may still apply.
    cites: [1.applicability.1.c, 2.applicability.1.c, 1.applicability.1.a]
common_plan:
  title: phases and lots under one plan
  either:
    text: >-
      Phases and lots under one common plan of development or sale are added together, even when they are built at
      different times. Splitting a job does not avoid a permit: the total is compared with {erosion_area} for erosion
      control, and with {stormwater_area} disturbed or {stormwater_impervious} of impervious area added for stormwater.
    cites: [1.definitions.construction-site, 2.definitions.land-development-activity, 1.applicability.1.a, 2.applicability.1.a]
permit_first:
  title: starting before the permit is issued
  governs: [1.permitting.1, 2.permitting.1]
  either:
    text: >-
      Work that needs a permit may not start until the Village has approved the plan and issued the permit. The whole
      project counts, so you cannot begin with a part that stays under {erosion_area}. Starting early risks a stop-work
      order and forfeitures. Submit the plan with the application, and allow {erosion_decision_days} for review.
    cites: [1.permitting.1, 2.permitting.1, 1.definitions.construction-site, 1.permitting.2, 1.enforcement.1]
  stormwater:
    text: >-
      Work that needs a stormwater permit may not start until the Village has issued it. The whole project counts, so
      you cannot begin with a part of it. Submit the stormwater management plan with the application.
    cites: [2.permitting.1, 2.permitting.2, 2.definitions.land-development-activity]
application:
  title: how to apply
  governs: [1.permitting.2, 2.permitting.2]
  erosion:
    text: "For the erosion control permit, the responsible party hands in these at Village Hall before any work starts:"
    cites: [1.permitting.2, 1.permitting.1]
    stages: [apply]
  stormwater:
    text: "For the stormwater permit, the responsible party (the owner) hands in these at Village Hall before any work starts:"
    cites: [2.permitting.2]
    stages: [apply]
responsible:
  title: who is responsible
  open_question: true
  governs: [1.performance.1, 2.performance.1]
  either:
    text: >-
      The owner, who holds fee title, is responsible for having the plan made and carried out, even when a builder does
      the work. For erosion control the "responsible party" can also be a contractor who performs the work under a
      contract or other agreement; for stormwater it is the owner only. The responsible party applies for the permit.
      The text does not say who must sign.
    cites: [1.definitions.responsible-party, 2.definitions.responsible-party, 1.performance.1, 2.performance.1, 1.permitting.2]
other_permits:
  title: state and federal permits
  open_question: true
  governs: [2.permitting.4.a]
  either:
    text: >-
      A Village permit does not stand in for any other: you must still meet federal, state and local law, and stricter
      DNR rules still apply. The state permit is not part of this chapter. As a guide that is not from the ordinance,
      disturbing one acre or more needs Wisconsin DNR coverage, so ask the DNR. The Village's own erosion control permit
      applies from {erosion_area}, whatever the DNR requires.
    cites: [2.permitting.4.a, 1.authority.4, 2.authority.5, 1.applicability.1.a]

info_request:
  title: the Village's time to ask for more information
  either:
    text: >-
      The Village has {erosion_info_days} from receiving an application to ask for the information that would make it
      complete, under both articles. It may also ask for more during review, and then has {erosion_more_info_days} from
      receiving it to decide.
    cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.3.d, 2.permitting.3.d]
decision:
  title: how long review takes
  governs: [1.permitting.3, 1.permitting.3.a, 1.permitting.3.d, 2.permitting.3, 2.permitting.3.a, 2.permitting.3.d]
  either:
    text: >-
      The Village has {erosion_decision_days} from receiving a complete application to approve or disapprove it. It may
      ask for missing items in the first {erosion_info_days}; if it asks for additional information during review, it
      has {erosion_more_info_days} from receiving that. For a stormwater permit the {stormwater_decision_days} may start
      up to {stormwater_info_days} after receipt.
    cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.3.d, 2.permitting.3.d]
  stormwater:
    text: >-
      The Village has {stormwater_decision_days} to approve or disapprove a stormwater application. They start when it
      deems the application complete, or at most {stormwater_info_days} after receipt if it asks for nothing. After it
      receives additional information that it asked for, it has {stormwater_more_info_days}.
    cites: [2.permitting.3.a, 2.permitting.3.d]
silence_not_approval:
  title: an application that gets no answer
  either:
    text: >-
      Silence from the Village is not approval. It owes you a decision within {erosion_decision_days} of a complete
      application, but nothing in the text grants the permit if it is late, and you may not start without one. Call
      Village Hall and ask for the decision.
    cites: [1.permitting.1, 1.permitting.3.a, 2.permitting.1, 2.permitting.3.a]
apply_by:
  title: how far ahead to apply
  either:
    text: >-
      The text sets no lead time, but the Village has {erosion_decision_days} to decide on a complete application, and
      you then owe it {erosion_start_days} of notice. A stormwater review can take up to {stormwater_info_days} longer.
      You may not start until the permit is issued.
    cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.5.a, 1.permitting.1]
  stormwater:
    text: >-
      The text sets no lead time, but the Village has {stormwater_decision_days} to decide on a stormwater application,
      starting up to {stormwater_info_days} after receipt, and you then owe it {stormwater_start_days} of notice. You
      may not start until the permit is issued.
    cites: [2.permitting.3.a, 2.permitting.4.c, 2.permitting.1]
start_notice:
  title: notice before work starts
  governs: [1.permitting.5.a, 2.permitting.4.c]
  erosion:
    text: >-
      Under an erosion control permit, notify the Village {erosion_start_days} before you disturb any ground. Both
      whole days must lie between the notice and the start; weekends and holidays do not count. The text does not say
      what form the notice takes.
    cites: [1.permitting.5.a]
  stormwater:
    text: >-
      Under a stormwater permit, notify the Village at least {stormwater_start_days} before any work on the plan. Where
      an erosion control permit also applies, its {erosion_start_days} fall a day earlier.
    cites: [2.permitting.4.c]
completion_notice:
  title: notice after controls are installed
  governs: [1.permitting.5.b]
  erosion:
    text: Under an erosion control permit, notify the Village within {erosion_completion_days} after installing each control (BMP).
    cites: [1.permitting.5.b]
  stormwater:
    text: Under a stormwater permit, notify the Village within {stormwater_completion_days} of completing the stormwater practices.
    cites: [2.permitting.4.c]
expiry:
  title: how long a permit lasts
  governs: [1.permitting.7]
  stormwater_gap: stormwater_duration
  erosion:
    text: >-
      An erosion control permit is valid for {permit_days} (calendar days) from issuance, or for the length of the
      building permit or other construction authorization if that is longer. The Village may extend it one or more
      times for up to an additional {extension_days}.
    cites: [1.permitting.7]
extension:
  title: extending a permit
  stormwater_gap: stormwater_duration
  erosion:
    text: >-
      The Village may extend an erosion control permit one or more times, for up to an additional {extension_days}.
      The text is unclear on whether that cap is for each extension or in total, and it states no fee or form. The
      Village may require additional controls (BMPs) as a condition. Ask before the permit runs out.
    cites: [1.permitting.7]
rain:
  title: inspections after rain and every week
  subject: the rain inspection
  governs: [1.permitting.5.g]
  either:
    text: >-
      Under an erosion control permit you must inspect the controls within {rain_hours} after each rain of {rain_depth}
      or more that causes runoff during active construction, and at least once each week regardless. The hours run on
      weekends too. Make any repairs, and log the date, the inspector's name, the findings and the phase of construction.
    cites: [1.permitting.5.g]
stabilization:
  title: final stabilization
  either:
    text: >-
      A site reaches final stabilization when all land disturbance is finished and the ground not paved or built on has uniform
      perennial cover with a density of at least {cover_percent}, or equivalent permanent measures. Until then the
      erosion controls must be maintained.
    cites: [1.definitions.final-stabilization, 2.definitions.final-stabilization, 1.permitting.8]

fee:
  title: the permit fee
  governs: [1.fees]
  erosion:
    text: >-
      The text gives no amount for the erosion control application fee. The Village Board sets fees by resolution, and
      the fee schedule is at Village Hall.
    cites: [1.fees, 1.permitting.2]
  stormwater:
    text: >-
      The text gives no amount for the stormwater permit administration fee; it follows the fee schedule at Village
      Hall. It is non-refundable, and is not due where a developer's agreement covers it.
    cites: [2.permitting.2.a, 2.definitions.permit-administration-fee]
fee_refund:
  title: refunds and when the fee is not due
  stormwater:
    text: >-
      The stormwater permit administration fee is non-refundable. It is not due where a developer's agreement already
      covers it.
    cites: [2.permitting.2.a]
  erosion:
    text: >-
      For the erosion control application fee, the text does not say that it can be refunded or waived. Ask at Village
      Hall, which keeps the fee schedule.
    cites: [1.permitting.2, 1.fees]
regional_fee:
  title: the fee for regional treatment
  governs: [2.performance.4.b.2.d]
  either:
    text: >-
      The fee for using a regional stormwater facility is negotiated with the Village; the text gives no amount. The
      Village must consider a fair share of the cost of land, engineering design, construction and maintenance. Once an
      agreed fee in lieu of on-site practices is paid, it issues the permit.
    cites: [2.performance.4.b.2.d, 2.permitting.3.b, 2.performance.4.a]
guarantee:
  title: bonds and letters of credit
  subject: the bond
  governs: [1.permitting.4]
  stormwater_gap: stormwater_guarantee
  erosion:
    text: >-
      The Village may require a surety bond or irrevocable letter of credit before it issues an erosion control permit;
      it is not automatic. Article 1 names no other form, and states no amount or percentage, so ask Village Hall.
    cites: [1.permitting.4, 2.definitions.financial-guarantee]
guarantee_release:
  title: getting a guarantee back
  stormwater_gap: stormwater_guarantee
  erosion:
    text: >-
      The text does not say when a bond or letter of credit is released. It secures your carrying out of the plan and
      the permit conditions, so ask Village Hall for the terms.
    cites: [1.permitting.4]
    silent: true
forfeiture:
  title: fines
  subject: the fine
  governs: [1.enforcement.6]
  stormwater_gap: stormwater_enforcement
  erosion:
    text: >-
      The forfeiture is {forfeiture_min} to {forfeiture_max} for each violation, plus the costs of prosecution. Each day
      that a violation exists is a separate offense, and the text sets no cap on the total. The Village can also stop
      the work, revoke the permit, do the work at your cost or seek an injunction.
    cites: [1.enforcement.6, 1.enforcement.1]
stop_work:
  title: stop-work orders and other enforcement
  subject: the stop work order
  governs: [1.enforcement, 1.enforcement.1]
  either:
    text: >-
      The Village may post a stop-work order if work that needs a permit goes on without a permit, if the erosion plan is
      not being carried out in good faith, or if permit conditions are not met. The order stops all construction activity
      on the site. The Village may revoke the permit for ignoring the order, the plan or the conditions, go to court for
      a cease-and-desist order, or do the work and bill you. Each day of a violation can also cost {forfeiture_min} to
      {forfeiture_max}. If this is your site, stop and call Village Hall.
    cites: [1.enforcement.1, 1.enforcement.6, 1.enforcement.2, 1.enforcement.3, 1.enforcement.5, 1.definitions.stop-work-order]
  stormwater:
    text: >-
      The Village may suspend or revoke a stormwater permit for a violation of its conditions, after written notice, and
      that action may be appealed. The rest of Article 2's enforcement section, penalties included, is missing from our
      copy, so ask Village Hall.
    cites: [2.permitting.4, 2.enforcement]
stop_work_ignored:
  title: working on after a stop-work order
  governs: [1.enforcement.2, 1.enforcement.3]
  stormwater_gap: stormwater_enforcement
  erosion:
    text: >-
      If work goes on after a stop-work order, the Village may revoke the permit and have its attorney get a cease and
      desist order from a court. The same court order is open to it when unpermitted work continues after notice. Each
      day is also a separate offense, at {forfeiture_min} to {forfeiture_max}.
    cites: [1.enforcement.2, 1.enforcement.3, 1.enforcement.6, 1.definitions.stop-work-order]
stop_work_lifted:
  title: lifting a stop-work order
  governs: [1.enforcement.4]
  stormwater_gap: stormwater_enforcement
  erosion:
    text: >-
      The Village may retract a stop-work order or a permit revocation. The text does not say how soon, or that it must.
      Put right what the order names, ask Village Hall to retract it, and keep work stopped until it does.
    cites: [1.enforcement.4, 1.enforcement.1, 1.definitions.stop-work-order]
village_work:
  title: the Village doing the work and billing it
  governs: [1.enforcement.5]
  stormwater_gap: stormwater_enforcement
  erosion:
    text: >-
      After posting a stop-work order and issuing a notice of intent, the Village may go on the land and do the work
      itself. The responsible party is billed the cost plus interest; the text states no rate and no waiting time. An
      unpaid bill goes on the tax rolls as a special assessment against the property.
    cites: [1.enforcement.5, 1.permitting.5.h]
injunction:
  title: injunctions
  governs: [1.enforcement.7]
  stormwater_gap: stormwater_enforcement
  erosion:
    text: >-
      The Village does not have to try anything else first: it may go straight to court for an injunction, without
      prosecuting for a forfeiture or getting a cease and desist order.
    cites: [1.enforcement.7]
appeal:
  title: appeals
  subject: my appeal
  governs: [1.appeals, 1.appeals.1, 1.appeals.1.a, 1.appeals.2]
  stormwater_gap: stormwater_appeals
  erosion:
    text: >-
      Any aggrieved person, or an affected Village office, department or board, may appeal to the Board of Zoning Appeals
      (the extraterritorial board of appeals, for land in that area). The board hears any order, decision or
      determination, except a court's cease-and-desist order.
    cites: [1.appeals.1.a, 1.appeals.2, 1.appeals.1.c]
appeal_procedure:
  title: the deadline and fee for an appeal
  subject: my appeal
  governs: [1.appeals.1.c]
  stormwater_gap: stormwater_appeals
  erosion:
    text: >-
      The text states no deadline, fee or form for an appeal. It says only that the Board of Zoning Appeals (or the
      extraterritorial board) follows the procedures set by statute, which may set a time limit. Ask Village Hall for
      the deadline at once.
    cites: [1.appeals.1.c, 1.appeals.1.a, 1.appeals.2]
appeal_stay:
  title: working while an appeal is pending
  subject: my appeal
  stormwater_gap: stormwater_appeals
  erosion:
    text: >-
      Nothing in the text says that an appeal lifts a stop-work order or lets work resume. Treat the order as in force
      until the Village retracts it or the board sets it aside, because working on risks revocation and a court order.
    cites: [1.appeals.1.a, 1.enforcement.4, 1.enforcement.2, 1.appeals.1.c, 1.definitions.stop-work-order]
variance:
  title: variances
  governs: [1.appeals.1.b]
  stormwater_gap: stormwater_appeals
  erosion:
    text: >-
      On an appeal, the Board of Zoning Appeals (or the extraterritorial board) may grant a variance. It must not be
      contrary to the public interest, and special conditions must make literal enforcement an unnecessary hardship. A
      waiver from the Village is a separate route.
    cites: [1.appeals.1.b, 1.appeals.2, 1.waivers.1]
waiver:
  title: waivers
  subject: the waiver
  governs: [1.waivers, 1.waivers.1, 1.waivers.2, 1.waivers.3]
  stormwater_gap: stormwater_waivers
  erosion:
    text: |-
      The Village may grant a waiver for extraordinary hardship, practical difficulty or a better alternative, but only if it finds all five of these:
      - It will not harm public safety, health or welfare, or other property.
      - The conditions behind it are unique to the property.
      - The strict rule would be a particular hardship, not a mere inconvenience.
      - It will not materially alter a regional stormwater management plan.
      - It will not break a state or federal law or permit.

      The responsible party must petition in writing when the development is filed, stating all the grounds and facts. The Village may attach conditions, and no waiver may nullify the purpose of the rules.
    cites: [1.waivers.1, 1.waivers.3, 1.waivers.1.c, 1.waivers.1.b, 1.waivers.2]

duties:
  title: a permit holder's duties
  governs: [1.permitting.5, 2.permitting.4]
  erosion:
    text: "With an erosion control permit you must:"
    cites: [1.permitting.5, 1.permitting.5.g, 1.permitting.5.h, 1.permitting.5.f, 1.permitting.8]
    stages: [before, during]
  stormwater:
    text: "With a stormwater permit you must do these; our copy ends inside this list, so more may be missing:"
    cites: [2.permitting.4.b, 2.permitting.4.c, 2.permitting.4.d, 2.permitting.4.f]
    stages: [before, during, closeout]
closeout:
  title: what to do when the job is done
  erosion:
    text: "To finish under an erosion control permit (the text names no close-out form):"
    stages: [closeout]
  stormwater:
    text: "To finish under a stormwater permit:"
    stages: [closeout]
site_log:
  title: the erosion control log
  open_question: true
  either:
    text: >-
      You must keep a site erosion control log. For each inspection, weekly and after rain, record the date, the name of
      the person inspecting, the findings and the present phase of construction. Record repairs of erosion damage too.
      The text sets no form and does not say how long to keep it.
    cites: [1.permitting.5.g, 1.permitting.5.f]
plan_on_site:
  title: keeping the plan at the site
  open_question: true
  either:
    text: A copy of the erosion and sediment control plan must be kept at the construction site.
    cites: [1.permitting.5.h]
sediment_cleanup:
  title: mud and sediment that leave a site
  open_question: true
  governs: [1.permitting.5.f]
  either:
    text: >-
      The responsible party under the erosion control permit must repair siltation or erosion damage to adjoining
      surfaces and drainage ways, remove sediment from downstream culverts and storm sewers, and log the repairs. If that
      is not done, tell Village Hall: the Village may post a stop-work order. The text sets no time limit, and does not
      cover claims between neighbors.
    cites: [1.permitting.5.f, 1.enforcement.1, 1.permitting.5.e, 1.applicability.1.c]
entry:
  title: the Village's right to enter a site
  open_question: true
  governs: [1.inspection]
  either:
    text: >-
      The Village may enter the site. Applying authorizes it to enter to review your plan, and a permit holder must let it
      in to inspect or to do work needed for compliance. Where work goes on without a required permit, it may enter the
      land under state statute. The text does not mention advance notice.
    cites: [1.permitting.5.h, 1.permitting.2, 1.inspection]
maintain_controls:
  title: keeping up the erosion controls
  open_question: true
  governs: [1.permitting.8, 1.permitting.5.e]
  either:
    text: >-
      The responsible party must maintain all erosion controls (BMPs) and the drainage systems in the plan throughout
      construction, until final stabilization: all digging done and at least {cover_percent} uniform perennial cover, or
      equivalent permanent measures. Letting them go can bring a stop-work order.
    cites: [1.permitting.8, 1.permitting.5.e, 1.definitions.final-stabilization, 1.enforcement.1, 1.permitting.5.d]
plan_changes:
  title: changing an approved plan
  open_question: true
  governs: [1.plan.2, 1.permitting.5.c, 2.permitting.4.e]
  erosion:
    text: >-
      Get the Village's permission in writing before you modify an erosion control plan. You must amend the plan when a
      change in design, construction, operation or maintenance could release pollutants in a way that it does not cover, when the plan fails to work, or
      when the Village tells you that it needs changes.
    cites: [1.permitting.5.c, 1.plan.2]
  stormwater:
    text: >-
      Notify the Village of any significant proposed modification to a stormwater management plan. It may require you to
      submit the change for approval before you carry it out.
    cites: [2.permitting.4.e]
as_built:
  title: as-built certification and the final inspection
  open_question: true
  governs: [2.permitting.4.d]
  either:
    text: >-
      Stormwater practices must be certified "as built" by a licensed professional engineer, and must pass a final
      inspection by the Village or its designee. The Village tells you in writing of any changes needed. Notify it within
      {stormwater_completion_days} of completing them.
    cites: [2.permitting.4.d, 2.permitting.4.c]
long_term_maintenance:
  title: who maintains a stormwater practice
  open_question: true
  governs: [2.permitting.4.f]
  either:
    text: >-
      The responsible party (the owner) must maintain stormwater practices, such as a pond, as the approved plan requires,
      until the Village takes them over or they pass to later private owners under the maintenance agreement. So that
      agreement decides who is responsible now, and changing or filling one is a matter for the Village. The section on
      what the agreement must say is missing from our copy; ask Village Hall for yours.
    cites: [2.permitting.4.f, 2.definitions.maintenance-agreement, 2.permitting.4.e]
denial_reasons:
  title: reasons for a denial
  open_question: true
  governs: [1.permitting.3.b, 1.permitting.3.c, 2.permitting.3.b, 2.permitting.3.c]
  either:
    text: >-
      If the Village disapproves an application or plan, it must give its reasons in writing. If it approves them, it must
      issue the permit. Both articles say so.
    cites: [1.permitting.3.c, 2.permitting.3.c, 1.permitting.3.b, 2.permitting.3.b]
