# Help that is not from the ordinance: measuring, utility marking, and what a claimed ruling changes. Model-
# written; docs/answers.md explains the fields.

size_help:
  title: measuring an area
  open_question: true
  ask: How is the disturbed area measured?
  borrows: [threshold.exactly]
  asks: |
    What's a simple way to figure the square footage?
    I don't know how big the area is
    I'm not sure what size my job is
    ~ how do I work that out?
  either:
    text: >-
      Multiply length by width, in feet, for each patch that will be dug, filled, graded or cleared, and add
      them up. Include the ground where machines drive and soil is piled. With no tape, pace it: a pace is
      {pace}.
    cites: [1.definitions.land-disturbing-construction-activity, 1.applicability.1.a,
      2.definitions.land-disturbing-construction-activity, 1.definitions.construction-site]
    notes:
      - Phases and lots under one common plan are added together.
  page: check
  next: [size_help.what_counts, size_help.odd_shape]
  related: [threshold]
  acts:
    next_step: threshold.next_step
    go_ahead: screening
    who_decides: screening.who_decides
    what_else: size_help.what_counts
    how_much: size_help
    by_when: apply_by
    who_does: size_help.accuracy
  points:
    picture:
      text: >-
        The erosion control permit starts at {erosion_area} disturbed. Give me any area, and I will say how
        big it is as a square, in paces and beside something familiar.
      cites: [1.applicability.1.a, 2.applicability.1.a]
      asks: |
        How big an area is that, in everyday terms?
        ~ how big is that?
        ~ I can't picture that
        ~ what would that compare to?
        ~ what's that in square feet?
        ~ how many acres is that?
        ~ how many paces is that?
        ~ give me a sense of that size
        ~ is that a lot?
    what_counts:
      text: >-
        Count only the ground that is disturbed, not the whole lot: what is dug, filled, graded, cleared or
        demolished, plus soil piles and ground torn up by machines. Ground left as it is does not count.
      cites: [1.definitions.land-disturbing-construction-activity, 1.applicability.1.a,
        2.definitions.land-disturbing-construction-activity]
      asks: |
        What ground counts toward the area?
        Do I measure the entire property or just the work area?
        ~ does the untouched lawn count?
        ~ is it the full lot or only what's dug up?
    piles:
      text: >-
        Count the ground under soil piles, and any that trucks or machines tear up. Both change the soil
        cover, so we include them in the area disturbed.
      cites: [1.definitions.land-disturbing-construction-activity,
        2.definitions.land-disturbing-construction-activity]
      asks: |
        Do spoil piles and stockpiles count in the area?
        Does the path that equipment drives on count?
        ~ what about where we dump the soil?
        ~ is the heap of dirt included?
    working_room:
      text: >-
        Count more than the footprint, since digging spreads past it. Our estimate is 10 ft around a building
        or pool, 5 ft beside a trench and 2 ft around paving; it is not from the ordinance.
      cites: [1.definitions.land-disturbing-construction-activity,
        2.definitions.land-disturbing-construction-activity]
      asks: |
        How much working room is added around a building?
        Is the disturbed area just the footprint?
        ~ what about the overdig?
    odd_shape:
      text: >-
        Split an L or any odd shape into rectangles, multiply length by width for each, and add them up. For a
        ragged edge, measure a rectangle around the whole thing, which errs on the safe side.
      cites: []
      asks: |
        How is an odd shape measured?
        How do I get the area of an L shape?
        ~ it's not a rectangle
        ~ it's kind of irregular
        ~ it bends around the house
    circle:
      text: >-
        For a circle, multiply the width across by itself, then by 0.785. One that is 30 ft across is about
        707 sq ft. For an oval, multiply length by width by 0.785.
      cites: []
      asks: |
        How is the area of a circle worked out?
        ~ it's round
        ~ what about an oval?
    triangle:
      text: >-
        For a triangle, multiply the base by the height and halve it. A wedge 60 ft along its base and 40 ft
        deep is 1,200 sq ft.
      cites: []
      asks: |
        How is the area of a triangle worked out?
        ~ it's pie shaped
    trench:
      text: >-
        For a trench or a driveway, multiply its length by the width of the whole strip torn up, spoil
        included. A strip 200 ft long and 12 ft wide is 2,400 sq ft.
      cites: [1.definitions.land-disturbing-construction-activity,
        2.definitions.land-disturbing-construction-activity]
      asks: |
        How is a trench or driveway measured?
        ~ it's a long narrow strip
    pace:
      text: >-
        I take a pace, meaning one walking step, as {pace}. Count the paces along each side and tell me both;
        I use the whole range, so a close call needs a tape.
      cites: []
      asks: |
        How long is a pace?
        How many feet is one step?
        Can I pace it off without a tape measure?
        ~ what stride length are you assuming?
        ~ what do you count a step as?
    volume:
      text: >-
        Cubic yards and truckloads give no area by themselves, and only area counts. Measure the ground that
        the soil is dug from or spread over.
      cites: [1.applicability.1.a, 1.definitions.land-disturbing-construction-activity,
        2.definitions.land-disturbing-construction-activity]
      asks: |
        How do cubic yards or truckloads turn into area?
        ~ I only know how many loads of fill
        ~ does the depth matter?
    map:
      text: >-
        A site plan, a survey or the measuring tool of an online map will give the area, and a contractor's
        quote often states it. Measure only the part that will be disturbed.
      cites: [1.definitions.land-disturbing-construction-activity,
        2.definitions.land-disturbing-construction-activity]
      asks: |
        Can the area be measured from a map or satellite picture?
        ~ can I use my phone for that?
    accuracy:
      text: >-
        The text does not say how the area must be measured, or that a surveyor must do it. A rough figure
        will do well clear of a threshold; near one, use a tape.
      cites: [1.applicability.1.a, 2.applicability.1.a]
      asks: |
        How exact must the measurement be?
        Do I need a surveyor to measure it?
        ~ is a rough guess okay?
    simpler:
      text: Measure how long and how wide the torn-up patch will be, in feet, and multiply the two.
      cites: []
    example:
      text: >-
        A patch 50 ft long and 30 ft wide is 1,500 sq ft. With a 10 by 40 ft path for the machine, it is 1,900
        sq ft in all.
      cites: []
    mats:
      text: >-
        The text does not mention mats, or storing materials on existing pavement. We count ground only where
        its shape or cover changes, so pavement or lawn that stays intact adds nothing. Count any that ends up
        rutted, bare or under soil.
      cites: [1.definitions.land-disturbing-construction-activity,
        2.definitions.land-disturbing-construction-activity]
      silent: true
      refer: Ask Village Hall if it decides the result.
      asks: |
        Does ground under mats or staging on pavement count?
        ~ we would lay boards down to protect the grass
        ~ supplies will sit on the old blacktop
    boring:
      text: >-
        The text does not mention boring or plowing in a line. Disturbance is a change to the land surface, so
        we count pits, spoil and any strip slit or torn up, but not a bored length whose surface is untouched.
      cites: [1.definitions.land-disturbing-construction-activity,
        2.definitions.land-disturbing-construction-activity]
      silent: true
      refer: Ask Village Hall if it decides the result.
      asks: |
        How is a bored or plowed-in line measured?
        ~ does directional drilling count as disturbed area?
        ~ the cable plow only cuts a narrow slot
    off_lot:
      text: >-
        The text does not stop the count at the lot line: a construction site is the area where the work
        occurs, with all of a common plan. So we count the project's work in a street or easement. Soil hauled
        elsewhere is filling there.
      cites: [1.definitions.construction-site, 1.definitions.land-disturbing-construction-activity,
        2.definitions.land-development-activity]
      refer: Ask Village Hall whether a distant parcel is part of the same site.
      asks: |
        Does work beyond the lot line count in the area?
        ~ some of it is in the right-of-way
        ~ what about an easement on the land next door?
        ~ the spoil goes to another property
    overlap:
      text: >-
        The text gives no method for overlaps or slopes. We count each piece of ground once, even where
        patches overlap. On a slope, measuring along the ground gives a slightly larger figure than measuring
        level, which errs on the safe side.
      cites: [1.applicability.1.a, 2.applicability.1.a]
      silent: true
      asks: |
        How are overlapping or sloping areas measured?
        ~ is ground that gets dug twice counted double?
        ~ it is on a hill, do I use the flat distance?

