# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
screening: |
  Do I need a permit for my project?
  Which permits would this job take?
  Does this work need an erosion permit?
threshold: |
  Is the cutoff really 4,000 square feet?
  So the threshold is 20,000 sq ft for stormwater?
  Can you confirm that the limit is 4,000 sq ft?
  when does dirt work need a permit
  Callers ask this all the time. How large an area can be graded without a permit?
  Are the size limits the same for erosion control and stormwater permits?
  What level of land disturbance puts a site under the construction erosion rules?
  I need the numeric thresholds for a due diligence memo, both articles please.
  Which kinds of projects are big enough to require an erosion permit?
  how big does a job have to be to need a stormwater permit
  Where's the line between ordinary yard work and needing a grading permit?
  Do ordinary homeowners fall under these rules?
  Realtor claims 2,000 square feet is the tripwire. Is she dreaming?
  Word is 10,000 square feet disturbed sets off erosion control. Hogwash?
  What amount of clearing requires a Village erosion control permit?
  What separates a weekend yard job from one the village regulates, sizewise?
  What is the most land you can disturb without a permit?
  Customers keep asking me what the cutoff is. Can you give me the number for each permit?
  How much ground can be disturbed before an erosion permit is needed?
  When is an erosion control permit required?
  So 20,000 square feet is the floor for both permits, yeah?
  When is an erosion control permit required under this ordinance?
  I know about the building permit. At what point does an erosion permit become necessary too?
  whats the sq ft limit before you need erosion control permit
  What's the smallest patch of dirt that earns a permit?
  I keep mixing up the numbers. Which permit is 4,000 and which is 20,000?
  We mostly do small landscaping jobs. Above what size should we be pulling a permit?
  What is the size threshold for a stormwater permit in the Village?
  True or false: 1,000 square feet of excavation requires a permit.
  Where's the break point between small fry and permit jobs?
  Which is lower, the erosion trigger or the stormwater one?
  What fraction of an acre is the erosion cutoff?
  Talking generally, how big is too big to go without papers?
  What LOD triggers an EC permit in Prairie du Sac?
  What criteria decide whether a site needs an erosion control permit?
  Give me the size limits in square meters.
  Rumor has it one shovelful needs a permit here. For real?
threshold.exactly: |
  Landing right on 4,000 even, does the tie go to the runner?
threshold.hard_surface: |
  Does roof area count toward the stormwater trigger along with pavement?
  How much new pavement is allowed before stormwater rules apply?
threshold.one_acre: |
  Isn't it an acre though?
threshold.plat: |
  Does every subdivision plat trigger a stormwater permit no matter the size?
threshold.replaced: |
  Does replaced pavement count toward the 10,000 square foot impervious threshold?
threshold.survey_map: |
  Does any certified survey map trigger stormwater, or just commercial ones?
threshold.volume: |
  Does the erosion threshold go by volume?
  Is the permit based on what the project costs or on its area?
  How much fill does it take to trigger an erosion control permit?
  Is 500 lineal feet of ditching the benchmark, or am I mistaken?
  How many truckloads of dirt trigger a permit under the ordinance?
  Is there a ceiling on truckloads before paperwork enters the picture?
