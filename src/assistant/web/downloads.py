"""A file is made only after every entry that was typed before the tap, so it always matches the page."""

from datetime import UTC, datetime

from markupsafe import Markup

from assistant.case import MAX_NAME
from assistant.web.bridge import action_button
from assistant.web.forms import controls
from assistant.web.text import tag
from assistant.web.visit import Visit

_LABELS = {
    "summary": "Download the summary (PDF)",
    "calendar": "Add to my calendar (.ics)",
    "log": "Inspection log to print (PDF)",
}


def name_field(visit: Visit, place: str) -> Markup:
    return controls.box(visit, "detail-name", "Project name (optional)", place, maxlength=str(MAX_NAME))


def buttons(visit: Visit, *files: str) -> Markup:
    offered = [
        action_button(_LABELS[name], "download", name, "plain" if index else "primary", id=f"get-{name}")
        for index, name in enumerate(files)
    ]
    return tag("div.downloads", tag("div.buttons", offered), controls.complaint(visit.no_file))


def make(visit: Visit, name: str) -> None:
    # Imported here because the PDF library is slow to load, and most visits never need it.
    from assistant.exports.ics import calendar_file
    from assistant.exports.inspection_log import inspection_log_pdf
    from assistant.exports.schedule import milestones
    from assistant.exports.summary import summary_pdf

    review = visit.review()
    unread = [each.problem for each in visit.screen.typed.values() if each.problem]
    if name == "log":
        visit.hand_over(
            "inspection-log.pdf", "application/pdf", inspection_log_pdf(review.case.name, review.law)
        )
    elif problems := [
        *unread,
        *review.problems,
        *(review.date_problems.values() if name == "calendar" else ()),
    ]:
        visit.no_file = f"No file was made, because an entry needs correcting. {problems[0]}"
    elif name == "summary":
        visit.hand_over("permit-check.pdf", "application/pdf", summary_pdf(review, visit.chat.unanswered))
    elif not any(milestone.day for milestone in milestones(review)):
        visit.no_file = "No file was made, because there is no date to put in it yet."
    else:
        visit.hand_over("permit-deadlines.ics", "text/calendar", calendar_file(review, datetime.now(UTC)))
