"""A permit's fee, from a schedule that staff loaded. The ordinance itself states no amount."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from math import floor

from assistant.law import SQ_FT_PER_ACRE, Citation
from assistant.rules.applicability import disturbed_area
from assistant.rules.display import amount, long_date, number
from assistant.rules.facts import Fact, Permit, Project
from assistant.rules.ranges import ZERO, Range


class Per(StrEnum):
    FLAT = ""
    SQ_FT_DISTURBED = "sq ft disturbed"
    ACRE_DISTURBED = "acre disturbed"
    SQ_FT_IMPERVIOUS = "sq ft impervious"


@dataclass(frozen=True)
class FeeRow:
    """One line of a schedule. ``start`` and ``end`` are its tier as written, in square feet disturbed."""

    permit: Permit
    description: str
    amount: Decimal
    per: Per
    effective: date
    resolution: str
    start: Decimal = Decimal(0)
    end: Decimal | None = None

    @property
    def is_tiered(self) -> bool:
        return self.start > 0 or self.end is not None

    @cached_property
    def charge(self) -> tuple[Permit, str]:
        """What makes two rows the same charge, at other dates or sizes. Case and punctuation do not count."""
        return self.permit, " ".join(re.findall(r"\w+|[<>]", self.description.casefold()))

    @property
    def rate(self) -> str:
        """With every decimal of a rate such as $0.0125."""
        whole, _, decimals = f"{self.amount:,f}".partition(".")
        decimals = decimals.rstrip("0")
        money = f"${whole}.{decimals:0<2}" if decimals else f"${whole}"
        return f"{money} per {self.per}" if self.per else money

    def clashes_with(self, other: "FeeRow") -> bool:
        """The same charge for some of the same areas. Tiers that only touch do not clash."""
        return (
            self.charge == other.charge
            and (other.end is None or self.start < other.end)
            and (self.end is None or other.start < self.end)
        )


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
        above = [r for r in rows if r.permit is row.permit and row.end <= r.start <= row.end + 1]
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

    def replaced_on(self, row: FeeRow) -> date | None:
        """The day when a later row of the same charge takes over."""
        return self._replacements.get(row)

    def rows_on(self, permit: Permit, day: date) -> list[FeeRow]:
        started = (row for row in self.rows if row.permit is permit and row.effective <= day)
        return [row for row in started if (ended := self.replaced_on(row)) is None or day < ended]

    def in_force(self, permit: Permit, day: date) -> tuple[Tier, ...]:
        rows = self.rows_on(permit, day)
        return tuple(tier_among(row, rows) for row in rows)


@dataclass(frozen=True)
class FeeItem:
    description: str
    basis: str
    amount: Decimal  # to the cent, for display; the total is rounded from the exact amounts
    resolution: str


@dataclass(frozen=True)
class FeeQuote:
    total: Decimal | None = None
    items: tuple[FeeItem, ...] = ()
    needs: Fact | None = None
    reason: str = ""  # why there is no total
    citations: tuple[Citation, ...] = ()
    assumptions: tuple[str, ...] = ()  # what the choice of tier rests on


def permit_fee(permit: Permit, project: Project, schedule: FeeSchedule | None, on: date) -> FeeQuote:
    """The sum of the permit's rows that are in force on the day and cover the area."""
    if schedule is None:
        return FeeQuote(reason="No fee schedule has been loaded.")
    tiers = schedule.in_force(permit, on)
    if not tiers:
        return FeeQuote(reason=f"The fee schedule has no {permit.label} fee in force on {long_date(on)}.")

    area = disturbed_area(project)
    if any(tier.covers(area.range) is None for tier in tiers):
        reason = "The fee depends on the area of ground disturbed."
        return FeeQuote(needs=area.needs[0], reason=reason, citations=_cite(tiers))
    if uncovered(tiers, area.range):
        reason = f"The fee schedule has no tier that covers {amount(area.range)} disturbed."
        return FeeQuote(reason=reason, citations=_cite(tiers))

    due = [tier for tier in tiers if tier.covers(area.range)]
    citations = _cite(due)
    nothing_added = project.no_hard_surface and not project.impervious_added.is_known
    impervious = ZERO if nothing_added else project.impervious_added
    units = {tier.row.per for tier in due}
    if units & {Per.SQ_FT_DISTURBED, Per.ACRE_DISTURBED} and not area.range.is_exact:
        reason = "The fee depends on the exact area of ground disturbed."
        return FeeQuote(needs=area.needs[0], reason=reason, citations=citations)
    if Per.SQ_FT_IMPERVIOUS in units:
        if project.unclassified_surface not in (None, ZERO):
            reason = "The fee depends on how much of the new surface the Village counts as impervious."
            return FeeQuote(reason=reason, citations=citations)
        if not impervious.is_exact:
            reason = "The fee depends on the exact area of impervious surface added."
            return FeeQuote(needs=Fact.IMPERVIOUS_ADDED, reason=reason, citations=citations)

    priced = [_price(tier, area.range.low, impervious.low) for tier in due]
    sized = any(tier.row.is_tiered for tier in tiers)
    return FeeQuote(
        total=_to_cents(sum((exact for exact, _ in priced), Fraction(0))),
        items=tuple(item for _, item in priced),
        citations=citations,
        assumptions=tuple(caveat.text for caveat in area.ceiling_assumptions) if sized else (),
    )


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


def _price(tier: Tier, disturbed: Fraction, impervious: Fraction) -> tuple[Fraction, FeeItem]:
    row = tier.row
    quantity, basis = {
        Per.FLAT: (Fraction(1), "flat fee"),
        Per.SQ_FT_DISTURBED: (disturbed, f"{row.rate}, on {number(disturbed)} sq ft"),
        Per.ACRE_DISTURBED: (disturbed / SQ_FT_PER_ACRE, f"{row.rate}, on {number(disturbed)} sq ft"),
        Per.SQ_FT_IMPERVIOUS: (impervious, f"{row.rate}, on {number(impervious)} sq ft"),
    }[row.per]
    exact = Fraction(row.amount) * quantity
    basis += f", for {tier.words}" if row.is_tiered else ""
    return exact, FeeItem(row.description, basis, _to_cents(exact), row.resolution)


def _to_cents(dollars: Fraction) -> Decimal:
    return Decimal(f"{floor(dollars * 100 + Fraction(1, 2))}e-2")


def _cite(tiers: Sequence[Tier]) -> tuple[Citation, ...]:
    lines: dict[str, list[str]] = {}
    for tier in tiers:
        row = tier.row
        size = f", {tier.words}" if row.is_tiered else ""
        line = f"{row.description}: {row.rate}{size}, from {long_date(row.effective)}."
        lines.setdefault(row.resolution, []).append(line)
    return tuple(
        Citation(article=None, label=f"Fee schedule, {_named(resolution)}", page=None, quote=" ".join(quoted))
        for resolution, quoted in lines.items()
    )


def _named(resolution: str) -> str:
    return f"Resolution {resolution}" if resolution[:1].isdigit() else resolution
