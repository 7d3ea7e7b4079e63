"""Facts about the Village that are not from the ordinance."""

from datetime import date
from functools import cache
from typing import Self

from pydantic import Field, field_validator, model_validator

from assistant.law.files import Entry, read_knowledge

_FACTS_IN_USE = {"village_hall", "holidays", "building_permit", "dnr_coverage", "small_sites"}
_COMMON_YEAR = 2001  # a holiday must also exist outside leap years


class Holiday(Entry):
    """A fixed `day` of the month, or its `nth` (-1: last) `weekday` (0: Monday), plus an offset."""

    name: str
    month: int = Field(ge=1, le=12)
    day: int | None = None
    weekday: int | None = Field(default=None, ge=0, le=6)
    nth: int | None = None
    offset_days: int = 0

    @model_validator(mode="after")
    def _falls_on_one_day_each_year(self) -> Self:
        if self.day is not None and self.weekday is None and self.nth is None:
            date(_COMMON_YEAR, self.month, self.day)
        elif self.day is not None or self.weekday is None or self.nth not in (-1, 1, 2, 3, 4):
            raise ValueError(f"{self.name} needs either day, or weekday and nth (1 to 4, or -1)")
        return self


class VillageFact(Entry):
    text: str
    source: str


class Village(Entry):
    name: str
    hall_address: str
    phone: str
    hours: str
    timezone: str
    caveat: str
    holidays: list[Holiday]
    facts: dict[str, VillageFact]

    @field_validator("facts")
    @classmethod
    def _has_the_facts_in_use(cls, facts: dict[str, VillageFact]) -> dict[str, VillageFact]:
        if absent := _FACTS_IN_USE - facts.keys():
            raise ValueError(f"needs an entry for {', '.join(sorted(absent))}")
        return facts


@cache
def load_village() -> Village:
    return read_knowledge("village.yaml", Village)
