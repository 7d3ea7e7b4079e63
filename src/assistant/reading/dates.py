"""A grammar for dates in US spellings. A span becomes a date only once the sentence's tense is known."""

import calendar
import re
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal

from dateutil.relativedelta import relativedelta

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
_WEEKDAY = (
    r"(?<!good )(?<!easter )(?<!black )"
    r"(?P<weekday>(?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?)\b"
)
_DAY = rf"(?P<day>(?:[23]0 )?(?:{'|'.join(_ORDINALS)})|thirtieth|\d\d?(?:st|nd|rd|th)?)\b(?![.,/]\d{{1,3}}\b)"
_YEAR = r"(?:,? ?(?:of )?(?P<year>(?:19|2\d)\d\d\d?|'\d\d)\b|,? (?:of )?(?P<which_year>this|next|last) year)?"
_LEAD = rf"(?<![\w/.])(?:(?:(?:this|last|next) )?{_WEEKDAY}\.?,? )?"
_TAIL = (
    r"(?: ?(?:-|to|through|thru|until) ?(?:the )?(?P<last_day>\d\d?)(?:st|nd|rd|th)?\b(?![/-]| (?:of )"
    r"?(?:ma|ju|a[pu]|ja|fe|se|oc|no|de|day)))?"
)
_WHICH_MONTH = r"(?P<which_month>this|next|last) month"
_NEAR = rf"(?P<near>{'|'.join(_NEAR_DAYS)})"
_OFFSET = r"(?P<count>\d{1,3}|an?) (?P<unit>day|week)s?"

_HOLIDAY = (
    r"(?P<holiday>new year|memorial|independence|labor|thanksgiving|christmas eve|christmas)s?(?: day)?"
)

