"""A schedule in words, so that a clerk can see what residents will be told."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from fractions import Fraction

from assistant.rules.display import listed, number
from assistant.rules.facts import Permit
from assistant.rules.fees import FeeRow, FeeSchedule
from assistant.rules.fees.schedule import tier_among, uncovered
from assistant.rules.ranges import Range


@dataclass(frozen=True)
class Line:
    permit: Permit
    description: str
    rate: str
    areas: str
    status: str
    resolution: str


@dataclass(frozen=True)
class Preview:
    lines: tuple[Line, ...]
    warnings: tuple[str, ...]


def preview_schedule(schedule: FeeSchedule, today: date) -> Preview:
    lines = tuple(_line(schedule, row, today) for row in schedule.rows)
    days = sorted({today, *(row.effective for row in schedule.rows if row.effective > today)})
    warnings = [
        f"No {permit.label} fee is in force today, so residents get no amount for it."
        for permit in Permit
        if not schedule.in_force(permit, today)
    ]
    for permit in Permit:
        for day in days:
            warnings += [*_left_over(schedule, permit, day), *_gaps(schedule, permit, day)]
    return Preview(lines, tuple(dict.fromkeys(warnings)))


def _day(day: date) -> str:
    return f"{day:%B} {day.day}, {day.year}"


def _line(schedule: FeeSchedule, row: FeeRow, today: date) -> Line:
    replaced = schedule.replaced_on(row)
    if replaced and replaced <= today:
        status, shown_on = f"Replaced on {_day(replaced)}", replaced - timedelta(days=1)
    else:
        status = f"{'Starts' if row.effective > today else 'In force since'} {_day(row.effective)}"
        status += f"; replaced on {_day(replaced)}" if replaced else ""
        shown_on = max(row.effective, today)
    tier = tier_among(row, schedule.rows_on(row.permit, shown_on))
    return Line(row.permit, row.description, row.rate, tier.words, status, row.resolution)


def _left_over(schedule: FeeSchedule, permit: Permit, day: date) -> Iterator[str]:
    """A renamed fee would be charged twice, because only the same description replaces a row."""
    rows = schedule.rows_on(permit, day)
    newest = max((row.effective for row in rows), default=day)
    current = {row.charge for row in rows if row.effective == newest}
    if older := dict.fromkeys(f'"{row.description}"' for row in rows if row.charge not in current):
        yield (
            f"For the {permit.label}, {listed(older)} will still be charged beside the rows that start on "
            f"{_day(newest)}. If a new row replaces an old one, give both the same description."
        )


def _gaps(schedule: FeeSchedule, permit: Permit, day: date) -> Iterator[str]:
    tiers = schedule.in_force(permit, day)
    ends = [tier.areas.high for tier in tiers if tier.areas.high is not None and not tier.areas.strict]
    if tiers and uncovered(tiers, Range.exactly(0)):
        lowest = min(tier.areas.low for tier in tiers)
        yield f"No {permit.label} tier covers less than {number(lowest)} sq ft, so such sites get no amount."
    for end in ends:
        if uncovered(tiers, Range.exactly(end + Fraction(1, 2))):
            yield f"No {permit.label} tier covers just over {number(end)} sq ft, so such sites get no amount."
