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
        in do not meet that, however thick. We count sod once it has taken root.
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
        The text sets no date for final stabilization, though the approved plan or the permit may. The
        controls must be maintained until it is reached, however long that takes.
      cites: [1.permitting.8, 1.definitions.final-stabilization]
      asks: |
        Is there a deadline to stabilize a site?
        ~ what if the grass won't grow before winter?
        ~ how long do I get to reach that?
    simpler:
      text: >-
        The digging is over, and grass or other plants that come back each year have grown in evenly on all
        the bare ground, at a density of {cover_percent} or more.
      cites: [1.definitions.final-stabilization, 2.definitions.final-stabilization]
    example:
      text: >-
        A finished yard with an established lawn of 80% density on all its open ground is stabilized. One that
        was seeded last week is not.
      cites: [1.definitions.final-stabilization, 2.definitions.final-stabilization]
    weeds:
      text: >-
        The text asks for uniform perennial cover and names no species, so it neither requires native seed nor
        mentions weeds. Annual weeds, such as crabgrass, are not perennial. Whether perennial weeds count is
        the Village's call.
      cites: [1.definitions.final-stabilization, 2.definitions.final-stabilization]
      silent: true
      refer: Ask the Village Engineer, whose Requirements document may say more.
      asks: |
        Do weeds count toward final stabilization?
        Is a particular seed mix required for final cover?
        ~ it's green but mostly dandelions and clover
        ~ does it matter what kind of plants?
    dies:
      text: >-
        The text does not say what happens if the cover dies after final stabilization, or that a permit
        reopens. Cover that fails before it is established does not count, and the erosion controls must then
        stay in place.
      cites: [1.definitions.final-stabilization, 2.definitions.final-stabilization, 1.permitting.8]
      silent: true
      refer: Check the permit's conditions, or ask Village Hall.
      asks: |
        What if the grass dies after the site is stabilized?
        ~ suppose a drought kills it later
        ~ would we have to come back and reseed?
    partial:
      text: >-
        Final stabilization is defined for the whole construction site, with all its land disturbance
        finished. The text has no sign-off for one part at a time. Taking out a control early, against the
        erosion control plan, needs the Village's written permission.
      cites: [1.definitions.final-stabilization, 2.definitions.final-stabilization, 1.permitting.8,
        1.permitting.5.c]
      silent: true
      refer: Ask Village Hall before taking any controls out.
      asks: |
        Can one part of a site be stabilized before the rest?
        ~ can we close it out section by section?
        ~ may the controls come out where it's already grown in?
    left_bare:
      text: >-
        Final stabilization has no exception for ground that will be cropped, gardened or left as dirt, or
        that is too shady for grass. Unpaved, unbuilt ground needs perennial cover or equivalent permanent
        measures, and what is equivalent is the Village's call.
      cites: [1.definitions.final-stabilization, 2.definitions.final-stabilization]
      silent: true
      refer: Ask Village Hall what it will accept.
      asks: |
        How is cropland or ground meant to stay bare stabilized?
        ~ that part goes back to being farmed
        ~ what about garden beds or a dirt trail?
        ~ grass won't take under the trees
    growing:
      text: >-
        The text sets no rule on watering, mowing, temporary seeding or how long cover takes to establish, and
        makes no allowance for slow-growing mixes. The test is uniform perennial cover of at least
        {cover_percent} density, and the controls stay until then.
      cites: [1.definitions.final-stabilization, 2.definitions.final-stabilization, 1.permitting.8]
      silent: true
      refer: Check the approved plan, or ask the Village Engineer.
      asks: |
        Are there rules on watering or mowing new cover?
        ~ how long before it counts as established?
        ~ our mix is slow to come in, is there any leeway?
        ~ must idle ground get a temporary seeding?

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
    notes:
      - Our copy of Article 2 is cut short, so a stormwater permit may ask for more.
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
          the stormwater practices. The text we hold sets no deadline for the as-built certification.
        cites: [2.permitting.4.c, 2.permitting.4.d]
    simpler:
      text: Finish digging, get the grass growing, and leave the erosion controls up until it has filled in.
      cites: [1.permitting.8, 1.definitions.final-stabilization]
      stormwater:
        text: >-
          Tell the Village that it is built, have an engineer certify it, pass the Village's inspection, and
          keep it maintained.
        cites: [2.permitting.4.c, 2.permitting.4.d, 2.permitting.4.f]
    letter:
      text: >-
        The text does not provide for a letter or certificate saying that an erosion control permit is closed,
        and does not bar the Village from writing one. The duty to maintain the controls ends at final
        stabilization.
      cites: [1.permitting.8, 1.definitions.final-stabilization]
      silent: true
      refer: Ask Village Hall whether it will write one.
      stormwater:
        text: >-
          The text we hold does not provide for a letter or certificate of completion. Stormwater practices
          must pass the Village's final inspection, and the Village must put any changes that it requires in
          writing.
        cites: [2.permitting.4.d]
        silent: true
        refer: Ask Village Hall whether it will write one.
      asks: |
        Does the Village confirm in writing that a job is closed?
        ~ my lender needs proof that we're finished
        ~ is there a certificate of completion?
    cancel:
      text: >-
        The text has no procedure for canceling an erosion control permit. Where ground has been disturbed,
        the controls must be maintained until final stabilization, and the text makes no exception for a job
        that is given up.
      cites: [1.permitting.8, 1.permitting.7]
      silent: true
      refer: Tell Village Hall in writing, and ask what it needs.
      stormwater:
        text: >-
          The text we hold has no procedure for canceling a stormwater permit, and the subsection on its
          duration is missing from our copy. The permit administration fee is non-refundable.
        cites: [2.permitting.6, 2.permitting.2.a]
        silent: true
        refer: Tell Village Hall in writing, and ask what it needs.
      asks: |
        Can a permit be canceled if the project is dropped?
        ~ we've decided not to go ahead, how do we end it?
        ~ can we walk away partway through?
    afterwards:
      text: >-
        Article 1 sets no warranty period after the work, and does not tie an occupancy permit to final
        stabilization. The permit's own conditions, or other Village rules, may.
      cites: [1.permitting.8, 1.permitting.6]
      silent: true
      refer: Check the permit, or ask Village Hall.
      stormwater:
        text: >-
          The text we hold sets no warranty period and does not mention occupancy, but Article 2's sections on
          guarantees and maintenance agreements are missing from our copy. The owner must go on maintaining
          the stormwater practices until that duty passes to someone else.
        cites: [2.permitting.4.f, 2.guarantee, 2.maintenance]
        silent: true
        refer: Check the permit, or ask Village Hall.
      asks: |
        Does occupancy depend on closing out the permit?
        Is there a warranty period once the site is finished?
        ~ can we move in before the grass is up?
