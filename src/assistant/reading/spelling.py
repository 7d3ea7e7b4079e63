"""Mend a slip of a letter in a word that matters to us, and leave real words alone."""

import calendar
import re
from collections.abc import Collection

from rapidfuzz import process
from rapidfuzz.distance import OSA

from assistant.reading.message import Message

_SPAN_WORDS = [
    *(
        "square",
        "feet",
        "acres",
        "inches",
        "meters",
        "percent",
        "thousand",
        "hundred",
        "quarter",
        "yesterday",
        "tomorrow",
    ),
    *(name.lower() for name in (*calendar.month_name[1:], *calendar.day_name)),
]
_MIDDLING, _LONG = 7, 9  # letters; the longer the word, the safer it is to mend


class Speller:
    def __init__(self, targets: Collection[str], real_words: Collection[str]) -> None:
        self._real = {*real_words, *targets, *_SPAN_WORDS}
        self._by_initial: dict[str, list[str]] = {}
        for word in (*_SPAN_WORDS, *targets):
            self._by_initial.setdefault(word[0], []).append(word)

    def read(self, written: str) -> Message:
        """Words that the grammar has already read, such as "sqft" or "thurs", are not slips."""
        message = Message.parse(written)
        unread = set(re.findall(r"\b[a-z]{4,24}\b", message.words)) - self._real
        unread -= {word for _, match in message.things for word in match[0].split()}
        mended = {word: nearest for word in unread if (nearest := self._nearest(word))}
        if not mended:
            return message
        return Message.parse(
            re.sub(r"[A-Za-z]+", lambda match: mended.get(match[0].lower(), match[0]), written)
        )

    def _nearest(self, word: str) -> str | None:
        stems = {
            re.sub(r"(?:s|ed|ing)$", ending, re.sub(prefix, "", word))
            for ending in ("", "e")
            for prefix in ("^$", "^(?:re|un)")
        }
        looks_real = not stems.isdisjoint(self._real)
        if looks_real and len(word) < _MIDDLING:
            return None
        slips = 2 if len(word) >= _LONG and not looks_real else 1
        found = process.extractOne(
            word, self._by_initial.get(word[0], []), scorer=OSA.distance, score_cutoff=slips
        )
        if found is None:
            return None
        # In a short word, one letter changed usually makes another real word: "graze" is not "grade".
        is_changed = len(word) == len(found[0]) < _MIDDLING and sorted(word) != sorted(found[0])
        return None if is_changed else found[0]
