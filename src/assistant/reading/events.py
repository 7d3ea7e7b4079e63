"""Give each date in a message its event, from the words around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from dateutil.relativedelta import relativedelta

from assistant.reading.dates import DateSpan, ImpossibleDate, Tense
from assistant.reading.message import Message
from assistant.reading.spans import Span
from assistant.rules.ranges import Range

_FAR_OFF = 240  # days; a date that lands this far away more likely had its tense misread
_YEARS_OFF = 3  # a number further from a date's year does not correct it
_ELSEWHERE = 4  # the distance of a cue that is not in the date's own sentence
_AHEAD = ("start", "building_permit_ends")


@dataclass(frozen=True)
class DateContext:
    today: date
    default: str  # the event that a date with no cue belongs to
    previous: date | None = None  # the date that a correction revises
    deciding: bool = False  # the question is when the Village must decide


def _cued_event(
    message: Message, span: DateSpan, cues: list[tuple[str, re.Match[str]]], wanted: str
) -> tuple[str | None, int]:
    """The nearest cue and its distance: before the date, after it, further back, further on."""
    if message.follows("application", span.end, skip=1):
        return "filed", 0  # "our April 5 application"
    clause, sentence = message.clause(span.start), message.sentence(span.start)
    floor = max((other.end for other in message.dates if other.end <= span.start), default=0)
    ceiling = min(
        (other.start for other in message.dates if other.start >= span.end), default=len(message.words)
    )
    windows = (
        (max(clause.start, floor), span.start, -1),
        (span.start, min(clause.end, ceiling), 0),
        (max(sentence.start, floor), span.start, -1),
        (span.start, min(sentence.end, ceiling), 0),
        (floor, span.start, -1),
    )
    for distance, (start, end, pick) in enumerate(windows):
        if found := [event for event, match in cues if start <= match.start() < end]:
            is_sole = len(message.dates) == 1 and not message.has("building_permit", clause)
            return wanted if wanted in found and is_sole else found[pick], distance
    return None, len(windows)


def tells_of_more_information(message: Message, within: Span) -> bool:
    """The Village asked for something during review, as against the person asking when it may."""

    def is_the_question(at: int) -> bool:
        return message.is_question(message.sentence(at)) and message.has(
            "asks_for_information", message.clause(at)
        )

    found = [*message.find("more_information", within), *message.find("asked_earlier", within)]
    return any(
        not message.is_negated(match.start())
        and not message.is_negated(match.end() - 1)
        and (message.has("asked_earlier") or not is_the_question(match.start()))
        for match in found
    )


def _event(
    message: Message, span: DateSpan, cued: str | None, context: DateContext, is_alone: bool
) -> str | None:
    sentence = message.sentence(span.start)
    clause = message.clause(span.start)
    event = cued or context.default
    about_application = context.default in ("received", "complete", "info_received")
    if event == "ends":
        return (
            "building_permit_ends"
            if message.has("building_permit", Span(0, clause.end))
            or context.default == "building_permit_ends"
            else None
        )
    if (
        event == "issued"
        and message.has("building_permit", clause)
        and not message.has("this_permit", sentence)
    ):
        return None
    if event == "installed" and about_application:
        event = "complete" if message.follows("whole_application", clause.start, skip=9) else "received"
    if event == "complete" and context.default == "installed":
        return "installed"
    if event == "received" and cued and not about_application and not message.has("application", sentence):
        return context.default  # "we got", "it came"
    return _application_event(message, clause, event, context, is_alone)


def _application_event(
    message: Message, clause: Span, event: str, context: DateContext, is_alone: bool
) -> str | None:
    """Which step of an application the event is. Any other event is left as it is."""
    if event == "received" and message.has("incomplete") and message.says("whole_application", clause):
        return event if message.has("incomplete", clause) else "complete"
    if event == "filed":
        return "received"
    if event == "received" and context.default == "info_received":
        return context.default
    is_supplied = event == "received" or (event == "asked" and is_alone and message.has("supplied"))
    if is_supplied and context.deciding and tells_of_more_information(message, Span(0, clause.end)):
        return "info_received"
    return None if event == "asked" else event


def _tense(message: Message, span: DateSpan, event: str) -> Tense:
    floor = max((other.end for other in message.dates if other.end <= span.start), default=0)
    lead = Span(max(message.sentence(span.start).start, floor), span.start)
    if event in _AHEAD:
        return "past" if message.has("began", lead) else "future"
    is_dated = "day" in dict(span.parts)
    last_past = max((match.start() for match in message.find("plainly_past", lead)), default=-1)
    if any(match.start() > last_past for match in message.find("future", lead)):
        return "future"
    if message.has("hypothetical", lead) and is_dated:
        return "either"
    return (
        "past"
        if message.has("past", Span(lead.start, message.clause(span.start).end)) or not is_dated
        else "either"
    )


def _is_aside(message: Message, span: DateSpan) -> bool:
    """A date that is withdrawn or moved from, the day of a phone call, or "today is"."""
    if message.precedes("calling_on", span.start) or (
        span.is_today and message.follows("is_today", span.end)
    ):
        return True
    if "day" not in dict(span.parts) and message.follows("counted_from", span.end):
        return len(message.dates) > 1  # "the Monday after Thanksgiving, November 29"
    if message.precedes("it_is", span.start) and message.follows("just_now", span.end):
        return True
    is_moved = message.precedes("moved_from", span.start) and message.follows("moved_to", span.end)
    return is_moved or (message.precedes("withdrawn", span.start) and len(message.dates) > 1)


def _is_idle_today(message: Message, span: DateSpan) -> bool:
    """With no event beside it, "today" dates one only in a reply of a few words."""
    return len(message.text.split()) > 6 and message.is_question(message.sentence(span.start))


def _is_unfit(message: Message, span: DateSpan, event: str, is_cued: bool, context: DateContext) -> bool:
    """The words show that this is not the day that the clock runs from."""
    is_posted = message.has("posted", message.clause(span.start))
    if is_posted and message.has("unsure"):
        return True
    if is_cued:
        return False
    if is_posted and len(message.dates) > 1:
        return True
    if event == "issued" and message.asks and not context.previous:
        return not (message.has("paperwork") or message.has("expiring"))
    return message.has("still_to_come") and event in dict(message.events)


def moved_date(message: Message, previous: date | None) -> date | None:
    """An earlier date after "a week later" or "2028, not 2027"."""
    if previous is None or message.dates:
        return None
    years = [
        int(q.value.low)
        for q in message.measured("number")
        if q.value.is_exact
        and abs(q.value.low - previous.year) <= _YEARS_OFF
        and not message.precedes("withdrawn", q.start)
    ]
    if len(years) == 1:
        return previous + relativedelta(year=years[0])
    periods = [q.value for q in message.measured("days")] or [Range.exactly(7)] * message.has("a_week")
    ways = [sign for sign, way in ((1, "later"), (-1, "earlier")) if message.has(way)]
    is_in_working_days = bool(re.search(r"(?:business|working) day", message.text))
    if (
        len(periods) != 1
        or len(ways) != 1
        or not periods[0].is_exact
        or periods[0].low > _FAR_OFF
        or is_in_working_days
    ):
        return None
    return previous + relativedelta(days=ways[0] * int(periods[0].low))


def read_events(message: Message, context: DateContext) -> dict[str, date]:
    """Dates by their field of PermitDates. Raises ImpossibleDate."""
    events = _resolved(message, _claims(message, context), context)
    is_whole = message.says("whole_application") and not message.has("incomplete")
    if is_whole and "received" in events and "complete" not in events:
        events["complete"] = events["received"]
    if "issued" in events and "building_permit_ends" not in events:
        for period in message.measured("months"):
            if message.has("building_permit", message.sentence(period.start)):
                events["building_permit_ends"] = events["issued"] + relativedelta(
                    months=min(int(period.value.low), 600)
                )
    return events


def _candidates(message: Message, context: DateContext) -> Iterator[tuple[DateSpan, str, str | None, int]]:
    """Each date that fits an event, with that event, the event cued and the distance to the cue."""
    cues = [(event, match) for event, match in message.events if not message.is_negated(match.start())]
    spans = [span for span in message.dates if not _is_aside(message, span)]
    found = {span: _cued_event(message, span, cues, context.default) for span in spans}
    has_a_plain_date = len(message.sentences) > 3 and any(
        distance < _ELSEWHERE for _, distance in found.values()
    )
    for span, (cued, distance) in found.items():
        if distance >= _ELSEWHERE and (has_a_plain_date or (span.is_near and _is_idle_today(message, span))):
            continue
        event = _event_meant(message, span, cued, context, is_alone=len(spans) == 1)
        if event is None or _is_unfit(message, span, event, bool(cued), context):
            continue
        yield span, event, cued, distance


def _event_meant(
    message: Message, span: DateSpan, cued: str | None, context: DateContext, is_alone: bool
) -> str | None:
    event = _event(message, span, cued, context, is_alone)
    is_coming = _tense(message, span, event or "") != "past" and not (cued and span.is_near)
    if is_alone and context.default == "start" and is_coming:
        return "start"  # the one coming date in a question about starting
    return event


def _claims(message: Message, context: DateContext) -> dict[str, tuple[int, DateSpan]]:
    claims: dict[str, tuple[int, DateSpan]] = {}
    for span, event, cued, distance in _candidates(message, context):
        # Of two dates for one event the better cued stands; or the one that corrects the other.
        distance += (event == context.default and cued != event and event != "info_received") * 2
        distance += message.has("posted", message.clause(span.start))  # the clock runs from receipt
        best, rival = claims.get(event, (distance + 1, span))
        since = Span(rival.end, span.start)
        if distance < best or message.has("correction", since) or message.has("replacement_date", since):
            claims[event] = distance, span
        elif (
            distance == best
            and len({each.resolve(context.today, "either") for each in (span, rival)}) > 1
            and not span.is_today
        ):
            raise ImpossibleDate("there are two dates for the same event")
    return claims


def _resolved(
    message: Message, claims: dict[str, tuple[int, DateSpan]], context: DateContext
) -> dict[str, date]:
    events: dict[str, date] = {}
    for event, (_, span) in sorted(claims.items(), key=lambda claim: claim[1][1].start):
        tense = _tense(message, span, event)
        if tense == "past" and context.previous and context.previous > context.today:
            tense = "either"  # "it was the 12th" corrects a date, and does not move it a year back
        month_of = context.previous or next(reversed(events.values()), None)
        events[event] = span.resolve(context.today, tense, month_of)
        is_firm = event in _AHEAD or (tense == "past" and (event == "issued" or message.has("plainly_past")))
        if not is_firm and abs(events[event] - context.today).days > _FAR_OFF:
            events[event] = span.resolve(context.today, "either", month_of)
    return events
