"""Plain-language summaries of the clauses, paired across the two articles."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Self

from pydantic import model_validator

from assistant.law.figures import Figures, Template, load_figures
from assistant.law.files import Entry, KnowledgeError, data_path, read_knowledge
from assistant.law.ordinance import ClauseId, load_ordinance
from assistant.law.questions import Questions


class Statement(Entry):
    """A practical point of a clause, which stands alone as the answer to its `questions`.

    `about` is a comma-separated list of the words that call for it beside a defined term.
    """

    say: Template
    about: str = ""
    questions: Questions


class Summary(Entry):
    """`twin` is the other article's clause on the subject; `differs` says how they part."""

    summary: str
    questions: list[str]  # those of its points too
    title: str = ""
    points: tuple[Statement, ...] = ()
    twin: str | None = None
    differs: str | None = None

    def filled(self, figures: Figures) -> "Summary":
        changes = {
            "summary": figures.fill(self.summary),
            "points": tuple(each.model_copy(update={"say": figures.fill(each.say)}) for each in self.points),
            "differs": self.differs and figures.fill(self.differs),
        }
        return self.model_copy(update=changes)


class _Written(Entry):
    """An entry as it stands in a file. A pair is declared on one side only."""

    title: str = ""
    summary: Template = ""
    questions: Questions | None = None
    points: tuple[Statement, ...] = ()
    twin: ClauseId | None = None
    differs: Template | None = None
    same_as: ClauseId | None = None

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.same_as and self.model_fields_set != {"same_as"}:
            raise ValueError("same_as takes no other field")
        if not self.same_as and not (self.summary and self.questions):
            raise ValueError("needs summary and questions, or same_as")
        if self.differs and not self.twin:
            raise ValueError("differs needs a twin")
        return self

    def as_summary(self) -> Summary:
        questions = [*(self.questions or ()), *(each for point in self.points for each in point.questions)]
        return Summary(summary=self.summary, questions=questions, title=self.title, points=self.points)


@lru_cache(maxsize=8)
def load_summaries(figures: Figures | None = None) -> dict[str, Summary]:
    """Summaries by clause id, in the ordinance's order, with `figures` or else those of the printed text."""
    return {clause_id: entry.filled(figures or load_figures()) for clause_id, entry in _templates().items()}


@cache
def _templates() -> dict[str, Summary]:
    """Each pair is set on both sides."""
    ordinance = load_ordinance()
    entries: dict[str, tuple[str, _Written]] = {}
    for place, clause_id, entry in _read_entries():
        if clause_id in entries:
            raise KnowledgeError(f"{place}: repeats {entries[clause_id][0]}")
        entries[clause_id] = place, entry

    summaries = {
        clause_id: entry.as_summary() for clause_id, (_, entry) in entries.items() if entry.questions
    }
    for clause_id, (place, entry) in entries.items():
        twin = entry.same_as or entry.twin
        if twin is None:
            continue
        if twin not in summaries:
            raise KnowledgeError(f"{place}: {twin} has no summary of its own")
        if ordinance.clause(twin).article == ordinance.clause(clause_id).article:
            raise KnowledgeError(f"{place}: {twin} is in the same article")
        own, other = summaries.get(clause_id, summaries[twin]), summaries[twin]
        if own.twin or other.twin:
            raise KnowledgeError(f"{place}: it or {twin} is paired already")
        summaries[clause_id] = own.model_copy(update={"twin": twin, "differs": entry.differs})
        summaries[twin] = other.model_copy(update={"twin": clause_id, "differs": entry.differs})
    return {clause.id: summaries[clause.id] for clause in ordinance.walk() if clause.id in entries}


def _read_entries() -> Iterator[tuple[str, str, _Written]]:
    paths = sorted(data_path("knowledge", "summaries").glob("*.yaml"))
    if not paths:
        raise KnowledgeError("knowledge/summaries: no .yaml file found")
    for path in paths:
        name = f"summaries/{path.name}"
        for clause_id, entry in read_knowledge(name, dict[ClauseId, _Written]).items():
            yield f"knowledge/{name}: {clause_id}", clause_id, entry
