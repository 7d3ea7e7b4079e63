"""What a conversation remembers, and what one turn has to work with."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from assistant.dialogue.answer import Answer
from assistant.reading.message import Message
from assistant.reading.project import Description
from assistant.reading.site import Cover, Rain, read_permits
from assistant.reading.violations import Violations
from assistant.rules.appeals import Action
from assistant.rules.facts import Fact, Permit, PermitDates
from assistant.staff import Records


@dataclass(frozen=True)
class State:
    description: Description = field(default_factory=Description)
    dates: PermitDates = field(default_factory=PermitDates)
    rain: Rain = field(default_factory=Rain)
    cover: Cover = field(default_factory=Cover)
    violations: Violations = field(default_factory=Violations)
    action: Action | None = None
    permit: Permit | None = None  # the one under discussion
    screened: frozenset[Permit] = frozenset()  # the permits that the person asked whether they need
    last_event: str | None = None  # the date that a correction would revise
    route: str | None = None  # of the last answer on our subject
    open_route: str | None = None  # the last that takes facts, which a short reply returns to
    asked: Fact | None = None
    last: Answer | None = None


@dataclass
class Turn:
    message: Message
    state: State
    today: date
    records: Records
    follows_up: bool = False  # the message adds to the last question rather than asking a new one
    has_read_project: bool = False

    def remember(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    @property
    def builds_on_earlier(self) -> bool:
        return self.follows_up or self.message.revises or self.message.has("back")

    @property
    def named(self) -> set[Permit]:
        named = read_permits(self.message)
        if not named and self.message.has("other_permit"):
            return set(Permit) - {self.state.permit or Permit.EROSION}
        return named
