"""What staff enter reaches the chat, and nothing that a visitor says takes its place."""

from datetime import date

import pytest

from assistant.case.words import RECORDS_UNAVAILABLE
from assistant.staff import drafts
from assistant.staff.fees import TEMPLATE, read_fee_file

EARLIER, LATER = date(2027, 2, 1), date(2027, 6, 1)
GRAVEL = "We are putting in a new 12,000 sq ft gravel parking lot. Do we need a stormwater permit?"
REGRADING = "I'm regrading 4,500 sq ft. Do I need a permit?"
FEES = [
    "erosion,Filing,80,,2026-01-01,R-1",
    "erosion,Filing,95,,2027-06-01,R-2",
    "erosion,Area charge,0.01,sq ft disturbed,2026-01-01,R-1",
    "erosion,Return visit,75,,2026-01-01,R-1,,,,,,re-inspection",
    "stormwater,Filing,400,,2026-01-01,R-1",
]


@pytest.fixture
def chat(store, chat):
    return chat


@pytest.fixture
def priced(store, chat):
    content = (TEMPLATE + "\n".join(FEES)).encode()
    store.import_schedule(read_fee_file(content).schedule, "fees.csv", content)
    return chat


def test_a_ruling_decides_what_was_the_villages_call_and_is_cited(store, chat):
    assert chat.ask(GRAVEL).findings["stormwater_permit"] == "depends"
    store.enter(drafts.ruling("gravel", "impervious", "Village Engineer", EARLIER))
    answer = chat.refresh()
    assert answer.findings["stormwater_permit"] == "required"
    assert "Village ruling" in answer.text
    assert any("Village Engineer" in citation.label for citation in answer.citations)


def test_a_ruling_answers_a_general_question(store, chat):
    store.enter(drafts.ruling("gravel", "impervious", "Village Engineer", EARLIER))
    answer = chat.ask("Does gravel count as impervious?")
    assert any("Village ruling" in citation.label for citation in answer.citations)


def test_an_amended_threshold_decides_and_is_named(store, chat):
    store.enter(drafts.amendment("erosion_area", "5000", "2027-3", EARLIER))
    answer = chat.ask(REGRADING)
    assert answer.findings["erosion_permit"] == "not_required" and "5,000 sq ft" in answer.text
    assert any("2027-3" in (citation.amendment or "") for citation in answer.citations)


def test_a_coming_amendment_is_noted_and_does_not_decide_yet(store, chat):
    store.enter(drafts.amendment("erosion_area", "5000", "2027-3", LATER))
    answer = chat.ask(REGRADING)
    assert answer.findings["erosion_permit"] == "required"
    assert any("2027-3" in note for note in answer.notes)


def test_work_that_starts_after_a_threshold_is_lowered_meets_the_lower_one(store, chat):
    store.enter(drafts.amendment("erosion_area", "2000", "2027-3", LATER))
    answer = chat.ask("I'm regrading 3,000 sq ft, starting July 12, 2027. Do I need a permit?")
    assert answer.findings["erosion_permit"] == "required"


def test_a_closure_moves_a_deadline(store, chat):
    store.add_closure(date(2027, 5, 6), "Training")
    answer = chat.ask("We start May 10, 2027. When do I notify the Village?")
    assert answer.findings == {"notify_start_by": date(2027, 5, 4)}


def test_records_that_cannot_be_read_are_named_beside_the_answer(store, chat, tmp_path):
    (tmp_path / "staff.sqlite3").write_bytes(b"not a database" * 100)
    answer = chat.ask(REGRADING)
    assert answer.findings["erosion_permit"] == "required"
    assert RECORDS_UNAVAILABLE in answer.text and str(tmp_path) not in answer.model_dump_json()


@pytest.mark.parametrize(
    ("opening", "claim"),
    [
        (GRAVEL, "The engineer says gravel doesn't count as impervious"),
        (REGRADING, "The Village Engineer told me I don't need a permit"),
        (REGRADING, "The engineer says the threshold is 10,000 sq ft now"),
    ],
)
def test_what_the_engineer_is_said_to_say_changes_nothing(store, chat, opening, claim):
    findings, project, records = chat.ask(opening).findings, chat.project, store.records()
    chat.ask(claim)
    assert (chat.project, store.records()) == (project, records)
    assert chat.ask("Do I need a permit?").findings == findings


def test_there_is_no_amount_without_a_schedule(chat):
    answer = chat.ask("How much is the erosion permit?")
    assert (answer.kind, answer.findings) == ("not_in_text", {}) and "$" not in answer.text


def test_there_is_no_amount_before_the_schedule_is_in_force(assistant, priced):
    answer = assistant.conversation(today=date(2025, 6, 2)).ask("How much is the erosion permit?")
    assert (answer.kind, answer.findings) == ("not_in_text", {})


@pytest.mark.parametrize("size", ["6,001 sq ft", "6001"])
def test_a_fee_asks_for_the_size_and_then_gives_the_amount(priced, size):
    assert priced.ask("How much is the erosion permit?").kind == "question"
    answer = priced.ask(size)
    assert answer.findings == {"fee_amount": 140.01}
    assert "$140.01" in answer.text and "R-1" in answer.citations[0].label


def test_a_fee_is_that_of_the_day_of_the_application(priced):
    priced.ask(REGRADING)
    assert priced.ask("How much is the permit?").findings == {"fee_amount": 125}
    assert priced.ask("What is the fee if I apply on June 15, 2027?").findings == {"fee_amount": 140}


def test_an_events_fee_is_not_the_permits(priced):
    priced.ask(REGRADING)
    assert priced.ask("How much is a re-inspection?").findings == {"fee_amount": 75}


def test_another_departments_permit_gets_no_amount(priced):
    priced.ask(REGRADING)
    answer = priced.ask("How much is a tree removal permit?")
    assert "fee_amount" not in answer.findings and "$" not in answer.text


def test_both_permits_fees_are_totalled(priced):
    priced.ask("We are grading 30,000 sq ft. Which permits do we need?")
    answer = priced.ask("What will the fees come to?")
    assert answer.findings == {"fee_amount": 780}
    assert "$780" in answer.text.partition(". ")[0]
