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
          of the change before making it, and submits it] for approval if asked. The text sets no form, fee or
          review time for that.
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
          Swapping a pond for underground storage is a significant change, so the Village must be told before
          it is built.
        cites: [2.permitting.4.e]
    larger:
      text: >-
        Disturbing more ground than the approved plan shows is a change, so it needs the Village's written
        permission first. A total of {stormwater_area} disturbed, or {stormwater_impervious} of new hard
        surface, can also bring in the stormwater permit.
      cites: [1.permitting.5.c, 1.plan.2, 2.applicability.1.a]
      asks: |
        Can more ground be disturbed than the permit covers?
        ~ we need to go past the limits on the plan
        ~ the work area got bigger
