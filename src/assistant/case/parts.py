"""The entries of a project's list: its parts, its stated totals, and the sizes that are left out."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from fractions import Fraction
from functools import cached_property
from math import ceil, sqrt

from assistant.rules.conflicts import LARGEST_AREA
from assistant.rules.facts import Fact, Surface, Work
from assistant.rules.ranges import UNKNOWN, ZERO, Range

WIDEST_ROOM = 200  # feet
NONE_AT_ALL = "none"  # the unit of a total that is meant to be zero; a typed zero is taken for a slip


class Kind(StrEnum):
    """Links hold these values."""

    OUTBUILDING = "outbuilding"
    HOME = "home"
    ADDITION = "addition"
    LARGER_BUILDING = "larger_building"
    FARM_BUILDING = "farm_building"
    UTILITY_STRUCTURE = "utility_structure"
    BUILDING = "building"
    PAVING = "paving"
    GRAVEL = "gravel"
    PAVERS = "pavers"
    POOL = "pool"
    SOLAR = "solar"
    REPAVING = "repaving"
    EARTHWORK = "earthwork"
    ACCESS = "access"
    TRENCH = "trench"
    UTILITY = "utility"
    MAINTENANCE = "maintenance"
    FARMING = "farming"
    FORESTRY = "forestry"
    FARM_EARTHWORK = "farm_earthwork"
    ROOFING = "roofing"
    UNPLACED = "unplaced"

    TOTAL = "total"
    NEW_SURFACE = "new_surface"
    UNCLASSIFIED_TOTAL = "unclassified_total"
    FOOTPRINT = "footprint"
    ROOFS_AND_PARKING = "roofs_and_parking"
    LOT = "lot"

    LEFT_OUT = "left_out"


class Ground(Enum):
    """What a part does to the ground."""

    IMPERVIOUS = auto()
    UNCLASSIFIED = auto()
    REPLACED = auto()
    SOIL = auto()
    NONE = auto()


BUILT = (Ground.IMPERVIOUS, Ground.UNCLASSIFIED)


@dataclass(frozen=True)
class About:
    label: str
    ground: Ground | None = None  # None for an entry that is not work
    work: Work | None = None
    room: int = 0  # feet of working room on every side (interpretation: small-footprint)
    fact: Fact | None = None  # the fact that a stated total gives
    surface: Surface | None = None


_HARD, _DOUBTFUL, _SOIL = Ground.IMPERVIOUS, Ground.UNCLASSIFIED, Ground.SOIL
KINDS = {
    Kind.OUTBUILDING: About("Detached garage, shed or barn", _HARD, Work.OUTBUILDING, 10),
    Kind.HOME: About("New one- or two-family home", _HARD, Work.NEW_HOME, 10),
    Kind.ADDITION: About("Addition to a home", _HARD, Work.ADDITION, 10),
    Kind.LARGER_BUILDING: About(
        "Commercial, public or multifamily building", _HARD, Work.LARGER_BUILDING, 10
    ),
    Kind.FARM_BUILDING: About("Farm building", _HARD, Work.FARM_CONSTRUCTION, 10),
    Kind.UTILITY_STRUCTURE: About("Above-ground utility structure", _HARD, Work.UTILITY_WITH_STRUCTURES, 10),
    Kind.BUILDING: About("New building or addition", _HARD, None, 10),
    Kind.PAVING: About("New driveway, patio or parking", _HARD, Work.PAVING, 2),
    Kind.GRAVEL: About("Gravel driveway or pad", _DOUBTFUL, Work.PAVING, 2, surface=Surface.GRAVEL),
    Kind.PAVERS: About("Permeable pavers", _DOUBTFUL, Work.PAVING, 2, surface=Surface.PAVERS),
    Kind.POOL: About("Pool", _DOUBTFUL, Work.OUTBUILDING, 10, surface=Surface.POOL),
    Kind.SOLAR: About("Solar panels on the ground", _DOUBTFUL, Work.PAVING, 2, surface=Surface.SOLAR),
    Kind.REPAVING: About("Replacing pavement", Ground.REPLACED, Work.REPAVING, 2),
    Kind.EARTHWORK: About("Grading, digging, filling or clearing", _SOIL, Work.EARTHWORK),
    Kind.ACCESS: About("Equipment route or soil pile", _SOIL),
    Kind.TRENCH: About("Trench", _SOIL, Work.EARTHWORK, 5),
    Kind.UTILITY: About("Underground utility line", _SOIL, Work.UNDERGROUND_UTILITY, 5),
    Kind.MAINTENANCE: About("Routine maintenance", _SOIL, Work.ROUTINE_MAINTENANCE),
    Kind.FARMING: About("Tilling, cropping or pasture", _SOIL, Work.FARMING),
    Kind.FORESTRY: About("Timber harvest", _SOIL, Work.FORESTRY),
    Kind.FARM_EARTHWORK: About("Farm pond or clearing for a field", _SOIL, Work.FARM_CONSTRUCTION),
    Kind.ROOFING: About("New shingles, siding or indoor work", Ground.NONE),
    Kind.UNPLACED: About("Other ground work", _SOIL),
    Kind.TOTAL: About("All the ground disturbed", fact=Fact.DISTURBED),
    Kind.NEW_SURFACE: About("All new roof and pavement", fact=Fact.IMPERVIOUS_ADDED),
    Kind.UNCLASSIFIED_TOTAL: About("All new gravel, pool, pavers or solar", fact=Fact.UNCLASSIFIED_SURFACE),
    Kind.FOOTPRINT: About("Footprint", fact=Fact.FOOTPRINT),
    Kind.ROOFS_AND_PARKING: About("All roofs and parking, old and new", fact=Fact.ROOFS_AND_PARKING),
    Kind.LOT: About("Lot", fact=Fact.LOT),
    Kind.LEFT_OUT: About("Not part of the work"),
}
STATING = {about.fact: kind for kind, about in KINDS.items() if about.fact}
"""The entry that holds each fact that is an area."""

_MAY_BE_NONE = (Kind.NEW_SURFACE, Kind.UNCLASSIFIED_TOTAL, Kind.ROOFS_AND_PARKING, Kind.LEFT_OUT)


@dataclass(frozen=True)
class Part:
    """Sized by length and width in feet, or by area in square feet. No size is never zero."""

    kind: Kind
    name: str = ""
    area: Range | None = None
    length: Range | None = None
    width: Range | None = None
    count: int = 1
    unit: str = ""  # the one that the area was given in, if not square feet
    room: Fraction | None = None  # feet of working room, in place of our estimate
    in_total: bool | None = None  # lies within the stated total, or within the other parts; None if not said
    in_surface: bool | None = None  # lies within the stated new roof and pavement
    might_be: tuple[Kind, ...] = ()  # other readings of the words that it came in
    might_replace: int | None = None  # the part that it may have been meant to correct
    id: int = 0

    @property
    def about(self) -> About:
        return KINDS[self.kind]

    @property
    def is_work(self) -> bool:
        return self.about.ground is not None

    @cached_property
    def problem(self) -> str | None:
        sizes = [size for size in (self.area, self.length, self.width) if size is not None]
        may_be_none = self.kind in _MAY_BE_NONE or (self.about.fact and self.unit == NONE_AT_ALL)
        if self.count < 1 or (ZERO in sizes and not may_be_none):
            return "A size must be more than zero."
        is_total = self.about.fact and self.given == self.area  # a total may have any ceiling
        if (self.given.low if is_total else self.given.high or self.given.low) > LARGEST_AREA:
            return "That is larger than the whole Village. Check the figure and its unit."
        if self.area and self.length and self.width and self.length * self.width != self.area:
            return "Length times width does not match the area. Give one or the other."
        if self.room is not None and not 0 <= self.room <= WIDEST_ROOM:
            return f"Give working room from 0 to {WIDEST_ROOM} feet."
        return None

    @cached_property
    def size(self) -> Range:
        return UNKNOWN if self.problem else self.given

    @property
    def feet_of_room(self) -> Fraction:
        return Fraction(self.about.room) if self.room is None else self.room

    @property
    def with_room(self) -> Range:
        """Its size with the working room on every side. A part given only by area is taken as a square."""
        if not (self.size.is_known and self.feet_of_room):
            return self.size
        feet = self.feet_of_room
        return self.size + (self._two_sides + Range.exactly(2 * feet)).times(2 * feet * self.count)

    @property
    def given(self) -> Range:
        """Its size, even if that is impossible."""
        one = self.length * self.width if self.length and self.width else self.area
        return (one or UNKNOWN).times(max(self.count, 1))

    @property
    def _two_sides(self) -> Range:
        if self.length and self.width:
            return self.length + self.width
        area = self.area or UNKNOWN
        return Range.between(ceil(2 * sqrt(area.low)), area.high and ceil(2 * sqrt(area.high)))
