"""The one assistant that all visitors share, and the thread that warms its models."""

import gc
import logging
import threading

import streamlit as st

from assistant import Assistant
from assistant.law import KnowledgeError
from assistant.retrieval import CacheError, ModelUnavailable
from assistant.staff import StaffError

_log = logging.getLogger(__name__)
_HEAD_START = 1.0  # seconds for the first page to fetch its scripts before the imports slow the server


def explain(error: Exception) -> str:
    """What a visitor is told. Our own errors name their remedy; any other goes to the log."""
    if isinstance(error, ModelUnavailable | CacheError | StaffError | KnowledgeError):
        return str(error)
    _log.error("Unexpected failure", exc_info=error)
    return "Something went wrong on our side. Your entries are kept, so please try again."


class Service:
    def __init__(self, assistant: Assistant) -> None:
        self.assistant = assistant
        self.progress = (0.0, "Starting")
        self.failure: str | None = None
        self._lock = threading.Lock()
        self._started = False

    def warm(self) -> None:
        """Start loading the models, once, without waiting for them."""
        with self._lock:
            if not self._started:
                self._started = True
                loader = threading.Timer(_HEAD_START, self._load)
                loader.daemon = True
                loader.start()

    def retry(self) -> None:
        with self._lock:
            if self.failure:
                self.failure, self._started = None, False
        self.warm()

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
