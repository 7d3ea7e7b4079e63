"""The search on Read the ordinance: by citation, by whole words, and by meaning."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup

from assistant import retrieval
from assistant.dialogue.text.citations import read_citation
from assistant.dialogue.text.naming import title
from assistant.dialogue.text.occurrences import occurrences
from assistant.dialogue.text.request import OF_A_REQUEST
from assistant.law import Clause, Law, load_ordinance, load_summaries
from assistant.rules.display import counted
from assistant.web.bridge import clause_link, page_link
from assistant.web.text import Content, tag

if TYPE_CHECKING:
    from assistant.retrieval import Library

MOST_RESULTS = 25
MOST_BY_MEANING = 5
NEAR_ENOUGH, NEAR_THE_BEST = 0.45, 0.12  # a cosine, and a distance from the best score


@dataclass(frozen=True)
class Result:
    clause: Clause
    in_plain_words: bool = False  # our summary has the words or the meaning, and the clause itself has not


def search(query: str, law: Law, library: "Library | None") -> list[Result]:
    """The likeliest first. While the models load there is no `library`, and only words are matched."""
    cited = read_citation(query, law)
    if cited and cited.is_formal and not cited.rest.beyond(OF_A_REQUEST):
        return [Result(each) for each in (*(ref.clause for ref in cited.references), cited.other) if each]
    wanted = set(retrieval.stems(query))
    meant = list(_by_meaning(query, library)) if library else []
    rank = {clause.id: place for place, clause in enumerate(meant)}
    in_order = [each.clause for each in occurrences(query)]
    in_any_order = [clause for clause, own, _ in _stems() if wanted and wanted <= own]
    in_text = sorted([*in_order, *in_any_order], key=lambda clause: rank.get(clause.id, len(meant)))
    in_ours = [clause for clause, _, ours in _stems() if wanted and wanted <= ours]
    results = {clause.id: Result(clause) for clause in in_text}
    for clause in (*meant, *in_ours[:MOST_BY_MEANING]):
        results.setdefault(clause.id, Result(clause, in_plain_words=True))
    return list(results.values())


def _by_meaning(query: str, library: "Library") -> Iterator[Clause]:
    hits = [hit for hit in library.search(query) if hit.kind == "clause"]
    for hit in hits[:MOST_BY_MEANING]:
        if hit.similarity >= NEAR_ENOUGH and hit.score >= hits[0].score - NEAR_THE_BEST:
            yield load_ordinance().clause(hit.id)


@cache
def _stems() -> list[tuple[Clause, set[str], set[str]]]:
    """Each clause with the stems of its own words, and of our words for it, which are those people use."""
    summaries, found = load_summaries(), []
    for clause in load_ordinance().walk():
        summary = summaries.get(clause.id)
        ours = " ".join([summary.summary, *summary.questions]) if summary else ""
        own = set(retrieval.stems(f"{clause.heading} {clause.text}"))
        found.append((clause, own, set(retrieval.stems(ours))))
    return [each for each in found if each[0].depth]


def results_html(query: str, results: Sequence[Result], law: Law) -> Markup:
    if not results:
        ask = page_link("", "ask in your own words")
        return tag("p", "No clause was found for those words. Try others, or ", ask, ".", role="status")
    wanted = set(retrieval.stems(query))
    more = f"; the first {MOST_RESULTS} are shown" if len(results) > MOST_RESULTS else ""
    count = tag("p", f"{counted(len(results), 'clause')} found{more}.", role="status")
    return count + tag("ul.hits", (_result(each, wanted, law) for each in results[:MOST_RESULTS]))


def _result(result: Result, wanted: set[str], law: Law) -> Markup:
    clause = result.clause
    name = title(clause) if clause.depth > 1 and not clause.terms else ""
    shown: Content = _marked(clause.text or "; ".join(filter(None, map(title, clause.children))), wanted)
    if clause.missing:
        shown = "Missing from our copy."
    elif result.in_plain_words:
        shown = ["In plain words: ", _marked(load_summaries(law.figures)[clause.id].summary, wanted)]
    return tag(
        "li",
        clause_link(clause.id, law.label(clause.id), name and f": {name}"),
        tag("p", shown),
        (tag("p", tag("strong", note)) for note in law.amendment_notes([clause.id])),
    )


def _marked(text: str, wanted: set[str]) -> list[Content]:
    pieces: list[Content] = []
    end = 0
    for word in retrieval.words_in(text):
        if word.stem in wanted:
            pieces += [text[end : word.start], tag("mark", text[word.start : word.end])]
            end = word.end
    return [*pieces, text[end:]]
