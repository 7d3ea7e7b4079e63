"""A draft as a schedule, or every doubt that keeps it from being one."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import accumulate, combinations

from assistant.law import SQ_FT_PER_ACRE
from assistant.rules.display import listed
from assistant.rules.fees import FeeRow, FeeSchedule
from assistant.staff.errors import InputError
from assistant.staff.fees.cells import Choice, Customs, Unclear, words
from assistant.staff.fees.columns import MAX_CELL, permits_named, read_rows
from assistant.staff.fees.doubts import doubts_about
from assistant.staff.fees.draft import Draft, Line
from assistant.staff.fees.layout import MAX_ROWS, read_draft

LEAVE_OUT = Choice("Leave this row out")
_MAX_CAUSES = 10
_TOTAL = re.compile(r"\b((sub ?|grand )?totals?|sum)\b(?! (area|acre|disturb|imperv|site))")
_REMARK = "is a note that may change a fee. Put what it says in the fees' own rows, then remove it."


@dataclass(frozen=True)
class Doubt:
    index: int  # of its line in the draft
    text: str
    choices: tuple[Choice, ...] = ()
    rows: str = ""  # "Row 3", or "Rows 2 and 3"

    @property
    def with_remedy(self) -> str:
        """For someone who has to change the file."""
        remedies = [f"If {c.label[0].lower()}{c.label[1:]}, {_edit(c)}." for c in self.choices]
        return " ".join([f"{self.rows}: {self.text}", *remedies])


@dataclass(frozen=True)
class FeeFile:
    schedule: FeeSchedule  # not to be used while there are doubts
    notes: tuple[str, ...]  # what the file has that the schedule leaves out
    doubts: tuple[Doubt, ...] = ()


def read_fee_file(content: bytes) -> FeeFile:
    """Refuses a file that leaves any doubt, with the remedy for each."""
    read = check_draft(read_draft(content))
    if causes := [doubt.with_remedy for doubt in read.doubts]:
        more = [f"There are {len(causes) - _MAX_CAUSES:,} more."] if len(causes) > _MAX_CAUSES else []
        raise InputError("\n".join(causes[:_MAX_CAUSES] + more))
    if not read.schedule.rows:
        causes = [
            "The file has no fees for erosion or stormwater under its header.",
            *read.notes[:_MAX_CAUSES],
        ]
        raise InputError("\n".join(causes))
    return read


def check_draft(draft: Draft) -> FeeFile:
    def column(*names: str) -> list[str]:
        return [line[name][:MAX_CELL] for line in draft.lines for name in names]

    customs = Customs.of(column("amount", "from", "to", "minimum", "maximum"), column("effective"))
    rows: list[tuple[int, FeeRow]] = []
    errors: list[tuple[int, InputError]] = []
    notes = list(draft.notes)
    for index, line in enumerate(draft.lines):
        try:
            if index >= MAX_ROWS:
                raise InputError(f"it is past the limit of {MAX_ROWS} fees.")
            if not line.cells:
                raise InputError(f'"{line.beside[0][:120]}" {_REMARK}')
            if _is_total(line, draft, [row for _, row in rows], customs):
                notes.append(f'Row {line.label} is a total and is left out: "{line["description"][:80]}".')
            else:
                rows += [(index, row) for row in read_rows(line, customs)]
        except InputError as error:
            errors.append((index, error))
    fees = [row for _, row in rows]
    errors += [
        (i, doubt) for i, row in dict(rows).items() for doubt in doubts_about(draft.lines[i], row, fees)
    ]
    doubts = [
        Doubt(index, str(error), getattr(error, "choices", ()), f"Row {draft.lines[index].label}")
        for index, error in errors
    ]
    in_doubt = {doubt.index for doubt in doubts}
    doubts += dict.fromkeys(_overlaps([each for each in rows if each[0] not in in_doubt], draft))
    schedule = FeeSchedule(tuple(_joined(row, fees) for row in fees))
    return FeeFile(schedule, tuple(notes), tuple(sorted(doubts, key=lambda doubt: doubt.index)))


def doubts_in_use(schedule: FeeSchedule) -> list[str]:
    """About a stored schedule, which an earlier release may have taken as written."""
    read = check_draft(Draft.of(schedule))
    kept = {row.charge for row in read.schedule.rows}
    totals = (row for row in schedule.rows if row.charge not in kept and _TOTAL.search(row.charge[-1]))
    added = [f'"{row.description}" sounds like a total, and is added to the fee.' for row in totals]
    return [*(doubt.text for doubt in read.doubts), *added]


def _edit(choice: Choice) -> str:
    def filled(cells: Mapping[str, str]) -> str:
        return listed(f'"{text}" under {column}' for column, text in cells.items() if text)

    steps = [f"write {filled(choice.cells)}"] if choice.cells else []
    steps += [f"add a row with {filled(choice.new_row)}"] if choice.new_row else []
    return ", and ".join(steps) or "delete the row"


def _is_total(line: Line, draft: Draft, above: list[FeeRow], customs: Customs) -> bool:
    """A row that only adds up those above it. A permit's one row may well be called its total fee."""
    dismissed = words(line["checked"]).split()
    if not _TOTAL.search(words(line["description"])) or {"total", "yes"} & set(dismissed):
        return False
    permits = permits_named(line["permit"])
    if sum(permits_named(other["permit"]) == permits for other in draft.lines) == 1 and permits:
        return False
    if not line["effective"] or line["amount"].upper().startswith("=SUM"):
        return True
    if customs.money(line["amount"], "amount") in accumulate(row.amount for row in reversed(above)):
        return True
    raise Unclear(
        f'"{line["description"][:120]}" sounds like a total, but is not the sum of the rows above it.',
        Choice("It is a fee of its own", {"checked": " ".join([*dismissed, "total"])}),
    )


