"""Paragraphs, table rows and headings in text that marks none of them."""

import re
from collections.abc import Iterator, Sequence

from assistant.staff.documents.blocks import Block
from assistant.staff.documents.furniture import Line, without_line_numbers
from assistant.staff.documents.hyphens import Hyphens

_ITEM = re.compile(r"\(\w{1,4}\) |(\d{1,3}|[A-Za-z])[.)] |[•▪◦*-] ")
_MARKER = re.compile(r"(\(\w{1,4}\)|\w{1,4}[.)]|[^\w$<>]|o|(\w+ )?\d+[.-][\d.-]*(?=\t[A-Z][^\t]*$))\t")
_NUMBERED_TITLE = re.compile(
    r"((?i:section|sec\.|article|chapter|part|appendix|§) ?[\dIVXA-Z][\w.-]*|\d+[\d.]*)[.:]? +[A-Z]"
)
_COLUMN_GAP = re.compile(r"\s*[\t|]\s*|(?<![.?!:]) {3,}| {5,}")
_RULE = re.compile(r"[-=_+\s]*")
_MAX_TITLE_WORDS = 10
_NEARBY = 5  # lines each way, which give the column's width
_SHORT_LINE = 0.7  # of that width; a line that stops before this ended its paragraph


def text_blocks(text: str) -> list[Block]:
    """A form feed parts pages."""
    pages = [[Line(_tabbed(line), 0) for line in page.split("\n")] for page in text.strip().split("\f")]
    return [
        Block(block.text, int(_is_title(block.text)), block.page if len(pages) > 1 else None)
        for block in page_blocks(list(without_line_numbers(pages)))
    ]


def _tabbed(line: str) -> str:
    tabbed = _COLUMN_GAP.sub("\t", re.sub(" {6,}", "     ", line.strip())).strip()
    return "" if _RULE.fullmatch(tabbed) else tabbed


def page_blocks(pages: Sequence[Sequence[Line]]) -> Iterator[Block]:
    texts = ["\n".join(line.text for line in page).strip().split("\n") for page in pages]
    hyphens = Hyphens("\n".join(line for page in texts for line in page))
    for number, lines in enumerate(texts, 1):
        if number < len(texts) and (ending := hyphens.ending(lines[-1], texts[number][0])):
            rest_of_word, _, texts[number][0] = texts[number][0].partition(" ")
            lines[-1] = ending + rest_of_word
        yield from (Block(text, page=number) for text in _paragraphs(lines, hyphens))


def _paragraphs(page: Sequence[str], hyphens: Hyphens) -> Iterator[str]:
    """Lines that were only wrapped, joined again. A row of a table stays on its own."""
    lines = [_cells(_unwrapped(line, hyphens)) for line in page]
    run: list[str] = []
    for index, line in enumerate(lines):
        width = max(map(len, lines[max(index - _NEARBY, 0) : index + _NEARBY]))
        ending = hyphens.ending(run[-1], line) if run and " | " not in line else None
        if run and ending is None and (not line or _starts_anew(run, line, width)):
            yield "".join(run)
            run = []
        if run:
            run[-1] = ending or f"{run[-1]} "
        if line:
            run.append(line)
    if run:
        yield "".join(run)


def _unwrapped(row: str, hyphens: Hyphens) -> str:
    text, *wrapped = row.split("\v")
    for line in wrapped:
        text = (hyphens.ending(text, line) or f"{text} ") + line
    return text


def _cells(line: str) -> str:
    """The gap after a list's marker or a section's number does not make a table."""
    if marker := _MARKER.match(line):
        line = f"{marker[1]} {line[marker.end() :]}"
    return " | ".join(" ".join(cell.split()) for cell in line.split("\t"))


def _starts_anew(run: list[str], line: str, width: int) -> bool:
    last = run[-1]
    if " | " in line or line[0] in "•▪◦" or (" | " in run[0] and not line[0].islower()):
        return True
    if _ITEM.match(line) and last.endswith((".", ":", ";", " and", " or")):
        return True
    return not line[0].islower() and (len(last) < width * _SHORT_LINE or (len(run) == 1 and _is_title(last)))


def _is_title(paragraph: str) -> bool:
    if paragraph.count(" ") >= _MAX_TITLE_WORDS or paragraph.endswith((".", ",", ";")) or " | " in paragraph:
        return False
    return paragraph.isupper() or bool(_NUMBERED_TITLE.match(paragraph))
