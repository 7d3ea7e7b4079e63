"""What one cell of a fee file means as a number or a date."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from unicodedata import normalize

from assistant.law import SQ_FT_PER_ACRE
from assistant.staff.dates import leading_pair, read_date
from assistant.staff.errors import InputError

# How a cell says what its text alone would not.
MERGED = " (merged with the cell above)"
STORED_AS = " as shown, but stored as "
OR_MARKED = " or, if its last digit is a footnote mark, "

SQ_FT = r"(?:sq(?:uare)?\.? ?(?:ft|foot|feet)\.?|s\.?f\.?|ft2|ft²)"
ACRES = r"(?:acres?|ac\b\.?)"
BLANKS = {"", "-", "–", "—", "n/a", "na", "none", "null"}
_FOOTNOTE = re.compile(r"\[(\w{1,2}|[*†‡]+)\]|((?<!ft)[⁰¹²³⁴-⁹]+|[ᵃᵇᶜᵈ]|[*†‡]+)|(?<=\S) ?\(([a-h]|[1-9])\)$")
_UNITS = re.compile(rf"^'|us\$|\$|usd|dollars?|{SQ_FT}|{ACRES}|^\+")
_POINT = re.compile(r"(\d*|[1-9]\d{0,2}([, '’]\d{3})+)(\.\d*)?")
_COMMA = re.compile(r"(\d*|[1-9]\d{0,2}([. '’]\d{3})+)(,\d+)?")
_FIGURE = re.compile(r"\d[\d,]*(?:\.\d+)?|\.\d+")
_OPEN_ENDED = {"+", "and up", "and over", "and above", "or more", "no limit", "unlimited", "∞", "up", "over"}
_TOO_LARGE = 10**10


@dataclass(frozen=True)
class Choice:
    """One way to settle a doubt about a row."""

    label: str
    cells: Mapping[str, str] | None = None  # what to write in which column; None leaves the row out
    new_row: Mapping[str, str] | None = None  # a row to add, for the same permit and date


class Unclear(InputError):
    """A cell that has more than one reading."""

    def __init__(self, message: str, *choices: Choice) -> None:
        super().__init__(message)
        self.choices = choices


def words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", normalize("NFKC", text).casefold()))


def footnote_marks(text: str) -> set[str]:
    return {normalize("NFKC", "".join(groups)) for groups in _FOOTNOTE.findall(text)}


def unmarked(text: str) -> str:
    return text if text.startswith("=") else " ".join(_FOOTNOTE.sub("", text).split())


def is_annotated(text: str) -> bool:
    return any(note in text for note in (MERGED, STORED_AS, OR_MARKED))


def in_acres(figure: str) -> str:
    return f"{figure} acre{'' if figure == '1' else 's'}"


def written(amount: Decimal) -> str:
    """A number that reads back the same in any file: never with three decimals, like a thousand."""
    whole, _, decimals = f"{amount.normalize():f}".partition(".")
    return f"{whole}.{decimals:0<{4 if len(decimals) == 3 else 2}}"


def _digits(text: str) -> str:
    """Without currency and unit, unless that would join two amounts: "$50 $100" is not 50 100."""
    plain = normalize("NFKC", text).casefold()
    if len(re.findall(r"\$", plain)) > 1:
        return plain
    return _UNITS.sub("", plain).strip()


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

    def money(self, text: str, column: str, *, per_sq_ft: bool = False) -> Decimal:
        if words(text) in ("free", "no charge", "no fee", "n c") or text.replace(" ", "") == "$-":
            return Decimal(0)
        if cents := re.fullmatch(r"([\d.]+) ?(¢|cents?)", text.casefold()):
            return self._number(cents[1], column, small=True) / 100
        if re.search(rf"{SQ_FT}|{ACRES}", text.casefold()):
            raise InputError(f'"{text}" has a unit. Put the unit in the "per" column.')
        if re.fullmatch(r"\$? ?\d{2,3} (?!000)\d{3}(\.\d\d)?", text):  # may be two lines of one cell
            raise _one_of(text, column)
        if column == "amount" and re.fullmatch(r"\d{2,3},(?!\d00)\d{3}", text):  # huge, or a decimal comma
            return replace(self, decimal_comma=True)._number(text, column, small=per_sq_ft)
        return self._number(text, column, small=per_sq_ft)

    def area(self, text: str, column: str) -> Decimal | None:
        """In square feet, or None for no bound. "Over" a size starts one square foot above it."""
        plain = normalize("NFKC", text.replace("½", " 1/2").replace("¼", " 1/4").replace("¾", " 3/4"))
        plain = plain.casefold().strip()
        if plain in BLANKS or (column == "to" and plain in _OPEN_ENDED):
            return None
        bound = (
            r"^(under|less than|up to|<=?|≤) ?"
            if column == "to"
            else r"^(>=|≥) ?|\+| (or more|and (up|over))$"
        )
        plain, over = re.subn(
            r"^(over|more than|>) ?" if column == "from" else "$^", "", re.sub(bound, "", plain)
        )
        is_acres = bool(re.search(ACRES, plain))
        if is_acres and (part := re.fullmatch(r"(\d{1,4} +)?(\d)/([248])", _digits(plain))):
            value = int(part[1] or 0) + Decimal(part[2]) / Decimal(part[3])
        else:
            value = self._number(text if plain == text.casefold() else plain, column, small=is_acres)
        return (value * SQ_FT_PER_ACRE if is_acres else value) + over

    def _number(self, text: str, column: str, *, small: bool) -> Decimal:
        """``small`` says that three decimals are likelier than thousands."""
        point, comma = _readings(text)
        value = comma if point is None else point
        if value is None:
            raise _one_of(text, column)
        if point is not None and comma is not None and point != comma:
            if "." in _digits(text) and self.decimal_comma and not self.decimal_point:
                value = comma
            elif self.decimal_comma or ("." in _digits(text) and not (small or self.decimal_point)):
                low, high = sorted((point.normalize(), comma.normalize()))
                raise Unclear(
                    f'"{text}" could mean {low:f} or {high:f}.',
                    *(_written_as(written(each), text, column) for each in (low, high)),
                )
        if value >= _TOO_LARGE:
            raise InputError(f'"{text}" is too large.')
        return round(value, 10).normalize() + 0  # without a spreadsheet's binary noise, or an exponent


def _one_of(text: str, column: str) -> InputError:
    """Why a cell is not one number, with each number that it may mean."""
    if text.startswith("="):
        return InputError(
            f'"{text}" is not a number, but a formula with no calculated value. Open the workbook in Excel '
            "and save it, or type the number."
        )
    figures = _FIGURE.findall(text)
    if OR_MARKED in text:  # with cents, so that the corrected cell does not end in the mark again
        figures = [figure if "." in figure else f"{figure}.00" for figure in figures]
    choices = [_written_as(figure, text, column) for figure in dict.fromkeys(figures)]
    if MERGED in text:
        again = Choice("It is charged on this row too", {column: text.removesuffix(MERGED)})
        once = Choice("It is included in the row above")
        return Unclear("the cell is merged with the one above, so it may be due once or twice.", once, again)
    if STORED_AS in text or OR_MARKED in text:
        return Unclear(f"the cell is {text}.", *choices)
    if len(figures) == 2 and not re.search(r"[^\W\d_]|%", text):
        return Unclear(f'"{text}" holds two numbers.', *choices)
    return InputError(f'"{text}" is not a number of zero or more. Write it like 1250.00.')


def _written_as(figure: str, text: str, column: str) -> Choice:
    value = in_acres(figure) if re.search(ACRES, text.casefold()) else figure
    return Choice(f"It is {value}", {column: value})
