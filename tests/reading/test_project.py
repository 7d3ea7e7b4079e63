"""From words to a project's facts, with no model."""

import pytest

from assistant.reading.message import Message
from assistant.reading.project import Description
from assistant.reading.routes import load_examples
from assistant.reading.spelling import Speller
from assistant.reading.vocabulary import group
from assistant.rules import Location, Outcome, Range, Work, erosion_permit


def read(*messages):
    description = Description()
    for message in messages:
        description = description.after(Message.parse(message))
    return description.project


@pytest.mark.parametrize(
    ("message", "fact", "square_feet"),
    [
        ("regrading my 5,000 sq ft yard", "disturbed", 5000),
        ("grading on my half acre lot, about 3,000 sq ft", "lot", 21780),
        ("half of my 1 acre lot will be graded", "disturbed", 21780),
        ("six lots, 3,000 sf graded on each", "disturbed", 18000),
        ("two 20x30 sheds", "footprint", 1200),
        ("trench 600 ft long, 4 ft deep, 5 ft wide", "disturbed", 3000),
        ("$9,000 to level 2,000 sq ft at 410 Water St", "disturbed", 2000),
        ("replace 9,000 sf of old pavement and add 3,000 sf of asphalt", "impervious_added", 3000),
        ("11,000 sq ft of lawn becomes concrete", "impervious_added", 11000),
    ],
)
def test_a_size_gets_its_role(message, fact, square_feet):
    assert getattr(read(message), fact) == Range.exactly(square_feet)


@pytest.mark.parametrize(
    "message",
    [
        "10x12 shed and some regrading",
        "12x16 shed and a new driveway",
        "regrading 2,800 sq ft and putting in a driveway",
        "30x24 garage and a 150 ft drive",
        "80 loads of fill",
        "12 500 sq ft of grading",
        "grading 3,000 sq ft, not counting the stockpile",
        "phase 1 is 3,000 sq ft of grading",
        "1,500 sq ft of grading on each lot",
    ],
)
def test_work_without_a_size_never_gives_a_no(message):
    assert erosion_permit(read(message)).outcome is Outcome.DEPENDS


@pytest.mark.parametrize(
    ("message", "work"),
    [
        ("building a new house", Work.NEW_HOME),
        ("grading behind our new house", Work.EARTHWORK),
        ("building a garage at my house", Work.OUTBUILDING),
        ("not a house, just demolition", Work.EARTHWORK),
        ("plowing 40 acres for corn", Work.FARMING),
        ("tilling my backyard for a garden", Work.EARTHWORK),
        ("routine maintenance of the ditch", Work.ROUTINE_MAINTENANCE),
        ("routine maintenance, and widening the ditch", Work.EARTHWORK),
    ],
)
def test_an_exemption_is_read_only_from_plain_words(message, work):
    assert read(message).work is work


def test_another_town_counts_only_as_the_site():
    assert read("the site is in Sauk City").location is Location.ELSEWHERE
    assert read("I'm a contractor from Sauk City").location is None


@pytest.mark.parametrize(
    ("message", "location"),
    [
        ("just outside the village limits, the extraterritorial zone covers us", Location.EXTRATERRITORIAL),
        ("outside both the village and its extraterritorial area", Location.ELSEWHERE),
        ("not in the ETZ", Location.ELSEWHERE),
        ("not sure if we are in the ETZ", Location.NEARBY),
    ],
)
def test_outside_the_limits_is_not_outside_the_zone(message, location):
    assert read(message).location is location


def test_a_correction_replaces_the_piece_that_it_names():
    project = read("grading 2,000 sq ft in front and 1,500 sq ft in back", "the back is actually 2,500")
    assert project.disturbed == Range.exactly(4500)


def test_the_speller_mends_slips_but_not_real_words_or_units():
    speller = Speller(["grading", "soft", "house"], ["horse"])
    assert speller.read("Gradign 5k sqft by the horse barn").text == "grading 5k sqft by the horse barn"


def test_every_signal_names_a_route_with_examples():
    routes = {route for _, route in load_examples()}
    assert {*group("signals"), *group("also_asked")} <= routes
