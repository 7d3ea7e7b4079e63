# Subjects that the chapter leaves to another document. Model-written; docs/answers.md explains the fields.

performance_standards:
  kind: other_document
  title: Performance standards and design figures
  questions: |
    What percent of total suspended solids do we have to remove?
    How much runoff has to soak into the ground on my site?
    Which storm events do I model for peak discharge?
    How big does the detention pond have to be?
    What is the allowable release rate after development?
    Is there a limit on tons of soil loss per acre?
    What TSS or phosphorus reduction applies to redevelopment?
    What curve numbers and rainfall depths should the model use?
  ask: What are the performance standards?
  text: >-
    The ordinance does not give figures for sediment removal, infiltration, peak flow, design storms or pond
    size. They are left to a separate document, the Village of Prairie du Sac Erosion Control and Stormwater
    Management Requirements.
  cites: [2.performance.3, 1.performance.3]
  refer: Ask Village Hall or the Village Engineer for the current edition.
  related: [technical_specs, plan_contents, regional_fee, waiver]
  borrows: [technical_specs.document, regional_fee.off_site, technical_specs.modeling,
    technical_specs.edition]
  acts:
    next_step: technical_specs.document
    who_decides: performance_standards.alternatives
    how_much: performance_standards
  points:
    alternatives:
      text: >-
        The Village may set other requirements for a site than those in its Requirements document, where more
        protection is needed or strict compliance may bring extraordinary hardship or practical difficulty.
      cites: [1.performance.5, 2.performance.5]
      asks: |
        Can the Village set stricter or different standards for one site?
        ~ is there any flexibility in those?
    pond:
      text: >-
        The text we hold does not require a pond or any one practice by name. But the stormwater plan must
        meet the performance standards in the Village's Requirements document, by practices on the site or, if
        approved, off it.
      cites: [2.performance.3, 2.performance.4.a, 2.performance.4.b]
      silent: true
      refer: Ask Village Hall or the Village Engineer for that document.
      asks: |
        Is a detention pond always required?
        ~ so do we have to build a pond?
        ~ would a rain garden do instead?
    existing:
      text: >-
        The text we hold gives no curve numbers, and does not say whether existing pavement must be
        retrofitted. It defines the pre-development condition as the land cover before disturbance, assumed to
        be soundly managed. Figures are left to the Village's Requirements document.
      cites: [2.performance.3, 2.definitions.pre-development-condition]
      silent: true
      refer: Ask Village Hall or the Village Engineer for that document.
      asks: |
        How are existing conditions treated in a stormwater design?
        ~ how do we model the cropland before development?
        ~ must the old pavement be treated as well?
    small_sites:
      text: >-
        The text we hold sets no lighter standards for a small site that the Village brings under it. Required
        practices must meet the Village's Requirements document, which may vary by size. The Village may set
        other requirements where strict compliance may bring extraordinary hardship or practical difficulty.
      cites: [2.performance.3, 2.applicability.1.c, 2.performance.5, 1.performance.3, 1.performance.5]
      silent: true
      refer: Ask Village Hall or the Village Engineer for that document.
      asks: |
        Do small sites face the same performance standards?
        ~ is there a lighter version for a job this small?

