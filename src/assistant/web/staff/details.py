"""Entering what our copy lacks: contact details, where to get the forms, and the section numbers."""

from collections.abc import Callable, Mapping
from functools import partial

import streamlit as st

from assistant.law import load_ordinance
from assistant.law.village import DETAILS
from assistant.staff import InputError, drafts
from assistant.staff.entries import Kind, VillageEntry
from assistant.web.staff.desk import Desk
from assistant.web.staff.entries import history
from assistant.web.text import Content, bullets, tag

Draft = Callable[[str, str], VillageEntry]
_CONTACT = "Answers and printouts give these. Until you change them, they are as we read them on the website."
_SECTIONS = (
    "Our copy has lost them. Take them from the Village's code: citations then show them, and visitors can "
    "ask for a section by its number."
)


def render(desk: Desk) -> None:
    law = desk.store.records().law_on(desk.store.today())
    st.html(tag("h2", "Contact details and forms") + tag("p", _CONTACT))
    fields = {name: (title, law.detail(name) or "") for name, title in DETAILS.items()}
    _form(desk, "contact details", fields, drafts.detail)

    st.html(tag("h2", "Section numbers") + tag("p", _SECTIONS))
    for article in load_ordinance().articles:
        with st.expander(f"Article {article.article}: {article.heading.capitalize()}", width=640):
            fields = {each.id: (each.label, law.section_number(each.id) or "") for each in article.children}
            _form(desk, f"Article {article.article} numbers", fields, drafts.section_number)
    history(desk, Kind.DETAIL, Kind.SECTION)


def _form(desk: Desk, name: str, fields: Mapping[str, tuple[str, str]], draft: Draft) -> None:
    """`fields` holds the label and today's value of each subject."""
    with st.form(desk.key(name), border=False, width=640):
        typed = {
            subject: st.text_input(label, value, key=desk.key(f"{subject}-{value}"), autocomplete="off")
            for subject, (label, value) in fields.items()
        }
        if st.form_submit_button(f"Save {name}", type="primary"):
            changed = [(s, fields[s][0], text) for s, text in typed.items() if text.strip() != fields[s][1]]
            desk.act(partial(_save, desk, changed, draft))


def _save(desk: Desk, changed: list[tuple[str, str, str]], draft: Draft) -> Content:
    entries, problems = [], []
    for subject, label, text in changed:
        try:
            if not text.strip():
                raise InputError("This cannot be emptied. To undo an entry, withdraw it under History.")
            entries.append(draft(subject, text))
        except InputError as error:
            problems.append(f"{label}: {error}")
    if problems or not entries:
        raise InputError("\n".join(problems) or "Nothing was changed.")
    return [tag("p", "Saved."), bullets(entry.statement for entry in desk.store.enter(*entries))]
