"""The tests that both articles' Applicability and Jurisdiction sections share."""

from dataclasses import dataclass, replace
from fractions import Fraction

from assistant.law import BASE_LAW, Figure, Law, VillageRuling
from assistant.rules.display import amount
from assistant.rules.facts import Fact, Location, Permit, Project, Work
from assistant.rules.ranges import ZERO, Range
from assistant.rules.surfaces import impervious_area, unclassified_area
from assistant.rules.trace import Caveat, Step

NO_EXEMPTION = Caveat("no exemption applies to this kind of work", (Fact.WORK,))
NOTHING_BUILT = Caveat(
    "no roof or pavement is added", (Fact.IMPERVIOUS_ADDED, Fact.UNCLASSIFIED_SURFACE, Fact.NO_HARD_SURFACE)
)
NO_OTHER_SURFACE = Caveat("no gravel, pool or similar surface is added", (Fact.UNCLASSIFIED_SURFACE,))
_COMMON_PLAN = {
    Permit.EROSION: "1.definitions.construction-site",
    Permit.STORMWATER: "2.definitions.land-development-activity",
}


@dataclass(frozen=True)
class Area:
    """The area disturbed, narrowed by everything else that is known."""

    range: Range
    needs: tuple[Fact, ...]
    ceiling_assumptions: tuple[Caveat, ...]
    phased: bool = False


def disturbed_area(project: Project, law: Law = BASE_LAW) -> Area:
    """A footprint or a new surface is a floor, and the lot a ceiling (interpretation: small-footprint)."""
    figures = law.figures
    surface = project.impervious_added.low + unclassified_area(project).low
    area = project.disturbed.raised_to(max(project.footprint.low, surface))
    if project.other_phases or (project.other_phases is None and Fact.OTHER_PHASES in project.unsure):
        return Area(Range(area.low), (Fact.OTHER_PHASES,), (), phased=True)

    area = area.capped_by(project.lot)
    assumptions = []
    if project.other_phases is None:
        assumptions.append(Caveat("it is not part of a larger plan", (Fact.OTHER_PHASES,)))
    small, threshold = _small_footprint(law), figures.erosion_area.amount
    is_small = project.footprint.high is not None and max(project.footprint.high, surface) <= small
    if is_small and not project.disturbed.is_known and area.at_least(threshold) is None:
        area = area.capped_by(Range.under(threshold))
        sizes = (Fact.DISTURBED, Fact.IMPERVIOUS_ADDED, Fact.UNCLASSIFIED_SURFACE)
        assumptions.insert(0, Caveat(f"all the digging stays under {figures.erosion_area}", sizes))
    return Area(area, (Fact.DISTURBED,), tuple(assumptions))


def _small_footprint(law: Law) -> Fraction:
    """It shrinks with a lowered threshold, or it would vouch for work that may reach it."""
    small, base = law.figures.small_footprint, BASE_LAW.figures
    if small != base.small_footprint:
        return small.amount
    return small.amount * min(Fraction(1), law.figures.erosion_area.amount / base.erosion_area.amount)


def by_ruling(holds: bool, ruling: VillageRuling, clauses: tuple[str, ...], law: Law) -> Step:
    return Step(holds, ruled(ruling, law), clauses, notable=True, rulings=(ruling,))


def ruled(ruling: VillageRuling, law: Law) -> str:
    meaning = law.meaning(ruling)
    return f"By Village ruling, {meaning[0].lower()}{meaning[1:]}"


def area_trigger(permit: Permit, area: Area, threshold: Figure) -> Step:
    holds = area.range.at_least(threshold.amount)
    size = amount(area.range)
    clauses = (threshold.clause, _COMMON_PLAN[permit]) if area.phased else (threshold.clause,)
    if holds:
        text = f"The area disturbed is {size}, and the permit applies at {threshold} or more."
        return Step(True, text, clauses)
    if holds is False:
        text = f"The area disturbed is {size}, below the {threshold} threshold."
        return Step(False, text, clauses, assumptions=area.ceiling_assumptions, notable=True)
    so_far = f"; so far I know that it is {size}" if area.range.is_known else ""
    return Step(None, f"It applies at {threshold} or more of ground disturbed{so_far}.", clauses, area.needs)


