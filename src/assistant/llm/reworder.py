"""Let the model word a passage or propose a reading, falling back on the default answer at any doubt."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from assistant.dialogue.answer import Answer
from assistant.llm.client import Client, Unusable, log
from assistant.llm.guard import check_wording
from assistant.llm.prompts import request_proposal, request_wording
from assistant.llm.statements import sentences, statements, summary_of
from assistant.reading.proposals import Proposal, Query
from assistant.settings import Settings

if TYPE_CHECKING:
    from assistant.retrieval import Embedder

MAX_TEXT = 2000
RELEVANCE_MARGIN = 0.1  # how much further from the question than the best statement a wording may be

_GAP = re.compile(
    r"\b(?:text|our copy|this copy|village hall|we|no such|does not (?:say|name|define|give))\b", re.I
)


class Reworder:
    """One for the process; threads may share it."""

    def __init__(self, settings: Settings, embedder_factory: Callable[[], "Embedder"]) -> None:
        self._embedder = embedder_factory
        self._client: Client | None = None
        try:
            self._client = Client(settings)
        except Unusable as reason:
            log.warning("The language model is off: %s.", reason)

    def reword(self, message: str, answer: Answer) -> Answer:
        """The answer in the model's words if they pass the guard, and otherwise as it is."""
        if not self._client or not _can_be_reworded(answer):
            return answer
        try:
            text = self._wording(self._client, message, answer)
        except Unusable as reason:
            log.warning("Gave the default answer: %s.", reason)
            return answer
        return answer.model_copy(update={"text": text, "ai_worded": True})

    def propose(self, query: Query) -> Proposal | None:
        """What the person may have meant, where our own reader is unsure."""
        try:
            return request_proposal(self._client, query) if self._client else None
        except Unusable as reason:
            log.warning("Gave the default answer: %s.", reason)
            return None

    def _wording(self, client: Client, message: str, answer: Answer) -> str:
        retrieved = {citation.clause_id or "": citation for citation in answer.citations}
        wording = request_wording(client, message, retrieved)
        check_wording(wording, retrieved)

        # True statements can still dodge the question.
        decisive = answer.citations[0]
        chosen = [text for clause_id, text in wording if clause_id == decisive.clause_id]
        scores = self._likeness(message, [*chosen, *statements(decisive)])
        if not chosen or max(scores[: len(chosen)]) < max(scores) - RELEVANCE_MARGIN:
            raise Unusable("the wording leaves out what answers the question")

        worded = " ".join(f"{text.rstrip('.')} ({retrieved[clause].label})." for clause, text in wording)
        text = "\n\n".join([worded, *_remarks(answer, " ".join(text for _, text in wording))])
        if len(text) > MAX_TEXT:
            raise Unusable("the wording is too long")
        return text

    def _likeness(self, message: str, texts: Sequence[str]) -> list[float]:
        vectors = self._embedder().encode([message, *texts])
        return [float(score) for score in (vectors[1:] * vectors[0]).sum(axis=1)]


def _can_be_reworded(answer: Answer) -> bool:
    """Only an opening paragraph made of one clause's plain statements, and no more, is ever replaced."""
    return (
        answer.kind == "passage"
        and not answer.findings
        and bool(answer.citations)
        # An added document has no clause id, so the model never sees one, nor any order in it.
        and all(citation.clause_id and not citation.amendment for citation in answer.citations)
        and set(sentences(answer.text.partition("\n\n")[0]))
        <= set(sentences(summary_of(answer.citations[0])))
    )


def _remarks(answer: Answer, said: str) -> list[str]:
    """What must outlast the rewording: the summary's word on gaps in the text, and later paragraphs."""
    summary, *later = answer.text.split("\n\n")
    gaps = [sentence for sentence in sentences(summary) if _GAP.search(sentence) and sentence not in said]
    return [" ".join(gaps), *later] if gaps else later
