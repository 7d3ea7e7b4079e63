"""Fold a new message's pieces into the earlier ones: replace, add or describe."""

from dataclasses import replace

from assistant.reading.asides import is_a_threshold
from assistant.reading.mentions import (
    BUILDINGS,
    BUILT,
    DIGGING,
    DUG,
    HARD,
    PAVED,
    PLACES,
    WORK,
    Status,
    T,
    Thing,
    only_determiners,
)
from assistant.reading.message import Message
from assistant.reading.pieces import ALREADY_THERE, UNREAD, Piece
from assistant.rules.ranges import ZERO

_MAIN_BUILDINGS = BUILDINGS - {T.STRUCTURE}
_STEM = 3  # letters that "dig" and "digging" share
GROUNDWORK = DUG | {T.UNKNOWN}


def _family(thing: Thing) -> frozenset[Thing]:
    return next((family for family in (DUG, HARD, PLACES) if thing in family), frozenset({thing}))


def _retired(piece: Piece) -> Piece:
    """Its size has been superseded; it still says what kind of work there is."""
    return replace(piece, size=None, part=True, total=False, length=None)


def without(things: frozenset[Thing], pieces: list[Piece]) -> list[Piece]:
    return [_retired(p) if p.thing in things else p for p in pieces]


def _only_compares(message: Message, piece: Piece, old: list[Piece]) -> bool:
    """As "under an acre" does, of ground already known to be less."""
    known = sum((p.size for p in old if p.size and p.thing in DUG and not p.part), ZERO)
    size = piece.size
    return bool(
        size
        and size.high
        and not size.low
        and piece.thing in DUG
        and known.low
        and known.below(size.high)
        and is_a_threshold(size.high)
        and not (
            piece.own_ground and (piece.extra or message.has("where") or _names_other_work(message, old))
        )
    )


def _states_digging(message: Message, piece: Piece) -> bool:
    """The size is told as work that will be done, not asked about or supposed."""
    is_asked = any(message.is_question(message.sentence(q.start)) for q in message.quantities)
    return piece.thing in DUG and not (is_asked or message.supposes or message.has("only"))


def _goes_on(message: Message) -> bool:
    """As in "and clearing 3,000 sq ft of brush", but not "and the clearing is 3,000"."""
    verbs = [match.end() for thing, match in message.things if thing in DIGGING]
    return message.opens_with("going_on") and any(
        only_determiners(message, end, q.start) for end in verbs for q in message.quantities if end <= q.start
    )


def _names_other_work(message: Message, earlier: list[Piece]) -> bool:
    """As "clearing" does after "grading"; "regrade" does not."""
    told = " ".join(piece.told for piece in earlier if piece.size)
    stems = [
        match[0].removeprefix("re")[:_STEM] for thing, match in message.things if thing in DUG - {T.DISTURB}
    ]
    return bool(told) and any(stem not in told for stem in stems)


def on_top(message: Message, old: list[Piece], said: list[Piece]) -> list[Piece]:
    """A further size takes the place of a larger one only where the words leave no doubt of it."""
    said = [p for p in said if message.revises or not _only_compares(message, p, old)]
    fresh = [p for p in said if p.size and p.thing in WORK and not p.extra and not p.part]
    dug = [p for p in said if p.size and p.thing in DUG]
    if len(dug) > 1 and any(p.part for p in dug) and message.says("addition") and not message.says("total"):
        return [*said, UNREAD]
    if len(fresh) != 1 or message.says("total") or message.has("correction"):
        return said
    states_digging = _states_digging(message, fresh[0])
    is_further = (
        message.says("addition")
        or message.says("later_phase")
        or (message.opens_with("and_also") and not message.asks)
        or (states_digging and _goes_on(message))
    )
    if is_further or (message.says("adding_to") and fresh[0].thing in DUG):
        return [replace(p, extra=True, total=False) if p is fresh[0] else p for p in said]
    size, twins = fresh[0].size or ZERO, _twins(old, fresh[0], revises=False)
    others = [twin.size for twin in twins if twin.size and not (twin.label and twin.label == fresh[0].label)]
    lowers = fresh[0].thing in DUG and any(other.low > size.low for other in others)
    names_more = any(p.thing in WORK - DIGGING and p.status is Status.NEW for p in said) or message.has(
        "where"
    )
    is_doubtful = lowers and names_more and not (message.supposes or message.asks or message.has("only"))
    if is_doubtful:
        return [*said, UNREAD]
    if states_digging and _names_other_work(message, twins):  # the same ground, or more
        return [replace(p, extra=True, overlaps=True, total=False) if p is fresh[0] else p for p in said]
    return said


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
    surfaces = PAVED | {T.UNCLASSIFIED}
    gone = [p for p in old if (p.thing, p.label) in denied and p.size and p.thing in surfaces]
    instead = [p for p in said if p.thing in surfaces and p.status is Status.NEW and not p.size]
    if len(gone) == len(instead) == 1:  # "asphalt instead of gravel"
        said = [replace(gone[0], thing=p.thing, label=p.label) if p is instead[0] else p for p in said]
    said = [replace(p, extra=True) if any(p.size == each.size for each in gone) else p for p in said]
    old = [p for p in old if (p.thing, p.label) not in denied]
    said = [p for p in said if p.status is not Status.DENIED and (p.size or p.status is not Status.THERE)]
    if revises and (named := {p.thing for p in said} & _MAIN_BUILDINGS):
        old = [replace(p, thing=min(named)) if p.thing in _MAIN_BUILDINGS - named else p for p in old]
    if revises and any(p.thing is T.UNKNOWN and p.size for p in said):  # it may correct any figure
        old = without(HARD, old)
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
            old = [replace(p, part=True) for p in without(GROUNDWORK, old)]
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
