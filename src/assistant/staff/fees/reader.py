"""A fee file as a schedule, or every reason why it cannot be one."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations, pairwise
from typing import TypeVar

from assistant.rules.fees import FeeRow, FeeSchedule
from assistant.staff.errors import InputError
from assistant.staff.fees.cells import Customs, read_per, read_permit, words
from assistant.staff.fees.header import COLUMNS, REQUIRED, Table, find_table, is_header

TEMPLATE = ",".join(COLUMNS) + "\n"
_MAX_ROWS = 500
_MAX_CELL = 200
_MAX_CAUSES = 10
T = TypeVar("T")


@dataclass(frozen=True)
class FeeFile:
    schedule: FeeSchedule
    notes: tuple[str, ...]  # what the file has that the schedule leaves out


def read_fee_file(content: bytes) -> FeeFile:
    table = find_table(content)
    notes = [f'The column "{name}" is not used.' for name in table.unused]
    lines = {}
    for number, cells in table.rows:
        if _is_remark(table, cells):
            notes.append(f'Row {number} is not a fee and is left out: "{next(filter(None, cells))[:80]}".')
        elif not is_header(cells):
            lines[number] = cells
    if not lines:
        raise InputError("The file has no fees under its header.")
    if len(lines) > _MAX_ROWS:
        raise InputError(f"The file has more than the limit of {_MAX_ROWS} fees.")

    def column(*names: str) -> list[str]:
        return [_cell(table, cells, name)[:_MAX_CELL] for cells in lines.values() for name in names]

    customs = Customs.of(column("amount", "from", "to"), column("effective"))
    rows, causes = {}, []
    for number, cells in lines.items():
        try:
            rows[number] = _row(table, cells, customs)
        except InputError as error:
            causes.append(f"Row {number}: {error}")
    causes += _overlaps(rows)
    if causes:
        more = [f"There are {len(causes) - _MAX_CAUSES:,} more."] if len(causes) > _MAX_CAUSES else []
        raise InputError("\n".join(causes[:_MAX_CAUSES] + more))
    return FeeFile(FeeSchedule(tuple(rows.values())), tuple(notes))


def _cell(table: Table, cells: list[str], name: str) -> str:
    index = table.columns.get(name, len(cells))
    return cells[index] if index < len(cells) else ""


def _is_remark(table: Table, cells: list[str]) -> bool:
    """A subheading, a footnote, or a line of totals, units or dashes."""
    first, *others = filter(None, cells)
    if words(first) in ("total", "totals", "subtotal", "grand total"):
        return not re.search(r"\d", _cell(table, cells, "effective"))
    if all(re.fullmatch(r"\(\D*\)|\[\D*\]|[-=_:$]+", cell) for cell in (first, *others)):
        return True
    if first.startswith("#") and not re.match(r"#(\d|[A-Z/0]+[!?]|N/A|#+$)", first):
        return True
    is_unsplit_row = (
        bool(re.search(r"erosion|storm", first.casefold())) and len(re.findall("[,;|]", first)) > 3
    )
    return not others and not re.fullmatch(r"\W*\d[\W\d]*", first) and not is_unsplit_row


def _row(table: Table, cells: list[str], customs: Customs) -> FeeRow:
    def read(name: str, reader: Callable[[str], T]) -> T:
        text = _cell(table, cells, name)
        if not text and name in REQUIRED:
            raise InputError(f'the "{name}" cell is empty.')
        if len(text) > _MAX_CELL:
            raise InputError(f'the "{name}" cell is longer than {_MAX_CELL} characters.')
        try:
            return reader(text)
        except InputError as error:
            raise InputError(f'in the "{name}" column, {error}') from None

    def bound(name: str) -> Decimal | None:
        in_acres = name in table.columns and "acre" in table.header[table.columns[name]].casefold()
        return read(name, lambda text: customs.area(text, in_acres=in_acres, upper=name == "to"))

    _check_alignment(table, cells)
    permit, per = read("permit", read_permit), read("per", read_per)
    amount = read("amount", lambda text: customs.money(text, per))
    start, end = bound("from") or Decimal(0), bound("to")
    if end is not None and end <= start:
        raise InputError('"to" must be more than "from". Leave "to" empty for no upper limit.')
    description, resolution = read("description", _plain), read("resolution", _plain)
    return FeeRow(permit, description, amount, per, read("effective", customs.day), resolution, start, end)


def _plain(text: str) -> str:
    if re.fullmatch(r"#[A-Z/0]+[!?]|#N/A|=.*", text):
        raise InputError(f'"{text}" is a formula or its error, not a value.')
    return text


def _check_alignment(table: Table, cells: list[str]) -> None:
    """An unquoted 1,250 becomes two cells and pushes the rest along."""
    named = max(index for index, name in enumerate(table.header) if name) + 1
    is_split = any(
        re.fullmatch(r"\$? ?\d{1,3}", left) and re.fullmatch(r"\d{3}(\.\d+)?", right)
        for left, right in pairwise(cells)
    )
    if any(cells[named:]) or (is_split and len(cells) > len(table.header)):
        raise InputError(
            "it has more cells than the header. Name each column, and quote any value that has a comma."
        )


def _overlaps(rows: dict[int, FeeRow]) -> Iterator[str]:
    tiers = Counter((row.charge, row.effective) for row in rows.values())
    for (first, a), (second, b) in combinations(rows.items(), 2):
        if (a.permit, a.effective) != (b.permit, b.effective):
            continue
        # Tiers may each have a name of their own, such as "Small site" and "Large site".
        named_tiers = a.per is b.per and tiers[a.charge, a.effective] == tiers[b.charge, b.effective] == 1
        if a.clashes_with(b) and not (a.is_tiered or b.is_tiered):
            yield f"Rows {first} and {second}: the same fee is listed twice. Remove or rename one."
        elif a.clashes_with(b) or (named_tiers and (_straddles(a, b) or _straddles(b, a))):
            yield f'Rows {first} and {second}: the tiers overlap. Correct "from" and "to".'


def _straddles(lower: FeeRow, upper: FeeRow) -> bool:
    return (
        lower.end is not None
        and lower.start < upper.start < lower.end
        and (upper.end is None or lower.end < upper.end)
    )
