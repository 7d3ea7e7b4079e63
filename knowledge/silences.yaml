# Subjects that people ask about and the text we hold does not settle. Model-written.
#   kind   missing_pages, other_document, outside_chapter or other_subject
#   refer  whom to ask
#   cites  the clauses that point elsewhere, most telling first

performance_standards:
  kind: other_document
  title: Performance standards and design figures
  text: >-
    The ordinance does not give figures for sediment removal, infiltration, peak flow, design
    storms or pond size. It says that drainage facilities and practices must meet the performance
    standards in a separate document, the Village of Prairie du Sac Erosion Control and Stormwater
    Management Requirements.
  refer: Ask Village Hall or the Village Engineer for the current edition of that document.
  cites: [2.performance.3, 1.performance.3]
  questions: |
    What percent of total suspended solids do we have to remove?
    How much runoff has to soak into the ground on my site?
    Which storm events do I model for peak discharge?
    How big does the detention pond have to be?
    What is the allowable release rate after development?
    Is there a limit on tons of soil loss per acre?
    What TSS or phosphorus reduction applies to redevelopment?
    What curve numbers and rainfall depths should the model use?

technical_specs:
  kind: other_document
  title: How to choose and build erosion controls
  text: >-
    The ordinance does not say how to choose, build or place particular controls, such as silt
    fence, tracking pads, seeding or inlet protection. It leaves that to the Village of Prairie du
    Sac Erosion Control and Stormwater Management Requirements and, where those are not stricter,
    to the DNR's Wisconsin Construction Site Best Management Practice Handbook (WR-222) and its
    NR 151 technical standards.
  refer: Ask Village Hall or the Village Engineer for the current specifications.
  cites: [1.technical.1, 2.technical.1]
  questions: |
    How deep does silt fence have to be trenched in, and how far apart are the stakes?
    What size stone and what length for the tracking pad?
    Can I use straw bales or wattles instead of silt fence?
    What seed mix and mulch should I put down?
    How many days can soil sit bare before I have to cover it?
    How far from the street must a dirt stockpile be?
    What kind of inlet protection do you want on the catch basins?
    Do I need a filter bag when pumping water out of the hole?

plan_contents:
  kind: other_document
  title: What a plan must show
  text: >-
    The ordinance does not list what a plan must show, its scale or who may draw it. An erosion
    control plan must be in writing and hold at least the information asked for in the Village of
    Prairie du Sac Erosion Control and Stormwater Management Requirements. Article 2's section on
    the stormwater plan is listed in the contents but missing from our copy.
  refer: Ask Village Hall or the Village Engineer for that document before you draw the plan.
  cites: [1.plan.1, 2.plan, 2.performance.3, 1.performance.2]
  questions: |
    What has to be shown on my erosion control plan?
    What scale should the site drawing be?
    Can I sketch the erosion plan myself?
    Does the erosion plan need an engineer's stamp?
    Do the drawings need contours and a construction sequence?
    Is there a checklist or template for the plan?

maintenance_agreement:
  kind: missing_pages
  title: Terms of the stormwater maintenance agreement
  text: >-
    The text we hold does not say what a maintenance agreement must contain, how long it runs or
    whether it is recorded. That section of Article 2 is listed in the contents but missing from
    our copy, which ends on page 18. What we have says that the agreement provides for long-term
    maintenance of the stormwater practices and, where required, goes in with the application.
  refer: Ask Village Hall for the Maintenance Agreement section of Article 2.
  cites: [2.maintenance, 2.permitting.2.a, 2.definitions.maintenance-agreement]
  questions: |
    Does the pond agreement get recorded with the register of deeds?
    How many years does the maintenance agreement last?
    When is a maintenance agreement required?
    Who has to sign the upkeep agreement for the basin?
    How often must the pond be inspected under the agreement?

impact_fees:
  kind: missing_pages
  title: Stormwater impact fees
  text: >-
    The text we hold does not say who pays a stormwater impact fee or how much it is. Article 2's
    Impact Fees section is listed in the contents but missing from our copy, which ends on page 18.
  refer: Ask Village Hall for that section and the current amounts.
  cites: [2.impact-fees]
  questions: |
    How much is the stormwater impact fee?
    Do developers pay impact fees for drainage?
    How are impact fees worked out per lot?
    When is the impact fee due?
    Is anyone excused from the stormwater impact fee?

