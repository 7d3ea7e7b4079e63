"""Kept questions: how they are stored, listed and exported."""

import csv
import io
import logging
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from assistant.staff.database import Database
from assistant.staff.errors import InputError, StoreError
from assistant.staff.redaction import question_id, redact
from assistant.staff.text import one_line

KEPT_DAYS = 90
MAX_KEPT = 10_000  # the newest; visitors must not be able to fill the disk
REASONS = {"unanswered": "Not answered", "thumbs_down": "Thumbs down"}
NOTICE = (
    f"Village staff keep unanswered questions and thumbs-down answers for {KEPT_DAYS} days. "
    "Names and some addresses stay in them, so leave out personal details."
)
_log = logging.getLogger(__name__)

Reason = Literal["unanswered", "thumbs_down"]


@dataclass(frozen=True)
class KeptQuestion:
    day: date
    reason: Reason
    question: str
    answer: str

    @property
    def id(self) -> str:
        return question_id(self.question)


class QuestionStore:
    """The part of `StaffStore` that keeps questions."""

    _database: Database
    today: Callable[[], date]
    _expired_on: date | None = None

    def set_keeping_questions(self, keep: bool) -> None:
        with self._database.writing() as db:
            db.execute("UPDATE state SET keeps_questions = ?", (keep,))

    def keep_question(self, question: str, answer_text: str, reason: Reason) -> bool:
        """Whether it was kept. A repeat replaces the one before. Never raises, so no answer fails for it."""
        try:
            with self._database.reading() as db:
                keeping = db and db.execute("SELECT 1 FROM state WHERE keeps_questions").fetchone()
            if not keeping or not re.search(r"\w", question):
                return False
            question = redact(question)
            row = (str(self.today()), reason, question, redact(answer_text), question_id(question))
            with self._database.writing() as db:
                db.execute("DELETE FROM questions WHERE id = ?", row[-1:])
                added = db.execute(
                    "INSERT INTO questions SELECT ?, ?, ?, ?, ? FROM state WHERE keeps_questions",
                    row,
                )
                oldest = "SELECT rowid FROM questions ORDER BY rowid DESC LIMIT -1 OFFSET ?"
                db.execute(f"DELETE FROM questions WHERE rowid IN ({oldest})", (MAX_KEPT,))
        except StoreError as error:
            _log.warning("A question was not kept. %s", error)
            return False
        return added.rowcount > 0

    def kept_questions(self) -> list[KeptQuestion]:
        """Newest first."""
        self._expire_questions()
        query = """SELECT day, reason, question, answer FROM questions
                   WHERE day > ? AND rowid IN (SELECT max(rowid) FROM questions GROUP BY id)
                   ORDER BY rowid DESC"""
        with self._database.reading() as db:
            rows = db.execute(query, (self._last_expired_day(),)) if db else ()
            return [KeptQuestion(date.fromisoformat(day), *rest) for day, *rest in rows]

    def delete_question(self, kept_id: str) -> None:
        with self._database.writing() as db:
            if not db.execute("DELETE FROM questions WHERE id = ?", (one_line(kept_id),)).rowcount:
                raise InputError("That question is not kept. It may have been deleted already.")

    def clear_questions(self) -> int:
        """How many were deleted."""
        with self._database.writing() as db:
            (count,) = db.execute("SELECT count(DISTINCT id) FROM questions").fetchone()
            db.execute("DELETE FROM questions")
        return int(count)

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


def questions_csv(questions: Iterable[KeptQuestion]) -> bytes:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    output = io.StringIO()
    writer = csv.writer(output, quoting=csv.QUOTE_ALL)
    writer.writerow(["day", "reason", "question", "answer"])
    for kept in questions:
        writer.writerow([kept.day, REASONS[kept.reason], inert(kept.question), inert(kept.answer)])
    return output.getvalue().encode("utf-8-sig")


def inert(cell: str) -> str:
    # After a semicolon too, where a spreadsheet set to another region starts a new cell.
    return re.sub(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""", r"\1'", one_line(cell))
