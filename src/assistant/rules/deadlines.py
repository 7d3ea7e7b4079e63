"""Every clock in both articles' Permitting sections."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal

from assistant.law import Citation, Figure, load_figures, load_ordinance
from assistant.rules.calendar import ClosedDay, VillageCalendar
from assistant.rules.display import listed, long_date
from assistant.rules.facts import Permit, PermitDates

Clock = Literal[
    "apply_by", "info_request_by", "decision_by", "notify_start_by", "notify_completion_by", "permit_expires"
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

    @property
    def owed_by(self) -> str:
        return "Village" if self.clock in ("info_request_by", "decision_by") else "Applicant"

    @property
    def citations(self) -> tuple[Citation, ...]:
        return tuple(load_ordinance().cite(clause) for clause in self.clauses)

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


def _period(permit: Permit, name: Literal["info", "decision", "more_info", "start", "completion"]) -> Figure:
    figure: Figure = getattr(load_figures(), f"{permit}_{name}_days")
    return figure


def _after(
    clock: Clock, permit: Permit, period: Figure, event: str, day: date, calendar: VillageCalendar
) -> Deadline:
    due, skipped = calendar.count(day, int(period))
    return Deadline(
        clock, permit, due, f"{period} after {event} on {long_date(day)}", (period.clause,), skipped
    )


def info_request_by(permit: Permit, dates: PermitDates, calendar: VillageCalendar) -> Deadline | None:
    received = dates.received or dates.complete
    if received is None:
        return None
    return _after(
        "info_request_by", permit, _period(permit, "info"), "the application's receipt", received, calendar
    )


def decision_by(permit: Permit, dates: PermitDates, calendar: VillageCalendar) -> Deadline | None:
    review = _period(permit, "decision")
    if dates.info_received and not (dates.complete and dates.complete >= dates.info_received):
        event = "receipt of the additional information"
        deadline = _after(
            "decision_by", permit, _period(permit, "more_info"), event, dates.info_received, calendar
        )
        other = long_date(calendar.count(dates.complete or dates.info_received, int(review))[0])
        if dates.complete:
            note = (
                f"The {review} from the complete application run to {other}. The text does not say "
                "which date governs, so staff should work to the earlier."
            )
        else:
            note = (
                f"If that information is what completed the application, the {review} may run instead, "
                f"to {other}."
            )
        return replace(deadline, notes=(note,))
    if dates.complete:
        return _after("decision_by", permit, review, "the application was complete", dates.complete, calendar)
    if dates.received is None:
        return None
    from_receipt = _after(
        "decision_by", permit, review, "the application's receipt", dates.received, calendar
    )
    if permit is Permit.EROSION:
        return replace(
            from_receipt, notes=("This assumes that the application was complete when it was received.",)
        )

    # Interpretation: stormwater-review.
    wait = _period(permit, "info")
    days = int(wait) + int(review)
    due, skipped = calendar.count(dates.received, days)
    basis = (
        f"{days} business days after the application's receipt on {long_date(dates.received)}: "
        "if the Village asks "
        f"for nothing, its {review} start at most {wait} after receipt"
    )
    note = (
        f"If it was deemed complete on receipt, the date is {long_date(from_receipt.due)}; staff should "
        "work to that earlier date."
    )
    return replace(from_receipt, due=due, basis=basis, skipped=skipped, notes=(note,))


def _start_notice_lead(permit: Permit) -> int:
    """Interpretation: full-days."""
    period = _period(permit, "start")
    return int(period) + (period.unit == "full business days")


def notify_start_by(permit: Permit, dates: PermitDates, calendar: VillageCalendar) -> Deadline | None:
    if dates.start is None:
        return None
    period = _period(permit, "start")
    due, skipped = calendar.count(dates.start, -_start_notice_lead(permit))
    start = f"the start on {long_date(dates.start)}"
    if permit is Permit.EROSION:
        basis = f"the last day that leaves {period} before {start}"
        return Deadline("notify_start_by", permit, due, basis, (period.clause,), skipped)
    earlier, _ = calendar.count(dates.start, -_start_notice_lead(Permit.EROSION))
    note = (
        f"If an erosion control permit also applies, its {_period(Permit.EROSION, 'start')} make the notice "
        f"due earlier, by {long_date(earlier)}."
    )
    return Deadline(
        "notify_start_by", permit, due, f"{period} before {start}", (period.clause,), skipped, (note,)
    )


def notify_completion_by(permit: Permit, dates: PermitDates, calendar: VillageCalendar) -> Deadline | None:
    if dates.installed is None:
        return None
    event = "the controls were installed" if permit is Permit.EROSION else "the practices were completed"
    return _after(
        "notify_completion_by", permit, _period(permit, "completion"), event, dates.installed, calendar
    )


def permit_expires(permit: Permit, dates: PermitDates, calendar: VillageCalendar) -> Deadline | None:
    """Article 2's duration is in the missing pages, so it has no date (interpretation: permit-length)."""
    if permit is Permit.STORMWATER or dates.issued is None:
        return None
    period = load_figures().permit_days
    due = dates.issued + timedelta(days=int(period))
    basis = f"{period} after it was issued on {long_date(dates.issued)}"
    ends, notes = dates.building_permit_ends, []
    if ends is None:
        notes.append(
            "If a building permit or other construction authorization runs longer, its end "
            "date governs instead."
        )
    elif ends > due:
        due, basis = ends, f"the end of the building permit, which is later than {long_date(due)}, {basis}"
    else:
        notes.append(
            f"The building permit ends on {long_date(ends)}, which is no later, and the "
            "longer period governs."
        )
    return Deadline("permit_expires", permit, due, basis, (period.clause,), notes=tuple(notes))


def apply_by(permit: Permit, dates: PermitDates, calendar: VillageCalendar) -> Deadline | None:
    """Our planning date, not a deadline in the text: the longest review, then the start notice."""
    if dates.start is None:
        return None
    review, notice = _period(permit, "decision"), _period(permit, "start")
    review_days = int(review) + (int(_period(permit, "info")) if permit is Permit.STORMWATER else 0)
    due, skipped = calendar.count(dates.start, -(review_days + _start_notice_lead(permit)))
    basis = (
        f"our estimate, allowing {review_days} business days for review and then {notice} of notice "
        f"before a start on {long_date(dates.start)}"
    )
    note = "It assumes a complete application; a request for more information adds time."
    return Deadline("apply_by", permit, due, basis, (review.clause, notice.clause), skipped, (note,))


CLOCKS = {
    "apply_by": apply_by,
    "info_request_by": info_request_by,
    "decision_by": decision_by,
    "notify_start_by": notify_start_by,
    "notify_completion_by": notify_completion_by,
    "permit_expires": permit_expires,
}


def timeline(permit: Permit, dates: PermitDates, calendar: VillageCalendar) -> list[Deadline]:
    """Every deadline that the known dates fix, soonest first."""
    found = (clock(permit, dates, calendar) for clock in CLOCKS.values())
    return sorted((deadline for deadline in found if deadline), key=lambda deadline: deadline.due)
