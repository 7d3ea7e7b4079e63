"""Add a project's pieces up into its areas. A sum has a ceiling only if every piece has a size."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from assistant.law import load_figures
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
from assistant.reading.pieces import Piece
from assistant.rules.facts import Project
from assistant.rules.ranges import UNKNOWN, ZERO, Range


def _sum(pieces: Iterable[Piece]) -> Range:
    return sum((piece.size or UNKNOWN for piece in pieces), ZERO)


def _is_work(piece: Piece) -> bool:
    return piece.thing in WORK | {T.UNKNOWN} and piece.status not in (Status.THERE, Status.DENIED)


def settle(message: Message, pieces: Sequence[Piece]) -> list[Piece]:
    """Work out, within one message, which pieces are replaced and which lie inside a stated total."""
    pieces = _mark_replaced(message, pieces)
    dug = [p for p in pieces if p.size and p.thing in DUG and _is_work(p)]
    exact = [p for p in dug if p.size and p.size.low]
    if exact:  # "under an acre" beside a real figure says nothing more
        pieces, dug = [p for p in pieces if p in exact or p not in dug], exact
    if (
        dug and dug[0].part and len(dug) == 1
    ):  # "2,000 sq ft of it" is then part of the lot, not of other work
        inside, dug = dug[0], [replace(dug[0], part=False)]
        pieces = [dug[0] if p is inside else p for p in pieces]
    disturbed = [p for p in dug if p.thing is T.DISTURB and not p.part]
    whole = next((p for p in reversed(dug) if p.total), None)
    if whole is None and len(disturbed) == 1 and not disturbed[0].extra:
        others = _sum(p for p in dug if p is not disturbed[0] and not p.extra)
        whole = disturbed[0] if (disturbed[0].size or ZERO).low >= others.low else None
    if whole is None:
        return [replace(p, part=p.part or (p.size is None and bool(disturbed))) for p in pieces]

    def on_top(piece: Piece) -> bool:
        follows = piece.size is None or pieces.index(piece) > pieces.index(whole)
        return (
            piece.extra
            and follows
            and not piece.part
            and piece.thing is not T.IMPERVIOUS
            and not (whole.total and piece.size is None)
        )

    stray = Piece(T.UNKNOWN)
    return [
        replace(p, total=not p.extra, part=False)
        if p is whole
        else replace(p, part=p != stray and not on_top(p))
        for p in pieces
    ]


def _mark_replaced(message: Message, pieces: Sequence[Piece]) -> list[Piece]:
    """In a repaving job, pavement is replaced unless it is said to be added."""
    paved = [p for p in pieces if p.thing in PAVED and p.status is not Status.DENIED]
    sized_already = any(
        p.size and p.status in (Status.REPLACED, Status.REMOVED) or p.size and p.thing in REDOING
        for p in pieces
    )
    repaves = any(p.thing is T.REPAVE and _is_work(p) for p in pieces)
    replaces = any(p.thing is T.REPLACE and _is_work(p) for p in pieces) and (
        any(p.status in (Status.REPLACED, Status.REMOVED) for p in paved) or message.has("replacing_it")
    )
    if message.says("routine"):  # what is maintained is there already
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
    dug = [p for p in counted if p.thing in DUG and p.size]
    if not dug and not any(p.status is Status.REPLACED and p.size for p in counted):
        return UNKNOWN
    area = _sum(counted)
    # Bare "paving" beside earthwork may be the same ground, so it only might add to it.
    overlap = _sum(p for p in counted if p.thing is T.SURFACE and p.size and not p.extra) if dug else ZERO
    low = max(area.low - overlap.low, overlap.low)
    low = max(low, _sum(p for p in work if p.part and p.size and p.thing in DUG).low)
    if area.high is None or low > area.high or any(p.thing is T.UNKNOWN for p in counted):
        return Range(low - _sum(p for p in counted if p.thing is T.UNKNOWN and p.size).low)
    return Range(low, area.high + _working_room(_sum(p for p in counted if p.thing in BUILT)), area.strict)


def _footprint(work: list[Piece]) -> Range:
    built = [p for p in work if p.thing in BUILT - {T.IMPERVIOUS} and p.size]
    if not built:
        return UNKNOWN
    # What is torn out and what goes in its place may be the same ground.
    old = _sum(p for p in built if p.status is not Status.NEW)
    new = _sum(p for p in built if p.status is Status.NEW)
    low, high = max(old.low, new.low), (old + new).high
    unsized = any(p.thing is T.UNKNOWN or (p.size is None and not p.part) for p in work)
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
    if not before.low or all(p.added for p in sized):
        return gross
    low = max(gross.low - before.low, Fraction(0))
    if net_is_stated or any(p.status is Status.REPLACED and p.part and p.size for p in pieces):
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


def with_areas(project: Project, pieces: Sequence[Piece], net_is_stated: bool = False) -> Project:
    work = [p for p in pieces if _is_work(p)]
    stated = [p for p in pieces if p.thing is T.ROOFS_AND_PARKING and p.size]
    if stated and not project.connected_percent.is_known:  # then it is the new surface that is meant
        pieces = [replace(p, thing=T.IMPERVIOUS) if p in stated else p for p in pieces]
    hard = [p for p in pieces if p.thing in HARD and p.size and p.status is not Status.REMOVED]
    kinds = {p.thing for p in hard}
    roofs_and_parking = stated[-1].size if stated else None
    if not stated and project.connected_percent.is_known and kinds & BUILDINGS and kinds & PAVED:
        roofs_and_parking = _sum(hard)
    doubtful = [p for p in work if p.thing in DOUBTFUL and p.status is Status.NEW]
    lots = [p.size for p in pieces if p.thing in PLACES and p.size]
    return replace(
        project,
        disturbed=_disturbed(work),
        footprint=_footprint(work),
        lot=max(lots, key=lambda size: size.low) if lots else UNKNOWN,
        impervious_added=_impervious_added(pieces, net_is_stated),
        unclassified_surface=_sum([p for p in doubtful if p.size] or doubtful) if doubtful else None,
        roofs_and_parking=roofs_and_parking or UNKNOWN,
    )
