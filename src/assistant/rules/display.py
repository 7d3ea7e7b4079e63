"""Exact values as words. Rounding happens here and nowhere else."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from decimal import Decimal
from fractions import Fraction
from math import floor

from assistant.rules.ranges import Range

_WHOLE_FROM = 100  # square feet; a larger area is cut to whole feet


def number(value: Fraction) -> str:
    """Cut, not rounded, at two decimals, so that a value under a threshold never shows as on it."""
    whole, hundredths = divmod(floor(value * 100), 100)
    return f"{whole:,}.{hundredths:02}".rstrip("0").rstrip(".") if hundredths else f"{whole:,}"


def amount(value: Range, unit: str = " sq ft") -> str:
    if unit == " sq ft" and value.low >= _WHOLE_FROM:
        value = replace(
            value, low=Fraction(floor(value.low)), high=value.high and Fraction(floor(value.high))
        )
    if value.high is None:
        return f"at least {number(value.low)}{unit}" if value.low else "not known"
    if value.is_exact:
        return f"{number(value.low)}{unit}"
    if not value.low:
        return f"{'under' if value.strict else 'at most'} {number(value.high)}{unit}"
    return f"{number(value.low)} to {'under ' if value.strict else ''}{number(value.high)}{unit}"


def long_date(day: date) -> str:
    return f"{day:%A, %B} {day.day}, {day.year}"


def dollars(value: Decimal | int) -> str:
    return f"${value:,.2f}".removesuffix(".00")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *first, final = items
    return f"{', '.join(first)} {last} {final}" if first else final
