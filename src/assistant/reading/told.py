"""A part as one message tells of it."""

from dataclasses import dataclass, fields
from typing import Literal

from assistant.case import Part
from assistant.reading.spans import Span


@dataclass(frozen=True)
class Told(Part):
    at: Span | None = None  # None where the whole message tells it
    is_a_number: bool = False  # its area had no unit, and may be a side
    act: Literal["", "dropped", "change", "count"] = ""  # what words that only point at a part do to it

    def listed(self) -> Part:
        return Part(**{each.name: getattr(self, each.name) for each in fields(Part)})


def has_figures(part: Part) -> bool:
    return bool(part.area or part.length or part.width)
