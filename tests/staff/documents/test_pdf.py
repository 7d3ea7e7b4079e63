"""A PDF says what its reader sees."""

import io

import pytest
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

from assistant.staff.documents.formats import read_content

BODY = getSampleStyleSheet()["BodyText"]
RULE = [
    "The owner shall put seed and mulch on all idle soil within",
    "7 days, and shall keep a silt fence along the lower edge of",
    "the site until the grass has grown over at least seventy",
    "percent of it. The owner shall look at the fence each week",
    "and after every rain, and shall mend it where it has fallen",
] * 3


def read(content):
    reading = read_content(".pdf", content)
    return "\n".join(passage.text for passage in reading.passages), " ".join(reading.notes)


def drawn(*pages, extra=lambda canvas, number: None):
    canvas = Canvas(io.BytesIO(), pagesize=(612, 792))
    for number, lines in enumerate(pages, 1):
        extra(canvas, number)
        for index, line in enumerate(lines):
            canvas.drawString(90, 700 - 15 * index, line)
        canvas.showPage()
    return read(canvas.getpdfdata())


def typeset(*story):
    SimpleDocTemplate(file := io.BytesIO()).build(list(story))
    return read(file.getvalue())


@pytest.mark.parametrize(
    ("end", "start", "expected"),
    [
        ("stabili-", "zation", "stabilization"),
        ("10-", "year", "10-year"),
        ("land-", "disturbing", "land-disturbing"),
        ("con-", "tractor", "contractor"),
        ("geo-", "textile", "geo-textile"),
        ("hydromul-", "ching", "hydromulching"),
        ("2-", "and", "2- and"),
        ("NR-", "151", "NR-151"),
        ("15-", "20", "15-20"),
    ],
)
def test_a_hyphen_at_the_end_of_a_line(end, start, expected):
    assert drawn([f"It is the {end}", f"{start} rule."])[0] == f"It is the {expected} rule."


def test_the_documents_own_spelling_decides_a_hyphen_even_across_pages():
    text, _ = drawn(["Keep stormwater on the lot. All storm-"], ["water must drain."])
    assert text == "Keep stormwater on the lot. All stormwater\nmust drain."


@pytest.mark.parametrize("step", [1, 5])
@pytest.mark.parametrize("apart", [False, True])
def test_line_numbers_are_left_out(step, apart):
    canvas = Canvas(io.BytesIO())
    numbers = [(50, n, str(n)) for n in range(step, len(RULE) + 1, step)]
    words = [(90, n, line) for n, line in enumerate(RULE, 1)]
    for x, n, text in numbers + words if apart else sorted(numbers + words, key=lambda each: each[1]):
        canvas.drawString(x, 700 - 15 * n, text)
    assert read(canvas.getpdfdata())[0].split() == " ".join(RULE).split()


def test_a_table_that_counts_up_is_not_taken_for_line_numbers():
    text, _ = typeset(Table([["Slope", "Gap"], *([str(n), f"{100 // n} ft"] for n in range(1, 5))]))
    assert text == "Slope | Gap\n1 | 100 ft\n2 | 50 ft\n3 | 33 ft\n4 | 25 ft"


@pytest.mark.parametrize("count", [2, 7])
def test_running_heads_and_feet_are_left_out(count):
    def furnish(canvas, number):
        canvas.drawString(90, 760, "Village of Example")
        canvas.drawString(90, 745, f"Erosion Manual, page {number + 10}")
        canvas.drawString(90, 40, "Revised May 2026")
        canvas.drawString(500, 40, f"4-{number}")

    pages = [[f"Fence {number} stands {number + 20} inches high."] for number in range(count)]
    assert drawn(*pages, extra=furnish)[0] == "\n".join(line for (line,) in pages)


def test_a_watermark_is_left_out_and_a_turned_page_is_read():
    def stamp(canvas, _):
        canvas.rotate(45)
        canvas.drawString(300, 100, "DRAFT")
        canvas.rotate(45)
        canvas.translate(0, -792)

    assert drawn(["Set the posts", "close together."], extra=stamp)[0] == "Set the posts close together."


def test_struck_and_raised_figures():
    words = "Seed it within <strike>14</strike><u>7</u> days, over 50<super>1</super> feet."
    assert typeset(Paragraph(words, BODY)) == (
        "Seed it within 7 days, over 50^1 feet.",
        "Struck-out text was left out on 1 page (1).",
    )


def test_a_table_keeps_its_rows_apart_though_its_cells_wrap():
    rows = [
        ["Practice", "Use", "Gap"],
        ["silt fence on a steep slope", "along the contour, below any bare soil", "50 ft"],
        ["straw bale", "in a ditch", "25 ft or less between bales"],
    ]
    cells = [[Paragraph(text, BODY) for text in row] for row in rows]
    text, notes = typeset(
        Table(cells, 90, style=[("VALIGN", (0, 0), (-1, -1), "TOP"), ("GRID", (0, 0), (-1, -1), 1, "black")])
    )
    assert (text.split("\n"), notes) == ([" | ".join(row) for row in rows], "")


def test_stretched_prose_is_no_table():
    canvas = Canvas(io.BytesIO())
    canvas.drawString(90, 700, "Stabilize exposed embankments", wordSpace=30)
    canvas.drawString(90, 685, "within seven days of the last grading.")
    assert (
        read(canvas.getpdfdata())[0] == "Stabilize exposed embankments within seven days of the last grading."
    )


def test_form_fields_and_red_figures_are_reported():
    def form(canvas, _):
        canvas.acroForm.textfield(name="days", value="7", x=300, y=600)
        canvas.setFillColor("red")
        canvas.drawString(90, 500, "It was $25.")
        canvas.setFillColor("black")

    _, notes = drawn(["The fee is $400."], extra=form)
    assert "Form fields could not be read on 1 page (1)" in notes and "printed in red" in notes
