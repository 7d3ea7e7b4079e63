# The Village's other remedies, and a neighbor's. Model-written; docs/answers.md explains the fields.

village_work:
  title: the Village doing the work and billing it
  governs: [1.enforcement.5]
  stormwater_gap: stormwater_enforcement
  ask: Can the Village do the work and bill for it?
  asks: |
    Can the Village come in and fix the erosion controls itself?
  erosion:
    text: >-
      After posting a stop-work order and issuing a notice of intent, the Village may go on the land and do
      the work itself. It bills the responsible party the cost plus interest, and an unpaid bill goes on the
      tax rolls as a special assessment.
    cites: [1.enforcement.5, 1.permitting.5.h]
    notes:
      - The text states no interest rate and no waiting time.
  next: [stop_work_lifted, appeal]
  related: [stop_work, appeal, forfeiture, entry]
  borrows: [stop_work.all_work]
  acts:
    go_ahead: stop_work.go_ahead
    next_step: stop_work.next_step
    who_does: village_work
    who_decides: village_work.by_when
    what_else: stop_work.remedies
  points:
    who_pays:
      text: >-
        The responsible party pays: the Village bills the owner or contractor for the cost of its work, plus
        interest. If that goes unpaid, it is put on the property's tax bill as a special assessment.
      cites: [1.enforcement.5, 1.definitions.responsible-party]
      asks: |
        Who pays when the Village does the work?
        ~ who foots the bill?
        ~ is that at our expense?
        ~ do the taxpayers cover it?
        ~ so I'd be the one paying?
        ~ who gets charged?
    unpaid:
      text: >-
        An unpaid bill goes on the tax rolls, and is collected as a special assessment against the property.
      cites: [1.enforcement.5]
      asks: |
        What if the Village's bill is not paid?
        Can the cost go on the property taxes or become a lien?
        ~ and if it goes unpaid?
        ~ what if I can't afford it?
        ~ suppose we ignore the invoice
        ~ could they put a lien on the place?
        ~ I refuse to pay it
        ~ what if we just don't pay?
        ~ and if the owner never settles up?
    how_much:
      text: >-
        The bill is the cost of the work plus interest, at a rate that the Village authorizes. The text states
        no rate and no cap.
      cites: [1.enforcement.5]
      asks: |
        What interest does the Village charge on its work?
        ~ is there a limit on what they charge?
        ~ how high could that run?
    by_when:
      text: >-
        The Village may start once it has posted a stop-work order and issued a notice of intent. The text
        sets no waiting time, and no due date for the bill.
      cites: [1.enforcement.5]
      asks: |
        How much notice comes before the Village does the work?
        ~ do we get a chance to fix it first?
        ~ would we be told ahead of time?
    simpler:
      text: >-
        If the site is not fixed, the Village can fix it and send the bill. An unpaid bill ends up on the
        property taxes.
      cites: [1.enforcement.5]
    example:
      text: >-
        A stopped site's silt fence stays down. The Village sends a notice of intent, has the fence rebuilt,
        and bills the owner with interest.
      cites: [1.enforcement.5]
    installments:
      text: >-
        The text does not say whether the Village's bill can be paid in installments or spread over several
        tax years. The bill carries interest, and what goes unpaid is collected as a special assessment under
        state law.
      cites: [1.enforcement.5]
      silent: true
      refer: Ask the Village clerk about payment terms.
      asks: |
        Is there a payment plan for the Village's bill?
        ~ could I pay it off a bit at a time?
        ~ is it all due at once?
        ~ would they accept monthly payments?
    disputed:
      text: >-
        The text does not call for an itemized bill, or set a way to contest one or pay under protest. An
        aggrieved person may appeal a Village decision to the Board of Zoning Appeals, but the text does not
        say whether a bill is one.
      cites: [1.enforcement.5, 1.appeals.1.a, 1.appeals.2]
      silent: true
      refer: Ask Village Hall at once, as a deadline may be running.
      asks: |
        Can the Village's bill for its work be challenged?
        ~ do they have to show a breakdown of the charges?
        ~ I think they overcharged, how do I contest it?
    skipped_steps:
      text: >-
        The billing clause covers work done after a stop-work order and a notice of intent. The text does not
        say whether a bill stands if either was skipped or never arrived. Separately, a permit holder must let
        the Village in for compliance work.
      cites: [1.enforcement.5, 1.permitting.5.h]
      silent: true
      refer: Ask a lawyer about the bill, and Village Hall for its record of both.
      asks: |
        Can the Village bill for work done without notice?
        ~ nothing was posted or sent beforehand, is the bill still good?
        ~ what if the crew went in before the order went up?
    notice:
      text: >-
        The notice of intent tells the responsible party that the Village means to do the work needed for
        compliance. The text sets no form for it, and does not say that fixing the site first cancels it. The
        Village may start once it is issued.
      cites: [1.enforcement.5]
      silent: true
      refer: Tell Village Hall as soon as the site is fixed.
      asks: |
        What must a notice of intent say?
        Does fixing the site cancel a notice of intent?
        ~ will they still come if we've already repaired it?
        ~ is there set wording for that notice?
    crew:
      text: >-
        The text does not say whether the Village may hire a contractor for its work, whether it must take
        bids, or who pays for damage that the crew causes. The Village may go on the land, do the work and
        bill the cost.
      cites: [1.enforcement.5]
      silent: true
      refer: Ask a lawyer about liability, and Village Hall about its practice.
      asks: |
        Who pays if the Village's crew damages the property?
        May the Village use a contractor to fix a site?
        ~ what if they break something while they're at it?
        ~ does that work have to be bid out?
    lose_property:
      text: >-
        The text does not say whether an unpaid bill can lead to losing the property, or how it affects a
        mortgage or escrow. It goes on the tax rolls as a special assessment, and state law governs collection
        from there.
      cites: [1.enforcement.5]
      silent: true
      refer: Ask a lawyer about the risk, and the Village clerk where the bill stands.
      asks: |
        Can an unpaid Village bill cost an owner the property?
        ~ could they foreclose over that?
        ~ does it come ahead of my lender?
        ~ will my bank hear about it?
    new_owner:
      text: >-
        An unpaid bill is collected as a special assessment against the property itself, so it can reach a
        later owner. The text makes no exception for a sale, and does not say how buyer and seller settle it
        between them.
      cites: [1.enforcement.5]
      refer: Ask a lawyer about the seller's share, and the Village clerk what is owed.
      asks: |
        Does the Village's bill stay with the property after a sale?
        ~ that was before I bought the place
        ~ shouldn't the seller be the one to pay?
    with_fines:
      text: >-
        The bill for the Village's work and the forfeiture are separate remedies, and nothing in the text
        makes one replace the other. The Village may also seek {forfeiture_min} to {forfeiture_max} for each
        violation, each day.
      cites: [1.enforcement.5, 1.enforcement.6]
      asks: |
        Can the Village both bill for its work and seek a fine?
        ~ would there be a fine as well as the bill?
        ~ does paying for the work settle the penalty?

