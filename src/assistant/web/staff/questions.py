"""What people could not get answered."""

from functools import partial

import streamlit as st

from assistant.rules.display import counted
from assistant.staff import KEPT_DAYS, questions_csv
from assistant.staff.questions import REASONS
from assistant.web.blocks import details
from assistant.web.staff.desk import Desk
from assistant.web.text import tag

_SHOWN = 50


def render(desk: Desk) -> None:
    keeping = desk.store.records().keeps_questions
    lead = (
        f"When this is on, the app tells visitors and keeps unanswered questions and thumbs-down answers for "
        f"{KEPT_DAYS} days. It does not record who asked, and removes the phone numbers and addresses "
        "that it recognizes. Names and some addresses get through."
    )
    state = tag("strong", "Questions are being kept." if keeping else "Questions are not being kept.")
    st.html(tag("h2", "What people could not get answered") + tag("p", lead) + tag("p", state))
    if st.button("Stop keeping questions" if keeping else "Start keeping questions"):
        desk.act(partial(_switch, desk, not keeping))
    _list(desk)


def _list(desk: Desk) -> None:
    kept = desk.store.kept_questions()
    more = tag("p", f"These are the newest {_SHOWN}. The download has them all.") if kept[_SHOWN:] else ""
    st.html(tag("h2", f"{counted(len(kept), 'question')} kept") + more)
    with st.container(horizontal=True):
        st.button("Refresh the list")  # a reload would sign the clerk out
        if kept:
            desk.download(
                "Download as CSV", "questions.csv", lambda: questions_csv(desk.store.kept_questions())
            )
            if st.button("Delete all"):
                _confirm_clearing(desk)
    for each in kept[:_SHOWN]:
        with st.container(key=f"staff-row-question-{each.id}", horizontal=True):
            why = tag("span.hint", f"{each.day}, {REASONS[each.reason].lower()}")
            st.html(tag("p", each.question, why) + details("The answer given", each.answer))
            if st.button("Delete", key=f"staff-question-{each.id}"):
                desk.act(partial(_delete, desk, each.id))


@st.dialog("Delete all kept questions?")
def _confirm_clearing(desk: Desk) -> None:
    st.html(tag("p", "They cannot be brought back."))
    with st.container(horizontal=True):
        if st.button("Yes, delete them", type="primary"):
            desk.act(lambda: f"Deleted {counted(desk.store.clear_questions(), 'question')}.")
        if st.button("Cancel"):
            st.rerun()


def _delete(desk: Desk, kept_id: str) -> str:
    desk.store.delete_question(kept_id)
    return "Deleted the question."


def _switch(desk: Desk, keep: bool) -> str:
    desk.store.set_keeping_questions(keep)
    if keep:
        return "The app now keeps questions, and says so under the chat."
    return f"No more questions are kept. Those already kept are deleted when {KEPT_DAYS} days old."
