"""The one assistant that all visitors share, and the thread that warms its models."""

import gc
import logging
import threading
import time

import streamlit as st

from assistant import Assistant
from assistant.law import KnowledgeError
from assistant.retrieval import CacheError, ModelUnavailable
from assistant.staff import StaffError

_log = logging.getLogger(__name__)
# The imports slow the whole server, so they wait these seconds for a first page.
_AFTER_LAUNCH = 3.0  # for a browser to arrive and be served
_AFTER_PAGE = 1.0  # and for that page to fetch its scripts
# The errors' own messages name the server's folders, so those go only to the log.
_FOR_VISITORS = {
    ModelUnavailable: "The search model could not be loaded or downloaded. Whoever runs this service should "
    "connect it to the internet once, or set ASSISTANT_EMBEDDING_MODEL to a copy of the model.",
    CacheError: "The search index cannot be saved. Whoever runs this service should free some space, or set "
    "ASSISTANT_CACHE_DIR to a folder that can be written.",
    StaffError: "The records that Village staff keep here cannot be read just now.",
    KnowledgeError: "One of this service's data files has a mistake. Its log names the file and the entry.",
}


def explain(error: Exception) -> str:
    """What a visitor is told. The cause goes to the log."""
    for kind, words in _FOR_VISITORS.items():
        if isinstance(error, kind):
            _log.error("%s", error)
            return words
    _log.error("Unexpected failure", exc_info=error)
    return "Something went wrong on our side. Your entries are kept, so please try again."


class Service:
    def __init__(self, assistant: Assistant) -> None:
        self.assistant = assistant
        self.progress = (0.0, "Starting")
        self.failure: str | None = None
        self._lock = threading.Lock()
        self._started = False
        self._page_drawn = threading.Event()

    def warm(self, page_drawn: bool = True) -> None:
        """Start loading the models, once, without waiting for them."""
        if page_drawn:
            self._page_drawn.set()
        with self._lock:
            if not self._started:
                self._started = True
                threading.Thread(target=self._load_behind_the_page, name="loading", daemon=True).start()

    def retry(self) -> None:
        with self._lock:
            if self.failure:
                self.failure, self._started = None, False
        self.warm()

    def _load_behind_the_page(self) -> None:
        if self._page_drawn.wait(_AFTER_LAUNCH):
            time.sleep(_AFTER_PAGE)
        self._load()

    def _load(self) -> None:
        try:
            self.assistant.warm(self._report)
        except Exception as error:
            self.failure = explain(error)
        else:
            gc.freeze()  # the models live as long as the process, so later collections can skip them

    def _report(self, done: float, words: str) -> None:
        self.progress = (min(max(done, 0.0), 1.0), words)


@st.cache_resource(show_spinner=False)
def shared_service() -> Service:
    return Service(Assistant())
