"""One project as a list of parts, the commands that change it, and its review by the rules."""

from assistant.case.case import MAX_NAME, MAX_NOTE, MAX_PARTS, Case, Scope
from assistant.case.commands import (
    AcceptRoom,
    AddPart,
    ChangePart,
    Command,
    Confirm,
    RemovePart,
    Reset,
    SetDate,
    SetDetail,
    SetFact,
    Unplaced,
    Unsure,
    apply,
)
from assistant.case.doubts import Doubt
from assistant.case.parts import KINDS, Ground, Kind, Part
from assistant.case.review import Review

__all__ = [
    "KINDS",
    "MAX_NAME",
    "MAX_NOTE",
    "MAX_PARTS",
    "AcceptRoom",
    "AddPart",
    "Case",
    "ChangePart",
    "Command",
    "Confirm",
    "Doubt",
    "Ground",
    "Kind",
    "Part",
    "RemovePart",
    "Reset",
    "Review",
    "Scope",
    "SetDate",
    "SetDetail",
    "SetFact",
    "Unplaced",
    "Unsure",
    "apply",
]
