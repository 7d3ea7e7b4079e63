from datetime import date

import pytest

from assistant.cli import main
from assistant.law import Law
from assistant.staff import StaffStore

DAY = date(2027, 2, 1)
GRAVEL = ["rulings", "set", "gravel", "impervious", "--by", "Village Engineer", "--effective", "2027-02-01"]


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("ASSISTANT_DATA_DIR", str(tmp_path))
    return StaffStore(tmp_path)


@pytest.fixture
def run(capsys, store):
    def run(*arguments, status=0):
        assert main(arguments) == status
        return "".join(capsys.readouterr())

    return run


def test_a_ruling_is_previewed_entered_listed_and_withdrawn(run, store):
    assert "after:  Erosion permit: required. Stormwater permit: required" in run(*GRAVEL, "--preview")
    assert store.records().entries == ()
    assert "Saved as entry 1." in run(*GRAVEL)
    assert store.records().law_on(DAY).ruling("gravel").by == "Village Engineer"
    assert "Entry 1: impervious. Village ruling by Village Engineer" in run("rulings", "list")
    assert 'no entry "1"' in run("amendments", "withdraw", "1", status=1)
    run("rulings", "withdraw", "gravel")
    assert store.records().law_on(DAY) == Law()
    assert "Withdrawn on" in run("rulings", "history")


def test_an_amendment_a_section_number_and_a_detail_are_entered(run, store):
    run("amendments", "add", "erosion_area", "5000", "--ordinance", "2027-3", "--effective", "2/1/2027")
    run("sections", "set", "1.permitting", "Sec. 10-9-7")
    run("contact", "set", "erosion-form", "At the counter")
    law = store.records().law_on(DAY)
    assert (int(law.figures.erosion_area), law.section_number("1.permitting.7")) == (5000, "10-9-7")
    assert "Ordinance 2027-3" in run("amendments", "list")
    assert "10-9-7" in run("sections", "list")
    assert "At the counter" in run("contact", "list")


def test_a_subject_with_several_entries_is_not_withdrawn_by_name(run):
    run(*GRAVEL)
    run(*GRAVEL[:-1], "2027-03-01")
    assert "Give the number of one" in run("rulings", "withdraw", "gravel", status=1)


def test_kept_questions_are_listed_deleted_and_cleared(run, store):
    run("questions", "on")
    for question in ("Bees?", "Goats?"):
        store.keep_question(question, "No.", "unanswered")
    run("questions", "delete", run("questions", "list").splitlines()[1].split()[0])
    assert [kept.question for kept in store.kept_questions()] == ["Bees?"]
    assert run("questions", "clear") == "Deleted 1 question.\n"
