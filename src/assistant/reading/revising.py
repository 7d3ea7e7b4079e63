"""Fold a new message's pieces into the earlier ones: replace, add or describe."""

from dataclasses import replace

from assistant.reading.mentions import BUILDINGS, BUILT, DIGGING, DUG, HARD, PLACES, Status, T, Thing
from assistant.reading.pieces import UNREAD, Piece

_MAIN_BUILDINGS = BUILDINGS - {T.STRUCTURE}


def _family(thing: Thing) -> frozenset[Thing]:
    return next((family for family in (DUG, HARD, PLACES) if thing in family), frozenset({thing}))


def _retired(piece: Piece) -> Piece:
    """Its size has been superseded; it still says what kind of work there is."""
    return replace(piece, size=None, part=True, total=False, length=None)


def without_digging(pieces: list[Piece]) -> list[Piece]:
    return [_retired(p) if p.thing in DUG | {T.UNKNOWN} else p for p in pieces]


def _twins(old: list[Piece], piece: Piece, revises: bool) -> list[Piece]:
    """The earlier pieces that a new size is about."""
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
