"""One project put through the rules. The pages and the printouts all show this, so they cannot disagree."""

from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Literal

from assistant.dialogue import describe
from assistant.law import Stage
from assistant.rules import Deadline, Determination, Fact, Outcome, Permit, PermitDates, Project
from assistant.rules.conflicts import date_conflicts, project_conflicts
from assistant.rules.deadlines import apply_by
from assistant.rules.display import dollars
from assistant.rules.erosion import erosion_permit
from assistant.rules.fees import permit_fee
from assistant.rules.stormwater import stormwater_permit
from assistant.rules.trace import Caveat
from assistant.rules.worksheet import Worksheet
from assistant.staff import Records

DISCLAIMER = "Based on an incomplete copy of the ordinance dated July 3, 2014. The Village has the last word."
MAX_NAME, MAX_NOTE = 80, 300
STAGES: dict[Stage, str] = {
    "apply": "To apply",
    "before": "As work starts",
    "during": "During the work",
    "closeout": "To close out",
}
DATE_LABELS = {
    "received": "Application received",
    "complete": "Application complete",
    "info_received": "Additional information received",
    "issued": "Permit issued",
    "start": "Work starts",
    "installed": "Controls or practices installed",
    "building_permit_ends": "Building permit ends",
}

Scope = Literal["project", "erosion", "stormwater", "both"]


@dataclass(frozen=True)
class Case:
    """Everything that a visitor has entered about one project."""

    project: Project = field(default_factory=Project)
    dates: PermitDates = field(default_factory=PermitDates)
    worksheet: Worksheet = field(default_factory=Worksheet)
    scope: Scope = "project"  # whose deadlines and duties to show
    name: str = ""
    note: str = ""  # the visitor's own question for staff


@dataclass(frozen=True)
class Fee:
    summary: str
    details: tuple[str, ...] = ()


@dataclass(frozen=True)
class Review:
    case: Case
    today: date
    records: Records = field(default_factory=Records)
    refused: tuple[str, ...] = ()  # entries that are not in the case, because no fact can hold them

    @cached_property
    def uses_worksheet(self) -> bool:
        return self.case.worksheet.governs(self.case.project)

    @cached_property
    def conflicts(self) -> dict[Fact, str]:
        project = self.case.project
        return project_conflicts(project) | (
            self.case.worksheet.conflicts(project) if self.uses_worksheet else {}
        )

    @cached_property
    def problems(self) -> list[str]:
        """What must be corrected before anything is decided."""
        return [
            *self.refused,
            *(self.case.worksheet.problems if self.uses_worksheet else []),
            *(f"{describe.LABELS[fact]}: {message}" for fact, message in self.conflicts.items()),
        ]

    @cached_property
    def date_problems(self) -> dict[str, str]:
        return date_conflicts(self.case.dates)

    @cached_property
    def results(self) -> tuple[Determination, ...]:
        if self.problems:
            return ()
        return erosion_permit(self.case.project), stormwater_permit(self.case.project)

    @property
    def permits(self) -> tuple[Permit, ...]:
        """Those chosen for deadlines and duties, or else all that the facts do not rule out."""
        if self.case.scope in tuple(Permit):
            return (Permit(self.case.scope),)
        if self.case.scope == "both" or self.problems:
            return tuple(Permit)
        return tuple(result.permit for result in self.results if result.outcome is not Outcome.NOT_REQUIRED)

    @property
    def assumptions(self) -> list[Caveat]:
        return list(dict.fromkeys(each for result in self.results for each in result.assumptions))

    @property
    def needs(self) -> list[Fact]:
        return list(dict.fromkeys(fact for result in self.results for fact in result.needs))

    @property
    def fee_needs(self) -> list[Fact]:
        """Facts that decide no permit, but that a fee is worked out from."""
        required = (result.permit for result in self.results if result.outcome is Outcome.REQUIRED)
        quotes = (permit_fee(each, self.case.project, self.records.schedule, self.today) for each in required)
        return [quote.needs for quote in quotes if quote.needs]

    @property
    def questions_for_staff(self) -> list[str]:
        calls = [
            step.text
            for result in self.results
            if result.outcome is Outcome.DEPENDS
            for step in result.reasons
            if step.holds is None and not step.needs
        ]
        unknown = [f"Still to find out: {describe.QUESTIONS[fact].ask}" for fact in self.needs]
        return list(dict.fromkeys([*calls, *unknown]))

    def apply_by(self, permit: Permit) -> Deadline | None:
        """Nothing once the application is in."""
        dates = self.case.dates
        if self.date_problems or replace(dates, start=None, building_permit_ends=None) != PermitDates():
            return None
        deadline = apply_by(permit, dates, self.records.calendar)
        if deadline and deadline.due < self.today:
            late = "That day has passed, so ask the Village whether your start date can be met."
            return replace(deadline, notes=(late, *deadline.notes))
        return deadline

    def fee(self, permit: Permit) -> Fee:
        if self.records.schedule is None:
            return Fee("The ordinance states no amount. Ask Village Hall for the fee schedule.")
        if self.problems:
            return Fee("Not worked out until your entries are corrected.")
        quote = permit_fee(permit, self.case.project, self.records.schedule, self.today)
        if quote.total is None:
            return Fee(quote.reason)
        sources = "; ".join(citation.label for citation in quote.citations)
        items = [f"{item.description}: {dollars(item.amount)} ({item.basis})" for item in quote.items]
        assumed = [f"This assumes that {assumption}." for assumption in quote.assumptions]
        return Fee(f"{dollars(quote.total)} ({sources}; not from the ordinance)", (*items, *assumed))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
