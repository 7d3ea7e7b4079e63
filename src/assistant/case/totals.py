"""Add a case's parts up into the rules' facts. A sum has a ceiling only if every part has one."""

from collections.abc import Iterable
from dataclasses import replace

from assistant.case.case import Case
from assistant.case.commands import ChangePart, Command, Confirm, SetFact, apply
from assistant.case.parts import BUILT, NONE_AT_ALL, STATING, Ground, Kind, Part
from assistant.law import BASE_LAW, Law
from assistant.rules.facts import Fact, Project, Surface, Work
from assistant.rules.ranges import UNKNOWN, ZERO, Range

_FIELD_WORK = (Work.FARMING, Work.FORESTRY)
_NAMES_THE_WORK = (  # the first of these that a part is: a building, then the least claim to an exemption
    Work.UTILITY_WITH_STRUCTURES,
    Work.LARGER_BUILDING,
    Work.ADDITION,
    Work.NEW_HOME,
    Work.OUTBUILDING,
    Work.FARM_CONSTRUCTION,
    Work.PAVING,
    Work.EARTHWORK,
    Work.REPAVING,
    Work.UNDERGROUND_UTILITY,
    Work.ROUTINE_MAINTENANCE,
    *_FIELD_WORK,
)


def project_of(case: Case, law: Law = BASE_LAW) -> Project:
    parts = counted(case)
    return replace(
        case.facts,
        work=case.facts.work or _kind_of_work(case),
        disturbed=_disturbed(case, law),
        footprint=_stated(case, Kind.FOOTPRINT) or UNKNOWN,
        lot=_stated(case, Kind.LOT) or UNKNOWN,
        impervious_added=_impervious(case, parts),
        unclassified_surface=_unclassified(case, parts),
        surfaces=_surfaces(case, parts) or case.facts.surfaces,
        no_hard_surface=False if any(map(_is_hard, parts)) else case.facts.no_hard_surface,
        roofs_and_parking=_stated(case, Kind.ROOFS_AND_PARKING) or UNKNOWN,
    )


def with_project(case: Case, project: Project) -> Case:
    """The case with a program's facts, confirmed. Its parts stay if they still add up to those facts."""
    edited = apply(case, _settings(project_of(case), project))
    if project_of(confirmed := _vouched_for(edited)) == project:
        return confirmed
    bare = replace(case, parts=(), facts=Project(surfaces=project.surfaces), might_be=())
    return _vouched_for(apply(bare, _settings(Project(), project)))


def _vouched_for(case: Case) -> Case:
    zeros = (part for part in case.parts if part.about.fact and part.area == ZERO and part.problem)
    return apply(case, [*(ChangePart(part.id, {"unit": NONE_AT_ALL}) for part in zeros), Confirm()])


def _settings(before: Project, after: Project) -> list[Command]:
    return [
        SetFact(fact, value if value != getattr(Project(), fact) else None, unsure=fact in after.unsure)
        for fact in Fact
        if (value := getattr(after, fact)) != getattr(before, fact) or fact in before.unsure ^ after.unsure
    ]


def counted(case: Case) -> list[Part]:
    """The parts that disturb ground. Exempt field work is not added to other work beside it."""
    parts = [part for part in case.work if part.about.ground is not Ground.NONE]
    others = [part for part in parts if part.about.work not in _FIELD_WORK]
    is_told = any(part.about.work or part.size.is_known for part in others)
    return others if is_told or _has_other_work(case) else parts


def _has_other_work(case: Case) -> bool:
    """Ground work of no known kind, said to lie outside the rest."""
    is_apart = any(part.kind is Kind.UNPLACED and part.in_total is False for part in case.parts)
    return is_apart and not case.entry(Kind.TOTAL)


def estimate(case: Case) -> Range:
    """The ground disturbed if our estimate of working room were accepted."""
    return _disturbed(replace(case, room_accepted=True), BASE_LAW)


def ground_of(case: Case, part: Part) -> Range:
    """What a part adds: until the working room is accepted, from its own size up to our estimate."""
    if case.room_accepted or part.room is not None:
        return part.with_room
    return Range(part.size.low, part.with_room.high, part.size.strict)


def floor_of(parts: Iterable[Part]) -> Range:
    """The least ground that parts cover, since what is built may stand on what was dug."""
    parts = [part for part in parts if part.about.ground is not Ground.NONE]
    built = _sum(part.size for part in parts if part.about.ground in BUILT)
    dug = [part for part in parts if part.about.ground not in BUILT]
    inner, outer = (_sum(part.size for part in dug if bool(part.in_total) is each) for each in (True, False))
    return Range(max(built.low, inner.low, outer.low))


