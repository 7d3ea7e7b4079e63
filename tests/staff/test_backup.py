import shutil
import sqlite3
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta
from itertools import count
from pathlib import Path

import pytest

from assistant import Settings
from assistant.cli import main
from assistant.retrieval import Passage
from assistant.staff import InputError, StaffStore, StoreError
from assistant.staff.backup import make_backup, restore_backup

FIRST_RELEASE = Path(__file__).parent / "store-v1"
DAY = date(2031, 3, 3)


@pytest.fixture
def data(tmp_path):
    return Path(shutil.copytree(FIRST_RELEASE, tmp_path / "data"))


@pytest.fixture
def good(data, tmp_path):
    make_backup(data, file := tmp_path / "good.zip")
    return file


def everything(folder):
    store = StaffStore(folder)
    records = store.records()
    uploads = {file.name: file.read_bytes() for file in (folder / "uploads").iterdir()}
    return records, store.schedule_history(), [store.passages(each.id) for each in records.documents], uploads


def add_document(store, number):
    text = f"Fence {number} stands 24 inches high."
    return store.add_document(f"Manual {number}", "a.txt", text.encode(), [Passage(text)])[0]


def execute(folder, statement):
    with closing(sqlite3.connect(folder / "staff.sqlite3")) as db, db:
        db.execute(statement)


def zipped(folder):
    return Path(shutil.make_archive(str(folder), "zip", folder.parent, folder.name))


def test_the_commands_move_a_store_to_a_new_folder(data, tmp_path, monkeypatch, capsys):
    file, new = str(tmp_path / "backup.zip"), Settings().data_dir
    with monkeypatch.context() as patch:
        patch.setenv("ASSISTANT_DATA_DIR", str(data))
        assert main(["backup", file]) == 0
    assert main(["restore", file]) == 0
    said = capsys.readouterr().out
    assert said.count("1 document") == 2 and "replaced" not in said
    assert everything(new) == everything(data)


def test_a_restore_reaches_a_running_store_and_can_be_undone(data, good):
    running, before = StaffStore(data), everything(data)
    add_document(running, 1)
    after = everything(data)
    assert len(running.records().documents) == 2
    replaced = restore_backup(data, good).replaced
    assert everything(data) == before and running.records() == before[0]
    restore_backup(data, replaced)
    assert everything(data) == after


def test_a_zipped_copy_of_the_first_releases_folder_restores(data, tmp_path):
    restore_backup(tmp_path / "new", zipped(data))
    assert everything(tmp_path / "new") == everything(data)


def empty_the_file(folder):
    (folder / "staff.sqlite3").write_bytes(b"")


def cut_the_file(folder):
    (file := folder / "staff.sqlite3").write_bytes(file.read_bytes()[:9000])


DAMAGE = {
    "empty": empty_the_file,
    "cut": cut_the_file,
    "deleted": lambda folder: (folder / "staff.sqlite3").unlink(),
    "overwritten": lambda folder: (folder / "staff.sqlite3").write_bytes(b"?" * 5000),
    "bad value": lambda folder: execute(folder, "UPDATE fee_rows SET amount = 'lots'"),
    "lost passages": lambda folder: execute(folder, "DELETE FROM passages"),
    "lost upload": lambda folder: next((folder / "uploads").iterdir()).unlink(),
    "changed upload": lambda folder: next((folder / "uploads").iterdir()).write_text("other"),
    "newer": lambda folder: execute(folder, "PRAGMA user_version = 99"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_replaces_no_backup_and_is_mended_by_one(data, good, damage):
    before, backup = everything(data), good.read_bytes()
    DAMAGE[damage](data)
    with pytest.raises(StoreError, match=r"damaged|missing|newer"):
        make_backup(data, good)
    assert good.read_bytes() == backup and not list(good.parent.glob(".*"))
    with zipfile.ZipFile(restore_backup(data, good).replaced) as kept:
        assert "staff.sqlite3" in kept.namelist()
    assert everything(data) == before


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_backup_changes_nothing(data, tmp_path, damage):
    before = everything(data)
    DAMAGE[damage](other := Path(shutil.copytree(data, tmp_path / "other")))
    with pytest.raises(InputError, match="nothing was changed"):
        restore_backup(data, zipped(other))
    assert everything(data) == before and not (data / "replaced").exists()


@pytest.mark.parametrize("keep", [0, 30, -30])
def test_an_incomplete_download_is_refused(data, good, keep):
    good.write_bytes(good.read_bytes()[:keep])
    with pytest.raises(InputError, match="incomplete"):
        restore_backup(data, good)


def test_a_mistyped_data_folder_or_file_name_costs_nothing(data, good, tmp_path):
    with pytest.raises(InputError, match="Nothing is stored"):
        make_backup(tmp_path / "typo", good)
    with pytest.raises(InputError, match="another name"):
        make_backup(data, data / "staff.sqlite3")
    with pytest.raises(StoreError, match="No such file"):
        restore_backup(data, tmp_path / "typo.zip")
    assert make_backup(tmp_path / "typo", tmp_path / "first.zip") == "no records"


@pytest.mark.parametrize("damage", ["empty", "deleted"])
def test_an_empty_database_beside_uploads_is_not_a_new_store(data, damage):
    DAMAGE[damage](data)
    for use in (StaffStore(data).records, lambda: StaffStore(data).add_closure(DAY)):
        with pytest.raises(StoreError, match="uploads beside it"):
            use()


@pytest.mark.parametrize(
    "statement",
    [
        "INSERT INTO closures VALUES ('soon', '')",
        "UPDATE documents SET title = x'ff'",
        "UPDATE documents SET title = CAST(x'ff' AS TEXT)",
        "UPDATE fee_rows SET permit = 'dog'",
        "DELETE FROM state",
        "INSERT INTO entries VALUES (1, 'amendment', 'erosion_area', 'NaN', '', '', '', '2020-01-01', '')",
        "INSERT INTO entries VALUES (1, 'ruling', 'junk', 'junk', '', NULL, '', '2020-01-01', NULL)",
    ],
)
def test_one_bad_stored_value_is_a_message(data, statement):
    StaffStore(data).records()  # brings it to the current format
    execute(data, statement)
    with pytest.raises(StoreError, match="damaged"):
        StaffStore(data).records()


@pytest.mark.slow
def test_50_backups_taken_under_writes_all_restore_whole(data, tmp_path):
    done = threading.Event()

    def write(first):
        store = StaffStore(data)
        for number in count(first, 2):
            document = add_document(store, number)
            store.add_closure(DAY + timedelta(number))
            store.remove_document(document.id)
            if done.wait(0.005):
                return

    with ThreadPoolExecutor(2) as pool:
        writers = [pool.submit(write, first) for first in (0, 1)]
        try:
            for number in range(50):
                make_backup(data, tmp_path / f"{number}.zip")
        finally:
            done.set()
    assert [writer.exception() for writer in writers] == [None, None]

    closures = []
    for number in range(50):
        restore_backup(new := tmp_path / str(number), tmp_path / f"{number}.zip")
        records, history, passages, uploads = everything(new)
        assert [len(each) for each in passages] == [each.passage_count for each in records.documents]
        assert {each.id for each in records.documents} <= {name[:64] for name in uploads} and history
        closures.append(len(records.calendar.closures))
    assert closures == sorted(closures) and closures[0] < closures[-1]
