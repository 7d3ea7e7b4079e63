"""Deadlines and duties: the timeline, the checklist and the files that go with them."""

from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup

from assistant.exports.review import DATE_LABELS, MAX_NAME, STAGES, Review, Scope, capital
from assistant.exports.schedule import Milestone, milestones
from assistant.rules import Outcome, Permit, duties
from assistant.rules.display import long_date
from assistant.web import blocks, project_panel
from assistant.web.charts import timeline_chart
from assistant.web.fact_fields import date_field
from assistant.web.text import join, tag
from assistant.web.visit import Visit

_SCOPES: dict[Scope, str] = {
    "project": "What my project may need",
    "erosion": "Erosion control",
    "stormwater": "Stormwater",
    "both": "Both",
}
_COLUMNS = ("Date", "What", "Who owes it", "Clause")


def render(visit: Visit) -> None:
    review = visit.review()
    found = milestones(review)
    main, side = st.columns([5, 3], gap="large")
    with main:
        st.html(
            blocks.title("Deadlines and duties", "Enter whichever dates you know, and leave the rest empty.")
        )
        with st.grid(2, min_column_width=220):
            for name in DATE_LABELS:
                with st.container(gap="xsmall"):
                    date_field(visit, review, name, "deadlines")
        scope = review.case.scope
        visit.fields.choice(
            "scope", "Permits to show", _SCOPES, scope, lambda new: visit.update(scope=new), horizontal=True
        )
        st.html(tag("h2", "Timeline") + _timeline(review, found))
        if review.permits:
            st.html(tag("h2", "Take it with you"))
            _downloads(visit, review, has_dates=bool(found))
            # The number gives the next customer fresh boxes: ticks live only in the browser.
            st.html(
                tag("h2", "Checklist")
                + tag("div.checklist", _checklist(review), data_visit=str(visit.customer))
            )
    with side:
        project_panel.render(visit, review)


def _timeline(review: Review, found: Sequence[Milestone]) -> Markup:
    if review.date_problems:
        return blocks.notice(
            "No deadline is worked out until you correct the dates marked above.", alert=True
        )
    if not review.permits:
        return blocks.notice(
            "On your facts neither permit is required, so this chapter sets you no deadlines."
        )
    if not found:
        return tag("p", "Enter at least one date to see the timeline.")
    head = tag("thead", tag("tr", [tag("th", column, scope="col") for column in _COLUMNS]))
    body = tag("tbody", [_row(review, milestone) for milestone in found])
    return timeline_chart(found, review.today) + tag(
        "table.milestones", head, body, aria_label="Dates and deadlines"
    )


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
        tag("td", blocks.cites(milestone.clauses)),
    )


def _downloads(visit: Visit, review: Review, has_dates: bool) -> None:
    def calendar() -> bytes:
        from assistant.exports.ics import calendar_file

        return calendar_file(visit.review())

    def log() -> bytes:
        from assistant.exports.inspection_log import inspection_log_pdf

        return inspection_log_pdf(visit.case.name)

    visit.fields.text(
        "name", "Project name (optional)", review.case.name, lambda text: visit.update(name=text), MAX_NAME
    )
    with st.container(horizontal=True):
        st.download_button(
            "Add to my calendar (.ics)",
            calendar,
            "permit-deadlines.ics",
            "text/calendar",
            on_click="ignore",
            type="primary",
            disabled=not has_dates,
        )
        if Permit.EROSION in review.permits:
            st.download_button(
                "Inspection log to print (PDF)",
                log,
                "inspection-log.pdf",
                "application/pdf",
                on_click="ignore",
            )


def _checklist(review: Review) -> Markup:
    required = {result.permit for result in review.results if result.outcome is Outcome.REQUIRED}
    sections = []
    for permit in review.permits:
        parts = [tag("h3", capital(permit.label), "" if permit in required else ", if you need it")]
        for stage, heading in STAGES.items():
            items = [
                tag(
                    "li",
                    tag("label", tag("input", type="checkbox"), tag("span", duty.text)),
                    blocks.cites([duty.clause]),
                )
                for duty in duties(permit, stage)
            ]
            parts += [tag("h4", heading), tag("ul", items)]
            if stage == "apply":
                parts.append(blocks.fee(review.fee(permit)))
        if permit is Permit.STORMWATER:
            gap = "Our copy ends partway through these conditions, so there may be more. Read your permit. "
            parts.append(blocks.notice(gap, blocks.cites(["2.permitting.5"])))
        sections.append(tag("section", parts))
    return join(sections)
