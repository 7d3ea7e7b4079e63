"""Open questions: the clause that answers, in plain words, or a document that staff added."""

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from assistant.dialogue.answer import Answer
from assistant.dialogue.wording import paragraphs
from assistant.law import Citation, load_ordinance, load_summaries
from assistant.reading.message import Message
from assistant.reading.text import normalise
from assistant.reading.vocabulary import cue
from assistant.rules import Permit

if TYPE_CHECKING:
    from assistant.retrieval import DocumentHit, Hit

RELATED_WITHIN = 0.12  # of the best score


@cache
def _terms() -> list[tuple[re.Pattern[str], str]]:
    """Defined terms, longest first, each with the first clause that defines it."""
    found: dict[str, str] = {}
    for clause in load_ordinance().walk():
        for term in clause.terms:
            words = normalise(term)
            for spelling in (
                words,
                re.sub(r" (?:order|area|feature|surface|construction activity|jurisdiction)$", "", words),
            ):
                found.setdefault(spelling, clause.id)
    return [
        (re.compile(rf"\b{re.escape(term).replace(re.escape(' '), ' ?')}s?\b"), found[term])
        for term in sorted(found, key=len, reverse=True)
    ]


def _is_asked_about(message: Message, start: int, end: int) -> bool:
    text = message.text
    if message.follows("makes_a_compound", end):
        return False  # "erosion permit" does not ask what erosion is
    is_all_it_says = not re.search(r"\w", cue("filler").sub("", text[:start] + text[end:]))
    return (
        is_all_it_says
        or text[start - 1 : start] == '"'
        or message.precedes("asks_term", start, skip=2)
        or message.follows("asks_term_after", end, skip=1)
        or (message.has("contrast") and " " in text[start:end])
    )


def terms_asked_about(message: Message) -> list[str]:
    """The definitions of the terms that the message asks the meaning of."""
    text, named = message.text, list[str]()
    for pattern, clause_id in _terms():
        named += [clause_id for match in pattern.finditer(text) if _is_asked_about(message, *match.span())]
        text = pattern.sub(lambda match: "_" * len(match[0]), text)  # a term inside a longer one is not meant
    return list(dict.fromkeys(named))[:2]


def _explained(clause_id: str, permit: Permit | None) -> tuple[str, list[str]]:
    """The summary and its clauses; both articles' where they differ."""
    summaries = load_summaries()
    own = summaries[clause_id]
    if own.twin is None:
        return own.summary, [clause_id]
    pair = sorted([clause_id, own.twin], reverse=permit is Permit.STORMWATER)
    first, second = (summaries[each] for each in pair)
    differs = first.differs or second.differs
    if first.summary == second.summary:
        return paragraphs(first.summary, differs or ""), pair
    names = {"1": "Article 1 (erosion control)", "2": "Article 2 (stormwater)"}
    both = [f"{names[each[0]]}: {summaries[each].summary}" for each in pair]
    return paragraphs(*both, differs or ""), pair


def passage(clause_ids: Sequence[str], hits: Sequence["Hit"], permit: Permit | None) -> Answer:
    parts = [_explained(clause_id, permit) for clause_id in clause_ids]
    cited = [clause for _, clauses in parts for clause in clauses]
    related = [
        hit.id for hit in hits[:4] if hit.kind == "clause" and hit.score >= hits[0].score - RELATED_WITHIN
    ]
    ordinance = load_ordinance()
    return Answer(
        kind="passage",
        text=paragraphs(*dict.fromkeys(text for text, _ in parts)),
        citations=tuple(ordinance.cite(clause) for clause in list(dict.fromkeys([*cited, *related]))[:5]),
    )


def _cited(hit: "DocumentHit") -> Citation:
    place = f"page {hit.passage.page}" if hit.passage.page else hit.passage.heading
    label = ", ".join(filter(None, (hit.title, place)))
    return Citation(article=None, label=label, page=hit.passage.page, quote=hit.passage.text)


def with_documents(answer: Answer, hits: Sequence["DocumentHit"]) -> Answer:
    """Show what an added document says. It never changes a finding."""
    citations = tuple(map(_cited, hits))
    note = (
        f"A document that staff added may answer this: {citations[0].label}. It is not part of the "
        "ordinance; its passage is quoted with the sources."
    )
    if answer.kind == "out_of_scope":
        return Answer(kind="passage", text=note, citations=citations)
    if answer.kind == "not_in_text":
        changes = {
            "kind": "passage",
            "text": paragraphs(note, answer.text),
            "citations": (*citations, *answer.citations),
            "understood": True,
        }
        return answer.model_copy(update=changes)
    return answer.model_copy(
        update={"text": paragraphs(answer.text, note), "citations": (*answer.citations, *citations)}
    )
