"""Search the ordinance's clauses and known silences by meaning and by keyword."""

from dataclasses import dataclass

import numpy as np
from langchain_core.callbacks import CallbackManagerForRetrieverRun
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever

from assistant.retrieval.embedder import Embedder, Vectors
from assistant.retrieval.keywords import KeywordIndex, stems
from assistant.retrieval.privacy import set_tracing
from assistant.retrieval.progress import Progress, part_of
from assistant.retrieval.stored_vectors import cached_vectors
from assistant.retrieval.topics import Kind, Topic, load_topics
from assistant.retrieval.vector_store import EmbeddedStore, ServerStore
from assistant.settings import Settings

NEAREST_WORDINGS = 40
KEYWORD_TOPICS = 10
CENTRE_WEIGHT = 0.5
KEYWORD_WEIGHT = 0.15


@dataclass(frozen=True)
class Hit:
    """`score` only orders hits. `similarity`, the cosine of the closest wording, says how near one is."""

    kind: Kind
    id: str
    score: float
    similarity: float
    point: int | None = None  # the point of the clause's summary that the closest wording belongs to


class Library(BaseRetriever):
    """Chroma and BM25 each put topics forward, and their scores are blended."""

    _embedder: Embedder
    _topics: list[Topic]
    _rows: list[tuple[int, str]]  # the topic and wording of each row in Chroma
    _centres: Vectors
    _keywords: KeywordIndex
    _store: EmbeddedStore | ServerStore

    def __init__(self, settings: Settings, embedder: Embedder, progress: Progress | None = None) -> None:
        super().__init__()
        set_tracing(settings.tracing)
        topics = load_topics()
        texts = [wording for topic in topics for wording in topic.wordings]
        reading = part_of(progress, 0, 0.95, "Indexing the ordinance")
        vectors = cached_vectors(settings.cache_dir, "library", embedder, texts, reading)

        self._embedder = embedder
        self._topics = topics
        self._rows = [(number, wording) for number, topic in enumerate(topics) for wording in topic.wordings]
        by_topic = np.split(vectors, np.cumsum([len(topic.wordings) for topic in topics[:-1]]))
        sums = np.stack([wordings.sum(axis=0) for wordings in by_topic])
        self._centres = sums / np.linalg.norm(sums, axis=1, keepdims=True)
        self._keywords = KeywordIndex([stems(" ".join(topic.wordings)) for topic in topics])
        if settings.chroma_url:
            self._store = ServerStore(settings.chroma_url, texts, vectors, embedder.name)
        else:
            self._store = EmbeddedStore(texts, vectors, embedder.name)
        if progress:
            progress(1, "The ordinance is indexed")

    def search(self, question: str, vector: Vectors | None = None, limit: int = 8) -> list[Hit]:
        """The best topics first. Give the question's `vector` if it has been embedded already."""
        return [Hit(**found.metadata) for found in self.invoke(question, vector=vector, limit=limit)]

    def _get_relevant_documents(
        self,
        query: str,
        *,
        run_manager: CallbackManagerForRetrieverRun,
        vector: Vectors | None = None,
        limit: int = 8,
    ) -> list[Document]:
        hits = self._hits(query, self._embedder.encode([query])[0] if vector is None else vector)
        return [
            Document(self._topics[number].wordings[0], id=hits[number].id, metadata=vars(hits[number]))
            for number in sorted(hits, key=lambda number: -hits[number].score)[:limit]
        ]

    def _hits(self, question: str, vector: Vectors) -> dict[int, Hit]:
        """By topic number."""
        keywords = self._keywords.scores(question)
        centres = np.einsum("ij,j->i", self._centres, vector)  # `@` would wake a pool of threads
        closest: dict[int, tuple[str, float]] = {}
        for row, cosine in self._store.nearest(vector, NEAREST_WORDINGS).items():
            number, wording = self._rows[row]
            closest.setdefault(number, (wording, cosine))
        for number in np.argsort(-keywords)[:KEYWORD_TOPICS].tolist():
            if keywords[number] > 0:  # where Chroma gave none of its wordings, its centre stands for them
                closest.setdefault(number, ("", float(centres[number])))

        hits = {}
        for number, (wording, cosine) in closest.items():
            # One wording may match by accident of phrasing; the centre of them all holds the subject.
            meaning = cosine + CENTRE_WEIGHT * (centres[number] - cosine)
            score = float(meaning + KEYWORD_WEIGHT * (keywords[number] - meaning))
            topic = self._topics[number]
            hits[number] = Hit(topic.kind, topic.id, score, cosine, topic.points.get(wording))
        return hits
