# How long a permit lasts, and how a job ends. Model-written; docs/answers.md explains the fields.

expiry:
  title: how long a permit lasts
  governs: [1.permitting.7]
  stormwater_gap: stormwater_duration
  ask: How long does a permit last?
  asks: |
    When does the erosion permit expire?
    How long is the permit good for?
  erosion:
    text: >-
      An erosion control permit is valid for {permit_days} from issuance, or for the length of the building
      permit or other construction authorization if that is longer.
    cites: [1.permitting.7]
    notes:
      - >-
        Those are calendar days. The Village may extend the permit one or more times, for up to an additional
        {extension_days}.
  page: deadlines
  next: [extension]
  related: [extension, closeout]
  acts:
    by_when: expiry
    how_much: expiry
    next_step: extension.how
    who_decides: extension.who_decides
    who_does: extension.how
    what_else: extension
  points:
    calendar_days:
      text: >-
        The {permit_days} are calendar days, counted from the day the permit is issued and not from the start
        of work. The last day does not move off a weekend.
      cites: [1.permitting.7]
      asks: |
        Is the permit's term in calendar or business days?
        Does the permit's clock start at issuance or when work begins?
        ~ do weekends count in that?
        ~ is that working days?
    building_permit:
      text: >-
        The longer of the two controls: the erosion control permit lasts as long as the building permit or
        other construction authorization, and never less than {permit_days}.
      cites: [1.permitting.7]
      asks: |
        Does the erosion permit last as long as the building permit?
        ~ what if the building permit runs longer?
        ~ the building permit is good for longer than that
    expired:
      text: >-
        Land disturbance may not go on once the permit has run out. The text does not say whether an expired
        permit can be revived, and the controls must be kept up until final stabilization either way.
      cites: [1.permitting.7, 1.permitting.1, 1.permitting.8]
      refer: Ask Village Hall for an extension or a new permit.
      asks: |
        What happens if the permit expires before the job is done?
        ~ it already ran out, what now?
        ~ what if we aren't finished by then?
        ~ suppose the work drags on longer
        ~ can we keep working after that date?
    go_ahead:
      text: Work may go on through the permit's last day. After that it needs an extension or a new permit.
      cites: [1.permitting.7, 1.permitting.1]
    simpler:
      text: The permit is good for {permit_days}, or as long as the building permit if that is longer.
      cites: [1.permitting.7]
    example:
      text: >-
        A permit issued April 12, 2027 runs to October 9. If the building permit runs to the next April, so
        does this one.
      cites: [1.permitting.7]

extension:
  title: extending a permit
  stormwater_gap: stormwater_duration
  ask: Can a permit be extended?
  asks: |
    Can we get more time on the erosion permit?
    How long can an extension be?
  erosion:
    text: >-
      The Village may extend an erosion control permit one or more times, for up to an additional
      {extension_days}. It may require more controls (BMPs) as a condition.
    cites: [1.permitting.7]
    rulings: [extensions]
    notes:
      - >-
        The text is unclear on whether that cap is for each extension or in total, and states no fee or form.
        It is safest to ask before the permit runs out.
  page: deadlines
  next: [extension.how, extension.cap]
  related: [expiry]
  borrows: [expiry.expired]
  acts:
    by_when: extension.how
    next_step: extension.how
    who_does: extension.how
    how_much: extension.cost
    go_ahead: expiry.go_ahead
    what_else: extension.conditions
    who_pays: extension.cost
  points:
    cap:
      text: >-
        The Village may extend a permit more than once. The text is unclear on whether its cap of
        {extension_days} is for each extension or for all of them in total.
      cites: [1.permitting.7]
      rulings: [extensions]
      asks: |
        Can a permit be extended more than once?
        Is the cap for each extension or in total?
        ~ could we get a second one?
        ~ how many times?
        ~ and one more after that?
        ~ is that the most we can ever get?
        ~ could we extend again after that one?
    how:
      text: >-
        The text sets no form or deadline for asking for an extension. [Ask|The permit holder should ask] in
        writing before the permit runs out, since work may not go on without one.
      cites: [1.permitting.7, 1.permitting.1]
      refer: Send the request to Village Hall.
      asks: |
        How is an extension requested?
        How early must an extension be asked for?
        ~ is there a form for that?
        ~ where do I send that?
        ~ when should I put in for it?
        ~ can I just call for it?
    conditions:
      text: >-
        The Village may require additional controls (BMPs) as a condition of an extension, if they are needed
        to meet the ordinance.
      cites: [1.permitting.7]
      asks: |
        Can the Village require more BMPs for an extension?
        ~ any strings attached?
        ~ would they want anything in return?
    cost:
      text: >-
        The text states no fee for an extension. An extension can be for up to an additional {extension_days}.
      cites: [1.permitting.7, 1.fees]
      silent: true
      refer: Ask Village Hall whether its fee schedule has one.
      asks: |
        Is there a fee to extend a permit?
        ~ does that cost anything?
        ~ will I be charged for it?
    who_decides:
      text: >-
        The Village decides. It may extend a permit but does not have to, and nothing renews it automatically.
      cites: [1.permitting.7]
      asks: |
        Can the Village refuse an extension?
        ~ is that automatic?
        ~ are they obliged to grant it?
        ~ could they say no?
    simpler:
      text: >-
        If the job runs long, [ask|the permit holder asks] the Village for more time. It can add up to
        {extension_days}, and may want more erosion controls.
      cites: [1.permitting.7]
    example:
      text: A permit that ends October 9 and is extended by 60 days then ends December 8.
      cites: [1.permitting.7]

