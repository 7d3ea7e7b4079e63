"""Read a citation in any usual spelling. The chat and the search of the ordinance both use it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from assistant.dialogue.text.phrase import NUMBERED, Phrase
from assistant.law import Clause, Law, load_ordinance

# By the middle of a clause id, in the spelling of `Phrase`. The first that fits is taken.
_SECTIONS = {
    "authority": r"authority",
    "purpose": r"findings and purposes?|purposes? and intent|purposes?",
    "findings": r"findings(?: of fact)?",
    "applicability": r"applicability(?: and jurisdiction)?|applic",
    "definitions": r"definitions?|defs?|defn|defined terms",
    "technical": r"tech(?:nical)? (?:standards?|stds?)(?: and design methods)?|technical",
    "performance": r"perf(?:ormance)? (?:standards?|stds?)|performance",
    "permitting": r"permitting(?: requirements?(?:,? procedures,? and fees)?)?|permit requirements(?= ?\()",
    "plan": r"(?:erosion (?:and sediment )?control |stormwater management )?plan(?: and amendments)?",
    "impact-fees": r"impact fees?",
    "fees": r"fee schedule|fees",
    "inspection": r"inspections?",
    "waivers": r"(?:(?:exceptions|exemptions) and )?waivers?|exceptions",
    "enforcement": r"enforcement|enf",
    "appeals": r"appeals?",
    "severability": r"severability",
    "effective": r"effective date",
    "maintenance": r"maintenance agreement",
    "guarantee": r"financial guarantee",
}
# Where one article has no section of that name, the clause that a reader would mean.
_ELSEWHERE = {"1.findings": "1.purpose", "1.guarantee": "1.permitting.4"}
_KEYS = list(_SECTIONS)
_NAMES = "|".join(f"(?P<s{number}>{names})" for number, names in enumerate(_SECTIONS.values()))

_PART = r"(?:sub ?sec(?:tions?)?|sub[ds]?|(?:sub ?)?par(?:a|agraphs?)?|item|clause|number|no|part)"
_MARKER = (
    rf"(?:{_PART} ?|§ ?)?(?:\( ?(?:\d{{1,3}}|[a-z]) ?\)|\d{{1,3}}(?![\d%]|,\d|[a-z]{{2}})|[b-h]\b)"
    rf"|(?:{_PART} |(?<=[\d).]))a\b|(?<=[\d)] )a(?=\W*$)"
)
_PATH = rf"(?:[ ,.:-]{{0,3}}(?:{_MARKER})){{1,5}}"
_AFTER_A_LABEL = r"(?: ?\(sec [\w.-]+\))?(?:,? (?:on )?\(?(?:page|p) ?\d\d?\b)?"  # in our own answers
_CITATION = re.compile(
    rf"(?:(?P<above>(?:{_MARKER})(?:[ ,.]{{0,2}}(?:{_MARKER})){{0,4}}) (?:of|in|under) (?:the )?)?"
    r"(?:\b(?:article)?(?P<article>[12])"
    r"(?:(?<=article\d)[ ,:;-]*(?:the )?(?:(?:section|sec|sect) |§ ?)?|\.))?"
    rf"\b(?:{_NAMES})(?![a-z])"
    rf"(?P<called> (?:section|clause|provision)\b)?(?P<first>,? first)?(?P<path>{_PATH})?"
    rf"(?P<more>(?:(?:,| and|, and) \(?(?:\d\d?|[a-h])(?:\)|(?=\W*$)))*)"
    r"(?:,? (?:of|in|under|from) (?:the )?article(?P<later>[12]))?" + _AFTER_A_LABEL
)
_IN_PATH = re.compile(r"\d+|(?<![a-z])[a-z](?![a-z])")
_BARE_PATH = re.compile(rf"(?=\(|\b{_PART}\b|\b\d\d? ?\(?[a-h]\b)(?:{_MARKER})(?:{_PATH})?")


@dataclass(frozen=True)
class Reference:
    """The clause named or, where a marker names nothing, the last one reached and that marker."""

    clause: Clause
    absent: str = ""


@dataclass(frozen=True)
class Cited:
    references: tuple[Reference, ...]
    rest: Phrase  # the message without them
    is_formal: bool  # it has a marker, an article or the word "section"; "appeals" alone may be a topic
    other: Clause | None = None  # the same citation in the other article, where none was named


def read_citation(message: str, law: Law, article: int | None = None) -> Cited | None:
    """The clauses that a message cites. `article` is the one to prefer where it names none."""
    return cited_in(Phrase.of(message), law, article)


def cited_in(phrase: Phrase, law: Law, article: int | None = None) -> Cited | None:
    if labelled := _labelled_definition(phrase):
        return labelled
    matches = list(_CITATION.finditer(phrase.text))
    formal = [match for match in matches if _is_formal(match)]
    if not formal and (numbered := _numbered(phrase, law)):
        return numbered
    if not matches:
        return None
    references: list[Reference] = []
    rest, other = phrase, None
    for match in reversed(formal or matches[:1]):
        named = match["article"] or match["later"]
        articles = (int(named),) if named else phrase.articles
        readings = _readings(match, articles or ((2, 1) if article == 2 else (1, 2)))
        if not readings:
            return None
        if len(articles) > 1:
            references[:0] = [each for reading in readings for each in reading]
        else:
            references[:0] = readings[0]
            other = _runner_up(readings)
        rest = rest.without(*match.span())
    is_formal = bool(formal) or (rest.has(NUMBERED) and "about" not in rest.words)
    return Cited(tuple(dict.fromkeys(references)), rest, is_formal, other)


def _labelled_definition(phrase: Phrase) -> Cited | None:
    if label := next((each for each in _definition_labels() if each in phrase.text), None):
        reference = Reference(_definition_labels()[label])
        rest = Phrase(re.sub(re.escape(label) + _AFTER_A_LABEL, " ", phrase.text))
        return Cited((reference,), rest, is_formal=True)
    return None


def _runner_up(readings: Sequence[Sequence[Reference]]) -> Clause | None:
    return next((each[0].clause for each in readings[1:] if _rank(each) == (False, False)), None)


def cited_near(phrase: Phrase, clause: Clause) -> Cited | None:
    """A marker by itself, such as "(g)", read from the clause in hand."""
    if not (match := _BARE_PATH.search(phrase.text)):
        return None
    markers = _IN_PATH.findall(match[0])
    start: Clause | None = clause
    while start and start.depth:
        if not (reference := _descend(start, markers)).absent:
            return Cited((reference,), phrase.without(*match.span()), is_formal=True)
        start = load_ordinance().parent(start.id)
    return None


@cache
def _definition_labels() -> dict[str, Clause]:
    """Longest first. They hold the term, which alone tells Article 1's two definitions (17) apart."""
    clauses = [each for each in load_ordinance().walk() if ".definitions." in each.id]
    return {Phrase.of(each.label).text: each for each in sorted(clauses, key=lambda each: -len(each.label))}


