"""What a defined term means, and the practical questions that its definition settles."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from rapidfuzz import fuzz, process

from assistant.dialogue.answer import Answer
from assistant.dialogue.text.passages import article_meant, explained, in_article
from assistant.dialogue.text.phrase import MOST_CHARACTERS, Phrase, vocabulary
from assistant.law import Law, load_ordinance, load_summaries
from assistant.retrieval import words_in
from assistant.rules import Permit

MOST_TERMS = 2
MISSPELT_FROM = 8  # letters; a shorter word is one slip away from too many others

# Other names for a term, by the end of its clause id.
_ALSO = {
    "land-disturbing-construction-activity": "land disturbing, land disturbing activity, land disturbance",
    "stop-work-order": "stop work, red tag, red tagged",
    "cease-and-desist-order": "cease and desist",
    "extraterritorial-jurisdiction": "extraterritorial, extraterritorial zoning jurisdiction, etz, etj",
    "impervious-surface": "impervious, impervious area",
    "connected-imperviousness": "connected impervious, connected impervious area, directly connected",
    "pervious-surface": "pervious",
    "karst-feature": "karst",
    "in-fill-area": "infill, infill development",
    "top-of-the-channel": "top of channel",
    "ordinary-high-water-mark": "ohwm, high water mark",
    "separate-storm-sewer": "storm sewer",
    "pre-development-condition": "predevelopment",
    "tr-55": "tr55",
    "type-ii-distribution": "type ii, type 2 distribution",
}
_ASKS = vocabulary("""
    mean means meant meaning define defines defined definition definitions term word phrase stand stands
    explain counts count considered qualifies makes exactly who how as by far concerned article purposes guys
    difference differ different between versus vs same thing or anyway heck even supposed be plain english
    simple terms words use used uses when keep keeps saying seeing article1 article2 TERM
""")
_NAMES_THE_QUESTION = vocabulary("mean means meant meaning define defines defined definition stand stands")
# Said alone, these are a reply or a question about a project.
_EVERYDAY = vocabulary("permit site erosion development on-site off-site new-development redevelopment")
_WHAT_IS = re.compile(r"\b(?:what (?:exactly )?(?:is|are)|counts as|explain) (?:an? )?TERM\W*$")
_CLASSIFIES = re.compile(
    r"(?:^|[.?!;,] )(?:so |and |but )?(?:is|are|would)\b[^.?!]* TERM"
    r"(?= ?(?:[?.!,]|$|or not|too|as far|under|here))"
    r"|\b(?:counts?|considered|qualif\w+|class\w+|treated|included)\b[^.?!]*TERM"
    r"|TERM[^.?!]* (?:include|cover|count)"
)
# Too common in a project's description to be a name of the term, except in this question.
_OF_DISTURBANCE = re.compile(
    r"\b(?:counts? (?:as|in|towards?)|considered|part of|included in) (?:the |a )?"
    r"(?:disturbed(?: area| ground| land)?|area disturbed|disturbance)\b"
)
_LAND_DISTURBING = "1.definitions.land-disturbing-construction-activity"
# Made of the same small words as "what is a permit?", these ask about a duty or a project.
_ASKS_SOMETHING_ELSE = re.compile(
    r"\b(?:need|get|got|have|want|will|can(?! you)|could(?! you)|when|did)\b|\b(?:do|does|how do) (?:i|we)\b"
    r"|^(?:(?:so|and|ok) )*(?:is|are|does|do|would|which|how)\b(?!.*(?:differ|same))|\bwhat (?:about|TERM)"
)
# What follows makes it the name of something else, as in "erosion permit".
_COMPOUND = vocabulary("control permit ordinance plan fee article rule rules application log threshold limit")
# A definition settles what a thing is, never a sum, a date or the need for a permit.
_FOR_THE_RULES = re.compile(
    r"(?<![a-z])(?!1 (?![a-z]*(?:acre|inch|day)))\d|\b(?:need|require)\w* (?:an? |the |any )?(?:\w+ )?permit"
    r"|\b(?:appeal\w*|fine|fined|lift|lifted|ignor\w+|when|what (?:if|happens)"
    r"|how (?:long|soon|many|much)|exempt\w*|trigger\w*)\b"
)


@cache
def _terms() -> dict[str, str]:
    """Clause ids by each name. Of twins, Article 1's."""
    found: dict[str, str] = {}
    for clause in load_ordinance().walk():
        others = _ALSO.get(clause.id.rpartition(".")[2], "").split(", ") if clause.terms else []
        for name in filter(None, (*clause.terms, *others)):
            found.setdefault(_singular(name), clause.id)
    return found


