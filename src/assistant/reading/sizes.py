"""A message's sizes: areas, lengths paired with their widths, and the counts that multiply them."""

from dataclasses import dataclass, replace
from fractions import Fraction

from assistant.case import Kind, Part
from assistant.reading.anchors import distance
from assistant.reading.marks import SIZE_ROLES
from assistant.reading.odds import NONE, Odds
from assistant.reading.quantities import circle, size_of
from assistant.reading.spans import Quantity, Span
from assistant.reading.tagger import Figure, Tagged
from assistant.rules.ranges import Range

SET_ASIDE = (NONE, "lot", "existing", "before", "roofs")
WORK_ROLES = tuple(role for role in SIZE_ROLES if role not in SET_ASIDE)
SMALLEST_BARE_AREA = 100  # square feet; a smaller number with no unit is in acres, or is no area
MOST_OF_A_KIND = 100  # a greater number is no count
_MAY_BE_A_SIZE, _MAY_BE_A_SIDE = 0.25, 0.2
_WIDEST = 60  # feet; a longer side given alone is a length


@dataclass(frozen=True)
class Size(Span):
    """``part`` holds the figures, and has no kind yet."""

    role: Odds
    part: Part
    is_inside: bool = False


def read_sizes(tagged: Tagged, last_unit: str, wants_a_side: bool) -> list[Size]:
    """``last_unit`` is that of the size given before, which a bare number may share."""
    sizes, sides = [], []
    for figure in tagged.figures:
        quantity = figure.quantity
        if quantity.measure in ("length", "inches") or (wants_a_side and _is_a_bare_side(figure)):
            sides += [figure] if figure.role.of(*SIZE_ROLES) >= _MAY_BE_A_SIDE or wants_a_side else []
        elif part := _as_area(figure, last_unit):
            size = Size(quantity.start, quantity.end, _as_a_size(figure.role), part, figure.inside > 0.5)
            sizes += _before_and_after(tagged, size) or [size]
        if quantity.measure == "area":
            last_unit = quantity.unit
    sizes = sorted([*sizes, *_paired(tagged, sides)], key=lambda size: size.start)
    return _counted(tagged, _in_sequence(sizes))


def _in_sequence(sizes: list[Size]) -> list[Size]:
    """Of two figures for all the impervious area, the second is what it will be."""
    states = [size for size in sizes if size.role.best in ("before", "after")]
    if len(states) != 2 or states[1].role.best != "before" or states[0].role.best != "before":
        return sizes
    role = Odds({"after": 0.6, "before": 0.4}) if states[1].role["after"] < 0.1 else Odds({"after": 1.0})
    return [replace(size, role=role) if size is states[1] else size for size in sizes]


def _before_and_after(tagged: Tagged, size: Size) -> list[Size]:
    """The grammar reads "from 9,000 to 14,000" as one range, and a fall as its last figure alone."""
    text, area = tagged.message.text, size.part.size
    is_a_change = text[: size.start].endswith("from ") and " to " in text[size.start : size.end]
    if not (is_a_change and area.high and size.role.best in ("before", "after")):
        return []
    return [
        Size(start, size.end, Odds({role: 1.0}), replace(size.part, area=Range.exactly(figure)))
        for role, figure, start in (("before", area.low, size.start), ("after", area.high, size.start + 1))
    ]


def _as_a_size(role: Odds) -> Odds:
    """Any role that is not a size's counts as none."""
    return Odds({name: role[name] for name in SIZE_ROLES} | {NONE: 1 - role.of(*SIZE_ROLES)})


def _is_a_bare_side(figure: Figure) -> bool:
    return figure.quantity.measure == "number" and figure.quantity.value.low < SMALLEST_BARE_AREA


def _as_area(figure: Figure, last_unit: str) -> Part | None:
    quantity = figure.quantity
    if quantity.sides:
        return Part(Kind.UNPLACED, length=quantity.sides[0], width=quantity.sides[1])
    if quantity.measure == "area":
        return Part(Kind.UNPLACED, area=quantity.value, unit=_shown_unit(quantity.unit))
    if quantity.measure != "number" or figure.role.of(*SIZE_ROLES) < _MAY_BE_A_SIZE:
        return None
    is_small = (quantity.value.high or quantity.value.low) < SMALLEST_BARE_AREA
    if is_small and last_unit != "acre":
        return None
    unit = last_unit if is_small or last_unit in ("sq yd", "sq m") else "sq ft"
    return Part(Kind.UNPLACED, area=quantity.value.times(size_of(unit)), unit=_shown_unit(unit))


def _shown_unit(unit: str) -> str:
    return unit if unit in ("acre", "sq yd", "sq m") else ""


def _feet(quantity: Quantity) -> Range:
    return quantity.value.times(Fraction(1, 12) if quantity.measure == "inches" else 1)


def _is_a_width(quantity: Quantity) -> bool:
    return quantity.direction == "wide" or (quantity.direction != "long" and _feet(quantity).low <= _WIDEST)


def _paired(tagged: Tagged, sides: list[Figure]) -> list[Size]:
    """Each side goes with the next. Of three, the least likely is a depth or a height."""
    if len(sides) % 2 and len(sides) > 1:
        weakest = min(sides, key=lambda side: side.role.of(*SIZE_ROLES))
        sides = [side for side in sides if side is not weakest] if weakest.role.best == NONE else sides
    pairs = [sides[at : at + 2] for at in range(0, len(sides), 2)]
    return [_of_two(*pair) if len(pair) == 2 else _of_one(tagged, pair[0]) for pair in pairs]


def _of_two(first: Figure, second: Figure) -> Size:
    """The width is what tells a trench from a strip."""
    narrow, long = sorted((first, second), key=lambda side: _feet(side.quantity).low)
    role = Odds({name: (2 * narrow.role[name] + long.role[name]) / 3 for name in SIZE_ROLES})
    width, length = _feet(narrow.quantity), _feet(long.quantity)
    part = Part(Kind.UNPLACED, length=length, width=width)
    return Size(first.anchor.start, first.anchor.end, _as_a_size(role), part)


def _of_one(tagged: Tagged, side: Figure) -> Size:
    feet = _feet(side.quantity)
    if tagged.message.has("round", tagged.message.sentence(side.anchor.start)):
        part = Part(Kind.UNPLACED, area=circle(feet))
    else:
        part = (
            Part(Kind.UNPLACED, width=feet)
            if _is_a_width(side.quantity)
            else Part(Kind.UNPLACED, length=feet)
        )
    return Size(side.anchor.start, side.anchor.end, _as_a_size(side.role), part)


def _counts_in(tagged: Tagged) -> list[Figure]:
    """Where a size is given for each, the likeliest number is the count even if it is not likely."""
    numbers = [
        each
        for each in tagged.figures
        if each.quantity.measure == "number" and 1 < each.whole < MOST_OF_A_KIND
    ]
    likeliest = sorted(numbers, key=lambda each: -each.role["count"])[: tagged.message.says("apiece")]
    return [each for each in numbers if each.role["count"] > (0.02 if each in likeliest else 0.35)]


def _counted(tagged: Tagged, sizes: list[Size]) -> list[Size]:
    """A count multiplies the nearest size of work."""
    fixed = SET_ASIDE if tagged.message.has("each") else (*SET_ASIDE, "total")
    for count in _counts_in(tagged):
        work = [size for size in sizes if size.role.best not in fixed and size.part.count == 1]
        if nearest := min(work, key=lambda size: distance(tagged.message, count.anchor, size), default=None):
            many = replace(nearest, part=replace(nearest.part, count=count.whole))
            sizes = [many if size is nearest else size for size in sizes]
    return sizes
