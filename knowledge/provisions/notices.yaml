# The notices that a permit holder owes the Village. Model-written; docs/answers.md explains the fields.

start_notice:
  title: notice before work starts
  governs: [1.permitting.5.a, 2.permitting.4.c]
  ask: How much notice is due before work starts?
  asks: |
    Do I have to tell the Village before we start digging?
    When must the Village be notified of the start?
  erosion:
    text: >-
      [Notify|The permit holder must notify] the Village {erosion_start_days} before any ground is disturbed.
      Those whole days must lie between the notice and the start; weekends and holidays do not count.
    cites: [1.permitting.5.a]
  stormwater:
    text: >-
      Under a stormwater permit, [notify|the permit holder must notify] the Village at least
      {stormwater_start_days} before any work on the plan. Where an erosion control permit also applies, its
      {erosion_start_days} must be met too, which can fall a day earlier.
    cites: [2.permitting.4.c]
  page: deadlines
  next: [completion_notice, diggers_hotline]
  related: [earliest_start, completion_notice, duties, diggers_hotline]
  borrows: [decision.business_day, decision.holidays, application.meeting, permit_first.controls_first]
  acts:
    by_when: start_notice
    go_ahead: earliest_start.go_ahead
    next_step: start_notice.how
    how_much: start_notice
    what_else: duties
    who_decides: start_notice.shorter
  points:
    how:
      text: >-
        The text does not say whether a notice must be in writing, or who at the Village receives it. A call
        is not ruled out, but an e-mail or letter leaves proof of the date.
      cites: [1.permitting.5.a, 2.permitting.4.c]
      silent: true
      refer: Ask Village Hall how it wants to be told.
      asks: |
        How is notice given to the Village?
        Does the notice have to be in writing?
        ~ is a phone call or e-mail enough?
        ~ who do I tell?
        ~ can I leave a voicemail?
        ~ do I send a letter?
        ~ can I send a text or an e-mail?
        ~ can i just phone it in
        ~ does it need to be written
        ~ is there a form for the notice
        ~ can i just stop by and tell them
    full_days:
      text: >-
        We read "full" to mean that neither the day of the notice nor the day of the start counts:
        {erosion_start_days} must lie between them.
      cites: [1.permitting.5.a, 1.definitions.business-day]
      asks: |
        What does "full business days" mean for the notice?
        ~ does the day I call count?
        ~ why that day and not the one after?
    missed:
      text: >-
        A missed notice breaks a permit condition, so the Village may post a stop-work order or seek
        {forfeiture_min} to {forfeiture_max} for each day that the violation exists. [Give|The permit holder
        should give] the notice now.
      cites: [1.enforcement.1.c, 1.enforcement.6, 1.permitting.5.a, 1.permitting.5.b]
      stormwater:
        text: >-
          A missed notice breaks a permit condition, for which the Village may suspend or revoke the
          stormwater permit after written notice. [Give|The permit holder should give] the notice now.
        cites: [2.permitting.4, 2.permitting.4.c]
      asks: |
        What happens if a notice to the Village is missed?
        ~ what if I forgot to tell them?
        ~ and if we're late with it?
        ~ we never gave that notice
        ~ is there a penalty for not calling?
    moved:
      text: >-
        The text does not say whether a new notice is due when the start moves. Giving notice again,
        {start_days} before the new date, is the safe course.
      cites: [1.permitting.5.a, 2.permitting.4.c]
      silent: true
      asks: |
        Is a new notice needed if the start is postponed?
        ~ do I have to call again if we get delayed?
        ~ we got rained out, do I notify them again?
        ~ the start got pushed back
        ~ if the schedule slips, do I notify again?
    shorter:
      text: >-
        The text gives no way to shorten the notice except a formal waiver, and does not require a reply
        from the Village, though a permit's own conditions may. Once every permit needed is issued and the
        {start_days} have passed, work may start.
      cites: [1.permitting.5.a, 2.permitting.4.c, 1.permitting.6, 1.waivers.1]
      stormwater:
        text: >-
          The text we hold gives no way to shorten the notice, and does not require a reply from the Village,
          though a permit's own conditions may. Once every permit needed is issued and the
          {stormwater_start_days} have passed, work may start. An erosion control permit's notice can take a
          day longer.
        cites: [2.permitting.4.c, 2.permitting.1]
      asks: |
        Must the Village reply to the start notice before work begins?
        Can the notice period be shortened?
        ~ do I wait for them to get back to me?
        ~ do they have to say okay first?
        ~ would one day be enough?
        ~ can they waive the wait?
    who_does:
      text: >-
        The responsible party gives the notice: the owner or, for erosion control, the contractor hired to
        meet the standards.
      cites: [1.permitting.5, 1.definitions.responsible-party, 2.permitting.4.c]
      asks: |
        Who has to give the Village notice?
        ~ can my contractor make that call?
    simpler:
      text: >-
        [With the permit in hand, tell|The permit holder tells] the Village before digging, then [let|lets]
        {start_days} go by.
      cites: [1.permitting.5.a, 2.permitting.4.c]
    example:
      text: >-
        To start on a Monday under an erosion control permit, notify the Village by the Wednesday before.
        Thursday and Friday are the full days between, if neither is a holiday.
      cites: [1.permitting.5.a]
      stormwater:
        text: >-
          To start on a Monday under a stormwater permit alone, notify the Village by the Thursday before, if
          no holiday falls between.
        cites: [2.permitting.4.c]
    after_hours:
      text: >-
        The text sets no cut-off hour for a notice, and does not say when one left after closing counts as
        given. The safe course is to treat it as given on the next business day.
      cites: [1.permitting.5.a, 2.permitting.4.c, 1.definitions.business-day]
      silent: true
      refer: Ask Village Hall how it dates such a notice.
      asks: |
        Does a notice sent after hours count for that day?
        ~ what if I e-mail it in the evening?
        ~ the office was closed when I called, which day is that?
    early:
      text: >-
        The text does not say how early notice may be given, or whether it counts before the permit is issued.
        It is a condition of the permit, so the safe course is to give it once the permit is in hand.
      cites: [1.permitting.5.a, 2.permitting.4.c, 1.permitting.1]
      silent: true
      refer: Ask Village Hall whether it would count an earlier notice.
      asks: |
        Can the start notice be given while the permit is pending?
        ~ can the notice days run during the review?
        ~ is weeks ahead too soon to tell them?
    restart:
      text: >-
        The text does not say whether a new notice is due for each phase or street, or after a long pause.
        Notice is due before commencing "any" work that it covers, so the safe course is a new one each time.
      cites: [1.permitting.5.a, 2.permitting.4.c]
      silent: true
      refer: Ask Village Hall whether one notice will do.
      asks: |
        Is a new start notice due after a pause or for each phase?
        ~ do we tell them again when we resume in spring?
        ~ does one call cover every stage of the job?
    contents:
      text: >-
        The text does not say what a start notice must contain, or whether it must name an exact day. It is
        sensible to give the site, the permit, the start date and a contact, and to note who took the notice.
      cites: [1.permitting.5.a, 2.permitting.4.c]
      silent: true
      refer: Ask Village Hall what it wants to know.
      asks: |
        What should the start notice say?
        ~ what details do they need?
        ~ is a rough start date good enough?
    already_working:
      text: >-
        The text does not say whether permitted work begun without notice must pause once notice is given. The
        missed notice already breaks a permit condition, so the safe course is to hold off until the Village
        agrees or {start_days} have passed.
      cites: [1.permitting.5.a, 2.permitting.4.c]
      silent: true
      refer: Call Village Hall today, and ask whether work may go on.
      asks: |
        Must work pause if it began without the start notice?
        ~ do we shut down until the days have run?
        ~ can the crew carry on after I call it in late?
    controls:
      text: >-
        The text does not say whether installing controls counts as the start, or set the order of work; the
        approved plan may. Trenching in silt fence disturbs ground, so the safe course is to have the permit
        and give notice first, and fence before stripping.
      cites: [1.permitting.5.a, 1.definitions.land-disturbing-construction-activity, 1.permitting.5.d]
      silent: true
      refer: Ask Village Hall if the plan gives no order.
      asks: |
        Does installing silt fence count as starting work?
        Must the controls be in before stripping begins?
        ~ is notice due before the perimeter controls go in?

