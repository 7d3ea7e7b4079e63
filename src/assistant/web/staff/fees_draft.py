"""A schedule that is not in use yet: its questions, its rows to edit, and what it would charge."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce
from uuid import uuid4

import streamlit as st
from markupsafe import Markup

from assistant.rules.display import counted
from assistant.rules.fees import FeeSchedule
from assistant.staff import InputError
from assistant.staff.fees import Draft, check_draft, preview_schedule, schedule_csv
from assistant.staff.fees.draft import Line, cells_of
from assistant.staff.fees.preview import lapsing_rows
from assistant.staff.fees.reader import LEAVE_OUT, Doubt
from assistant.web.blocks import details, notice
from assistant.web.staff.desk import Desk, row_with_button
from assistant.web.staff.fees_form import row_form
from assistant.web.staff.fees_preview import fee_table, warnings, worked_totals
from assistant.web.text import bullets, join, plain, tag

_WORK = "staff-fee-draft"
_NEW_ROW = -1
_TYPED = "typed on the Staff page.csv"
_SHOWN = {"per": "per", "from": "from", "to": "to", "minimum": "minimum", "maximum": "maximum"}
_SHOWN |= {"project": "for", "when": "when:", "effective": "effective", "resolution": "under"}


@dataclass
class _Work:
    drafts: list[Draft]  # every step, so that one can be undone
    replaces: FeeSchedule | None  # what the clerk was last shown as in use
    filename: str
    content: bytes | None
    editing: int | None = None
    stamp: str = field(default_factory=lambda: uuid4().hex)
    is_new: bool = True

    @property
    def draft(self) -> Draft:
        return self.drafts[-1]

    def key(self, name: object) -> str:
        """It changes at each step, so that a second click cannot reach a row that has moved."""
        return f"fee-{self.stamp}-{name}"

    def show(self, draft: Draft | None = None, editing: int | None = None) -> None:
        self.drafts += [draft] if draft else []
        self.editing, self.stamp = editing, uuid4().hex
        st.rerun()


def is_open() -> bool:
    return _WORK in st.session_state


def start(
    draft: Draft, in_use: FeeSchedule | None, filename: str = _TYPED, content: bytes | None = None
) -> None:
    st.session_state[_WORK] = _Work([draft], in_use, filename, content, None if draft.lines else _NEW_ROW)
    st.rerun()


def render(desk: Desk, in_use: FeeSchedule | None) -> None:
    work: _Work = st.session_state[_WORK]
    read = check_draft(work.draft)
    reveal, work.is_new = work.stamp if work.is_new else None, False
    lead = "It is not in use yet."
    if read.doubts:
        lead += f" Answer the {counted(len(read.doubts), 'question')} below to see what it would charge."
    st.html(tag("div", tag("h2", "Check the new schedule"), tag("p", lead), data_reveal=reveal))
    for index in range(len(work.draft.lines)):
        _row(work, index, [doubt for doubt in read.doubts if doubt.index == index])
    if work.editing == _NEW_ROW:
        _new_row(work)
    elif st.button("Add a fee"):
        work.show(editing=_NEW_ROW)
    if read.notes:
        st.html(notice(tag("p", tag("strong", "Left out")), bullets(read.notes)))
    is_ready = bool(read.schedule.rows) and not read.doubts and work.editing is None
    if is_ready:
        _preview(desk, work, read.schedule, in_use)
    with st.container(horizontal=True):
        if is_ready and st.button("Use this schedule", type="primary", key=work.key("use")):
            desk.act(lambda: _use(desk, work, read.schedule))
        if len(work.drafts) > 1 and st.button("Undo the last change", key=work.key("undo")):
            work.drafts.pop()
            work.show()
        if st.button("Discard", key=work.key("discard")):
            desk.act(_discard)


def _summary(line: Line) -> Markup:
    title = tag("strong", f"Row {line.label}: {line['description'] or next(iter(line.beside), '')}")
    amount = f"${line['amount']}" if line["amount"][:1].isdigit() else line["amount"]
    shown = (f"{word} {line[column].removeprefix('per ')}" for column, word in _SHOWN.items() if line[column])
    return join(title, tag("span.hint", " · ".join(filter(None, (line["permit"], amount, *shown)))))


def _row(work: _Work, index: int, doubts: Sequence[Doubt]) -> None:
    draft, line = work.draft, work.draft.lines[index]
    if work.editing == index:
        _edit(work, index)
        return
    if not line.cells:
        st.html(tag("p", _summary(line)))
    elif row_with_button(_summary(line), "Edit", work.key(index)):
        work.show(editing=index)
    # One at a time, since an answer often settles the next question too.
    for doubt in doubts[:1]:
        st.html(notice(tag("p", tag("strong", f"{doubt.rows}: "), doubt.text), alert=True))
        with st.container(horizontal=True):
            for number, choice in enumerate((*doubt.choices, LEAVE_OUT)):
                if st.button(plain(choice.label), key=work.key(f"{index}-{number}")):
                    work.show(draft.settled(index, choice))


def _edit(work: _Work, index: int) -> None:
    draft, line = work.draft, work.draft.lines[index]
    actions = ("Save", "Save as a new row", "Remove this row", "Cancel")
    action, cells = row_form(f"Row {line.label}", line.cells, actions, work.key("form"))
    if action == "Save":
        work.show(draft.edited(index, cells))
    elif action == "Save as a new row":
        work.show(draft.with_row({**cells, "checked": line["checked"]}))
    elif action:
        work.show(draft.without(index) if action == "Remove this row" else None)


def _new_row(work: _Work) -> None:
    last = next((line for line in reversed(work.draft.lines) if line.cells), Line(0, {"permit": "erosion"}))
    carried = {column: last[column] for column in ("permit", "effective", "resolution")}
    action, cells = row_form("New fee", carried, ("Save", "Cancel"), work.key("form"))
    if action:
        work.show(work.draft.with_row(cells) if action == "Save" else None)


def _preview(desk: Desk, work: _Work, schedule: FeeSchedule, in_use: FeeSchedule | None) -> None:
    today = desk.store.today()
    preview = preview_schedule(schedule, today, in_use)
    st.html(
        join(details("How each row was read", fee_table(preview)), worked_totals(preview), warnings(preview))
    )
    lapsing = lapsing_rows(schedule, in_use, today) if in_use else []
    if lapsing and st.button("Keep today's amounts until then", key=work.key("keep")):
        work.show(reduce(Draft.with_row, map(cells_of, lapsing), work.draft))


def _use(desk: Desk, work: _Work, schedule: FeeSchedule) -> str:
    in_use = desk.store.records().schedule
    if in_use != work.replaces:
        work.replaces = in_use
        raise InputError(
            "Someone changed the schedule in use while you worked. Compare the totals, then use yours again."
        )
    desk.store.import_schedule(schedule, work.filename, work.content or schedule_csv(schedule))
    del st.session_state[_WORK]
    return (
        f"The schedule from {work.filename} is now in use."
        if work.content
        else "Your schedule is now in use."
    )


def _discard() -> str:
    del st.session_state[_WORK]
    return "The new schedule was discarded. Nothing has changed."
