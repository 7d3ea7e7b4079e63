"""What the store hands out."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from assistant.law import BASE_LAW, Law
from assistant.rules.calendar import VillageCalendar
from assistant.rules.fees import FeeSchedule

Reason = Literal["unanswered", "thumbs_down"]


@dataclass(frozen=True)
class Document:
    id: str  # the file's SHA-256
    title: str
    filename: str
    added: date
    passage_count: int


@dataclass(frozen=True)
class KeptQuestion:
    day: date
    reason: Reason
    question: str
    answer: str


@dataclass(frozen=True)
class Records:
    """Everything from staff that an answer can depend on, as of one moment."""

    schedule: FeeSchedule | None = None
    calendar: VillageCalendar = field(default_factory=VillageCalendar)
    documents: tuple[Document, ...] = ()
    keeps_questions: bool = False

    def law_on(self, day: date) -> Law:
        return BASE_LAW
    unavailable: bool = False  # the store could not be read, so all of the above are defaults
    unsearched: tuple[str, ...] = ()  # titles of the documents that are not indexed yet, or could not be
