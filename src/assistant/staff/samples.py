"""Made-up projects on which a ruling or an amendment shows its effect."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from fractions import Fraction

from assistant import rules
from assistant.law import Law
from assistant.rules import Determination, Permit, PermitDates, Project, Range, Surface, VillageCalendar, Work
from assistant.rules.deadlines import CLOCKS
from assistant.rules.display import counted, dollars, listed, long_date, number
from assistant.rules.expiry import permit_expires
from assistant.rules.site import rain_inspection_due

Size = Fraction | int


@dataclass(frozen=True)
class Sample:
    description: str
    finding: Callable[[Law], str]


def for_ruling(point: str, law: Law, day: date) -> list[Sample]:
    """Sized from the figures in force, so that the ruling decides at least one of them."""
    figures = law.figures
    erosion, stormwater, home = (
        f.amount for f in (figures.erosion_area, figures.stormwater_area, figures.home_site_area)
    )
    if point == "extensions":
        return _extensions(int(figures.extension_days), day)
    if point in _SURFACES:
        threshold = figures.stormwater_impervious.amount
        sizes = ((threshold / 4, 0), (threshold / 4, threshold * 9 / 10), (threshold * 6 / 5, 0))
        return [_surface(point, size, paved) for size, paved in sizes]
    if point == "large-home-sites":
        return [_site(Work.NEW_HOME, size) for size in (home / 4, home, 2 * home)]
    return [_site(_WORK[point], size) for size in (erosion / 2, erosion * 3 / 2, stormwater * 3 / 2)]


def for_amendment(figure: str, before: Law, after: Law, day: date) -> list[Sample]:
    low, high = sorted(law.figures.named(figure).amount for law in (before, after))
    if figure in _BY_SIZE:
        return [_BY_SIZE[figure](size) for size in sorted({low / 2, (low + high) / 2, high * 5 / 4})]
    if figure.startswith("forfeiture"):
        return [_forfeiture(1, 1), _forfeiture(2, 10)]
    if figure == "extension_days":
        return _extensions(int(high), day)
    if figure == "rain_hours":
        return [_rain_ending(datetime.combine(day, time(15)))]
    if figure == "permit_days":
        return [_clock(Permit.EROSION, "permit_days", day)]
    permit, _, period = figure.partition("_")
    return [_clock(Permit(permit), period, day)]


def _permits(description: str, project: Project) -> Sample:
    def finding(law: Law) -> str:
        found = (rule(project, law) for rule in (rules.erosion_permit, rules.stormwater_permit))
        return " ".join(f"{each.permit.capitalize()} permit: {_outcome(each)}." for each in found)

    return Sample(description, finding)


def _outcome(found: Determination) -> str:
    if found.outcome is rules.Outcome.DEPENDS:
        return "the Village's call" if found.is_village_call else "needs more facts"
    return found.outcome.replace("_", " ").lower()


def _sq_ft(size: Size) -> str:
    return f"{number(Fraction(size))} sq ft"


def _project(work: Work, disturbed: Size, built: Size = 0) -> Project:
    return Project(work, Range.exactly(disturbed), impervious_added=Range.exactly(built))


def _site(work: Work, size: Size) -> Sample:
    project = replace(_project(work, size), no_hard_surface=work is Work.EARTHWORK or None)
    return _permits(f"{_WORK_NAMES[work]}, disturbing {_sq_ft(size)}", project)


def _surface(point: str, size: Size, paved: Size) -> Sample:
    surface, name = _SURFACES[point]
    project = replace(_project(Work.PAVING, size + paved, paved), surfaces=((surface, Range.exactly(size)),))
    return _permits(
        f"{_sq_ft(size)} of {name}{f' and {_sq_ft(paved)} of pavement' if paved else ''}", project
    )


def _paving(size: Size) -> Sample:
    return _permits(f"{_sq_ft(size)} of new pavement", _project(Work.PAVING, size, size))


def _sparse_site(percent: Size, roofs: Size) -> Sample:
    project = replace(
        _project(Work.EARTHWORK, 10 * 43_560),
        connected_percent=Range.exactly(percent),
        roofs_and_parking=Range.exactly(roofs),
    )
    connected = f"{number(Fraction(percent))}% connected imperviousness"
    return _permits(f"Grading 10 acres, with {connected} and {_sq_ft(roofs)} of roofs and parking", project)


def _shed(size: Size) -> Sample:
    project = Project(Work.OUTBUILDING, footprint=Range.exactly(size))
    return _permits(f"A shed of {_sq_ft(size)}, with the area dug not given", project)


def _rain(inches: Size) -> Sample:
    return Sample(
        f"Does {number(Fraction(inches))} in of rain call for an inspection?",
        lambda law: rules.rain_inspection(Range.exactly(inches), law=law).verdict.capitalize(),
    )


def _cover(percent: Size) -> Sample:
    cover = Range.exactly(min(percent, 100))
    return Sample(
        f"Is a finished site with {number(cover.low)}% cover finally stabilized?",
        lambda law: rules.final_stabilization(cover, finished=True, law=law).verdict.capitalize(),
    )


def _rain_ending(ended: datetime) -> Sample:
    def finding(law: Law) -> str:
        due = rain_inspection_due(ended, law)
        return f"{long_date(due)}, {due:%H:%M}"

    return Sample(f"Time to inspect by, after rain that ends on {long_date(ended)}, {ended:%H:%M}", finding)


def _forfeiture(violations: int, days: int) -> Sample:
    def finding(law: Law) -> str:
        owed = rules.forfeiture(violations, days, law)
        return f"{dollars(owed.minimum)} to {dollars(owed.maximum)}"

    return Sample(f"{counted(violations, 'violation')} for {counted(days, 'day')}", finding)


def _clock(permit: Permit, period: str, day: date) -> Sample:
    clock, event, description = _CLOCKS[period]

    def finding(law: Law) -> str:
        deadline = CLOCKS[clock](permit, PermitDates(**{event: day}), VillageCalendar(), law)
        return long_date(deadline.due) if deadline else ""

    return Sample(f"{description} on {long_date(day)}", finding)


def _extensions(cap: int, issued: date) -> list[Sample]:
    def sample(*granted: int) -> Sample:
        def finding(law: Law) -> str:
            dates = PermitDates(issued=issued)
            ends = permit_expires(Permit.EROSION, dates, VillageCalendar(), law, extensions=granted)
            unclear = (
                sum(granted) > int(law.figures.extension_days)
                and granted[1:]
                and not law.ruling("extensions")
            )
            return (
                f"{long_date(ends.due)}{', or earlier: the cap is unclear' if unclear else ''}"
                if ends
                else ""
            )

        days = listed(counted(each, "day") for each in granted)
        return Sample(f"Expiry of a permit issued on {long_date(issued)} and extended by {days}", finding)

    return [sample(cap), sample(cap, cap)]


_SURFACES = {
    "gravel": (Surface.GRAVEL, "gravel"),
    "pools": (Surface.POOL, "pool"),
    "pavers": (Surface.PAVERS, "permeable pavers"),
    "solar": (Surface.SOLAR, "solar panels"),
}
_WORK = {
    "additions": Work.ADDITION,
    "commercial-buildings": Work.LARGER_BUILDING,
    "repaving": Work.REPAVING,
    "farm-construction": Work.FARM_CONSTRUCTION,
    "earthwork": Work.EARTHWORK,
}
_WORK_NAMES = {
    Work.NEW_HOME: "A new home",
    Work.ADDITION: "A home addition",
    Work.LARGER_BUILDING: "A store",
    Work.REPAVING: "Repaving",
    Work.ROUTINE_MAINTENANCE: "Routine maintenance",
    Work.FARM_CONSTRUCTION: "A farm pond",
    Work.EARTHWORK: "Grading with no hard surface",
}
_BY_SIZE: dict[str, Callable[[Fraction], Sample]] = {
    "erosion_area": lambda size: _site(Work.EARTHWORK, size),
    "stormwater_area": lambda size: _permits(f"Grading {_sq_ft(size)}", _project(Work.EARTHWORK, size)),
    "erosion_maintenance_area": lambda size: _site(Work.ROUTINE_MAINTENANCE, size),
    "stormwater_maintenance_area": lambda size: _site(Work.ROUTINE_MAINTENANCE, size),
    "home_site_area": lambda size: _site(Work.NEW_HOME, size),
    "stormwater_impervious": _paving,
    "connected_percent": lambda percent: _sparse_site(min(percent, Fraction(100)), 1_000),
    "roofs_and_parking": lambda roofs: _sparse_site(1, roofs),
    "small_footprint": _shed,
    "rain_depth": _rain,
    "cover_percent": _cover,
}
_CLOCKS = {
    "info_days": ("info_request_by", "received", "Last day to ask for more, on an application received"),
    "decision_days": ("decision_by", "complete", "Last day to decide an application that is complete"),
    "more_info_days": ("decision_by", "info_received", "Last day to decide, with more information received"),
    "start_days": ("notify_start_by", "start", "Last day to give notice of a start"),
    "completion_days": ("notify_completion_by", "installed", "Last day to report work completed"),
    "permit_days": ("permit_expires", "issued", "Expiry of a permit issued"),
}
