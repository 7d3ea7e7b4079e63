# Inspections and the log. Model-written; docs/answers.md explains the fields.

rain:
  title: inspections after rain and every week
  governs: [1.permitting.5.g]
  ask: When is an inspection due after rain?
  asks: |
    How much rain means the controls must be inspected?
    How often must erosion controls be inspected?
  either:
    text: >-
      [You|The permit holder] must inspect the erosion controls within {rain_hours} after each rain of
      {rain_depth} or more that causes runoff during active construction, and at least once each week
      regardless.
    cites: [1.permitting.5.g]
    notes:
      - Make any repairs, and log the date, the inspector's name, the findings and the phase of construction.
  page: deadlines
  next: [site_log, weekly_inspection]
  related: [site_log, weekly_inspection, maintain_controls]
  borrows: [weekly_inspection.regardless, weekly_inspection.idle, sediment_cleanup.report, site_log.photos]
  acts:
    by_when: rain
    how_much: rain
    next_step: rain.what_to_check
    go_ahead: rain.go_ahead
    who_decides: rain.gauge
    what_else: site_log
  points:
    weekends:
      text: The {rain_hours} are clock hours, so they run through nights, weekends and holidays.
      cites: [1.permitting.5.g]
      asks: |
        Is a rain inspection due on a weekend or holiday?
        ~ can it wait until Monday?
        ~ even on a Sunday?
        ~ does the clock stop over the weekend?
        ~ even on a holiday like Thanksgiving?
        ~ it ended Friday night though
    no_runoff:
      text: >-
        A rain inspection is due only when the rain is {rain_depth} or more and causes runoff. The weekly
        inspection is due either way.
      cites: [1.permitting.5.g]
      asks: |
        Is an inspection due if the rain causes no runoff?
        ~ what if it all soaked in?
        ~ no water left the site
        ~ nothing was running off
    gauge:
      text: >-
        The text does not say how rain is measured, or when one rain ends and the next begins. A gauge at the
        site is the simplest proof; when in doubt, inspect.
      cites: [1.permitting.5.g]
      silent: true
      asks: |
        Which rain gauge counts for inspections?
        Do several showers add up to one rain?
        ~ how am I supposed to know how much fell?
        ~ do I need my own gauge?
    snow:
      text: >-
        The inspection clause speaks of rain, and does not mention snow or snowmelt. The weekly inspection is
        still due, and the controls must be kept working through a thaw.
      cites: [1.permitting.5.g, 1.permitting.8]
      silent: true
      asks: |
        Does snowmelt call for an inspection?
        ~ what about snow?
    who_does:
      text: >-
        The responsible party does the inspections or has them done; the Village does not. The text asks for
        no license or training, only the inspector's name in the log.
      cites: [1.permitting.5.g, 1.definitions.responsible-party]
      asks: |
        Who does the erosion control inspections?
        Must the inspector be certified or an engineer?
        ~ can my foreman do it?
        ~ can I do it myself?
        ~ do they need a certification?
        ~ does the village do those?
        ~ do i need to be certified
        ~ is that on us or the village
    what_to_check:
      text: >-
        [Inspect|The permit holder inspects] every control (BMP), [make|makes] the repairs needed, and
        [log|logs] the date, the inspector's name, the findings and the phase of construction.
      cites: [1.permitting.5.g]
      asks: |
        What does an inspection involve?
        ~ what am I looking for out there?
        ~ what should be checked?
    missed:
      text: >-
        A missed inspection breaks a permit condition, which can bring a stop-work order or {forfeiture_min}
        to {forfeiture_max} for each day. [Inspect|The permit holder should inspect] now, and log the true
        date.
      cites: [1.permitting.5.g, 1.enforcement.1.c, 1.enforcement.6]
      asks: |
        What happens if an inspection is missed?
        ~ we forgot one, how bad is that?
        ~ and if nobody gets out there in time?
        ~ we skipped one now what
        ~ we forgot last week
    go_ahead:
      text: >-
        The text does not stop work for rain or for an inspection. The inspection and any repairs still have
        to be made and logged.
      cites: [1.permitting.5.g]
    clock:
      text: >-
        The text says within {rain_hours} "after" the rain, so we count from when it ends. In a long storm it
        is safer not to wait for the end.
      cites: [1.permitting.5.g]
      asks: |
        When do the hours for a rain inspection start to run?
        ~ from when it starts raining or when it stops?
        ~ counted from when?
    simpler:
      text: >-
        After a rain of {rain_depth} or more runs off the site, walk it within {rain_hours}, fix what is
        broken and write it down. Do the same every week.
      cites: [1.permitting.5.g]
    example:
      text: >-
        If an inch of rain runs off the site and ends at 4 p.m. on Friday, the inspection is due by 4 p.m. on
        Saturday.
      cites: [1.permitting.5.g]

