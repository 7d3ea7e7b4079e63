"""A case as a URL parameter: `<version>.<compressed JSON>`.

The compression's checksum is the point: a link cut short must be refused, not read as a smaller project.
"""

import base64
import zlib
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, StrictBool, TypeAdapter

from assistant.exports.review import DATE_LABELS, MAX_NAME, MAX_NOTE, Case, Scope
from assistant.rules import Fact, PermitDates, Project, Range
from assistant.rules.worksheet import DEFAULT_MARGIN, MAX_ROWS, Part, Row, Worksheet

PARAMETER = "p"
_VERSION = "1"
_MOST_BYTES = 20_000
_TYPES = get_type_hints(Project)
_CHOICES = {fact: TypeAdapter(_TYPES[fact]) for fact in Fact if _TYPES[fact] not in (Range, Range | None)}

# Numbers travel as digits, so that they stay exact and "1e999999999" is never expanded.
_Ratio = Annotated[str, Field(pattern=r"^[0-9]{1,200}(/[1-9][0-9]{0,200})?$")]
_Decimal = Annotated[str, Field(pattern=r"^-?[0-9]{1,20}(\.[0-9]{1,20})?$")]


class LinkError(ValueError):
    """The link cannot be read. The message is for the visitor."""


class _Version1(BaseModel):
    model_config = ConfigDict(extra="forbid")

    sizes: dict[Fact, tuple[_Ratio, _Ratio | None, bool]] = {}
    choices: dict[Fact, str | StrictBool] = {}
    unsure: list[Fact] = []
    dates: dict[str, date] = {}
    rows: list[tuple[Part, _Decimal | None, _Decimal | None, _Decimal | None]] = Field(
        [], max_length=MAX_ROWS
    )
    margin: _Decimal | None = str(DEFAULT_MARGIN)
    complete: bool = False
    scope: Scope = "project"
    name: str = Field("", max_length=MAX_NAME)
    note: str = Field("", max_length=MAX_NOTE)


def encode(case: Case) -> str:
    """Empty for an empty case."""
    if case == Case():
        return ""
    given = {
        fact: value for fact in Fact if (value := getattr(case.project, fact)) != getattr(Project(), fact)
    }
    sheet = case.worksheet
    wire = _Version1.model_construct(
        sizes={
            fact: (str(size.low), None if size.high is None else str(size.high), size.strict)
            for fact, size in given.items()
            if fact not in _CHOICES
        },
        choices={fact: value for fact, value in given.items() if fact in _CHOICES},
        unsure=sorted(case.project.unsure),
        dates={name: day for name, day in vars(case.dates).items() if day},
        rows=[(row.part, _digits(row.length), _digits(row.width), _digits(row.area)) for row in sheet.rows],
        margin=_digits(sheet.margin),
        complete=sheet.complete,
        scope=case.scope,
        name=case.name,
        note=case.note,
    )
    packed = zlib.compress(wire.model_dump_json(exclude_defaults=True).encode())
    return f"{_VERSION}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def decode(token: str) -> Case:
    version, _, body = token.partition(".")
    if version != _VERSION and version.isdecimal() and len(version) < 4 and body:
        raise LinkError(
            "This link comes from another version of the app, so its project could not be opened."
        )
    try:
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(base64.urlsafe_b64decode(f"{body}=="), _MOST_BYTES)
        if version != _VERSION or not unpacker.eof:
            raise ValueError("not a whole link")
        return _case(_Version1.model_validate_json(text))
    except (ValueError, zlib.error) as error:
        raise LinkError(
            "This link is damaged or cut short, so its project could not be opened. "
            "Copy the whole link again, or enter the facts afresh."
        ) from error


def _case(wire: _Version1) -> Case:
    if wire.sizes.keys() & _CHOICES or wire.choices.keys() - _CHOICES or wire.dates.keys() - DATE_LABELS:
        raise ValueError("a value under the wrong name")
    facts = {fact.value: _CHOICES[fact].validate_python(value) for fact, value in wire.choices.items()}
    for fact, (low, high, strict) in wire.sizes.items():
        facts[fact.value] = Range(Fraction(low), None if high is None else Fraction(high), strict)
    rows = tuple(Row(part, *map(_number, sizes)) for part, *sizes in wire.rows)
    return Case(
        Project(**facts, unsure=frozenset(wire.unsure)),
        PermitDates(**wire.dates),
        Worksheet(rows, _number(wire.margin), wire.complete),
        wire.scope,
        wire.name,
        wire.note,
    )


def _digits(number: Decimal | None) -> str | None:
    return None if number is None else f"{number:f}"


def _number(digits: str | None) -> Decimal | None:
    return None if digits is None else Decimal(digits)
