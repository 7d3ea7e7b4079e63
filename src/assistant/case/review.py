"""One case put through the rules. The chat, the pages and the printouts all show this, so they agree."""

from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from functools import cached_property

from assistant.case import words
from assistant.case.case import Case
from assistant.case.commands import ChangePart, Command, apply
from assistant.case.conflicts import Conflict, conflicts_in
from assistant.case.doubts import Doubt, doubts_in
from assistant.case.parts import Kind, Part
from assistant.case.totals import project_of
from assistant.law import SQ_FT_PER_ACRE, Law, VillageRuling
from assistant.rules import (
    Deadline,
    Determination,
    Fact,
    Location,
    Outcome,
    Permit,
    PermitDates,
    Project,
    Range,
    erosion_permit,
    stormwater_permit,
)
from assistant.rules.applicability import disturbed_area
from assistant.rules.conflicts import date_conflicts
from assistant.rules.deadlines import CLOCKS
from assistant.rules.expiry import permit_expires
from assistant.rules.facts import Surface
from assistant.rules.fees import Fee, FeeQuote, describe_fee
from assistant.rules.surfaces import RuledSurfaces, impervious_area, ruled_surfaces
from assistant.rules.trace import Caveat, Step
from assistant.staff import Records

_RUNS_FROM = {
    "apply_by": ("start",),
    "info_request_by": ("received", "complete"),
    "decision_by": ("info_received", "complete", "received"),
    "notify_start_by": ("start",),
    "notify_completion_by": ("installed",),
    "permit_expires": ("issued",),
}


