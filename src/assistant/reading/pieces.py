"""Give each size in a message its role, from the words around it."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from assistant.reading.mentions import (
    BUILT,
    DIGGING,
    DUG,
    PAVED,
    PLACES,
    REDOING,
    WORK,
    Mention,
    Status,
    T,
    Thing,
    governor,
    only_determiners,
    read_mentions,
)
from assistant.reading.message import Message
from assistant.reading.quantities import as_area
from assistant.reading.spans import Quantity, Span
from assistant.reading.vocabulary import cue
from assistant.rules.ranges import Range

SMALLEST_BARE_AREA = 100  # a smaller number with no unit is more likely a count
_STRAY = "stray"
_WIDEST_STRIP = 60  # feet; a longer side given alone is a length


@dataclass(frozen=True)
class Piece:
    """One part of a project, sized or not."""

    thing: Thing
    size: Range | None = None
    label: str = ""
    status: Status = Status.NEW
    unit: str = ""
    length: Range | None = None  # known while the width is not
    total: bool = False  # said to be the whole
    part: bool = False  # said to lie within another figure
    extra: bool = False  # said to come on top of the others
    added: bool = False  # said to be net of what it replaces


@dataclass(frozen=True)
class Expectation:
    """What a bare figure means at this point in the conversation."""

    piece: Piece | None = None  # the role that it takes
    unit: str = "sq ft"
    length: Range | None = None  # a length that waits for its width


def _strips(message: Message, expected: Expectation) -> tuple[list[Quantity], list[Quantity]]:
    """Areas from lengths paired with widths, and the lengths left without one."""
    lengths, widths = [], []
    for q in message.measured("length", "inches"):
        is_wide = q.direction == "wide" or message.precedes("width", q.start, skip=2)
        if q.direction == "deep" or (message.precedes("depth", q.start, skip=2) and not is_wide):
            continue
        if is_wide:
            widths.append(replace(q, value=q.value.times(Fraction(1, 12))) if q.measure == "inches" else q)
        elif q.measure == "length":
            lengths.append(q)
    if len(lengths) == 2 and not widths and not any(q.direction for q in lengths[1:]):
        narrow, long = sorted(lengths, key=lambda q: q.value.low)
        if narrow.value.low <= _WIDEST_STRIP and message.follows("strip", narrow.end, skip=1):
            lengths, widths = [long], [narrow]
    if expected.length and len(widths + lengths) == 1 and (side := (widths + lengths)[0]).direction != "long":
        if widths or side.value.low <= _WIDEST_STRIP:
            return [replace(side, measure="area", value=side.value * expected.length, unit="dimensions")], []

    areas = []
    for length in list(lengths):
        if widths:
            # The work strip is wider than the trench in it, so of one length's widths the widest counts.
            nearest = min(widths, key=lambda width: abs(width.start - length.start))
            width = max(widths, key=lambda q: q.value.low) if len(lengths) + len(areas) == 1 else nearest
            widths.remove(width)
            lengths.remove(length)
            areas.append(replace(length, measure="area", value=length.value * width.value, unit="dimensions"))
    return areas, lengths


def _bare_areas(message: Message, mentions: list[Mention], expected: Expectation) -> list[Quantity]:
    """Numbers with no unit, where the words or the question asked make them areas."""
    areas, stated = [], message.measured("area")
    starts = {mention.start for mention in mentions if mention.thing not in PLACES}
    for number in message.measured("number"):
        figure = number.value.high or number.value.low
        unit = next((q.unit for q in reversed(stated) if q.start < number.start), expected.unit)
        after = message.words[number.end : message.clause(number.start).end]
        is_year = re.fullmatch(
            r"(?:19|20)\d\d", message.text[number.start : number.end]
        ) and message.precedes("year", number.start)
        counts_something = re.match(r" [a-z]", after) and not (
            number.end + 1 in starts or cue("after_an_area").match(after, 1) or cue("total").match(after, 1)
        )
        if (
            is_year
            or counts_something
            or message.follows("countable", number.end, skip=0)
            and figure < SMALLEST_BARE_AREA
        ):
            continue
        if _is_stray(message, number, stated):
            areas.append(replace(number, measure="area", unit=_STRAY))
        elif figure >= SMALLEST_BARE_AREA:
            areas.append(as_area(number, unit if unit in ("sq m", "sq yd") else "sq ft"))
        elif unit == "acre" and _has_acre_context(message, mentions, number, bool(stated)):
            areas.append(as_area(number, unit))
    return areas


def _is_stray(message: Message, number: Quantity, areas: list[Quantity]) -> bool:
    """The 12 of "12 500 sq ft", which may be its thousands."""
    return any(
        message.text[number.end : area.start] in (" ", ", ")
        and re.match(r"\d{3}\b(?![,.]\d)", message.text[area.start :])
        and not message.follows("countable", area.end, skip=3)
        for area in areas
    )


def _has_acre_context(
    message: Message, mentions: list[Mention], number: Quantity, beside_others: bool
) -> bool:
    written = message.text[number.start : number.end]
    if "/" in written and message.words[number.end :].startswith(" of"):
        return False  # a share of the lot
    if not beside_others:
        return not mentions or written != "1"
    return bool(governor(message, mentions, number.start)) or any(
        m.thing is T.DISTURB and m.start == number.end + 1 for m in mentions
    )


class _Reader:
    def __init__(self, message: Message, expected: Expectation) -> None:
        self.message, self.expected = message, expected
        self.mentions = read_mentions(message)
        strips, self.lengths = _strips(message, expected)
        sizes = [*message.measured("area"), *strips, *_bare_areas(message, self.mentions, expected)]
        self.sizes = sorted((q for q in sizes if not self._is_withdrawn(q)), key=lambda q: q.start)
        self.claimed: set[Mention] = set()

    def _is_withdrawn(self, size: Quantity) -> bool:
        return self.message.precedes("withdrawn", size.start, skip=0) and len(self.message.quantities) > 1

    def _in(self, span: Span) -> list[Mention]:
        return [
            m for m in self.mentions if span.start <= m.start < span.end and m.status is not Status.DENIED
        ]

    def _head(self, size: Quantity) -> tuple[Mention | None, bool]:
        """The thing right after a size, and whether "of" comes between."""
        after = self._in(Span(size.end, self.message.clause(size.start).end))
        if not after:
            return None, False
        head, between = after[0], self.message.words[size.end : after[0].start]
        partitive = between.startswith(" of ")
        if partitive and re.match(r" of (?:the|my|our|his|her|their|that|this|it)\b", between):
            if head.thing in PLACES or head.status is Status.THERE:
                return None, True
        between = cue("partitive").sub("", between)
        if (
            "#" in between
            or cue("preposition").search(between)
            or len(cue("determiner").sub("", between).split()) > 2
        ):
            return None, partitive
        return head, partitive

    def _disturbs(self, size: Quantity) -> Mention | None:
        """A word for disturbing in the same clause, unless another size there is nearer to it."""
        clause = self.message.clause(size.start)
        rivals = [
            q
            for q in self.sizes
            if clause.start <= q.start < clause.end and (q is size or not self._is_place(q))
        ]

        def gap(q: Quantity, m: Mention) -> int:
            return max(q.start - m.end, m.start - q.end)

        found = (m for m in self._in(clause) if m.thing is T.DISTURB)
        return next((m for m in found if min(rivals, key=lambda q: gap(q, m)) is size), None)

    def _is_place(self, size: Quantity) -> bool:
        head, partitive = self._head(size)
        return bool(head and head.thing in PLACES and not partitive)

    def _owner(self, size: Quantity, previous: Piece | None) -> Mention | Thing | None:
        """What the size measures: the first of these that the words supply."""
        message, clause = self.message, self.message.clause(size.start)
        head, partitive = self._head(size)
        verb = governor(message, self.mentions, size.start)
        if verb and message.has("some", Span(verb.end, size.start)):
            verb = None
        disturbs = self._disturbs(size)
        if head and head.thing in PLACES:
            if verb:
                return verb
            if partitive or head.thing is T.GROUND:
                governs = [m for m in self._in(clause) if m.thing in DIGGING]
                on_it = message.has("some", clause) or message.precedes("within", size.start, skip=1)
                if governs and not on_it:
                    return disturbs or governs[0]
                if head.label in ("lawn", "sod") and message.has("new", clause):
                    return T.EARTH_FEATURE
            return (
                disturbs
                if disturbs and disturbs.start > head.start and not message.has("some", clause)
                else head
            )
        if head and head.thing is not T.DISTURB:
            is_dug = head.thing not in BUILT or head.status is Status.THERE
            if (
                verb
                and verb.label.startswith("disturb")
                or (disturbs and is_dug and head.thing is not T.THRESHOLD)
            ):
                self.claimed.add(head)
                return disturbs or verb
            return verb if verb and head.status is Status.THERE and verb.thing in DIGGING else head
        if disturbs:
            return disturbs
        if not verb and size.unit in ("acre", "hectare") and message.precedes("owned", size.start, skip=1):
            if not any(m.thing in DIGGING for m in self._in(Span(clause.start, size.start))):
                return T.LOT
        return verb or self._nearby(size, clause, previous)

    def _nearby(self, size: Quantity, clause: Span, previous: Piece | None) -> Mention | Thing | None:
        message = self.message

        def free(span: Span) -> list[Mention]:
            found = [m for m in self._in(span) if m not in self.claimed and m.thing is not T.THRESHOLD]
            has_work = any(m.thing in WORK for m in self._in(message.sentence(size.start)))
            return [
                m
                for m in found
                if self._is_subject(m, size)
                or (
                    m.status is not Status.THERE
                    and (m.thing not in PLACES or not has_work or governor(message, self.mentions, m.start))
                )
            ]

        def or_its_verb(mention: Mention) -> Mention:
            verb = governor(message, self.mentions, mention.start)
            if mention.thing in PLACES:
                return verb or mention
            digs = [
                m
                for m in self._in(Span(message.clause(mention.start).start, mention.start))
                if m.thing in DIGGING
            ]
            is_purpose = (
                digs and clause.start <= mention.start and message.precedes("purpose", mention.start, skip=1)
            )
            return digs[-1] if is_purpose else mention

        left = self._in(Span(clause.start, size.start))
        if (
            left
            and left[-1].thing is T.THRESHOLD
            and not message.has("first_person", Span(left[-1].end, size.start))
        ):
            return left[-1]
        if before := free(Span(clause.start, size.start)):
            return or_its_verb(before[-1])
        if after := [m for m in free(Span(size.end, clause.end)) if m.thing not in PLACES]:
            return after[0]
        earlier = free(Span(message.sentence(size.start).start, size.start))
        says_total = message.has("total", clause) or message.follows_clause("inclusive", clause)
        if says_total and (previous or not earlier or earlier[-1].thing not in PAVED | PLACES):
            return previous.thing if previous and previous.thing is T.IMPERVIOUS else T.DISTURB
        if earlier:
            return or_its_verb(earlier[-1])
        if previous and (
            previous.thing in DUG or message.has("addition", clause) or message.has("added", clause)
        ):
            return previous.thing
        work = [m for m in free(message.whole) if m.thing in WORK]
        if work and not (self.expected.piece and self.expected.piece.total and not previous):
            return next((m for m in reversed(work) if m.start < size.start), work[0])
        if previous and previous.thing in PLACES and message.has("some"):
            return T.DISTURB
        return None

    def _is_subject(self, mention: Mention, size: Quantity) -> bool:
        """As in "my house is 2,000 sq ft", which is not a size of the work."""
        between = self.message.words[mention.end : size.start]
        rest = cue("determiner").sub("", cue("copula").sub("", between))
        if (
            mention.status is Status.THERE
            and mention.thing in BUILT
            and self.message.precedes("purpose", mention.start, skip=2)
        ):
            return False
        is_beside = self.message.precedes("beside", mention.start, skip=2) and not re.search(
            r"\b(?:is|are)\b", between
        )
        return (
            mention.end <= size.start
            and " off" not in between
            and not re.search(r"[\w#.]", rest)
            and not is_beside
        )

    def _repeats(self, size: Quantity) -> int:
        """How many there are of a thing whose size is given once."""
        counts = [
            q for q in self.message.measured("number", "months") if q.value.is_exact and 1 < q.value.low < 500
        ]
        clause = self.message.clause(size.start)
        for count in counts:
            if (
                count.end + 1 == size.start
                and count.measure == "number"
                and self.message.follows("countable", size.end, skip=3)
            ):
                return int(count.value.low)
        if self.message.has("each", clause):
            for count in sorted(counts, key=lambda q: abs(q.start - size.start)):
                if count.unit == "year" or self.message.follows("countable", count.end, skip=3):
                    return int(count.value.low) // (12 if count.unit == "year" else 1)
        return 1

    def _piece(self, size: Quantity, previous: Piece | None, last_size: Quantity | None) -> Piece | None:
        message, clause = self.message, self.message.clause(size.start)
        if size.unit == _STRAY:
            return Piece(T.UNKNOWN)
        owner = self._owner(size, previous)
        extra = message.has("addition", clause) or message.opens_with("adding")
        if previous and previous.size and last_size and not extra and size.unit != last_size.unit:
            says_again = only_determiners(message, last_size.end, size.start) or not re.search(
                r"[a-z]", cue("restating").sub("", message.words[last_size.end : size.start])
            )
            if says_again and abs(size.value.low - previous.size.low) <= previous.size.low / 5:
                return None
        if isinstance(owner, Mention):
            self.claimed.add(owner)
            piece = Piece(
                owner.thing, label=owner.label if owner.thing not in DIGGING else "", status=owner.status
            )
        elif owner:
            piece = Piece(owner)
        elif self.expected.piece and not previous:
            piece = replace(self.expected.piece, length=None)
        else:
            piece = Piece(
                T.UNKNOWN if previous and previous.size and previous.thing not in PLACES else T.DISTURB
            )
        if piece.thing is T.SURFACE and (head := self._head(size)[0]) and head.thing is T.PAVEMENT:
            self.claimed.add(head)
        repeats = self._repeats(size)
        uncounted = repeats == 1 and message.has("each", clause)
        return replace(
            piece,
            size=Range(size.value.low) if uncounted else size.value.times(repeats),
            unit=size.unit,
            total=message.has("total", clause)
            or (not extra and (piece.total or self._answers_for_all(piece))),
            part=message.has("part", clause) and not message.has("total", clause),
            extra=extra,
            added=message.has("added", clause),
        )

    def _answers_for_all(self, piece: Piece) -> bool:
        """The one figure given in reply to "how much ground in all?"."""
        asked = self.expected.piece
        return bool(
            asked
            and asked.total
            and asked.thing is T.DISTURB
            and piece.thing in DIGGING
            and len(self.sizes) == 1
        )

    def _share_of_lot(self, pieces: list[Piece]) -> list[Piece]:
        """ "All of it" or "half of it", said of a lot whose size is known."""
        places = [p.size for p in pieces if p.thing in PLACES and p.size]
        digs = [m for m in self._in(self.message.whole) if m.thing in DIGGING or m.label.startswith("pav")]
        if not places or not digs or any(p.thing in DUG and p.size for p in pieces):
            return []
        shares = [
            q.value.times(Fraction(1, 100) if q.measure == "percent" else 1)
            for q in self.message.measured("number", "percent")
            if self.message.words[q.end :].startswith(" of")
            and (q.measure == "percent" or q.value.low < 1)
            and not self.message.has("connected")
        ]
        if not shares and not (self.message.says("whole") and not self.message.has("some")):
            return []
        self.claimed.add(digs[0])
        return [Piece(digs[0].thing, places[-1] * (shares[0] if shares else Range.exactly(1)))]

    def _unsized(self, mention: Mention) -> Piece:
        """Work with no size of its own; a ``part`` if some figure in the message already covers it."""
        message, clause = self.message, self.message.clause(mention.start)
        sized = [q for q in self.sizes if not self._is_place(q)]
        same_clause = any(clause.start <= q.start < clause.end for q in sized)
        next_clause = message.clause(clause.end)
        joined_after = message.has("listing", Span(clause.start, mention.start)) and any(
            q.start < mention.start for q in sized
        )
        joined_before = (
            next_clause != clause
            and any(
                next_clause.start <= q.start < next_clause.end
                and message.has("listing", Span(next_clause.start, q.start))
                for q in sized
            )
            and not (mention.thing in DIGGING and mention.end + 1 >= clause.end)
        )
        dug_is_sized = any(m.thing in DUG for m in self.claimed)
        named_again = any(m.label == mention.label for m in self.claimed)
        if mention.thing in DIGGING | REDOING:
            separate = (joined_after or joined_before) and not (
                dug_is_sized
                and not message.follows("object_start", mention.end)
                and not message.has("addition", clause)
            )
        else:
            separate = joined_after or joined_before or (not dug_is_sized and mention.thing is not T.SURFACE)
        covered = bool(sized) and (same_clause or named_again or not separate or message.has("part", clause))
        length = next((q.value for q in self.lengths if clause.start <= q.start < clause.end), None)
        extra = message.has("addition", clause)
        return Piece(
            mention.thing,
            None,
            mention.label,
            mention.status,
            length=length,
            part=covered and not length,
            extra=extra,
        )

    def read(self) -> list[Piece]:
        pieces: list[Piece] = []
        for last_size, size in zip([None, *self.sizes], self.sizes, strict=False):
            if piece := self._piece(size, pieces[-1] if pieces else None, last_size):
                pieces.append(piece)
        pieces += self._share_of_lot(pieces)
        for mention in self.mentions:
            if mention.thing in PLACES and mention.modifier in BUILT and mention.status is not Status.DENIED:
                alone = not any(m.thing in WORK - {T.DISTURB} for m in self.mentions)
                if mention.modifier and (alone or mention.modifier is T.LARGER_BUILDING):
                    pieces.append(Piece(mention.modifier, part=True))
            if mention not in self.claimed and mention.thing in WORK:
                pieces.append(self._unsized(mention))
        if (
            self.lengths
            and not any(piece.length for piece in pieces)
            and not any(p.thing is T.DISTURB and p.size for p in pieces)
        ):
            pieces.append(Piece(T.UNKNOWN, length=self.lengths[0].value))
        return [piece for piece in pieces if piece.thing not in (T.THRESHOLD, T.INDOORS)]


def read_pieces(message: Message, expected: Expectation) -> list[Piece]:
    return _Reader(message, expected).read()
