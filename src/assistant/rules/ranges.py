"""A quantity that may be exact, bounded or wholly unknown. Unknown is never zero."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

Number = Fraction | Decimal | int | float


def _exact(value: Number) -> Fraction:
    # Through str, so that the float 0.1 is one tenth.
    return Fraction(str(value)) if isinstance(value, float) else Fraction(value)


@dataclass(frozen=True)
class Range:
    """From ``low`` to ``high``; ``strict`` leaves ``high`` itself out, and no ``high`` means no limit."""

    low: Fraction = Fraction(0)
    high: Fraction | None = None
    strict: bool = False

    def __post_init__(self) -> None:
        if self.low < 0:
            raise ValueError("a size cannot be negative")
        if self.high is not None and self.high < self.low:
            raise ValueError("a range cannot end below its start")

    @classmethod
    def exactly(cls, value: Number) -> "Range":
        return cls.between(value, value)

    @classmethod
    def between(cls, low: Number, high: Number | None) -> "Range":
        return cls(_exact(low), None if high is None else _exact(high))

    @classmethod
    def under(cls, value: Number) -> "Range":
        return cls(high=_exact(value), strict=True)

    @property
    def is_known(self) -> bool:
        """Whether anything at all is known."""
        return self.low > 0 or self.high is not None

    @property
    def is_exact(self) -> bool:
        return self.low == self.high

    def at_least(self, threshold: Fraction) -> bool | None:
        """True or False if every value in the range agrees, otherwise None."""
        if self.low >= threshold:
            return True
        if self.high is not None and (self.high < threshold or (self.strict and self.high == threshold)):
            return False
        return None

    def below(self, threshold: Fraction) -> bool | None:
        reached = self.at_least(threshold)
        return None if reached is None else not reached

    def raised_to(self, floor: Fraction) -> "Range":
        """A floor above the ceiling removes the ceiling: a contradiction must never support a "no"."""
        if floor <= self.low:
            return self
        return Range(floor) if self.at_least(floor) is False else Range(floor, self.high, self.strict)

    def capped_by(self, ceiling: "Range") -> "Range":
        """No more than the most that ``ceiling`` can be, unless that contradicts the floor."""
        if ceiling.high is None or ceiling.at_least(self.low) is False:
            return self
        if self.at_least(ceiling.high) is False:
            return self
        return Range(self.low, ceiling.high, ceiling.strict)

    def __add__(self, other: "Range") -> "Range":
        if self.high is None or other.high is None:
            return Range(self.low + other.low)
        return Range(self.low + other.low, self.high + other.high, self.strict or other.strict)

    def __mul__(self, other: "Range") -> "Range":
        if self.high is None or other.high is None:
            return Range(self.low * other.low)
        return Range(self.low * other.low, self.high * other.high, self.strict or other.strict)

    def times(self, factor: Number) -> "Range":
        return self * Range.exactly(factor)


UNKNOWN = Range()
ZERO = Range.exactly(0)