def _joined(row: FeeRow, rows: list[FeeRow]) -> FeeRow:
    """Tiers in acres meet at the rounder figure: "to 0.99" and "from 1", or "to 1" and "from 1.01"."""

    def meet(end: Decimal | None, start: Decimal) -> bool:
        return end is not None and (start - end) / SQ_FT_PER_ACRE in (
            Decimal("0.1"),
            Decimal("0.01"),
            Decimal("0.001"),
        )

    def decimals(sq_ft: Decimal) -> int:
        return len(f"{(sq_ft / SQ_FT_PER_ACRE).normalize():f}".partition(".")[2])

    for other in rows:
        if (other.permit, other.due) != (row.permit, row.due) or not row.shares_a_kind_with(other):
            continue
        if row.end is not None and meet(row.end, other.start) and decimals(row.end) > decimals(other.start):
            row = replace(row, end=other.start)
        if other.end is not None and meet(other.end, row.start) and decimals(row.start) > decimals(other.end):
            row = replace(row, start=other.end + 1)
    return row


def _overlaps(rows: list[tuple[int, FeeRow]], draft: Draft) -> Iterator[Doubt]:
    tiers = Counter((row.charge, row.effective, row.kinds) for _, row in rows)
    for (first, a), (second, b) in combinations(rows, 2):
        if (a.permit, a.effective, a.due) != (b.permit, b.effective, b.due) or not a.shares_a_kind_with(b):
            continue
        # Tiers may each have a name of their own, such as "Small site" and "Large site".
        named_tiers = a.per is b.per and all(tiers[r.charge, r.effective, r.kinds] == 1 for r in (a, b))
        if a.clashes_with(b) and a.kinds != b.kinds:
            text = (
                'both are the same fee for some projects. Write "other" under project for the general rate.'
            )
        elif a.clashes_with(b) and not (a.is_tiered or b.is_tiered):
            text = "the same fee is listed twice. Remove or rename one."
        elif a.clashes_with(b) or (named_tiers and (_straddles(a, b) or _straddles(b, a))):
            text = 'the tiers overlap. Correct "from" and "to".'
        else:
            continue
        yield Doubt(second, text, rows=f"Rows {draft.lines[first].label} and {draft.lines[second].label}")


def _straddles(lower: FeeRow, upper: FeeRow) -> bool:
    return (
        lower.end is not None
        and lower.start < upper.start < lower.end
        and (upper.end is None or lower.end < upper.end)
    )
