# Every figure that the rules use, with its clause and the words that state it.
erosion_area: {value: 4000, unit: sq ft, clause: 1.applicability.1.a, words: "4,000 square feet"}
erosion_maintenance_area: {value: 5, unit: acres, clause: 1.applicability.1.b.5, words: under 5 acres}
stormwater_area: {value: 20000, unit: sq ft, clause: 2.applicability.1.a.1, words: "20,000 square feet or more"}
stormwater_impervious: {value: 10000, unit: sq ft, clause: 2.applicability.1.a.2, words: "10,000 square feet or more"}
connected_percent: {value: 10, unit: percent, clause: 2.applicability.1.b.1, words: less than 10%}
roofs_and_parking: {value: 1, unit: acres, clause: 2.applicability.1.b.1, words: less than one acre}
stormwater_maintenance_area: {value: 5, unit: acres, clause: 2.applicability.1.b.4, words: under 5 acres}

erosion_info_days: {value: 15, unit: business days, clause: 1.permitting.3.a, words: within 15 business days}
erosion_decision_days: {value: 30, unit: business days, clause: 1.permitting.3.a, words: Within 30 business days}
erosion_more_info_days: {value: 10, unit: business days, clause: 1.permitting.3.d, words: 10 business days}
erosion_start_days: {value: 2, unit: full business days, clause: 1.permitting.5.a, words: 2 full business days}
erosion_completion_days: {value: 3, unit: full business days, clause: 1.permitting.5.b, words: within 3 full business days}
stormwater_info_days: {value: 15, unit: business days, clause: 2.permitting.3.a, words: within 15 business days}
stormwater_decision_days: {value: 30, unit: business days, clause: 2.permitting.3.a, words: Within 30 business days}
stormwater_more_info_days: {value: 10, unit: business days, clause: 2.permitting.3.d, words: 10 business days}
stormwater_start_days: {value: 2, unit: business days, clause: 2.permitting.4.c, words: at least 2 business days}
stormwater_completion_days: {value: 3, unit: business days, clause: 2.permitting.4.c, words: within 3 business days}
permit_days: {value: 180, unit: days, clause: 1.permitting.7, words: a period of 180 days}
extension_days: {value: 180, unit: days, clause: 1.permitting.7, words: an additional 180 days}

rain_depth: {value: 0.5, unit: inches, clause: 1.permitting.5.g, words: 0.5 inches or more}
rain_hours: {value: 24, unit: hours, clause: 1.permitting.5.g, words: within 24 hours}
cover_percent: {value: 70, unit: percent, clause: 1.definitions.final-stabilization, words: at least 70 percent}
forfeiture_min: {value: 100, unit: dollars, clause: 1.enforcement.6, words: not less than $100}
forfeiture_max: {value: 500, unit: dollars, clause: 1.enforcement.6, words: more than $500}

# Ours, not the ordinance's: each names its entry in interpretations.yaml.
home_site_area: {value: 1, unit: acres, interpretation: building-exemption}
small_footprint: {value: 1000, unit: sq ft, interpretation: small-footprint}
