"""The timeline as an iCalendar file."""

from datetime import UTC, date, datetime, timedelta
from hashlib import sha256

from icalendar import Alarm, Calendar, Event

from assistant.case import Review, words
from assistant.exports.schedule import Milestone, milestones

# All-day events start at midnight, so these ring at 9 a.m.
_DAY_BEFORE = timedelta(hours=-15)
_WEEK_BEFORE = _DAY_BEFORE - timedelta(days=6)
_MONTH_BEFORE = _DAY_BEFORE - timedelta(days=29)
_FIRST_REVISION = datetime(2026, 1, 1, tzinfo=UTC)


def calendar_file(review: Review, now: datetime) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//ordinance-assistant//EN")
    calendar.add("version", "2.0")
    for milestone in milestones(review):
        if milestone.day:
            calendar.add_component(_event(review, milestone, milestone.day, now))
    return bytes(calendar.to_ical())


def _event(review: Review, milestone: Milestone, day: date, now: datetime) -> Event:
    name = " ".join("".join(char if char.isprintable() else " " for char in review.case.name).split())
    summary = f"{milestone.full_title} ({name})" if name else milestone.full_title
    sources = "; ".join(review.law.label(clause) for clause in milestone.clauses)
    owed = (
        [f"Owed by: {milestone.owed_by}", *milestone.notes, milestone.counting, f"Source: {sources}"]
        if milestone.permit
        else []
    )
    cautions = [
        words.UNCONFIRMED if review.provisional else "",
        words.RECORDS_UNAVAILABLE if review.records.unavailable else "",
    ]
    # The name is part of it, so that a form used again for another site never overwrites the first.
    identity = f"{review.case.calendar_key} {milestone.key} {milestone.permit} {name}"

    event = Event()
    event.add("uid", f"{sha256(identity.encode()).hexdigest()[:32]}@ordinance-assistant")
    event.add("dtstamp", now)
    event.add("last-modified", now)
    # We keep no record of earlier files, so the clock makes each a later revision (RFC 5545, 3.8.7.4).
    event.add("sequence", max(int((now - _FIRST_REVISION).total_seconds()), 0))
    event.add("dtstart", day)
    event.add("dtend", day + timedelta(days=1))
    event.add("summary", summary)
    event.add("description", "\n".join(filter(None, [*owed, *cautions, words.DISCLAIMER])))
    event.add("transp", "TRANSPARENT")
    if milestone.weekly_until:
        event.add("rrule", {"freq": "weekly", "until": milestone.weekly_until})
    if milestone.permit:
        alarm = Alarm()
        alarm.add("action", "DISPLAY")
        alarm.add("description", summary)
        alarm.add("trigger", _reminder(milestone, day - review.today))
        event.add_component(alarm)
    return event


def _reminder(milestone: Milestone, ahead: timedelta) -> timedelta:
    """One only, because Outlook keeps no more. An early one is given only while it is still to come."""
    early = {"permit_expires": _MONTH_BEFORE, "apply_by": _WEEK_BEFORE}.get(milestone.key, _DAY_BEFORE)
    return early if ahead > -early + timedelta(days=1) else _DAY_BEFORE
