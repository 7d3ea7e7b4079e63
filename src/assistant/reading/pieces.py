"""Read a message into the pieces of a project. Whatever cannot be placed is kept as an unknown piece."""

import re
from dataclasses import dataclass, field, replace
from fractions import Fraction

from assistant.reading.asides import has_own_ground, is_anothers, is_left_alone, standing
from assistant.reading.mentions import (
    BUILT,
    DIGGING,
    DUG,
    HARD,
    PAVING,
    PLACES,
    REDOING,
    WORK,
    Mention,
    Status,
    T,
    Thing,
    read_mentions,
)
from assistant.reading.message import Message
from assistant.reading.owners import Owners
from assistant.reading.sizes import STRAY, bare_areas, paired_sides, repeats
from assistant.reading.spans import Quantity, Span
from assistant.reading.unsized import is_separate
from assistant.reading.vocabulary import cue
from assistant.rules.ranges import Range


@dataclass(frozen=True)
class Piece:
    """One part of a project, sized or not."""

    thing: Thing
    size: Range | None = None
    label: str = ""  # tells it from others of its kind: "driveway", "front"
    status: Status = Status.NEW
    unit: str = ""
    length: Range | None = None  # known while the width is not
    total: bool = False  # said to be the whole
    part: bool = False  # said to lie within another figure
    extra: bool = False  # said to come on top of the others
    added: bool = False  # said to be net of what it replaces
    overlaps: bool = False  # may or may not lie within another figure
    own_ground: bool = field(default=True, compare=False)  # not a gloss on another figure
    told: str = field(default="", compare=False)  # the words that it came in


UNREAD = Piece(T.UNKNOWN)
ALREADY_THERE = "already there"  # the label of the share of a stated surface that is not new


@dataclass(frozen=True)
class Expectation:
    """What a bare figure means at this point in the conversation."""

    piece: Piece | None = None  # the role that it takes
    unit: str = "sq ft"
    lot: Range | None = None
    unsized: Piece | None = None  # the work that a bare length is the length of

    @property
    def is_total(self) -> bool:
        return bool(self.piece and self.piece.total and self.piece.thing is T.DISTURB)


def where(message: Message, span: Span) -> str:
    return next((match[0] for match in message.find("where", span)), "")


def _told(owners: Owners, clause: Span) -> str:
    words = owners.message.words
    return words if len(owners.sizes) == 1 else words[clause.start : clause.end]


def _unowned(owners: Owners, size: Quantity, previous: Piece | None, expected: Expectation) -> Piece:
    """A size that no word claims is the one asked for, or the job's if the message is about nothing else."""
    message = owners.message
    if previous and previous.thing in HARD and message.precedes("next_of_kind", size.start):
        return Piece(previous.thing, status=previous.status)
    if previous and previous.thing not in PLACES | {T.THRESHOLD}:
        return Piece(T.UNKNOWN if previous.size else T.DISTURB)
    if expected.piece and not previous:
        if (
            any(q is not size and owners.is_total(q) for q in owners.sizes)
            and message.revises
            and size.unit != "dimensions"
        ):
            return Piece(T.UNKNOWN)
        return replace(expected.piece, length=None)
    if re.match(r" [a-z]", message.words[size.end :]) and not cue("after_an_area").match(
        message.words, size.end + 1
    ):
        return UNREAD  # of something that we have no word for
    has_work = any(m.thing in WORK and m.start < size.start for m in owners.mentions)
    return Piece(T.LOT if size.unit == "acre" and not (previous or has_work) else T.DISTURB)


def _sized(owners: Owners, size: Quantity, previous: Piece | None, expected: Expectation) -> Piece:
    message, clause = owners.message, owners.message.clause(size.start)
    owner = owners.of(size, previous.thing if previous else None)
    if isinstance(owner, Mention):
        owners.claimed.add(owner)
        piece = Piece(owner.thing, label="" if owner.thing in DIGGING else owner.label, status=owner.status)
    else:
        piece = Piece(owner) if owner else _unowned(owners, size, previous, expected)
    head, _ = owners.head(size)
    if head and piece.thing is T.SURFACE and head.thing is T.PAVEMENT:
        owners.claimed.add(head)

    purposes = [q for q in owners.sizes if message.follows("purpose", q.end, skip=1)]
    if piece.thing is T.DISTURB and size in purposes and len(purposes) > 1 and not owners.is_total(size):
        piece = Piece(T.EARTHWORK)  # "900 dug for the garage, 600 for the drive" is a list

    is_share = message.has("part", clause) or message.follows("of_that", size.end)
    if is_share and (piece.thing in HARD | REDOING or (previous and previous.thing in HARD)):
        # "8,000 of it is there already" tells how much of a surface is not new.
        rest = Span(size.end, clause.end)
        if message.says("already_there", rest) or any(m.thing in REDOING for m in owners.within(rest)):
            return Piece(T.IMPERVIOUS, size.value, ALREADY_THERE, Status.THERE, size.unit, part=True)

    extra = (
        message.has("addition", clause)
        or (message.opens_with("adding") and bool(expected.piece) and not previous)
        or message.follows("more", size.end)
        or message.precedes("grown_by", size.start)
    )
    if piece.thing is T.GROUND and expected.piece and (extra or message.says("addition")):
        piece, extra = Piece(T.EARTHWORK), True  # "the side yard too, 900 more"
    answers = expected.is_total and piece.thing in DIGGING and len(owners.sizes) == 1
    is_added = message.has("added", message.sentence(size.start) if message.has("new", clause) else clause)
    is_added = is_added and not message.precedes("ends_at", size.start)
    if piece.thing in REDOING and previous and is_added:  # "replace 900 sq ft and add 400 more"
        piece = Piece(T.SURFACE)
    if (
        piece.thing in BUILT
        and size.value.high
        and not size.value.is_exact
        and message.precedes("from", size.start)
        and message.has("growing", clause)
    ):
        size, is_added = replace(size, value=Range.exactly(size.value.high - size.value.low)), True
    total, count = owners.is_total(size), repeats(message, size)
    return replace(
        piece,
        size=size.value.times(count) if count else Range(size.value.low),
        label=piece.label or where(message, clause),
        unit=size.unit,
        total=total or (not extra and (piece.total or answers)),
        part=not total and (message.has("part", clause) or (piece.part and not extra)),
        extra=extra or (piece.extra and not total),
        added=piece.added or is_added or bool(head and head.thing is T.GROUND),
        own_ground=has_own_ground(owners, size),
        told=_told(owners, clause),
    )


