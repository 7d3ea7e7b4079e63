"""A PDF places characters one by one. This gathers them into lines and table rows, as the eye does."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from assistant.staff.documents.blocks import Run, joined

# Distances, in multiples of the type's size.
_ANOTHER_LINE = 0.6
_RAISED = 0.2
_WORD_GAP = 0.2
_COLUMN_GAP = 0.85
_SPACED_COLUMN_GAP = 1.9  # two spaces of a typewriter face stay under this
_SAME_GAP = 0.15
_TALLEST_ROW = 8
_STRIKE_HEIGHTS = (0.14, 0.55)  # above the baseline: over an underline, and below the top of a figure
_STRIKE_OVERHANG = 3  # a line that runs further than this beyond the text is part of a drawing
_PARAGRAPH_GAP = 1.4  # of the usual distance between lines
_MARKER = re.compile(r"\d+|.|.{1,5}[.)]")  # of a list, or a line number: no cell of a table


class Glyph(NamedTuple):
    """Turned so that the page's text runs to the right, with `y` its baseline, growing upwards."""

    text: str
    left: float
    right: float
    y: float
    size: float
    spaces: int = 0  # before it: 1 if the PDF library inferred a space, 2 if one is really there


class Stroke(NamedTuple):
    left: float
    right: float
    y: float


@dataclass
class Row:
    y: float
    size: float
    cells: list[tuple[float, str]] = field(default_factory=list)  # where each starts, and its text
    last_y: float = 0  # of the line drawn last

    @property
    def text(self) -> str:
        return "\t".join(text for _, text in self.cells)


def printed_lines(glyphs: Sequence[Glyph]) -> list[list[Glyph]]:
    lines: list[list[Glyph]] = []
    for glyph in glyphs:
        last = lines[-1][-1] if lines else None
        size = max(last.size, glyph.size) if last else 0
        if last and abs(glyph.y - last.y) < size * _ANOTHER_LINE and glyph.left > last.left - size:
            lines[-1].append(glyph)
        else:
            lines.append([glyph])
    return lines


def without_struck(line: Sequence[Glyph], strokes: Sequence[Stroke]) -> list[Glyph]:
    """What is left closes up, so that the hole is not taken for a gap between columns."""
    low, high = _STRIKE_HEIGHTS
    size = max(glyph.size for glyph in line)
    struck: set[Glyph] = set()
    for stroke in (stroke for stroke in strokes if abs(stroke.y - line[0].y) < size):
        under = [
            glyph
            for glyph in line
            if stroke.left < (glyph.left + glyph.right) / 2 < stroke.right
            and low < (stroke.y - glyph.y) / glyph.size < high
        ]
        if (
            under
            and max(under[0].left - stroke.left, stroke.right - under[-1].right) < _STRIKE_OVERHANG * size
        ):
            struck.update(under)
    kept: list[Glyph] = []
    hole: Glyph | None = None
    for glyph in line:
        if glyph in struck:
            hole = hole or glyph
        else:
            kept.append(glyph._replace(left=hole.left, spaces=hole.spaces) if hole else glyph)
            hole = None
    return kept


def rows(lines: Sequence[Sequence[Glyph]]) -> list[Row]:
    """In the order drawn. A table is drawn cell by cell, so a wrapped cell is gathered into its row."""
    found: list[Row] = []
    for line in filter(None, lines):
        y, size = _baseline(line)
        row = Row(y, size, [(cell[0].left, _text(cell)) for cell in _cells(line)], y)
        if found and _goes_on_in_last_cell(found[-1], row):
            _extend(found[-1], row)
        elif (start := _start_of_same_row(found, row)) is not None:
            for wrapped in found[start + 1 :]:
                _extend(found[start], wrapped)
            del found[start + 1 :]
            found[start].cells += row.cells
            found[start].last_y = row.y
        else:
            found.append(row)
    return found


def spaced(found: Sequence[Row]) -> Iterator[Row | None]:
    """With None wherever there is more room between two lines than usual."""
    drops = [above.last_y - below.y for above, below in pairwise(found)]
    usual = median([drop for drop in drops if drop > 0] or [0])
    for row, drop in zip(found, [0, *drops], strict=False):
        if drop > usual * _PARAGRAPH_GAP:
            yield None
        yield row


def _goes_on_in_last_cell(above: Row, row: Row) -> bool:
    is_table = len(above.cells) > 1 + bool(_MARKER.fullmatch(above.cells[0][1]))
    is_next_line = 0 < above.last_y - row.y < 1.5 * row.size
    return is_table and is_next_line and row.cells[0][0] > above.cells[-1][0] - row.size


def _start_of_same_row(found: Sequence[Row], row: Row) -> int | None:
    """Where drawing goes back up and to the right, it has finished a cell of several lines."""
    if not found or row.y - found[-1].last_y < row.size / 2:
        return None
    start = len(found) - 1
    while (
        start and found[start - 1].last_y - found[start].y > 0 and found[start - 1].y < row.y + row.size / 2
    ):
        start -= 1
    is_beside = all(each.cells[-1][0] + row.size < row.cells[0][0] for each in found[start:])
    return start if is_beside and row.y - found[-1].last_y < _TALLEST_ROW * row.size else None


def _extend(row: Row, wrapped: Row) -> None:
    (left, text), (_, more) = row.cells[-1], wrapped.cells[0]
    row.cells[-1:] = [(left, f"{text}\v{more}"), *wrapped.cells[1:]]
    row.last_y = wrapped.last_y


def _baseline(glyphs: Sequence[Glyph]) -> tuple[float, float]:
    """That of the largest type, and its size."""
    size = max(glyph.size for glyph in glyphs)
    return Counter(glyph.y for glyph in glyphs if glyph.size > 0.9 * size).most_common(1)[0][0], size


def _cells(line: Sequence[Glyph]) -> Iterator[Sequence[Glyph]]:
    start = 0
    for index, (before, glyph) in enumerate(() if _is_stretched(line) else pairwise(line), 1):
        widest = _SPACED_COLUMN_GAP if glyph.spaces > 1 else _COLUMN_GAP
        if glyph.left - before.right > widest * max(before.size, glyph.size):
            yield line[start:index]
            start = index
    yield line[start:]


def _is_stretched(line: Sequence[Glyph]) -> bool:
    """Justified prose in a narrow column has wide gaps too, but all of one width."""
    gaps = [glyph.left - before.right for before, glyph in pairwise(line) if glyph.spaces]
    is_prose = sum(glyph.text.isalpha() for glyph in line) > len(line) / 2
    return len(gaps) > 1 and is_prose and max(gaps) - min(gaps) < _SAME_GAP * line[0].size


def _text(cell: Sequence[Glyph]) -> str:
    y, size = _baseline(cell)
    runs = []
    for before, glyph in zip([cell[0], *cell], cell, strict=False):
        if glyph is not before and (glyph.spaces or glyph.left - before.right > _WORD_GAP * size):
            runs.append(Run(" "))
        runs.append(Run(glyph.text, glyph.y - y > _RAISED * size))
    return joined(runs)
