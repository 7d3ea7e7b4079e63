"""What each link does to the list. The marks stand in for the models."""

import pytest

from assistant.case import AddPart, Case, ChangePart, Kind, Part, RemovePart, apply
from assistant.case.words import case_lines
from assistant.reading import marks
from assistant.reading.context import Context
from assistant.reading.linker import NEW
from assistant.reading.linker_training import replayed
from assistant.reading.odds import NONE, Odds
from assistant.reading.project import read_project
from assistant.reading.tagger import as_marked
from assistant.rules import Range

YARD = apply(Case(), [AddPart(Part(Kind.EARTHWORK, "yard", area=Range.exactly(3000)))])


def listed_after(*turns):
    *_, (context, _) = replayed([*map(marks.parse_example, turns)], None)
    return case_lines(context.case)


def commands(line, odds):
    return read_project(as_marked(marks.parse_example(line)), Context(YARD), lambda _: Odds(odds)).commands


@pytest.mark.parametrize(
    ("turns", "lines"),
    [
        (["a [patio|paving?=a]", "[16 by 20|bare=a]"], ["Patio, 16 × 20 ft: 320 sq ft"]),
        (["a [berm|earthwork?=a]", "[140 feet|bare=a]", "[9|bare=a]"], ["Berm, 140 × 9 ft: 1,260 sq ft"]),
        (["a [berm|earthwork=a], [9 feet wide|dug=a]", "[140|bare=a]"], ["Berm, 140 × 9 ft: 1,260 sq ft"]),
        (["a [berm|earthwork=a], [60 long|dug=a], [8|dug=a] back"], ["Berm, 60 × 8 ft: 480 sq ft"]),
        (["a [berm|earthwork=a], [80 x 6|dug=a]", "only [50 feet|bare=a]"], ["Berm, 50 × 6 ft: 300 sq ft"]),
        (
            ["a [berm|earthwork=a], [275 x 4|dug=a]", "it runs [320|bare=a]"],
            ["Berm, 320 × 4 ft: 1,280 sq ft"],
        ),
        (["a [berm|earthwork=a], [275 x 4|dug=a]", "call it [1,200|bare=a]"], ["Berm: 1,200 sq ft"]),
        (["a [pad|paving=a], [10 x 10|built=a]", "[3|count=a] of them"], ["Pad, 3 of 10 × 10 ft: 300 sq ft"]),
        (
            [
                "a [berm|earthwork=a] of [900 sq ft|dug=a], a [pond|earthwork=b] of [500 sq ft|dug=b]",
                "[no dice|dropped=a]",
            ],
            ["Pond: 500 sq ft"],
        ),
        (
            ["a [berm|earthwork=a] of [900 sq ft|dug=a]", "#whatif [2,000|bare=a]", "a [swale|earthwork?=b]"],
            ["Berm: 900 sq ft", "Swale: size not given"],
        ),
        (
            ["a [pool|pool?=a]", "[2,800 sq ft|bare=all]"],
            ["All the ground disturbed: 2,800 sq ft", "Pool: within that area"],
        ),
    ],
)
def test_a_later_turn_changes_the_piece_that_it_is_linked_to(turns, lines):
    assert listed_after(*turns) == lines


def test_a_size_replaces_an_earlier_one_only_if_the_link_is_sure():
    (sure,) = commands("[1,500 sq ft|bare]", {"1": 0.9, NEW: 0.1})
    assert apply(YARD, [sure]).parts == (Part(Kind.EARTHWORK, "yard", area=Range.exactly(1500), id=1),)
    (unsure,) = commands("[1,500 sq ft|bare]", {"1": 0.6, NEW: 0.4})
    assert unsure == AddPart(Part(Kind.EARTHWORK, area=Range.exactly(1500), might_replace=1))


def test_a_part_is_dropped_only_if_the_link_is_sure():
    assert commands("forget the [grading|dropped]", {"1": 0.9, NONE: 0.1}) == (RemovePart(1),)
    assert commands("forget the [grading|dropped]", {"1": 0.5, NONE: 0.5}) == (
        ChangePart(1, {"might_be": (Kind.LEFT_OUT,)}),
    )
    assert commands("forget the [grading|dropped]", {"1": 0.1, NONE: 0.9}) == ()


def test_work_that_may_be_new_is_added_though_an_earlier_part_is_likelier():
    (added,) = commands("the [swale|earthwork?]", {"1": 0.65, NEW: 0.35})
    assert added == AddPart(Part(Kind.EARTHWORK, "swale"))


def test_a_figure_that_is_surely_about_nothing_changes_nothing():
    assert commands("[4,000 sq ft|bare]", {NONE: 0.9, NEW: 0.1}) == ()


def test_work_told_afresh_never_overwrites_a_size_unasked():
    (added,) = commands("[clearing|earthwork] [3,500 sq ft|dug]", {"1": 0.95, NEW: 0.05})
    assert added.part.might_replace == 1