def _share_of_lot(
    owners: Owners, pieces: list[Piece], expected: Expectation, spared: list[Quantity]
) -> list[Piece]:
    """ "All of it", "half of it" or "the rest", said of a lot whose size is known."""
    message = owners.message
    lot = next((p.size for p in reversed(pieces) if p.thing in PLACES and p.size), expected.lot)
    digs = [m for m in owners.within(message.whole) if m.thing in DIGGING or m.label in PAVING]
    if (
        not lot
        or not (digs or expected.piece)
        or any(p.thing in DUG and p.size for p in pieces)
        or message.has("connected")
    ):
        return []
    shares = [
        q.value.times(Fraction(1, 100) if q.measure == "percent" else 1)
        for q in message.measured("number", "percent")
        if message.words[q.end :].startswith(" of") and (q.measure == "percent" or q.value.low < 1)
    ]
    kept = spared[0].value if len(spared) == 1 and message.has("the_rest") else None
    if kept and kept.is_exact and lot.is_exact and kept.low < lot.low:
        shares = [Range.exactly(1 - kept.low / lot.low)]
    if not shares and (not message.says("whole") or message.has("some")):
        return []
    owners.claimed.update(digs[:1])
    size = lot * (shares[0] if shares else Range.exactly(1))
    return [Piece(digs[0].thing if digs else T.DISTURB, size, total=not shares or not digs)]


def _unsized(owners: Owners, mention: Mention, sized: list[Quantity], lengths: list[Quantity]) -> Piece:
    message, clause = owners.message, owners.message.clause(mention.start)
    length = next((q.value for q in lengths if clause.start <= q.start < clause.end), None)
    return Piece(
        mention.thing,
        label=mention.label,
        status=mention.status,
        length=length,
        part=bool(sized) and not length and not is_separate(owners, mention, sized),
        extra=message.has("addition", clause if sized else message.sentence(mention.start)),
        added=message.has("added", clause),
        told=_told(owners, clause),
    )


def read_pieces(message: Message, expected: Expectation) -> list[Piece]:
    mentions = read_mentions(message)
    strips, lengths = paired_sides(message, expected.piece.length if expected.piece else None)
    found = [*message.measured("area"), *strips, *bare_areas(message, mentions, expected.unit)]
    owners = Owners(message, mentions, sorted(found, key=lambda q: q.start), expected.is_total)
    sizes = owners.sizes = standing(owners)

    pieces: list[Piece] = []
    for size in sizes:
        previous = pieces[-1] if pieces else None
        pieces.append(UNREAD if size.unit == STRAY else _sized(owners, size, previous, expected))
    of_work = [
        q for q, p in zip(sizes, pieces, strict=True) if p.thing in WORK or not owners.is_of_a_place(q)
    ]
    pieces += _share_of_lot(owners, pieces, expected, [q for q in found if is_left_alone(owners, q)])

    names_no_work = not any(m.thing in WORK - {T.DISTURB} for m in mentions)
    for mention in mentions:
        if (
            mention.modifier
            and mention.modifier in BUILT
            and mention.status is not Status.DENIED
            and names_no_work
        ):
            pieces.append(Piece(mention.modifier, part=True))  # a "store site" is for a store
        if mention not in owners.claimed and mention.thing in WORK:
            pieces.append(_unsized(owners, mention, of_work, lengths))
    if lengths and not any(p.length or (p.size and (p.thing is T.DISTURB or p.total)) for p in pieces):
        of_what = expected.unsized if expected.unsized and not pieces else UNREAD
        pieces.append(replace(of_what, length=lengths[0].value))
    if not message.has("unrelated"):
        pieces += (
            Piece(T.EARTHWORK, Range(high=q.value.high), extra=True) for q in found if is_anothers(message, q)
        )
    left_out = (Span(m.end(), message.clause(m.start()).end) for m in message.find("excluding"))
    is_partial = any(not any(span.start <= q.start < span.end for q in sizes) for span in left_out)
    if sizes and (is_partial or message.has("more_than_stated")):
        pieces.append(UNREAD)
    return [piece for piece in pieces if piece.thing not in (T.THRESHOLD, T.INDOORS)]
