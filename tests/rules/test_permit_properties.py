"""What holds for every project, whatever is left unsaid."""

from dataclasses import replace
from datetime import date
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.law import Amendment, Law, VillageRuling, load_points
from assistant.rules import (
    Fact,
    LandDivision,
    Location,
    Outcome,
    Project,
    Range,
    Work,
    erosion_permit,
    stormwater_permit,
)
from assistant.rules.conflicts import project_conflicts

BOTH = pytest.mark.parametrize("rule", [erosion_permit, stormwater_permit])
SEEDED = settings(derandomize=True, database=None, max_examples=250, deadline=None)

_LIMITS = (1000, 4000, 10_000, 20_000, 43_560, 217_800)
_SIZES = [0, 400, 2400, 6000, 15_000, *_LIMITS, *(limit - 1 for limit in _LIMITS)]
_AREAS = [
    *(Range.exactly(size) for size in _SIZES),
    *(Range.under(limit) for limit in _LIMITS),
    *(Range.between(limit, None) for limit in _LIMITS),
    *(Range.between(limit // 2, limit * 2) for limit in _LIMITS),
]
_GROWING = (Fact.DISTURBED, Fact.FOOTPRINT, Fact.LOT, Fact.IMPERVIOUS_ADDED, Fact.UNCLASSIFIED_SURFACE)
VALUES = {
    **dict.fromkeys((*_GROWING, Fact.ROOFS_AND_PARKING), _AREAS),
    **dict.fromkeys(
        (Fact.NO_HARD_SURFACE, Fact.STATE_AGENCY, Fact.FEDERAL_EXEMPTION, Fact.OTHER_PHASES), (False, True)
    ),
    Fact.WORK: list(Work),
    Fact.LOCATION: list(Location),
    Fact.LAND_DIVISION: list(LandDivision),
    Fact.CONNECTED_PERCENT: [Range.exactly(9), Range.exactly(10), Range.between(5, 15)],
}


def is_consistent(project):
    """Stricter than the conflicts shown to users: everything built must fit together in the area dug."""
    surface = project.impervious_added.low + (project.unclassified_surface or Range()).low
    floor = max(surface, project.footprint.low)
    fits = all(whole.at_least(floor) is not False for whole in (project.disturbed, project.lot))
    return fits and not project_conflicts(project)


@st.composite
def projects(draw):
    project = Project()
    for fact in [Fact.WORK, Fact.DISTURBED, *draw(st.lists(st.sampled_from(Fact), max_size=4))]:
        value = draw(st.sampled_from([getattr(project, fact), *VALUES[fact]]))
        if is_consistent(richer := replace(project, **{fact.value: value})):
            project = richer
    return draw(st.sampled_from([project, project, replace(project, disturbed=Range())]))


@st.composite
def laws(draw):
    """The base text as often as not; otherwise any rulings, and thresholds moved either way."""
    day = date(2027, 2, 1)
    answers = {name: draw(st.sampled_from([None, *point.answers])) for name, point in load_points().items()}
    if draw(st.booleans()):
        answers |= dict.fromkeys(("pools", "pavers", "solar"), answers["gravel"])
    figures = st.sampled_from(["erosion_area", "stormwater_area", "stormwater_impervious"])
    amended = draw(st.dictionaries(figures, st.sampled_from([1000, 6000, 43_560]), max_size=2))
    law = Law(
        tuple(VillageRuling(name, answer, "Board", day) for name, answer in answers.items() if answer),
        tuple(Amendment(name, Decimal(value), "1", day) for name, value in amended.items()),
    )
    return draw(st.sampled_from([Law(), law]))


def learnable(project):
    """Each fact that is unsaid or only bounded, with each value that it could turn out to have."""
    for fact, values in VALUES.items():
        known = getattr(project, fact)
        for value in values:
            if known is None or (isinstance(known, Range) and lies_within(value, known)):
                learned = replace(project, **{fact.value: value})
                if is_consistent(learned):
                    yield fact, learned


def lies_within(inner, outer):
    if inner.low < outer.low:
        return False
    return outer.high is None or (inner.high is not None and outer.at_least(inner.high) is not False)


def test_the_generator_covers_every_fact():
    assert set(VALUES) == set(Fact) == set(vars(Project())) - {"unsure", "surfaces"}


@BOTH
@SEEDED
@given(
    project=projects(), law=laws(), more=st.sampled_from([Fraction(1, 100), 1, 3000, 10_000, 43_560, 300_000])
)
def test_more_area_never_turns_required_into_not_required(rule, project, law, more):
    before = rule(project, law).outcome
    for fact in (*_GROWING, Fact.ROOFS_AND_PARKING):
        larger = (getattr(project, fact) or Range()) + Range.exactly(more)
        after = rule(replace(project, **{fact.value: larger}), law).outcome
        assert (before, after) != (Outcome.REQUIRED, Outcome.NOT_REQUIRED), fact


@BOTH
@SEEDED
@given(project=projects(), law=laws())
def test_only_a_named_assumption_or_way_out_overturns_a_result(rule, project, law):
    result = rule(project, law)
    if result.outcome is not Outcome.DEPENDS:
        named = {fact for caveat in (*result.assumptions, *result.ways_out) for fact in caveat.facts}
        for fact, learned in learnable(project):
            assert fact in named or rule(learned, law).outcome is result.outcome, (
                fact,
                getattr(learned, fact),
            )


@BOTH
@SEEDED
@given(project=projects())
def test_a_result_is_short_and_cites_only_its_own_article(rule, project):
    result = rule(project)
    assert {citation.article for citation in result.citations} == {result.permit.article}
    assert result.outcome is Outcome.DEPENDS or not result.needs
    assert len(result.assumptions) <= 6
    assert len(result.ways_out) <= 2
