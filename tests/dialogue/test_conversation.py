from datetime import date

import pytest
from assistant.dialogue.describe import CHOICES
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant import Assistant, Settings
from assistant.dialogue import MAX_MESSAGE
from assistant.dialogue.wording import MAX_TEXT
from assistant.rules import Fact, Location, PermitDates, Project, Range, Work
from assistant.staff.fees.reader import read_fee_file

TODAY = date(2027, 3, 1)


@pytest.fixture
def chat(assistant):
    return assistant.conversation(today=TODAY)


def test_an_open_question_is_a_passage_and_a_project_is_a_determination(chat):
    passage = chat.ask("What counts as final stabilization?")
    assert (passage.kind, passage.findings) == ("passage", {})
    assert "70 percent" in passage.citations[0].quote

    ruling = chat.ask("I'm regrading 6,000 sq ft, do I need a permit?")
    assert ruling.kind == "determination"
    assert ruling.text.startswith("You need an erosion control permit.")
    assert ruling.citations[0].clause_id == "1.applicability.1.a"


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("", "empty"),
        (" \n\t", "empty"),
        ("🚜🚜", "no words"),
        ("x" * (MAX_MESSAGE + 1), "too long"),
        ("¿Necesito un permiso para excavar 500 pies cuadrados?", "English"),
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


@settings(max_examples=60, deadline=None, derandomize=True)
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


def test_a_what_if_leaves_the_project_as_it_was(chat):
    chat.ask("Regrading 5,000 sq ft. Permit?")
    before = chat.project
    assert chat.ask("what if it were only 3,000?").findings["erosion_permit"] == "not_required"
    assert chat.project == before


def test_a_side_question_returns_to_the_open_one(chat):
    chat.ask("Putting up a 40x60 pole barn, do I need an erosion permit?")
    assert "Back to your project" in chat.ask("what does impervious mean?").text
    assert chat.ask("about 5000").findings["erosion_permit"] == "required"


def test_not_sure_is_not_asked_again(chat):
    chat.ask("Putting up a 40x60 pole barn, do I need an erosion permit?")
    answer = chat.ask("Not sure")
    assert (answer.kind, answer.findings["erosion_permit"]) == ("determination", "depends")


@pytest.mark.parametrize(
    "opening",
    [
        "I want to regrade my yard, do I need a permit?",
        "Disturbing 15,000 sq ft. Stormwater permit?",
        "Town of Prairie du Sac address, grading 9,000 sq ft. Permit?",
        "Subdividing my parcel, grading 2,000 sq ft. Stormwater permit?",
        "Grass is at 80% on our site. Are we stabilized?",
    ],
)
def test_every_reply_on_offer_moves_the_conversation_on(assistant, opening):
    question = assistant.conversation(today=TODAY).ask(opening)
    assert question.kind == "question" and "Not sure" in question.options
    for option in question.options:
        chat = assistant.conversation(today=TODAY)
        chat.ask(opening)
        reply = chat.ask(option)
        assert reply.findings.keys() == question.findings.keys(), option
        assert reply.options != question.options, option


def test_a_chosen_label_sets_its_value(chat):
    chat.ask("Town of Prairie du Sac address, grading 9,000 sq ft. Permit?")
    chat.ask(CHOICES[Fact.LOCATION][Location.EXTRATERRITORIAL])
    assert chat.project.location is Location.EXTRATERRITORIAL


def test_facts_from_a_form_are_used_added_to_and_corrected(chat):
    chat.project = Project(
        work=Work.OUTBUILDING, disturbed=Range.exactly(3500), footprint=Range.exactly(1200)
    )
    chat.dates = PermitDates(start=date(2027, 5, 10))
    assert chat.ask("Do I need a permit?").findings["erosion_permit"] == "not_required"
    chat.ask("plus another 800 sq ft of grading")
    assert (chat.project.disturbed, chat.project.work) == (Range.exactly(4300), Work.OUTBUILDING)
    assert chat.ask("When must I notify you before we start?").findings == {
        "notify_start_by": date(2027, 5, 5)
    }


def test_a_no_says_what_would_change_it_and_what_else_to_check(chat):
    text = chat.ask("Just a 10x12 shed. Permit?").text
    for words in ("stays under 4,000 sq ft", "any size", "Not from the ordinance", "building permit"):
        assert words in text


def test_why_gives_the_steps_with_the_same_findings(chat):
    first = chat.ask("Erosion permit issued April 12, 2027. When does it expire?")
    why = chat.ask("why?")
    assert why.findings == first.findings
    assert "180 days" in why.text and "how that was decided" in why.text


SCHEDULE = """permit,description,amount,per,effective,resolution
erosion,Application,100,,2027-01-01,Test 1
erosion,Area charge,0.005,sq ft disturbed,2027-01-01,Test 1
"""


def test_a_fee_comes_only_from_a_loaded_schedule_in_force(tmp_path, assistant):
    assert "fee_amount" not in assistant.conversation().ask("How much is the erosion permit?").findings
    staffed = Assistant(Settings(data_dir=tmp_path))
    staffed.store.import_schedule(read_fee_file(SCHEDULE.encode()).schedule, "fees.csv", SCHEDULE.encode())

    chat = staffed.conversation(today=TODAY)
    assert chat.ask("How much is the erosion permit?").kind == "question"
    answer = chat.ask("6,001 sq ft")
    assert answer.findings == {"fee_amount": 130.01}
    assert "$130.01" in answer.text and "Test 1" in answer.citations[0].label

    too_early = staffed.conversation(today=date(2026, 6, 1)).ask("How much is the erosion permit?")
    assert (too_early.kind, too_early.findings) == ("not_in_text", {})
