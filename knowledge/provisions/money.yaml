# Fees and guarantees. Model-written; docs/answers.md explains the fields.

fee:
  title: the permit fee
  governs: [1.fees]
  ask: What is the permit fee?
  asks: |
    How much does the erosion permit cost?
    What does a stormwater permit cost?
  either:
    text: >-
      The text we hold gives no amount for either permit's fee. The Village Board sets fees by resolution, in
      a fee schedule kept at Village Hall.
    cites: [1.fees, 2.permitting.2.a, 1.permitting.2, 2.definitions.permit-administration-fee]
    refer: Ask for the current schedule.
    notes:
      - The stormwater fee is non-refundable, and is not due where a developer's agreement covers it.
  erosion:
    text: >-
      The text gives no amount for the erosion control application fee. The Village Board sets fees by
      resolution, in a fee schedule kept at Village Hall.
    cites: [1.fees, 1.permitting.2]
    refer: Ask for the current schedule.
  stormwater:
    text: >-
      The text we hold gives no amount for the stormwater permit administration fee; it follows the fee
      schedule at Village Hall.
    cites: [2.permitting.2.a, 2.definitions.permit-administration-fee]
    refer: Ask for the current schedule.
    notes:
      - It is non-refundable, and is not due where a developer's agreement covers it.
  next: [application, guarantee]
  related: [fee_refund, guarantee, application, impact_fees]
  borrows: [application.voluntary]
  acts:
    how_much: fee
    next_step: application
    who_does: fee.who_pays
  points:
    by_when:
      text: >-
        The fee is paid with the application. The Village reviews an application once the plan and the fee are
        in.
      cites: [1.permitting.2, 1.permitting.3, 2.permitting.2.a]
      asks: |
        When is the permit fee due?
        ~ do I pay up front?
        ~ is that due at filing?
        ~ when would I pay that?
    who_pays:
      text: >-
        The applicant pays the fee: the owner or, for erosion control, the contractor who applies. Who bears
        it in the end is up to their contract.
      cites: [1.permitting.2, 2.permitting.2.a, 1.definitions.responsible-party]
      asks: |
        Who pays the permit fee?
        ~ is that on me or the builder?
    who_decides:
      text: >-
        The Village Board sets the fees, and may change them by resolution. The schedule is kept at Village
        Hall.
      cites: [1.fees]
      stormwater:
        text: >-
          The stormwater fee follows a schedule that the Village maintains. Article 2's Fee Schedule section
          is missing from our copy.
        cites: [2.permitting.2.a, 2.fees]
      asks: |
        Who sets the permit fees?
        ~ can the fees change?
        ~ who came up with that amount?
    payment:
      text: The text does not say how a fee may be paid.
      cites: [1.permitting.2, 2.permitting.2.a]
      silent: true
      refer: Ask Village Hall what it accepts.
      asks: |
        Can the fee be paid by card or check?
        ~ who do I make the check out to?
        ~ is cash or a card okay?
        ~ can he use a card?
        ~ do you take cards
        ~ can i use a credit card
    what_else:
      text: >-
        Besides each permit's fee there is the cost of the plan and the controls. The Village may ask for a
        bond or letter of credit, and stormwater work needs an engineer's certification and may carry impact
        or regional fees.
      cites: [1.permitting.2, 1.permitting.4, 2.permitting.4.d, 2.impact-fees, 2.performance.4.b.2.d]
      asks: |
        What other costs come with a permit?
        ~ any other charges on top?
        ~ is that everything I'd pay?
    simpler:
      text: There is a fee, and its amount is in the Village's fee schedule, not in the ordinance.
      cites: [1.fees, 2.permitting.2.a]
    basis:
      text: >-
        The text we hold does not say whether a fee is flat or goes by area or by lot, and gives no range to
        estimate from. That is left to the fee schedule at Village Hall.
      cites: [1.fees, 1.permitting.2, 2.permitting.2.a]
      silent: true
      refer: Ask Village Hall for the current schedule.
      asks: |
        Does the fee depend on the size of the project?
        ~ is it one price for everybody?
        ~ do bigger sites pay more?
        ~ is it figured per acre or per lot?
    late:
      text: >-
        The text sets no double or late fee for applying after work has begun, though the fee schedule may.
        Fines for working without an erosion control permit are separate, and the text does not credit them
        toward the fee.
      cites: [1.fees, 1.permitting.2, 1.enforcement.6]
      silent: true
      refer: Ask Village Hall whether the schedule has one.
      stormwater:
        text: >-
          The text we hold does not say whether the stormwater fee is higher after work has begun. Article 2's
          Fee Schedule and Enforcement sections are missing from our copy.
        cites: [2.permitting.2.a, 2.fees, 2.enforcement]
        silent: true
        refer: Ask Village Hall.
      asks: |
        Is the fee higher when work began before applying?
        ~ is there a surcharge for filing late?
        ~ do I pay twice as much since we already dug?
        ~ does the fine come off the fee?
    consultants:
      text: >-
        The text we hold does not say whether the Village bills for a consultant's review or for inspection
        visits. Fees follow the schedule at Village Hall, and the stormwater fee is meant to recoup the cost
        of administering the permit.
      cites: [1.fees, 1.permitting.2, 2.definitions.permit-administration-fee]
      silent: true
      refer: Ask Village Hall whether such charges are passed on.
      asks: |
        Does the Village bill for its engineer's review or inspections?
        ~ will we be charged for that site visit?
        ~ are outside review costs extra?
    rate_changes:
      text: >-
        The text does not say when the fees last changed, or which rate applies if they change while an
        application is pending. The fee is paid with the application, under the Village's schedule.
      cites: [1.fees, 2.permitting.2.a]
      silent: true
      refer: Ask Village Hall for the current schedule and its date.
      asks: |
        Which rate applies if the fees change?
        ~ could the price go up after we file?
        ~ how old is the fee schedule?

