"""Whether a hyphen at the end of a line belongs to the word."""

import re
from functools import cached_property

from spellchecker import SpellChecker

_WORD = re.compile(r"[a-z]+(?:-[a-z]+)*")
_LAST_PART = re.compile(r"([^\W_]+|%)[-‐]$")
_FIRST_PART = re.compile(r"[^\W_]+")


class Hyphens:
    """Decides by the document's own spelling, and failing that by an English word list."""

    def __init__(self, document: str) -> None:
        self._document = document

    @cached_property
    def _own_words(self) -> set[str]:
        return {word[0] for word in _WORD.finditer(self._document.lower())}

    @cached_property
    def _english(self) -> SpellChecker:
        return SpellChecker()

    def ending(self, line: str, following: str) -> str | None:
        """`line`, ready to have `following` put straight after it; None if a space must part them."""
        if line.endswith("\xad"):
            return line[:-1]
        left, right = _LAST_PART.search(line[-40:]), _FIRST_PART.match(following)
        if not left or not right:
            return None
        if self._is_one_word(left[1], right[0]):
            return line[:-1]
        return None if right[0] in ("and", "or") else line  # "2- and 10-year storms"

    def _is_one_word(self, left: str, right: str) -> bool:
        if not (left + right).isalpha() or (right[0].isupper() and not left.isupper()):
            return False
        left, right = left.lower(), right.lower()
        if f"{left}-{right}" in self._own_words:
            return False
        if left + right in self._own_words or left + right in self._english:
            return True
        return not (left in self._english and right in self._english and right not in ("ing", "ed"))
