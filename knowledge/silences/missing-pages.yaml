# Subjects in the pages of Article 2 that our copy lacks. None is ever filled from Article 1. Model-written;
# docs/answers.md explains the fields.

maintenance_agreement:
  kind: missing_pages
  title: Terms of the stormwater maintenance agreement
  questions: |
    Does the pond agreement get recorded with the register of deeds?
    How many years does the maintenance agreement last?
    When is a maintenance agreement required?
    Who has to sign the upkeep agreement for the basin?
    How often must the pond be inspected under the agreement?
  ask: What must a maintenance agreement contain?
  text: >-
    The text we hold does not say when a maintenance agreement is required, what it must contain, how long it
    runs or whether it is recorded. That section of Article 2 is missing from our copy, which ends on page 18.
  cites: [2.maintenance, 2.permitting.2.a, 2.definitions.maintenance-agreement]
  refer: Ask Village Hall for the missing pages.
  notes:
    - >-
      What we have says that the agreement provides for long-term maintenance of the stormwater practices and,
      where required, goes in with the application.
  next: [long_term_maintenance]
  related: [long_term_maintenance]
  acts:
    who_does: long_term_maintenance
    who_pays: long_term_maintenance
  points:
    by_when:
      text: >-
        Where a maintenance agreement is required, it goes in with the stormwater application. The section
        that says when one is required is missing from our copy.
      cites: [2.permitting.2.a, 2.maintenance]
      asks: |
        At what stage is the maintenance agreement handed in?
    simpler:
      text: >-
        A maintenance agreement is a legal document that provides for the long-term upkeep of a pond or other
        stormwater practice.
      cites: [2.definitions.maintenance-agreement]
      asks: |
        What is a maintenance agreement?
    paperwork:
      text: >-
        The text we hold does not say whether there is a model maintenance agreement, whether a lender must
        consent, or how one is amended. That section is missing from our copy. The Village must be told of any
        significant proposed change to the stormwater plan.
      cites: [2.maintenance, 2.permitting.4.e]
      silent: true
      refer: Ask Village Hall for the missing pages and any form.
      asks: |
        Is there a standard form of maintenance agreement?
        Can a maintenance agreement be changed after signing?
        ~ does the bank have to sign it too?
        ~ do we revise it if the design changes?

impact_fees:
  kind: missing_pages
  title: Stormwater impact fees
  questions: |
    How much is the stormwater impact fee?
    Do developers pay impact fees for drainage?
    How are impact fees worked out per lot?
    When is the impact fee due?
    Is anyone excused from the stormwater impact fee?
  ask: Is there a stormwater impact fee?
  text: >-
    The text we hold does not say whether a stormwater impact fee is charged, who pays it or how much it is.
    Article 2's Impact Fees section is missing from our copy, which ends on page 18.
  cites: [2.impact-fees]
  refer: Ask Village Hall for that section and the current amounts.
  related: [fee, regional_fee]

stormwater_duration:
  kind: missing_pages
  title: How long a stormwater permit lasts
  questions: |
    How long is a stormwater permit good for?
    When does my post-construction runoff permit expire?
    Can the stormwater permit be renewed?
    Does the stormwater permit lapse if we don't start building?
    How do I get more time on the Article 2 permit?
  ask: How long does a stormwater permit last?
  text: >-
    The text we hold does not say how long a stormwater permit lasts or whether it can be extended. Article
    2's Permit Duration subsection is missing from our copy, which ends on page 18.
  cites: [2.permitting.6]
  refer: Check the permit itself, or ask Village Hall.

stormwater_enforcement:
  kind: missing_pages
  title: Penalties under the stormwater article
  questions: |
    What is the fine for violating the stormwater article?
    What happens if we never build the required pond?
    Is there a daily penalty for breaking a stormwater permit?
    How does the Village enforce Article 2?
    Can the Village fix our detention basin and bill us?
  ask: What are the stormwater penalties?
  text: >-
    The text we hold does not say what the penalties or remedies are for a stormwater violation. Article 2's
    Enforcement section is missing from our copy, which ends on page 18. The Village may suspend or revoke the
    permit, after written notice, and a stop-work order stops all construction on the site.
  cites: [2.enforcement, 2.permitting.4, 2.definitions.stop-work-order]
  refer: Ask Village Hall for the missing pages.

stormwater_appeals:
  kind: missing_pages
  title: Appeals under the stormwater article
  questions: |
    How do I appeal the denial of a stormwater permit?
    Which board hears stormwater appeals?
    What is the deadline to appeal under Article 2?
    Who can challenge a stormwater plan decision?
    Can I get a variance from the stormwater rules?
  ask: How is a stormwater decision appealed?
  text: >-
    The text we hold does not say how, where or by when to appeal a stormwater decision. Article 2's Appeals
    section is missing from our copy, which ends on page 18. What we have of Article 2 says only that a
    suspension or revocation may be appealed.
  cites: [2.appeals, 2.permitting.4]
  refer: Ask Village Hall at once, as a deadline may be running.

