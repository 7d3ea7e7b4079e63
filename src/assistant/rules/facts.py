"""What can be known about a project. ``None`` or an unbounded range means "not said"."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from assistant.rules.ranges import UNKNOWN, Range


class Permit(StrEnum):
    EROSION = "erosion"
    STORMWATER = "stormwater"

    @property
    def article(self) -> int:
        return 1 if self is Permit.EROSION else 2

    @property
    def label(self) -> str:
        return "erosion control permit" if self is Permit.EROSION else "stormwater permit"


class Work(StrEnum):
    """The kind of work. Of several, name the one with the least claim to an exemption."""

    EARTHWORK = "earthwork"
    PAVING = "paving"
    OUTBUILDING = "outbuilding"
    NEW_HOME = "new_home"
    ADDITION = "addition"
    LARGER_BUILDING = "larger_building"
    REPAVING = "repaving"
    ROUTINE_MAINTENANCE = "routine_maintenance"
    FARMING = "farming"
    FORESTRY = "forestry"
    FARM_CONSTRUCTION = "farm_construction"
    UNDERGROUND_UTILITY = "underground_utility"
    UTILITY_WITH_STRUCTURES = "utility_with_structures"


class Location(StrEnum):
    VILLAGE = "village"
    EXTRATERRITORIAL = "extraterritorial"
    NEARBY = "nearby"  # outside the limits, and not known to be in or out of the extraterritorial area
    ELSEWHERE = "elsewhere"


class LandDivision(StrEnum):
    NONE = "none"
    PLAT = "plat"
    COMMERCIAL_MAP = "commercial_map"
    RESIDENTIAL_MAP = "residential_map"
    UNCLEAR = "unclear"


class Surface(StrEnum):
    """What the text does not class as impervious or not. The Village rules on each by itself."""

    GRAVEL = "gravel"
    POOL = "pool"
    PAVERS = "pavers"
    SOLAR = "solar"


class Fact(StrEnum):
    """The fields of a Project that can be asked about, by name."""

    WORK = "work"
    DISTURBED = "disturbed"
    FOOTPRINT = "footprint"
    LOT = "lot"
    IMPERVIOUS_ADDED = "impervious_added"
    UNCLASSIFIED_SURFACE = "unclassified_surface"
    NO_HARD_SURFACE = "no_hard_surface"
    CONNECTED_PERCENT = "connected_percent"
    ROOFS_AND_PARKING = "roofs_and_parking"
    LOCATION = "location"
    STATE_AGENCY = "state_agency"
    FEDERAL_EXEMPTION = "federal_exemption"
    LAND_DIVISION = "land_division"
    OTHER_PHASES = "other_phases"


@dataclass(frozen=True)
class Project:
    """Areas are in square feet."""

    work: Work | None = None
    disturbed: Range = UNKNOWN
    footprint: Range = UNKNOWN
    lot: Range = UNKNOWN
    impervious_added: Range = UNKNOWN
    unclassified_surface: Range | None = None  # new gravel, pools, permeable pavers, solar panels
    no_hard_surface: bool | None = None  # none is added or replaced
    connected_percent: Range = UNKNOWN
    roofs_and_parking: Range = UNKNOWN
    location: Location | None = None
    state_agency: bool | None = None
    federal_exemption: bool | None = None
    land_division: LandDivision | None = None
    other_phases: bool | None = None  # the same plan has work that these areas leave out
    unsure: frozenset[Fact] = frozenset()  # asked, and the person does not know
    surfaces: tuple[tuple[Surface, Range], ...] = ()  # unclassified_surface, by kind


@dataclass(frozen=True)
class PermitDates:
    """The events that start a clock."""

    received: date | None = None
    complete: date | None = None
    info_received: date | None = None
    issued: date | None = None
    building_permit_ends: date | None = None
    start: date | None = None
    installed: date | None = None
