"""What the two PDFs share: fonts, text that stays text, and the page."""

import threading
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from itertools import groupby
from typing import Any
from xml.sax.saxutils import escape

import pymupdf_fonts
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate, Paragraph

from assistant.case.words import DISCLAIMER

MARGIN = 44
_REGULAR, _BOLD = "FiraGO", "FiraGO-Bold"
# PDF readers supply these themselves. Each is paired with an encoding that holds the same characters.
_EAST_ASIAN = {"STSong-Light": "gb2312", "HeiseiKakuGo-W5": "shift_jis", "HYGothic-Medium": "euc_kr"}
_WIDEST_CHINESE = ("STSong-Light", "gbk")

LOCK = threading.Lock()
"""Held while a PDF is made, because ReportLab's fonts are shared by the whole process."""


@cache
def _load_fonts() -> frozenset[int]:
    """Register the fonts, and return the characters that the embedded one has."""
    regular = TTFont(_REGULAR, BytesIO(pymupdf_fonts.myfont("figo")))
    for font in (
        regular,
        TTFont(_BOLD, BytesIO(pymupdf_fonts.myfont("figbo"))),
        *map(UnicodeCIDFont, _EAST_ASIAN),
    ):
        pdfmetrics.registerFont(font)
    return frozenset(regular.face.charToGlyph)


def _font_for(char: str) -> str | None:
    """Empty for the paragraph's own font; None if no font has the character."""
    if ord(char) in _load_fonts():
        return ""
    fonts = (*_EAST_ASIAN.items(), _WIDEST_CHINESE)
    return next(
        (font for font, encoding in fonts if char.isprintable() and char.encode(encoding, "ignore")), None
    )


def _markup(text: str) -> str:
    """A character that no font has is written as its code point, rather than lost."""
    pieces = []
    for font, chars in groupby(" ".join(text.split()), _font_for):
        run = "".join(chars)
        if font is None:
            pieces.append("".join(f"[U+{ord(char):04X}]" for char in run))
        else:
            pieces.append(f'<font name="{font}">{escape(run)}</font>' if font else escape(run))
    return "".join(pieces)


class Typesetter:
    """Paragraphs at one size of type. Every string is shown as it is, never read as markup."""

    def __init__(self, size: float) -> None:
        _load_fonts()
        self._size = size

    def _style(self, scale: float = 1, font: str = _REGULAR, **extra: Any) -> ParagraphStyle:
        size = self._size * scale
        settings = {"fontSize": size, "leading": size * 1.28, "spaceAfter": size * 0.22, **extra}
        return ParagraphStyle("text", None, fontName=font, bulletFontName=_REGULAR, **settings)

    def title(self, text: str) -> Paragraph:
        return Paragraph(_markup(text), self._style(1.8, _BOLD))

    def heading(self, text: str) -> Paragraph:
        return Paragraph(_markup(text), self._style(1.2, _BOLD, spaceBefore=self._size, keepWithNext=True))

    def line(self, text: str, lead: str = "", scale: float = 1) -> Paragraph:
        return Paragraph(f'<font name="{_BOLD}">{_markup(lead)}</font> {_markup(text)}', self._style(scale))

    def bullets(self, items: Sequence[str]) -> list[Paragraph]:
        style = self._style(leftIndent=12, bulletIndent=2, spaceAfter=1)
        return [Paragraph(_markup(item), style, bulletText="•") for item in items]


def build(title: str, story: Sequence[Flowable], pagesize: tuple[float, float]) -> tuple[bytes, int]:
    """The PDF, and how many pages it has."""
    width, height = pagesize

    def footer(canvas: Canvas, document: BaseDocTemplate) -> None:
        canvas.setFont(_REGULAR, 7.5)
        canvas.drawString(MARGIN, 26, DISCLAIMER)
        canvas.drawRightString(width - MARGIN, 26, f"Page {document.page}")

    output = BytesIO()
    frame = Frame(MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN, 0, 0, 0, 0)
    document = BaseDocTemplate(output, pagesize=pagesize, title=title, lang="en-US")
    document.addPageTemplates(PageTemplate(frames=[frame], onPage=footer))
    document.build(list(story))
    return output.getvalue(), document.page
