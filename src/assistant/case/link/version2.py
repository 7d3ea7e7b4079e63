"""The link that is written today: the list of parts, and the facts beside it."""

from datetime import date
from fractions import Fraction
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from assistant.case.case import MAX_EXTENSIONS, MAX_NAME, MAX_PARTS, Case
from assistant.case.link.wire import Choice, Size, Wire, as_choice, as_range, as_size
from assistant.case.parts import STATING, Kind, Part
from assistant.case.words import CHOICES
from assistant.rules import Fact, PermitDates, Project, Range

_SIZES = ("area", "length", "width")
_AS_THEY_ARE = (
    "room_accepted",
    "confirmed",
    "extensions",
    "inspected",
    "scope",
    "name",
    "note",
    "calendar_key",
)
_Small = Annotated[int, Field(ge=0, le=10**6)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: _Small = Field(gt=0)
    kind: Kind
    name: str = Field("", max_length=MAX_NAME)
    area: Size | None = None
    length: Size | None = None
    width: Size | None = None
    count: int = Field(1, ge=0)
    unit: str = Field("", max_length=20)
    room: Annotated[str, Field(pattern=r"^-?[0-9]{1,40}(/[1-9][0-9]{0,40})?$")] | None = None
    in_total: bool | None = None
    in_surface: bool | None = None
    might_be: tuple[Kind, ...] = Field((), max_length=len(Kind))
    might_replace: _Small | None = None


class _Version2(Wire):
    parts: list[_Part] = Field([], max_length=MAX_PARTS + len(STATING) + 1)
    might_be: list[tuple[Fact, Choice | None]] = Field([], max_length=20)
    room_accepted: bool = False
    confirmed: bool = False
    extensions: tuple[Annotated[int, Field(ge=1, le=9999)], ...] = Field((), max_length=MAX_EXTENSIONS)
    calendar_key: str = Field("", max_length=20)
    inspected: date | None = None
    ticks: list[Annotated[str, Field(max_length=80)]] = Field([], max_length=100)


def write(case: Case) -> bytes:
    given = {fact: value for fact in Fact if (value := getattr(case.facts, fact)) != getattr(Project(), fact)}
    wire = _Version2.model_construct(
        parts=[_written(part) for part in case.parts],
        sizes={fact: as_size(size) for fact, size in given.items() if fact not in CHOICES},
        choices={fact: value for fact, value in given.items() if fact in CHOICES},
        unsure=sorted(case.facts.unsure),
        might_be=[(fact, value) for fact, value in case.might_be if not isinstance(value, Range)],
        dates={name: day for name, day in vars(case.dates).items() if day},
        ticks=sorted(case.ticks),
        **{name: getattr(case, name) for name in _AS_THEY_ARE},
    )
    return wire.model_dump_json(exclude_defaults=True).encode()


def read(text: bytes) -> Case:
    wire = _Version2.model_validate_json(text)
    ids, facts = [part.id for part in wire.parts], wire.project()
    totals = [part.kind for part in wire.parts if part.kind in STATING.values()]
    if len(set(ids)) < len(ids) or len(set(totals)) < len(totals) or wire.sizes.keys() & STATING:
        raise ValueError("a part or total is repeated, or an area is not among the parts")
    return Case(
        parts=tuple(map(_restored, wire.parts)),
        facts=facts,
        might_be=tuple((fact, as_choice(fact, value)) for fact, value in wire.might_be),
        dates=PermitDates(**wire.dates),
        ticks=frozenset(wire.ticks),
        last_id=max(ids, default=0),
        **{name: getattr(wire, name) for name in _AS_THEY_ARE},
    )


def _written(part: Part) -> _Part:
    fields: dict[str, Any] = {name: as_size(size) for name in _SIZES if (size := getattr(part, name))}
    fields["room"] = None if part.room is None else str(part.room)
    return _Part.model_construct(**vars(part) | fields)


def _restored(part: _Part) -> Part:
    fields: dict[str, Any] = {name: as_range(size) for name in _SIZES if (size := getattr(part, name))}
    fields["room"] = None if part.room is None else Fraction(part.room)
    return Part(**dict(part) | fields)
