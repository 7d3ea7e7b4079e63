"""Rulings, amendments, section numbers and contact details in the staff store. Nothing is ever erased."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from sqlite3 import Connection

from assistant.law import load_ordinance
from assistant.law.rulings import plain_date
from assistant.law.sections import number_parts
from assistant.staff.database import Database
from assistant.staff.entries import Kind, VillageEntry, in_force, law_on
from assistant.staff.errors import InputError

Entries = tuple[VillageEntry, ...]


class EntryStore:
    """The part of `StaffStore` that holds the Village's own word."""

    _database: Database
    today: Callable[[], date]

    def enter(self, *drafts: VillageEntry) -> list[VillageEntry]:
        """Store all or none. An entry that stands already is returned rather than stored twice."""
        with self._database.writing() as db:
            _refuse_contradictions((*stored_entries(db), *drafts))
            return [_standing(stored_entries(db), draft) or self._insert(db, draft) for draft in drafts]

    def withdraw(self, number: int) -> VillageEntry:
        """From now on the entry holds on no day, and whatever it replaced holds again."""
        with self._database.writing() as db:
            entries = stored_entries(db)
            without(entries, number)
            db.execute("UPDATE entries SET withdrawn = ? WHERE number = ?", (str(self.today()), number))
        return next(entry for entry in entries if entry.number == number)

    def _insert(self, db: Connection, draft: VillageEntry) -> VillageEntry:
        effective, today = draft.effective and str(draft.effective), self.today()
        row = (draft.kind.value, draft.subject, draft.value, draft.source, effective, draft.note, str(today))
        added = db.execute("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, NULL)", row)
        return replace(draft, number=added.lastrowid or 0, entered=today)


def stored_entries(db: Connection) -> Entries:
    query = """SELECT kind, subject, value, source, effective, note, number, entered, withdrawn
               FROM entries ORDER BY number"""
    return tuple(
        _sound(VillageEntry(Kind(kind), subject, value, source, _day(start), note, number, *map(_day, days)))
        for kind, subject, value, source, start, note, number, *days in db.execute(query)
    )


def _sound(entry: VillageEntry) -> VillageEntry:
    """Wording an entry uses its subject and value, so a bad one fails here, as damage, and not on a page."""
    _ = entry.statement
    return entry


def with_draft(entries: Entries, draft: VillageEntry) -> Entries:
    _refuse_contradictions(after := (*entries, draft))
    return after


def without(entries: Entries, number: int) -> Entries:
    entry = next((entry for entry in entries if entry.number == number), None)
    if entry is None:
        raise InputError(f"There is no entry number {number} in the history.")
    if entry.withdrawn:
        raise InputError(f"Entry {number} was already withdrawn on {plain_date(entry.withdrawn)}.")
    _refuse_contradictions(after := tuple(other for other in entries if other is not entry))
    return after


def _day(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None


def _standing(entries: Entries, draft: VillageEntry) -> VillageEntry | None:
    held = in_force(entries, draft.start).get((draft.kind, draft.subject))
    return held if held and replace(held, number=0, entered=None) == draft else None


def _refuse_contradictions(entries: Sequence[VillageEntry]) -> None:
    for day in sorted({entry.start for entry in entries if entry.subject.startswith("forfeiture")}):
        figures = law_on(entries, day).figures
        if figures.forfeiture_min.value > figures.forfeiture_max.value:
            raise InputError(
                f"From {plain_date(day)} the least forfeiture, {figures.forfeiture_min}, would be more than "
                f"the greatest, {figures.forfeiture_max}. Change the other one first."
            )
    sections: dict[tuple[str, ...], str] = {}
    for section, number in law_on(entries, date.max).section_numbers.items():
        if (first := sections.setdefault(number_parts(number), section)) != section:
            one, other = (load_ordinance().clause(each).label for each in (first, section))
            raise InputError(f"{one} and {other} cannot both be Sec. {number}. Change one of them first.")