def _is_formal(match: re.Match[str]) -> bool:
    return any(match[name] for name in ("above", "article", "called", "path", "later"))


def _numbered(phrase: Phrase, law: Law) -> Cited | None:
    """By a section number that staff entered."""
    if not law.section_numbers or not (clause_id := law.clause_numbered(phrase.text)):
        return None
    number = re.search(r"(?<![a-z\d])\d+(?: ?[-.] ?\w+)*((?: ?\(\w{1,3}\))*(?:(?<=\))\d\b)?)", phrase.text)
    if not number:
        return None
    section = load_ordinance().clause(".".join(clause_id.split(".")[:2]))
    return Cited((_descend(section, _IN_PATH.findall(number[1])),), phrase.without(*number.span()), True)


def _readings(match: re.Match[str], articles: Sequence[int]) -> list[list[Reference]]:
    """What the citation names in each article that has its section, the likeliest first."""
    ordinance = load_ordinance()
    key = next(key for number, key in enumerate(_KEYS) if match[f"s{number}"])
    sections = [_ELSEWHERE.get(f"{article}.{key}", f"{article}.{key}") for article in articles]
    readings = [list(_references(match, ordinance.clause(each))) for each in sections if each in ordinance]
    return sorted(readings, key=_rank)


def _rank(reading: Sequence[Reference]) -> tuple[bool, bool]:
    return bool(reading[0].absent), reading[0].clause.missing


def _references(match: re.Match[str], section: Clause) -> Iterator[Reference]:
    markers = _IN_PATH.findall(f"{match['path'] or ''} {match['above'] or ''}")
    yield _descend(section, markers, is_first=bool(match["first"]))
    for sibling in _IN_PATH.findall(match["more"]) if markers else ():
        yield _descend(
            section, [sibling] if sibling.isdigit() and len(markers) < 3 else [*markers[:-1], sibling]
        )


def _descend(clause: Clause, markers: Sequence[str], is_first: bool = False) -> Reference:
    for marker in markers:
        found = [child for child in clause.children if child.marker.strip("().") == marker]
        if not found:
            return Reference(clause, marker)
        # The text numbers two pairs of clauses alike, and our labels tell them apart.
        plain = [child for child in found if ("first" in child.label) == is_first]
        clause = (plain or found)[0]
    return Reference(clause)