diggers_hotline:
  title: marking buried utilities
  ask: Who marks buried utilities before digging?
  asks: |
    Do I have to call 811?
    How do I get gas and electric lines located?
  either:
    text: >-
      [Call|Whoever digs must call] Diggers Hotline at 811 before any digging, to have buried utilities
      marked. That is state law, not part of this ordinance, and it applies whether or not a permit is needed.
    cites: []
    silent: true
  next: [start_notice]
  related: [start_notice, other_permits]
  acts:
    next_step: diggers_hotline
    who_does: diggers_hotline.who_does
    who_decides: diggers_hotline.by_when
    who_pays: diggers_hotline.how_much
    what_else: other_permits.what_else
    simpler: diggers_hotline
  points:
    by_when:
      text: >-
        The ordinance does not say how far ahead to call. Marking takes a few working days, and Diggers
        Hotline (811) says how long to wait for it.
      cites: []
      silent: true
      asks: |
        How far ahead must 811 be called?
        ~ how long does the marking take?
    how_much:
      text: >-
        The ordinance does not cover that. A call to 811 is free, and Diggers Hotline can say which lines are
        not marked, such as private ones.
      cites: []
      silent: true
      asks: |
        Does utility marking cost anything?
        ~ do they mark private lines?
    separate:
      text: >-
        A call to 811 is not notice to the Village. A permit holder must also notify the Village {start_days}
        before starting.
      cites: [1.permitting.5.a, 2.permitting.4.c]
      asks: |
        Does calling 811 count as notice to the Village?
        ~ is that the same as telling the village?
    who_does:
      text: >-
        Whoever does the digging calls 811, owner or contractor. That is state law, not part of this
        ordinance.
      cites: []
      silent: true
    go_ahead:
      text: >-
        Marked utilities are not a permit. Digging may start on the date that Diggers Hotline gives only if
        any permit that the work needs has been issued, and the start notice to the Village has run.
      cites: [1.permitting.1, 2.permitting.1, 1.permitting.5.a, 2.permitting.4.c]
    no_permit:
      text: >-
        The call to Diggers Hotline (811) is due before any digging, however small, whether or not a permit is
        needed. That is state law. Only a permit holder must also notify the Village.
      cites: []
      silent: true
      asks: |
        Must 811 be called when no permit is needed?
        ~ even though no permit is needed?
        ~ even if i dont need a permit
        ~ even without a permit
    marks:
      text: >-
        The ordinance does not say how long utility marks stay good, what their colors mean, or when they must
        be renewed. Ask Diggers Hotline (811) before relying on old marks, or if nobody has come to mark.
      cites: []
      silent: true
      asks: |
        How long do utility marks last, and what do they mean?
        ~ does the locate ticket expire?
        ~ what is the red or yellow paint for?
        ~ the locators never came
    requests:
      text: >-
        The ordinance does not cover how a marking request is made. Diggers Hotline (811) can say whether it
        takes one online, after hours or in an emergency, and whether anyone must be there.
      cites: []
      silent: true
      asks: |
        Can utility marking be requested online or in an emergency?
        ~ is there a website for it?
        ~ can they rush it?
        ~ must someone be there when they mark?
    damage:
      text: >-
        The ordinance does not cover fault or penalties for hitting a buried line, marked or not. If one is
        hit, stop digging and call the utility. If gas escapes or anyone is in danger, get clear and call 911.
      cites: []
      silent: true
      asks: |
        What if a buried line is hit?
        ~ who is liable if we cut a pipe they missed?
        ~ is there a fine for striking a utility?

