"""The text of a Word document, with tracked changes taken as accepted."""

import io
import re
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml.ns import qn

from assistant.staff.documents.passages import Block, table_blocks
from assistant.staff.errors import InputError
from assistant.staff.limits import MAX_UNPACKED_MB, check_archive

_CHARACTERS = {qn("w:tab"): " ", qn("w:br"): " ", qn("w:cr"): " ", qn("w:p"): " ", qn("w:noBreakHyphen"): "-"}
_TEXT, _PARAGRAPH, _TABLE = qn("w:t"), qn("w:p"), qn("w:tbl")
_SUPERSEDED = (qn("w:moveFrom"), "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback")


def word_blocks(content: bytes) -> list[Block]:
    check_archive(content, "word/", "a Word document (.docx)", MAX_UNPACKED_MB)
    try:
        document = docx.Document(io.BytesIO(content))
        styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    except Exception as error:  # python-docx raises whatever its parsers do
        raise InputError("The Word document is damaged. Open it in Word and save it again.") from error
    return list(_blocks(document.element, styles))


# Through the XML, because python-docx leaves out tracked insertions and content controls.
def _blocks(parent: Any, styles: dict[str, str]) -> Iterator[Block]:
    for element in parent:
        if element.tag == _PARAGRAPH:
            style = styles.get(element.style, "")
            if not style.startswith("toc "):
                yield Block(_text(element), _level(style))
        elif element.tag == _TABLE:
            rows = [
                [_text(cell).strip() for cell in row.iterchildren(qn("w:tc"))]
                for row in element.iterchildren(qn("w:tr"))
            ]
            yield from table_blocks(
                rows, has_header=bool(element.xpath("./w:tr[1]/w:trPr/w:tblHeader")) or _names_columns(rows)
            )
        else:
            yield from _blocks(element, styles)


def _level(style: str) -> int:
    heading = re.fullmatch(r"heading (\d)", style)
    return int(heading[1]) + 1 if heading else int(style == "title")


def _names_columns(rows: list[list[str]]) -> bool:
    """Few authors mark a header row. Take it for one if it has no figures and the next row has."""
    has_figures = [bool(re.search(r"\d", "".join(row))) for row in rows[:2]]
    return has_figures == [False, True] and len(rows[0]) > 2


def _text(element: Any) -> str:
    return "".join(
        _CHARACTERS.get(node.tag) or node.text or ""
        for node in element.iter(_TEXT, *_CHARACTERS)
        if next(node.iterancestors(*_SUPERSEDED), None) is None
    )
