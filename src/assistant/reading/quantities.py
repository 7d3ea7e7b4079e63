"""A grammar for sizes: exact fractions, ranges, bounds and dimensions, in any usual unit."""

import re
from fractions import Fraction

from assistant.law import SQ_FT_PER_ACRE
from assistant.law.comparisons import load_comparisons
from assistant.reading.spans import Measure, Quantity, take
from assistant.rules.conflicts import LARGEST_AREA
from assistant.rules.ranges import Range

_METRE = Fraction(10_000, 3_048)
_PI = Fraction(355, 113)
_TALLEST_WALL = 20  # feet
_SQUARE = r"(?:square|squared?|sqr?\.?|sqare)[ /]?"
_FEET, _YARDS, _METRES = (
    r"(?:feet|feat|foot|ft(?![a-wyz])|(?<! )'|'(?!\d))",
    r"(?:yards?|yds?\b)",
    r"(?:met(?:er|re)s?|m\b)",
)
_INCHES = (
    r"(?:inch(?:es)?|\"|in\b(?=\.? (?:of|rain|deep|thick|wide|last|over|yester|today|this|on|x|by|and)|"
    r"[.,;?!]|$))"
)
_PACES = r"(?:paces?|steps|strides?)\b"

# name: (measure, size of one, spellings). Earlier entries win.
_UNITS: dict[str, tuple[Measure, Fraction, str]] = {
    "volume": (
        "other",
        Fraction(1),
        (
            rf"(?:cubic|cu\.?) ?(?:{_YARDS}|{_FEET}|{_METRES})|c\.?y\b|m3|yd3|tons?|gal\w*|\w*loads?|trucks?|"
            rf"{_YARDS} of (?:fill|dirt|soil|topsoil|gravel|sand|concrete|black|clean|mat|rock|stone)"
        ),
    ),
    "sq ft": (
        "area",
        Fraction(1),
        (rf"{_SQUARE}(?:{_FEET}|f\b|footage)|s\.? ?f\b|s/f|ft\^?2|{_FEET} sq(?:uared|\b)"),
    ),
    "sq yd": ("area", Fraction(9), rf"{_SQUARE}{_YARDS}|s\.?y\b|yds?\^?2"),
    "sq m": ("area", _METRE**2, rf"{_SQUARE}{_METRES}|m\^?2|{_METRES} squared"),
    "acre": ("area", Fraction(SQ_FT_PER_ACRE), r"acres?|acers?|acs?\b"),
    "hectare": ("area", 10_000 * _METRE**2, r"hectares?|ha\b"),
    "percent": ("percent", Fraction(1), r"%|per ?cent|pct"),
    "inch": ("inches", Fraction(1), _INCHES),
    "mm": ("inches", Fraction(10, 254), r"mm\b|millimet(?:er|re)s?"),
    "cm": ("inches", Fraction(100, 254), r"cm\b|centimet(?:er|re)s?"),
    "foot": ("length", Fraction(1), rf"(?:linea[rl] |running )?{_FEET}|lf\b"),
    "yard": ("length", Fraction(3), _YARDS),
    "metre": ("length", _METRE, _METRES),
    "pace": ("length", Fraction(1), _PACES),
    "mile": ("length", Fraction(5_280), r"miles?"),
}
_PERIODS: dict[str, tuple[Measure, Fraction, str]] = {
    "day": ("days", Fraction(1), r"(?:(?:calendar|business|working|straight|full|more|consecutive) )*days?"),
    "week": ("days", Fraction(7), r"(?:(?:full|more|straight) )?(?:weeks?|wks?)"),
    "month": ("months", Fraction(1), r"months?"),
    "year": ("months", Fraction(12), r"years?|yrs?"),
    "hour": ("other", Fraction(1), r"hours?|hrs?|minutes?"),
}
_NO_UNIT: dict[str, tuple[Measure, Fraction, str]] = {"": ("number", Fraction(1), "")}
_ALL_UNITS = _UNITS | _PERIODS | _NO_UNIT
_SPELLED = {name: re.compile(spellings) for name, (_, _, spellings) in _ALL_UNITS.items()}

