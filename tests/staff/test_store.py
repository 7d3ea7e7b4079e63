import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from assistant.retrieval import Passage
from assistant.rules import Permit, Project, Range
from assistant.rules.fees import permit_fee
from assistant.staff import InputError, Records, StaffStore, StoreError
from assistant.staff.database import Database
from assistant.staff.fees import TEMPLATE, read_fee_file

DAY = date(2027, 3, 29)
PASSAGES = [Passage("A silt fence stands 24 inches high.", 2, "Fences")]
KILLED_PART_WAY = """
import sys, time
from assistant.retrieval import Passage
from assistant.staff import StaffStore

class Stalling(list):
    def __iter__(self):
        # More than SQLite's cache holds, so that the file itself is half written.
        yield from [Passage("x" * 900)] * 10_000
        print("stalled", flush=True)
        time.sleep(600)

StaffStore(sys.argv[1]).add_document("Big", "big.txt", b"big", Stalling())
"""


@pytest.fixture
def store(tmp_path):
    """A copy of a store in the first format, which every later version must still read."""
    shutil.copytree(Path(__file__).parent / "store-v1", tmp_path, dirs_exist_ok=True)
    return StaffStore(tmp_path, lambda: date(2026, 6, 1))


def load(store, amount):
    content = f"{TEMPLATE}erosion,Fee,{amount},,2026-01-01,R-1,0,500\n".encode()
    store.import_schedule(schedule := read_fee_file(content).schedule, "../fees.csv", content)
    return schedule


def test_reading_creates_nothing(tmp_path):
    store = StaffStore(tmp_path / "new")
    assert (store.records(), store.schedule_history(), store.kept_questions()) == (Records(), [], [])
    assert list(tmp_path.iterdir()) == []


def test_the_first_format_is_read(store):
    records = store.records()
    project = Project(disturbed=Range.exactly(6_000))
    assert permit_fee(Permit.EROSION, project, records.schedule, store.today()).total == 305
    assert records.calendar.closures == {date(2026, 7, 6): "Training"}
    assert store.passages(records.documents[0].id) == PASSAGES
    assert [kept.question for kept in store.kept_questions()] == ["Koi ponds?"]


def test_another_stores_change_moves_a_deadline_at_once(store, tmp_path):
    assert store.records() is store.records()
    StaffStore(tmp_path).add_closure(date(2027, 3, 30))
    assert store.records().calendar.count(DAY, 1)[0] == date(2027, 3, 31)
    StaffStore(tmp_path).remove_closure(date(2027, 3, 30))
    assert store.records().calendar.count(DAY, 1)[0] == date(2027, 3, 30)


def test_an_earlier_schedule_can_be_restored(store):
    second = load(store, "10.10")
    assert load(store, "20") == store.records().schedule
    store.restore_schedule(2)
    assert store.records().schedule == second
    assert [(v.number, v.in_use) for v in store.schedule_history()] == [(3, False), (2, True), (1, False)]
    with pytest.raises(InputError, match="no schedule number 9"):
        store.restore_schedule(9)


def test_a_file_is_kept_once_and_goes_with_its_document(tmp_path):
    store = StaffStore(tmp_path)
    document, _ = store.add_document("Rules", "../a.txt", b"text", PASSAGES)
    assert store.add_document("Again", "b.txt", b"text", PASSAGES) == (document, False)
    with pytest.raises(InputError, match="Another document"):
        store.add_document("rules", "c.txt", b"other", PASSAGES)
    assert [file.read_bytes() for file in (tmp_path / "uploads").iterdir()] == [b"text"]
    store.remove_document(document.id)
    assert (store.records().documents, store.passages(document.id)) == ((), [])
    assert list((tmp_path / "uploads").iterdir()) == []


def test_a_kill_part_way_leaves_the_old_state_whole(store, tmp_path):
    before, file = store.records(), tmp_path / "staff.sqlite3"
    size = file.stat().st_size
    with subprocess.Popen(
        [sys.executable, "-c", KILLED_PART_WAY, tmp_path], stdout=subprocess.PIPE
    ) as writer:
        said = writer.stdout.readline()
        writer.kill()
    assert (said.strip(), file.stat().st_size > size) == (b"stalled", True)
    assert StaffStore(tmp_path, store.today).records() == before
    assert file.stat().st_size == size
    assert store.add_document("Big", "big.txt", b"big", PASSAGES)[1]


def test_writers_that_start_together_all_succeed(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda day: StaffStore(tmp_path).add_closure(date(2027, 3, day)), range(1, 17)))
    assert len(StaffStore(tmp_path).records().calendar.closures) == 16


def newer(file):
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("spoil", "cause"), [(newer, "newer version"), (lambda file: file.write_bytes(b"?" * 5_000), "damaged")]
)
def test_a_store_that_cannot_be_read_is_refused_and_left_alone(store, tmp_path, spoil, cause):
    spoil(file := tmp_path / "staff.sqlite3")
    before = file.read_bytes()
    for use in (store.records, lambda: store.add_closure(DAY)):
        with pytest.raises(StoreError, match=cause):
            use()
    store.keep_question("Ponds?", "No.", "unanswered")
    assert file.read_bytes() == before


# SQLite's own switches raise the real errors, where permissions would not stop the root user.
@pytest.mark.parametrize(
    ("pragma", "cause"), [("query_only = ON", "read-only"), ("max_page_count = 1", "disk is full")]
)
def test_a_read_only_or_full_folder_says_so_and_loses_nothing(store, tmp_path, monkeypatch, pragma, cause):
    before, connect = store.records(), Database._connect

    def limited(database):
        (db := connect(database)).execute(f"PRAGMA {pragma}")
        return db

    monkeypatch.setattr(Database, "_connect", limited)
    with pytest.raises(StoreError, match=f"were not changed: .*{cause}"):
        store.add_document("Big", "big.txt", b"big", PASSAGES * 1_000)
    store.keep_question("Ponds? " * 999, "No. " * 999, "unanswered")
    assert StaffStore(tmp_path, store.today).records() == before


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match="ASSISTANT_DATA_DIR"):
        StaffStore(tmp_path / "file" / "data").add_closure(DAY)
