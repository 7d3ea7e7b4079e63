"""What every way in returns."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, ConfigDict

from assistant.law import Citation

Kind = Literal["determination", "question", "passage", "not_in_text", "out_of_scope"]
Finding = str | date | int | float


class TraceStep(BaseModel):
    """One step of how a rule decided."""

    model_config = ConfigDict(frozen=True)

    text: str
    citations: tuple[Citation, ...]


class Answer(BaseModel):
    model_config = ConfigDict(frozen=True)

    kind: Kind
    text: str  # plain text, not Markdown; a blank line parts paragraphs and "- " opens a list item
    notes: tuple[str, ...] = ()  # further paragraphs: the working, caveats, other permits
    findings: dict[str, Finding] = {}
    citations: tuple[Citation, ...] = ()
    facts: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()
    trace: tuple[TraceStep, ...] = ()
    options: tuple[str, ...] = ()  # replies to offer; each can be sent as the next message
    page: str | None = None  # the page to link as the next step
    provisional: bool = False  # a "not_required" rests on a reading that the person has not confirmed
    understood: bool = True  # False when the reading abstained
    ai_worded: bool = False
