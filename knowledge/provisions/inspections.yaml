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
        A rain inspection is due only when the rain is {rain_depth} or more and causes runoff, which is water
        moving over the ground, even if none leaves the site. The weekly inspection is due either way.
      cites: [1.permitting.5.g, 1.definitions.runoff]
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
        to {forfeiture_max} for each day that the violation exists. [Inspect|The permit holder should inspect]
        now, and log the true date.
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
        After a rain of {rain_depth} or more causes runoff, walk the site within {rain_hours}, fix what is
        broken and write it down. Do the same every week.
      cites: [1.permitting.5.g]
    example:
      text: >-
        If an inch of rain runs off the site and ends at 4 p.m. on Friday, the inspection is due by 4 p.m. on
        Saturday.
      cites: [1.permitting.5.g]
    remote:
      text: >-
        The text does not say whether a camera or a drone can stand in for a visit. The controls must be
        inspected and repaired, and the log names the person who inspected, so going in person is the safe
        course.
      cites: [1.permitting.5.g]
      silent: true
      refer: Ask Village Hall before you rely on one.
      asks: |
        Can an inspection be done by camera or drone?
        Must the inspection be made in person?
        ~ can I just look at the video feed?
        ~ would aerial footage be enough?
    unsafe:
      text: >-
        The text makes no exception to the {rain_hours} for darkness, lightning or a site that cannot be
        reached. If it is unsafe, the sensible course is to inspect as soon as it is safe, and log the true
        time and the reason.
      cites: [1.permitting.5.g]
      silent: true
      refer: Tell Village Hall of the delay.
      asks: |
        What if it is unsafe to inspect after a storm?
        ~ the site is under water and we cannot get in
        ~ do I have to go out in a thunderstorm?
    before_storm:
      text: >-
        The text calls for no inspection before a storm, though a permit's own conditions may. The controls
        must be maintained throughout the work, so a check ahead of heavy rain is wise.
      cites: [1.permitting.5.g, 1.permitting.8, 1.permitting.6]
      asks: |
        Is an inspection due ahead of a storm?
        ~ heavy rain is forecast, must we do anything first?
        ~ is there a pre-storm check?
    active:
      text: >-
        The text ties rain inspections to "active construction periods", and does not define them. The safe
        course is to inspect from the day that the first control goes in until final stabilization, even when
        the only work is indoors.
      cites: [1.permitting.5.g, 1.permitting.8]
      silent: true
      refer: Ask Village Hall.
      asks: |
        What counts as active construction for rain inspections?
        ~ do they start before we break ground?
        ~ all that is left is inside work, do we still check after rain?
    exempt_site:
      text: >-
        Rain and weekly inspections are conditions of the erosion control permit, so they bind only a site
        that needs one. A new home that is exempt follows the state's erosion rules instead, which I do not
        hold.
      cites: [1.permitting.5.g, 1.applicability.1.b.1]
      refer: Ask the building inspector about a home site.
      asks: |
        Are inspections due on a site that is exempt?
        ~ do we inspect after rain if the house is exempt?
        ~ is that only for sites with a permit?
    telling:
      text: >-
        The text does not require the Village to announce a rain, or the permit holder to report an inspection
        made or missed, though a permit's own conditions may. Watching the rain and keeping a true log fall to
        the permit holder.
      cites: [1.permitting.5.g, 1.permitting.6]
      silent: true
      asks: |
        Must anyone give notice of a rain or a missed inspection?
        ~ will the village alert us when enough rain has fallen?
        ~ do we have to report that we missed it?
    recheck:
      text: >-
        The text calls for no separate inspection after a repair. Needed repairs must be made and the findings
        logged, and the repaired control is checked again at the next weekly or rain inspection.
      cites: [1.permitting.5.g]
      asks: |
        Must a control be inspected again after a repair?
        ~ is a follow-up inspection due once it is fixed?
        ~ do we reinspect the patch?
    stopped:
      text: >-
        The text does not say that inspections pause under a stop-work order, or bar anyone from walking the
        site. The order stops all construction activity, so the safe course is to inspect and log, and clear
        any repair with the Village first.
      cites: [1.permitting.5.g, 1.definitions.stop-work-order]
      silent: true
      refer: Ask Village Hall.
      asks: |
        Do inspections go on under a stop-work order?
        ~ can we check the controls while we are shut down by the village?
        ~ does the order keep me from doing the rain check?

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
  borrows: [rain.who_does, rain.what_to_check, rain.missed, site_log.photos, sediment_cleanup.report,
    rain.remote]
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
        After an inspection on a Tuesday, the next is due by the following Tuesday, or sooner if a rain of
        {rain_depth} or more causes runoff.
      cites: [1.permitting.5.g]
    late:
      text: >-
        The text says "at least once each week", with no grace for holidays or vacations, and does not say
        whether that means a calendar week. We read it as at most seven days apart, so going early or sending
        someone else is safe.
      cites: [1.permitting.5.g]
      asks: |
        Can the weekly inspection be a few days late?
        Does each week mean a calendar week or seven days?
        ~ it falls on a holiday, can it slide?
        ~ our inspector is away that week
    village_visit:
      text: >-
        The text does not say that a visit by the Village counts as the weekly inspection. Inspecting and
        logging are the permit holder's own duty, so the safe course is to do both anyway.
      cites: [1.permitting.5.g, 1.permitting.5.h]
      silent: true
      asks: |
        Does the Village's visit count as the weekly inspection?
        ~ the village inspector was just here, can we skip ours?
        ~ can I log their walk-through as mine?
    finished_pond:
      text: >-
        Weekly inspections are a condition of the erosion control permit, for a construction site's controls.
        A finished pond is maintained under its stormwater management plan and any maintenance agreement; the
        text we hold gives no schedule for that.
      cites: [1.permitting.5.g, 2.permitting.4.f]
      asks: |
        Does a finished pond need weekly inspections?
        ~ does that go on for the basin after construction is over?
        ~ must our association check its pond every week?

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
    signing:
      text: >-
        The text does not require a signature on the log, or name a language for it. Each entry must give the
        date, the inspector's name, the findings and the phase of construction, though a permit's own
        conditions may ask for more.
      cites: [1.permitting.5.g, 1.permitting.6]
      silent: true
      refer: Ask Village Hall what it prefers.
      asks: |
        Must the log be signed, or kept in English?
        ~ is a printed name enough?
        ~ does the inspector sign every entry?
        ~ can it be written in another language?
    correcting:
      text: >-
        The text sets no rule on correcting the log or adding to it later. The safe course is to leave the old
        entry readable, date the change, note any missed inspection as missed, and never record one that was
        not made.
      cites: [1.permitting.5.g]
      silent: true
      asks: |
        Can a log entry be corrected or filled in later?
        ~ I wrote something wrong, how do I fix it?
        ~ should a skipped inspection be noted?
        ~ the entries look backdated
    lost:
      text: >-
        The text does not say what to do about a lost log, or who answers for an earlier holder's gaps.
        Keeping one is a permit condition, so the safe course is to start a new log now, note the gap and not
        invent entries.
      cites: [1.permitting.5.g, 1.enforcement.1.c]
      silent: true
      refer: Tell Village Hall about the gap.
      asks: |
        What if the log is lost or was never kept?
        ~ the last contractor left with the records
        ~ months of entries are missing
        ~ the previous owner never kept one
    shared:
      text: >-
        The text sets no form, so it does not rule out a DNR report or one book for several sites. Each site's
        record must still show every weekly and rain inspection, with date, name, findings and phase, and
        repairs of erosion damage.
      cites: [1.permitting.5.g, 1.permitting.5.f]
      silent: true
      refer: Ask Village Hall to confirm.
      asks: |
        Can one log serve the DNR too, or several sites?
        ~ can we reuse the state inspection form?
        ~ does each job need its own book?
    who_sees:
      text: >-
        The text does not say who may see the log, and gives a neighbor no right to it. The Village may enter
        to check compliance, and the owner is responsible for the plan, so both have reason to ask for it.
      cites: [1.permitting.5.g, 1.permitting.5.h, 1.performance.1]
      silent: true
      refer: Ask Village Hall.
      asks: |
        Who is entitled to see the log?
        Is the inspection log open to the public?
        ~ must we show it to the people next door?
        ~ can the property owner ask for it?
    phase:
      text: >-
        The text asks for "a description of the present phase of the construction", and lists no phases. We
        read that as a few words on how far along the job is, such as clearing, rough grading, foundations or
        seeding.
      cites: [1.permitting.5.g]
      asks: |
        What does the phase of construction mean in the log?
        ~ what do I write under phase?
        ~ how detailed must the stage of work be?
    extras:
      text: >-
        The text does not require the log to show rainfall amounts or the installing of controls, though both
        are useful. It must hold inspections and repairs of erosion damage. The Village must be notified
        separately when a control is installed.
      cites: [1.permitting.5.g, 1.permitting.5.f, 1.permitting.5.b, 1.permitting.6]
      asks: |
        Must rainfall or new controls go in the log?
        ~ do I write down how many inches fell?
        ~ do we record putting in the silt fence?
