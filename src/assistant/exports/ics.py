"""The timeline as an iCalendar file."""

from datetime import UTC, date, datetime, time, timedelta
from hashlib import sha256

from icalendar import Alarm, Calendar, Event

from assistant.exports.review import DISCLAIMER, Review
from assistant.exports.schedule import Milestone, milestones
from assistant.law import load_ordinance

# All-day events start at midnight, so these ring at 9 a.m.
_DAY_BEFORE = timedelta(hours=-15)
_WEEK_BEFORE = _DAY_BEFORE - timedelta(days=6)
_MONTH_BEFORE = _DAY_BEFORE - timedelta(days=29)


def calendar_file(review: Review) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//ordinance-assistant//EN")
    calendar.add("version", "2.0")
    for milestone in milestones(review):
        if milestone.day:
            calendar.add_component(_event(review, milestone, milestone.day))
    return bytes(calendar.to_ical())


def _event(review: Review, milestone: Milestone, day: date) -> Event:
    name = " ".join("".join(char if char.isprintable() else " " for char in review.case.name).split())
    summary = f"{milestone.full_title} ({name})" if name else milestone.full_title
    sources = "; ".join(load_ordinance().clause(clause).label for clause in milestone.clauses)
    owed = (
        [f"Owed by: {milestone.owed_by}", *milestone.notes, milestone.counting, f"Source: {sources}"]
        if milestone.permit
        else []
    )
    # Importing the same file twice adds nothing, and two projects never overwrite each other.
    identity = repr((name, review.case.dates, milestone.key, milestone.permit))

    event = Event()
    event.add("uid", f"{sha256(identity.encode()).hexdigest()[:32]}@ordinance-assistant")
    event.add("dtstamp", datetime.combine(review.today, time(), UTC))
    event.add("dtstart", day)
    event.add("dtend", day + timedelta(days=1))
    event.add("summary", summary)
    event.add("description", "\n".join(filter(None, [*owed, DISCLAIMER])))
    event.add("transp", "TRANSPARENT")
    if milestone.weekly_until:
        event.add("rrule", {"freq": "weekly", "until": milestone.weekly_until})
    for lead in _reminders(milestone):
        alarm = Alarm()
        alarm.add("action", "DISPLAY")
        alarm.add("description", summary)
        alarm.add("trigger", lead)
        event.add_component(alarm)
    return event


def _reminders(milestone: Milestone) -> tuple[timedelta, ...]:
    if milestone.permit is None:
        return ()
    if milestone.weekly_until:
        return (_DAY_BEFORE,)
    return (_MONTH_BEFORE if milestone.key == "permit_expires" else _WEEK_BEFORE, _DAY_BEFORE)
