"""Plain-language summaries of the clauses, paired across the two articles."""

from collections.abc import Iterator
from functools import cache
from typing import Self

from pydantic import model_validator

from assistant.law.files import Entry, KnowledgeError, data_path, read_knowledge
from assistant.law.ordinance import ClauseId, load_ordinance
from assistant.law.questions import Questions


class Summary(Entry):
    """`twin` is the other article's clause on the subject; `differs` says how they part."""

    summary: str
    questions: list[str]
    twin: str | None = None
    differs: str | None = None


class _Written(Entry):
    """An entry as it stands in a file. A pair is declared on one side only."""

    summary: str = ""
    questions: Questions | None = None
    twin: ClauseId | None = None
    differs: str | None = None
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


@cache
def load_summaries() -> dict[str, Summary]:
    """Summaries by clause id, in the ordinance's order, with each pair set on both sides."""
    ordinance = load_ordinance()
    entries: dict[str, tuple[str, _Written]] = {}
    for place, clause_id, entry in _read_entries():
        if clause_id in entries:
            raise KnowledgeError(f"{place}: repeats {entries[clause_id][0]}")
        entries[clause_id] = place, entry

    summaries = {
        clause_id: Summary(summary=entry.summary, questions=entry.questions)
        for clause_id, (_, entry) in entries.items()
        if entry.questions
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
