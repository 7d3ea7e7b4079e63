"""The kinds of project that a schedule can price apart, and which of them a project may be."""

from collections.abc import Collection, Iterable
from enum import StrEnum

from assistant.rules.display import listed
from assistant.rules.facts import LandDivision, Project, Work


class Kind(StrEnum):
    HOME = "home"
    ADDITION = "addition"
    OUTBUILDING = "outbuilding"
    MULTIFAMILY = "multifamily"
    COMMERCIAL = "commercial"
    INDUSTRIAL = "industrial"
    SUBDIVISION = "subdivision"
    FARM = "farm"
    UTILITY = "utility"
    GRADING = "grading"
    OTHER = "other"


_LABELS = {
    Kind.HOME: "a one- or two-family home",
    Kind.ADDITION: "a home addition",
    Kind.OUTBUILDING: "an outbuilding",
    Kind.MULTIFAMILY: "a multifamily project",
    Kind.COMMERCIAL: "a commercial project",
    Kind.INDUSTRIAL: "an industrial project",
    Kind.SUBDIVISION: "a subdivision",
    Kind.FARM: "farm work",
    Kind.UTILITY: "utility work",
    Kind.GRADING: "grading alone",
    Kind.OTHER: "other projects",
}
_BROADER = {Kind.ADDITION: Kind.HOME, Kind.MULTIFAMILY: Kind.COMMERCIAL, Kind.INDUSTRIAL: Kind.COMMERCIAL}
_LARGER = (Kind.MULTIFAMILY, Kind.COMMERCIAL, Kind.INDUSTRIAL)
_OF_WORK = {
    Work.NEW_HOME: (Kind.HOME,),
    Work.ADDITION: (Kind.ADDITION,),
    Work.LARGER_BUILDING: _LARGER,
    Work.FARMING: (Kind.FARM,),
    Work.FORESTRY: (Kind.FARM,),
    Work.FARM_CONSTRUCTION: (Kind.FARM,),
    Work.UNDERGROUND_UTILITY: (Kind.UTILITY,),
    Work.UTILITY_WITH_STRUCTURES: (Kind.UTILITY,),
}
# With no rate of its own, such work pays by the use of its land, which a Project does not record.
_IF_PRICED_APART = {Work.OUTBUILDING: Kind.OUTBUILDING, Work.EARTHWORK: Kind.GRADING}


def kinds_in_words(kinds: Iterable[Kind]) -> str:
    named = set(kinds)
    return listed((label for kind, label in _LABELS.items() if kind in named), "or")


def rated_as(kind: Kind, priced: Collection[Kind]) -> Kind:
    """The kind itself if the schedule prices it, or else the next broader one."""
    return kind if kind in priced or kind is Kind.OTHER else rated_as(_BROADER.get(kind, Kind.OTHER), priced)


def possible_kinds(project: Project, priced: Collection[Kind]) -> tuple[Kind, ...]:
    if project.land_division is LandDivision.PLAT and Kind.SUBDIVISION in priced:
        return (Kind.SUBDIVISION,)
    if project.land_division is LandDivision.COMMERCIAL_MAP:
        return Kind.COMMERCIAL, Kind.INDUSTRIAL
    if project.work is None:
        return tuple(Kind)
    if (own := _IF_PRICED_APART.get(project.work)) and own in priced:
        return (own,)
    return _OF_WORK.get(project.work, (Kind.HOME, *_LARGER))
