"""What the conversation so far means for the next message."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from assistant.case import Case, Kind
from assistant.reading.labels import Said
from assistant.reading.site import Site
from assistant.rules.facts import Fact, Permit


@dataclass(frozen=True)
class Asked:
    """The question on screen: a fact, or the size of one part."""

    fact: Fact
    part_id: int | None = None


@dataclass(frozen=True)
class Context:
    case: Case = field(default_factory=Case)
    site: Site = field(default_factory=Site)
    permit: Permit | None = None  # the one under discussion
    subject: str | None = None  # of the last answer
    said: Said = ()
    open_subject: str | None = None  # the last that takes facts, which a bare fact returns to
    asked: Asked | None = None
    focus: int | None = None  # the part that a bare correction would revise
    last_event: str | None = None  # the date that one would
    wordings: Mapping[int, frozenset[str]] = field(default_factory=dict)  # the stems that told of each part


def focus_after(before: Case, after: Case) -> int | None:
    """The last part that was just sized, a total before any other."""
    sized = [part for part in after.parts if part.size.is_known and (part.is_work or part.about.fact)]
    fresh = [part for part in sized if (old := before.part(part.id)) is None or old.size != part.size]
    ranked = sorted(fresh, key=lambda part: (part.kind is Kind.TOTAL, part.kind is not Kind.LOT, part.id))
    return ranked[-1].id if ranked else None
