"""A message's sizes: areas, lengths paired with their widths, and the counts that multiply them."""

from dataclasses import dataclass, replace
from fractions import Fraction

from assistant.case import Case, Kind, Part
from assistant.reading.anchors import distance
from assistant.reading.marks import SIZE_ROLES
from assistant.reading.odds import NONE, Odds
from assistant.reading.quantities import circle, in_feet, size_of
from assistant.reading.spans import Quantity, Span
from assistant.reading.tagger import Figure, Tagged
from assistant.reading.told import Told
from assistant.rules.ranges import Range

SET_ASIDE = (NONE, "lot", "existing", "before", "roofs")
WORK_ROLES = tuple(role for role in SIZE_ROLES if role not in SET_ASIDE)
SMALLEST_BARE_AREA = 100  # square feet; a smaller number with no unit is in acres, or is no area
MOST_OF_A_KIND = 100  # a greater number is no count
_MAY_BE_A_SIZE, _MAY_BE_A_SIDE = 0.25, 0.2
_LONGEST_BARE_SIDE = 2_000  # feet


@dataclass(frozen=True)
class Size(Span):
    """``part`` holds the figures, and has no kind yet."""

    role: Odds
    part: Told
    is_inside: bool = False


def read_sizes(tagged: Tagged, case: Case, focus: Part | None) -> list[Size]:
    """A bare number may share the unit of the size given before."""
    sides, last_unit = _sides_in(tagged, case), focus.unit if focus else ""
    sizes = _paired(tagged, [*sides.values()])
    for figure in tagged.figures:
        quantity = figure.quantity
        if quantity.start not in sides and (part := _as_area(figure, last_unit)):
            size = Size(quantity.start, quantity.end, _as_a_size(figure.role), part, figure.inside > 0.5)
            sizes += _before_and_after(tagged, size) or [size]
        if quantity.measure == "area":
            last_unit = quantity.unit
    return _counted(tagged, sorted(sizes, key=lambda size: size.start))


def _sides_in(tagged: Tagged, case: Case) -> dict[int, Figure]:
    """By their starts. A bare number is the other side of one that stands alone, here or in the list."""
    halves = [*filter(_has_one_side, case.parts)]
    is_a_reply = bool(halves) and len(tagged.figures) == 1
    sized = [each for each in tagged.figures if each.role.of(*SIZE_ROLES) >= _MAY_BE_A_SIDE or is_a_reply]
    sides = [each for each in sized if each.quantity.measure in ("length", "inches")]
    most = _LONGEST_BARE_SIDE if is_a_reply and halves[-1].width else SMALLEST_BARE_AREA
    bare = [each for each in sized if each.quantity.measure == "number" and each.whole < most]
    if bare and (is_a_reply or len(sides) == 1):
        sides.append(_in_the_unit_of(sides[0], bare[0]) if sides else bare[0])
    return {each.quantity.start: each for each in sorted(sides, key=lambda each: each.quantity.start)}


def _has_one_side(part: Part) -> bool:
    return bool(part.length) != bool(part.width) and not part.area


def _in_the_unit_of(side: Figure, number: Figure) -> Figure:
    unit = side.quantity.unit if side.quantity.measure == "length" else "foot"
    return replace(number, quantity=replace(number.quantity, value=in_feet(number.quantity.value, unit)))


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


def _as_area(figure: Figure, last_unit: str) -> Told | None:
    quantity = figure.quantity
    if quantity.sides:
        return Told(Kind.UNPLACED, length=quantity.sides[0], width=quantity.sides[1])
    if quantity.measure == "area":
        return Told(Kind.UNPLACED, area=quantity.value, unit=_shown_unit(quantity.unit))
    if quantity.measure != "number" or figure.role.of(*SIZE_ROLES) < _MAY_BE_A_SIZE:
        return None
    is_small = (quantity.value.high or quantity.value.low) < SMALLEST_BARE_AREA
    if is_small and last_unit != "acre":
        return None
    unit = last_unit if is_small or last_unit in ("sq yd", "sq m") else "sq ft"
    return Told(
        Kind.UNPLACED, area=quantity.value.times(size_of(unit)), unit=_shown_unit(unit), is_a_number=True
    )


def _shown_unit(unit: str) -> str:
    return unit if unit in ("acre", "sq yd", "sq m") else ""


def _feet(quantity: Quantity) -> Range:
    return quantity.value.times(Fraction(1, 12) if quantity.measure == "inches" else 1)


def _paired(tagged: Tagged, sides: list[Figure]) -> list[Size]:
    """Each side goes with the next. Of three, the least likely is a depth or a height."""
    if len(sides) % 2 and len(sides) > 1:
        weakest = min(sides, key=lambda side: side.role.of(*SIZE_ROLES))
        sides = [side for side in sides if side is not weakest]
    pairs = [sides[at : at + 2] for at in range(0, len(sides), 2)]
    return [_of_two(*pair) if len(pair) == 2 else _of_one(tagged, pair[0]) for pair in pairs]


def _of_two(first: Figure, second: Figure) -> Size:
    """The width is what tells a trench from a strip."""
    narrow, long = sorted((first, second), key=lambda side: _feet(side.quantity).low)
    role = Odds({name: (2 * narrow.role[name] + long.role[name]) / 3 for name in SIZE_ROLES})
    width, length = _feet(narrow.quantity), _feet(long.quantity)
    part = Told(Kind.UNPLACED, length=length, width=width)
    return Size(first.anchor.start, first.anchor.end, _as_a_size(role), part)


def _of_one(tagged: Tagged, side: Figure) -> Size:
    feet = _feet(side.quantity)
    if tagged.message.has("round", tagged.message.sentence(side.anchor.start)):
        part = Told(Kind.UNPLACED, area=circle(feet))
    elif side.quantity.direction == "wide" or side.quantity.measure == "inches":
        part = Told(Kind.UNPLACED, width=feet)
    else:
        part = Told(Kind.UNPLACED, length=feet)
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
    for count in _counts_in(tagged):
        work = [
            size for size in sizes if size.role.best not in (*SET_ASIDE, "total") and size.part.count == 1
        ]
        if nearest := min(work, key=lambda size: distance(tagged.message, count.anchor, size), default=None):
            many = replace(nearest, part=replace(nearest.part, count=count.whole))
            sizes = [many if size is nearest else size for size in sizes]
    return sizes
