"""Paragraphs and headings, packed into passages that each make sense alone."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from textwrap import shorten

from assistant.retrieval import Passage
from assistant.staff.errors import InputError
from assistant.staff.text import one_line

MAX_PASSAGE = 900
MAX_PAGES = 1_000
MAX_CHARACTERS = 5_000 * MAX_PAGES
_FULL_ENOUGH = 350  # past this, a paragraph's end closes the passage, except within a list
_MAX_HEADING = 140
_SENTENCE_END = re.compile(r"(?<=[a-z)”\"]{2}[.?!]) (?=[A-Z(“\"])|(?<=;) ")
_CAPTION = re.compile(r"(table|figure) \w{1,3}\b", re.IGNORECASE)  # heads one table, not all that follows
_LIGATURE = re.compile("[\ufb00-\ufb06]")


@dataclass(frozen=True)
class Block:
    """A paragraph, a table row or, with a level of 1 or more, a heading."""

    text: str
    level: int = 0
    page: int | None = None


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise InputError(f"The file has more text than the limit of {MAX_PAGES:,} pages. Split it.")


def table_blocks(rows: Sequence[Sequence[str]], has_header: bool) -> list[Block]:
    """Each cell is named after its column, so that a row still makes sense when quoted alone."""
    names, body = (rows[0], rows[1:]) if has_header and len(rows) > 1 else ((), rows)
    blocks = []
    for cells in body:
        if len(cells) == len(names):
            named = (
                f"{name}: {cell}" if name else cell for name, cell in zip(names, cells, strict=True) if cell
            )
            blocks.append(Block(" | ".join(named)))
        else:
            blocks.append(Block(" | ".join(filter(None, cells))))
    if names and all(len(cells) != len(names) for cells in body):
        blocks.insert(0, Block(" | ".join(filter(None, names))))
    return blocks


def to_passages(blocks: Sequence[Block]) -> tuple[Passage, ...]:
    check_length(sum(len(block.text) for block in blocks))
    passages: list[Passage] = []
    for (page, heading), run in groupby(_placed(blocks), key=lambda placed: placed[1:]):
        for text in _packed([paragraph for paragraph, _, _ in run]):
            # With neither page nor heading, its place in the file is all there is to cite.
            place = heading or (None if page else f"Part {len(passages) + 1}")
            if " " in text and re.search(r"[^\W\d]{2}", text):
                passages.append(Passage(text, page, place))
    return tuple(passages)


def _placed(blocks: Sequence[Block]) -> Iterator[tuple[str, int | None, str | None]]:
    """Each paragraph with its page and its two nearest headings."""
    cleaned = [
        (text, replace(block, level=0) if _CAPTION.match(text) else block)
        for block in blocks
        if (text := _clean(block.text))
    ]
    above: dict[int, str] = {}
    for index, (text, block) in enumerate(cleaned):
        if block.level:
            above = {level: title for level, title in above.items() if level < block.level}
        heading = " > ".join(list(above.values())[-2:]) or None
        next_level = cleaned[index + 1][1].level if index + 1 < len(cleaned) else 1
        # A heading with nothing under it, or a very long one, is a statement in its own right.
        if not block.level or len(text) > _MAX_HEADING or 0 < next_level <= block.level:
            yield text, block.page, heading
        if block.level:
            above[block.level] = shorten(text[: 2 * _MAX_HEADING], _MAX_HEADING, placeholder="…")


def _clean(text: str) -> str:
    return one_line(_LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text))


def _packed(paragraphs: Sequence[str]) -> Iterator[str]:
    text = ""
    for paragraph in paragraphs:
        in_list = ":\n" in text and not paragraph.endswith(":")
        if len(text) >= _FULL_ENOUGH and text.endswith((".", "?", "!")) and not in_list:
            yield text
            text = ""
        for index, piece in enumerate(_pieces(paragraph)):
            if len(text) + 1 + len(piece) > MAX_PASSAGE and text:
                yield text
                text = ""
            text += ((" " if index else "\n") if text else "") + piece
    if text:
        yield text


def _pieces(paragraph: str) -> Iterator[str]:
    """The whole paragraph if it fits, else its sentences, else runs of words."""
    for sentence in [paragraph] if len(paragraph) <= MAX_PASSAGE else _SENTENCE_END.split(paragraph):
        if len(sentence) <= MAX_PASSAGE:
            yield sentence
        else:
            yield from (
                run[0].strip()
                for run in re.finditer(rf"\S.{{0,{MAX_PASSAGE - 1}}}(?= |$)|\S{{{MAX_PASSAGE}}}", sentence)
            )
