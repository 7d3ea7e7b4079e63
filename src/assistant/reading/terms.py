"""The pieces of a message that the router knows by sight: words, pairs, runs of letters and concepts."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from assistant.reading.text import sentences_in
from assistant.reading.vocabulary import matches

VOCABULARY = ("subjects", "things")
_LETTERS = 4
_LEAST_USES = 3
_WEIGHTS = {"w": 1.0, "l": 1.0, "q": 0.7, "c": 0.5}  # words, letters, the question's own words, concepts


def terms_in(text: str) -> list[str]:
    """The text is normalised and masked. A term's first letter is its kind."""
    words, asking = _words(text), _words(_question(text))
    padded = [f"<{word}>" for word in words]
    terms = [
        *(f"w{each}" for each in (*words, *map(" ".join, pairwise(["^", *words])))),
        *(f"l{word[at : at + _LETTERS]}" for word in padded for at in range(len(word) - _LETTERS + 1)),
        *(f"q{each}" for each in (*asking, *map(" ".join, pairwise(["^", *asking])))),
        *(f"c{name} {concept}" for name in VOCABULARY for concept, _ in matches(name, text)),
    ]
    return list(dict.fromkeys(terms))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+|[?$]", text)


def _question(text: str) -> str:
    """The sentences that ask, without the story around them."""
    sentences = sentences_in(text)
    return " ".join([sentence for sentence in sentences if sentence.endswith("?")] or sentences[-1:])


class Terms:
    """The terms that the examples use often enough, each weighed by its rarity."""

    def __init__(self, names: Sequence[str], rarities: NDArray[np.float32]) -> None:
        self.names, self.rarities = names, rarities
        self._rows = {name: row for row, name in enumerate(names)}
        self._kinds = np.array([list(_WEIGHTS).index(name[0]) for name in names])

    @classmethod
    def used_in(cls, texts: Sequence[Iterable[str]]) -> "Terms":
        uses = Counter(term for terms in texts for term in terms)
        names = sorted(term for term, count in uses.items() if count >= _LEAST_USES)
        return cls(
            names, (1 + np.log(len(texts) / np.array([uses[name] for name in names]))).astype(np.float32)
        )

    def weighed(self, terms: Iterable[str]) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
        """Rows and their weights. Each kind has a fixed length, however long the message."""
        rows = np.array([self._rows[term] for term in terms if term in self._rows], dtype=np.intp)
        kinds, rarities = self._kinds[rows], self.rarities[rows]
        lengths = np.sqrt(np.bincount(kinds, rarities**2, len(_WEIGHTS)))
        return rows, (rarities * np.array([*_WEIGHTS.values()])[kinds] / lengths[kinds]).astype(np.float32)
