"""Fold a new message's pieces into the earlier ones: replace, add or describe."""

import re
from dataclasses import replace
from fractions import Fraction

from assistant.reading.mentions import BUILDINGS, BUILT, DIGGING, DUG, HARD, PLACES, WORK, Status, T, Thing
from assistant.reading.message import Message
from assistant.reading.pieces import ALREADY_THERE, UNREAD, Piece
from assistant.reading.quantities import size_of
from assistant.reading.sizes import SMALLEST_BARE_AREA
from assistant.reading.vocabulary import cue
from assistant.rules.facts import Project
from assistant.rules.ranges import ZERO, Range

_MAIN_BUILDINGS = BUILDINGS - {T.STRUCTURE}
_FACTORS = {"doubled": Fraction(2), "tripled": Fraction(3), "halved": Fraction(1, 2)}
_UNITS = {
    "in_square_feet": "sq ft",
    "in_square_yards": "sq yd",
    "in_square_meters": "sq m",
    "in_acres": "acre",
}


def _family(thing: Thing) -> frozenset[Thing]:
    return next((family for family in (DUG, HARD, PLACES) if thing in family), frozenset({thing}))


def _retired(piece: Piece) -> Piece:
    """Its size has been superseded; it still says what kind of work there is."""
    return replace(piece, size=None, part=True, total=False, length=None)


def _without(things: frozenset[Thing], pieces: list[Piece]) -> list[Piece]:
    return [_retired(p) if p.thing in things else p for p in pieces]


def _factor(message: Message) -> Fraction | None:
    factors = [factor for concept, factor in _FACTORS.items() if message.says(concept)]
    factors += (
        q.value.low for q in message.measured("number") if q.value.low < 1 and message.follows("of_it", q.end)
    )
    return factors[0] if len(factors) == 1 and len(message.quantities) <= 1 else None


def _recalculated(message: Message, area: Fraction, unit: str) -> Range | None:
    """``unit`` is the one that the area was given in, if it was given as one figure."""
    if message.has("subtracting"):
        less = [
            q.value
            for q in message.quantities
            if q.measure == "area"
            or (
                q.measure == "number"
                and q.value.low >= SMALLEST_BARE_AREA
                and unit in ("", "sq ft", "dimensions")
            )
        ]
        is_clear = len(less) == 1 and less[0].is_exact and less[0].low < area
        return Range.exactly(area - less[0].low) if is_clear else None
    if factor := _factor(message):
        return Range.exactly(area * factor)
    meant = [name for concept, name in _UNITS.items() if message.says(concept) and name != unit]
    if len(meant) == 1 and unit in _UNITS.values() and not message.quantities:
        return Range.exactly(area / size_of(unit) * size_of(meant[0]))
    return None


def changes_a_figure(message: Message, said: list[Piece]) -> bool:
    """Sums on an earlier figure, or a correction with no size: the old figure is void."""
    is_numeric = bool(message.measured("number")) or message.has("unit")
    is_dropped = (
        message.has("abandoned") or message.has("left_alone") or (message.has("correction") and is_numeric)
    )
    is_scaled = _factor(message) and not any(piece.size for piece in said)
    return (
        message.has("subtracting")
        or message.has("arithmetic")
        or bool(is_scaled)
        or (is_dropped and not said)
    )


def reworked(message: Message, old: list[Piece], project: Project) -> list[Piece]:
    """The pieces after "500 less", "double that" or "I meant acres". An unclear sum voids the figure."""
    things = {thing for thing, _ in message.things}
    if T.IMPERVIOUS in things:
        area, total, rest = (
            project.impervious_added,
            Piece(T.IMPERVIOUS, total=True, part=True),
            _without(HARD, old),
        )
    else:
        area, total, rest = project.disturbed, Piece(T.DISTURB, total=True), _without(DUG | {T.UNKNOWN}, old)
    sized = [p for p in old if p.size and p not in rest]
    if total.thing is T.IMPERVIOUS and all(
        p.thing is T.IMPERVIOUS and p.size and p.size.is_exact for p in sized
    ):
        area = Range.exactly(area.low)
    is_clear = area.is_exact and not message.has("staged") and (T.IMPERVIOUS in things or not things & BUILT)
    unit = sized[0].unit if len(sized) == 1 else ""
    size = _recalculated(message, area.low, unit) if is_clear else None
    if size:
        return merged(rest, [replace(total, size=size)], revises=False)
    return rest if total.part else [*rest, UNREAD]


