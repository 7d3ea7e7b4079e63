"""Facts about rain, ground cover, violations and appeals, and which permit is meant."""

import re
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from operator import attrgetter

from assistant.reading.message import Message
from assistant.reading.spans import Span
from assistant.reading.tagger import Figure, Tagged
from assistant.rules.appeals import Action
from assistant.rules.facts import Permit
from assistant.rules.ranges import UNKNOWN, Range

_CLOCK = re.compile(
    r"(?<![\w.])(?:(?P<hour>1[0-2]|0?[1-9])(?::(?P<minute>[0-5]\d))? ?(?:o'?clock )?"
    r"(?:(?P<am>a\.?m\b|(?:this|in the|yesterday) morning)|"
    r"p\.?m\b|last night|(?:this|in the) (?:afternoon|evening))"
    r"|noon)"
)
_POSSIBLE = 0.35
_ANY_ROLE = ("bare", "change", "count")
_MEASURES = {
    "rain": ("inches",),
    "cover": ("percent",),
    "violations": (),
    "days": ("days", "months"),
    "more_days": ("days", "months"),
    "extension": ("days",),
}
_TALLIES = ("violations", "days", "more_days")
_SPOKEN_DAYS = {"fortnight": 14, "a_week": 7, "same_day": 1}


@dataclass(frozen=True)
class Rain:
    inches: Range = UNKNOWN
    runoff: bool | None = None
    active: bool | None = None
    ended: datetime | None = None
    day: date | None = None  # on which it fell, for an hour that is given later


@dataclass(frozen=True)
class Cover:
    percent: Range = UNKNOWN
    finished: bool | None = None
    perennial: bool | None = None
    uniform: bool | None = None
    other_measures: bool = False


@dataclass(frozen=True)
class Violations:
    count: int | None = None
    days: tuple[int, ...] = ()  # one figure for all, or one for each
    unclear: bool = False
    since: date | None = None


@dataclass(frozen=True)
class Site:
    rain: Rain = field(default_factory=Rain)
    cover: Cover = field(default_factory=Cover)
    violations: Violations = field(default_factory=Violations)
    action: Action | None = None
    notice: date | None = None  # the day on which notice of the start is given
    expires: date | None = None  # the permit's end, as the person states it


def _either(yes: bool, no: bool, before: bool | None) -> bool | None:
    return False if no else True if yes else before


def figures_as(tagged: Tagged, role: str, follows_up: bool) -> list[Figure]:
    """Those in a role. In a follow-up, a figure that names none of its own takes the role in hand."""
    fitting = [each for each in tagged.figures if each.quantity.measure in ("number", *_MEASURES[role])]
    found = [each for each in fitting if each in tagged.likely(role)]
    bare = [each for each in fitting if each.role.of(role, *_ANY_ROLE) > _POSSIBLE and follows_up]
    return found or bare[-1:]


def read_permits(message: Message) -> set[Permit]:
    """The permits that the question names; failing that, that the message names or hints at."""
    if message.has("both_permits"):
        return set(Permit)
    questions = [sentence for sentence in message.sentences if message.is_question(sentence)]
    for suffix, parts in (("", questions), ("", [message.whole]), ("_hint", [message.whole])):
        if named := {permit for permit in Permit for part in parts if _names(message, permit, suffix, part)}:
            return named
    return set()


def _names(message: Message, permit: Permit, suffix: str, part: Span) -> bool:
    articles = re.finditer(rf"\bart(?:icle|\.)? {permit.article}\b", message.text[: part.end])
    places = [match.start() for match in (*articles, *message.find(f"{permit}{suffix}", part))]
    asides = ("ruled_out", "compared") if all(map(message.has, Permit)) else ("ruled_out",)
    return any(
        at >= part.start and not any(message.precedes(cue, at, skip=1) for cue in asides) for at in places
    )


def read_rain(tagged: Tagged, before: Rain, today: date, follows_up: bool) -> Rain:
    """Two showers may or may not be one rain."""
    message = tagged.message
    depths = [figure.quantity.value for figure in figures_as(tagged, "rain", follows_up)]
    if depths and before.inches.is_known and tagged.tags["adds"] > 0.5:
        depths.append(before.inches)
    total = sum(depths[1:], depths[0]) if depths else before.inches
    least = (
        total.low if message.says("same_rain") else max((depth.low for depth in depths), default=total.low)
    )
    is_dry = (message.denies("runoff") and not message.has("unsure")) or (
        message.says("soaked") and not message.says("runoff")
    )
    return Rain(
        replace(total, low=least),
        _either(message.says("runoff"), is_dry, before.runoff),
        False if message.says("idle") else before.active,
        _time_of(message, today, before.day) or before.ended,
        tagged.dated[-1].span.resolve(today, "past") if tagged.dated else before.day,
    )


def _time_of(message: Message, today: date, day: date | None) -> datetime | None:
    """The last time of day that is named. Raises ImpossibleDate."""
    *_, clock = None, *_CLOCK.finditer(message.text)
    if clock is None:
        return None
    hour = int(clock["hour"] or 12) % 12 + (0 if clock["am"] else 12)
    nearest = min(message.dates, key=lambda span: abs(span.start - clock.end()), default=None)
    return datetime.combine(
        nearest.resolve(today, "past") if nearest else day or today, time(hour, int(clock["minute"] or 0))
    )


