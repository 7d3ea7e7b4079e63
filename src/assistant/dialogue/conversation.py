"""One person's conversation. Corrections, what-ifs, "why?" and starting over are handled here, once."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date

from assistant.case import Case, Command, apply
from assistant.case.totals import project_of, with_project
from assistant.dialogue import MAX_MESSAGE
from assistant.dialogue.answer import Answer
from assistant.dialogue.responder import Responder
from assistant.dialogue.state import State, Turn
from assistant.dialogue.wording import merged, paragraphs, recap, village_hall, with_more
from assistant.reading.message import Message
from assistant.reading.project import Description
from assistant.reading.routes import SCREENING
from assistant.reading.vocabulary import cue
from assistant.rules import Permit, PermitDates, Project
from assistant.staff import Records

_MOST_FIGURES = 20
_NEW_TOPIC_WITHIN = 40  # characters from the start of a message


def _declined(text: str) -> Answer:
    return Answer(kind="out_of_scope", text=text)


def _is_foreign(written: str) -> bool:
    letters = [c for c in written if c.isalpha()]
    if sum(ord(c) > 0x24F for c in letters) > len(letters) / 3:
        return True
    words = re.findall(r"[^\W\d]+", written.lower())
    foreign = {word for word in words if cue("foreign").fullmatch(word)}
    return len(foreign) >= 2 and len(foreign) >= len(words) / 6


def _after_reset(message: Message) -> str | None:
    """What is left of a message that starts a new case; None if it does not."""
    opening = cue("reset_opening").match(message.words)
    if opening and re.match(r" ?(?:[:,.;!-]|$)", message.words[opening.end() :]):
        return message.text[opening.end() :]
    resets = [
        m
        for m in message.find("reset")
        if m.start() < _NEW_TOPIC_WITHIN and not message.is_negated(m.start())
    ]
    resets = [
        m
        for m in resets
        if not message.precedes("preposition", m.start(), skip=1)
        or message.precedes("moving_on", m.start(), skip=2)
    ]
    return message.text[resets[-1].end() :] if resets else None


def _asks_why(message: Message) -> bool:
    rest = cue("why_words").sub("", cue("filler").sub("", cue("why").sub("", message.words)))
    return message.has("why") and not re.search(
        r"\w", cue("erosion").sub("", cue("stormwater").sub("", rest))
    )


def _explanation(last: Answer | None) -> Answer:
    if last is None:
        return _declined("There is no answer to explain yet. Tell me about your project, or ask a question.")
    if not last.trace:
        sources = "; ".join(citation.label for citation in last.citations[:3])
        return last.model_copy(
            update={"text": paragraphs(f"That comes from {sources}." if sources else "", last.text)}
        )
    deciding = [step.text for step in last.trace if step.text.split(": ", 1)[-1] in last.text]
    steps = "\n".join(f"- {text}" for text in deciding or [step.text for step in last.trace])
    result = re.split(r"(?<=[a-z\d)])\. ", last.text, maxsplit=1)[0].rstrip(".")
    assumed = recap((), last.assumptions) if "erosion_permit" in last.findings else ""
    return last.model_copy(
        update={"text": paragraphs(f"{result}. Here is how that was decided:\n{steps}", assumed)}
    )


def _carries_on(supposed: State, message: Message) -> bool:
    """A reply to the what-if's question, or one more change to its sum."""
    if supposed.asked:
        return not message.asks
    return supposed.open_route == "forfeiture" and message.opens_with("and_then") and not message.supposes


class Dialogue:
    def __init__(
        self, responder: Callable[[], Responder], records: Callable[[], Records], today: Callable[[], date]
    ) -> None:
        self._responder, self._records, self._today = responder, records, today
        self._state = State()
        self._case = Case()
        self._has_moved_on = False  # an earlier customer's facts were cleared
        self._supposed: State | None = None  # the last what-if, while it may still be continued

    @property
    def project(self) -> Project:
        return self._state.description.project

    @project.setter
    def project(self, project: Project) -> None:
        if project != self.project:
            self._state = replace(
                self._state, description=Description.of(project), open_route=SCREENING, asked=None
            )
            self._supposed = None

    @property
    def dates(self) -> PermitDates:
        return self._state.dates

    @dates.setter
    def dates(self, dates: PermitDates) -> None:
        self._state = replace(self._state, dates=dates)

    @property
    def case(self) -> Case:
        if project_of(self._case) != self.project:
            self._case = replace(with_project(self._case, self.project), confirmed=False)
        return replace(self._case, dates=self.dates)

    @case.setter
    def case(self, case: Case) -> None:
        self._case, self.project, self.dates = case, project_of(case), case.dates

    def send(self, *commands: Command) -> None:
        self.case = apply(self.case, commands)

    @property
    def permit(self) -> Permit | None:
        return self._state.permit

    def reset(self) -> None:
        self._has_moved_on = self._has_moved_on or self._state != State()
        self._state, self._supposed = State(), None

    def ask(self, message: str) -> Answer:
        if not re.search(r"\w", message):
            return _declined(
                "Your message is empty or has no words. Tell me about your project, or ask a question."
            )
        if len(message) > MAX_MESSAGE:
            return _declined(
                f"Your message is too long: {len(message):,} characters, and the limit is "
                f"{MAX_MESSAGE:,}. Please shorten it."
            )
        if _is_foreign(message):
            return _declined(
                "I can read only English, and I will not guess. Please ask in English. "
                f"{village_hall()} (Solo entiendo inglés.)"
            )

        responder = self._responder()
        read = responder.router.speller.read(message)
        if len(read.quantities) + len(read.dates) > _MOST_FIGURES:
            text = (
                f"That has more than {_MOST_FIGURES} figures, too many for me to keep apart. What are the "
                "totals?"
            )
            return Answer(kind="question", text=text)
        if self._has_moved_on and read.has("earlier_customer"):
            self.reset()
            return Answer(
                kind="question", text="I keep nothing about an earlier customer. What was that project?"
            )
        if (rest := _after_reset(read)) is not None:
            self.reset()
            read = Message.parse(rest.lstrip(" :,.;!-"))
            if not re.search(r"[\w#]", cue("filler").sub("", read.words)):
                return Answer(
                    kind="question",
                    text="Starting fresh: I have cleared everything. What is the project, or the question?",
                )
        answer = _explanation(self._state.last) if _asks_why(read) else self._respond(responder, read)
        return merged([answer])

    def _respond(self, responder: Responder, message: Message) -> Answer:
        before = self._state
        continues = self._supposed if self._supposed and _carries_on(self._supposed, message) else None
        turn = Turn(message, continues or before, self._today(), self._records())
        answer = responder.respond(turn)
        after = turn.state
        facts = ("description", "dates", "rain", "cover", "violations")
        changed = [name for name in facts if getattr(after, name) != getattr(before, name)]
        had_them = any(getattr(before, name) != getattr(State(), name) for name in changed)
        self._supposed = None
        if had_them and (continues or message.supposes):
            self._supposed = after
            after = replace(after, asked=before.asked, **{name: getattr(before, name) for name in facts})
            answer = with_more(answer, "That is only a what-if; I have kept your facts as they were.")
        self._state = after if answer.kind == "out_of_scope" else replace(after, last=answer)
        return answer
