"""The only ways to change a case. Messages, buttons and fields all send these."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, Literal

from assistant.case.case import MAX_NAME, MAX_PARTS, Case, Value
from assistant.case.parts import STATING, Kind, Part
from assistant.rules.facts import Fact, Project
from assistant.rules.ranges import Range


@dataclass(frozen=True)
class AddPart:
    """A part that has an id is one being put back, and returns to its place."""

    part: Part


@dataclass(frozen=True)
class ChangePart:
    """``changes`` are by the fields of Part. Giving its kind settles what it might be."""

    id: int
    changes: Mapping[str, Any] = field(hash=False)


@dataclass(frozen=True)
class RemovePart:
    id: int


@dataclass(frozen=True)
class SetFact:
    """None forgets it. An area becomes an entry in the list, and a total takes in the parts so far."""

    fact: Fact
    value: Value = None
    might_be: tuple[Value, ...] = ()
    unsure: bool = False  # asked, and the person does not know


@dataclass(frozen=True)
class Unsure:
    """The person was asked and does not know. What is known of the fact stays."""

    fact: Fact


@dataclass(frozen=True)
class SetDate:
    event: str  # a field of PermitDates
    day: date | None


@dataclass(frozen=True)
class SetDetail:
    """Something that no permit's finding rests on."""

    name: Literal["extensions", "inspected", "scope", "name", "note", "ticks", "calendar_key"]
    value: Any


@dataclass(frozen=True)
class AcceptRoom:
    accepted: bool = True


@dataclass(frozen=True)
class Confirm:
    """The list is right and whole, with the working room that it shows."""

    confirmed: bool = True


@dataclass(frozen=True)
class Unplaced:
    """Something was said about the project and not understood."""


@dataclass(frozen=True)
class Reset:
    pass


Command = (
    AddPart
    | ChangePart
    | RemovePart
    | SetFact
    | Unsure
    | SetDate
    | SetDetail
    | AcceptRoom
    | Confirm
    | Unplaced
    | Reset
)
_TAKES_IN = {Kind.TOTAL: "in_total", Kind.NEW_SURFACE: "in_surface"}


def apply(case: Case, commands: Iterable[Command]) -> Case:
    """Any change to the project withdraws its confirmation. A command for a removed part does nothing."""
    for command in commands:
        after = _applied(case, command)
        if not isinstance(command, Confirm) and _project_of(after) != _project_of(case):
            after = replace(after, confirmed=False)
        case = after
    return case


def _project_of(case: Case) -> object:
    return case.parts, case.facts, case.might_be, case.room_accepted


def _applied(case: Case, command: Command) -> Case:
    match command:
        case AddPart(part):
            return _with_part(case, part)
        case ChangePart(part_id, changes):
            return _with_change(case, part_id, changes)
        case RemovePart(part_id):
            return _without(case, [part for part in case.parts if part.id == part_id])
        case SetFact():
            return _with_fact(case, command)
        case Unsure(fact):
            return replace(case, facts=replace(case.facts, unsure=case.facts.unsure | {fact}))
        case SetDate(event, day):
            return replace(case, dates=replace(case.dates, **{event: day}))
        case SetDetail(name, value):
            return replace(case, **{name: value})
        case AcceptRoom(accepted):
            return replace(case, room_accepted=accepted)
        case Confirm(True):
            return _confirmed(case)
        case Confirm() | Unplaced():
            return replace(case, confirmed=False)
        case Reset():
            return Case(last_id=case.last_id)


def _with_part(case: Case, part: Part) -> Case:
    if case.part(part.id):
        return case
    if len(case.parts) >= MAX_PARTS and not part.about.fact:
        part = Part(Kind.UNPLACED)  # work past the limit must still keep the total open
    if _is_placeholder(part) and _placeholders(case):
        return case
    part = replace(part, id=part.id or case.last_id + 1, name=part.name[:MAX_NAME])
    parts = tuple(sorted([*case.parts, part], key=lambda each: each.id))
    return _as_stated(replace(case, parts=parts, last_id=max(case.last_id, part.id)), part)


