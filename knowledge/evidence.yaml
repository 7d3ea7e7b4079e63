# Corrections to the router's scores. Where a message has every clue in `when` and none in `unless`, the
# scores of `routes` are multiplied by `times`. A clue is a subject in vocabulary/subjects.yaml, or one of
# those worked out in src/assistant/reading/clues.py. "a|b" is either clue.

# Is it ours at all?
- {when: [other_business|schoolwork], unless: [ours, project, bill], routes: [off_topic], times: 1000000}
- {when: [other_business, bill], unless: [ours, project], routes: [off_topic], times: 10}
- {when: [indoors], unless: [ours, project], routes: [zoning_building], times: 30}
- {when: [unfamiliar], unless: [ours, project, work, in_context, names_a_permit], routes: [off_topic, zoning_building], times: 4}
- {when: [work, need_a_permit], unless: [other_business], routes: [off_topic], times: 0.05}
- {when: [familiar, need_a_permit], unless: [zoning, other_business], routes: [off_topic, zoning_building], times: 0.01}
- {when: [familiar, need_a_permit, short], routes: [screening], times: 5}
- {when: [ours|project|names_a_permit|our_permit], routes: [off_topic, small_talk, zoning_building, vague], times: 0.1}
- {when: [foreign], unless: [ours, project, work, names_a_permit, in_context], routes: [off_topic], times: 5}
- {when: [zoning, asks], unless: [ours], routes: [zoning_building], times: 5}
- {when: [zoning, asks, any_project], unless: [ours, project], routes: [zoning_building], times: 60}
- {when: [familiar, in_context], unless: [zoning], routes: [off_topic, zoning_building], times: 0.02}

# What the tagger found.
- {when: [project], routes: [screening], times: 40}
- {when: [has_project, facts_for_the_project], unless: [asks], routes: [screening], times: 10}
- {when: [has_project, revision], routes: [screening], times: 20}
- {when: [any_project, revision, area], routes: [screening], times: 50}
- {when: [any_project, need_a_permit, short], unless: [zoning, exempt], routes: [screening], times: 10}
- {when: [any_project, supposes, facts_for_the_project], unless: [date], routes: [screening], times: 20}
- {when: [question_open, fee_open, facts_for_the_project], unless: [asks], routes: [fee], times: 1000}
- {when: [question_open, facts_for_the_project], routes: [screening], times: 10}
- {when: [question_open, facts_for_the_project], unless: [asks], routes: [size_help], times: 0.0001}
- {when: [has_project, facts_for_the_project], routes: [off_topic, small_talk, size_help], times: 0.05}
- {when: [a_division, work|permit], routes: [screening], times: 10}
- {when: [project], routes: [threshold, exemptions, jurisdiction, any_size, common_plan, permit_first, lookup, responsible], times: 0.003}
- {when: [project], routes: [application, plan_contents, utility_bill, site_log, duties], times: 0.03}
- {when: [circumstance, has_project], routes: [screening], times: 20}
- {when: [work|circumstance, need_a_permit], routes: [screening], times: 5}
- {when: [work, permit], routes: [screening], times: 2}
- {when: [asks], unless: [project, work, circumstance, permit, area], routes: [screening], times: 0.3}
- {when: [a_neighbour], unless: [project], routes: [screening], times: 0.05}
- {when: [forfeiture_facts], routes: [forfeiture], times: 5}
- {when: [rain_facts], routes: [rain], times: 30}
- {when: [stabilization_facts], routes: [stabilization], times: 60}
- {when: [extension_facts], routes: [extension], times: 10}
- {when: [appeal, an_action], routes: [appeal], times: 2}

# A date starts a clock.
- {when: [received_date|complete_date], routes: [decision, info_request], times: 4}
- {when: [issued_date], routes: [expiry], times: 4}
- {when: [issued_date], unless: [asks], routes: [expiry], times: 5}
- {when: [ends_date, in_context], routes: [zoning_building, other_permits], times: 0.01}
- {when: [ends_date, in_context], routes: [expiry], times: 4}
- {when: [start_date], routes: [start_notice, apply_by], times: 4}
- {when: [installed_date], routes: [completion_notice], times: 4}
- {when: [date, information_supplied], routes: [info_request], times: 0.1}
- {when: [date, information_supplied], routes: [decision], times: 10}
