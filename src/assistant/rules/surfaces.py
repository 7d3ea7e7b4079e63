"""Gravel, pools, permeable pavers and solar panels (interpretation: unclassified-surfaces)."""

from dataclasses import dataclass
from fractions import Fraction

from assistant.law import BASE_LAW, Law, VillageRuling
from assistant.rules.facts import Project, Surface
from assistant.rules.ranges import ZERO, Range

_POINTS = {Surface.GRAVEL: "gravel", Surface.POOL: "pools", Surface.PAVERS: "pavers", Surface.SOLAR: "solar"}
_NAMES = {
    Surface.GRAVEL: "gravel",
    Surface.POOL: "a pool",
    Surface.PAVERS: "permeable pavers",
    Surface.SOLAR: "solar panels",
}


@dataclass(frozen=True)
class RuledSurfaces:
    """A project's unclassified surface, sorted by the Village's rulings. What is ruled pervious drops out."""

    impervious: Range = ZERO
    undecided: Range = ZERO
    rulings: tuple[VillageRuling, ...] = ()
    in_doubt: tuple[str, ...] = ()  # what the undecided area may be, in words


def unclassified_area(project: Project) -> Range:
    return sum((size for _, size in _pieces(project)), ZERO)


def ruled_surfaces(project: Project, law: Law = BASE_LAW) -> RuledSurfaces:
    impervious = undecided = ZERO
    used: list[VillageRuling] = []
    in_doubt: list[str] = []
    for kinds, size in _pieces(project):
        rulings = [ruling for kind in kinds if (ruling := law.ruling(_POINTS[kind]))]
        if len(rulings) < len(kinds) or len({ruling.answer for ruling in rulings}) > 1:
            undecided += size
            in_doubt += [_NAMES[kind] for kind in kinds]
            continue
        used += rulings
        if rulings[0].answer == "impervious":
            impervious += size
    return RuledSurfaces(impervious, undecided, tuple(dict.fromkeys(used)), tuple(dict.fromkeys(in_doubt)))


def impervious_area(project: Project, law: Law = BASE_LAW) -> Range:
    """New roof and pavement, and the surfaces that the Village has ruled impervious."""
    return project.impervious_added + ruled_surfaces(project, law).impervious


def _pieces(project: Project) -> list[tuple[tuple[Surface, ...], Range]]:
    """Each area with the kinds that it may be. What the breakdown leaves over may be any kind."""
    pieces: list[tuple[tuple[Surface, ...], Range]] = [((kind,), size) for kind, size in project.surfaces]
    total, named = project.unclassified_surface, sum((size for _, size in project.surfaces), ZERO)
    if total is not None:
        pieces.append((tuple(Surface), _left_over(total, named) if project.surfaces else total))
    return [(kinds, size) for kinds, size in pieces if size != ZERO]


def _left_over(total: Range, named: Range) -> Range:
    if named.high is None:
        return ZERO if total.low <= named.low else Range(high=total.high)
    none = Fraction(0)
    high = None if total.high is None else max(total.high - named.high, none)
    return Range(max(total.low - named.high, none), high)
