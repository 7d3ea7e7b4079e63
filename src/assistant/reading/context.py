"""What the conversation so far means for the next message."""

from dataclasses import dataclass, field

from assistant.case import Case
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
