"""A stretch of a message that holds a quantity or a date."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar

from assistant.rules.ranges import UNKNOWN, Range

Measure = Literal["area", "length", "inches", "percent", "days", "months", "number", "other", "impossible"]
BLANK = "#"


@dataclass(frozen=True)
class Span:
    start: int
    end: int


@dataclass(frozen=True)
class Quantity(Span):
    """Areas are in square feet and lengths in feet."""

    measure: Measure
    value: Range = UNKNOWN
    unit: str = ""  # as the grammar names it: "acre", "sq ft", "dimensions" ...
    direction: str = ""  # of a length: "long", "wide" or "deep"
    sides: tuple[Range, Range] | None = None  # of an area given by its dimensions
    problem: str = ""


S = TypeVar("S", bound=Span)


def take(
    text: str, pattern: re.Pattern[str], read: Callable[[re.Match[str]], S | None]
) -> tuple[str, list[S]]:
    """The text with a pattern's spans blanked, so that no later pattern rereads them, and the spans."""
    found: list[S] = []

    def blank(match: re.Match[str]) -> str:
        span = read(match)
        if span is None:
            return match[0]
        found.append(span)
        return BLANK * (span.end - span.start) + text[span.end : match.end()]

    return pattern.sub(blank, text), found
