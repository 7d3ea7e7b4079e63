"""Facts about rain, ground cover, appeals and which permit is meant."""

from dataclasses import dataclass
from fractions import Fraction

from assistant.law import load_figures
from assistant.reading.message import Message
from assistant.reading.spans import Span
from assistant.rules.appeals import Action
from assistant.rules.facts import Permit
from assistant.rules.ranges import UNKNOWN, Range


@dataclass(frozen=True)
class Rain:
    inches: Range = UNKNOWN
    runoff: bool | None = None
    active: bool | None = None


@dataclass(frozen=True)
class Cover:
    percent: Range = UNKNOWN
    finished: bool | None = None
    perennial: bool | None = None
    uniform: bool | None = None
    other_measures: bool = False


def _either(yes: bool, no: bool, before: bool | None) -> bool | None:
    return False if no else True if yes else before


def read_permits(message: Message) -> set[Permit]:
    """The permits that the question names; failing that, that the message names or hints at."""
    if message.has("both_permits"):
        return set(Permit)
    questions = [sentence for sentence in message.sentences if message.is_question(sentence)]
    questions = [Span(match.end(), len(message.text)) for match in message.find("likewise")] or questions
    for suffix, parts in (("", questions), ("", [message.whole]), ("_hint", [message.whole])):
        if named := {permit for permit in Permit for part in parts if _names(message, permit, suffix, part)}:
            return named
    return set()


def _names(message: Message, permit: Permit, suffix: str, part: Span) -> bool:
    articles = [
        q
        for q in message.measured("number")
        if q.value.low == permit.article and part.start <= q.start < part.end
    ]
    places = [q.start for q in articles if message.precedes("article", q.start)]
    places += [match.start() for match in message.find(f"{permit}{suffix}", part)]
    is_beside_other = all(message.has(each) for each in Permit)
    return any(
        not message.precedes("ruled_out", at, skip=1)
        and not (is_beside_other and message.precedes("compared", at, skip=1))
        for at in places
    )


def read_rain(message: Message, before: Rain) -> Rain:
    bare = [
        q for q in message.measured("number") if q.value.low < 12 and "." in message.text[q.start : q.end]
    ]
    measured = [q for q in message.measured("inches") if q.direction != "deep" or message.has("rainfall")]
    stated = message.standing([*measured, *bare])
    fell = [
        q
        for q in stated
        if q.direction != "deep"
        and not message.has("not_this_rain", message.clause(q.start))
        and not message.follows("not_a_rainfall", q.end, skip=1)
    ]
    fell = [
        q for q in fell if q.value.is_exact or q.value.low not in (0, load_figures().rain_depth.amount)
    ] or fell
    depths = [q.value for q in fell or stated]
    inches = before.inches
    if depths:
        # Two showers may or may not be one rain.
        total = sum(depths[1:], depths[0])
        inches = Range(max(depth.low for depth in depths), total.high, total.strict)
        if message.has("addition") and before.inches.is_known and len(depths) == 1:
            total = inches + before.inches
            inches = Range(max(inches.low, before.inches.low), total.high)
        if message.says("same_rain") and (len(depths) > 1 or message.has("addition")):
            inches = total
    is_denied = message.denies("runoff") and not message.has("unsure")
    dry = is_denied or (message.says("soaked") and not message.says("runoff"))
    runoff = _either(message.says("runoff"), dry, before.runoff)
    return Rain(inches, runoff, False if message.says("idle") else before.active)


def _percent_cover(message: Message, is_revision: bool) -> Range | None:
    """Of several percentages, those that can be today's cover; a range if more than one can."""
    stated = [
        q
        for q in message.standing(message.measured("percent"))
        if not message.follows("not_cover", q.end) and not message.has("required", message.clause(q.start))
    ]
    stated = [q for q in stated if not message.has("was", message.clause(q.start))] or stated
    stated = [q for q in stated if not message.precedes("sown", q.start)] or stated
    bare = [q for q in stated if message.follows("bare", q.end, skip=5) and q.value.low <= 100]
    percents = [q.value for q in stated if q not in bare]
    if bare and not percents:  # what is not bare may be thin, unless it is said to be even
        most = 100 - bare[0].value.low
        return Range(most if message.says("uniform") and bare[0].value.is_exact else Fraction(0), most)
    if not percents:
        numbers = [q.value for q in message.standing(message.measured("number"))]
        percents = [value.times(100) for value in numbers if 0 < value.low < 1]
        percents += [value for value in numbers if is_revision and 1 < value.low <= 100]
        percents += [Range.exactly(50)] if message.has("half") else []
    if len(percents) < 2:
        return next(iter(percents), None)
    return Range(
        min(percent.low for percent in percents), max(percent.high or percent.low for percent in percents)
    )


def read_cover(message: Message, before: Cover) -> Cover:
    temporary = message.says("temporary_cover") and not message.says("perennial")
    unfinished = message.says("unfinished") or message.denies("finished")
    return Cover(
        _percent_cover(message, before.percent.is_known) or before.percent,
        _either(message.says("finished"), unfinished, before.finished),
        _either(message.says("perennial"), temporary or message.denies("perennial"), before.perennial),
        _either(False, message.says("patchy"), before.uniform),
        message.says("permanent_measures") or before.other_measures,
    )


def read_action(message: Message) -> Action | None:
    """What is being appealed: the one named in the question itself, if several are named."""
    questions = [s for s in message.sentences if message.is_question(s)]
    for part in (*reversed(questions), message.whole):
        for action in Action:
            if message.says(action, part) and (action is not Action.DECISION or part == message.whole):
                return action
    return None
