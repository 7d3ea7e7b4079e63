"""A rate's unit, and a tier's sizes, as schedules word them."""

import re
from dataclasses import dataclass
from decimal import Decimal
from unicodedata import normalize

from assistant.law import SQ_FT_PER_ACRE
from assistant.rules.facts import Permit
from assistant.rules.fees import Per
from assistant.staff.errors import InputError
from assistant.staff.fees.cells import ACRES, BLANKS, SQ_FT, Choice, Unclear, in_acres

_SPELLED = (
    {"one half": "0.5", "half an": "0.5", "half": "0.5", "1/2": "0.5", "1/4": "0.25", "3/4": "0.75"}
    | {word: str(value) for value, word in enumerate(["one", "two", "three", "four", "five"], 1)}
    | {"ten": "10", "hundred": "100", "thousand": "1000"}
)
_NUMBER = r"(?<![\d.$])(?:\d{1,9}(?:\.\d{1,6})?|\.\d{1,6})"
_AREA = r"(?:acre|sqft)"
_MEASURE = r"(?: (?:of|new|added|land|ground|soil|area|surface|disturb\w+|disturbing|impervious|activity))*"
FRACTION = r"(?:or (?:any |a )?(?:fraction(?:al part)?|part|portion)(?: thereof| of an acre)?|rounded up)"
_RATE = re.compile(
    rf"(?P<more>(?:additional|addl|add l|extra) )?(?:(?P<block>{_NUMBER}) )?"
    rf"(?:(?:disturbed|impervious|new|added) )*(?P<unit>{_AREA}){_MEASURE}(?: {FRACTION})?{_MEASURE}"
    rf"(?: (?:over|above|after|beyond|in excess of)(?: the)?(?: first)?"
    rf"(?: (?P<over>{_NUMBER}))?(?: (?P<over_unit>{_AREA}))?{_MEASURE})?(?: {FRACTION})?"
)
_EACH = r"(?:for )?(?:per|each|every|an?)(?: each)? "
RATE_IN_WORDS = re.compile(rf"\b(?:for )?(?:per|each|every)(?: each)? (?:{_RATE.pattern})")
_FLAT = re.compile(r"flat( fee| rate)?|each|ea|lump sum|(per )?(permit|application|site|project)")
_SIZE = re.compile(rf"({_NUMBER})(?: ?\+)?(?: ?({_AREA}))?")


@dataclass(frozen=True)
class Unit:
    per: Per = Per.FLAT
    block: Decimal = Decimal(1)
    rounds_up: bool = False
    allowance: Decimal = Decimal(0)


def spelled_out(text: str) -> str:
    """One spelling of numbers, units and "per": "$5/1,000 S.F." becomes "$5 per 1000 sqft"."""
    text = normalize("NFKC", text.replace("½", " 1/2")).casefold().replace("⁄", "/")
    text = re.sub(r"(?<=\d),(?=\d{3})", "", text)
    text = re.sub(r"(?<![a-z])" + SQ_FT + "(?![a-z])", " sqft ", text)
    text = re.sub(r"(?<![a-z])" + ACRES, " acre ", text)
    text = re.sub(r"(?<=[a-z])-|-(?=[a-z ]+acre)(?! )", " ", text)
    text = re.sub(rf"\b({'|'.join(_SPELLED)})\b", lambda match: _SPELLED[match[0]], text)
    text = re.sub(r"(?<=\d) +0(?=\.5\b)", "", text)  # 1 1/2
    text = re.sub(r"(?<!\d)/|/(?= ?(\d+ +)?(acre|sqft|[a-z]))", " per ", text)
    return " ".join(re.sub(r"[^\w$%.<>≤≥=+–—-]|(?<!\d)\.(?!\d)|\.(?!\d)", " ", text).split())


def read_unit(text: str, permit: Permit) -> Unit:
    plain = spelled_out(text).removeprefix("$ ")
    if text.casefold() in BLANKS or _FLAT.fullmatch(plain):
        return Unit()
    rate = _RATE.fullmatch(re.sub(f"^{_EACH}", "", plain))
    if not rate or not Decimal(rate["block"] or 1):
        raise InputError(
            f'"{text}" is not a unit. Leave it empty for a flat fee, or write one like "sq ft disturbed", '
            '"1,000 sq ft impervious" or "acre or fraction".'
        )
    if rate["more"] and not (rate["over"] or rate["over_unit"]):
        first = f"{rate['block'] or 1} {'acre' if rate['unit'] == 'acre' else 'sq ft'}"
        choice = Choice(f"It is for the area over {first}", {"per": f"{text} over {first}"})
        raise Unclear(f'"{text}" does not say beyond what size.', choice)
    if permit is Permit.STORMWATER and rate["unit"] == "sqft" and not re.search("disturb|imperv", plain):
        choices = (
            Choice(f"The area {area}", {"per": plain.replace("sqft", f"sq ft {area}", 1)})
            for area in ("disturbed", "impervious")
        )
        raise Unclear(f'"{text}" does not say of which area.', *choices)
    return unit_of(rate)


def unit_of(rate: re.Match[str]) -> Unit:
    is_acres = rate["unit"] == "acre"
    if "impervious" in rate[0]:
        per = Per.ACRE_IMPERVIOUS if is_acres else Per.SQ_FT_IMPERVIOUS
    else:
        per = Per.ACRE_DISTURBED if is_acres else Per.SQ_FT_DISTURBED
    block = Decimal(rate["block"] or 1)
    has_allowance = rate["more"] or re.search("over|above|after|beyond|excess", rate[0])
    over = Decimal(rate["over"] or block) if has_allowance else Decimal(0)
    allowance = over * SQ_FT_PER_ACRE if (rate["over_unit"] or rate["unit"]) == "acre" else over
    return Unit(per, block, bool(re.search(FRACTION, rate[0])), allowance)


def names_a_size(plain: str) -> bool:
    return bool(re.search(rf"(\d|\ban|first|\+) ?{_AREA}|[<>≤≥] ?\d|\b(over|under|than|up to) \d", plain))


def tier_named(text: str) -> dict[str, str] | None:
    """The "from" and "to" cells that words such as "1 to 5 acres" mean, if they are that plain."""
    plain = RATE_IN_WORDS.sub("", spelled_out(text)).replace("an acre", "1 acre")
    sizes = list(_SIZE.finditer(plain))
    ends = [index for index, size in enumerate(sizes) if size[2]]
    if not ends or len(ends) > 2 or re.search("imperv|lot|parcel|floor", plain):
        return None
    last = sizes[ends[-1]]
    first = sizes[ends[-1] - 1] if ends[-1] else None
    if first and not re.search(r"[-–—<]|\b(to|through|and|but)\b", plain[first.end() : last.start()]):
        first = None

    def cell(size: re.Match[str]) -> str:
        return in_acres(size[1]) if (size[2] or last[2]) == "acre" else f"{size[1]} sq ft"

    def lower(size: re.Match[str]) -> str:
        is_over = re.search(r"(over|above|(more|greater|larger) than|exceeding|>) ?$", plain[: size.start()])
        return f"over {cell(size)}" if is_over else cell(size)

    if first and (first[2] or len(plain[first.end() : last.start()].split()) <= 3):
        return {"from": lower(first), "to": cell(last)}
    if re.search(r"under|less|below|up to|smaller|[<≤]", plain):
        return {"from": "", "to": cell(last)}
    if re.search(r"over|above|more|greater|larger|exceeding|at least|and up|[>≥+]", plain):
        return {"from": lower(last), "to": ""}
    return None
