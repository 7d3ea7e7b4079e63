"""Add a project's pieces up into its areas. A sum has a ceiling only if every piece has a size."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from assistant.law import load_figures
from assistant.reading.asides import is_only_a_comparison
from assistant.reading.mentions import (
    BUILDINGS,
    BUILT,
    DOUBTFUL,
    DUG,
    HARD,
    PAVED,
    PLACES,
    REDOING,
    WORK,
    Status,
    T,
)
from assistant.reading.message import Message
from assistant.reading.pieces import ALREADY_THERE, UNREAD, Piece
from assistant.reading.vocabulary import cue
from assistant.rules.facts import Project
from assistant.rules.ranges import UNKNOWN, ZERO, Range


def _sum(pieces: Iterable[Piece]) -> Range:
    return sum((piece.size or UNKNOWN for piece in pieces), ZERO)


def _is_work(piece: Piece) -> bool:
    return piece.thing in WORK | {T.UNKNOWN} and piece.status not in (Status.THERE, Status.DENIED)


def _without_comparisons(pieces: list[Piece], dug: list[Piece]) -> list[Piece]:
    """Drop "so under 4,000" beside a real figure, and keep "under 4,000 in back"."""
    bounds = [p for p in dug if not p.extra and is_only_a_comparison(p.size or UNKNOWN)]
    figures = [p for p in dug if p not in bounds]
    if not figures:
        return pieces
    is_spelled_out = not any(p.own_ground or p.extra for p in figures)  # "over 4,000, 5,200 to be exact"
    glosses = [p for p in bounds if is_spelled_out or not p.own_ground]
    kept = [p for p in pieces if p not in glosses]
    is_contradicted = any(_sum(figures).below((p.size or UNKNOWN).low) for p in glosses)
    return [*kept, UNREAD] if is_contradicted else kept


def _whole(dug: list[Piece]) -> Piece | None:
    """The figure for all the ground: the total, or else an "area disturbed" that holds the rest."""
    if totals := [piece for piece in dug if piece.total]:
        return totals[-1]
    disturbed = [piece for piece in dug if piece.thing is T.DISTURB and not piece.part]
    if not disturbed or disturbed[-1].extra:
        return None
    others = _sum(
        p for p in dug if p is not disturbed[-1] and not (p.extra and dug.index(p) > dug.index(disturbed[-1]))
    )
    size = disturbed[-1].size or UNKNOWN
    is_beside_another = len(disturbed) > 1 and not any(piece.extra for piece in disturbed)
    return disturbed[-1] if (size.high or size.low) > others.low and not is_beside_another else None


def _may_lie_within(piece: Piece, dug: list[Piece]) -> bool:
    """Bare "paving" beside earthwork may be on the same ground, and so may anything built on a large site."""
    is_large = _sum(dug).low >= load_figures().erosion_area.amount
    return bool(dug) and not piece.extra and (piece.thing is T.SURFACE or (is_large and piece.thing in BUILT))


def _as_another_place(message: Message, piece: Piece, dug: list[Piece]) -> Piece:
    """In "the front regrade is 2,000 and the back yard is 2,750", the yard may be dug too."""
    if not (dug and piece.size and piece.thing is T.GROUND) or message.says("left_alone"):
        return piece
    if message.says("both_places"):
        return replace(piece, thing=T.EARTHWORK, status=Status.NEW)
    here, *worked = ({*cue("where").findall(p.told)} for p in (piece, *dug))
    is_elsewhere = here and all(places and places.isdisjoint(here) for places in worked)
    return UNREAD if is_elsewhere else piece


def _dug(pieces: Sequence[Piece]) -> list[Piece]:
    return [p for p in pieces if p.size and p.thing in DUG and _is_work(p)]


def settle(message: Message, pieces: Sequence[Piece]) -> list[Piece]:
    """Work out, within one message, which pieces are replaced and which lie inside a stated total."""
    pieces = _mark_replaced(message, pieces)
    dug = _dug(pieces)
    pieces = [_as_another_place(message, piece, dug) for piece in pieces]
    dug = _dug(pieces)
    if any(p.thing in PLACES and p.size and p.size.below(_sum(dug).low) for p in pieces):
        pieces.append(UNREAD)  # a "lot" smaller than the digging was misread, or is more digging
    pieces = _without_comparisons(pieces, dug)
    dug = _dug(pieces)
    if len(dug) == 1 and dug[0].part:  # "2,000 sq ft of it" is then part of the lot, not of other work
        inside, dug = dug[0], [replace(dug[0], part=False)]
        pieces = [dug[0] if p is inside else p for p in pieces]
    whole = _whole(dug)
    if whole is None:
        covers = any(p.thing is T.DISTURB for p in dug)
        return [
            replace(
                p, part=p.part or (covers and not p.size and p != UNREAD), overlaps=_may_lie_within(p, dug)
            )
            for p in pieces
        ]

    def placed(piece: Piece) -> Piece:
        if piece is whole:
            return replace(piece, total=not piece.extra, part=False)
        if piece == UNREAD:
            return piece
        if piece in dug and not (whole.total or piece.part or piece.extra):
            return replace(piece, overlaps=True)
        follows = pieces.index(piece) > pieces.index(whole) if piece.size else not whole.total
        return replace(piece, part=piece.part or piece.thing is T.IMPERVIOUS or not (piece.extra and follows))

    return [placed(piece) for piece in pieces]


def _mark_replaced(message: Message, pieces: Sequence[Piece]) -> list[Piece]:
    """In a repaving job, pavement is replaced unless it is said to be added."""
    paved = [p for p in pieces if p.thing in PAVED and p.status is not Status.DENIED]
    out, back = (
        _sum(p for p in paved if p.size and p.status is s) for s in (Status.REMOVED, Status.REPLACED)
    )
    if out.low and back.low > out.low:  # more goes back than comes out, and the difference is added
        return [replace(p, status=Status.NEW) if p.status is Status.REPLACED else p for p in pieces]
    sized_already = any(
        (p.size and p.status in (Status.REPLACED, Status.REMOVED)) or (p.size and p.thing in REDOING)
        for p in pieces
    )
    repaves = any(p.thing is T.REPAVE and _is_work(p) for p in pieces)
    replaces = any(p.thing is T.REPLACE and _is_work(p) for p in pieces) and (
        any(p.status in (Status.REPLACED, Status.REMOVED) for p in paved)
        or (message.has("replacing_it") and not message.has("replaces_ground"))
    )
    if message.says("routine") and not repaves:  # what is maintained is there already
        return [
            replace(p, status=Status.REPLACED)
            if p.thing in PAVED | {T.UNCLASSIFIED} and p.status is Status.NEW and not p.added
            else p
            for p in pieces
        ]
    if not paved and not repaves:
        return [replace(p, thing=T.EARTHWORK) if p.thing is T.REPLACE and p.size else p for p in pieces]
    if not (repaves or replaces):
        return list(pieces)
    return [
        replace(p, thing=T.SURFACE if p.thing in REDOING else p.thing, status=Status.REPLACED)
        if (p in paved and not p.added and not (sized_already and p.size and p.status is Status.NEW))
        or (p.thing in REDOING and p.size)
        else p
        for p in pieces
    ]


def _working_room(footprint: Range) -> Fraction:
    """Our allowance beside a footprint (interpretation: small-footprint)."""
    figures = load_figures()
    size = footprint.high or footprint.low
    if size <= figures.small_footprint.amount:
        return size
    return max(figures.erosion_area.amount - figures.small_footprint.amount, size / 4)


def _disturbed(work: list[Piece]) -> Range:
    counted = [p for p in work if not p.part and (p.thing is not T.IMPERVIOUS or p.status is Status.REPLACED)]
    if not any(
        p.size and (p.thing in DUG or (p.thing in PAVED and p.status is not Status.NEW)) for p in counted
    ):
        return UNKNOWN
    area = _sum(counted)
    certain = [p for p in counted if p.size and p.thing is not T.UNKNOWN]
    overlap = _sum(p for p in certain if p.overlaps).low
    low = max(
        _sum(certain).low - overlap,
        overlap,
        _sum(p for p in work if p.part and p.size and p.thing in DUG).low,
    )
    if area.high is None or low > area.high or any(p.thing is T.UNKNOWN for p in counted):
        return Range(low)
    return Range(low, area.high + _working_room(_sum(p for p in counted if p.thing in BUILT)), area.strict)


def _footprint(work: list[Piece]) -> Range:
    built = [p for p in work if p.thing in BUILT - {T.IMPERVIOUS} and p.size]
    if not built:
        return UNKNOWN
    # What is torn out and what goes in its place may be the same ground.
    old = _sum(p for p in built if p.status is not Status.NEW)
    new = _sum(p for p in built if p.status is Status.NEW)
    low, high = max(old.low, new.low), (old + new).high
    unsized = any(not p.part and (p.thing is T.UNKNOWN or p.size is None) for p in work)
    return Range(low, None if unsized else high)


def _impervious_added(pieces: Sequence[Piece], net_is_stated: bool) -> Range:
    new = [p for p in pieces if p.thing in HARD and p.status is Status.NEW]
    sized = [p for p in new if p.size]
    if not sized:
        doubtful = any(p.thing in DOUBTFUL and _is_work(p) for p in pieces)
        return ZERO if doubtful and not new else UNKNOWN
    overall = [p for p in sized if (p.thing is T.IMPERVIOUS or p.total) and not p.extra]
    if overall:
        last = pieces.index(overall[-1])
        gross = _sum([overall[-1], *(p for p in new if p.extra and pieces.index(p) > last)])
        gross = gross.raised_to(_sum(p for p in sized if p not in overall).low)
    else:
        gross = _sum(sized)
        if _leaves_surface_out(new):
            gross = Range(gross.low)

    before = _sum(
        p
        for p in pieces
        if p.thing in HARD
        and p.size
        and (
            p.status in (Status.REMOVED, Status.THERE)
            or (p.status is Status.REPLACED and (p.part or net_is_stated))
        )
    )
    includes_old = any(p.label == ALREADY_THERE and p.size for p in pieces)
    if not before.low or (all(p.added for p in sized) and not includes_old):
        return gross
    low = max(gross.low - before.low, Fraction(0))
    if (
        net_is_stated
        or includes_old
        or any(p.status is Status.REPLACED and p.part and p.size for p in pieces)
    ):
        return Range(low, None if gross.high is None else max(gross.high - before.low, Fraction(0)))
    return Range(low, gross.high)


def _leaves_surface_out(new: list[Piece]) -> bool:
    """Some roof or pavement is named without a size, or a main building has no drive or parking."""
    sized = {p.thing for p in new if p.size}
    labels = {p.label for p in new if p.size}
    for piece in new:
        if piece.size or piece.label in labels:
            continue
        same_kind = BUILDINGS if piece.thing in BUILDINGS else PAVED
        if not sized & same_kind or not piece.part:
            return True
    return bool(sized & {T.HOME, T.LARGER_BUILDING}) and not sized & PAVED


def _as_growth(pieces: Sequence[Piece]) -> Sequence[Piece]:
    """Of "18,000 sq ft now and 23,000 after", only the difference is built."""
    match [p for p in pieces if p.thing in PAVED and p.size and p.size.is_exact]:
        case [
            Piece(status=Status.THERE, size=Range() as old) as now,
            Piece(status=Status.NEW, added=False, size=Range() as new) as after,
        ] if old.low < new.low:
            growth = replace(after, size=Range.exactly(new.low - old.low), added=True)
            return [growth if p is after else p for p in pieces if p is not now]
    return pieces


def with_areas(project: Project, pieces: Sequence[Piece], hints: Collection[str]) -> Project:
    net_is_stated = "afterwards" in hints
    pieces = _as_growth(pieces) if net_is_stated else pieces
    work = [p for p in pieces if _is_work(p)]
    stated = [p for p in pieces if p.thing is T.ROOFS_AND_PARKING and p.size]
    if stated and not project.connected_percent.is_known:  # then it is the new surface that is meant
        pieces = [replace(p, thing=T.IMPERVIOUS) if p in stated else p for p in pieces]
    hard = [p for p in pieces if p.thing in HARD and p.size and p.status is not Status.REMOVED]
    kinds = {p.thing for p in hard}
    roofs_and_parking = stated[-1].size if stated else None
    if not stated and project.connected_percent.is_known and kinds & BUILDINGS and kinds & PAVED:
        roofs_and_parking = _sum(hard)
    if stated and stated[-1].status is Status.THERE and roofs_and_parking:
        roofs_and_parking += _sum(p for p in work if p.thing in HARD and p.status is Status.NEW)
    only_replaces = "none_added" in hints and {p.status for p in work if p.thing in BUILT} == {
        Status.REPLACED
    }
    doubtful = [p for p in work if p.thing in DOUBTFUL and p.status is Status.NEW]
    lots = [p.size for p in pieces if p.thing in PLACES and p.size]
    return replace(
        project,
        disturbed=_disturbed(work),
        footprint=_footprint(work),
        lot=max(lots, key=lambda size: size.low) if lots else UNKNOWN,
        impervious_added=ZERO if only_replaces else _impervious_added(pieces, net_is_stated),
        unclassified_surface=_sum([p for p in doubtful if p.size] or doubtful) if doubtful else None,
        roofs_and_parking=roofs_and_parking or UNKNOWN,
    )