section_numbers:
  kind: other_document
  title: Section and statute numbers
  text: >-
    Our copy does not show section numbers: they are missing from it, as are most statute numbers,
    and I will not guess them. You can cite a clause as Title 10, Chapter 9, followed by its
    article, heading, subsection and page.
  refer: Ask Village Hall for the official, numbered copy of the chapter.
  questions: |
    What is the exact section number of the penalty clause?
    Which code section do I cite in my letter?
    What statute number is the ordinance adopted under?
    Why are the section numbers blank?
    Give me the full legal citation for the permit requirement.

amendments:
  kind: outside_chapter
  title: Changes since 2014
  text: >-
    Our copy does not say whether the ordinance has been amended since. It is dated July 3, 2014,
    and it stops on page 18, partway through Article 2, so it may not be the current version.
  refer: Ask Village Hall for the version now in force.
  cites: [1.effective]
  questions: |
    Has this ordinance been amended since 2014?
    Is this the latest version of the rules?
    Did the Village change the stormwater rules last year?
    Are any updates to the erosion ordinance coming?
    Is your copy still up to date?

unaddressed:
  kind: outside_chapter
  title: Permit matters that the text does not mention
  text: >-
    The text we hold does not address that. The Village may have its own practice on it, or may
    deal with it in a permit's conditions, so do not take the silence as a yes or a no.
  refer: Ask Village Hall before you rely on it either way.
  questions: |
    Can I transfer my erosion permit to the buyer when I sell?
    Can I pay extra for a rush review?
    Can I apply online, and how many copies do you need?
    Are there special rules for grading in winter?
    What hours of the day may we run equipment?
    Does my excavator need a license or insurance?
    Is there a public hearing, or do the neighbors get notified?
    Is there a grant to help pay for a rain garden?

records:
  kind: outside_chapter
  title: Permit files, maps and forms
  text: >-
    The ordinance does not hold that information, and I cannot see the Village's permit files,
    property records, maps or forms.
  refer: Village Hall can look it up or give you a copy.
  questions: |
    What is the status of my application?
    Did my neighbor get a permit for that digging?
    How big is my lot?
    Where can I get a map of the storm sewers?
    Can you send me the application form?
    I need a copy of the permit issued for my address.

utility_bill:
  kind: outside_chapter
  title: Stormwater charges on a utility bill
  text: >-
    The text we hold does not cover stormwater utility charges, rates or credits. It deals with
    permits for construction and land development.
  refer: Ask Village Hall about the charge on your bill.
  questions: |
    Why is there a stormwater charge on my water bill?
    How is the stormwater utility rate worked out?
    Can I get a credit on my bill for a rain barrel?
    What is an ERU on my utility statement?
    My monthly storm sewer charge went up. Can I dispute it?

private_drainage:
  kind: outside_chapter
  title: Drainage between neighbors
  text: >-
    The ordinance does not cover drainage disputes between neighbors, or who is liable and who
    pays. If the water or mud comes from a construction site with an erosion control permit, the
    permit holder must repair siltation and erosion damage to adjoining land, and the Village can
    step in with a stop-work order.
  refer: >-
    Report a construction site to Village Hall, and ask a lawyer about liability or recovering
    costs.
  cites: [1.permitting.5.f, 1.enforcement.1]
  questions: |
    My neighbor's downspouts drain into my yard. What can I do?
    Where am I allowed to run my sump pump hose?
    Can I sue the people next door over water damage?
    Who pays for my flooded basement?
    The lot uphill sends all its rainwater onto mine. Are they liable?
    Can I get my cleanup costs back from the neighbor?

floodplain_wetland:
  kind: outside_chapter
  title: Floodplains, wetlands and shorelands
  text: >-
    The text we hold does not set floodplain, wetland or shoreland rules, or any buffer or setback
    from water. Other Village, state and federal rules may apply, and a permit under this chapter
    does not replace them.
  refer: >-
    Ask Village Hall about floodplain and shoreland zoning, and the Wisconsin DNR about wetlands
    and waterways.
  cites: [2.permitting.4.a, 1.authority.4]
  questions: |
    Is my property in the floodplain?
    Am I allowed to fill a wetland?
    How far back from the river do I have to stay?
    How wide a buffer is needed along a creek?
    Do I need flood insurance?
    What are the shoreland rules for my lot?

