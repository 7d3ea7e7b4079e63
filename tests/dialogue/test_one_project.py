"""The chat, the form, the link and a program all edit the same list."""

from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.case import (
    AcceptRoom,
    AddPart,
    Case,
    ChangePart,
    Confirm,
    Kind,
    Part,
    RemovePart,
    Review,
    SetFact,
    apply,
    link,
)
from assistant.dialogue.screening import findings_of
from assistant.rules import Fact, Location, PermitDates, Project, Range, Work

TODAY = date(2027, 3, 1)
exactly = Range.exactly


def sized(chat, area):
    return next(part for part in chat.case.parts if part.size == exactly(area))


def test_a_part_described_in_the_chat_is_a_row(chat):
    chat.ask("I'm building a 24x30 detached garage. Do I need a permit?")
    (garage,) = chat.case.parts
    assert (garage.kind, garage.length, garage.width) == (Kind.OUTBUILDING, exactly(24), exactly(30))


def test_a_row_is_a_part_that_the_chat_can_correct(chat):
    chat.send(
        AddPart(Part(Kind.OUTBUILDING, "garage", exactly(600))),
        AddPart(Part(Kind.PAVING, "patio", exactly(200))),
    )
    chat.ask("the garage is actually 900 sq ft")
    assert [part.size for part in chat.case.parts] == [exactly(900), exactly(200)]


@pytest.mark.parametrize("between", ["change", "reload"])
def test_a_named_part_is_corrected_after_a_change_or_a_reload(assistant, chat, between):
    chat.ask("Grading 2,000 sq ft in front and 1,500 in back")
    if between == "change":
        chat.send(SetFact(Fact.LOCATION, Location.VILLAGE))
    else:
        token, chat = link.encode(chat.case), assistant.conversation(today=TODAY)
        chat.case = link.decode(token)
    answer = chat.ask("the back is actually 2,500")
    assert (chat.project.disturbed, answer.findings["erosion_permit"]) == (exactly(4500), "required")


def test_a_bare_number_answers_the_question_on_screen_after_a_change(chat):
    assert "pavement" in chat.ask("Disturbing 12,000 sq ft. Do I need a stormwater permit?").text
    chat.send(SetFact(Fact.DISTURBED, exactly(15000)))
    chat.ask("1500")
    assert (chat.project.disturbed, chat.project.impervious_added) == (exactly(15000), exactly(1500))


@pytest.mark.parametrize("again", [lambda chat: chat.ask("why?"), lambda chat: chat.refresh()])
def test_a_change_puts_the_answer_out_of_date_and_the_next_is_of_the_new_figure(chat, again):
    chat.ask("I'm regrading 6,000 sq ft. Do I need a permit?")
    assert not chat.out_of_date
    chat.send(ChangePart(sized(chat, 6000).id, {"area": exactly(600)}))
    assert chat.out_of_date
    answer = again(chat)
    assert (answer.findings["erosion_permit"], answer.provisional) == ("not_required", True)
    assert "600 sq ft" in answer.text and "6,000" not in answer.text
    assert not chat.out_of_date


def test_figures_given_in_the_chat_outlast_a_row(chat):
    chat.ask(
        "We will disturb 2.5 acres and add 40,000 sq ft of impervious surface. Which permits do we need?"
    )
    before = chat.project
    assert (before.disturbed, before.impervious_added) == (exactly(108_900), exactly(40_000))
    chat.send(AddPart(Part(Kind.PAVING, area=exactly(300))))
    chat.send(RemovePart(sized(chat, 300).id))
    assert chat.project == before


def test_a_part_dropped_in_the_chat_leaves_no_fact(chat):
    chat.ask("Regrading 3,000 sq ft and paving a 1,500 sq ft driveway. Do I need a permit?")
    answer = chat.ask("we are not doing the driveway after all")
    assert chat.project == Project(Work.EARTHWORK, exactly(3000))
    assert answer.findings["erosion_permit"] == "not_required"


def test_a_contradiction_decides_nothing_in_the_chat_as_on_the_form(chat):
    answer = chat.ask("My lot is 5,000 sq ft and I'm regrading 9,000 sq ft. Do I need a permit?")
    form = Review(
        apply(Case(), [SetFact(Fact.LOT, exactly(5000)), SetFact(Fact.DISTURBED, exactly(9000))]), TODAY
    )
    assert form.results == () and form.conflicts[0].message in answer.text
    assert (answer.kind, set(answer.findings.values())) == ("question", {"depends"})
    assert chat.ask("sorry, the lot is 15,000 sq ft").findings["erosion_permit"] == "required"


def test_facts_from_a_program_are_firm_and_can_be_added_to(chat):
    chat.project = Project(work=Work.OUTBUILDING, disturbed=exactly(3500), footprint=exactly(1200))
    answer = chat.ask("Do I need a permit?")
    assert (answer.findings["erosion_permit"], answer.provisional) == ("not_required", False)
    assert chat.ask("plus another 800 sq ft of grading").findings["erosion_permit"] == "required"
    assert (chat.project.disturbed, chat.project.work) == (exactly(4300), Work.OUTBUILDING)


def test_a_program_can_change_one_fact_of_a_described_project(chat):
    chat.ask("Grading 2,000 sq ft in front and 2,500 in back")
    chat.project = replace(chat.project, state_agency=True)
    assert len(chat.case.parts) == 2
    assert chat.ask("Do I need a permit?").findings["erosion_permit"] == "not_required"


def test_dates_from_a_program_are_used(chat):
    chat.dates = PermitDates(start=date(2027, 5, 10))
    assert chat.dates == PermitDates(start=date(2027, 5, 10))
    assert chat.ask("When must I notify you before we start?").findings == {
        "notify_start_by": date(2027, 5, 5)
    }


WORDS = {
    Kind.OUTBUILDING: "building a {} by {} ft detached garage",
    Kind.PAVING: "pouring a new {} by {} ft concrete patio",
    Kind.EARTHWORK: "regrading a {} by {} ft area",
    Kind.TRENCH: "digging a {} by {} ft trench",
    Kind.POOL: "putting in a {} by {} ft pool",
}
SIDES = st.tuples(st.sampled_from([20, 30, 45, 60, 110, 200]), st.sampled_from([10, 16, 24, 40, 100]))


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.dictionaries(st.sampled_from(list(WORDS)), SIDES, min_size=1, max_size=3))
def test_the_same_parts_give_the_same_result_by_chat_and_by_form(assistant, parts):
    chat = assistant.conversation(today=TODAY)
    told = " and ".join(WORDS[kind].format(*sides) for kind, sides in parts.items())
    chat.ask(f"I am {told}. Do I need a permit?")
    chat.send(Confirm())
    rows = [
        AddPart(Part(kind, length=exactly(length), width=exactly(width)))
        for kind, (length, width) in parts.items()
    ]
    form = Review(apply(Case(), [*rows, AcceptRoom(), Confirm()]), TODAY)
    assert chat.project.disturbed == form.project.disturbed
    assert chat.refresh().findings == findings_of(form)
