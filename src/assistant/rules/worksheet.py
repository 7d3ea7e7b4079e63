"""Add up a project's parts into its areas. A part with no size, or an impossible one, is never zero."""

from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum, StrEnum, auto
from fractions import Fraction
from math import ceil, sqrt

from assistant.rules.conflicts import LARGEST_AREA
from assistant.rules.facts import Fact, Project, Work
from assistant.rules.ranges import UNKNOWN, ZERO, Range

MAX_ROWS = 20
DEFAULT_MARGIN = Decimal(10)  # feet on every side; our estimate, not the ordinance's
WIDEST_MARGIN = 200
AREA_FACTS = (Fact.DISTURBED, Fact.IMPERVIOUS_ADDED, Fact.UNCLASSIFIED_SURFACE)


class Part(StrEnum):
    BUILDING = "building"
    DRIVEWAY = "driveway"
    PATIO = "patio"
    PARKING = "parking"
    GRAVEL = "gravel"
    PAVERS = "pavers"
    POOL = "pool"
    SOLAR = "solar"
    REPLACED = "replaced"
    TRENCH = "trench"
    STOCKPILE = "stockpile"
    REGRADING = "regrading"
    ACCESS = "access"


class Surface(Enum):
    """What a part leaves behind."""

    IMPERVIOUS = auto()
    UNCLASSIFIED = auto()
    REPLACED = auto()
    SOIL = auto()


@dataclass(frozen=True)
class Kind:
    label: str
    surface: Surface
    has_margin: bool = True  # False where the size given is already the ground worked


PARTS = {
    Part.BUILDING: Kind("New building or addition", Surface.IMPERVIOUS),
    Part.DRIVEWAY: Kind("New paved driveway", Surface.IMPERVIOUS),
    Part.PATIO: Kind("New patio or sidewalk", Surface.IMPERVIOUS),
    Part.PARKING: Kind("New paved parking", Surface.IMPERVIOUS),
    Part.GRAVEL: Kind("Gravel driveway or pad", Surface.UNCLASSIFIED),
    Part.PAVERS: Kind("Permeable pavers", Surface.UNCLASSIFIED),
    Part.POOL: Kind("Pool", Surface.UNCLASSIFIED),
    Part.SOLAR: Kind("Solar panels on the ground", Surface.UNCLASSIFIED),
    Part.REPLACED: Kind("Replacing roof or pavement", Surface.REPLACED),
    Part.TRENCH: Kind("Trench", Surface.SOIL),
    Part.STOCKPILE: Kind("Soil stockpile", Surface.SOIL, has_margin=False),
    Part.REGRADING: Kind("Regrading, filling or clearing", Surface.SOIL, has_margin=False),
    Part.ACCESS: Kind("Equipment route or other", Surface.SOIL, has_margin=False),
}

# The rules exempt these kinds of work, or take them to add nothing, so the surface would go unseen.
_EXEMPT_WORK = {Work.FARMING, Work.FORESTRY, Work.ROUTINE_MAINTENANCE, Work.UNDERGROUND_UTILITY}
_RULED_OUT_BY = {
    Surface.IMPERVIOUS: _EXEMPT_WORK | {Work.EARTHWORK, Work.REPAVING},
    Surface.UNCLASSIFIED: _EXEMPT_WORK,
}


@dataclass(frozen=True)
class Row:
    """Sized by length and width in feet, or by area in square feet."""

    part: Part
    length: Decimal | None = None
    width: Decimal | None = None
    area: Decimal | None = None

    @property
    def problem(self) -> str | None:
        if any(size is not None and size <= 0 for size in (self.length, self.width, self.area)):
            return "A size must be more than zero."
        product = Fraction(self.length or 0) * Fraction(self.width or 0)
        if max(product, Fraction(self.area or 0)) > LARGEST_AREA:
            return "That is larger than the whole Village. Check the figures."
        if product and self.area and product != Fraction(self.area):
            return "Length times width does not match the area. Give one or the other."
        return None

    @property
    def size(self) -> Range:
        if self.problem:
            return UNKNOWN
        if self.length and self.width:
            return Range.exactly(self.length).times(self.width)
        return Range.exactly(self.area) if self.area else UNKNOWN

    def disturbed(self, margin: Decimal) -> Range:
        """Its size with the margin on every side. A part given only by area is taken as a square."""
        size = self.size
        if not (size.is_exact and PARTS[self.part].has_margin):
            return size
        if self.length and self.width:
            two_sides = Fraction(self.length) + Fraction(self.width)
        else:
            two_sides = Fraction(ceil(2 * sqrt(size.low)))
        return size + Range.exactly(2 * Fraction(margin) * (two_sides + 2 * Fraction(margin)))


@dataclass(frozen=True)
class Worksheet:
    rows: tuple[Row, ...] = ()
    margin: Decimal | None = DEFAULT_MARGIN
    complete: bool = False  # the person has said that nothing is left out; until then each total is a floor

    @property
    def margin_problem(self) -> str | None:
        if self.margin is None or not 0 <= self.margin <= WIDEST_MARGIN:
            return f"Give a margin from 0 to {WIDEST_MARGIN} feet."
        return None

    @property
    def problems(self) -> list[str]:
        found = [f"{PARTS[row.part].label}: {row.problem}" for row in self.rows if row.problem]
        return [*found, self.margin_problem] if self.rows and self.margin_problem else found

    def row_disturbed(self, row: Row) -> Range:
        if self.margin is None or self.margin_problem:
            return Range(row.size.low)
        return row.disturbed(self.margin)

    @property
    def disturbed(self) -> Range:
        return self._total([self.row_disturbed(row) for row in self.rows])

    def added(self, surface: Surface) -> Range:
        return self._total([row.size for row in self.rows if PARTS[row.part].surface is surface])

    def _total(self, sizes: list[Range]) -> Range:
        return sum(sizes, ZERO if self.complete and self.rows else UNKNOWN)

    def applied_to(self, project: Project) -> Project:
        """The project with this worksheet's areas in place of its own."""
        surfaces = {PARTS[row.part].surface for row in self.rows}
        return replace(
            project,
            disturbed=self.disturbed,
            footprint=UNKNOWN,
            impervious_added=self.added(Surface.IMPERVIOUS),
            unclassified_surface=self.added(Surface.UNCLASSIFIED) if self.rows else None,
            no_hard_surface=False if surfaces - {Surface.SOIL} else project.no_hard_surface,
            unsure=project.unsure - set(AREA_FACTS),
        )

    def governs(self, project: Project) -> bool:
        """False once an area has been changed somewhere else."""
        own = self.applied_to(project)
        return bool(self.rows) and all(getattr(own, fact) == getattr(project, fact) for fact in AREA_FACTS)

    def conflicts(self, project: Project) -> dict[Fact, str]:
        if any(project.work in _RULED_OUT_BY.get(PARTS[row.part].surface, ()) for row in self.rows):
            return {Fact.WORK: "Your worksheet adds a building or surface. Choose work that includes it."}
        return {}


def size_problem(fact: Fact, size: Decimal) -> str | None:
    """Why a figure typed for a fact cannot stand. A lot or a dig of no size would rule out every permit."""
    if fact in (Fact.DISTURBED, Fact.LOT, Fact.FOOTPRINT) and size <= 0:
        return "A size must be more than zero."
    return "A size cannot be negative." if size < 0 else None
