# The Village's review of an application. Model-written; docs/answers.md explains the fields.

info_request:
  title: the Village's time to ask for more information
  ask: How long can the Village ask for more information?
  asks: |
    What is the deadline for the completeness check?
  either:
    text: >-
      The Village has {info_days} from receiving an application to ask for what would make it complete. It may
      also ask for more during review, and then has {more_info_days} from receiving that to decide.
    cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.3.d, 2.permitting.3.d]
  page: deadlines
  next: [decision]
  related: [decision, silence_not_approval, application]
  borrows: [decision.business_day, decision.after_more_information, decision.holidays]
  acts:
    by_when: info_request
    who_decides: decision.who_decides
    who_does: decision.who_decides
    next_step: info_request.reply_time
  points:
    reply_time:
      text: >-
        The text sets no deadline for answering a request for information. Review runs from a complete
        application, so [send it|the applicant should send it] as soon as possible.
      cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.3.d]
      asks: |
        How long does the applicant have to send the extra information?
        ~ how soon do I have to answer them?
        ~ is there a due date for our response?
    later_requests:
      text: >-
        The Village may still ask for additional information during review, after the first {info_days}. It
        then has {more_info_days} from receiving it to decide.
      cites: [1.permitting.3.d, 2.permitting.3.d, 1.permitting.3.a]
      asks: |
        Can the Village ask for more after the completeness period?
        ~ can they keep coming back for more?
    simpler:
      text: The Village gets {info_days} to say that something is missing from the application.
      cites: [1.permitting.3.a, 2.permitting.3.a]
    example:
      text: >-
        For an application received Monday, March 1, 2027, the Village has until Monday, March 22 to ask for
        missing items.
      cites: [1.permitting.3.a, 2.permitting.3.a]
    limits:
      text: >-
        The text sets no limit on how much the Village may ask for during review, and does not say who pays
        for a study or a further round. Approval or disapproval must rest on the requirements of the
        ordinance.
      cites: [1.permitting.3.d, 2.permitting.3.d, 1.permitting.3.a, 2.permitting.3.a]
      silent: true
      refer: Ask Village Hall which requirement a request rests on.
      asks: |
        Is there a limit on the information that the Village may request?
        ~ must we respond to comments that go too far?
        ~ who covers the cost of the extra study?
        ~ is there a fee for each round of comments?
    unanswered:
      text: >-
        The text does not say that an application lapses, or may be closed, when a request for information
        goes unanswered. The time to decide runs only from a complete application, and work may not start
        without the permit.
      cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.1, 2.permitting.1]
      silent: true
      refer: Ask Village Hall how long it keeps a file open.
      asks: |
        Does an application lapse if a request goes unanswered?
        ~ what if we don't reply for months?
        ~ how long does the file stay open?
    none_sent:
      text: >-
        Article 1 does not say that an application counts as complete when the Village asks for nothing. For a
        stormwater permit, the review period then starts within {stormwater_info_days} of receipt. Under
        either, the Village may still ask for more later.
      cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.3.d, 2.permitting.3.d]
      silent: true
      refer: Ask Village Hall to confirm that it is complete.
      asks: |
        Is an application complete if the Village asks for nothing?
        ~ no comments came, so is it accepted as complete?
        ~ does no news mean nothing is missing?

