# Model-written. Terms that only Article 1 defines; the fields are explained in
# authority-and-purpose.yaml.

1.definitions.administering-authority:
  summary: >-
    The administering authority is the government employee or regional planning commission that the
    Village designates to administer the ordinance.
  questions: |
    What is the administering authority?
    Who is meant by the administering authority?
    Can a regional planning commission run the program?
    What do you call the official designated to handle the ordinance?
    Does the administrator have to be a government employee?

1.definitions.construction-site:
  summary: >-
    A construction site is an area where land disturbing construction activity takes place. It includes
    all areas in a larger common plan of development or sale, even if the work happens at different
    times on different schedules.
  questions: |
    What counts as a construction site?
    What is a common plan of development?
    How is construction site defined?
  points:
    - say: >-
        Phases and lots under a common plan of development or sale count together as the same
        construction site, even if the work happens at different times. Splitting the job does not keep
        it under the threshold.
      about: phase, split, stages, common plan
      questions: |
        Are the phases of a project added together?
        Can I split the job to stay under the limit?
        Is my lot counted with the rest of the subdivision?
        If I do half this year and half next, is it one site?
        Do separate work areas on one project count as one?

1.definitions.erosion-and-sediment-control-plan:
  summary: >-
    An erosion and sediment control plan is a comprehensive plan to address pollution caused by soil or
    rock fragments eroding and settling during construction.
  questions: |
    What is an erosion and sediment control plan?
    What is the erosion plan for?
    What does ESC plan mean?
    They asked me for an erosion plan. What is that?
    What do you call the plan for keeping dirt on the site while building?

1.definitions.sediment:
  summary: >-
    Sediment is solid material that can settle, such as soil or sand, and that runoff carries, holds in
    suspension or deposits away from its original location.
  questions: |
    What is sediment?
    What does the ordinance call dirt carried off by water?
    How is sediment defined?
  points:
    - say: >-
        Mud, silt and sand count as sediment once runoff carries them, holds them in suspension or
        leaves them somewhere else.
      about: mud, silt, sand, dirt, muddy
      questions: |
        Does mud count as sediment?
        Is silt in cloudy runoff considered sediment?