earliest_start:
  title: the earliest start once a permit is issued
  ask: How soon after the permit can work start?
  asks: |
    The permit is issued, so when can we dig?
  either:
    text: >-
      Work may start once every permit needed is issued and {start_days} of notice to the Village have passed.
      Tell me the day that notice is given, and I will work out the date.
    cites: [1.permitting.5.a, 2.permitting.4.c, 1.permitting.1]
  stormwater:
    text: >-
      Work may start once every permit needed is issued and {stormwater_start_days} of notice to the Village
      have passed. An erosion control permit's notice can take a day longer. Tell me the day that notice is
      given, and I will work out the date.
    cites: [2.permitting.4.c, 2.permitting.1]
  page: deadlines
  next: [duties, diggers_hotline]
  related: [start_notice, duties, diggers_hotline, expiry]
  borrows: [start_notice.shorter, start_notice.how, start_notice.full_days, decision.business_day,
    decision.holidays, permit_first.controls_first, start_notice.after_hours, start_notice.early]
  acts:
    by_when: earliest_start
    next_step: start_notice
    who_does: start_notice.who_does
    simpler: start_notice.simpler
    what_else: duties
    who_decides: start_notice.shorter
    how_much: start_notice
  points:
    go_ahead:
      text: >-
        With every permit needed in hand, work may start once {start_days} of notice have passed, and not
        before. [Call|The digger must call] Diggers Hotline (811) first too, which is state law.
      cites: [1.permitting.5.a, 2.permitting.4.c, 1.permitting.1]
      stormwater:
        text: >-
          With every permit needed in hand, work may start once {stormwater_start_days} of notice have passed,
          and not before. An erosion control permit's notice can take a day longer. [Call|The digger must
          call] Diggers Hotline (811) first too, which is state law.
        cites: [2.permitting.4.c, 2.permitting.1]
    example:
      text: >-
        With an erosion control permit in hand and notice given on a Monday, work may start on Thursday, if no
        holiday falls between.
      cites: [1.permitting.5.a]
      stormwater:
        text: >-
          With only a stormwater permit and notice given on a Monday, work may start on Wednesday, if no
          holiday falls between.
        cites: [2.permitting.4.c]

