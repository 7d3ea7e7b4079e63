"""What a printed page holds besides its text: line numbers, page numbers and running heads."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from statistics import median
from typing import NamedTuple

_LEADING_NUMBER = re.compile(r"\s*(\d{1,5})(?:\s+|$)")
_FEWEST_NUMBERS = 3
_PROSE_WORDS = 4
_PAGE_NUMBER = re.compile(r"(page|pg\.?|p\.) ?\d+( of \d+)?|[-–] ?\d+ ?[-–]|\d+ of \d+", re.IGNORECASE)
_FIGURE_AT_AN_END = re.compile(
    r"^\d{1,5}\b|\b\d{1,5}$|(?<=page )\d{1,5}\b|\b\d{1,5}(?= of \d|/\d+$)", re.IGNORECASE
)
_MARGIN = 0.15  # of the page's height
_HEAD_LINES = 3


class Line(NamedTuple):
    """In `text`, a tab parts two cells of a table, and a vertical tab two lines of one cell."""

    text: str
    depth: float  # 0 at the top of the page and 1 at its foot


Page = Sequence[Line]


def without_line_numbers(pages: Sequence[Page]) -> Iterator[list[Line]]:
    last = 0
    for page in pages:
        numbers = _line_numbers([line.text for line in page], last)
        last = max(numbers.values(), default=0)
        # A number that was drawn apart from its line leaves nothing behind, not even a break.
        is_apart = all(page[index].text.strip().isdigit() for index in numbers)
        yield [
            line._replace(text=_LEADING_NUMBER.sub("", line.text, 1)) if index in numbers else line
            for index, line in enumerate(page)
            if not (is_apart and index in numbers)
        ]


def _line_numbers(lines: Sequence[str], last: int) -> dict[int, int]:
    """By index. They count up by ones or by fives, beside prose, over most of the page."""
    printed = [index for index, line in enumerate(lines) if line.strip()]
    found = [(index, int(lead[1])) for index in printed if (lead := _LEADING_NUMBER.match(lines[index]))]
    chain = max((_longest_count(found, step) for step in (1, 5)), key=len)
    step = chain[1][1] - chain[0][1] if len(chain) > 1 else 1
    goes_on = last and chain and chain[0][1] in (step, last + step)  # a short last page
    if len(chain) < _FEWEST_NUMBERS and not goes_on:
        return {}
    beside = [rest for index, _ in chain if (rest := _LEADING_NUMBER.sub("", lines[index], 1))]
    if not beside:
        return dict(chain) if chain[0][1] in (step, last + step) else {}
    is_prose, is_spread = _is_prose(beside), _is_spread(chain, step)
    return (
        dict(chain) if is_spread and (goes_on or (is_prose and len(chain) * step >= len(printed) / 2)) else {}
    )


def _is_prose(lines: Sequence[str]) -> bool:
    return median(0 if "\t" in line else len(line.split()) for line in lines) >= _PROSE_WORDS


def _is_spread(chain: Sequence[tuple[int, int]], step: int) -> bool:
    return step == 1 or all(after - before > 1 for (before, _), (after, _) in pairwise(chain))


def _longest_count(found: Sequence[tuple[int, int]], step: int) -> list[tuple[int, int]]:
    ending_in: dict[int, list[tuple[int, int]]] = {}
    for index, number in found:
        if number % step == 0:
            chain = ending_in.pop(number - step, [])
            chain.append((index, number))
            ending_in[number] = max(ending_in.get(number, []), chain, key=len)
    return max(ending_in.values(), key=len, default=[])


def without_running_heads(pages: Sequence[Page]) -> Iterator[list[Line]]:
    """A running head or foot is at the same height on several pages, and changes only by the page number."""
    repeats = Counter(
        form
        for number, page in enumerate(pages)
        for form in {form for edge in _edges(page) for line in edge for form in _forms(line, number)}
    )
    enough = 2 if len(pages) < 6 else 3
    said: set[str] = set()
    for number, page in enumerate(pages):

        def is_running(line: Line, number: int = number) -> bool:
            return _is_page_number(line) or any(repeats[form] >= enough for form in _forms(line, number))

        running = {line for edge in _edges(page) for line in takewhile(is_running, edge)}
        # A whole sentence may be a rule, so it is kept where it first appears.
        first_said = {line for line in running if line.text.endswith(".") and line.text not in said}
        said.update(line.text for line in first_said)
        kept = [line for line in page if line not in running - first_said]
        yield [line for line in kept if not _PAGE_NUMBER.fullmatch(line.text)]


def _edges(page: Page) -> tuple[list[Line], list[Line]]:
    """The lines in the top and bottom margins, from the outside in."""
    lines = sorted((line for line in page if line.text), key=lambda line: line.depth)
    top = [line for line in lines[:_HEAD_LINES] if line.depth < _MARGIN]
    return top, [line for line in reversed(lines[-_HEAD_LINES:]) if line.depth > 1 - _MARGIN]


def _forms(line: Line, page: int) -> Iterator[tuple[int, str]]:
    """The line as it stands, and with each figure that could be the page number made relative to it."""
    height, text = round(line.depth * 100), line.text
    if text.count("\t") < 2 or _PAGE_NUMBER.search(text):  # else it heads a table that runs over pages
        yield height, text
    if text.count("\t") < 3 and not text.endswith("."):
        for figure in _FIGURE_AT_AN_END.finditer(text):
            yield height, f"{text[: figure.start()]}<{int(figure[0]) - page}>{text[figure.end() :]}"


def _is_page_number(line: Line) -> bool:
    is_far_out = min(line.depth, 1 - line.depth) < _MARGIN / 2
    return bool(_PAGE_NUMBER.fullmatch(line.text) or (is_far_out and re.fullmatch(r"\d+|[ivx]+", line.text)))