fee_refund:
  title: refunds and when the fee is not due
  ask: Is the fee refundable?
  asks: |
    Do I get the fee back if the project is cancelled?
    ~ do I get that back if we're denied?
  either:
    text: >-
      The stormwater permit fee is non-refundable. For the erosion control fee, the text does not say that it
      can be refunded or waived.
    cites: [2.permitting.2.a, 1.permitting.2, 1.fees]
    notes:
      - The stormwater fee is not due where a developer's agreement already covers it.
  erosion:
    text: The text does not say that the erosion control application fee can be refunded or waived.
    cites: [1.permitting.2, 1.fees]
    refer: Ask Village Hall, which keeps the fee schedule.
  stormwater:
    text: >-
      The stormwater permit administration fee is non-refundable, even if the project is dropped or denied.
    cites: [2.permitting.2.a]
    notes:
      - It is not due where a developer's agreement already covers it.
  next: [fee]
  related: [fee, guarantee_release]
  acts:
    by_when: fee.by_when
    who_pays: fee.who_pays
    who_decides: fee.who_decides
    next_step: fee_refund
  points:
    developers_agreement:
      text: >-
        The stormwater permit administration fee is not due where a developer's agreement already covers it.
        Article 1 has no such exception for the erosion control fee.
      cites: [2.permitting.2.a, 1.permitting.2]
      asks: |
        Is the fee due when a developer's agreement covers it?
        ~ what if it's in our development agreement?
        ~ is it owed on top of a developer's agreement?
    waived:
      text: >-
        The text we hold names no fee waiver or discount, though the fee schedule may, and does not say
        whether a hardship waiver can reach a fee. The stormwater fee is not due where a developer's agreement
        already covers it.
      cites: [1.fees, 2.permitting.2.a, 1.waivers.1]
      silent: true
      refer: Ask Village Hall, which keeps the fee schedule.
      asks: |
        Can the fee be waived or reduced?
        ~ is there a break for nonprofits or seniors?
    simpler:
      text: Do not count on getting a permit fee back.
      cites: [2.permitting.2.a, 1.permitting.2]
    credit:
      text: >-
        The text does not say whether a fee can be credited to another lot or phase, or handed back when paid
        by mistake or before review starts. It does call the stormwater fee non-refundable.
      cites: [1.permitting.2, 1.fees, 2.permitting.2.a]
      silent: true
      refer: Ask Village Hall, which keeps the fee schedule.
      asks: |
        Can a fee that was paid be credited to another project?
        ~ can it be moved to our next job?
        ~ what if we paid it in error?
        ~ can the check be returned if it isn't cashed yet?

