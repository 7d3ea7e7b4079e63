"""The schedule in use, loading another, and going back to an earlier one or to none."""

from functools import partial

import streamlit as st

from assistant.rules.display import long_date
from assistant.rules.fees import FeeSchedule
from assistant.staff import InputError
from assistant.staff.fees import MAX_FEE_FILE_MB, TEMPLATE, Draft, doubts_in_use, read_draft, schedule_csv
from assistant.web.blocks import details, notice
from assistant.web.staff import fees_draft
from assistant.web.staff.desk import Desk, refusal, row_with_button
from assistant.web.staff.fees_preview import described
from assistant.web.text import bullets, tag

_READ = "staff-fee-upload"  # the upload that the draft was last started from
_HELP = (
    "Write erosion or stormwater under permit, and give each fee a description, an amount, "
    "the date when it takes effect and its resolution. Rows of other departments are left out.",
    "Leave per empty for a flat fee. Otherwise write a unit such as sq ft disturbed, acre or fraction, "
    "or 1,000 sq ft impervious.",
    "Use from and to only for tiers of ground disturbed, such as 0 to 1 acre.",
    "Use minimum and maximum to limit a rate, project for a fee that only one kind of project pays, and "
    "when for a re-inspection, extension or appeal.",
    "A later row replaces an earlier one that has the same permit, description and tier.",
    "Dates written as numbers are read month first.",
)


def render(desk: Desk) -> None:
    schedule = desk.store.records().schedule
    if fees_draft.is_open():
        fees_draft.render(desk, schedule)
        _load(desk, schedule)
        return
    st.html(tag("h2", "Schedule in use"))
    if schedule:
        _in_use(desk, schedule)
    else:
        st.html(tag("p", "No schedule is loaded. Residents are told to ask Village Hall for the fee."))
        if st.button("Type in a schedule"):
            fees_draft.start(Draft(), None)
    _load(desk, schedule)
    _history(desk)


def _in_use(desk: Desk, schedule: FeeSchedule) -> None:
    def clear() -> str:
        desk.store.clear_schedule()
        return "No schedule is in use now. You can restore it from the earlier schedules."

    st.html(described(schedule, desk.store.today()))
    if doubts := doubts_in_use(schedule):
        lead = tag(
            "p", tag("strong", "These rows may be adding up wrongly. Edit the schedule to settle them.")
        )
        st.html(notice(lead, bullets(doubts)))
    with st.container(horizontal=True):
        if st.button("Edit this schedule"):
            fees_draft.start(Draft.of(schedule), schedule)
        desk.download("Download this schedule", "fee-schedule.csv", partial(schedule_csv, schedule))
        if st.button("Use no schedule"):
            desk.act(clear)


def _load(desk: Desk, in_use: FeeSchedule | None) -> None:
    lead = "The file replaces the whole schedule, so include every fee. You can check it before it is used."
    st.html(
        tag("h2", "Load a schedule") + tag("p", lead) + details("How to fill in the file", bullets(_HELP))
    )
    desk.download("Download the template", "fee-schedule.csv", TEMPLATE.encode)
    upload = st.file_uploader("Fee file (CSV or XLSX)", key=desk.key("fees"), max_upload_size=MAX_FEE_FILE_MB)
    if upload is None or upload.file_id == st.session_state.get(_READ):
        return
    try:
        draft = read_draft(upload.getvalue())
    except InputError as error:
        st.html(refusal(error) + tag("p", "Nothing has changed. Correct the file and choose it again."))
    else:
        st.session_state[_READ] = upload.file_id
        fees_draft.start(draft, in_use, upload.name, upload.getvalue())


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
        fees = described(version.schedule, desk.store.today())
        st.html(details(f"Fees in schedule {version.number}", fees))
