"""Article 2, Applicability and Jurisdiction (interpretation: stormwater-triggers-limit-the-permit)."""

from dataclasses import replace

from assistant.law import BASE_LAW, Law
from assistant.rules import applicability as both
from assistant.rules.display import amount, listed
from assistant.rules.facts import Fact, LandDivision, Permit, Project, Work
from assistant.rules.ranges import ZERO, Range
from assistant.rules.surfaces import impervious_area, ruled_surfaces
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


def stormwater_permit(project: Project, law: Law = BASE_LAW) -> Determination:
    area = both.disturbed_area(project, law)
    impervious = _enough_impervious(project, area, law)
    return decide(
        _PERMIT,
        reach=[both.in_jurisdiction(_PERMIT, project), both.not_a_state_agency(_PERMIT, project)],
        triggers=[_enough_disturbed(project, area, law), impervious, _land_division(project)],
        exemptions=[
            _low_imperviousness(project, law),
            both.farming_or_forestry(project, "2.applicability.1.b.2", "2.applicability.1.b.3", law),
            both.routine_maintenance(project, area, law.figures.stormwater_maintenance_area, law),
            _underground_utility(project, impervious),
        ],
        any_size=both.any_size(_PERMIT),
        law=law,
    )


def _enough_disturbed(project: Project, area: both.Area, law: Law) -> Step:
    """Interpretation: no-hard-surface."""
    step = both.area_trigger(_PERMIT, area, law.figures.stormwater_area)
    if not step.holds or impervious_area(project, law).low or project.no_hard_surface is False:
        return step
    ruling = law.ruling("earthwork")
    clauses = (*step.clauses, "2.definitions.land-development-activity")
    if ruling and ruling.answer != "exempt":
        if project.no_hard_surface:
            return Step(True, f"{step.text} {both.ruled(ruling, law)}", clauses, rulings=(ruling,))
        return step
    if not project.no_hard_surface:
        then = "the Village has ruled exempt" if ruling else "leaves it to the Village"
        way_out = f"no hard surface at all is added or replaced, which {then}"
        return replace(step, way_out=Caveat(way_out, (Fact.NO_HARD_SURFACE,)))
    surfaces = ruled_surfaces(project, law)
    if ruling and surfaces.undecided + surfaces.impervious == ZERO:
        return both.by_ruling(False, ruling, clauses, law)
    text = (
        f'{step.text} But Article 2 covers "land development activity", which means adding or replacing '
        "impervious surface, and you have none."
    )
    return Step(None, text, clauses)


def _surface_added(project: Project, area: both.Area) -> tuple[Range, tuple[Caveat, ...]]:
    """New roof and pavement, and what its ceiling assumes."""
    if project.no_hard_surface and not project.impervious_added.low:
        return ZERO, ()
    if project.work in _ADDS_NO_SURFACE and not project.impervious_added.is_known:
        return ZERO, (both.NOTHING_BUILT,)
    added = Range(project.impervious_added.low) if area.phased else project.impervious_added
    return added.capped_by(area.range), ()


def _enough_impervious(project: Project, area: both.Area, law: Law) -> Step:
    """The trigger, with the rulings on surfaces that it follows."""
    step, rulings = _impervious_trigger(project, area, law), ruled_surfaces(project, law).rulings
    text = " ".join([*(both.ruled(ruling, law) for ruling in rulings), step.text])
    return replace(step, text=text, rulings=rulings)


def _impervious_trigger(project: Project, area: both.Area, law: Law) -> Step:
    """Interpretation: unclassified-surfaces."""
    threshold, surfaces = law.figures.stormwater_impervious, ruled_surfaces(project, law)
    clauses = (threshold.clause,)
    built, assumptions = _surface_added(project, area)
    added = (built + surfaces.impervious).capped_by(area.range)
    if added.at_least(threshold.amount):
        text = f"The impervious area added is {amount(added)}, and the permit applies at {threshold} or more."
        return Step(True, text, clauses)

    could_hold = (added + surfaces.undecided).capped_by(area.range).at_least(threshold.amount)
    if could_hold is False:
        size = "none" if added == ZERO else amount(added)
        text = f"The impervious area added is {size}, below the {threshold} threshold."
        unasked = project.unclassified_surface is None and not project.surfaces
        if unasked and area.range.at_least(threshold.amount) is not False:
            assumptions += (both.NO_OTHER_SURFACE,)
        return Step(False, text, clauses, (), (*assumptions, *area.ceiling_assumptions), notable=True)
    if added.at_least(threshold.amount) is None:
        also = "also " if area.range.high is None else ""
        text = f"It {also}applies at {threshold} or more of new impervious area (roof and pavement)."
        open_size = Fact.UNCLASSIFIED_SURFACE if built.is_exact else Fact.IMPERVIOUS_ADDED
        return Step(None, text, clauses, area.needs if area.phased else (open_size,))
    text = (
        f"The text does not say whether {listed(surfaces.in_doubt, 'or')} would count as impervious, "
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


def _low_imperviousness(project: Project, law: Law) -> Step:
    """Interpretation: low-imperviousness."""
    figures = law.figures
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
        facts = (Fact.WORK, Fact.IMPERVIOUS_ADDED, Fact.UNCLASSIFIED_SURFACE)
        assumed = Caveat("the utility work has no above-ground structure", facts)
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
