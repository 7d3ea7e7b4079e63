"""Tell work that a message's figures already cover from work that comes on top of them."""

from assistant.reading.mentions import DIGGING, DUG, PLACES, REDOING, Mention, T, governor
from assistant.reading.owners import Owners
from assistant.reading.spans import Quantity, Span


def is_separate(owners: Owners, mention: Mention, sized: list[Quantity]) -> bool:
    """Whether work with no size of its own lies outside the figures that the message gives."""
    message, clause = owners.message, owners.message.clause(mention.start)
    dug_is_sized = any(m.thing in DUG for m in owners.claimed)
    places = (m for m in owners.mentions if m.thing in PLACES and m not in owners.claimed)
    if not dug_is_sized and any(governor(message, owners.mentions, m.start) == mention for m in places):
        return mention.thing is not T.SURFACE and not any(
            clause.start <= q.start < clause.end and message.precedes("purpose", q.start, skip=1)
            for q in sized
        )
    if any(clause.start <= q.start < clause.end for q in sized) or message.has("part", clause):
        return False
    following = message.clause(clause.end)
    verbs = (m for m in owners.mentions if m.thing in DIGGING | REDOING)
    if mention.thing in DIGGING and any(message.words[mention.end : m.start] == " and " for m in verbs):
        return not any(following.start <= q.start < following.end for q in sized)  # both have one object
    if any(m.label == mention.label for m in owners.claimed) or message.precedes(
        "purpose", mention.start, skip=1
    ):
        return False

    is_listed = (
        message.has("listing", Span(clause.start, mention.start))
        and any(q.start < mention.start for q in sized)
    ) or any(
        following != clause
        and following.start <= q.start < following.end
        and message.has("listing", Span(following.start, q.start))
        for q in sized
    )
    if mention.thing is T.PAVEMENT and any(m.thing is T.REPAVE for m in owners.claimed):
        return is_listed
    if mention.thing not in DIGGING | REDOING:
        return is_listed or (not dug_is_sized and mention.thing is not T.SURFACE)
    has_own_object = message.follows("object_start", mention.end) or message.has("addition", clause)
    if dug_is_sized or mention.thing in REDOING | {T.DISTURB}:
        return is_listed and has_own_object
    return not (message.follows("its", mention.end, skip=1) or message.has("for_it", clause))
