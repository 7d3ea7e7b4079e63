"""A trained reader on disk: arrays and word lists, small enough to keep with the source."""

import json
import lzma
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Arrays = dict[str, NDArray[np.float32]]

_STEPS = 31  # each side of zero; finer ones would double the size


def save(folder: Path, arrays: Arrays, words: Mapping[str, object]) -> None:
    """A table is kept as a byte for each weight, and a scale for each row."""
    kept: dict[str, Any] = {}
    for name, array in arrays.items():
        if array.ndim == 1:
            kept[name] = array
        else:
            scale = np.maximum(abs(array).max(axis=1, keepdims=True) / _STEPS, 1e-4).astype(np.float16)
            kept |= {name: np.round(array / scale).astype(np.int8), f"{name}.scale": scale}
    np.savez_compressed(folder / "arrays.npz", **kept)
    (folder / "words.json.xz").write_bytes(lzma.compress(json.dumps(words).encode()))


def load(folder: Path) -> tuple[Arrays, dict[str, Any]]:
    with np.load(folder / "arrays.npz") as kept:
        arrays = {
            name: kept[name].astype(np.float32) * kept.get(f"{name}.scale", 1)
            for name in kept
            if not name.endswith(".scale")
        }
    return arrays, json.loads(lzma.decompress((folder / "words.json.xz").read_bytes()))
