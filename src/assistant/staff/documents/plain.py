"""Paragraphs and headings in text that marks neither."""

import re
from collections.abc import Iterator

from assistant.staff.documents.passages import Block

_ITEM = re.compile(r"\(\w{1,4}\) |(\d{1,3}|[A-Za-z])[.)] |[•▪◦*-] ")
_NUMBERED_TITLE = re.compile(
    r"((?i:section|sec\.|article|chapter|part|appendix|§) ?[\dIVXA-Z][\w.-]*|\d+[\d.]*)[.:]? +[A-Z]"
)
_MAX_TITLE_WORDS = 10
_SHORT_LINE = 0.7  # of the page's width; a line that stops before this ended its paragraph


def text_blocks(text: str) -> list[Block]:
    """A form feed parts pages."""
    pages = text.strip().split("\f")
    return [
        Block(paragraph, int(_is_title(paragraph)), number if len(pages) > 1 else None)
        for number, page in enumerate(pages, 1)
        for paragraph in paragraphs(page)
    ]


def paragraphs(page: str) -> Iterator[str]:
    """Lines that were only wrapped, joined again."""
    lines = [" ".join(line.split()) for line in page.split("\n")]
    width = max(map(len, lines))
    run: list[str] = []
    for line in lines:
        if run and (not line or _starts_anew(run, line, width)):
            yield " ".join(run)
            run = []
        if run and re.search(r"[a-z]-$", run[-1][-2:]) and line[0].islower():
            run[-1] += line
        elif line:
            run.append(line)
    if run:
        yield " ".join(run)


def _starts_anew(run: list[str], line: str, width: int) -> bool:
    last = run[-1]
    if _ITEM.match(line) and last.endswith((".", ":", ";", " and", " or")):
        return True
    return not line[0].islower() and (len(last) < width * _SHORT_LINE or (len(run) == 1 and _is_title(last)))


def _is_title(paragraph: str) -> bool:
    if paragraph.count(" ") >= _MAX_TITLE_WORDS or paragraph.endswith((".", ",", ";")):
        return False
    return paragraph.isupper() or bool(_NUMBERED_TITLE.match(paragraph))
