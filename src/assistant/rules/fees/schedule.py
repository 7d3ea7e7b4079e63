"""Which rows of a schedule hold on a day, and for which areas."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import cached_property
from itertools import combinations

from assistant.rules.display import amount
from assistant.rules.facts import Permit
from assistant.rules.fees.rows import FeeRow
from assistant.rules.ranges import Range


@dataclass(frozen=True)
class Tier:
    """A row with the areas that it covers, once the tier above has taken its edge."""

    row: FeeRow
    areas: Range

    @property
    def words(self) -> str:
        return f"{amount(self.areas)} disturbed" if self.row.is_tiered else "any size"

    def covers(self, area: Range) -> bool | None:
        top = self.areas.high
        if top is None:
            under_top: bool | None = True
        elif self.areas.strict:
            under_top = area.below(top)
        elif area.low > top:
            under_top = False
        else:
            under_top = True if area.high is not None and area.high <= top else None
        tests = (area.at_least(self.areas.low), under_top)
        return False if False in tests else None if None in tests else True


def tier_among(row: FeeRow, rows: Sequence[FeeRow]) -> Tier:
    """A tier ending at 19,999 or at 20,000 runs to just under a next one that starts at 20,000."""
    if row.end is not None:
        peers = (r for r in rows if (r.permit, r.due) == (row.permit, row.due) and r.shares_a_kind_with(row))
        above = [r for r in peers if row.end <= r.start <= row.end + 1]
        if above:
            nearest = min(above, key=lambda r: (r.charge != row.charge, r.start))
            return Tier(row, Range(Fraction(row.start), Fraction(nearest.start), strict=True))
    return Tier(row, Range.between(row.start, row.end))


@dataclass(frozen=True)
class FeeSchedule:
    rows: tuple[FeeRow, ...]

    @cached_property
    def _replacements(self) -> dict[FeeRow, date]:
        found: dict[FeeRow, date] = {}
        for row, later in combinations(sorted(self.rows, key=lambda row: row.effective), 2):
            if later.effective > row.effective and later.clashes_with(row):
                found.setdefault(row, later.effective)
        return found

    @cached_property
    def _tiers(self) -> dict[tuple[Permit, date], tuple[Tier, ...]]:
        """Worked out once for each day on which the schedule changes."""
        return {}

    def replaced_on(self, row: FeeRow) -> date | None:
        """The day when a later row of the same charge takes over."""
        return self._replacements.get(row)

    def rows_on(self, permit: Permit, day: date) -> list[FeeRow]:
        started = (row for row in self.rows if row.permit is permit and row.effective <= day)
        return [row for row in started if (ended := self.replaced_on(row)) is None or day < ended]

    def in_force(self, permit: Permit, day: date) -> tuple[Tier, ...]:
        since = max((row.effective for row in self.rows if row.effective <= day), default=date.min)
        if (permit, since) not in self._tiers:
            rows = self.rows_on(permit, since)
            self._tiers[permit, since] = tuple(tier_among(row, rows) for row in rows)
        return self._tiers[permit, since]

    def changes_after(self, day: date) -> list[date]:
        return sorted({row.effective for row in self.rows if row.effective > day})


def uncovered(tiers: Sequence[Tier], area: Range) -> bool:
    """Between tiers or past the last, the other rows alone would understate the fee.

    Under the lowest tier they would not: that is how a surcharge on large sites is written.
    """
    due = [tier for tier in tiers if tier.covers(area)]
    tiered = [tier for tier in tiers if tier.row.is_tiered]
    passed = {tier.row.charge for tier in tiered if tier.areas.low <= area.low}
    ahead = {tier.row.charge for tier in tiered if tier.areas.low > area.low}
    charged = {tier.row.charge for tier in due if tier.row.is_tiered}
    return not due or bool((passed & ahead) - charged or (passed and not charged))
