"""The whole assistant, when its files, its clock or its visitors misbehave."""

import gc
import os
import pickle
import shutil
import subprocess
import sys
import threading
import weakref
from datetime import UTC, date, datetime
from itertools import cycle, islice

import pytest

from assistant import Assistant, Settings
from assistant.retrieval import CacheError, Passage
from assistant.staff import StoreError
from assistant.web.visit import Visit

REGRADING = "I'm regrading 6,000 sq ft of my yard. Do I need a permit?"
FENCE = Passage("Silt fence shall be trenched at least six inches into the ground.", 4)
FENCE_QUESTION = "How deep must silt fence be trenched into the ground?"
PATIENCE = 120


def needs_a_permit(assistant):
    return assistant.conversation().ask(REGRADING).findings["erosion_permit"] == "required"


def quotes_the_manual(assistant):
    return FENCE.text in [cited.quote for cited in assistant.conversation().ask(FENCE_QUESTION).citations]


def add_manual(assistant):
    assistant.store.add_document("Manual", "manual.txt", FENCE.text.encode(), [FENCE])


@pytest.fixture
def own_cache(assistant, tmp_path):
    """A copy to spoil. Only a document's index is spoiled: all are kept alike, and it rebuilds at once."""
    assistant.warm()
    shutil.copytree(
        assistant.settings.cache_dir, tmp_path / "cache", ignore=shutil.ignore_patterns("document-*")
    )
    return Settings(cache_dir=tmp_path / "cache")


@pytest.mark.parametrize(
    "spoil", [lambda file: file.write_bytes(file.read_bytes()[:-9]), lambda file: shutil.rmtree(file.parent)]
)
def test_a_damaged_or_deleted_index_is_rebuilt_at_the_next_start(own_cache, spoil):
    add_manual(first := Assistant(own_cache))
    first.warm()
    (file,) = own_cache.cache_dir.rglob("document-*/*/*.npz")
    whole = file.stat().st_size
    spoil(file)
    assert quotes_the_manual(Assistant(own_cache))
    assert file.stat().st_size == whole


def test_deleting_the_cache_does_not_disturb_a_running_assistant(own_cache):
    (running := Assistant(own_cache)).warm()
    shutil.rmtree(own_cache.cache_dir)
    add_manual(running)
    assert needs_a_permit(running) and quotes_the_manual(running)


@pytest.fixture
def slow_to_index(own_cache, monkeypatch):
    """An assistant with a new document, whose indexing lasts until the event is set."""
    may_finish, running = threading.Event(), Assistant(own_cache)
    passages = running.store.passages
    monkeypatch.setattr(running.store, "passages", lambda key: may_finish.wait(PATIENCE) and passages(key))
    running.warm()
    add_manual(running)
    yield running, may_finish
    may_finish.set()


def test_indexing_never_falls_to_a_visitor(slow_to_index):
    running, may_finish = slow_to_index
    assert needs_a_permit(running) and running.records().unsearched == ("Manual",)
    may_finish.set()
    running.index_documents()
    assert quotes_the_manual(running) and running.records().unsearched == ()


def test_indexing_goes_on_when_the_clerk_leaves_the_page(own_cache):
    def leave(*_):
        raise KeyboardInterrupt

    (running := Assistant(own_cache)).warm()
    add_manual(running)
    with pytest.raises(KeyboardInterrupt):
        running.index_documents(leave)
    for thread in threading.enumerate():
        if thread.name == "indexing":
            thread.join(PATIENCE)
    assert running.records().unsearched == ()


def test_a_cache_that_takes_no_more_leaves_out_only_the_new_document(own_cache):
    add_manual(first := Assistant(own_cache))
    first.warm()
    known = set(own_cache.cache_dir.rglob("document-*"))
    first.store.add_document("Ponds", "ponds.txt", b"ponds", [Passage("A pond has a safety shelf.")])
    first.index_documents()
    (folder,) = set(own_cache.cache_dir.rglob("document-*")) - known
    shutil.rmtree(folder)
    folder.touch()  # in the way of the index

    running = Assistant(own_cache)
    assert needs_a_permit(running) and quotes_the_manual(running)
    assert running.records().unsearched == ("Ponds",)
    with pytest.raises(CacheError):
        running.index_documents()
    folder.unlink()
    running.index_documents()
    assert running.records().unsearched == ()


