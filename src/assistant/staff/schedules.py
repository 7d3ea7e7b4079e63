"""Fee schedules in the staff store."""

from collections.abc import Callable
from dataclasses import astuple, dataclass
from datetime import date
from decimal import Decimal
from sqlite3 import Connection
from typing import TYPE_CHECKING, Any

from assistant.rules.facts import Permit
from assistant.rules.fees import Due, FeeRow, FeeSchedule, Kind, Per
from assistant.staff.errors import InputError
from assistant.staff.text import one_line

if TYPE_CHECKING:  # the database's schema imports this module
    from assistant.staff.database import Database

# This module's part of the step from version 1. The defaults leave an older row's fee as it was.
VERSION_2 = tuple(
    f"ALTER TABLE fee_rows ADD COLUMN {column}"
    for column in (
        "block TEXT NOT NULL DEFAULT '1'",
        "rounds_up TEXT NOT NULL DEFAULT 'False'",
        "allowance TEXT NOT NULL DEFAULT '0'",
        "minimum TEXT",
        "maximum TEXT",
        "kinds TEXT NOT NULL DEFAULT ''",
        "due TEXT NOT NULL DEFAULT ''",
        "terms TEXT NOT NULL DEFAULT ''",
        "checked TEXT NOT NULL DEFAULT ''",
    )
)


def _figure(text: str) -> Decimal:
    if not (value := Decimal(text)).is_finite() or value < 0:
        raise ValueError(f"{text} is not an amount or an area")
    return value


# The columns of fee_rows, in the order of FeeRow's fields, and how each is read back.
_READERS: dict[str, Callable[[str], Any]] = {
    "permit": Permit,
    "description": str,
    "amount": _figure,
    "per": Per,
    "effective": date.fromisoformat,
    "resolution": str,
    "tier_start": _figure,
    "tier_end": _figure,
    "block": _figure,
    "rounds_up": lambda text: text == "True",
    "allowance": _figure,
    "minimum": _figure,
    "maximum": _figure,
    "kinds": lambda text: frozenset(map(Kind, text.split())),
    "due": Due,
    "terms": str,
    "checked": str,
}


@dataclass(frozen=True)
class ScheduleVersion:
    number: int
    filename: str
    imported: date
    schedule: FeeSchedule
    in_use: bool


class ScheduleStore:
    """The part of `StaffStore` that holds fee schedules."""

    _database: "Database"
    today: Callable[[], date]

    def import_schedule(self, schedule: FeeSchedule, filename: str, content: bytes) -> None:
        """Put a schedule in use. The one before it stays in the history."""
        with self._database.writing() as db:
            upload = self._database.save_upload(filename, content)
            number = db.execute(
                "INSERT INTO schedules (filename, imported, upload) VALUES (?, ?, ?)",
                (one_line(filename), self.today().isoformat(), upload),
            ).lastrowid
            db.executemany(
                f"INSERT INTO fee_rows VALUES (?, ?{', ?' * len(_READERS)})",
                ((number, position, *_columns(row)) for position, row in enumerate(schedule.rows)),
            )
            db.execute("UPDATE state SET schedule = ?", (number,))

    def schedule_history(self) -> list[ScheduleVersion]:
        """Newest first."""
        query = """SELECT number, filename, imported, number IS (SELECT schedule FROM state)
                   FROM schedules ORDER BY number DESC"""
        with self._database.reading() as db:
            if db is None:
                return []
            return [
                ScheduleVersion(
                    number, filename, date.fromisoformat(day), _schedule(db, number), bool(in_use)
                )
                for number, filename, day, in_use in db.execute(query).fetchall()
            ]

    def restore_schedule(self, number: int) -> None:
        if all(version.number != number for version in self.schedule_history()):
            raise InputError(f"There is no schedule number {number} in the history.")
        with self._database.writing() as db:
            db.execute("UPDATE state SET schedule = ?", (number,))

    def clear_schedule(self) -> None:
        """Go back to having none. The one that was in use stays in the history."""
        with self._database.writing() as db:
            db.execute("UPDATE state SET schedule = NULL")


def schedule_in_use(db: Connection) -> FeeSchedule | None:
    (number,) = db.execute("SELECT schedule FROM state").fetchone()
    return None if number is None else _schedule(db, number)


def _columns(row: FeeRow) -> list[str | None]:
    values = (" ".join(sorted(value)) if isinstance(value, frozenset) else value for value in astuple(row))
    return [None if value is None else str(value) for value in values]


def _schedule(db: Connection, number: int) -> FeeSchedule:
    query = f"SELECT {', '.join(_READERS)} FROM fee_rows WHERE schedule = ? ORDER BY position"
    return FeeSchedule(tuple(_row(texts) for texts in db.execute(query, (number,))))


def _row(texts: tuple[str | None, ...]) -> FeeRow:
    pairs = zip(_READERS.values(), texts, strict=True)
    values: list[Any] = [None if text is None else read(text) for read, text in pairs]
    return FeeRow(*values)
