"""A blank site erosion control log, with the fields that Art. 1, Permitting (5)(g) requires."""

from reportlab.lib.colors import black, whitesmoke
from reportlab.lib.pagesizes import LETTER, landscape
from reportlab.platypus import Spacer, Table

from assistant.case import words
from assistant.exports.typeset import LOCK, MARGIN, Typesetter, build
from assistant.law import BASE_LAW, Law

_TITLE = "Site erosion control log"
_BLANK_ROWS = 8
_SHARE_OF_WIDTH = {
    "Date of inspection": 0.10,
    "Name of the person inspecting": 0.15,
    "Weekly, or after rain (inches)": 0.12,
    "Present phase of construction": 0.19,
    "Findings": 0.24,
    "Repairs made, and when": 0.20,
}


def inspection_log_pdf(site: str = "", law: Law = BASE_LAW) -> bytes:
    page = landscape(LETTER)
    citation = law.cite(law.figures.rain_depth.clause)
    with LOCK:
        put = Typesetter(9.5)
        table = Table(
            [
                [put.line("", column) for column in _SHARE_OF_WIDTH],
                *[[""] * len(_SHARE_OF_WIDTH)] * _BLANK_ROWS,
            ],
            colWidths=[share * (page[0] - 2 * MARGIN) for share in _SHARE_OF_WIDTH.values()],
            rowHeights=[34, *[42] * _BLANK_ROWS],
            style=[
                ("GRID", (0, 0), (-1, -1), 0.5, black),
                ("BACKGROUND", (0, 0), (-1, 0), whitesmoke),
                ("VALIGN", (0, 0), (-1, 0), "MIDDLE"),
            ],
        )
        story = [
            put.title(_TITLE),
            put.line(site or "_" * 70, "Site:"),
            put.line("_" * 30, "Permit number:"),
            Spacer(0, 8),
            table,
            Spacer(0, 8),
            put.line(words.quoted(citation), f"{words.cited(citation)}.", scale=0.9),
        ]
        return build(_TITLE, story, page)[0]
