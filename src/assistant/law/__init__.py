"""The ordinance as data: clauses, citations and what we know about them."""

from assistant.law.clause import Citation, Clause
from assistant.law.files import Entry, KnowledgeError, data_path, read_knowledge
from assistant.law.ordinance import ClauseId, Ordinance, load_ordinance

__all__ = [
    "Citation",
    "Clause",
    "ClauseId",
    "Entry",
    "KnowledgeError",
    "Ordinance",
    "data_path",
    "load_ordinance",
    "read_knowledge",
]
