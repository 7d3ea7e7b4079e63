"""Our interpretations, and the gaps in our copy."""

from functools import cache

import streamlit as st
from markupsafe import Markup

from assistant.law import load_interpretations, load_ordinance, load_silences
from assistant.web import blocks
from assistant.web.text import bullets, join, tag

_SILENCES = {
    "missing_pages": "Questions that the missing pages would answer",
    "other_document": "Left to other documents",
    "outside_chapter": "Not covered by this chapter",
}


def render() -> None:
    with st.container(key="column"):
        st.html(_page())


@cache
def _page() -> Markup:
    lead = (
        "Where the text can be read two ways, this is the reading that we use. These are "
        "model-written, not Village rulings."
    )
    readings = [
        [tag("h3", reading.title), tag("p", reading.text, " ", blocks.cites(reading.clauses))]
        for reading in load_interpretations().values()
    ]
    missing = [
        blocks.cites([clause.id])
        for clause in load_ordinance().walk()
        if clause.missing and clause.depth <= 2
    ]
    silences = [
        [
            tag("h3", heading),
            [
                blocks.details(gap.title, tag("p", f"{gap.text} {gap.refer} ", blocks.cites(gap.cites)))
                for gap in load_silences().values()
                if gap.kind == kind
            ],
        ]
        for kind, heading in _SILENCES.items()
    ]
    return join(
        blocks.title("Interpretations and gaps", lead),
        tag("h2", "Our interpretations"),
        readings,
        tag("h2", "Gaps in our copy"),
        tag(
            "p",
            "Our copy has lost its section numbers and most statute numbers, so we cite by "
            "article, heading and page.",
        ),
        tag(
            "p",
            "It also ends partway through Article 2. We never fill that gap from Article 1. These"
            " parts are missing:",
        ),
        tag("div.missing", bullets(missing)),
        silences,
    )
