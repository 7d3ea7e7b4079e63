"""The words that show a message to be in another language, and what to reply."""

from functools import cache
from typing import Annotated

from pydantic import BeforeValidator

from assistant.law.files import Entry, read_knowledge
from assistant.law.statements import Wording

Words = Annotated[frozenset[str], BeforeValidator(lambda words: str(words).split())]


class Language(Entry):
    words: Words
    enough_alone: frozenset[str] = frozenset()  # in a message of a word or two
    reply: Wording = ""


class Languages(Entry):
    english: Words
    english_only: Wording
    languages: dict[str, Language]


@cache
def load_languages() -> Languages:
    return read_knowledge("languages.yaml", Languages)
