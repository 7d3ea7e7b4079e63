from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.rules import Fact, Outcome, Project, Range, Work, erosion_permit, stormwater_permit
from assistant.rules.worksheet import Part, Row, Surface, Worksheet, size_problem


def row(part, length=None, width=None, area=None):
    return Row(part, *(None if size is None else Decimal(str(size)) for size in (length, width, area)))


def outcomes(*rows, complete=True, margin=Decimal(10)):
    project = Worksheet(rows, margin, complete).applied_to(Project())
    return erosion_permit(project).outcome, stormwater_permit(project).outcome


def test_the_margin_is_disturbed_but_not_impervious():
    sheet = Worksheet((row(Part.BUILDING, 30, 40), row(Part.DRIVEWAY, 150, 12)), complete=True)
    assert sheet.disturbed == Range.exactly(50 * 60 + 170 * 32)
    assert sheet.added(Surface.IMPERVIOUS) == Range.exactly(3000)


@pytest.mark.parametrize(
    ("part", "disturbed"), [(row(Part.PATIO, area=400), 1600), (row(Part.REGRADING, area=400), 400)]
)
def test_an_area_is_taken_as_a_square_where_it_has_a_margin(part, disturbed):
    assert Worksheet((part,), complete=True).disturbed == Range.exactly(disturbed)


@pytest.mark.parametrize(("area", "outcome"), [(3999.99, Outcome.NOT_REQUIRED), (4000, Outcome.REQUIRED)])
def test_totals_are_exact_at_the_threshold(area, outcome):
    assert outcomes(row(Part.REGRADING, area=area))[0] is outcome


@pytest.mark.parametrize(
    "other",
    [
        row(Part.DRIVEWAY),
        row(Part.DRIVEWAY, 150),
        row(Part.DRIVEWAY, -150, -12),
        row(Part.DRIVEWAY, 0, 12),
        row(Part.DRIVEWAY, 10, 10, 9000),
        row(Part.DRIVEWAY, 1e9, 1e9),
    ],
)
def test_an_empty_or_impossible_row_is_never_zero(other):
    assert outcomes(row(Part.BUILDING, 10, 10), other) == (Outcome.DEPENDS, Outcome.DEPENDS)


@pytest.mark.parametrize("margin", [None, Decimal(-1), Decimal(5000)])
def test_a_bad_margin_gives_no_ceiling(margin):
    assert outcomes(row(Part.BUILDING, 10, 10), margin=margin)[0] is Outcome.DEPENDS


def test_a_list_not_confirmed_as_complete_can_say_yes_but_never_no():
    assert outcomes(row(Part.BUILDING, 10, 10), complete=False)[0] is Outcome.DEPENDS
    assert outcomes(row(Part.BUILDING, 100, 100), complete=False) == (Outcome.REQUIRED, Outcome.REQUIRED)
    assert outcomes() == (Outcome.DEPENDS, Outcome.DEPENDS)


@pytest.mark.parametrize(
    ("part", "outcome"),
    [
        (Part.PARKING, Outcome.REQUIRED),
        (Part.REPLACED, Outcome.NOT_REQUIRED),
        *((part, Outcome.DEPENDS) for part in (Part.GRAVEL, Part.POOL, Part.PAVERS, Part.SOLAR)),
    ],
)
def test_only_new_roof_and_pavement_is_surely_impervious(part, outcome):
    assert outcomes(row(part, 100, 110))[1] is outcome


def test_exempt_work_conflicts_with_a_new_building():
    sheet = Worksheet((row(Part.BUILDING, 100, 100),))
    assert Fact.WORK in sheet.conflicts(Project(work=Work.FARMING))
    assert not sheet.conflicts(Project(work=Work.FARM_CONSTRUCTION))


def test_it_stops_governing_when_an_area_is_changed_elsewhere():
    sheet = Worksheet((row(Part.BUILDING, 30, 40),))
    project = sheet.applied_to(Project())
    assert sheet.governs(replace(project, work=Work.OUTBUILDING))
    assert not sheet.governs(replace(project, disturbed=Range.exactly(9000)))


def test_a_lot_cannot_be_zero_but_new_pavement_can():
    assert size_problem(Fact.LOT, Decimal(0)) and size_problem(Fact.IMPERVIOUS_ADDED, Decimal(-1))
    assert size_problem(Fact.IMPERVIOUS_ADDED, Decimal(0)) is None


SIZES = st.none() | st.decimals(-5, 300, places=1)
ROWS = st.builds(Row, st.sampled_from(Part), SIZES, SIZES, SIZES)


@settings(derandomize=True, deadline=None)
@given(st.lists(ROWS, min_size=1, max_size=4), ROWS)
def test_another_row_never_takes_a_permit_away(rows, extra):
    for before, after in zip(outcomes(*rows), outcomes(*rows, extra), strict=True):
        assert before is Outcome.NOT_REQUIRED or after is not Outcome.NOT_REQUIRED
