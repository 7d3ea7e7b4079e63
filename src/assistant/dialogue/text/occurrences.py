"""Where a word or phrase occurs in the ordinance."""

from dataclasses import dataclass
from functools import cache

from assistant.dialogue.answer import Answer
from assistant.dialogue.text.naming import section_of, title
from assistant.dialogue.text.showing import bullets
from assistant.law import Clause, Law, load_ordinance
from assistant.retrieval import words_in
from assistant.rules.display import counted

MOST_LISTED = 10
_UNSEARCHED = (
    "I cannot search the missing pages of Article 2, or the Village's separate requirements document."
)


@dataclass(frozen=True)
class Occurrence:
    clause: Clause
    words: str  # as the clause has them


@cache
def _searchable() -> list[tuple[Clause, str, str]]:
    """Each clause, its own words, and their stems between spaces."""
    texts = [(each, f"{each.heading} {each.text}") for each in load_ordinance().walk() if each.depth]
    return [(clause, text, _spaced(text)) for clause, text in texts]


def _spaced(text: str) -> str:
    return f" {' '.join(word.stem for word in words_in(text))} "


def occurrences(wanted: str) -> list[Occurrence]:
    """The clauses that hold these whole words in this order, with any ending."""
    stems, found = _spaced(wanted), []
    for clause, text, held in _searchable() if stems.strip() else ():
        if (place := held.find(stems)) >= 0:
            words = words_in(text)[held.count(" ", 0, place) :][: len(stems.split())]
            found.append(Occurrence(clause, text[words[0].start : words[-1].end]))
    return found


def where_it_occurs(wanted: str, article: int | None, law: Law) -> Answer:
    everywhere = occurrences(wanted)
    found = [each for each in everywhere if article in (None, each.clause.article)]
    scope = f"Article {article}" if article else "the ordinance"
    if not found:
        elsewhere = f" It is in {everywhere[0].clause.label}." if everywhere else ""
        text = f"“{wanted}” does not appear in our copy of {scope}.{elsewhere}"
        return Answer(kind="not_in_text", text=text, notes=() if article == 1 else (_UNSEARCHED,))
    lead = f"“{wanted}” appears in {counted(len(found), 'clause')} of {scope}"
    if len(found) <= MOST_LISTED:
        text = bullets(f"{lead}:", (_place(each.clause, law) for each in found))
    else:
        sections = [section_of(each.clause).label for each in found]
        lines = (f"{label}: {counted(sections.count(label), 'clause')}" for label in dict.fromkeys(sections))
        text = bullets(f"{lead}, in these sections:", lines)
    held = [each for each in found if not each.clause.missing] or found
    return Answer(
        kind="not_in_text" if held[0].clause.missing else "passage",
        text=text,
        notes=() if article == 1 else (_UNSEARCHED,),
        citations=tuple(law.cite(each.clause.id, each.words) for each in held[:MOST_LISTED]),
    )


def _place(clause: Clause, law: Law) -> str:
    name = title(clause) if clause.depth > 1 and not clause.terms else ""
    where = "missing from our copy" if clause.missing else f"page {clause.page}"
    return ", ".join(filter(None, (law.label(clause.id), name, where)))
