"""Set aside the sizes in a message that add nothing to the work: withdrawn, repeated or only discussed."""

import re
from dataclasses import replace
from fractions import Fraction

from assistant.law import load_figures
from assistant.reading.mentions import DIGGING, WORK, Status, T, only_determiners
from assistant.reading.message import Message
from assistant.reading.owners import Owners
from assistant.reading.spans import Quantity, Span
from assistant.reading.vocabulary import cue
from assistant.rules.ranges import Range


def is_a_threshold(area: Fraction | None) -> bool:
    figures = load_figures()
    sizes = (
        figures.erosion_area,
        figures.stormwater_area,
        figures.stormwater_impervious,
        figures.home_site_area,
    )
    return any(area == size.amount for size in sizes)


def is_only_a_comparison(size: Range) -> bool:
    """As "under an acre" or "over 4,000" is, beside a real figure."""
    return not size.low or (size.high is None and is_a_threshold(size.low))


def _is_bare(message: Message, size: Quantity) -> bool:
    return any(number.start == size.start for number in message.measured("number"))


def _is_withdrawn(owners: Owners, size: Quantity) -> bool:
    """The old figure in a correction, or the size of something given up."""
    message = owners.message
    if message.withdraws(size):
        return True
    head = next((m for m in owners.mentions if m.start > size.start), None)
    return bool(head and head.status is Status.DENIED and only_determiners(message, size.end, head.start))


def _comments(message: Message, size: Quantity, earlier: list[Quantity]) -> bool:
    """As in "that is over 4,000", "500 is nowhere near 4,000", or a sum of the earlier figures."""
    if not _is_bare(message, size):
        return False
    if message.precedes("far_from", size.start):
        return True
    written = message.text[size.start : size.end]
    if message.follows("is", size.end) and any(
        message.text.startswith(f"{written} ", q.start) for q in earlier
    ):
        return not message.text[message.sentence(size.start).start : size.start].strip()
    if not message.precedes("that_is", size.start, skip=1):
        return False
    total = sum(q.value.low for q in earlier)
    if len(earlier) > 1 and size.value.low <= total <= (size.value.high or size.value.low):
        return True
    return size.start > message.quantities[0].start and is_only_a_comparison(size.value)


def _is_asked_about(owners: Owners, size: Quantity) -> bool:
    """As in "is it over 4,000 sq ft if I grade 30 by 50?"."""
    return (
        len(owners.sizes) > 1
        and is_a_threshold(size.value.low or size.value.high)
        and owners.message.precedes("is_it", size.start, skip=1)
        and not has_own_ground(owners, size)
    )


def _says_only(concept: str, words: str) -> bool:
    return not re.search(r"[a-z+]", cue(concept).sub("", words))


def has_own_ground(owners: Owners, size: Quantity) -> bool:
    """Words tell its ground from that of the other figures, so it is more than a gloss on them."""
    message, clause = owners.message, owners.message.clause(size.start)
    earlier = (message.clause(q.start).end for q in owners.sizes if q.end <= clause.start)
    about_it = Span(max([message.sentence(size.start).start, *earlier]), clause.end)
    things = {m.thing for m in owners.within(about_it)} - {T.THRESHOLD}
    if things & (WORK - {T.DISTURB}) or message.has("where", about_it):
        return True
    if message.has("remark", Span(clause.start, size.start)):
        return False
    is_a_plain_cap = not size.value.low and not is_a_threshold(size.value.high)
    return (
        bool(things)
        or is_a_plain_cap
        or owners.is_total(size)
        or message.precedes("joined", size.start)
        or not (_says_only("hedge", message.words[size.end : clause.end]) or owners.head(size)[0])
    )


def _refers_back(owners: Owners, size: Quantity, earlier: list[Quantity]) -> bool:
    """As in "that same 3,000 sq ft", or "500 of that 3,000"."""
    message = owners.message
    if message.precedes("the_same", size.start) and not message.has("addition", message.clause(size.start)):
        is_a_container = message.precedes("inside", size.start, skip=2)
        return is_a_container or any(q.value == size.value for q in earlier)
    return bool(earlier) and message.precedes("of_that", size.start) and not owners.head(size)[0]


def _restates(owners: Owners, size: Quantity, before: Quantity) -> bool:
    """As in "half an acre (21,780 sq ft)", or "a 30x40 shed is 1,200 sq ft"."""
    if owners.head(size)[0] or owners.is_total(size):
        return False
    head, words = owners.head(before)[0], owners.message.words
    is_same = size.value == before.value and before.unit == "dimensions"
    between = words[head.end if head and is_same else before.end : size.start]
    if not _says_only("restating", between):
        return False
    is_close = abs(size.value.low - before.value.low) <= before.value.low / 5
    is_inside = before.value.low < size.value.low < (before.value.high or 0)
    return (size.unit != before.unit and is_close) or (is_inside and bool(between.strip(" ,")))


def _is_its_ceiling(message: Message, before: Quantity, size: Quantity) -> bool:
    """As in "2,000 sq ft, 5,000 at most", but not "2,000 sq ft, under an acre"."""
    cap = size.value
    return (
        not cap.low
        and before.value.low > 0
        and not cap.below(before.value.high or before.value.low)
        and not (cap.strict and is_a_threshold(cap.high))
        and _says_only("hedge", message.words[before.end : message.clause(size.start).end])
    )


def _one_range(message: Message, before: Quantity, size: Quantity) -> Range | None:
    """Of "at least 4,200 sq ft but no more than 6,000", or "from 4,200 sq ft to 6,000"."""
    between = message.words[before.end : size.start]
    if between.strip(" ,") in ("", "and", "but") and before.value.high is None and not size.value.low:
        return before.value.capped_by(size.value)
    if between == " to " and message.precedes("from", before.start):
        return Range(min(before.value.low, size.value.low), size.value.high)
    return replace(size.value, low=before.value.low) if _is_its_ceiling(message, before, size) else None


def is_left_alone(owners: Owners, size: Quantity) -> bool:
    clause = owners.message.clause(size.start)
    return owners.message.says("left_alone", clause) and not any(
        m.thing in DIGGING for m in owners.within(clause)
    )


def is_anothers(message: Message, size: Quantity) -> bool:
    """Work that somebody else did, which may or may not be done over."""
    sentence = message.sentence(size.start)
    return message.has("earlier_owner", Span(sentence.start, size.start)) and not message.has("we", sentence)


def _is_a_precedent(message: Message, size: Quantity) -> bool:
    """As in "my neighbor graded 6,000 sq ft and got a permit. Mine is ..."."""
    sentence = message.sentence(size.start)
    is_theirs = message.has("acquaintance", Span(sentence.start, size.start)) and message.has(
        "their_outcome", sentence
    )
    return is_theirs and any(
        message.has("mine", Span(size.end, q.start)) for q in message.quantities if q.start > size.end
    )


def standing(owners: Owners) -> list[Quantity]:
    message, kept = owners.message, list[Quantity]()
    for size in owners.sizes:
        if kept and (joined := _one_range(message, kept[-1], size)):
            kept[-1] = replace(kept[-1], value=joined)
        elif not (
            _is_withdrawn(owners, size)
            or _comments(message, size, kept)
            or _is_asked_about(owners, size)
            or _refers_back(owners, size, kept)
            or (kept and _restates(owners, size, kept[-1]))
            or is_left_alone(owners, size)
            or is_anothers(message, size)
            or _is_a_precedent(message, size)
            or (message.precedes("existing_is", size.start) and not owners.within(message.clause(size.start)))
        ):
            kept.append(size)
    return kept
