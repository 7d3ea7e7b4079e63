"""Article 2, Applicability and Jurisdiction (interpretation: stormwater-triggers-limit-the-permit)."""

from dataclasses import replace

from assistant.law import load_figures
from assistant.rules import applicability as both
from assistant.rules.display import amount
from assistant.rules.facts import Fact, LandDivision, Permit, Project, Work
from assistant.rules.ranges import ZERO, Range
from assistant.rules.trace import Caveat, Determination, Step, decide

_PERMIT = Permit.STORMWATER
_ADDS_NO_SURFACE = {
    Work.EARTHWORK,
    Work.REPAVING,
    Work.ROUTINE_MAINTENANCE,
    Work.FARMING,
    Work.FORESTRY,
    Work.UNDERGROUND_UTILITY,
}


def stormwater_permit(project: Project) -> Determination:
    area = both.disturbed_area(project)
    impervious = _enough_impervious(project, area)
    return decide(
        _PERMIT,
        reach=[both.in_jurisdiction(_PERMIT, project), both.not_a_state_agency(_PERMIT, project)],
        triggers=[_enough_disturbed(project, area), impervious, _land_division(project)],
        exemptions=[
            _low_imperviousness(project),
            both.farming_or_forestry(project, "2.applicability.1.b.2", "2.applicability.1.b.3"),
            both.routine_maintenance(project, area, load_figures().stormwater_maintenance_area),
            _underground_utility(project, impervious),
        ],
        any_size=both.any_size(_PERMIT),
    )


def _adds_surface(project: Project) -> bool:
    return bool(project.impervious_added.low)


def _enough_disturbed(project: Project, area: both.Area) -> Step:
    """Interpretation: no-hard-surface."""
    step = both.area_trigger(_PERMIT, area, load_figures().stormwater_area)
    if not step.holds or _adds_surface(project):
        return step
    if project.no_hard_surface:
        text = (
            f'{step.text} But Article 2 covers "land development activity", which means adding or replacing '
            "impervious surface, and you have none."
        )
        return Step(None, text, (*step.clauses, "2.definitions.land-development-activity"))
    if project.no_hard_surface is None:
        way_out = "no hard surface at all is added or replaced, which leaves it to the Village"
        return replace(step, way_out=Caveat(way_out, (Fact.NO_HARD_SURFACE,)))
    return step


def _surface_added(project: Project, area: both.Area) -> tuple[Range, tuple[Caveat, ...]]:
    """New impervious area, and what its ceiling assumes."""
    if project.no_hard_surface and not _adds_surface(project):
        return ZERO, ()
    if project.work in _ADDS_NO_SURFACE and not project.impervious_added.is_known:
        return ZERO, (both.NOTHING_BUILT,)
    added = Range(project.impervious_added.low) if area.phased else project.impervious_added
    return added.capped_by(area.range), ()


def _enough_impervious(project: Project, area: both.Area) -> Step:
    """Interpretation: unclassified-surfaces."""
    threshold = load_figures().stormwater_impervious
    clauses = (threshold.clause,)
    added, assumptions = _surface_added(project, area)
    holds = added.at_least(threshold.amount)
    if holds:
        text = f"The impervious area added is {amount(added)}, and the permit applies at {threshold} or more."
        return Step(True, text, clauses)

    with_unclassified = (added + (project.unclassified_surface or ZERO)).capped_by(area.range)
    could_hold = with_unclassified.at_least(threshold.amount)
    if could_hold is False:
        size = "none" if added == ZERO else amount(added)
        text = f"The impervious area added is {size}, below the {threshold} threshold."
        if project.unclassified_surface is None and area.range.at_least(threshold.amount) is not False:
            assumptions += (
                Caveat("no gravel, pool or similar surface is added", (Fact.UNCLASSIFIED_SURFACE,)),
            )
        return Step(False, text, clauses, (), (*assumptions, *area.ceiling_assumptions), notable=True)
    if holds is None:
        also = "also " if area.range.high is None else ""
        text = f"It {also}applies at {threshold} or more of new impervious area (roof and pavement)."
        return Step(None, text, clauses, area.needs if area.phased else (Fact.IMPERVIOUS_ADDED,))
    text = (
        "The text does not say whether gravel, a pool, permeable pavers or solar panels count as impervious, "
        f"and here that {'decides' if could_hold else 'could decide'} whether you add {threshold}."
    )
    needs = () if could_hold else (Fact.UNCLASSIFIED_SURFACE,)
    return Step(None, text, (*clauses, "2.definitions.impervious-surface"), needs)


def _land_division(project: Project) -> Step:
    plat, survey_map = "2.applicability.1.a.3", "2.applicability.1.a.4"
    match project.land_division:
        case LandDivision.PLAT:
            return Step(True, "A subdivision plat needs it, whatever the size.", (plat,))
        case LandDivision.COMMERCIAL_MAP:
            text = "A certified survey map for commercial or industrial use needs it, whatever the size."
            return Step(True, text, (survey_map,))
        case LandDivision.RESIDENTIAL_MAP:
            text = "A certified survey map counts only if it is for commercial or industrial use."
            return Step(False, text, (survey_map,), notable=True)
        case LandDivision.UNCLEAR:
            text = (
                "A subdivision plat needs it, and so does a certified survey map for "
                "commercial or industrial use."
            )
            return Step(None, text, (survey_map, plat), (Fact.LAND_DIVISION,))
        case LandDivision.NONE:
            return Step(False, "There is no plat or survey map.", (plat, survey_map))
        case None:
            assumed = Caveat("there is no plat or commercial survey map", (Fact.LAND_DIVISION,))
            return Step(False, "No plat or survey map is reported.", (plat, survey_map), (), (assumed,))


def _low_imperviousness(project: Project) -> Step:
    """Interpretation: low-imperviousness."""
    figures = load_figures()
    clauses = (figures.connected_percent.clause,)
    halves = (
        project.connected_percent.below(figures.connected_percent.amount),
        project.roofs_and_parking.below(figures.roofs_and_parking.amount),
    )
    terms = (
        f"connected imperviousness is under {figures.connected_percent} when fully built and all roofs "
        f"and parking, old and new, total under {figures.roofs_and_parking}"
    )
    if all(halves):
        return Step(True, f"The site is exempt because {terms}.", clauses)
    if False in halves:
        return Step(
            False, f"A site is exempt only if {terms}; yours does not meet both.", clauses, notable=True
        )
    way_out = Caveat(terms, (Fact.CONNECTED_PERCENT, Fact.ROOFS_AND_PARKING))
    text = "The low-imperviousness exemption has not been shown."
    return Step(False, text, clauses, way_out=way_out, notable=any(halves))


def _underground_utility(project: Project, impervious: Step) -> Step:
    clauses = ("2.applicability.1.b.5",)
    if project.work is Work.UNDERGROUND_UTILITY and not impervious.holds:
        assumed = Caveat("the utility work has no above-ground structure", (Fact.WORK, Fact.IMPERVIOUS_ADDED))
        text = "Underground utility construction is exempt from Article 2, though not from Article 1."
        return Step(True, text, clauses, assumptions=(assumed,))
    if project.work not in (Work.UNDERGROUND_UTILITY, Work.UTILITY_WITH_STRUCTURES):
        text = "The work is not underground utility construction."
        return Step(False, text, clauses, assumptions=both.unless_work_is_known(project))
    text = "The exemption for underground utilities does not cover above-ground structures."
    if impervious.holds:
        return Step(False, text, clauses, notable=True)
    text += " The Village decides how much of the work belongs to them."
    return Step(None, text, clauses, impervious.needs)
