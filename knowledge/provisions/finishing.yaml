# How a job ends. Model-written; docs/answers.md explains the fields.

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
  borrows: [maintain_controls.removal, maintain_controls.handover, maintain_controls.late_season]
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
        ~ who checks?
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
  borrows: [maintain_controls.removal, maintain_controls.handover]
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
