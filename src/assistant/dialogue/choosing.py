"""Decide what a message asks, from the router's scores, the facts in it and the conversation so far."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from assistant.dialogue.deadlines import ROUTES as DEADLINES
from assistant.dialogue.passages import terms_asked_about
from assistant.dialogue.screening import chosen_option
from assistant.dialogue.state import State
from assistant.reading.mentions import PLACES, WORK, Status, T
from assistant.reading.message import Message
from assistant.reading.pieces import Expectation, read_pieces
from assistant.reading.routes import DECLINED, LOOKUP, SCREENING
from assistant.reading.site import read_action, read_permits
from assistant.reading.spans import Span
from assistant.reading.vocabulary import longest_matches

if TYPE_CHECKING:
    from assistant.reading.router import Routed

SURE = 0.45  # a score that is not second-guessed
UNSURE = 0.14  # below this the router abstains
_FRAGMENT = 9  # words

WHO_NEEDS_ONE = ("threshold", "exemptions", "jurisdiction", "any_size", "common_plan", "permit_first")
TAKES_FACTS = (SCREENING, "fee", "forfeiture", "rain", "stabilization", "appeal", *DEADLINES)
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


def questions_in(message: Message) -> list[Span]:
    """Each question with the statements that lead up to it, if there are several."""
    ends = []
    for sentence in message.sentences:
        if message.is_question(sentence) or message.has("question_anywhere", sentence):
            joins = [m.start() for m in message.find("second_question", sentence)]
            ends += [at for at in joins if message.has("question_word", Span(sentence.start, at))] + [sentence.end]
    spans = [Span(start, end) for start, end in zip([0, *ends], ends, strict=False)]
    spans = [span for span in spans if len(message.text[span.start : span.end].split()) > 1]
    return spans[:3] if len(spans) > 1 else []


def _describes_project(message: Message) -> bool:
    """Holds a size of some particular work, rather than a figure believed to be the rule."""
    pieces = [p for p in read_pieces(message, Expectation()) if p.status not in (Status.THERE, Status.DENIED)]
    sized = [p for p in pieces if p.size and p.size.low and p.thing in WORK]
    is_particular = any(p.thing in WORK - {T.DISTURB, T.IMPERVIOUS} for p in pieces) or message.has("first_person")
    return bool(sized) and is_particular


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
        return bool(message.measured("days", "number", "months") or message.dates) or any(map(message.has, cues))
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
    return bool(read_permits(message) or message.has("other_permit")) and Message.parse(f"{rest} and").only("switching")


def _continues(message: Message, state: State, routed: "Routed") -> str | None:
    if state.route and _switches_permit(message):
        return state.route
    route = state.open_route
    if route is None or not _has_facts_for(route, message, state):
        return None
    best, score = routed.best
    is_marked = any(map(message.has, ("correction", "what_if"))) or message.opens_with("continuation")
    is_fragment = len(message.text.split()) <= _FRAGMENT
    if best == route or (route == SCREENING and best in WHO_NEEDS_ONE and (is_marked or not message.asks or _describes_project(message))):
        return route
    if best in DEADLINES and route in DEADLINES:
        events = {event for event, _ in longest_matches("events", message.words)}
        moves_on = score >= 0.3 and any(best in _CLOCKS_FROM.get(event, ()) for event in events)
        stays = any(route in _CLOCKS_FROM.get(event, ()) for event in events) and not message.has("question_word")
        return None if (moves_on and not stays) or (score >= SURE and message.has("question_word") and not is_marked) else route
    if best in DECLINED:
        return route if is_marked or is_fragment and not message.has("question_word") or not message.asks else None
    if message.has("question_word") and not message.has("what_if"):
        return route if score < 0.25 and (is_marked or is_fragment) else None
    return route if score < SURE or not message.asks or message.has("what_if") and score < 0.6 else None


def _fitted(message: Message, state: State, routed: "Routed") -> str | None:
    """The best route, once the facts in the message have had their say."""
    scores = dict(routed.scores)
    if state.route and routed.is_familiar:
        for route in DECLINED:
            scores[route] = scores.get(route, 0) / 3
    if message.dates:
        for event, _ in longest_matches("events", message.words):
            for route in _CLOCKS_FROM.get(event, ()):
                scores[route] = routed.scores[route] * 1.4
    best = max(scores, key=scores.__getitem__)
    if best not in DECLINED and message.has("defining_question") and terms_asked_about(message):
        return LOOKUP
    if best not in DECLINED and best != SCREENING and scores[SCREENING] > 0.05 and _describes_project(message):
        tests_a_belief = best == "threshold" and message.has("belief") and scores[best] > 2 * scores[SCREENING]
        if (best in (*WHO_NEEDS_ONE[:-1], LOOKUP) and not tests_a_belief) or scores[best] < scores[SCREENING] + 0.1:
            return SCREENING
    return best if scores[best] >= UNSURE else None


def choose(message: Message, state: State, whole: "Routed", parts: list["Routed"]) -> Choice:
    continued = _continues(message, state, whole)
    first = continued or _fitted(message, state, whole)
    routes = [first] if first else []
    if first not in DECLINED:
        for part in parts:
            route, score = part.best
            if route not in DECLINED and score >= 0.3 and whole.scores[route] >= 0.03:
                routes.append(route)
    if first in ("decision", "info_request") and message.dates and not continued:
        asks_both = message.has("asks_for_information") and message.has("asks_for_decision") and message.has("two_dates")
        routes += ["info_request", "decision"] if asks_both else []
    if SCREENING in routes:
        routes = [route for route in routes if route not in WHO_NEEDS_ONE[:-1]]
    return Choice(tuple(dict.fromkeys(routes))[:3], follows_up=continued is not None)
