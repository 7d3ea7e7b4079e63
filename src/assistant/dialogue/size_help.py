"""Help to picture, convert, compare and measure an area. It records no fact and decides no permit."""

import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from math import sqrt

from assistant.dialogue.answer import Answer
from assistant.law import Law
from assistant.law.comparisons import AreaUnit, Comparison, load_comparisons
from assistant.law.subjects import question_for
from assistant.rules import Range
from assistant.rules.display import amount

SUBJECT = "size_help"
_PICTURE = f"{SUBJECT}.picture"
_ABOUT_THE_SAME = 0.25  # an area within this share of a yardstick is "about" one of them
_WANTS = re.compile(r"\b(?:in|to|into|as|many|much)\s+$", re.IGNORECASE)  # before the unit that is asked for


def size_help(
    message: str,
    sizes: Sequence[Range],
    in_hand: Range | None,
    link: str,
    law: Law,
) -> Answer | None:
    """`sizes` are the areas in the message, and `in_hand` is the area last talked about.

    None where there is nothing to work out, and the statement at `link` answers.
    """
    things, unit = _things_in(message), _unit_wanted(message)
    sizes = _sizes_meant(message, sizes, things, unit, law)
    in_hand = in_hand if in_hand and in_hand.is_known else None
    area = next(iter(sizes), in_hand or Range.exactly(law.figures.erosion_area.amount))
    point = None if link == SUBJECT else link
    has_area = bool(sizes) or point == _PICTURE

    if things[1:]:
        text = f"{_sized(things[0], unit)} {_sized(things[1], unit)}"
    elif things:
        both = [_sized(things[0], unit), _compared(area, things[0])]
        text = " ".join(reversed(both) if sizes else both)
    elif has_area and _is_wanted(load_comparisons().pace, message):
        text = _paced(area)
    elif unit and (has_area or (in_hand and point is None)):
        text = _converted(area, unit)
    elif has_area and point in (None, _PICTURE):
        text = _pictured(area)
    else:
        return None
    return Answer(
        kind="passage",
        text=text,
        notes=(f"The erosion control permit starts at {law.figures.erosion_area} of ground disturbed.",),
        citations=(law.cite(law.figures.erosion_area.clause),),
        options=(question_for(SUBJECT),),
        page="check",
    )


def _sizes_meant(
    message: str, sizes: Sequence[Range], things: Sequence[Comparison], unit: AreaUnit | None, law: Law
) -> list[Range]:
    given = [size for size in sizes if size.is_known and not _is_size_of(size, things)]
    return given or _thresholds_in(message, law) or _units_as_sizes(message, unit)


def _things_in(message: str) -> list[Comparison]:
    found = ((thing.pattern.search(message), thing) for thing in load_comparisons().things.values())
    return [thing for _, thing in sorted({at.start(): thing for at, thing in found if at}.items())]


def _unit_wanted(message: str) -> AreaUnit | None:
    return next((unit for unit in load_comparisons().units.values() if _is_wanted(unit, message)), None)


def _thresholds_in(message: str, law: Law) -> list[Range]:
    """A threshold is often named with no unit: "the 4,000"."""
    areas = {str(figure.value): figure.amount for _, figure in law.figures if figure.unit == "sq ft"}
    return [
        Range.exactly(areas[each]) for each in re.findall(r"\d+", message.replace(",", "")) if each in areas
    ]


def _units_as_sizes(message: str, wanted: AreaUnit | None) -> list[Range]:
    """A unit named with no figure is one of it: "how big is a hectare?"."""
    units = (unit for unit in load_comparisons().units.values() if unit is not wanted and unit.sq_ft > 1)
    return [Range.exactly(unit.sq_ft) for unit in units if unit.pattern.search(message)]


def _is_wanted(unit: AreaUnit | Comparison, message: str) -> bool:
    return any(_WANTS.search(message, 0, found.start()) for found in unit.pattern.finditer(message))


def _area_of(thing: Comparison) -> Range:
    return Range.between(thing.low, thing.high)


def _is_size_of(size: Range, things: Sequence[Comparison]) -> bool:
    """The reader takes "as big as a rink" and "bigger than a rink" for sizes too."""
    own = {end for thing in things for end in _ends(_area_of(thing))}
    return own.issuperset(_ends(size))


