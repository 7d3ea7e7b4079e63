"""Correct the router's scores with the plain evidence in a message and the conversation so far."""

import re
from typing import TYPE_CHECKING

from assistant.dialogue.screening import determinations
from assistant.reading.events import tells_of_more_information
from assistant.reading.mentions import DIGGING, WORK, Status, T
from assistant.reading.message import Message
from assistant.reading.project import Description
from assistant.reading.routes import DECLINED, OFF_TOPIC, SCREENING, ZONING
from assistant.reading.site import read_action, read_permits
from assistant.reading.vocabulary import group, longest_matches
from assistant.rules import Outcome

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
_MOST_STRANGERS = 4  # words foreign to our subject; each makes another subject likelier
_CERTAIN = 1e6


def is_about(subject: str, message: Message) -> bool:
    return bool(group("subjects")[subject].search(message.words))


def clocks_started(message: Message) -> set[str]:
    """The deadline routes that the message's events would start."""
    return {
        route for event, _ in longest_matches("events", message.words) for route in CLOCKS_FROM.get(event, ())
    }


def describes_project(message: Message) -> bool:
    """Tells of some particular work, rather than a figure believed to be the rule."""
    described = Description().after(message)
    pieces = [p for p in described.pieces if p.status not in (Status.THERE, Status.DENIED)]
    is_told = message.has("first_person") or not message.is_question(message.sentences[0])
    if any(p.size and p.size.low and p.thing in WORK for p in pieces):
        return is_told or any(p.thing in _PARTICULAR for p in pieces)
    return (
        is_told
        and (message.has("paperwork") or bool(read_permits(message)))
        and any(r.outcome is not Outcome.DEPENDS for r in determinations(described.project).values())
    )


def settles_both_permits(message: Message) -> bool:
    return not any(result.needs for result in determinations(Description().after(message).project).values())


def _is_other_business(message: Message, routed: "Routed", is_fragment: bool) -> bool:
    """Names another subject, or a kind of permit or fee in a word that questions on ours do not use."""
    things = {thing for thing, _ in message.things}
    if any(
        message.follows("their_law", town.end()) for town in message.find("elsewhere")
    ) and not message.has("village"):
        return not message.has("we")
    if is_about("ours", message) or things & DIGGING or message.has("our_work"):
        return False
    if T.INDOORS in things or (
        is_about("other_business", message) and not things & _OUTDOOR_WORK - {T.PAVEMENT}
    ):
        return True
    kinds = (re.search(r"([a-z]+) $", message.words[: match.start()]) for match in message.find("paperwork"))
    return not is_fragment and any(kind and kind[1] in routed.foreign_words for kind in kinds)


def weighed(message: Message, routed: "Routed", in_context: bool) -> dict[str, float]:
    things = {thing for thing, _ in message.things}
    has_area, is_ours = bool(message.measured("area")), is_about("ours", message)
    asks_if_needed = is_about("need_a_permit", message) and not is_about("zoning", message)
    is_general = not (message.has("first_person") or things & _PARTICULAR) and message.is_question(
        message.sentences[0]
    )
    is_vague = not (
        has_area or message.measured("length") or is_about("permit", message) or is_ours or things & WORK
    )
    is_fragment = in_context and len(message.text.split()) <= FRAGMENT
    leans_away = routed.best[0] in DECLINED
    is_silence = routed.best[0] in ("private_drainage", "floodplain_wetland", "technical_specs")
    tells_of_rain = message.has("rainfall") and bool(
        message.measured("inches") or (message.measured("number") and is_about("rain", message))
    )
    is_anchored = (
        is_ours
        or in_context
        or bool(things & (_ANCHORS | _OUTDOOR_WORK if has_area else _ANCHORS))
        or is_silence
        or message.has("our_terms")
    )
    strangers = min(len(routed.foreign_words), _MOST_STRANGERS)
    may_be_ours = not leans_away or is_ours or routed.is_familiar or bool(things & _OUTDOOR_WORK)

    evidence: list[tuple[bool, float, tuple[str, ...]]] = [
        (_is_other_business(message, routed, is_fragment) and not is_silence, _CERTAIN, (OFF_TOPIC,)),
        (
            is_about("dnr", message) and is_about("cost", message) and not read_permits(message),
            10,
            ("other_permits",),
        ),
        (not is_anchored and strangers > 0, 2 * 3**strangers, (OFF_TOPIC, ZONING)),
        (bool(message.dates) and tells_of_more_information(message, message.whole), 0.1, ("info_request",)),
        (
            is_about("cost", message)
            and not (is_about("penalty", message) or is_about("violation", message)),
            2,
            ("fee",),
        ),
        (is_ours, 0.2, DECLINED),
        (bool(read_permits(message)) or is_about("our_permit", message), 0.2, DECLINED),
        (routed.is_familiar, 0.001 if is_fragment else 0.4, (OFF_TOPIC, ZONING)),
        (asks_if_needed and (routed.is_familiar or bool(things & _OUTDOOR_WORK)), 0.05, (ZONING,)),
        (asks_if_needed and bool(things & _OUTDOOR_WORK), 4, (SCREENING,)),
        (
            asks_if_needed and routed.is_familiar and not things and message.has("first_person"),
            3,
            (SCREENING,),
        ),
        (has_area and bool(things & DIGGING), 3, (SCREENING,)),
        (is_general and has_area and not leans_away, 5, ("threshold",)),
        (is_vague and message.asks, 0.3, (SCREENING,)),
        (message.has("neighbor") and not is_about("permit", message) and not has_area, 0.03, (SCREENING,)),
        (bool(message.dates) and not leans_away and routed.best[1] < 0.7, 4, tuple(clocks_started(message))),
        (tells_of_rain and not leans_away, 8, ("rain",)),
        (is_about("appeal", message) and read_action(message) is not None and may_be_ours, 2, ("appeal",)),
        *(
            (may_be_ours and bool(pattern.search(message.words)), 2.5, (route,))
            for route, pattern in group("signals").items()
        ),
    ]
    scores = dict(routed.scores)
    for holds, factor, routes in evidence:
        for route in routes if holds else ():
            scores[route] *= factor
    total = sum(scores.values())
    return {route: score / total for route, score in scores.items()}