def read_cover(tagged: Tagged, before: Cover, follows_up: bool) -> Cover:
    message = tagged.message
    values = [figure.quantity.value for figure in figures_as(tagged, "cover", follows_up)]
    percents = [value.times(100) if 0 < value.low < 1 else value for value in values]
    percents = percents or [Range.exactly(50)] * message.has("half")
    highest = max((each.high or 100 for each in percents), default=None)
    is_reply = follows_up and before.finished is None and not message.asks
    return Cover(
        Range.between(min(each.low for each in percents), highest)
        if len(percents) > 1
        else next(iter(percents), before.percent),
        _either(
            message.states("finished") or (is_reply and message.opens_with("yes")),
            message.says("unfinished")
            or message.denies("finished")
            or (is_reply and message.opens_with("no") and not percents),
            before.finished,
        ),
        _either(message.says("perennial"), _is_temporary(message), before.perennial),
        _either(False, message.says("patchy"), before.uniform),
        message.says("permanent_measures") or before.other_measures,
    )


def _is_temporary(message: Message) -> bool:
    return message.denies("perennial") or (message.says("temporary_cover") and not message.says("perennial"))


def read_violations(tagged: Tagged, before: Violations, today: date, follows_up: bool) -> Violations:
    message = tagged.message
    counts, days, more = _tallies(tagged, follows_up, before)
    since, dated = _days_dated(tagged, before.since, today)
    lengths = tuple(map(attrgetter("whole"), days)) or dated or _days_in_words(message)
    count = max((each.whole for each in counts), default=1 if message.has("single") else None)
    if more:
        lengths = tuple(each + more[0].whole for each in before.days)
    elif tagged.tags["adds"] > 0.5 and before.days:
        return _with_further(before, count, lengths)
    count, lengths = count or before.count, lengths or before.days
    differ = len(set(lengths)) > 1
    if differ and (count or 1) <= len(lengths):
        count = len(lengths)
    is_cut = message.hints_at("giving_up") and not (counts and days and follows_up)
    is_uneven = differ and count != len(lengths)
    return Violations(
        count, lengths, is_cut or is_uneven or _is_unclear(tagged, days, [*counts, *days, *more]), since
    )


def _tallies(tagged: Tagged, follows_up: bool, before: Violations) -> tuple[list[Figure], ...]:
    """The counts of violations, their days, and days on top of those given before. A bare figure is days."""
    counts, days, more = (figures_as(tagged, role, follows_up=False) for role in _TALLIES)
    counts = counts or tagged.likely("count")
    days = days or [each for each in figures_as(tagged, "days", follows_up) if each not in (*counts, *more)]
    return (counts, days, more) if before.days else (counts, days or more, [])


def _is_unclear(tagged: Tagged, days: list[Figure], placed: list[Figure]) -> bool:
    """A figure that may be a count or a number of days, and is not surely either, is asked about."""
    used = {1, *(each.whole for each in placed)}
    return (
        any(each.role.of(*_TALLIES) > 0.2 and each.whole not in used for each in tagged.figures)
        or any(not each.quantity.value.is_exact or each.quantity.measure == "months" for each in placed)
        or any(each.role["days"] < 0.75 and each.whole != days[0].whole for each in days)
        or (tagged.message.has("a_month") and not days)
    )


def _with_further(before: Violations, count: int | None, lengths: tuple[int, ...]) -> Violations:
    earlier = before.days if len(before.days) > 1 else before.days * (before.count or 1)
    each = (*earlier, *(lengths or before.days[:1]) * (count or 1))
    return Violations(len(each), each)


def _days_in_words(message: Message) -> tuple[int, ...]:
    return tuple(days for cue, days in _SPOKEN_DAYS.items() if message.has(cue))[:1]


def _days_dated(tagged: Tagged, since: date | None, today: date) -> tuple[date | None, tuple[int, ...]]:
    """The first day and the length, in which both ends count. Raises ImpossibleDate."""
    dated = [each for each in tagged.dated if each.event.of("violated", "cured", "start", "when") > _POSSIBLE]
    if not dated:
        return since, ()
    if since is None or len(dated) > 1 or dated[0].event.best != "cured":
        opening = dated.pop(0).span
        since = opening.resolve(today, "past")
        last = opening.last_day(since) or (today if tagged.message.has("until_today") else since)
    if dated:
        last = dated[-1].span.resolve(today, "past", since)
        last = last if last >= since else dated[-1].span.resolve(since, "future")
    return since, ((last - since).days + 1,) * (last > since)


def read_action(message: Message) -> Action | None:
    """What is being appealed: the one named in the question itself, if several are named."""
    questions = [s for s in message.sentences if message.is_question(s)]
    for part in (*reversed(questions), message.whole):
        for action in Action:
            if message.says(action, part) and (action is not Action.DECISION or part == message.whole):
                return action
    return None
