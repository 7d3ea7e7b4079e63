from playwright.sync_api import expect


def test_the_query_is_kept_on_the_way_back(arrive):
    page = arrive("ordinance").page
    box = page.get_by_label("Search the text")
    box.fill("4000")
    box.press("Enter")
    result = page.locator(".hits").get_by_role("link", name="Art. 1, Applicability (1)(a)")
    for go_back in (page.go_back, page.get_by_role("link", name="Back to the results").click):
        result.click()
        expect(page.locator(".chosen")).to_contain_text("4,000 square feet")
        go_back()
        expect(box).to_have_value("4000")
        expect(result).to_be_visible()


def test_the_contents_link_to_subsections(arrive):
    page = arrive("ordinance").page
    page.get_by_role("link", name="(6) Forfeitures").click()
    expect(page.locator(".chosen")).to_contain_text("not less than $100")
