"""A "no" that rests on free text is provisional until the person confirms the list."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.case import SetFact
from assistant.dialogue.asking import EVERYTHING
from assistant.rules import Fact, Location

PATIO = "I'm putting in a 15x15 patio. Do I need a permit?"
YARD_AND_PATIO = "My yard is 9,000 sq ft. I'm putting in a 15x15 patio. Do I need a permit?"


def is_firm_no(answer):
    return "not_required" in answer.findings.values() and not answer.provisional


@pytest.mark.parametrize(
    "opening",
    [
        PATIO,
        "We are tilling 40 acres of cropland to plant corn. Do we need a permit?",
        "I'm grading 9,000 sq ft at my house in Sauk City. Do I need your permit?",
    ],
    ids=["size", "exemption", "place"],
)
def test_a_no_is_conditional_until_its_first_option_confirms_it(chat, opening):
    answer = chat.ask(opening)
    assert (answer.kind, answer.findings["erosion_permit"], answer.provisional) == (
        "determination",
        "not_required",
        True,
    )
    assert ", if " in answer.text.partition(".")[0]
    assert all(words in answer.text for words in ("access", "spoil", "later phases"))
    firm = chat.ask(answer.options[0])
    assert firm.findings == answer.findings and is_firm_no(firm)
    assert ", if " not in firm.text.partition(".")[0]


def test_a_provisional_no_lists_what_it_counted_and_what_it_left_out(chat):
    lines = chat.ask(
        "My lot is 3,000 sq ft. I'm putting in a 15x15 patio. Do I need a permit?"
    ).text.splitlines()
    assert "- Patio, 15 × 15 ft: 225 sq ft" in lines
    assert any(line.startswith("- Not counted") and "3,000 sq ft" in line for line in lines)
    assert "being dug" not in lines[-1]


def test_a_size_left_out_that_would_change_the_result_is_asked_about(chat):
    answer = chat.ask(YARD_AND_PATIO)
    assert "9,000 sq ft" in answer.text.splitlines()[-1]
    assert chat.ask("All of the yard").findings["erosion_permit"] == "required"


def test_yes_to_whether_more_is_being_dug_does_not_confirm(chat):
    chat.ask(YARD_AND_PATIO)
    assert not is_firm_no(chat.ask("yes"))


def test_a_yard_that_is_torn_up_is_never_a_no(chat):
    answer = chat.ask("My yard is 8,000 sq ft and I'm going to tear it all up and put in a 14x14 patio")
    assert answer.findings["erosion_permit"] != "not_required"


@pytest.mark.parametrize(
    "then",
    [
        "plus a 10x10 shed",
        "actually the patio is 20x20",
        "we are doing the hillside too",
        "and 1/0 acre of grading",
        "Grading " + "1x1 " * 30,
    ],
    ids=["addition", "correction", "unsized", "impossible", "too many figures"],
)
def test_more_about_the_project_withdraws_the_confirmation(chat, then):
    chat.ask(PATIO)
    chat.ask(EVERYTHING)
    assert not is_firm_no(chat.ask(then))
    assert not chat.case.confirmed


def test_a_change_in_a_field_withdraws_the_confirmation(chat):
    chat.ask(PATIO)
    chat.ask(EVERYTHING)
    chat.send(SetFact(Fact.LOCATION, Location.VILLAGE))
    assert chat.refresh().provisional


def test_a_question_on_something_else_keeps_the_confirmation(chat):
    chat.ask(PATIO)
    chat.ask(EVERYTHING)
    chat.ask("What counts as final stabilization?")
    assert is_firm_no(chat.ask("Do I need a permit?"))


def test_yes_to_another_question_does_not_confirm(chat):
    chat.ask(PATIO)
    chat.ask("Grass is at 80% on our site. Are we stabilized?")
    chat.ask("yes")
    assert not chat.case.confirmed


def test_confirming_a_what_if_does_not_confirm_the_project(chat):
    chat.ask("I'm regrading 3,000 sq ft. Do I need a permit?")
    chat.ask("what if it were 1,000 sq ft?")
    chat.ask(EVERYTHING)
    assert not chat.case.confirmed or chat.project.disturbed.low == 1000


MESSAGES = [
    PATIO,
    YARD_AND_PATIO,
    "Regrading 6,000 sq ft. Permit?",
    "New shingles on my roof, permit?",
    "It's in Sauk City",
    "The DOT is doing the work",
    "It is routine ditch maintenance",
    "actually 300 sq ft",
    "what if it were 500 sq ft?",
    "plus a 10x10 shed",
    "no patio after all",
    "why?",
    "where does it say that?",
    "so I can go ahead?",
    "what about stormwater?",
    "What is exempt?",
    "Is there a size limit? And what is the fee?",
    "no",
    "Not sure",
    "start over",
]


@settings(max_examples=50, deadline=None, derandomize=True)
@given(
    st.sampled_from(MESSAGES[:4]),
    st.lists(st.sampled_from(MESSAGES) | st.integers(0, 3), min_size=2, max_size=5),
)
def test_no_messages_or_other_buttons_give_a_firm_no(assistant, opening, steps):
    chat, buttons = assistant.conversation(today=date(2027, 3, 1)), []
    for step in (opening, *steps):
        if isinstance(step, int) and not buttons:
            continue
        answer = chat.ask(buttons[step % len(buttons)] if isinstance(step, int) else step)
        assert not is_firm_no(answer) and not chat.case.confirmed
        buttons = [label for label in answer.options if label != EVERYTHING]
