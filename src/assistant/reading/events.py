"""Put a message's dates on the calendar, each under the event that the tagger gives it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from dateutil.relativedelta import relativedelta

from assistant.reading.dates import ImpossibleDate, Tense, month_in
from assistant.reading.message import Message
from assistant.reading.odds import NONE, Odds
from assistant.reading.tagger import Dated, Tagged
from assistant.rules.display import long_date
from assistant.rules.ranges import Range

_FAR_OFF = 240  # days; a date that lands this far away more likely had its tense misread
_YEARS_OFF = 3  # a number further from a date's year does not correct it
_AHEAD = ("start", "expires", "building_permit_ends")
_ASKED_FOR = 2  # the weight of an event that the question runs from; squared for the only date
_PLAINLY = 0.95  # the odds of a tense from which it holds, however far off that puts the date
_SURE = 0.45  # below this a date is left, and then asked for
_RIVAL = 0.85  # the share of the best date's odds from which another for the same event is asked about


@dataclass(frozen=True)
class DateContext:
    today: date
    wanted: tuple[str, ...]  # the events that the question runs from; a bare date is the first
    known: Mapping[str, date | None]  # the dates given earlier
    revises: bool = True  # the message carries on from those
    leaning_to_information: float = 1


def read_events(tagged: Tagged, context: DateContext) -> dict[str, date]:
    """Raises ImpossibleDate."""
    events: dict[str, date] = {}
    shares: dict[str, float] = {}
    for dated in tagged.dates:
        odds = _events_of(dated, context.wanted, _ASKED_FOR ** (1 + (len(tagged.dates) == 1)))
        odds["info_received"] *= context.leaning_to_information
        event, share = odds.best, odds.normalised()[odds.best]
        if (
            event == NONE
            or max(share, odds.of(*set(context.wanted))) < _SURE
            or share < _RIVAL * shares.get(event, 0)
        ):
            continue
        day = _resolved(dated, event, context, events)
        is_rival = events.get(event, day) != day and _RIVAL * share < shares[event]
        if is_rival and event in context.wanted and tagged.tags["corrects"] < 0.5:
            raise ImpossibleDate(f"it could be {long_date(events[event])} or {long_date(day)}")
        events[event], shares[event] = day, share
    return events


def _events_of(dated: Dated, wanted: tuple[str, ...], weight: float) -> Odds:
    """Whether an application was complete is a second question, so its odds do not split the first."""
    odds = Odds(dated.event)
    for one, other in (("received", "whole"), ("whole", "complete")):
        lesser, greater = sorted((one, other), key=odds.__getitem__)
        odds[greater] += odds.pop(lesser, 0)
    odds[wanted[0]] += odds.pop("when", 0) / weight
    odds[wanted[0]] += odds.pop("received", 0) if wanted[0] == "info_received" else 0
    return Odds({event: share * weight ** (event in wanted) for event, share in odds.items()}).normalised()


def tense_of(dated: Dated, event: str) -> Tense:
    if dated.tense["past"] > (_PLAINLY if event in _AHEAD else 0.5):
        return "past"
    if dated.tense["ahead"] > 0.5:
        return "future"
    return "future" if event in _AHEAD else "either" if dated.span.has("day") else "past"


def _resolved(dated: Dated, event: str, context: DateContext, events: dict[str, date]) -> date:
    """A date that is not given whole is the one nearest to the date that it revises."""
    today, tense = context.today, tense_of(dated, event)
    if context.revises and (revised := context.known.get(event)):
        return dated.span.near(revised, today, tense)
    coming = [day for day in context.known.values() if day and day > today and tense != "past"]
    month_of = next(reversed(events.values()), max(coming, default=None))
    day = dated.span.resolve(today, tense, month_of)
    is_out_of_turn = event != "received" and any(day < each for each in context.known.values() if each)
    is_plain = max(dated.tense["past"], dated.tense["ahead"]) > _PLAINLY and not is_out_of_turn
    is_firm = event in _AHEAD or is_plain
    return (
        day if is_firm or abs(day - today).days <= _FAR_OFF else dated.span.resolve(today, "either", month_of)
    )


def moved_date(message: Message, previous: date | None) -> date | None:
    """An earlier date after "a week later", "of September" or "2028, not 2027"."""
    if previous is None or message.dates:
        return None
    years = [
        int(q.value.low)
        for q in message.measured("number")
        if abs(q.value.low - previous.year) <= _YEARS_OFF and not message.precedes("withdrawn", q.start)
    ]
    if len(years) == 1:
        return previous + relativedelta(year=years[0])
    if month := month_in(message.text):
        return previous + relativedelta(month=month)
    periods = [q.value for q in message.measured("days")] or [Range.exactly(7)] * message.has("a_week")
    ways = [sign for sign, way in ((1, "later"), (-1, "earlier")) if message.has(way)]
    is_plain = len(periods) == len(ways) == 1 and periods[0].is_exact and periods[0].low <= _FAR_OFF
    if not is_plain or "business day" in message.text or "working day" in message.text:
        return None
    return previous + relativedelta(days=ways[0] * int(periods[0].low))