def surface_within(case: Case) -> Range:
    """The new roof and pavement that is said to lie within the stated total of it."""
    hard = (part for part in case.parts if part.about.ground is Ground.IMPERVIOUS)
    return _sum(part.size for part in hard if part.in_surface)


def difference(after: Range, before: Range) -> Range:
    """The growth from one area to another. A reduction adds nothing."""
    low = ZERO.low if before.high is None else max(after.low - before.high, ZERO.low)
    return Range(low, after.high and max(after.high - before.low, ZERO.low))


def _sum(sizes: Iterable[Range]) -> Range:
    return sum(sizes, ZERO)


def _stated(case: Case, kind: Kind) -> Range | None:
    entry = case.entry(kind)
    return entry.given if entry else None


def _is_hard(part: Part) -> bool:
    return part.about.ground in (Ground.IMPERVIOUS, Ground.REPLACED)


def _on_top(size: Range, is_inside: bool | None) -> Range:
    """What a part adds to a stated total."""
    return {True: ZERO, False: size, None: Range(high=size.high)}[is_inside]


def _disturbed(case: Case, law: Law) -> Range:
    parts = counted(case)
    if (total := _stated(case, Kind.TOTAL)) is not None:
        held = total.raised_to(floor_of(part for part in parts if part.in_total).low)
        area = held + _sum(_on_top(ground_of(case, part), part.in_total) for part in parts)
        return area.raised_to(floor_of(parts).low)
    if not parts:
        return ZERO if case.work else UNKNOWN
    outer = [part for part in parts if not part.in_total]
    if not any(part.size.is_known for part in outer):
        return floor_of(parts)
    area = _sum(ground_of(case, part) for part in outer).raised_to(floor_of(parts).low)
    if (surface := _stated(case, Kind.NEW_SURFACE)) and not any(map(_is_hard, parts)):
        area += Range(high=surface.high)  # it may or may not lie on the ground that is dug
    if _stated(case, Kind.FOOTPRINT):
        return Range(area.low)
    return area if _room_is_minor(case, outer, law) else Range(area.low)


def _room_is_minor(case: Case, parts: list[Part], law: Law) -> bool:
    """Our estimate gives no ceiling by itself, but for a small footprint or one beside more digging."""
    open_room = [part for part in parts if ground_of(case, part).low != part.with_room.low]
    footprint = _sum(part.size for part in open_room)
    worked = _sum(part.size for part in parts if part not in open_room)
    return (footprint.high or footprint.low) <= max(law.figures.small_footprint.amount, worked.low)


def _kind_of_work(case: Case) -> Work | None:
    """Digging that has no size of its own only tells how the rest is done."""
    parts = counted(case) if _has_other_work(case) else case.work
    telling = [
        part for part in parts if part.kind is not Kind.EARTHWORK or part.size.is_known or not part.in_total
    ]
    kinds = {part.about.work for part in telling or parts}
    if any(part.kind is Kind.BUILDING for part in parts):
        return None
    if Work.REPAVING in kinds and (_stated(case, Kind.NEW_SURFACE) or ZERO).low:  # the footprint grows
        kinds.add(Work.PAVING)
    return next((work for work in _NAMES_THE_WORK if work in kinds), None)


def _impervious(case: Case, parts: list[Part]) -> Range:
    hard = [part for part in parts if part.about.ground is Ground.IMPERVIOUS]
    if (total := _stated(case, Kind.NEW_SURFACE)) is not None:
        held = total.raised_to(surface_within(case).low)
        return held + _sum(_on_top(part.size, part.in_surface) for part in hard)
    if not hard:
        is_listed = any(part.about.ground in (Ground.UNCLASSIFIED, Ground.REPLACED) for part in parts)
        return ZERO if is_listed else UNKNOWN
    added = _sum(part.size for part in hard if not part.in_surface)
    kinds = {part.kind for part in hard}
    lacks_a_drive = (
        kinds & {Kind.HOME, Kind.LARGER_BUILDING} and Kind.PAVING not in kinds and not case.confirmed
    )
    return Range(added.low) if lacks_a_drive or not added.high else added


def _unclassified(case: Case, parts: list[Part]) -> Range | None:
    sizes = [part.size for part in parts if part.about.surface]
    if (total := _stated(case, STATING[Fact.UNCLASSIFIED_SURFACE])) is not None:
        return total.raised_to(_sum(sizes).low)
    return _sum(sizes) if sizes else None


def _surfaces(case: Case, parts: list[Part]) -> tuple[tuple[Surface, Range], ...]:
    """A stated total goes to the one kind of surface that is listed."""
    kinds = dict.fromkeys(part.about.surface for part in parts if part.about.surface)
    if len(kinds) == 1:
        return tuple((kind, _unclassified(case, parts) or UNKNOWN) for kind in kinds)
    return tuple((kind, _sum(part.size for part in parts if part.about.surface is kind)) for kind in kinds)
