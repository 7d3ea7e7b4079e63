"""Follow a message that works on the earlier figures. Where it is unclear, they become void."""

import re
from dataclasses import replace
from fractions import Fraction

from assistant.reading.mentions import BUILT, DIGGING, HARD, WORK, Status, T
from assistant.reading.message import Message
from assistant.reading.pieces import UNREAD, Piece
from assistant.reading.quantities import size_of
from assistant.reading.revising import GROUNDWORK, merged, without
from assistant.reading.sizes import SMALLEST_BARE_AREA
from assistant.reading.vocabulary import cue
from assistant.rules.facts import Project
from assistant.rules.ranges import ZERO, Range

_FACTORS = {"doubled": Fraction(2), "repeated": Fraction(2), "tripled": Fraction(3), "halved": Fraction(1, 2)}
_UNITS = {
    "in_square_feet": "sq ft",
    "in_square_yards": "sq yd",
    "in_square_meters": "sq m",
    "in_acres": "acre",
}


def _factor(message: Message) -> Fraction | None:
    factors = [factor for concept, factor in _FACTORS.items() if message.says(concept)]
    shares = (q for q in message.measured("number") if message.follows("of_it", q.end))
    factors += (q.value.low for q in shares if q.value.low < 1)
    return factors[0] if len(factors) == 1 and len(message.quantities) <= 1 else None


def _recalculated(message: Message, area: Fraction, unit: str) -> Range | None:
    """``unit`` is the one that the area was given in, if it was given as one figure."""
    if message.has("subtracting"):
        bare = message.measured("number") if unit in ("", "sq ft", "dimensions") else []
        less = [*message.measured("area"), *(q for q in bare if q.value.low >= SMALLEST_BARE_AREA)]
        is_clear = len(less) == 1 and less[0].value.is_exact and less[0].value.low < area
        return Range.exactly(area - less[0].value.low) if is_clear else None
    if factor := _factor(message):
        return Range.exactly(area * factor) if unit or not message.has("repeated") else None
    meant = [name for concept, name in _UNITS.items() if message.says(concept) and name != unit]
    if len(meant) == 1 and unit in _UNITS.values() and not message.quantities:
        return Range.exactly(area / size_of(unit) * size_of(meant[0]))
    return None


def _reworked(message: Message, old: list[Piece], project: Project) -> list[Piece]:
    """After "500 less", "double that" or "I meant acres"."""
    names_a_surface = any(thing in BUILT for thing, _ in message.things)
    rest = without(BUILT if names_a_surface else GROUNDWORK, old)
    voided = [p for p in old if p.size and p not in rest]
    area = sum((p.size or ZERO for p in voided), ZERO)
    if names_a_surface:
        is_clear = len(voided) == 1 or all(p.thing is T.IMPERVIOUS for p in voided)
    else:
        is_clear = area == project.disturbed
    unit = voided[0].unit if len(voided) == 1 else ""
    is_clear = is_clear and bool(voided) and area.is_exact and not message.has("staged")
    size = _recalculated(message, area.low, unit) if is_clear else None
    if size and names_a_surface:
        return [*rest, replace(voided[0], size=size)]
    if size:
        return merged(rest, [Piece(T.DISTURB, size, total=True)], revises=False)
    return rest if names_a_surface and voided and all(p.part for p in voided) else [*rest, UNREAD]


def _given_up(message: Message) -> set[str] | None:
    """The words for what a message drops from the project; None if it drops nothing."""
    cues = [*message.find("abandoned"), *message.find("left_alone"), *message.find("given_up")]
    clause = message.clause(cues[0].start()) if cues else None
    if not clause or message.is_negated(cues[0].start()) or message.has("paperwork", clause):
        return None
    words = message.words[clause.start : clause.end]
    for concept in ("given_up", "taking_back", "filler", "determiner"):
        words = cue(concept).sub("", words)
    return {*re.findall("[a-z]+", words), *(match[0] for match in message.find("where", clause))}


def _less(named: set[str], old: list[Piece], said: list[Piece]) -> list[Piece] | None:
    """Without the one piece that was told in these words, or else with no floor under the areas."""
    telling = {p.told for p in old if p.size and named and named <= set(re.findall("[a-z]+", p.told))}
    sized = [p for p in old if p.size and p.thing in WORK]
    match [p for p in sized if p.told in telling]:
        case [Piece(total=False, part=False) as piece] if len(sized) > 1:
            return [p for p in old if p.told != piece.told]
    denied = {(p.thing, p.label) for p in said if p.status is Status.DENIED}
    if any((p.thing, p.label) in denied for p in sized) or T.HOME in dict(denied):
        return None  # merging drops it
    return [
        replace(p, size=Range(high=p.size.high)) if p.size and p.thing in WORK else p
        for p in old
        if (p.thing, p.label) not in denied
    ]


def restored(message: Message, said: list[Piece], dropped: tuple[Piece, ...]) -> list[Piece]:
    """The pieces given up earlier that "the patio is back in" brings back."""
    if any(piece.size for piece in said) or _given_up(message) is not None:
        return []
    labels = {p.label for p in said if p.status is Status.NEW and p.thing not in DIGGING}
    named = [p for p in dropped if any(label and label in p.told for label in labels)]
    return named or list(dropped if message.has("restoring") else ())


def _recounts(message: Message) -> bool:
    """As in "four pads now"."""
    built = {match.start() for thing, match in message.things if thing in BUILT}
    return any(
        1 < q.value.low < SMALLEST_BARE_AREA and q.end + 1 in built for q in message.measured("number")
    )


def changed(
    message: Message, old: list[Piece], said: list[Piece], project: Project, is_explained: bool
) -> tuple[list[Piece], list[Piece]]:
    """The earlier pieces once the message has worked on them, and those of its own that remain.

    ``is_explained`` says that it corrects something other than a size.
    """
    gives_a_size = any(piece.size for piece in said)
    is_numeric = bool(message.measured("number")) or message.has("unit")
    if (
        message.has("subtracting")
        or message.has("arithmetic")
        or (_factor(message) and not gives_a_size)
        or (message.has("correction") and is_numeric and not (said or is_explained))
    ):
        return _reworked(message, old, project), []
    named = None if gives_a_size or is_explained else _given_up(message)
    if named is not None and (rest := _less(named, old, said)) is not None:
        return rest, []
    if _recounts(message) and not any(p.size and p.thing in BUILT for p in said):
        return without(HARD, old), said
    if message.says("one_more_like_it") and not gives_a_size and not message.asks:
        return old, [*said, UNREAD]
    return old, said
