"""Keyword search: BM25 over word stems."""

import logging
import math
from collections.abc import Sequence

import bm25s
import numpy as np
from bm25s.stopwords import STOPWORDS_EN_PLUS
from numpy.typing import NDArray

from assistant.retrieval.words import words_in

SMOOTHING = 50

_STOP_WORDS = frozenset(STOPWORDS_EN_PLUS)
# Words that put a question, and that a passage need not hold to answer it.
_ASKING_WORDS = """
    must shall required require need needs needed allowed supposed many much long soon often far big wide deep
    high tall close near fast quickly amount minimum maximum max min size rule rules go use put make kind type
    cost costs get give tell say says please would could want know like village ordinance ok hi thanks list
"""
_ASKING = frozenset(_ASKING_WORDS.split())

logging.getLogger("bm25s").setLevel(logging.WARNING)  # it sets itself to DEBUG


def stems(text: str) -> list[str]:
    return [word.stem for word in words_in(text) if word.written not in _STOP_WORDS]


def subject_stems(question: str) -> set[str]:
    """What a question is about, without its figures and the words that only ask."""
    words = (word for word in words_in(question) if not word.written[0].isdigit())
    return {word.stem for word in words if word.written not in _STOP_WORDS and word.written not in _ASKING}


class KeywordIndex:
    """Read-only once built, so threads may share it."""

    def __init__(self, texts: Sequence[list[str]]) -> None:
        """Each text is given as its `stems`."""
        self._size = len(texts)
        self._vocabulary = {stem for text in texts for stem in text}
        self._bm25 = bm25s.BM25()
        if self._vocabulary:
            self._bm25.index(list(texts), show_progress=False)

    def scores(self, question: str) -> NDArray[np.float32]:
        """A score for each text: 1 for the best, 0 for one that shares no word with the question."""
        scores = self._raw_scores(set(stems(question)))
        return scores / (scores.max(initial=0) or 1)

    def coverage(self, wanted: set[str]) -> NDArray[np.float32]:
        """The share of these stems that each text holds, a rare word counting for more."""
        held = np.zeros(self._size, dtype=np.float32)
        total = 0.0
        for stem in wanted:
            holders = self._raw_scores({stem}) > 0
            # The smoothing keeps the weights sane when there are only a handful of texts.
            weight = math.log((self._size + SMOOTHING) / (np.count_nonzero(holders) + 1))
            held[holders] += weight
            total += weight
        return held / (total or 1)

    def _raw_scores(self, words: set[str]) -> NDArray[np.float32]:
        known = sorted(words & self._vocabulary)
        if not known:
            return np.zeros(self._size, dtype=np.float32)
        return np.asarray(self._bm25.get_scores(known), dtype=np.float32)
