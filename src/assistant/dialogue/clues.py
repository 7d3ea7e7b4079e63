"""The plain evidence in a message: its subjects, its figures and whose words it uses."""

import re
from typing import TYPE_CHECKING

from assistant.dialogue.screening import determinations
from assistant.reading.events import tells_of_more_information
from assistant.reading.mentions import DIGGING, WORK, Status, T
from assistant.reading.message import Message
from assistant.reading.project import Description
from assistant.reading.routes import DECLINED
from assistant.reading.site import read_action, read_permits
from assistant.reading.vocabulary import cue, group
from assistant.rules import LandDivision, Outcome

if TYPE_CHECKING:
    from assistant.reading.router import Routed

FRAGMENT = 9  # words
CLOCKS_FROM = {
    "received": ("decision", "info_request"),
    "complete": ("decision", "info_request"),
    "issued": ("expiry",),
    "start": ("start_notice", "apply_by"),
    "installed": ("completion_notice",),
}
_PARTICULAR = WORK - {T.DISTURB, T.IMPERVIOUS, T.SURFACE}
_OUTDOOR_WORK = {
    T.OUTBUILDING,
    T.POOL,
    T.PAVEMENT,
    T.EARTHWORK,
    T.EARTH_FEATURE,
    T.ADDITION,
    T.DEMOLITION,
    T.FARMING,
}
_ANCHORS = DIGGING | {T.EARTH_FEATURE, T.SURFACE, T.IMPERVIOUS, T.UTILITY}
_NEIGHBOURING = ("private_drainage", "floodplain_wetland", "technical_specs")  # told in everyday words


def is_about(subject: str, message: Message) -> bool:
    return bool(group("subjects")[subject].search(message.words))


def clocks_started(message: Message) -> set[str]:
    """The deadline routes that the message's events would start."""
    return {route for event, _ in message.events for route in CLOCKS_FROM.get(event, ())}


def describes_project(message: Message) -> bool:
    """Tells of some particular work, rather than a figure believed to be the rule."""
    described = Description().after(message)
    pieces = [p for p in described.pieces if p.status not in (Status.THERE, Status.DENIED)]
    is_told = message.has("first_person") or not message.is_question(message.sentences[0])
    divides = described.project.land_division in (LandDivision.PLAT, LandDivision.COMMERCIAL_MAP)
    is_told = is_told or (divides and not message.opens_with("question_opening"))
    if any(p.size and p.size.low and p.thing in WORK for p in pieces):
        return is_told or any(p.thing in _PARTICULAR for p in pieces)
    if (
        described.project.land_division is LandDivision.UNCLEAR
        and message.has("we")
        and message.has("survey_map")
    ):
        return is_about("need_a_permit", message)
    return (
        is_told
        and (message.has("paperwork") or bool(read_permits(message)))
        and any(r.outcome is not Outcome.DEPENDS for r in determinations(described.project).values())
    )


def settles_both_permits(message: Message) -> bool:
    return not any(result.needs for result in determinations(Description().after(message).project).values())


def _has_foreign_subject(message: Message, routed: "Routed", things: set[str], is_follow_up: bool) -> bool:
    """Names other business, or a kind of permit, fee or board in a word that questions on ours do not use."""
    others = [match[0] for match in group("subjects")["other_business"].finditer(message.words)]
    is_outdoors = bool(things & _OUTDOOR_WORK - {T.PAVEMENT})
    if T.INDOORS in things or any(not is_outdoors or cue("paperwork").search(other) for other in others):
        return True
    heads = [*message.find("paperwork"), *message.find("authority")]
    kinds = (re.search(r"([a-z]+) $", message.words[: match.start()]) for match in heads)
    return not is_follow_up and any(kind and kind[1] in routed.foreign_words for kind in kinds)


def read_clues(message: Message, routed: "Routed", in_context: bool) -> dict[str, bool]:
    """By the names that ``knowledge/evidence.yaml`` uses."""
    clues = {subject: is_about(subject, message) for subject in group("subjects")}
    things, best = {thing for thing, _ in message.things}, routed.best[0]
    area, outdoor_work = bool(message.measured("area")), bool(things & _OUTDOOR_WORK)
    is_follow_up = in_context and len(message.text.split()) <= FRAGMENT
    their_law = any(message.follows("their_law", town.end()) for town in message.find("elsewhere"))
    has_depth = bool(message.measured("inches") or (message.measured("number") and clues["rain"]))
    has_our_words = clues["ours"] or bool(things & _ANCHORS) or message.has("our_terms")
    return clues | {
        "area": area,
        "length": bool(message.measured("length")),
        "depth": has_depth,
        "date": bool(message.dates),
        "a_thing": bool(things),
        "any_work": bool(things & WORK),
        "digging": bool(things & DIGGING),
        "outdoor_work": outdoor_work,
        "particular_work": bool(things & _PARTICULAR),
        "our_work": message.has("our_work"),
        "asks": message.asks,
        "opens_with_a_question": message.is_question(message.sentences[0]),
        "first_person": message.has("first_person"),
        "follow_up": is_follow_up,
        "names_a_permit": bool(read_permits(message)),
        "an_action": read_action(message) is not None,
        "information_supplied": tells_of_more_information(message, message.whole),
        "rain_fell": message.has("rainfall") and has_depth,
        "familiar": routed.is_familiar,
        "unfamiliar": not routed.is_familiar,
        "leans_away": best in DECLINED,
        "leans_to_a_silence": best in _NEIGHBOURING,
        "other_law": their_law and not (message.has("village") or message.has("we")),
        "foreign_subject": _has_foreign_subject(message, routed, things, is_follow_up),
        "anchored": has_our_words or in_context or (area and outdoor_work) or best in _NEIGHBOURING,
        "may_be_ours": best not in DECLINED or clues["ours"] or routed.is_familiar or outdoor_work,
    }
