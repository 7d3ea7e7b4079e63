"""What the Village has settled, our interpretations, and the gaps in our copy."""

from collections.abc import Iterable
from datetime import date

import streamlit as st
from markupsafe import Markup

from assistant.law import Law, load_interpretations, load_ordinance, load_points, load_silences
from assistant.rules.provisions import silence
from assistant.staff import Records
from assistant.staff.drafts import section_ids
from assistant.staff.entries import Kind, coming
from assistant.web import blocks
from assistant.web.bridge import clause_link
from assistant.web.service import shared_service
from assistant.web.text import Content, bullets, join, tag

_LEAD = "What the Village has settled, how we read the rest, and what our copy of the ordinance lacks."
_SILENCES = {
    "missing_pages": "Questions that the missing pages would answer",
    "other_document": "Left to other documents",
    "outside_chapter": "Not covered by this chapter",
}


def render() -> None:
    assistant = shared_service().assistant
    with st.container(key="column"):
        st.html(page(assistant.records(), assistant.today()))


def page(records: Records, today: date) -> Markup:
    law = records.law_on(today)
    village = None if records.unavailable else [_points(records, law, today), _amendments(law)]
    return join(blocks.title("Interpretations and gaps", _LEAD), village, _interpretations(law), _gaps(law))


def _points(records: Records, law: Law, today: date) -> Content:
    later = [entry for entry in coming(records.entries, today) if entry.kind is Kind.RULING]
    items = []
    for name, point in load_points().items():
        ruling = law.ruling(name)
        badge = tag("span.badge.not_required", "Settled") if ruling else tag("span.badge.depends", "Open")
        words = law.figures.fill(point.question)
        if ruling:
            words = f"{ruling.label}: {law.cite_ruling(ruling).quote}"
        changes = [f" Coming: {entry.statement}" for entry in later if entry.subject == name]
        items.append(tag("p", badge, " ", tag("strong", f"{point.title}. "), words, changes, data_point=name))
    count = f"The Village has settled {len(law.rulings) or 'none'} of these {len(items)} points."
    how = "An open point is the Village's call. Only Village staff can enter a ruling."
    return [tag("h2", "Points left to the Village"), tag("p", f"{count} {how}"), items]


def _amendments(law: Law) -> Content:
    notes = [[each.note, " ", _cites(each.clauses, law)] for each in (*law.amendments, *law.coming)]
    return [tag("h2", "Amendments"), bullets(notes)] if notes else None


def _interpretations(law: Law) -> Content:
    lead = (
        "Where the text can be read two ways, this is the reading that we use. These are model-written, "
        "not Village rulings, and a ruling takes their place."
    )
    shown: list[Content] = [tag("h2", "Our interpretations"), tag("p", lead)]
    for name, reading in load_interpretations().items():
        settled = [
            tag("p", tag("strong", "Since settled by the Village: "), law.meaning(ruling))
            for ruling in law.rulings
            if load_points()[ruling.point].interpretation == name
        ]
        text = tag("p", law.figures.fill(reading.text), " ", _cites(reading.clauses, law))
        shown += [tag("h3", law.figures.fill(reading.title)), text, settled]
    return shown


def _gaps(law: Law) -> Content:
    lost = "Our copy lost its section numbers and most statute numbers. We cite by article, heading and page."
    if law.section_numbers:
        lost += f" Staff have entered {len(law.section_numbers)} of the {len(section_ids())} section numbers."
    ends = "It ends partway through Article 2, and we never fill that gap from Article 1. These are missing:"
    missing = [_cites([each.id], law) for each in load_ordinance().walk() if each.missing and each.depth <= 2]
    return [
        [tag("h2", "Gaps in our copy"), tag("p", lost), tag("p", ends), tag("div.missing", bullets(missing))],
        [[tag("h3", heading), _silences(kind, law)] for kind, heading in _SILENCES.items()],
    ]


def _silences(kind: str, law: Law) -> Content:
    return [
        blocks.details(gap.title, tag("p", silence(name, law).text, " ", _cites(gap.cites, law)))
        for name, gap in load_silences().items()
        if gap.kind == kind
    ]


def _cites(clauses: Iterable[str], law: Law) -> Markup:
    return tag("span.cites", Markup("; ").join(clause_link(clause, law.label(clause)) for clause in clauses))
