"""Every trigger, exemption, exclusion and doubt, with each boundary on both sides and exactly on it."""

from fractions import Fraction

import pytest

from assistant.rules import (
    Fact,
    LandDivision,
    Location,
    Project,
    Range,
    Work,
    erosion_permit,
    stormwater_permit,
)

ACRE = 43_560
HAIR = Fraction(1, 1000)
YES, NO, ASK, CALL = "required", "not_required", "needs a fact", "the Village's call"
BOTH = pytest.mark.parametrize("rule", [erosion_permit, stormwater_permit])


def project(**facts):
    """A bare number is an exact size."""
    return Project(**{k: Range.exactly(v) if type(v) in (int, Fraction) else v for k, v in facts.items()})


def outcome(result):
    if result.outcome == "depends":
        return CALL if result.is_village_call else ASK
    return result.outcome


def named(caveats):
    return {fact for caveat in caveats for fact in caveat.facts}


def cited(result):
    return [citation.clause_id for citation in result.citations]


@pytest.mark.parametrize(
    ("disturbed", "erosion", "stormwater"),
    [
        (0, NO, NO),
        (4000 - HAIR, NO, NO),
        (4000, YES, NO),
        (4000 + HAIR, YES, NO),
        (20_000 - HAIR, YES, NO),
        (20_000, YES, YES),
        (20_000 + HAIR, YES, YES),
        (Range(), ASK, ASK),
        (Range.under(4000), NO, NO),
        (Range.between(0, 4000), ASK, NO),
        (Range.between(3000, 5000), ASK, NO),
        (Range.between(4000, None), YES, ASK),
        (Range.under(20_000), ASK, NO),
        (Range.between(ACRE / 4, ACRE / 2), YES, ASK),
    ],
)
def test_area_disturbed(disturbed, erosion, stormwater):
    grading = project(work=Work.EARTHWORK, disturbed=disturbed)
    assert (outcome(erosion_permit(grading)), outcome(stormwater_permit(grading))) == (erosion, stormwater)


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ({}, ASK),
        ({"footprint": 80 * 100}, YES),
        ({"footprint": 4000}, YES),
        ({"footprint": 4000 - HAIR}, ASK),
        ({"footprint": 40 * 60}, ASK),
        ({"footprint": 1000 + HAIR}, ASK),
        ({"footprint": 1000}, NO),
        ({"footprint": 1000 - HAIR}, NO),
        ({"footprint": Range.between(500, None)}, ASK),
        ({"footprint": 500, "impervious_added": 2000}, ASK),
        ({"footprint": 500, "disturbed": Range.between(2000, 6000)}, ASK),
        ({"impervious_added": 4000}, YES),
        ({"impervious_added": 2000, "unclassified_surface": 2000}, YES),
        ({"lot": 3 * ACRE}, ASK),
        ({"lot": 4000}, ASK),
        ({"lot": 4000 - HAIR}, NO),
        ({"lot": 2 * ACRE, "disturbed": 900}, NO),
        ({"lot": 3000, "disturbed": 5000}, YES),
        ({"footprint": 3500, "disturbed": 3000}, ASK),
        ({"disturbed": 2000, "other_phases": True}, ASK),
        ({"disturbed": 2000, "unsure": frozenset({Fact.OTHER_PHASES})}, ASK),
        ({"disturbed": 2000, "other_phases": False, "unsure": frozenset({Fact.OTHER_PHASES})}, NO),
        ({"lot": 3000, "other_phases": True}, ASK),
        ({"disturbed": 4000, "other_phases": True}, YES),
    ],
)
def test_floors_ceilings_and_phases(facts, expected):
    assert outcome(erosion_permit(project(**facts))) == expected


@pytest.mark.parametrize(
    ("work", "disturbed", "expected"),
    [
        (Work.NEW_HOME, 4000, NO),
        (Work.NEW_HOME, ACRE - HAIR, NO),
        (Work.NEW_HOME, ACRE, CALL),
        (Work.NEW_HOME, ACRE + HAIR, CALL),
        (Work.NEW_HOME, Range(), ASK),
        (Work.NEW_HOME, Range.under(ACRE), NO),
        (Work.OUTBUILDING, 4000, YES),
        (Work.PAVING, 4000, YES),
        (Work.ADDITION, 4000, CALL),
        (Work.ADDITION, 4000 - HAIR, NO),
        (Work.LARGER_BUILDING, 4000, CALL),
        (Work.LARGER_BUILDING, 4000 - HAIR, NO),
        (Work.UNDERGROUND_UTILITY, 4000, YES),
        (Work.UTILITY_WITH_STRUCTURES, 4000, YES),
    ],
)
def test_buildings_and_utilities_under_article_1(work, disturbed, expected):
    assert outcome(erosion_permit(project(work=work, disturbed=disturbed))) == expected


