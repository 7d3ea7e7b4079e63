"""An optional chat model that may word a reply and never decides one."""

from assistant.llm.reworder import Reworder, Session

__all__ = ["Reworder", "Session"]
