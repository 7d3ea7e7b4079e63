"""What people could not get answered."""

from functools import partial

import streamlit as st

from assistant.rules.display import counted
from assistant.staff import KEPT_DAYS, questions_csv
from assistant.staff.questions import REASONS
from assistant.web.blocks import details
from assistant.web.staff.desk import Desk, table
from assistant.web.text import tag

_SHOWN = 100


def render(desk: Desk) -> None:
    keeping = desk.store.records().keeps_questions
    lead = (
        f"When this is on, the app tells visitors and keeps unanswered questions and thumbs-down answers for "
        f"{KEPT_DAYS} days. It does not record who asked, and removes phone numbers, e-mail and "
        "street addresses. A name that someone types is not removed."
    )
    state = tag("strong", "Questions are being kept." if keeping else "Questions are not being kept.")
    st.html(tag("h2", "What people could not get answered") + tag("p", lead) + tag("p", state))
    if st.button("Stop keeping questions" if keeping else "Start keeping questions"):
        desk.act(partial(_switch, desk, not keeping))

    if kept := desk.store.kept_questions():
        more = tag("p", f"These are the newest {_SHOWN}. The download has them all.") if kept[_SHOWN:] else ""
        st.html(tag("h2", f"{counted(len(kept), 'question')} kept") + more)
        desk.download("Download as CSV", "questions.csv", lambda: questions_csv(desk.store.kept_questions()))
        rows = (
            (str(each.day), REASONS[each.reason], [each.question, details("The answer given", each.answer)])
            for each in kept[:_SHOWN]
        )
        st.html(table(("Day", "Why kept", "Question"), rows))


def _switch(desk: Desk, keep: bool) -> str:
    desk.store.set_keeping_questions(keep)
    if keep:
        return "The app now keeps questions, and says so under the chat."
    return f"No more questions are kept. Those already kept are deleted when {KEPT_DAYS} days old."
