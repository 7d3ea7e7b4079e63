"""A clerk at the Staff page, and residents in other browsers."""

from datetime import date
from pathlib import Path

import pytest
from person import WARMING_MS
from playwright.sync_api import expect

from assistant.staff import Records, StaffStore

PASSWORD = "correct horse"
HEADER = "permit,description,amount,per,effective,resolution\n"
FEES = (
    HEADER + 'erosion,Application <b>fee</b>,"$1,250.00",,1/1/2020,R-1\n'
    "erosion,Review,0.0125,sq ft disturbed,1/1/2020,R-1\n"
)


@pytest.fixture(scope="module")
def office(serve):
    return serve(ASSISTANT_STAFF_PASSWORD=PASSWORD)


def sign_in(page, password=PASSWORD):
    page.get_by_label("Staff password", exact=True).fill(password)
    press(page, "Sign in")
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def sees(page, text):
    expect(page.get_by_text(text).filter(visible=True).first).to_be_visible()


def choose(page, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_role("tabpanel").filter(visible=True).locator("input[type=file]").set_input_files(file)


def ask(page, question):
    page.get_by_placeholder("Type your question").fill(question)
    page.keyboard.press("Enter")


def download(page, button):
    with page.expect_download() as started:
        press(page, button)
    return Path(started.value.path()).read_text("utf-8-sig")


def test_a_clerk_loads_a_schedule_and_a_resident_gets_the_exact_fee(office, visit):
    store = StaffStore(office.data_dir)
    clerk = sign_in(visit(f"{office.url}/staff"))
    assert download(clerk, "Download the template").startswith("permit,description,amount")
    choose(clerk, "fees.csv", FEES)
    sees(clerk, "It is not in use yet.")
    sees(clerk, "Application <b>fee</b>")
    assert store.records().schedule is None
    press(clerk, "Use this schedule")
    sees(clerk, "The schedule from fees.csv is now in use.")

    resident = visit(office.url)
    ask(resident, "I'm regrading 6,002 sq ft. How much is the erosion control permit fee?")
    expect(resident.locator(".answer")).to_contain_text("$1,325.03", timeout=WARMING_MS)

    first = store.records().schedule
    choose(clerk, "bad.csv", HEADER + "erosion,Fee,about 5,,1/1/2020,R-2\n")
    sees(clerk, 'Row 2: in the "amount" column')
    expect(clerk.get_by_role("button", name="Use this schedule")).to_have_count(0)
    choose(clerk, "new.csv", HEADER + "erosion,Fee,5,,1/1/2020,R-2\n")
    press(clerk, "Use this schedule")
    press(clerk, "Restore")
    sees(clerk, "Schedule 1 is in use again.")
    assert store.records().schedule == first


def test_a_clerk_manages_closures_documents_and_questions(office, visit):
    store = StaffStore(office.data_dir)
    clerk = sign_in(visit(f"{office.url}/staff", width=375))
    clerk.get_by_role("tab", name="Closures").click()
    clerk.get_by_label("Date, for example").fill("3/29/2027")
    clerk.get_by_label("Reason").fill("*Training* $5 and $6")
    press(clerk, "Add closed day")
    sees(clerk, "Monday, March 29, 2027: *Training* $5 and $6")
    assert list(store.records().calendar.closures) == [date(2027, 3, 29)]
    press(clerk, "Remove")
    sees(clerk, "Removed the closure")

    clerk.get_by_role("tab", name="Documents").click()
    with clerk.expect_response(lambda response: "upload_file" in response.url):
        choose(clerk, "fence.md", "# Silt fence\n\nA silt fence must stand 24 inches high.")
    clerk.get_by_label("Title, as").fill("Requirements")
    press(clerk, "Add document")
    sees(clerk, 'Added "Requirements".')
    press(clerk, "Remove")
    sees(clerk, 'Removed "Requirements".')

    clerk.get_by_role("tab", name="Questions").click()
    press(clerk, "Start keeping questions")
    sees(clerk, "Questions are being kept.")
    store.keep_question("=1+1 call 608-555-0100", "No answer.", "unanswered")
    press(clerk, "Stop keeping questions")
    sees(clerk, "=1+1 call [phone removed]")
    assert '"\'=1+1 call [phone removed]"' in download(clerk, "Download as CSV")
    press(clerk, "Sign out")
    sees(clerk, "Staff password")
    expect(clerk.get_by_role("tab")).to_have_count(0)


def test_a_visitor_without_the_password_can_change_nothing(serve, visit):
    office = serve(ASSISTANT_STAFF_PASSWORD=PASSWORD)
    sees(sign_in(visit(f"{office.url}/staff")), "Schedule in use")
    visitors = [visit(f"{office.url}/staff") for _ in range(4)]
    for visitor in visitors:
        sees(visitor, "Staff password")
    for visitor in visitors[:3]:
        sees(sign_in(visitor, "guess"), "That is not the staff password.")
    sees(sign_in(visitors[3], "guess"), "Too many wrong passwords")
    for visitor in visitors:
        expect(visitor.locator("input[type=file], [role=tab]")).to_have_count(0)
    assert StaffStore(office.data_dir).records() == Records()
    assert not office.data_dir.exists()


def test_there_is_no_staff_page_without_a_password(server, visit):
    page = visit(f"{server.url}/staff")
    sees(page, "Ask a question")
    expect(page.get_by_role("link", name="Staff")).to_have_count(0)
    expect(page.get_by_label("Staff password")).to_have_count(0)
