# Fines. Model-written; docs/answers.md explains the fields.

forfeiture:
  title: fines
  governs: [1.enforcement.6]
  stormwater_gap: stormwater_enforcement
  ask: What are the fines?
  asks: |
    How much is the penalty for a violation?
    What is the fine for digging without a permit?
  erosion:
    text: >-
      The fine (a forfeiture) is {forfeiture_min} to {forfeiture_max} for each violation, plus the costs of
      prosecution. Each day that a violation exists is a separate offense.
    cites: [1.enforcement.6, 1.enforcement.1]
    notes:
      - >-
        The text sets no cap on the total. The Village can also stop the work, revoke the permit, do the work
        and bill for it, or seek an injunction.
  next: [stop_work]
  related: [stop_work, village_work, injunction, appeal, permit_first]
  borrows: [neighbour_complaint.fined, stop_work.all_work, neighbour_complaint.controls,
    neighbour_complaint.told]
  acts:
    how_much: forfeiture
    go_ahead: stop_work.go_ahead
    who_does: forfeiture.who_pays
    by_when: forfeiture.paying
    what_else: stop_work.remedies
  points:
    reduced:
      text: >-
        The text has no way to waive or reduce a forfeiture, and makes no exception for not knowing the rule.
        It does not say that the Village must seek one, or how an amount in the range is chosen.
      cites: [1.enforcement.6]
      silent: true
      refer: Talk to Village Hall before more days run.
      asks: |
        Can a fine be reduced or waived?
        ~ will they go easier if we didn't know?
        ~ can we get it knocked down?
        ~ any chance they forgive it
        ~ is there a break for a first offense?
    daily:
      text: >-
        Each day that a violation exists is a separate offense, at {forfeiture_min} to {forfeiture_max}. The
        text sets no cap on the total, and makes no exception for weekends.
      cites: [1.enforcement.6]
      asks: |
        Is there a cap on the total fine?
        Do fines run on weekends too?
        ~ is that per day or just once?
        ~ is there a maximum?
        ~ it piles up every day?
    who_pays:
      text: >-
        "Any person" who violates the article can be fined, so that may be the owner, the contractor or both.
      cites: [1.enforcement.6, 1.definitions.responsible-party]
      asks: |
        Is the owner or the contractor fined?
        ~ who gets the ticket?
        ~ does the fine go to me or the builder?
        ~ is that on me or the contractor?
        ~ it was my sub not me
        ~ the excavator did it not us
        ~ my contractor caused it
        ~ that wasnt me it was the landscaper
    who_decides:
      text: >-
        The text does not say who picks the amount between {forfeiture_min} and {forfeiture_max}, or how. It
        speaks of prosecution, so a forfeiture goes through a court.
      cites: [1.enforcement.6, 1.enforcement.7]
      silent: true
      asks: |
        Who sets the amount of a fine?
        ~ what makes it the low end or the high end?
    warning:
      text: >-
        The text does not require a warning or a grace period before a forfeiture, and makes no exception for
        a first offense or for not knowing.
      cites: [1.enforcement.6]
      asks: |
        Is there a warning before a fine?
        Is a first offense treated more lightly?
        ~ even if I didn't know?
        ~ would they warn us first?
        ~ we didn't realize we needed one
        ~ it was an honest mistake
        ~ is there a warning first
        ~ do they warn you before that
    costs:
      text: The costs of prosecution come on top of the forfeiture. The text gives no amount for them.
      cites: [1.enforcement.6]
      asks: |
        What are the costs of prosecution?
        ~ are court costs extra?
    jail:
      text: >-
        The text provides for forfeitures, which are money penalties. It does not mention jail or criminal
        charges.
      cites: [1.enforcement.6]
      asks: |
        Can a violation mean jail?
        ~ is it a crime?
        ~ could anyone be locked up?
        ~ is it a criminal offense or a misdemeanor?
        ~ would it go on my record?
    paying:
      text: >-
        The text does not say when or how a forfeiture is paid or contested. The citation or the court will.
      cites: [1.enforcement.6]
      silent: true
      asks: |
        How and when is a fine paid or contested?
        ~ where do I pay it?
        ~ can I fight the citation?
        ~ who do i pay
        ~ where do i send the money
    next_step:
      text: >-
        [End the violation first, since each day adds to the fine|The violation should end first, since each
        day adds to the fine]: stop any unpermitted work, repair the controls, and apply for any permit that
        is missing.
      cites: [1.enforcement.6, 1.permitting.1]
      refer: Then tell Village Hall.
    simpler:
      text: >-
        Breaking the rules costs {forfeiture_min} to {forfeiture_max} a day, for each rule broken, until it is
        put right.
      cites: [1.enforcement.6]
    example:
      text: >-
        One violation that lasts 5 days is five offenses: $500 to $2,500, plus the costs of prosecution.
      cites: [1.enforcement.6]
    fixed:
      text: >-
        Each day that a violation exists is a separate offense, so a quick fix keeps the count low. The text
        does not cancel the forfeiture for a day already passed; whether to seek it is the Village's choice.
      cites: [1.enforcement.6]
      asks: |
        Is a fine still owed once the violation is fixed?
        ~ we fixed it right away
        ~ it was only a few hours
        ~ but we already corrected it
