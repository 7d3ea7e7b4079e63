# Model-written. The fields are explained in authority-and-purpose.yaml.

1.technical.1:
  summary: >-
    Designs must follow the Village's Erosion Control and Stormwater Management Requirements, a separate
    document kept by the Village Engineer. Where that is not stricter, the Wisconsin Construction Site
    Best Management Practice Handbook (WR-222) and the DNR's technical standards under NR 151 also
    apply.
  questions: |
    Which design standards do I have to follow?
    What manual should my engineer use?
    Do the DNR technical standards apply here?
    Which handbook does the ordinance refer to?
    What documents are incorporated by reference?
    Where do the design criteria come from?
    What technical standards apply to erosion control practices?
    Which standards must stormwater practices be designed to?
  points:
    - say: >-
        The Village Engineer maintains and updates the Village's Erosion Control and Stormwater
        Management Requirements.
      questions: |
        Who keeps the Village's requirements document up to date?
    - say: >-
        The Village's Erosion Control and Stormwater Management Requirements control wherever they are
        stricter. Otherwise the state handbook (WR-222) and the DNR's technical standards apply too.
      questions: |
        If the Village's manual and the state handbook disagree, which controls?
    - say: >-
        WR-222 is the DNR's Wisconsin Construction Site Best Management Practice Handbook. Its latest
        revision applies.
      questions: |
        What is WR-222, and which edition applies?
2.technical.1: {same_as: 1.technical.1}

1.technical.2:
  summary: >-
    You may use a method or technical standard that the ordinance does not list, provided that the
    Village Engineer has approved it.
  questions: |
    Can I use a method that isn't in the handbook?
    Who approves a new or proprietary product?
    May we design to another state's standard?
    Is an innovative technique allowed?
    Whose OK do I need for an alternative design method?
    My supplier has a device the DNR doesn't list. Can we install it?
    Are we limited to the listed standards?
    Can we try a different approach from the manual?
2.technical.2: {same_as: 1.technical.2}

1.performance.1:
  summary: >-
    The property owner, meaning whoever holds fee title, is responsible for having an erosion and
    sediment control plan developed and carried out. The owner may do it personally or have it done
    through a contract or other agreement.
  questions: |
    Who is responsible for the erosion plan, the owner or the contractor?
    Can I hire someone to handle erosion control for me?
    Whose job is it to get the erosion plan made?
    Am I still on the hook if my builder does the work?
    Can the landowner delegate the plan?
    Who has to see that the erosion plan is carried out?
    Does the tenant or the landlord have to arrange the erosion plan?
    Is the title holder the one who answers for erosion control?

2.performance.1:
  twin: 1.performance.1
  summary: >-
    The property owner, meaning whoever holds fee title, is responsible for having a stormwater
    management plan developed and carried out. The owner may do it personally or have it done through a
    contract or other agreement.
  questions: |
    Who is responsible for the stormwater plan?
    Is it the developer or the landowner who must get the stormwater plan done?
    Can we contract out the stormwater plan?
    Who has to carry out the post-construction plan?
    Does the owner stay responsible after hiring an engineer?

1.performance.2:
  summary: >-
    A written plan must be developed and carried out for any land development that the ordinance covers.
  questions: |
    Does the plan have to be in writing?
    Can I just tell the inspector what I intend to do?
    Do I really need a written plan?
    Is a verbal description of my controls enough?
    Does every covered project need a plan on paper?
2.performance.2: {same_as: 1.performance.2}

1.performance.3:
  summary: >-
    Drainage facilities and practices must meet the performance standards in a separate document, the
    Village of Prairie du Sac Erosion Control and Stormwater Management Requirements. The ordinance
    itself does not give the figures.
  questions: |
    Where are the performance standards written down?
    What standards do my controls have to meet?
    Which document has the targets for my design?
    Are the performance numbers in the ordinance itself?
    What is the Erosion Control and Stormwater Management Requirements document?
