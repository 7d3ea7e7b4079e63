"""Nearest-neighbour search in Chroma, embedded or on a server.

Chroma rewrites its files whenever it opens them, so damage to them could not be told from use.
The cache therefore keeps the vectors, and a collection is filled from those: a second's work.
"""

import logging
import threading
import time
import uuid
from collections.abc import Sequence
from functools import cache
from urllib.parse import urlsplit

import chromadb
from chromadb.api import ClientAPI
from chromadb.config import Settings as ChromaSettings
from langchain_chroma import Chroma

from assistant.retrieval.cache import fingerprint
from assistant.retrieval.embedder import Vectors
from assistant.retrieval.waiting import within

CONNECT_SECONDS = 3.0
FILL_SECONDS = 60.0
SEARCH_SECONDS = 1.0
RETRY_SECONDS = 30.0
UPLOAD_ROWS = 500

logger = logging.getLogger(__name__)
_embedding = threading.Lock()


class EmbeddedStore:
    """A collection in this process's memory."""

    def __init__(self, texts: Sequence[str], vectors: Vectors, model: str) -> None:
        with _embedding:
            self._collection = _filled(_embedded_client(), texts, vectors, model)

    def nearest(self, vector: Vectors, limit: int) -> dict[int, float]:
        """The rows most like `vector`, nearest first, each with its cosine."""
        return _nearest(self._collection, vector, limit)


class ServerStore:
    """A collection on a Chroma server. While the server is down, an embedded one stands in."""

    def __init__(self, url: str, texts: Sequence[str], vectors: Vectors, model: str) -> None:
        address = urlsplit(url)
        if address.scheme not in ("http", "https") or not address.hostname:
            raise ValueError("ASSISTANT_CHROMA_URL must be an address such as http://127.0.0.1:8000")
        self._url = url
        self._shown = address.netloc.rpartition("@")[2]  # without any password
        self._contents = texts, vectors, model
        self._stand_in = cache(lambda: EmbeddedStore(texts, vectors, model))
        self._collection: Chroma | None = None
        self._retrying = threading.Lock()
        self._retry_at = 0.0
        self._connect()

    def nearest(self, vector: Vectors, limit: int) -> dict[int, float]:
        """The rows most like `vector`, nearest first, each with its cosine."""
        if collection := self._collection:
            try:
                return within(SEARCH_SECONDS, lambda: _nearest(collection, vector, limit))
            except Exception as error:
                self._give_up(error)
        elif self._retry_is_due():
            threading.Thread(target=self._connect, daemon=True).start()
        return self._stand_in().nearest(vector, limit)

    def _connect(self) -> None:
        try:
            client = within(CONNECT_SECONDS, lambda: chromadb.HttpClient(self._url, settings=_settings()))
            self._collection = within(FILL_SECONDS, lambda: _filled(client, *self._contents))
        except Exception as error:
            self._give_up(error)

    def _give_up(self, error: Exception) -> None:
        self._collection = None
        self._retry_at = time.monotonic() + RETRY_SECONDS
        logger.warning(
            "The Chroma server at %s (ASSISTANT_CHROMA_URL) cannot be used: %s. "
            "Searching an embedded copy until it is back.",
            self._shown,
            str(error).rstrip(".") or type(error).__name__,
        )

    def _retry_is_due(self) -> bool:
        with self._retrying:
            due = time.monotonic() >= self._retry_at
            if due:
                self._retry_at = time.monotonic() + RETRY_SECONDS
            return due


class ChangingStore:
    """A collection in this process's memory, whose rows come and go by id."""

    def __init__(self) -> None:
        with _embedding:
            client, name = _embedded_client(), f"documents-{uuid.uuid4().hex}"
            self._rows = _collection(client, name)
            self._collection = Chroma(name, client=client, create_collection_if_not_exists=False)

    def add(self, ids: Sequence[str], texts: Sequence[str], vectors: Vectors) -> None:
        _upload(self._rows, ids, texts, vectors)

    def remove(self, ids: Sequence[str]) -> None:
        for start in range(0, len(ids), UPLOAD_ROWS):
            self._rows.delete(list(ids[start : start + UPLOAD_ROWS]))

    def nearest(self, vector: Vectors, limit: int) -> dict[str, float]:
        """The ids most like `vector`, nearest first, each with its cosine."""
        return _cosines(self._collection, vector, limit)


def _settings() -> ChromaSettings:
    """Spelled out, because Chroma would otherwise take them from the environment or a `.env` file."""
    return ChromaSettings(
        chroma_api_impl="chromadb.api.rust.RustBindingsAPI",
        chroma_server_host=None,
        chroma_server_http_port=None,
        anonymized_telemetry=False,
        chroma_otel_collection_endpoint="",
        chroma_otel_granularity=None,
    )


@cache
def _embedded_client() -> ClientAPI:
    return chromadb.EphemeralClient(_settings())


def _filled(client: ClientAPI, texts: Sequence[str], vectors: Vectors, model: str) -> Chroma:
    """The collection for these contents, complete.

    Its name fixes its rows. So replicas that start together write the same rows, and whoever finds
    it short, because another is still at work or was killed, fills it before reading.
    """
    name = f"ordinance-{fingerprint([model, *texts])}"
    collection = _collection(client, name)
    if collection.count() < len(texts):
        _upload(collection, [str(row) for row in range(len(texts))], texts, vectors)
    return Chroma(name, client=client, create_collection_if_not_exists=False)


def _collection(client: ClientAPI, name: str) -> chromadb.Collection:
    return client.get_or_create_collection(
        name, configuration={"hnsw": {"space": "cosine", "ef_search": 200}}, embedding_function=None
    )


def _upload(
    collection: chromadb.Collection, ids: Sequence[str], texts: Sequence[str], vectors: Vectors
) -> None:
    for start in range(0, len(ids), UPLOAD_ROWS):
        rows = slice(start, start + UPLOAD_ROWS)
        # Chroma refuses a lone surrogate, which a damaged PDF can hold.
        documents = [text.encode(errors="replace").decode() for text in texts[rows]]
        collection.upsert(ids=list(ids[rows]), embeddings=vectors[rows], documents=documents)


def _cosines(collection: Chroma, vector: Vectors, limit: int) -> dict[str, float]:
    found = collection.similarity_search_by_vector_with_relevance_scores(vector.tolist(), limit)
    return {str(row.id): 1 - distance for row, distance in found}  # despite its name, it gives distances


def _nearest(collection: Chroma, vector: Vectors, limit: int) -> dict[int, float]:
    return {int(row): cosine for row, cosine in _cosines(collection, vector, limit).items()}
