"""Finding the table in a fee file, and which column is which."""

import re
from dataclasses import dataclass

from assistant.rules.display import listed
from assistant.staff.errors import InputError
from assistant.staff.fees.cells import words
from assistant.staff.fees.sheets import Sheet, is_workbook, read_sheets

_AREA = r"( area| size)?( in)?( sq ft| sqft| sf| square feet| acres?)?( disturbed)?"
COLUMNS = {
    "permit": r"permit( type)?|type of permit",
    "description": r"(fee )?description|fee name|item",
    "amount": r"(fee )?amount( usd| dollars)?|fee",
    "per": r"per( unit)?|unit",
    "effective": r"effective( date| from| on)?|date effective",
    "resolution": r"resolution( no| number)?",
    "from": rf"(area |tier )?from{_AREA}",
    "to": rf"(area |tier |up )?to{_AREA}",
}
REQUIRED = ("permit", "description", "amount", "effective", "resolution")
# A column that probably changes the fee must not be passed over.
_BEARS_ON_FEE = re.compile(
    r"\b(min|max|minimum|maximum|cap|area|size|tier|acres?|sq|from|to|until|ends?|expir\w*|amount|rate|per)\b"
)
_MIN_MATCHES = 3


@dataclass(frozen=True)
class Table:
    header: list[str]
    columns: dict[str, int]
    rows: list[tuple[int, list[str]]]  # numbered as a spreadsheet shows them
    unused: list[str]


def column_named(cell: str) -> str | None:
    plain = words(cell)
    return next((name for name, pattern in COLUMNS.items() if re.fullmatch(pattern, plain)), None)


def is_header(cells: list[str]) -> bool:
    return len({column_named(cell) for cell in cells if cell} - {None}) >= _MIN_MATCHES


def find_table(content: bytes) -> Table:
    sheets = read_sheets(content)
    starts = {name: start for name, sheet in sheets.items() if (start := _header_index(sheet)) is not None}
    if not starts:
        raise InputError(f"No header row was found. One row must name the columns {listed(COLUMNS)}.")
    filled = [name for name, start in starts.items() if any(map(any, sheets[name][start + 1 :]))]
    if len(filled) > 1 and is_workbook(content):
        names = listed(f'"{name}"' for name in filled)
        raise InputError(f"The sheets {names} each have a fee table. Put the fees on one sheet.")
    name = next(iter(filled or starts))
    return _table(sheets[name], starts[name])


def _header_index(sheet: Sheet) -> int | None:
    return next((index for index, cells in enumerate(sheet) if is_header(cells)), None)


def _table(sheet: Sheet, start: int) -> Table:
    header, where = sheet[start], f"Row {start + 1}"
    columns: dict[str, int] = {}
    unused = []
    for index, cell in enumerate(header):
        name = column_named(cell)
        if name in columns:
            raise InputError(
                f'{where}: "{header[columns[name]]}" and "{cell}" are both the {name} column. Keep one.'
            )
        if name:
            columns[name] = index
        elif cell:
            unused.append(cell)
    # With no other column that could be meant for it, a file without "per" has only flat fees.
    if missing := [f'"{name}"' for name in (*REQUIRED, *(["per"] if unused else [])) if name not in columns]:
        raise InputError(f"{where}: the header has no column named {listed(missing, 'or')}.")
    if doubtful := next((cell for cell in unused if _BEARS_ON_FEE.search(words(cell))), None):
        raise InputError(
            f'{where}: the column "{doubtful}" may change the fee, but only {listed(COLUMNS)} can be '
            "applied. Rename or remove it."
        )
    rows = [(number, cells) for number, cells in enumerate(sheet[start + 1 :], start + 2) if any(cells)]
    return Table(header, columns, rows, unused)
