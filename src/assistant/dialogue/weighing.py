"""Correct the router's scores with the plain evidence in a message."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING

from assistant.dialogue.clues import clocks_started, read_clues
from assistant.law import Entry, read_knowledge
from assistant.reading.message import Message
from assistant.reading.routes import OFF_TOPIC, ZONING
from assistant.reading.vocabulary import group

if TYPE_CHECKING:
    from assistant.reading.router import Routed

_SIGNAL = 2.5  # for a route's own idiom
_STRANGER = 3  # for each word foreign to our subject, where nothing ties the message to it
_MOST_STRANGERS = 4
_CLOCK, _CLOCK_IN_DOUBT = 4, 0.7  # for a clock that a date would start, unless the router is surer than this


class Evidence(Entry):
    when: tuple[str, ...]
    unless: tuple[str, ...] = ()
    routes: tuple[str, ...]
    times: float

    def holds(self, clues: dict[str, bool]) -> bool:
        found = all(any(clues[clue] for clue in either.split("|")) for either in self.when)
        return found and not any(clues[clue] for clue in self.unless)


@cache
def load_evidence() -> list[Evidence]:
    return read_knowledge("evidence.yaml", list[Evidence])


def _factors(
    message: Message, routed: "Routed", clues: dict[str, bool]
) -> Iterator[tuple[float, Iterable[str]]]:
    yield from ((evidence.times, evidence.routes) for evidence in load_evidence() if evidence.holds(clues))
    if clues["may_be_ours"]:
        yield _SIGNAL, [route for route, pattern in group("signals").items() if pattern.search(message.words)]
    if clues["unfamiliar"] and not clues["anchored"]:
        yield 2 * _STRANGER ** min(len(routed.foreign_words), _MOST_STRANGERS), (OFF_TOPIC, ZONING)
    if clues["date"] and not clues["leans_away"] and routed.best[1] < _CLOCK_IN_DOUBT:
        yield _CLOCK, clocks_started(message)


def weighed(message: Message, routed: "Routed", in_context: bool) -> dict[str, float]:
    scores = dict(routed.scores)
    for factor, routes in _factors(message, routed, read_clues(message, routed, in_context)):
        for route in routes:
            scores[route] *= factor
    total = sum(scores.values())
    return {route: score / total for route, score in scores.items()}