public_drainage:
  kind: outside_chapter
  title: Street drains and street flooding
  text: >-
    The text we hold does not cover the upkeep of street drains, street flooding or what may be put
    in a gutter or storm drain. It does make the holder of an erosion control permit remove
    sediment from culverts and storm sewers downstream of the construction site.
  refer: Report the problem to the Public Works Director through Village Hall.
  cites: [1.permitting.5.f]
  questions: |
    The storm drain on my street is clogged. Who clears it?
    Our road floods every time it rains.
    Is it illegal to pour paint or oil down a storm drain?
    Can I rake leaves into the gutter?
    May I drain my pool into the street?
    Somebody is dumping into the catch basin.

contact:
  kind: outside_chapter
  title: Contacting the Village
  text: >-
    The ordinance does not give phone numbers, addresses, office hours, holidays or staff names. It
    says that the Village itself administers and enforces these rules.
  refer: Start with Village Hall, which can direct you to the right person.
  cites: [1.authority.3]
  questions: |
    What is the phone number for Village Hall?
    Where is the Village office?
    What time does the office open and close?
    Which holidays is Village Hall closed?
    Who do I talk to about my erosion permit?
    How do I reach the Village Engineer?

zoning_building:
  kind: other_subject
  title: Zoning and building code
  text: >-
    This ordinance does not cover zoning or building code matters, such as setbacks, fences,
    heights or building permits. It deals only with construction site erosion control and
    stormwater management.
  refer: Ask Village Hall for the zoning administrator or the building inspector.
  questions: |
    How far from the lot line does my garage have to be?
    How tall can my fence be?
    What does a building permit cost?
    Do I need a permit to replace my roof or remodel the kitchen?
    Can I build in an easement?
    What is the maximum lot coverage in my zoning district?
    How do I get an electrical or plumbing permit?

stormwater_duration:
  kind: missing_pages
  title: How long a stormwater permit lasts
  text: >-
    The text we hold does not say how long a stormwater permit lasts or whether it can be extended.
    Article 2's Permit Duration subsection is listed in the contents but missing from our copy,
    which ends on page 18.
  refer: Check the permit itself, or ask Village Hall for the rest of Article 2.
  cites: [2.permitting.6]
  questions: |
    How long is a stormwater permit good for?
    When does my post-construction runoff permit expire?
    Can the stormwater permit be renewed?
    Does the stormwater permit lapse if we don't start building?
    How do I get more time on the Article 2 permit?

stormwater_enforcement:
  kind: missing_pages
  title: Penalties under the stormwater article
  text: >-
    The text we hold does not say what the penalties are for a stormwater violation. Article 2's
    Enforcement section is listed in the contents but missing from our copy, which ends on page 18.
    What we have says that the Village may suspend or revoke the permit for breaking a condition,
    after written notice.
  refer: Ask Village Hall for the Enforcement section of Article 2.
  cites: [2.enforcement, 2.permitting.4]
  questions: |
    What is the fine for violating the stormwater article?
    What happens if we never build the required pond?
    Is there a daily penalty for breaking a stormwater permit?
    How does the Village enforce Article 2?
    Can the Village fix our detention basin and bill us?

stormwater_appeals:
  kind: missing_pages
  title: Appeals under the stormwater article
  text: >-
    The text we hold does not say how, where or by when to appeal a stormwater decision. Article
    2's Appeals section is listed in the contents but missing from our copy, which ends on page 18.
    What we have says that a suspension or revocation of the permit may be appealed.
  refer: Ask Village Hall for the procedure at once, as a deadline may be running.
  cites: [2.appeals, 2.permitting.4]
  questions: |
    How do I appeal the denial of a stormwater permit?
    Which board hears stormwater appeals?
    What is the deadline to appeal under Article 2?
    Who can challenge a stormwater plan decision?
    Can I get a variance from the stormwater rules?

