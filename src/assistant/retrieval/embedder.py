"""Turn texts into unit vectors."""

import threading
from collections.abc import Sequence
from functools import cache

import numpy as np
from langchain_core.embeddings import Embeddings
from numpy.typing import NDArray

from assistant.retrieval.model import open_model
from assistant.retrieval.progress import Progress

Vectors = NDArray[np.float32]

BATCH = 32

_loading = threading.Lock()


class Embedder(Embeddings):
    """A sentence-transformers model that many threads may share."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._model = open_model(name)
        self._turn = threading.Lock()
        self._width = self._encode_batch(["warm up"]).shape[1]

    def encode(self, texts: Sequence[str], progress: Progress | None = None) -> Vectors:
        """One row for each text."""
        vectors = np.empty((len(texts), self._width), dtype=np.float32)
        order = sorted(range(len(texts)), key=lambda row: len(texts[row]))
        for start in range(0, len(order), BATCH):
            rows = order[start : start + BATCH]
            vectors[rows] = self._encode_batch([texts[row] for row in rows])
            if progress:
                progress((start + len(rows)) / len(texts), "Reading the text")
        return vectors

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        return [vector.tolist() for vector in self.encode(texts)]

    def embed_query(self, text: str) -> list[float]:
        return self.embed_documents([text])[0]

    def _encode_batch(self, texts: list[str]) -> Vectors:
        with self._turn:
            return np.asarray(self._model.encode(texts, normalize_embeddings=True, show_progress_bar=False))


def load_embedder(model_name: str) -> Embedder:
    """The process's one copy of a model. Raises `ModelUnavailable`."""
    with _loading:
        return _embedder(model_name)


_embedder = cache(Embedder)
