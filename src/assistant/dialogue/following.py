"""Tell a reply, correction or addition to the last question from a new question."""

import re
from typing import TYPE_CHECKING

from assistant.dialogue.clues import FRAGMENT, clocks_started, describes_project, is_about
from assistant.dialogue.deadlines import ROUTES as DEADLINES
from assistant.dialogue.screening import chosen_option
from assistant.dialogue.state import State
from assistant.reading.events import moved_date
from assistant.reading.message import Message
from assistant.reading.routes import DECLINED, LOOKUP, SCREENING
from assistant.reading.site import read_action, read_permits
from assistant.reading.vocabulary import cue

if TYPE_CHECKING:
    from assistant.reading.router import Routed

SURE = 0.5  # a score that is not second-guessed
WEAK = 0.3
WHO_NEEDS_ONE = ("threshold", "exemptions", "jurisdiction", "any_size", "common_plan")
_FACT_CUES = {
    "rain": ("runoff", "soaked"),
    "stabilization": ("finished", "unfinished", "perennial", "temporary_cover", "patchy", "half"),
    "forfeiture": ("single", "one_more", "same_day", "a_week", "a_month"),
}


def _moves_a_date(message: Message, state: State) -> bool:
    return bool(state.last_event and moved_date(message, getattr(state.dates, state.last_event)))


def _has_facts_for(route: str, message: Message, state: State) -> bool:
    is_reply = message.opens_with("yes") or message.opens_with("no") or message.has("unsure")
    if route in DEADLINES:
        is_detail = message.has("whole_application") and not message.asks
        return (
            bool(message.dates or _moves_a_date(message, state))
            or is_detail
            or (message.has("building_permit") and bool(message.measured("months")))
        )
    if route == "appeal":
        return read_action(message) is not None and (message.opens_with("continuation") or not message.asks)
    if route in _FACT_CUES:
        measures = {"rain": message.measured("inches"), "stabilization": message.measured("percent")}
        figures = measures.get(route, [*message.measured("days", "months"), *message.dates])
        return (
            bool(figures or message.measured("number"))
            or any(map(message.has, _FACT_CUES[route]))
            or (is_reply and not message.asks)
        )
    if state.asked and (is_reply or chosen_option(message, state.asked) is not None):
        return True
    if route != SCREENING and not state.asked:
        return False
    after = state.description.after(message, state.asked)
    return bool(message.measured("area", "length")) or after.project != state.description.project


def _has_no_subject(message: Message) -> bool:
    """As in "and 9 days?" or "and for stormwater?"."""
    rest = message.words
    for concept in ("erosion", "stormwater", "switching", "filler"):
        rest = cue(concept).sub("", rest)
    return not re.search(r"\w", rest)


def _switches_permit(message: Message) -> bool:
    return bool(read_permits(message) or message.has("other_permit")) and _has_no_subject(message)


def _takes_the_facts(route: str, message: Message, routed: "Routed") -> bool:
    """The message has facts for the open question; is it still that question?"""
    best, score = routed.best
    is_marked = message.revises or message.opens_with("continuation")
    is_fragment = len(message.text.split()) <= FRAGMENT
    asks_anew = message.has("question_word") and (message.asks or route != SCREENING)
    if best == route or _has_no_subject(message):
        return True
    if route == SCREENING and ((message.supposes and is_fragment) or message.has("back")):
        return True
    if route == SCREENING and best in WHO_NEEDS_ONE:
        return is_marked or not message.asks or describes_project(message)
    if (
        route not in (SCREENING, *DEADLINES)
        and message.has("what_about")
        and (is_fragment or route == "appeal")
    ):
        return True
    if route == "appeal":
        return score < SURE or (message.has("correction") and not message.asks)
    if best in DEADLINES and route in DEADLINES:
        started = clocks_started(message)
        moves_on = score >= WEAK and best in started and (asks_anew or route not in started)
        return not (moves_on or (score >= SURE and asks_anew and not is_marked))
    if best in DECLINED:
        return not is_about("other_business", message) and (
            is_marked
            or not message.asks
            or (is_fragment and not asks_anew and (route != SCREENING or bool(message.quantities)))
        )
    if route == SCREENING and message.asks and not (message.quantities or is_marked):
        return routed.scores[SCREENING] > score / 4  # it may only mention a pool or a shed
    if asks_anew and not message.revises:
        return score < WEAK
    return score < SURE or not message.asks or (message.supposes and bool(message.quantities) and score < 0.8)


def continued_route(message: Message, state: State, routed: "Routed") -> str | None:
    """The earlier route that this message carries on, if it does."""
    best, score = routed.best
    if state.route and state.route != LOOKUP and _switches_permit(message):
        return state.route
    if (
        message.has("connected")
        and message.measured("percent")
        and not (message.asks or state.description.is_empty)
    ):
        return SCREENING
    route = state.open_route
    if route and _has_facts_for(route, message, state) and _takes_the_facts(route, message, routed):
        return route
    if state.description.is_empty:
        return None
    if message.revises and message.measured("area"):
        return SCREENING
    if (
        state.route == SCREENING
        and message.opens_with("why")
        and not message.is_question(message.sentences[-1])
    ):
        return SCREENING
    is_idle = best in DECLINED and not message.quantities and not is_about("other_business", message)
    if route == SCREENING and message.supposes and is_idle:  # "what if I do it myself?"
        return SCREENING
    if best not in DECLINED and score >= SURE and best != SCREENING:
        return None
    names_a_permit = (
        bool(read_permits(message)) and route == SCREENING and score < (SURE if best == LOOKUP else WEAK)
    )
    returns = (
        message.has("back")
        or (is_about("need_a_permit", message) and best not in DECLINED)
        or message.has("need_it")
    )
    adds_a_detail = route == SCREENING and not message.asks and best not in DECLINED and score < WEAK
    return SCREENING if returns or names_a_permit or adds_a_detail else None
