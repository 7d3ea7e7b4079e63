"""Decide what a message asks, from the router's scores, the facts in it and the conversation so far."""

import re
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from assistant.dialogue.deadlines import ROUTES as DEADLINES
from assistant.dialogue.passages import terms_asked_about
from assistant.dialogue.screening import chosen_option, determinations
from assistant.dialogue.state import State
from assistant.reading.mentions import DUG, WORK, Status, T
from assistant.reading.message import Message
from assistant.reading.project import Description
from assistant.reading.routes import DECLINED, LOOKUP, OFF_TOPIC, SCREENING, ZONING
from assistant.reading.site import read_action, read_permits
from assistant.reading.spans import Span
from assistant.reading.vocabulary import group, longest_matches
from assistant.rules import Outcome

if TYPE_CHECKING:
    from assistant.reading.router import Routed

SURE = 0.45  # a score that is not second-guessed
UNSURE = 0.14  # below this the router abstains
CLOSE_SECOND = 0.15
_FRAGMENT = 9  # words

WHO_NEEDS_ONE = ("threshold", "exemptions", "jurisdiction", "any_size", "common_plan", "permit_first")
TAKES_FACTS = (SCREENING, "fee", "forfeiture", "rain", "stabilization", "appeal", *DEADLINES)
_PARTICULAR = WORK - {T.DISTURB, T.IMPERVIOUS}
_OUTDOOR_WORK = {T.OUTBUILDING, T.POOL, T.PAVEMENT, T.EARTHWORK, T.EARTH_FEATURE, T.ADDITION, T.DEMOLITION}
_CLOCKS_FROM = {
    "received": ("decision", "info_request"),
    "complete": ("decision", "info_request"),
    "issued": ("expiry",),
    "start": ("start_notice", "apply_by"),
    "installed": ("completion_notice",),
}


@dataclass(frozen=True)
class Choice:
    routes: tuple[str, ...]  # empty when the reading abstains
    follows_up: bool = False
    runner_up: str | None = None  # a second reading that is nearly as likely


def questions_in(message: Message) -> list[Span]:
    """Each question with the statements that lead up to it, if there are several."""
    ends = []
    for sentence in message.sentences:
        if message.is_question(sentence) or message.has("question_anywhere", sentence):
            joins = [m.start() for m in message.find("second_question", sentence)]
            ends += [at for at in joins if message.has("question_word", Span(sentence.start, at))] + [
                sentence.end
            ]
    spans = [Span(start, end) for start, end in zip([0, *ends], ends, strict=False)]
    spans = [span for span in spans if len(message.text[span.start : span.end].split()) > 1]
    return spans[:3] if len(spans) > 1 else []


def _describes_project(message: Message) -> bool:
    """Tells of some particular work, rather than a figure believed to be the rule."""
    described = Description().after(message)
    pieces = [p for p in described.pieces if p.status not in (Status.THERE, Status.DENIED)]
    is_told = message.has("first_person") or not message.is_question(message.sentences[0])
    if any(p.size and p.size.low and p.thing in WORK for p in pieces):
        return is_told or any(p.thing in _PARTICULAR for p in pieces)
    return is_told and any(
        r.outcome is not Outcome.DEPENDS for r in determinations(described.project).values()
    )


def _has_facts_for(route: str, message: Message, state: State) -> bool:
    is_reply = message.opens_with("yes") or message.opens_with("no") or message.has("unsure")
    if route in DEADLINES:
        return bool(message.dates) or message.has("building_permit") and bool(message.measured("months"))
    if route == "rain":
        return bool(message.measured("inches", "number")) or message.has("runoff") or message.has("soaked")
    if route == "stabilization":
        cues = ("finished", "unfinished", "perennial", "temporary_cover", "patchy")
        return bool(message.measured("percent", "number")) or is_reply or any(map(message.has, cues))
    if route == "forfeiture":
        cues = ("single", "same_day", "a_week", "a_month")
        return bool(message.measured("days", "number", "months") or message.dates) or any(
            map(message.has, cues)
        )
    if route == "appeal":
        return read_action(message) is not None and message.opens_with("continuation")
    if route == "fee" and not state.asked:
        return False
    if state.asked and (is_reply or chosen_option(message, state.asked) is not None):
        return True
    after = state.description.after(message, state.asked)
    return bool(message.measured("area", "length")) or after.project != state.description.project


def _switches_permit(message: Message) -> bool:
    """As in "and for stormwater?"."""
    rest = re.sub(r"\b(?:erosion|stormwater|post construction|ec|swm|sw)\b|#+", " ", message.words)
    return bool(read_permits(message) or message.has("other_permit")) and Message.parse(f"{rest} and").only(
        "switching"
    )


