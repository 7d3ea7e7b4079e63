"""Vectors kept on disk, so that an edit to a few texts embeds only those."""

import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from assistant.retrieval.cache import cached_folder, fingerprint, sound_versions
from assistant.retrieval.embedder import Embedder, Vectors
from assistant.retrieval.progress import Progress

_FOLDER = "vectors"


def cached_vectors(
    cache_dir: Path, name: str, embedder: Embedder, texts: Sequence[str], progress: Progress | None = None
) -> Vectors:
    """The vectors of the set of texts called `name`. Only a text that no stored set holds is embedded."""
    keys = [fingerprint([embedder.name, embedder.as_read(text)]) for text in texts]

    def build(folder: Path) -> None:
        known = _stored(cache_dir, set(keys))
        new = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
        known.update(zip(new, embedder.encode(list(new.values()), progress), strict=True))
        vectors = np.stack([known[key] for key in keys]) if keys else embedder.encode([])
        np.savez(folder / "vectors.npz", keys=keys, vectors=vectors)

    return cached_folder(cache_dir, f"{_FOLDER}/{name}", [embedder.name, *keys], build, _read)[1]


def forget_vectors(cache_dir: Path, name: str) -> None:
    shutil.rmtree(cache_dir / _FOLDER / name, ignore_errors=True)


def _stored(cache_dir: Path, wanted: set[str]) -> dict[str, Vectors]:
    return {
        key: vector
        for keys, vectors in sound_versions(cache_dir / _FOLDER, _read)
        for key, vector in zip(keys, vectors, strict=True)
        if key in wanted
    }


def _read(folder: Path) -> tuple[list[str], Vectors]:
    with np.load(folder / "vectors.npz") as stored:
        return stored["keys"].tolist(), stored["vectors"]
