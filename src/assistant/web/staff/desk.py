"""A signed-in clerk's view of the store. Every change and download goes through it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from mimetypes import guess_type
from uuid import uuid4

import streamlit as st
from markupsafe import Markup

from assistant.staff import StaffError, StaffStore
from assistant.staff.access import Pass
from assistant.web.blocks import notice
from assistant.web.text import Content, bullets, tag


@dataclass
class Desk:
    store: StaffStore
    access: Pass
    outcome: Markup | None = None  # of the last action, to show once
    changes: int = 0

    def key(self, name: str) -> str:
        """A field with this key is emptied by a change, and keeps its entry after a refusal."""
        return f"staff-{name}-{self.changes}"

    def act(self, change: Callable[[], Content]) -> None:
        """Make a change that returns its own confirmation, and draw the page again."""
        try:
            self.access.check()
            outcome = notice(change())
            self.changes += 1
        except StaffError as error:
            outcome = refusal(error)
        self.outcome = tag("div", outcome, role="status", data_reveal=uuid4().hex, data_block="center")
        st.rerun()

    def download(self, label: str, filename: str, content: Callable[[], bytes]) -> None:
        """The file is made in a run of the page, which an expired sign-in never gets this far into."""
        if not st.button(label):
            return
        try:
            made = content()
        except StaffError as error:
            st.html(refusal(error))
        else:  # the browser presses this hidden button, and fetches the file however large it is
            st.download_button(
                label, made, filename, guess_type(filename)[0], f"file-{uuid4().hex}", on_click="ignore"
            )


def refusal(error: StaffError) -> Markup:
    return notice(tag("p", tag("strong", "There is a problem")), bullets(str(error).splitlines()), alert=True)


def table(header: Sequence[str], rows: Iterable[Sequence[Content]]) -> Markup:
    head = tag("thead", tag("tr", [tag("th", name, scope="col") for name in header]))
    body = (
        tag("tr", [tag("td", cell, data_label=name) for name, cell in zip(header, row, strict=True)])
        for row in rows
    )
    return tag("table.records", head, tag("tbody", body))


def row_with_button(text: Content, label: str, key: str) -> bool:
    with st.container(key=f"staff-row-{key}", horizontal=True, vertical_alignment="center"):
        st.html(tag("p", text))
        return st.button(label, key=f"staff-{key}")