def _with_change(case: Case, part_id: int, changes: Mapping[str, Any]) -> Case:
    if (before := case.part(part_id)) is None:
        return case
    part = replace(replace(before, might_be=()) if "kind" in changes else before, **changes)
    part = replace(part, name=part.name[:MAX_NAME])
    case = replace(case, parts=tuple(part if each is before else each for each in case.parts))
    if before.kind is Kind.TOTAL and part.kind is Kind.EARTHWORK:  # it is the size of the digging within it
        within = (each for each in case.parts if each.kind is part.kind and each.in_total)
        case = _without(case, [each for each in within if not each.size.is_known and each is not part])
    return _as_stated(_freed(case, [before]), part) if part.kind is not before.kind else case


def _as_stated(case: Case, entry: Part) -> Case:
    """There is one total of each kind, and it holds the parts that were listed before it."""
    if entry.about.fact is None:
        return case
    older = [part for part in case.parts if part.kind is entry.kind and part.id != entry.id]
    if entry.kind is Kind.TOTAL:
        older += _placeholders(case)
    case = _without(case, older)
    if flag := _TAKES_IN.get(entry.kind):
        inside: dict[str, Any] = {flag: True}
        case = replace(case, parts=tuple(replace(p, **inside) if p.is_work else p for p in case.parts))
    return replace(case, facts=replace(case.facts, unsure=case.facts.unsure - {entry.about.fact}))


def _without(case: Case, gone: list[Part]) -> Case:
    ids, left = {part.id for part in gone}, [part for part in case.parts if part not in gone]
    parts = (replace(part, might_replace=None) if part.might_replace in ids else part for part in left)
    return _freed(replace(case, parts=tuple(parts)), gone)


def _freed(case: Case, gone: list[Part]) -> Case:
    """What lay within a total that is no more stands by itself again."""
    lost = {part.kind for part in gone} - {part.kind for part in case.parts}
    freed: dict[str, Any] = {flag: None for kind, flag in _TAKES_IN.items() if kind in lost}
    if Kind.UNCLASSIFIED_TOTAL in lost:
        case = replace(case, facts=replace(case.facts, surfaces=()))
    return replace(case, parts=tuple(replace(part, **freed) for part in case.parts))


def _is_placeholder(part: Part) -> bool:
    return part.kind is Kind.UNPLACED and not part.size.is_known


def _placeholders(case: Case) -> list[Part]:
    return [part for part in case.parts if _is_placeholder(part)]


def _with_fact(case: Case, command: SetFact) -> Case:
    fact, value = command.fact, command.value
    if fact in STATING:
        case = _with_area(case, STATING[fact], value)
    else:
        given: dict[str, Any] = {fact: getattr(Project(), fact) if value is None else value}
        case = replace(case, facts=replace(case.facts, **given))
    unsure = case.facts.unsure | {fact} if command.unsure else case.facts.unsure - {fact}
    doubts = (
        *(each for each in case.might_be if each[0] is not fact),
        *((fact, v) for v in command.might_be),
    )
    return replace(case, facts=replace(case.facts, unsure=unsure), might_be=doubts)


def _with_area(case: Case, kind: Kind, area: Value) -> Case:
    entry = case.entry(kind)
    if not isinstance(area, Range):
        return _without(case, [entry] if entry else [])
    if entry is None:
        return _with_part(case, Part(kind, area=area))
    resized = {"area": area, "length": None, "width": None, "count": 1, "unit": ""}
    changes = {"kind": kind, **({} if entry.given == area else resized)}
    return _as_stated(_with_change(case, entry.id, changes), entry)


def _confirmed(case: Case) -> Case:
    """Checking the list also settles each doubt in favour of what the list shows."""
    case = _without(case, _placeholders(case))
    parts = tuple(replace(part, might_be=(), might_replace=None) for part in case.parts)
    return replace(case, parts=parts, might_be=(), room_accepted=True, confirmed=True)
