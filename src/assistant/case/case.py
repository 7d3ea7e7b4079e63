"""Everything that a visitor has entered about one project."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal, get_args

from assistant.case.parts import Kind, Part
from assistant.rules.facts import Fact, LandDivision, Location, PermitDates, Project, Work
from assistant.rules.ranges import Range

MAX_PARTS, MAX_EXTENSIONS = 40, 20
MAX_NAME, MAX_NOTE = 80, 300

Scope = Literal["project", "erosion", "stormwater", "both"]
SCOPES = get_args(Scope)
Value = Range | Work | Location | LandDivision | bool | None


@dataclass(frozen=True)
class Case:
    parts: tuple[Part, ...] = ()
    facts: Project = field(default_factory=Project)  # all but the areas, which are among the parts
    might_be: tuple[tuple[Fact, Value], ...] = ()  # other readings of the words that gave a fact
    room_accepted: bool = False  # the person has taken our estimate of working room as their own
    confirmed: bool = False  # the person has checked the list, and nothing has changed since
    dates: PermitDates = field(default_factory=PermitDates)
    extensions: tuple[int, ...] = ()  # days granted on the erosion control permit
    inspected: date | None = None  # the last weekly inspection
    scope: Scope = "project"  # whose deadlines and duties to show
    name: str = ""
    note: str = ""  # the visitor's own question for staff
    ticks: frozenset[str] = frozenset()  # the checklist's finished items
    calendar_key: str = ""  # tells this project's calendar events from another's
    last_id: int = field(default=0, compare=False)  # an id is never used again, so a stale tap hits nothing

    @property
    def has_project(self) -> bool:
        return bool(self.parts) or self.facts != Project()

    @property
    def work(self) -> list[Part]:
        return [part for part in self.parts if part.is_work]

    def part(self, part_id: int | None) -> Part | None:
        return next((part for part in self.parts if part.id == part_id), None)

    def entry(self, kind: Kind) -> Part | None:
        """The stated total, or the lot, of this kind."""
        return next((part for part in reversed(self.parts) if part.kind is kind), None)
