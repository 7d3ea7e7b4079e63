from datetime import date
from decimal import Decimal

import pytest

from assistant.dialogue.size_help import size_help
from assistant.law import BASE_LAW, Amendment, Law
from assistant.law.comparisons import load_comparisons
from assistant.rules import Range


def help_with(message, size=None, in_hand=None, law=BASE_LAW, link="size_help"):
    sizes = [] if size is None else [Range.exactly(size)]
    return size_help(message, sizes, in_hand and Range.exactly(in_hand), link, law)


@pytest.mark.parametrize(
    ("message", "size", "in_hand", "expected"),
    [
        ("How big is 4,000 sq ft?", 4000, None, "4,000 sq ft is about 63 by 63 ft"),
        ("what is 10000 sf like", 10_000, None, "about 2 basketball courts"),
        ("how big is a hectare", None, None, "107,639 sq ft"),
        ("what is the 20,000 in acres", None, 900, "about 0.46 acres"),
        ("and in acres?", None, 20_000, "about 0.46 acres"),
        ("in square meters please", None, 4000, "372 square meters"),
        ("how many square feet is half an acre", 21_780, None, "That is 21,780 sq ft"),
        ("how many paces on a side is 900 sq ft", 900, None, "10 to 12 paces"),
        ("is 10,000 sq ft more than a football field", 10_000, None, "10,000 sq ft is smaller than"),
        ("how many parking spaces is that", None, 3500, "about 20 of them"),
        ("is that bigger than a tennis court", None, 4000, "within the range"),
        ("hockey rink or basketball court, which is larger", None, None, "rink is about 16,300"),
    ],
)
def test_it_answers_what_was_asked_and_finds_nothing(message, size, in_hand, expected):
    answer = help_with(message, size, in_hand)
    assert expected in answer.text
    assert (answer.kind, answer.findings, answer.facts) == ("passage", {}, ())


def test_a_thing_is_not_compared_with_itself():
    message, read = "is that bigger than a hockey rink", [Range.between(16_300, None)]
    answer = size_help(message, read, Range.exactly(10_000), "size_help", BASE_LAW)
    assert "10,000 sq ft is smaller" in answer.text


def test_with_no_size_it_pictures_the_threshold_in_force():
    law = Law(amendments=(Amendment("erosion_area", Decimal(6400), "2027-3", date(2027, 1, 1)),))
    assert help_with("how big is that", law=law, link="size_help.picture").text.startswith(
        "6,400 sq ft is about 80 by 80"
    )


@pytest.mark.parametrize("written", ["two Football-Fields", "a footballfield"])
def test_a_thing_is_found_however_it_is_joined(written):
    assert load_comparisons().things["football_field"].pattern.search(written)


def test_a_question_on_measuring_is_left_to_its_statement():
    assert help_with("is the heap of soil part of the 4,000 sq ft", 4000, link="size_help.piles") is None
