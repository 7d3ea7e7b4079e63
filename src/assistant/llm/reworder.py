"""Put the model around a conversation, falling back on the default answer at any doubt."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from assistant.dialogue.answer import Answer
from assistant.llm.client import Client, Unusable, log
from assistant.llm.guard import check_proposal, check_wording
from assistant.llm.prompts import request_proposal, request_wording
from assistant.llm.statements import sentences, statements, summary_of
from assistant.settings import Settings

if TYPE_CHECKING:
    from assistant.retrieval import Embedder

MAX_TEXT = 2000
RELEVANCE_MARGIN = 0.1  # how much further from the question than the best statement a wording may be
MIN_LIKENESS = 0.3  # between a message and its restatement

_YES = re.compile(r"(?:y|yes|yeah|yep|yup|correct|right|exactly|ok|okay|sure)(?: please| thanks| i did)?")
_NO = re.compile(r"(?:n|no|nope|not really)(?: thanks| thank you)?")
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

    def session(self) -> "Session":
        return Session(self)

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

    def propose(self, message: str) -> str:
        """What the person may have meant, or an empty string."""
        if not self._client or not message.strip():
            return ""
        try:
            if question := request_proposal(self._client, message):
                check_proposal(question, message)
                if self._likeness(message, [question])[0] < MIN_LIKENESS:
                    raise Unusable("the proposal is unlike the message")
        except Unusable as reason:
            log.warning("Gave the default answer: %s.", reason)
            return ""
        return question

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
        return [float(score) for score in vectors[1:] @ vectors[0]]


class Session:
    """One conversation's proposal, which waits for one reply."""

    def __init__(self, reworder: Reworder) -> None:
        self._reworder = reworder
        self._waiting: tuple[str, Answer] | None = None

    def ask(self, message: str, ask: Callable[[str], Answer]) -> Answer:
        """Answer through the conversation's default `ask`."""
        waiting, self._waiting = self._waiting, None
        if waiting:
            proposal, abstention = waiting
            reply = " ".join(re.sub(r"[,.!]", " ", message).lower().split())
            if _YES.fullmatch(reply):
                return self._reworder.reword(proposal, ask(proposal))
            if _NO.fullmatch(reply):  # the conversation never asked, and would take it for a fact
                return abstention.model_copy(update={"kind": "question", "understood": True})

        answer = ask(message)
        if answer.understood:
            return self._reworder.reword(message, answer)
        # While the conversation waits on a question of its own, a "yes" would be ambiguous.
        if answer.kind == "question" or answer.findings or "Yes" in answer.options:
            return answer
        if not (proposal := self._reworder.propose(message)):
            return answer
        self._waiting = proposal, answer
        return Answer(
            kind="question",
            text=f"Did you mean “{proposal}”",
            facts=answer.facts,
            options=("Yes", "No"),
            understood=False,
            ai_worded=True,
        )

    def reset(self) -> None:
        self._waiting = None


def _can_be_reworded(answer: Answer) -> bool:
    """Only an opening paragraph that is one clause's summary, and no more, is ever replaced."""
    return (
        answer.kind == "passage"
        and not (answer.options or answer.findings)
        and bool(answer.citations)
        # An added document has no clause id, so the model never sees one, nor any order in it.
        and all(citation.clause_id for citation in answer.citations)
        and answer.text.partition("\n\n")[0] == summary_of(answer.citations[0])
    )


def _remarks(answer: Answer, said: str) -> list[str]:
    """What must outlast the rewording: the summary's word on gaps in the text, and later paragraphs."""
    summary, *later = answer.text.split("\n\n")
    gaps = [sentence for sentence in sentences(summary) if _GAP.search(sentence) and sentence not in said]
    return [" ".join(gaps), *later] if gaps else later
