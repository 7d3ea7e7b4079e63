"""Article 1, Applicability and Jurisdiction."""

from dataclasses import replace

from assistant.law import load_figures
from assistant.rules import applicability as both
from assistant.rules.facts import Fact, Permit, Project, Work
from assistant.rules.trace import Caveat, Determination, Step, decide

_PERMIT = Permit.EROSION


def erosion_permit(project: Project) -> Determination:
    area = both.disturbed_area(project)
    return decide(
        _PERMIT,
        reach=[both.in_jurisdiction(_PERMIT, project), both.not_a_state_agency(_PERMIT, project)],
        triggers=[_enough_disturbed(area)],
        exemptions=[
            _state_regulated_building(project, area),
            _federally_exempt(project),
            both.farming_or_forestry(project, "1.applicability.1.b.3", "1.applicability.1.b.4"),
            both.routine_maintenance(project, area, load_figures().erosion_maintenance_area),
        ],
        any_size=both.any_size(_PERMIT),
    )


def _enough_disturbed(area: both.Area) -> Step:
    """Interpretation: threshold-is-a-minimum."""
    threshold = load_figures().erosion_area
    step = both.area_trigger(_PERMIT, area, threshold)
    if area.range.low == threshold.amount:
        return replace(step, text=f'{step.text} (The text omits "or more"; we read the figure as a minimum.)')
    return step


def _state_regulated_building(project: Project, area: both.Area) -> Step:
    """Interpretation: building-exemption."""
    clauses = ("1.applicability.1.b.1",)
    limit = load_figures().home_site_area
    doubt = (
        "The text exempts buildings whose site work the state regulates, but whether that covers {} "
        "needs the Village's word."
    )
    match project.work:
        case Work.NEW_HOME:
            small = area.range.below(limit.amount)
            if small is False:
                return Step(None, doubt.format(f"a home site of {limit} or more"), clauses)
            text = (
                f"A new one- or two-family home that disturbs under {limit} is exempt; "
                "state erosion rules apply through the building permit instead."
            )
            if small:
                return Step(True, text, clauses, assumptions=area.ceiling_assumptions)
            return Step(None, text, clauses, area.needs)
        case Work.ADDITION:
            return Step(None, doubt.format("a home addition"), clauses)
        case Work.LARGER_BUILDING:
            return Step(None, doubt.format("a commercial, public or multifamily building"), clauses)
        case Work.OUTBUILDING:
            text = "The building exemption does not cover a detached garage, shed, pole barn or pool."
            return Step(False, text, clauses, notable=True)
        case _:
            text = "The work is not a building that the state regulates."
            return Step(False, text, clauses, assumptions=both.unless_work_is_known(project))


def _federally_exempt(project: Project) -> Step:
    """Interpretation: federal-exemption."""
    clauses = ("1.applicability.1.b.2",)
    if project.federal_exemption:
        text = (
            "A project that federal law exempts from an NPDES permit is exempt, but the Village must "
            "confirm that yours is."
        )
        return Step(None, text, clauses)
    if project.federal_exemption is False:
        text = "Being too small for a federal or DNR permit is not a federal exemption."
        return Step(False, text, clauses, notable=True)
    assumed = Caveat("no federal exemption applies", (Fact.FEDERAL_EXEMPTION,))
    return Step(False, "No federal exemption is reported.", clauses, assumptions=(assumed,))
