"""Folders that are built once, named by their inputs, checked on opening and never changed."""

import contextlib
import hashlib
import logging
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from filelock import FileLock

from assistant.law import data_path

T = TypeVar("T")

SHIPPED = data_path("knowledge", "trained")  # folders that come built, to be used while their inputs hold
KEPT_VERSIONS = 3  # so that two releases sharing a cache do not undo each other's work
_SEAL = "contents.sha256"

logger = logging.getLogger(__name__)


class CacheError(RuntimeError):
    """The cache folder cannot be written. The message has the remedy."""


def cached_folder(
    cache_dir: Path,
    name: str,
    inputs: Iterable[str | bytes],
    build: Callable[[Path], None],
    load: Callable[[Path], T],
) -> T:
    """`load` the folder that `build` fills for these inputs, building it if absent or damaged.

    `load` must read all that it needs and write nothing: the folder may be pruned afterwards.
    """
    folder = cache_dir / name / fingerprint(inputs)
    for ready in (SHIPPED / name / folder.name, folder):
        with contextlib.suppress(Exception):  # whatever is wrong, building afresh is the cure
            return _open(ready, load)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        # The system frees this lock when its holder dies, so a killed build blocks nobody.
        with FileLock(folder.parent / "lock"):
            try:
                return _open(folder, load)  # another process may have built it while we waited
            except Exception as error:
                logger.info("Building %s: %s", folder, error)
            _build(folder, build)
            _prune(folder)
            return load(folder)
    except OSError as error:
        raise CacheError(
            f"The search index cannot be saved in {cache_dir} ({error.strerror or error}). "
            "Free some space there, or set ASSISTANT_CACHE_DIR to a folder that you can write to."
        ) from error


def sound_versions(root: Path, load: Callable[[Path], T]) -> Iterator[T]:
    """`load` each undamaged folder that was built under `root`, without marking it as used."""
    for seal in sorted(root.glob(f"*/*/{_SEAL}")):
        with contextlib.suppress(OSError):  # another process may prune it meanwhile
            if seal.read_bytes() == _checksum(seal.parent).encode():
                yield load(seal.parent)


def fingerprint(parts: Iterable[str | bytes]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        digest.update(len(data).to_bytes(8))
        digest.update(data)
    return digest.hexdigest()[:24]


def _open(folder: Path, load: Callable[[Path], T]) -> T:
    if (folder / _SEAL).read_text() != _checksum(folder):
        raise ValueError("its files have changed since it was built")
    with contextlib.suppress(OSError):  # a read-only cache still serves
        os.utime(folder)
    return load(folder)


def _checksum(folder: Path) -> str:
    files = sorted(path for path in folder.rglob("*") if path.is_file() and path.name != _SEAL)
    return fingerprint(
        part for path in files for part in (path.relative_to(folder).as_posix(), path.read_bytes())
    )


def _build(folder: Path, build: Callable[[Path], None]) -> None:
    draft = folder.with_name("draft")
    _remove(draft)
    draft.mkdir()
    try:
        build(draft)
        (draft / _SEAL).write_text(_checksum(draft))
        _remove(folder)
        draft.rename(folder)
    finally:
        _remove(draft)


def _prune(newest: Path) -> None:
    """Drop the least recently used versions. A reader caught part way simply builds its own again."""
    others = [path for path in newest.parent.iterdir() if path != newest and (path / _SEAL).exists()]
    others.sort(key=lambda path: path.stat().st_mtime_ns, reverse=True)
    for stale in others[KEPT_VERSIONS - 1 :]:
        _remove(stale)


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path, ignore_errors=True)
    else:
        path.unlink(missing_ok=True)
