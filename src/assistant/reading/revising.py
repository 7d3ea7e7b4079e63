"""Fold a new message's pieces into the earlier ones: replace, add or describe."""

from dataclasses import replace
from fractions import Fraction

from assistant.reading.mentions import BUILDINGS, BUILT, DIGGING, DUG, HARD, PLACES, WORK, Status, T, Thing
from assistant.reading.message import Message
from assistant.reading.pieces import ALREADY_THERE, UNREAD, Piece
from assistant.reading.quantities import size_of
from assistant.rules.ranges import Range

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


def without_digging(pieces: list[Piece]) -> list[Piece]:
    return [_retired(p) if p.thing in DUG | {T.UNKNOWN} else p for p in pieces]


def _recalculated(message: Message, piece: Piece, area: Fraction) -> Piece | None:
    figures = message.quantities
    if len(figures) == 1 and message.has("subtracting"):
        is_an_area = figures[0].measure == "area" or (
            figures[0].measure == "number" and piece.unit == "sq ft"
        )
        if is_an_area and figures[0].value.is_exact and figures[0].value.low < area:
            return replace(piece, size=Range.exactly(area - figures[0].value.low))
    factors = [factor for concept, factor in _FACTORS.items() if message.says(concept)]
    units = [unit for concept, unit in _UNITS.items() if message.says(concept) and unit != piece.unit]
    if figures or len(factors) + len(units) != 1:
        return None
    if factors:
        return replace(piece, size=Range.exactly(area * factors[0]))
    if piece.unit not in _UNITS.values():
        return None
    return replace(piece, size=Range.exactly(area / size_of(piece.unit) * size_of(units[0])), unit=units[0])


def reworked(message: Message, old: list[Piece]) -> Piece:
    """The total after "500 less", "double that" or "I meant acres", where only one figure can be meant."""
    work = [p for p in old if p.thing in WORK | {T.UNKNOWN} and not p.part]
    names_more = any(thing in BUILT for thing, _ in message.things) or message.has("staged")
    if (
        len(work) != 1
        or work[0].thing not in DUG
        or not work[0].size
        or not work[0].size.is_exact
        or names_more
    ):
        return UNREAD
    return _recalculated(message, replace(work[0], total=True, extra=False), work[0].size.low) or UNREAD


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
            old = [replace(p, part=True) for p in without_digging(old)]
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
