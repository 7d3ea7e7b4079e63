"""Quote a document that staff added, where it answers better than the ordinance does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from assistant import retrieval
from assistant.dialogue.answer import Answer
from assistant.law import Citation, load_ordinance
from assistant.law.prose import split_sentences
from assistant.reading.text import normalise

if TYPE_CHECKING:
    from assistant.retrieval import DocumentHit

# An excerpt must hold this share of the question's words, and its passage be this near in meaning.
EVERY_WORD = (1.0, 0.25)
MOST_WORDS = (0.75, 0.45)
PLAINLY = (1.0, 0.62)  # in a gap, enough even with no figure or word that the ordinance lacks
NEAR_IN_A_GAP = (0.6, 0.6)
WITH_THE_QUANTITY = (0.65, 0.45)
IN_OTHER_WORDS = (0.4, 0.55)  # with the quantity, in a gap
MOST_QUOTED_WORDS = 60

_DOLLARS = r"\$ ?\d"
_DAYS = r"(?:\d\)?|once|every)[ -](?:\w+ ){0,2}(?:hour|day|week|month|year)"
_LENGTH = r"\d\)?[ -]?(?:inch|foot|feet|ft|yard|\")|(?:feet|inches)\b[^.]*\d"
# What a question for a quantity must be answered with.
_QUANTITIES = [
    (re.compile(asks), re.compile(gives))
    for asks, gives in (
        (
            r"\bhow much (?:is|are|does|do|will|would|for|of a|money|bond)\b|\b(?:costs?|price|amount)\b",
            _DOLLARS,
        ),
        (r"\bhow (?:big|large)\b.*\b(?:bond|deposit|fee|guarantee|credit)\b", _DOLLARS),
        (r"\b(?:minimum|maximum) (?:bond|deposit|fee)|\bwhat is the [\w ]*(?:fee|deposit)\W*$", _DOLLARS),
        (r"\bhow (?:soon|often|fast|quickly|many (?:days|hours|weeks))\b|\bdeadline\b", _DAYS),
        (r"\bhow (?:high|tall)\b", rf"^(?=.*\b(?:high|height|tall|above)).*(?:{_LENGTH})"),
        (r"\bhow deep\b", rf"^(?=.*\b(?:deep|depth|into|below|embed|buri|trench)).*(?:{_LENGTH})"),
        (r"\bhow wide\b", rf"^(?=.*\b(?:wide|width|buffer|setback)).*(?:{_LENGTH})"),
        (r"\bhow (?:close|thick|many feet|far(?! ahead| in advance))\b", _LENGTH),
        (r"\bhow long\b", f"{_DAYS}|{_LENGTH}"),
        (r"\bhow (?:much|many|big|large|steep)\b|\bwhat (?:size|percent\w*)\b", r"\d"),
    )
]


@dataclass(frozen=True)
class _Question:
    stems: frozenset[str]
    quantity: re.Pattern[str] | None  # what the answer must hold

    @classmethod
    def of(cls, message: str) -> "_Question":
        text = normalise(message)
        quantity = next((gives for asks, gives in _QUANTITIES if asks.search(text)), None)
        return cls(frozenset(retrieval.subject_stems(message)), quantity)

    def held_by(self, text: str) -> frozenset[str]:
        return self.stems & frozenset(retrieval.stems(text))

    def is_measured_by(self, text: str) -> bool:
        return bool(self.quantity and self.quantity.search(normalise(text)))


def with_documents(answer: Answer, message: str, documents: Sequence["DocumentHit"]) -> Answer:
    """`documents` are the document library's hits for this message. No finding ever changes."""
    is_decided = any(
        value != "depends" or name.endswith("_permit") for name, value in answer.findings.items()
    )
    if not documents or is_decided:
        return answer
    question = _Question.of(message)
    quotable = [(hit, _excerpt(question, hit.passage.text)) for hit in documents]
    answering = [(hit, excerpt) for hit, excerpt in quotable if _answers(question, hit, excerpt, answer)]
    best = max(answering, key=lambda each: len(question.held_by(each[1])), default=None)
    return _led_by(*best, answer) if best else answer


def _is_a_gap(answer: Answer) -> bool:
    return answer.kind in ("not_in_text", "out_of_scope") or not answer.understood


def _excerpt(question: _Question, text: str) -> str:
    """The sentence or table row that bears most on the question, and the next if it adds to it."""
    parts = [sentence for line in text.splitlines() for sentence in split_sentences(line)]
    held = [question.held_by(part) for part in parts]
    measured = [question.is_measured_by(part) for part in parts]

    def worth(rows: range) -> tuple[int, int]:
        words = sum(len(parts[row].split()) for row in rows)
        shared = frozenset().union(*(held[row] for row in rows))
        is_short = len(rows) == 1 or words <= 1.5 * MOST_QUOTED_WORDS
        return is_short * (len(shared) + 2 * any(measured[row] for row in rows)), -len(rows)

    best = max(
        (range(at, min(at + size, len(parts))) for at in range(len(parts)) for size in (1, 2)), key=worth
    )
    start, stop = best.start, best.stop
    # Rows on the same thing are read together, and a heading needs what follows it.
    while stop < len(parts) and (held[stop] >= held[start] or len(parts[stop - 1].split()) < 5):
        if len(" ".join(parts[start : stop + 1]).split()) > MOST_QUOTED_WORDS:
            break
        stop += 1
    begins = text.index(parts[start])
    return text[begins : text.index(parts[stop - 1], begins) + len(parts[stop - 1])]


def _answers(question: _Question, hit: "DocumentHit", excerpt: str, answer: Answer) -> bool:
    if not question.stems or (question.quantity and not question.is_measured_by(excerpt)):
        return False
    held = question.held_by(f"{hit.passage.heading or ''} {excerpt}")

    def reaches(share: float, similarity: float) -> bool:
        return len(held) >= share * len(question.stems) and hit.similarity >= similarity

    is_gap, is_on_it = _is_a_gap(answer), reaches(*EVERY_WORD) or reaches(*MOST_WORDS)
    if question.quantity and (is_gap or not question.is_measured_by(answer.text)):
        return is_on_it or reaches(*WITH_THE_QUANTITY) or (is_gap and reaches(*IN_OTHER_WORDS))
    own_words = held - _ordinance_stems()
    if is_gap:
        return reaches(*PLAINLY) or (bool(own_words) and (is_on_it or reaches(*NEAR_IN_A_GAP)))
    return is_on_it and bool(own_words - question.held_by(answer.text))


def _led_by(hit: "DocumentHit", excerpt: str, answer: Answer) -> Answer:
    passage = hit.passage
    label = ", ".join(filter(None, (hit.title, passage.heading)))
    citation = Citation(article=None, label=label, page=passage.page, quote=passage.text)
    lead = f"{hit.title} says: “{excerpt}”\n\nThat is a document that staff added, not the ordinance."
    if answer.kind == "out_of_scope" or not answer.understood:
        return Answer(kind="passage", text=lead, citations=(citation,))
    changes = {
        "kind": "passage",
        "text": lead,
        "notes": (f"On the ordinance itself: {answer.text}", *answer.notes),
        "citations": (citation, *answer.citations),
    }
    return answer.model_copy(update=changes)


@cache
def _ordinance_stems() -> frozenset[str]:
    return frozenset(stem for clause in load_ordinance().walk() for stem in retrieval.stems(clause.text))
