"""A CSV or Excel file as rows of text."""

import csv
import io
import warnings
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import Any

from assistant.staff.errors import InputError
from assistant.staff.limits import OLD_OFFICE_START, ZIP_START, check_archive, check_size
from assistant.staff.text import decode, one_line

MAX_FEE_FILE_MB = 2
_MAX_UNPACKED_MB = 10
_MAX_CELLS = 200_000
_MAX_DELIMITERS_IN_TEXT = 3
_DELIMITERS = ",;\t|"

Sheet = list[list[str]]


def is_workbook(content: bytes) -> bool:
    return content.startswith(ZIP_START)


def read_sheets(content: bytes) -> dict[str, Sheet]:
    """A workbook's visible sheets by name, or a text file split at each delimiter that it might use."""
    check_size(len(content), MAX_FEE_FILE_MB)
    if content.startswith(OLD_OFFICE_START):
        raise InputError("The file has a password or is in the old .xls format. Save it as .xlsx or CSV.")
    if content.startswith(b"%PDF"):
        raise InputError("The file is a PDF. Copy the fees into the template and save it as .xlsx or CSV.")
    if is_workbook(content):
        return _workbook(content)
    text = decode(content)
    return {delimiter: list(_split(text, delimiter)) for delimiter in _DELIMITERS}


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
    """Exports write ="2026-01" to stop Excel from taking text for a date."""
    cell = one_line(cell)
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell


def _workbook(content: bytes) -> dict[str, Sheet]:
    from openpyxl import load_workbook

    check_archive(content, "xl/", "an Excel workbook (.xlsx)", _MAX_UNPACKED_MB)
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that it skips
            values = load_workbook(io.BytesIO(content), data_only=True)
            formulas = load_workbook(io.BytesIO(content))
    except Exception as error:  # openpyxl raises whatever its parsers do
        raise InputError("The workbook is damaged. Open it in Excel and save it again.") from error
    visible = (sheet for sheet in values.worksheets if sheet.sheet_state == "visible")
    return {sheet.title: _rows(sheet, formulas[sheet.title]) for sheet in visible}


def _rows(sheet: Any, formulas: Any) -> Sheet:
    if sheet.max_row * sheet.max_column > _MAX_CELLS:
        raise InputError(f'The sheet "{sheet.title}" is too large. Copy the fees into a new workbook.')
    rows = [[_text(cell, formulas[cell.coordinate]) for cell in row] for row in sheet.iter_rows()]
    for merged in sheet.merged_cells.ranges:  # a value merged down holds for each of its rows
        for row in rows[merged.min_row : merged.max_row]:
            row[merged.min_col - 1] = rows[merged.min_row - 1][merged.min_col - 1]
    return rows


def _text(cell: Any, as_typed: Any) -> str:
    value = cell.value
    if value is None:
        # A formula that was never calculated must not pass for an empty cell.
        return str(as_typed.value) if as_typed.data_type == "f" and cell.data_type == "n" else ""
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, bool) or not isinstance(value, int | float):
        return one_line(str(value))
    if "%" in cell.number_format:
        return f"{value:%}"
    digits = f"{Decimal(f'{value:.15g}'):f}"  # Excel's precision, without binary noise
    # A fourth decimal, so that a true 1.125 is not doubted as a thousands separator.
    return f"{digits}0" if len(digits.partition(".")[2]) == 3 else digits
