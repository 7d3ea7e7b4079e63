from datetime import date, timedelta

import pytest

from assistant.rules import Permit, PermitDates, VillageCalendar, timeline
from assistant.rules.deadlines import CLOCKS

EROSION, STORMWATER = Permit
CALENDAR = VillageCalendar()


def day(month_day):
    return date.fromisoformat(f"2027-{month_day}")


def deadline(clock, permit, calendar=CALENDAR, **events):
    return CLOCKS[clock](permit, PermitDates(**{k: day(v) for k, v in events.items()}), calendar)


@pytest.mark.parametrize(
    ("clock", "events", "erosion", "stormwater"),
    [
        ("info_request_by", {"received": "03-01"}, "03-22", "03-22"),
        ("info_request_by", {"received": "03-06"}, "03-26", "03-26"),
        ("info_request_by", {"received": "03-01", "complete": "03-10"}, "03-22", "03-22"),
        ("decision_by", {"complete": "03-01"}, "04-12", "04-12"),
        ("decision_by", {"received": "03-01"}, "04-12", "05-03"),
        ("decision_by", {"received": "02-15", "complete": "03-01"}, "04-12", "04-12"),
        ("decision_by", {"info_received": "03-01"}, "03-15", "03-15"),
        ("decision_by", {"complete": "02-15", "info_received": "03-01"}, "03-15", "03-15"),
        ("decision_by", {"complete": "03-01", "info_received": "03-01"}, "04-12", "04-12"),
        ("decision_by", {"complete": "11-01"}, "12-15", "12-15"),
        ("notify_start_by", {"start": "05-10"}, "05-05", "05-06"),
        ("notify_start_by", {"start": "05-08"}, "05-05", "05-06"),
        ("notify_start_by", {"start": "06-01"}, "05-26", "05-27"),
        ("notify_completion_by", {"installed": "05-10"}, "05-13", "05-13"),
        ("notify_completion_by", {"installed": "05-31"}, "06-03", "06-03"),
        ("notify_completion_by", {"installed": "11-24"}, "12-01", "12-01"),
        ("apply_by", {"start": "05-10"}, "03-24", "03-04"),
    ],
)
def test_due_dates(clock, events, erosion, stormwater):
    for permit, due in ((EROSION, erosion), (STORMWATER, stormwater)):
        found = deadline(clock, permit, **events)
        assert (found.clock, found.due) == (clock, day(due))
        assert {citation.article for citation in found.citations} == {permit.article}


@pytest.mark.parametrize(
    ("ends", "due"), [(None, "10-09"), ("10-08", "10-09"), ("10-09", "10-09"), ("10-10", "10-10")]
)
def test_a_permit_lasts_the_longer_period_and_may_end_on_a_weekend(ends, due):
    events = {"issued": "04-12"} | ({"building_permit_ends": ends} if ends else {})
    expiry = deadline("permit_expires", EROSION, **events)
    assert expiry.due == day(due)
    assert "building permit" in " ".join([expiry.basis, *expiry.notes])
    assert "calendar days" in expiry.counting
    assert deadline("permit_expires", STORMWATER, **events) is None


@pytest.mark.parametrize(
    ("clock", "permit", "events", "words"),
    [
        ("decision_by", EROSION, {"received": "03-01"}, "assumes that the application was complete"),
        ("decision_by", STORMWATER, {"received": "03-01"}, "Monday, April 12, 2027"),
        ("decision_by", EROSION, {"info_received": "03-01"}, "may run instead, to Monday, April 12"),
        ("decision_by", EROSION, {"complete": "03-01", "info_received": "04-08"}, "run to Monday, April 12"),
        ("notify_start_by", STORMWATER, {"start": "05-10"}, "Wednesday, May 5, 2027"),
    ],
)
def test_the_other_reading_is_given_in_a_note(clock, permit, events, words):
    assert words in deadline(clock, permit, **events).notes[0]


@pytest.mark.parametrize(
    ("installed", "words"),
    [
        ("05-10", "no Village holiday"),
        ("11-24", "Thanksgiving Day (November 25) and Day after Thanksgiving (November 26)"),
        ("07-01", "I assumed which weekday the office closes for Independence Day"),
    ],
)
def test_the_count_names_what_it_skipped(installed, words):
    assert words in deadline("notify_completion_by", EROSION, installed=installed).counting


def test_a_closure_moves_a_deadline():
    found = deadline(
        "notify_completion_by", EROSION, VillageCalendar({day("05-11"): "Flood"}), installed="05-10"
    )
    assert found.due == day("05-14")
    assert "Flood (May 11)" in found.counting


@pytest.mark.parametrize("permit", Permit)
def test_applying_on_the_planning_date_leaves_time_for_the_notice(permit):
    for offset in range(366):
        start = PermitDates(start=day("01-01") + timedelta(days=offset))
        apply, notice = timeline(permit, start, CALENDAR)
        assert CLOCKS["decision_by"](permit, PermitDates(received=apply.due), CALENDAR).due == notice.due
        assert notice.due.weekday() < 5
        assert CALENDAR.closed_weekday(notice.due) is None


def test_a_timeline_has_each_clock_that_the_dates_fix_soonest_first():
    dates = PermitDates(
        received=day("03-01"), issued=day("04-12"), start=day("05-10"), installed=day("05-10")
    )
    assert [(each.clock, each.owed_by) for each in timeline(EROSION, dates, CALENDAR)] == [
        ("info_request_by", "Village"),
        ("apply_by", "Applicant"),
        ("decision_by", "Village"),
        ("notify_start_by", "Applicant"),
        ("notify_completion_by", "Applicant"),
        ("permit_expires", "Applicant"),
    ]
    assert timeline(EROSION, PermitDates(), CALENDAR) == []
