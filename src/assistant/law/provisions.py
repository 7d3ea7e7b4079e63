"""Plain statements of the chapter's rules, and a permit holder's duties by stage."""

from functools import cache
from typing import Literal, Self

from pydantic import model_validator

from assistant.law.figures import Template
from assistant.law.files import Entry, read_knowledge
from assistant.law.ordinance import ClauseId

Stage = Literal["apply", "before", "during", "closeout"]


class Duty(Entry):
    stage: Stage
    text: Template
    clause: ClauseId


class Statement(Entry):
    text: Template
    cites: tuple[ClauseId, ...] = ()
    stages: tuple[Stage, ...] = ()
    silent: bool = False


class Provision(Entry):
    title: str
    either: Statement | None = None
    erosion: Statement | None = None
    stormwater: Statement | None = None
    subject: str = ""
    open_question: bool = False
    stormwater_gap: str | None = None
    governs: tuple[ClauseId, ...] = ()

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.either or self.erosion or self.stormwater):
            raise ValueError("a provision needs either, erosion or stormwater")
        return self


@cache
def load_provisions() -> dict[str, Provision]:
    return read_knowledge("provisions.yaml", dict[str, Provision])


@cache
def load_duties() -> dict[str, list[Duty]]:
    """By permit, with the figures still to be filled in."""
    return read_knowledge("duties.yaml", dict[str, list[Duty]])
