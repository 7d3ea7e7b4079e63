"""The ordinance as data: clauses, citations and what we know about them."""

from assistant.law.clause import Citation, Clause
from assistant.law.figures import SQ_FT_PER_ACRE, Figure, Interpretation, load_figures, load_interpretations
from assistant.law.files import Entry, KnowledgeError, data_path, read_knowledge
from assistant.law.ordinance import ClauseId, Ordinance, load_ordinance
from assistant.law.provisions import Duty, Stage, load_duties, load_provisions

__all__ = [
    "SQ_FT_PER_ACRE",
    "Citation",
    "Clause",
    "ClauseId",
    "Duty",
    "Entry",
    "Figure",
    "Interpretation",
    "KnowledgeError",
    "Ordinance",
    "Stage",
    "data_path",
    "load_duties",
    "load_figures",
    "load_interpretations",
    "load_ordinance",
    "load_provisions",
    "read_knowledge",
]
