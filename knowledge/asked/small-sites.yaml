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
  Is the size threshold absolute, or can the Village override it?
  Can the village require a permit even if I'm under the threshold?
  Is the 4,000 number a safe harbor or can staff go lower?
  why is the village asking for an erosion plan when im under the square footage
  I only do little landscaping jobs. Can the Village step in on those?
  They can't require controls on small lots, can they?
  Can the engineer demand an erosion plan for a job below the minimum size?
  My contractor says we're too small for the rules. Can the Village decide otherwise?
  So there's no way the Village could still make me get one?
  Could the village stick its nose in below the limit?
  Is there a catch-all clause for risky sites?
  Under the number means they can never require it, right?
  What would make the Village pull a small job into the ordinance?
  A resident's project is under the threshold but on a steep bank. May we still apply the ordinance?
  The inspector says small sites can be regulated too. Is that true?
  Can the Village require an erosion permit for a site under 4,000 square feet?
  sub-threshold sites, village discretion?
  Is staying small a bulletproof way to be left alone?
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
  If it's less than the minimum area, am I completely off the hook for erosion?
  below threshold, any BMPs expected
  I'd like to do the right thing even though we're beneath the minimum. Is anything asked of us?
  I'm under the number. Any paperwork at all?
  no permit but do we still have to put up silt fence
  since were exempt can we skip the silt fence
  do i need erosion control even without a permit
  do we still need a silt fence then
  if i dont need a permit do i still have to notify the village
  should i tell the village anyway even though its under the limit
  do i still need straw logs or anything
  should we put up silt fence anyway
  should i still use some silt fence for a job this small
any_size.told: |
  How likely is it that a below-limit project gets regulated anyway?
any_size.who_decides: |
  Who decides that a below-threshold site needs a permit anyway?
  Who decides that a small site is likely to cause erosion and has to comply?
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
  We'd pave part of the lot each summer. Does the Village add those together?
  When are multiple construction activities treated as a single site?
  Doing it in dribs and drabs. Does that snowball into one project?
  Does the village look at the whole enchilada or each bite?
  My neighbor and I are planning our regrades together. Would the village add them up?
  Are they counted separately?
  The garage comes first and the driveway later. Are they counted as one project?
  Is a small outlot judged by itself or with the whole shopping center plan?
  Can dividing the land among owners avoid the size threshold?
  If two contractors each do part of the earthwork, is that two projects?
  Is it legal to piecemeal grading to stay below the permit size?
  We're building out a development in stages. Is the disturbed area figured per stage or overall?
  If I pave some now and the rest later, are they looked at together?
  Does phase two get measured with phase one if phase one is already finished?
  Can the driveway and the building be treated as separate projects to keep the area down?
  My excavator suggested doing the yard in sections. Would that keep us under the limit?
  What if I put the parcels in different LLCs? Do they still get totaled?
  Our lots will be sold to different builders. Is their disturbance combined?
  cumulative impervious across phases?
  can i do half now and half next year to stay under
  what if i do the front this summer and the back next summer so i dont need a permit
  could we split it into two smaller jobs and skip the permit
  if i break it up over two seasons do i get out of it
  can i do part this fall and the rest in spring so its under the limit
  what if we phase it so each piece is small enough
  do one side this year and the other later, then no permit right
common_plan.wait: |
  How long do I have to wait between jobs for them not to be combined?
  The phases are three years apart. Are they still added together?
  what if I do part this year and finish it the year after, all one plan
common_plan.who_decides: |
  Will the Village aggregate several small jobs on the same property?
  Are unrelated projects on the same property lumped together, or only ones under one plan?
