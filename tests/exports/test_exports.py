from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from io import BytesIO

from icalendar import Calendar
from pypdf import PdfReader

from assistant.case import MAX_NOTE, MAX_PARTS, AddPart, Case, Confirm, Kind, Part, Review, apply
from assistant.case.totals import with_project
from assistant.case.words import RECORDS_UNAVAILABLE, UNCONFIRMED
from assistant.exports.ics import calendar_file
from assistant.exports.inspection_log import inspection_log_pdf
from assistant.exports.schedule import milestones, warnings
from assistant.exports.summary import summary_pdf
from assistant.rules import Permit, PermitDates, Project, Range, VillageCalendar, Work
from assistant.rules.fees import FeeRow, FeeSchedule, Per
from assistant.staff import Records, StaffStore, drafts

TODAY = date(2027, 3, 1)
YARD = Project(work=Work.EARTHWORK, disturbed=Range.exactly(6000))
STORE = Project(work=Work.LARGER_BUILDING, disturbed=Range.exactly(130680))
DATES = PermitDates(received=TODAY, issued=date(2027, 4, 12), start=date(2027, 5, 10))


def case_of(project, dates=None, **details):
    return with_project(Case(dates=dates or PermitDates(), **details), project)


def words(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages).split())


def events(case, records=None, now=datetime(2027, 3, 1, 9, tzinfo=UTC)):
    calendar = Calendar.from_ical(calendar_file(Review(case, TODAY, records or Records()), now))
    return {str(event["summary"]): event for event in calendar.walk("VEVENT")}


def test_the_summary_holds_what_the_counter_needs():
    review = Review(case_of(STORE, PermitDates(start=date(2027, 8, 2))), TODAY)
    text = words(summary_pdf(review, ["How big is the pond?"]))
    for expected in (
        "Ground disturbed: 130,680 sq ft",
        "No state agency is doing the work.",
        "is the Village's call",
        "You need a stormwater permit.",
        "A stormwater management plan.",
        "Apply by: Tuesday, May 25, 2027",
        "20,000 square feet or more",
        "The applicant asks: How big is the pond?",
        "NR 216",
    ):
        assert expected in text
    assert "$" not in text


def test_a_loaded_fee_is_shown_with_its_resolution():
    row = FeeRow(Permit.EROSION, "Review", Decimal("0.0125"), Per.SQ_FT_DISTURBED, TODAY, "2027-01")
    text = words(summary_pdf(Review(case_of(YARD), TODAY, Records(FeeSchedule((row,))))))
    assert "Fee: $75 (Fee schedule, Resolution 2027-01" in text


def test_markup_and_other_scripts_stay_text():
    name = '<b>Nguyễn</b> & <img src="x"/> **Иван** $100 王伟 김'
    text = words(summary_pdf(Review(case_of(YARD, name=name, note="Pond? 🦆"), TODAY)))
    assert name in text and "Pond? [U+1F986]" in text
    assert name in words(inspection_log_pdf(name))


def test_the_longest_project_fits_two_pages():
    parking = Part(Kind.PAVING, length=Range.exactly(100), width=Range.exactly(80))
    case = Case(dates=DATES, name="Name " * 16, note=("Why? " * 60)[:MAX_NOTE])
    case = apply(case, [*[AddPart(parking)] * MAX_PARTS, Confirm()])
    pdf = summary_pdf(Review(case, TODAY), [f"{n} word" * 330 for n in range(3)])
    assert len(PdfReader(BytesIO(pdf)).pages) <= 2


def test_conflicting_entries_decide_nothing():
    review = Review(case_of(replace(YARD, lot=Range.exactly(1000))), TODAY)
    text = words(summary_pdf(review))
    assert review.results == () and review.permits == tuple(Permit)
    assert "cannot be larger than the lot" in text and "not need" not in text


def test_the_log_has_the_required_fields():
    text = words(inspection_log_pdf())
    for field in (
        "Date of inspection",
        "Name of the person inspecting",
        "Present phase",
        "Findings",
        "Repairs",
    ):
        assert field in text


def test_the_calendar_has_deadlines_reminders_and_the_weekly_inspection():
    found = events(case_of(YARD, DATES))
    expiry = found["Permit expires: erosion control permit"]
    assert expiry.start == date(2027, 10, 9)
    assert [alarm["trigger"].dt for alarm in expiry.walk("VALARM")] == [-timedelta(days=29, hours=15)]
    assert "Art. 1, Permitting (7)" in expiry["description"]
    weekly = found["Weekly inspection: erosion control permit"]
    assert weekly.start == date(2027, 5, 17)
    assert dict(weekly["rrule"]) == {"FREQ": ["WEEKLY"], "UNTIL": [date(2027, 10, 9)]}
    assert len({event["uid"] for event in found.values()}) == len(found)