def test_a_damaged_store_is_logged_once_and_answers_go_on(caplog):
    running = Assistant()
    (running.settings.data_dir / "staff.sqlite3").write_bytes(b"not a database" * 100)
    assert needs_a_permit(running) and running.records().unavailable
    assert "cannot be read" in running.conversation().ask(REGRADING).model_dump_json()
    assert (
        str(running.settings.data_dir) not in running.conversation().ask("What is the fee?").model_dump_json()
    )
    assert (
        sum("damaged" in record.message for record in caplog.records if record.name == "assistant.api") == 1
    )


def test_a_data_folder_that_cannot_be_made_still_lets_it_answer(tmp_path):
    (tmp_path / "file").touch()
    running = Assistant(Settings(data_dir=tmp_path / "file" / "data"))
    with pytest.raises(StoreError, match=r"were not changed.*ASSISTANT_DATA_DIR"):
        running.store.add_closure(date(2027, 3, 29))
    assert needs_a_permit(running)


def test_a_disk_that_fills_during_an_upload_gives_one_line_and_loses_nothing(tmp_path):
    resource = pytest.importorskip("resource")
    store = Assistant().store
    store.add_closure(date(2027, 3, 29), "Training")
    before = store.records()
    (manual := tmp_path / "manual.txt").write_text(f"{FENCE.text}\n\n" * 5000)
    done = subprocess.run(
        [sys.executable, "-m", "assistant.cli", "documents", "add", manual, "--title", "Manual"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000)),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1 and "the disk is full" in done.stderr
    assert store.records() == before
    assert list((Settings().data_dir / "uploads").iterdir()) == []


@pytest.mark.parametrize(
    ("instant", "today"),
    [
        (datetime(2027, 1, 5, 5, 59, tzinfo=UTC), date(2027, 1, 4)),
        (datetime(2027, 1, 5, 6, 0, tzinfo=UTC), date(2027, 1, 5)),
        (datetime(2027, 7, 7, 4, 59, tzinfo=UTC), date(2027, 7, 6)),
        (datetime(2027, 7, 7, 5, 0, tzinfo=UTC), date(2027, 7, 7)),
    ],
)
def test_the_day_turns_at_midnight_in_wisconsin(assistant, monkeypatch, instant, today):
    class Clock(datetime):
        @classmethod
        def now(cls, tz=None):
            return instant.astimezone(tz)

    chat = assistant.conversation()  # opened before, as a tab left overnight is
    monkeypatch.setattr("assistant.staff.store.datetime", Clock)
    answer = chat.ask("My erosion control permit was issued today. When does it expire?")
    assert (answer.findings["permit_expires"] - today).days == 180


@pytest.mark.parametrize("zone", ["<+14>-14", "<-12>12"])  # at any hour, one is on another day
def test_the_servers_time_zone_does_not_change_today(assistant, zone):
    script = "from assistant import Assistant; print(Assistant().today())"
    before = assistant.today()
    output = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"TZ": zone}, text=True)
    assert date.fromisoformat(output.strip()) in (before, assistant.today())


def test_a_conversation_stops_growing(assistant):
    pieces = ", ".join(f"another {size} sq ft patio" for size in range(100, 130))
    messages = cycle(
        [f"We are also adding {pieces}.", "Why?", "What if it were 900 sq ft?", "What is a BMP?"]
    )
    chat, sizes = assistant.conversation(), []
    for _ in range(2):
        for message in islice(messages, 40):
            chat.ask(message)
        sizes.append(len(pickle.dumps((chat._state, chat._supposed))))
    assert sizes[1] <= sizes[0] * 1.05 < 200_000


def test_asking_why_again_and_again_does_not_lengthen_the_answer(assistant):
    chat = assistant.conversation()
    for opening in (REGRADING, "What is a BMP?"):
        chat.ask(opening)
        assert len({chat.ask("Why?").text for _ in range(5)}) == 1


def test_a_conversation_is_freed_when_its_visit_ends(assistant):
    visit = Visit(assistant)
    visit.ask(REGRADING)
    conversation = weakref.ref(visit.chat.conversation)
    visit.forget()
    gc.collect()
    assert conversation() is None
