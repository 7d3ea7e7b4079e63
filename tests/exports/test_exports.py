from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from io import BytesIO

from icalendar import Calendar
from pypdf import PdfReader

from assistant.exports.ics import calendar_file
from assistant.exports.inspection_log import inspection_log_pdf
from assistant.exports.review import MAX_NOTE, Case, Review
from assistant.exports.schedule import milestones
from assistant.exports.summary import summary_pdf
from assistant.rules import Permit, PermitDates, Project, Range, VillageCalendar, Work
from assistant.rules.fees import FeeRow, FeeSchedule, Per
from assistant.rules.worksheet import MAX_ROWS, Part, Row, Worksheet
from assistant.staff import Records

TODAY = date(2027, 3, 1)
YARD = Project(work=Work.EARTHWORK, disturbed=Range.exactly(6000))
STORE = Project(work=Work.LARGER_BUILDING, disturbed=Range.exactly(130680))
DATES = PermitDates(received=TODAY, issued=date(2027, 4, 12), start=date(2027, 5, 10))


def words(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages).split())


def events(case, records=None):
    calendar = Calendar.from_ical(calendar_file(Review(case, TODAY, records or Records())))
    return {str(event["summary"]): event for event in calendar.walk("VEVENT")}


def test_the_summary_holds_what_the_counter_needs():
    review = Review(Case(STORE, PermitDates(start=date(2027, 8, 2))), TODAY)
    text = words(summary_pdf(review, ["How big is the pond?"]))
    for expected in (
        "Area disturbed: 130,680 sq ft",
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
    text = words(summary_pdf(Review(Case(YARD), TODAY, Records(FeeSchedule((row,))))))
    assert "Fee: $75 (Fee schedule, Resolution 2027-01" in text


def test_markup_and_other_scripts_stay_text():
    name = '<b>Nguyễn</b> & <img src="x"/> **Иван** $100 王伟 김'
    text = words(summary_pdf(Review(Case(YARD, name=name, note="Pond? 🦆"), TODAY)))
    assert name in text and "Pond? [U+1F986]" in text
    assert name in words(inspection_log_pdf(name))


def test_the_longest_project_fits_two_pages():
    sheet = Worksheet((Row(Part.PARKING, Decimal(100), Decimal(80)),) * MAX_ROWS)
    case = Case(sheet.applied_to(STORE), DATES, sheet, name="Name " * 16, note=("Why? " * 60)[:MAX_NOTE])
    pdf = summary_pdf(Review(case, TODAY), [f"{n} word" * 330 for n in range(3)])
    assert len(PdfReader(BytesIO(pdf)).pages) <= 2


def test_conflicting_entries_decide_nothing():
    review = Review(Case(replace(YARD, lot=Range.exactly(1000))), TODAY)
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
    found = events(Case(YARD, DATES))
    expiry = found["Permit expires: erosion control permit"]
    assert expiry.start == date(2027, 10, 9)
    assert [alarm["trigger"].dt for alarm in expiry.walk("VALARM")] == [
        -timedelta(days=29, hours=15),
        -timedelta(hours=15),
    ]
    assert "Art. 1, Permitting (7)" in expiry["description"]
    weekly = found["Weekly inspection: erosion control permit"]
    assert weekly.start == date(2027, 5, 17)
    assert dict(weekly["rrule"]) == {"FREQ": ["WEEKLY"], "UNTIL": [date(2027, 10, 9)]}
    assert len({event["uid"] for event in found.values()}) == len(found)


def test_a_closure_moves_a_deadline():
    records = Records(calendar=VillageCalendar({date(2027, 3, 10): "Storm"}))
    assert events(Case(YARD, DATES))["Decision due: erosion control permit"].start == date(2027, 4, 12)
    assert events(Case(YARD, DATES), records)["Decision due: erosion control permit"].start == date(
        2027, 4, 13
    )


def test_a_name_cannot_add_to_the_calendar():
    found = events(Case(YARD, DATES, name="Lot 1; a,b\r\nEND:VEVENT\r\nBEGIN:VEVENT"))
    assert len(found) == len(events(Case(YARD, DATES)))
    assert "Work starts (Lot 1; a,b END:VEVENT BEGIN:VEVENT)" in found


def test_article_two_has_no_expiry_date():
    rows = milestones(Review(Case(STORE, DATES, scope="stormwater"), TODAY))
    (expiry,) = (row for row in rows if row.key == "permit_expires")
    assert expiry.day is None and "missing" in expiry.notes[0]


def test_contradictory_dates_give_no_deadline():
    dates = replace(DATES, building_permit_ends=date(2027, 1, 1))
    assert milestones(Review(Case(YARD, dates), TODAY)) == []
