"""Entries that cannot all be true. Nothing is decided until they are corrected."""

from dataclasses import dataclass

from assistant.case.case import Case
from assistant.case.parts import STATING, Ground
from assistant.case.totals import counted, floor_of, surface_within
from assistant.case.words import LABELS, title
from assistant.rules.conflicts import project_conflicts
from assistant.rules.display import amount
from assistant.rules.facts import Fact, Project, Work

# The rules exempt these kinds of work, or take them to add nothing, so the surface would go unseen.
_EXEMPT_WORK = {Work.FARMING, Work.FORESTRY, Work.ROUTINE_MAINTENANCE, Work.UNDERGROUND_UTILITY}
_RULED_OUT_BY = {
    Ground.IMPERVIOUS: _EXEMPT_WORK | {Work.EARTHWORK, Work.REPAVING},
    Ground.UNCLASSIFIED: _EXEMPT_WORK,
}


@dataclass(frozen=True)
class Conflict:
    """Shown beside the part if it has one, and otherwise beside the fact."""

    label: str
    message: str
    fact: Fact | None = None
    part_id: int | None = None

    def __str__(self) -> str:
        return f"{self.label}: {self.message}"


def conflicts_in(case: Case, project: Project) -> list[Conflict]:
    if own := [Conflict(title(p), p.problem, p.about.fact, p.id) for p in case.parts if p.problem]:
        return own
    found = project_conflicts(project)
    within = {
        Fact.DISTURBED: floor_of(part for part in counted(case) if part.in_total),
        Fact.IMPERVIOUS_ADDED: surface_within(case),
    }
    for fact, held in within.items():
        if (total := case.entry(STATING[fact])) and total.size.at_least(held.low) is False:
            found[fact] = f"The parts within it cover {amount(held)}, which is more than the total."
    if any(case.facts.work in _RULED_OUT_BY.get(part.about.ground or Ground.NONE, ()) for part in case.parts):
        found[Fact.WORK] = "Your list adds a building or surface. Choose work that includes it."
    entries = {fact: case.entry(kind) for fact, kind in STATING.items()}
    return [
        Conflict(LABELS[fact], message, fact, entry.id if (entry := entries.get(fact)) else None)
        for fact, message in found.items()
    ]