weekly_inspection:
  title: the weekly inspection
  ask: When is the weekly inspection due?
  asks: |
    How often are inspections due in dry weather?
  either:
    text: >-
      [You|The permit holder] must inspect the erosion controls at least once each week, rain or not, and log
      it. Tell me the date of the last inspection, and I will give the next.
    cites: [1.permitting.5.g]
  page: deadlines
  next: [site_log, rain]
  related: [rain, site_log, maintain_controls]
  borrows: [rain.who_does, rain.what_to_check, rain.missed, site_log.photos, sediment_cleanup.report]
  acts:
    by_when: weekly_inspection
    how_much: weekly_inspection
    next_step: rain.what_to_check
    who_does: rain.who_does
    go_ahead: rain.go_ahead
    what_else: rain
    simpler: rain.simpler
  points:
    regardless:
      text: >-
        The weekly inspection is still due, whatever the weather. The controls must be inspected at least once
        each week even when no rain calls for it.
      cites: [1.permitting.5.g]
      asks: |
        Can the weekly inspection be skipped when it is dry?
        ~ so no need for the usual weekly check either?
        ~ even if it hasn't rained?
        ~ does that get me out of the regular one?
    doubles:
      text: >-
        The text asks for at least one inspection each week and names no day, so a logged rain inspection can
        serve as that week's. We count a week from the last one.
      cites: [1.permitting.5.g]
      asks: |
        Does a rain inspection count as the weekly one?
        ~ does it have to be the same day every week?
    idle:
      text: >-
        The text ties rain inspections to active construction, and does not say that weekly ones stop while a
        site is idle. The safe course is to keep inspecting until final stabilization, since the controls must
        be maintained until then.
      cites: [1.permitting.5.g, 1.permitting.8]
      asks: |
        Do inspections go on while a site is idle?
        When can the inspections stop?
        ~ even when we're shut down for winter?
        ~ what if nobody's working there?
    example:
      text: >-
        After an inspection on a Tuesday, the next is due by the following Tuesday, or sooner if a heavy rain
        runs off the site.
      cites: [1.permitting.5.g]

site_log:
  title: the erosion control log
  open_question: true
  ask: What goes in the erosion control log?
  asks: |
    Do inspections have to be written down?
    ~ what has to be recorded?
  either:
    text: >-
      For each inspection, weekly or after rain, [record|the log must record] the date, the name of the person
      inspecting, the findings and the present phase of construction. Repairs of erosion damage go in the site
      erosion control log too.
    cites: [1.permitting.5.g, 1.permitting.5.f]
    notes:
      - The text sets no form for the log, and does not say how long to keep it.
  page: deadlines
  next: [rain]
  related: [rain, weekly_inspection, sediment_cleanup]
  borrows: [sediment_cleanup.report, rain.missed, rain.who_does]
  acts:
    by_when: site_log.by_when
    next_step: site_log.form
    go_ahead: rain.go_ahead
    what_else: duties
    how_much: site_log
  points:
    form:
      text: >-
        The text sets no form for the log, so a notebook or a file will do if it holds the date, name,
        findings and phase. The Deadlines page has a log sheet to print.
      cites: [1.permitting.5.g]
      asks: |
        Is there an official form for the log?
        Can the log be kept on a phone or in a notebook?
        ~ is there a template?
        ~ can it be electronic?
    keeping:
      text: >-
        The text does not say how long to keep the log, where to keep it, or that it must be sent in. Having
        it at the site lets the Village see it on a visit.
      cites: [1.permitting.5.g, 1.permitting.5.h]
      silent: true
      asks: |
        How long must the log be kept?
        Must the log be sent to the Village?
        ~ do I turn that in to anybody?
        ~ how long do I save those?
        ~ does the village want a copy?
        ~ will the inspector ask to see it?
    nothing_found:
      text: Every inspection goes in the log, even one that finds nothing wrong.
      cites: [1.permitting.5.g]
      asks: |
        Is an inspection logged when nothing is wrong?
        ~ even if everything looked fine?
    who_does:
      text: The responsible party keeps the log, or has it kept. Each entry names the person who inspected.
      cites: [1.permitting.5.g, 1.definitions.responsible-party]
    by_when:
      text: >-
        The text sets no time for writing up the log. Each weekly and rain inspection needs an entry, so it is
        best made on the spot.
      cites: [1.permitting.5.g]
    simpler:
      text: >-
        Each time the site is checked, write down the day, who checked, what they saw and how far along the
        job is.
      cites: [1.permitting.5.g]
    example:
      text: >-
        An entry might read: "May 4. Inspected by the site foreman. Rough grading. Silt fence down at the
        north corner; reset the same day."
      cites: [1.permitting.5.g]
    photos:
      text: >-
        The text does not require photos of an inspection, though a permit's own conditions may. Dated photos
        are a useful addition to the log.
      cites: [1.permitting.5.g, 1.permitting.6]
      silent: true
      asks: |
        Must inspections be photographed?
        ~ do i need to take pictures
        ~ are photos required
