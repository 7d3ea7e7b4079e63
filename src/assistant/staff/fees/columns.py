"""One line's cells as the rows of a schedule."""

import re
from collections.abc import Callable
from dataclasses import asdict
from decimal import ROUND_HALF_UP, Decimal
from difflib import get_close_matches
from functools import lru_cache
from typing import TypeVar

from assistant.rules.display import listed
from assistant.rules.facts import Permit
from assistant.rules.fees import Due, FeeRow, Kind
from assistant.staff.errors import InputError
from assistant.staff.fees.cells import (
    ACRES,
    BLANKS,
    SQ_FT,
    Choice,
    Customs,
    Unclear,
    in_acres,
    is_annotated,
    words,
    written,
)
from assistant.staff.fees.draft import Line
from assistant.staff.fees.header import REQUIRED
from assistant.staff.fees.topics import due_on, events_named, kinds_named
from assistant.staff.fees.units import Unit, read_unit

MAX_CELL = 200
SEPARATELY = Choice("It is charged separately, outside the total", {"when": Due.SEPARATELY})
_SMALLEST_TIER = 500  # square feet; a bare bound under this was probably meant in acres
_PERMITS = {
    Permit.EROSION: r"(construction ?(site)? ?)?erosion( (and )?sediment)? ?(control)? ?(permit)?( fees?)?",
    Permit.STORMWATER: r"(post ?construction ?)?storm ?water ?(management|mgmt)? ?(permit)?( fees?)?",
}
_OUR_WORDS = re.compile(r"\b(erosion|storm ?water|sediment|land disturb\w*|post construction)\b")
_NEAR_OURS = re.compile(
    r"\b(storm|disturb\w*|grading|runoff|drainage|e ?s?c|e s|swm?|swmp|ecp|both|all|any|either|same|ditto"
    r"|art(icle)? [12]|ch(apter)? 9|appeals?|re ?inspections?|extensions?)\b"
)
_AT_APPLICATION = r"(due )?((at|on|with|upon|before) )?(the )?(always|application|submittal|issuance|permit)"
T = TypeVar("T")


def permits_named(text: str) -> tuple[Permit, ...]:
    plain = words(text)
    return tuple(permit for permit, form in _PERMITS.items() if plain == "each" or re.fullmatch(form, plain))


def may_be_ours(permit: str, *texts: str) -> bool:
    """A row is left out as another department's only when nothing in it points to these permits."""
    return (bool(permit) and _is_near_ours(permit)) or any(_OUR_WORDS.search(words(text)) for text in texts)


@lru_cache(maxsize=256)
def _is_near_ours(permit: str) -> bool:
    plain = words(permit[:MAX_CELL])
    is_misspelled = any(get_close_matches(word, list(Permit), cutoff=0.7) for word in plain.split())
    is_no_name = not re.search(r"[a-z]{2}", plain) or permit.startswith(("#", "="))
    return (
        is_misspelled
        or is_no_name
        or bool(permits_named(permit) or _OUR_WORDS.search(plain) or _NEAR_OURS.search(plain))
    )


def read_rows(line: Line, customs: Customs) -> list[FeeRow]:
    """One row, or one for each permit."""
    if line.fault:
        raise InputError(line.fault)
    return [_row(line, permit, customs) for permit in _read(line, "permit", _permits)]


def _read(line: Line, column: str, reader: Callable[[str], T]) -> T:
    text = line[column]
    if not text and column in REQUIRED and column != "permit":
        raise InputError(f'the "{column}" cell is empty.')
    if len(text) > MAX_CELL:
        raise InputError(f'the "{column}" cell is longer than {MAX_CELL} characters.')
    try:
        return reader(text)
    except InputError as error:
        raise Unclear(f'in the "{column}" column, {error}', *getattr(error, "choices", ())) from None


def _permits(text: str) -> tuple[Permit, ...]:
    if permits := permits_named(text):
        return permits
    choices = [Choice(f"It is for the {permit.label}", {"permit": permit}) for permit in Permit]
    each = Choice("It is charged for each of the two", {"permit": "each"})
    raise Unclear(f'"{text}" is not a permit.' if text else "no permit is named.", *choices, each)


def _row(line: Line, permit: Permit, customs: Customs) -> FeeRow:
    due = _read(line, "when", _due)
    amount, unit, terms = _price(line, permit, due, customs)
    start, end = _tier(line, customs)
    minimum, maximum = _limits(line, unit, customs)
    return FeeRow(
        permit,
        _read(line, "description", _plain),
        amount,
        effective=_read(line, "effective", customs.day),
        resolution=_read(line, "resolution", _plain),
        start=start,
        end=end,
        **asdict(unit),
        minimum=minimum,
        maximum=maximum,
        kinds=_read(line, "project", _kinds),
        due=due,
        terms=terms,
        checked=_read(line, "checked", words),
    )