guarantee:
  title: bonds and letters of credit
  governs: [1.permitting.4]
  stormwater_gap: stormwater_guarantee
  ask: Is a bond required?
  asks: |
    Can the Village ask for a bond or deposit?
    Is a financial guarantee needed for the erosion permit?
  erosion:
    text: >-
      The Village may require a surety bond or irrevocable letter of credit before it issues an erosion
      control permit. It is not automatic, and the text states no amount.
    cites: [1.permitting.4]
  next: [guarantee.how_much, guarantee_release]
  related: [guarantee_release, fee, application]
  borrows: [guarantee_release.partial]
  acts:
    next_step: guarantee.who_decides
    who_does: guarantee.who_pays
    what_else: guarantee_release
  points:
    how_much:
      text: The text does not state an amount or a percentage for the bond or letter of credit.
      cites: [1.permitting.4]
      silent: true
      refer: Ask Village Hall what it would require.
      asks: |
        How large must the bond be?
        Is the guarantee a percentage of the cost?
        ~ for what amount?
        ~ how big would it be?
        ~ any rough figure?
        ~ what percent?
    forms:
      text: >-
        Article 1 names two forms: a surety bond or an irrevocable letter of credit. It does not mention cash,
        a check or an escrow.
      cites: [1.permitting.4]
      asks: |
        Which forms of guarantee are accepted?
        Can cash be put up instead of a bond?
        ~ would a letter of credit work?
        ~ is a cash deposit okay?
    simpler:
      text: >-
        The bond is money that backs a promise. It guarantees that the approved erosion control plan and the
        permit's conditions will be carried out in good faith.
      cites: [1.permitting.4]
      asks: |
        What is the bond for?
        ~ what's the point of it?
        ~ what does it cover?
        ~ why is that needed?
        ~ what's it supposed to do?
    who_decides:
      text: >-
        The Village decides whether to require a bond or letter of credit, as a condition of approving the
        permit. The text gives no test for when it will.
      cites: [1.permitting.4]
      asks: |
        When does the Village require a bond?
        ~ does everybody have to post one?
        ~ is that mandatory?
        ~ would they ask a small job for one?
        ~ who says whether we need it?
    drawn:
      text: >-
        The text does not say when the Village may draw on a bond or letter of credit. It secures the plan and
        the permit's conditions, and its own terms govern the rest.
      cites: [1.permitting.4]
      silent: true
      asks: |
        When can the Village draw on the bond?
        ~ could we lose that money?
        ~ when would they use it?
    by_when:
      text: If the Village requires a guarantee, it must be deposited before the permit is issued.
      cites: [1.permitting.4]
    who_pays:
      text: The applicant deposits the bond or letter of credit.
      cites: [1.permitting.4]
    example:
      text: >-
        Before issuing a permit for a large grading job, the Village might ask for a letter of credit, as
        security that the erosion controls get built and maintained.
      cites: [1.permitting.4]
    wording:
      text: >-
        The text sets no form or wording for the bond or letter of credit, and does not say who may issue it
        or that the issuer must be in Wisconsin. A letter of credit must be irrevocable.
      cites: [1.permitting.4]
      silent: true
      refer: Ask Village Hall what it accepts before the bank or surety writes it.
      asks: |
        Is there a required form or issuer for the bond?
        Can an out-of-state bank write the letter of credit?
        ~ is there a template for it?
        ~ will any surety company do?
    term:
      text: >-
        The text does not say how long a bond or letter of credit must run, or whether it must be renewed when
        the permit is extended or the job runs late. It secures the plan and the permit's conditions.
      cites: [1.permitting.4]
      silent: true
      refer: Ask Village Hall what term it wants.
      asks: |
        How long must the bond stay in force?
        Must the bond be extended along with the permit?
        ~ what expiration date should it have?
        ~ what if it lapses before we finish?
    other_security:
      text: >-
        The text does not say whether a contract's performance bond, retainage or security under a developer's
        agreement can count. The guarantee that it describes backs the erosion control plan and the permit's
        conditions.
      cites: [1.permitting.4]
      silent: true
      refer: Ask Village Hall whether it would accept it.
      asks: |
        Can a bond that is already posted for the job count?
        ~ we're bonded to the owner already, is that enough?
        ~ can the subdivision security cover this too?
    handover:
      text: >-
        The text does not say whether a bond stays in place, may be cancelled or must be replaced when the
        land is sold or the contractor changes. It says only that the applicant deposits it.
      cites: [1.permitting.4]
      silent: true
      refer: Settle it with Village Hall before the change.
      asks: |
        What happens to the bond when the owner or contractor changes?
        ~ does the buyer have to post a new one?
        ~ can the old contractor pull his bond?
    after_draw:
      text: >-
        The text does not say what follows a draw on a bond or letter of credit: whether unspent money is
        returned, or whether a new guarantee must be posted. Its purpose is to secure the plan and the
        permit's conditions.
      cites: [1.permitting.4]
      silent: true
      refer: Ask Village Hall, and read the bond's own terms.
      asks: |
        What happens after the Village draws on a bond?
        ~ is the leftover money returned?
        ~ must it be topped back up afterward?
    stormwater_too:
      text: >-
        The text we hold does not say whether stormwater work, such as a pond, needs a second guarantee.
        Article 1's secures the erosion control plan. Article 2 has its own Financial Guarantee section, which
        is missing from our copy.
      cites: [1.permitting.4, 2.guarantee, 2.permitting.2.b]
      silent: true
      refer: Ask Village Hall for the rest of Article 2.
      asks: |
        Does one bond cover both permits?
        ~ does the basin need its own bond?
        ~ is that one guarantee or two?

