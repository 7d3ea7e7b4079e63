"""The clause tree of Title 10, Chapter 9."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Annotated

from pydantic import AfterValidator

from assistant.law.clause import Citation, Clause
from assistant.law.files import Entry, KnowledgeError, read_data
from assistant.law.quoting import quote, sentences


class ContentsPage(Entry):
    page: int
    text: str


class _Tree(Entry):
    title: str
    contents: tuple[ContentsPage, ...]
    articles: tuple[Clause, ...]


class Ordinance:
    """Look up, walk and cite clauses by id."""

    def __init__(self, tree: _Tree) -> None:
        self.title = tree.title
        self.contents = tree.contents
        self.articles = tree.articles
        self._clauses: dict[str, Clause] = {}
        for clause in self.walk():
            if self._clauses.setdefault(clause.id, clause) is not clause:
                raise KnowledgeError(f"ordinance/clauses.yaml: {clause.id}: the id is repeated")
        self._cite = lru_cache(maxsize=2048)(self._citation)

    def __contains__(self, clause_id: object) -> bool:
        return clause_id in self._clauses

    def walk(self) -> Iterator[Clause]:
        """Every clause in reading order, the two articles and the missing sections included."""
        for article in self.articles:
            yield from article.walk()

    def clause(self, clause_id: str) -> Clause:
        if clause_id not in self._clauses:
            raise KeyError(f"the ordinance has no clause {clause_id!r}")
        return self._clauses[clause_id]

    def parent(self, clause_id: str) -> Clause | None:
        """The clause one level up; None for an article."""
        return self._clauses.get(self.clause(clause_id).id.rpartition(".")[0])

    def full_text(self, clause_id: str) -> str:
        """The words of a clause and all below it; empty for a missing one."""
        return " ".join(sentence.text for sentence in sentences(self.clause(clause_id)))

    def cite(self, clause_id: str, words: str | None = None) -> Citation:
        """Cite a clause. A long one is cut to the sentences around `words`, or to its opening."""
        return self._cite(clause_id, words)

    def _citation(self, clause_id: str, words: str | None) -> Citation:
        clause = self.clause(clause_id)
        text, page = quote(clause, self.parent(clause_id), words)
        return Citation(
            article=clause.article, label=clause.label, page=page, quote=text, clause_id=clause_id
        )


@cache
def load_ordinance() -> Ordinance:
    return Ordinance(read_data("ordinance", "clauses.yaml", _Tree))


def _existing(clause_id: str) -> str:
    if clause_id not in load_ordinance():
        raise ValueError(f"the ordinance has no clause {clause_id!r}")
    return clause_id


ClauseId = Annotated[str, AfterValidator(_existing)]
"""A field that must name a clause of the ordinance."""
