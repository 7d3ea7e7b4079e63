"""One visitor's project and chat. It lives in their session and their URL, and nowhere else."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from itertools import count
from typing import Any

import streamlit as st
from markupsafe import Markup

from assistant import Assistant
from assistant.dialogue import describe
from assistant.dialogue.answer import Answer
from assistant.exports.review import Case, Review
from assistant.rules import Fact, PermitDates, Project
from assistant.rules.worksheet import AREA_FACTS, Worksheet
from assistant.staff import Records, StoreError
from assistant.web import link
from assistant.web.fields import Fields

MAX_TURNS = 30
MAX_WAITING = 5
_MAX_UNANSWERED = 3


@dataclass
class Turn:
    number: int
    message: str
    answer: Answer
    html: Markup  # drawn once, so that a long chat costs nothing to show again
    reported: bool = False


class Visit:
    def __init__(self, assistant: Assistant) -> None:
        self.assistant = assistant
        self.serial = count(1)
        self.actions: deque[Callable[[], object]] = deque()
        self.records = Records()
        self.store_problem: str | None = None
        self.expiry: threading.Timer | None = None
        self.clear()

    def clear(self) -> None:
        """Ready for the next customer."""
        self.customer = next(self.serial)
        self.conversation = self.assistant.conversation()
        self.turns: deque[Turn] = deque(maxlen=MAX_TURNS)
        self.waiting: deque[str] = deque()
        self.fields = Fields(self.serial)
        self._forms = Case()
        self.refused: dict[Fact, tuple[Decimal, str]] = {}
        self.in_acres: set[Fact] = set()
        self.asked: list[Fact] = []  # questions stay on the form once they are answered
        self.editing: tuple[str, int] | None = None
        self.shows_all_turns = False
        self.came_from: tuple[str, str] | None = None  # the path and title of the page that cited a clause
        self.link_problem: str | None = None

    def refresh(self) -> None:
        """Take in what was typed and clicked since the last run, and what staff have changed."""
        self.fields.absorb()
        while self.actions:
            self.actions.popleft()()
        try:
            self.records, self.store_problem = self.assistant.store.records(), None
        except StoreError as error:
            self.records, self.store_problem = Records(), str(error)

    def button(self, label: str, action: Callable[[], object], **options: Any) -> None:
        """The action waits for `refresh`, so that an entry typed just before the click comes first."""
        st.button(label, on_click=self.actions.append, args=(action,), **options)

    @property
    def case(self) -> Case:
        return replace(self._forms, project=self.conversation.project, dates=self.conversation.dates)

    def update(self, **changes: Any) -> None:
        self._adopt(replace(self.case, **changes))

    def _adopt(self, case: Case) -> None:
        self._forms, self.link_problem = case, None
        self.conversation.project, self.conversation.dates = case.project, case.dates

    def open_link(self, token: str) -> None:
        try:
            self._adopt(link.decode(token))
        except link.LinkError as error:
            self.link_problem = str(error)

    def set_fact(self, fact: Fact, value: object = None, unsure: bool = False) -> None:
        project = self.case.project
        self.refused.pop(fact, None)
        changes: dict[str, Any] = {
            fact: getattr(Project(), fact) if value is None else value,
            "unsure": project.unsure | {fact} if unsure else project.unsure - {fact},
        }
        self.update(project=replace(project, **changes))

    def set_date(self, name: str, day: date | None) -> None:
        self.update(dates=replace(self.case.dates, **{name: day}))

    def set_worksheet(self, worksheet: Worksheet) -> None:
        before = self.case
        takes_over = worksheet.rows or before.worksheet.governs(before.project)
        self.update(
            worksheet=worksheet,
            project=worksheet.applied_to(before.project) if takes_over else before.project,
        )
        self.refused = {fact: entry for fact, entry in self.refused.items() if fact not in AREA_FACTS}
        self._drop_stale_entries(before.project)

    def say(self, message: str) -> None:
        if len(self.waiting) < MAX_WAITING:
            self.waiting.append(message)

    def ask(self, message: str) -> Answer:
        before = self.case
        answer = self.conversation.ask(message)
        now = self.case
        if now != before and (now.project, now.dates) == (Project(), PermitDates()):
            self._forms = Case()
        self.link_problem = None
        self._drop_stale_entries(before.project)
        return answer

    def _drop_stale_entries(self, before: Project) -> None:
        for fact in Fact:
            if getattr(before, fact) != getattr(self.case.project, fact):
                self.refused.pop(fact, None)
                self.in_acres.discard(fact)

    def review(self) -> Review:
        refused = tuple(f"{describe.LABELS[fact]}: {message}" for fact, (_, message) in self.refused.items())
        return Review(self.case, self.assistant.today(), self.records, refused)

    @property
    def unanswered(self) -> list[str]:
        """The latest questions that only staff can answer."""
        asked = (turn.message for turn in self.turns if turn.answer.kind == "not_in_text")
        return list(dict.fromkeys(asked))[-_MAX_UNANSWERED:]
