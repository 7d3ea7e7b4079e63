"""A date that a clock fixes, and how it was counted."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from assistant.law import BASE_LAW, Citation, Law, VillageRuling
from assistant.rules.calendar import ClosedDay
from assistant.rules.display import listed
from assistant.rules.facts import Permit

Clock = Literal[
    "apply_by",
    "info_request_by",
    "decision_by",
    "notify_start_by",
    "notify_completion_by",
    "permit_expires",
    "earliest_start",
]


@dataclass(frozen=True)
class Deadline:
    clock: Clock
    permit: Permit
    due: date
    basis: str  # the count in words: "15 business days after the application was received on ..."
    clauses: tuple[str, ...]
    skipped: tuple[ClosedDay, ...] = ()
    notes: tuple[str, ...] = ()
    rulings: tuple[VillageRuling, ...] = ()
    law: Law = field(default=BASE_LAW, compare=False, repr=False)

    @property
    def owed_by(self) -> str:
        return "Village" if self.clock in ("info_request_by", "decision_by") else "Applicant"

    @property
    def citations(self) -> tuple[Citation, ...]:
        return (*map(self.law.cite, self.clauses), *map(self.law.cite_ruling, self.rulings))

    @property
    def counting(self) -> str:
        """The convention, and the holidays that it skipped."""
        if self.clock == "permit_expires":
            return "These are calendar days, and the date does not move off a weekend."
        days = [f"{c.name} ({c.day:%B} {c.day.day})" for c in self.skipped]
        skipped = (
            f"and so {'is' if len(days) == 1 else 'are'} {listed(days)}"
            if days
            else "and no Village holiday falls within it"
        )
        text = f"The count leaves out the day itself; weekends are skipped, {skipped}."
        if moved := [c.name for c in self.skipped if c.assumed]:
            text += (
                f" I assumed which weekday the office closes for {listed(moved)}, which falls on a "
                "weekend; please confirm it."
            )
        return text
