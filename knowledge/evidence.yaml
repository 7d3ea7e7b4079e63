# Corrections to the router's scores. Where a message has every clue in `when` and none in `unless`, the
# scores of `routes` are multiplied by `times`. A clue is a subject in vocabulary/subjects.yaml, or one of
# those worked out in src/assistant/reading/clues.py. "a|b" is either clue.
# Most factors are rounded from a fit to labelled turns. They lean towards the screening: a fact that it
# does not hear could leave a false "no" standing.

# Is it ours at all?
- {when: [other_business|schoolwork], unless: [ours, project, bill, in_context], routes: [off_topic], times: 100}
- {when: [other_business], unless: [ours], routes: [off_topic], times: 10}
- {when: [unfamiliar], unless: [ours, project, work, in_context, names_a_permit], routes: [off_topic, zoning_building], times: 8}
- {when: [work, need_a_permit], unless: [other_business], routes: [off_topic], times: 0.05}
- {when: [need_a_permit], unless: [unfamiliar, zoning, other_business], routes: [off_topic, zoning_building], times: 0.03}
- {when: [date, notice|review], unless: [other_business], routes: [off_topic], times: 0.2}
- {when: [short|in_context], unless: [unfamiliar, zoning, other_business], routes: [off_topic], times: 0.15}
- {when: [ours], routes: [off_topic], times: 0.2}
- {when: [zoning, asks, any_project], unless: [ours, project], routes: [zoning_building], times: 8}
- {when: [cost, permit], routes: [unaddressed], times: 0.2}

# What the tagger found.
- {when: [project], routes: [screening], times: 25}
- {when: [project], routes: [threshold, exemptions, jurisdiction, any_size, common_plan, permit_first, lookup, responsible], times: 0.03}
- {when: [project], routes: [application, plan_contents, utility_bill, site_log, duties], times: 0.03}
- {when: [has_project, facts_for_the_project], unless: [asks], routes: [screening], times: 10}
- {when: [has_project, revision], routes: [screening], times: 5}
- {when: [any_project, revision, area], routes: [screening], times: 50}
- {when: [any_project, supposes, facts_for_the_project], unless: [date], routes: [screening], times: 8}
- {when: [question_open, fee_open, facts_for_the_project], unless: [asks], routes: [fee], times: 1000}
- {when: [a_division, work|permit|names_a_permit], routes: [screening], times: 100}
- {when: [a_division, names_a_permit], routes: [threshold], times: 0.01}
- {when: [circumstance, has_project], routes: [screening], times: 30}
- {when: [any_project, need_a_permit, short], unless: [zoning, other_business, dnr, exempt], routes: [screening], times: 4}
- {when: [work, permit], routes: [screening], times: 6}
- {when: [rain_facts], routes: [rain], times: 15}
- {when: [stabilization_facts], routes: [stabilization], times: 10}
- {when: [extension_facts], routes: [extension], times: 10}

# A date starts a clock.
- {when: [received_date], routes: [decision, info_request], times: 4}
- {when: [issued_date], routes: [expiry, earliest_start], times: 6}
- {when: [building_permit_ends_date, in_context], routes: [zoning_building, other_permits], times: 0.01}
- {when: [start_date], routes: [start_notice, apply_by], times: 4}
- {when: [installed_date], routes: [completion_notice], times: 4}
- {when: [info_received_date], routes: [decision], times: 10}
- {when: [notice_date], routes: [earliest_start], times: 4}
- {when: [inspected_date], routes: [weekly_inspection], times: 4}
