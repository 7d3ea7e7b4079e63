"""A date as a clerk types it or a spreadsheet saves it."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta

from assistant.staff.errors import InputError

EARLIEST, LATEST = date(1990, 1, 1), date(2099, 12, 31)
_EXCEL_DAY_ZERO = date(1899, 12, 30)
_NOISE = re.compile(
    r"[t ]\d{1,2}:\d\d(:\d\d(\.\d+)?)? ?([ap]m)? ?(z|utc|[+-]\d\d:?\d\d)?$"
    r"|^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b|\bof\b|(?<=\bsep)t\b"
)
_SPELLED = [
    order.format(month=month, year=year)
    for order in ("{month} %d {year}", "%d {month} {year}")
    for month in ("%B", "%b")
    for year in ("%Y", "%y")
] + ["%Y %B %d", "%Y %b %d", "%Y %m %d"]


def _parts(text: str) -> list[str]:
    return re.findall(r"[a-z]+|\d+|[^\s,./'’‐-―−-]", _NOISE.sub("", text.lower().strip()))


def leading_pair(text: str) -> tuple[int, int] | None:
    """The first two numbers of a date such as 3/4/2026, whose order is a matter of custom."""
    match = re.fullmatch(r"(\d\d?) (\d\d?) (\d\d|\d{4})", " ".join(_parts(text)))
    return (int(match[1]), int(match[2])) if match else None


def read_date(text: str) -> date:
    """Numeric dates are month first, unless the first number cannot be a month."""
    words = " ".join(_parts(text))
    day = None
    if pair := leading_pair(text):
        formats = ["%m %d %Y", "%m %d %y"] if pair[0] <= 12 else ["%d %m %Y"]
    else:
        formats = ["%Y%m%d"] if re.fullmatch(r"\d{8}", words) else _SPELLED
    if re.fullmatch(r"\d{5}( 0+)?", words):
        day = _EXCEL_DAY_ZERO + timedelta(days=int(words[:5]))
    for pattern in formats:
        with suppress(ValueError):
            day = day or datetime.strptime(words, pattern).date()
    if day is None or not EARLIEST <= day <= LATEST:
        raise InputError(
            f'"{text}" is not a full date from {EARLIEST.year} to {LATEST.year}. Write it like 2027-01-31.'
        )
    return day
