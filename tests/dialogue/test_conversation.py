from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.dialogue import MAX_MESSAGE
from assistant.dialogue.wording import MAX_TEXT
from assistant.rules import Project, Range

TODAY = date(2027, 3, 1)


def test_an_open_question_is_a_passage_and_a_project_is_a_determination(chat):
    passage = chat.ask("What counts as final stabilization?")
    assert (passage.kind, passage.findings) == ("passage", {})
    assert "70 percent" in passage.citations[0].quote

    ruling = chat.ask("I'm regrading 6,000 sq ft, do I need a permit?")
    assert ruling.kind == "determination"
    assert ruling.text.startswith("Yes. You need an erosion control permit.")
    assert ruling.citations[0].clause_id == "1.applicability.1.a"


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("", "empty"),
        (" \n\t", "empty"),
        ("🚜🚜", "no words"),
        ("x" * (MAX_MESSAGE + 1), "too long"),
        ("¿Necesito un permiso para excavar 500 pies cuadrados?", "608-643-2421"),
        ("Brauche ich eine Genehmigung für 300 m2 Aushub?", "English"),
        ("我要挖 300 m2 的地，需要许可证吗", "English"),
    ],
)
def test_what_cannot_be_read_gets_a_clear_reply(chat, message, cause):
    answer = chat.ask(message)
    assert cause in answer.text
    assert (answer.kind, answer.findings) == ("out_of_scope", {})


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("Grading " + "1x1 " * 400, "too many"),
        ("Grading 1/0 acre, do I need a permit?", "divides by zero"),
        ("Grading 1e999 sq ft, do I need a permit?", "too large"),
        ("Grading -500 sq ft, do I need a permit?", "negative"),
        ("Grading 4.000 m2, do I need a permit?", "thousands or decimals"),
        ("Erosion permit issued February 30. When does it expire?", "no such day"),
        ("We start Monday, May 11, 2027. When do I notify the Village?", "Tuesday"),
        ("Erosion permit issued 3/1/27, building permit expires 1/5/27. When does it expire?", "cannot end"),
    ],
)
def test_an_impossible_value_is_asked_about_and_decides_nothing(chat, message, cause):
    answer = chat.ask(message)
    assert cause in answer.text
    assert (answer.kind, answer.findings) == ("question", {})


FRAGMENTS = """
grading shed driveway lot permit appeal fine rain issued start not no what if actually why plus total each
of x by acre sq ft feet inches % days 0 1 1/2 40 4000 99999999 -3 1e9 . , ? march 30 2/30 next friday today
"""


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.lists(
        st.one_of(
            st.lists(st.sampled_from(FRAGMENTS.split()), max_size=14).map(" ".join), st.text(max_size=40)
        ),
        max_size=4,
    )
)
def test_no_conversation_crashes(assistant, messages):
    chat = assistant.conversation(today=TODAY)
    for message in messages:
        assert 0 < len(chat.ask(message).text) <= MAX_TEXT


def test_conversations_share_nothing(assistant, chat):
    chat.ask("Regrading 9,000 sq ft. Permit?")
    other = assistant.conversation(today=TODAY)
    assert other.ask("Do I need a permit?").findings["erosion_permit"] == "depends"
    assert other.project == Project()


REGRADING = "I'm regrading 6,000 sq ft of my yard. Do I need a permit?"
SHED = "Just a 10x12 shed. Do I need a permit?"


def test_a_what_if_leaves_the_project_as_it_was(chat):
    chat.ask(REGRADING)
    before = chat.case
    answer = chat.ask("what if it were only 3,000?")
    assert (answer.findings["erosion_permit"], answer.provisional) == ("not_required", True)
    assert "what-if" in answer.text
    assert chat.case == before
    assert chat.ask("So do I need a permit?").findings["erosion_permit"] == "required"


def test_a_what_if_keeps_the_confirmation_and_does_not_borrow_it(chat):
    chat.ask("I'm regrading 3,000 sq ft of my yard. Do I need a permit?")
    chat.ask("That's everything")
    assert chat.ask("what if it were 3,500 sq ft?").provisional
    assert chat.case.confirmed and chat.project.disturbed == Range.exactly(3000)


def test_a_what_if_leaves_the_dates_as_they_were(chat):
    chat.ask("We start May 10, 2027. When do I notify the Village?")
    assert chat.ask("what if we start May 17?").findings == {"notify_start_by": date(2027, 5, 12)}
    assert chat.dates.start == date(2027, 5, 10)


