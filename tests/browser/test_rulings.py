"""Staff enter the Village's word, and a contractor in another browser gets it."""

import pytest
from person import Person
from playwright.sync_api import expect

PASSWORD = "correct horse"
RULING = "Village ruling by Village Engineer, from January 5, 2026"


@pytest.fixture(scope="module")
def office(serve):
    return serve(ASSISTANT_STAFF_PASSWORD=PASSWORD)


@pytest.fixture
def clerk(office, visit):
    page = visit(f"{office.url}/staff")
    page.get_by_label("Staff password", exact=True).fill(PASSWORD)
    press(page, "Sign in")
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def enter(clerk, tab, fields, button):
    clerk.get_by_role("tab", name=tab).click()
    for label, text in fields.items():
        clerk.get_by_label(label).fill(text)
    press(clerk, button)


def describe(contractor, button, area):
    contractor.press(button)
    contractor.fill("Length (ft)", str(area // 100))
    contractor.fill("Width (ft)", "100")
    contractor.choose("This is everything")


def test_a_ruling_on_gravel_gives_a_cited_result_until_it_is_withdrawn(office, clerk, visit):
    contractor = Person(visit(f"{office.url}/check"))
    page = contractor.page
    describe(contractor, "Gravel", 12_000)
    expect(contractor.result("stormwater")).to_have_text("Village's call")

    clerk.get_by_role("tab", name="Rulings").click()
    clerk.get_by_text("New gravel counts as impervious area.").click()
    ruling = {"Who decided": "Village Engineer", "First day of the ruling": "1/5/2026"}
    enter(clerk, "Rulings", ruling, "Check this ruling")
    expect(clerk.get_by_role("dialog")).to_contain_text("12,000 sq ft of gravel")
    page.reload()
    expect(contractor.result("stormwater")).to_have_text("Village's call")
    press(clerk, "Save")
    expect(clerk.get_by_text(f"Saved. {RULING}")).to_be_visible()

    page.reload()
    expect(contractor.result("stormwater")).to_have_text("Required")
    expect(page.locator("[data-permit=stormwater]")).to_contain_text(RULING)
    assert RULING in contractor.pdf_text()
    contractor.go("Interpretations and gaps")
    expect(page.locator("[data-point=gravel] .badge")).to_have_text("Settled")
    answer = Person(visit(office.url)).ask("I'm putting in a 12,000 sq ft gravel lot. Do I need a permit?")
    expect(answer).to_contain_text("By Village ruling, new gravel counts")
    expect(answer).to_contain_text(RULING)

    press(clerk, "Withdraw")
    press(clerk, "Withdraw it")
    expect(clerk.get_by_text("Withdrew entry")).to_be_visible()
    contractor.go("Check my project")
    expect(contractor.result("stormwater")).to_have_text("Village's call")
    assert RULING not in contractor.pdf_text()


def test_an_amendment_a_section_number_and_a_phone_number_reach_form_chart_and_printout(office, clerk, visit):
    amendment = {
        "New figure": "5,000",
        "Number of the amending": "2026-3",
        "First day of the amendment": "1/5/2026",
    }
    enter(clerk, "Amendments", amendment, "Check this amendment")
    press(clerk, "Save")
    expect(clerk.get_by_text("Saved. Amended")).to_be_visible()
    enter(clerk, "Details", {"Phone number": "608-555-0100"}, "Save contact details")
    expect(clerk.get_by_role("status").get_by_text("608-555-0100")).to_be_visible()
    clerk.get_by_text("Article 1: Construction").click()
    enter(clerk, "Details", {"Art. 1, Applicability": "99-9-3"}, "Save Article 1 numbers")
    expect(clerk.get_by_role("status").get_by_text("is Sec. 99-9-3")).to_be_visible()

    contractor = Person(visit(f"{office.url}/check"))
    page = contractor.page
    describe(contractor, "Grading", 4_500)
    expect(contractor.result("erosion")).to_have_text("Not required")
    expect(page.locator(".areas .mark b").first).to_have_text("5,000")
    expect(page.locator("footer.site")).to_contain_text("608-555-0100")
    for shown in (page.locator("[data-permit=erosion]").text_content(), contractor.pdf_text()):
        for words in ("5,000 sq ft threshold", "4,000 square feet", "Ordinance 2026-3", "(Sec. 99-9-3)"):
            assert words in shown
