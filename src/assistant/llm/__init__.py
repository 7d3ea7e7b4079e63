"""An optional chat model that may word a reply or propose a reading, and never decides one."""

from assistant.llm.reworder import Reworder

__all__ = ["Reworder"]
