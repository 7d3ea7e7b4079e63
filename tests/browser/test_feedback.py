"""Thumbs-down exists only while staff keep questions, and the page says that they do."""

from playwright.sync_api import expect

from assistant.staff import StaffStore


def test_a_thumbs_down_is_kept_once_staff_switch_keeping_on(arrive, server):
    person = arrive()
    page = person.page
    person.ask("What counts as final stabilization?")
    expect(page.get_by_role("button", name="Not helpful")).to_have_count(0)

    store = StaffStore(server.data_dir)
    store.set_keeping_questions(True)
    try:
        person.go("Check my project")
        person.go("Ask")
        expect(page.get_by_text("staff keep unanswered questions")).to_be_visible()
        person.press("Not helpful")
        expect(page.get_by_text("Staff will see this question")).to_be_visible()
        kept = [(each.reason, each.question) for each in store.kept_questions()]
        assert kept == [("thumbs_down", "What counts as final stabilization?")]
    finally:
        store.set_keeping_questions(False)
