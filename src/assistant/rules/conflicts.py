"""Facts that cannot all be true, by the field to correct."""

from assistant.law import SQ_FT_PER_ACRE
from assistant.rules.facts import Fact, PermitDates, Project
from assistant.rules.ranges import UNKNOWN, Range

LARGEST_AREA = 10_000 * SQ_FT_PER_ACRE  # several times the whole Village
FIRST_YEAR, LAST_YEAR = 2000, 2100
_AREAS = (
    Fact.DISTURBED,
    Fact.FOOTPRINT,
    Fact.LOT,
    Fact.IMPERVIOUS_ADDED,
    Fact.UNCLASSIFIED_SURFACE,
    Fact.ROOFS_AND_PARKING,
)
_IN_ORDER = (
    ("received", "complete", "The application cannot be complete before it was received."),
    ("received", "info_received", "Additional information cannot come before the application."),
    ("received", "issued", "The permit cannot be issued before the application was received."),
    ("complete", "issued", "The permit cannot be issued before the application was complete."),
    ("issued", "building_permit_ends", "The building permit cannot end before this permit was issued."),
    ("issued", "start", "Work cannot start before the permit is issued."),
)


def _exceeds(part: Range, whole: Range) -> bool:
    return whole.at_least(part.low) is False


def project_conflicts(project: Project) -> dict[Fact, str]:
    found = {}
    if _exceeds(project.disturbed, project.lot):
        found[Fact.DISTURBED] = "The area disturbed cannot be larger than the lot."
    elif _exceeds(project.footprint, project.lot):
        found[Fact.FOOTPRINT] = "The footprint cannot be larger than the lot."
    elif _exceeds(project.impervious_added, project.lot):
        found[Fact.IMPERVIOUS_ADDED] = "New roof and pavement cannot cover more than the lot."
    if _exceeds(project.footprint, project.disturbed):
        found[Fact.FOOTPRINT] = "The footprint cannot be larger than the area disturbed."
    if _exceeds(project.impervious_added, project.disturbed):
        found[Fact.IMPERVIOUS_ADDED] = "New roof and pavement cannot cover more than the area disturbed."
    if project.no_hard_surface and project.impervious_added.low:
        found[Fact.NO_HARD_SURFACE] = "You have also entered new roof or pavement."
    if project.connected_percent.low > 100:
        found[Fact.CONNECTED_PERCENT] = "A percentage cannot be over 100."
    for fact in _AREAS:
        if (getattr(project, fact) or UNKNOWN).low > LARGEST_AREA:
            found[fact] = "That is larger than the whole Village. Check the figure and its unit."
    return found


def date_conflicts(dates: PermitDates) -> dict[str, str]:
    known = {name: day for name, day in vars(dates).items() if day}
    found = {
        later: message
        for earlier, later, message in _IN_ORDER
        if earlier in known and later in known and known[later] < known[earlier]
    }
    for name, day in known.items():
        if not FIRST_YEAR <= day.year <= LAST_YEAR:
            found[name] = f"The year must be from {FIRST_YEAR} to {LAST_YEAR}."
    return found
