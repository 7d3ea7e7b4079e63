"""Article 1, Applicability and Jurisdiction."""

from dataclasses import replace

from assistant.law import BASE_LAW, Law
from assistant.rules import applicability as both
from assistant.rules.buildings import state_regulated_building
from assistant.rules.facts import Fact, Permit, Project
from assistant.rules.trace import Caveat, Determination, Step, decide

_PERMIT = Permit.EROSION


def erosion_permit(project: Project, law: Law = BASE_LAW) -> Determination:
    area = both.disturbed_area(project, law)
    return decide(
        _PERMIT,
        reach=[both.in_jurisdiction(_PERMIT, project), both.not_a_state_agency(_PERMIT, project)],
        triggers=[_enough_disturbed(area, law)],
        exemptions=[
            state_regulated_building(project, area, law),
            _federally_exempt(project),
            both.farming_or_forestry(project, "1.applicability.1.b.3", "1.applicability.1.b.4", law),
            both.routine_maintenance(project, area, law.figures.erosion_maintenance_area, law),
        ],
        any_size=both.any_size(_PERMIT),
        law=law,
    )


def _enough_disturbed(area: both.Area, law: Law) -> Step:
    """Interpretation: threshold-is-a-minimum."""
    threshold = law.figures.erosion_area
    step = both.area_trigger(_PERMIT, area, threshold)
    if area.range.low == threshold.amount:
        return replace(step, text=f'{step.text} (The text omits "or more"; we read the figure as a minimum.)')
    return step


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
