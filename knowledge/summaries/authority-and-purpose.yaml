# Model-written summaries and lay questions, by clause id. A pair of clauses is declared once:
#   same_as  the other article's clause says the same, so its entry serves both
#   twin     the other article's clause on the subject; `differs` says how the two part
# `title` names a clause that has no heading. Each of `points` answers its own questions in place of the
# summary, so it must be true standing alone, and open with neither Yes nor No: a question can be put
# either way round. Names in braces are in figures.yaml.

1.authority.1:
  title: Legal basis
  summary: >-
    The Village adopted its erosion control rules under authority granted by the Wisconsin Statutes; the
    statute's number is missing from our copy. They supersede earlier erosion control ordinances enacted
    under section 61.35.
  questions: |
    What gives the Village the right to regulate erosion?
    Under what state law was the erosion ordinance passed?
    What is the legal basis for this ordinance?
  points:
    - say: >-
        The erosion control rules supersede all earlier erosion control ordinances enacted under section
        61.35.
      questions: |
        Does this replace the older erosion rules?
        Do the erosion rules from before still count?

2.authority.1:
  title: Legal basis
  twin: 1.authority.1
  summary: >-
    The Village adopted its stormwater rules under authority granted by the Wisconsin Statutes; the
    statute's number is missing from our copy. They supersede earlier stormwater ordinances enacted
    under section 61.35.
  questions: |
    What gives the Village the power to regulate stormwater?
    What is the enabling law for the stormwater article?
    Did this replace the old stormwater ordinance?
    Is the Village even allowed to make runoff rules?
    Are the previous stormwater regulations still in force?

1.authority.2:
  title: Other Village powers
  summary: This ordinance does not limit any other lawful regulatory powers of the Village Board.
  questions: |
    Does this chapter take away any of the Village's other powers?
    Can the Village still use its other ordinances on my project?
    Is this the only way the board can regulate my site?
    Does the ordinance tie the board's hands on other matters?
    Does the Village keep its other regulatory authority?
2.authority.2: {same_as: 1.authority.2}

1.authority.3:
  title: Who administers it
  summary: The Village of Prairie du Sac itself administers and enforces this ordinance.
  questions: |
    Who enforces these rules?
    Who is in charge of the erosion control program?
    Is it the county, the DNR or the Village that runs this?
    Who administers the stormwater ordinance?
    Which government hands out these permits?
    Who polices construction site runoff here?
    Who makes sure builders follow the ordinance?
    Whose job is it to carry out this chapter?
2.authority.3: {same_as: 1.authority.3}

1.authority.4:
  title: Stricter state rules
  summary: >-
    Stricter state rules still apply. The ordinance does not pre-empt tougher requirements in the rules,
    permits, approvals or targeted performance standards of the Wisconsin Department of Natural
    Resources (DNR).
  questions: |
    If the DNR's rules are tougher, which do I follow?
    Does the Village ordinance override state erosion rules?
    Do I still have to deal with the DNR if the Village signs off?
    Which wins when state and local requirements conflict?
    Can the state demand more than the Village does?
    Does meeting the local rules satisfy the DNR?
    Does this chapter preempt state standards?
    Is the Village's approval a substitute for a state permit?
2.authority.5: {same_as: 1.authority.4}

1.purpose.1:
  summary: >-
    The Village found that runoff from construction work carries a significant amount of sediment and
    other pollutants into the waters of the state, both in the Village and in its extraterritorial
    zoning area.
  questions: |
    Why is dirt washing off a building site a problem?
    What did the Village find about construction runoff?
    What harm does a little muddy water do?
    What problem led to the erosion rules?
    Does construction really pollute the river?