injunction:
  title: injunctions
  governs: [1.enforcement.7]
  stormwater_gap: stormwater_enforcement
  ask: Can the Village seek an injunction?
  asks: |
    Must the Village try fines before going to court?
    ~ can they sue?
  erosion:
    text: >-
      The Village may go straight to court for an injunction. It does not have to prosecute for a forfeiture
      or get a cease and desist order first.
    cites: [1.enforcement.7]
  next: [stop_work.remedies]
  related: [stop_work, stop_work_ignored, forfeiture]
  acts:
    go_ahead: stop_work.go_ahead
    next_step: forfeiture.next_step
    how_much: forfeiture
    who_does: injunction.who_decides
    what_else: stop_work.remedies
    by_when: injunction
    who_pays: forfeiture.costs
  points:
    who_decides:
      text: >-
        Any court with jurisdiction may grant an injunction. The text does not say which court, or whether
        anyone but the Village may ask for one.
      cites: [1.enforcement.7]
      asks: |
        Which court hears an injunction?
        ~ could a neighbor ask for one?
    simpler:
      text: An injunction is a judge's order to obey the rules. The Village can ask for one at any point.
      cites: [1.enforcement.7]
      asks: |
        What is an injunction?
    procedure:
      text: >-
        The text does not say who at the Village authorizes an injunction suit, what must be proved, or how
        the other side is heard. A court may order compliance with the chapter; the terms and procedure are
        questions for a lawyer.
      cites: [1.enforcement.7]
      silent: true
      asks: |
        How does an injunction case work?
        ~ what does the village need to show the judge?
        ~ is there a hearing before it's granted?
        ~ what could the court order us to do?
    legal_fees:
      text: >-
        The text does not say who pays the legal fees in an injunction case. It adds the costs of prosecution
        to a forfeiture, without saying whether those include attorney's fees. That is a question for a
        lawyer.
      cites: [1.enforcement.7, 1.enforcement.6]
      silent: true
      asks: |
        Who pays the attorney's fees in an injunction case?
        ~ does the loser cover the legal costs?
        ~ can the village recover what it spends on its attorney?

