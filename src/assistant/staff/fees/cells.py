"""What one cell of a fee file means."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from unicodedata import normalize

from assistant.law import SQ_FT_PER_ACRE
from assistant.rules.facts import Permit
from assistant.rules.fees import Per
from assistant.staff.dates import leading_pair, read_date
from assistant.staff.errors import InputError

_SQ_FT = r"(?:sq(?:uare)?\.? ?(?:ft|foot|feet)\.?|s\.?f\.?|ft2|ft²)"
_MARKS = re.compile(rf"^'|us\$|\$|usd|dollars?|{_SQ_FT}|acres?|^\+")
_POINT = re.compile(r"(\d*|[1-9]\d{0,2}([, '’]\d{3})+)(\.\d*)?")
_COMMA = re.compile(r"(\d*|[1-9]\d{0,2}([. '’]\d{3})+)(,\d+)?")
_BLANKS = {"", "-", "–", "—", "n/a", "na", "none", "null"}
_OPEN_ENDED = {"+", "and up", "and over", "and above", "or more", "no limit", "unlimited", "∞"}
_TOO_LARGE = 10**10
_PERMITS = {
    Permit.EROSION: r"(construction ?(site)? ?)?erosion ?(control)? ?(permit)?",
    Permit.STORMWATER: r"(post ?construction ?)?storm ?water ?(management)? ?(permit)?",
}
_UNITS = {
    Per.FLAT: r"flat( fee| rate)?|each|(per )?(permit|application)",
    Per.SQ_FT_DISTURBED: rf"(per )?({_SQ_FT} (of )?disturb(ed|ance)( area)?|disturbed {_SQ_FT})",
    Per.ACRE_DISTURBED: r"(per )?(acres? (of )?disturb(ed|ance)( area)?|disturbed acres?)",
    Per.SQ_FT_IMPERVIOUS: rf"(per )?({_SQ_FT} (of )?impervious( area| surface)?|impervious {_SQ_FT})",
}


def words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", normalize("NFKC", text).casefold()))


def read_permit(text: str) -> Permit:
    for permit, pattern in _PERMITS.items():
        if re.fullmatch(pattern, words(text)):
            return permit
    raise InputError(f'"{text}" is not a permit. Write erosion or stormwater.')


def read_per(text: str) -> Per:
    if text.casefold() in _BLANKS:
        return Per.FLAT
    for per, pattern in _UNITS.items():
        if re.fullmatch(pattern, words(text)):
            return per
    units = ", ".join(f'"{per}"' for per in Per if per)
    raise InputError(f'"{text}" is not a unit. Leave it empty for a flat fee, or write one of {units}.')


def _digits(text: str) -> str:
    return _MARKS.sub("", normalize("NFKC", text).casefold()).strip()


def _readings(text: str) -> tuple[Decimal | None, Decimal | None]:
    """The value if the decimal mark is a point, and if it is a comma."""
    digits, exponent, *_ = *re.split(r"(e[+-]?\d\d?)$", _digits(text)), ""
    if not re.search(r"\d", digits):
        return None, None
    point = Decimal(re.sub(r"[^\d.]", "", digits) + exponent) if _POINT.fullmatch(digits) else None
    with_point = re.sub(r"[^\d,]", "", digits).replace(",", ".")
    return point, Decimal(with_point + exponent) if _COMMA.fullmatch(digits) else None


@dataclass(frozen=True)
class Customs:
    """How the whole file writes numbers and dates, which settles or unsettles a cell like 1.250."""

    decimal_comma: bool
    decimal_point: bool
    day_first: bool
    month_first: bool

    @classmethod
    def of(cls, numbers: Iterable[str], dates: Iterable[str]) -> "Customs":
        readings = [_readings(text) for text in numbers]
        pairs = [pair for text in dates if (pair := leading_pair(text))]
        return cls(
            decimal_comma=any(point is None and comma is not None for point, comma in readings),
            decimal_point=any(comma is None and point is not None for point, comma in readings),
            day_first=any(first > 12 for first, _ in pairs),
            month_first=any(second > 12 for _, second in pairs),
        )

    def day(self, text: str) -> date:
        pair = leading_pair(text)
        if pair and pair[0] != pair[1] and max(pair) <= 12:
            if self.day_first:
                raise InputError(
                    f'"{text}" is unclear, because another row puts the day first. Write it like 2027-01-31.'
                )
            if "." in text and not self.month_first:
                raise InputError(f'"{text}" could have the day or the month first. Write it like 2027-01-31.')
        return read_date(text)

    def money(self, text: str, per: Per) -> Decimal:
        if words(text) in ("free", "no charge", "no fee") or text.replace(" ", "") == "$-":
            return Decimal(0)
        if re.search(rf"{_SQ_FT}|acre", text.casefold()):
            raise InputError(f'"{text}" has a unit. Put the unit in the "per" column.')
        value = self._number(text, small=per in (Per.SQ_FT_DISTURBED, Per.SQ_FT_IMPERVIOUS))
        if per is Per.FLAT and value != round(value, 2):
            raise InputError(f'"{text}" has a fraction of a cent. If it is a rate, fill in the "per" column.')
        return value

    def area(self, text: str, *, in_acres: bool, upper: bool) -> Decimal | None:
        """In square feet, or None for no bound."""
        if text.casefold() in _BLANKS or (upper and text.casefold() in _OPEN_ENDED):
            return None
        acres = "acre" in text.casefold() or (in_acres and not re.search(_SQ_FT, text.casefold()))
        value = self._number(text if upper else text.removesuffix("+"), small=acres)
        return value * SQ_FT_PER_ACRE if acres else value

    def _number(self, text: str, *, small: bool) -> Decimal:
        """``small`` says that three decimals are likelier than thousands."""
        point, comma = _readings(text)
        value = comma if point is None else point
        if value is None:
            raise InputError(f'"{text}" is not a number of zero or more. Write it like 1250.00.')
        if point is not None and comma is not None and point != comma:
            if "." in _digits(text) and self.decimal_comma and not self.decimal_point:
                value = comma
            elif self.decimal_comma or ("." in _digits(text) and not (small or self.decimal_point)):
                low, high = sorted((point.normalize(), comma.normalize()))
                raise InputError(f'"{text}" could mean {low:f} or {high:f}. Write it like {high:.2f}.')
        if value >= _TOO_LARGE:
            raise InputError(f'"{text}" is too large.')
        return round(value, 10).normalize() + 0  # without a spreadsheet's binary noise, or an exponent
