"""One customer's entries last until they are cleared, and then nothing of them is left."""

import re
from datetime import date
from urllib.parse import urlsplit

import pytest
from person import BARN, WARMING_MS, YARD, Person, link_to, sized
from playwright.sync_api import expect
from serving import serving

from assistant.case import Kind
from assistant.rules import PermitDates
from assistant.staff import StaffStore

SMITH = link_to(sized(Kind.EARTHWORK, 111, 70), name="Smith", note="Is my pond too near?")
TRACES = re.compile("Smith|too near|7,770|half a question")
# The real command, with a sign-in that lasts six seconds.
SHORT_SIGN_IN = (
    "-c",
    "import assistant.staff.access as a; a.IDLE_MINUTES = 0.1; from assistant.cli import main; main()",
    "--port",
)


def shows_no_trace(page):
    expect(page.locator("body")).not_to_contain_text(TRACES)
    typed = page.locator("input, textarea").evaluate_all("fields => fields.map(each => each.value)")
    assert not TRACES.search(" ".join(typed))


def test_next_customer_asks_first_and_then_clears_the_unsent_message_and_the_clause(arrive):
    clerk = arrive(f"?p={SMITH}")
    page = clerk.page
    page.get_by_placeholder("Type your question").fill("half a question")
    clerk.press("Next customer")
    clerk.press("No, keep my work")
    expect(clerk.result("erosion")).to_have_text("Required")
    clerk.next_customer()
    shows_no_trace(page)

    clerk = arrive(f"ordinance?clause=1.permitting.5.g&p={SMITH}")
    clerk.next_customer()
    expect(clerk.page.locator(".chosen")).to_have_count(0)
    assert "clause" not in clerk.page.url


def test_typing_next_customer_clears_as_much_as_the_button(arrive):
    clerk = arrive(f"?p={SMITH}")
    page = clerk.page
    clerk.ask("How deep must silt fence be trenched in at the Smith place?")
    clerk.ask("next customer")
    shows_no_trace(page)
    clerk.ask("I'm regrading 5,000 sq ft, do I need a permit?")
    clerk.go("Check my project")
    assert not TRACES.search(clerk.pdf_text())


def test_back_never_brings_the_last_customer_back_but_a_saved_link_opens(arrive):
    clerk = arrive(f"check?p={SMITH}")
    page, saved = clerk.page, clerk.page.url
    clerk.go("Deadlines and duties")
    page.goto(page.url.replace("/deadlines", "/interpretations"))
    clerk.settle()
    clerk.go("Check my project")
    clerk.next_customer()
    for steps in (-3, 1, 1, -1, -1):
        page.evaluate("steps => history.go(steps)", steps)
        page.wait_for_timeout(700)
        expect(page).not_to_have_url(re.compile("p="))
        clerk.settle()
        shows_no_trace(page)
    page.reload()
    clerk.settle()
    shows_no_trace(page)
    page.goto(saved)
    expect(clerk.field("Project name (optional)")).to_have_value("Smith")


def test_edits_add_no_history_and_a_page_adds_one_entry(arrive):
    person = arrive(f"check?p={link_to(BARN)}")
    page = person.page
    entries = page.evaluate("history.length")
    for length in ("31", "32", "33"):
        person.fill("Length (ft)", length)
    assert page.evaluate("history.length") == entries
    person.go("Deadlines and duties")
    assert page.evaluate("history.length") == entries + 1
    page.go_back()
    expect(person.field("Length (ft)")).to_have_value("33")


def test_checklist_ticks_last_as_other_entries_do(arrive):
    person = arrive(f"deadlines?p={link_to(YARD, dates=PermitDates(issued=date(2027, 4, 12)))}")
    person.choose("The application fee")
    person.page.reload()
    expect(person.page.get_by_label("The application fee")).to_be_checked()
    expect(person.page.locator(".checklist input:checked")).to_have_count(1)


def test_a_restart_loses_no_entry_no_download_and_no_chat(visit, tmp_path):
    with serving(tmp_path, {}) as first:
        editor = Person(visit(f"{first.url}/check?p={link_to(YARD)}", width=375))
        editor.fill("Width (ft)", "70")
        talker = Person(visit(first.url))
        talker.ask("I want to regrade my yard. Do I need a permit?")
    editor.type("Project name (optional)", "Typed while down")
    editor.page.keyboard.press("Enter")
    with serving(tmp_path, {}, port=urlsplit(first.url).port):
        for person in (editor, talker):
            expect(person.page.locator("[data-test-connection-state=CONNECTED]")).to_be_attached(
                timeout=WARMING_MS
            )
        editor.type("Length (ft)", "300")
        text = editor.pdf_text()
        assert "21,000" in text and "Typed while down" in text
        expect(editor.field("Length (ft)")).to_have_value("300")
        expect(talker.ask("About 6,000 sq ft")).to_contain_text("erosion control permit")
        expect(talker.page.locator(".said").first).to_contain_text("regrade my yard")
        expect(talker.result("erosion")).to_have_text("Required")


@pytest.fixture(scope="module")
def office(browser, tmp_path_factory):
    with serving(
        tmp_path_factory.mktemp("office"), {"ASSISTANT_STAFF_PASSWORD": "correct horse"}, SHORT_SIGN_IN
    ) as server:
        StaffStore(server.data_dir).set_keeping_questions(True)
        StaffStore(server.data_dir).keep_question("Is my pond too near?", "No answer.", "unanswered")
        yield server


def signed_in(page):
    clerk = Person(page)
    clerk.field("Staff password").fill("correct horse")
    clerk.press("Sign in")
    expect(clerk.button("Sign out")).to_be_visible()
    return clerk


def test_every_page_shows_the_sign_in_and_can_end_it(office, visit):
    clerk = signed_in(visit(f"{office.url}/staff"))
    clerk.go("Check my project")
    expect(clerk.page.get_by_text("Signed in as staff")).to_be_visible()
    clerk.press("Sign out")
    clerk.go("Staff")
    expect(clerk.page.get_by_role("button", name="Sign in")).to_be_visible()
    expect(clerk.page.get_by_text("You have been signed out")).to_have_count(0)


def test_an_expired_sign_in_shows_nothing_more(office, visit):
    clerk = signed_in(visit(f"{office.url}/staff"))
    page = clerk.page
    page.get_by_role("tab", name="Questions").click()
    expect(page.get_by_text("Is my pond too near?")).to_be_visible()
    expect(page.get_by_text("You have been signed out")).to_be_visible()
    expect(page.locator("body")).not_to_contain_text(re.compile("too near|Download as CSV|Signed in as"))
    assert "Traceback" not in office.log.read_text()
