# Corrections to the router's scores. Where a message has every clue in `when` and none in `unless`, the
# scores of `routes` are multiplied by `times`. A clue is a subject in vocabulary/subjects.yaml, or one of
# those worked out in src/assistant/dialogue/clues.py. "a|b" is either clue.

# Is it ours at all?
- {when: [other_law|schoolwork], routes: [off_topic], times: 1000000}
- {when: [foreign_subject], unless: [ours, digging, our_work, leans_to_a_silence], routes: [off_topic], times: 1000000}
- {when: [ours], routes: [off_topic, small_talk, zoning_building], times: 0.2}
- {when: [names_a_permit|our_permit], routes: [off_topic, small_talk, zoning_building], times: 0.2}
- {when: [familiar], routes: [off_topic, zoning_building], times: 0.4}
- {when: [familiar, follow_up], routes: [off_topic, zoning_building], times: 0.0025}
- {when: [zoning], unless: [anchored, familiar], routes: [zoning_building], times: 3}
- {when: [unfamiliar], unless: [anchored, permit, stop_work], routes: [appeal], times: 0.2}
- {when: [unfamiliar], unless: [anchored, permit, stop_work, violation], routes: [forfeiture], times: 0.3}

# A project, or the rule in general?
- {when: [need_a_permit, familiar|outdoor_work], unless: [zoning], routes: [zoning_building], times: 0.05}
- {when: [need_a_permit, outdoor_work], unless: [zoning], routes: [screening], times: 4}
- {when: [need_a_permit, familiar, first_person], unless: [zoning, a_thing], routes: [screening], times: 3}
- {when: [need_a_permit, first_person, particular_work], unless: [threshold], routes: [threshold], times: 0.4}
- {when: [area, digging], routes: [screening], times: 3}
- {when: [area, opens_with_a_question], unless: [first_person, particular_work, leans_away], routes: [threshold], times: 5}
- {when: [asks], unless: [area, length, permit, ours, any_work], routes: [screening], times: 0.3}
- {when: [neighbor], unless: [permit, area], routes: [screening], times: 0.03}

# Facts that belong to one rule.
- {when: [cost], unless: [penalty, violation], routes: [fee], times: 2}
- {when: [cost, dnr], unless: [names_a_permit], routes: [other_permits], times: 10}
- {when: [date, information_supplied], routes: [info_request], times: 0.1}
- {when: [depth], unless: [penalty, violation, cost], routes: [forfeiture, fee], times: 0.02}
- {when: [rain_fell], unless: [leans_away], routes: [rain], times: 8}
- {when: [appeal, an_action, may_be_ours], routes: [appeal], times: 2}
