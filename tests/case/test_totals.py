from fractions import Fraction

import pytest

from assistant.case import (
    AcceptRoom,
    AddPart,
    Case,
    ChangePart,
    Confirm,
    Kind,
    Part,
    RemovePart,
    SetFact,
    apply,
)
from assistant.case.totals import difference, estimate, project_of
from assistant.rules import Fact, Project, Range, Work
from assistant.rules.facts import Surface

exactly = Range.exactly


def sides(kind, length, width, **more):
    return AddPart(Part(kind, length=exactly(length), width=exactly(width), **more))


def area(kind, size=None, **more):
    return AddPart(Part(kind, area=size and exactly(size), **more))


def project(*commands):
    return project_of(apply(Case(), commands))


@pytest.mark.parametrize(
    ("part", "ground"),
    [
        (sides(Kind.OUTBUILDING, 40, 60), 60 * 80),
        (sides(Kind.POOL, 16, 32), 36 * 52),
        (sides(Kind.TRENCH, 600, 3), 610 * 13),
        (sides(Kind.PAVING, 15, 15), 19 * 19),
        (sides(Kind.EARTHWORK, 50, 60), 3000),
        (sides(Kind.ACCESS, 100, 12), 1200),
        (area(Kind.OUTBUILDING, 900), 50 * 50),
        (sides(Kind.OUTBUILDING, 10, 12, count=3), 3 * 30 * 32),
        (sides(Kind.OUTBUILDING, 40, 60, room=Fraction(5, 2)), 45 * 65),
        (area(Kind.ROOFING, 5000), 0),
    ],
)
def test_working_room_goes_by_the_kind_of_part(part, ground):
    assert estimate(apply(Case(), [part])) == project(part, AcceptRoom()).disturbed == exactly(ground)


def test_room_that_is_not_accepted_gives_a_ceiling_only_to_a_small_footprint():
    assert project(sides(Kind.TRENCH, 600, 3)).disturbed == Range(1800)
    assert project(sides(Kind.OUTBUILDING, 24, 30)).disturbed == Range.between(720, 2200)


def test_room_that_the_person_gave_counts_at_once():
    assert project(sides(Kind.TRENCH, 600, 3, room=Fraction(0))).disturbed == exactly(1800)


def test_new_shingles_add_no_ground_and_no_surface():
    patio = sides(Kind.PAVING, 15, 15)
    assert project(area(Kind.ROOFING, 12000), patio) == project(patio)


@pytest.mark.parametrize("unsized", [area(Kind.EARTHWORK), AddPart(Part(Kind.TRENCH, length=exactly(600)))])
def test_a_part_with_no_size_is_never_zero_even_when_confirmed(unsized):
    assert project(area(Kind.EARTHWORK, 2000), unsized, Confirm()).disturbed == Range(2000)


@pytest.mark.parametrize(
    ("inside", "ground"), [(True, exactly(3000)), (False, exactly(4500)), (None, Range.between(3000, 4500))]
)
def test_a_part_lies_within_a_total_beside_it_or_either(inside, ground):
    assert (
        project(SetFact(Fact.DISTURBED, exactly(3000)), area(Kind.EARTHWORK, 1500, in_total=inside)).disturbed
        == ground
    )


def test_what_is_built_may_stand_on_what_was_dug():
    parts = area(Kind.EARTHWORK, 3000), area(Kind.PAVING, 2000)
    assert project(*parts, SetFact(Fact.DISTURBED, exactly(3500))).disturbed == exactly(3500)


def test_a_total_is_never_less_than_the_parts_within_it():
    stated = [SetFact(fact, exactly(3000)) for fact in (Fact.DISTURBED, Fact.IMPERVIOUS_ADDED)]
    grown = project(area(Kind.PAVING, 1000), *stated, ChangePart(1, {"area": exactly(12000)}))
    assert grown.disturbed == grown.impervious_added == Range(12000)


def test_each_surface_is_added_up_by_itself():
    found = project(
        area(Kind.PAVING, 800), area(Kind.REPAVING, 9000), area(Kind.GRAVEL, 600), area(Kind.POOL, 500)
    )
    assert (found.impervious_added, found.unclassified_surface) == (exactly(800), exactly(1100))
    assert found.surfaces == ((Surface.GRAVEL, exactly(600)), (Surface.POOL, exactly(500)))


def test_a_building_may_have_a_drive_until_the_list_is_confirmed():
    store = area(Kind.LARGER_BUILDING, 8000)
    assert project(store).impervious_added == Range(8000)
    assert project(store, Confirm()).impervious_added == exactly(8000)


def test_exempt_field_work_is_not_added_to_other_work_and_does_not_exempt_it():
    found = project(area(Kind.FARMING, 900_000), area(Kind.EARTHWORK, 5000))
    assert (found.work, found.disturbed) == (Work.EARTHWORK, exactly(5000))


@pytest.mark.parametrize(("size", "ground"), [(None, Range()), (5000, exactly(5000))])
def test_something_added_to_field_work_is_not_exempt_with_it(size, ground):
    found = project(area(Kind.FARMING, 900_000), area(Kind.UNPLACED, size, in_total=False))
    assert (found.work, found.disturbed) == (None, ground)


@pytest.mark.parametrize("kind", list(Kind))
def test_a_removed_part_leaves_no_fact_behind(kind):
    assert project(area(kind, 5000), RemovePart(1)) == Project()


@pytest.mark.parametrize("kind", [kind for kind in Kind if Part(kind).is_work])
def test_typed_figures_outlast_a_row_that_is_added_edited_and_removed(kind):
    typed = SetFact(Fact.DISTURBED, exactly(108_900)), SetFact(Fact.IMPERVIOUS_ADDED, exactly(40_000))
    edits = (
        area(kind),
        ChangePart(3, {"area": exactly(300)}),
        ChangePart(3, {"kind": Kind.PAVING}),
        RemovePart(3),
    )
    for done in range(1, len(edits)):
        found = project(*typed, *edits[:done])
        assert (found.disturbed.low, found.impervious_added.low) == (108_900, 40_000)
    assert project(*typed, *edits) == Project(disturbed=exactly(108_900), impervious_added=exactly(40_000))


@pytest.mark.parametrize(
    ("before", "growth"),
    [(exactly(7000), exactly(5000)), (exactly(15000), exactly(0)), (Range(), Range.between(0, 12000))],
)
def test_only_growth_is_added(before, growth):
    assert difference(exactly(12000), before) == growth