_PLAIN = r"(?:\d+[ -]\d{1,2}/\d{1,2}|\d+/\d+|\d{1,3},? 000\b|\d+(?:,\d+)*(?:\.\d+)?(?:e\+?\d+)?|\.\d+)"
_SCALE = r"(?: ?k\b| thousand| hundred| million)"
_NUMBER = rf"{_PLAIN}{_SCALE}?"
_BEGIN = r"(?<![\w./,])"
_DIRECTIONS = {
    "long": r"long|in length|length",
    "wide": r"wide|across|in width|width",
    "deep": r"deep|thick|tall|high|down|in depth|depth|away|from|of (?:fill|dirt|topsoil|drop)",
    "round": r"round|(?:in )?diameter|circle|circular",
    "radius": r"(?:in )?radius",
    "square": r"square|on a side",
}
_DIRECTION = "|".join(_DIRECTIONS.values())
_LENGTH_UNIT = rf"(?:{_FEET}|yards|yds?\b|{_METRES}|{_INCHES}|{_PACES})"
_SIDE_UNITS = {name: _UNITS[name][2] for name in ("foot", "yard", "metre", "inch", "pace")}
_SIDE = (
    rf"{_PLAIN}(?: ?{_FEET}[ -]?\d\d? ?(?:{_INCHES}|in\b)| ?{_LENGTH_UNIT})?(?: (?:long|wide|deep|thick|"
    r"tall|high)\b)?"
)
_BY = r",? ?(?:x|by|buy|\*|times) ?(?:about |roughly |maybe )?"
_DIMENSIONS = re.compile(rf"{_BEGIN}{_SIDE}(?:{_BY}{_SIDE}){{1,2}}(?: ?(?:{_UNITS['sq ft'][2]}))?(?![\d/])")

# Each turns the figure into the range that the words allow.
_BOUNDS = {
    "just under": (
        r"(?:just|a little|a bit|slightly|a hair) (?:under|below|less than|shy of)|almost|nearly|not quite"
    ),
    "just over": r"(?:just|a little|a bit|slightly|a hair) (?:over|above|more than)",
    "at most": (
        r"no (?:more|bigger|larger|greater) than|not (?:be |go )?(?:(?:more|bigger|larger) than|over|above)|"
        r"not (?:to )?exceed|at most|"
        r"(?<!(?<!plu)s )(?<!ed )(?<!go )(?<!went )(?<!crept )(?<!got )(?<!get )(?<!back )(?<!it )up to|"
        r"max(?:imum)?(?: of)?|<="
    ),
    "at least": (
        r"at least|no (?:less|smaller) than|not (?:be )?(?:less than|under|below)|more than|greater than|"
        r"exceed(?:s|ing)?|in excess of|larger than|bigger than|north of|upwards of|minimum of|>=?|"
        r"(?<!fill )(?<!grade )(?<!dirt )(?<!soil )(?<!spread )"
        r"(?<!deep )(?<!\bit )(?<!\bout )(?<!gravel )over|above"
    ),
    "under": r"under|less than|below|smaller than|<",
}
_GIVE_OR_TAKE = r"give or take|plus or minus|\+/-|±"
_TRAILING = {"at most": r"or less|at (?:the )?most|max\b|tops", "at least": r"or more|minimum|at least"}


def _measured(units: dict[str, tuple[Measure, Fraction, str]], optional: str = "") -> re.Pattern[str]:
    unit = "(?:{})(?![a-z])".format("|".join(f"(?:{spellings})" for _, _, spellings in units.values()))
    return re.compile(
        r"(?P<radius>radius (?:of |is )?(?:about )?)?"
        rf"(?:(?<![a-z])(?P<bound>{'|'.join(_BOUNDS.values())}) ?(?:about |an? )?)?"
        rf"(?P<minus>(?<![\w.,)] )(?<![\w%'\"#])-|(?<=[a-z] )-|negative |minus )?"
        rf"(?:(?P<between>between )?{_BEGIN}(?P<low>{_NUMBER}) ?(?P<low_unit>{unit})?"
        rf"(?: ?- ?| to | or |(?(between) and |(?!)))(?:maybe |about |an? )?|{_BEGIN})"
        rf"(?P<number>{_NUMBER})(?P<plus>\+)?(?: ?ish| or so| odd)?(?: ?(?P<unit>{unit})){optional}"
        rf"(?:,? ?\(?(?:{_GIVE_OR_TAKE}) ?(?P<leeway>{_NUMBER})(?: ?(?P<leeway_unit>{unit}))?)?"
        rf"(?: (?P<trailing>{'|'.join(_TRAILING.values())}))?(?: (?P<direction>{_DIRECTION})\b)?"
    )


