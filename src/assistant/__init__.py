"""Exact, cited answers on the Prairie du Sac erosion-control and stormwater ordinance."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from assistant.api import Assistant, Conversation
    from assistant.dialogue.answer import Answer
    from assistant.law import Citation
    from assistant.settings import Settings

__all__ = ["Answer", "Assistant", "Citation", "Conversation", "Settings"]

# Imported when first asked for, so that `assistant.rules` can be used without the rest.
_HOMES = {
    "Answer": "dialogue.answer",
    "Assistant": "api",
    "Citation": "law",
    "Conversation": "api",
    "Settings": "settings",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