decision:
  title: how long review takes
  governs: [1.permitting.3, 1.permitting.3.a, 1.permitting.3.d, 2.permitting.3, 2.permitting.3.a,
    2.permitting.3.d]
  ask: How long does review take?
  asks: |
    When must the Village decide on an application?
    How long until the permit is approved?
    ~ how long will that take?
  either:
    text: The Village has {decision_days} from receiving a complete application to approve or disapprove it.
    cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.3.d, 2.permitting.3.d]
    notes:
      - >-
        It may ask for missing items in the first {info_days}. If it asks for more during review, it has
        {more_info_days} from receiving that.
      - >-
        For a stormwater permit the {stormwater_decision_days} may start up to {stormwater_info_days} after
        receipt.
  erosion:
    text: >-
      The Village has {erosion_decision_days} from receiving a complete erosion control application to approve
      or disapprove it.
    cites: [1.permitting.3.a, 1.permitting.3.d]
    notes:
      - >-
        It may ask for missing items in the first {erosion_info_days}. If it asks for more during review, it
        has {erosion_more_info_days} from receiving that.
  stormwater:
    text: >-
      The Village has {stormwater_decision_days} to approve or disapprove a stormwater application. They start
      when it deems the application complete, or at most {stormwater_info_days} after receipt if it asks for
      nothing.
    cites: [2.permitting.3.a, 2.permitting.3.d]
    notes:
      - After it receives additional information that it asked for, it has {stormwater_more_info_days}.
  page: deadlines
  next: [silence_not_approval, start_notice]
  related: [silence_not_approval, denial_reasons, info_request, permit_first, start_notice, appeal]
  borrows: [application.meeting]
  acts:
    by_when: decision
    go_ahead: silence_not_approval
    who_does: decision.who_decides
    next_step: application.after_filing
    what_else: info_request
    how_much: fee
  points:
    who_decides:
      text: >-
        The Village reviews the application and decides. The text does not name an official or call for a
        board vote or a hearing.
      cites: [1.permitting.3, 2.permitting.3, 1.authority.3]
      asks: |
        Who reviews and approves an application?
        Does the permit go before the Village Board?
        ~ who looks at it?
        ~ is there a hearing or a vote?
        ~ who signs off on it
        ~ is that public works or the board
        ~ who actually approves it
        ~ does the plan commission have to see it
        ~ can the clerk issue it
    business_day:
      text: >-
        A business day is a day that the Village office is customarily open, so weekends and Village holidays
        do not count. We start counting on the day after the event.
      cites: [1.definitions.business-day, 2.definitions.business-day]
      asks: |
        What counts as a business day?
        Do Saturdays and holidays count toward the days?
        ~ are those calendar days or working days?
        ~ does the weekend count?
        ~ what about holidays?
        ~ is Sunday counted?
        ~ how many weeks is that?
    after_more_information:
      text: >-
        Once it receives additional information that it asked for during review, the Village has
        {more_info_days} to decide. If that information is what completed the application, the full
        {decision_days} may run instead.
      cites: [1.permitting.3.d, 2.permitting.3.d, 1.permitting.3.a]
      asks: |
        How long does the Village have after a resubmittal?
        Does the review clock restart when more information is sent?
        ~ and if they ask us for more?
        ~ what if they send it back for changes?
        ~ does that reset the clock
        ~ does the count start again
    complete:
      text: >-
        An erosion control application is complete with the application, the plan, the fee and any missing
        information that the Village asks for. The review clock runs from the day that the Village has them
        all.
      cites: [1.permitting.2, 1.permitting.3.a]
      stormwater:
        text: >-
          A stormwater application is complete when the Village has the form, the plan, any maintenance
          agreement and any fee due, and deems it so. If it asks for nothing, the review clock starts within
          {stormwater_info_days} of receipt.
        cites: [2.permitting.3.a, 2.permitting.2.a]
      asks: |
        When does an application count as complete?
        ~ when does the clock start?
        ~ counting from when?
    faster:
      text: >-
        The text offers no rush review. The Village has {decision_days} on a complete application, and may
        decide sooner. A request for more information can add time.
      cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.3.d, 2.permitting.3.d]
      silent: true
      refer: Ask Village Hall how long reviews are taking.
      asks: |
        Can the review be sped up?
        How long does review usually take in practice?
        ~ any way to get it quicker?
        ~ we're in a hurry
        ~ does it really take that long?
        ~ can it be expedited?
    simpler:
      text: >-
        Once the Village has everything, it has {decision_days} to say yes or no. Weekends and holidays do not
        count.
      cites: [1.permitting.3.a, 2.permitting.3.a, 1.definitions.business-day]
    example:
      text: >-
        For an application that is complete on Monday, March 1, 2027, the decision is due by Monday, April 12.
      cites: [1.permitting.3.a, 2.permitting.3.a]
    holidays:
      text: >-
        {holidays} Those are skipped, with weekends and any closure that staff have entered. Other holidays,
        such as Good Friday or Veterans Day, count as business days. The list is not from the ordinance.
      cites: [1.definitions.business-day, 2.definitions.business-day]
      silent: true
      asks: |
        Which holidays are left out of the business days?
        Is Veterans Day a business day?
        ~ which holidays are skipped?
        ~ what about presidents day
        ~ and juneteenth
        ~ is columbus day one of them
        ~ what days did you leave out
        ~ is that the federal holiday list
    told:
      text: >-
        The Village must tell the applicant whether the application is approved, and must put the reasons for
        a disapproval in writing. The text does not say whether word comes by mail, e-mail or phone.
      cites: [1.permitting.3.a, 1.permitting.3.c, 2.permitting.3.a, 2.permitting.3.c]
      asks: |
        How is the applicant told of the decision?
        Must the Village send a letter when it decides?
        ~ will they phone me or write
        ~ how will i know its approved
        ~ do we have to mail him something
        ~ does the permit come in the mail
        ~ do i send him a letter
    paused:
      text: >-
        The text has no way to pause the {decision_days} for a staff absence, and does not say whether the
        applicant and the Village may agree to extend them. A late decision is still not an approval.
      cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.1, 2.permitting.1]
      silent: true
      refer: Ask Village Hall, and get any new date in writing.
      asks: |
        Can the review period be paused or extended?
        ~ does the clock stop while the reviewer is away?
        ~ may both sides agree on more time?
    received:
      text: >-
        The text counts from receipt, and sets no cutoff hour or rule for a drop box. A business day is any
        day that the office is customarily open, with no minimum of hours. We start counting on the day after
        receipt.
      cites: [1.permitting.3.a, 2.permitting.3.a, 1.definitions.business-day, 2.definitions.business-day]
      silent: true
      refer: Ask Village Hall which date it recorded.
      asks: |
        Is there a cutoff hour for receiving an application?
        ~ what if it's left after closing?
        ~ it arrived just before close, which day is that?
        ~ does a day with short hours count?
    status:
      text: >-
        I cannot see where an application stands. The text provides for no online tracking, progress reports
        or meeting with the reviewer, only a decision within {decision_days} of a complete application.
      cites: [1.permitting.3.a, 2.permitting.3.a]
      silent: true
      refer: Ask Village Hall where it stands.
      asks: |
        How can an application be tracked during review?
        ~ can I follow its progress online?
        ~ can I talk to the reviewer in the meantime?

