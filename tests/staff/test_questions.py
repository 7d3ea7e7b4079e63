import csv
from datetime import date, timedelta

import pytest

from assistant.staff import InputError, KeptQuestion, StaffStore, questions_csv
from assistant.staff.redaction import redact

PERSONAL = {
    "phone": [
        "(608) 555-0142",
        "608.555.0142",
        "6085550142",
        "+1 608 555 0142",
        "555-0142",
        "+44 20 7946 0958",
    ],
    "e-mail": ["pat.o'neil+x@mail.example.org", "pat at example dot com"],
    "address": [
        "335 Galena St",
        "12 north water street, Apt 4",
        "1200 5th Ave",
        "S7559 US Highway 12",
        "E10890 County Road PF",
        "P.O. Box 12",
        "412 Broadway",
    ],
}


@pytest.mark.parametrize(
    ("kind", "text"), [(kind, text) for kind, texts in PERSONAL.items() for text in texts]
)
def test_personal_details_are_removed(kind, text):
    assert redact(f"Reach me at {text}, thanks") == f"Reach me at [{kind} removed], thanks"


@pytest.mark.parametrize(
    "text",
    [
        "I'm grading 6,000 sq ft by the road",
        "a 40 x 60 gravel drive",
        "1200000 sq ft from 2027-03-01",
        "it applies at 4,000 sq ft",
    ],
)
def test_sizes_and_dates_stay(text):
    assert redact(text) == text


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " \r\n=1", "a;=1"])
def test_no_exported_cell_is_a_formula(text):
    exported = questions_csv([KeptQuestion(date(2026, 1, 1), "unanswered", text, text)]).decode("utf-8-sig")
    _, row = csv.reader(exported.splitlines())
    assert [cell.split(";")[-1][0] for cell in row[2:]] == ["'", "'"]


def test_nothing_is_kept_until_staff_switch_it_on(tmp_path):
    store = StaffStore(tmp_path)
    store.keep_question("Ponds?", "No.", "unanswered")
    assert list(tmp_path.iterdir()) == []
    store.set_keeping_questions(True)
    store.keep_question("Call 608-555-0142", "Is 335 Galena St yours?", "thumbs_down")
    assert store.kept_questions() == [
        KeptQuestion(store.today(), "thumbs_down", "Call [phone removed]", "Is [address removed] yours?")
    ]


def test_a_question_is_listed_once_and_can_be_deleted(tmp_path):
    store = StaffStore(tmp_path)
    store.set_keeping_questions(True)
    for question in ("Koi ponds?", "Bees?", "Goats?", "???"):
        store.keep_question(question, "No.", "unanswered")
    store.keep_question("koi  ponds", "No.", "thumbs_down")
    koi, goats, bees = store.kept_questions()
    assert (koi.question, koi.reason) == ("koi ponds", "thumbs_down")
    store.delete_question(goats.id)
    assert store.kept_questions() == [koi, bees]
    assert b"Goats" not in (tmp_path / "staff.sqlite3").read_bytes()
    with pytest.raises(InputError, match="not kept"):
        store.delete_question(goats.id)
    assert (store.clear_questions(), store.kept_questions()) == (2, [])


def test_a_name_that_is_introduced_and_a_street_with_no_suffix_are_removed():
    said = "My name is Pat Doe and 412 Broadway is my lot"
    assert redact(said) == "My name is [name removed] and [address removed] is my lot"


def test_questions_leave_the_disk_after_90_days_even_when_switched_off(tmp_path):
    days = [date(2026, 1, 1)]
    store = StaffStore(tmp_path, lambda: days[-1])
    store.set_keeping_questions(True)
    store.keep_question("Koi ponds?", "No.", "unanswered")
    store.set_keeping_questions(False)
    days.append(days[0] + timedelta(days=89))
    assert len(store.kept_questions()) == 1
    days.append(days[0] + timedelta(days=90))
    store.records()
    assert b"Koi" not in (tmp_path / "staff.sqlite3").read_bytes()