technical_specs:
  kind: other_document
  title: How to choose and build erosion controls
  questions: |
    How deep does silt fence have to be trenched in, and how far apart are the stakes?
    What size stone and what length for the tracking pad?
    Can I use straw bales or wattles instead of silt fence?
    What seed mix and mulch should I put down?
    How many days can soil sit bare before I have to cover it?
    How far from the street must a dirt stockpile be?
    What kind of inlet protection do you want on the catch basins?
    Do I need a filter bag when pumping water out of the hole?
  ask: How must erosion controls be built?
  text: >-
    The ordinance does not say how to choose, build or place controls such as silt fence, tracking pads,
    seeding or inlet protection. It leaves that to the Village's Erosion Control and Stormwater Management
    Requirements, the DNR's construction site handbook (WR-222) and the NR 151 technical standards.
  cites: [1.technical.1, 2.technical.1, 1.performance.4]
  refer: Ask Village Hall or the Village Engineer for them.
  notes:
    - Article 1 does require controls to be placed before runoff enters waters of the state.
  related: [any_size, performance_standards, plan_contents, plan_changes, maintain_controls]
  acts:
    next_step: technical_specs.document
    who_decides: technical_specs.other_methods
  points:
    document:
      text: >-
        The Erosion Control and Stormwater Management Requirements are a separate document, which the Village
        Engineer keeps up to date. The ordinance does not include it or say where it is published.
      cites: [1.technical.1, 2.technical.1]
      silent: true
      refer: Ask Village Hall for a copy.
      asks: |
        Where is the Village's Requirements document?
        ~ where can I get a copy of that?
        ~ is it online?
    other_methods:
      text: A method that is not in the listed standards may be used if the Village Engineer approves it.
      cites: [1.technical.2, 2.technical.2]
      asks: |
        Who approves a product that is not in the DNR standards?
        ~ can we propose an alternative method?
    precedence:
      text: >-
        The DNR's handbook and technical standards apply except where the Village's own Requirements are
        stricter.
      cites: [1.technical.1, 2.technical.1]
      asks: |
        Do the Village's or the DNR's technical standards govern?
        ~ which one wins if they conflict?
    which_controls:
      text: >-
        The ordinance does not require silt fence or any other control by name. A permit holder must install
        whatever the approved erosion control plan shows, chosen under the Village's Requirements document.
      cites: [1.permitting.5.d, 1.technical.1]
      silent: true
      refer: Ask Village Hall or the Village Engineer for that document.
      asks: |
        Is silt fence always required?
        Which erosion controls must a site have?
        ~ what do I have to put up?
    modeling:
      text: >-
        The text we hold does not prescribe modeling software, soil tests or worksheets. Design methods are
        left to the Village's Requirements document. Article 2 defines TR-55 and the Type II distribution, but
        no rule in our copy requires them. For average annual rainfall, Article 1 requires Madison's record
        for March 12 through December 2, 1981.
      cites: [2.technical.1, 1.technical.1, 2.definitions.tr-55, 2.definitions.type-ii-distribution,
        1.definitions.average-annual-rainfall]
      silent: true
      refer: Ask Village Hall or the Village Engineer for that document.
      asks: |
        Which models and soil tests does the Village accept?
        ~ is HydroCAD acceptable?
        ~ which rainfall distribution do they use?
        ~ do they need soil borings?
    approval:
      text: >-
        The ordinance does not say how long approval of another method takes or what proof is needed, and it
        lists no approved products or suppliers. It says only that the Village Engineer must have approved the
        method.
      cites: [1.technical.2, 2.technical.2]
      silent: true
      refer: Ask the Village Engineer what to submit.
      asks: |
        What does it take to get another method approved?
        ~ what test data should we send the engineer?
        ~ is there an approved product list?
    edition:
      text: >-
        The Village Engineer updates the Requirements document periodically, and the ordinance mentions no
        board vote for that. It does not say which edition governs a project that is already under review or
        was approved earlier.
      cites: [1.technical.1, 2.technical.1]
      silent: true
      refer: Ask the Village Engineer which edition applies.
      asks: |
        Which edition of the Requirements document applies?
        ~ are we grandfathered if the standards change?
        ~ who can revise that document?
    washout:
      text: >-
        The ordinance does not say where pumped water or concrete washout may go. Methods are left to the
        Village's Requirements document and the DNR's standards, and the approved plan must be followed.
        Trench dewatering counts as land disturbance.
      cites: [1.technical.1, 1.permitting.5.d, 1.definitions.land-disturbing-construction-activity]
      silent: true
      refer: Ask Village Hall or the Village Engineer before discharging any.
      asks: |
        Where may dewatering water or concrete washout go?
        ~ where do the mixer trucks rinse out?
        ~ can we pump muddy water to the street?

