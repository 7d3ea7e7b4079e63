# The Village's right to enter a site. Model-written; docs/answers.md explains the fields.

entry:
  title: the Village's right to enter a site
  open_question: true
  governs: [1.inspection]
  ask: May the Village enter the site?
  asks: |
    Can an inspector come onto my property?
    Do we have to let the Village in?
  either:
    text: >-
      The Village may enter the site. Applying for an erosion control permit authorizes it to enter to review
      the plan, and a permit holder must let it in to inspect or to do work needed for compliance. Where work
      goes on without a required permit, it may enter under state statute.
    cites: [1.permitting.5.h, 1.permitting.2, 1.inspection]
    notes:
      - The text does not mention advance notice of an inspection.
  next: [duties]
  related: [village_work, stop_work, plan_on_site]
  acts:
    by_when: entry.notice
    who_does: entry.who_does
    who_decides: entry.who_does
    next_step: plan_on_site
    what_else: duties
    go_ahead: rain.go_ahead
    how_much: entry.notice
  points:
    notice:
      text: >-
        The text does not require the Village to give notice or ask each time before it inspects a permitted
        site, and sets no schedule for its visits.
      cites: [1.permitting.5.h, 1.permitting.2]
      stormwater:
        text: >-
          The text we hold does not say whether the Village gives notice of a stormwater inspection. Finished
          practices must pass a final one, and the permit may set a schedule of notices so that they can be
          inspected during construction.
        cites: [2.permitting.4.d, 2.permitting.4.c]
        silent: true
      asks: |
        Must the Village give notice before it inspects?
        How often does the Village come out to inspect?
        ~ can they show up unannounced?
        ~ do they call ahead?
        ~ with no notice?
    refusing:
      text: >-
        Letting the Village in is a condition of an erosion control permit, so refusing can bring a stop-work
        order or revocation.
      cites: [1.permitting.5.h, 1.enforcement.1.c, 1.enforcement.2]
      asks: |
        What if the Village is refused entry?
        ~ can I turn them away?
        ~ suppose I don't let them in
        ~ can I refuse?
    no_permit:
      text: >-
        Where work goes on without a required permit, the Village may enter the land under a state statute.
        Its number is missing from our copy, so I cannot say what steps, such as a warrant, it calls for.
      cites: [1.inspection]
      asks: |
        Can the Village enter a site that has no permit?
        ~ don't they need a warrant?
        ~ even if there's no permit on it?
    who_does:
      text: The text says only "the Village". It does not name the staff or consultants who may enter for it.
      cites: [1.permitting.5.h]
      silent: true
      stormwater:
        text: The final stormwater inspection is by "the Village or its designee". The text we hold names no one.
        cites: [2.permitting.4.d]
        silent: true
    simpler:
      text: Taking out the permit means agreeing to let the Village come and look.
      cites: [1.permitting.5.h, 1.permitting.2]
    site_rules:
      text: >-
        The text does not say whether an inspector must show ID, sign in, wear safety gear or pass a
        background check. An erosion control permit requires letting the Village in, so site rules should not
        be used to keep it out.
      cites: [1.permitting.5.h]
      silent: true
      refer: Arrange it with Village Hall ahead of a visit.
      asks: |
        Must an inspector follow the site's safety and visitor rules?
        ~ can we require PPE?
        ~ can I ask to see a badge?
        ~ do they have to check in at the office?
    locked:
      text: >-
        The text does not mention locked gates, keys or codes, and does not say that the Village may force a
        lock. The holder of an erosion control permit must allow entry, and refusing breaks a permit
        condition.
      cites: [1.permitting.5.h, 1.inspection]
      silent: true
      refer: Arrange access with Village Hall.
      asks: |
        What if the site is locked when the Village comes?
        ~ must we hand over a key?
        ~ may the inspector break the lock?
    present:
      text: >-
        The text does not say that anyone must be present for an erosion control inspection, and gives no
        right to attend or to get the inspector's notes. Nor does it forbid walking along.
      cites: [1.permitting.5.h, 1.permitting.2]
      silent: true
      refer: Ask Village Hall to arrange a time, or for a copy.
      asks: |
        Must someone be present when the Village inspects?
        ~ can I go around with the inspector?
        ~ will they come when nobody's there?
        ~ can we see the inspection report?
    photos:
      text: >-
        The text does not mention photographs, drones or looking from the street. It lets the Village enter to
        review an erosion control plan, to check compliance, or where work lacks a required permit.
      cites: [1.permitting.5.h, 1.permitting.2, 1.inspection]
      silent: true
      notes: [A lawyer can say what other law allows.]
      asks: |
        May the Village photograph the site?
        ~ is the inspector allowed to film?
        ~ can they check on it from the air or the sidewalk?
    buildings:
      text: >-
        The text speaks of entering the site or the land, and does not mention going inside a home or other
        building. Under an erosion control permit, entry is for checking compliance with the plan or doing
        work needed for it.
      cites: [1.permitting.5.h, 1.permitting.2, 1.inspection, 1.definitions.site]
      silent: true
      refer: Ask Village Hall what it needs to see.
      asks: |
        May an inspector go inside a building?
        ~ does that include my home?
        ~ is it outdoors only?
    liability:
      text: >-
        The text does not say who is liable if an inspector is hurt on the site, or causes damage or loss
        there. It says only that the holder of an erosion control permit must allow entry.
      cites: [1.permitting.5.h]
      silent: true
      notes: [That is a question for a lawyer or an insurer.]
      asks: |
        Who is liable for an injury or damage during an inspection?
        ~ what if the inspector gets hurt here?
        ~ who pays if they damage something?
    how_long:
      text: >-
        The text gives no end date for entry, but under Article 1 it is tied to reviewing and enforcing the
        erosion control plan. Later visits to a stormwater pond may be covered by Article 2's maintenance
        agreement section, which is missing from our copy.
      cites: [1.permitting.5.h, 1.permitting.2, 2.maintenance]
      silent: true
      refer: Ask Village Hall, and read any maintenance agreement.
      asks: |
        Does the Village's right to enter end with the job?
        ~ can they still come once we're finished?
        ~ is that permission permanent?
        ~ may they inspect the pond in later years?
    other_matters:
      text: >-
        The text does not say what the Village may do about unrelated violations that it sees on a visit.
        Entry under an erosion control permit is for compliance with the plan, but the chapter does not limit
        the Village's other lawful powers.
      cites: [1.permitting.5.h, 1.permitting.2, 1.authority.2]
      silent: true
      notes: [A lawyer can say what other law allows.]
      asks: |
        Can an inspector act on other violations seen at the site?
        ~ could they write me up for something else while here?
        ~ are they only looking at erosion?
