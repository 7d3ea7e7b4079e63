# Changing an approved plan. Model-written; docs/answers.md explains the fields.

plan_changes:
  title: changing an approved plan
  open_question: true
  governs: [1.plan.2, 1.permitting.5.c, 2.permitting.4.e]
  ask: Can an approved plan be changed?
  asks: |
    Can we move a control from where the plan shows it?
    Do field changes need approval first?
  erosion:
    text: >-
      [Get|The permit holder must get] the Village's permission in writing before changing an erosion control
      plan, not after. The text makes no exception for small changes.
    cites: [1.permitting.5.c, 1.plan.2]
    notes:
      - >-
        The plan must be amended when a change could release pollutants that it does not cover, when it fails
        to work, or when the Village says so.
  stormwater:
    text: >-
      [Notify|The permit holder must notify] the Village of any significant proposed change to a stormwater
      management plan. It may require the change to be submitted for approval before it is carried out.
    cites: [2.permitting.4.e]
  next: [plan_changes.must_amend]
  related: [duties, maintain_controls, plan_contents]
  borrows: [duties.breach]
  acts:
    go_ahead: plan_changes
    next_step: plan_changes.how
    by_when: plan_changes.how
    how_much: plan_changes.how
    what_else: plan_changes.must_amend
  points:
    must_amend:
      text: |-
        An erosion control plan must be amended in three cases:
        - a change in design, construction, operation or maintenance could release pollutants in a way that the plan does not cover
        - the plan's measures fail to reduce the impact of the runoff
        - the Village gives notice that changes are needed
      cites: [1.plan.2, 1.permitting.5.c]
      asks: |
        When must an erosion control plan be amended?
        In which cases is a plan amendment required?
        Can the Village make us revise the plan?
        ~ what if the plan isn't working?
        ~ what if the village asks for changes?
    how:
      text: >-
        [Send the Village the proposed change, and wait|The permit holder sends in the proposed change, and
        waits] for its written permission. The text sets no form, fee or review time for that.
      cites: [1.permitting.5.c]
      stormwater:
        text: >-
          [Tell the Village of the change before making it, and submit it|The permit holder tells the Village
          of the change before making it, and submits it] for approval if asked. The text we hold sets no
          form, fee or review time for that.
        cites: [2.permitting.4.e]
      asks: |
        How long does approval of a plan change take?
        Is there a form or fee for a plan change?
        ~ how do I ask for that?
        ~ how long would we wait for approval?
        ~ how long does that approval take?
    who_decides:
      text: >-
        The Village decides, and its permission must be in writing. A spoken go-ahead at the site is not
        enough.
      cites: [1.permitting.5.c]
      stormwater:
        text: >-
          The Village decides whether a change needs its approval. The text does not define a "significant"
          change.
        cites: [2.permitting.4.e]
      asks: |
        Is a verbal okay enough for a plan change?
        ~ the inspector said it was fine, is that enough?
        ~ is a phone okay good enough?
        ~ our own engineer okayed it
    already_changed:
      text: >-
        A change made without the Village's written permission breaks a permit condition, and can bring a
        stop-work order. [Tell the Village now, and ask for permission or put it back|The permit holder should
        ask for permission now, or put it back].
      cites: [1.permitting.5.c, 1.enforcement.1.c]
      stormwater:
        text: >-
          [Tell the Village|The permit holder should tell the Village] of the change now. The practices must
          match the approved plan to pass the final inspection.
        cites: [2.permitting.4.e, 2.permitting.4.d]
      asks: |
        What if the plan was changed without permission?
        ~ we already did it differently
        ~ too late, it's been moved
    simpler:
      text: Ask the Village first, get its yes in writing, and only then make the change.
      cites: [1.permitting.5.c]
      stormwater:
        text: Tell the Village before making a big change. It may want to approve it first.
        cites: [2.permitting.4.e]
    example:
      text: >-
        To shift a silt fence so that trucks can get in, the permit holder sends the Village a marked-up plan,
        and moves the fence once it agrees in writing.
      cites: [1.permitting.5.c]
      stormwater:
        text: >-
          We would read swapping a pond for underground storage as a significant change, so the Village must
          be told before it is built.
        cites: [2.permitting.4.e]
    larger:
      text: >-
        Disturbing more ground than the approved erosion control plan shows is a change, so it needs the
        Village's written permission first. A total of {stormwater_area} disturbed, or {stormwater_impervious}
        of new hard surface, can also bring in the stormwater permit.
      cites: [1.permitting.5.c, 1.plan.2, 2.applicability.1.a]
      asks: |
        Can more ground be disturbed than the permit covers?
        ~ we need to go past the limits on the plan
        ~ the work area got bigger
    meanwhile:
      text: >-
        The text does not say that other work must stop while a change is reviewed. The changed part must wait
        for the Village's written permission; the rest must follow the approved plan, and no stop-work order
        may be in force.
      cites: [1.permitting.5.c, 1.permitting.5.d, 1.enforcement.1]
      silent: true
      refer: Ask Village Hall to confirm.
      stormwater:
        text: >-
          The text we hold does not say that other work must stop while a change is reviewed. The Village may
          require its approval before the change is carried out; the rest must follow the approved plan.
        cites: [2.permitting.4.e, 2.permitting.4.b]
        silent: true
        refer: Ask Village Hall to confirm.
      asks: |
        Can other work go on while a plan change is reviewed?
        ~ must the whole job shut down until they answer?
        ~ can we carry on with the parts that are not changing?
    new_application:
      text: >-
        The text does not say when a change is large enough to need a new application. It provides for
        amending the plan, with the Village's written permission first, and does not say that an amendment
        restarts the permit's {permit_days}.
      cites: [1.permitting.5.c, 1.plan.2, 1.permitting.7]
      silent: true
      refer: Ask Village Hall.
      stormwater:
        text: >-
          The text we hold does not say when a change needs a new application, or whether it affects the
          permit's term. The Village must be told of any significant change, and may require it to be
          submitted for approval.
        cites: [2.permitting.4.e]
        silent: true
        refer: Ask Village Hall.
      asks: |
        Does a plan change mean a new application or a new permit term?
        ~ do we have to reapply from scratch?
        ~ does amending it push back the expiration date?
    format:
      text: >-
        The text does not say whether a revision must be redrawn or stamped, or whether an e-mail counts as
        writing. The permission must be in writing, come from the Village, and come before the change. The
        Village's Requirements document may say more.
      cites: [1.permitting.5.c, 1.plan.1]
      silent: true
      refer: Ask Village Hall what it accepts.
      stormwater:
        text: >-
          The text we hold does not say whether a revision must be redrawn or stamped, or what form the notice
          or approval takes. The Village must be told of a significant change while it is still proposed.
        cites: [2.permitting.4.e]
        silent: true
        refer: Ask Village Hall what it accepts.
      asks: |
        Must a plan revision be redrawn or stamped?
        ~ is a marked-up sheet enough?
        ~ is approval by e-mail good enough?
    during_review:
      text: >-
        The text does not say whether a plan can be revised unasked during review, or whether that restarts
        the review time. It gives the Village {erosion_more_info_days} to decide after receiving information
        that it asked for.
      cites: [1.permitting.3.a, 1.permitting.3.d]
      silent: true
      refer: Ask Village Hall before you send it.
      stormwater:
        text: >-
          The text does not say whether a plan can be revised unasked during review, or whether that restarts
          the review time. It gives the Village {stormwater_more_info_days} to decide after receiving
          information that it asked for.
        cites: [2.permitting.3.a, 2.permitting.3.d]
        silent: true
        refer: Ask Village Hall before you send it.
      asks: |
        Can a plan be revised while it is under review?
        ~ can we replace a page before it is approved?
        ~ would sending an update start the review over?
    refused:
      text: >-
        Without the Village's written permission the change may not be made, and the approved plan still
        governs. A refusal is a Village decision, so it may be appealed to the Board of Zoning Appeals, or the
        extraterritorial board.
      cites: [1.permitting.5.c, 1.permitting.5.d, 1.appeals.1.a]
      stormwater:
        text: >-
          Where the Village requires approval and withholds it, the approved plan still governs. Article 2's
          section on appeals is missing from our copy.
        cites: [2.permitting.4.e, 2.permitting.4.b, 2.appeals]
      asks: |
        What if the Village turns down a plan change?
        ~ and if they say no to the revision?
        ~ can we appeal a rejected amendment?
    ordered:
      text: >-
        The text sets no deadline for a revision that the Village asks for. The plan must be amended once the
        Village gives notice that changes are needed, so any date in that notice is the one to work to.
      cites: [1.plan.2.c]
      silent: true
      refer: Ask Village Hall for a date.
      stormwater:
        text: >-
          The text we hold sets no deadline for changes that the Village asks for. It gives written notice of
          any changes that the finished practices need to comply with the permit.
        cites: [2.permitting.4.d]
        silent: true
        refer: Ask Village Hall for a date.
      asks: |
        By when is a revision due that the Village asks for?
        ~ is there a deadline for the amended plan?
        ~ how soon do they need the new drawings?
    emergency:
      text: >-
        The text has no emergency exception: changing the plan takes the Village's written permission first.
        Repairing and maintaining the controls as the plan shows them is not a change, and is required.
      cites: [1.permitting.5.c, 1.permitting.5.e]
      refer: Call Village Hall at once.
      stormwater:
        text: >-
          The text we hold has no emergency exception. The Village must be told of a significant change while
          it is still proposed, so it cannot wait for the as-built drawings.
        cites: [2.permitting.4.e, 2.permitting.4.d]
        refer: Call Village Hall at once.
      asks: |
        Can a plan be changed in an emergency?
        ~ there was no time to ask first
        ~ can we move it now and get the okay afterward?
    schedule:
      text: >-
        The text does not say whether a new schedule or a new place for spoil is a plan change. If the
        approved plan states it, or the change could release pollutants, the safe course is to get the
        Village's written permission first.
      cites: [1.permitting.5.c, 1.plan.2.a]
      silent: true
      refer: Ask Village Hall.
      stormwater:
        text: >-
          The text does not define a "significant" change, or say whether a new schedule or a new place for
          spoil is one. Telling the Village first is the safe course.
        cites: [2.permitting.4.e]
        silent: true
        refer: Ask Village Hall.
      asks: |
        Is a new schedule or disposal site a plan change?
        ~ only our dates are moving
        ~ we want to haul the soil somewhere else
