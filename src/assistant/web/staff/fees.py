"""Loading, checking and restoring fee schedules."""

from functools import partial

import streamlit as st
from markupsafe import Markup

from assistant.rules.display import long_date
from assistant.rules.fees import FeeSchedule
from assistant.staff import InputError
from assistant.staff.fees import MAX_FEE_FILE_MB, TEMPLATE, preview_schedule, read_fee_file
from assistant.web.blocks import details, notice
from assistant.web.staff.desk import Desk, refusal, row_with_button, table
from assistant.web.text import bullets, join, tag

_HELP = (
    "Write erosion or stormwater under permit, and give each fee a description, an amount, "
    "the date when it takes effect and its resolution.",
    "Leave per empty for a flat fee. Otherwise write sq ft disturbed, acre disturbed or sq ft impervious.",
    "Use from and to only for tiers, in square feet disturbed.",
    "A later row replaces an earlier one that has the same permit, description and tier.",
    "Dates written as numbers are read month first.",
)


def render(desk: Desk) -> None:
    schedule = desk.store.records().schedule
    none = tag("p", "No schedule is loaded. Residents are told to ask Village Hall for the fee.")
    st.html(tag("h2", "Schedule in use") + (_described(desk, schedule) if schedule else none))
    _load(desk)
    _history(desk)


def _described(desk: Desk, schedule: FeeSchedule, notes: tuple[str, ...] = ()) -> Markup:
    preview = preview_schedule(schedule, desk.store.today())
    rows = (
        (x.permit.capitalize(), x.description, x.rate, x.areas, x.status, x.resolution) for x in preview.lines
    )
    warnings = (*preview.warnings, *notes)
    return join(
        table(("Permit", "Description", "Amount", "Applies to", "Status", "Resolution"), rows),
        notice(tag("p", tag("strong", "Check this")), bullets(warnings)) if warnings else None,
    )


def _load(desk: Desk) -> None:
    lead = "The file replaces the whole schedule, so include every fee. You can check it before it is used."
    st.html(
        tag("h2", "Load a schedule") + tag("p", lead) + details("How to fill in the file", bullets(_HELP))
    )
    desk.download("Download the template", "fee-schedule.csv", TEMPLATE.encode)
    upload = st.file_uploader("Fee file (CSV or XLSX)", key=desk.key("fees"), max_upload_size=MAX_FEE_FILE_MB)
    if upload is None:
        return
    try:
        read = read_fee_file(upload.getvalue())
    except InputError as error:
        st.html(refusal(error) + tag("p", "Nothing has changed. Correct the file and choose it again."))
        return

    def apply() -> str:
        desk.store.import_schedule(read.schedule, upload.name, upload.getvalue())
        return f"The schedule from {upload.name} is now in use."

    heading = tag("h3", "Check the new schedule") + tag("p", "It is not in use yet.")
    st.html(heading + _described(desk, read.schedule, read.notes))
    # Keyed by the upload, so that a click can apply only the file that was shown.
    if st.button("Use this schedule", type="primary", key=f"staff-apply-{upload.file_id}"):
        desk.act(apply)


def _history(desk: Desk) -> None:
    def restore(number: int) -> str:
        desk.store.restore_schedule(number)
        return f"Schedule {number} is in use again."

    others = [version for version in desk.store.schedule_history() if not version.in_use]
    if others:
        st.html(tag("h2", "Earlier schedules"))
    for version in others:
        name = tag("strong", f"Schedule {version.number}: ")
        about = f"{version.filename}, loaded on {long_date(version.imported)}"
        if row_with_button([name, about], "Restore", f"restore-{version.number}"):
            desk.act(partial(restore, version.number))
        st.html(details(f"Fees in schedule {version.number}", _described(desk, version.schedule)))
