"""Take personal details out of a question before it is kept. Patterns miss some, and visitors are told so."""

import re
from hashlib import sha256

from assistant.staff.text import one_line

_MAX_TEXT = 4_000

_STREET = (
    r"(?:st|street|ave?|avenue|rd|road|dr|drive|ln|lane|ct|court|blvd|boulevard|way|pl|place|cir|circle"
    r"|ter|terrace|trl|trail|pkwy|parkway|hwy|highway|run|pass|crossing|ridge|alley|loop)\b"
)
_NOT_A_NAME = (
    r"(?:sq|square|sf|ft|feet|foot|acres?|yards?|yds?|meters?|percent|inch|inches|days?|business|weeks?"
    r"|months?|years?|x|by|of|for|to|and|or|on|in|at|from|with|the|a|an|my|our|is|per)\b"
)
_HOUSE = r"(?<![\w,$])(?<!\d [x×] )(?:[NSEW]\d{1,5} ?)?[NSEW]?\d{1,6}[A-Z]?(?: 1/2)?,?"
_NAME = rf"(?: (?!{_NOT_A_NAME})[\w.'’-]{{1,25}})"
_UNIT = r"(?:\.?,? (?:apt|apartment|unit|suite|ste|#)\.? ?#?\w{1,5}\b)?"
_NUMBERED_ROAD = (
    r"(?:(?:county|co\.?|state|us|u\.s\.) (?:road|rd|highway|hwy|trunk)|highway|hwy|route|cth|sth|ush)"
    r"\.?[ -](?:\d{1,3}|[A-Z]{1,2})\b"
)
_PERSONAL = [
    (re.compile(pattern, re.IGNORECASE), f"[{name} removed]")
    for name, pattern in (
        (
            "e-mail",
            r"[\w.+'%-]{1,64} ?(?:@|[(\[]at[)\]]) ?[\w-]{1,63}(?:\.[\w-]{1,63})+|[\w.+-]{1,64}@[\w-]+",
        ),
        ("e-mail", r"[\w.+-]{1,64} at [\w-]{1,63}(?: dot |\.)(?:com|org|net|gov|edu|us)\b"),
        ("phone", r"(?<!\d)(?:\+?1[ .-]?)?\(?\d{3}\)?[ ./–-]{0,3}\d{3}[ .–-]{0,3}\d{4}(?!\d)"),
        ("phone", r"\+\d[\d ().-]{6,18}\d"),
        ("phone", r"(?<![\d,.$])\d{3}[ .–-]?\d{4}(?!\d| ?(?:sq|square|sf|ft|feet|acres?)\b)"),
        ("address", r"\bp\.? ?o\.? box #?\d+"),
        ("address", rf"{_HOUSE}(?:{_NAME}{{0,2}} {_NUMBERED_ROAD}|{_NAME}{{1,4}} {_STREET}){_UNIT}"),
        # "I live at 412 Broadway" has no word for a street.
        ("address", rf"(?:(?<=\bat )|(?<=address is )|(?<=address: )){_HOUSE}{_NAME}{{1,2}}{_UNIT}"),
        ("address", rf"{_HOUSE}(?: [NSEW]\.?| north| south| east| west)? broadway\b{_UNIT}"),
        ("name", r"(?<=\bmy name is )[\w'’-]{1,25}(?-i:(?: [A-Z][\w'’-]{1,25}){0,2})"),
    )
]


def redact(text: str) -> str:
    """Without the phone numbers, addresses and names that the patterns find. Sizes and dates stay."""
    text = one_line(text)[:_MAX_TEXT]
    for pattern, replacement in _PERSONAL:
        text = pattern.sub(replacement, text)
    return text


def question_id(question: str) -> str:
    """The same for two askings that differ only in case, spacing or punctuation."""
    return sha256(" ".join(re.findall(r"\w+", question.casefold())).encode()).hexdigest()[:10]
