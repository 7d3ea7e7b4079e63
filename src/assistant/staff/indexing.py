"""Keep the search in step with the added documents, on a thread that no visitor has to wait for."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from assistant.retrieval import Passage, Progress, part_of
from assistant.staff.records import Document

if TYPE_CHECKING:
    from assistant.retrieval import DocumentLibrary

GRACE_SECONDS = 1.5  # enough for a short document, or for one whose vectors are in the cache
RETRY_SECONDS = 300
_POLL_SECONDS = 0.1
_log = logging.getLogger(__name__)


class _Job(threading.Thread):
    """One pass over the documents. It outlives whoever asked for it."""

    def __init__(self, documents: Sequence[Document], work: Callable[["_Job"], None]) -> None:
        super().__init__(target=work, args=(self,), name="indexing", daemon=True)
        self.documents = documents
        self.began = time.monotonic()
        self.progress: tuple[float, str] | None = None
        self.failure: Exception | None = None

    def report(self, done: float, words: str) -> None:
        self.progress = (done, words)

    @property
    def age(self) -> float:
        return time.monotonic() - self.began


class Indexer:
    def __init__(self, library: "DocumentLibrary", passages: Callable[[str], list[Passage]]) -> None:
        self._library = library
        self._passages = passages
        self._starting = threading.Lock()
        self._job: _Job | None = None
        self._held: tuple[Document, ...] = ()

    def left_out(self, documents: Sequence[Document]) -> tuple[str, ...]:
        """The titles of those that a search does not reach now."""
        return tuple(document.title for document in documents if document not in self._held)

    def follow(self, documents: Sequence[Document]) -> None:
        """Start on any change, and wait only until the work is `GRACE_SECONDS` old."""
        if job := self._job_for(documents, RETRY_SECONDS):
            job.join(max(GRACE_SECONDS - job.age, 0))

    def finish(self, documents: Sequence[Document], progress: Progress | None = None) -> None:
        """Wait until all are indexed, or raise what kept one out. The work goes on if the caller leaves."""
        while job := self._job_for(documents, retry_after=0):
            while job.is_alive():
                job.join(_POLL_SECONDS)
                if progress and job.progress:
                    progress(*job.progress)
            if job.documents == documents:
                if job.failure:
                    raise job.failure
                return

    def _job_for(self, documents: Sequence[Document], retry_after: float) -> _Job | None:
        with self._starting:
            job = self._job
            if job and job.is_alive():
                return job
            has_just_failed = job and job.failure and job.documents == documents and job.age < retry_after
            if has_just_failed or set(documents) == set(self._held):
                return None
            self._job = _Job(documents, self._index)
            self._job.start()
            return self._job

    def _index(self, job: _Job) -> None:
        """One at a time, so that a document that fails keeps no other out."""
        new = [document for document in job.documents if document not in self._held]
        self._hold(job, tuple(document for document in self._held if document in job.documents), None)
        for done, document in enumerate(new):
            step = part_of(job.report, done / len(new), (done + 1) / len(new), f"Indexing {document.title}")
            self._hold(job, (*self._held, document), step)

    def _hold(self, job: _Job, documents: tuple[Document, ...], progress: Progress | None) -> None:
        try:
            self._library.sync([(each.id, each.title) for each in documents], self._passages, progress)
        except Exception as error:
            _log.warning("An added document cannot be searched. %s", error)
            job.failure = error
        else:
            self._held = documents
