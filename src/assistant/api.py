"""The Python API: an Assistant, and its conversations."""

import threading
from datetime import date
from typing import TYPE_CHECKING

from assistant.dialogue.answer import Answer
from assistant.dialogue.conversation import Dialogue
from assistant.dialogue.responder import Responder
from assistant.retrieval import Progress, part_of
from assistant.settings import Settings
from assistant.staff import StaffStore, village_today

if TYPE_CHECKING:
    from assistant.llm import Reworder
    from assistant.retrieval import Embedder


class Assistant:
    """Holds the models and indexes, which load at the first question. Make one; threads may share it."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings()
        self.store = StaffStore(self.settings.data_dir)
        self._loading = threading.Lock()
        self._loaded: Responder | None = None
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

    def warm(self, progress: Progress | None = None) -> None:
        """Load the models, and build any index that is missing."""
        self._responder(progress)

    def index_documents(self, progress: Progress | None = None) -> None:
        """Index the documents that staff added now, rather than at the next question."""
        self._responder(progress)

    def _embedder(self) -> "Embedder":
        from assistant.retrieval import load_embedder

        return load_embedder(self.settings.embedding_model)

    def _responder_now(self) -> Responder:
        """A long document takes minutes to index. Meanwhile, other questions are answered without it."""
        loaded = self._loaded
        return loaded if loaded and loaded.documents.is_syncing else self._responder()

    def _responder(self, progress: Progress | None = None) -> Responder:
        with self._loading:
            responder = self._loaded or self._load(progress)
        documents = [(document.id, document.title) for document in self.store.records().documents]
        responder.documents.sync(documents, self.store.passages, progress)
        self._loaded = responder
        return responder

    def _load(self, progress: Progress | None) -> Responder:
        if progress:
            progress(0, "Loading the language model")
        from assistant.reading.router import Router
        from assistant.retrieval import DocumentLibrary, Library

        embedder = self._embedder()
        router = Router(
            self.settings.cache_dir, embedder, part_of(progress, 0.05, 0.8, "Learning to read questions")
        )
        library = Library(self.settings, embedder, part_of(progress, 0.8, 1, "Indexing the ordinance"))
        self._loaded = Responder(router, library, DocumentLibrary(self.settings, embedder))
        return self._loaded


class Conversation(Dialogue):
    """One person's questions and facts. Conversations share nothing."""

    def __init__(self, assistant: Assistant, today: date | None) -> None:
        super().__init__(
            assistant._responder_now, assistant.store.records, lambda: today or assistant.today()
        )
        self._store = assistant.store
        self._rewording = assistant._reworder.session() if assistant._reworder else None

    def ask(self, message: str) -> Answer:
        answer = self._rewording.ask(message, super().ask) if self._rewording else super().ask(message)
        is_unanswered = answer.kind in ("not_in_text", "out_of_scope") or not answer.understood
        if is_unanswered and message.strip():
            self._store.keep_question(message, answer.text, "unanswered")
        return answer

    def reset(self) -> None:
        super().reset()
        if self._rewording:
            self._rewording.reset()
