"""The checks between the model and the user. Each raises `Unusable` with its reason."""

import re
from collections.abc import Mapping, Sequence

from assistant.law import Citation
from assistant.llm.client import Unusable
from assistant.llm.statements import in_digits, sentences, statements, words

_LINK = re.compile(r"://|www\.|@|\b[a-z0-9-]+\.[a-z]{2,}\b|\]\(|<", re.I)
_FIGURE = re.compile(
    r"\d*\.\d+|\d+(?:[-/:]\d+)*|[$%§]|\b(?:half|quarter|third|dozen|double|twice|hundreds?|thousands?"
    r"|acres?|today|tomorrow|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march"
    r"|april|(?:(?<=in )|(?<=by )|(?<=of ))may|june|july|august|september|october|november|december)\b"
)
_YES_OR_NO = re.compile(r"\b(?:yes|no|not)\s*[,.;:!]|^yes\b", re.I)
_PERSONAL = re.compile(r"\b(?:you|your|yours)\b", re.I)
_OUTCOME = re.compile(r"\b(?:needs?|required?|exempt|owes?|pay|fees?|fined?|forfeiture|appeal\w*)\b", re.I)


def check_wording(wording: Sequence[tuple[str, str]], retrieved: Mapping[str, Citation]) -> None:
    """`wording` pairs each clause id with what the model says on its strength."""
    if not wording:
        raise Unusable("the wording is empty")
    for clause_id, text in wording:
        if clause_id not in retrieved:
            raise Unusable("the wording names a clause that was not retrieved")
        citation = retrieved[clause_id]
        if _LINK.search(text):
            raise Unusable("the wording holds a link")
        if _figures(text) - _figures(f"{citation.label} {citation.quote}"):
            raise Unusable("the wording holds a figure that its clause lacks")
        allowed = statements(citation)
        # Where our summary addresses the reader on such a matter, only its exact words will do.
        personal = _PERSONAL.search(text) and _OUTCOME.search(text) and text not in " ".join(allowed)
        if personal or _YES_OR_NO.search(text):
            raise Unusable("the wording gives a verdict")
        if not _is_made_of(text, allowed):
            raise Unusable("the wording is not supported by its clause")
    said = [words(sentence) for _, text in wording for sentence in sentences(text)]
    if len(set(said)) < len(said):
        raise Unusable("the wording repeats itself")


def _figures(text: str) -> set[str]:
    return set(_FIGURE.findall(in_digits(text).replace("percent", "%")))


def _is_made_of(text: str, allowed: Sequence[str]) -> bool:
    """Whether the text is one or more whole statements, with nothing added or left out."""
    rest = words(text)
    known = sorted(map(words, allowed), key=len, reverse=True)
    while rest:
        match = next((whole for whole in known if rest[: len(whole)] == whole), None)
        if match is None:
            return False
        rest = rest[len(match) :]
    return True
