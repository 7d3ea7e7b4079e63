"""Fee schedules in the staff store."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from sqlite3 import Connection
from typing import TYPE_CHECKING

from assistant.rules.facts import Permit
from assistant.rules.fees import FeeRow, FeeSchedule, Per
from assistant.staff.errors import InputError
from assistant.staff.text import one_line

if TYPE_CHECKING:  # the database's schema imports this module
    from assistant.staff.database import Database

VERSION_2: tuple[str, ...] = ()  # this module's part of the step from version 1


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
                "INSERT INTO fee_rows VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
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


def schedule_in_use(db: Connection) -> FeeSchedule | None:
    (number,) = db.execute("SELECT schedule FROM state").fetchone()
    return None if number is None else _schedule(db, number)


def _columns(row: FeeRow) -> tuple[str | None, ...]:
    values = (
        row.permit,
        row.description,
        row.amount,
        row.per,
        row.effective,
        row.resolution,
        row.start,
        row.end,
    )
    return tuple(None if value is None else str(value) for value in values)


def _schedule(db: Connection, number: int) -> FeeSchedule:
    query = """SELECT permit, description, amount, per, effective, resolution, tier_start, tier_end
               FROM fee_rows WHERE schedule = ? ORDER BY position"""
    return FeeSchedule(
        tuple(
            FeeRow(
                Permit(permit),
                description,
                Decimal(amount),
                Per(per),
                date.fromisoformat(effective),
                resolution,
                Decimal(start),
                None if end is None else Decimal(end),
            )
            for permit, description, amount, per, effective, resolution, start, end in db.execute(
                query, (number,)
            )
        )
    )
