"""Article 1's exemption for buildings that the state regulates (interpretation: building-exemption)."""

from dataclasses import replace

from assistant.law import Law, VillageRuling
from assistant.rules.applicability import Area, by_ruling, unless_work_is_known
from assistant.rules.facts import Project, Work
from assistant.rules.trace import Step

_CLAUSES = ("1.applicability.1.b.1",)


def state_regulated_building(project: Project, area: Area, law: Law) -> Step:
    match project.work:
        case Work.NEW_HOME:
            return _home("A new one- or two-family home", area, law)
        case Work.ADDITION:
            return _addition(area, law)
        case Work.LARGER_BUILDING:
            return _larger_building(area, law)
        case Work.OUTBUILDING:
            text = "The building exemption does not cover a detached garage, shed, pole barn or pool."
            return Step(False, text, _CLAUSES, notable=True)
        case _:
            text = "The work is not a building that the state regulates."
            return Step(False, text, _CLAUSES, assumptions=unless_work_is_known(project))


def _home(subject: str, area: Area, law: Law) -> Step:
    limit, ruling = law.figures.home_site_area, law.ruling("large-home-sites")
    small = area.range.below(limit.amount)
    if ruling and (small is False or (small is None and ruling.answer == "exempt")):
        return _as_ruled(ruling, law)
    if small is False:
        return _left_to_the_village(f"a home site of {limit} or more")
    text = (
        f"{subject} that disturbs under {limit} is exempt; "
        "state erosion rules apply through the building permit instead."
    )
    return _if_small(Step(True, text, _CLAUSES), area, law)


def _addition(area: Area, law: Law) -> Step:
    ruling = law.ruling("additions")
    if ruling is None:
        return _left_to_the_village("a home addition")
    if ruling.answer != "exempt":
        return _as_ruled(ruling, law)
    step = _home("By Village ruling, a home addition", area, law)
    return replace(step, rulings=(ruling, *step.rulings))


def _larger_building(area: Area, law: Law) -> Step:
    ruling = law.ruling("commercial-buildings")
    if ruling is None:
        return _left_to_the_village("a commercial, public or multifamily building")
    step = _as_ruled(ruling, law)
    return _if_small(step, area, law) if ruling.answer == "exempt-if-small" else step


def _if_small(step: Step, area: Area, law: Law) -> Step:
    small = area.range.below(law.figures.home_site_area.amount)
    if small is None:
        return replace(step, holds=None, needs=area.needs)
    return replace(step, holds=small, assumptions=area.ceiling_assumptions if small else ())


def _as_ruled(ruling: VillageRuling, law: Law) -> Step:
    return by_ruling(ruling.answer == "exempt", ruling, _CLAUSES, law)


def _left_to_the_village(subject: str) -> Step:
    text = (
        f"The text exempts buildings whose site work the state regulates, but whether that covers {subject} "
        "needs the Village's word."
    )
    return Step(None, text, _CLAUSES)
