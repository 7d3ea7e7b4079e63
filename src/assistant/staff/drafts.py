"""Turn what staff type into an entry, or refuse it with the cause."""

import re
from collections.abc import Collection
from datetime import date
from decimal import Decimal
from difflib import get_close_matches

from assistant.law import SQ_FT_PER_ACRE, Figure, Figures, load_figures, load_ordinance, load_points
from assistant.law.village import DETAILS
from assistant.rules.display import listed
from assistant.staff.entries import Kind, VillageEntry
from assistant.staff.errors import InputError
from assistant.staff.text import one_line

MAX_LABEL = 150
MAX_NOTE = 500

# The largest value by unit. Anything more is a slip, such as square feet typed for acres.
_LARGEST = {
    "sq ft": 100 * SQ_FT_PER_ACRE,
    "acres": 100,
    "percent": 100,
    "business days": 365,
    "full business days": 365,
    "days": 3650,
    "hours": 720,
    "inches": 12,
    "dollars": 1_000_000,
}
_FRACTIONAL = ("acres", "percent", "inches")
_OTHER_SPELLINGS = {
    "sq ft": ("sq. ft.", "sq. ft", "sqft", "sf", "square feet"),
    "percent": ("%",),
    "inches": ("inch", "in", "in.", '"'),
    "dollars": ("$",),
    "full business days": ("business days", "business day"),
}
_AMOUNT = re.compile(r"(\$?) ?([1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?|\d*\.?\d+) ?(\D*)", re.ASCII)
_POINT_FOR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_SECTION_NUMBER = re.compile(
    r"(?:sec(?:tion)?\.?|§)? ?(\d{1,4}[a-z]?(?:[-.]\d{1,4}[a-z]?){0,4})\.?", re.IGNORECASE
)
_DASHES = re.compile("[‐-―−]")
_DETAIL_FORMS = {
    "phone": (r"(?:\D*\d){7}.*", "A phone number has at least 7 digits."),
    "email": (r"[^@\s]+@[^@\s]+\.\w+", "An e-mail address looks like name@example.org."),
}


def section_ids() -> list[str]:
    return [section.id for article in load_ordinance().articles for section in article.children]


def ruling(point: str, answer: str, by: str, effective: date, note: str = "") -> VillageEntry:
    point = _one_of(load_points(), point, "point")
    answer = _one_of(load_points()[point].answers, answer, f"answer on {point}")
    by = _required(by, "name of who decided")
    return VillageEntry(Kind.RULING, point, answer, by, effective, label(note, "note", MAX_NOTE))


def amendment(figure: str, value: str, ordinance: str, effective: date, note: str = "") -> VillageEntry:
    figure = _one_of(Figures.model_fields, figure, "figure")
    amount = _amount(_required(value, "new figure"), load_figures().named(figure))
    bare = re.sub(r"(?i)^\s*(?:ordinance|ord\b\.?)?\s*(?:no\b\.?|number|#)?", "", ordinance)
    number = _required(bare, "number of the amending ordinance")
    note = label(note, "note", MAX_NOTE)
    return VillageEntry(Kind.AMENDMENT, figure, f"{amount.normalize():f}", number, effective, note)


def section_number(section: str, number: str) -> VillageEntry:
    section = _one_of(section_ids(), section, "section")
    found = _SECTION_NUMBER.fullmatch(_DASHES.sub("-", _required(number, "section number")))
    if not found:
        raise InputError(f'"{one_line(number)}" is not a section number. Use digits, with hyphens or points.')
    return VillageEntry(Kind.SECTION, section, found[1])


def detail(name: str, value: str) -> VillageEntry:
    name = _one_of(DETAILS, name, "detail")
    value = _required(value, "new detail", MAX_NOTE if name.endswith("-form") else MAX_LABEL)
    if name in _DETAIL_FORMS and not re.fullmatch(_DETAIL_FORMS[name][0], value):
        raise InputError(_DETAIL_FORMS[name][1])
    return VillageEntry(Kind.DETAIL, name, value)


def label(text: str, name: str, limit: int = MAX_LABEL) -> str:
    if len(text := one_line(text)) > limit:
        raise InputError(f"The {name} is longer than {limit} characters.")
    return text


def name_key(name: str) -> str:
    """Equal for names that differ only in case, or in hyphens, underscores and spaces."""
    return re.sub(r"[\s_-]+", "-", one_line(name).lower())


def _required(text: str, name: str, limit: int = MAX_LABEL) -> str:
    if not (text := label(text, name, limit)):
        raise InputError(f"Enter the {name}.")
    return text


def _one_of(names: Collection[str], typed: str, what: str) -> str:
    by_key, typed = {name_key(name): name for name in names}, label(typed, what)
    if name_key(typed) in by_key:
        return by_key[name_key(typed)]
    # Of a few choices all are shown, as the nearest spelling may mean the opposite.
    near = get_close_matches(typed, list(names)) if len(names) > 12 else []
    advice = f"Did you mean {listed(near, 'or')}?" if near else f"Choose {listed(names, 'or')}."
    raise InputError(f'There is no {what} named "{typed}". {advice}')


def _amount(typed: str, figure: Figure) -> Decimal:
    found, unit = _AMOUNT.fullmatch(typed.lower()), figure.unit
    how = f"Give the {figure.title} as a number of {unit}, such as {figure.value}."
    if not found or _POINT_FOR_THOUSANDS.fullmatch(found[2]):
        raise InputError(f'"{typed}" is not a plain number. {how}')
    value, typed_unit = Decimal(found[2].replace(",", "")), found[1] or found[3]
    if unit == "sq ft" and typed_unit in ("acre", "acres"):
        value *= SQ_FT_PER_ACRE
    elif typed_unit not in ("", unit, unit.removesuffix("s"), *_OTHER_SPELLINGS.get(unit, ())):
        raise InputError(f'"{typed}" is in another unit. {how}')
    if not 0 < value <= _LARGEST[unit]:
        raise InputError(f"The figure must be more than 0 and at most {_LARGEST[unit]:,}. {how}")
    if value % 1 and unit not in _FRACTIONAL:
        raise InputError(f"The figure must be a whole number. {how}")
    return value