@pytest.mark.parametrize(
    ("exempt", "disturbed", "expected"), [(True, 5000, CALL), (False, 5000, YES), (True, 3000, NO)]
)
def test_federal_exemption(exempt, disturbed, expected):
    assert outcome(erosion_permit(project(disturbed=disturbed, federal_exemption=exempt))) == expected


@BOTH
@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ({"location": Location.VILLAGE}, YES),
        ({"location": Location.EXTRATERRITORIAL}, YES),
        ({"location": Location.NEARBY}, ASK),
        ({"location": Location.NEARBY, "disturbed": 100}, NO),
        ({"location": Location.ELSEWHERE}, NO),
        ({"state_agency": True}, NO),
        ({"state_agency": False}, YES),
        ({"work": Work.FARMING}, NO),
        ({"work": Work.FARMING, "disturbed": Range()}, NO),
        ({"work": Work.FARMING, "impervious_added": 15_000}, CALL),
        ({"work": Work.FORESTRY}, NO),
        ({"work": Work.FORESTRY, "impervious_added": 15_000}, CALL),
        ({"work": Work.FARM_CONSTRUCTION}, CALL),
        ({"work": Work.FARM_CONSTRUCTION, "disturbed": 3000}, NO),
        ({"work": Work.ROUTINE_MAINTENANCE, "disturbed": 5 * ACRE - HAIR}, NO),
        ({"work": Work.ROUTINE_MAINTENANCE, "disturbed": 5 * ACRE}, YES),
        ({"work": Work.ROUTINE_MAINTENANCE, "disturbed": 5 * ACRE + HAIR}, YES),
        ({"work": Work.ROUTINE_MAINTENANCE, "disturbed": Range.between(4 * ACRE, 6 * ACRE)}, ASK),
        ({"work": Work.ROUTINE_MAINTENANCE, "other_phases": True}, ASK),
        ({"work": Work.ROUTINE_MAINTENANCE, "impervious_added": 15_000}, CALL),
        ({"work": Work.REPAVING}, CALL),
        ({"work": Work.REPAVING, "disturbed": 3000}, NO),
        ({"work": Work.REPAVING, "disturbed": 5 * ACRE}, YES),
    ],
)
def test_reach_and_exemptions_that_the_articles_share(rule, facts, expected):
    assert outcome(rule(project(**{"disturbed": ACRE, **facts}))) == expected


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ({"disturbed": 15_000, "impervious_added": 10_000 - HAIR}, NO),
        ({"disturbed": 15_000, "impervious_added": 10_000}, YES),
        ({"disturbed": 15_000, "impervious_added": 10_000 + HAIR}, YES),
        ({"disturbed": 15_000, "impervious_added": Range.between(9000, 11_000)}, ASK),
        ({"disturbed": 15_000}, ASK),
        ({"disturbed": 15_000, "work": Work.REPAVING}, NO),
        ({"disturbed": 10_000, "work": Work.PAVING}, ASK),
        ({"disturbed": 10_000 - HAIR, "work": Work.PAVING}, NO),
        ({"impervious_added": 10_000}, YES),
        ({"impervious_added": 9000}, ASK),
        ({"disturbed": 9000, "impervious_added": 6000, "other_phases": True}, ASK),
        ({"disturbed": 100, "land_division": LandDivision.PLAT}, YES),
        ({"disturbed": 100, "land_division": LandDivision.COMMERCIAL_MAP}, YES),
        ({"disturbed": 100, "land_division": LandDivision.RESIDENTIAL_MAP}, NO),
        ({"disturbed": 100, "land_division": LandDivision.UNCLEAR}, ASK),
        ({"disturbed": 100, "land_division": LandDivision.NONE}, NO),
        ({"disturbed": 20_000, "work": Work.NEW_HOME}, YES),
        ({"disturbed": 20_000, "work": Work.LARGER_BUILDING}, YES),
        ({"disturbed": 20_000, "federal_exemption": True}, YES),
        ({"disturbed": 20_000, "no_hard_surface": True}, CALL),
        ({"disturbed": 20_000, "no_hard_surface": False}, YES),
        ({"disturbed": 20_000 - HAIR, "no_hard_surface": True}, NO),
        ({"disturbed": ACRE, "work": Work.UNDERGROUND_UTILITY}, NO),
        ({"disturbed": ACRE, "work": Work.UTILITY_WITH_STRUCTURES, "impervious_added": 400}, CALL),
        ({"disturbed": ACRE, "work": Work.UTILITY_WITH_STRUCTURES, "impervious_added": 10_000}, YES),
        ({"disturbed": 15_000, "impervious_added": 6000, "unclassified_surface": 4000 - HAIR}, NO),
        ({"disturbed": 15_000, "impervious_added": 6000, "unclassified_surface": 4000}, CALL),
        ({"disturbed": 15_000, "impervious_added": 6000, "unclassified_surface": Range()}, ASK),
        ({"disturbed": 15_000, "impervious_added": 10_000, "unclassified_surface": 4000}, YES),
    ],
)
def test_article_2_triggers_and_doubts(facts, expected):
    assert outcome(stormwater_permit(project(**facts))) == expected


