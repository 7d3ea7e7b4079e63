"""Search the ordinance's clauses and known silences by meaning and by keyword."""

from dataclasses import asdict, dataclass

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

NEAREST_WORDINGS = 80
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


class Library(BaseRetriever):
    """Chroma and BM25 each put topics forward; all of those are then scored on both counts."""

    _embedder: Embedder
    _topics: list[Topic]
    _topic_of_row: list[int]
    _wordings: list[Vectors]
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
        self._topic_of_row = [number for number, topic in enumerate(topics) for _ in topic.wordings]
        self._wordings = np.split(vectors, np.cumsum([len(topic.wordings) for topic in topics[:-1]]))
        sums = np.stack([wordings.sum(axis=0) for wordings in self._wordings])
        self._centres = sums / np.linalg.norm(sums, axis=1, keepdims=True)
        self._keywords = KeywordIndex([stems(" ".join(topic.wordings)) for topic in topics])
        if settings.chroma_url:
            self._store = ServerStore(settings.chroma_url, texts, vectors, embedder.name)
        else:
            self._store = EmbeddedStore(texts, vectors, embedder.name)
        if progress:
            progress(1, "The ordinance is indexed")

    def search(self, question: str, vector: Vectors, limit: int = 8) -> list[Hit]:
        """The best topics first. `vector` is the question's, from the same embedder."""
        keywords = self._keywords.scores(question)
        topic_of_row = self._topic_of_row
        candidates = {topic_of_row[row] for row in self._store.nearest(vector, NEAREST_WORDINGS)}
        candidates.update(int(top) for top in np.argsort(-keywords)[:KEYWORD_TOPICS] if keywords[top] > 0)
        hits = [self._hit(number, vector, float(keywords[number])) for number in sorted(candidates)]
        return sorted(hits, key=lambda hit: -hit.score)[:limit]

    def _hit(self, number: int, vector: Vectors, keywords: float) -> Hit:
        # One wording may match by accident of phrasing; the centre of them all holds the subject.
        closest = float((self._wordings[number] @ vector).max())
        meaning = closest + CENTRE_WEIGHT * (float(self._centres[number] @ vector) - closest)
        topic = self._topics[number]
        return Hit(topic.kind, topic.id, meaning + KEYWORD_WEIGHT * (keywords - meaning), closest)

    def _get_relevant_documents(
        self, query: str, *, run_manager: CallbackManagerForRetrieverRun
    ) -> list[Document]:
        statements = {(topic.kind, topic.id): topic.wordings[0] for topic in self._topics}
        return [
            Document(statements[hit.kind, hit.id], id=hit.id, metadata=asdict(hit))
            for hit in self.search(query, self._embedder.encode([query])[0])
        ]
