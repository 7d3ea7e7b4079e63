"""A workbook as the clerk sees it on the screen."""

import io
import re
import warnings
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText
from openpyxl.reader.excel import ExcelReader
from openpyxl.worksheet.cell_range import CellRange

from assistant.staff.errors import InputError
from assistant.staff.fees.cells import MERGED, STORED_AS, words
from assistant.staff.fees.sheets import IsHeader, Sheet
from assistant.staff.limits import check_archive
from assistant.staff.text import one_line

_MAX_UNPACKED_MB = 30
_MAX_CELLS = 200_000
_HEADER_WITHIN = {"max_row": 200, "max_col": 60}
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|[_*].|\[[^\]]*\]')
_QUOTED = 80
_WHITE_THEME = 0


@dataclass(frozen=True)
class _Survey:
    """How far a sheet's values reach, whatever is formatted beyond them, and which are formulas."""

    height: int
    width: int
    formulas: dict[tuple[int, int], str]


@dataclass(frozen=True)
class _Cell:
    shown: str
    unseen: str = ""
    how: str = "struck out"


class _TooLarge(InputError):
    def __init__(self, sheet: str) -> None:
        super().__init__(f'The sheet "{sheet}" is too large. Copy the fees into a new workbook.')


class _ChosenSheets(ExcelReader):
    """Loads styles, merges and hidden rows, but not for a ledger that shares the workbook."""

    parser: Any

    def __init__(self, content: bytes, names: Collection[str]) -> None:
        super().__init__(io.BytesIO(content), data_only=True, rich_text=True)
        self._names = names

    def read_worksheets(self) -> None:
        self.parser.sheets = [sheet for sheet in self.parser.sheets if sheet.name in self._names]
        for sheet, part in self.parser.find_sheets():  # openpyxl makes an object of every merged cell
            merges = re.findall(rb'mergeCell ref="([\w:]+)"', self.archive.read(part.target))
            sizes = (CellRange(merge.decode()).size for merge in merges)
            if sum(size["rows"] * size["columns"] for size in sizes) > _MAX_CELLS:
                raise _TooLarge(sheet.name)
        super().read_worksheets()


def read_workbook(content: bytes, is_header: IsHeader) -> tuple[list[Sheet], list[str]]:
    check_archive(content, "xl/", "an Excel workbook (.xlsx)", _MAX_UNPACKED_MB)
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that it skips
            typed = load_workbook(io.BytesIO(content), read_only=True).worksheets
            surveys = {sheet.title: _survey(sheet) for sheet in typed if _has_table(sheet, is_header)}
            reader = _ChosenSheets(content, surveys)
            reader.read()
    except InputError:
        raise
    except Exception as error:  # openpyxl raises whatever its parsers do
        raise InputError("The workbook is damaged. Open it in Excel and save it again.") from error
    sheets = [_as_seen(sheet, surveys[sheet.title]) for sheet in reader.wb.worksheets]
    return sheets, [sheet.title for sheet in typed if sheet.title not in surveys]


def _has_table(sheet: Any, is_header: IsHeader) -> bool:
    rows = sheet.iter_rows(**_HEADER_WITHIN, values_only=True)
    return sheet.sheet_state == "visible" and any(is_header([str(v or "") for v in row]) for row in rows)


def _survey(sheet: Any) -> _Survey:
    sheet.reset_dimensions()  # some programs state a wrong size
    formulas, height, width, stored = {}, 1, 1, 0
    for row in sheet.iter_rows():
        stored += len(row)
        for cell in (cell for cell in row if cell.value is not None):
            height, width = cell.row, max(width, cell.column)
            if cell.data_type == "f":
                formulas[cell.row, cell.column] = str(getattr(cell.value, "text", cell.value))
        if max(stored, height * width) > _MAX_CELLS:
            raise _TooLarge(sheet.title)
    return _Survey(height, width, formulas)


def _as_seen(sheet: Any, survey: _Survey) -> Sheet:
    table = list(sheet.iter_rows(max_row=survey.height, max_col=survey.width))
    grid = [[_cell(cell, survey.formulas.get((cell.row, cell.column))) for cell in row] for row in table]
    unseen = _unseen_rows(sheet, grid)
    rows = [[cell.shown for cell in cells] for cells in grid]
    for merged in sheet.merged_cells.ranges:
        if merged.min_row <= survey.height and merged.min_col <= survey.width:
            _spread(rows, merged, unseen)
    comments = {
        row[0].row: one_line(" ".join(cell.comment.text for cell in row if cell.comment)) for row in table
    }
    return Sheet(
        sheet.title,
        [[] if number in unseen else cells for number, cells in enumerate(rows, 1)],
        comments,
        frozenset(
            index - 1
            for columns in sheet.column_dimensions.values()
            if columns.hidden
            for index in range(columns.min, min(columns.max, survey.width) + 1)
        ),
        tuple(_unseen_notes(grid, unseen)),
    )


