"""Adding and removing days when the office is closed."""

from datetime import date
from functools import partial

import streamlit as st

from assistant.rules.display import long_date
from assistant.staff import InputError, read_date
from assistant.staff.drafts import MAX_LABEL
from assistant.web.staff.desk import Desk, row_with_button
from assistant.web.text import tag


def render(desk: Desk) -> None:
    lead = (
        "Deadlines already skip weekends and the usual holidays. Add any other day when the office is closed."
    )
    st.html(tag("h2", "Add a closed day") + tag("p", lead))
    with st.form(desk.key("closure"), border=False, width=420):
        typed = st.text_input("Date, for example 3/29/2027", key=desk.key("day"), autocomplete="off")
        reason = st.text_input(
            "Reason (optional, shown to residents)", max_chars=MAX_LABEL, key=desk.key("reason")
        )
        if st.form_submit_button("Add closed day", type="primary"):
            desk.act(partial(_add, desk, typed, reason))

    closures = desk.store.records().calendar.closures
    st.html(tag("h2", "Closed days added") + tag("p", None if closures else "None have been added."))
    for day, why in closures.items():
        if row_with_button([tag("strong", long_date(day)), why and f": {why}"], "Remove", f"reopen-{day}"):
            desk.act(partial(_remove, desk, day))


def _add(desk: Desk, typed: str, reason: str) -> str:
    if not typed.strip():
        raise InputError("Enter the date when the office is closed.")
    desk.store.add_closure(day := read_date(typed), reason)
    return f"Deadlines now skip {long_date(day)}."


def _remove(desk: Desk, day: date) -> str:
    desk.store.remove_closure(day)
    return f"Removed the closure on {long_date(day)}."
