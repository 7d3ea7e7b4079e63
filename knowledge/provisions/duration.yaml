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
        of work. The text does not move the last day off a weekend.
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
      text: >-
        Once the permit is issued and the start notice has run, work may go on through the permit's last day.
        After that it needs an extension or a new permit.
      cites: [1.permitting.7, 1.permitting.1, 1.permitting.5.a]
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
    paused:
      text: >-
        Nothing in the text pauses a permit's term or adds days back for a stop-work order, bad weather or an
        idle site. The term runs from issuance, and the way to get more time is an extension.
      cites: [1.permitting.7]
      refer: Ask Village Hall for one before the permit runs out.
      asks: |
        Does a permit's clock stop during a shutdown?
        ~ are the days we could not work credited back?
        ~ can the permit be frozen over the winter?
    reminder:
      text: >-
        The text does not require the Village to send a reminder before a permit runs out. [Keep track of the
        date yourself, and|The permit holder should track the date, and] ask for any extension before it
        passes.
      cites: [1.permitting.7]
      silent: true
      asks: |
        Does the Village warn that a permit is about to expire?
        ~ do we get a notice before it lapses?
    building_permit_changes:
      text: >-
        The text does not say whether renewing or closing the building permit moves the erosion control
        permit's end, or whether a printed date must be updated. It gives the longer of {permit_days} or the
        building permit's length.
      cites: [1.permitting.7]
      silent: true
      refer: Ask Village Hall to confirm the end date in writing.
      asks: |
        Does renewing the building permit extend the erosion permit?
        ~ does it end when we get occupancy?
        ~ the card shows an earlier date than the building permit
    later_date:
      text: >-
        The text does not provide for holding or postdating a permit, or say that a plan revision restarts its
        term. The Village must issue the permit once it approves the application and plan, and the term runs
        from issuance.
      cites: [1.permitting.7, 1.permitting.3.b]
      silent: true
      refer: Ask Village Hall about timing, or for an extension.
      asks: |
        Can a permit's term be made to start later?
        ~ could they wait to issue it until we are ready?
        ~ does amending the plan restart the clock?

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
  borrows: [expiry.expired, expiry.grass, expiry.paused]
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
        The text states no fee for an extension.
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
    pending:
      text: >-
        The text sets no time for answering an extension request, and does not say that asking or appealing
        keeps a permit alive. Unless the Village has granted the extension, land disturbance should stop after
        the permit's last day.
      cites: [1.permitting.7, 1.permitting.1]
      silent: true
      refer: Ask Village Hall for an answer before then.
      asks: |
        Does a permit stay valid while an extension request is pending?
        How soon must the Village answer an extension request?
        ~ can we work on while we wait for their reply?
        ~ when will I hear back?
    reasons:
      text: >-
        The text does not require a reason for an extension, or list grounds for granting or refusing one.
        Weather, illness, money or an unpaid fine is not mentioned. The Village may extend a permit, but does
        not have to.
      cites: [1.permitting.7]
      silent: true
      refer: Explain the delay to Village Hall in the request.
      asks: |
        Must a reason be given for an extension?
        ~ is bad weather enough of an excuse?
        ~ do we have to justify it?
    bond:
      text: >-
        The text does not say whether a bond or letter of credit must be renewed with an extension. It secures
        the plan and the permit's conditions, so the safe course is to keep it in force for the added time.
      cites: [1.permitting.4, 1.permitting.7]
      silent: true
      refer: Ask Village Hall when requesting the extension.
      asks: |
        Must the bond be extended along with the permit?
        ~ does the surety need a new end date too?
