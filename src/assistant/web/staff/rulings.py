"""Settling the points that the text leaves to the Village."""

from datetime import date

import streamlit as st

from assistant.law import load_points
from assistant.staff import InputError, drafts
from assistant.staff.entries import Kind, VillageEntry
from assistant.web.staff.desk import Desk
from assistant.web.staff.entries import history, propose, read_start, start_field
from assistant.web.text import tag

_LEAD = (
    "The ordinance leaves these points to the Village. From a ruling's date, every answer follows it and "
    "cites it, apart from the ordinance."
)


def render(desk: Desk) -> None:
    law, points = desk.store.records().law_on(desk.store.today()), load_points()
    st.html(tag("h2", "Enter a ruling") + tag("p", _LEAD))
    name = st.selectbox("Point", list(points), format_func=lambda name: points[name].title, width=420)
    point, ruling = points[name], law.ruling(name)
    now = f"{law.meaning(ruling)} {ruling.label}." if ruling else "Not settled: it is the Village's call."
    st.html(tag("p", tag("strong", "Today: "), now))
    with st.form(desk.key("ruling"), border=False, width=640):
        answer = st.radio(
            law.figures.fill(point.question),
            list(point.answers),
            index=None,
            format_func=lambda answer: law.figures.fill(point.answers[answer]),
            key=desk.key(f"answer-{name}"),
        )
        by = st.text_input("Who decided", max_chars=drafts.MAX_LABEL, key=desk.key("by"))
        start = start_field(desk, "ruling")
        note = st.text_input(
            "Note (optional, shown to visitors)", max_chars=drafts.MAX_NOTE, key=desk.key("ruling-note")
        )
        if st.form_submit_button("Check this ruling", type="primary"):
            propose(desk, lambda: _draft(name, answer, by, read_start(start), note))
    history(desk, Kind.RULING)


def _draft(point: str, answer: str | None, by: str, start: date, note: str) -> VillageEntry:
    if answer is None:
        raise InputError("Choose an answer.")
    return drafts.ruling(point, answer, by, start, note)