def in_jurisdiction(permit: Permit, project: Project) -> Step:
    clauses = (f"{permit.article}.applicability.2",)
    match project.location:
        case Location.ELSEWHERE:
            text = (
                "The site is outside the Village and its extraterritorial zoning area, so this "
                "chapter does not reach it."
            )
            return Step(False, text, clauses)
        case Location.NEARBY:
            text = (
                "Outside the Village limits, the chapter reaches only land in the "
                "extraterritorial zoning area."
            )
            return Step(None, text, clauses, (Fact.LOCATION,))
        case Location.EXTRATERRITORIAL:
            return Step(True, "The chapter reaches the extraterritorial zoning area.", clauses, notable=True)
        case Location.VILLAGE:
            return Step(True, "The site is in the Village.", clauses)
        case None:
            assumed = Caveat("the site is in the Village or its extraterritorial area", (Fact.LOCATION,))
            return Step(True, "The site is taken to be within the Village's reach.", clauses, (), (assumed,))


def not_a_state_agency(permit: Permit, project: Project) -> Step:
    clauses = (f"{permit.article}.applicability.3",)
    if project.state_agency:
        return Step(False, "Work conducted by a state agency is excluded.", clauses)
    if project.state_agency is False:
        text = (
            "Only state agencies are excluded; counties, school districts, churches and "
            "private owners are not."
        )
        return Step(True, text, clauses, notable=True)
    assumed = Caveat("no state agency is doing the work", (Fact.STATE_AGENCY,))
    return Step(True, "The work is taken not to be a state agency's.", clauses, assumptions=(assumed,))


def farming_or_forestry(project: Project, farming: str, forestry: str, law: Law) -> Step:
    """Interpretation: farming."""
    match project.work:
        case Work.FARMING:
            text = "Ordinary farming, such as tilling, cropping and pasture, is exempt."
            return _unless_built_on(project, Step(True, text, (farming,)), law)
        case Work.FORESTRY:
            text = "Forestry (silviculture), such as a timber harvest, is exempt."
            return _unless_built_on(project, Step(True, text, (forestry,)), law)
        case Work.FARM_CONSTRUCTION:
            if ruling := law.ruling("farm-construction"):
                return by_ruling(ruling.answer == "exempt", ruling, (farming,), law)
            text = (
                "Runoff from agricultural practices is exempt, but the text does not say whether that covers "
                "a farm building, a farm pond or clearing for a field."
            )
            return Step(None, text, (farming,))
        case _:
            text = "The work is not farming or forestry."
            return Step(False, text, (farming, forestry), assumptions=unless_work_is_known(project))


def routine_maintenance(project: Project, area: Area, cap: Figure, law: Law) -> Step:
    """Interpretation: repaving."""
    clauses = (cap.clause,)
    if project.work not in (Work.ROUTINE_MAINTENANCE, Work.REPAVING):
        return Step(False, "The work is not routine maintenance.", clauses, (), unless_work_is_known(project))
    under_cap = area.range.below(cap.amount)
    if under_cap is False:
        text = f"Routine maintenance is exempt only under {cap}, and this is not under it."
        return Step(False, text, clauses, notable=True)
    ruling = law.ruling("repaving") if project.work is Work.REPAVING else None
    if ruling and ruling.answer != "exempt":
        return by_ruling(False, ruling, clauses, law)
    if project.work is Work.REPAVING and not ruling:
        text = (
            f"Repaving on the same footprint may count as routine maintenance, which is exempt under {cap}."
        )
        return Step(None, text, clauses, () if under_cap else area.needs)
    text = (
        "Routine maintenance that keeps the original line and grade, capacity or purpose "
        f"is exempt under {cap}."
    )
    step = Step(True, text, clauses)
    if ruling:
        step = replace(step, text=f"{ruled(ruling, law)} That is exempt under {cap}.", rulings=(ruling,))
    if under_cap:
        return _unless_built_on(project, replace(step, assumptions=area.ceiling_assumptions), law)
    return replace(step, holds=None, needs=area.needs)


def _unless_built_on(project: Project, exempt: Step, law: Law) -> Step:
    """Interpretation: exempt-work-that-builds."""
    if impervious_area(project, law).low:
        text = f"{exempt.text} The text does not say whether that covers the roof or pavement that you add."
        return Step(None, text, exempt.clauses, rulings=exempt.rulings)
    if not project.no_hard_surface and project.impervious_added.high != 0:
        return replace(exempt, assumptions=(*exempt.assumptions, NOTHING_BUILT))
    if project.unclassified_surface != ZERO and any(each.answer == "impervious" for each in law.rulings):
        return replace(exempt, assumptions=(*exempt.assumptions, NO_OTHER_SURFACE))
    return exempt


def any_size(permit: Permit) -> Step:
    text = (
        "The Village may still apply the rules to a site of any size that it thinks likely to "
        "cause harmful runoff."
    )
    return Step(None, text, (f"{permit.article}.applicability.1.c",))


def unless_work_is_known(project: Project) -> tuple[Caveat, ...]:
    return (NO_EXEMPTION,) if project.work is None else ()
