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
    cites: [1.enforcement.6, 1.enforcement.1, 1.enforcement.2, 1.enforcement.5, 1.enforcement.7]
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
        day adds to the fine]: stop any unpermitted work, repair the controls, and apply for any permit that is missing.
        Under a stop-work order, the Village should agree to repairs first.
      cites: [1.enforcement.6, 1.permitting.1]
      refer: Then tell Village Hall.
    simpler:
      text: >-
        Breaking the rules can cost {forfeiture_min} to {forfeiture_max} a day, for each rule broken, until it
        is put right.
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
    counting:
      text: >-
        The text does not say whether one fault in several places, or several faults together, make one
        violation or more, or how many citations are written. Each violation costs {forfeiture_min} to
        {forfeiture_max}, and each day is a separate offense.
      cites: [1.enforcement.6]
      silent: true
      refer: Ask Village Hall how it counts them.
      asks: |
        How are separate violations counted?
        Is each failed control its own violation?
        ~ do two problems mean two fines?
        ~ is it a new citation for every day?
    first_day:
      text: >-
        The text counts each day that a violation "exists", so the count is not tied to the day that it was
        noticed or a letter was sent. It does not say how those days are proved.
      cites: [1.enforcement.6]
      asks: |
        From which day does a fine run?
        ~ does it run from the day they noticed, or earlier?
        ~ can it be backdated to the beginning?
        ~ what evidence do they need for all those days?
    idle_days:
      text: >-
        The text does not say whether stopping work ends a violation while the ground lies bare or an
        application is pending. Each day that a violation "exists" is an offense, and controls left unrepaired
        can be one with nobody working.
      cites: [1.enforcement.6, 1.permitting.8]
      silent: true
      refer: Ask Village Hall which days it counts.
      asks: |
        Do fines keep running while work is stopped?
        ~ do days with no digging count too?
        ~ does it keep adding up while our application is pending?
        ~ even after we shut the job down?
    one_time:
      text: >-
        The text does not say whether a one-time lapse, such as a missed notice, is one offense or runs on
        daily. It says only that each day a violation exists is a separate offense. Giving the notice now is
        the safe course.
      cites: [1.enforcement.6, 1.permitting.5.a]
      silent: true
      refer: Ask Village Hall how it counts that.
      asks: |
        Is a missed notice fined once or daily?
        ~ how can forgetting to call be a new offense each day?
        ~ when does a late notice stop counting?
    time_limit:
      text: >-
        The text sets no time limit for seeking a forfeiture, and does not say that finishing the job ends the
        matter. State law may set a limit.
      cites: [1.enforcement.6]
      silent: true
      notes: [That is a question for a lawyer.]
      asks: |
        Can an old violation still be fined?
        Does a violation ever become too old to prosecute?
        ~ that was years ago, can they still cite it?
        ~ is there a limitations period?
    repeat:
      text: >-
        The text has no higher rate for a repeat violation: the range is {forfeiture_min} to {forfeiture_max}
        for each offense, first or later. It does not say whether a past violation affects the amount within
        that range.
      cites: [1.enforcement.6]
      asks: |
        Is the fine higher for a repeat violation?
        ~ does it double if it happens again?
        ~ we were cited once before
        ~ do the fines escalate?
    record:
      text: >-
        The text does not say whether a forfeiture shows on a background check or a property record, or
        affects a license or bidding for work. It provides a money penalty, and does not mention criminal
        charges.
      cites: [1.enforcement.6]
      silent: true
      notes: [Ask the court or a lawyer.]
      asks: |
        Does a fine affect a record or a license?
        ~ would an employer or a buyer find out about it?
        ~ could it cost me my license?
        ~ does it keep us from bidding on jobs?
    later_permits:
      text: >-
        The text does not say that a past or unpaid forfeiture bars or delays a permit. An application is
        approved or disapproved on the requirements of the ordinance, and the reasons for a disapproval must
        be in writing.
      cites: [1.enforcement.6, 1.permitting.3.a, 1.permitting.3.c]
      silent: true
      refer: Ask Village Hall.
      asks: |
        Can a fine hold up a permit?
        ~ will they hold it against our next application?
        ~ must the fine be paid before a permit is issued?
    unpaid:
      text: >-
        The text does not say what follows an unpaid forfeiture, such as a lien, or whether it can be paid in
        installments. What it puts on the tax rolls is an unpaid bill for work that the Village did itself.
      cites: [1.enforcement.6, 1.enforcement.5]
      silent: true
      refer: Ask the court or Village Hall.
      asks: |
        What happens if a fine is not paid?
        Can a fine be paid in installments?
        ~ would the fine be added to the property tax bill?
        ~ could an unpaid fine become a lien?
    proceeds:
      text: >-
        The text does not say where the money from a forfeiture goes or how it is spent. It gives no share to
        a neighbor or to whoever reported the violation.
      cites: [1.enforcement.6]
      silent: true
      refer: Ask Village Hall.
      asks: |
        Who receives the money from a fine?
        ~ does the village keep it?
        ~ what are the fines spent on?
    buyer:
      text: >-
        The text does not say that a seller's forfeitures pass to a buyer; it fines the person who violates
        the article. But whoever holds title is a responsible party, so a violation that goes on after the
        sale can be the buyer's.
      cites: [1.enforcement.6, 1.definitions.responsible-party, 1.performance.1]
      silent: true
      refer: Ask Village Hall and a lawyer before closing.
      asks: |
        Does a buyer take on the seller's fines?
        ~ are we stuck with the last owner's penalties?
        ~ do the fines come with the property?
    citation:
      text: >-
        The text does not say who writes a citation, what it looks like or how it is delivered. A letter that
        only asks for a correction is not itself a fine, but each day of the violation can still be
        prosecuted.
      cites: [1.enforcement.6, 1.authority.3]
      silent: true
      refer: Ask Village Hall about any letter or citation.
      asks: |
        Who issues a citation, and how is it delivered?
        ~ does an officer have to write it?
        ~ must it be mailed or handed over in person?
        ~ is this warning letter the same as a ticket?
    private_matters:
      text: >-
        The text does not say whether a forfeiture can be insured or taken from wages, whether a company
        shields its owners, or whether paying admits fault. It says only that "any person" who violates the
        article is subject to one.
      cites: [1.enforcement.6]
      silent: true
      notes: [Ask a lawyer or the insurer.]
      asks: |
        Can a fine be insured or passed on to someone else?
        ~ can my employer dock my pay for it?
        ~ am I personally liable if a company owns the land?
        ~ is paying it an admission of guilt?
    small_site:
      text: >-
        A forfeiture needs a violation, so it reaches only work that the article covers. The Village may apply
        the article to a risky site of any size; the text does not say whether days before that decision can
        be fined.
      cites: [1.enforcement.6, 1.applicability.1.a, 1.applicability.1.c]
      silent: true
      refer: Ask Village Hall.
      asks: |
        Can a site under the threshold be fined?
        ~ can they ticket a job that was too small for a permit?
        ~ what about the time before the village said the rules applied?
