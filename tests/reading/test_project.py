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
        ("trench 900 ft per the plan, 5 ft wide", "disturbed", 4500),
        ("grading 2,000 sq ft including a trench 900 ft per the plan, 5 ft wide", "disturbed", 4500),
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


BOUNDED_LISTS = [
    "grading {bound} in back and 2,000 sq ft in front",
    "grading 2,000 sq ft and clearing {bound}",
    "clearing {bound} of woods and digging a 2,000 sq ft pond",
    "grading 2,000 sq ft this week, {bound} next week",
    "grading 2,000 sq ft. The neighbor's side, {bound}.",
    "digging up {bound} for a lawn plus 2,000 sq ft of trench",
    "grading 2,000 sq ft || plus {bound} in back",
    "grading 2,000 sq ft || and clearing {bound} of brush",
]


@pytest.mark.parametrize("wording", BOUNDED_LISTS)
@pytest.mark.parametrize(
    ("bound", "outcome"),
    [
        ("over 4,000 sq ft", Outcome.REQUIRED),
        ("at least 10,000 sq ft", Outcome.REQUIRED),
        ("more than an acre", Outcome.REQUIRED),
        ("no more than 3,000 sq ft", Outcome.DEPENDS),
        ("under 4,000 sq ft", Outcome.DEPENDS),
        ("less than an acre", Outcome.DEPENDS),
    ],
)
def test_a_bound_on_other_ground_counts(wording, bound, outcome):
    assert erosion_permit(read(*wording.format(bound=bound).split(" || "))).outcome is outcome


@pytest.mark.parametrize(
    ("wording", "low", "high"),
    [
        ("regrading 3,000 sq ft, so under 4,000", 3000, 3000),
        ("regrading 3,000 sq ft, which is less than an acre", 3000, 3000),
        ("grading 2,500 sq ft, well under half an acre", 2500, 2500),
        ("grading 2,000 sq ft || we're disturbing less than an acre", 2000, 2000),
        ("excavating over 4,000 sq ft, 5,200 sq ft to be exact", 5200, 5200),
        ("is it over 4,000 sq ft if I grade 30 by 50?", 1500, 1500),
        ("grading 2,000 sq ft, 5,000 at most", 2000, 5000),
        ("grading about 2,000 sq ft but it could be up to 5,000 sq ft", 2000, 5000),
        ("grading up to 1,000 sq ft in back and 2,000 sq ft in front", 2000, 3000),
        ("grading 2,000 sq ft || plus up to 3,000 sq ft in back", 2000, 5000),
        ("grading 3,000 sq ft, so over 4,000", 3000, None),
    ],
)
def test_the_area_that_a_figure_and_a_bound_give(wording, low, high):
    assert read(*wording.split(" || ")).disturbed == Range.between(low, high)


@pytest.mark.parametrize(
    ("follow_up", "low", "high"),
    [
        ("and clearing 3,000 sq ft of brush. Do I need a permit?", 5000, 5000),
        ("then we'll strip 2,500 sq ft of sod", 4500, 4500),
        ("I'm clearing 3,000 sq ft of brush", 3000, 5000),
        ("I'm regrading 3,000 sq ft", 3000, 3000),
        ("and the grading is 3,000 sq ft", 3000, 3000),
        ("actually I'm clearing 3,000 sq ft", 3000, 3000),
        ("I'm grading less than an acre", 2000, 2000),
    ],
)
def test_a_size_of_other_digging_never_replaces_the_first(follow_up, low, high):
    assert read("grading 2,000 sq ft", follow_up).disturbed == Range.between(low, high)


@pytest.mark.parametrize(
    ("message", "low", "high"),
    [
        ("the side yard is 30x60 and the front grading is 2,500 sq ft, we're doing both", 4300, 4300),
        ("north regrade is 2,000 sq ft and the south lawn is 2,500 sq ft", 2000, None),
        ("grading 2,000 sq ft in back, and the back yard is 9,000 sq ft", 2000, 2000),
        ("grading 2,000 sq ft in front. The back yard is 9,000 sq ft and stays untouched", 2000, 2000),
    ],
)
def test_a_yard_named_beside_the_digging_may_be_dug_too(message, low, high):
    assert read(message).disturbed == Range.between(low, high)
