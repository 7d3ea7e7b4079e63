"""Search the documents that staff added.

They come and go while the app runs, so they are scanned exactly, in memory, rather than kept in
Chroma: ten thousand passages take a few milliseconds, and no replica ever sees half a document.
"""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from assistant.retrieval.cache import fingerprint
from assistant.retrieval.embedder import Embedder, Vectors
from assistant.retrieval.keywords import KeywordIndex, stems
from assistant.retrieval.passage import Passage
from assistant.retrieval.progress import Progress, part_of
from assistant.retrieval.stored_vectors import cached_vectors, forget_vectors
from assistant.settings import Settings

# Relevance blends closeness of meaning with the share of the question's words that a passage holds.
COVERAGE_WEIGHT = 0.4
MIN_RELEVANCE = 0.45
MIN_SIMILARITY = 0.25  # a one-word question is fully covered by any passage that has the word


@dataclass(frozen=True)
class DocumentHit:
    title: str
    passage: Passage
    similarity: float


@dataclass(frozen=True)
class _Indexed:
    """One document, kept so that adding another costs it nothing."""

    passages: list[Passage]
    vectors: Vectors
    stems: list[list[str]]


class _Shelf:
    """All the documents at one moment. It never changes, so a search needs no lock."""

    def __init__(self, documents: Sequence[tuple[str, _Indexed]]) -> None:
        self._passages = [(title, passage) for title, document in documents for passage in document.passages]
        self._vectors = np.concatenate([document.vectors for _, document in documents])
        self._keywords = KeywordIndex([text for _, document in documents for text in document.stems])

    def search(self, question: str, vector: Vectors, limit: int) -> list[DocumentHit]:
        similarity = np.einsum("ij,j->i", self._vectors, vector)  # `@` would wake a pool of threads
        relevance = similarity + COVERAGE_WEIGHT * (self._keywords.coverage(question) - similarity)
        plausible = np.flatnonzero((relevance >= MIN_RELEVANCE) & (similarity >= MIN_SIMILARITY))
        hits: dict[str, DocumentHit] = {}
        for row in plausible[np.argsort(-relevance[plausible], kind="stable")]:
            if len(hits) >= limit:
                break
            title, passage = self._passages[row]
            hits.setdefault(passage.text, DocumentHit(title, passage, float(similarity[row])))
        return list(hits.values())


class DocumentLibrary:
    """Threads may search while another syncs; they see the documents as they were before."""

    def __init__(self, settings: Settings, embedder: Embedder) -> None:
        self._cache_dir = settings.cache_dir
        self._embedder = embedder
        self._syncing = threading.Lock()
        self._listing: list[tuple[str, str]] = []
        self._indexed: dict[str, _Indexed] = {}
        self._shelf: _Shelf | None = None

    @property
    def is_syncing(self) -> bool:
        return self._syncing.locked()

    def sync(
        self,
        documents: Sequence[tuple[str, str]],
        passages: Callable[[str], list[Passage]],
        progress: Progress | None = None,
    ) -> None:
        """Hold exactly `documents`, given as (id, title). An id stands for the same text for ever."""
        listing = list(documents)
        if listing == self._listing:
            return
        with self._syncing:
            if listing == self._listing:
                return
            new = {key: title for key, title in listing if key not in self._indexed}
            for done, (key, title) in enumerate(new.items()):
                step = part_of(progress, done / len(new), (done + 1) / len(new), f"Indexing {title}")
                self._indexed[key] = self._index(key, passages(key), step)
            for key in self._indexed.keys() - dict(listing).keys():
                del self._indexed[key]
                forget_vectors(self._cache_dir, _cache_name(key))
            self._shelf = _Shelf([(title, self._indexed[key]) for key, title in listing]) if listing else None
            self._listing = listing

    def search(self, question: str, vector: Vectors, limit: int = 2) -> list[DocumentHit]:
        """The passages that plausibly answer, best first; often none."""
        shelf = self._shelf
        return shelf.search(question, vector, limit) if shelf else []

    def _index(self, key: str, passages: list[Passage], progress: Progress | None) -> _Indexed:
        texts = [". ".join(filter(None, (passage.heading, passage.text))) for passage in passages]
        vectors = cached_vectors(self._cache_dir, _cache_name(key), self._embedder, texts, progress)
        return _Indexed(passages, vectors, [stems(text) for text in texts])


def _cache_name(key: str) -> str:
    return f"document-{fingerprint([key])}"
