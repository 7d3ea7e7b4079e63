"""Paragraphs and headings, packed into passages that each make sense alone."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from textwrap import shorten

from assistant.law.prose import split_sentences
from assistant.retrieval import Passage
from assistant.staff.documents.blocks import Block, check_length
from assistant.staff.text import one_line

MAX_PASSAGE = 900
MAX_TOKENS = 250  # of a passage with its heading. The search model reads 256, its own marks included.
_FULL_ENOUGH = 350  # past this, a paragraph's end closes the passage, except within a list
_MAX_HEADING = 140
_CAPTION = re.compile(r"(table|figure) \w{1,3}\b", re.IGNORECASE)  # heads one table, not all that follows
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_STRUCK_BY_ACCENT = re.compile(".[\u0335\u0336]")
# Word and PDF files keep the Symbol font's characters, and Wingdings' bullets, in a private range.
_SYMBOLS = str.maketrans(
    "\uf020\uf02d\uf03c\uf03d\uf03e\uf044\uf06d\uf0a3\uf0b0\uf0b1\uf0b3\uf0b4\uf0b8\uf0bb\uf0b7\uf0a7",
    " −<=>Δµ≤°±≥×÷≈••",
)
_PRIVATE = re.compile("[\ue000-\uf8ff]")
# Reading needs no model, so tokens are counted on the high side: one for each match of this.
_TOKEN = re.compile(r"\b[A-Za-z][a-z]{0,3}(?<![^aeiouy]{3})\b|[A-Za-z]?[aeiouy][a-z]|[A-Za-z]{2}|\d\d|\S")
# Where a text that is too long is cut, the best place first.
_CUTS = (
    split_sentences,
    re.compile(r"(?<=[;|]) ").split,
    str.split,
    re.compile(".{1,60}").findall,
)


def to_passages(blocks: Sequence[Block]) -> tuple[Passage, ...]:
    check_length(sum(len(block.text) for block in blocks))
    passages: list[Passage] = []
    for (page, heading), run in groupby(_placed(blocks), key=lambda placed: placed[1:]):
        room = max(MAX_TOKENS - _tokens(heading or "Part 10000"), MAX_TOKENS // 4)
        for text in _packed([paragraph for paragraph, _, _ in run], room):
            # With neither page nor heading, its place in the file is all there is to cite.
            place = heading or (None if page else f"Part {len(passages) + 1}")
            if " " in text and re.search(r"[^\W\d]{2}|\d.* \| .*\d", text):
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
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return one_line(_PRIVATE.sub("\ufffd", _STRUCK_BY_ACCENT.sub("", text).translate(_SYMBOLS)))


def _tokens(text: str) -> int:
    return len(_TOKEN.findall(text))


def _packed(paragraphs: Sequence[str], room: int) -> Iterator[str]:
    """Each paragraph or row on a line of its own."""
    text, used = "", 0
    for paragraph in paragraphs:
        in_list = ":\n" in text and not paragraph.endswith(":")
        if len(text) >= _FULL_ENOUGH and text.endswith((".", "?", "!")) and not in_list:
            yield text
            text, used = "", 0
        for index, (piece, tokens) in enumerate(_pieces(paragraph, room)):
            if text and (len(text) + 1 + len(piece) > MAX_PASSAGE or used + tokens > room):
                yield text
                text, used = "", 0
            text += ((" " if index else "\n") if text else "") + piece
            used += tokens
    if text:
        yield text


def _pieces(text: str, room: int, depth: int = 0) -> Iterator[tuple[str, int]]:
    """The text whole if it fits, each piece with its tokens."""
    if len(text) <= MAX_PASSAGE and (tokens := _tokens(text)) <= room:
        yield text, tokens
    else:
        for piece in _CUTS[depth](text):
            yield from _pieces(piece, room, depth + 1)
