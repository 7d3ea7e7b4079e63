"""Subjects on which the text we hold says nothing, and whom to ask."""

from functools import cache
from typing import Literal

from assistant.law.questions import Questions
from assistant.law.statements import Statement, Subject, read_subjects


class Silence(Subject, Statement):
    """Its `text` is also shown and searched as it stands, so it has no blanks or voices."""

    kind: Literal["missing_pages", "other_document", "outside_chapter", "other_subject"]
    questions: Questions
    silent: bool = True
    instead: Statement | None = None  # what a conversation says, where we know more than the ordinance


@cache
def load_silences() -> dict[str, Silence]:
    return read_subjects("silences", dict[str, Silence])