_PATTERNS = [
    re.compile(pattern)
    for pattern in (
        rf"\b(?:the )?(?:day|{_WEEKDAY}) (?P<side>after|before) {_HOLIDAY}\b",
        rf"\b(?:the )?(?P<nth>first|second|third|fourth|last|[1-4](?:st|nd|rd|th)) {_WEEKDAY} (?:of|in) "
        rf"(?:{_WHICH_MONTH}|{_MONTH}{_YEAR})",
        rf"{_LEAD}(?:the )?{_DAY} (?:of )?{_WHICH_MONTH}",
        rf"\b(?:the )?{_WEEKDAY} (?P<which>after next|before last)\b(?! week)",
        rf"{_LEAD}(?P<year>\d{{4}})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)\b",
        rf"{_LEAD}(?P<month>\d\d?)(?P<mark>[-/.])(?P<day>\d\d?)(?P=mark)(?P<year>\d{{2,5}})\b",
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
_CALENDAR_WORD = r"(?:week|month|year|weekend|next|last|holiday|easter|thanksgiving|christmas|labor|memorial)"
_RUNS_ON = re.compile(
    rf" (?:of|after|before|following) (?:the |next |last |this |that )*"
    rf"(?:{_CALENDAR_WORD}|{_MONTH})\b(?!,? #)|"
    rf" in (?:{_MONTH.replace('month', 'later_month')})"
)
_LEADS_IN = re.compile(r"\b(?:weeks?|months?|days?) (?:of|after|before|from|following|prior to) $")
_SHIFTS = {"last": -1, "this": 0, "next": 1}


class ImpossibleDate(ValueError):
    """The message says why."""


@dataclass(frozen=True)
class DateSpan(Span):
    parts: tuple[tuple[str, str], ...]

    def has(self, part: str) -> bool:
        return part in dict(self.parts)

    def near(self, revised: date, today: date, tense: Tense) -> date:
        """In place of an earlier date. "Tuesday" is in that date's week, unless it was about now."""
        is_a_bare_weekday = len(self.parts) == 1 and self.has("weekday")
        if is_a_bare_weekday and abs(revised - today) > _WEEK:
            return revised + timedelta(days=_WEEKDAYS.index(self.parts[0][1][:3]) - revised.weekday())
        if self.has("day") and not (self.has("which_month") or self.has("which_year")):
            return self.resolve(revised, "either", revised)
        return self.resolve(today, "future" if revised > today and tense != "past" else tense)

    def resolve(self, today: date, tense: Tense, month_of: date | None = None) -> date:
        """``month_of`` is the date that a bare "the 12th" revises."""
        parts = dict(self.parts)
        weekday = _WEEKDAYS.index(parts["weekday"][:3]) if "weekday" in parts else None
        if "partial" in parts:
            raise ImpossibleDate("I could read only part of it")
        if "nth" in parts:
            return _nth_weekday(parts, weekday or 0, today, tense)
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
    return text, sorted((_whole_or_not(text, span) for span in spans), key=lambda span: span.start)


def month_in(reply: str) -> int | None:
    """The month, where a reply gives nothing else."""
    found = re.fullmatch(rf"(?:(?:no|sorry|oops|i meant?|that is|it is|of|in),? )*{_MONTH}[.!]?", reply)
    return _MONTHS.index(found["month"][:3]) + 1 if found else None


def _whole_or_not(text: str, span: DateSpan) -> DateSpan:
    """Calendar words that are left hanging on a date show that it means some other day."""
    hangs_on = not span.has("month") and _RUNS_ON.match(text, span.end)
    is_partial = hangs_on or _LEADS_IN.search(text, 0, span.start)
    return replace(span, parts=(*span.parts, ("partial", "yes"))) if is_partial else span


def _day_number(written: str) -> int:
    if written == "thirtieth":
        return 30
    tens, _, word = written.rpartition(" ")
    return int(tens or 0) + _ORDINALS.index(word) + 1 if word in _ORDINALS else int(written.rstrip("stndrh"))


def _months(parts: dict[str, str], today: date, month_of: date | None) -> list[tuple[int, int]]:
    """Each year and month that the words allow."""
    if "month" not in parts:
        shifts = (
            [_SHIFTS[parts["which_month"]]] if "which_month" in parts else [0] if month_of else [-1, 0, 1]
        )
        base = today if "which_month" in parts else month_of or today
        return [(day.year, day.month) for day in (base + relativedelta(months=shift) for shift in shifts)]
    month = int(parts["month"]) if parts["month"].isdigit() else _MONTHS.index(parts["month"][:3]) + 1
    if "year" in parts:
        year = int(parts["year"].lstrip("'"))
        year += 2000 if len(parts["year"].lstrip("'")) == 2 else 0
        if not FIRST_YEAR <= year <= LAST_YEAR:
            raise ImpossibleDate(f"the year must be from {FIRST_YEAR} to {LAST_YEAR}")
        return [(year, month)]
    shifts = [_SHIFTS[parts["which_year"]]] if "which_year" in parts else [-1, 0, 1]
    return [(today.year + shift, month) for shift in shifts]


def _nth_weekday(parts: dict[str, str], weekday: int, today: date, tense: Tense) -> date:
    index = -1 if parts["nth"] == "last" else _day_number(parts["nth"]) - 1
    days = [
        date(
            year,
            month,
            [week[weekday] for week in calendar.monthcalendar(year, month) if week[weekday]][index],
        )
        for year, month in _months(parts, today, None)
    ]
    return min(_in_tense(days, today, tense) or days, key=lambda day: abs(day - today))


def _calendar_date(
    parts: dict[str, str], weekday: int | None, today: date, tense: Tense, month_of: date | None
) -> date:
    number = _day_number(parts["day"])
    days = [
        date(year, month, number)
        for year, month in _months(parts, today, month_of)
        if 1 <= month <= 12 and 1 <= number <= calendar.monthrange(year, month)[1]
    ]
    if not days:
        raise ImpossibleDate("there is no such day in the calendar (I read the month first)")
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
    back = parts.get("way") in ("ago", "back")
    if weekday is None:
        day = today + timedelta(days=_NEAR_DAYS.get(parts.get("near", ""), 0))
    elif "week" in parts:
        day = today + timedelta(days=weekday - today.weekday()) + _SHIFTS[parts["week"]] * _WEEK
    else:
        day = _on_weekday(parts, (weekday - today.weekday()) % 7, today, "past" if back else tense)
    if "count" in parts:
        count = int(parts["count"]) if parts["count"].isdigit() else 1
        day += timedelta(days=count * (7 if parts["unit"] == "week" else 1) * (-1 if back else 1))
    return day


def _on_weekday(parts: dict[str, str], ahead: int, today: date, tense: Tense) -> date:
    """ "Next" has its earlier reading, which cannot make anyone late."""
    coming, gone = today + timedelta(days=ahead or 7), today + timedelta(days=ahead - 7)
    which = parts.get("which", "")
    named = {"after next": coming + _WEEK, "before last": gone - _WEEK}
    named |= dict.fromkeys(("next", "this coming", "coming"), coming)
    named |= dict.fromkeys(("last", "this past", "past"), gone)
    if which in named:
        return named[which]
    may_be_today = not ahead and (which == "this" or parts.get("way") not in (None, "ago", "back"))
    if tense == "either" or may_be_today:
        return today + timedelta(days=ahead if ahead < 4 else ahead - 7)
    return gone if tense == "past" else coming
