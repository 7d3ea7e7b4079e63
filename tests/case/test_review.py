from datetime import date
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
    Review,
    SetDate,
    SetFact,
    words,
)
from assistant.rules import Fact, Location, Permit, Range, Work

exactly = Range.exactly
YES, NO, OPEN = "required", "not_required", "depends"


def review(*commands, today=date(2027, 2, 1)):
    return Review(Case(), today).after(*commands)


def area(kind, size, name="", **more):
    return AddPart(Part(kind, name, exactly(size), **more))


def outcomes(of):
    return tuple(result.outcome.value for result in of.results)


@pytest.mark.parametrize(
    ("size", "expected"), [(3999, (NO, NO)), (4000, (YES, NO)), (19999, (YES, NO)), (20000, (YES, YES))]
)
def test_a_no_is_provisional_until_confirmed(size, expected):
    listed = review(area(Kind.EARTHWORK, size))
    assert outcomes(listed) == outcomes(listed.after(Confirm())) == expected
    assert (listed.provisional, listed.after(Confirm()).provisional) == (NO in expected, False)


def test_working_room_makes_no_finding_until_it_is_accepted():
    trench = review(AddPart(Part(Kind.TRENCH, length=exactly(600), width=exactly(3))))
    assert (outcomes(trench)[0], outcomes(trench.after(AcceptRoom()))[0]) == (OPEN, YES)


def test_new_shingles_need_neither_permit():
    assert outcomes(review(area(Kind.ROOFING, 25000))) == (NO, NO)


@pytest.mark.parametrize(
    ("commands", "cause"),
    [
        ([area(Kind.LOT, 5000), area(Kind.EARTHWORK, 9000)], "larger than the lot"),
        ([area(Kind.EARTHWORK, 9000), area(Kind.TOTAL, 3000)], "more than the total"),
        ([area(Kind.PAVING, 12000), area(Kind.NEW_SURFACE, 5000)], "more than the total"),
        ([area(Kind.TOTAL, 3000), area(Kind.NEW_SURFACE, 5000)], "more than the area disturbed"),
        ([area(Kind.OUTBUILDING, 9000), SetFact(Fact.WORK, Work.FARMING)], "adds a building"),
        ([area(Kind.EARTHWORK, 0)], "more than zero"),
        ([area(Kind.TOTAL, 0)], "more than zero"),
        ([area(Kind.EARTHWORK, 10**12)], "whole Village"),
        ([area(Kind.PAVING, 99, length=exactly(10), width=exactly(10))], "does not match"),
        ([area(Kind.POOL, 500, room=Fraction(-1))], "working room"),
    ],
)
def test_entries_that_cannot_all_be_true_decide_nothing(commands, cause):
    found = review(*commands, Confirm())
    assert any(cause in problem for problem in found.problems)
    assert (found.results, found.permits) == ((), tuple(Permit))


def test_a_conflict_points_at_the_entry_to_correct():
    (conflict,) = review(area(Kind.EARTHWORK, 9000), area(Kind.TOTAL, 3000)).conflicts
    assert (conflict.fact, conflict.part_id) == (Fact.DISTURBED, 2)


def test_an_entry_that_could_not_be_read_decides_nothing():
    assert Review(review(area(Kind.EARTHWORK, 100)).case, date(2027, 2, 1), refused=("Lot: ?",)).results == ()


def test_a_figures_role_is_asked_where_the_results_differ():
    found = review(area(Kind.PAVING, 200), area(Kind.LOT, 9000, might_be=(Kind.EARTHWORK,)))
    assert (found.doubt.question, outcomes(found)) == ("What is the 9,000 sq ft?", (OPEN, NO))
    settled = [found.after(*commands) for commands in found.doubt.readings.values()]
    assert [(outcomes(each), each.doubt) for each in settled] == [((NO, NO), None), ((YES, NO), None)]


def test_a_correction_or_an_addition_is_asked_where_the_results_differ():
    found = review(area(Kind.EARTHWORK, 2000, "back yard"), area(Kind.EARTHWORK, 2500, might_replace=1))
    areas = {label: found.after(*commands).area for label, commands in found.doubt.readings.items()}
    assert areas == {"Another part": exactly(4500), "In place of the back yard": exactly(2500)}


def test_a_place_that_may_only_be_mentioned_gives_no_no():
    found = review(area(Kind.EARTHWORK, 9000), SetFact(Fact.LOCATION, Location.ELSEWHERE, might_be=(None,)))
    assert (found.doubt.fact, outcomes(found)[0]) == (Fact.LOCATION, OPEN)
    assert [outcomes(found.after(*each))[0] for each in found.doubt.readings.values()] == [NO, YES]


@pytest.mark.parametrize(
    "doubtful",
    [
        area(Kind.LEFT_OUT, 900, might_be=(Kind.EARTHWORK,)),
        area(Kind.EARTHWORK, 900, might_replace=1),
        area(Kind.EARTHWORK, 100, might_be=(Kind.LOT,)),
        SetFact(Fact.STATE_AGENCY, True, might_be=(None,)),
    ],
)
def test_a_doubt_that_changes_no_result_is_not_asked(doubtful):
    found = review(area(Kind.EARTHWORK, 1000), doubtful)
    assert (found.doubt, outcomes(found)) == (None, (NO, NO))


@pytest.mark.parametrize(("size", "is_asked"), [(3000, False), (9000, True)])
def test_a_size_left_out_is_asked_about_only_if_digging_it_would_undo_the_no(size, is_asked):
    found = review(area(Kind.PAVING, 200), area(Kind.LEFT_OUT, size, "yard"))
    assert bool(found.telling_left_out) == is_asked
    assert found.after(Confirm()).telling_left_out is None


def test_the_list_in_words():
    garage = Part(Kind.OUTBUILDING, "garage", length=exactly(24), width=exactly(30))
    found = review(
        AddPart(garage), AddPart(Part(Kind.TRENCH)), area(Kind.LOT, 21780, unit="acre"), AcceptRoom()
    )
    assert words.case_lines(found.after(ChangePart(1, {"count": 2})).case) == [
        "Garage, 2 of 24 × 30 ft: 1,440 sq ft, or 4,400 sq ft with 10 ft of working room",
        "Trench: size not given",
        "Not counted: the lot (0.5 acre)",
    ]


@pytest.mark.parametrize(("size", "due"), [(6000, date(2027, 3, 17)), (30000, date(2027, 2, 25))])
def test_the_date_to_apply_by_is_the_earliest_among_the_permits_needed(size, due):
    found = review(area(Kind.EARTHWORK, size), SetDate("start", date(2027, 5, 3)))
    assert found.first_apply_by.due == due
    assert found.after(SetDate("received", date(2027, 2, 1))).first_apply_by is None


def test_a_date_to_apply_by_that_has_passed_says_so():
    found = review(area(Kind.EARTHWORK, 30000), SetDate("start", date(2027, 5, 3)), today=date(2027, 3, 1))
    assert "has passed" in found.first_apply_by.notes[0]
