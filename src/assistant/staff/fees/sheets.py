"""A CSV or Excel file as rows of text."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from assistant.staff.errors import InputError
from assistant.staff.limits import OLD_OFFICE_START, ZIP_START, check_size
from assistant.staff.text import decode, one_line

MAX_FEE_FILE_MB = 2
_MAX_DELIMITERS_IN_TEXT = 3
_MAX_LINES = 10_000
_DELIMITERS = ",;\t|"

IsHeader = Callable[[list[str]], bool]


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[list[str]]
    comments: dict[int, str] = field(default_factory=dict)  # by row number
    hidden_columns: frozenset[int] = frozenset()
    notes: tuple[str, ...] = ()  # what the sheet holds and does not show


def read_sheets(content: bytes, is_header: IsHeader) -> tuple[list[Sheet], list[str]]:
    """The sheets that may hold a fee table, and the names of the others."""
    check_size(len(content), MAX_FEE_FILE_MB)
    if content.startswith(OLD_OFFICE_START):
        raise InputError("The file has a password or is in the old .xls format. Save it as .xlsx or CSV.")
    if content.startswith(b"%PDF"):
        raise InputError("The file is a PDF. Copy the fees into the template and save it as .xlsx or CSV.")
    if content.startswith(ZIP_START):
        from assistant.staff.fees.workbook import read_workbook  # openpyxl is slow to import

        return read_workbook(content, is_header)
    text = decode(content)
    if sum(bool(line.strip(f"{_DELIMITERS} ")) for line in text.split("\n")) > _MAX_LINES:
        raise InputError(f"The file has more than the limit of {_MAX_LINES:,} lines.")
    for delimiter in _DELIMITERS:
        if any(map(is_header, rows := list(_split(text, delimiter)))):
            return [Sheet("", rows)], []
    return [], []


def _split(text: str, delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    start = 1
    try:
        for row in reader:
            if any(
                line.count(delimiter) > _MAX_DELIMITERS_IN_TEXT
                for cell in row
                for line in cell.split("\n")[1:]
            ):
                raise csv.Error("one cell has swallowed the rows after it")
            start = reader.line_num + 1
            yield [_unwrapped(cell) for cell in row]
    except csv.Error as error:
        raise InputError(f"Row {start} cannot be read. Look for an unclosed quotation mark.") from error


def _unwrapped(cell: str) -> str:
    """Exports write ="2026-01" or '-5 to stop Excel from taking text for a date or a formula."""
    cell = re.sub(r"""(^|;)'(?=[\s"]*[=+\-@])""", r"\1", one_line(cell))
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell
