"""The area worksheet of "Check my project"."""

from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import Any

import streamlit as st

from assistant.exports.review import Review
from assistant.rules.display import amount
from assistant.rules.worksheet import MAX_ROWS, PARTS, Part, Row, Surface, Worksheet
from assistant.web import blocks
from assistant.web.fields import complain
from assistant.web.text import tag
from assistant.web.visit import Visit

_SIZES = {"length": "Length (ft)", "width": "Width (ft)", "area": "or area (sq ft)"}
_COUNTS_AS = {
    Surface.IMPERVIOUS: "{} of it is new impervious area.",
    Surface.UNCLASSIFIED: "The ordinance does not say whether its {} count as impervious.",
    Surface.REPLACED: "Replaced surface is not new impervious area.",
    Surface.SOIL: "",
}


def render(visit: Visit, review: Review) -> None:
    sheet = review.case.worksheet

    def change(**changes: Any) -> None:
        visit.set_worksheet(replace(visit.case.worksheet, **changes))

    if not review.uses_worksheet and (sheet.rows or review.case.project.disturbed.is_known):
        size = amount(review.case.project.disturbed)
        st.html(
            blocks.notice(
                f"The result uses the area disturbed that you gave elsewhere ({size}). Working "
                "here replaces it."
            )
        )
        if sheet.rows:
            visit.button("Use this worksheet's totals", change)
    with st.container():
        for index, row in enumerate(sheet.rows):
            with st.container(key=f"row-{index}"):
                _row(visit, sheet, index, row)
    if len(sheet.rows) < MAX_ROWS:
        st.html(tag("p.question", "Add another part" if sheet.rows else "Add each part of the work"))
        with st.container(key="parts", horizontal=True, gap="xsmall"):
            for part, kind in PARTS.items():
                visit.button(kind.label, partial(_add, visit, part), icon=":material/add:")
    if not sheet.rows:
        return
    with st.container(key="margin"):
        visit.fields.number(
            "margin", "Working margin on every side (ft)", sheet.margin, lambda feet: change(margin=feet)
        )
        complain(sheet.margin_problem)
        hint = (
            "The margin is our estimate of the ground that machines churn up. It is not from the ordinance."
        )
        st.html(tag("p.hint", hint))
        everything = "This is everything that will be dug, graded, filled, cleared or built on"
        visit.fields.tick("complete", everything, sheet.complete, lambda done: change(complete=done))
        st.html(_totals(sheet))


def _add(visit: Visit, part: Part) -> None:
    sheet = visit.case.worksheet
    visit.set_worksheet(replace(sheet, rows=(*sheet.rows, Row(part))[:MAX_ROWS]))
    visit.editing = (f"row-{len(sheet.rows)}", next(visit.serial))


def _row(visit: Visit, sheet: Worksheet, index: int, row: Row) -> None:
    def put(*new: Row) -> None:
        now = visit.case.worksheet
        visit.set_worksheet(replace(now, rows=(*now.rows[:index], *new, *now.rows[index + 1 :])))

    def save(size: str, value: Decimal | None) -> None:
        changes: dict[str, Any] = {size: value}
        put(replace(visit.case.worksheet.rows[index], **changes))

    kind = PARTS[row.part]
    with st.container(horizontal=True, vertical_alignment="center"):
        editing, serial = visit.editing or ("", 0)
        reveal = str(serial) if editing == f"row-{index}" else None
        st.html(tag("h3", kind.label, data_reveal=reveal, data_focus=f".st-key-row-{index} input"))
        visit.button("Remove", put, key=f"remove-{index}-of-{len(sheet.rows)}", type="tertiary")
    with st.container(horizontal=True, wrap=False, vertical_alignment="bottom"):
        for size, label in _SIZES.items():
            visit.fields.number(f"{size}-{index}", label, getattr(row, size), partial(save, size))
    if row.problem:
        complain(row.problem)
    elif not row.size.is_known:
        st.html(tag("p.hint", "Give its length and width, or its area. Until then the totals are minimums."))
    else:
        margin = " with the margin" if kind.has_margin else ""
        words = [
            f"Disturbs {amount(sheet.row_disturbed(row))}{margin}.",
            _COUNTS_AS[kind.surface].format(amount(row.size)),
        ]
        if kind.has_margin and not (row.length and row.width):
            words.append("We took it as a square; for a long strip, give length and width instead.")
        st.html(tag("p.hint", " ".join(words)))


def _totals(sheet: Worksheet) -> str:
    totals = {"Ground disturbed": sheet.disturbed, "New impervious area": sheet.added(Surface.IMPERVIOUS)}
    if (unclassified := sheet.added(Surface.UNCLASSIFIED)).low:
        totals["Gravel, pool, pavers or solar"] = unclassified
    return tag(
        "dl.totals", [tag("div", tag("dt", name), tag("dd", amount(size))) for name, size in totals.items()]
    )