silence_not_approval:
  title: an application that gets no answer
  ask: What if the Village does not answer in time?
  asks: |
    Is the permit approved automatically when the deadline passes?
    ~ and if we hear nothing by then?
    ~ what if they miss that date?
  either:
    text: >-
      Silence from the Village is not approval, and work may not start without the permit. A decision is due
      within {decision_days} of a complete application, but nothing in the text grants the permit if it is
      late.
    cites: [1.permitting.1, 1.permitting.3.a, 2.permitting.1, 2.permitting.3.a]
    refer: Ask Village Hall for the decision.
  next: [decision, denial_reasons]
  related: [decision, denial_reasons, permit_first, appeal]
  acts:
    go_ahead: silence_not_approval
    by_when: decision
    who_decides: decision.who_decides
    who_does: decision.who_decides
  points:
    no_remedy:
      text: >-
        The text we hold sets no penalty, refund or other remedy when the Village is late. It still owes the
        decision.
      cites: [1.permitting.3.a, 2.permitting.3.a]
      silent: true
      asks: |
        Is there any penalty on the Village for a late decision?
        ~ do I have any recourse for the delay?
        ~ does anything happen to them for being late?
    next_step:
      text: >-
        [Ask in writing for the decision, giving the date that the application was complete|The Village should
        tell the applicant its decision as soon as it can]. Work must wait until the permit is issued.
      cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.1]
      refer: Start with Village Hall.
    simpler:
      text: No answer does not mean yes. [Wait|The work waits] until the permit is issued.
      cites: [1.permitting.1, 2.permitting.1]
    example:
      text: >-
        If the decision was due on a Friday and nothing came, digging on Monday is still digging without a
        permit.
      cites: [1.permitting.1, 2.permitting.1]
    appeal_delay:
      text: >-
        The text does not say whether a missing decision can be appealed, or forced in court. Article 1 allows
        an appeal from an "order, decision or determination", and does not mention delay. Article 2's appeals
        section is missing from our copy.
      cites: [1.appeals.1.a, 1.permitting.3.a, 2.permitting.3.a, 2.appeals]
      silent: true
      refer: Ask a lawyer about going to court, and Village Hall for the decision.
      asks: |
        Can the Village's failure to decide be appealed?
        ~ could a judge make them decide?
        ~ can the board hear a complaint about the wait?

