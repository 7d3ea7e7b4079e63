import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from assistant.staff import StaffStore, drafts
from assistant.staff.database import Database

DAY = date(2026, 6, 1)
KILLED_BEFORE_THE_COMMIT = """
import sys, time
from assistant.staff import StaffStore, database

def stalling(db, version, migrate=database.migrate):
    db.execute("PRAGMA cache_size = 1")  # so that the file itself is half written
    migrate(db, version)
    print("stalled", flush=True)
    time.sleep(600)

database.migrate = stalling
StaffStore(sys.argv[1]).schedule_history()
"""


def copy(version, folder):
    shutil.copytree(Path(__file__).parent / f"store-v{version}", folder, dirs_exist_ok=True)
    return StaffStore(folder, lambda: DAY)


def sql(folder, statement):
    with closing(sqlite3.connect(folder / "staff.sqlite3", isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def contents(store):
    records = store.records()
    passages = [store.passages(document.id) for document in records.documents]
    return records, passages, store.schedule_history(), store.kept_questions()


@pytest.fixture
def whole(tmp_path_factory):
    """What a first-format store holds after an undisturbed upgrade."""
    return contents(copy(1, tmp_path_factory.mktemp("undisturbed")))


def test_the_upgrade_keeps_every_stored_value(tmp_path):
    store = copy(1, tmp_path)
    queries = [
        f"SELECT {', '.join(row[1] for row in sql(tmp_path, f'PRAGMA table_info({table})'))} FROM {table}"
        for table in ("schedules", "fee_rows", "closures", "documents", "passages", "questions")
    ]
    before = [sql(tmp_path, query) for query in queries]
    store.enter(drafts.ruling("gravel", "pervious", "Board", DAY))
    assert all(before)
    assert [sql(tmp_path, query) for query in queries] == before
    assert sql(tmp_path, "PRAGMA user_version") == [(2,)]
    assert store.records().law_on(DAY).ruling("gravel").answer == "pervious"


def test_a_kill_during_the_upgrade_leaves_a_store_that_opens_whole(tmp_path, whole):
    store, file = copy(1, tmp_path), tmp_path / "staff.sqlite3"
    before = file.read_bytes()
    command = [sys.executable, "-c", KILLED_BEFORE_THE_COMMIT, tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as upgrader:
        said = upgrader.stdout.readline()
        upgrader.kill()
    assert (said.strip(), file.read_bytes() != before) == (b"stalled", True)
    assert contents(store) == whole
    assert sql(tmp_path, "PRAGMA integrity_check") == [("ok",)]


def test_programs_that_start_together_upgrade_it_once(tmp_path, whole):
    copy(1, tmp_path)
    with ThreadPoolExecutor(6) as pool:
        seen = list(pool.map(lambda _: contents(StaffStore(tmp_path, lambda: DAY)), range(6)))
    assert seen == [whole] * 6


def test_an_old_store_that_cannot_be_written_is_read_all_the_same(tmp_path, whole, monkeypatch):
    store, read_only = copy(1, tmp_path), f"{(tmp_path / 'staff.sqlite3').as_uri()}?mode=ro"
    monkeypatch.setattr(
        Database, "_connect", lambda _: sqlite3.connect(read_only, uri=True, isolation_level=None)
    )
    assert contents(store) == whole
    assert sql(tmp_path, "PRAGMA user_version") == [(1,)]


def test_a_question_that_was_kept_twice_is_listed_once(tmp_path):
    store = copy(1, tmp_path)
    sql(tmp_path, "INSERT INTO questions SELECT day, 'thumbs_down', question, answer FROM questions")
    assert [kept.reason for kept in store.kept_questions()] == ["thumbs_down"]


def test_the_second_format_is_read(tmp_path):
    store = copy(2, tmp_path)
    records = store.records()
    law, (commercial, _, reinspection) = records.law_on(DAY), records.schedule.rows
    assert [(each.point, each.answer, each.note) for each in law.rulings] == [
        ("gravel", "impervious", "Memo 12")
    ]
    assert (int(law.figures.erosion_area), law.section_number("1.permitting")) == (5000, "99-9-7")
    assert (law.village.phone, records.entries[1].withdrawn) == ("608-555-0100", DAY)
    assert (commercial.minimum, commercial.maximum, reinspection.amount) == (200, 900, 75)
    assert commercial.kinds and reinspection.due
    assert [kept.question for kept in store.kept_questions()] == ["Koi ponds?"]


def test_an_upgraded_store_has_the_tables_that_the_second_format_fixed(tmp_path):
    for version in (1, 2):
        copy(version, tmp_path / str(version)).records()
    upgraded, fixed = (sql(tmp_path / each, "SELECT sql FROM sqlite_master") for each in "12")
    assert upgraded == fixed, "Version 2 is fixed. Add a step to the schema instead of changing one."
