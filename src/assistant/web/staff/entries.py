"""What the tabs for the Village's entries share: the effect shown before a change, and the history."""

from collections.abc import Callable
from datetime import date
from functools import partial

import streamlit as st
from markupsafe import Markup

from assistant.law.rulings import plain_date
from assistant.staff import InputError, StaffError, read_date
from assistant.staff.effects import Effect, effect_of_adding, effect_of_withdrawing
from assistant.staff.entries import Kind, VillageEntry, status
from assistant.web.staff.desk import Desk, refusal, row_with_button, table
from assistant.web.text import join, tag


def propose(desk: Desk, draft: Callable[[], VillageEntry]) -> None:
    """Show what an entry would do, and save it only on a second press."""
    try:
        entry = draft()
        effect = effect_of_adding(entry, desk.store.records().entries, desk.store.today())
    except StaffError as error:
        st.html(refusal(error))
    else:
        _confirm(desk, "Not saved yet.", entry, effect, "Save", partial(_save, desk, entry))


def history(desk: Desk, *kinds: Kind) -> None:
    entries, today = desk.store.records().entries, desk.store.today()
    shown = [entry for entry in reversed(entries) if entry.kind in kinds]
    st.html(tag("h2", "History") + tag("p", None if shown else "Nothing has been entered."))
    for entry in shown:
        entered = f"Entry {entry.number}, made on {plain_date(entry.entered or today)}. {entry.note}"
        text = [
            tag("strong", f"{status(entry, entries, today)}. "),
            entry.statement,
            tag("span.hint", entered),
        ]
        if entry.withdrawn:
            with st.container(key=f"staff-row-entry-{entry.number}"):
                st.html(tag("p", text))
        elif row_with_button(text, "Withdraw", f"entry-{entry.number}"):
            _propose_withdrawal(desk, entry)


def _propose_withdrawal(desk: Desk, entry: VillageEntry) -> None:
    try:
        effect = effect_of_withdrawing(entry, desk.store.records().entries, desk.store.today())
    except StaffError as error:
        st.html(refusal(error))
    else:
        _confirm(desk, "Not withdrawn yet.", entry, effect, "Withdraw it", partial(_withdraw, desk, entry))


@st.dialog("Check the effect", width="large")
def _confirm(
    desk: Desk, state: str, entry: VillageEntry, effect: Effect, button: str, change: Callable[[], str]
) -> None:
    st.html(join(tag("p", tag("strong", state), " ", entry.statement), _comparison(effect)))
    with st.container(horizontal=True):
        if st.button(button, type="primary"):
            desk.act(change)
        if st.button("Cancel"):
            st.rerun()


def _comparison(effect: Effect) -> Markup:
    rows = (
        (sample, before, "The same" if after == before else tag("strong", after))
        for sample, before, after in effect.rows
    )
    return tag("p", effect.summary) + table(("Example", "Before", "After"), rows)


def _save(desk: Desk, entry: VillageEntry) -> str:
    desk.store.enter(entry)
    return f"Saved. {entry.statement}"


def _withdraw(desk: Desk, entry: VillageEntry) -> str:
    return f"Withdrew entry {desk.store.withdraw(entry.number).number}. No answer follows it any more."


def start_field(desk: Desk, name: str) -> str:
    label = f"First day of the {name}, for example 2/1/2027"
    return st.text_input(label, key=desk.key(f"{name}-start"), autocomplete="off")


def read_start(typed: str) -> date:
    if not typed.strip():
        raise InputError("Enter the first day on which it holds.")
    return read_date(typed)