@pytest.mark.parametrize(
    ("percent", "roofs", "expected", "is_offered"),
    [
        (10 - HAIR, ACRE - HAIR, NO, False),
        (Range.under(10), Range.under(ACRE), NO, False),
        (10, ACRE - HAIR, YES, False),
        (10 + HAIR, ACRE - HAIR, YES, False),
        (10 - HAIR, ACRE, YES, False),
        (10 - HAIR, ACRE + HAIR, YES, False),
        (5, Range(), YES, True),
        (Range(), 5000, YES, True),
        (Range.between(8, 12), 5000, YES, True),
    ],
)
def test_low_imperviousness_needs_both_halves(percent, roofs, expected, is_offered):
    site = project(disturbed=ACRE, connected_percent=percent, roofs_and_parking=roofs)
    result = stormwater_permit(site)
    assert outcome(result) == expected
    assert (Fact.CONNECTED_PERCENT in named(result.ways_out)) is is_offered
    assert outcome(erosion_permit(site)) == YES


def test_large_earthwork_names_both_ways_out():
    result = stormwater_permit(project(work=Work.EARTHWORK, disturbed=20_000))
    assert named(result.ways_out) == {Fact.NO_HARD_SURFACE, Fact.CONNECTED_PERCENT, Fact.ROOFS_AND_PARKING}


def test_escaping_one_trigger_is_no_way_out_while_another_is_met():
    result = stormwater_permit(project(disturbed=20_000, land_division=LandDivision.PLAT))
    assert Fact.NO_HARD_SURFACE not in named(result.ways_out)


def test_a_site_on_the_threshold_is_told_of_our_reading():
    result = erosion_permit(project(disturbed=4000))
    assert 'omits "or more"' in result.reasons[0].text
    assert "4,000 square feet" in result.citations[0].quote


def test_a_size_just_under_the_threshold_is_not_shown_as_on_it():
    assert "is 3,999 sq ft" in erosion_permit(project(disturbed=4000 - HAIR)).reasons[0].text


def test_a_small_footprint_states_its_assumption_first():
    assert "stays under 4,000 sq ft" in erosion_permit(project(footprint=600)).assumptions[0].text


def test_an_exempt_home_is_told_of_the_state_rules():
    result = erosion_permit(project(work=Work.NEW_HOME, footprint=2000, lot=ACRE // 4))
    assert cited(result)[0] == "1.applicability.1.b.1"
    assert "state erosion rules" in result.reasons[0].text


@BOTH
@pytest.mark.parametrize(
    ("facts", "warns"),
    [
        ({"disturbed": 100}, True),
        ({"work": Work.FARMING}, True),
        ({"location": Location.ELSEWHERE}, False),
        ({"state_agency": True}, False),
    ],
)
def test_a_no_within_reach_warns_of_the_any_size_clause(rule, facts, warns):
    result = rule(project(**facts))
    assert (f"{result.permit.article}.applicability.1.c" in cited(result)) is warns


@pytest.mark.parametrize(
    ("rule", "facts", "needs"),
    [
        (erosion_permit, {"footprint": 2400}, (Fact.DISTURBED,)),
        (erosion_permit, {"disturbed": 2000, "other_phases": True}, (Fact.OTHER_PHASES,)),
        (erosion_permit, {"disturbed": 5000, "location": Location.NEARBY}, (Fact.LOCATION,)),
        (stormwater_permit, {}, (Fact.DISTURBED, Fact.IMPERVIOUS_ADDED)),
        (stormwater_permit, {"work": Work.EARTHWORK}, (Fact.DISTURBED,)),
        (stormwater_permit, {"disturbed": 15_000}, (Fact.IMPERVIOUS_ADDED,)),
    ],
)
def test_asks_only_for_what_could_change_the_result(rule, facts, needs):
    assert rule(project(**facts)).needs == needs
