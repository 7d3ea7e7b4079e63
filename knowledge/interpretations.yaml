# Where the text can be read more than one way, the reading that the rules take.
# These are model-written. They are not part of the ordinance and not Village rulings.
# Names in braces are in figures.yaml.
threshold-is-a-minimum:
  title: "{erosion_area} means {erosion_area} or more"
  text: >-
    The clause leaves out "or more". We take the figure as a minimum, so a site exactly on it needs the
    permit. Volume, slope and trench length set off nothing by themselves.
  clauses: [1.applicability.1.a]
building-exemption:
  title: Which buildings are exempt from the erosion permit
  text: >-
    A new one- or two-family home that disturbs under {home_site_area} is exempt, because state erosion rules reach
    it through the building permit. A detached garage, shed, pole barn or pool is not. For an addition, a
    commercial or multifamily building, or a home site of {home_site_area} or more, only the Village can say whether
    the state regulates the work. The 2014 text draws no such line; we took ours from the state's rules.
  clauses: [1.applicability.1.b.1]
federal-exemption:
  title: A federal exemption is never assumed
  text: >-
    Being too small for a federal permit is not taken as a federal exemption, since that would cancel the
    Village's own threshold. A reported exemption is for the Village to confirm.
  clauses: [1.applicability.1.b.2]
farming:
  title: Farming is exempt, building on a farm may not be
  text: >-
    Tilling, cropping, pasture and timber harvest are exempt from both articles. A farm building, a
    livestock or irrigation pond, or woods cleared for a field is the Village's call.
  clauses: [1.applicability.1.b.3, 1.applicability.1.b.4, 2.applicability.1.b.2, 2.applicability.1.b.3]
repaving:
  title: Repaving may be routine maintenance
  text: >-
    Repaving on the same footprint is the Village's call unless you tell us that it is routine maintenance.
    Surface that is replaced does not count as impervious area added.
  clauses: [1.applicability.1.b.5, 2.applicability.1.b.4, 2.applicability.1.a.2]
exempt-work-that-builds:
  title: Exempt work that adds roof or pavement
  text: >-
    Farming, forestry and routine maintenance are assumed to add no roof or pavement. If they do add some
    and a trigger is met, the Village decides whether the exemption still holds.
  clauses: [1.applicability.1.b, 2.applicability.1.b]
stormwater-triggers-limit-the-permit:
  title: The stormwater permit is needed only above its triggers
  text: >-
    The permit clause of Article 2 names no size. We read it together with the four triggers in
    Applicability, so smaller work does not need this permit.
  clauses: [2.permitting.1, 2.applicability.1.a]
no-hard-surface:
  title: Large earthwork with no hard surface
  text: >-
    Article 2 covers "land development activity", which is defined by adding or replacing impervious
    surface. Where a site is over the area trigger and has none, the Village decides. Grading, filling or
    clearing alone is assumed to add none, but over the trigger we still answer "required" until you say so.
  clauses: [2.applicability.1.a.1, 2.definitions.land-development-activity]
low-imperviousness:
  title: The low-imperviousness exemption must be shown
  text: >-
    We apply it only when your figures show both halves, counting existing roofs and parking too.
    Otherwise the answer is "required", with the exemption named as a way out.
  clauses: [2.applicability.1.b.1]
unclassified-surfaces:
  title: Gravel, pools, permeable pavers and solar panels
  text: The text does not say whether these are impervious. Where that decides the result, it is the Village's call.
  clauses: [2.definitions.impervious-surface]
small-footprint:
  title: Footprints and lot sizes are only limits
  text: >-
    The area disturbed is at least the footprint and at most the lot. Each part gets our own estimate of
    working room, by its kind. For a footprint of {small_footprint} or less, or one beside more digging than
    itself, we take that estimate as the most and show the range. Otherwise we offer it, and ask.
  clauses: [1.applicability.1.a, 1.definitions.land-disturbing-construction-activity]
common-plan:
  title: Phases are added together
  text: Phases and lots under one plan count as one site, whenever each is built.
  clauses: [1.definitions.construction-site, 2.definitions.land-development-activity]
counting-days:
  title: How business days are counted
  text: >-
    The day of the event is not counted. Weekends, Village holidays and closures entered by staff are
    skipped. A holiday that falls on a weekend is assumed to close the nearest open weekday, the earlier
    on a tie, and a date that rests on this says so. Where a period can be read two ways, we give the date
    that cannot make you late.
  clauses: [1.definitions.business-day]
full-days:
  title: Full business days
  text: >-
    Under Article 1, {erosion_start_days} must lie between the notice and the start. Article 2 does not
    say "full", so its notice can come a day closer. The {erosion_completion_days} after installation end
    at the close of the last.
  clauses: [1.permitting.5.a, 1.permitting.5.b, 2.permitting.4.c]
stormwater-review:
  title: When the stormwater review period starts
  text: >-
    If the Village asks for nothing, its {stormwater_decision_days} start at most {stormwater_info_days}
    after receipt. From the receipt date alone we add the two for the latest date, and count only the
    review for the date that staff should work to.
  clauses: [2.permitting.3.a]
silence-is-not-approval:
  title: A missed deadline does not grant the permit
  text: Nothing in the text approves an application that the Village has not answered.
  clauses: [1.permitting.1, 2.permitting.1]
permit-length:
  title: Permit length and extensions
  text: >-
    The {permit_days} are calendar days and do not move off a weekend. An extension is added to the date
    that held before. The text does not make clear whether the cap of {extension_days} is for each extension
    or for all together. Days that are over the cap on either reading are not counted.
  clauses: [1.permitting.7]
inspection-times:
  title: When inspections are due
  text: >-
    We take "once each week" as at most seven days apart, and count the {rain_hours} from the end of the
    rain. Where the clocks change in between, we give the earlier time.
  clauses: [1.permitting.5.g]
article-two-gaps:
  title: Article 1 never fills a gap in Article 2
  text: >-
    Article 1's appeal and injunction clauses say "this Chapter", so they may reach stormwater matters. We
    mention that and decide nothing from it.
  clauses: [1.appeals.1.a, 1.enforcement.7]