def _price(line: Line, permit: Permit, due: Due, customs: Customs) -> tuple[Decimal, Unit, str]:
    """A fee that is never added up may keep its own words, such as "actual cost" or "$60 per hour"."""
    try:
        return *_amount(line, permit, customs), ""
    except InputError as error:
        amount, per = line["amount"], re.sub(r"(?i)^(per |/)", "", line["per"])
        terms = f"{'$' * amount[:1].isdigit()}{amount} per {per}" if per else amount
        is_in_words = re.search(r"[^\W\d_]{2}|%", terms) and not re.search(r"^[=#]", amount)
        if not (amount and is_in_words) or is_annotated(terms) or len(terms) > MAX_CELL:
            raise
        if due.makes_the_fee:
            events = [
                Choice(f"It is due only for {e}", {"when": due_on(e)})
                for e in events_named(line["description"])
            ]
            raise Unclear(str(error), *(getattr(error, "choices", ()) or events or [SEPARATELY])) from None
        return Decimal(0), Unit(), terms


def _amount(line: Line, permit: Permit, customs: Customs) -> tuple[Decimal, Unit]:
    unit = _read(line, "per", lambda text: read_unit(text, permit))

    def read(text: str) -> tuple[Decimal, Unit]:
        if both := re.fullmatch(r"(?i)(\$?[\d,.]+)(?: base)?,? ?(?:\+|plus) ?(\$?[\d.].*)", text):
            rate = {"description": f"{line['description']}, by area", "amount": both[2], "per": line["per"]}
            split = Choice("Both are charged", {"amount": both[1], "per": ""}, rate)
            raise Unclear(f'"{text}" holds two charges, and a row can hold only one.', split)
        own = unit
        if parts := re.fullmatch(
            r"(?i)([^/]*?\d[^/]*?) ?((?:/ ?\D|/ ?\d[\d,]* ?[a-z]|\b(?:per|each|flat)\b).*)", text
        ):
            if not is_annotated(text):
                text, own = parts[1], read_unit(parts[2], permit)
            if unit.per and own != unit:
                raise InputError(f'"{parts[0]}" has another unit than the "per" column.')
        value = customs.money(text, "amount", per_sq_ft=own.per.sq_ft == 1 and bool(own.per))
        # A rate that the description names is asked about, with the remedy.
        if not own.per and value != round(value, 2) and not re.search(r"(?i)\bper\b|/", line["description"]):
            cents = written(value.quantize(Decimal("0.01"), ROUND_HALF_UP))
            raise Unclear(
                f'"{text}" has a fraction of a cent. If it is a rate, fill in the "per" column.',
                *([Choice(f"It is a flat ${cents}", {"amount": cents})] if value > 1 else []),
            )
        return value, own

    return _read(line, "amount", read)


def _tier(line: Line, customs: Customs) -> tuple[Decimal, Decimal | None]:
    start = _read(line, "from", lambda text: customs.area(text, "from")) or Decimal(0)
    end = _read(line, "to", lambda text: customs.area(text, "to"))
    bounds = {name: size for name, size in (("from", start), ("to", end)) if size}
    bare = [name for name in bounds if not re.search(rf"{ACRES}|{SQ_FT}", line[name].casefold())]
    has_acres = re.search(ACRES, f"{line['from']} {line['to']}".casefold())
    if (
        bare
        and (has_acres or len(bare) == len(bounds))
        and max(bounds[name] for name in bare) < _SMALLEST_TIER
    ):
        raise Unclear(
            "the tier has no unit, and is very small for square feet.",
            Choice("It is in acres", {name: in_acres(line[name]) for name in bare}),
            Choice("It is in square feet", {name: f"{line[name]} sq ft" for name in bare}),
        )
    if end is not None and end <= start:
        raise InputError('"to" must be more than "from". Leave "to" empty for no upper limit.')
    return start, end


def _limits(line: Line, unit: Unit, customs: Customs) -> tuple[Decimal | None, Decimal | None]:
    def limit(column: str) -> Decimal | None:
        if line[column].casefold() in BLANKS | {"no limit"}:
            return None
        return _read(line, column, lambda text: customs.money(text, column))

    minimum, maximum = limit("minimum"), limit("maximum")
    if not unit.per and (minimum or maximum is not None):
        raise InputError(
            'a flat fee has no minimum or maximum. For a size, use "from" and "to". To limit the whole '
            'fee, add a row with minimum or maximum under "when".'
        )
    if maximum is not None and maximum <= (minimum or 0):
        raise InputError("the maximum must be more than the minimum, and than zero. Leave it empty for none.")
    return minimum, maximum


def _due(text: str) -> Due:
    plain = words(text)
    if text.casefold() in BLANKS or re.fullmatch(_AT_APPLICATION, plain):
        return Due.ALWAYS
    if due := next((due for due in Due if words(due) == plain), None):
        return due
    if len(dues := set(map(due_on, events_named(text)))) == 1:
        return dues.pop()
    raise InputError(f'"{text}" is not known. Leave it empty, or write {listed(filter(None, Due), "or")}.')


def _kinds(text: str) -> frozenset[Kind]:
    if text.casefold() in BLANKS or re.fullmatch(r"(any|all|every)( projects?)?", words(text)):
        return frozenset()
    if kinds := kinds_named(text):
        parts = re.split(r"[,;/]", text)
        if all(map(kinds_named, parts)):
            return kinds.union(*map(kinds_named, parts))
    raise InputError(
        f'"{text}" is not a kind of project. Leave it empty for all, or write {listed(Kind, "or")}.'
    )


def _plain(text: str) -> str:
    if re.fullmatch(r"#[A-Z/0]+[!?]|#N/A|=.*", text):
        raise InputError(f'"{text}" is a formula or its error, not a value.')
    return text
