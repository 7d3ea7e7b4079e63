"""An open question, answered by the statement of a clause that bears on it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from assistant.dialogue.answer import Answer
from assistant.dialogue.text.lists import list_of
from assistant.dialogue.text.naming import ARTICLE_NAMES, counterpart
from assistant.dialogue.text.phrase import NUMBERED, Phrase, vocabulary
from assistant.law import Clause, Law, VillageRuling, load_ordinance, load_points, load_summaries
from assistant.retrieval import words_in
from assistant.rules import Permit

if TYPE_CHECKING:
    from assistant.retrieval import Hit

RELATED_WITHIN = 0.08  # of the best score
MOST_RELATED = 2
_ASKS_FOR_A_LIST = vocabulary("""
    list all every conditions criteria situations cases circumstances reasons grounds requirements findings
    exemptions triggers thresholds duties obligations checklist prove
""")
_TOO_GENERAL = {"home", "site", "build", "construct", "farm", "larg", "panel", "of", "permit"}


def passage(message: str, hits: Sequence["Hit"], permit: Permit | None, law: Law) -> Answer:
    """`hits` are the library's for this message, and hold at least one clause."""
    phrase = Phrase.of(message)
    best, *others = (hit for hit in hits if hit.kind == "clause")
    article = article_meant(phrase, permit)
    clause_id = in_article(best.id, article)
    summaries = load_summaries(law.figures)
    is_same = summaries[clause_id].summary == summaries[best.id].summary
    has_point = best.point is not None and (is_same or bool(load_ordinance().clause(best.id).terms))
    is_listed = phrase.has(_ASKS_FOR_A_LIST) and phrase.has(vocabulary("what which list give checklist"))
    if not has_point and is_listed and (whole := list_of(clause_id, law)):
        return whole.model_copy(update={"kind": "passage"})
    said = [summaries[best.id].points[best.point or 0].say] if has_point else []
    answer = explained(clause_id, said, phrase, article, law)
    near = [in_article(hit.id, article) for hit in others if hit.score >= best.score - RELATED_WITHIN]
    citations = dict.fromkeys([*answer.citations, *map(law.cite, near[:MOST_RELATED])])
    return answer.model_copy(update={"citations": tuple(citations)})


def article_meant(phrase: Phrase, permit: Permit | None) -> int | None:
    """The message's own word comes before the conversation's."""
    if phrase.articles:
        return phrase.article
    return None if permit is None else 2 if permit is Permit.STORMWATER else 1


def in_article(clause_id: str, article: int | None) -> str:
    twin = load_summaries()[clause_id].twin
    return twin if twin and load_ordinance().clause(twin).article == article else clause_id


def explained(clause_id: str, said: Sequence[str], phrase: Phrase, article: int | None, law: Law) -> Answer:
    """Open with the Village's ruling, else the points `said`, else the summary; the rest are notes."""
    summaries = load_summaries(law.figures)
    clause, own = load_ordinance().clause(clause_id), summaries[clause_id]
    rulings = law.rulings_on([clause_id])
    asked = [ruling for ruling in rulings if _is_asked_about(ruling, phrase)]
    opening = " ".join([f"{law.meaning(each)} That is the Village's ruling." for each in asked] or said)
    text = [opening or own.summary]
    notes = [own.summary] if opening else []
    if own.twin and own.differs:
        # Definitions that differ are shown both ways, unless the question is about one article.
        (text if clause.terms and not (article or opening) else notes).append(own.differs)
        notes.append(f"{ARTICLE_NAMES[3 - clause.article]}: {summaries[own.twin].summary}")
    if clause.terms and phrase.has(NUMBERED) and phrase.article == 3 - clause.article:
        text[0] = f"Only Article {clause.article} defines it. {text[0]}"
    if lost := _lost_counterpart(clause, article):
        text.insert(0, f"For stormwater I cannot say: {lost.label} is missing from our copy.")
        text[1] = f"{ARTICLE_NAMES[1]}: {text[1]}"
    notes += [f"{each.label}: {law.meaning(each)}" for each in rulings if each not in asked]
    return Answer(
        kind="not_in_text" if lost else "passage",
        text="\n\n".join(text),
        notes=(*notes, *law.amendment_notes([clause_id])),
        citations=(*map(law.cite_ruling, asked), *map(law.cite, filter(None, (clause_id, own.twin)))),
    )


def _lost_counterpart(clause: Clause, article: int | None) -> Clause | None:
    """The stormwater clause that was asked for, where our copy lacks it."""
    other = counterpart(clause)
    return other if article == 2 and other and other.missing else None


def _is_asked_about(ruling: VillageRuling, phrase: Phrase) -> bool:
    subject = {word.stem for word in words_in(load_points()[ruling.point].title)} - _TOO_GENERAL
    return any(word.stem in subject for word in words_in(phrase.text))
