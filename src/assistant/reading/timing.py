"""A message's dates as commands, for the deadline that it asks about."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from assistant.case import Command, SetDate, SetDetail
from assistant.reading.context import Context
from assistant.reading.dates import ImpossibleDate
from assistant.reading.events import DateContext, moved_date, read_events, tells_of_more_information
from assistant.reading.message import Message
from assistant.reading.routes import CLOCKS, WEEKLY
from assistant.reading.site import figures_as
from assistant.reading.tagger import Tagged
from assistant.rules.conflicts import date_conflicts
from assistant.rules.facts import PermitDates
from assistant.rules.site import next_weekly_inspection

_RUNS_FROM = {
    "received": ("received", "complete", "info_received"),
    "issued": ("issued", "building_permit_ends"),
}


@dataclass(frozen=True)
class Timing:
    commands: tuple[Command, ...] = ()
    last_event: str | None = None
    notice_day: date | None = None  # the day on which the person would give notice
    law_day: date | None = None  # the day whose law or fee is asked about
    problem: str = ""  # why the dates cannot be used


def read_timing(route: str, tagged: Tagged, context: Context, today: date, follows_up: bool) -> Timing:
    try:
        if route == WEEKLY:
            return _inspected(tagged, context, today, follows_up)
        timing = _events(route, tagged, context, today, follows_up)
    except ImpossibleDate as problem:
        return Timing(problem=f"I cannot use that date: {problem}. Which date do you mean?")
    return replace(timing, commands=(*timing.commands, *_extensions(tagged, context)))


def planned_start(tagged: Tagged, context: Context, today: date) -> Timing:
    """A project is screened under the law of the day that it starts."""
    is_told = any(event == "start" for event, _ in tagged.message.events)
    commands = read_timing("start_notice", tagged, context, today, False).commands if is_told else ()
    starts = (each for each in commands if isinstance(each, SetDate) and each.event == "start")
    return Timing(tuple(each for each in starts if each.day and each.day > today))


def day_named(message: Message, today: date) -> date | None:
    """The one date in a question, or in a message about applying."""
    spans = [
        span
        for span in message.dates
        if message.is_question(message.sentence(span.start))
        or any(event == "received" for event, _ in message.events)
    ]
    with suppress(ImpossibleDate):
        return (
            spans[0].resolve(today, "either" if message.has("plainly_past") else "future")
            if len(spans) == 1
            else None
        )
    return None


def _inspected(tagged: Tagged, context: Context, today: date, follows_up: bool) -> Timing:
    message, last = tagged.message, context.case.inspected
    if message.dates:
        return Timing((SetDetail("inspected", message.dates[0].resolve(today, "past")),))
    if last and follows_up and message.has("the_one_after"):
        return Timing((SetDetail("inspected", next_weekly_inspection(last)),))
    return Timing()


def _extensions(tagged: Tagged, context: Context) -> list[Command]:
    is_one_more = bool(context.case.extensions) and not tagged.message.dates
    given = figures_as(tagged, "extension", follows_up=True) if is_one_more else tagged.likely("extension")
    figures = [each for each in given if each.quantity.measure != "months" and each.whole]
    if not figures:
        return []
    earlier = context.case.extensions[: -1 if tagged.tags["corrects"] > 0.5 else None]
    if not tagged.message.hints_at("further"):  # counted twice, an extension would give a late date
        figures = [each for each in figures if each.whole not in earlier]
    return [SetDetail("extensions", (*earlier, *(min(each.whole, 9999) for each in figures))[:20])]


def _events(route: str, tagged: Tagged, context: Context, today: date, follows_up: bool) -> Timing:
    message, dates, event = tagged.message, context.case.dates, CLOCKS[route]
    if follows_up and context.last_event in _RUNS_FROM.get(event, ()):
        event = context.last_event or event
    previous, deciding = getattr(dates, event) if follows_up else None, route == "decision"
    if deciding and not message.dates and tells_of_more_information(message, message.whole):
        return Timing(last_event="info_received")
    if revised := moved_date(message, previous):
        return _checked({event: revised}, tagged, dates, follows_up)
    events = read_events(message, DateContext(today, event, previous, deciding))
    if route == "earliest_start":
        return _earliest_start(events, tagged, dates, today, follows_up)
    if not message.dates and follows_up and message.says("whole_application") and dates.received:
        events = {"complete": dates.received}
    moved = events.get("received") or events.get("complete")
    if moved and dates.received and dates.received == dates.complete and not message.has("deemed"):
        events = {"received": moved, "complete": moved} | events
    return _checked(events, tagged, dates, follows_up)


def _earliest_start(
    events: dict[str, date], tagged: Tagged, dates: PermitDates, today: date, follows_up: bool
) -> Timing:
    message = tagged.message
    days = [
        span.resolve(today, "future")
        for span in message.dates
        if message.precedes("giving_notice", span.start, skip=3)
    ]
    events = {} if days else {name: day for name, day in events.items() if name == "issued"}
    return replace(_checked(events, tagged, dates, follows_up), notice_day=days[-1] if days else None)


def _checked(events: dict[str, date], tagged: Tagged, dates: PermitDates, follows_up: bool) -> Timing:
    """Dates that clash with the earlier ones are another permit's, unless they follow on from them."""
    changes: dict[str, date | None] = dict(events)
    if not follows_up and _conflicts(replace(dates, **events)):
        changes = dict.fromkeys(vars(dates)) | changes
    if conflicts := _conflicts(replace(dates, **changes)):
        voided = [SetDate(name, None) for name in events if tagged.tags["corrects"] > 0.5]
        return Timing(tuple(voided), problem=f"{' '.join(conflicts)} Which dates are right?")
    return Timing(tuple(SetDate(*each) for each in changes.items()), next(reversed(events), None))


def _conflicts(dates: PermitDates) -> list[str]:
    """A start that is planned for before issuance still has a notice date."""
    return [message for name, message in date_conflicts(dates).items() if name != "start"]
