"""A schedule in words and worked totals, so that a clerk can see what residents will be told."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction

from assistant.rules.display import listed, number
from assistant.rules.facts import Permit, Project
from assistant.rules.fees import Due, FeeRow, FeeSchedule, Kind, permit_fee
from assistant.rules.fees.kinds import kinds_in_words
from assistant.rules.fees.rows import area_in_words
from assistant.rules.fees.schedule import tier_among, uncovered
from assistant.rules.fees.wording import amount_in_words
from assistant.rules.ranges import Range

SAMPLE_NOTE = "Each size is the ground disturbed. Half of it is taken to be new impervious surface."
_SIZES = {Permit.EROSION: (6_000, 30_000, 87_120, 435_600), Permit.STORMWATER: (30_000, 87_120, 435_600)}
_MAX_DAYS = 24
_WHEN = {
    Due.MINIMUM: "the least that the whole fee can be",
    Due.MAXIMUM: "the most that the whole fee can be",
    Due.SEPARATELY: "charged separately",
    Due.REINSPECTION: "only on re-inspection",
    Due.EXTENSION: "only on extension",
    Due.APPEAL: "only on appeal",
    Due.OTHER_EVENT: "only when it happens",
}

Cells = tuple[str, ...]


@dataclass(frozen=True)
class Table:
    title: str
    header: Cells
    rows: tuple[Cells, ...]


@dataclass(frozen=True)
class Preview:
    fees: Table
    totals: tuple[Table, ...]  # today, and on each later day when a fee changes
    warnings: tuple[str, ...]


def preview_schedule(schedule: FeeSchedule, today: date, in_use: FeeSchedule | None = None) -> Preview:
    """With ``in_use``, it is compared with the schedule that it would replace."""
    later = {*schedule.changes_after(today), *(in_use.changes_after(today) if in_use else ())}
    days = sorted({today, *later})
    warnings = [
        f"No {permit.label} fee is in force today, so residents get no amount for it."
        for permit in Permit
        if not _charges(schedule, permit, today)
    ]
    if in_use:
        warnings[:0] = _dropped(schedule, in_use, today)
    if len(days) > _MAX_DAYS:
        warnings.append(f"Only the next {_MAX_DAYS} dates on which a fee changes are worked out here.")
    for permit in Permit:
        for day in days[:_MAX_DAYS]:
            warnings += [*_left_over(schedule, permit, day), *_gaps(schedule, permit, day)]
    header = ("Permit", "Description", "Amount", "Applies to", "Status", "Resolution")
    return Preview(
        Table("Fees", header, tuple(_line(schedule, row, today) for row in schedule.rows)),
        tuple(_totals(schedule, in_use, day, today) for day in days[:_MAX_DAYS]),
        tuple(dict.fromkeys(warnings)),
    )


def lapsing_rows(schedule: FeeSchedule, in_use: FeeSchedule, today: date) -> list[FeeRow]:
    """Fees in force today that the new schedule charges only from a later day."""
    return [
        old
        for old in _missing_today(schedule, in_use, today)
        if any(new.clashes_with(old) for new in schedule.rows)
    ]


def _missing_today(schedule: FeeSchedule, in_use: FeeSchedule, today: date) -> Iterator[FeeRow]:
    for permit in Permit:
        kept = schedule.rows_on(permit, today)
        for old in in_use.rows_on(permit, today):
            if not any(new.charge[-1] == old.charge[-1] and _overlap(new, old) for new in kept):
                yield old


def _overlap(new: FeeRow, old: FeeRow) -> bool:
    """A row that staff have just marked as a minimum or an event is still the same fee."""
    return new.due is not old.due or new.clashes_with(old)


def _dropped(schedule: FeeSchedule, in_use: FeeSchedule, today: date) -> Iterator[str]:
    gone = []
    for old in _missing_today(schedule, in_use, today):
        if starts := [new.effective for new in schedule.rows if new.clashes_with(old)]:
            yield (
                f'"{old.description}" ({old.rate}, {old.permit}) is charged today, and would not be charged '
                f"until {_day(min(starts))}. To keep it until then, keep its present row beside the new one."
            )
        else:
            gone.append(f'"{old.description}" ({old.permit})')
    if gone:
        yield f"The new schedule no longer has {listed(dict.fromkeys(gone))}."


def _day(day: date) -> str:
    return f"{day:%B} {day.day}, {day.year}"


def _line(schedule: FeeSchedule, row: FeeRow, today: date) -> Cells:
    replaced = schedule.replaced_on(row)
    if replaced and replaced <= today:
        status, shown_on = f"Replaced on {_day(replaced)}", replaced - timedelta(days=1)
    else:
        status = f"{'Starts' if row.effective > today else 'In force since'} {_day(row.effective)}"
        status += f"; replaced on {_day(replaced)}" if replaced else ""
        shown_on = max(row.effective, today)
    tier = tier_among(row, schedule.rows_on(row.permit, shown_on) if row.end else ())
    limits = (_WHEN.get(row.due), row.kinds and kinds_in_words(row.kinds), row.is_tiered and tier.words)
    applies = "; ".join(limit for limit in limits if isinstance(limit, str)) or tier.words
    return row.permit.capitalize(), row.description, row.rate, applies, status, row.resolution


def _totals(schedule: FeeSchedule, in_use: FeeSchedule | None, day: date, today: date) -> Table:
    compared = (schedule, in_use) if in_use else (schedule,)
    rows = (
        (permit.capitalize(), area_in_words(Decimal(size)), *(_total(s, permit, size, day) for s in compared))
        for permit, sizes in _SIZES.items()
        if any(row.permit is permit for each in compared for row in each.rows)
        for size in sizes
    )
    return Table(
        "Worked totals today" if day == today else f"Worked totals from {_day(day)}",
        ("Permit", "Size", *(("New schedule", "Schedule in use") if in_use else ("Fee",))),
        tuple(rows),
    )


def _total(schedule: FeeSchedule, permit: Permit, size: int, day: date) -> str:
    project = Project(disturbed=Range.exactly(size), impervious_added=Range.exactly(size // 2))
    return amount_in_words(permit_fee(permit, project, schedule, day)) or "No amount"


def _charges(schedule: FeeSchedule, permit: Permit, day: date) -> Sequence[FeeRow]:
    return [row for row in schedule.rows_on(permit, day) if row.due is Due.ALWAYS]


def _left_over(schedule: FeeSchedule, permit: Permit, day: date) -> Iterator[str]:
    """A renamed fee would be charged twice, because only the same description replaces a row."""
    rows = _charges(schedule, permit, day)
    newest = max((row.effective for row in rows), default=day)
    current = {row.charge for row in rows if row.effective == newest}
    older = dict.fromkeys(f'"{row.description}"' for row in rows if row.charge not in current)
    if older:
        yield (
            f"For the {permit.label}, {listed(older)} will still be charged beside the rows that start on "
            f"{_day(newest)}. If a new row replaces an old one, give both the same description."
        )


def _gaps(schedule: FeeSchedule, permit: Permit, day: date) -> Iterator[str]:
    charged = [tier for tier in schedule.in_force(permit, day) if tier.row.due is Due.ALWAYS]
    priced = sorted({kind for tier in charged for kind in tier.row.kinds})
    for kind in priced or [Kind.OTHER]:
        tiers = [tier for tier in charged if not tier.row.kinds or kind in tier.row.kinds]
        ends = [tier.areas.high for tier in tiers if tier.areas.high is not None and not tier.areas.strict]
        sizes = [
            f"just over {number(e)}" for e in ends if uncovered(tiers, Range.exactly(e + Fraction(1, 2)))
        ]
        if tiers and uncovered(tiers, Range.exactly(0)):
            sizes.insert(0, f"less than {number(min(tier.areas.low for tier in tiers))}")
        whose = f" for {kinds_in_words([kind])}" if priced else ""
        for size in sizes:
            yield f"No {permit.label} tier{whose} covers {size} sq ft, so such sites get no amount."
