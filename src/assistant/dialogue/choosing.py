"""Decide what a message asks: one route, several, or none."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from assistant.dialogue.clues import clocks_started, describes_project, is_about, settles_both_permits
from assistant.dialogue.following import WHO_NEEDS_ONE, continued_route
from assistant.dialogue.passages import terms_asked_about
from assistant.dialogue.state import State
from assistant.dialogue.weighing import weighed
from assistant.law import load_silences
from assistant.reading.message import Message
from assistant.reading.routes import DECLINED, LOOKUP, SCREENING
from assistant.reading.spans import Span
from assistant.reading.vocabulary import group

if TYPE_CHECKING:
    from assistant.reading.router import Routed

UNSURE = 0.11  # below this the router abstains
UNSURE_OF_STRANGERS = 0.28  # the same, for a message with none of our words
CLOSE_SECOND = 0.12
MOST_QUESTIONS = 3
_BEGUN = ("stop_work", "permit_first")  # questions that rest on whether a permit is needed at all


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
            joins = (match.start() for match in message.find("second_question", sentence))
            ends += [
                *(at for at in joins if message.has("question_word", Span(sentence.start, at))),
                sentence.end,
            ]
    spans = [Span(start, end) for start, end in zip([0, *ends], ends, strict=False)]
    spans = [span for span in spans if len(message.text[span.start : span.end].split()) > 1]
    return spans[:MOST_QUESTIONS] if len(spans) > 1 else []


def _main_route(message: Message, routed: "Routed") -> str | None:
    (best, score), screening = routed.best, routed.scores[SCREENING]
    if (
        terms_asked_about(message)
        and (message.has("defining_question") or best in DECLINED)
        and score < 0.999
    ):
        return LOOKUP
    if (
        best == SCREENING
        and message.has("hearsay")
        and not message.has("we")
        and routed.scores["threshold"] > screening / 4
    ):
        return "threshold"
    if best not in (*DECLINED, SCREENING) and describes_project(message):
        tests_a_belief = (
            best == "threshold"
            and bool(message.measured("area", "length", "percent", "other"))
            and message.has("hearsay" if message.has("we") else "belief")
            and score > 3 * screening
        )
        if (
            (best in WHO_NEEDS_ONE and not tests_a_belief)
            or score < 2 * screening
            or (best == LOOKUP and not terms_asked_about(message))
        ):
            return SCREENING
    has_a_hold = (
        routed.is_familiar or message.things or is_about("ours", message) or is_about("permit", message)
    )
    return best if score >= (UNSURE if has_a_hold else UNSURE_OF_STRANGERS) or best in DECLINED else None


def _route_of_part(part: "Routed", whole: "Routed") -> str | None:
    """A later question leans on the first for its subject, so saying little is not off topic."""
    scores = {
        route: score for route, score in part.scores.items() if route not in DECLINED or not part.is_familiar
    }
    route = max(scores, key=scores.__getitem__)
    is_plausible = whole.scores[route] > 0.05 or (
        whole.best[0] not in load_silences() and (whole.scores[route] > 0.001 or part.scores[route] > 0.9)
    )
    is_clear = is_plausible and scores[route] >= 0.6 * sum(scores.values())
    return route if is_clear and route not in DECLINED else None


def _also_asked(message: Message) -> list[str]:
    """In a question that lists what it wants, each thing listed for which the facts are there."""
    asking = [s for s in message.sentences if message.is_question(s) or s == message.sentences[-1]]
    if len(asking) < 2 and not any(message.has("several", sentence) for sentence in asking):
        return []
    started, has_project = clocks_started(message) if message.dates else set(), describes_project(message)
    has_facts = {
        SCREENING: has_project,
        "fee": has_project,
        "decision": has_project or "decision" in started,
        "forfeiture": bool(message.measured("days")),
        "rain": bool(message.measured("inches")),
        "stabilization": bool(message.measured("percent")),
    }
    return [
        route
        for route, pattern in group("also_asked").items()
        if has_facts.get(route, route in started)
        and any(pattern.search(message.words, s.start, s.end) for s in asking)
    ]


def choose(message: Message, state: State, whole: "Routed", parts: list["Routed"]) -> Choice:
    whole = replace(whole, scores=weighed(message, whole, in_context=state.route is not None))
    continued = continued_route(message, state, whole)
    first = continued or _main_route(message, whole)
    if first in DECLINED:
        return Choice((first,))
    further = [*(_route_of_part(part, whole) for part in parts), *_also_asked(message)]
    if first in _BEGUN and whole.scores[SCREENING] > 0.02 and settles_both_permits(message):
        further.append(SCREENING)
    routes = [route for route in dict.fromkeys([first, *further]) if route]
    if SCREENING in routes:  # the project first, since a fee or a date may rest on it
        routes = [SCREENING, *(route for route in routes if route not in (SCREENING, *WHO_NEEDS_ONE))]
    second = max((route for route in whole.scores if route != first), key=whole.scores.__getitem__)
    is_close = len(routes) == 1 and not continued and whole.scores[second] >= CLOSE_SECOND
    return Choice(tuple(routes[:MOST_QUESTIONS]), continued is not None, second if is_close else None)
