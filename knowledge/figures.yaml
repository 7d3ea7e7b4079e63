# Every figure that the rules use, with its clause and the words that state it.
# The staff store keeps amendments by these names, so never rename one.
erosion_area:
  title: area disturbed that needs an erosion control permit
  value: 4000
  unit: sq ft
  clause: 1.applicability.1.a
  words: 4,000 square feet
erosion_maintenance_area:
  title: limit on routine maintenance exempt from the erosion control permit
  value: 5
  unit: acres
  clause: 1.applicability.1.b.5
  words: under 5 acres
stormwater_area:
  title: area disturbed that needs a stormwater permit
  value: 20000
  unit: sq ft
  clause: 2.applicability.1.a.1
  words: 20,000 square feet or more
stormwater_impervious:
  title: new impervious area that needs a stormwater permit
  value: 10000
  unit: sq ft
  clause: 2.applicability.1.a.2
  words: 10,000 square feet or more
connected_percent:
  title: limit on connected imperviousness for the low-imperviousness exemption
  value: 10
  unit: percent
  clause: 2.applicability.1.b.1
  words: less than 10%
roofs_and_parking:
  title: limit on roofs and parking for the low-imperviousness exemption
  value: 1
  unit: acres
  clause: 2.applicability.1.b.1
  words: less than one acre
stormwater_maintenance_area:
  title: limit on routine maintenance exempt from the stormwater permit
  value: 5
  unit: acres
  clause: 2.applicability.1.b.4
  words: under 5 acres

erosion_info_days:
  title: time to ask for more information on an erosion control application
  value: 15
  unit: business days
  clause: 1.permitting.3.a
  words: within 15 business days
erosion_decision_days:
  title: time to decide an erosion control application
  value: 30
  unit: business days
  clause: 1.permitting.3.a
  words: Within 30 business days
erosion_more_info_days:
  title: time to decide an erosion control application after more information arrives
  value: 10
  unit: business days
  clause: 1.permitting.3.d
  words: 10 business days
erosion_start_days:
  title: notice before starting work under an erosion control permit
  value: 2
  unit: full business days
  clause: 1.permitting.5.a
  words: 2 full business days
erosion_completion_days:
  title: time to report completion under an erosion control permit
  value: 3
  unit: full business days
  clause: 1.permitting.5.b
  words: within 3 full business days
stormwater_info_days:
  title: time to ask for more information on a stormwater application
  value: 15
  unit: business days
  clause: 2.permitting.3.a
  words: within 15 business days
stormwater_decision_days:
  title: time to decide a stormwater application
  value: 30
  unit: business days
  clause: 2.permitting.3.a
  words: Within 30 business days
stormwater_more_info_days:
  title: time to decide a stormwater application after more information arrives
  value: 10
  unit: business days
  clause: 2.permitting.3.d
  words: 10 business days
stormwater_start_days:
  title: notice before starting work under a stormwater permit
  value: 2
  unit: business days
  clause: 2.permitting.4.c
  words: at least 2 business days
stormwater_completion_days:
  title: time to report completion under a stormwater permit
  value: 3
  unit: business days
  clause: 2.permitting.4.c
  words: within 3 business days
permit_days:
  title: length of an erosion control permit
  value: 180
  unit: days
  clause: 1.permitting.7
  words: a period of 180 days
extension_days:
  title: cap on extensions
  value: 180
  unit: days
  clause: 1.permitting.7
  words: an additional 180 days

rain_depth:
  title: rain that calls for an inspection
  value: 0.5
  unit: inches
  clause: 1.permitting.5.g
  words: 0.5 inches or more
rain_hours:
  title: time to inspect after rain
  value: 24
  unit: hours
  clause: 1.permitting.5.g
  words: within 24 hours
cover_percent:
  title: cover needed for final stabilization
  value: 70
  unit: percent
  clause: 1.definitions.final-stabilization
  words: at least 70 percent
  also: [2.definitions.final-stabilization]
forfeiture_min:
  title: least forfeiture for each offense
  value: 100
  unit: dollars
  clause: 1.enforcement.6
  words: not less than $100
forfeiture_max:
  title: greatest forfeiture for each offense
  value: 500
  unit: dollars
  clause: 1.enforcement.6
  words: more than $500

# Ours, not the ordinance's: each names its entry in interpretations.yaml.
home_site_area:
  title: limit on a home site under the building exemption
  value: 1
  unit: acres
  interpretation: building-exemption
small_footprint:
  title: largest footprint taken to stay under the erosion threshold
  value: 1000
  unit: sq ft
  interpretation: small-footprint
