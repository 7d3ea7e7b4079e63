"""The Python API: an Assistant, and its conversations."""

import logging
import threading
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from assistant.dialogue.answer import Answer
from assistant.dialogue.conversation import Dialogue
from assistant.dialogue.responder import Responder
from assistant.retrieval import CacheError, Progress, part_of
from assistant.settings import Settings
from assistant.staff import Records, StaffStore, StoreError, village_today
from assistant.staff.indexing import Indexer

if TYPE_CHECKING:
    from assistant.llm import Reworder
    from assistant.retrieval import Embedder

_log = logging.getLogger(__name__)


class Assistant:
    """Holds the models and indexes, which load at the first question. Make one; threads may share it."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings()
        self.store = StaffStore(self.settings.data_dir)
        self._loading = threading.Lock()
        self._loaded: Responder | None = None
        self._indexer: Indexer | None = None
        self._store_fault = ""
        self._reworder: Reworder | None = None
        if self.settings.llm:
            from assistant import llm

            self._reworder = llm.Reworder(self.settings, self._embedder)

    @property
    def ready(self) -> bool:
        return self._loaded is not None

    def today(self) -> date:
        """The date in Wisconsin."""
        return village_today()

    def conversation(self, today: date | None = None) -> "Conversation":
        return Conversation(self, today)

    def records(self) -> Records:
        """What staff have supplied, and what of it is out of reach. A fault is logged once, never raised."""
        try:
            records = self.store.records()
        except StoreError as error:
            if self._store_fault != str(error):
                self._store_fault = str(error)
                _log.error("%s", error)
            return Records(unavailable=True)
        self._store_fault = ""
        unsearched = self._indexer.left_out(records.documents) if self._indexer else ()
        return replace(records, unsearched=unsearched) if unsearched else records

    def warm(self, progress: Progress | None = None) -> None:
        """Load the models, and build any index that is missing. Added documents that fail are left out."""
        _, indexer = self._started(progress)
        with suppress(CacheError, StoreError):  # the indexer and `records` log these
            indexer.finish(self.store.records().documents, progress)

    def index_documents(self, progress: Progress | None = None) -> None:
        """Wait until the documents that staff added can be searched. Raises what keeps one out."""
        _, indexer = self._started(progress)
        indexer.finish(self.store.records().documents, progress)

    def _embedder(self) -> "Embedder":
        from assistant.retrieval import load_embedder

        return load_embedder(self.settings.embedding_model)

    def _responder_now(self) -> Responder:
        """A long document takes minutes to index. Meanwhile, questions are answered without it."""
        if not self.ready:
            self.warm()
        responder, indexer = self._started(None)
        if not (records := self.records()).unavailable:
            indexer.follow(records.documents)
        return responder

    def _started(self, progress: Progress | None) -> tuple[Responder, Indexer]:
        with self._loading:
            if not (self._loaded and self._indexer):
                from threadpoolctl import threadpool_limits

                responder = self._load(progress)
                # Our products are small, and after each one an idle OpenBLAS thread spins on a whole core.
                threadpool_limits(1, "blas")
                self._indexer = Indexer(responder.documents, self.store.passages)
                self._loaded = responder
            return self._loaded, self._indexer

    def _load(self, progress: Progress | None) -> Responder:
        if progress:
            progress(0, "Loading the language model")
        from assistant.reading.adapter import Adapter
        from assistant.reading.linker import Linker
        from assistant.reading.reader import Reader
        from assistant.reading.router import Router
        from assistant.reading.spelling import Speller
        from assistant.reading.tagger import Tagger
        from assistant.reading.vocabulary import plain_words
        from assistant.retrieval import DocumentLibrary, Library

        cache_dir, embedder = self.settings.cache_dir, self._embedder()
        tagger = Tagger.cached(cache_dir)
        router = Router(cache_dir, embedder, part_of(progress, 0.15, 0.85, "Learning to read questions"))
        library = Library(self.settings, embedder, part_of(progress, 0.85, 1, "Indexing the ordinance"))
        speller = Speller(sorted(router.familiar | plain_words()), embedder.known_words())
        reader = Reader(speller, tagger, Adapter(embedder), Linker.cached(cache_dir), router)
        return Responder(reader, library, DocumentLibrary(self.settings, embedder))


class Conversation(Dialogue):
    """One person's questions and facts. Conversations share nothing."""

    def __init__(self, assistant: Assistant, today: date | None) -> None:
        self._store, self._reworder = assistant.store, assistant._reworder
        adviser = self._reworder.propose if self._reworder else None
        super().__init__(
            assistant._responder_now, assistant.records, lambda: today or assistant.today(), adviser
        )

    def ask(self, message: str) -> Answer:
        answer = super().ask(message)
        if self._state.shown and self._state.shown.is_unanswered:
            self._store.keep_question(message, answer.text, "unanswered")
        return self._reworder.reword(message, answer) if self._reworder else answer