stabilization:
  title: final stabilization
  ask: When is a site finally stabilized?
  asks: |
    What does final stabilization require?
    How much grass cover is enough?
  either:
    text: >-
      A site reaches final stabilization when all land disturbance is finished and the ground not paved or
      built on has uniform perennial cover of at least {cover_percent} density, or equivalent permanent
      measures.
    cites: [1.definitions.final-stabilization, 2.definitions.final-stabilization, 1.permitting.8]
    notes:
      - Until then the erosion controls must be maintained.
  next: [maintain_controls.removal, closeout]
  related: [maintain_controls, closeout]
  borrows: [maintain_controls.removal]
  acts:
    go_ahead: maintain_controls.removal
    next_step: closeout
    by_when: stabilization.by_when
    how_much: stabilization
    who_does: maintain_controls.who_does
    what_else: closeout
  points:
    perennial:
      text: >-
        The cover must be perennial and established. Annual rye, oats, or seed and straw that have not grown
        in do not meet that, however thick. Sod does once it has taken root.
      cites: [1.definitions.final-stabilization, 2.definitions.final-stabilization]
      asks: |
        Does an annual cover crop count as stabilization?
        Is seeding and mulching enough to be stabilized?
        ~ we seeded it, does that count?
        ~ it's a rye or oats cover crop
        ~ is straw and seed enough?
        ~ does fresh sod count?
        ~ what about wheat or annual ryegrass?
    equivalent:
      text: >-
        Equivalent permanent measures can stand in for plant cover, but the text does not list any. Whether
        stone, mulch or matting qualifies is the Village's call. Paved and built-on ground needs no cover.
      cites: [1.definitions.final-stabilization, 2.definitions.final-stabilization]
      asks: |
        Can rock or landscaping stand in for grass?
        What are equivalent permanent stabilization measures?
        ~ what about riprap or wood chips?
        ~ could we use stone or mulch?
    uniform:
      text: >-
        The cover must be uniform across the ground that is not paved or built on, so thick patches do not
        make up for bare ones. The text gives no method for measuring the {cover_percent}.
      cites: [1.definitions.final-stabilization, 2.definitions.final-stabilization]
      asks: |
        Can the cover be averaged over the site?
        How is the density of cover measured?
        ~ what if there are bare spots?
        ~ it's patchy in places
    who_decides:
      text: >-
        The text does not say who confirms final stabilization, and Article 1 calls for no final inspection.
        The Village enforces the rule, so its view counts.
      cites: [1.definitions.final-stabilization, 1.permitting.8, 2.definitions.final-stabilization]
      silent: true
      refer: Ask Village Hall before taking the controls out.
      asks: |
        Who confirms that a site is stabilized?
        ~ does someone have to sign off on the grass?
        ~ who comes to verify it?
        ~ does the village come out to check the grass?
    by_when:
      text: >-
        The text sets no date for final stabilization. The controls must be maintained until it is reached,
        however long that takes.
      cites: [1.permitting.8, 1.definitions.final-stabilization]
      asks: |
        Is there a deadline to stabilize a site?
        ~ what if the grass won't grow before winter?
        ~ how long do I get to reach that?
    simpler:
      text: >-
        The digging is over, and grass or other plants that come back each year have grown in evenly over at
        least {cover_percent} of the bare ground.
      cites: [1.definitions.final-stabilization, 2.definitions.final-stabilization]
    example:
      text: >-
        A finished yard with an even, established lawn over 80% of its bare ground is stabilized. One that was
        seeded last week is not.
      cites: [1.definitions.final-stabilization, 2.definitions.final-stabilization]

closeout:
  title: what to do when the job is done
  ask: What is due when the job is done?
  asks: |
    How is a permit closed out?
    The work is finished, what's left to do?
  erosion:
    text: >-
      To finish under an erosion control permit:
    cites: []
    stages: [closeout]
    notes:
      - The text names no close-out form for it.
  stormwater:
    text: >-
      To finish under a stormwater permit:
    cites: []
    stages: [closeout]
  next: [stabilization, guarantee_release]
  related: [stabilization, maintain_controls, as_built, guarantee_release, long_term_maintenance]
  borrows: [maintain_controls.removal]
  acts:
    go_ahead: maintain_controls.removal
    next_step: closeout
    by_when: closeout.by_when
    who_decides: closeout.sign_off
    who_does: maintain_controls.who_does
    what_else: guarantee_release
  points:
    sign_off:
      text: >-
        Article 1 names no close-out form, notice of termination or final inspection for an erosion control
        permit, though the permit's own conditions may.
      cites: [1.permitting.8, 1.permitting.6]
      silent: true
      refer: Ask Village Hall whether it wants to see the site.
      stormwater:
        text: >-
          Stormwater practices must be certified "as built" by a licensed professional engineer, and must pass
          a final inspection by the Village.
        cites: [2.permitting.4.d]
      asks: |
        Is there a close-out form or final inspection?
        ~ does the Village have to sign off?
    by_when:
      text: >-
        The text sets no deadline for finishing, beyond the permit's own term. The controls must be maintained
        until final stabilization.
      cites: [1.permitting.8, 1.permitting.7]
      stormwater:
        text: >-
          [Notify|The permit holder must notify] the Village within {stormwater_completion_days} of completing
          the stormwater practices. The text sets no deadline for the as-built certification.
        cites: [2.permitting.4.c, 2.permitting.4.d]
    simpler:
      text: Finish digging, get the grass growing, and leave the erosion controls up until it has filled in.
      cites: [1.permitting.8, 1.definitions.final-stabilization]
      stormwater:
        text: >-
          Tell the Village that it is built, have an engineer certify it, pass the Village's inspection, and
          keep it maintained.
        cites: [2.permitting.4.c, 2.permitting.4.d, 2.permitting.4.f]
