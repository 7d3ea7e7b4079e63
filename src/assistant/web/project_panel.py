""" "Your project": the facts understood and the assumptions made, each with a way to change it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import streamlit as st
from markupsafe import Markup

from assistant.dialogue import describe
from assistant.exports.review import DATE_LABELS, Review, capital
from assistant.rules import Fact, Outcome, Project
from assistant.rules.display import long_date
from assistant.web import blocks
from assistant.web.bridge import action_button, page_link
from assistant.web.fact_fields import date_field, fact_field
from assistant.web.text import Content, join, tag
from assistant.web.visit import Visit


def render(visit: Visit, review: Review) -> None:
    """The panel beside the chat and the deadlines."""
    with st.container(key="panel"):
        if review.case.project == Project() and not review.problems:
            empty = (
                "Nothing yet. Describe it in a question, or use ",
                page_link("check", "Check my project"),
                ".",
            )
            summary = tag("p", empty)
        else:
            results = [blocks.verdict(result, blocks.trace(result)) for result in review.results]
            more = tag("p", page_link("check", "See what to bring and get a PDF"))
            a_no = any(result.outcome is Outcome.NOT_REQUIRED for result in review.results)
            caution = tag("p.hint", "Other permits may still apply.") if a_no else None
            summary = join(blocks.undecided(review), tag("div", results, role="status"), caution, more)
        st.html(tag("h2", "Your project") + summary)
        facts(visit, review)


def facts(visit: Visit, review: Review) -> None:
    """The list is cut in two where a field is open, so that the field sits under its row."""
    editing, serial = visit.editing or ("", 0)
    rows = list(_rows(visit, review))
    cut = next((index + 1 for index, (name, _) in enumerate(rows) if name and name == editing), len(rows))
    st.html(tag("div.facts", [row for _, row in rows[:cut]]))
    if editing in (*Fact, *DATE_LABELS):
        with st.container(key="editor"):
            _editor(visit, review, editing)
            st.html(
                tag(
                    "span", data_reveal=str(serial), data_focus=".st-key-editor :is(input, [role=spinbutton])"
                )
            )
    listed = {name for name, _ in rows}
    others = [_row(describe.LABELS[fact], None, fact, "Add") for fact in Fact if fact not in listed]
    st.html(tag("div.facts", [row for _, row in rows[cut:]], blocks.details("Add a fact", others)))


def _editor(visit: Visit, review: Review, name: str) -> None:
    if name in DATE_LABELS:
        date_field(visit, review, name, "editor")
        remove = partial(visit.set_date, name, None)
    else:
        fact_field(visit, review, Fact(name), "editor")
        remove = partial(visit.set_fact, Fact(name))

    def close() -> None:
        visit.editing = None

    with st.container(horizontal=True):
        visit.button("Done", close, type="primary")
        visit.button("Remove", lambda: visit.actions.extend([remove, close]))


def _rows(visit: Visit, review: Review) -> Iterator[tuple[str, Markup]]:
    project = review.case.project
    given = []
    for fact in Fact:
        alone = replace(Project(), **{fact.value: getattr(project, fact)}, unsure=project.unsure & {fact})
        words = [line.removeprefix(f"{describe.LABELS[fact]}: ") for line in describe.project_facts(alone)]
        if words or fact in visit.refused:
            given.append((fact.value, _row(describe.LABELS[fact], words or "needs correcting", fact)))
    for name, day in vars(review.case.dates).items():
        if day:
            value = [long_date(day), " (needs correcting)" if name in review.date_problems else ""]
            given.append((name, _row(DATE_LABELS[name], value, name)))
    assumed = [
        (caveat.facts[0].value, _row(None, f"{capital(caveat.text)}.", caveat.facts[0]))
        for caveat in (review.assumptions if project != Project() else [])
    ]
    for heading, rows in (("Facts", given), ("Assumed", assumed)):
        if rows:
            yield "", tag("h3", heading)
            yield from rows


def _row(label: str | None, value: Content, name: str, verb: str = "Change") -> Markup:
    subject = DATE_LABELS.get(name) or describe.LABELS[Fact(name)]
    button = action_button(verb, "change", name, aria_label=f"{verb} {subject.lower()}")
    return tag("div.fact", tag("span", tag("span.name", label) if label else None, " ", value), button)
