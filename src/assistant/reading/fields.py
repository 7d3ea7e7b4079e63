"""What is typed in a form's field, read by the chat's grammars. All of it must be understood."""

import re
from dataclasses import dataclass
from datetime import date
from fractions import Fraction

from assistant.reading.dates import ImpossibleDate
from assistant.reading.message import Message
from assistant.reading.quantities import size_of
from assistant.reading.spans import Quantity
from assistant.rules.ranges import Range

_POINT_FOR_COMMA = re.compile(r"[1-9]\d{0,2}\.\d{3}")
LONGEST_ENTRY = 80
_IDLE_WORDS = re.compile(r"\b(?:about|approx\w*|roughly|around|the|on|of|feet|long|wide)\b|[\s#~.,]")


class Unreadable(ValueError):
    """The message is for the visitor."""


@dataclass(frozen=True)
class TypedSize:
    area: Range  # square feet
    length: Range | None = None
    width: Range | None = None
    unit: str = "sq ft"


def read_size(text: str, unit: str = "sq ft") -> TypedSize:
    """``unit`` is that of a bare number."""
    found = _only_figure(text, "a size such as 3,000, 36 x 48 or 2.5 acres")
    if found.sides:
        return TypedSize(found.value, *found.sides)
    if found.measure == "area":
        return TypedSize(
            found.value, unit=found.unit if found.unit not in ("like", "dimensions") else "sq ft"
        )
    if found.measure == "number" and unit == "sq ft" and _POINT_FOR_COMMA.fullmatch(text.strip()):
        raise Unreadable(
            f'Is "{text.strip()}" thousands of square feet, or acres? Use a comma, or give the unit.'
        )
    if found.measure == "number":
        return TypedSize(found.value.times(size_of(unit)), unit=unit)
    raise Unreadable(
        f'"{text}" is not an area. Give square feet, acres, or a length and a width such as 36 x 48.'
    )


def read_length(text: str) -> Range:
    """In feet."""
    if both := re.fullmatch(
        r"\s*(\d{1,9}) ?(?:['’′]|ft\.?|feet|foot)[ -]*(\d\d?) ?(?:[\"”″]|''|in\.?|inch(?:es)?)?\s*", text
    ):
        return Range.exactly(int(both[1]) + Fraction(int(both[2]), 12))
    found = _only_figure(text, "a length such as 36 or 36'6\"")
    if found.measure not in ("length", "number", "inches"):
        raise Unreadable(f'"{text}" is not one length. Give one side here, in feet.')
    return found.value.times(Fraction(1, 12) if found.measure == "inches" else 1)


def read_day(text: str, today: date) -> date:
    """A date with no year is the nearest one."""
    message = _parsed(text, "a date such as 5/10/2027 or May 10")
    if len(message.dates) != 1 or message.quantities:
        raise Unreadable(
            f'I cannot read "{text}" as a date. Type it month first, such as 5/10/2027 or May 10.'
        )
    try:
        return message.dates[0].resolve(today, "either")
    except ImpossibleDate as problem:
        raise Unreadable(f'I cannot use "{text}": {problem}.') from problem


def _parsed(text: str, example: str) -> Message:
    if len(text) > LONGEST_ENTRY:
        raise Unreadable(f"That is longer than {LONGEST_ENTRY} characters. Type {example}.")
    message = Message.parse(text)
    if _IDLE_WORDS.sub("", message.words):
        raise Unreadable(f'I cannot read "{text}". Type {example}.')
    return message


def _only_figure(text: str, example: str) -> Quantity:
    if text.strip().startswith(("-", "−")):
        raise Unreadable("A size cannot be negative.")
    message = _parsed(text, example)
    if message.dates:  # "1/2" is a fraction here
        message = Message.parse(f"{text} of")
    if len(message.quantities) != 1 or message.dates:
        raise Unreadable(f'I cannot read "{text}". Type {example}.')
    if problem := message.quantities[0].problem:
        raise Unreadable(f'I cannot use "{text}": it {problem}.')
    return message.quantities[0]
