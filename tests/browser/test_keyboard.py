"""Every page by keyboard alone. The focus never falls to the page's body."""

from person import YARD, link_to
from playwright.sync_api import expect

FOCUSED = """() => {
  const e = document.activeElement;
  return e.querySelector("h1") ? "" : e.ariaLabel || e.labels?.[0]?.innerText || e.placeholder || e.innerText;
}"""


def tab_to(person, name, key="Tab"):
    for _ in range(90):
        if name in person.page.evaluate(FOCUSED):
            return
        person.page.keyboard.press(key)
    raise AssertionError(f"Tab never reaches {name}")


def use(person, name, key="Enter", way="Tab"):
    """Returns what has the focus afterwards."""
    tab_to(person, name, way)
    person.page.keyboard.press(key)
    person.settle()
    person.page.wait_for_function(FOCUSED)
    return person.page.evaluate(FOCUSED)


def test_the_form_by_keyboard(arrive):
    person = arrive()
    keyboard = person.page.keyboard
    assert use(person, "Check my project") == "Check my project"
    assert use(person, "Detached garage") == "Length (ft)"
    keyboard.type("30x40")
    assert use(person, "Remove").startswith("Undo")
    assert use(person, "Undo") == "Length (ft)"
    use(person, "More phases", "ArrowDown")
    assert use(person, "This is everything", "Space").startswith("This is everything")
    expect(person.result("erosion")).to_have_text("Not required")
    tab_to(person, "Download the summary")
    with person.page.expect_download():
        keyboard.press("Enter")
    use(person, "see your deadlines")
    expect(person.page.locator("h1")).to_have_text("Deadlines and duties")
    assert use(person, "Next customer", way="Shift+Tab") == "No, keep my work"
    assert use(person, "Yes, clear", way="Shift+Tab") == "Next customer"


def test_the_focus_goes_to_the_answer_after_a_reply_button(arrive):
    person = arrive()
    person.ask("Do I need a stormwater permit for my new store?")
    person.replies.first.press("Enter")
    expect(person.page.locator(".turn")).to_have_count(2)
    expect(person.page.locator(".latest .words")).to_be_focused()


def test_the_focus_returns_to_its_row_after_done(arrive):
    person = arrive(f"deadlines?p={link_to(YARD)}")
    use(person, "Change location")
    assert use(person, "Done") == "Change location"


def test_the_reader_by_keyboard(arrive):
    person = arrive("ordinance")
    assert use(person, "Skip to the page") == "Read the ordinance"
    use(person, "Permitting")
    expect(person.page.locator("h1")).to_contain_text("Permitting")
    use(person, "Contents and search", way="Shift+Tab")
    expect(person.page.get_by_label("Search the text")).to_be_visible()
