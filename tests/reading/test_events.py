"""Where a date falls once its event is known. The marks stand in for the models."""

from dataclasses import replace
from datetime import date

import pytest

from assistant.reading import marks
from assistant.reading.dates import ImpossibleDate
from assistant.reading.events import DateContext, moved_date, read_events
from assistant.reading.message import Message
from assistant.reading.tagger import as_marked

TODAY, JUNE_14 = date(2027, 3, 1), date(2027, 6, 14)


def events(line, wanted="start", **known):
    example = replace(marks.parse_example(line), has_dates_marked=True)
    return read_events(as_marked(example), DateContext(TODAY, (wanted,), known))


@pytest.mark.parametrize(
    ("line", "day"),
    [
        ("make it [tuesday|when]", date(2027, 6, 15)),
        ("sorry, [the 10th|when], I'm off the 9th", date(2027, 6, 10)),
        ("now [July 6|when]", date(2027, 7, 6)),
        ("we start [tomorrow|start ahead]", date(2027, 3, 2)),
    ],
)
def test_a_correction_lies_near_the_date_that_it_revises(line, day):
    assert events(line, start=JUNE_14) == {"start": day}


def test_a_bare_day_takes_the_month_of_the_job():
    found = events("fence goes in [the 11th|installed ahead]", "installed", start=JUNE_14)
    assert found == {"installed": date(2027, 6, 11)}


@pytest.mark.parametrize(("flag", "year"), [(" past", 2026), ("", 2027)])
def test_a_supposed_date_is_the_nearest_and_a_past_one_is_past(flag, year):
    assert events(f"issued [May 3|issued{flag}]", "issued") == {"issued": date(year, 5, 3)}


def test_two_dates_for_the_event_are_named_in_a_question():
    with pytest.raises(ImpossibleDate, match="Monday, May 3, 2027 or Monday, May 10, 2027"):
        events("we start [May 3|start] and dig [May 10|start]")


@pytest.mark.parametrize(("reply", "day"), [("of september", date(2027, 9, 14)), ("may i?", None)])
def test_a_month_alone_moves_the_date(reply, day):
    assert moved_date(Message.parse(reply), JUNE_14) == day