guarantee_release:
  title: getting a guarantee back
  stormwater_gap: stormwater_guarantee
  ask: When is a bond released?
  asks: |
    Do we get the letter of credit back at the end?
    ~ when do I get that money back?
  erosion:
    text: >-
      The text does not say when a bond or letter of credit is released. It secures the carrying out of the
      plan and the permit's conditions.
    cites: [1.permitting.4]
    silent: true
    refer: Ask Village Hall for the terms.
  next: [closeout]
  related: [guarantee, closeout, stabilization]
  borrows: [guarantee.drawn, guarantee.term, guarantee.after_draw]
  acts:
    by_when: guarantee_release
    next_step: guarantee_release
    who_decides: guarantee_release
    who_does: guarantee_release
    how_much: guarantee.how_much
    who_pays: guarantee.who_pays
    what_else: closeout
  points:
    partial:
      text: >-
        The text does not say whether a bond or letter of credit can be reduced or partly released as work is
        finished or the job shrinks. It secures the whole plan and the permit's conditions.
      cites: [1.permitting.4]
      silent: true
      refer: Ask Village Hall whether it would agree to a reduction.
      asks: |
        Can a bond be reduced as the work is finished?
        ~ can part of it be released early?
        ~ does it shrink if the job gets smaller?
        ~ can we get some of it back now?
    procedure:
      text: >-
        The text sets no procedure for releasing a guarantee: it does not say who approves, whether the
        Village Board votes, or whether neighbors are heard first. An aggrieved person may appeal a Village
        decision.
      cites: [1.permitting.4, 1.appeals.2]
      silent: true
      refer: Ask Village Hall how it handles a release.
      asks: |
        Who approves the release of a bond?
        ~ does the board have to sign off on returning it?
        ~ can a neighbor oppose the release?
