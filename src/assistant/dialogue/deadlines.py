"""By when? Dates from the Village's calendar, or the period itself where no date is known."""

from dataclasses import dataclass, replace

from assistant.dialogue.answer import Answer, Finding, TraceStep
from assistant.dialogue.screening import determinations
from assistant.dialogue.state import Turn
from assistant.dialogue.wording import from_statement, paragraphs, sentences, with_more
from assistant.reading.events import DateContext, moved_date, read_events, tells_of_more_information
from assistant.rules import Deadline, Outcome, Permit, stated
from assistant.rules.conflicts import date_conflicts
from assistant.rules.deadlines import CLOCKS
from assistant.rules.display import long_date


@dataclass(frozen=True)
class Clock:
    name: str
    event: str  # the date that it runs from
    result: str
    invitation: str


_RECEIVED = "Tell me the date on which the Village received it, and I will work out the day."
_START = "Tell me the date on which you want to start, and I will work out the day."
ROUTES = {
    "info_request": Clock(
        "info_request_by", "received", "The Village has until {} to ask for more information", _RECEIVED
    ),
    "decision": Clock("decision_by", "received", "The Village's decision is due by {}", _RECEIVED),
    "apply_by": Clock("apply_by", "start", "Apply by {}", _START),
    "start_notice": Clock("notify_start_by", "start", "Notify the Village by {}", _START),
    "completion_notice": Clock(
        "notify_completion_by",
        "installed",
        "Notify the Village by {}",
        "Tell me the date on which the work was finished, and I will work out the day.",
    ),
    "expiry": Clock(
        "permit_expires",
        "issued",
        "The erosion control permit expires on {}",
        "Tell me the date on which it was issued, and I will work out the day.",
    ),
}
_RUNS_FROM = {
    "received": ("received", "complete", "info_received"),
    "issued": ("issued", "building_permit_ends"),
}
_EVENTS = {
    "received": "Application received",
    "complete": "Application complete",
    "info_received": "Additional information received",
    "issued": "Permit issued",
    "building_permit_ends": "Building permit ends",
    "start": "Work starts",
    "installed": "Controls installed",
}


def _read_dates(turn: Turn, clock: Clock) -> dict[str, str]:
    """Take in the message's dates; the conflicts that they would cause, if any."""
    state, message = turn.state, turn.message
    default = clock.event
    if turn.follows_up and state.last_event in _RUNS_FROM.get(clock.event, ()):
        default = state.last_event or default
    previous = getattr(state.dates, default) if turn.follows_up else None
    deciding = clock.name == "decision_by"
    events = read_events(message, DateContext(turn.today, default, previous, deciding))
    if revised := moved_date(message, previous):
        events = {default: revised}
    if deciding and not message.dates and tells_of_more_information(message, message.whole):
        turn.remember(last_event="info_received")
        return {}
    if not message.dates and turn.follows_up and message.says("whole_application") and state.dates.received:
        events = {"complete": state.dates.received}
    moved = events.get("received") or events.get("complete")
    if (
        moved
        and state.dates.received
        and state.dates.received == state.dates.complete
        and not message.has("deemed")
    ):
        events = {"received": moved, "complete": moved} | events
    dates = replace(state.dates, **events)
    conflicts = date_conflicts(dates)
    if conflicts and not date_conflicts(alone := replace(type(dates)(), **events)) and not turn.follows_up:
        dates, conflicts = alone, {}  # a new question about another permit
    conflicts.pop("start", None)  # a planned start before issuance still has a notice date
    if not conflicts:
        turn.remember(dates=dates, last_event=next(reversed(events), state.last_event))
    elif message.has("correction"):  # the old date is void, though the new one cannot be used
        turn.remember(dates=replace(state.dates, **dict.fromkeys(events)))
    return conflicts


def _permit(turn: Turn, clock: Clock) -> Permit | None:
    """Where the project needs both permits, the notice is Article 1's, and the review Article 2's."""
    if not turn.named and not turn.state.description.is_empty:
        results = determinations(turn.state.description.project)
        if all(result.outcome is Outcome.REQUIRED for result in results.values()):
            return {"notify_start_by": None, "apply_by": Permit.STORMWATER}.get(clock.name, turn.state.permit)
    return turn.state.permit


def _under_article_two(deadline: Deadline, other: Deadline | None) -> str:
    if other is None:
        return "That is Article 1's rule; how long a stormwater permit lasts is missing from our copy."
    if other.due == deadline.due:
        return "The date is the same for the erosion control and stormwater permits."
    return (
        "That is for the erosion control permit. For a stormwater permit alone it would be "
        f"{long_date(other.due)}."
    )


def deadline(route: str, turn: Turn) -> Answer:
    clock = ROUTES[route]
    if conflicts := _read_dates(turn, clock):
        return Answer(kind="question", text=f"{sentences(conflicts.values())} Which dates are right?")
    permit, dates, calendar = _permit(turn, clock), turn.state.dates, turn.records.calendar
    found = CLOCKS[clock.name](permit or Permit.EROSION, dates, calendar)
    if found is None or (
        turn.state.last_event == "info_received" and route == "decision" and not dates.info_received
    ):
        rule = from_statement(stated(route, permit))
        return rule if rule.kind == "not_in_text" else with_more(rule, clock.invitation)

    other = CLOCKS[clock.name](Permit.STORMWATER, dates, calendar) if permit is None else None
    scope = _under_article_two(found, other) if permit is None else ""
    whose = f" for the {permit.label}" if permit and route != "expiry" else ""
    result = f"{clock.result.format(long_date(found.due))}{whose}. That is {found.basis}."
    passed = "That date has passed, so call Village Hall now." if found.due < turn.today else ""
    warning = "Silence from the Village is not approval." if route == "decision" else ""
    findings: dict[str, Finding] = {clock.name: found.due}
    citations = (*found.citations, *(other.citations if other else ()))
    return Answer(
        kind="determination",
        text=paragraphs(
            sentences([result, found.counting]), sentences([*found.notes, scope, passed, warning])
        ),
        findings=findings,
        citations=citations,
        facts=tuple(
            f"{label}: {long_date(day)}" for event, label in _EVENTS.items() if (day := getattr(dates, event))
        ),
        assumptions=found.notes,
        trace=tuple(
            TraceStep(text=text, citations=found.citations) for text in (result, found.counting, *found.notes)
        ),
    )
