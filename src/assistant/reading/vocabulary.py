"""The words that give spans their roles, from ``knowledge/vocabulary/``.

A phrase is words with spaces between. ``a|b`` is either word, ``*`` any ending, a closing ``?`` makes the
word optional, ``~`` is up to three other words, and ``#`` is a quantity or date.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from assistant.law import read_knowledge

_OPENING = 3  # letters
_GAP = r"(?:[\w#]+ ){0,3}?"


def _phrase(phrase: str) -> str:
    pattern = ""
    for word in phrase.split():
        if word == "~":
            pattern += _GAP
            continue
        choices = (
            re.escape(word.removesuffix("?")).replace(r"\|", "|").replace(r"\*", r"\w*").replace(r"\#", "#+")
        )
        pattern += f"(?:(?:{choices}) )?" if word.endswith("?") else f"(?:{choices}) "
    return pattern.removesuffix(" ")


def _compile(phrases: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(phrases, key=lambda phrase: -len(phrase.split()))
    return re.compile(rf"(?<![\w#])(?:{'|'.join(map(_phrase, longest_first))})(?![\w#])")


@cache
def _phrases(group: str) -> dict[str, list[str]]:
    entries = read_knowledge(f"vocabulary/{group}.yaml", dict[str, str])
    return {name: [phrase.strip() for phrase in listed.split(",")] for name, listed in entries.items()}


@cache
def group(name: str) -> dict[str, re.Pattern[str]]:
    """The concepts of one file, each as a pattern over normalised text."""
    return {concept: _compile(phrases) for concept, phrases in _phrases(name).items()}


def cue(concept: str) -> re.Pattern[str]:
    return group("cues").get(concept) or group("grammar")[concept]


def _openings(phrase: str) -> Iterator[str]:
    """The first letters of each word that a phrase can start with; nothing if it can start with any."""
    for word in phrase.split():
        for choice in word.removesuffix("?").split("|"):
            letters = re.match(r"[a-z]*", choice)
            is_cut_short = letters is None or (len(letters[0]) < _OPENING and letters[0] != choice)
            yield "" if letters is None or is_cut_short else letters[0][:_OPENING]
        if not word.endswith("?"):
            return


@cache
def _by_opening(name: str) -> dict[str, list[str]]:
    concepts = defaultdict(list)
    for concept, phrases in _phrases(name).items():
        for opening in {opening for phrase in phrases for opening in _openings(phrase)}:
            concepts[opening].append(concept)
    return dict(concepts)


def matches(name: str, text: str) -> list[tuple[str, re.Match[str]]]:
    """Every match of a group's concepts. Each is tried only at the words that can start it, for speed."""
    patterns, by_opening, found = group(name), _by_opening(name), []
    free_from: dict[str, int] = {}
    for word in re.finditer(r"(?<![\w#])(?:[a-z]+|[#+\d])", text):
        for concept in (*by_opening.get(word[0][:_OPENING], ()), *by_opening.get("", ())):
            if word.start() >= free_from.get(concept, 0) and (
                match := patterns[concept].match(text, word.start())
            ):
                found.append((concept, match))
                free_from[concept] = match.end()
    return found


def longest_matches(name: str, text: str) -> list[tuple[str, re.Match[str]]]:
    """A group's concepts in reading order. Of two that overlap, the longer or earlier listed stands."""
    order = list(group(name))
    found = sorted(matches(name, text), key=lambda pair: order.index(pair[0]))
    taken: set[int] = set()
    kept = []
    for concept, match in sorted(found, key=lambda pair: -len(re.sub("#+", "#", pair[1][0]))):
        if taken.isdisjoint(place := range(*match.span())):
            taken.update(place)
            kept.append((concept, match))
    return sorted(kept, key=lambda pair: pair[1].start())


def plain_words() -> set[str]:
    """Every word that the vocabulary spells out."""
    phrases = (
        p
        for name in ("things", "events", "cues", "grammar", "circumstances", "hints")
        for listed in _phrases(name).values()
        for p in listed
    )
    return {word for phrase in phrases for word in re.findall(r"[a-z]+\b(?!\*)", phrase)}
