"""The fields of one fee. They take the same words as a file's cells, and are read the same way."""

from collections.abc import Mapping, Sequence

import streamlit as st

from assistant.rules.display import listed
from assistant.rules.facts import Permit
from assistant.rules.fees import Due, Kind
from assistant.staff.fees.columns import MAX_CELL
from assistant.staff.text import one_line
from assistant.web.text import plain, tag

_LAYOUT = (
    {"permit": "Permit", "description": "Description"},
    {"amount": "Amount", "per": "Per"},
    {"effective": "Effective date", "resolution": "Resolution"},
    {"from": "From size", "to": "To size"},
    {"minimum": "Minimum of this rate", "maximum": "Maximum of this rate"},
    {"project": "Kind of project", "when": "When it is due"},
)
_EXAMPLES = {
    "per": "Empty if flat, or: acre or fraction",
    "effective": "Such as 1/31/2027",
    "from": "Empty, or: 1 acre",
    "to": "Empty, or: 20,000 sq ft",
    "project": "Empty for every project",
}
_HELP = {
    "effective": 'To change a fee from a later day, give the new amount and date, and "Save as a new row".',
    "project": f"One or more of {listed(Kind, 'and')}.",
}
_OPTIONS: dict[str, dict[str, str]] = {
    "permit": {**{permit.value: permit.label.capitalize() for permit in Permit}, "each": "Each of the two"},
    "when": {
        Due.ALWAYS: "With the application",
        Due.MINIMUM: "As the whole fee's minimum",
        Due.MAXIMUM: "As the whole fee's maximum",
        Due.SEPARATELY: "Separately, outside the total",
        Due.REINSPECTION: "On re-inspection",
        Due.EXTENSION: "On extension",
        Due.APPEAL: "On appeal",
        Due.OTHER_EVENT: "On another event",
    },
}


def row_form(
    title: str, cells: Mapping[str, str], actions: Sequence[str], key: str
) -> tuple[str | None, dict[str, str]]:
    """The button that was pressed, if any, and the cells as typed."""
    typed = {}
    with st.form(key):
        st.html(tag("p", tag("strong", title)))
        for pair in _LAYOUT:
            for (column, label), place in zip(pair.items(), st.columns(len(pair)), strict=True):
                with place:
                    typed[column] = _field(column, label, cells.get(column, ""), f"{key}-{column}")
        with st.container(horizontal=True):
            pressed = [
                action
                for action in actions
                if st.form_submit_button(action, type="primary" if action == actions[0] else "secondary")
            ]
    return next(iter(pressed), None), typed


def _field(column: str, label: str, value: str, key: str) -> str:
    if options := _OPTIONS.get(column):
        values = list(dict.fromkeys([*options, value]))  # a file's own word stays until another is chosen
        return st.selectbox(label, values, values.index(value), lambda v: options.get(v, v), key=key)
    note = plain(_HELP[column]) if column in _HELP else None
    typed = st.text_input(label, value[:MAX_CELL], key=key, help=note, placeholder=_EXAMPLES.get(column))
    return one_line(typed)