completion_notice:
  title: notice after controls are installed
  governs: [1.permitting.5.b]
  ask: Is notice due after controls are installed?
  asks: |
    Do I tell the Village once the silt fence is up?
    When is the completion notice due?
  erosion:
    text: >-
      [Notify|The permit holder must notify] the Village within {erosion_completion_days} after installing
      each erosion control (BMP), such as silt fence.
    cites: [1.permitting.5.b]
  stormwater:
    text: >-
      Under a stormwater permit, [notify|the permit holder must notify] the Village within
      {stormwater_completion_days} of completing the stormwater practices.
    cites: [2.permitting.4.c]
  page: deadlines
  next: [rain]
  related: [start_notice, rain, as_built, duties]
  borrows: [start_notice.how, start_notice.missed, decision.business_day, decision.holidays,
    sediment_cleanup.report, start_notice.after_hours]
  acts:
    by_when: completion_notice
    next_step: start_notice.how
    who_does: start_notice.who_does
    go_ahead: completion_notice.go_ahead
    how_much: completion_notice
    what_else: duties
  points:
    each:
      text: >-
        The notice is due for any control (BMP) that is completed, so each one has its own
        {erosion_completion_days}. Controls installed together can share a notice.
      cites: [1.permitting.5.b]
      asks: |
        Is a separate notice due for each control?
        ~ every single one, or once at the end?
        ~ one notice for the whole lot of them?
    go_ahead:
      text: >-
        The text does not make work wait for the Village to inspect the erosion controls, though a permit's
        own conditions may. The {erosion_start_days} of start notice must have passed.
      cites: [1.permitting.5.b, 1.permitting.5.a, 1.permitting.6]
      stormwater:
        text: >-
          Completed stormwater practices must still be certified "as built" by a licensed professional
          engineer, and pass the Village's final inspection.
        cites: [2.permitting.4.d]
      asks: |
        Must the Village inspect the controls before digging goes on?
        ~ do they have to come see it first?
        ~ do we have to wait for an inspection?
    simpler:
      text: When a control is in, [tell|the permit holder tells] the Village within {completion_days}.
      cites: [1.permitting.5.b, 2.permitting.4.c]
    example:
      text: >-
        For work finished on a Monday, the notice is due by the close of Thursday, if no holiday falls
        between.
      cites: [1.permitting.5.b, 2.permitting.4.c]
    contents:
      text: >-
        The text does not say what a completion notice must contain, and asks for no photos, though a permit's
        own conditions may. It is sensible to name the site, what was installed and the day that it was
        finished.
      cites: [1.permitting.5.b, 2.permitting.4.c]
      silent: true
      refer: Ask Village Hall what it wants to see.
      asks: |
        What should the completion notice say?
        ~ should I attach photos?
        ~ is a short note that it's in enough?
    replaced:
      text: >-
        The text does not say whether replacing a control calls for a new notice, and asks for none on
        removal. Notice is due when any control (BMP) is installed, and controls must be maintained until
        final stabilization.
      cites: [1.permitting.5.b, 1.permitting.5.g, 1.permitting.8]
      silent: true
      refer: When in doubt, tell Village Hall.
      asks: |
        Is notice due when a control is replaced or removed?
        ~ do I report fence repairs as well?
        ~ must we tell them when the fence comes down?
    which:
      text: >-
        The notice is due for any control (BMP): any measure, structural or not, used to keep soil or
        pollutants out of runoff. The text names none, but we read that to include seeding or mulch used for
        erosion control.
      cites: [1.permitting.5.b, 1.definitions.best-management-practice]
      asks: |
        Which controls need a completion notice?
        ~ is seed and mulch one of them?
        ~ is it only for silt fence?