def _continues(message: Message, state: State, routed: "Routed") -> str | None:
    if state.route and _switches_permit(message):
        return state.route
    route = state.open_route
    if route is None or not _has_facts_for(route, message, state):
        return None
    best, score = routed.best
    is_marked = any(map(message.has, ("correction", "what_if"))) or message.opens_with("continuation")
    is_fragment = len(message.text.split()) <= _FRAGMENT
    if best == route or (
        route == SCREENING
        and best in WHO_NEEDS_ONE
        and (is_marked or not message.asks or _describes_project(message))
    ):
        return route
    if route == "appeal":
        return route if message.has("what_about") or score < SURE else None
    if best in DEADLINES and route in DEADLINES:
        events = {event for event, _ in longest_matches("events", message.words)}
        moves_on = score >= 0.3 and any(best in _CLOCKS_FROM.get(event, ()) for event in events)
        stays = any(route in _CLOCKS_FROM.get(event, ()) for event in events) and not message.has(
            "question_word"
        )
        return (
            None
            if (moves_on and not stays) or (score >= SURE and message.has("question_word") and not is_marked)
            else route
        )
    if best in DECLINED:
        return (
            route
            if is_marked or is_fragment and not message.has("question_word") or not message.asks
            else None
        )
    if message.has("question_word") and not message.has("what_if"):
        return route if score < 0.25 and (is_marked or is_fragment) else None
    return route if score < SURE or not message.asks or message.has("what_if") and score < 0.6 else None


def _is_about(subject: str, message: Message) -> bool:
    return bool(group("subjects")[subject].search(message.words))


def _weighed(message: Message, state: State, routed: "Routed") -> dict[str, float]:
    """The router's scores, once the plain evidence in the message and the conversation has had its say."""
    scores = dict(routed.scores)
    things = {thing for thing, _ in message.things}
    is_ours = _is_about("ours", message)

    def weigh(factor: float, *routes: str) -> None:
        for route in routes:
            scores[route] *= factor

    if read_permits(message) or _is_about("our_permit", message):
        weigh(0.1, *DECLINED)
    elif not is_ours and _is_about("other_business", message) and not things & DUG:
        weigh(50, OFF_TOPIC)
    elif state.route and routed.is_familiar and len(message.text.split()) <= _FRAGMENT:
        weigh(0.001, OFF_TOPIC, ZONING)
    elif routed.is_familiar:
        weigh(0.3, OFF_TOPIC)
    if things & _OUTDOOR_WORK and _is_about("need_a_permit", message) and not _is_about("zoning", message):
        weigh(0.05, ZONING)
        weigh(3, SCREENING)
    is_general = not (message.has("first_person") or things & _PARTICULAR) and message.is_question(
        message.sentences[0]
    )
    if is_general and message.measured("area"):
        weigh(5, "threshold")
    if not (message.measured("area", "length") or _is_about("permit", message) or is_ours) and message.asks:
        weigh(0.3, SCREENING)
    if message.has("neighbor") and not _is_about("permit", message) and not message.measured("area"):
        weigh(0.03, SCREENING)
    if message.dates:
        events = {event for event, _ in longest_matches("events", message.words)}
        weigh(2, *{route for event in events for route in _CLOCKS_FROM.get(event, ())})
    total = sum(scores.values())
    return {route: score / total for route, score in scores.items()}


def _fitted(message: Message, scores: dict[str, float]) -> str | None:
    best = max(scores, key=scores.__getitem__)
    if best in DECLINED:
        return best
    if message.has("defining_question") and terms_asked_about(message):
        return LOOKUP
    if best != SCREENING and _describes_project(message):
        tests_a_belief = (
            best == "threshold"
            and bool(message.quantities)
            and message.has("belief")
            and scores[best] > 3 * scores[SCREENING]
        )
        if (best in WHO_NEEDS_ONE[:-1] and not tests_a_belief) or scores[best] < 2 * scores[SCREENING]:
            return SCREENING
    return best if scores[best] >= UNSURE else None


def _further_route(part: "Routed") -> str | None:
    """A later question leans on the first for its subject, so it is not held to be off topic for saying little."""
    scores = {
        route: score for route, score in part.scores.items() if route not in DECLINED or not part.is_familiar
    }
    route = max(scores, key=scores.__getitem__)
    return route if route not in DECLINED and scores[route] >= 0.6 * sum(scores.values()) else None


def choose(message: Message, state: State, whole: "Routed", parts: list["Routed"]) -> Choice:
    whole = replace(whole, scores=_weighed(message, state, whole))
    continued = _continues(message, state, whole)
    first = continued or _fitted(message, whole.scores)
    routes = [first] if first else []
    if first not in DECLINED:
        routes += filter(None, map(_further_route, parts))
    if first in ("decision", "info_request") and message.dates and not continued:
        asks_both = (
            message.has("asks_for_information")
            and message.has("asks_for_decision")
            and message.has("two_dates")
        )
        routes += ["info_request", "decision"] if asks_both else []
    if SCREENING in routes:
        routes = [route for route in routes if route not in WHO_NEEDS_ONE[:-1]]
    routes = list(dict.fromkeys(routes))[:3]
    second = max((route for route in whole.scores if route != first), key=whole.scores.__getitem__)
    is_close = (
        len(routes) == 1 and first not in DECLINED and not continued and whole.scores[second] >= CLOSE_SECOND
    )
    return Choice(tuple(routes), continued is not None, second if is_close else None)
