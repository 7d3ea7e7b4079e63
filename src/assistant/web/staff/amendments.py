"""Entering a figure that the Village Board has changed."""

import streamlit as st

from assistant.staff import drafts
from assistant.staff.entries import Kind
from assistant.web.staff.desk import Desk
from assistant.web.staff.entries import history, propose, read_start, start_field
from assistant.web.text import tag

_LEAD = (
    "From its date, every answer uses the new figure. The 2014 words are still quoted, with the amendment "
    "beside them."
)


def render(desk: Desk) -> None:
    law = desk.store.records().law_on(desk.store.today())
    titles = {name: figure.title.capitalize() for name, figure in law.figures}
    st.html(tag("h2", "Amend a figure") + tag("p", _LEAD))
    name = st.selectbox("Figure", list(titles), format_func=titles.__getitem__, width=640)
    figure = law.figures.named(name)
    source = law.label(figure.clause) if figure.clause else "our interpretation, not the ordinance"
    st.html(tag("p", tag("strong", "Today: "), f"the {figure.title} is {figure}. Source: {source}."))
    with st.form(desk.key("amendment"), border=False, width=420):
        value = st.text_input(
            f"New figure, in {figure.unit}", key=desk.key(f"value-{name}"), autocomplete="off"
        )
        ordinance = st.text_input(
            "Number of the amending ordinance", max_chars=drafts.MAX_LABEL, key=desk.key("ordinance")
        )
        start = start_field(desk, "amendment")
        note = st.text_input(
            "Note (optional, for staff)", max_chars=drafts.MAX_NOTE, key=desk.key("amendment-note")
        )
        if st.form_submit_button("Check this amendment", type="primary"):
            propose(desk, lambda: drafts.amendment(name, value, ordinance, read_start(start), note))
    history(desk, Kind.AMENDMENT)
