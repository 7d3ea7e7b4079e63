"""What staff have supplied: fee schedules, the Village's entries, closures, documents and kept questions."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from hashlib import sha256
from pathlib import Path
from sqlite3 import Connection
from zoneinfo import ZoneInfo

from assistant.retrieval import Passage
from assistant.rules.calendar import VillageCalendar
from assistant.staff.database import Database
from assistant.staff.drafts import label
from assistant.staff.errors import InputError
from assistant.staff.ledger import EntryStore, stored_entries
from assistant.staff.questions import QuestionStore
from assistant.staff.records import Document, Records
from assistant.staff.schedules import ScheduleStore, schedule_in_use
from assistant.staff.text import one_line


def village_today() -> date:
    return datetime.now(ZoneInfo("America/Chicago")).date()


class StaffStore(ScheduleStore, EntryStore, QuestionStore):
    """Safe to share between threads. Nothing is created on disk before the first change."""

    def __init__(self, data_dir: Path, today: Callable[[], date] = village_today) -> None:
        self._database = Database(Path(data_dir))
        self.today = today
        self._cached: tuple[str, Records] | None = None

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
                records = Records(schedule, calendar, _documents(db), bool(keeps), stored_entries(db))
                self._cached = cached = (revision, records)
            return cached[1]

    def add_closure(self, day: date, reason: str = "") -> None:
        reason = label(reason, "reason")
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
        title, digest = label(title, "title"), sha256(content).hexdigest()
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


def _documents(db: Connection) -> tuple[Document, ...]:
    rows = db.execute("SELECT id, title, filename, added, passage_count FROM documents ORDER BY rowid")
    return tuple(
        Document(digest, title, filename, date.fromisoformat(added), count)
        for digest, title, filename, added, count in rows
    )