stormwater_waivers:
  kind: missing_pages
  title: Waivers from the stormwater requirements
  text: >-
    The text we hold does not give the conditions or procedure for a stormwater waiver. Article 2's
    Exemptions and Waivers section is listed in the contents but missing from our copy, which ends
    on page 18. What we have says that the Village may set alternative requirements where strict
    compliance would cause extraordinary hardships or practical difficulties.
  refer: Ask Village Hall for the Exemptions and Waivers section of Article 2.
  cites: [2.waivers, 2.performance.5]
  questions: |
    How do I get the stormwater requirements waived?
    What must I prove for a stormwater waiver?
    Is there a hardship exception to building a pond?
    When do I file for an Article 2 waiver?
    Who grants exceptions to the post-construction rules?

stormwater_guarantee:
  kind: missing_pages
  title: Financial guarantee for a stormwater permit
  text: >-
    The text we hold does not say when a stormwater financial guarantee is required, how large it
    is or when it is released. That section of Article 2 is listed in the contents but missing from
    our copy, which ends on page 18. What we have says that a guarantee can be a bond, an
    irrevocable letter of credit or something similar.
  refer: Ask Village Hall for the Financial Guarantee section of Article 2.
  cites: [2.guarantee, 2.definitions.financial-guarantee]
  questions: |
    How big a bond do we post for the stormwater pond?
    When is the stormwater letter of credit released?
    Can we get part of the stormwater guarantee back early?
    Is a bond always required for a stormwater permit?
    Can the Village draw on our guarantee to finish the basin?

stormwater_conditions:
  kind: missing_pages
  title: Special conditions on a stormwater permit
  text: >-
    The text we hold does not say what special conditions the Village may add to a stormwater
    permit. Article 2's Permit Conditions subsection is listed in the contents but missing from our
    copy, which ends on page 18. What we have mentions only that the Village may require extra
    notices so that it can inspect during construction.
  refer: Check the permit itself, or ask Village Hall for the rest of Article 2.
  cites: [2.permitting.5, 2.permitting.4.c]
  questions: |
    What special conditions can be put on a stormwater permit?
    Can the Village add its own terms to my post-construction permit?
    What does the Permit Conditions part of Article 2 say?
    Is there a limit to the extra stormwater permit conditions?
    Why does my stormwater permit have terms that aren't in the standard list?

stormwater_plan:
  kind: missing_pages
  title: What a stormwater management plan must contain
  text: >-
    The text we hold does not say what a stormwater management plan must contain. That section of
    Article 2 is listed in the contents but missing from our copy, which ends on page 18. What we
    have says that the plan must be written, and that the design must meet the Village of Prairie
    du Sac Erosion Control and Stormwater Management Requirements.
  refer: Ask Village Hall or the Village Engineer for that section and that document.
  cites: [2.plan, 2.performance.3, 2.performance.2]
  questions: |
    What goes into a stormwater management plan?
    Which calculations must the stormwater report include?
    Does an engineer have to prepare the stormwater plan?
    Do we need soil borings in the stormwater submittal?
    What maps belong in the post-construction plan?

stormwater_fee_schedule:
  kind: missing_pages
  title: Fee schedule for a stormwater permit
  text: >-
    The text we hold does not give any stormwater fee amount. Article 2's Fee Schedule section is
    listed in the contents but missing from our copy, which ends on page 18. What we have says that
    the permit administration fee is non-refundable and follows a fee schedule that the Village
    maintains.
  refer: Ask Village Hall for the current fee schedule.
  cites: [2.permitting.2.a, 2.fees]
  questions: |
    What does the Fee Schedule section of Article 2 say?
    How many dollars is the stormwater permit administration fee?
    How are stormwater permit fees set?
    Is the stormwater review fee charged per acre?
    Where is the price list for post-construction permits?

stormwater_closing:
  kind: missing_pages
  title: Severability and effective date of the stormwater article
  text: >-
    The text we hold does not say when Article 2 took effect, or what happens if a court strikes
    down part of it. Its Severability and Effective Date sections are listed in the contents but
    missing from our copy, which ends on page 18. The chapter's title page is dated July 3, 2014.
  refer: Ask Village Hall for the closing sections of Article 2.
  cites: [2.effective, 2.severability]
  questions: |
    When did the stormwater article take effect?
    What is the effective date of Article 2?
    Does Article 2 have a severability clause?
    If a judge throws out part of the stormwater rules, does the rest stand?
    Since when have the post-construction rules been in force?
