"""A quotable piece of a document that staff added."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Passage:
    """`text` is verbatim and fits a citation: at most 900 characters."""

    text: str
    page: int | None = None
    heading: str | None = None
