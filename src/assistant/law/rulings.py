"""The points that the text leaves to the Village, and the Village's rulings on them."""

from dataclasses import dataclass
from datetime import date
from functools import cache

from assistant.law.clause import Citation
from assistant.law.figures import Template
from assistant.law.files import Entry, read_knowledge
from assistant.law.ordinance import ClauseId


class Point(Entry):
    """A question for the Village. `answers` gives what each answer means, in a sentence."""

    title: str
    question: Template
    answers: dict[str, Template]
    clauses: tuple[ClauseId, ...]
    interpretation: str


@cache
def load_points() -> dict[str, Point]:
    return read_knowledge("rulings.yaml", dict[str, Point])


@dataclass(frozen=True)
class VillageRuling:
    point: str
    answer: str
    by: str
    effective: date
    note: str = ""

    def __post_init__(self) -> None:
        if self.point not in load_points() or self.answer not in load_points()[self.point].answers:
            raise ValueError(f"rulings.yaml has no point {self.point!r} with the answer {self.answer!r}")

    @property
    def label(self) -> str:
        return f"Village ruling by {self.by}, from {plain_date(self.effective)}"

    def citation(self, meaning: str) -> Citation:
        quote = f"{meaning} Note: {self.note}" if self.note else meaning
        return Citation(article=None, label=self.label, page=None, quote=quote)


def plain_date(day: date) -> str:
    return f"{day:%B} {day.day}, {day.year}"
