"""A resident, a contractor and a clerk each finish their job."""

from datetime import date

from icalendar import Calendar
from playwright.sync_api import expect


def test_a_resident_takes_a_pole_barn_to_the_counter(arrive):
    resident = arrive("check")
    page = resident.page
    resident.press("Detached garage, shed or barn")
    resident.fill("Length (ft)", "30")
    resident.fill("Width (ft)", "40")
    expect(resident.result("erosion")).not_to_have_text("Not required")
    resident.press("New driveway")
    resident.fill("Length (ft)", "150", nth=1)
    resident.fill("Width (ft)", "12", nth=1)
    resident.choose("This is everything")
    resident.fill("Work starts", "05/10/2027")
    resident.fill("Project name (optional)", "<b>Łukasz</b> **barn** $100")

    page.reload()
    expect(page.locator(".totals dd")).to_have_text(["5,464 sq ft", "3,000 sq ft"])
    expect(resident.result("erosion")).to_have_text("Required")
    expect(resident.result("stormwater")).to_have_text("Not required")
    expect(page.get_by_text("Apply by Wednesday, March 24, 2027")).to_be_visible()
    text = resident.pdf_text()
    for expected in (
        "Project: <b>Łukasz</b> **barn** $100",
        "You need an erosion control permit.",
        "You do not need a stormwater permit.",
        "Ground disturbed: 5,464 sq ft",
        "New driveway, patio or parking, 150 × 12 ft",
        "Apply by: Wednesday, March 24, 2027",
        "No state agency is doing the work.",
        "construction sites that have 4,000 square feet",
        "Open questions for staff",
    ):
        assert expected in text


def test_a_contractor_puts_a_commercial_site_in_the_calendar(arrive):
    contractor = arrive("check")
    page = contractor.page
    page.get_by_text("I already know the area").click()
    contractor.fill("Area disturbed (sq ft)", "3")
    contractor.press("I meant 3 acres")
    contractor.choose("Commercial, public or multifamily")
    expect(contractor.result("erosion")).to_have_text("Village's call")
    expect(contractor.result("stormwater")).to_have_text("Required")

    contractor.go("Deadlines and duties")
    expect(page.locator(".panel")).to_contain_text("130,680 sq ft")
    contractor.fill("Application received", "03/01/2027")
    decided = Calendar.from_ical(contractor.download("Add to my calendar")).walk("VEVENT")
    assert [each.start for each in decided if "Decision due" in each["summary"]] == [
        date(2027, 4, 12),
        date(2027, 5, 3),
    ]
    expect(page.get_by_role("row", name="Decision due: erosion")).to_contain_text("Art. 1, Permitting (3)(a)")
    contractor.fill("Permit issued", "04/12/2027")
    contractor.fill("Work starts", "05/10/2027")
    expect(page.get_by_role("row", name="Permit expires: stormwater")).to_contain_text(
        "no expiry date in our copy"
    )
    expect(page.locator(".checklist")).to_contain_text("licensed professional engineer")

    calendar = Calendar.from_ical(contractor.download("Add to my calendar"))
    events = {str(event["summary"]): event for event in calendar.walk("VEVENT")}
    for summary, day in {
        "Give notice of the start: erosion control permit": date(2027, 5, 5),
        "Give notice of the start: stormwater permit": date(2027, 5, 6),
        "Weekly inspection: erosion control permit": date(2027, 5, 17),
        "Permit expires: erosion control permit": date(2027, 10, 9),
    }.items():
        assert events[summary].start == day and events[summary].walk("VALARM")
    assert events["Weekly inspection: erosion control permit"]["rrule"]["FREQ"] == ["WEEKLY"]
    assert "Permit expires: stormwater permit" not in events
    assert "Present phase of construction" in contractor.pdf_text("Inspection log")

    contractor.fill("Building permit ends", "01/15/2027")
    expect(page.locator(".problem")).to_contain_text("cannot end before this permit was issued")
    expect(page.locator(".milestones")).to_have_count(0)
    expect(page.locator(".panel")).to_contain_text("Monday, May 10, 2027")


def test_a_clerk_serves_two_customers_in_a_row(arrive):
    clerk = arrive()
    page = clerk.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    expect(clerk.ask("I'm regrading 6,000 sq ft, do I need a permit?")).to_contain_text("Decided by rule")
    expect(clerk.result("erosion")).to_have_text("Required")
    clerk.press("Copy with citation")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "erosion control permit" in copied and "Art. 1, Applicability (1)(a), page 3" in copied

    clerk.next_customer()
    expect(page.locator(".turn")).to_have_count(0)
    expect(page.locator(".panel")).to_contain_text("Nothing yet")
    assert "p=" not in page.url

    expect(clerk.ask("I want to regrade my yard. Do I need a permit?")).not_to_contain_text("6,000")
    expect(clerk.result("erosion")).to_have_text("Not known yet")
    clerk.ask("About 2,000 sq ft")
    expect(clerk.result("erosion")).to_have_text("Unconfirmed")
    clerk.choose("This is everything")
    expect(clerk.result("erosion")).to_have_text("Not required")


def test_a_corrected_size_changes_result_checklist_and_pdf(arrive):
    person = arrive()
    page = person.page
    person.ask("I'm regrading 6,000 sq ft, do I need a permit?")
    person.go("Deadlines and duties")
    expect(page.locator(".checklist h3")).to_have_text(["Erosion control permit"])
    person.change_first_part("26000")
    expect(person.result("stormwater")).to_have_text("Required")
    expect(page.locator(".checklist h3")).to_have_text(["Erosion control permit", "Stormwater permit"])
    person.go("Check my project")
    text = person.pdf_text()
    assert "You need a stormwater permit." in text and "26,000" in text and " 6,000" not in text
    person.go("Ask")
    expect(person.ask("Do I need a stormwater permit?")).to_contain_text("26,000")
