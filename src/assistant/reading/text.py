"""One spelling for everything that people type in several ways."""

import re
import unicodedata
from fractions import Fraction
from itertools import pairwise

from text_to_num import text2num

_CHARACTERS = str.maketrans(
    {"‘": "'", "’": "'", "′": "'", "`": "'", "“": '"', "”": '"', "″": '"', "×": "x", "⁄": "/"}
    | {"–": "-", "‑": "-", "−": "-", "—": " - ", "\n": " ; ", "&": " and ", "#": " no. ", "_": " ", "≈": "~"}
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
# The point of "ft." ends a sentence too, unless what follows plainly carries on.
_ABBREVIATION_POINT = re.compile(
    r"(?i:(?<=sq\. ft)|(?<=sq\.ft)|(?<=s\.f)|(?<=approx)|(?<=\best)|(?<=\bvs))\.(?! [A-Z][a-z])"
    r"|(?i:(?:(?<=ft)|(?<=yd)|(?<=yds)|(?<=\bac)|(?<=sf))\.(?=[,)]| ?x ?\d| (?:of|by|long|wide|deep)\b))"
    r"|(?:(?<=ft)|(?<=\bac)|(?<=sf))\.(?= (?:and|total|disturbed|lot|in all)\b)"
)
# Before these, "its" is "it's".
_AFTER_IT_IS = (
    "an?|the|not|no|my|our|his|her|all|about|around|roughly|only|just|actually|really|probably|maybe|still|"
    "like|more|less|under|over|for|in|on|at|been|gonna|now|mostly|due|good|complete|done|routine|half|"
    r"inside|outside|ok|okay|exempt|going|getting|being|\w+ed"
)
_SPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"''", '"'),
        (r'(?<!\S)"([a-z][^"]*\d)"', r"\1"),  # a closing quotation mark is no inch
        (r"\bwon'?t\b", "will not"),
        (r"\bcan'?t\b|\bcannot\b", "can not"),
        (r"\b(do|does|did|is|are|was|were|has|have|had|would|should|could|ai)n'?t\b", r"\1 not"),
        (r"\bi'?m\b", "i am"),
        (r"(?<=[a-z])'re\b", " are"),
        (r"(?<=[a-z])'ll\b", " will"),
        (r"(?<=[a-z])'ve\b|(?<=\bi)ve\b", " have"),
        (r"\b(i|we|he|she|they|you|it|that|who)'d\b", r"\1 would"),
        (r"(?<=[a-z])'d\b", "d"),
        (rf"\b(it)(?:'s|s(?= (?:\d|(?:{_AFTER_IT_IS})\b)))", r"\1 is"),
        (r"\b(that|there|what|who|when|where|how|he|she|here)'?s\b", r"\1 is"),
        (r"\btoday'?s (?=not|the|an? )", "today is "),
        (r"\bno one\b", "nobody"),
        (r"(?<=[a-z])'s?(?![a-z])", ""),
        (r"\bur\b", "your"),
        (r"\bb4\b", "before"),
        (r"\badd'l\b", "additional"),
        (r"\b100 ?(?:%|percent) (?=done|complete|finished)", "fully "),
        (r"\b(?:tmrw?|tmw|2morrow)\b", "tomorrow"),
        (r"\b(to|last )nite\b", r"\1night"),
        (r"\b(?:yest|ystrday|yday)\b", "yesterday"),
        (r"(?<=\d) ?in\.(?=,)", " inch"),
        (r"\bw/o\b", "without"),
        (r"\bw/ ?", "with "),
        (rf"\b(\d\d?)-({_MONTH})-(\d{{4}}|\d\d)\b", r"\1\2\3"),
        (rf"\b({_MONTH})-(\d\d?)-(\d{{4}})\b", r"\1 \2 \3"),
        (r"(?<![\w/.,-])([1-9]\d?)-(\d/\d\d?)\b(?!/)", r"\1 \2"),  # 1-1/2 is not a range
        (r"\ba million\b", "1 million"),
        (r"\b(\d) hundred thousand\b", r"\g<1>00,000"),
        (r"\b(\d{1,3}) thousand (?:and )?(\d{3})\b", r"\1,\2"),
        (r"\bre-(?=[a-z])", "re"),
        (r"(?<=[a-z])-(?=[a-z])", " "),
        (r"(?<=\d)-(?=[a-z])|(?<=[a-z]{2})-(?=\d{1,3}\b(?!-))", " "),
        (r"\bstorm water\b", "stormwater"),
        (r"\b(?:a )?half (?:a )?dozen\b", "6"),
        (r"\ba dozen\b", "12"),
        (r"\b(?:a )?pair of\b", "2"),
        (r"\bzero (?!sq|acre|inch|point|day|ft|feet)(?=[a-z])", "no "),
        (r"(?<!an )(?<!one )(?<!1 )\b(inch|acre) and a\b", r"an \1 and a"),
        (r"\b(?:as )?per (?=(?:the|my|our|your|his|her|their)\b)", "according to "),  # a source, not a rate
        (r"\btenths\b(?! of an?\b| (?:acre|inch))", "tenths inch"),
        (r"\b(another|next|new) one(?=[:,.;!]| -|$)", r"\1 case"),
        (r"\s+", " "),
    )
]

