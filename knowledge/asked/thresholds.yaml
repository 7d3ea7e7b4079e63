# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
any_size: |
  Can they drag a pint sized site into this anyway?
  Is staying under 4,000 square feet a guarantee that no permit is needed?
  Even if it's under that?
  Does the power to regulate smaller sites exist in both articles?
  any size clause
  can village make me get a permit even if im under the sq ft limit
  Under the cutoff means they can't touch me, right?
  On what grounds may the administrator extend Article 2 to a sub-threshold development?
  Can a little backyard job be regulated if it might pollute or cause scouring?
  Does risk of runoff let the Village regulate smaller sites?
  Can the village regulate a minor site that keeps flooding the lots below it?
  Under the threshold means the Village has no say, correct?
  Can they override the size threshold because downstream pipes are at capacity?
  Can the stormwater ordinance be applied to a site of any size?
  I was told to get a permit though I'm below the limit. Can they do that?
  Does the Village have discretion to require permits on small sites?
  Is staying under 10,000 sf of impervious a guarantee of no stormwater review?
  What does the any-size clause in the ordinance allow?
any_size.small_site_duties: |
  We measured and came in under. Do any erosion requirements still apply?
  Must mud be controlled even on jobs too little to be permitted?
  If I'm below 4,000 square feet is there anything I still have to do?
  What should I tell people whose work falls short of the threshold? Any rules for them?
  What is expected of me when my disturbance is under the permit limit?
  My job doesn't need a permit. Do I still have to do anything about erosion?
  Under the bar means zero obligations, or wishful thinking?
  too small for a permit, now what
  do i still need silt fence if no permit is required
  So below it, nothing at all?
  What are my obligations on a job that doesn't meet the size limit?
any_size.who_decides: |
  Who decides that a below-threshold site needs a permit anyway?
common_plan: |
  If two contractors each do part of the work, are the areas added?
  A customer asked about staging his work. Do we look at each stage or the total?
  Is there a running tab across phases?
  Do outlots and roads get added to the home lots under a common plan?
  What stops someone from chopping a big site into little ones?
  Do the stages stack toward the trigger?
  lots added up or each on its own
  Do multiple lots in one development count as a single site?
  Are separate disturbed areas under one plan combined for permitting?
  Can I game it by divvying up the parcel?
  Do those get added up?
  Can I just dig a little at a time and never hit the erosion limit?
  do separate lots count as one site
  Does a larger common plan of sale make all the lots count together?
  Could we piecemeal it and stay off the radar?
  Do future phases count now even though they may never be built?
  Owner wants me to bid it as two jobs so we skip the EC permit. Will that fly?
  Can I split my project in two to stay under the threshold?
  Is the threshold applied per lot or to the whole subdivision?
  Does a small lot within a larger development count with the rest?
  Does the ordinance prohibit segmenting a project to get below the threshold?
  Splitting the work into smaller jobs means no permit, right?
common_plan.wait: |
  How long do I have to wait between jobs for them not to be combined?
threshold: |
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
threshold.hard_surface: |
  Does roof area count toward the stormwater trigger along with pavement?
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
