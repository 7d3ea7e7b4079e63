"""Signing in, and the page's parts."""

from collections.abc import Callable
from functools import partial
from importlib.resources import files

import streamlit as st

from assistant import Assistant
from assistant.staff.access import IDLE_MINUTES, Gate
from assistant.staff.errors import AccessError, StoreError
from assistant.web.blocks import notice, title
from assistant.web.sign_in import DESK
from assistant.web.staff import amendments, backup, closures, details, documents, fees, questions, rulings
from assistant.web.staff.desk import Desk, refusal
from assistant.web.text import tag

_GATE = Gate()
_STYLE = f"<style>{files(__package__).joinpath('staff.css').read_text('utf-8')}</style>"


def render(assistant: Assistant) -> None:
    if assistant.settings.staff_password is None:
        return
    st.html(_STYLE)
    st.html(title("Staff", "Add what the ordinance leaves out. Residents see each change at once."))
    desk: Desk | None = st.session_state.get(DESK)
    if desk:
        try:
            desk.access.check()
        except AccessError as error:
            desk = st.session_state[DESK] = None
            st.html(notice(str(error), alert=True))
    if desk:
        _work(assistant, desk)
    else:
        _sign_in(assistant, assistant.settings.staff_password.get_secret_value())


def _sign_in(assistant: Assistant, password: str) -> None:
    with st.form("staff-sign-in", clear_on_submit=True, border=False, width=420):
        typed = st.text_input("Staff password", type="password", autocomplete="current-password")
        submitted = st.form_submit_button("Sign in", type="primary")
    if submitted:
        try:
            st.session_state[DESK] = Desk(assistant.store, _GATE.sign_in(typed, password))
        except AccessError as error:
            st.html(notice(str(error), alert=True))
        else:
            st.rerun()


def _work(assistant: Assistant, desk: Desk) -> None:
    st.html(tag("p.hint", f"You will be signed out after {IDLE_MINUTES} minutes without using this page."))
    # Always there, so that the tabs below keep their place and stay open.
    with st.container():
        if desk.outcome:
            st.html(desk.outcome)
            desk.outcome = None
    parts: dict[str, Callable[[Desk], None]] = {
        "Fees": fees.render,
        "Rulings": rulings.render,
        "Amendments": amendments.render,
        "Details": details.render,
        "Closures": closures.render,
        "Documents": partial(documents.render, assistant=assistant),
        "Questions": questions.render,
        "Backup": partial(backup.render, data_dir=assistant.settings.data_dir),
    }
    for tab, draw in zip(st.tabs(list(parts)), parts.values(), strict=True):
        with tab:
            try:
                draw(desk)
            except StoreError as error:  # staff see the cause, and the parts that still work
                st.html(refusal(error))
