"""The turns of one visitor's chat."""

from collections import deque
from dataclasses import dataclass
from datetime import date

from markupsafe import Markup

from assistant import Conversation
from assistant.case import Case, link
from assistant.dialogue.answer import Answer
from assistant.law.voice import Asker
from assistant.web.screen import MAX_TURNS, Said

MAX_WAITING = 5
_MAX_UNANSWERED = 3


@dataclass(eq=False)
class Turn:
    said: Said
    answer: Answer
    out_of_date: bool = False
    feedback: str = ""  # what became of "Not helpful"
    html: tuple[Markup, Markup] | None = None  # before and after its replies; drawn once


class Chat:
    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation
        self.turns: deque[Turn] = deque(maxlen=MAX_TURNS)
        self.waiting: deque[str] = deque()
        self.lost: list[Said] = []  # turns from before a reconnect, to go through again
        self._clerk_signed_in = False
        self._last_seen = conversation.case

    def set_clerk(self, is_signed_in: bool) -> None:
        """Without a sign-in, the conversation tells for itself who is asking."""
        if is_signed_in or self._clerk_signed_in:
            self.conversation.asker = Asker.CLERK if is_signed_in else Asker.APPLICANT
        self._clerk_signed_in = is_signed_in

    @property
    def said(self) -> list[Said]:
        return [*self.lost, *(turn.said for turn in self.turns)][-MAX_TURNS:]

    @property
    def latest_number(self) -> int:
        return said[-1].number if (said := self.said) else 0

    @property
    def unanswered(self) -> list[str]:
        """The latest questions that only staff can answer."""
        return list(dict.fromkeys(said.message for said in self.said if said.unanswered))[-_MAX_UNANSWERED:]

    def say(self, message: str) -> None:
        if len(self.waiting) < MAX_WAITING:
            self.waiting.append(message)

    def answer(self, message: str) -> bool:
        """Whether the message cleared everything for the next customer."""
        conversation = self.conversation
        said = Said(number=self.latest_number + 1, message=message, link=link.encode(conversation.case))
        customer = conversation.customer
        answer = conversation.ask(message) if message else conversation.refresh()
        if cleared := conversation.customer != customer:
            self.turns.clear()
            said.link = ""
        said.unanswered = bool(message) and answer.kind == "not_in_text"
        self.turns.append(Turn(said, answer))
        self._last_seen = conversation.case
        return cleared

    def bring_up_to_date(self) -> None:
        """After an edit, mark the answers that it overtook, and work the last one out again."""
        before, now = self._last_seen, self.conversation.case
        self._last_seen = now
        for turn in self.turns:
            turn.out_of_date |= _is_overtaken(turn.answer, before, now)
        if self.turns and self.conversation.out_of_date:
            last = self.turns[-1]
            last.out_of_date = True
            self.answer("")
            if not last.said.message:  # a run of edits leaves one new answer, not one for each
                self.turns.remove(last)

    def recall(self) -> None:
        """The same messages on the same facts give the same answers, and leave the same question open."""
        if not self.lost:
            return
        lost, self.lost, now = self.lost, [], self.conversation.case
        try:
            for said in lost:
                self.conversation.case = link.decode(said.link)
                self.bring_up_to_date()
                if said.message:
                    self.answer(said.message)
                if self.turns:
                    self.turns[-1].said.number = said.number
        finally:
            self.conversation.case = now


def _is_overtaken(answer: Answer, before: Case, now: Case) -> bool:
    if any(isinstance(finding, date) for finding in answer.findings.values()):
        return (before.dates, before.extensions) != (now.dates, now.extensions)
    is_about_the_work = answer.findings.keys() & {"erosion_permit", "stormwater_permit", "fee_amount"}
    return bool(is_about_the_work) and (before.parts, before.facts) != (now.parts, now.facts)
