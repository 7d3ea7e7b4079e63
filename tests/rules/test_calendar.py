import random
from datetime import date, timedelta

import numpy as np
import pytest

from assistant.rules import VillageCalendar

# The closed weekdays of Christmas Eve and Day, by the weekday of December 25.
CHRISTMAS = {0: (22, 25), 1: (24, 25), 2: (24, 25), 3: (24, 25), 4: (24, 25), 5: (23, 24), 6: (23, 26)}


def holidays(year):
    """Worked out with numpy, apart from the code under test."""
    thanksgiving = np.busday_offset(f"{year}-11", 3, roll="forward", weekmask="Thu")
    fixed = [date(year, 1, 1), date(year, 7, 4)]
    return [
        *(day + timedelta(days={5: -1, 6: 1}.get(day.weekday(), 0)) for day in fixed),
        np.busday_offset(f"{year}-06", -1, roll="forward", weekmask="Mon").item(),
        np.busday_offset(f"{year}-09", 0, roll="forward", weekmask="Mon").item(),
        thanksgiving.item(),
        (thanksgiving + 1).item(),
        *(date(year, 12, day) for day in CHRISTMAS[date(year, 12, 25).weekday()]),
    ]


@pytest.mark.parametrize("closure_count", [0, 900])
def test_counts_agree_with_numpy(closure_count):
    rng = random.Random(closure_count)
    days = [date(2020, 1, 1) + timedelta(days=offset) for offset in range(28 * 365)]
    closures = dict.fromkeys(rng.sample(days, closure_count), "snow")
    closed = {*closures, *(day for year in range(2019, 2050) for day in holidays(year))}
    oracle, calendar = np.busdaycalendar(holidays=sorted(closed)), VillageCalendar(closures)
    for event in days:
        count = rng.choice([1, 2, 3, 10, 15, 30, 45, -2, -3, -33, -47])
        due, skipped = calendar.count(event, count)
        roll = "backward" if count > 0 else "forward"
        assert due == np.busday_offset(event, count, roll=roll, busdaycal=oracle).item(), (event, count)
        first, last = sorted((event, due))
        between = (first + timedelta(days=offset) for offset in range(1, (last - first).days))
        assert [each.day for each in skipped] == [d for d in between if d in closed and d.weekday() < 5]


@pytest.mark.parametrize(
    ("day", "name", "assumed"),
    [
        (date(2026, 7, 3), "Independence Day", True),
        (date(2027, 7, 5), "Independence Day", True),
        (date(2028, 7, 4), "Independence Day", False),
        (date(2027, 12, 23), "Christmas Day", True),
        (date(2027, 12, 24), "Christmas Eve", False),
        (date(2027, 12, 31), "New Year's Day", True),
        (date(2028, 12, 22), "Christmas Eve", True),
    ],
)
def test_a_holiday_moved_off_a_weekend_is_marked_as_assumed(day, name, assumed):
    closed = VillageCalendar().closed_weekday(day)
    assert (closed.name, closed.assumed) == (name, assumed)


@pytest.mark.parametrize(
    "day", [date(2027, 1, 18), date(2027, 2, 15), date(2027, 10, 11), date(2027, 11, 11)]
)
def test_federal_holidays_that_the_village_does_not_keep_are_business_days(day):
    assert VillageCalendar().closed_weekday(day) is None


def test_a_closure_confirms_an_assumed_day():
    day = date(2027, 7, 5)
    assert not VillageCalendar({day: "July 4 observed"}).closed_weekday(day).assumed
