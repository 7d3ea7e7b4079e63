"""A button that the assistant offers is always accepted."""

from copy import copy

import pytest

from assistant.case import Review, SetFact
from assistant.case.words import CHOICES
from assistant.rules import Fact, Location, Range

DEPTH = 3
OPENINGS = [
    "Do I need a permit?",
    "I want to regrade my yard, do I need a permit?",
    "I'm paving 3,000 sq ft and doing some grading. Do I need a permit?",
    "Putting up a 40x60 pole barn, do I need an erosion permit?",
    "Disturbing 15,000 sq ft. Stormwater permit?",
    "Town of Prairie du Sac address, grading 9,000 sq ft. Permit?",
    "Subdividing my parcel, grading 2,000 sq ft. Stormwater permit?",
    "My yard is 9,000 sq ft. I'm putting in a 15x15 patio. Do I need a permit?",
    "My lot is 5,000 sq ft and I'm regrading 9,000 sq ft. Do I need a permit?",
    "We are building a new house. Do we need a permit?",
    "Phase one is 3,000 sq ft of grading, with more phases later. Permit?",
    "We are tilling 40 acres of cropland. Do we need a permit?",
    "A gravel lot, and 12,000 sq ft disturbed in all. Which permits?",
    "Grass is at 80% on our site. Are we stabilized?",
    "Erosion permit issued April 12, 2027. When does it expire?",
    "Can a stop-work order be appealed?",
    "How big is 4,000 sq ft?",
    "Show me Art. 1, Permitting (5)(f)",
    "hello",
    "how long?",
]


def forked(chat):
    fork = copy(chat)
    fork._said = set(chat._said)
    return fork


def faults_below(chat, answer, path, seen):
    for label in answer.options:
        if (step := (label, chat.case, answer.text)) in seen:
            continue
        seen.add(step)
        reply = (fork := forked(chat)).ask(label)
        if not reply.understood or reply.kind == "out_of_scope":
            yield f"not understood: {[*path, label]}"
        elif (reply.text, reply.options) == (answer.text, answer.options):
            yield f"the same answer again: {[*path, label]}"
        elif Review(fork.case, fork._today()).problems:
            yield f"a contradiction: {[*path, label]}"
        elif len(path) < (DEPTH if answer.kind == "question" or answer.provisional else DEPTH - 1):
            yield from faults_below(fork, reply, [*path, label], seen)


@pytest.mark.parametrize("opening", OPENINGS)
def test_every_button_moves_the_conversation_on(chat, opening):
    answer = chat.ask(opening)
    assert answer.options
    assert list(faults_below(chat, answer, [opening], set())) == []


def test_a_band_of_sizes_sets_the_area_disturbed_and_nothing_else(chat):
    assert "Under 4,000 sq ft" in chat.ask("I'm paving a new driveway. Do I need a permit?").options
    answer = chat.ask("Under 4,000 sq ft")
    assert answer.findings["erosion_permit"] == "not_required"
    assert (chat.project.disturbed, chat.project.impervious_added.low) == (Range.under(4000), 0)


def test_a_chosen_label_sets_its_value(chat):
    chat.ask("Town of Prairie du Sac address, grading 9,000 sq ft. Permit?")
    chat.ask(CHOICES[Fact.LOCATION][Location.EXTRATERRITORIAL])
    assert chat.project.location is Location.EXTRATERRITORIAL


def test_our_estimate_decides_only_once_it_is_accepted(chat):
    question = chat.ask("Putting up a 40x60 pole barn, do I need an erosion permit?")
    assert question.findings["erosion_permit"] == "depends"
    assert chat.ask("Use 4,800 sq ft").findings["erosion_permit"] == "required"


def test_a_button_on_screen_still_works_after_a_change_in_a_field(chat):
    question = chat.ask("I want to regrade my yard, do I need a permit?")
    assert "4,000 to 19,999 sq ft" in question.options
    chat.send(SetFact(Fact.LOCATION, Location.VILLAGE))
    assert chat.ask("4,000 to 19,999 sq ft").findings["erosion_permit"] == "required"
