"""The plain evidence in a message, by the names that ``knowledge/evidence.yaml`` uses."""

from assistant.case import Kind, SetFact, apply
from assistant.reading.context import Context
from assistant.reading.events import moved_date
from assistant.reading.project import ProjectReading
from assistant.reading.routes import CLOCKS, SCREENING, WEEKLY
from assistant.reading.site import figures_as, read_action, read_permits
from assistant.reading.tagger import Tagged
from assistant.reading.timing import extension_days, known_dates
from assistant.reading.vocabulary import matches
from assistant.rules.facts import Fact

FRAGMENT = 9  # words
_FACT_CUES = {
    "rain": ("runoff", "soaked"),
    "stabilization": ("finished", "unfinished", "perennial", "temporary_cover", "patchy", "half"),
    "forfeiture": ("single", "same_day", "a_week", "a_month"),
}
_ROLES = {
    "forfeiture": ("violations", "days", "more_days"),
    "rain": ("rain",),
    "stabilization": ("cover",),
    "extension": ("extension",),
}
_AS_RECEIVED = {"whole": "received", "complete": "received"}
_NO_PROJECT = (Kind.UNPLACED, Kind.ROOFING, Kind.LOT, Kind.LEFT_OUT)
_DECISIVE = (Fact.LAND_DIVISION, Fact.LOCATION, Fact.STATE_AGENCY)


def read_clues(tagged: Tagged, project: ProjectReading, context: Context) -> set[str]:
    message, said = tagged.message, project.said
    facts = {each.fact for each in project.commands if isinstance(each, SetFact) and each.value}
    is_news = apply(context.case, project.commands).parts != context.case.parts
    clues = {
        "project": any(part.kind not in _NO_PROJECT for part in said.sized) and is_news,
        "revision": bool(project.commands) and tagged.tags.of("corrects", "adds", "relative", "all") > 0.4,
        "facts_for_the_project": bool(project.commands),
        "any_project": context.case.has_project,
        "question_open": context.asked is not None,
        "fee_open": context.open_subject == "fee",
        "supposes": tagged.tags["whatif"] > 0.5,
        "work": bool(said.unsized),
        "circumstance": not facts.isdisjoint(_DECISIVE),
        "area": bool(message.measured("area")),
        "date": bool(tagged.dated),
        "asks": message.asks,
        "short": len(message.text.split()) <= FRAGMENT,
        "has_project": context.case.has_project and context.open_subject == SCREENING,
        "in_context": context.subject is not None,
        "names_a_permit": bool(read_permits(message)),
        "a_division": Fact.LAND_DIVISION in facts,
    }
    clues |= {f"{route}_facts": bool(tagged.likely(*roles)) for route, roles in _ROLES.items()}
    clues |= {f"{_AS_RECEIVED.get(each.event.best, each.event.best)}_date": True for each in tagged.dates}
    clues |= {name: True for name, _ in matches("subjects", message.words)}
    return {name for name, holds in clues.items() if holds}


def has_facts_for(route: str, tagged: Tagged, project: ProjectReading, context: Context) -> bool:
    """Whether the message holds anything that this route could take in."""
    message = tagged.message
    is_reply = not message.asks and (message.opens_with("yes") or message.opens_with("no"))
    if route in (SCREENING, "fee"):
        return bool(project.commands)
    if route in (*CLOCKS, WEEKLY):
        previous = known_dates(context).get(context.last_event or "start")
        is_detail = message.has("the_one_after" if route == WEEKLY else "whole_application")
        return bool(
            tagged.dated or moved_date(message, previous) or is_detail or extension_days(tagged, context)
        )
    if route == "appeal":
        return read_action(message) is not None
    has_figures = any(figures_as(tagged, role, follows_up=True) for role in _ROLES[route])
    has_dates = route == "forfeiture" and bool(tagged.dated)
    return has_figures or has_dates or is_reply or any(map(message.has, _FACT_CUES[route]))
