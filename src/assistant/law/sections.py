"""Find a clause by a section number that staff have entered."""

import re
from collections.abc import Mapping

from assistant.law.clause import Clause
from assistant.law.ordinance import load_ordinance

_PARTS = re.compile(r"[0-9a-z]+", re.IGNORECASE)
_SEPARATOR = r"\s?[-.‐-―]\s?"
_INTRODUCED = r"(?:\bsec(?:tion|t)?\.?|§|\bs\.)\s*"
_SUBSECTIONS = r"(?P<below>(?:\s?\(\w{1,2}\))*(?:(?<=\))\d\b)?)"
_UNMISTAKABLE_PARTS = 3  # "9.07" may be a size, unless it is called a section or stands alone


def number_parts(number: str) -> tuple[str, ...]:
    """Equal for two spellings of one number."""
    return tuple(_PARTS.findall(number.lower()))


def clause_numbered(text: str, numbers: Mapping[str, str]) -> str | None:
    for section, number in numbers.items():
        parts = number_parts(number)
        before = r"(?<![\w.-])" if len(parts) >= _UNMISTAKABLE_PARTS else r"^(?=\S+$)"
        pattern = rf"(?:{_INTRODUCED}|{before}){_SEPARATOR.join(parts)}(?![-.‐-―]?\w){_SUBSECTIONS}"
        if found := re.search(pattern, text.strip(), re.IGNORECASE):
            return _deepest(load_ordinance().clause(section), number_parts(found["below"])).id
    return None


def _deepest(clause: Clause, markers: tuple[str, ...]) -> Clause:
    for child in clause.children:
        if markers and number_parts(child.marker) == markers[:1]:
            return _deepest(child, markers[1:])
    return clause
