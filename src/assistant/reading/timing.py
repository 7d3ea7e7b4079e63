"""A message's dates as commands, for the deadline that it asks about."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from dateutil.relativedelta import relativedelta

from assistant.case import Command, SetDate, SetDetail
from assistant.reading.context import Context
from assistant.reading.dates import ImpossibleDate
from assistant.reading.events import DateContext, moved_date, read_events, tense_of
from assistant.reading.message import Message
from assistant.reading.routes import CLOCKS, WEEKLY
from assistant.reading.site import figures_as
from assistant.reading.tagger import Tagged
from assistant.rules.conflicts import date_conflicts
from assistant.rules.facts import PermitDates
from assistant.rules.site import next_weekly_inspection

_RUNS_FROM = {
    "received": ("received", "whole", "complete", "info_received"),
    "issued": ("issued", "expires", "building_permit_ends"),
    "notice": ("notice", "issued"),
}


@dataclass(frozen=True)
class Timing:
    commands: tuple[Command, ...] = ()
    last_event: str | None = None
    notice: date | None = None  # the day on which notice of the start is given
    expires: date | None = None  # the permit's end, as the person states it
    law_day: date | None = None  # the day whose law or fee is asked about
    problem: str = ""  # why the dates cannot be used


def read_timing(route: str, tagged: Tagged, context: Context, today: date, follows_up: bool) -> Timing:
    message, known = tagged.message, known_dates(context)
    clock = CLOCKS.get(route, "inspected")
    wanted = _RUNS_FROM.get(clock, (clock,))
    in_hand = context.last_event if follows_up and context.last_event in wanted else wanted[0]
    was_asked = route == "decision" and _tells_of_more_information(message)
    if was_asked and not tagged.dated:
        in_hand = "info_received"
    carries_on = follows_up or tagged.tags.of("corrects", "whatif") > 0.5
    try:
        events = read_events(
            tagged, DateContext(today, (in_hand, *wanted), known, carries_on, 1 + 3 * was_asked)
        )
    except ImpossibleDate as problem:
        return Timing(problem=f"I cannot use that date: {problem}. Which date do you mean?")
    previous = known.get(in_hand) if follows_up else None
    if route == WEEKLY and previous and message.has("the_one_after") and not events:
        events = {in_hand: next_weekly_inspection(previous)}
    if revised := moved_date(message, previous):
        events = {in_hand: revised}
    if route == "info_request" and "info_received" in events:
        events.setdefault("received", events.pop("info_received"))
    timing = _checked(
        _with_implied(events, message, context.case.dates), tagged, context.case.dates, follows_up
    )
    commands = (*timing.commands, *_extensions(tagged, context, "expires" in events))
    return replace(timing, commands=commands, last_event=timing.last_event or in_hand)


def known_dates(context: Context) -> dict[str, date | None]:
    case, site = context.case, context.site
    others = {"whole": case.dates.complete, "inspected": case.inspected}
    return vars(case.dates) | others | {"notice": site.notice, "expires": site.expires}


def _tells_of_more_information(message: Message) -> bool:
    """The Village asked for something during review, as against the person asking when it may."""
    asks_when = message.asks and message.has("asks_for_information")
    return message.says("asked_earlier") or (message.says("more_information") and not asks_when)


def planned_start(tagged: Tagged, context: Context, today: date) -> Timing:
    """A project is screened under the law of the day that it starts."""
    is_told = any(each.event.best == "start" for each in tagged.dates)
    commands = read_timing("start_notice", tagged, context, today, False).commands if is_told else ()
    starts = (each for each in commands if isinstance(each, SetDate) and each.event == "start")
    return Timing(tuple(each for each in starts if each.day and each.day > today))


def day_named(tagged: Tagged, today: date) -> date | None:
    """The one date in a question, or of an application."""
    message = tagged.message
    named = [
        each
        for each in tagged.dates
        if message.is_question(message.sentence(each.span.start)) or each.event.best in ("received", "whole")
    ]
    with suppress(ImpossibleDate):
        return named[0].span.resolve(today, tense_of(named[0], "start")) if len(named) == 1 else None
    return None


def extension_days(tagged: Tagged, context: Context) -> list[int]:
    in_hand = bool(context.case.extensions) or context.open_subject == "extension"
    return [
        each.whole for each in figures_as(tagged, "extension", in_hand and not tagged.dates) if each.whole
    ]


def _extensions(tagged: Tagged, context: Context, has_an_end: bool) -> list[Command]:
    """An extension that is counted twice gives a late date, and a stated end may hold the earlier ones."""
    days = extension_days(tagged, context)
    if not days:
        is_a_new_end = has_an_end and (context.case.dates.issued or context.site.expires)
        return [SetDetail("extensions", ())] if is_a_new_end and tagged.tags["corrects"] < 0.5 else []
    is_further = tagged.message.hints_at("further") and tagged.tags["corrects"] < 0.5
    revises = not is_further and tagged.tags["adds"] < 0.5
    earlier = context.case.extensions[: -1 if revises else None]
    days = days if is_further else [each for each in days if each not in earlier]
    granted = days[-1:] if has_an_end else [*earlier, *days]
    return [SetDetail("extensions", tuple(min(each, 9999) for each in granted[:20]))]


def _with_implied(events: dict[str, date], message: Message, dates: PermitDates) -> dict[str, date]:
    """An application that came complete has one date for both, and a building permit may have a length."""
    events, was_whole = dict(events), dates.received and dates.received == dates.complete
    if dates.received and not message.dates and message.says("whole_application") and not message.asks:
        events["complete"] = dates.received
    if whole := events.pop("whole", None):
        events = {"received": whole} | events
    if "received" in events and (was_whole or (whole and message.says("whole_application"))):
        events = {"complete": whole or events["received"]} | events
    for period in message.measured("months") if "issued" in events else ():
        if message.has("building_permit", message.sentence(period.start)):
            months = relativedelta(months=min(int(period.value.low), 600))
            events.setdefault("building_permit_ends", events["issued"] + months)
    return events


def _checked(events: dict[str, date], tagged: Tagged, dates: PermitDates, follows_up: bool) -> Timing:
    """Dates that clash with the earlier ones are another permit's, unless they follow on from them."""
    told = {name: day for name, day in events.items() if name in vars(dates)}
    changes: dict[str, date | None] = dict(told)
    if not follows_up and _conflicts(replace(dates, **told)):
        changes = dict.fromkeys(vars(dates)) | changes
    if conflicts := _conflicts(replace(dates, **changes)):
        voided = [SetDate(name, None) for name in told if tagged.tags["corrects"] > 0.5]
        return Timing(tuple(voided), problem=f"{' '.join(conflicts)} Which dates are right?")
    inspected = [SetDetail("inspected", events["inspected"])] if "inspected" in events else []
    commands: tuple[Command, ...] = (*(SetDate(*each) for each in changes.items()), *inspected)
    return Timing(commands, next(reversed(events), None), events.get("notice"), events.get("expires"))


def _conflicts(dates: PermitDates) -> list[str]:
    """A start that is planned for before issuance still has a notice date."""
    return [message for name, message in date_conflicts(dates).items() if name != "start"]
