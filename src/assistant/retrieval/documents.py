"""Search the documents that staff added.

They come and go while the app runs, so each process keeps them in an embedded Chroma collection of its
own, even beside a Chroma server: no replica then sees half a document.
"""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from langchain_core.callbacks import CallbackManagerForRetrieverRun
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever
from pydantic import PrivateAttr

from assistant.retrieval.cache import fingerprint
from assistant.retrieval.embedder import Embedder, Vectors
from assistant.retrieval.keywords import KeywordIndex, stems, subject_stems
from assistant.retrieval.passage import Passage
from assistant.retrieval.privacy import set_tracing
from assistant.retrieval.progress import Progress, part_of
from assistant.retrieval.stored_vectors import cached_vectors, forget_vectors
from assistant.retrieval.vector_store import ChangingStore
from assistant.settings import Settings

NEAREST_PASSAGES = 50
# Relevance blends closeness of meaning with the share of the question's words that a passage holds.
COVERAGE_WEIGHT = 0.4
MIN_RELEVANCE = 0.45
MIN_SIMILARITY = 0.2  # a one-word question is fully covered by any passage that has the word


@dataclass(frozen=True)
class DocumentHit:
    title: str
    passage: Passage
    similarity: float
    coverage: float = 1  # the share of the question's words that the passage holds

    @property
    def relevance(self) -> float:
        return self.similarity + COVERAGE_WEIGHT * (self.coverage - self.similarity)


@dataclass(frozen=True)
class _Indexed:
    """One document, kept so that adding another costs it nothing."""

    passages: dict[str, Passage]  # by their ids in Chroma
    stems: list[list[str]]


class _Shelf:
    """All the documents at one moment. It never changes, so a search needs no lock."""

    def __init__(self, documents: Sequence[tuple[str, _Indexed]], store: ChangingStore) -> None:
        self._store = store
        self._passages = [
            (title, each) for title, document in documents for each in document.passages.values()
        ]
        ids = (passage_id for _, document in documents for passage_id in document.passages)
        self._rows = {passage_id: row for row, passage_id in enumerate(ids)}
        self._keywords = KeywordIndex([text for _, document in documents for text in document.stems])

    def search(self, question: str, vector: Vectors) -> list[DocumentHit]:
        coverage = self._keywords.coverage(subject_stems(question))
        hits: dict[str, DocumentHit] = {}
        for passage_id, cosine in self._store.nearest(vector, NEAREST_PASSAGES).items():
            row = self._rows.get(passage_id)  # none for a document that is still being added
            if row is not None and cosine >= MIN_SIMILARITY:
                title, passage = self._passages[row]
                hits.setdefault(passage.text, DocumentHit(title, passage, cosine, float(coverage[row])))
        plausible = [hit for hit in hits.values() if hit.relevance >= MIN_RELEVANCE]
        return sorted(plausible, key=lambda hit: -hit.relevance)


class DocumentLibrary(BaseRetriever):
    """Threads may search while another syncs; they see the documents as they were before."""

    _cache_dir: Path
    _embedder: Embedder
    _store: ChangingStore
    _syncing: threading.Lock = PrivateAttr(default_factory=threading.Lock)
    _listing: list[tuple[str, str]] = PrivateAttr(default_factory=list)
    _indexed: dict[str, _Indexed] = PrivateAttr(default_factory=dict)
    _shelf: _Shelf | None = None

    def __init__(self, settings: Settings, embedder: Embedder) -> None:
        super().__init__()
        set_tracing(settings.tracing)
        self._cache_dir = settings.cache_dir
        self._embedder = embedder
        self._store = ChangingStore()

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
            shelved = [(title, self._indexed[key]) for key, title in listing]
            self._shelf = _Shelf(shelved, self._store) if listing else None
            self._listing = listing
            for key in self._indexed.keys() - dict(listing).keys():
                self._store.remove(list(self._indexed.pop(key).passages))
                forget_vectors(self._cache_dir, _cache_name(key))

    def search(self, question: str, vector: Vectors | None = None, limit: int = 6) -> list[DocumentHit]:
        """The passages that plausibly answer, best first; often none."""
        if not self._shelf:
            return []
        return [DocumentHit(**found.metadata) for found in self.invoke(question, vector=vector, limit=limit)]

    def _get_relevant_documents(
        self,
        query: str,
        *,
        run_manager: CallbackManagerForRetrieverRun,
        vector: Vectors | None = None,
        limit: int = 6,
    ) -> list[Document]:
        if not (shelf := self._shelf):
            return []
        hits = shelf.search(query, self._embedder.encode([query])[0] if vector is None else vector)
        return [Document(hit.passage.text, metadata=vars(hit)) for hit in hits[:limit]]

    def _index(self, key: str, passages: list[Passage], progress: Progress | None) -> _Indexed:
        texts = [". ".join(filter(None, (passage.heading, passage.text))) for passage in passages]
        vectors = cached_vectors(self._cache_dir, _cache_name(key), self._embedder, texts, progress)
        ids = [f"{key}:{row}" for row in range(len(passages))]
        self._store.add(ids, texts, vectors)
        return _Indexed(dict(zip(ids, passages, strict=True)), [stems(text) for text in texts])


def _cache_name(key: str) -> str:
    return f"document-{fingerprint([key])}"
