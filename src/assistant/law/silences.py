"""Subjects on which the text we hold says nothing, and whom to ask."""

from functools import cache
from typing import Literal

from pydantic import Field

from assistant.law.files import Entry, read_knowledge
from assistant.law.ordinance import ClauseId
from assistant.law.questions import Questions


class Silence(Entry):
    kind: Literal["missing_pages", "other_document", "outside_chapter", "other_subject"]
    title: str
    text: str
    refer: str
    cites: list[ClauseId] = Field(default_factory=list)
    questions: Questions


@cache
def load_silences() -> dict[str, Silence]:
    return read_knowledge("silences.yaml", dict[str, Silence])