def without_afterthought(message: Message, old: list[Piece]) -> list[Piece] | None:
    """The pieces less the addition that "scratch the side yard" takes back, if it names just one."""
    cues = [*message.find("abandoned"), *message.find("left_alone"), *message.find("given_up")]
    if not cues or message.quantities or message.is_negated(cues[0].start()):
        return None
    clause = message.clause(cues[0].start())
    words = message.words[clause.start : clause.end]
    for concept in ("abandoned", "given_up", "taking_back", "filler", "determiner"):
        words = cue(concept).sub("", words)
    named = set(re.findall("[a-z]+", words))
    telling = {p.told for p in old if named and named <= set(re.findall("[a-z]+", p.told))}
    sized = [p for p in old if p.size and p.told in telling]
    if len(telling) != 1 or len(sized) != 1 or not sized[0].extra:
        return None
    return [p for p in old if p.told not in telling]


def on_top(message: Message, old: list[Piece], said: list[Piece]) -> list[Piece]:
    """A further size takes the place of a larger one only where the words leave no doubt of it."""
    fresh = [p for p in said if p.size and p.thing in WORK and not p.extra and not p.part]
    if len(fresh) != 1 or message.says("total") or message.has("correction"):
        return said
    if message.says("addition") or (message.says("adding_to") and fresh[0].thing in DUG):
        return [replace(p, extra=True, total=False) if p is fresh[0] else p for p in said]
    size, twins = fresh[0].size or ZERO, _twins(old, fresh[0], revises=False)
    others = [twin.size for twin in twins if twin.size and not (twin.label and twin.label == fresh[0].label)]
    lowers = fresh[0].thing in DUG and any(other.low > size.low for other in others)
    names_more = any(p.thing in WORK - DIGGING and p.status is Status.NEW for p in said) or message.has(
        "where"
    )
    is_doubtful = lowers and names_more and not (message.supposes or message.asks or message.has("only"))
    return [*said, UNREAD] if is_doubtful else said


def _twins(old: list[Piece], piece: Piece, revises: bool) -> list[Piece]:
    """The earlier pieces that a new size is about."""
    if piece.label == ALREADY_THERE:
        return [p for p in old if p.label == ALREADY_THERE]
    family = _family(piece.thing)
    kin = [p for p in old if p.thing in family]
    same = [p for p in kin if p.label == piece.label or family is PLACES]
    sized = [p for p in kin if p.size]
    if not same and (revises or (family is DUG and not piece.label)) and not piece.extra:
        same = sized
    waiting = [
        p for p in old if not p.size and ((p.thing in DIGGING and (family is DUG or piece.extra)) or p.length)
    ]
    return [*(p for p in same if not p.size or not piece.extra), *waiting]


def merged(old: list[Piece], said: list[Piece], revises: bool) -> list[Piece]:
    denied = {(p.thing, p.label) for p in said if p.status is Status.DENIED}
    denied |= {(p.thing, p.label) for p in old if p.thing is T.HOME and T.HOME in dict(denied)}  # by any name
    old = [p for p in old if (p.thing, p.label) not in denied]
    said = [p for p in said if p.status is not Status.DENIED and (p.size or p.status is not Status.THERE)]
    if revises and (named := {p.thing for p in said} & _MAIN_BUILDINGS):
        old = [replace(p, thing=min(named)) if p.thing in _MAIN_BUILDINGS - named else p for p in old]
    if revises and any(p.thing is T.UNKNOWN and p.size for p in said):  # it may correct any figure
        old = _without(HARD, old)
    had_total = any(p.total and p.thing in DUG for p in old)
    known = {(p.thing, p.label) for p in old}
    had_digging = any(p.size and p.thing in DUG for p in old)

    fresh = []
    for piece in said:
        if piece.size is None:
            if piece == UNREAD or piece.extra or piece.length:
                fresh.append(piece)
            elif (piece.thing, piece.label) not in known:
                # Naming the work after its area was given describes that area, and does not add to it.
                fresh.append(replace(piece, part=piece.part or (had_digging and not piece.added)))
        elif piece.total and piece.thing in DUG and not piece.extra:
            old = [replace(p, part=True) for p in _without(DUG | {T.UNKNOWN}, old)]
            fresh.append(piece)
        else:
            twins = _twins(old, piece, revises)
            replaced = [twin for twin in twins if twin.size]
            old = [_retired(p) if any(p is twin for twin in twins) else p for p in old]
            is_inside = had_total and piece.thing in BUILT and not piece.extra
            fresh.append(
                replace(
                    piece,
                    total=piece.total or any(twin.total for twin in replaced),
                    part=piece.part or is_inside,
                )
            )
            if len(replaced) > 1:  # it may replace one of them or all
                fresh.append(UNREAD)
    return [*old, *fresh]
