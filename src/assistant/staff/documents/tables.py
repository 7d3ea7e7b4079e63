"""A table as rows that each make sense when quoted alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

from assistant.staff.documents.blocks import Block, check_length

MAX_COLUMNS = 64  # Word's own limit


@dataclass(frozen=True, eq=False)
class Cell:
    """A merged cell is one object, which stands in each place of the grid that it covers."""

    text: str = ""
    heads: bool = False  # marked as a header, or bold


Row = Sequence[Cell]


def table_blocks(grid: Sequence[Row]) -> list[Block]:
    """Each cell is named after its column, and a cell merged downwards is repeated on each of its rows."""
    check_length(sum(len(cell.text) for row in grid for cell in set(row)))
    rows = [row for row in grid if any(cell.text for cell in row)]
    titles = list(takewhile(_is_band, rows))
    rows = rows[len(titles) :]
    header = rows[: _header_depth(rows)]
    names = [_name(row[column] for row in header if column < len(row)) for column in range(MAX_COLUMNS)]
    check_length(sum(map(len, names)) * len(rows))
    return [
        Block(row[0].text if _is_band(row) else " | ".join(_named(row, names)))
        for row in (*titles, *rows[len(header) :])
    ]


def _is_band(row: Row) -> bool:
    """One cell across the table, as a title or a note is."""
    return len(set(row)) == 1


def _header_depth(rows: Sequence[Row]) -> int:
    marked = takewhile(lambda row: not _is_band(row) and all(c.heads for c in row if c.text), rows)
    depth = len(list(marked))
    if depth == len(rows):
        depth = 0
    # Few authors mark a header. Take the first row for one if it has no figures and the others have.
    if not depth and len(rows) > 1 and len(rows[0]) > 2:
        depth = int(not _has_figures(rows[0]) and any(map(_has_figures, rows[1:3])))
    while 0 < depth < len(rows) - 1 and set(rows[depth]) & set(rows[depth - 1]):
        depth += 1
    return depth


def _has_figures(row: Row) -> bool:
    return any(re.search(r"(?<!\^)\d", cell.text) for cell in row)


def _name(cells: Iterator[Cell]) -> str:
    return ", ".join(dict.fromkeys(cell.text for cell in cells if cell.text))


def _named(row: Row, names: Sequence[str]) -> Iterator[str]:
    for cell, places in groupby(zip(row, names, strict=False), key=lambda place: place[0]):
        name = " / ".join(dict.fromkeys(name for _, name in places if name))
        if cell.text:
            yield f"{name}: {cell.text}" if name else cell.text
