"""A change that is given relative to an earlier size. It is never worked out unasked."""

from dataclasses import dataclass
from fractions import Fraction

from assistant.case import Part
from assistant.reading.message import Message
from assistant.reading.quantities import size_of
from assistant.reading.sizes import SMALLEST_BARE_AREA
from assistant.reading.spans import Quantity
from assistant.rules.ranges import Range

_FACTORS = {"doubled": Fraction(2), "tripled": Fraction(3), "halved": Fraction(1, 2)}
_UNITS = {
    "in_square_feet": "sq ft",
    "in_square_yards": "sq yd",
    "in_square_meters": "sq m",
    "in_acres": "acre",
}


@dataclass(frozen=True)
class Resizing:
    """A part whose size is now in question, as it was, and what the words could make of it."""

    part: Part
    sizes: tuple[Range, ...]


def resizing(message: Message, part: Part) -> Resizing:
    was = part.size.low
    areas = _with_one_figure_replaced(message, part) or [
        area for quantity in message.quantities for area in _by_figure(quantity, was)
    ]
    areas += [was * factor for cue, factor in _FACTORS.items() if message.has(cue)]
    if not message.quantities:
        areas += [
            was / size_of(part.unit or "sq ft") * size_of(unit)
            for cue, unit in _UNITS.items()
            if message.has(cue)
        ]
    sizes = dict.fromkeys(Range.exactly(area) for area in areas if 0 < area != was)
    return Resizing(part, tuple(sizes)[:3] if part.size.is_exact else ())


def _with_one_figure_replaced(message: Message, part: Part) -> list[Fraction]:
    """A new number in place of the side that is quoted, or else of the count."""
    numbers = [each.value.low for each in message.measured("number", "length")]
    sides = [side.low for side in (part.length, part.width) if side]
    old = next((each for each in numbers if each in sides), part.count if part.count > 1 else None)
    return [part.size.low / old * new for new in numbers if new != old and new > 1] if old else []


def _by_figure(quantity: Quantity, was: Fraction) -> list[Fraction]:
    value = quantity.value.low
    if quantity.measure == "percent":
        return [was * (100 + value) / 100, was * (100 - value) / 100]
    if quantity.measure == "area" or (quantity.measure == "number" and value >= SMALLEST_BARE_AREA):
        return [was + value, was - value]
    if quantity.measure != "number":
        return []
    return [was * value] if value > 1 else [was * value, was * (1 - value), was * (1 + value)]