def test_a_closure_moves_a_deadline():
    records = Records(calendar=VillageCalendar({date(2027, 3, 10): "Storm"}))
    assert events(case_of(YARD, PermitDates(received=TODAY)))[
        "Decision due: erosion control permit"
    ].start == date(2027, 4, 12)
    assert events(case_of(YARD, PermitDates(received=TODAY)), records)[
        "Decision due: erosion control permit"
    ].start == date(2027, 4, 13)


def test_a_name_cannot_add_to_the_calendar():
    found = events(case_of(YARD, DATES, name="Lot 1; a,b\r\nEND:VEVENT\r\nBEGIN:VEVENT"))
    assert len(found) == len(events(case_of(YARD, DATES)))
    assert "Work starts (Lot 1; a,b END:VEVENT BEGIN:VEVENT)" in found


def test_article_two_has_no_expiry_date():
    rows = milestones(Review(case_of(STORE, DATES, scope="stormwater"), TODAY))
    (expiry,) = (row for row in rows if row.key == "permit_expires")
    assert expiry.day is None and "missing" in expiry.notes[0]


def test_contradictory_dates_give_no_deadline():
    dates = replace(DATES, building_permit_ends=date(2027, 1, 1))
    assert milestones(Review(case_of(YARD, dates), TODAY)) == []


def test_an_unconfirmed_no_says_so_and_names_what_was_left_out():
    parts = [Part(Kind.EARTHWORK, "bed", Range.exactly(900)), Part(Kind.LOT, "yard", Range.exactly(8000))]
    case = apply(Case(), map(AddPart, parts))
    text = words(summary_pdf(Review(case, TODAY)))
    assert UNCONFIRMED in text and "erosion control permit, if that is all the work" in text
    assert "Bed: 900 sq ft" in text and "Not counted: the yard (8,000 sq ft)" in text
    assert "Unconfirmed" not in words(summary_pdf(Review(apply(case, [Confirm()]), TODAY)))


def test_every_file_warns_when_staff_records_cannot_be_read():
    case, records = case_of(YARD, DATES), Records(unavailable=True)
    assert RECORDS_UNAVAILABLE in words(summary_pdf(Review(case, TODAY, records)))
    assert all(RECORDS_UNAVAILABLE in event["description"] for event in events(case, records).values())


def test_files_carry_the_villages_amendments_rulings_and_details(tmp_path):
    store, since = StaffStore(tmp_path), date(2026, 1, 5)
    store.enter(drafts.amendment("erosion_area", "5000", "2026-3", since))
    store.enter(drafts.amendment("permit_days", "200", "2026-4", since))
    store.enter(drafts.amendment("rain_hours", "48", "2026-5", since))
    store.enter(drafts.ruling("gravel", "impervious", "Village Engineer", since))
    store.enter(drafts.detail("phone", "608-555-0199"))
    gravel = Part(Kind.GRAVEL, area=Range.exactly(12000))
    review = Review(apply(Case(dates=DATES), [AddPart(gravel), Confirm()]), TODAY, store.records())
    text = words(summary_pdf(review))
    assert "2026-3" in text and "Village ruling by Village Engineer" in text and "608-555-0199" in text
    assert "page None" not in text
    assert (
        "2026-4"
        in events(review.case, review.records)["Permit expires: erosion control permit"]["description"]
    )
    assert "2026-5" in words(inspection_log_pdf("", review.law))


def test_the_timeline_counts_extensions_the_last_inspection_and_the_earliest_start():
    def days(**details):
        case = case_of(YARD, PermitDates(issued=date(2027, 4, 12)), **details)
        return {row.key: row.day for row in milestones(Review(case, TODAY))}

    assert days()["earliest_start"] == date(2027, 4, 15)
    later = days(extensions=(60, 30), inspected=date(2027, 6, 3))
    assert (later["permit_expires"], later["inspect"]) == (date(2028, 1, 7), date(2027, 6, 10))


def test_a_start_that_the_permit_does_not_cover_gets_a_warning():
    def warned(**dates):
        return " ".join(warnings(Review(case_of(YARD, PermitDates(**dates)), TODAY)))

    assert "before the decision" in warned(received=TODAY, start=date(2027, 3, 20))
    assert "before your start" in warned(issued=TODAY, start=date(2027, 12, 1))
    assert warned(received=TODAY, issued=date(2027, 3, 8), start=date(2027, 3, 20)) == ""


def test_two_projects_never_share_a_calendar_event():
    cases = [case_of(YARD, DATES, calendar_key=key, name=name) for key, name in ("ax", "bx", "ay")]
    uids = [str(event["uid"]) for case in cases for event in events(case).values()]
    assert len(set(uids)) == len(uids)