denial_reasons:
  title: reasons for a denial
  open_question: true
  governs: [1.permitting.3.b, 1.permitting.3.c, 2.permitting.3.b, 2.permitting.3.c]
  ask: Must the Village give reasons for a denial?
  asks: |
    Do they have to explain a rejection in writing?
    ~ if it's turned down, is an explanation owed?
    ~ what if they say no?
    ~ and if it gets denied?
  either:
    text: >-
      If the Village disapproves an application or plan, it must give its reasons in writing. If it approves
      them, it must issue the permit.
    cites: [1.permitting.3.c, 2.permitting.3.c, 1.permitting.3.b, 2.permitting.3.b]
  next: [appeal]
  related: [appeal, decision, fee_refund]
  acts:
    by_when: decision
    who_decides: decision.who_decides
    who_does: decision.who_decides
    next_step: denial_reasons.reapply
    what_else: appeal
  points:
    must_issue:
      text: >-
        Once the application and plan are approved, the Village must issue the permit. It judges them by the
        requirements of the ordinance.
      cites: [1.permitting.3.b, 2.permitting.3.b, 1.permitting.3.a, 1.permitting.4]
      notes:
        - >-
          It may first require a bond or letter of credit for an erosion control permit. For a stormwater
          permit, any maintenance agreement must be approved too.
      asks: |
        Must the permit be issued once the plan is approved?
        On what grounds can an application be refused?
        ~ can they just refuse anyway?
    reapply:
      text: >-
        [Fix|The applicant can fix] what the written reasons name and [submit|submit it] again, or appeal an
        erosion control denial. The text sets no waiting time for a new application, and does not say whether
        the fee is due again.
      cites: [1.permitting.3.c, 1.permitting.3.d, 1.appeals.1.a]
      stormwater:
        text: >-
          [Fix|The applicant can fix] what the written reasons name and [submit|submit it] again. The text we
          hold does not say whether the fee is due again, and Article 2's appeals section is missing from our
          copy.
        cites: [2.permitting.3.c, 2.permitting.3.d, 2.appeals]
      asks: |
        Can a denied application be fixed and filed again?
        ~ can we just resubmit?
        ~ could we try again with a better plan?
        ~ what are our options after a denial?
        ~ can I apply again?
        ~ can i fix it and send it back in
        ~ do i pay the fee again
    simpler:
      text: If the answer is no, the Village has to write down why.
      cites: [1.permitting.3.c, 2.permitting.3.c]
    conditional:
      text: >-
        The Village may put conditions on an erosion control permit where they are needed to meet the
        performance standards. The text speaks only of approving or disapproving a plan, and does not mention
        approving part of one or leaving corrections for later.
      cites: [1.permitting.6, 1.permitting.3.a]
      silent: true
      refer: Ask Village Hall whether it will.
      stormwater:
        text: >-
          The text we hold speaks only of approving or disapproving a stormwater plan, not of approving part
          of one. The permit may carry special conditions, but that subsection is missing from our copy.
        cites: [2.permitting.3.a, 2.permitting.4.c, 2.permitting.5]
        silent: true
        refer: Ask Village Hall whether it will.
      asks: |
        Can a plan be approved in part or with conditions?
        ~ can they pass it subject to corrections?
        ~ could one phase be approved by itself?
    letter:
      text: >-
        A disapproval must give its reasons in writing. The text does not say who signs it, that it must
        mention appeal rights or suggest a fix, or how a letter that left out the reasons is corrected.
      cites: [1.permitting.3.c, 2.permitting.3.c]
      silent: true
      refer: Ask Village Hall.
      asks: |
        What must a denial letter contain?
        ~ whose signature goes on it?
        ~ must it explain how to appeal?
        ~ do they have to tell me what would pass?
    history:
      text: >-
        Each application is judged on the requirements of the ordinance. The text does not name an earlier
        denial or violation as a ground for refusal, and does not bar new reasons on a resubmittal. The
        reasons must be in writing each time.
      cites: [1.permitting.3.a, 2.permitting.3.a, 1.permitting.3.c, 2.permitting.3.c]
      asks: |
        Does a past denial or violation affect a new application?
        ~ will they hold last time against me?
        ~ can they raise different objections the second time?
