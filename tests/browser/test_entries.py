"""Nothing typed is lost or misread, a second tap does no harm, and a file matches the page."""

import re
from datetime import date

import pytest
from icalendar import Calendar
from person import BARN, YARD, link_to, sized
from playwright.sync_api import expect

from assistant.case import Kind
from assistant.rules import PermitDates

DRIVE = sized(Kind.PAVING, 200, 30, "drive")
ISSUED = PermitDates(issued=date(2027, 4, 12), start=date(2027, 5, 10))
PHONE = {"width": 375, "round_trip_ms": 400}


def events(person):
    calendar = Calendar.from_ical(person.download("Add to my calendar"))
    return {str(event["summary"]).partition(":")[0]: event for event in calendar.walk("VEVENT")}


def lengths(person):
    return person.page.get_by_label("Length (ft)").evaluate_all("fields => fields.map(each => each.value)")


@pytest.mark.parametrize("line", [PHONE, {}], ids=["phone", "desktop"])
def test_the_summary_holds_what_was_typed_just_before_the_tap(arrive, line):
    person = arrive(f"check?p={link_to(DRIVE)}", **line)
    expect(person.result("stormwater")).to_have_text("Not required")
    person.type("Length (ft)", "400")
    assert "You need a stormwater permit." in person.pdf_text()
    expect(person.result("stormwater")).to_have_text("Required")
    person.type("Your question for staff (optional)", "May I use straw?")
    assert "May I use straw?" in person.pdf_text()


def test_a_tap_at_the_same_spot_counts_again_after_an_entry_however_soon(arrive):
    person = arrive(f"check?p={link_to(DRIVE)}")
    person.page.evaluate("() => { const now = Date.now(); Date.now = () => now; }")
    for question in ("May I use straw?", "May I use hay?", "May I use mulch?"):
        person.type("Your question for staff (optional)", question)
        assert question in person.pdf_text()


def test_the_calendar_and_the_log_hold_what_was_typed_just_before_the_tap(arrive):
    person = arrive(f"deadlines?p={link_to(YARD, dates=ISSUED)}", **PHONE)
    person.type("Project name (optional)", "Lot 4")
    assert "Lot 4" in person.pdf_text("Inspection log")
    person.type("Work starts", "6/1/2027")
    assert events(person)["Work starts (Lot 4)"].start == date(2027, 6, 1)


def test_an_unreadable_entry_gets_a_message_in_place_of_a_file(arrive):
    person = arrive(f"check?p={link_to(DRIVE)}")
    files = []
    person.page.on("download", lambda file: files.append(file))
    person.type("Length (ft)", "4oo")
    person.press("Download the summary")
    expect(person.page.get_by_text("No file was made")).to_be_visible()
    expect(person.field("Length (ft)")).to_have_value("4oo")
    assert files == []


def test_a_date_is_read_as_typed(arrive):
    person = arrive(f"deadlines?p={link_to(YARD)}")
    page = person.page
    for typed, understood in {
        "1/15/2027": "Friday, January 15, 2027",
        "12/29/26": "Tuesday, December 29, 2026",
        "1/5/2027": "Tuesday, January 5, 2027",
        "02/30/2027": 'Check this: I cannot use "02/30/2027"',
    }.items():
        person.type("Permit issued", typed)
        page.keyboard.press("Enter")
        expect(page.get_by_text(understood).first).to_be_visible()
        expect(person.field("Permit issued")).to_have_value(typed)
    expect(page.locator(".milestones")).to_have_count(0)


def test_a_size_is_read_as_typed(arrive):
    person = arrive(f"check?p={link_to(BARN)}")
    person.type("Length (ft)", "36'6\"")
    person.page.keyboard.press("Enter")
    expect(person.page.get_by_text("1,460 sq ft").first).to_be_visible()
    person.type("or area (sq ft)", "36x48")
    person.page.keyboard.press("Enter")
    expect(person.page.get_by_text("36 × 48 ft: 1,728 sq ft")).to_be_visible()


def test_acres_stay_acres_in_a_link(arrive):
    person = arrive("check")
    page = person.page
    page.get_by_text("I already know the area").click()
    person.fill("Area disturbed (sq ft)", "2.5 acres")
    page.reload()
    expect(person.field("Area disturbed (sq ft)")).to_have_value("2.5 acres")
    expect(page.locator(".areas")).to_contain_text("108,900")


def test_unticking_not_sure_gives_the_figure_back(arrive):
    person = arrive("check")
    person.page.get_by_text("I already know the area").click()
    person.fill("Area disturbed (sq ft)", "950")
    person.choose("Not sure")
    expect(person.field("Area disturbed (sq ft)")).to_have_value("")
    person.choose("Not sure")
    expect(person.field("Area disturbed (sq ft)")).to_have_value("950")


