"""A schedule as text that staff can still change: the lines of a file, or of the schedule in use."""

import csv
import io
from collections.abc import Mapping
from dataclasses import dataclass, replace

from assistant.rules.fees import FeeRow, FeeSchedule, Kind
from assistant.rules.fees.rows import area_in_words
from assistant.staff.fees.cells import Choice, written
from assistant.staff.fees.header import COLUMNS
from assistant.staff.questions import inert

TEMPLATE = ",".join(COLUMNS) + "\n"


@dataclass(frozen=True)
class Line:
    number: int  # as a spreadsheet shows it
    cells: Mapping[str, str]  # by column; none for a remark
    beside: tuple[str, ...] = ()  # its heading, footnotes, comments and further cells
    sheet: str = ""  # named only where the fees are on several
    fault: str = ""  # why its cells cannot be trusted until someone has looked at them

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    @property
    def label(self) -> str:
        return f'{self.number} of the sheet "{self.sheet}"' if self.sheet else str(self.number)

    @property
    def all_words(self) -> tuple[str, ...]:
        return tuple(filter(None, (self["description"], *self.beside)))


@dataclass(frozen=True)
class Draft:
    lines: tuple[Line, ...] = ()
    notes: tuple[str, ...] = ()  # what the file has that the draft leaves out

    @classmethod
    def of(cls, schedule: FeeSchedule) -> "Draft":
        """Numbered as its download is."""
        return cls(tuple(Line(number, cells_of(row)) for number, row in enumerate(schedule.rows, 2)))

    def edited(self, index: int, cells: Mapping[str, str]) -> "Draft":
        line = self.lines[index]
        is_renamed = cells.get("description", line["description"]) != line["description"]
        changed = replace(
            line, cells={**line.cells, **cells, **({"checked": ""} if is_renamed else {})}, fault=""
        )
        return replace(self, lines=(*self.lines[:index], changed, *self.lines[index + 1 :]))

    def without(self, index: int) -> "Draft":
        line = self.lines[index]
        note = f'Row {line.label} is left out, as you chose: "{next(iter(line.all_words), "")[:80]}".'
        return Draft(self.lines[:index] + self.lines[index + 1 :], (*self.notes, note))

    def with_row(self, cells: Mapping[str, str]) -> "Draft":
        number = max((line.number for line in self.lines), default=1) + 1
        return replace(self, lines=(*self.lines, Line(number, cells)))

    def settled(self, index: int, choice: Choice) -> "Draft":
        if choice.cells is None:
            return self.without(index)
        draft = self.edited(index, choice.cells)
        if choice.new_row is None:
            return draft
        shared = ("permit", "effective", "resolution", "from", "to", "project")
        return draft.with_row({name: self.lines[index][name] for name in shared} | dict(choice.new_row))


def cells_of(row: FeeRow) -> dict[str, str]:
    return {
        "permit": row.permit,
        "description": row.description,
        "amount": row.terms or written(row.amount),
        "per": row.unit,
        "effective": row.effective.isoformat(),
        "resolution": row.resolution,
        "from": area_in_words(row.start) if row.start else "",
        "to": "" if row.end is None else area_in_words(row.end),
        "minimum": "" if row.minimum is None else written(row.minimum),
        "maximum": "" if row.maximum is None else written(row.maximum),
        "project": ", ".join(kind for kind in Kind if kind in row.kinds),
        "when": row.due,
        "checked": row.checked,
    }


def schedule_csv(schedule: FeeSchedule) -> bytes:
    """A file that imports as the same schedule. Without the byte-order mark, Excel misreads UTF-8."""
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(columns := [*COLUMNS, "checked"])
    writer.writerows([inert(cells[name]) for name in columns] for cells in map(cells_of, schedule.rows))
    return output.getvalue().encode("utf-8-sig")
