"""What a clause says, cut into statements that can stand alone, and when two say the same.

Word overlap, embeddings and entailment models all pass "may" for "must" or one figure for another.
So two statements match only word for word, apart from the few changes listed here.
"""

import re

from text_to_num import alpha2digit

from assistant.law import Citation, load_ordinance, load_summaries
from assistant.law.prose import split_sentences

Words = tuple[str, ...]

# Each pattern is replaced on both sides, in this order.
_SAME = {
    r"all permits shall require the responsible party to": "the responsible party must",
    r"(?:pursuant to|under|in accordance with) section \[number missing\](?: \(\w\))?": "",
    r"shall|(?:is|are) required to|(?:has|have|needs?) to": "must",
    r"can|(?:is|are) allowed to": "may",
    r"cannot|can't": "may not",
    r"doesn't": "does not",
    r"prior to": "before",
    r"commence|begin": "start",
    r"obtain": "get",
    r"notify|inform": "tell",
    r"request": "ask for",
    r"modify": "change",
    r"modification": "change",
    r"additional": "more",
    r"document": "record",
    r"every": "each",
    r"which": "that",
    r"pursuant to": "under",
    r"permission in writing": "written permission",
    r"erosion and sediment control": "erosion control",
    r"best management practices": "bmps",
    r"storm water": "stormwater",
    r"(?<!no )(?:an?|the)": "",
}
_WORD = re.compile(r"\d*\.\d+|\w+|[^\s,.;:]")  # any other symbol counts as a word, and so must match
_OPENING_PHRASE = re.compile(r"((?:if|when|unless|within|before|after|under) [^,]+), ([^,]+)", re.I)
_LEANS_BACK = re.compile(
    r"^(?:this|that|these|those|so|but|apart|equivalent|include|each day)\b"
    r"|\b(?:its?|itself|they|them|such|also|however|otherwise|instead|nevertheless|notwithstanding"
    r"|exception|conditions|contrast|examples?|that area)\b",
    re.I,
)
_OPERATIVE = re.compile(r"\b(?:shall|may|means|applies)\b")


def sentences(text: str) -> list[str]:
    return split_sentences(" ".join(text.split()))


def in_digits(text: str) -> str:
    """Lower case, with "four thousand" and "4,000" both as 4000."""
    return re.sub(r"(?<=\d),(?=\d{3}\b)", "", alpha2digit(text.lower(), "en", 0))


def words(text: str) -> Words:
    """The text in a standard form, equal for two texts only if they say the same."""
    return tuple(word for sentence in sentences(text) for word in (*_standard(sentence), "."))


def _standard(sentence: str) -> list[str]:
    # With "and" or "or" in the rest, moving the phrase could change what it governs.
    if (parts := _OPENING_PHRASE.fullmatch(sentence)) and not re.search(r"\b(?:and|or)\b", parts[2]):
        sentence = f"{parts[2]} {parts[1]}"
    text = in_digits(sentence).replace("’", "'").replace("%", " percent")
    text = re.sub(r"(?<=[a-z])-(?=[a-z])", " ", text)
    for variants, usual in _SAME.items():
        text = re.sub(rf"\b(?:{variants})(?![\w'])", usual, text)
    return _WORD.findall(text.replace("'s ", " s "))  # the transcription has lost its apostrophes


def summary_of(citation: Citation) -> str:
    entry = load_summaries().get(citation.clause_id or "")
    return " ".join([entry.summary, *(point.say for point in entry.points)]) if entry else ""


def statements(citation: Citation) -> list[str]:
    """What may be said on the strength of a citation: its plain summary, then its own words."""
    summary = summary_of(citation)
    own = [text for text in _own_statements(citation) if _OPERATIVE.search(text)]
    return [*(_grouped(summary) if summary else []), *own]


def _own_statements(citation: Citation) -> list[str]:
    """A list, or an item of one, means something only with its lead-in, so most have none."""
    ordinance = load_ordinance()
    clause = ordinance.clause(citation.clause_id or "")
    parent = ordinance.parent(clause.id)
    if clause.children or clause.cut_short or not clause.text or not parent:
        return []
    quoted = [text for text in _grouped(clause.text) if text in citation.quote]
    if not parent.leads_in:
        return quoted
    if parent.text.endswith("the responsible party to:"):
        return [f"{parent.text} {text}" for text in quoted]
    return []


def _grouped(text: str) -> list[str]:
    """Sentences, with one that qualifies or refers to the last kept together with it."""
    groups: list[str] = []
    for sentence in sentences(text):
        if groups and _LEANS_BACK.search(sentence):
            groups[-1] += f" {sentence}"
        else:
            groups.append(sentence)
    return groups
