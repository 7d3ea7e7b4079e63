"""Find every area in a message: stated outright, as a length and a width, or as a bare number."""

import re
from dataclasses import replace
from fractions import Fraction

from assistant.reading.mentions import PLACES, Mention, T, governor, only_determiners
from assistant.reading.message import Message
from assistant.reading.quantities import as_area, circle
from assistant.reading.spans import Quantity
from assistant.reading.vocabulary import cue
from assistant.rules.ranges import Range

STRAY = "stray"  # the unit of a number that may be part of the figure beside it
SMALLEST_BARE_AREA = 100  # a smaller number with no unit is more likely a count
_WIDEST_STRIP = 60  # feet; a longer side given alone is a length


def _area(at: Quantity, value: Range) -> Quantity:
    return replace(at, measure="area", value=value, unit="dimensions")


def _sides(message: Message) -> tuple[list[Quantity], list[Quantity]]:
    """Lengths and widths in feet, without depths and distances."""
    lengths, widths = [], []
    for side in message.measured("length", "inches"):
        is_wide = side.direction == "wide" or message.precedes("width", side.start, skip=2)
        if side.direction == "deep" or (message.precedes("depth", side.start, skip=2) and not is_wide):
            continue
        if message.follows("sets_off", side.end):
            continue
        is_narrow = side.value.low <= _WIDEST_STRIP and not side.direction
        if is_wide or (is_narrow and message.follows("strip", side.end, skip=1)):
            widths.append(
                replace(side, value=side.value.times(Fraction(1, 12) if side.measure == "inches" else 1))
            )
        elif is_narrow and message.follows("each_side", side.end):
            widths.append(replace(side, value=side.value.times(2)))
        elif side.measure == "length" and side.value.low != 1:  # "not a foot more"
            lengths.append(side)
    return lengths, widths


def paired_sides(message: Message, waiting: Range | None) -> tuple[list[Quantity], list[Quantity]]:
    """Areas from lengths and widths, and the sides left over. ``waiting`` is an earlier length."""
    lengths, widths = _sides(message)
    sides = [*widths, *lengths]
    if (
        len(sides) == 1
        and waiting
        and (widths or (sides[0].value.low <= _WIDEST_STRIP and not sides[0].direction))
    ):
        return [_area(sides[0], sides[0].value * waiting)], []
    if len(sides) == 1 and message.has("round"):
        return [_area(sides[0], circle(sides[0].value))], []
    if len(lengths) == 2 and not widths and message.has("two_sides"):
        lengths, widths = lengths[:1], lengths[1:]
    if len(lengths) == 1 and widths:  # the work strip is wider than the trench in it
        return [_area(lengths[0], lengths[0].value * max(widths, key=lambda q: q.value.low).value)], []

    areas = []
    while lengths and widths:
        length, width = min(
            ((a, b) for a in lengths for b in widths), key=lambda pair: abs(pair[0].start - pair[1].start)
        )
        lengths.remove(length)
        widths.remove(width)
        areas.append(_area(length, length.value * width.value))
    return areas, [*lengths, *widths]


def _is_something_else(message: Message, mentions: list[Mention], number: Quantity) -> bool:
    """A year, a price or a count of things."""
    if re.fullmatch(r"(?:19|20)\d\d", message.text[number.start : number.end]) and message.precedes(
        "year", number.start
    ):
        return True
    if message.precedes("price", number.start, skip=3):
        return True
    after = message.words[number.end : message.clause(number.start).end]
    is_work = any(m.start == number.end + 1 and m.thing not in PLACES for m in mentions)
    if (
        number.value.low < SMALLEST_BARE_AREA
        and message.follows("countable", number.end)
        and not message.follows("of_them", number.end)
    ):
        return True
    is_dug = (
        number.value.low >= SMALLEST_BARE_AREA
        and governor(message, mentions, number.start)
        and not message.follows("countable", number.end, skip=1)
    )
    return bool(re.match(r" [a-z]", after)) and not (
        is_work or is_dug or cue("after_an_area").match(after, 1) or cue("total").match(after, 1)
    )


def _is_stray(message: Message, number: Quantity) -> bool:
    """The 12 of "12 500 sq ft"."""
    return any(
        message.text[number.end : area.start] in (" ", ", ")
        and re.match(r"\d{3}\b(?![,.]\d)", message.text[area.start :])
        and not message.follows("countable", area.end, skip=3)
        for area in message.measured("area")
    )


def _is_in_acres(message: Message, mentions: list[Mention], number: Quantity) -> bool:
    written = message.text[number.start : number.end]
    if "/" in written and message.words[number.end :].startswith(" of"):
        return False  # a share of the lot
    if not message.measured("area"):
        return written != "1" or not message.asks
    disturbed = any(m.thing is T.DISTURB and m.start == number.end + 1 for m in mentions)
    return disturbed or governor(message, mentions, number.start) is not None


def bare_areas(message: Message, mentions: list[Mention], last_unit: str) -> list[Quantity]:
    """Numbers with no unit, where the words or the question asked make them areas."""
    areas = []
    for number in message.measured("number"):
        if _is_something_else(message, mentions, number):
            continue
        unit = next((q.unit for q in reversed(message.measured("area")) if q.start < number.start), last_unit)
        if _is_stray(message, number):
            areas.append(replace(number, measure="area", unit=STRAY))
        elif (number.value.high or number.value.low) >= SMALLEST_BARE_AREA:
            areas.append(as_area(number, unit if unit in ("sq m", "sq yd") else "sq ft"))
        elif unit == "acre" and _is_in_acres(message, mentions, number):
            areas.append(as_area(number, unit))
    return areas


def repeats(message: Message, size: Quantity) -> int | None:
    """How many there are of a thing whose size is given once; None if there are several, uncounted."""
    counts = [
        q
        for q in message.measured("number", "months")
        if q.value.is_exact and 1 < q.value.low < 500 and q.start != size.start
    ]
    for count in counts:
        is_before = (
            count.measure == "number"
            and count.end < size.start
            and only_determiners(message, count.end, size.start)
        )
        if is_before and message.follows("countable", size.end, skip=3):
            return int(count.value.low)
    if not message.has("each", message.clause(size.start)) or message.has("each_side"):
        return 1
    for count in sorted(counts, key=lambda q: abs(q.start - size.start)):
        if count.unit == "year":
            return int(count.value.low) // 12
        if message.follows("countable", count.end, skip=3):
            return int(count.value.low)
    return None