@cache
def _long_words() -> list[str]:
    """The words of the terms, to which a misspelling is mended."""
    words = (word.written for each in load_ordinance().walk() for word in words_in(" ".join(each.terms)))
    return sorted({word for word in words if len(word) >= MISSPELT_FROM - 1})


def _singular(text: str) -> str:
    """Only plurals are alike: "pollutant" and "pollution" are two terms."""
    return " ".join(word.written.removesuffix("s") for word in words_in(text))


def _respelt(word: re.Match[str]) -> str:
    near = process.extractOne(word[0], _long_words(), scorer=fuzz.ratio, score_cutoff=87)
    return near[0] if near and near[0][0] == word[0][0] and word[0] != "previous" else word[0]


def terms_in(phrase: Phrase) -> tuple[list[str], Phrase]:
    """The definitions of the terms that are named, and the message with "TERM" in place of each."""
    text = re.sub(rf"[a-z]{{{MISSPELT_FROM},}}", _respelt, phrase.text)
    words = words_in(text)
    forms = [word.written.removesuffix("s") for word in words]
    found: list[tuple[int, int, str]] = []
    at = 0
    while at < len(words):
        size = next((size for size in range(5, 0, -1) if " ".join(forms[at : at + size]) in _terms()), 0)
        named, after = words[at : at + size], words[at + size : at + size + 1]
        if size and not (after and after[0].written in _COMPOUND):
            found.append((named[0].start, named[-1].end, _terms()[" ".join(forms[at : at + size])]))
        at += size or 1
    for start, end, _ in reversed(found):
        text = f"{text[:start]}TERM{text[end:]}"
    return list(dict.fromkeys(clause_id for _, _, clause_id in found)), Phrase(text.replace('"', ""))


def definition(message: str, permit: Permit | None, law: Law) -> Answer | None:
    if len(message) > MOST_CHARACTERS:
        return None
    phrase = Phrase.of(message)
    terms, rest = terms_in(phrase)
    if not terms and _OF_DISTURBANCE.search(phrase.text):
        terms, rest = [_LAND_DISTURBING], Phrase(_OF_DISTURBANCE.sub("counts as TERM", phrase.text))
    if not terms:
        return None
    article = article_meant(rest, permit)
    if _asks_the_meaning(rest, terms):
        answers = [
            explained(in_article(each, article), [], phrase, article, law) for each in terms[:MOST_TERMS]
        ]
        return _together(answers)
    if _FOR_THE_RULES.search(rest.text):
        return None
    for clause_id in reversed(terms):
        # A stop work order stops the trades however that is asked; other terms settle only "is this one?".
        is_settled = clause_id.endswith("stop-work-order") or _CLASSIFIES.search(rest.text)
        if is_settled and (said := list(_points(clause_id, rest, law))[:2]):
            return explained(in_article(clause_id, article), said, phrase, article, law)
    return None


def _asks_the_meaning(rest: Phrase, terms: Sequence[str]) -> bool:
    """Either nothing else is said, or only the meaning is asked: "They wrote MEP. What is that?"."""
    is_everyday = any(each.rpartition(".")[2] in _EVERYDAY for each in terms)
    if is_everyday and not (rest.has(_NAMES_THE_QUESTION) or _WHAT_IS.search(rest.text)):
        return False
    asking = [part for part in rest.sentences() if "?" in part.text]
    is_one_term = rest.words.count("TERM") == 1 and not re.search(r"\d", rest.text)
    is_of_it = all(part.has(_NAMES_THE_QUESTION | vocabulary("TERM it that they those")) for part in asking)
    return _is_bare(rest) or (is_one_term and bool(asking) and is_of_it and all(map(_is_bare, asking)))


def _is_bare(part: Phrase) -> bool:
    if part.has(_NAMES_THE_QUESTION):
        return not part.beyond(_ASKS, vocabulary("erosion control stormwater rules"))
    return not part.beyond(_ASKS) and not _ASKS_SOMETHING_ELSE.search(part.text)


def _points(clause_id: str, rest: Phrase, law: Law) -> Iterator[str]:
    said = f" {' '.join(word.stem for word in words_in(rest.text))} "
    for point in load_summaries(law.figures)[clause_id].points:
        cues = (" ".join(word.stem for word in words_in(cue)) for cue in point.about.split(","))
        if any(cue and f" {cue} " in said for cue in cues):
            yield point.say


def _together(answers: list[Answer]) -> Answer:
    if len(answers) == 1:
        return answers[0]
    first, second = answers
    citations = (first.citations[0], second.citations[0], *first.citations[1:], *second.citations[1:])
    text = f"{first.text}\n\n{second.text}"
    return Answer(kind="passage", text=text, notes=first.notes + second.notes, citations=citations)
