"""Give each date in a message its event, from the words around it."""

import re
from dataclasses import dataclass
from datetime import date

from dateutil.relativedelta import relativedelta

from assistant.reading.dates import DateSpan, Tense
from assistant.reading.message import Message
from assistant.reading.spans import Span
from assistant.reading.vocabulary import longest_matches

_AHEAD = ("start", "building_permit_ends")


@dataclass(frozen=True)
class DateContext:
    today: date
    default: str  # the event that a date with no cue belongs to
    previous: date | None = None  # the date that a correction revises
    deciding: bool = False  # the question is when the Village must decide


def _cued_event(
    message: Message, span: DateSpan, cues: list[tuple[str, re.Match[str]]], wanted: str
) -> str | None:
    """The nearest cue before the date in its clause, then after it, then further back, then further on."""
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
    for start, end, pick in windows:
        if found := [event for event, match in cues if start <= match.start() < end]:
            return wanted if wanted in found and len(message.dates) == 1 else found[pick]
    return None


def _event(message: Message, span: DateSpan, cued: str | None, context: DateContext) -> str | None:
    sentence = message.sentence(span.start)
    clause = message.clause(span.start)
    so_far = Span(0, clause.end)
    event = cued or context.default
    about_application = context.default in ("received", "complete", "info_received")
    if event == "ends":
        return (
            "building_permit_ends"
            if message.has("building_permit", so_far) or context.default == "building_permit_ends"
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
    if event in ("received", "asked") and context.deciding:
        supplied = [m for m in message.find("more_information", so_far) if not message.is_negated(m.start())]
        is_asked_about = message.has("asks_for_information", clause) and message.is_question(sentence)
        if (
            supplied
            and not is_asked_about
            and (event == "received" or len(message.dates) == 1 and message.has("supplied"))
        ):
            return "info_received"
    if event == "received" and not cued and context.default != "received":
        return context.default
    return None if event == "asked" else event


def _tense(message: Message, span: DateSpan, event: str) -> Tense:
    floor = max((other.end for other in message.dates if other.end <= span.start), default=0)
    for lead in (
        message.clause(span.start),
        Span(max(message.sentence(span.start).start, floor), span.start),
    ):
        lead = Span(lead.start, min(lead.end, span.start)) if lead.start < span.start else lead
        ends = {
            tense: max((m.end() for m in message.find(tense, lead)), default=-1)
            for tense in ("past", "future")
        }
        if event in _AHEAD:
            return "past" if message.has("began", lead) else "future"
        if ends["future"] >= 0:
            return "future"
        if ends["past"] >= 0:
            return "past"
    return "either" if "day" in dict(span.parts) else "past"


def read_events(message: Message, context: DateContext) -> dict[str, date]:
    """Dates by their field of PermitDates. Raises ImpossibleDate."""
    cues = [
        (event, m)
        for event, m in longest_matches("events", message.words)
        if not message.is_negated(m.start())
    ]
    spans = [
        span
        for span in message.dates
        if not message.precedes("withdrawn", span.start) or len(message.dates) == 1
    ]
    events: dict[str, date] = {}
    for span in spans:
        cued = _cued_event(message, span, cues, context.default)
        event = _event(message, span, cued, context)
        if (
            event is None
            or (span.is_today and event in events)
            or message.follows("is_today", span.end)
            and span.is_today
        ):
            continue
        tense = _tense(message, span, event)
        if context.previous and tense == "past" and context.previous > context.today:
            tense = "either"  # "it was the 12th" corrects a date, and does not move it a year back
        month_of = context.previous or next(reversed(events.values()), None)
        events[event] = span.resolve(context.today, tense, month_of)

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
