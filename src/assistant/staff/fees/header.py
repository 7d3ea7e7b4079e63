"""Finding the tables in a fee file, and which column is which."""

import re
from dataclasses import dataclass

from assistant.rules.display import listed
from assistant.staff.errors import InputError
from assistant.staff.fees.cells import MERGED, unmarked, words
from assistant.staff.fees.sheets import Sheet

_UNIT = r"(sq ft|sqft|sf|square feet|acres?|ac)"
_AREA = rf"( area| size)?( in)?( {_UNIT})?( disturbed)?"
_MONEY = r"( fee| charge| amount)?"
COLUMNS = {
    "permit": r"permit( type)?|type of permit",
    "description": r"(fee )?description|fee name|item",
    "amount": r"(fee )?amount( usd| dollars)?|fee",
    "per": r"per( unit)?|unit|basis",
    "effective": r"effective( date| from| on)?|date effective",
    "resolution": r"resolution( no| number)?",
    "from": rf"(area |tier )?from{_AREA}|min(imum)? (area|size|{_UNIT})( {_UNIT})?",
    "to": rf"(area |tier |up )?to{_AREA}|max(imum)? (area|size|{_UNIT})( {_UNIT})?",
    "minimum": rf"min(imum)?{_MONEY}",
    "maximum": rf"max(imum)?{_MONEY}|cap|not to exceed",
    "project": r"project( type| kind)?|(kind|type) of project|land use",
    "when": r"when( due| charged)?|due( on| when)?|event",
}
_ALSO_READ = {"checked": "checked", "size": rf"(disturbed |site )?(area|size){_AREA}"}
REQUIRED = ("permit", "description", "amount", "effective", "resolution")
# A column that probably changes the fee must not be passed over.
_BEARS_ON_FEE = re.compile(
    r"\b(min|max|minimum|maximum|cap|area|size|tier|acres?|sq|from|to|until|ends?|expir\w*|amount|rate|per"
    r"|plus|additional|surcharge|base|fraction|round\w*)\b"
)
_MIN_MATCHES = 3
NO_HEADER = f"No header row was found. One row must name the columns {listed(REQUIRED)}."


@dataclass(frozen=True)
class Table:
    sheet: Sheet
    start: int  # the header's row number
    header: list[str]
    columns: dict[str, int]
    unused: list[int]

    @property
    def notes(self) -> list[str]:
        hidden = (cell for index, cell in enumerate(self.header) if index in self.sheet.hidden_columns)
        return [
            *(f'The column "{self.header[index]}" is not used.' for index in self.unused),
            *(f'The column "{name}" is hidden and is left out.' for name in hidden if name),
        ]


def column_named(cell: str) -> str | None:
    plain = words(unmarked(cell.removesuffix(MERGED)))
    return next((name for name, form in (COLUMNS | _ALSO_READ).items() if re.fullmatch(form, plain)), None)


def is_header(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return len(filled) >= _MIN_MATCHES and len(set(map(column_named, filled)) - {None}) >= _MIN_MATCHES


def header_row(sheet: Sheet) -> int | None:
    """Of a header that is merged down over two rows, the lower, which names every column."""
    number = next((number for number, cells in enumerate(sheet.rows, 1) if is_header(cells)), None)
    below = sheet.rows[number] if number and number < len(sheet.rows) else []
    return number + 1 if number and is_header(below) and any(MERGED in cell for cell in below) else number


def find_table(sheet: Sheet, start: int) -> Table:
    header, where = [cell.removesuffix(MERGED) for cell in sheet.rows[start - 1]], f"Row {start}"
    columns: dict[str, int] = {}
    unused = []
    for index, cell in enumerate(header):
        if index in sheet.hidden_columns or not cell:
            continue
        name = column_named(cell)
        if name in columns:
            raise InputError(
                f'{where}: "{header[columns[name]]}" and "{cell}" are both the {name} column. Keep one.'
            )
        if name:
            columns[name] = index
        else:
            unused.append(index)
    table = Table(sheet, start, header, columns, unused)
    _check_columns(table, where)
    return table


def _check_columns(table: Table, where: str) -> None:
    for index in table.sheet.hidden_columns:
        name = column_named(table.header[index])
        is_filled = any(cells and cells[index] for cells in table.sheet.rows[table.start :])
        if name and name not in table.columns and is_filled:
            raise InputError(f'{where}: the column "{table.header[index]}" is hidden. Unhide or delete it.')
    # With no other column that could be meant for it, a file without "per" has only flat fees.
    wanted = (*REQUIRED, *(["per"] if table.unused else []))
    if missing := [f'"{name}"' for name in wanted if name not in table.columns]:
        raise InputError(f"{where}: the header has no column named {listed(missing, 'or')}.")
    for cell in (table.header[index] for index in table.unused):
        if _BEARS_ON_FEE.search(words(cell)):
            raise InputError(
                f'{where}: the column "{cell}" may change the fee, but only {listed(COLUMNS)} can be '
                "applied. Rename or remove it."
            )
