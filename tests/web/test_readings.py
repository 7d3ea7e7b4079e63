from datetime import date

from bs4 import BeautifulSoup

from assistant.staff import Records, drafts
from assistant.web.views.readings import page

FEB = date(2027, 2, 1)
RECORDS = Records(
    entries=(
        drafts.ruling("gravel", "pervious", "<b>Board</b>", FEB, "Minutes, item 4"),
        drafts.amendment("erosion_area", "5000", "2027-3", FEB),
        drafts.section_number("1.applicability", "10-9-3"),
    )
)


def shown(day):
    return BeautifulSoup(page(RECORDS, day), "html.parser")


def test_a_point_is_open_until_its_rulings_date_and_settled_from_it():
    before, after = (shown(day).select_one("[data-point=gravel]").text for day in (date(2027, 1, 31), FEB))
    assert before.startswith("Open") and "Coming: Village ruling" in before
    assert after.startswith("Settled") and "by <b>Board</b>" in after and "Minutes, item 4" in after
    assert shown(FEB).select_one("[data-point=pools]").text.startswith("Open")


def test_the_page_gives_the_amended_figure_and_the_section_number():
    text = shown(FEB).text
    assert "Ordinance 2027-3" in text and "(Sec. 10-9-3)" in text
    assert "4,000" not in text and "{" not in text
