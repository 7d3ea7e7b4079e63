"""Plain statements of the chapter's rules, and a permit holder's duties by stage."""

from functools import cache
from typing import Self

from pydantic import model_validator

from assistant.law.figures import Template
from assistant.law.files import Entry, read_knowledge
from assistant.law.ordinance import ClauseId
from assistant.law.statements import Stage, Statement, Subject, read_subjects


class Duty(Entry):
    stage: Stage
    text: Template
    clause: ClauseId


class Provision(Subject):
    either: Statement | None = None
    erosion: Statement | None = None
    stormwater: Statement | None = None
    open_question: bool = False
    governs: tuple[ClauseId, ...] = ()

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.either or self.erosion):
            raise ValueError("a provision needs either or erosion")
        return self


@cache
def load_provisions() -> dict[str, Provision]:
    return read_subjects("provisions", dict[str, Provision])


@cache
def load_duties() -> dict[str, list[Duty]]:
    """By permit, with the figures still to be filled in."""
    return read_knowledge("duties.yaml", dict[str, list[Duty]])