_SMALL = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|"
    "seventeen|eighteen|nineteen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
)
_WORD = rf"(?:{_SMALL}|hundred|thousand)"
_NUMBER_WORDS = re.compile(
    rf"\b(?:a (?=hundred|thousand))?(?<!\d )({_WORD}(?:(?: |(?<=hundred) and |(?<=thousand) and ){_WORD})*)\b"
)
_PARTS = {
    "half": 2,
    "third": 3,
    "quarter": 4,
    "fourth": 4,
    "fifth": 5,
    "sixth": 6,
    "eighth": 8,
    "twelfth": 12,
    "sixteenth": 16,
    "tenth": 10,
}
_PART = "|".join(_PARTS)
_UNIT = r"(?:acre|inch|foot|hectare|mile)"
_AND_A_PART = re.compile(rf"\b(an?|\d+) (?:({_UNIT})e?s? )?and (?:a|1) ({_PART})\b")
_PART_OF = re.compile(
    rf"\b(?:(an?|\d) )?({_PART})s?(?= (?:of )?(?:an? |1 )?{_UNIT}| (?:to|or|and) (?:an? |\d )"
    rf"?(?:{_PART}|{_UNIT})| of\b)"
)
_VAGUE = {"couple": "2 to 3", "few": "2 to 5", "several": "3 to 9"}
_VAGUE_SIZE = re.compile(r"\b(?:a )?(couple|few|several) (?:of )?(?=hundred|thousand|acre)")


def _in_digits(match: re.Match[str]) -> str:
    try:
        return str(text2num(match[1], "en"))
    except ValueError:  # two numbers in a row, as in "two twenty foot walls"
        return " ".join(str(text2num(word, "en")) for word in match[1].split() if word != "and")


def _fraction(match: re.Match[str]) -> str:
    return str(Fraction(int(match[1]) if (match[1] or "").isdigit() else 1, _PARTS[match[2]]))


def _mixed_number(match: re.Match[str]) -> str:
    return f"{match[1] if match[1].isdigit() else 1} 1/{_PARTS[match[3]]} {match[2] or ''}".strip()


def normalise(message: str) -> str:
    """Lower case, with contractions opened and numbers in digits."""
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", message).translate(_CHARACTERS)
    text = _ABBREVIATION_POINT.sub("", unicodedata.normalize("NFKC", text).translate(_CHARACTERS)).lower()
    text = "".join(
        str(unicodedata.decimal(c)) if c.isdecimal() else c if c.isprintable() else " "
        for c in text
        if unicodedata.category(c) != "Cf"
    )
    for pattern, replacement in _SPELLINGS:
        text = pattern.sub(replacement, text)
    text = _VAGUE_SIZE.sub(lambda match: f"{_VAGUE[match[1]]} ", text)
    text = _NUMBER_WORDS.sub(_in_digits, text)
    text = re.sub(r"(?:\b(\d+) )?\bpoint (\d+)(?: (\d)\b)?", r"\1.\2\3", text)
    text = _PART_OF.sub(_fraction, _AND_A_PART.sub(_mixed_number, text))
    text = re.sub(
        r"\b([2-4]) (third|quarter|fifth)s\b", lambda m: f"{100 * int(m[1]) // _PARTS[m[2]]}%", text
    )
    text = re.sub(rf"(?<=\d) (?:of )?(?:an?|1) (?={_UNIT})", " ", text)
    text = re.sub(rf"(?<![\w/.,])(\d\d?) and (?=\d/\d\d? {_UNIT})", r"\1 ", text)
    return re.sub(rf"\b(?:an?|1) (?:full |whole )?(?={_UNIT}\b)", "1 ", text).strip()


def sentence_ends(normalised: str) -> list[int]:
    """A message has no capitals to go by, as `law.prose` has."""
    return [match.end() for match in re.finditer(r"[.!?;]+(?= |$)", normalised)]


def sentences_in(normalised: str) -> list[str]:
    cuts = sorted({0, *sentence_ends(normalised), len(normalised)})
    return [normalised[start:end].strip() for start, end in pairwise(cuts)]


def masked(normalised: str) -> str:
    """One figure of each size stands for all, so that a classifier learns from the words. 811 is a name."""
    text = re.sub(r"\d{1,3}(?:,\d{3})+|(?<!\d)(?!811\b)\d{3,}", "5000", normalised)
    return re.sub(r"(?<![\d.])(?:[3-9]|\d\d)(?![\d.])", "10", text)
