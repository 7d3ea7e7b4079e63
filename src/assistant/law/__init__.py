"""The ordinance as data: clauses, citations and what we know about them."""

from assistant.law.amendments import Amendment
from assistant.law.clause import Citation, Clause
from assistant.law.figures import (
    SQ_FT_PER_ACRE,
    Figure,
    Figures,
    Interpretation,
    load_figures,
    load_interpretations,
)
from assistant.law.files import Entry, KnowledgeError, data_path, read_knowledge
from assistant.law.in_force import BASE_LAW, Law
from assistant.law.ordinance import ClauseId, Ordinance, load_ordinance
from assistant.law.provisions import Duty, load_duties, load_provisions
from assistant.law.rulings import Point, VillageRuling, load_points
from assistant.law.silences import Silence, load_silences
from assistant.law.statements import Stage
from assistant.law.summaries import Summary, load_summaries
from assistant.law.village import Holiday, Village, VillageFact, load_village

__all__ = [
    "BASE_LAW",
    "SQ_FT_PER_ACRE",
    "Amendment",
    "Citation",
    "Clause",
    "ClauseId",
    "Duty",
    "Entry",
    "Figure",
    "Figures",
    "Holiday",
    "Interpretation",
    "KnowledgeError",
    "Law",
    "Ordinance",
    "Point",
    "Silence",
    "Stage",
    "Summary",
    "Village",
    "VillageFact",
    "VillageRuling",
    "data_path",
    "load_duties",
    "load_figures",
    "load_interpretations",
    "load_ordinance",
    "load_points",
    "load_provisions",
    "load_silences",
    "load_summaries",
    "load_village",
    "read_knowledge",
]
