"""Find the clause, known silence or added passage that answers an open question."""

from importlib import import_module
from typing import TYPE_CHECKING

from assistant.retrieval.cache import CacheError, cached_folder
from assistant.retrieval.model import ModelUnavailable
from assistant.retrieval.passage import Passage
from assistant.retrieval.privacy import set_tracing
from assistant.retrieval.progress import Progress, part_of
from assistant.retrieval.words import words_in

if TYPE_CHECKING:
    from assistant.retrieval.documents import DocumentHit, DocumentLibrary
    from assistant.retrieval.embedder import Embedder, Vectors, load_embedder
    from assistant.retrieval.keywords import KeywordIndex, stems, subject_stems
    from assistant.retrieval.library import Hit, Library
    from assistant.retrieval.stored_vectors import cached_vectors

__all__ = [
    "CacheError",
    "DocumentHit",
    "DocumentLibrary",
    "Embedder",
    "Hit",
    "KeywordIndex",
    "Library",
    "ModelUnavailable",
    "Passage",
    "Progress",
    "Vectors",
    "cached_folder",
    "cached_vectors",
    "load_embedder",
    "part_of",
    "set_tracing",
    "stems",
    "subject_stems",
    "words_in",
]

# These pull in NumPy, LangChain or Chroma, so they are imported when first asked for.
_LAZY = {
    "DocumentHit": "documents",
    "DocumentLibrary": "documents",
    "Embedder": "embedder",
    "Hit": "library",
    "KeywordIndex": "keywords",
    "Library": "library",
    "Vectors": "embedder",
    "cached_vectors": "stored_vectors",
    "load_embedder": "embedder",
    "stems": "keywords",
    "subject_stems": "keywords",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)