ruling_claim:
  title: a ruling that a visitor reports
  open_question: true
  ask: What if a Village official said otherwise?
  asks: |
    The Village engineer told me that no permit is needed
  either:
    text: >-
      I cannot change an answer on a report of what someone said. I go by the ordinance and by the rulings
      that Village staff have entered. [If the Village has decided your case, get that in writing|Staff can
      enter a ruling on the Staff page, and every answer then follows it|The Village can say what it has
      decided].
    cites: [1.authority.3, 2.authority.3]
  next: [ruling_claim.entering, waiver]
  related: [waiver, appeal]
  acts:
    next_step: ruling_claim.in_writing
    go_ahead: ruling_claim.in_writing
    who_does: ruling_claim.entering
    who_decides: screening.who_decides
    by_when: ruling_claim.in_writing
  points:
    entering:
      text: >-
        Village staff sign in on the Staff page and enter a ruling there, with who made it and the date that
        it takes effect. Answers then follow it and cite it. Nothing typed in this chat changes the rules.
      cites: []
      asks: |
        How do staff enter a ruling?
        How does the Village record an amendment or interpretation here?
        ~ how do I make you use that?
    in_writing:
      text: >-
        A spoken word is not a permit or a waiver: the text makes a permit a written authorization, and an
        erosion control waiver needs a written petition. [Get the Village's decision in writing before you
        dig|The Village's decision should be in writing before work starts].
      cites: [1.definitions.permit, 2.definitions.permit, 1.waivers.3, 1.permitting.1]
      refer: Ask Village Hall for it.
      asks: |
        Is a verbal okay from the Village enough to dig?
        ~ but he told me in person
    simpler:
      text: I go only by what is written down, in the ordinance or by Village staff.
      cites: []
    withdrawing:
      text: >-
        Staff can withdraw a ruling on the Staff page, or enter a newer one. A withdrawn ruling stays in the
        history but no longer applies. Answers already given are not rewritten, so anyone who relied on one
        should ask again.
      cites: []
      asks: |
        Can a ruling be withdrawn or changed later?
        ~ can staff undo an entry?
        ~ what happens to earlier answers?
