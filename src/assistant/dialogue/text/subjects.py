"""Find the clause that a few words name, such as "the permit duration clause"."""

from collections.abc import Sequence
from functools import cache

from assistant import retrieval
from assistant.dialogue.text.naming import title
from assistant.law import Clause, load_ordinance, load_summaries

MIN_COVERAGE = 0.7  # of the words asked with, by weight
PAIRED_COVERAGE = 0.3
IN_HAND_BONUS, TITLE_BONUS, OWN_WORDS_BONUS = 1.0, 1.0, 0.3


@cache
def _index() -> "tuple[list[tuple[Clause, set[str], set[str]]], retrieval.KeywordIndex]":
    """Each clause with the stems of its title and of its text, and an index that adds our words for it."""
    summaries = load_summaries()
    entries, texts = [], []
    for clause in load_ordinance().walk():
        summary = summaries.get(clause.id)
        ours = [summary.summary, *summary.questions] if summary else []
        name, own = retrieval.stems(title(clause)), retrieval.stems(clause.text)
        entries.append((clause, set(name), set(own)))
        texts.append([*name, *own, *retrieval.stems(" ".join(ours))])
    return entries, retrieval.KeywordIndex(texts)


def clause_about(subject: str, article: int | None, in_hand: Sequence[str], is_paired: bool) -> Clause | None:
    """`is_paired` asks for a clause that both articles have, where one fits."""
    entries, index = _index()
    wanted = set(retrieval.stems(subject))
    scores, coverage = index.scores(subject), index.coverage(wanted)

    def fit(row: int) -> float:
        clause, name, own = entries[row]
        is_named = wanted == name or (wanted < name and not clause.terms)
        # "The appeals clause" is the rule; a definition is meant only by its whole term.
        return (
            float(scores[row]) * (0.6 if clause.terms else 1) * (0 if clause.missing else 1)
            + TITLE_BONUS * is_named * (0.6 if clause.missing else 1) * (1 + len(wanted) / (len(name) or 1))
            + OWN_WORDS_BONUS * (wanted <= own)
            + IN_HAND_BONUS * (clause.id in in_hand) * (1 + (wanted <= name))
        )

    rows = [
        row
        for row, (clause, _, _) in enumerate(entries)
        if clause.depth and coverage[row] >= MIN_COVERAGE and article in (None, clause.article)
    ]
    if is_paired:
        twins = {clause_id for clause_id, summary in load_summaries().items() if summary.twin}
        near = [
            row
            for row, each in enumerate(entries)
            if each[0].id in twins and coverage[row] >= PAIRED_COVERAGE
        ]
        rows = [row for row in rows if row in near] or rows or near
    return entries[max(rows, key=fit)][0] if rows else None