_FAMILIAR = sorted(load_comparisons().things.values(), key=lambda thing: -len(thing.name))
_COMPARISONS = re.compile(
    r"\b(?P<as>(?:size|area|equivalent) of |as (?:big|large) as |(?:is|about|roughly|maybe) about |"
    r"(?P<bound>bigger than|larger than|smaller than|less than) |(?:is |roughly |maybe )(?=half|\d)|"
    r"(?:^|(?<=[,.] )|(?<=it is )|(?<=well ))"  # as a reply
    r"(?:(?:a?bout|roughly|maybe|probably|more like|like|say|around) |(?=half|1/2)))?"
    rf"(?P<half>(?:half|1/2) (?:of )?)?(?:an? |the |(?P<count>\d\d?) )?"
    rf"(?:{'|'.join(each.pattern.pattern for each in _FAMILIAR)})"
    r"(?(as)| (?:worth|sized?|in size|or so)\b)"
)
_SIZES = _measured(_UNITS)
_REST = _measured(_PERIODS, optional="?")
_NOT_SIZES = re.compile(
    rf"\$ ?{_NUMBER}|{_BEGIN}{_NUMBER} ?(?:dollars|bucks|grand)\b|\b\d{{3}}[-.]\d{{3}}[-.]\d{{4}}\b|"
    r"\b10-9-\w*"
    r"|\b\d{1,2}(?::\d\d)? ?[ap]\.?m\b|\b\d{1,2}:\d\d\b"
    r"|\b(?:chapter|title|section|page|p\.|nr|sps|wr|tr|hwy|highway|no\.|cfr|zip) ?\d+(?:\.\d+)?"
    r"|\b[nsew]?\d+ (?:[nsew]\.? )?(?:(?!sq|ft|feet|foot|acre|of|for|new|the|to)\w+ ){1,2}(?:st|street|"
    r"ave|avenue|rd|blvd|ln|ct|dr)\b"
    r"|(?<=at )[nsew]?\d+ (?:(?!sq|ft|feet|foot|acre|of|for|new|the)\w+ ){1,2}(?:road|lane|court|drive|"
    r"way|circle)\b"
)


class _Unreadable(ValueError):
    pass


def _value(written: str) -> Fraction:
    match = re.fullmatch(rf"(.*?)({_SCALE})?", written)
    assert match
    digits, scale = (
        match[1],
        {"k": 1000, "thousand": 1000, "hundred": 100, "million": 10**6}.get((match[2] or "").strip(), 1),
    )
    if len(digits) > 15 or "e" in digits:
        raise _Unreadable("is too large to be right")
    if mixed := re.fullmatch(r"(?:(\d+)[ -])?(\d+)/(\d+)", digits):
        if not int(mixed[3]):
            raise _Unreadable("divides by zero")
        return (int(mixed[1] or 0) + Fraction(int(mixed[2]), int(mixed[3]))) * scale
    if "," in digits and not re.fullmatch(r"\d{1,3}(?:, ?\d{3})+(?:\.\d+)?", digits):
        raise _Unreadable("has a comma that could mean thousands or decimals")
    return Fraction(re.sub("[, ]", "", digits)) * scale


def _named(table: dict[str, str], written: str | None) -> str:
    return next((name for name, spellings in table.items() if re.fullmatch(spellings, written or "")), "")


def _unit(written: str | None) -> str:
    return next((name for name, spelled in _SPELLED.items() if spelled.fullmatch(written or "")), "")


def _bounded(value: Range, bound: str) -> Range:
    top = value.high or value.low
    return {
        "just under": Range(value.low * Fraction(9, 10), top, strict=True),
        "just over": Range(value.low, top * Fraction(11, 10)),
        "at most": Range(high=top),
        "at least": Range(value.low),
        "under": Range.under(top),
    }.get(bound, value)


def _ends(match: re.Match[str], unit: str) -> tuple[Fraction, Fraction]:
    size = _ALL_UNITS[unit][1]
    high = _value(match["number"]) * size
    if not match["low"]:
        return high, high
    low_unit = _unit(match["low_unit"]) or unit
    low = _value(match["low"]) * size_of(low_unit)
    if low_unit == unit and unit != "acre":  # "3 to 4 thousand" and "3 or 4,000" share their thousands
        low = next((low * k for k in (1000, 100) if high / 10 < low * k < high and low < 100 * size), low)
    if low > high:  # "from 4,500 to 3,800" is a change; "4,500 or 3,800" is a doubt
        return (high, low) if re.search(" or |between", match[0]) else (high, high)
    return low, high


def _with_leeway(match: re.Match[str], unit: str, low: Fraction, high: Fraction) -> Range:
    own = _unit(match["leeway_unit"]) or unit
    leeway = _value(match["leeway"] or "0") * (high / 100 if own == "percent" != unit else size_of(own))
    return Range(max(low - leeway, Fraction(0)), high + leeway)


