"""Tell which of a subject's points a message asks for.

Every way to ask about one subject shares its words, so the nearest wording is often the wrong one.
A small ridge classifier for each subject learns what sets its points apart, from meaning and word stems.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import Stemmer
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer

from assistant.law import BASE_LAW
from assistant.law.subjects import load_asked, load_subjects, points_of, ways_to_ask
from assistant.reading.text import masked, normalise
from assistant.retrieval import Embedder, Progress, Vectors, cached_folder, cached_vectors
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
    """Link, text and ridge. A statement counts as one more way to ask for it."""
    for link in dict.fromkeys(link for name in load_subjects() for link in (name, *points_of(name))):
        if wordings := ways_to_ask(link):
            yield from ((link, each, _RIDGE) for each in (briefly(link, None, BASE_LAW).text, *wordings))
            yield from ((link, each, _EXAMPLE_RIDGE) for each in load_asked().get(link, ()))


def _embedded(
    texts: Sequence[str], embedder: Embedder, cache_dir: Path, progress: Progress | None
) -> Vectors:
    """Texts are masked as the router's are, so that it has embedded most of them already."""

    def build(folder: Path) -> None:
        alike = [masked(normalise(text)) for text in texts]
        np.save(folder / "vectors.npy", cached_vectors(cache_dir, "points", embedder, alike, progress))

    def load(folder: Path) -> Vectors:
        vectors: Vectors = np.load(folder / "vectors.npy")
        return vectors

    return cached_folder(cache_dir, "points", [embedder.name, *texts], build, load)


class PointFinder:
    def __init__(self, embedder: Embedder, cache_dir: Path, progress: Progress | None = None) -> None:
        links, texts, ridges = zip(*_rows(), strict=True)
        self._links, self._ridges = np.array(links), np.array(ridges)
        self._vectors = _embedded(texts, embedder, cache_dir, progress)
        self._vectorizer = TfidfVectorizer(analyzer=_stems, sublinear_tf=True)
        self._words = self._vectorizer.fit_transform(texts)
        self._classifiers = {name: self._train(name) for name in load_subjects()}

    def point_asked(self, subject: str, vector: Vectors, text: str) -> str | None:
        link, score, _ = self._best(subject, self._likeness_to(vector, text))
        return link if link != subject and score >= PLAINLY_ASKED else None

    def fits(self, subjects: Iterable[str], vector: Vectors, text: str) -> dict[str, float]:
        """How well a message suits each subject at all, from about 0 to 1."""
        likeness, fits = self._likeness_to(vector, text), {}
        for subject in subjects:
            link, score, nearest = self._best(subject, likeness)
            # A main statement scores well for any message on the ordinance, so only its wordings count.
            fits[subject] = nearest - _GENERAL_DISCOUNT if link == subject else (score + nearest) / 2
        return fits

    def _likeness_to(self, vector: Vectors, text: str) -> NDArray[np.float64]:
        words = self._words.dot(self._vectorizer.transform([text]).toarray()[0])
        return _likeness(np.einsum("ij,j->i", self._vectors, vector), words)

    def _best(self, subject: str, likeness: NDArray[np.float64]) -> tuple[str, float, float]:
        """The link that scores highest, its score, and the likeness of its nearest text."""
        classifier = self._classifiers[subject]
        scores = np.einsum("i,ij->j", likeness[classifier.rows], classifier.weights)
        link = classifier.links[scores.argmax()]
        return link, float(scores.max()), float(likeness[self._links == link].max())

    def _train(self, subject: str) -> _Classifier:
        links = [link for link in (subject, *points_of(subject)) if ways_to_ask(link)]
        rows = np.flatnonzero(np.isin(self._links, links))
        vectors, words = self._vectors[rows], self._words[rows]
        likeness = _likeness(np.einsum("ij,kj->ik", vectors, vectors), words.dot(words.T).toarray())
        wanted = self._links[rows, None] == np.array(links)
        return _Classifier(links, rows, np.linalg.solve(likeness + np.diag(self._ridges[rows]), wanted))


def _likeness(meaning: NDArray[np.float64], words: NDArray[np.float64]) -> NDArray[np.float64]:
    return (1 - _STEM_SHARE) * meaning + _STEM_SHARE * words
