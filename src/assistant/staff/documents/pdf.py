"""The text of a PDF, page by page."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from ctypes import c_double, c_uint
from functools import partial

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from assistant.staff.documents import pdf_lines
from assistant.staff.documents.blocks import MAX_PAGES, Block, Omission, Omissions, check_length
from assistant.staff.documents.furniture import Line, without_line_numbers, without_running_heads
from assistant.staff.documents.pdf_lines import Glyph, Stroke
from assistant.staff.documents.plain import page_blocks
from assistant.staff.errors import InputError

MAX_PAGE_CHARACTERS = 100_000
# Word's usual fonts print these ligatures without saying which letters they stand for.
_LIGATURES = {"Ư": "ff", "Ɵ": "ti", "Ʃ": "tt", "ƫ": "tti", "Ō": "ft", "ƞ": "tf"}
_STRAY = re.compile("(?<=[A-Za-z])[{0}]|[{0}](?=[a-z])".format("".join(_LIGATURES)))
_MATHEMATICS = re.compile("[\U0001d400-\U0001d7ff∑∫√]")  # the letters and signs of equation editors
_LINE_END_HYPHENS = (2, 0xFFFE)  # as PDFium reports them
_THICKEST_STRIKE = 3  # points
_DAMAGED = "The file is damaged or is not a PDF. Save or print it as a PDF again."


def pdf_blocks(content: bytes, omissions: Omissions) -> list[Block]:
    pages, characters = [], 0
    try:
        with pdfium.PdfDocument(content) as document:
            if len(document) > MAX_PAGES:
                raise InputError(
                    f"The PDF has {len(document):,} pages, and the limit is {MAX_PAGES:,}. Split it."
                )
            for index in range(len(document)):
                with closing(document[index]) as page, closing(page.get_textpage()) as text:
                    check_length(characters := characters + text.count_chars())
                    pages.append(_Page(page, text, index + 1, omissions).lines())
    except pdfium.PdfiumError as error:
        is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise InputError(
            "The PDF is encrypted. Save a copy with no password." if is_locked else _DAMAGED
        ) from error
    return list(page_blocks(list(without_running_heads(list(without_line_numbers(pages))))))


class _Page:
    def __init__(
        self, page: pdfium.PdfPage, text: pdfium.PdfTextPage, number: int, omissions: Omissions
    ) -> None:
        if text.count_chars() > MAX_PAGE_CHARACTERS:
            raise InputError(f"Page {number} has more than the limit of {MAX_PAGE_CHARACTERS:,} characters.")
        self._page, self._text = page, text
        self._omit = partial(omissions.add, page=number)
        angles = Counter(self._turn(index)[0] for index in range(0, text.count_chars(), 7))
        self._angle = max(angles, key=angles.__getitem__, default=0)
        self._cos, self._sin = math.cos(math.radians(self._angle)), math.sin(math.radians(self._angle))

    def lines(self) -> list[Line]:
        glyphs, sideways = self._glyphs()
        printed = pdf_lines.printed_lines(glyphs)
        if strokes := [*self._drawn_strokes(), *self._annotated_strokes()]:
            printed = [pdf_lines.without_struck(line, strokes) for line in printed]
        if sum(map(len, printed)) < len(glyphs):
            self._omit(Omission.STRUCK)
        _, foot, _, top = self._upright_box(*self._page.get_bbox())
        lines = [
            Line(_STRAY.sub(lambda found: _LIGATURES[found[0]], row.text), (top - row.y) / (top - foot or 1))
            if row
            else Line("", 0.5)
            for row in pdf_lines.spaced(pdf_lines.rows(printed))
        ]
        if not glyphs:
            self._omit(Omission.BLANK)
        if any(_MATHEMATICS.search(line.text) for line in lines):
            self._omit(Omission.EQUATION)
        return [*lines, Line("", 0.5), Line(sideways, 0.5)] if sideways else lines

    def _glyphs(self) -> tuple[list[Glyph], str]:
        """The upright characters, and any text at right angles. Slanted text is a watermark."""
        glyphs, sideways, spaces, handle = [], [], 0, self._text.raw
        x, y, box, colors = c_double(), c_double(), raw.FS_RECTF(), set()
        for index, character in self._characters():
            if character.isspace():
                if character not in "\r\n":  # PDFium also breaks lines around raised text
                    spaces = max(spaces, 1 if raw.FPDFText_IsGenerated(handle, index) else 2)
                sideways.append(" ")
                continue
            angle, size = self._turn(index)
            if angle == self._angle:
                raw.FPDFText_GetCharOrigin(handle, index, x, y)
                raw.FPDFText_GetLooseCharBox(handle, index, box)
                left, _, right, _ = self._upright_box(box.left, box.bottom, box.right, box.top)
                glyphs.append(Glyph(character, left, right, self._upright(x.value, y.value)[1], size, spaces))
                if character.isdigit():
                    colors.add(self._is_red(index))
            elif (angle - self._angle) % 90 == 0:
                sideways.append(character)
            spaces = 0
        if len(colors) > 1:
            self._omit(Omission.COLOR)
        return glyphs, " ".join("".join(sideways).split())

    def _characters(self) -> Iterator[tuple[int, str]]:
        high = 0
        for index in range(self._text.count_chars()):
            code = raw.FPDFText_GetUnicode(self._text.raw, index)
            if 0xD800 <= code < 0xDC00:  # the first half of a pair
                high = code
                continue
            if 0xDC00 <= code < 0xE000 and high:
                code = 0x10000 + (high - 0xD800 << 10) + code - 0xDC00
            yield index, "-" if code in _LINE_END_HYPHENS else chr(code) if 0 < code < 0x110000 else "\ufffd"

    def _turn(self, index: int) -> tuple[int, float]:
        """A character's direction, to the nearest 15 degrees because scans are askew, and its size."""
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self._text.raw, index, matrix)
        size = abs(raw.FPDFText_GetFontSize(self._text.raw, index)) * math.hypot(matrix.c, matrix.d)
        return round(math.degrees(math.atan2(matrix.b, matrix.a)) / 15) * 15 % 360, max(size, 1)

    def _is_red(self, index: int) -> bool:
        red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint()
        raw.FPDFText_GetFillColor(self._text.raw, index, red, green, blue, alpha)
        return red.value > 2 * max(green.value, blue.value, 64)

    def _upright(self, x: float, y: float) -> tuple[float, float]:
        return x * self._cos + y * self._sin, y * self._cos - x * self._sin

    def _upright_box(self, left: float, foot: float, right: float, top: float) -> tuple[float, ...]:
        (x1, y1), (x2, y2) = self._upright(left, foot), self._upright(right, top)
        return min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)

    def _drawn_strokes(self) -> Iterator[Stroke]:
        for path in self._page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
            bounds, container = path.get_bounds(), path.container
            while container:
                bounds, container = container.get_matrix().on_rect(*bounds), container.container
            left, foot, right, top = self._upright_box(*bounds)
            if top - foot < min(_THICKEST_STRIKE, right - left):
                yield Stroke(left, right, (foot + top) / 2)

    def _annotated_strokes(self) -> Iterator[Stroke]:
        for index in range(raw.FPDFPage_GetAnnotCount(self._page)):
            annotation, area = raw.FPDFPage_GetAnnot(self._page, index), raw.FS_QUADPOINTSF()
            kind = raw.FPDFAnnot_GetSubtype(annotation)
            if kind == raw.FPDF_ANNOT_WIDGET:
                self._omit(Omission.FORM_FIELD)
            elif kind == raw.FPDF_ANNOT_STRIKEOUT:
                for part in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
                    raw.FPDFAnnot_GetAttachmentPoints(annotation, part, area)
                    xs, ys = (area.x1, area.x2, area.x3, area.x4), (area.y1, area.y2, area.y3, area.y4)
                    left, foot, right, top = self._upright_box(min(xs), min(ys), max(xs), max(ys))
                    yield Stroke(left, right, (foot + top) / 2)
            raw.FPDFPage_CloseAnnot(annotation)
