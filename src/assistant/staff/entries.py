"""The Village's own word, entry by entry, and the law that the entries make on a day."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum

from assistant.law import Amendment, Law, VillageRuling, load_ordinance
from assistant.law.rulings import plain_date
from assistant.law.village import DETAILS


class Kind(StrEnum):
    RULING = "ruling"
    AMENDMENT = "amendment"
    SECTION = "section"
    DETAIL = "detail"


@dataclass(frozen=True)
class VillageEntry:
    kind: Kind
    subject: str  # the point, figure, section id or detail, by name
    value: str
    source: str = ""  # who ruled, or the amending ordinance's number
    effective: date | None = None  # a section number or a detail holds on every day
    note: str = ""
    number: int = 0  # until it is stored
    entered: date | None = None
    withdrawn: date | None = None

    @property
    def start(self) -> date:
        return self.effective or date.min

    @property
    def ruling(self) -> VillageRuling:
        return VillageRuling(self.subject, self.value, self.source, self.start, self.note)

    @property
    def amendment(self) -> Amendment:
        return Amendment(self.subject, Decimal(self.value), self.source, self.start)

    @property
    def statement(self) -> str:
        match self.kind:
            case Kind.RULING:
                return f"{self.ruling.label}: {Law().meaning(self.ruling)}"
            case Kind.AMENDMENT:
                return self.amendment.note
            case Kind.SECTION:
                return f"{load_ordinance().clause(self.subject).label} is Sec. {self.value}."
            case Kind.DETAIL:
                return f"{DETAILS[self.subject]}: {self.value}"


def in_force(entries: Iterable[VillageEntry], day: date) -> dict[tuple[Kind, str], VillageEntry]:
    """For each subject, the entry that took effect last; of two from one day, the one entered last."""
    started = (entry for entry in entries if not entry.withdrawn and entry.start <= day)
    return {(entry.kind, entry.subject): entry for entry in sorted(started, key=lambda entry: entry.start)}


def coming(entries: Sequence[VillageEntry], day: date) -> list[VillageEntry]:
    """The entries that will take effect after this day, soonest first."""
    later = sorted({entry.start for entry in entries if entry.start > day})
    return [entry for start in later for entry in in_force(entries, start).values() if entry.start == start]


def law_on(entries: Sequence[VillageEntry], day: date) -> Law:
    """`entries` are in the order in which they were entered, here and above."""
    current = in_force(entries, day).values()
    return Law(
        rulings=tuple(entry.ruling for entry in current if entry.kind is Kind.RULING),
        amendments=tuple(entry.amendment for entry in current if entry.kind is Kind.AMENDMENT),
        coming=tuple(entry.amendment for entry in coming(entries, day) if entry.kind is Kind.AMENDMENT),
        section_numbers={entry.subject: entry.value for entry in current if entry.kind is Kind.SECTION},
        details={entry.subject: entry.value for entry in current if entry.kind is Kind.DETAIL},
    )


def status(entry: VillageEntry, entries: Sequence[VillageEntry], day: date) -> str:
    if entry.withdrawn:
        return f"Withdrawn on {plain_date(entry.withdrawn)}"
    if in_force(entries, max(day, entry.start))[entry.kind, entry.subject] != entry:
        return "Replaced"
    return "In force" if entry.start <= day else "Not yet in force"
