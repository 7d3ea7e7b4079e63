# How long a permit lasts. Model-written; docs/answers.md explains the fields.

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
        ~ what if the job isn't done?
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
    not_started:
      text: >-
        The permit's time runs from the day that it is issued, whether or not work has started. If more time
        is needed, [ask|the permit holder should ask] for an extension before it runs out.
      cites: [1.permitting.7]
      asks: |
        Does the permit run out if work has not started?
        ~ we havent started yet
        ~ does the clock run even if we never dug
    grass:
      text: >-
        The text does not say whether the permit must stay in force while the grass fills in. The controls
        must be maintained until final stabilization either way, so an extension is the safe course.
      cites: [1.permitting.7, 1.permitting.8]
      silent: true
      refer: Ask Village Hall before it runs out.
      asks: |
        Must the permit be extended while waiting for grass?
        ~ the digging is done do i still need to extend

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
      {extension_days}. The text is unclear on whether that cap is for each extension or in total.
    cites: [1.permitting.7]
    rulings: [extensions]
    once_ruled: >-
      The Village may extend an erosion control permit one or more times, for up to an additional
      {extension_days}.
    notes:
      - >-
        The Village may require more controls (BMPs) as a condition. The text states no fee or form. It is
        safest to ask before the permit runs out.
  page: deadlines
  next: [extension.how, extension.cap]
  related: [expiry]
  borrows: [expiry.expired, expiry.grass]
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
      once_ruled: The Village may extend a permit more than once.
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
