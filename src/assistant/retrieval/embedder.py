"""Turn texts into unit vectors."""

import copy
import os
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import cache
from typing import Any

import numpy as np
from langchain_core.embeddings import Embeddings
from numpy.typing import NDArray

from assistant.retrieval.cache import fingerprint
from assistant.retrieval.model import identity, open_model
from assistant.retrieval.progress import Progress

Vectors = NDArray[np.float32]
Offsets = list[tuple[int, int]]  # where each token stands in its text

WORKERS = min(os.cpu_count() or 1, 4)
BATCH_TOKENS = 320  # a visitor's question may have to wait for one batch
COUNTED_AT_ONCE = 100
MOST_TOKENS = 512

_loading = threading.Lock()


class Embedder(Embeddings):
    """A sentence-transformers model that many threads may share.

    Each batch runs on one core, and the batches side by side. PyTorch's own threads gain little on
    short texts, and stall on each other as soon as anything else wants a core.
    """

    def __init__(self, model_name: str) -> None:
        self._model = open_model(model_name).requires_grad_(False)
        self.name = identity(model_name)  # differs whenever the vectors could, so caches are keyed by it
        self._tokenizing = threading.Lock()
        self._workers = ThreadPoolExecutor(WORKERS, "embedder", initializer=_use_one_core)
        self._workers.submit(_prepare, self._model, {}).result()
        self._width = self._workers.submit(self._encode_batch, ["warm up"]).result().shape[1]

    def encode(self, texts: Sequence[str], progress: Progress | None = None) -> Vectors:
        """One row for each text. `progress` is called on the caller's thread."""
        vectors = np.empty((len(texts), self._width), dtype=np.float32)
        waiting = _batches(self._lengths(texts))
        running: dict[Future[Vectors], list[int]] = {}
        total = len(waiting)
        while waiting or running:
            # Only a few are queued at a time, so that a long job never holds up a question.
            while waiting and len(running) < WORKERS:
                rows = waiting.pop()
                running[self._workers.submit(self._encode_batch, [texts[row] for row in rows])] = rows
            for batch in wait(running, return_when=FIRST_COMPLETED).done:
                vectors[running.pop(batch)] = batch.result()
            if progress:
                progress(1 - (len(waiting) + len(running)) / total, "Reading the text")
        return vectors

    def begin(self, text: str) -> Callable[[], Vectors]:
        """Start on one text, and give what waits for its vector."""
        batch = self._workers.submit(self._encode_batch, [text])
        return lambda: batch.result()[0]

    def tokenize(self, text: str) -> tuple[list[int], Offsets]:
        with self._tokenizing:
            found = self._model.tokenizer(
                text, truncation=True, max_length=MOST_TOKENS, return_offsets_mapping=True
            )
        return found["input_ids"], found["offset_mapping"]

    def weights_digest(self) -> str:
        """Equal for every copy of one model, whatever it is called."""
        samples = (each.detach().flatten()[:8].float() for each in self._model.parameters())
        return fingerprint(each.numpy().tobytes() for each in samples)

    def adapted(self, changes: Mapping[str, Vectors]) -> Callable[[str], tuple[Offsets, Vectors]]:
        """Gives a vector for each token, from the model with these changes added to its layers' weights."""
        import torch

        base: Any = self._model[0].auto_model
        encoder = copy.deepcopy(base, {id(shared): shared for shared in base.parameters()})
        self._workers.submit(_prepare, encoder, changes).result()

        def encode(text: str) -> tuple[Offsets, Vectors]:
            tokens, offsets = self.tokenize(text)
            with torch.inference_mode():
                return offsets, encoder(input_ids=torch.tensor([tokens])).last_hidden_state[0].numpy()

        return lambda text: self._workers.submit(encode, text).result()

    def as_read(self, text: str) -> str:
        """Equal for two texts that the model cannot tell apart, such as by case."""
        return text.lower() if getattr(self._model.tokenizer, "do_lower_case", False) else text

    def known_words(self) -> set[str]:
        """The model's vocabulary, which serves as an English word list."""
        return set(self._model.tokenizer.get_vocab())

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        return [vector.tolist() for vector in self.encode(texts)]

    def embed_query(self, text: str) -> list[float]:
        return self.embed_documents([text])[0]

    def _lengths(self, texts: Sequence[str]) -> list[int]:
        """In tokens. Batches made by length in characters are a fifth padding."""
        lengths: list[int] = []
        for start in range(0, len(texts), COUNTED_AT_ONCE):
            with self._tokenizing:
                tokens = self._model.tokenizer(
                    _whole(texts[start : start + COUNTED_AT_ONCE]), truncation=True
                )
            lengths += map(len, tokens["input_ids"])
        return lengths

    def _encode_batch(self, texts: list[str]) -> Vectors:
        import torch

        with self._tokenizing:
            features = self._model.preprocess(_whole(texts))
        with torch.inference_mode():
            pooled = self._model(features)["sentence_embedding"].float()
            return np.asarray(torch.nn.functional.normalize(pooled))


def load_embedder(model_name: str) -> Embedder:
    """The process's one copy of a model. Raises `ModelUnavailable`."""
    with _loading:
        return _embedder(model_name)


_embedder = cache(Embedder)


def _whole(texts: Sequence[str]) -> list[str]:
    """The tokenizer refuses a lone surrogate."""
    return [text.encode(errors="replace").decode() for text in texts]


def _batches(lengths: Sequence[int]) -> list[list[int]]:
    """Row numbers, grouped by length so that little of each batch is padding."""
    batches: list[list[int]] = []
    for row in sorted(range(len(lengths)), key=lengths.__getitem__):
        if not batches or (len(batches[-1]) + 1) * lengths[row] > BATCH_TOKENS:
            batches.append([])
        batches[-1].append(row)
    return batches


def _prepare(model: Any, changes: Mapping[str, Vectors]) -> None:
    from assistant.retrieval.layers import prepare_layers

    prepare_layers(model, changes)


def _use_one_core() -> None:
    import torch

    torch.set_num_threads(1)