2.performance.3: {same_as: 1.performance.3}

1.performance.4:
  summary: >-
    Erosion controls, called best management practices (BMPs), must be located so that runoff reaches
    them before it enters waters of the state.
  questions: |
    Where do erosion controls have to be placed?
    Can I put the sediment barrier in the creek?
    Must runoff be treated before it gets to the river?
    Does the location of the BMPs matter?
    Can the stream itself serve as my sediment trap?
    Do controls go upstream of the waterway?
    Is it all right to catch the mud after it reaches the lake?
    At what point along the flow must the BMPs sit?

1.performance.5:
  summary: >-
    The Village may set alternative erosion control requirements in place of its usual standards. It can
    do so if it determines that an added level of protection is needed, or that strict compliance may
    cause extraordinary hardships or practical difficulties.
  questions: |
    Can the Village demand more erosion control than its manual does?
    Can they hold my site to a stricter standard?
    May the Village set different erosion requirements for a sensitive site?
    Can the standards be eased if they are impractical on my lot?
    What are alternate requirements?
    Why am I being asked for extra protection beyond the usual?

2.performance.5:
  twin: 1.performance.5
  differs: Article 2 ties the added protection to downstream stormwater issues, and Article 1 does not.
  summary: >-
    The Village may set alternative stormwater requirements in place of its usual standards. It can do
    so if it determines that an added level of protection is needed for downstream stormwater issues, or
    that strict compliance may cause extraordinary hardships or practical difficulties.
  questions: |
    Can the Village require more detention because of flooding downstream?
    Can they impose tougher stormwater standards on our project?
    May the Village change the stormwater requirements for one site?
    What if the normal stormwater standards aren't practical here?
    When do alternate stormwater requirements apply?

2.performance.4.a:
  summary: >-
    Stormwater facilities may be on-site, or off-site as part of a regional stormwater device, practice
    or system. Going off-site takes the Village's approval, on set conditions.
  questions: |
    Does the pond have to be on my own property?
    Can stormwater be treated off-site?
    May we use a regional basin instead of building our own?
    Where can stormwater facilities be located?
    Can we share a detention pond with the development next door?
    We have no room for a basin. Can it go somewhere else?
    Is regional treatment an option?
    Can our runoff go to the Village's pond?

2.performance.4.b:
  summary: >-
    The Village may approve off-site stormwater treatment if an approved stormwater management system
    plan covers the runoff. The facility must be in place before it is needed, give at least the control
    that on-site practices would, and have an entity legally bound to maintain it. A negotiated fee
    applies.
  questions: |
    What conditions must be met to use an off-site facility?
    What does it take to get regional treatment approved?
    Does off-site treatment have to be part of an approved plan?
    When will the Village let us send runoff to another site?
  points:
    - say: >-
        The off-site facility must be in place before your construction creates the need for it. A
        facility that is only planned will not do.
      questions: |
        Does the regional pond have to be built before we start?
        Can we rely on a regional basin that is only planned?
    - say: >-
        The off-site facility must be designed and sized to give stormwater control equal to or greater
        than on-site practices would.
      questions: |
        How big must the shared basin be compared with an on-site one?
    - say: >-
        The off-site facility must have an entity that is legally obligated for its long-term operation
        and maintenance.
      questions: |
        Must somebody be legally bound to look after the off-site pond?

2.performance.4.b.2.d:
  summary: >-
    If a regional facility lets the Village excuse you from some or all on-site stormwater requirements,
    you must pay a fee determined in negotiation with the Village. In setting it, the Village considers
    an equitable share of the cost of land, engineering design, construction and maintenance.
  questions: |
    Do I pay to use the regional pond?
    How is the fee in lieu of on-site treatment set?
    Can I pay instead of building my own basin?
    What costs go into the regional treatment fee?
    Is the buy-in for a shared facility negotiable?
    What is our share of the regional basin's cost based on?
