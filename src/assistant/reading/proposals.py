"""A second reader's proposal: only roles for the figures that we found, and one of our routes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from assistant.law.subjects import load_subjects
from assistant.reading.odds import NONE, Odds
from assistant.reading.tagger import Tagged

NO_ROLE = "other"
ROLES = {
    "dug": "one piece of ground that is graded, dug, filled or cleared",
    "built": "the footprint of something new that is built or paved",
    "replaced": "existing pavement that is replaced",
    "total": "all the ground that the project disturbs",
    "added": "all the new roof and pavement",
    "lot": "a lot or yard that is not all worked",
    "existing": "something that stays as it is, or someone else's work",
    NO_ROLE: "anything else",
}


@dataclass(frozen=True)
class Query:
    message: str
    figures: tuple[str, ...]  # as they stand in the message
    routes: Mapping[str, str]  # each with what it is about


@dataclass(frozen=True)
class Proposal:
    roles: tuple[str, ...]  # one for each figure
    route: str


Adviser = Callable[[Query], Proposal | None]


def query_for(written: str, tagged: Tagged) -> Query:
    figures = tuple(tagged.message.text[each.anchor.start : each.anchor.end] for each in tagged.figures)
    routes = {
        name: each.title for name, each in load_subjects().items() if not name.startswith("stormwater_")
    }
    return Query(written, figures, routes)


def as_proposed(tagged: Tagged, proposal: Proposal) -> Tagged:
    """Only a figure that is a size can be given a size's role."""
    figures = (
        replace(figure, role=Odds({NONE if role == NO_ROLE else role: 1.0}))
        if figure.quantity.measure in ("area", "length", "number")
        else figure
        for figure, role in zip(tagged.figures, proposal.roles, strict=True)
    )
    return replace(tagged, figures=tuple(figures))
