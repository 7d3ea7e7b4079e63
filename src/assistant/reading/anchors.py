"""The places in a message that get a label, and the features that the tagger sees for each."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from math import log2

import Stemmer

from assistant.reading.message import Message
from assistant.reading.spans import Quantity, Span
from assistant.reading.vocabulary import cue, longest_matches, matches

Features = dict[str, float]

_TOKEN = re.compile(r"#+|[a-z]+|[^\sa-z#]")
_ROUND_FIGURES = (4_000, 10_000, 20_000, 43_560)  # the sizes that people quote as the rule
_LABELLED = ("area", "length", "inches", "percent", "days", "months", "number")
_NEAR = (1.0, 0.7, 0.5, 0.3)  # the weight of a word by its distance
_CLAUSE, _SENTENCE, _MESSAGE = 0.4, 0.3, 0.25
_FAMILIES = {
    "built": "outbuilding pool home addition larger_building structure pavement surface "
    "unclassified utility_structure",
    "dug": "earthwork earth_feature demolition farming forestry upkeep",
    "redone": "repave replace",
    "place": "lot ground",
}
FAMILY = {concept: family for family, concepts in _FAMILIES.items() for concept in concepts.split()}


@dataclass(frozen=True)
class Anchor(Span):
    concept: str  # of the vocabulary, or the measure of a figure
    quantity: Quantity | None = None


@dataclass(frozen=True)
class _Token(Span):
    stem: str
    classes: tuple[str, ...]
    is_idle: bool  # a determiner or a hedge, which the window also looks past


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    return str(Stemmer.Stemmer("english", 0).stemWord(word))  # a stemmer cannot be shared by threads


def _bucket(count: int) -> int:
    return int(log2(count + 1))


class Anchors:
    """One message's anchors, by family."""

    def __init__(self, message: Message) -> None:
        self.message = message
        self.figures = [Anchor(q.start, q.end, q.measure, q) for q in message.measured(*_LABELLED)]  # type: ignore[arg-type]
        self.things = [Anchor(*match.span(), name) for name, match in message.things if name != "nothing"]
        self.circumstances = [
            Anchor(*match.span(), name) for name, match in longest_matches("circumstances", message.words)
        ]
        self.dates = [Anchor(span.start, span.end, "date") for span in message.dates]
        self.clauses = [Anchor(clause.start, clause.end, "clause") for clause in message.clauses]
        self.whole = Anchor(0, len(message.text), "message")

    @cached_property
    def _tokens(self) -> list[_Token]:
        message = self.message
        classes: list[tuple[int, int, str]] = [
            *((a.start, a.end, a.concept) for a in (*self.things, *self.circumstances)),
            *((a.start, a.end, f"{FAMILY[a.concept]}+") for a in self.things if a.concept in FAMILY),
            *((*match.span(), name) for name, match in matches("hints", message.words)),
            *((*match.span(), f"on {name}") for name, match in longest_matches("events", message.words)),
        ]
        spans = {span.start: "date" for span in message.dates}
        spans |= {q.start: q.unit if q.unit in ("money", "volume") else q.measure for q in message.quantities}
        return [
            _Token(
                *match.span(),
                f"<{spans.get(match.start(), 'number')}>" if match[0][0] == "#" else stem(match[0]),
                tuple(f"@{name}" for start, end, name in classes if start <= match.start() < end),
                bool(cue("determiner").fullmatch(match[0])),
            )
            for match in _TOKEN.finditer(message.words)
        ]

    @cached_property
    def _starts(self) -> list[int]:
        return [token.start for token in self._tokens]

    def _between(self, start: int, end: int) -> list[_Token]:
        return self._tokens[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def features(self, anchor: Anchor, roles: Sequence[str] = ()) -> Features:
        """``roles`` are those of the message's figures, for the anchors that are labelled after them."""
        if anchor.concept in ("clause", "message"):
            return self._of_a_stretch(anchor, roles)
        message, sentence = self.message, self.message.sentence(anchor.start)
        clause = message.clause(anchor.start)
        found, family = dict.fromkeys(self._own(anchor), 1.0), FAMILY.get(anchor.concept, anchor.concept)
        left, right = (
            self._between(sentence.start, anchor.start)[::-1],
            self._between(anchor.end, sentence.end),
        )
        for side, tokens in (("<", left), (">", right)):
            found |= (window := _window(side, tokens))
            found |= {
                f"{family}&{name}": 0.8 * weight for name, weight in window.items() if not anchor.quantity
            }
            found |= _bag(f"s{side}", tokens, _SENTENCE)
            found |= _bag(f"c{side}", [t for t in tokens if clause.start <= t.start < clause.end], _CLAUSE)
        nearest = [self._nearest_thing(anchor, sentence, side) for side in "<>"]
        pairs = [f"{_head(left)}_{_head(right)}", "_".join(nearest), *nearest]
        found |= dict.fromkeys([*pairs, *(f"{anchor.concept}:{pair}" for pair in pairs)], 0.7)
        found |= _bag("next", self._between(sentence.end, message.sentence(sentence.end).end), _MESSAGE)
        found |= dict.fromkeys(self._owner(anchor) if anchor.quantity else (), 0.8)
        return found | self._overall | dict.fromkeys(self._beside_figures(anchor, roles), 0.8)

    def _own(self, anchor: Anchor) -> Iterator[str]:
        message, tokens = self.message, self._between(anchor.start, anchor.end)
        yield from (anchor.concept, f"asked={message.is_question(message.sentence(anchor.start))}")
        if anchor.quantity:
            yield from self._of_a_figure(anchor.quantity)
            return
        if anchor.concept == "date":
            yield from self._of_a_date(anchor)
        yield from (f"={token.stem}" for token in tokens)
        yield from (
            f"=={message.words[anchor.start : anchor.end]}",
            f"ends={message.words[: anchor.end][-3:]}",
        )
        yield f"{anchor.concept} denied={message.is_negated(anchor.start)}"
        yield f"denied={message.is_negated(anchor.start)}"
        clause = message.clause(anchor.start)
        near = {name for token in self._between(clause.start, clause.end) for name in token.classes}
        yield from (f"{FAMILY.get(anchor.concept, anchor.concept)} with {name}" for name in near)

    def _of_a_figure(self, figure: Quantity) -> Iterator[str]:
        value, written = figure.value, self.message.text[figure.start : figure.end]
        size = value.high or value.low
        alike = [a.quantity for a in self.figures if a.quantity and a.concept == figure.measure]
        yield from (
            f"unit={figure.unit}",
            f"way={figure.direction}",
            f"{figure.measure}~{_bucket(int(size)) // 2}",
        )
        yield f"bound={not value.low},{value.high is None},{size in _ROUND_FIGURES}"
        yield f"{figure.measure} year={bool(re.fullmatch('(19|20)[0-9]{2}', written))} comma={',' in written}"
        yield f"{figure.measure} first={figure is alike[0]} last={figure is alike[-1]}"
        yield f"largest={all(size >= each.value.low for each in alike)} of {min(len(alike), 3)}"
        yield f"repeats={any(each.value == value for each in alike if each.start < figure.start)}"
        yield from (f"={word}" for word in re.findall("[a-z]+", written))
        if figure.measure != "area":
            yield from (f"{figure.measure} with {name}" for name in self._overall if name.startswith("m@"))

    def _of_a_date(self, date: Anchor) -> Iterator[str]:
        """The words since the date before and up to the next count most, and among them the nearest event."""
        message, place = self.message, self.dates.index(date)
        yield from (f"form={part}" for part, _ in message.dates[place].parts)
        yield from (f"={word}" for word in re.findall("[a-z]+", message.text[date.start : date.end]))
        yield f"date {min(place, 2)} of {min(len(self.dates), 3)}"
        sentence = message.sentence(date.start)
        floor = max([sentence.start, *(each.end for each in self.dates[:place])])
        ceiling = min([sentence.end, *(each.start for each in self.dates[place + 1 :])])
        for side, tokens in (
            ("<", self._between(floor, date.start)[::-1]),
            (">", self._between(date.end, ceiling)),
        ):
            yield from (f"own{side}{name}" for token in tokens[:8] for name in (token.stem, *token.classes))
            events = [name for token in tokens for name in token.classes if name.startswith("@on ")]
            yield f"event{side}{events[:1]}"

    def _nearest_thing(self, anchor: Anchor, sentence: Span, side: str) -> str:
        """The nearest thing or figure on one side in the sentence, and whether it shares the clause."""
        others = sorted((*self.things, *self.figures), key=lambda other: other.start, reverse=side == "<")
        for other in others:
            is_on_side = other.end <= anchor.start if side == "<" else other.start >= anchor.end
            if is_on_side and sentence.start <= other.start < sentence.end:
                shares_clause = self.message.clause(other.start) == self.message.clause(anchor.start)
                return f"{side}{other.concept},{shares_clause}"
        return f"{side}none"

    def _owner(self, figure: Anchor) -> Iterator[str]:
        """The nearest thing most often owns a figure, so it and the words that lead up to it count most."""
        things = sorted(self.things, key=lambda thing: distance(self.message, figure, thing))
        for rank, thing in enumerate(things[:2]):
            family, far = (
                FAMILY.get(thing.concept, thing.concept),
                _bucket(distance(self.message, figure, thing)),
            )
            lead = self._between(self.message.clause(thing.start).start, thing.start)[-3:]
            yield from (f"own{rank}={name}" for name in (thing.concept, family, f"{family} {figure.concept}"))
            yield f"own{rank}={family} {thing.start > figure.start} {far // 2}"
            yield from (f"own{rank} after {name}" for token in lead for name in token.classes)
        yield f"owners={[FAMILY.get(thing.concept, thing.concept) for thing in things[:2]]}"

    def _beside_figures(self, anchor: Anchor, roles: Sequence[str]) -> Iterator[str]:
        message = self.message
        sized = [(figure, role) for figure, role in zip(self.figures, roles, strict=False) if role]
        yield f"sized={min(len(sized), 2)}"
        for figure, role in sized:
            shares = (
                "clause"
                if message.clause(figure.start) == message.clause(anchor.start)
                else "sentence"
                if message.sentence(figure.start) == message.sentence(anchor.start)
                else "message"
            )
            low, high = sorted((figure, anchor), key=lambda each: each.start)
            apart = min(sum(low.end <= thing.start < high.start for thing in self.things), 2)
            place = f"{role} in {shares} before={figure is low}"
            yield from (
                f"role={role}",
                f"{role} in {shares}",
                f"{place} {apart}",
                f"{anchor.concept}:{role} {shares}",
            )
            if shares != "message":
                joining = [token.stem for token in self._between(low.end, high.start) if not token.is_idle]
                yield f"{role} joined {joining[:2]}"

    @cached_property
    def _overall(self) -> Features:
        found = {f"m{name}": _MESSAGE for token in self._tokens for name in token.classes}
        found |= _bag("m", self._tokens, 1 / max(len(self._tokens), 16) ** 0.5 * 0.8)
        return found | {
            f"length={_bucket(len(self._tokens))}": 0.7,
            f"things={min(len(self.things), 3)}": 0.7,
        }

    def _of_a_stretch(self, anchor: Anchor, roles: Sequence[str]) -> Features:
        tokens = self._between(anchor.start, anchor.end)
        stems = ["^", *(token.stem for token in tokens), "$"]
        weight = min(1.0, 3 / len(stems) ** 0.5)
        found = _bag("", tokens, weight) | {f"{a} {b}": weight for a, b in pairwise(stems)}
        found |= {f"role={role}": 0.7 for role in roles} | _window("^", tokens)
        return found | {anchor.concept: 1.0, f"length={_bucket(len(tokens))}": 1.0}


def distance(message: Message, figure: Span, thing: Span) -> int:
    """In words, with more for each clause and sentence between. What follows a figure closely is nearest."""
    first, second = sorted((figure, thing), key=lambda span: span.start)
    words = len(message.words[first.end : second.start].split())
    breaks = 3 * sum(first.start < clause.start <= second.start for clause in message.clauses)
    breaks += 6 * sum(first.start < sentence.start <= second.start for sentence in message.sentences)
    return (
        (words + breaks) * 2
        if first is figure and (breaks or words > 2)
        else words + breaks + (first is thing)
    )


def _head(tokens: list[_Token]) -> str:
    return next(
        (token.classes[0] if token.classes else token.stem for token in tokens if not token.is_idle), ""
    )


def _window(side: str, tokens: list[_Token]) -> Features:
    telling = [token for token in tokens if not token.is_idle]
    found = {f"{side}{' '.join(t.stem for t in each[:2])}": 0.8 for each in (tokens, telling)}
    for way, each in (("", tokens[:2]), ("~", telling)):
        for distance, (token, weight) in enumerate(zip(each, _NEAR, strict=False)):
            found |= {f"{side}{way}{distance}{name}": weight for name in (token.stem, *token.classes)}
    return found


def _bag(prefix: str, tokens: list[_Token], weight: float) -> Features:
    return {f"{prefix}|{name}": weight for token in tokens for name in (token.stem, *token.classes)}
