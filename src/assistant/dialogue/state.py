"""What a conversation remembers, what one turn has to work with, and what it gives back."""

from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from assistant.case import Case, Command, Review
from assistant.dialogue.answer import Answer
from assistant.law import Law
from assistant.law.voice import Asker, voiced
from assistant.reading.choosing import Ask
from assistant.reading.context import Asked, Context
from assistant.reading.reader import Reading
from assistant.reading.routes import CLOCKS, SCREENING
from assistant.rules import Permit, Range
from assistant.staff import Records


@dataclass(frozen=True)
class Offer:
    """What a button does: it sends commands, and the subject is then answered again."""

    commands: tuple[Command, ...] = ()
    route: str | None = None  # where it is not the subject in hand


@dataclass(frozen=True)
class Reply:
    answer: Answer
    offers: dict[str, Offer] = field(default_factory=dict)  # by their labels, which lead the options
    asked: Asked | None = None
    because: tuple[str, ...] = ()  # the result and the steps that decide it, for "why?"
    subject: str | None = None  # where it is not the one that was routed to
    link: str | None = None  # the statement given, if any
    permits: frozenset[Permit] | None = None  # those that the talk is now about
    yes_means: str = ""  # the offer that a plain "yes" takes
    is_a_doubt: bool = False  # it asks which of two readings is right
    is_unanswered: bool = False  # by the ordinance, whatever an added document says


@dataclass(frozen=True)
class State:
    context: Context = field(default_factory=Context)
    asker: Asker = Asker.APPLICANT
    screened: frozenset[Permit] = frozenset()  # the permits that the person asked whether they need
    offers: dict[str, Offer] = field(default_factory=dict)
    last: Reply | None = None
    shown: Reply | None = None  # this turn's: an aside or an explanation leaves `last` as it was
    last_ask: Ask | None = None
    answered_for: Case = field(default_factory=Case)  # the case that `last` was worked out from
    pictured: Range | None = None  # the area last named
    is_browsing: bool = False  # the last answer opened the text itself

    @property
    def is_out_of_date(self) -> bool:
        rests_on_case = self.last_ask and self.last_ask.route in (SCREENING, "fee", *CLOCKS)
        case = self.context.case
        return bool(rests_on_case) and with_paperwork_of(case, self.answered_for) != case

    def with_case(self, case: Case) -> "State":
        return replace(self, context=replace(self.context, case=case))


def with_paperwork_of(source: Case, case: Case) -> Case:
    """Paperwork is what changes no answer."""
    names = ("scope", "name", "note", "ticks", "calendar_key")
    return replace(case, **{name: getattr(source, name) for name in names})


@dataclass(frozen=True)
class Turn:
    """``state`` has taken in the reading already."""

    written: str
    reading: Reading
    state: State
    today: date
    records: Records

    @cached_property
    def review(self) -> Review:
        return Review(self.state.context.case, self.today, self.records)

    @cached_property
    def law(self) -> Law:
        """That of the day which a general question names, or else today's."""
        return self.records.law_on(self.reading.timing.law_day or self.today)

    @property
    def permit(self) -> Permit | None:
        return self.state.context.permit

    def say(self, template: str) -> str:
        return voiced(template, self.state.asker)

    def call(self, why: str) -> str:
        """A referral to Village Hall, which its own staff do not need."""
        return "" if self.state.asker is Asker.CLERK else f"{why} ({self.law.village.phone})."