@dataclass(frozen=True)
class Review:
    case: Case
    today: date
    records: Records = field(default_factory=Records)
    refused: tuple[str, ...] = ()  # entries that are not in the case, because they could not be read

    @cached_property
    def law(self) -> Law:
        """That of the day when the work starts or is applied for, if that is still to come."""
        dates = self.case.dates
        return self.records.law_on(max(self.today, dates.start or dates.received or self.today))

    @cached_property
    def project(self) -> Project:
        return project_of(self.case, self.law)

    @property
    def area(self) -> Range:
        """The ground disturbed, narrowed by all that is known."""
        return disturbed_area(self.project, self.law).range

    @property
    def impervious(self) -> Range:
        return impervious_area(self.project, self.law)

    @property
    def surfaces(self) -> RuledSurfaces:
        return ruled_surfaces(self.project, self.law)

    def ruling_on(self, surface: Surface) -> VillageRuling | None:
        alone = Project(surfaces=((surface, Range()),))
        return next(iter(ruled_surfaces(alone, self.law).rulings), None)

    @cached_property
    def conflicts(self) -> list[Conflict]:
        return conflicts_in(self.case, self.project)

    @property
    def problems(self) -> list[str]:
        """What must be corrected before anything is decided."""
        return [*self.refused, *map(str, self.conflicts)]

    @cached_property
    def date_problems(self) -> dict[str, str]:
        return date_conflicts(self.case.dates)

    def after(self, *commands: Command) -> "Review":
        return replace(self, case=apply(self.case, commands))

    @cached_property
    def _as_listed(self) -> tuple[Determination, ...]:
        if self.problems:
            return ()
        return erosion_permit(self.project, self.law), stormwater_permit(self.project, self.law)

    def _changed_by(self, *commands: Command) -> set[Permit]:
        """The permits whose finding would differ. Commands that contradict the rest change none."""
        now = {result.permit: result.outcome for result in self._as_listed}
        return {
            each.permit for each in self.after(*commands)._as_listed if each.outcome != now.get(each.permit)
        }

    @cached_property
    def _open_doubts(self) -> list[tuple[Doubt, set[Permit]]]:
        weighed = (
            (doubt, {permit for each in [*doubt.readings.values()][1:] for permit in self._changed_by(*each)})
            for doubt in doubts_in(self.case)
        )
        return [(doubt, permits) for doubt, permits in weighed if permits]

    @property
    def doubt(self) -> Doubt | None:
        """The first unsure reading that a finding turns on. The others are never asked about."""
        return next((doubt for doubt, _ in self._open_doubts), None)

    @cached_property
    def results(self) -> tuple[Determination, ...]:
        """Erosion control, then stormwater; none while there are problems."""
        return tuple(map(self._unless_in_doubt, self._as_listed))

    def _unless_in_doubt(self, result: Determination) -> Determination:
        doubt = next((doubt for doubt, permits in self._open_doubts if result.permit in permits), None)
        if doubt is None:
            return result
        clauses = tuple(dict.fromkeys(clause for step in result.reasons for clause in step.clauses))
        step = Step(None, f"It turns on this: {doubt.question}", clauses, (doubt.fact,))
        return replace(result, outcome=Outcome.DEPENDS, reasons=(step,), needs=step.needs, ways_out=())

    @property
    def provisional(self) -> bool:
        """There is a "no", and it rests on a list that the person has not confirmed."""
        has_a_no = any(result.outcome is Outcome.NOT_REQUIRED for result in self.results)
        return has_a_no and not self.case.confirmed

    @cached_property
    def telling_left_out(self) -> Part | None:
        """A size that is not counted, and that would undo a provisional "no" if it were dug."""
        noes = {result.permit for result in self.results if result.outcome is Outcome.NOT_REQUIRED}
        sizes = words.left_out(self.case) if self.provisional else []
        return next((part for part in sizes if noes & self._changed_by(all_dug(part))), None)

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
    def questions_for_staff(self) -> list[str]:
        calls = [
            step.text
            for result in self.results
            if result.outcome is Outcome.DEPENDS
            for step in result.reasons
            if step.holds is None and not step.needs
        ]
        asks = [self.doubt.question] if self.doubt else [words.QUESTIONS[fact].ask for fact in self.needs]
        return list(dict.fromkeys([*calls, *(f"Still to find out: {ask}" for ask in asks)]))

    @property
    def other_permits(self) -> list[str]:
        """What to check beyond this chapter."""
        if self.project.location is Location.ELSEWHERE:
            return [
                "Ask the municipality where the site lies about its own permits; Sauk City, for one, is a "
                "separate village."
            ]
        names = ["dnr_coverage" if self.area.low >= SQ_FT_PER_ACRE else "small_sites", "building_permit"]
        return [f"Not from the ordinance: {self.law.village.facts[name].text}" for name in names]

    def deadline(self, clock: str, permit: Permit) -> Deadline | None:
        """By the law of the day from which its clock runs."""
        dates, calendar = self.case.dates, self.records.calendar
        event = next((day for name in _RUNS_FROM[clock] if (day := getattr(dates, name))), self.today)
        law = self.records.law_on(event)
        if clock == "permit_expires":
            return permit_expires(permit, dates, calendar, law, extensions=self.case.extensions)
        return CLOCKS[clock](permit, dates, calendar, law)

    def deadlines(self, permit: Permit) -> list[Deadline]:
        """Every deadline that the known dates fix, soonest first."""
        found = (self.deadline(clock, permit) for clock in CLOCKS)
        return sorted(filter(None, found), key=lambda deadline: deadline.due)

    def apply_by(self, permit: Permit) -> Deadline | None:
        """Nothing once the application is in."""
        dates = self.case.dates
        if self.date_problems or replace(dates, start=None, building_permit_ends=None) != PermitDates():
            return None
        deadline = self.deadline("apply_by", permit)
        if deadline and deadline.due < self.today:
            late = "That day has passed, so ask the Village whether your start date can be met."
            return replace(deadline, notes=(late, *deadline.notes))
        return deadline

    @property
    def first_apply_by(self) -> Deadline | None:
        """The earliest among the permits that may be needed."""
        return min(filter(None, map(self.apply_by, self.permits)), key=lambda each: each.due, default=None)

    def fee(self, permit: Permit) -> Fee:
        if self.problems:
            return Fee(FeeQuote(reason="Not worked out until your entries are corrected."))
        schedule, applied = self.records.schedule, self.case.dates.received
        return describe_fee(
            permit, self.project, schedule, today=self.today, applying_on=applied, law=self.law
        )

    @property
    def both_fees(self) -> Decimal | None:
        """Where both permits may be needed, and each has an amount."""
        totals = [total for permit in self.permits if (total := self.fee(permit).quote.total) is not None]
        return sum(totals, Decimal(0)) if len(totals) == len(Permit) else None

    @property
    def fee_needs(self) -> list[Fact]:
        """Facts that decide no permit, but that a fee is worked out from."""
        required = (result.permit for result in self.results if result.outcome is Outcome.REQUIRED)
        return [fact for permit in required if (fact := self.fee(permit).quote.needs)]


def all_dug(part: Part) -> Command:
    """Count a size that was left out."""
    return ChangePart(part.id, {"kind": Kind.EARTHWORK, "in_total": False, "name": part.name or "lot"})
