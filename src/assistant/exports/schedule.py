"""A project's dates and deadlines as one list, from application to close-out."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from assistant.case import Review
from assistant.case.words import DATE_LABELS, capital
from assistant.law import Law
from assistant.rules import Deadline, Permit, duties
from assistant.rules.deadlines import earliest_start
from assistant.rules.display import long_date
from assistant.rules.site import next_weekly_inspection

_TITLES = {
    "apply_by": "Apply (our estimate)",
    "info_request_by": "Last day to ask for more information",
    "decision_by": "Decision due",
    "notify_start_by": "Give notice of the start",
    "notify_completion_by": "Give notice of installation",
    "permit_expires": "Permit expires",
    "earliest_start": "Earliest start",
}
_BEFORE_ISSUE = ("info_request_by", "decision_by")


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
    if review.date_problems or not (given or review.case.inspected) or not review.permits:
        return []
    owed = [milestone for permit in review.permits for milestone in _owed(review, permit)]
    return sorted([*given, *owed], key=lambda milestone: milestone.day or date.max)


def warnings(review: Review) -> list[str]:
    """Where the day that work starts does not fit the permit's own dates."""
    start, issued = review.case.dates.start, review.case.dates.issued
    if start is None or review.date_problems:
        return []
    found = (
        [f"Work may not start before the permit is issued on {long_date(issued)}."]
        if issued and start < issued
        else []
    )
    for deadline in (each for permit in review.permits for each in _clocks(review, permit)):
        permit, due = deadline.permit.label, long_date(deadline.due)
        if deadline.clock == "decision_by" and start <= deadline.due:
            found.append(
                f"You plan to start before the decision on the {permit}, which is due by {due}. "
                "Work may not start until the permit is issued."
            )
        elif deadline.clock == "permit_expires" and start > deadline.due:
            found.append(
                f"Your {permit} expires on {due}, before your start. Ask the Village for an extension."
            )
    return found


def _clocks(review: Review, permit: Permit) -> list[Deadline]:
    """Once the permit is issued, the Village owes no decision."""
    over = ("apply_by", *(_BEFORE_ISSUE if review.case.dates.issued else ()))
    return [each for each in review.deadlines(permit) if each.clock not in over]


def _owed(review: Review, permit: Permit) -> list[Milestone]:
    clocks, law = _clocks(review, permit), review.law
    expiry = next((each.due for each in clocks if each.clock == "permit_expires"), None)
    deadlines = [review.apply_by(permit), _earliest_start(review, permit, expiry), *clocks]
    found = [_from_deadline(deadline) for deadline in deadlines if deadline]
    if expiry is None:
        found.append(_unknown_expiry(permit, law))
    if permit is Permit.EROSION:
        found.append(_inspections(review, expiry))
    closing = duties(permit, "closeout", law=law)
    notes, clauses = tuple(duty.text for duty in closing), tuple(duty.clause for duty in closing)
    found.append(Milestone("closeout", "Close out", None, permit, "Applicant", notes, clauses))
    return [replace(each, notes=(*each.notes, *law.amendment_notes(each.clauses))) for each in found]


def _earliest_start(review: Review, permit: Permit, expiry: date | None) -> Deadline | None:
    """For an issued permit with no start planned: notice is given today, or on a day of issue to come."""
    dates = review.case.dates
    if dates.issued is None or dates.start or dates.installed or review.case.inspected:
        return None
    start = earliest_start(permit, max(dates.issued, review.today), review.records.calendar, review.law)
    return start if expiry is None or start.due <= expiry else None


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


def _unknown_expiry(permit: Permit, law: Law) -> Milestone:
    period = law.figures.permit_days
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


def _inspections(review: Review, expiry: date | None) -> Milestone:
    case, law = review.case, review.law
    clause, start = law.figures.rain_depth.clause, case.dates.start or case.dates.issued
    notes = [duty.text for duty in duties(Permit.EROSION, law=law) if duty.clause == clause]
    first = until = None
    if last := case.inspected or start:
        first = next_weekly_inspection(last)
        until = max(first, expiry or (start or last) + timedelta(days=int(law.figures.permit_days)))
        end = "when the permit expires" if until == expiry else "as no later expiry date is known"
        if case.inspected:
            notes.insert(0, f"The next is due by {long_date(first)}, a week after the last.")
        notes.append(f"The calendar file repeats this until {until:%B} {until.day}, {until.year}, {end}.")
        notes.append("Keep inspecting for as long as the work goes on.")
    title = "Weekly inspection"
    return Milestone("inspect", title, first, Permit.EROSION, "Applicant", tuple(notes), (clause,), until)
