"""One visitor's project and chat. It lives in their session and their browser, and nowhere else."""

import threading
from base64 import b64encode
from dataclasses import replace
from secrets import token_urlsafe
from typing import Any

from markupsafe import Markup

from assistant import Assistant
from assistant.case import Case, Command, Review, link
from assistant.law import Law
from assistant.staff import Records
from assistant.web.chat import Chat
from assistant.web.screen import Screen


class Visit:
    def __init__(self, assistant: Assistant) -> None:
        self.assistant = assistant
        self.records = Records()
        self.expiry: threading.Timer | None = None
        self.regions: dict[str, str] = {}  # the HTML that this run has drawn for each
        self.screen = Screen()
        self.forget()

    def forget(self) -> None:
        """Become a visit that no browser knows."""
        self.id = token_urlsafe(9)
        self.handled = 0  # the number of the browser's last event
        self.regions = {}
        self._begin(Screen())

    def next_customer(self) -> None:
        self._begin(Screen(customer=self.customer + 1))

    def _begin(self, screen: Screen, chat: Chat | None = None) -> None:
        self.screen = screen
        self.chat = chat or Chat(self.assistant.conversation())
        self.search = ""  # on Read the ordinance
        self.came_from: tuple[str, str] | None = None  # the path and title of the page that cited a clause
        self.link_problem: str | None = None
        self.no_file = ""  # why the last download was not made
        self.shows_all_turns = False
        self.panel: tuple[object, Markup] | None = None  # as last drawn, with what it was drawn from
        self._file: dict[str, Any] | None = None
        self._focus: dict[str, Any] | None = None
        self._move: dict[str, Any] | None = None
        self._review: Review | None = None

    def resume(self, visit_id: str, screen: Screen) -> None:
        """Carry on from what a browser still shows. A message that it has sent since is answered again."""
        since = [*(turn.said.message for turn in self.chat.turns), *self.chat.waiting]
        self.id, self.handled = visit_id, 0
        self._begin(screen)
        self.open_link(screen.link)
        self.chat.conversation.case = replace(self.case, last_id=max(screen.last_id, self.case.last_id))
        self.chat.lost = screen.chat
        self.chat.waiting.extend(since)

    def open_link(self, token: str) -> None:
        try:
            self.chat.conversation.case = link.decode(token)
        except link.LinkError as error:
            self.link_problem = str(error)

    @property
    def customer(self) -> int:
        return self.screen.customer

    @property
    def case(self) -> Case:
        return self.chat.conversation.case

    @property
    def has_work(self) -> bool:
        return bool(self.case != Case() or self.chat.said or self.chat.waiting or self.screen.typed)

    @property
    def law(self) -> Law:
        return self.review().law

    def send(self, *commands: Command) -> None:
        self.chat.conversation.send(*commands)
        self.link_problem = None

    def ask(self, message: str) -> None:
        if self.chat.answer(message):
            self._begin(Screen(customer=self.customer + 1), self.chat)
        self.link_problem, self.shows_all_turns = None, False

    def review(self) -> Review:
        """The same one for as long as nothing changes, so that the rules run once."""
        typed = self.screen.typed.items()
        refused = tuple(each.problem for name, each in typed if each.problem and _is_a_size(name))
        review = Review(self.case, self.assistant.today(), self.records, refused)
        if self._review is None or self._review != review:
            self._review = review
        return self._review

    def focus(self, selector: str) -> None:
        self._focus = {"number": self.handled, "on": selector}

    def go_to(self, href: str) -> None:
        """The browser does it, because `st.switch_page` would add two entries to its history."""
        self._move = {"number": self.handled, "to": href}

    def hand_over(self, name: str, media_type: str, content: bytes) -> None:
        """The browser is offered the file until it says that it has it."""
        self._file = {
            "key": token_urlsafe(6),
            "name": name,
            "type": media_type,
            "content": b64encode(content).decode(),
        }

    def file_saved(self, key: str) -> None:
        if self._file and self._file["key"] == key:
            self._file = None

    def state(self) -> dict[str, Any]:
        """For browser/page.js. A link that could not be opened stays in the address, to be looked at."""
        case, screen = self.case, self.screen
        screen.link, screen.last_id, screen.chat = link.encode(case), case.last_id, self.chat.said
        return {
            "visit": self.id,
            "handled": self.handled,
            "screen": screen.model_dump(mode="json"),
            "address": None if self.link_problem else screen.link,
            "regions": self.regions,
            "focus": self._focus,
            "move": self._move,
            "file": self._file,
        }


def _is_a_size(field: str) -> bool:
    return field.startswith(("part-", "fact-"))