def _ends(area: Range) -> list[Fraction]:
    """The one or two figures that a range is told by."""
    return list(dict.fromkeys(end for end in (area.low, area.high) if end)) or [Fraction(0)]


def _rounded(value: float, digits: int = 3) -> str:
    """To so many significant digits, but never short of a whole number."""
    return f"{round(value):,}" if value >= 10 ** (digits - 1) else f"{Decimal(f'{value:.{digits}g}'):f}"


def _middle(area: Range) -> float:
    return float(sum(_ends(area))) / len(_ends(area))


def _span(values: Sequence[str]) -> str:
    return " to ".join(dict.fromkeys(values))


def _named(area: Range) -> str:
    return f"{_span([_rounded(float(end)) for end in _ends(area)])} sq ft"


def _in_unit(area: Range, unit: AreaUnit) -> str:
    values = [float(end / Fraction(unit.sq_ft)) for end in _ends(area)]
    span = _span([_rounded(value, 2 if value < 1 else 3) for value in values])
    return f"{span} {unit.spellings[1] if span == '1' else unit.name}"


def _square(area: Range) -> str:
    sides = _span([f"{round(sqrt(end)):,}" for end in _ends(area)])
    return f"about {sides} by {sides} ft" if len(_ends(area)) == 1 else f"a square {sides} ft on a side"


def _paces(area: Range) -> str:
    pace, ends = load_comparisons().pace, _ends(area)
    return _span(
        [f"{round(sqrt(ends[0]) / float(pace.high)):,}", f"{round(sqrt(ends[-1]) / float(pace.low)):,}"]
    )


def _likeness(area: Range) -> str:
    """The area in the largest yardstick that it about fills."""
    counts = {
        thing.name: _middle(area) / thing.yardstick
        for thing in load_comparisons().things.values()
        if thing.yardstick
    }
    filled = {name: count for name, count in counts.items() if count >= 1 - _ABOUT_THE_SAME}
    if not filled:
        return f"less than a {max(counts, key=counts.__getitem__)}"
    name, count = min(filled.items(), key=lambda pair: pair[1])
    if count <= 1 + _ABOUT_THE_SAME:
        return f"{'a little under' if count < 0.95 else 'about'} the size of a {name}"
    return f"about {round(count * 2) / 2 if count < 3 else round(count):,g} {name}s"


def _pictured(area: Range) -> str:
    acres = _in_unit(area, load_comparisons().units["acres"])
    return (
        f"{_named(area)} is {_square(area)}: {_likeness(area)}. "
        f"That is about {acres}, or {_paces(area)} paces each way."
    )


def _paced(area: Range) -> str:
    pace = load_comparisons().pace
    return (
        f"{_named(area)} is about {_paces(area)} paces each way, at {pace.low} to {pace.high} ft a pace. "
        f"That is {_square(area)}."
    )


def _converted(area: Range, unit: AreaUnit) -> str:
    if unit.sq_ft == 1:
        return f"That is {_named(area)}, or {_square(area)}."
    one = f"One {unit.spellings[1]} is {_rounded(float(unit.sq_ft))} sq ft."
    return f"{_named(area)} is about {_in_unit(area, unit)}. {one}"


def _sized(thing: Comparison, unit: AreaUnit | None) -> str:
    area = _area_of(thing)
    converted = f", or {_in_unit(area, unit)}" if unit and unit.sq_ft != 1 else ""
    why = f" ({thing.between})" if thing.between else ""
    return f"One {thing.name} is about {amount(area)}{why}{converted}."


def _compared(area: Range, thing: Comparison) -> str:
    ends, own = _ends(area), _area_of(thing)
    times = _middle(area) / _middle(own)
    if ends[-1] < own.low:
        return f"{_named(area)} is smaller than one {thing.name}: about {_rounded(times * 100, 2)}% of it."
    if ends[0] > Fraction(thing.high):
        return f"{_named(area)} is bigger than one {thing.name}: about {_rounded(times, 2)} of them."
    return f"{_named(area)} is within the range of one {thing.name}."
