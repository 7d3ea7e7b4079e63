"""Choosing how to read a file. This runs in the process that `reader` starts."""

import re

from assistant.staff.documents.blocks import Block, Omission, Omissions, check_length
from assistant.staff.documents.passages import to_passages
from assistant.staff.documents.reader import Reading
from assistant.staff.errors import InputError
from assistant.staff.limits import ZIP_START
from assistant.staff.text import decode


def read_content(suffix: str, content: bytes) -> Reading:
    omissions = Omissions()
    is_pdf = suffix == ".pdf" or content.startswith(b"%PDF-")
    if not (passages := to_passages(_blocks(".pdf" if is_pdf else suffix, content, omissions))):
        scan = "The PDF has no text. If it is a scan, run text recognition (OCR) on it first."
        raise InputError(scan if is_pdf else "The file has no text.")
    for passage in passages:
        if "\ufffd" in passage.text:
            omissions.add(Omission.SYMBOL, passage.page)
    return Reading(passages, omissions.notes())


def _blocks(suffix: str, content: bytes, omissions: Omissions) -> list[Block]:
    """Each reader's library is imported only when needed."""
    if suffix == ".pdf":
        from assistant.staff.documents.pdf import pdf_blocks

        return pdf_blocks(content, omissions)
    if suffix == ".docx" or content.startswith(ZIP_START):
        from assistant.staff.documents.word import word_blocks

        return word_blocks(content, omissions)
    from assistant.staff.documents.markup import html_blocks, markdown_blocks
    from assistant.staff.documents.plain import text_blocks

    text = decode(content)
    if suffix in (".html", ".htm") or re.match(r"\s*<(!doctype html|html)", text, re.IGNORECASE):
        return html_blocks(text, omissions)
    check_length(len(text))
    return text_blocks(text) if suffix == ".txt" else markdown_blocks(text, omissions)
