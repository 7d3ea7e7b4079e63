"""What provisions and silences have in common: statements, narrow points and follow-up acts."""

from enum import StrEnum
from string import Formatter
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, Field

from assistant.law.comparisons import load_comparisons
from assistant.law.files import Entry, KnowledgeError, data_path, read_knowledge
from assistant.law.in_force import BASE_LAW, Law
from assistant.law.ordinance import ClauseId
from assistant.law.questions import Questions

Stage = Literal["apply", "before", "during", "closeout"]
Page = Literal["check", "deadlines", "ordinance"]

_LEANING = "~"  # opens a way to ask that means nothing without the answer before it


class Act(StrEnum):
    """A follow-up that can be put to any subject."""

    GO_AHEAD = "go_ahead"
    NEXT_STEP = "next_step"
    BY_WHEN = "by_when"
    HOW_MUCH = "how_much"
    WHO_PAYS = "who_pays"
    WHO_DECIDES = "who_decides"
    WHO_DOES = "who_does"
    SIMPLER = "simpler"
    EXAMPLE = "example"
    WHAT_ELSE = "what_else"


def blanks(law: Law, permit: str = "erosion") -> dict[str, object]:
    """What a name in braces stands for. A figure that both permits have may go without its prefix."""
    village, pace = law.village, load_comparisons().pace
    return {
        **{name.removeprefix(f"{permit}_"): figure for name, figure in law.figures},
        **dict(law.figures),
        **{name: fact.text for name, fact in village.facts.items()},
        "phone": village.phone,
        "address": village.hall_address,
        "pace": f"{pace.low} to {pace.high} ft",
    }


def names_in(template: str) -> list[str]:
    return [name for _, name, _, _ in Formatter().parse(template) if name is not None]


def _names_only_blanks(template: str) -> str:
    for name in names_in(template):
        if name not in blanks(BASE_LAW):
            raise ValueError(f"figures.yaml has no figure {name!r}")
    return template


Wording = Annotated[str, AfterValidator(_names_only_blanks)]
"""Text with `blanks` to fill and forms for `voiced`, checked when its file is read."""


class Statement(Entry):
    text: Wording
    cites: tuple[ClauseId, ...] = ()
    notes: tuple[Wording, ...] = ()
    refer: str = ""  # whom to ask
    silent: bool = False  # the text that we hold does not answer
    stages: tuple[Stage, ...] = ()  # the parts of duties.yaml to list
    rulings: tuple[str, ...] = ()  # the points of rulings.yaml that it leaves to the Village
    once_ruled: Wording = ""  # what still holds of the text once one of them is ruled on
    entered: Literal["form", "amendments", "section_numbers"] | None = None  # what staff may have added

    @property
    def rests_on_article_1(self) -> bool:
        return bool(self.cites) and all(clause.startswith("1.") for clause in self.cites)


class Askable(Entry):
    asks: Questions = Field(default_factory=list)

    @property
    def wordings(self) -> list[str]:
        return [each.removeprefix(_LEANING).strip() for each in self.asks]

    @property
    def standalone(self) -> list[str]:
        return [each for each in self.asks if not each.startswith(_LEANING)]


class SubjectPoint(Statement, Askable):
    """One narrow statement. Its first way to ask stands for it on a button."""

    stormwater: Statement | None = None


class Subject(Askable):
    """Other subjects are named by their keys, and points as ``subject.point``."""

    title: str
    ask: str
    next: tuple[str, ...] = Field(default=(), max_length=2)
    page: Page | None = None
    related: tuple[str, ...] = ()
    borrows: tuple[str, ...] = ()
    acts: dict[Act, str] = Field(default_factory=dict)
    points: dict[str, SubjectPoint] = Field(default_factory=dict)
    stormwater_gap: str | None = None


S = TypeVar("S", bound=Subject)


def read_subjects(folder: str, shape: type[dict[str, S]]) -> dict[str, S]:
    """Every file of `knowledge/<folder>`, as one mapping."""
    subjects: dict[str, S] = {}
    for file in sorted(data_path("knowledge", folder).glob("*.yaml")):
        found = read_knowledge(f"{folder}/{file.name}", shape)
        if repeated := found.keys() & subjects.keys():
            raise KnowledgeError(f"knowledge/{folder}/{file.name}: {min(repeated)}: another file has it too")
        subjects |= found
    return subjects
