from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from assistant.law import Law, VillageRuling
from assistant.rules import Permit, PermitDates, VillageCalendar, timeline
from assistant.rules.deadlines import earliest_start, first_apply_by, notify_start_by
from assistant.rules.site import next_weekly_inspection, rain_inspection_due

CALENDAR, FIRST_EXPIRY = VillageCalendar(), date(2027, 10, 9)


@pytest.mark.parametrize(
    ("extensions", "answer", "days", "says"),
    [
        ([60], None, 60, ""),
        ([90, 90], "total", 180, ""),
        ([200], None, 180, "exceeds the cap"),
        ([120, 120], None, 240, "unclear"),
        ([120, 120], "each", 240, "for each extension"),
        ([120, 120], "total", 180, "exceeds the cap"),
    ],
)
def test_extensions_add_to_the_date_before_up_to_the_cap(extensions, answer, days, says):
    law = Law((VillageRuling("extensions", answer, "Board", date(2027, 1, 1)),) if answer else ())
    dates = PermitDates(issued=date(2027, 4, 12))
    (expiry,) = timeline(Permit.EROSION, dates, CALENDAR, law, extensions=extensions)
    assert expiry.due == FIRST_EXPIRY + timedelta(days=days)
    assert says in expiry.notes[0] if says else len(expiry.notes) == 1
    assert (expiry.citations[-1].article is None) == bool(answer and says)


@pytest.mark.parametrize("permit", Permit)
def test_the_earliest_start_is_the_first_business_day_for_which_the_notice_is_in_time(permit):
    for notice in (date(2027, 5, 1) + timedelta(days=n) for n in range(40)):
        start = earliest_start(permit, notice, CALENDAR).due
        day_before = CALENDAR.count(start, -1)[0]
        in_time, late = (notify_start_by(permit, PermitDates(start=d), CALENDAR) for d in (start, day_before))
        assert late.due < notice <= in_time.due


def test_the_date_to_apply_by_is_the_earliest_of_the_permits():
    dates = PermitDates(start=date(2027, 5, 3))
    both = first_apply_by(Permit, dates, CALENDAR)
    assert (both.permit, both.due) == (Permit.STORMWATER, date(2027, 2, 25))
    assert first_apply_by([Permit.EROSION], dates, CALENDAR).due == date(2027, 3, 17)
    assert first_apply_by([], dates, CALENDAR) is None


def test_inspections():
    assert next_weekly_inspection(date(2027, 5, 28)) == date(2027, 6, 4)
    assert rain_inspection_due(datetime(2027, 5, 28, 15)) == datetime(2027, 5, 29, 15)


@pytest.mark.parametrize("zone", [None, ZoneInfo("America/Chicago")])
def test_a_change_of_the_clocks_never_makes_a_rain_inspection_late(zone):
    assert rain_inspection_due(datetime(2027, 3, 13, 15, tzinfo=zone)).hour == 15
    assert rain_inspection_due(datetime(2027, 11, 6, 15, tzinfo=zone)).hour == 14
