"""Facts in, determinations out. Pure: no model, clock or network."""

from assistant.rules.appeals import Action, appeal_right
from assistant.rules.calendar import VillageCalendar
from assistant.rules.deadline import Deadline
from assistant.rules.deadlines import timeline
from assistant.rules.enforcement import forfeiture
from assistant.rules.erosion import erosion_permit
from assistant.rules.facts import Fact, LandDivision, Location, Permit, PermitDates, Project, Surface, Work
from assistant.rules.provisions import duties, stated
from assistant.rules.ranges import Range
from assistant.rules.site import final_stabilization, rain_inspection
from assistant.rules.stormwater import stormwater_permit
from assistant.rules.trace import Determination, Outcome, Ruling, Verdict
from assistant.rules.waivers import waiver

__all__ = [
    "Action",
    "Deadline",
    "Determination",
    "Fact",
    "LandDivision",
    "Location",
    "Outcome",
    "Permit",
    "PermitDates",
    "Project",
    "Range",
    "Ruling",
    "Surface",
    "Verdict",
    "VillageCalendar",
    "Work",
    "appeal_right",
    "duties",
    "erosion_permit",
    "final_stabilization",
    "forfeiture",
    "rain_inspection",
    "stated",
    "stormwater_permit",
    "timeline",
    "waiver",
]
