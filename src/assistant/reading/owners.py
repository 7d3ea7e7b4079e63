"""Decide what each area in a message is the area of. The nearest words that can own it do."""

import re
from dataclasses import dataclass, field

from assistant.reading.mentions import (
    BUILT,
    DIGGING,
    DUG,
    PAVED,
    PLACES,
    WORK,
    Mention,
    Status,
    T,
    Thing,
    governor,
)
from assistant.reading.message import Message
from assistant.reading.spans import Quantity, Span
from assistant.reading.vocabulary import cue

Owner = Mention | Thing | None


@dataclass
class Owners:
    message: Message
    mentions: list[Mention]
    sizes: list[Quantity]
    asked_for_total: bool = False
    claimed: set[Mention] = field(default_factory=set)

    def within(self, span: Span) -> list[Mention]:
        return [
            m for m in self.mentions if span.start <= m.start < span.end and m.status is not Status.DENIED
        ]

    def head(self, size: Quantity) -> tuple[Mention | None, bool]:
        """The thing right after a size, and whether "of" comes between."""
        after = self.within(Span(size.end, self.message.clause(size.start).end))
        if not after:
            return None, False
        head, between = after[0], self.message.words[size.end : after[0].start]
        is_of = between.startswith(" of ")
        is_there = head.thing in PLACES or head.status is Status.THERE
        if is_of and is_there and cue("definite").match(between, len(" of ")):
            return None, True  # "2,000 sq ft of my lot"
        between = cue("partitive").sub("", between)
        is_far = (
            "#" in between
            or cue("preposition").search(between)
            or len(cue("determiner").sub("", between).split()) > 2
        )
        return None if is_far else head, is_of

    def is_of_a_place(self, size: Quantity) -> bool:
        head, is_of = self.head(size)
        return bool(head and head.thing in PLACES and not is_of)

    def is_total(self, size: Quantity) -> bool:
        clause = self.message.clause(size.start)
        is_largest = size is max(
            (q for q in self.sizes if not self.is_of_a_place(q)), key=lambda q: q.value.low, default=None
        )
        counts_all = is_largest and self.message.says("counting", self.message.sentence(size.start))
        return self.message.says("total", clause) or (counts_all and not self.head(size)[0])

    def of(self, size: Quantity, previous: Thing | None) -> Owner:
        """``previous`` is what the size before this one measured."""
        message, clause = self.message, self.message.clause(size.start)
        head, is_of = self.head(size)
        verb = governor(message, self.mentions, size.start)
        verb = None if verb in self.claimed else verb
        disturbs = self._disturbs(size)
        digs = [m for m in self.within(clause) if m.thing in DIGGING]
        if head and head.thing in PLACES:
            return self._of_a_place(size, head, is_of, verb, disturbs or next(iter(digs), None))
        if head and head.thing is not T.DISTURB:
            is_ground = head.thing not in BUILT | {T.THRESHOLD} or head.status is Status.THERE
            if (verb and verb.label.startswith("disturb")) or (disturbs and is_ground):
                self.claimed.add(head)
                return disturbs or verb
            return (
                (verb if verb in digs else digs[0])
                if digs and head.status is Status.THERE and (verb or is_of)
                else head
            )
        if disturbs or verb:
            return disturbs or verb
        is_owned = message.precedes("owned", size.start, skip=1) and not any(
            is_of or m.start < size.start for m in digs
        )
        return (
            T.LOT if is_owned and size.unit in ("acre", "hectare") else self._nearby(size, clause, previous)
        )

    def _of_a_place(
        self, size: Quantity, place: Mention, is_of: bool, verb: Mention | None, digs: Mention | None
    ) -> Owner:
        """A lot's size is only a ceiling, unless the words put the work on all of it."""
        message, clause = self.message, self.message.clause(size.start)
        if is_of and place.thing is T.GROUND:  # "11,000 sq ft of lawn" that becomes pavement
            built = [
                m
                for m in self.within(message.sentence(size.start))
                if m.thing in BUILT and m.start > size.start
            ]
            if built and len(self.sizes) <= 2 and message.has("becomes", Span(size.end, built[0].start)):
                return built[0]
        if message.precedes("share_of", size.start):
            return place
        if verb:
            return verb
        is_partly = message.has("some", clause) or message.precedes("within", size.start, skip=1)
        is_its_object = digs and (
            is_of or place.thing is T.GROUND or (digs.thing is T.DISTURB and digs.start > place.start)
        )
        if is_its_object and not is_partly:
            return digs
        later = self.within(Span(place.end, message.sentence(size.start).end))
        is_worked = place.thing is T.GROUND and any(
            m.thing in DIGGING and m.label.endswith("ed") for m in later
        )
        if (
            is_of
            and (size.unit != "acre" or (is_worked and not message.has("some")))
            and not (is_partly or message.has("owned", Span(clause.start, size.start)))
        ):
            return T.EARTHWORK  # "4,700 sq ft of lawn" is what is worked on, whatever the verb
        return T.EARTH_FEATURE if place.label in ("lawn", "sod") and message.has("new", clause) else place

    def _disturbs(self, size: Quantity) -> Mention | None:
        """A word for disturbing in the same clause, unless another size there is nearer to it."""
        clause = self.message.clause(size.start)
        rivals = [
            q
            for q in self.sizes
            if clause.start <= q.start < clause.end and (q is size or not self.is_of_a_place(q))
        ]

        def nearest(mention: Mention) -> Quantity:
            return min(rivals, key=lambda q: max(q.start - mention.end, mention.start - q.end))

        return next((m for m in self.within(clause) if m.thing is T.DISTURB and nearest(m) is size), None)

    def _free(self, span: Span, size: Quantity) -> list[Mention]:
        """Things that have no size yet and could take this one. Work outranks the place where it is done."""
        has_work = any(m.thing in WORK for m in self.within(self.message.sentence(size.start)))

        def could_take(mention: Mention) -> bool:
            if (
                mention.thing in PLACES
                and has_work
                and not governor(self.message, self.mentions, mention.start)
            ):
                return self._is_subject(mention, size)
            return mention.status is not Status.THERE or self._is_subject(mention, size)

        return [
            m
            for m in self.within(span)
            if m not in self.claimed and m.thing is not T.THRESHOLD and could_take(m)
        ]

    def _is_subject(self, mention: Mention, size: Quantity) -> bool:
        """As in "my lot is 9,000 sq ft"."""
        between = self.message.words[mention.end : size.start]
        if mention.end > size.start or re.search(r"[\w#.]", cue("copula").sub("", between)):
            return False
        if mention.thing in BUILT and self.message.precedes("purpose", mention.start, skip=2):
            return False
        return bool(cue("is").search(between)) or not self.message.precedes("beside", mention.start, skip=2)

    def _or_its_verb(self, mention: Mention, size: Quantity, previous: Thing | None) -> Owner:
        """ "Regrading the yard, 5,000" and "digging for the pool is 1,500" size the digging."""
        message, clause = self.message, self.message.clause(size.start)
        if (
            mention.thing is T.GROUND
            and previous in DUG
            and not message.has("is", Span(mention.end, size.start))
        ):
            return previous  # the next in a list of places to be dug
        if mention.thing is T.GROUND and self.asked_for_total and message.has("some", clause):
            return None
        digs = [m for m in self.within(Span(clause.start, mention.start)) if m.thing in DIGGING]
        dug_later = [m for m in self.within(message.sentence(size.start)) if m.thing is T.EARTHWORK]
        is_described = message.has("is", Span(mention.end, size.start)) or message.has("owned", clause)
        if mention.thing is T.GROUND and (digs or dug_later) and not is_described:
            return (digs or dug_later)[-1]
        if mention.thing in PLACES:
            return governor(message, self.mentions, mention.start) or mention
        return digs[-1] if digs and message.precedes("purpose", mention.start, skip=1) else mention

    def _nearby(self, size: Quantity, clause: Span, previous: Thing | None) -> Owner:
        message = self.message
        left = self.within(Span(clause.start, size.start))
        if (
            left
            and left[-1].thing is T.THRESHOLD
            and not message.has("first_person", Span(left[-1].end, size.start))
        ):
            return left[-1]
        lead = Span(message.sentence(size.start).start, size.start)
        if self.asked_for_total and self.is_total(size) and message.has("inclusive", lead):
            return T.DISTURB
        earlier = self._free(lead, size)
        if (
            earlier
            and earlier[-1].start >= clause.start
            and not message.says("counting", Span(0, earlier[-1].start))
        ):
            return self._or_its_verb(earlier[-1], size, previous)
        if after := [m for m in self._free(Span(size.end, clause.end), size) if m.thing not in PLACES]:
            return after[0]
        is_last = size is self.sizes[-1] or not self.is_total(self.sizes[-1])
        is_total = self.is_total(size) or (is_last and message.follows_clause("inclusive", clause))
        if earlier and earlier[-1].thing is T.ROOFS_AND_PARKING:  # itself a sum
            return earlier[-1]
        if is_total and (
            previous
            or not earlier
            or earlier[-1].thing not in PAVED | PLACES
            or message.has("everything", Span(lead.start, earlier[0].start))
            or (self.asked_for_total and earlier[-1].thing is T.GROUND)
        ):
            return T.IMPERVIOUS if previous is T.IMPERVIOUS else T.DISTURB
        if earlier:
            return self._or_its_verb(earlier[-1], size, previous)
        if previous and (
            previous in DUG
            or message.has("afterwards", clause)
            or message.has("addition", clause)
            or message.has("added", clause)
        ):
            return previous
        subjects = self.within(lead)
        if (
            subjects
            and subjects[-1].thing in BUILT
            and subjects[-1].status is Status.THERE
            and message.precedes("and_is", size.start, skip=1)
        ):
            return subjects[-1]
        taken = {message.clause(q.start) for q in self.sizes if q.start >= clause.end}
        work = [
            m
            for m in self._free(message.whole, size)
            if m.thing in WORK and message.clause(m.start) not in taken
        ]
        if size.unit == "acre":  # acres told before any work is named are the land that the person has
            work = [m for m in work if m.start < size.start]
        if work and (previous or not self.asked_for_total):
            return next((m for m in reversed(work) if m.start < size.start), work[0])
        return T.DISTURB if previous in PLACES and message.has("some") else None
