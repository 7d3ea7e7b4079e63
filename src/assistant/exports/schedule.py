"""A project's dates and deadlines as one list, from application to close-out."""

from dataclasses import dataclass
from datetime import date, timedelta

from assistant.exports.review import DATE_LABELS, Review, capital
from assistant.law import load_figures
from assistant.rules import Deadline, Permit, duties, timeline

_TITLES = {
    "apply_by": "Apply (our estimate)",
    "info_request_by": "Last day to ask for more information",
    "decision_by": "Decision due",
    "notify_start_by": "Give notice of the start",
    "notify_completion_by": "Give notice of installation",
    "permit_expires": "Permit expires",
}
_WEEK = timedelta(weeks=1)


@dataclass(frozen=True)
class Milestone:
    key: str
    title: str
    day: date | None
    permit: Permit | None = None  # None for a date that the visitor gave
    owed_by: str = ""
    notes: tuple[str, ...] = ()
    clauses: tuple[str, ...] = ()
    weekly_until: date | None = None
    counting: str = ""  # which days were counted, and which skipped

    @property
    def full_title(self) -> str:
        return f"{self.title}: {self.permit.label}" if self.permit else self.title


def milestones(review: Review) -> list[Milestone]:
    """Soonest first, then what has no date. Contradictory dates give nothing."""
    dates = review.case.dates
    given = [Milestone(name, DATE_LABELS[name], day) for name, day in vars(dates).items() if day]
    if review.date_problems or not given or not review.permits:
        return []
    owed = [milestone for permit in review.permits for milestone in _owed(review, permit)]
    return sorted([*given, *owed], key=lambda milestone: milestone.day or date.max)


def _owed(review: Review, permit: Permit) -> list[Milestone]:
    clocks = timeline(permit, review.case.dates, review.records.calendar)
    deadlines = [review.apply_by(permit), *(each for each in clocks if each.clock != "apply_by")]
    found = [_from_deadline(deadline) for deadline in deadlines if deadline]
    expiry = next((each.due for each in clocks if each.clock == "permit_expires"), None)
    if expiry is None:
        found.append(_unknown_expiry(permit))
    if permit is Permit.EROSION:
        found.append(_inspections(review.case.dates.start or review.case.dates.issued, expiry))
    closing = duties(permit, "closeout")
    notes, clauses = tuple(duty.text for duty in closing), tuple(duty.clause for duty in closing)
    return [*found, Milestone("closeout", "Close out", None, permit, "Applicant", notes, clauses)]


def _from_deadline(deadline: Deadline) -> Milestone:
    notes = (f"{capital(deadline.basis)}.", *deadline.notes)
    title = _TITLES[deadline.clock]
    return Milestone(
        deadline.clock,
        title,
        deadline.due,
        deadline.permit,
        deadline.owed_by,
        notes,
        deadline.clauses,
        counting=deadline.counting,
    )


def _unknown_expiry(permit: Permit) -> Milestone:
    period = load_figures().permit_days
    if permit is Permit.EROSION:
        note, clause = (
            f"It lasts at least {period}. Enter the day it was issued to get the date.",
            period.clause,
        )
    else:
        note = (
            "Article 2 has no expiry date in our copy: that part is missing. Read your permit or ask "
            "the Village."
        )
        clause = "2.permitting.6"
    return Milestone(
        "permit_expires", _TITLES["permit_expires"], None, permit, "Applicant", (note,), (clause,)
    )


def _inspections(start: date | None, expiry: date | None) -> Milestone:
    figures = load_figures()
    clause = figures.rain_depth.clause
    notes = [duty.text for duty in duties(Permit.EROSION) if duty.clause == clause]
    first = until = None
    if start:
        first = start + _WEEK
        until = max(first, expiry or start + timedelta(days=int(figures.permit_days)))
        end = "when the permit expires" if until == expiry else "as no later expiry date is known"
        notes.append(f"The calendar file repeats this until {until:%B} {until.day}, {until.year}, {end}.")
        notes.append("Keep inspecting for as long as the work goes on.")
        if expiry and expiry < start:
            notes.insert(0, "Your permit expires before this start date. Ask the Village for an extension.")
    title = "Weekly inspection"
    return Milestone("inspect", title, first, Permit.EROSION, "Applicant", tuple(notes), (clause,), until)
