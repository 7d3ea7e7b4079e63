"""Sorting a file's rows into our fees, other departments' fees, headings and footnotes."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from unicodedata import normalize

from assistant.rules.display import listed
from assistant.staff.errors import InputError
from assistant.staff.fees.cells import ACRES, MERGED, OR_MARKED, SQ_FT, footnote_marks, unmarked, words
from assistant.staff.fees.columns import may_be_ours, permits_named
from assistant.staff.fees.doubts import bears_on_fees
from assistant.staff.fees.draft import Draft, Line
from assistant.staff.fees.header import NO_HEADER, Table, find_table, header_row, is_header
from assistant.staff.fees.sheets import Sheet, read_sheets
from assistant.staff.fees.units import tier_named

MAX_ROWS = 500
_MAX_LISTED = 200
_MAX_HEADING = 60
_QUOTED = 80
_OPENING_MARK = re.compile(r"(?:note )?[\[(]?(\d\d?(?!\d)|[a-h](?=[\]).])|[*†‡]+)")
_MISALIGNED = (
    "it has more cells than the header, or a number that a comma has split. Name each column, and quote any "
    "value that has a comma."
)


def read_draft(content: bytes) -> Draft:
    sheets, others = read_sheets(content, is_header)
    starts = [(sheet, start) for sheet in sheets if (start := header_row(sheet))]
    if not starts:
        raise InputError(NO_HEADER)
    ours = [(sheet, start) for sheet, start in starts if _mentions_ours(sheet, start)] or starts[:1]
    drafts = {sheet.name: _draft(find_table(sheet, start)) for sheet, start in ours}
    others += [sheet.name for sheet in sheets if sheet.name not in drafts]
    notes = [f'The sheet "{name}" is hidden or has no erosion or stormwater fee table.' for name in others]
    if len(drafts) == 1:
        (draft,) = drafts.values()
        return replace(draft, notes=(*draft.notes, *notes))
    return _joined(drafts, notes)


def _joined(drafts: dict[str, Draft], notes: list[str]) -> Draft:
    # One sheet for each permit is one schedule. Two for the same permit may be this year's and a draft.
    permits = [
        p for d in drafts.values() for p in {p for line in d.lines for p in permits_named(line["permit"])}
    ]
    if len(set(permits)) < len(permits):
        names = listed(f'"{name}"' for name in drafts)
        raise InputError(f"The sheets {names} each have a fee table. Put the fees on one sheet.")
    return Draft(
        tuple(replace(line, sheet=name) for name, draft in drafts.items() for line in draft.lines),
        (
            *(f'On the sheet "{name}": {note}' for name, draft in drafts.items() for note in draft.notes),
            *notes,
        ),
    )


def _mentions_ours(sheet: Sheet, start: int) -> bool:
    return any(may_be_ours("", cell) or permits_named(cell) for cells in sheet.rows[start:] for cell in cells)


def _draft(table: Table) -> Draft:
    rows = dict(_visible_rows(table))
    remarks = {n: " ".join(filter(None, cells)) for n, cells in rows.items() if _is_remark(table, n, cells)}
    footnotes = _footnotes(table, rows, remarks)
    loose = _loose_remarks(rows, remarks, footnotes)
    headings = {n: text for n, text in loose.items() if n > table.start and len(text) <= _MAX_HEADING}
    fees = (_line(table, number, cells, footnotes) for number, cells in rows.items() if number not in remarks)
    ours, theirs = _by_department(_under_headings(fees, headings))
    lost = {_opening_mark(text) for number, text in loose.items() if number > table.start} - {"0"}
    ours = [_with_lost_mark(line, lost) for line in ours]
    weighty = {number: Line(number, {}, (text,)) for number, text in loose.items() if bears_on_fees(text)}
    left_out = (
        f'Row {number} is not a fee and is left out: "{text[:_QUOTED]}".'
        for number, text in remarks.items()
        if number > table.start and number not in weighty
    )
    lines = sorted((*ours, *weighty.values()), key=lambda line: line.number)
    if len(lines) > MAX_ROWS:
        raise InputError(f"The file has more than the limit of {MAX_ROWS} fees.")
    notes = [*table.sheet.notes, *table.notes, *left_out, *theirs]
    if len(notes) > _MAX_LISTED:
        notes[_MAX_LISTED:] = [f"{len(notes) - _MAX_LISTED:,} more rows are left out."]
    return Draft(tuple(lines), tuple(notes))


def _loose_remarks(
    rows: dict[int, list[str]], remarks: dict[int, str], footnotes: dict[str, str]
) -> dict[int, str]:
    return {
        n: text for n, text in remarks.items() if text not in footnotes.values() and not _is_filler(rows[n])
    }


def _under_headings(lines: Iterable[Line], headings: dict[int, str]) -> Iterator[Line]:
    """A heading holds until the next one, or until the permit changes."""
    heading, permit, previous = "", "", 0
    for line in lines:
        if above := [headings[n] for n in range(previous + 1, line.number) if n in headings]:
            heading, permit = above[-1], ""
        if permit and line["permit"] and words(line["permit"]) != words(permit):
            heading = ""
        permit, previous = line["permit"] or permit, line.number
        if not permit and permits_named(heading):
            yield replace(line, cells={**line.cells, "permit": heading})
        else:
            yield replace(line, beside=(*line.beside, heading) if heading else line.beside)


def _by_department(lines: Iterable[Line]) -> tuple[list[Line], list[str]]:
    """The lines that may be ours, and a note on each of the others. An empty permit cell repeats the last."""
    ours: list[Line] = []
    theirs, permit = [], ""
    for line in lines:
        permit = line["permit"] or permit
        if not permit or line.fault or may_be_ours(permit, *line.all_words):
            ours.append(line)
        else:
            name = line["description"][:_QUOTED]
            theirs.append(f'Row {line.label} is for "{permit[:_QUOTED]}" and is left out: "{name}".')
        if len(ours) > MAX_ROWS:
            break
    return ours, theirs


def _visible_rows(table: Table) -> Iterator[tuple[int, list[str]]]:
    """Without the header, wherever it is repeated."""
    hidden = table.sheet.hidden_columns
    for number, row in enumerate(table.sheet.rows, 1):
        cells = ["" if index in hidden else cell for index, cell in enumerate(row)]
        if any(cell and not cell.endswith(MERGED) for cell in cells) and not is_header(cells):
            yield number, cells


def _cell(table: Table, cells: list[str], name: str) -> str:
    index = table.columns.get(name, len(cells))
    return cells[index] if index < len(cells) else ""


def _is_filler(cells: list[str]) -> bool:
    """A line of totals, units or dashes, or one that is commented out."""
    first, *others = filter(None, cells)
    return (
        words(first) in ("total", "totals", "subtotal", "grand total")
        or all(re.fullmatch(r"\(\D*\)|\[\D*\]|[-=_:$]+", cell) for cell in (first, *others))
        or (first.startswith("#") and not re.match(r"#(\d|[A-Z/0]+[!?]|N/A|#+$)", first))
    )


def _is_remark(table: Table, number: int, cells: list[str]) -> bool:
    """A title, subheading, footnote or filler."""
    if number < table.start or _is_filler(cells):
        return True
    known = [cell for index, cell in enumerate(cells) if cell and index not in table.unused]
    first, *others = known or filter(None, cells)
    if others:
        is_lead_in = words(first) in ("note", "notes") or _OPENING_MARK.fullmatch(
            normalize("NFKC", first).rstrip(".)]")
        )
        return bool(is_lead_in) and len(others) == 1
    is_unsplit_row = may_be_ours("", first) and len(re.findall(r"[,;|](?! )", first)) > 3
    return not re.fullmatch(r"\W*\d[\W\d]*", first) and not is_unsplit_row


def _footnotes(table: Table, rows: dict[int, list[str]], remarks: dict[int, str]) -> dict[str, str]:
    """By mark, those that a fee or the header refers to."""
    fees = [table.header, *(cells for number, cells in rows.items() if number not in remarks)]
    used = {mark for cells in fees for cell in cells for mark in footnote_marks(cell)}
    return {mark: text for text in reversed(remarks.values()) if (mark := _opening_mark(text)) in used}


def _opening_mark(remark: str) -> str:
    opening = _OPENING_MARK.match(normalize("NFKC", re.sub("^([ᵃᵇᶜᵈ])", r"\1)", remark)).casefold())
    return opening[1] if opening else ""


def _with_lost_mark(line: Line, marks: set[str]) -> Line:
    """Saving as CSV lowers a raised mark into its amount, and leaves a footnote that nothing refers to."""
    amount = line["amount"]
    if re.fullmatch(r"\$? ?[\d,.]*\d\d", amount) and amount[-1] in marks:
        return replace(line, cells={**line.cells, "amount": f"{amount}{OR_MARKED}{amount[:-1]}"})
    return line


def _line(table: Table, number: int, row: list[str], footnotes: dict[str, str]) -> Line:
    marks = {mark for cell in (*row, *table.header) for mark in footnote_marks(cell)}
    cells = {name: unmarked(_cell(table, row, name)) for name in table.columns}
    cells = {name: text if name == "amount" else text.removesuffix(MERGED) for name, text in cells.items()}
    for name in {"description", "resolution"}:  # "(a)" or "*" with no footnote is part of the name
        if footnote_marks(typed := _cell(table, row, name)).isdisjoint(footnotes):
            cells[name] = typed.removesuffix(MERGED)
    for name in {"from", "to", "size"} & set(cells):
        cells[name] = _with_unit(cells[name], table.header[table.columns[name]])
    if size := cells.pop("size", ""):
        cells |= tier_named(size) or (
            {} if words(size) in ("any", "all", "any size") else {"from": f"{size}?"}
        )
    further = (row[index].removesuffix(MERGED) for index in table.unused if index < len(row))
    beside = (
        cells["permit"] if may_be_ours("", cells["permit"]) and not permits_named(cells["permit"]) else "",
        *(cell for cell in further if re.search(r"[^\W\d_]", cell)),
        *(footnotes[mark] for mark in sorted(marks) if mark in footnotes),
        table.sheet.comments.get(number, ""),
    )
    return Line(number, cells, tuple(filter(None, beside)), fault=_fault(table, row, footnotes))


def _with_unit(text: str, header: str) -> str:
    unit = re.search(rf"{ACRES}|{SQ_FT}", header.casefold())
    is_bare = re.search(r"\d", text) and not re.search(rf"{ACRES}|{SQ_FT}", text.casefold())
    return f"{text} {unit[0]}" if unit and is_bare else text


def _fault(table: Table, cells: list[str], footnotes: dict[str, str]) -> str:
    raised = footnote_marks(_cell(table, cells, "amount")) - {*footnotes, "00"}
    if cents := next((mark for mark in raised if re.fullmatch(r"\d\d", mark)), None):
        return f'the raised "{cents}" in the amount may be cents or a footnote mark. Type the amount plainly.'
    permit = _cell(table, cells, "permit")
    return _MISALIGNED if _is_misaligned(table, cells) and (not permit or may_be_ours(permit, *cells)) else ""


def _is_misaligned(table: Table, cells: list[str]) -> bool:
    """An unquoted 1,250 becomes two cells and pushes the rest along."""
    named = max(index for index, name in enumerate(table.header) if name) + 1
    figures = {table.columns.get(name) for name in ("amount", "from", "to")}
    is_split = any(
        index in figures
        and re.fullmatch(r"\$? ?[1-9]\d{0,2}", left)
        and re.fullmatch(r"\d{3}(\.\d+)?", right)
        for index, (left, right) in enumerate(pairwise(cells))
    )
    return any(cells[named:]) or (is_split and len(cells) != len(table.header))
