"""The first link: a project's totals, and worksheet rows with one margin that may add up to them."""

from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from assistant.case.case import Case
from assistant.case.commands import AcceptRoom, AddPart, Command, Confirm, SetFact, apply
from assistant.case.link.wire import Wire
from assistant.case.parts import KINDS, Ground, Kind, Part
from assistant.case.totals import project_of, with_project
from assistant.rules import Fact, PermitDates, Project, Range, Work
from assistant.rules.ranges import UNKNOWN, ZERO

_Decimal = Annotated[str, Field(pattern=r"^-?[0-9]{1,20}(\.[0-9]{1,20})?$")]
_Row = Literal[
    "building", "driveway", "patio", "parking", "gravel", "pavers", "pool", "solar", "replaced", "trench",
    "stockpile", "regrading", "access",
]  # fmt: skip
_RENAMED = {
    "driveway": Kind.PAVING,
    "patio": Kind.PAVING,
    "parking": Kind.PAVING,
    "replaced": Kind.REPAVING,
    "stockpile": Kind.ACCESS,
    "regrading": Kind.EARTHWORK,
}


class _Version1(Wire):
    rows: list[tuple[_Row, _Decimal | None, _Decimal | None, _Decimal | None]] = Field([], max_length=20)
    margin: _Decimal | None = "10"
    complete: bool = False


def read(text: bytes) -> Case:
    """It is confirmed only if its worksheet was ticked as everything."""
    wire = _Version1.model_validate_json(text)
    project = wire.project()
    case = Case(dates=PermitDates(**wire.dates), scope=wire.scope, name=wire.name, note=wire.note)
    rows = [_part(*row, margin=wire.margin) for row in wire.rows]
    others = replace(project, disturbed=UNKNOWN, impervious_added=UNKNOWN, unclassified_surface=None)
    others = replace(others, no_hard_surface=project.no_hard_surface or None)  # the rows show it
    from_rows = apply(with_project(case, others), [*map(AddPart, rows), AcceptRoom()])
    if rows and _adds_up(from_rows, project):
        return apply(from_rows, _closing(from_rows, wire.complete))
    unused = [
        AddPart(replace(row, kind=Kind.LEFT_OUT, name=row.name or row.kind.value))
        for row in rows
        if not row.problem
    ]
    return replace(apply(with_project(case, project), unused), confirmed=False, room_accepted=False)


def _closing(case: Case, is_ticked: bool) -> list[Command]:
    """A worksheet's totals were floors until it was ticked, and then a surface not listed was none."""
    if not is_ticked:
        return [AddPart(Part(Kind.UNPLACED, in_total=False))]
    own = project_of(case)
    is_shown = own.impervious_added.is_known or own.work is Work.EARTHWORK
    is_bare = not is_shown and all(part.about.ground is Ground.SOIL for part in case.work)
    return [SetFact(Fact.IMPERVIOUS_ADDED, ZERO), Confirm()] if is_bare else [Confirm()]


def _part(row: str, *sizes: str | None, margin: str | None) -> Part:
    length, width, area = (
        Range.exactly(max(Fraction(size), Fraction(0))) if size else None for size in sizes
    )
    kind = _RENAMED.get(row) or Kind(row)
    room = Fraction(margin or -1) if KINDS[kind].room else None  # no margin was a fault to correct
    return Part(kind, row if kind in (Kind.PAVING, Kind.ACCESS) else "", area, length, width, room=room)


def _adds_up(case: Case, project: Project) -> bool:
    """Areas that were changed elsewhere took the place of the worksheet's."""
    own = project_of(case)
    same = (own.disturbed.low, own.impervious_added.low) == (
        project.disturbed.low,
        project.impervious_added.low,
    )
    return same or (not project.disturbed.is_known and any(part.problem for part in case.parts))
