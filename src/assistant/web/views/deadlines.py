"""Deadlines and duties: the timeline, the checklist and the files that go with them."""

from collections.abc import Sequence
from datetime import date, datetime, time
from zlib import crc32

import streamlit as st
from markupsafe import Markup

from assistant.case import Review, words
from assistant.exports.schedule import Milestone, milestones, warnings
from assistant.law import Stage
from assistant.reading.fields import read_day
from assistant.rules import Outcome, Permit, duties
from assistant.rules.display import counted, listed, long_date
from assistant.rules.site import rain_inspection_due
from assistant.web import blocks, downloads
from assistant.web.bridge import region
from assistant.web.charts import timeline_chart
from assistant.web.forms import controls
from assistant.web.forms.facts import date_field, day_field
from assistant.web.project_panel import panel
from assistant.web.text import Content, join, tag
from assistant.web.visit import Visit

_PLACE = "deadlines"
_TITLE = blocks.title("Deadlines and duties", "Enter whichever dates you know, and leave the rest empty.")
_SCOPES = {
    "project": "What my project may need",
    "erosion": "Erosion control",
    "stormwater": "Stormwater",
    "both": "Both",
}
_STAGES: dict[Stage, str] = {
    "apply": "To apply",
    "before": "As work starts",
    "during": "During the work",
    "closeout": "To close out",
}
_COLUMNS = ("Date", "What", "Who owes it", "Clause")


def render(visit: Visit) -> None:
    review = visit.review()
    has_erosion = Permit.EROSION in review.permits
    files = ("calendar", "log") if has_erosion else ("calendar",)
    sections: dict[str, Content] = {
        "Timeline": _timeline(visit, review),
        "Inspection after rain": _rain(visit, review) if has_erosion else None,
        "Take it with you": review.permits
        and [downloads.name_field(visit, _PLACE), downloads.buttons(visit, *files)],
        "Checklist": review.permits and tag("div.checklist", _checklist(review)),
    }
    visit.regions["panel"] = panel(visit, review)
    visit.regions["deadlines"] = join(
        tag(
            "div.grid",
            [date_field(visit, review, name, _PLACE) for name in words.DATE_LABELS],
            _later(visit, review),
        ),
        controls.radios(visit, "detail-scope", "Permits to show", _SCOPES, _PLACE),
        [
            tag("section", tag("h2", heading), body, id=heading.split()[0].lower())
            for heading, body in sections.items()
            if body
        ],
    )
    main, side = st.columns([5, 3], gap="large")
    main.html(_TITLE + region("deadlines"))
    side.html(region("panel"))


def _later(visit: Visit, review: Review) -> Markup:
    case = review.case
    granted = (
        f"Read as {listed(counted(days, 'day') for days in case.extensions)}." if case.extensions else None
    )
    return join(
        day_field(visit, "detail-inspected", "Last weekly inspection", case.inspected, _PLACE),
        controls.text_field(
            visit,
            "detail-extensions",
            "Extensions granted (days)",
            _PLACE,
            granted,
            placeholder="such as 60, 30",
        ),
    )


def _timeline(visit: Visit, review: Review) -> Markup:
    unread = (
        each.problem for name, each in visit.screen.typed.items() if name.startswith(("date-", "detail-"))
    )
    if review.date_problems or any(unread):
        return blocks.notice(
            "No deadline is worked out until you correct the dates marked above.", alert=True
        )
    if not review.permits:
        none = "On your facts neither permit is required, so this chapter sets you no deadlines."
        return blocks.notice(none, f" {words.UNCONFIRMED}" if review.provisional else None)
    if not (found := milestones(review)):
        return tag("p", "Enter at least one date to see the timeline.")
    return join(
        [blocks.notice(text, alert=True) for text in warnings(review)],
        blocks.first_apply_by(review),
        timeline_chart(found, review.today),
        _table(review, found),
    )


def _table(review: Review, found: Sequence[Milestone]) -> Markup:
    head = tag("thead", tag("tr", [tag("th", column, scope="col") for column in _COLUMNS]))
    body = tag("tbody", [_row(review, milestone) for milestone in found])
    return tag("table.milestones", head, body, aria_label="Dates and deadlines")


def _row(review: Review, milestone: Milestone) -> Markup:
    day = milestone.day
    when = f"{'From ' if milestone.weekly_until else ''}{long_date(day)}" if day else "No date"
    passed = day and milestone.permit and (milestone.weekly_until or day) < review.today
    notes = tag("p.hint", " ".join(milestone.notes)) if milestone.notes else None
    counting = (
        blocks.details("How it is counted", tag("p", milestone.counting)) if milestone.counting else None
    )
    return tag(
        "tr",
        tag("th", when, tag("span.hint", " (passed)") if passed else None, scope="row"),
        tag("td", tag("strong", milestone.full_title), notes, counting),
        tag("td.who", milestone.owed_by),
        tag("td", blocks.cites(milestone.clauses, review.law)),
        id=f"milestone-{milestone.key}-{milestone.permit}",
    )


def _rain(visit: Visit, review: Review) -> Markup:
    rain, figures = visit.screen.rain, review.law.figures
    day: date | None = read_day(rain["day"], review.today) if rain.get("day") else None
    duty = f"Inspect within {figures.rain_hours} of {figures.rain_depth} or more of rain with runoff. "
    due = None
    if day and rain.get("time"):
        hour = rain_inspection_due(datetime.combine(day, time.fromisoformat(rain["time"])), review.law)
        clock = f"{hour.hour % 12 or 12}:{hour:%M} {'a.m.' if hour.hour < 12 else 'p.m.'}"
        due = blocks.notice(tag("strong", f"Inspect by {clock} on {long_date(hour.date())}."))
    return join(
        tag("p", duty, blocks.cites([figures.rain_hours.clause], review.law)),
        tag(
            "div.grid",
            day_field(visit, "rain-day", "Day the rain ended", day, _PLACE),
            controls.text_field(visit, "rain-time", "Time it ended", _PLACE, type="time"),
        ),
        tag("div", due, role="status"),
    )


def _checklist(review: Review) -> Markup:
    required = {result.permit for result in review.results if result.outcome is Outcome.REQUIRED}
    sections = []
    for permit in review.permits:
        body = [tag("h3", words.capital(permit.label), "" if permit in required else ", if you need it")]
        for stage, heading in _STAGES.items():
            body += [tag("h4", heading), tag("ul", _duties(review, permit, stage))]
            if stage == "apply":
                body.append(blocks.fee(review.fee(permit)))
        if permit is Permit.STORMWATER:
            gap = "Our copy ends partway through these conditions, so there may be more. Read your permit. "
            body.append(blocks.notice(gap, blocks.cites(["2.permitting.5"], review.law)))
        sections.append(tag("section", body, id=f"checklist-{permit}"))
    return join(sections, blocks.both_fees(review))


def _duties(review: Review, permit: Permit, stage: Stage) -> list[Markup]:
    """A tick goes by the duty's clause and its place there, so that rewording a duty does not lose it."""
    items, listed_duties = [], duties(permit, stage, law=review.law)
    for index, duty in enumerate(listed_duties):
        place = sum(each.clause == duty.clause for each in listed_duties[:index])
        key = f"{crc32(f'{permit} {stage} {duty.clause} {place}'.encode()):08x}"
        box = controls.tick(f"tick-{key}", duty.text, key in review.case.ticks, _PLACE)
        items.append(tag("li", box, blocks.cites([duty.clause], review.law)))
    return items
