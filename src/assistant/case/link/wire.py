"""What every version of the link holds."""

from datetime import date
from fractions import Fraction
from typing import Annotated, Any, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, StrictBool, TypeAdapter

from assistant.case.case import MAX_NAME, MAX_NOTE, Scope, Value
from assistant.case.words import CHOICES, DATE_LABELS
from assistant.rules import Fact, Project, Range

_CHOICES = {fact: TypeAdapter(get_type_hints(Project)[fact]) for fact in CHOICES}

# Numbers travel as digits, so that they stay exact and "1e999999999" is never expanded.
Ratio = Annotated[str, Field(pattern=r"^[0-9]{1,200}(/[1-9][0-9]{0,200})?$")]
Size = tuple[Ratio, Ratio | None, bool]
Choice = str | StrictBool


class Wire(BaseModel):
    model_config = ConfigDict(extra="forbid")

    sizes: dict[Fact, Size] = {}
    choices: dict[Fact, Choice] = {}
    unsure: list[Fact] = []
    dates: dict[str, date] = {}
    scope: Scope = "project"
    name: str = Field("", max_length=MAX_NAME)
    note: str = Field("", max_length=MAX_NOTE)

    def project(self) -> Project:
        if self.sizes.keys() & _CHOICES or self.dates.keys() - DATE_LABELS:
            raise ValueError("a value under the wrong name")
        facts: dict[str, Any] = {fact: as_choice(fact, value) for fact, value in self.choices.items()}
        facts |= {fact: as_range(size) for fact, size in self.sizes.items()}
        return Project(**facts, unsure=frozenset(self.unsure))


def as_choice(fact: Fact, value: Choice | None) -> Value:
    if fact not in _CHOICES:
        raise ValueError("a value under the wrong name")
    chosen: Value = _CHOICES[fact].validate_python(value)
    return chosen


def as_size(size: Range) -> Size:
    return str(size.low), None if size.high is None else str(size.high), size.strict


def as_range(size: Size) -> Range:
    low, high, strict = size
    return Range(Fraction(low), None if high is None else Fraction(high), strict)
