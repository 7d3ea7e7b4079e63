"""What must hold on every page: text stays text, visitors stay apart, and everyone can use it."""

from datetime import date

import pytest
from axe_playwright_python.sync_playwright import Axe
from person import link_to, sized
from playwright.sync_api import expect

from assistant.case import Kind, Part
from assistant.rules import PermitDates

DATES = PermitDates(received=date(2027, 3, 1), issued=date(2027, 4, 12), start=date(2027, 5, 10))
LINK = link_to(sized(Kind.PAVING, 200, 100), Part(Kind.POOL), dates=DATES)


def serious_faults(page):
    page.evaluate("document.querySelectorAll('.stHtml details').forEach(each => each.open = true)")
    found = Axe().run(page).response["violations"]
    return [(f["id"], f["nodes"][0]["html"]) for f in found if f["impact"] in ("serious", "critical")]


def test_dollars_markdown_and_html_stay_as_typed_in_the_chat(arrive):
    person = arrive()
    answer = person.ask("What is the fine for a violation, $100 or $500?")
    expect(answer.locator(".words")).to_contain_text("$100")
    expect(answer.locator(".words")).to_contain_text("$500")
    person.ask("**bold** <img src=/x> [link](/y) <script>document.title='x'</script> :red[hi] $a$")
    expect(person.page.locator(".said p *, .turn img, .katex")).to_have_count(0)


def test_an_unanswered_chat_message_reaches_the_pdf_as_text(arrive):
    person = arrive(f"?p={LINK}")
    message = "How <b>deep</b> must silt fence be trenched in, and how **far** apart are the posts?"
    expect(person.ask(message)).to_contain_text("Not in our copy")
    person.go("Check my project")
    assert message in person.pdf_text("Download the summary")


def test_two_chats_see_nothing_of_each_other(arrive):
    first, second = arrive(), arrive()
    first.ask("I'm regrading 7,777 sq ft, do I need a permit?")
    second.ask("Do I need a permit?")
    expect(second.page.locator("body")).not_to_contain_text("7,777")
    second.next_customer()
    first.go("Check my project")
    expect(first.page.locator(".areas")).to_contain_text("7,777")


def test_a_citation_opens_its_clause_and_the_chat_is_still_there(arrive):
    person = arrive()
    page = person.page
    answer = person.ask("I'm regrading 6,000 sq ft, do I need a permit?")
    answer.get_by_text("How this was decided").click()
    answer.locator("ol").get_by_role("link", name="Art. 1, Applicability (1)(a)").first.click()
    expect(page.locator(".chosen")).to_contain_text("4,000 square feet")
    expect(page.locator(".chosen")).to_be_in_viewport()
    assert "clause=1.applicability.1.a" in page.url and "p=2." in page.url
    page.get_by_role("link", name="Back to Ask").click()
    expect(page.locator(".said")).to_contain_text("regrading 6,000")
    expect(person.result("erosion")).to_have_text("Required")


def test_the_reader_searches_explains_terms_and_shows_gaps(arrive):
    reader = arrive("ordinance")
    page = reader.page
    expect(page.locator(".contents li", has_text="Impact Fees")).to_contain_text("Missing")
    page.get_by_label("Search the text").fill("0.5 inches")
    page.keyboard.press("Enter")
    page.locator(".hits").get_by_role("link", name="Art. 1, Permitting (5)(g)").click()
    expect(page.locator(".chosen")).to_be_in_viewport()
    page.locator(".chosen .term", has_text="runoff").press("Enter")
    expect(page.locator(".chosen .meaning:visible")).to_contain_text("RUNOFF means")
    expect(arrive("ordinance?clause=2.appeals").page.locator(".chosen")).to_contain_text(
        "Missing from our copy"
    )


def test_a_bad_entry_is_marked_and_the_others_stay(arrive):
    person = arrive(f"check?p={LINK}")
    page = person.page
    person.fill("Length (ft)", "-20", nth=1)
    expect(page.locator("#part-2 .problem")).to_contain_text("cannot be negative")
    expect(page.locator(".result")).to_have_count(0)
    expect(page.get_by_label("Length (ft)").first).to_have_value("200")
    person.press("Remove")
    expect(page.get_by_label("Length (ft)")).to_have_count(1)
    person.fill("Length (ft)", "")
    expect(person.result("erosion")).to_have_text("Not known yet")


def test_a_damaged_link_gets_a_clear_message(arrive):
    page = arrive(f"check?p={LINK[:-9]}").page
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
    expect(page.get_by_role("heading", name="Check my project")).to_be_visible()


@pytest.mark.parametrize(
    "path", ["check?", "deadlines?", "ordinance?", "ordinance?clause=1.permitting.5.g&", "interpretations?"]
)
def test_a_page_is_accessible_and_fits_a_phone(arrive, path):
    page = arrive(f"{path}p={LINK}", width=375).page
    expect(page.locator("h1")).to_be_visible()
    assert serious_faults(page) == []
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")


def test_the_chat_is_accessible(arrive):
    person = arrive()
    person.ask("What counts as final stabilization?")
    person.ask("I'm regrading 6,000 sq ft, do I need a permit?")
    person.page.locator("#parts").get_by_role("button", name="Change").first.press("Enter")
    expect(person.page.locator("#editor input").first).to_be_focused()
    assert serious_faults(person.page) == []
