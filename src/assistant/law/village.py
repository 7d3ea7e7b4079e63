"""Facts about the Village that are not from the ordinance."""

from collections.abc import Mapping
from datetime import date
from functools import cache
from typing import Self

from pydantic import Field, field_validator, model_validator

from assistant.law.files import Entry, read_knowledge

DETAILS = {  # what staff can enter, by name
    "address": "Village Hall's address",
    "phone": "Phone number",
    "hours": "Office hours",
    "email": "E-mail address",
    "erosion-form": "Where to get the erosion control permit form",
    "stormwater-form": "Where to get the stormwater permit form",
}
CONTACT_FIELDS = {"address": "hall_address", "phone": "phone", "hours": "hours", "email": "email"}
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
    email: str = ""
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

    def with_details(self, details: Mapping[str, str]) -> Self:
        """With the contact details that staff entered in place of ours."""
        entered = {field: details[name] for name, field in CONTACT_FIELDS.items() if name in details}
        if not entered:
            return self
        new = self.model_copy(update=entered)
        email = f", e-mail {new.email}" if new.email else ""
        text = f"Village Hall is at {new.hall_address}, phone {new.phone}{email}, open {new.hours}"
        hall = VillageFact(text=f"{text.removesuffix('.')}.", source="Village staff")
        return new.model_copy(update={"facts": {**self.facts, "village_hall": hall}})


@cache
def load_village() -> Village:
    return read_knowledge("village.yaml", Village)
