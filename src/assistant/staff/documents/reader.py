"""Choosing how to read a file, and refusing one that cannot be read."""

import re
from dataclasses import dataclass
from pathlib import PurePath

from assistant.retrieval import Passage
from assistant.rules.display import counted
from assistant.staff.documents.passages import Block, check_length, to_passages
from assistant.staff.documents.plain import text_blocks
from assistant.staff.errors import InputError
from assistant.staff.limits import OLD_OFFICE_START, ZIP_START, check_size
from assistant.staff.text import decode

MAX_DOCUMENT_MB = 25
DOCUMENT_SUFFIXES = (".pdf", ".docx", ".html", ".htm", ".md", ".markdown", ".txt")


@dataclass(frozen=True)
class Reading:
    passages: tuple[Passage, ...]
    notes: tuple[str, ...] = ()  # what could not be read


def read_document(filename: str, content: bytes) -> Reading:
    check_size(len(content), MAX_DOCUMENT_MB)
    suffix = PurePath(filename).suffix.lower()
    if content.startswith(OLD_OFFICE_START):
        raise InputError(
            "The file is encrypted or in an old Office format. Save it as .docx or PDF with no password."
        )
    if suffix not in DOCUMENT_SUFFIXES:
        raise InputError(
            f"This kind of file cannot be read. Its name must end in one of {', '.join(DOCUMENT_SUFFIXES)}."
        )
    if suffix == ".pdf" or content.startswith(b"%PDF-"):
        return _read_pdf(content)
    if not (passages := to_passages(_blocks(suffix, content))):
        raise InputError("The file has no text.")
    return Reading(passages)


def _read_pdf(content: bytes) -> Reading:
    from assistant.staff.documents.pdf import pdf_blocks, pdf_pages

    pages = pdf_pages(content)
    if not (passages := to_passages(pdf_blocks(pages))):
        raise InputError("The PDF has no text. If it is a scan, run text recognition (OCR) on it first.")
    blank = [str(number) for number, text in enumerate(pages, 1) if not text.strip()]
    which = ", ".join(blank[:10]) + (" and more" if len(blank) > 10 else "")
    note = f"No text was found on {counted(len(blank), 'page')} ({which}). Scanned pages cannot be searched."
    return Reading(passages, (note,) if blank else ())


def _blocks(suffix: str, content: bytes) -> list[Block]:
    from assistant.staff.documents.markup import html_blocks, markdown_blocks
    from assistant.staff.documents.word import word_blocks

    if suffix == ".docx" or content.startswith(ZIP_START):
        return word_blocks(content)
    text = decode(content)
    if suffix in (".html", ".htm") or re.match(r"\s*<(!doctype html|html)", text, re.IGNORECASE):
        return html_blocks(text)
    check_length(len(text))
    return text_blocks(text) if suffix == ".txt" else markdown_blocks(text)
