"""Tell which of a subject's points a message asks for.

Every way to ask about one subject shares its words, so the nearest wording is often the wrong one.
A small ridge classifier for each subject learns what sets its points apart, from meaning and word stems.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import Stemmer
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer

from assistant.law import BASE_LAW
from assistant.law.subjects import load_asked, load_subjects, points_of, ways_to_ask
from assistant.reading.message import Message
from assistant.retrieval import Embedder, Progress, Vectors, cached_vectors
from assistant.rules.provisions import briefly

PLAINLY_ASKED = 0.25  # the score, out of about 1, from which a point is given and not the main statement
_STEM_SHARE = 1 / 3  # of the likeness of two texts; the rest is their meaning
_GENERAL_DISCOUNT = 0.1
_RIDGE = 0.3
_EXAMPLE_RIDGE = 0.6  # a labelled message is trusted less than a wording written for the point


@dataclass(frozen=True)
class _Classifier:
    links: list[str]  # the subject itself, then its points
    rows: NDArray[np.intp]
    weights: NDArray[np.float64]  # by row and link


def _stems(text: str) -> list[str]:
    """Stop words are kept: "who" and "when" are what tell points apart."""
    return list(Stemmer.Stemmer("english", 0).stemWords(re.findall(r"[a-z]+", text.lower())))


def _rows() -> Iterable[tuple[str, str, float]]:
    """Link, text and ridge. Questions are masked as the router's are, so the two share their vectors."""
    for link in dict.fromkeys(link for name in load_subjects() for link in (name, *points_of(name))):
        if wordings := ways_to_ask(link):
            yield link, briefly(link, None, BASE_LAW).text, _RIDGE
            yield from ((link, Message.parse(each).masked(), _RIDGE) for each in wordings)
            examples = load_asked().get(link, ())
            yield from ((link, Message.parse(each).masked(), _EXAMPLE_RIDGE) for each in examples)


class PointFinder:
    def __init__(self, embedder: Embedder, cache_dir: Path, progress: Progress | None = None) -> None:
        links, texts, ridges = zip(*_rows(), strict=True)
        self._links, self._ridges = np.array(links), np.array(ridges)
        self._vectors = cached_vectors(cache_dir, "subjects", embedder, texts, progress)
        self._vectorizer = TfidfVectorizer(analyzer=_stems, sublinear_tf=True)
        self._words = self._vectorizer.fit_transform(texts)
        self._classifiers = {name: self._train(name) for name in load_subjects()}

    def point_asked(self, subject: str, vector: Vectors, text: str) -> str | None:
        link, score, _ = self._best(subject, vector, text)
        return link if link != subject and score >= PLAINLY_ASKED else None

    def fit(self, subject: str, vector: Vectors, text: str) -> float:
        """How well a message suits the subject at all, from about 0 to 1."""
        link, score, likeness = self._best(subject, vector, text)
        # The main statement scores well for any message on the ordinance, so only its wordings count.
        return likeness - _GENERAL_DISCOUNT if link == subject else (score + likeness) / 2

    def _best(self, subject: str, vector: Vectors, text: str) -> tuple[str, float, float]:
        """The link that scores highest, its score, and the likeness of its nearest text."""
        classifier = self._classifiers[subject]
        meaning = np.einsum("ij,j->i", self._vectors[classifier.rows], vector)
        words = self._words[classifier.rows].dot(self._vectorizer.transform([text]).T).toarray()[:, 0]
        likeness = _likeness(meaning, words)
        scores = np.einsum("i,ij->j", likeness, classifier.weights)
        link = classifier.links[scores.argmax()]
        return link, float(scores.max()), float(likeness[self._links[classifier.rows] == link].max())

    def _train(self, subject: str) -> _Classifier:
        links = [link for link in (subject, *points_of(subject)) if ways_to_ask(link)]
        rows = np.flatnonzero(np.isin(self._links, links))
        vectors, words = self._vectors[rows], self._words[rows]
        likeness = _likeness(np.einsum("ij,kj->ik", vectors, vectors), words.dot(words.T).toarray())
        wanted = self._links[rows, None] == np.array(links)
        return _Classifier(links, rows, np.linalg.solve(likeness + np.diag(self._ridges[rows]), wanted))


def _likeness(meaning: NDArray[np.float64], words: NDArray[np.float64]) -> NDArray[np.float64]:
    return (1 - _STEM_SHARE) * meaning + _STEM_SHARE * words
