"""A web page or a Markdown file says what its reader sees."""

import pytest

from assistant.staff.documents.formats import read_content

STYLE = """<style><!-- .old{text-decoration: underline line-through} p > .up{vertical-align:super}
.tab{display:none} .tab.open{display:inline} a::before{display:none}
@media print{p{display:none}} --></style>"""


def read(text, suffix=".html"):
    reading = read_content(suffix, text.encode())
    return "\n".join(passage.text for passage in reading.passages), " ".join(reading.notes)


@pytest.mark.parametrize(
    ("middle", "note"),
    [
        ("<s>14</s>7", "Struck"),
        ("<strike>14</strike>7", "Struck"),
        ("<del>14</del><ins>7</ins>", "Struck"),
        ('<span style="TEXT-DECORATION : line-through">14</span>7', "Struck"),
        ('<span class="old"><b>14</b></span>7', "Struck"),
        ('7<span style="visibility:hidden">0</span>', "Hidden"),
        ('7<span style="mso-hide:all">0</span>', "Hidden"),
        ('<span class="tab">14</span><span class="tab open">7</span>', "Hidden"),
        ('<span class="tab" style="display:inline">7</span>', ""),
        ('7<select><option>14</option></select><input value="9">', "Form fields"),
    ],
)
def test_only_what_stands_is_read_and_the_rest_is_reported(middle, note):
    text, notes = read(f"{STYLE}<p>Seed it within {middle} days.")
    assert text == "Seed it within 7 days."
    assert notes.startswith(note) and bool(notes) == bool(note)


def test_struck_markdown():
    assert read("Seed it within ~~14~~7 days.", ".md")[0] == "Seed it within 7 days."


@pytest.mark.parametrize("mark", ["<sup>1</sup>", "<sup><a href='#n'>1</a></sup>", "<span class=up>1</span>"])
def test_raised_digits_stay_apart(mark):
    assert read(f"{STYLE}<p>The pad is 50{mark} or {mark}75 feet.")[0] == "The pad is 50^1 or ^1 75 feet."


def test_an_equation_leaves_a_mark_and_a_note():
    text, notes = read("<p>Use <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> inch.")
    assert text == "Use [equation] inch." and "Equations" in notes


def test_merged_hidden_and_struck_cells():
    text, _ = read(
        """<table><tr><th rowspan=2>Practice<th colspan=2>Gap<tr><th>2%<th>5%
        <tr><td rowspan=3>Fence<td>100 ft<td rowspan=2>50 ft
        <tr hidden><td>1 ft
        <tr><td><s>90 ft</s><td>40 ft
        <tr><td>Berm<td colspan=2>25 ft</table>"""
    )
    assert text.split("\n") == [
        "Practice: Fence | Gap, 2%: 100 ft | Gap, 5%: 50 ft",
        "Practice: Fence | Gap, 5%: 40 ft",
        "Practice: Berm | Gap, 2% / Gap, 5%: 25 ft",
    ]


@pytest.mark.parametrize(("declared", "encoding"), [("iso-8859-1", "cp1252"), ("utf-8", "utf-8")])
def test_a_page_is_decoded_as_a_browser_would(declared, encoding):
    page = f'<html><meta charset="{declared}"><p>The owner’s “café” fence.'.encode(encoding)
    assert read_content(".html", page).passages[0].text == "The owner’s “café” fence."
