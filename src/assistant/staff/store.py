"""What staff have supplied: fee schedules, closures, documents and kept questions."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from hashlib import sha256
from pathlib import Path
from sqlite3 import Connection
from zoneinfo import ZoneInfo

from assistant.retrieval import Passage
from assistant.rules.calendar import VillageCalendar
from assistant.staff.database import Database
from assistant.staff.errors import InputError, StoreError
from assistant.staff.questions import KEPT_DAYS, MAX_KEPT, redact
from assistant.staff.records import Document, KeptQuestion, Reason, Records
from assistant.staff.schedules import ScheduleStore, schedule_in_use
from assistant.staff.text import one_line

MAX_LABEL = 150
_log = logging.getLogger(__name__)


def village_today() -> date:
    return datetime.now(ZoneInfo("America/Chicago")).date()


class StaffStore(ScheduleStore):
    """Safe to share between threads. Nothing is created on disk before the first change."""

    def __init__(self, data_dir: Path, today: Callable[[], date] = village_today) -> None:
        self._database = Database(Path(data_dir))
        self.today = today
        self._cached: tuple[str, Records] | None = None
        self._expired_on: date | None = None

    def records(self) -> Records:
        self._expire_questions()
        with self._database.reading() as db:
            if db is None:
                return Records()
            revision, keeps = db.execute("SELECT revision, keeps_questions FROM state").fetchone()
            cached = self._cached
            if cached is None or cached[0] != revision:
                closures = db.execute("SELECT day, reason FROM closures ORDER BY day")
                calendar = VillageCalendar({date.fromisoformat(day): reason for day, reason in closures})
                schedule = schedule_in_use(db)
                self._cached = cached = (revision, Records(schedule, calendar, _documents(db), bool(keeps)))
            return cached[1]

    def add_closure(self, day: date, reason: str = "") -> None:
        reason = _label(reason, "reason")
        with self._database.writing() as db:
            db.execute("INSERT OR REPLACE INTO closures VALUES (?, ?)", (day.isoformat(), reason))

    def remove_closure(self, day: date) -> None:
        if day not in self.records().calendar.closures:
            raise InputError(f"{day} is not among the closed days that staff added.")
        with self._database.writing() as db:
            db.execute("DELETE FROM closures WHERE day = ?", (day.isoformat(),))

    def add_document(
        self, title: str, filename: str, content: bytes, passages: Sequence[Passage]
    ) -> tuple[Document, bool]:
        """The stored document, and whether it is new: the same file is kept only once."""
        title, digest = _label(title, "title"), sha256(content).hexdigest()
        if not title:
            raise InputError("Give the document a title. Answers cite it by that title.")
        with self._database.writing() as db:
            stored = _documents(db)
            if same := next((document for document in stored if document.id == digest), None):
                return same, False
            if any(document.title.casefold() == title.casefold() for document in stored):
                raise InputError(f'Another document is titled "{title}". Remove it or choose another title.')
            document = Document(digest, title, one_line(filename), self.today(), len(passages))
            upload = self._database.save_upload(filename, content)
            db.execute(
                "INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?)",
                (digest, title, document.filename, document.added.isoformat(), len(passages), upload),
            )
            db.executemany(
                "INSERT INTO passages VALUES (?, ?, ?, ?, ?)",
                ((digest, position, p.text, p.page, p.heading) for position, p in enumerate(passages)),
            )
            return document, True

    def remove_document(self, document_id: str) -> None:
        with self._database.writing() as db:
            found = db.execute("SELECT upload FROM documents WHERE id = ?", (document_id,)).fetchone()
            if found is None:
                raise InputError("That document is no longer stored.")
            db.execute("DELETE FROM documents WHERE id = ?", (document_id,))
        self._database.discard_upload(found[0])

    def passages(self, document_id: str) -> list[Passage]:
        query = "SELECT text, page, heading FROM passages WHERE document = ? ORDER BY position"
        with self._database.reading() as db:
            return [Passage(*row) for row in db.execute(query, (document_id,))] if db else []

    def set_keeping_questions(self, keep: bool) -> None:
        with self._database.writing() as db:
            db.execute("UPDATE state SET keeps_questions = ?", (keep,))

    def keep_question(self, question: str, answer_text: str, reason: Reason) -> None:
        """Never raises: a resident's answer must not fail because the folder is full."""
        try:
            if not self.records().keeps_questions or not question.strip():
                return
            row = (self.today().isoformat(), reason, redact(question), redact(answer_text))
            with self._database.writing() as db:
                db.execute("INSERT INTO questions SELECT ?, ?, ?, ? FROM state WHERE keeps_questions", row)
                db.execute("DELETE FROM questions WHERE rowid <= last_insert_rowid() - ?", (MAX_KEPT,))
        except StoreError as error:
            _log.warning("A question was not kept. %s", error)

    def kept_questions(self) -> list[KeptQuestion]:
        """Newest first."""
        self._expire_questions()
        query = "SELECT day, reason, question, answer FROM questions WHERE day > ? ORDER BY rowid DESC"
        with self._database.reading() as db:
            rows = db.execute(query, (self._last_expired_day(),)) if db else ()
            return [KeptQuestion(date.fromisoformat(day), *rest) for day, *rest in rows]

    def _last_expired_day(self) -> str:
        return (self.today() - timedelta(days=KEPT_DAYS)).isoformat()

    def _expire_questions(self) -> None:
        """At each day's first use, so that questions go on time even after keeping is switched off."""
        if self._expired_on == self.today():
            return
        self._expired_on, cutoff = self.today(), (self._last_expired_day(),)
        with suppress(StoreError):  # a read-only folder must still answer
            with self._database.reading() as db:
                due = db and db.execute("SELECT 1 FROM questions WHERE day <= ?", cutoff).fetchone()
            if due:
                with self._database.writing() as db:
                    db.execute("DELETE FROM questions WHERE day <= ?", cutoff)


def _label(text: str, name: str) -> str:
    if len(text := one_line(text)) > MAX_LABEL:
        raise InputError(f"The {name} is longer than {MAX_LABEL} characters.")
    return text


def _documents(db: Connection) -> tuple[Document, ...]:
    rows = db.execute("SELECT id, title, filename, added, passage_count FROM documents ORDER BY rowid")
    return tuple(
        Document(digest, title, filename, date.fromisoformat(added), count)
        for digest, title, filename, added, count in rows
    )
