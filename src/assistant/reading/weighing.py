"""Correct the router's scores with what the rest of the reading found. The table is ``evidence.yaml``."""

from collections.abc import Collection
from functools import cache

from assistant.law import Entry, read_knowledge
from assistant.reading.odds import Odds

_LEAST = 1e-5  # so that strong evidence can raise a route which the router rules out


class Evidence(Entry):
    when: tuple[str, ...]
    unless: tuple[str, ...] = ()
    routes: tuple[str, ...]
    times: float

    def holds(self, clues: Collection[str]) -> bool:
        found = all(any(clue in clues for clue in either.split("|")) for either in self.when)
        return found and not any(clue in clues for clue in self.unless)


@cache
def load_evidence() -> list[Evidence]:
    return read_knowledge("evidence.yaml", list[Evidence])


def weighed(scores: dict[str, float], clues: Collection[str]) -> Odds:
    odds = Odds({route: score + _LEAST for route, score in scores.items()})
    for evidence in load_evidence():
        for route in evidence.routes if evidence.holds(clues) else ():
            odds[route] *= evidence.times
    return odds.normalised()