1.purpose.2:
  summary: >-
    The erosion control rules exist to keep sediment and other pollutants from washing off construction
    sites into the waters of the state. They aim to prevent water pollution and soil erosion, protect
    fish and aquatic life, keep conditions safe and healthful, preserve ground cover and scenic beauty,
    and promote sound growth.
  questions: |
    Why does the Village have an erosion ordinance?
    What is the point of all these erosion rules?
    What is this ordinance trying to achieve?
    Is this about protecting fish and the river?
    Why does the Village care if I dig on my own land?
    What are the goals of construction site erosion control?
    What is Article 1 for?
    Why do we have to bother with silt fence at all?
  points:
    - say: >-
        The ordinance has rules for erosion during construction (Article 1) and for stormwater runoff
        after it (Article 2). Each has its own permit from the Village, meant to keep sediment and other
        pollutants out of the waters of the state.
      questions: |
        What does Chapter 9 cover, in a nutshell?
        Give me an overview of this ordinance.
        What is this chapter about, in short?

2.findings:
  twin: 1.purpose.1
  differs: >-
    Article 1's finding is about runoff during construction, and Article 2's about runoff after
    construction is finished.
  summary: >-
    The Village found that uncontrolled runoff from finished developments harms water resources and
    public health, safety and welfare. It can erode and warm streams, damage habitat for fish, carry
    pollutants into lakes, wetlands and groundwater, overtax storm sewers, increase flooding and
    undermine floodplain management.
  questions: |
    Why is runoff from parking lots and roofs harmful?
    What damage does uncontrolled stormwater cause?
    What are the findings of fact behind the stormwater rules?
    How does development affect streams and lakes?
    Can runoff hurt our groundwater?
    Does more pavement make floods worse?
    What does runoff do to wetlands and fish?
    What kinds of pollution does stormwater pick up?

2.purpose.1:
  twin: 1.purpose.2
  differs: >-
    Article 1 controls erosion while construction is under way, and Article 2 manages runoff for the
    long term after it is finished.
  summary: >-
    The stormwater rules exist to manage runoff for the long term, after construction. They aim to
    protect public health and safety, prevent erosion and water pollution, protect aquatic life, keep
    drainage systems within their safe capacity and protect downstream property.
  questions: |
    Why does the Village regulate stormwater?
    What is the goal of the post-construction rules?
    What is Article 2 for?
    How is stormwater management different from erosion control?
    What is the difference between the two articles?
    Is the ordinance meant to protect people downstream?
    Why do new developments have to build ponds?
    What is the stormwater ordinance supposed to accomplish?

2.purpose.2:
  summary: >-
    The Village prefers to manage stormwater through comprehensive plans that cover a whole watershed or
    region, though it may apply the ordinance site by site. Such a plan may call for regional facilities
    that treat runoff from several sites, and once the Village approves it, the plan identifies which
    measures are acceptable.
  questions: |
    What is the intent of the stormwater article?
    What role does an approved watershed plan play?
  points:
    - say: >-
        The Village prefers to manage stormwater by watershed or region, through comprehensive plans,
        though it may apply the ordinance site by site.
      questions: |
        Does the Village prefer regional ponds or one on every lot?
        Is stormwater handled site by site or by watershed?
        What is the preferred way to meet the stormwater standards?
    - say: >-
        A regional facility may treat runoff from several sites, under a regional plan that the Village
        has approved.
      questions: |
        Can one facility serve several developments?

1.severability:
  summary: >-
    If a court finds any part of the erosion control ordinance unconstitutional or invalid, the
    remainder stays in force.
  questions: |
    If a judge strikes down one part, is the whole ordinance void?
    Is there a severability clause?
    What happens if a section turns out to be unconstitutional?
    Do the other rules survive if a court throws one out?
    Would one illegal provision cancel the rest?

1.effective:
  summary: >-
    The erosion control ordinance was adopted on July 3, 2014, and is in force from its adoption and
    publication. The year comes from the title page, as it is missing from this clause, and the date of
    publication is not given.
  questions: |
    What is the effective date?
    Did it have to be published before it counted?
  points:
    - say: >-
        The Village adopted the erosion control ordinance on July 3, 2014. It is in force from adoption
        and publication; the text gives no date of publication.
      questions: |
        When was this ordinance adopted?
        When did the erosion rules take effect?
        How old is this law?
        What date did the board pass it?
        Since when has this been on the books?
        What year is the ordinance from?
        When did it become law?
