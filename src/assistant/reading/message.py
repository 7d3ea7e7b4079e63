"""A message with its spans found and its clauses marked, ready to be asked about cues."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from assistant.reading.dates import DateSpan, take_dates
from assistant.reading.quantities import take_numbers, take_sizes
from assistant.reading.spans import Measure, Quantity, Span
from assistant.reading.text import normalise, sentence_ends
from assistant.reading.vocabulary import cue, group, longest_matches

_COMMA = re.compile(r"[,:()+=]| - ")


@dataclass(frozen=True)
class Message:
    text: str  # normalised
    words: str  # the same, with every span blanked
    quantities: tuple[Quantity, ...]
    dates: tuple[DateSpan, ...]

    @classmethod
    def parse(cls, written: str) -> "Message":
        text = normalise(written)
        words, sizes = take_sizes(text)
        words, dates = take_dates(words)
        words, numbers = take_numbers(words)
        return cls(text, words, tuple(sorted([*sizes, *numbers], key=lambda span: span.start)), tuple(dates))

    @property
    def whole(self) -> Span:
        return Span(0, len(self.text))

    def measured(self, *measures: Measure) -> list[Quantity]:
        return [quantity for quantity in self.quantities if quantity.measure in measures]

    @cached_property
    def things(self) -> list[tuple[str, re.Match[str]]]:
        return longest_matches("things", self.words)

    @cached_property
    def sentences(self) -> list[Span]:
        return self._cut_at(sentence_ends(self.words))

    @cached_property
    def clauses(self) -> list[Span]:
        """A joining word opens the clause that it introduces."""
        joins = [
            match.start() for pattern in (_COMMA, cue("joiner")) for match in pattern.finditer(self.words)
        ]
        phrases = [*(match for _, match in self.things), *self.find("unbroken")]
        free = [cut for cut in joins if not any(m.start() < cut < m.end() for m in phrases)]
        return self._cut_at([*free, *(sentence.end for sentence in self.sentences)])

    def _cut_at(self, cuts: list[int]) -> list[Span]:
        spans, start = [], 0
        for cut in sorted({*cuts, len(self.text)}):
            if re.search(r"[\w#]", self.words[start:cut]):
                spans.append(Span(start, cut))
                start = cut
        return spans or [self.whole]

    def sentence(self, at: int) -> Span:
        return _holding(self.sentences, at)

    def clause(self, at: int) -> Span:
        return _holding(self.clauses, at)

    def find(self, concept: str, within: Span | None = None) -> list[re.Match[str]]:
        within = within or self.whole
        return list(cue(concept).finditer(self.words, within.start, within.end))

    def has(self, concept: str, within: Span | None = None) -> bool:
        within = within or self.whole
        return bool(cue(concept).search(self.words, within.start, within.end))

    def says(self, concept: str, within: Span | None = None) -> bool:
        """Has the cue, and does not deny it."""
        return any(not self.is_negated(match.start()) for match in self.find(concept, within))

    def states(self, concept: str) -> bool:
        """Says it outside the clause that asks: "are we done?" does not say that we are."""
        asking = [each for each in self.clauses if self.is_question(each)]
        asking = [each for each in asking if not cue("joiner").match(self.words[each.start :].lstrip(" ,"))]
        return any(self.says(concept, clause) for clause in self.clauses if clause not in asking)

    def denies(self, concept: str, within: Span | None = None) -> bool:
        return any(self.is_negated(match.start()) for match in self.find(concept, within))

    def precedes(self, concept: str, at: int, skip: int = 0) -> bool:
        """The cue comes just before this place in its clause, with at most ``skip`` words between."""
        found = self.find(concept, Span(self.clause(at).start, at))
        return any(len(self.words[match.end() : at].split()) <= skip for match in found)

    def follows(self, concept: str, at: int, skip: int = 0) -> bool:
        found = self.find(concept, Span(at, self.clause(max(at - 1, 0)).end))
        return any(len(self.words[at : match.start()].split()) <= skip for match in found)

    def is_negated(self, at: int) -> bool:
        """A negation reaches a few words on in its clause, and along a list joined by "or"."""
        for match in self.find("negation", Span(self.clause(at).start, at)):
            between = self.words[match.end() : at].split(" or ")[-1]
            is_idiom = cue("not_a_negation").match(self.words, match.start())
            if not is_idiom and not cue("ends_negation").search(between) and len(between.split()) <= 4:
                return True
        return False

    def is_question(self, sentence: Span) -> bool:
        text = cue("by_the_way").sub("", self.words[sentence.start : sentence.end]).strip(" ,")
        is_inverted = cue("question_opening").match(text) and not cue("statement_opening").match(text)
        return text.endswith("?") or bool(is_inverted)

    @property
    def asks(self) -> bool:
        return any(self.is_question(sentence) for sentence in self.sentences) or self.has("question_anywhere")

    def is_only(self, concept: str, beside: str = "filler") -> bool:
        """It says this, and nothing more."""
        rest = cue("filler").sub("", cue(beside).sub("", cue(concept).sub("", self.words)))
        return self.has(concept) and not re.search(r"[\w#?]", rest)

    def hints_at(self, concept: str) -> bool:
        return bool(group("hints")[concept].search(self.words))

    def opens_with(self, concept: str) -> bool:
        return bool(cue(concept).match(self.words.lstrip(" ,.")))


def _holding(spans: list[Span], at: int) -> Span:
    return spans[min(bisect_right(spans, at, key=attrgetter("end")), len(spans) - 1)]
