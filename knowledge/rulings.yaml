# The points that the rules leave to the Village, and the answers that staff can choose from.
# Model-written. No answer is in force until staff enter it. The staff store keeps these names,
# so never rename a point or an answer. Names in braces are in figures.yaml.
gravel:
  title: Gravel
  question: Does new gravel count as impervious area?
  answers:
    impervious: New gravel counts as impervious area.
    pervious: New gravel does not count as impervious area.
  clauses: &impervious [2.definitions.impervious-surface, 2.applicability.1.a.2]
  interpretation: unclassified-surfaces
pools:
  title: Pools
  question: Does a new pool count as impervious area?
  answers:
    impervious: A new pool counts as impervious area.
    pervious: A new pool does not count as impervious area.
  clauses: *impervious
  interpretation: unclassified-surfaces
pavers:
  title: Permeable pavers
  question: Do new permeable pavers count as impervious area?
  answers:
    impervious: New permeable pavers count as impervious area.
    pervious: New permeable pavers do not count as impervious area.
  clauses: *impervious
  interpretation: unclassified-surfaces
solar:
  title: Solar panels
  question: Do solar panels on the ground count as impervious area?
  answers:
    impervious: Solar panels on the ground count as impervious area.
    pervious: Solar panels on the ground do not count as impervious area.
  clauses: *impervious
  interpretation: unclassified-surfaces
additions:
  title: Home additions
  question: Does the building exemption cover an addition to a one- or two-family home?
  answers:
    exempt: A home addition is exempt from the erosion control permit, as a new home is.
    not-exempt: The building exemption does not cover a home addition.
  clauses: &building [1.applicability.1.b.1]
  interpretation: building-exemption
commercial-buildings:
  title: Commercial buildings
  question: Does the building exemption cover a commercial, public or multifamily building?
  answers:
    exempt: A commercial, public or multifamily building is exempt from the erosion control permit.
    exempt-if-small: >-
      A commercial, public or multifamily building is exempt from the erosion control permit only if it
      disturbs under {home_site_area}.
    not-exempt: The building exemption does not cover a commercial, public or multifamily building.
  clauses: *building
  interpretation: building-exemption
large-home-sites:
  title: Large home sites
  question: Does the building exemption cover a home site that disturbs {home_site_area} or more?
  answers:
    exempt: A home site is exempt from the erosion control permit even at {home_site_area} or more.
    not-exempt: The building exemption does not cover a home site of {home_site_area} or more.
  clauses: *building
  interpretation: building-exemption
repaving:
  title: Repaving
  question: Is repaving on the same footprint routine maintenance?
  answers:
    exempt: Repaving on the same footprint is routine maintenance.
    not-exempt: Repaving on the same footprint is not routine maintenance.
  clauses: [1.applicability.1.b.5, 2.applicability.1.b.4]
  interpretation: repaving
farm-construction:
  title: Farm construction
  question: Does the agricultural exemption cover a farm building, a farm pond or clearing for a field?
  answers:
    exempt: The agricultural exemption covers a farm building, a farm pond or clearing for a field.
    not-exempt: The agricultural exemption does not cover a farm building, a farm pond or clearing for a field.
  clauses: [1.applicability.1.b.3, 2.applicability.1.b.2]
  interpretation: farming
earthwork:
  title: Earthwork with no hard surface
  question: Is earthwork of {stormwater_area} or more exempt from the stormwater permit if it has no hard surface?
  answers:
    exempt: Earthwork that adds or replaces no hard surface needs no stormwater permit for its size.
    not-exempt: Earthwork of {stormwater_area} or more needs a stormwater permit even with no hard surface.
  clauses: [2.applicability.1.a.1, 2.definitions.land-development-activity]
  interpretation: no-hard-surface
extensions:
  title: The cap on extensions
  question: Is the cap of {extension_days} for each extension, or for all of them together?
  answers:
    each: The cap of {extension_days} is for each extension of a permit.
    total: The cap of {extension_days} is for all extensions of a permit together.
  clauses: [1.permitting.7]
  interpretation: permit-length