stormwater_waivers:
  kind: missing_pages
  title: Waivers from the stormwater requirements
  questions: |
    How do I get the stormwater requirements waived?
    What must I prove for a stormwater waiver?
    Is there a hardship exception to building a pond?
    When do I file for an Article 2 waiver?
    Who grants exceptions to the post-construction rules?
  ask: Can a stormwater requirement be waived?
  text: >-
    The text we hold does not give the conditions or procedure for a stormwater waiver. Article 2's section on
    waivers is missing from our copy, which ends on page 18. What we have says that waivers are considered,
    and that the Village may set alternative requirements for extraordinary hardships or practical
    difficulties.
  cites: [2.waivers, 2.performance.5]
  refer: Ask Village Hall for the missing pages.

stormwater_guarantee:
  kind: missing_pages
  title: Financial guarantee for a stormwater permit
  questions: |
    How big a bond do we post for the stormwater pond?
    When is the stormwater letter of credit released?
    Can we get part of the stormwater guarantee back early?
    Is a bond always required for a stormwater permit?
    Can the Village draw on our guarantee to finish the basin?
  ask: Is a guarantee needed for a stormwater permit?
  text: >-
    The text we hold does not say when a stormwater financial guarantee is required, how large it is or when
    it is released. That section of Article 2 is missing from our copy, which ends on page 18.
  cites: [2.guarantee, 2.definitions.financial-guarantee]
  refer: Ask Village Hall for the missing pages.
  notes:
    - What we have says that a guarantee can be a bond, an irrevocable letter of credit or something similar.
  points:
    simpler:
      text: >-
        A financial guarantee is a performance, maintenance or surety bond, an irrevocable letter of credit or
        something similar. It assures that the stormwater management plan is carried out.
      cites: [2.definitions.financial-guarantee]
      asks: |
        Which forms can a stormwater guarantee take?
        What is a stormwater financial guarantee for?

stormwater_conditions:
  kind: missing_pages
  title: Special conditions on a stormwater permit
  questions: |
    What special conditions can be put on a stormwater permit?
    Can the Village add its own terms to my post-construction permit?
    What does the Permit Conditions part of Article 2 say?
    Is there a limit to the extra stormwater permit conditions?
    Why does my stormwater permit have terms that aren't in the standard list?
  ask: What special conditions can a stormwater permit have?
  text: >-
    The text we hold does not say what special conditions the Village may add to a stormwater permit. Article
    2's Permit Conditions subsection is missing from our copy, which ends on page 18.
  cites: [2.permitting.5, 2.permitting.4.c]
  refer: Check the permit itself, or ask Village Hall.
  notes:
    - >-
      What we have mentions only that the Village may require extra notices, so that it can inspect during
      construction.

stormwater_plan:
  kind: missing_pages
  title: What a stormwater management plan must contain
  questions: |
    What goes into a stormwater management plan?
    Which calculations must the stormwater report include?
    Does an engineer have to prepare the stormwater plan?
    Do we need soil borings in the stormwater submittal?
    What maps belong in the post-construction plan?
  ask: What must a stormwater management plan contain?
  text: >-
    The text we hold does not say what a stormwater management plan must contain, or who may prepare it. That
    section of Article 2 is missing from our copy, which ends on page 18.
  cites: [2.plan, 2.performance.3, 2.performance.2]
  refer: Ask Village Hall or the Village Engineer for the missing pages.
  notes:
    - >-
      What we have says that the plan must be written, and that the design must meet the Village's Erosion
      Control and Stormwater Management Requirements.
  related: [performance_standards, application]

stormwater_fee_schedule:
  kind: missing_pages
  title: Fee schedule for a stormwater permit
  questions: |
    What does the Fee Schedule section of Article 2 say?
    How many dollars is the stormwater permit administration fee?
    How are stormwater permit fees set?
    Is the stormwater review fee charged per acre?
    Where is the price list for post-construction permits?
  ask: What is in the stormwater fee schedule?
  text: >-
    The text we hold does not give any stormwater fee amount. Article 2's Fee Schedule section is missing from
    our copy, which ends on page 18.
  cites: [2.permitting.2.a, 2.fees]
  refer: Ask Village Hall for the current fee schedule.
  notes:
    - >-
      What we have says that the permit administration fee is non-refundable, and follows a schedule that the
      Village maintains.

stormwater_closing:
  kind: missing_pages
  title: Severability and effective date of the stormwater article
  questions: |
    When did the stormwater article take effect?
    What is the effective date of Article 2?
    Does Article 2 have a severability clause?
    If a judge throws out part of the stormwater rules, does the rest stand?
    Since when have the post-construction rules been in force?
  ask: When did the stormwater article take effect?
  text: >-
    The text we hold does not say when Article 2 took effect, or what happens if a court strikes down part of
    it. Its closing sections are missing from our copy, which ends on page 18. The chapter's title page is
    dated July 3, 2014.
  cites: [2.effective, 2.severability]
  refer: Ask Village Hall for the missing pages.
