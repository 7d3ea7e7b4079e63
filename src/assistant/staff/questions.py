"""Kept questions: what is taken out before they are stored, and how they are exported."""

import csv
import io
import re
from collections.abc import Iterable

from assistant.staff.records import KeptQuestion
from assistant.staff.text import one_line

KEPT_DAYS = 90
MAX_KEPT = 10_000  # the newest; visitors must not be able to fill the disk
REASONS = {"unanswered": "Not answered", "thumbs_down": "Thumbs down"}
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
    )
]


def redact(text: str) -> str:
    """Without phone numbers, e-mail and street addresses. Sizes and dates stay."""
    text = one_line(text)[:_MAX_TEXT]
    for pattern, replacement in _PERSONAL:
        text = pattern.sub(replacement, text)
    return text


def questions_csv(questions: Iterable[KeptQuestion]) -> bytes:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    output = io.StringIO()
    writer = csv.writer(output, quoting=csv.QUOTE_ALL)
    writer.writerow(["day", "reason", "question", "answer"])
    for kept in questions:
        writer.writerow([kept.day, REASONS[kept.reason], _inert(kept.question), _inert(kept.answer)])
    return output.getvalue().encode("utf-8-sig")


def _inert(cell: str) -> str:
    # After a semicolon too, where a spreadsheet set to another region starts a new cell.
    return re.sub(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""", r"\1'", one_line(cell))
