"""What the store hands out."""

from dataclasses import dataclass, field
from datetime import date

from assistant.law import Law
from assistant.rules.calendar import VillageCalendar
from assistant.rules.fees import FeeSchedule
from assistant.staff.entries import VillageEntry, law_on


@dataclass(frozen=True)
class Document:
    id: str  # the file's SHA-256
    title: str
    filename: str
    added: date
    passage_count: int


@dataclass(frozen=True)
class Records:
    """Everything from staff that an answer can depend on, as of one moment."""

    schedule: FeeSchedule | None = None
    calendar: VillageCalendar = field(default_factory=VillageCalendar)
    documents: tuple[Document, ...] = ()
    keeps_questions: bool = False
    entries: tuple[VillageEntry, ...] = ()  # in the order entered, the withdrawn ones too

    def law_on(self, day: date) -> Law:
        return law_on(self.entries, day)

    unavailable: bool = False  # the store could not be read, so all of the above are defaults
    unsearched: tuple[str, ...] = ()  # titles of the documents that are not indexed yet, or could not be