@pytest.mark.parametrize(("choice", "least"), [("A new project", 3000), ("The same project", 5000)])
def test_what_may_be_another_project_is_asked_about_before_it_is_mixed_in(chat, choice, least):
    chat.ask("I'm regrading 2,000 sq ft of my yard. Do I need a permit?")
    question = chat.ask("Do I need a permit to clear 3,000 sq ft of brush?")
    assert (question.kind, question.findings) == ("question", {})
    assert chat.project.disturbed == Range.exactly(2000)
    chat.ask(choice)
    assert chat.project.disturbed == Range.exactly(least)


def test_a_project_said_to_be_another_keeps_nothing_of_the_last(chat):
    chat.ask("I'm regrading 30,000 sq ft in Sauk City. Do I need a permit?")
    answer = chat.ask("Different project: grading 5,000 sq ft. Does that need a permit?")
    assert answer.findings == {"erosion_permit": "required", "stormwater_permit": "not_required"}


def test_starting_over_clears_everything(chat):
    chat.ask(REGRADING)
    chat.ask("start over")
    assert (chat.project, chat.customer) == (Project(), 1)


def test_a_side_question_leaves_the_open_one_open(chat):
    chat.ask("Putting up a 40x60 pole barn, do I need an erosion permit?")
    assert chat.ask("what does impervious mean?").kind == "passage"
    assert chat.ask("about 5000").findings["erosion_permit"] == "required"


def test_not_sure_leads_to_help_with_measuring(chat):
    chat.ask("I want to regrade my yard, do I need a permit?")
    answer = chat.ask("Not sure")
    assert answer.findings["erosion_permit"] == "depends" and "Not sure" not in answer.options
    assert "length" in chat.ask("How do I measure it?").text
    assert chat.ask("80 by 60").findings["erosion_permit"] == "required"


def test_the_missing_side_is_asked_for_and_not_the_total(chat):
    assert "How wide" in chat.ask("I'm digging a trench 600 feet long. Do I need a permit?").text
    assert chat.ask("10 feet").findings["erosion_permit"] == "required"


def test_picturing_a_size_records_no_fact(chat):
    answer = chat.ask("How big is 4,000 sq ft?")
    assert "63" in answer.text and answer.findings == {}
    assert chat.project == Project()


def test_a_no_says_once_what_would_change_it_and_what_else_to_check(chat):
    answers = [chat.ask(each) for each in (SHED, "That's everything", "plus a 10x10 patio")]
    notes = [note for answer in answers for note in answer.notes]
    assert len(notes) == len(set(notes))
    for words in ("any size", "Not from the ordinance"):
        assert any(words in note for note in answers[0].notes)
        assert not any(words in note for note in answers[2].notes)


def test_the_next_customer_hears_the_notes_again(chat):
    first = chat.ask(SHED)
    chat.reset()
    assert chat.ask(SHED).notes == first.notes != ()


@pytest.mark.parametrize("opening", [REGRADING, SHED])
def test_a_screening_answer_is_short(chat, opening):
    assert len(chat.ask(opening).text.split()) <= 70


def test_going_ahead_after_a_no_is_about_starting_and_mentions_811(chat):
    chat.ask(SHED)
    answer = chat.ask("so I can go ahead?")
    assert "811" in answer.text and "fee" not in answer.text
    assert answer.provisional


def test_going_ahead_after_a_yes_waits_for_the_permit(chat):
    chat.ask(REGRADING)
    assert chat.ask("so I can go ahead?").text.startswith("Not yet")


def test_why_gives_the_steps_with_the_same_findings(chat):
    first = chat.ask("Erosion permit issued April 12, 2027. When does it expire?")
    why = chat.ask("why?")
    assert why.findings == first.findings == {"permit_expires": date(2027, 10, 9)}
    assert "180 days" in why.text


def test_a_clerk_hears_of_the_applicant_and_is_not_sent_to_village_hall(chat):
    first = chat.ask(
        "I'm the clerk. A resident at the counter is regrading 6,000 sq ft. Do they need a permit?"
    )
    assert "The applicant needs an erosion control permit" in first.text
    for answer in (first, chat.ask("Can a stop-work order be appealed?"), chat.ask("How much is the fee?")):
        assert "608-643-2421" not in answer.text


def test_a_neighbour_gets_the_phone_number_first_and_has_no_project(chat):
    answer = chat.ask(
        "My neighbor is digging up his whole yard and mud is washing onto my driveway. What can I do?"
    )
    assert "608-643-2421" in answer.text and "You need" not in answer.text
    assert chat.project == Project()


def test_each_question_in_a_message_is_answered(chat):
    answer = chat.ask(
        "We are grading 6,000 sq ft and start May 10, 2027. Do we need a permit? "
        "When must we notify the Village?"
    )
    assert answer.findings["erosion_permit"] == "required"
    assert answer.findings["notify_start_by"] == date(2027, 5, 5)
