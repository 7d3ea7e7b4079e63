"""Answers drawn from the text itself: its clauses, definitions and lists, and added documents."""

from assistant.dialogue.text.definitions import definition
from assistant.dialogue.text.documents import with_documents
from assistant.dialogue.text.passages import passage
from assistant.dialogue.text.requests import text_request

__all__ = ["definition", "passage", "text_request", "with_documents"]
