"""Whole words, in a form that is equal for the usual spellings and endings of one word."""

import re
from typing import NamedTuple

import Stemmer

_COMPOUNDS = (
    r"(?:storm[- ]?water|run-?off|(?:on|off)-?site|in[- ]?fill|post[- ]?construction"
    r"|(?:pre[- ]|sub-|non-)[a-z]+)\b"
)
_WORD = re.compile(rf"{_COMPOUNDS}|\d{{1,3}}(?:,\d{{3}})+\b|\d+\.\d+|[^\W_]+|%", re.IGNORECASE)
_JOINERS = str.maketrans("", "", "- ,")
_USUAL = {"%": "percent", "sq": "square", "ft": "feet", "one": "1", "two": "2", "three": "3", "five": "5"}
_USUAL["logging"] = "timber"  # its stem would be that of the inspection log


class Word(NamedTuple):
    written: str  # in lower case
    stem: str
    start: int
    end: int


def words_in(text: str) -> list[Word]:
    matches = list(_WORD.finditer(text))
    written = [match[0].lower().translate(_JOINERS) for match in matches]
    stemmer = Stemmer.Stemmer("english", 0)  # one cannot be shared by threads
    stems = stemmer.stemWords([_USUAL.get(word, word) for word in written])
    return [
        Word(word, stem, *match.span()) for word, stem, match in zip(written, stems, matches, strict=True)
    ]
