"""By when? Dates from the Village's calendar. Each gives None where no date is known to count from."""

from dataclasses import replace

from assistant.case import SetDate
from assistant.case.words import DATE_LABELS
from assistant.dialogue.answer import Answer, Finding, TraceStep
from assistant.dialogue.state import Reply, Turn
from assistant.dialogue.wording import sentences, with_more
from assistant.rules import Deadline, Outcome, Permit
from assistant.rules.deadlines import earliest_start
from assistant.rules.display import long_date
from assistant.rules.expiry import extended_from
from assistant.rules.site import next_weekly_inspection

_EXPIRES = ("permit_expires", "The erosion control permit expires on {}")
_CLOCKS = {
    "info_request": ("info_request_by", "The Village has until {} to ask for more information"),
    "decision": ("decision_by", "The Village's decision is due by {}"),
    "apply_by": ("apply_by", "[Apply|The applicant should apply] by {}"),
    "start_notice": ("notify_start_by", "[Notify|The applicant must notify] the Village by {}"),
    "completion_notice": ("notify_completion_by", "[Notify|The applicant must notify] the Village by {}"),
    "expiry": _EXPIRES,
    "extension": _EXPIRES,
}
_WITH_A_SECOND_DATE = ("decision_by", "notify_start_by", "earliest_start")  # for stormwater, in the notes
INVITATIONS = {
    "received": "Give me the date on which the Village received it, and I will work out the day.",
    "start": "Give me the start date, and I will work out the day.",
    "installed": "Give me the date on which the work was finished, and I will work out the day.",
    "issued": "Give me the date on which it was issued, and I will work out the day.",
}


def deadline(route: str, turn: Turn) -> Reply | None:
    if route == "earliest_start":
        return _earliest_start(turn)
    clock, result = _CLOCKS[route]
    context, permit = turn.state.context, _permit(turn, clock)
    found = turn.review.deadline(clock, permit or Permit.EROSION)
    if clock == "permit_expires" and context.site.expires and permit is not Permit.STORMWATER:
        extensions = context.case.extensions
        found = extended_from(context.site.expires, extensions, turn.law) if extensions else None
    if found is None or (
        route == "decision" and context.last_event == "info_received" and not context.case.dates.info_received
    ):
        return None
    other = turn.review.deadline(clock, Permit.STORMWATER) if permit is None else None
    whose = f" for the {permit.label}" if permit and clock != "permit_expires" else ""
    notes = ["Silence from the Village is not approval."] * (route == "decision")
    result = f"{result.format(long_date(found.due))}{whose}."
    if other and other.due != found.due and _needs_both(turn) and route == "decision":
        result = (
            f"{result[:-1]} for the erosion control permit, and by {long_date(other.due)} for stormwater."
        )
    elif permit is None:
        notes.insert(0, _under_article_two(found, other))
    reply = _dated(turn, result, found, notes, other)
    return _if_more_information(reply, turn, found) if route == "decision" else reply


def _if_more_information(reply: Reply, turn: Turn, found: Deadline) -> Reply:
    """Just after a request for information, what is received may be the reply, which has a shorter clock."""
    context = turn.state.context
    if (
        context.subject != "info_request"
        or context.last_event != "received"
        or not turn.reading.timing.commands
    ):
        return reply
    sooner = turn.review.after(SetDate("info_received", context.case.dates.received)).deadline(
        found.clock, found.permit
    )
    if sooner is None:
        return reply
    warning = (
        f"If what arrives then is information that the Village asked for, it is {long_date(sooner.due)}."
    )
    return replace(reply, answer=with_more(reply.answer, warning))


def _permit(turn: Turn, clock: str) -> Permit | None:
    """Unless one is named, the earliest date among the permits that the project may need."""
    review = turn.review
    if len(turn.reading.named) == 1 or not review.case.has_project:
        return Permit.STORMWATER if clock == "apply_by" and len(turn.reading.named) == 2 else turn.permit
    if clock == "apply_by" and Permit.STORMWATER in review.permits:
        return Permit.STORMWATER
    return None if _needs_both(turn) and clock == "notify_start_by" else turn.permit


def _needs_both(turn: Turn) -> bool:
    return [result.outcome for result in turn.review.results] == [Outcome.REQUIRED] * len(Permit)


def _under_article_two(deadline: Deadline, other: Deadline | None) -> str:
    if other is None:
        return "That is Article 1's rule; how long a stormwater permit lasts is missing from our copy."
    if other.due == deadline.due:
        return "The date is the same for the erosion control and stormwater permits."
    day = long_date(other.due)
    return f"That is for the erosion control permit. For a stormwater permit alone it would be {day}."


def _earliest_start(turn: Turn) -> Reply | None:
    issued, given = turn.state.context.case.dates.issued, turn.state.context.site.notice
    if not (issued or given):
        return None
    day, permit = max(given or turn.today, issued or turn.today), turn.permit or Permit.EROSION
    found = earliest_start(permit, day, turn.records.calendar, turn.records.law_on(day))
    return _dated(
        turn, f"The earliest start is {long_date(found.due)}, once the permit is issued.", found, []
    )


def _dated(
    turn: Turn, result: str, found: Deadline, notes: list[str], other: Deadline | None = None
) -> Reply:
    result, basis = turn.say(result), f"That is {found.basis}."
    passed = ["That date has passed.", turn.call("Call Village Hall now")] if found.due < turn.today else []
    findings: dict[str, Finding] = {} if found.clock == "earliest_start" else {found.clock: found.due}
    dates = vars(turn.state.context.case.dates)
    is_two_dates = found.permit is Permit.STORMWATER and found.clock in _WITH_A_SECOND_DATE
    answer = Answer(
        kind="determination",
        text=sentences([result, *passed, basis, *(found.notes if is_two_dates else ())]),
        notes=(
            found.counting,
            *(() if is_two_dates else found.notes),
            *notes,
            *found.law.amendment_notes(found.clauses),
        ),
        findings=findings,
        citations=(*found.citations, *(other.citations if other else ())),
        facts=tuple(
            f"{label}: {long_date(dates[event])}" for event, label in DATE_LABELS.items() if dates[event]
        ),
        assumptions=found.notes,
        trace=tuple(
            TraceStep(text=text, citations=found.citations) for text in (basis, found.counting, *found.notes)
        ),
        page="deadlines",
    )
    return Reply(answer, because=(result, basis, found.counting))


def weekly_inspection(turn: Turn) -> Reply | None:
    if (last := turn.state.context.case.inspected) is None:
        return None
    due = next_weekly_inspection(last)
    lines = (
        f"The next weekly inspection is due by {long_date(due)}.",
        f"That is a week after {long_date(last)}; the controls must be inspected at least once each week.",
    )
    overdue = "That date has passed, so inspect today." if due < turn.today else ""
    cited = (turn.law.cite(turn.law.figures.rain_depth.clause),)
    trace = (TraceStep(text=lines[1], citations=cited),)
    return Reply(
        Answer(
            kind="determination",
            text=sentences([*lines, overdue]),
            citations=cited,
            trace=trace,
            page="deadlines",
        ),
        because=lines,
    )
