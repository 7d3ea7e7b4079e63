"""Help to picture, convert, compare and measure an area. It records no fact and decides no permit."""

import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from math import sqrt

from assistant.dialogue.answer import Answer
from assistant.dialogue.subjects import Subjects
from assistant.law import Law
from assistant.law.comparisons import AreaUnit, Comparison, load_comparisons
from assistant.law.voice import Asker
from assistant.retrieval import Vectors
from assistant.rules import Range
from assistant.rules.display import amount

SUBJECT = "size_help"
_PICTURE = f"{SUBJECT}.picture"
_ABOUT_THE_SAME = 0.2  # an area within this share of a yardstick is "about" one of them
_WANTS = re.compile(r"\b(?:in|to|into|as|many|much)\s+$", re.IGNORECASE)  # before the unit that is asked for


def size_help(
    message: str,
    sizes: Sequence[Range],
    in_hand: Range | None,
    vector: Vectors,
    law: Law,
    subjects: Subjects,
    asker: Asker = Asker.APPLICANT,
) -> Answer:
    """`sizes` are the areas in the message, and `in_hand` is the area last talked about."""
    known = load_comparisons()
    things = [thing for thing in known.things.values() if thing.pattern.search(message)]
    sizes = [size for size in sizes if size.is_known and size not in map(_area_of, things)]
    in_hand = in_hand if in_hand and in_hand.is_known else None
    threshold = Range.exactly(law.figures.erosion_area.amount)
    unit = next((unit for unit in known.units.values() if _is_wanted(unit, message)), None)
    others = [each for each in known.units.values() if each is not unit and each.pattern.search(message)]
    sizes = sizes or [
        Range.exactly(each.sq_ft) for each in others if each.sq_ft > 1
    ]  # "how big is a hectare"
    area = sizes[0] if sizes else in_hand or threshold
    point = subjects.point_asked(SUBJECT, vector)

    if things:
        text = _compared(things[0], _area_of(things[1]) if things[1:] else area, unit, leads=not sizes)
    elif not sizes and point not in (None, _PICTURE):
        return subjects.answer(SUBJECT, vector, None, law, asker)
    elif known.pace.pattern.search(message) and (point == _PICTURE or _is_wanted(known.pace, message)):
        text = _paced(area)
    elif unit and (sizes or point == _PICTURE or in_hand):
        text = _converted(area, unit)
    elif sizes or point == _PICTURE:
        text = _pictured(area)
    else:
        return subjects.answer(SUBJECT, None, None, law, asker)
    return Answer(
        kind="passage",
        text=text,
        notes=(f"The erosion control permit starts at {law.figures.erosion_area} of ground disturbed.",),
        citations=(law.cite(law.figures.erosion_area.clause),),
        options=(subjects.question_for(SUBJECT),),
        page="check",
    )


def _is_wanted(unit: AreaUnit | Comparison, message: str) -> bool:
    return any(_WANTS.search(message, 0, found.start()) for found in unit.pattern.finditer(message))


def _area_of(thing: Comparison) -> Range:
    return Range.between(thing.low, thing.high)


def _ends(area: Range) -> list[Fraction]:
    """The one or two figures that a range is told by."""
    return list(dict.fromkeys(end for end in (area.low, area.high) if end)) or [Fraction(0)]


def _rounded(value: float) -> str:
    """Whole numbers from 100 up, and three significant figures below."""
    return f"{round(value):,}" if value >= 100 else f"{Decimal(f'{value:.3g}'):f}"


def _span(values: Sequence[str]) -> str:
    return " to ".join(dict.fromkeys(values))


def _named(area: Range) -> str:
    return f"{_span([_rounded(float(end)) for end in _ends(area)])} sq ft"


def _in_unit(area: Range, unit: AreaUnit) -> str:
    span = _span([_rounded(float(end / Fraction(unit.sq_ft))) for end in _ends(area)])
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
    middle = float(sum(_ends(area))) / len(_ends(area))
    counts = {
        thing.name: middle / thing.yardstick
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
        f"That is {acres}, or {_paces(area)} paces each way."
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
    return f"{_named(area)} is {_in_unit(area, unit)}. {one}"


def _compared(thing: Comparison, area: Range, unit: AreaUnit | None, *, leads: bool) -> str:
    """`leads` puts the thing's own size first, for a message that gave no size to compare it with."""
    own = _area_of(thing)
    converted = f" ({_in_unit(own, unit)})" if unit and unit.sq_ft != 1 else ""
    size = f"A {thing.name} is about {amount(own)}{converted}{f', {thing.between}' if thing.between else ''}."
    ends = _ends(area)
    if ends[-1] < own.low:
        relation = f"smaller than a {thing.name}"
    elif ends[0] > Fraction(thing.high):
        relation = f"bigger than a {thing.name}"
    else:
        relation = f"within the range of a {thing.name}, so it could be bigger or smaller"
    verdict = f"{_named(area)} is {relation}."
    return f"{size} {verdict}" if leads else f"{verdict} {size}"
