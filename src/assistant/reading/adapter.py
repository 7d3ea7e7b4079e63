"""A second reader, which knows what words mean: the embedding model with a small adapter (LoRA).

``make teach`` trains the adapter on the marked examples. That takes too long for a first start, so the
result is kept in ``knowledge/`` with them.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from assistant.law import data_path
from assistant.reading.odds import Odds
from assistant.reading.spans import Span
from assistant.retrieval import Embedder, Vectors

FILE = data_path("knowledge", "adapter.npz")


@dataclass(frozen=True)
class Head:
    """A linear classifier over a span's vector and the whole message's."""

    labels: Sequence[str]
    weights: Vectors
    bias: Vectors


def pooling(offsets: Sequence[tuple[int, int]], span: Span) -> Vectors:
    """Equal weights for the tokens of a span."""
    inside = np.array([start < span.end and span.start < end for start, end in offsets], dtype=np.float32)
    inside /= max(int(inside.sum()), 1)
    return inside


@dataclass(frozen=True)
class Opinion:
    """What the second reader makes of one message."""

    heads: Mapping[str, Head] = field(default_factory=dict)
    offsets: Sequence[tuple[int, int]] = ()
    tokens: Vectors = field(default_factory=lambda: np.zeros((0, 0), dtype=np.float32))
    _pooled: dict[tuple[int, int], Vectors | None] = field(default_factory=dict)

    def odds(self, question: str, span: Span) -> Odds:
        """Empty for a span beyond the model's last token."""
        if (place := (span.start, span.end)) not in self._pooled:
            weights = pooling(self.offsets, span)
            self._pooled[place] = np.append(weights @ self.tokens, self.tokens[0]) if weights.any() else None
        if (vector := self._pooled[place]) is None:
            return Odds()
        head = self.heads[question]
        return Odds.from_scores(head.labels, head.weights @ vector + head.bias)


class Adapter:
    """It has no opinion under any other embedding model than the one that it was trained on."""

    def __init__(self, embedder: Embedder) -> None:
        with np.load(FILE) as file:
            about = json.loads(str(file["about"]))
            arrays = {name: file[name].astype(np.float32) for name in file if name != "about"}
        changes = {layer: arrays[f"{layer}.up"] @ arrays[f"{layer}.down"] for layer in about["layers"]}
        self._encode = embedder.adapted(changes) if about["base"] == embedder.weights_digest() else None
        self._heads = {
            question: Head(labels, arrays[f"{question}.weight"], arrays[f"{question}.bias"])
            for question, labels in about["labels"].items()
        }

    def read(self, text: str) -> Opinion:
        """The text is normalised already."""
        return Opinion(self._heads, *self._encode(text)) if self._encode else Opinion()
