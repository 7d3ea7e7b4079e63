"""A grammar for dates in US spellings. A span becomes a date only once the sentence's tense is known."""

import calendar
import re
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from assistant.law import load_village
from assistant.reading.spans import Span, take
from assistant.rules.calendar import falls_on
from assistant.rules.conflicts import FIRST_YEAR, LAST_YEAR
from assistant.rules.display import long_date

Tense = Literal["past", "future", "either"]

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_ORDINALS = [
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
    "thirteenth",
    "fourteenth",
    "fifteenth",
    "sixteenth",
    "seventeenth",
    "eighteenth",
    "nineteenth",
    "twentieth",
]
_NEAR_DAYS = {
    "the day before yesterday": -2,
    "day before yesterday": -2,
    "the day after tomorrow": 2,
    "day after tomorrow": 2,
    "yesterday": -1,
    "last night": -1,
    "tomorrow": 1,
    "today": 0,
    "tonight": 0,
    "this morning": 0,
    "this afternoon": 0,
}
_WEEK = timedelta(weeks=1)

_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:r?uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sept?(?:ember)"
    r"?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])"
)
_WEEKDAY = r"(?P<weekday>(?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?)\b"
_DAY = rf"(?P<day>(?:[23]0 )?(?:{'|'.join(_ORDINALS)})|thirtieth|\d\d?(?:st|nd|rd|th)?)\b(?![.,/]\d{{1,3}}\b)"
_YEAR = r"(?:,? ?(?:of )?(?P<year>(?:19|2\d)\d\d|'\d\d)\b|,? (?:of )?(?P<which_year>this|next|last) year)?"
_LEAD = rf"(?<![\w/.])(?:(?:(?:this|last|next) )?{_WEEKDAY}\.?,? )?"
_TAIL = (
    r"(?: ?(?:-|to|through|thru|until) ?(?:the )?(?P<last_day>\d\d?)(?:st|nd|rd|th)?\b(?![/-]| (?:of )"
    r"?(?:ma|ju|a[pu]|ja|fe|se|oc|no|de|day)))?"
)
_NEAR = rf"(?P<near>{'|'.join(_NEAR_DAYS)})"
_OFFSET = r"(?P<count>\d{1,3}|an?) (?P<unit>day|week)s?"

_HOLIDAY = (
    r"(?P<holiday>new year|memorial|independence|labor|thanksgiving|christmas eve|christmas)s?(?: day)?"
)

_PATTERNS = [
    re.compile(pattern)
    for pattern in (
        rf"\b(?:the )?(?:day|{_WEEKDAY}) (?P<side>after|before) {_HOLIDAY}\b(?!,? (?:\d|nov|dec|sep|may|"
        r"jun))",
        rf"{_LEAD}(?P<year>\d{{4}})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)\b",
        rf"{_LEAD}(?P<month>\d\d?)(?P<mark>[-/.])(?P<day>\d\d?)(?P=mark)(?P<year>\d{{4}}|\d\d)\b",
        rf"{_LEAD}(?P<day>\d\d?)-?{_MONTH}-?(?P<year>\d{{4}}|\d\d)\b",
        rf"{_LEAD}(?<!\bi )(?<!\bwe ){_MONTH}\.? ?(?:the )?{_DAY}{_TAIL}{_YEAR}",
        rf"{_LEAD}(?<!article )(?<!phase )(?:the )?{_DAY} (?:of )?{_MONTH}(?! (?:be|i|we|have|need|not)"
        rf"\b){_YEAR}",
        rf"{_LEAD}(?P<month>1[0-2]|0?[1-9])/(?P<day>\d\d?)\b(?!/| of\b)",
        rf"(?:{_LEAD}(?<=[a-z,] )(?:(?<=on )|(?<=day )|(?<=ed )))(?P<month>1[0-2]|0?[1-9])"
        r"-(?P<day>\d\d?)\b(?! ?(?:-|day|week|viol))",
        rf"{_LEAD}the (?P<day>\d\d?(?:st|nd|rd|th))\b(?! (?:day|time|phase|st|ave))",
        rf"\b{_OFFSET} (?P<way>ago|back|from now|from|after)(?:(?<=ago)|(?<=back)|(?<=now)|(?= (?:today|"
        rf"tomorrow|(?:this |next )?\w+day)))(?: {_NEAR}| (?:on |this |next |last )?{_WEEKDAY})?",
        rf"\b(?P<way>in) {_OFFSET}\b",
        rf"\b(?P<week>last|this|next) week,? (?:on )?{_WEEKDAY}",
        rf"\b{_WEEKDAY},? (?:of )?(?P<week>last|this|next) week",
        rf"\b(?:(?P<which>last|this past|past|this coming|coming|next|this) )?{_WEEKDAY}(?:(?<=day)|"
        r"(?(which)|(?<!sat)(?<!sun)))",
        rf"\b{_NEAR}\b",
    )
]


class ImpossibleDate(ValueError):
    """The message says why."""


