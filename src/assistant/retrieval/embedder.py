"""Turn texts into unit vectors."""

import os
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np
from langchain_core.embeddings import Embeddings
from numpy.typing import NDArray

from assistant.retrieval.cache import cached_folder
from assistant.retrieval.model import open_model
from assistant.retrieval.progress import Progress

Vectors = NDArray[np.float32]

WORKERS = min(os.cpu_count() or 1, 4)
BATCH_CHARACTERS = 2500  # a visitor's question may have to wait for one batch

_loading = threading.Lock()


class Embedder(Embeddings):
    """A sentence-transformers model that many threads may share.

    Each batch runs on one core, and the batches side by side. PyTorch's own threads gain little on
    short texts, and stall on each other as soon as anything else wants a core.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self._model = open_model(name)
        self._tokenizing = threading.Lock()
        self._workers = ThreadPoolExecutor(WORKERS, "embedder", initializer=_use_one_core)
        self._width = self._workers.submit(self._encode_batch, ["warm up"]).result().shape[1]

    def encode(self, texts: Sequence[str], progress: Progress | None = None) -> Vectors:
        """One row for each text. `progress` is called on the caller's thread."""
        vectors = np.empty((len(texts), self._width), dtype=np.float32)
        batches = _batches(texts)
        # Only a few are queued at a time, so that a long job never holds up a question.
        for start in range(0, len(batches), WORKERS):
            group = batches[start : start + WORKERS]
            results = self._workers.map(self._encode_batch, [[texts[row] for row in rows] for rows in group])
            for rows, result in zip(group, results, strict=True):
                vectors[rows] = result
            if progress:
                progress((start + len(group)) / len(batches), "Reading the text")
        return vectors

    def known_words(self) -> set[str]:
        """The model's vocabulary, which serves as an English word list."""
        return set(self._model.tokenizer.get_vocab())

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        return [vector.tolist() for vector in self.encode(texts)]

    def embed_query(self, text: str) -> list[float]:
        return self.embed_documents([text])[0]

    def _encode_batch(self, texts: list[str]) -> Vectors:
        import torch

        texts = [text.encode(errors="replace").decode() for text in texts]  # lone surrogates are refused
        with self._tokenizing:
            features = self._model.preprocess(texts)
        with torch.inference_mode():
            pooled = self._model(features)["sentence_embedding"].float()
            return np.asarray(torch.nn.functional.normalize(pooled))


def load_embedder(model_name: str) -> Embedder:
    """The process's one copy of a model. Raises `ModelUnavailable`."""
    with _loading:
        return _embedder(model_name)


_embedder = cache(Embedder)


def cached_vectors(
    cache_dir: Path, name: str, embedder: Embedder, texts: Sequence[str], progress: Progress | None = None
) -> Vectors:
    """The vectors of `texts`, computed only if the cache does not hold them."""
    vectors: Vectors = cached_folder(
        cache_dir,
        name,
        [embedder.name, *texts],
        build=lambda folder: np.save(folder / "vectors.npy", embedder.encode(texts, progress)),
        load=lambda folder: np.load(folder / "vectors.npy"),
    )
    return vectors


def _batches(texts: Sequence[str]) -> list[list[int]]:
    """Row numbers, grouped by length so that little of each batch is padding."""
    batches: list[list[int]] = []
    for row in sorted(range(len(texts)), key=lambda row: len(texts[row])):
        if not batches or (len(batches[-1]) + 1) * max(len(texts[row]), 10) > BATCH_CHARACTERS:
            batches.append([])
        batches[-1].append(row)
    return batches


def _use_one_core() -> None:
    import torch

    torch.set_num_threads(1)
