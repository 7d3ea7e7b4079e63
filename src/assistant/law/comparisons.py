"""Familiar things, paces and units that people size an area by. None of it is from the ordinance."""

import re
from decimal import Decimal
from functools import cache, cached_property
from typing import Self

from pydantic import Field, model_validator

from assistant.law.files import Entry, read_knowledge


class Spelled(Entry):
    spellings: tuple[str, ...] = Field(min_length=1)

    @property
    def name(self) -> str:
        return self.spellings[0]

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """Any spelling, singular or plural, with its words joined by a space, a hyphen or nothing."""
        longest_first = sorted(self.spellings, key=len, reverse=True)
        spelled = (r"\.?[ -]?".join(map(re.escape, re.split("[ -]", each))) for each in longest_first)
        return re.compile(rf"(?<![a-z])(?:{'|'.join(spelled)})(?:e?s)?\b", re.IGNORECASE)


class Comparison(Spelled):
    """From `low` to `high`: in sq ft for a thing, in feet for a pace."""

    low: Decimal = Field(gt=0)
    high: Decimal
    between: str = ""
    yardstick: int | None = None

    @model_validator(mode="after")
    def _runs_upward(self) -> Self:
        if not self.low <= (self.yardstick or self.low) <= self.high:
            raise ValueError("needs low, then any yardstick, then high, in rising order")
        return self


class AreaUnit(Spelled):
    sq_ft: Decimal = Field(gt=0)


class Comparisons(Entry):
    pace: Comparison
    units: dict[str, AreaUnit]
    things: dict[str, Comparison]


@cache
def load_comparisons() -> Comparisons:
    return read_knowledge("comparisons.yaml", Comparisons)