def _read_measured(match: re.Match[str]) -> Quantity:
    unit = _unit(match["unit"])
    measure = _ALL_UNITS[unit][0]
    if match["minus"] and measure in ("area", "inches", "days"):
        raise _Unreadable("is negative")
    if unit in ("sq ft", "sq m", "sq yd") and re.fullmatch(r"[1-9]\d?\.\d{3}", match["number"]):
        raise _Unreadable("has a point that could mean thousands or decimals")
    low, high = _ends(match, unit)
    bound = (
        "at least"
        if match["plus"]
        else _named(_BOUNDS, match["bound"]) or _named(_TRAILING, match["trailing"])
    )
    value, direction = (
        _paced(_bounded(_with_leeway(match, unit, low, high), bound), unit),
        "radius" if match["radius"] else _named(_DIRECTIONS, match["direction"]),
    )
    if unit == "" and direction in ("long", "wide"):
        return Quantity(*match.span(), "length", value, "foot", direction)
    if measure == "days" and match["bound"] == "over":  # "over three days" is during them
        value = Range(low, high)
    if measure == "length" and direction in ("round", "radius", "square"):
        areas = {"round": circle(value), "radius": circle(value.times(2)), "square": value * value}
        return Quantity(*match.span(), "area", areas[direction], "dimensions")
    end = match.end() if measure in ("length", "inches") or not direction else match.start("direction") - 1
    return Quantity(match.start(), end, measure, value, unit, direction)


def _read_dimensions(match: re.Match[str]) -> Quantity:
    sides = [re.match(rf"({_PLAIN}) ?([a-z'\"]*)\.?[ -]?(\d*)", side) for side in re.split(_BY, match[0])]
    read = [(side, _named(_SIDE_UNITS, side[2])) for side in sides if side]
    shared = next((unit for _, unit in read if unit in ("metre", "yard", "pace")), "foot")
    feet = [
        _value(side[1]) * size_of(unit or shared) / (12 if unit == "inch" else 1)
        + Fraction(int(side[3] or 0), 12)
        for side, unit in read
        if not re.search("deep|thick|tall|high", side.string)
    ]
    if len(feet) < 2:
        return Quantity(*match.span(), "length", Range.exactly(feet[0]) if feet else Range(), "foot", "long")
    # Of three sides the height or depth is the last, if it can be one, and otherwise the smallest.
    width, length = feet[:2] if feet[-1] <= _TALLEST_WALL and min(feet[:2]) >= 1 else sorted(feet)[-2:]
    first, second = (_paced(Range.exactly(side), shared) for side in (width, length))
    return Quantity(*match.span(), "area", first * second, "dimensions", sides=(first, second))


def _paced(length: Range, unit: str) -> Range:
    pace = load_comparisons().pace
    return length * Range.between(pace.low, pace.high) if unit == "pace" else length


def _read_comparison(match: re.Match[str]) -> Quantity:
    """A familiar thing used as a measure, with the range that people may mean by it."""
    thing = next(each for each in _FAMILIAR if each.pattern.search(match[0]))
    size = Range.between(thing.low, thing.high).times(Fraction(1, 2) if match["half"] else 1)
    count = _value(match["count"]) if match["count"] else 1
    return Quantity(
        *match.span(), "area", _bounded(size.times(count), _named(_BOUNDS, match["bound"])), "like"
    )


def _checked(match: re.Match[str]) -> Quantity:
    try:
        readers = {_DIMENSIONS: _read_dimensions, _COMPARISONS: _read_comparison}
        quantity = readers.get(match.re, _read_measured)(match)
        if quantity.measure == "area" and quantity.value.low > LARGEST_AREA:
            raise _Unreadable("is larger than the whole Village")
    except _Unreadable as problem:
        return Quantity(*match.span(), "impossible", problem=str(problem))
    return quantity


def take_sizes(text: str) -> tuple[str, list[Quantity]]:
    """Everything with a unit of size, and the prices, addresses and references that only look like one."""
    text, others = take(
        text,
        _NOT_SIZES,
        lambda match: Quantity(
            *match.span(), "other", unit="money" if re.search(r"\$|dollars|bucks|grand", match[0]) else ""
        ),
    )
    text, likenesses = take(text, _COMPARISONS, _checked)
    text, dimensions = take(text, _DIMENSIONS, _checked)
    text, sizes = take(text, _SIZES, _checked)
    return text, [*others, *likenesses, *dimensions, *sizes]


def take_numbers(text: str) -> tuple[str, list[Quantity]]:
    """Periods and bare numbers; run after the dates have been taken."""
    return take(text, _REST, lambda match: None if _is_a_word(match) else _checked(match))


def _is_a_word(match: re.Match[str]) -> bool:
    return bool(re.match(r"[a-z]", match.string[match.end() :]))


def circle(diameter: Range) -> Range:
    return (diameter * diameter).times(_PI / 4)


def size_of(unit: str) -> Fraction:
    return _ALL_UNITS[unit][1]


def in_feet(number: Range, unit: str) -> Range:
    return _paced(number.times(size_of(unit)), unit)
