import random
from datetime import date, timedelta

import pytest

from assistant.reading.dates import ImpossibleDate
from assistant.reading.message import Message

WEDNESDAY = date(2027, 3, 10)
FRAMES = [
    "{}",
    "We applied on {}.",
    "it was issued {}, when does it expire?",
    "start date: {} for 5000 sq ft",
]
WITHOUT_YEAR = [
    "{d:%B} {d.day}", "{d:%b} {d.day}", "{d:%b}. {nth}", "{d:%B} the {nth}", "the {nth} of {d:%B}",
    "{d.day} {d:%B}", "{d.month}/{d.day}", "{d:%m/%d}", "{d:%A, %B} {d.day}", "{d:%a} {d.month}/{d.day}",
]  # fmt: skip
WITH_YEAR = [
    "{d:%B} {d.day}, {d.year}", "{d:%b %d %Y}", "{d:%b}. {nth}, {d.year}", "{d:%A, %B} {d.day}, {d.year}",
    "{d:%B} {d.day} '{d:%y}", "the {nth} of {d:%B, %Y}", "{d.day} {d:%b %Y}", "{d:%d-%b-%Y}", "{d:%d-%b-%y}",
    "{d:%d%b%Y}", "{d:%b-%d-%Y}", "{d:%Y-%m-%d}", "{d:%Y/%m/%d}", "{d:%m/%d/%Y}", "{d.month}/{d.day}/{d:%y}",
    "{d.month}-{d.day}-{d.year}", "{d:%m-%d-%y}", "{d.month}.{d.day}.{d.year}",
]  # fmt: skip


def written(rng, forms, day):
    suffix = "th" if 11 <= day.day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    text = rng.choice(FRAMES).format(rng.choice(forms).format(d=day, nth=f"{day.day}{suffix}"))
    return rng.choice([text, text.lower(), text.upper()])


def read(text, tense="either", today=WEDNESDAY):
    return [span.resolve(today, tense) for span in Message.parse(text).dates]


def test_a_full_date_reads_back_in_any_us_spelling():
    rng = random.Random(1)
    for _ in range(2000):
        day = date(2020, 1, 1) + timedelta(days=rng.randrange(7300))
        text = written(rng, WITH_YEAR, day)
        assert read(text, rng.choice(["past", "future", "either"])) == [day], text


@pytest.mark.parametrize(
    ("tense", "first", "last"), [("past", -360, 0), ("future", 0, 360), ("either", -180, 180)]
)
def test_a_date_with_no_year_is_the_nearest_that_fits_the_tense(tense, first, last):
    rng = random.Random(2)
    for _ in range(600):
        today = WEDNESDAY + timedelta(days=rng.randrange(1500))
        day = today + timedelta(days=rng.randint(first, last))
        text = written(rng, WITHOUT_YEAR, day)
        assert read(text, tense, today) == [day], (text, today)


def test_days_counted_from_today_read_back():
    rng = random.Random(3)
    for _ in range(300):
        today, count = WEDNESDAY + timedelta(days=rng.randrange(1500)), rng.randrange(2, 60)
        form, step = rng.choice(
            [("{} days ago", -1), ("{} weeks ago", -7), ("in {} days", 1), ("{} weeks from today", 7)]
        )
        assert read(form.format(count), today=today) == [today + timedelta(days=count * step)]


@pytest.mark.parametrize(
    ("text", "tense", "expected"),
    [
        ("yesterday", "either", "2027-03-09"),
        ("the day after tomorrow", "either", "2027-03-12"),
        ("last Tuesday", "either", "2027-03-09"),
        ("last Wednesday", "either", "2027-03-03"),
        ("this Wednesday", "future", "2027-03-10"),
        ("next Friday", "either", "2027-03-12"),
        ("Friday of next week", "either", "2027-03-19"),
        ("a week from Friday", "future", "2027-03-19"),
        ("on Monday", "past", "2027-03-08"),
        ("on Monday", "future", "2027-03-15"),
        ("the 12th", "past", "2027-02-12"),
        ("the 31st", "future", "2027-03-31"),
        ("the twenty-first of March", "either", "2027-03-21"),
        ("March thirty-first", "either", "2027-03-31"),
        ("Sept 5", "past", "2026-09-05"),
        ("Dec 31 last year", "either", "2026-12-31"),
        ("on 3-1", "past", "2027-03-01"),
        ("4/5/27", "either", "2027-04-05"),
    ],
)
def test_everyday_wordings(text, tense, expected):
    assert read(text, tense) == [date.fromisoformat(expected)]


@pytest.mark.parametrize(
    "text",
    ["1/2 acre", "3/4 inch of rain", "I may 2 or 3 times", "we sat in the sun", "on 2-3 days", "40x60"],
)
def test_what_only_looks_like_a_date(text):
    assert read(text) == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("February 30", "no such day"),
        ("2/29/2027", "no such day"),
        ("13/1/2027", "month first"),
        ("0000-01-01", "year must be"),
        ("1/1/1999", "year must be"),
        ("9999-12-31", "year must be"),
        ("Tuesday, March 1, 2027", "Monday, March 1, 2027, not a Tuesday"),
    ],
)
def test_an_impossible_date_says_why(text, cause):
    with pytest.raises(ImpossibleDate, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "last"), [("April 8-13", date(2027, 4, 13)), ("April 8-31", None), ("April 8", None)]
)
def test_a_run_of_days_ends_in_its_own_month(text, last):
    (span,) = Message.parse(text).dates
    assert span.last_day(span.resolve(WEDNESDAY, "either")) == last
