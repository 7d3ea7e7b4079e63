"""The chat, the panel, the form and the PDF all show and change the same list."""

from playwright.sync_api import expect


def test_on_a_phone_a_project_is_described_changed_confirmed_and_printed(arrive):
    person = arrive(width=375)
    page = person.page
    answer = person.ask("I'm building a 24x24 garage and a 10x40 concrete driveway. Do I need a permit?")
    expect(answer).to_contain_text("Unconfirmed")
    expect(page.locator(".not_required")).to_have_count(0)
    person.go("Check my project")
    expect(page.locator(".card h3")).to_contain_text(["Garage", "riveway"])
    assert "Unconfirmed" in person.pdf_text()

    person.fill("Length (ft)", "30")
    person.choose("This is everything")
    expect(person.result("erosion")).to_have_text("Not required")
    expect(page.locator(".totals dd").first).to_have_text("2,816 sq ft")
    text = person.pdf_text()
    assert "30 × 24 ft" in text and "Ground disturbed: 2,816 sq ft" in text
    assert "You do not need an erosion control permit." in text and "Unconfirmed" not in text


def test_a_phone_shows_each_result_with_its_buttons(arrive):
    person = arrive(width=375)
    for said in (
        "My yard is 9,000 sq ft and I want a 15x15 patio. Do I need a permit?",
        "I'm also regrading 6,000 sq ft",
    ):
        answer = person.ask(said)
        for each in (answer.locator(".words p").first, *person.replies.all()):
            expect(each).to_be_in_viewport(ratio=1)


def test_an_answer_that_an_edit_overtakes_is_marked_and_worked_out_again(arrive):
    person = arrive()
    page = person.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    person.ask("I'm regrading 6,000 sq ft, do I need a permit?")
    person.change_first_part("600")
    expect(page.locator(".outdated")).to_contain_text("Out of date")
    expect(person.button("Copy with citation")).to_have_count(1)
    person.press("Copy with citation")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "600 sq ft" in copied and "6,000" not in copied and "Unconfirmed" in copied
    expect(person.ask("Why?")).not_to_contain_text("6,000")
    person.ask("What counts as final stabilization?")
    person.change_first_part("7000")
    expect(page.locator(".answer:not(.outdated)", has_text="600 sq ft")).to_have_count(0)


def test_a_named_part_is_corrected_after_an_edit_and_a_reload(arrive):
    person = arrive()
    person.ask("Grading 2,000 sq ft in front and 1,500 in back")
    person.choose("This is everything")
    person.page.reload()
    expect(person.ask("the back is actually 2,500")).to_contain_text("4,500")
    expect(person.result("erosion")).to_have_text("Required")