neighbour_complaint:
  title: what a neighbor can do
  open_question: true
  ask: How is a problem site reported?
  asks: |
    The job next door is sending mud my way, what can I do?
    Who do I complain to about a construction site?
    ~ what do i ask them
  either:
    text: >-
      [Call Village Hall at {phone} with|Take down|Call Village Hall at {phone} with] the site's address and
      what [you|the caller|you] saw; dated photos help. The Village can inspect, stop work that lacks or
      breaks a required permit, and make a permit holder clean up mud and repair erosion damage next door.
    cites: [1.enforcement.1, 1.permitting.5.f, 1.inspection, 1.applicability.1.c]
    notes:
      - The text sets no complaint procedure, and does not cover claims between neighbors.
  next: [sediment_cleanup, stop_work.remedies]
  related: [sediment_cleanup, stop_work, private_drainage, appeal, threshold, forfeiture, entry]
  borrows: [sediment_cleanup.refused, sediment_cleanup.who_pays, entry.no_permit, unaddressed.hours]
  acts:
    next_step: neighbour_complaint
    go_ahead: neighbour_complaint.self_help
    who_pays: sediment_cleanup.who_pays
    who_does: sediment_cleanup.who_pays
    who_decides: stop_work.who_decides
    how_much: forfeiture
    what_else: neighbour_complaint.damages
  points:
    has_permit:
      text: >-
        I cannot see the Village's permit files. Work that disturbs {erosion_area} or more generally needs an
        erosion control permit, though a new home is usually exempt.
      cites: [1.applicability.1.a, 1.applicability.1.b.1]
      silent: true
      refer: Village Hall can look up the address.
      asks: |
        How can I find out whether the site next door has a permit?
        ~ are they even allowed to be doing that?
        ~ did they get a permit for it?
        ~ can i look at their plan
        ~ is their permit public
    anonymous:
      text: The text does not say whether a complaint can be anonymous, or that it must be in writing.
      cites: [1.enforcement.1]
      silent: true
      refer: Ask Village Hall before you give your name.
      asks: |
        Can a complaint be anonymous?
        ~ will they know it was me?
        ~ can I keep my name out of it?
        ~ I'd rather he didn't find out
    by_when:
      text: The text sets no time for the Village to act on a complaint, or for the cleanup.
      cites: [1.enforcement.1, 1.permitting.5.f]
      silent: true
      refer: Ask Village Hall when someone can come out.
      asks: |
        How soon must the Village act on a complaint?
        ~ how quickly will somebody come?
    no_action:
      text: >-
        [Follow up in writing, with dates and photos, and ask|The neighbor can follow up in writing, with
        dates and photos, and ask|Follow up in writing, with dates and photos, and ask] for the Public Works
        Director or, for a new home, the building inspector. The Village "may" use each remedy, but need not.
        An aggrieved person may appeal its decision on erosion control to the Board of Zoning Appeals.
      cites: [1.enforcement.1, 1.appeals.2, 1.appeals.1.a]
      asks: |
        What if the Village does nothing about a complaint?
        ~ I already reported it and nothing happened
        ~ what if the village ignores me?
        ~ I called before and no one came out
        ~ and if nothing gets done?
        ~ i called and nothing happened
        ~ nobody ever got back to me about it
        ~ who is above them
    damages:
      text: >-
        The ordinance makes a permit holder repair erosion damage next door, but does not cover paying a
        neighbor for losses. That is a question for a lawyer or an insurer.
      cites: [1.permitting.5.f]
      silent: true
      asks: |
        Can a neighbor recover money for damage from a site?
        ~ can I make them pay me back?
        ~ what about the damage to my yard?
        ~ who pays for my ruined plants?
    self_help:
      text: >-
        The text gives a neighbor no right to enter the site or stop the work; only the Village or a court
        can. It does not cover repayment for a neighbor's own cleanup, so photos should come first.
      cites: [1.enforcement.1, 1.enforcement.3, 1.permitting.5.f]
      asks: |
        Can I stop the work or clean up the mud myself?
        ~ should I just shovel it out myself?
        ~ may I tell them to stop?
    simpler:
      text: >-
        [Call the Village at {phone}, and say|The neighbor tells the Village|Call the Village at {phone}, and
        say] where the site is and what is wrong. The Village can make the builder fix it.
      cites: [1.enforcement.1, 1.permitting.5.f]
    fined:
      text: >-
        Where the erosion control rules cover the site, the Village may seek {forfeiture_min} to
        {forfeiture_max} for each violation, each day, and may stop the work. That is the Village's choice,
        and the text gives a neighbor no share of the money.
      cites: [1.enforcement.6, 1.enforcement.1, 1.applicability.1.c]
      asks: |
        Can the builder next door be fined?
        Does a neighbor get any of the fine?
        ~ can they be fined for that
        ~ can he get in trouble for this
        ~ will they get a ticket
        ~ is there a penalty for what theyre doing
        ~ do i see any of that money
    new_home:
      text: >-
        A new home is usually exempt from the Village's erosion control permit, but its builder must still
        control erosion under state rules (SPS 321.125), which come with the building permit. The Village may
        apply this chapter to a risky site of any size, though the text is unclear on exempt ones.
      cites: [1.applicability.1.b.1, 1.applicability.1.c, 2.applicability.1.c]
      asks: |
        Do any erosion rules apply to a new house next door?
        ~ its a new house so are there no rules
        ~ so they can do whatever they like
        ~ its a house going up does that matter
        ~ so home builders get a free pass
    controls:
      text: >-
        A site with an erosion control permit must install and keep up the controls in its approved plan,
        which may include silt fence. State rules, which are not part of this chapter, call for sediment
        control on home sites and most small ones.
      cites: [1.permitting.5.d, 1.permitting.5.e, 1.applicability.1.b.1]
      asks: |
        Must the site next door have silt fence?
        ~ arent they supposed to have a fence up
        ~ theres nothing there to stop the dirt
        ~ shouldnt there be some kind of barrier
    told:
      text: >-
        The text does not require the builder or the Village to tell neighbors before a permit is issued or
        work starts. The notice that it requires goes to the Village.
      cites: [1.permitting.3, 2.permitting.3, 1.permitting.5.a]
      silent: true
      asks: |
        Must a builder tell the neighbors before digging?
        ~ shouldnt they have told me first
        ~ nobody warned us about this
        ~ dont i get a say
    state:
      text: >-
        The Village enforces this chapter, so a complaint goes there first. As a guide that is not from the
        ordinance, the Wisconsin DNR also regulates sites of one acre or more.
      cites: [1.enforcement.1, 1.authority.4]
      silent: true
      refer: Start with Village Hall.
      asks: |
        Should a muddy site be reported to the DNR?
        ~ should i go to the dnr about them
        ~ can i report them to the state
        ~ do i call the police
        ~ should i call the dnr
    outcome:
      text: >-
        The text does not require the Village to log a complaint, or to tell the person who made it what was
        found or done. It sets no complaint procedure at all.
      cites: [1.enforcement.1]
      silent: true
      refer: Ask Village Hall for an update.
      asks: |
        Is the person who complains told the result?
        ~ will I hear back about it?
        ~ does the village keep a record of complaints?
    after_hours:
      text: >-
        The text names no one to call at night or on a weekend, and I have no after-hours number. Dated photos
        will show the Village what happened. If anyone is in danger, call the emergency services.
      cites: [1.enforcement.1]
      silent: true
      refer: Report it to Village Hall when it opens.
      asks: |
        Who takes a complaint when Village Hall is closed?
        ~ is there an after hours line?
        ~ it's Sunday and the office is shut, now what?
    own_part:
      text: >-
        The text does not say who may complain, whether a complaint can be withdrawn, or whether the person
        who made it must testify. The Village's power to enforce does not depend on a complaint, so it may go
        on without one.
      cites: [1.enforcement.1, 1.authority.3]
      silent: true
      refer: Ask Village Hall how it handles complaints.
      asks: |
        Can a complaint be withdrawn?
        May someone complain on another person's behalf?
        ~ what if I change my mind after reporting it?
        ~ would I be called as a witness?
    retaliation:
      text: >-
        The text says nothing about retaliation against someone who complains, or about a penalty for false or
        repeated complaints. Those are questions for a lawyer. A stop-work order must rest on a violation, not
        on a complaint alone.
      cites: [1.enforcement.1]
      silent: true
      asks: |
        Is a person who complains protected from retaliation?
        Can someone be penalized for a false complaint?
        ~ what if he gets back at me for reporting it?
        ~ she keeps reporting us for nothing
    village_liable:
      text: >-
        The text does not say whether the Village can be sued, or made to act by a petition or otherwise. It
        says that the Village will enforce the rules, but only that it "may" use each remedy. A claim is a
        question for a lawyer.
      cites: [1.enforcement.1, 1.authority.3]
      silent: true
      asks: |
        Is the Village liable if it fails to enforce?
        ~ could we take the village to court for doing nothing?
        ~ would it have to act if the whole street signed?