@dataclass(frozen=True)
class DateSpan(Span):
    parts: tuple[tuple[str, str], ...]

    @property
    def is_today(self) -> bool:
        return self.parts == (("near", "today"),)

    def resolve(self, today: date, tense: Tense, month_of: date | None = None) -> date:
        """``month_of`` is the date that a bare "the 12th" revises."""
        parts = dict(self.parts)
        weekday = _WEEKDAYS.index(parts["weekday"][:3]) if "weekday" in parts else None
        if "holiday" in parts:
            return _beside_holiday(parts, weekday, today, tense)
        if "day" not in parts:
            return _relative(parts, weekday, today, tense)
        day = _calendar_date(parts, weekday, today, tense, month_of)
        if weekday not in (None, day.weekday()):
            raise ImpossibleDate(f"that date is {long_date(day)}, not a {calendar.day_name[weekday or 0]}")
        return day

    def last_day(self, first: date) -> date | None:
        """The end of a run such as "April 8-13"."""
        last = int(dict(self.parts).get("last_day", 0))
        is_in_month = first.day <= last <= calendar.monthrange(first.year, first.month)[1]
        return first.replace(day=last) if is_in_month else None


def take_dates(text: str) -> tuple[str, list[DateSpan]]:
    spans = []
    for pattern in _PATTERNS:
        text, found = take(
            text, pattern, lambda m: DateSpan(*m.span(), tuple((k, v) for k, v in m.groupdict().items() if v))
        )
        spans += found
    return text, sorted(spans, key=lambda span: span.start)


def _day_number(written: str) -> int:
    if written == "thirtieth":
        return 30
    tens, _, word = written.rpartition(" ")
    return int(tens or 0) + _ORDINALS.index(word) + 1 if word in _ORDINALS else int(written.rstrip("stndrh"))


def _calendar_date(
    parts: dict[str, str], weekday: int | None, today: date, tense: Tense, month_of: date | None
) -> date:
    if "month" not in parts:
        first = (month_of or today).replace(day=1)
        months = [first] if month_of else [first - timedelta(days=1), first, first + timedelta(days=31)]
        choices = [(month.year, month.month) for month in months]
    else:
        month = int(parts["month"]) if parts["month"].isdigit() else _MONTHS.index(parts["month"][:3]) + 1
        if "year" in parts:
            year = int(parts["year"].lstrip("'"))
            years = [year + 2000 if len(parts["year"]) < 4 else year]
        elif "which_year" in parts:
            years = [today.year + {"last": -1, "this": 0, "next": 1}[parts["which_year"]]]
        else:
            years = [today.year - 1, today.year, today.year + 1]
        choices = [(year, month) for year in years]

    number = _day_number(parts["day"])
    days = [
        date(y, m, number)
        for y, m in choices
        if y and 1 <= m <= 12 and 1 <= number <= calendar.monthrange(y, m)[1]
    ]
    if not days:
        raise ImpossibleDate("there is no such day in the calendar (I read the month first)")
    if not FIRST_YEAR <= days[0].year <= LAST_YEAR:
        raise ImpossibleDate(f"the year must be from {FIRST_YEAR} to {LAST_YEAR}")
    named = [day for day in days if day.weekday() == weekday and abs(day - today).days < 300]
    return min(named or _in_tense(days, today, tense) or days, key=lambda day: abs(day - today))


def _beside_holiday(parts: dict[str, str], weekday: int | None, today: date, tense: Tense) -> date:
    named = (h for h in load_village().holidays if h.name.lower().startswith(parts["holiday"]))
    holiday, sign = max(named, key=lambda h: h.day or 0), 1 if parts["side"] == "after" else -1
    days = []
    for year in (today.year - 1, today.year, today.year + 1):
        day = falls_on(holiday, year)
        steps = 1 if weekday is None else (sign * (weekday - day.weekday())) % 7 or 7
        days.append(day + timedelta(days=sign * steps))
    return min(_in_tense(days, today, tense) or days, key=lambda day: abs(day - today))


def _in_tense(days: list[date], today: date, tense: Tense) -> list[date]:
    return [day for day in days if tense == "either" or day == today or (day < today) == (tense == "past")]


def _relative(parts: dict[str, str], weekday: int | None, today: date, tense: Tense) -> date:
    day = today + timedelta(days=_NEAR_DAYS.get(parts.get("near", ""), 0))
    back = parts.get("way") in ("ago", "back")
    if weekday is not None and "week" in parts:
        monday = today - timedelta(days=today.weekday())
        return monday + {"last": -1, "this": 0, "next": 1}[parts["week"]] * _WEEK + timedelta(days=weekday)
    if weekday is not None:
        which = parts.get("which", "")
        ahead = (weekday - today.weekday()) % 7
        if which in (
            "next",
            "this coming",
            "coming",
        ):  # the earlier reading of "next", which cannot make anyone late
            tense = "future"
        elif back or which in ("last", "this past", "past"):
            tense = "past"
        elif not ahead and (which == "this" or "way" in parts):
            tense = "either"
        if tense == "either":
            day = today + timedelta(days=ahead if ahead < 4 else ahead - 7)
        else:
            day = today + timedelta(days=ahead - 7 if tense == "past" else ahead or 7)
    if "count" in parts:
        count = int(parts["count"]) if parts["count"].isdigit() else 1
        day += timedelta(days=count * (7 if parts["unit"] == "week" else 1) * (-1 if back else 1))
    return day
