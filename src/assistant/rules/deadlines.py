"""Every clock in both articles' Permitting sections."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from typing import Literal

from assistant.law import BASE_LAW, Figure, Law
from assistant.rules.calendar import VillageCalendar
from assistant.rules.deadline import Clock, Deadline
from assistant.rules.display import long_date
from assistant.rules.expiry import permit_expires
from assistant.rules.facts import Permit, PermitDates


def _period(
    permit: Permit, name: Literal["info", "decision", "more_info", "start", "completion"], law: Law
) -> Figure:
    return law.figures.named(f"{permit}_{name}_days")


def _after(
    clock: Clock, permit: Permit, period: Figure, event: str, day: date, calendar: VillageCalendar, law: Law
) -> Deadline:
    due, skipped = calendar.count(day, int(period))
    return Deadline(
        clock, permit, due, f"{period} after {event} on {long_date(day)}", (period.clause,), skipped, law=law
    )


def info_request_by(
    permit: Permit, dates: PermitDates, calendar: VillageCalendar, law: Law = BASE_LAW
) -> Deadline | None:
    received = dates.received or dates.complete
    if received is None:
        return None
    return _after(
        "info_request_by",
        permit,
        _period(permit, "info", law),
        "the application's receipt",
        received,
        calendar,
        law,
    )


def decision_by(
    permit: Permit, dates: PermitDates, calendar: VillageCalendar, law: Law = BASE_LAW
) -> Deadline | None:
    review = _period(permit, "decision", law)
    if dates.info_received and not (dates.complete and dates.complete >= dates.info_received):
        event = "receipt of the additional information"
        deadline = _after(
            "decision_by",
            permit,
            _period(permit, "more_info", law),
            event,
            dates.info_received,
            calendar,
            law,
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
        return _after(
            "decision_by", permit, review, "the application was complete", dates.complete, calendar, law
        )
    if dates.received is None:
        return None
    from_receipt = _after(
        "decision_by", permit, review, "the application's receipt", dates.received, calendar, law
    )
    if permit is Permit.EROSION:
        return replace(
            from_receipt, notes=("This assumes that the application was complete when it was received.",)
        )

    # Interpretation: stormwater-review.
    wait = _period(permit, "info", law)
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


def _start_notice_lead(permit: Permit, law: Law) -> int:
    """Interpretation: full-days."""
    period = _period(permit, "start", law)
    return int(period) + (period.unit == "full business days")


def notify_start_by(
    permit: Permit, dates: PermitDates, calendar: VillageCalendar, law: Law = BASE_LAW
) -> Deadline | None:
    if dates.start is None:
        return None
    period = _period(permit, "start", law)
    due, skipped = calendar.count(dates.start, -_start_notice_lead(permit, law))
    start = f"the start on {long_date(dates.start)}"
    if permit is Permit.EROSION:
        basis = f"the last day that leaves {period} before {start}"
        return Deadline("notify_start_by", permit, due, basis, (period.clause,), skipped, law=law)
    earlier, _ = calendar.count(dates.start, -_start_notice_lead(Permit.EROSION, law))
    note = (
        f"If an erosion control permit also applies, its {_period(Permit.EROSION, 'start', law)} make "
        f"the notice due earlier, by {long_date(earlier)}."
    )
    notes = (note,) if earlier < due else ()
    return Deadline(
        "notify_start_by", permit, due, f"{period} before {start}", (period.clause,), skipped, notes, law=law
    )


def notify_completion_by(
    permit: Permit, dates: PermitDates, calendar: VillageCalendar, law: Law = BASE_LAW
) -> Deadline | None:
    if dates.installed is None:
        return None
    event = "the controls were installed" if permit is Permit.EROSION else "the practices were completed"
    return _after(
        "notify_completion_by",
        permit,
        _period(permit, "completion", law),
        event,
        dates.installed,
        calendar,
        law,
    )


def apply_by(
    permit: Permit, dates: PermitDates, calendar: VillageCalendar, law: Law = BASE_LAW
) -> Deadline | None:
    """Our planning date, not a deadline in the text: the longest review, then the start notice."""
    if dates.start is None:
        return None
    review, notice = _period(permit, "decision", law), _period(permit, "start", law)
    review_days = int(review) + (int(_period(permit, "info", law)) if permit is Permit.STORMWATER else 0)
    due, skipped = calendar.count(dates.start, -(review_days + _start_notice_lead(permit, law)))
    basis = (
        f"our estimate, allowing {review_days} business days for review and then {notice} of notice "
        f"before a start on {long_date(dates.start)}"
    )
    note = "It assumes a complete application; a request for more information adds time."
    return Deadline("apply_by", permit, due, basis, (review.clause, notice.clause), skipped, (note,), law=law)


def first_apply_by(
    permits: Iterable[Permit], dates: PermitDates, calendar: VillageCalendar, law: Law = BASE_LAW
) -> Deadline | None:
    """The earliest date to apply by, among the permits that may be needed."""
    found = (deadline for permit in permits if (deadline := apply_by(permit, dates, calendar, law)))
    return min(found, key=lambda deadline: deadline.due, default=None)


def earliest_start(
    permit: Permit, notice_day: date, calendar: VillageCalendar, law: Law = BASE_LAW
) -> Deadline:
    """The first business day on which work may start, with the permit issued and notice given that day."""
    period = _period(permit, "start", law)
    noticed, closed = calendar.count(notice_day - timedelta(days=1), 1)
    due, skipped = calendar.count(noticed, _start_notice_lead(permit, law))
    basis = f"the first business day that leaves {period} after notice on {long_date(noticed)}"
    moved = f"The office is closed on {long_date(notice_day)}, so I counted from the next business day."
    later, _ = calendar.count(noticed, _start_notice_lead(Permit.EROSION, law))
    longer = f"If an erosion control permit also applies, its notice makes it {long_date(later)}."
    notes = (moved,) * (noticed != notice_day) + (longer,) * (later > due)
    return Deadline(
        "earliest_start", permit, due, basis, (period.clause,), (*closed, *skipped), notes, law=law
    )


CLOCKS: dict[str, Callable[..., Deadline | None]] = {
    "apply_by": apply_by,
    "info_request_by": info_request_by,
    "decision_by": decision_by,
    "notify_start_by": notify_start_by,
    "notify_completion_by": notify_completion_by,
    "permit_expires": permit_expires,
}


def timeline(
    permit: Permit,
    dates: PermitDates,
    calendar: VillageCalendar,
    law: Law = BASE_LAW,
    *,
    extensions: Sequence[int] = (),
) -> list[Deadline]:
    """Every deadline that the known dates fix, soonest first."""
    clocks = dict(CLOCKS)
    clocks["permit_expires"] = partial(permit_expires, extensions=extensions)
    found = (clock(permit, dates, calendar, law) for clock in clocks.values())
    return sorted((deadline for deadline in found if deadline), key=lambda deadline: deadline.due)