def test_typing_ahead_of_a_slow_server_loses_nothing(arrive):
    person = arrive(f"check?p={link_to(BARN, DRIVE)}", **PHONE)
    person.type("Length (ft)", "55")
    person.page.keyboard.press("Tab")
    person.page.keyboard.type("44.25", delay=200)
    person.page.keyboard.press("Enter")
    expect(person.page.get_by_text("55 × 44.25 ft: 2,433 sq ft").first).to_be_visible()


@pytest.mark.parametrize("round_trip_ms", [0, 400])
def test_a_second_tap_adds_and_removes_nothing_more(arrive, round_trip_ms):
    person = arrive(f"check?p={link_to(BARN, DRIVE, YARD)}", round_trip_ms=round_trip_ms)
    person.tap(person.button("Remove").first, times=2, pause_ms=250)
    person.page.wait_for_timeout(round_trip_ms)
    person.settle()
    assert lengths(person) == ["200", "100"]
    person.press("Undo")
    assert lengths(person) == ["30", "200", "100"]
    person.tap(person.button("Pool").first, times=2, pause_ms=150)
    person.settle()
    assert lengths(person) == ["30", "200", "100", ""]


def test_two_quick_removes_take_the_parts_that_were_aimed_at(arrive):
    person = arrive(f"check?p={link_to(BARN, DRIVE, YARD)}")
    for box in [person.button("Remove").nth(n).bounding_box() for n in (0, 1)]:
        person.page.mouse.click(box["x"] + 10, box["y"] + 10)
        person.page.wait_for_timeout(400)
    person.settle()
    assert lengths(person) == ["100"]


@pytest.mark.parametrize("round_trip_ms", [0, 400])
def test_a_double_tap_on_a_reply_answers_one_question(arrive, round_trip_ms):
    person = arrive(width=375, round_trip_ms=round_trip_ms)
    person.ask("Do I need a stormwater permit for my new store?")
    person.tap(person.replies.first, times=2, pause_ms=300)
    person.page.wait_for_timeout(round_trip_ms)
    person.settle()
    expect(person.page.locator(".turn")).to_have_count(2)


def test_more_phases_can_be_added(arrive):
    person = arrive(f"check?p={link_to(sized(Kind.EARTHWORK, 30, 30))}")
    person.choose("More phases or lots")
    person.press("Add a phase")
    person.page.keyboard.type("100x50")
    person.page.keyboard.press("Enter")
    expect(person.result("erosion")).to_have_text("Required")
    expect(person.page.locator(".totals")).to_contain_text("5,900")


def test_the_chart_shows_a_surface_that_is_the_villages_call(arrive):
    page = arrive(f"check?p={link_to(sized(Kind.GRAVEL, 400, 30))}").page
    expect(page.locator(".areas")).to_contain_text("12,000 sq ft more if the Village counts gravel")


def test_no_decision_is_due_once_the_permit_is_issued(arrive):
    dates = PermitDates(received=date(2027, 3, 1), issued=date(2027, 3, 15))
    person = arrive(f"deadlines?p={link_to(YARD, dates=dates)}")
    expect(person.page.locator(".milestones")).not_to_contain_text("Decision due")
    assert "Decision due" not in events(person)


def test_an_early_start_gets_a_warning(arrive):
    dates = PermitDates(received=date(2027, 3, 1), start=date(2027, 3, 20))
    page = arrive(f"deadlines?p={link_to(YARD, dates=dates)}").page
    expect(page.get_by_role("alert")).to_contain_text("before the decision")


def test_a_moved_event_keeps_its_uid_and_is_a_revision(arrive):
    person = arrive(f"deadlines?p={link_to(YARD, dates=ISSUED)}")
    first = events(person)["Permit expires"]
    person.page.reload()
    person.page.wait_for_timeout(1000)  # revisions are numbered by the second
    person.fill("Building permit ends", "12/01/2027")
    moved = events(person)["Permit expires"]
    assert moved["uid"] == first["uid"] and moved.start == date(2027, 12, 1)
    assert moved["sequence"] > first["sequence"] and len(moved.walk("VALARM")) == 1


def test_extensions_and_inspections_are_worked_out(arrive):
    person = arrive(f"deadlines?p={link_to(YARD, dates=ISSUED)}")
    page = person.page
    person.fill("Extensions granted (days)", "60 days and 30")
    person.fill("Last weekly inspection", "6/3/27")
    person.fill("Day the rain ended", "6/4/27")
    person.fill("Time it ended", "15:30")
    expect(page.get_by_role("row", name="Permit expires:")).to_contain_text("January 7, 2028")
    expect(page.get_by_role("row", name="Weekly inspection:")).to_contain_text("June 10, 2027")
    expect(page.get_by_text("Inspect by 3:30 p.m. on Saturday, June 5, 2027.")).to_be_visible()


def test_the_panel_does_not_call_a_date_nothing(arrive):
    page = arrive(f"deadlines?p={link_to(dates=ISSUED, confirmed=False)}").page
    expect(page.get_by_role("button", name="Change permit issued")).to_be_visible()
    expect(page.get_by_text(re.compile("Nothing yet"))).to_have_count(0)
