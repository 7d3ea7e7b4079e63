"""One line of a fee schedule, and what it comes to."""

import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from math import ceil

from assistant.law import SQ_FT_PER_ACRE
from assistant.rules.display import dollars, number
from assistant.rules.facts import Permit
from assistant.rules.fees.kinds import Kind


class Per(StrEnum):
    FLAT = ""
    SQ_FT_DISTURBED = "sq ft disturbed"
    ACRE_DISTURBED = "acre disturbed"
    SQ_FT_IMPERVIOUS = "sq ft impervious"
    ACRE_IMPERVIOUS = "acre impervious"

    @property
    def is_impervious(self) -> bool:
        return self in (Per.SQ_FT_IMPERVIOUS, Per.ACRE_IMPERVIOUS)

    @property
    def sq_ft(self) -> int:
        return SQ_FT_PER_ACRE if self in (Per.ACRE_DISTURBED, Per.ACRE_IMPERVIOUS) else 1


class Due(StrEnum):
    """When a row is charged."""

    ALWAYS = ""
    MINIMUM = "minimum"  # of the permit's whole fee
    MAXIMUM = "maximum"
    SEPARATELY = "separately"  # a deposit, or a cost that is billed later
    REINSPECTION = "re-inspection"
    EXTENSION = "extension"
    APPEAL = "appeal"
    OTHER_EVENT = "other event"

    @property
    def makes_the_fee(self) -> bool:
        return self in (Due.ALWAYS, Due.MINIMUM, Due.MAXIMUM)


@dataclass(frozen=True)
class FeeRow:
    """``start`` and ``end`` are its tier as written, in square feet disturbed."""

    permit: Permit
    description: str
    amount: Decimal
    per: Per
    effective: date
    resolution: str
    start: Decimal = Decimal(0)
    end: Decimal | None = None
    block: Decimal = Decimal(1)  # 1,000 in "per 1,000 sq ft"
    rounds_up: bool = False  # "or fraction thereof"
    allowance: Decimal = Decimal(0)  # the square feet that a rate leaves uncharged
    minimum: Decimal | None = None
    maximum: Decimal | None = None
    kinds: frozenset[Kind] = frozenset()  # none means every project
    due: Due = Due.ALWAYS
    terms: str = ""  # in place of an amount that cannot be worked out, such as "actual cost"
    checked: str = ""  # the doubts about its words that staff have dismissed

    @property
    def is_tiered(self) -> bool:
        return self.start > 0 or self.end is not None

    @cached_property
    def charge(self) -> tuple[Permit, Due, str]:
        """What makes two rows the same charge, at other dates or sizes. Case and punctuation do not count."""
        return self.permit, self.due, " ".join(re.findall(r"\w+|[<>]", self.description.casefold()))

    @property
    def unit(self) -> str:
        """As in "1,000 sq ft disturbed or fraction, over 1 acre"."""
        block = "" if self.block == 1 else f"{self.block:,f} "
        over = f", over {area_in_words(self.allowance)}" if self.allowance else ""
        return f"{block}{self.per}{' or fraction' if self.rounds_up else ''}{over}"

    @property
    def rate(self) -> str:
        """With every decimal of a rate such as $0.0125."""
        whole, _, decimals = f"{self.amount:,f}".partition(".")
        decimals = decimals.rstrip("0")
        money = f"${whole}.{decimals:0<2}" if decimals else f"${whole}"
        parts = [self.terms or (f"{money} per {self.unit}" if self.per else money)]
        parts += [] if self.minimum is None else [f"at least {dollars(self.minimum)}"]
        parts += [] if self.maximum is None else [f"at most {dollars(self.maximum)}"]
        return ", ".join(parts)

    def price(self, sq_ft: Fraction) -> Fraction:
        """Exactly, for so many square feet of what the rate is on."""
        units = Fraction(1)
        if self.per:
            units = max(sq_ft - Fraction(self.allowance), Fraction(0)) / Fraction(self.block * self.per.sq_ft)
        exact = Fraction(self.amount) * (ceil(units) if self.rounds_up else units)
        exact = max(exact, Fraction(self.minimum or 0))
        return exact if self.maximum is None else min(exact, Fraction(self.maximum))

    def clashes_with(self, other: "FeeRow") -> bool:
        """The same charge for some of the same projects. Tiers that only touch do not clash."""
        return (
            self.charge == other.charge
            and self.shares_a_kind_with(other)
            and (other.end is None or self.start < other.end)
            and (self.end is None or other.start < self.end)
        )

    def shares_a_kind_with(self, other: "FeeRow") -> bool:
        return not (self.kinds and other.kinds and self.kinds.isdisjoint(other.kinds))


def area_in_words(sq_ft: Decimal) -> str:
    """In acres where that is exact."""
    acres = Fraction(sq_ft) / SQ_FT_PER_ACRE
    if acres and (acres * 100).denominator == 1:
        return f"{number(acres)} acre{'s' if acres > 1 else ''}"
    return f"{sq_ft.normalize():,f} sq ft"