plan_contents:
  kind: other_document
  title: What a plan must show
  questions: |
    What has to be shown on my erosion control plan?
    What scale should the site drawing be?
    Can I sketch the erosion plan myself?
    Does the erosion plan need an engineer's stamp?
    Do the drawings need contours and a construction sequence?
    Is there a checklist or template for the plan?
  ask: What must a plan show?
  text: >-
    The text we hold does not list what a plan must show, its scale or who may draw it. An erosion control
    plan must be in writing and hold at least what the Village's Erosion Control and Stormwater Management
    Requirements ask for.
  cites: [1.plan.1, 2.plan, 1.performance.2, 2.performance.3]
  refer: Ask Village Hall or the Village Engineer for that document.
  notes:
    - Article 2's section on the stormwater plan is missing from our copy.
  stormwater_gap: stormwater_plan
  next: [application]
  related: [application, technical_specs, plan_changes]
  borrows: [technical_specs.document]
  acts:
    next_step: technical_specs.document
    by_when: application.plan_needed
    who_pays: responsible.who_pays
    who_decides: decision.who_decides
    how_much: fee
  points:
    who_does:
      text: >-
        The ordinance does not say who may draw an erosion control plan, or that it needs an engineer's stamp.
        The owner must make it or have it made, to the Village's Requirements document, which may say more.
      cites: [1.performance.1, 1.plan.1]
      silent: true
      refer: Ask Village Hall before you hire anyone.
      asks: |
        Must an engineer prepare the erosion control plan?
        May a homeowner draw the plan?
        ~ can I do that myself?
    simpler:
      text: >-
        The plan shows how soil will be kept from washing off the site during the work. What must be in it is
        in a separate Village document.
      cites: [1.definitions.erosion-and-sediment-control-plan, 1.plan.1]
    price:
      text: >-
        The ordinance does not say what a plan costs to have drawn, and I hold no prices. It does not say that
        an erosion control plan needs an engineer, though the Village's Requirements document may.
      cites: [1.plan.1, 1.performance.1]
      silent: true
      refer: Ask Village Hall what it needs before getting quotes.
      asks: |
        What does it cost to have a plan prepared?
        ~ how much would a consultant want for that?
    sample:
      text: >-
        The ordinance has no sample plan, and does not say whether a standard one may be reused. Each permit
        needs an approved erosion control plan that holds what the Village's Requirements document asks for.
      cites: [1.plan.1, 1.permitting.1]
      silent: true
      refer: Ask Village Hall whether it has a sample.
      asks: |
        Is there a sample erosion control plan?
        ~ could I see one that was approved?
        ~ can I use the same drawing as on my last job?
    particulars:
      text: >-
        The text we hold does not say whether a plan must show a dated schedule, easements, pipe calculations
        or a particular datum. An erosion control plan follows the Village's Requirements document, and
        Article 2's plan section is missing from our copy.
      cites: [1.plan.1, 2.plan]
      silent: true
      refer: Ask Village Hall or the Village Engineer for that document.
      asks: |
        Must a plan include a schedule, easements or calculations?
        ~ do the pipe sizes need backup in the plan?
        ~ what datum should the elevations be on?

section_numbers:
  kind: other_document
  title: Section and statute numbers
  questions: |
    What is the exact section number of the penalty clause?
    Which code section do I cite in my letter?
    What statute number is the ordinance adopted under?
    Why are the section numbers blank?
    Give me the full legal citation for the permit requirement.
  ask: What are the section numbers?
  text: >-
    Our copy does not show section numbers or most statute numbers, and I will not guess them. A clause can be
    cited as Title 10, Chapter 9, with its article, heading, subsection and page.
  entered: section_numbers
  refer: Ask Village Hall for the official, numbered copy.
  page: ordinance