def _unseen_rows(sheet: Any, grid: list[list[_Cell]]) -> dict[int, str]:
    """How each row is kept from view, by its number."""
    hidden = {number for number, row in sheet.row_dimensions.items() if row.hidden or row.height == 0}
    return {
        number: "hidden" if number in hidden else next(cell.how for cell in cells if cell.unseen)
        for number, cells in enumerate(grid, 1)
        if number in hidden or _is_struck(cells)
    }


def _is_struck(cells: list[_Cell]) -> bool:
    """Clerks often strike only a row's name and amount. Two cells struck whole, with no new value, do."""
    return sum(bool(cell.unseen and not cell.shown) for cell in cells) >= 2


def _spread(rows: list[list[str]], merged: CellRange, unseen: Collection[int]) -> None:
    """A value merged down holds for each of its rows, though an amount may be due only once."""
    column = merged.min_col - 1
    seen = [n for n in range(merged.min_row, min(merged.max_row, len(rows)) + 1) if n not in unseen]
    value = rows[merged.min_row - 1][column]
    for number in seen:
        rows[number - 1][column] = f"{value}{MERGED}" if value and number != seen[0] else value


def _unseen_notes(grid: list[list[_Cell]], unseen: dict[int, str]) -> Iterator[str]:
    for number, cells in enumerate(grid, 1):
        whole = ", ".join(filter(None, (cell.shown or cell.unseen for cell in cells)))
        if number in unseen and whole:
            yield f'Row {number} is {unseen[number]} and is left out: "{whole[:_QUOTED]}".'
        elif struck := ", ".join(cell.unseen for cell in cells if cell.unseen):
            yield f'Row {number}: the struck-out or white "{struck[:_QUOTED]}" is left out.'


def _cell(cell: Any, formula: str | None) -> _Cell:
    if isinstance(cell.value, CellRichText):
        return _rich(cell.value, cell.font)
    text = _text(cell, formula)
    if text and _is_white_on_white(cell):
        return _Cell("", text, "in white text")
    return _Cell("", text) if text and cell.font.strike else _Cell(text)


def _is_white_on_white(cell: Any) -> bool:
    """A table's style can give a cell a color that the cell does not record."""
    color = cell.font.color
    is_white = color is not None and not color.tint and color.value in ("FFFFFFFF", "00FFFFFF", _WHITE_THEME)
    return is_white and not cell.fill.fill_type and not cell.parent.tables


def _rich(runs: CellRichText, cell_font: Any) -> _Cell:
    shown = struck = ""
    for run in runs:
        font, text = getattr(run, "font", None) or cell_font, str(run)
        if font.strike:
            struck += text
        elif font.vertAlign == "superscript" and not _is_spelling(shown, text.strip()):
            shown += "".join(f"[{mark}]" for mark in re.findall(r"\w+|[*†‡]+", text)) + " "
        else:
            shown += text
    return _Cell(one_line(shown), one_line(struck))


def _is_spelling(before: str, raised: str) -> bool:
    """The raised part of "ft2" or "1st" is no footnote mark."""
    return raised in ("st", "nd", "rd", "th", "$") or (raised == "2" and words(before).split()[-1:] == ["ft"])


def _text(cell: Any, formula: str | None) -> str:
    value = cell.value
    if formula and cell.data_type == "n" and not value:
        return formula  # never calculated: programs that write workbooks leave nothing there, or a zero
    if value is None or cell.number_format == ";;;":
        return ""
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, bool) or not isinstance(value, int | float):
        return one_line(str(value))
    return _number(
        Decimal(f"{value:.15g}"), cell.number_format, is_formula=bool(formula)
    )  # Excel's precision


def _number(value: Decimal, number_format: str, *, is_formula: bool) -> str:
    """With the format's words, such as "acres", and rounded as it is shown."""
    section = number_format.split(";")[0]
    codes = _LITERAL.sub(lambda literal: " " * len(literal[0]), section)
    if "%" in codes:
        return f"{value:%}"
    digits = re.search(r"[0#?][0#?,]*(?:\.([0#?]*))?|General", codes)
    if not digits:
        return _plain(value)
    text, decimals = _plain(value), len(digits[1] or "")
    if not re.search("[/E]|General", codes) and abs(value) < 10**15 and decimals < 10:
        shown = value.quantize(Decimal(10) ** -decimals, ROUND_HALF_UP)
        if shown != value:
            is_rounding = value >= 1 and (is_formula or decimals >= 2)
            text = _plain(shown) if is_rounding else f"{_plain(shown)}{STORED_AS}{text}"
    return one_line(
        f"{_format_words(section[: digits.start()])} {text} {_format_words(section[digits.end() :])}"
    )


def _format_words(part: str) -> str:
    literals = "".join(match[1] or match[2] or "" for match in _LITERAL.finditer(part))
    return literals if re.search(r"[^\W\d_]|[*†‡¢<>]", literals) else ""


def _plain(value: Decimal) -> str:
    """A fourth decimal keeps a true 1.125 from being doubted as a thousands separator."""
    digits = f"{value:f}"
    return f"{digits}0" if len(digits.partition(".")[2]) == 3 else digits
