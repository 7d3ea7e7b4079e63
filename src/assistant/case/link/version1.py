"""The first link: a project's totals, and worksheet rows with one margin that may add up to them."""

from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from assistant.case.case import Case
from assistant.case.commands import AcceptRoom, AddPart, Command, Confirm, SetFact, apply
from assistant.case.link.wire import Wire
from assistant.case.parts import WIDEST_ROOM, Ground, Kind, Part
from assistant.case.totals import project_of, with_project
from assistant.rules import Fact, PermitDates, Project, Range, Work
from assistant.rules.ranges import UNKNOWN, ZERO

_DEFAULT_MARGIN = "10"  # feet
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
    margin: _Decimal | None = _DEFAULT_MARGIN
    complete: bool = False


def read(text: bytes) -> Case:
    """It is confirmed only if its worksheet was ticked as everything, and had a margin."""
    wire = _Version1.model_validate_json(text)
    project = wire.project()
    case = Case(dates=PermitDates(**wire.dates), scope=wire.scope, name=wire.name, note=wire.note)
    rows = [_part(*row) for row in wire.rows]
    margin = Fraction(wire.margin or _DEFAULT_MARGIN)
    has_margin = wire.margin is not None and 0 <= margin <= WIDEST_ROOM
    if not _adds_up(rows, margin if has_margin else None, wire.complete, project):
        unused = [AddPart(_left_out(row, margin if has_margin else None)) for row in rows]
        return replace(apply(with_project(case, project), unused), confirmed=False, room_accepted=False)
    parts = [_claiming_nothing(_with_margin(row, margin), project) for row in rows]
    case = apply(with_project(case, _beside(parts, project)), [*map(AddPart, parts), AcceptRoom()])
    case = apply(case, _closing(case, wire.complete))
    return case if has_margin else replace(case, confirmed=False)


def _beside(parts: list[Part], project: Project) -> Project:
    """The facts that the parts do not show."""
    others = replace(project, disturbed=UNKNOWN, impervious_added=UNKNOWN, unclassified_surface=None)
    is_bare = all(part.about.ground is Ground.SOIL for part in parts)
    return others if is_bare or project.no_hard_surface else replace(others, no_hard_surface=None)


def _closing(case: Case, is_ticked: bool) -> list[Command]:
    """A worksheet's totals were floors until it was ticked, and then a surface not listed was none."""
    if not is_ticked:
        return [AddPart(Part(Kind.UNPLACED, in_total=False))]
    own = project_of(case)
    is_shown = own.impervious_added.is_known or own.work is Work.EARTHWORK
    is_bare = not is_shown and all(part.about.ground is Ground.SOIL for part in case.work)
    return [SetFact(Fact.IMPERVIOUS_ADDED, ZERO), Confirm()] if is_bare else [Confirm()]


def _part(row: str, *sizes: str | None) -> Part:
    length, width, area = (
        Range.exactly(max(Fraction(size), Fraction(0))) if size else None for size in sizes
    )
    kind = _RENAMED.get(row) or Kind(row)
    return Part(kind, row if kind in (Kind.PAVING, Kind.ACCESS) else "", area, length, width)


def _with_margin(row: Part, margin: Fraction | None) -> Part:
    return replace(row, room=margin) if row.about.room else row


def _claiming_nothing(part: Part, project: Project) -> Part:
    """A replaced row may be a roof, so it must not make the work repaving, which may be exempt."""
    if part.kind is not Kind.REPAVING or project.work:
        return part
    kind = Kind.UNPLACED if part.size.is_known else Kind.ACCESS  # an unplaced part with no size is not kept
    return replace(part, kind=kind, name="replaced roof or pavement")


def _left_out(row: Part, margin: Fraction | None) -> Part:
    """Impossible sizes are kept as words, so that a row that is not counted holds nothing up."""
    name = row.name or row.kind.value
    if not row.problem:
        return replace(_with_margin(row, margin), kind=Kind.LEFT_OUT, name=name)
    sizes = {"length": row.length, "width": row.width, "area": row.area}
    entered = ", ".join(f"{label} {float(size.low):,.10g}" for label, size in sizes.items() if size)
    return Part(Kind.LEFT_OUT, f"{name} ({entered})")


def _adds_up(rows: list[Part], margin: Fraction | None, is_ticked: bool, project: Project) -> bool:
    """By the worksheet's own sums. Areas that were changed elsewhere took the place of these."""
    rest = ZERO if is_ticked else UNKNOWN
    ground = (Range(row.size.low) if margin is None else _with_margin(row, margin).with_room for row in rows)
    added = (
        sum((row.size for row in rows if row.about.ground is each), rest)
        for each in (Ground.IMPERVIOUS, Ground.UNCLASSIFIED)
    )
    stated = (project.disturbed, project.impervious_added, project.unclassified_surface)
    return bool(rows) and (sum(ground, rest), *added) == stated
