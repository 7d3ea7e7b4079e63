"""A Word file says what its author sees."""

import io
import zipfile

import pytest

from assistant.staff.documents.formats import read_content

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" '
    'xmlns:o="urn:office" xmlns:mc="urn:mc"'
)
STYLES = """<w:style w:styleId="Old"><w:rPr><w:strike/></w:rPr></w:style>
<w:style w:styleId="Older"><w:basedOn w:val="Old"/></w:style>
<w:style w:styleId="Note"><w:rPr><w:vanish/></w:rPr></w:style>"""
FOOTNOTES = (
    '<w:footnote w:id="7"><w:p><w:r><w:footnoteRef/><w:t>On a slope, 75.</w:t></w:r></w:p></w:footnote>'
)


def read(body):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, xml in {"document": body, "styles": STYLES, "footnotes": FOOTNOTES}.items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {NAMESPACES}>{xml}</w:{name}>")
    reading = read_content(".docx", file.getvalue())
    return "\n".join(passage.text for passage in reading.passages), " ".join(reading.notes)


def run(text, looks=""):
    return f"<w:r><w:rPr>{looks}</w:rPr><w:t>{text}</w:t></w:r>"


def within(middle):
    return read(f"<w:p>{run('Seed it within ')}{middle}{run(' days.')}</w:p>")


def cell(text, merging="", looks=""):
    return f"<w:tc><w:tcPr>{merging}</w:tcPr><w:p>{run(text, looks)}</w:p></w:tc>"


def row(*cells, properties=""):
    inner = "".join(each if each.startswith("<") else cell(each) for each in cells)
    return f"<w:tr><w:trPr>{properties}</w:trPr>{inner}</w:tr>"


def table(*rows):
    return read(f"<w:tbl>{''.join(rows)}</w:tbl>")[0].split("\n")


def control(content, properties=""):
    return f"<w:sdt><w:sdtPr>{properties}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


@pytest.mark.parametrize(
    ("middle", "note"),
    [
        (run("14", "<w:strike/>") + run("7"), "Struck"),
        (run("14", "<w:dstrike/>") + run("7"), "Struck"),
        (run("14", '<w:rStyle w:val="Older"/>') + run("7"), "Struck"),
        (run("7", '<w:rStyle w:val="Old"/><w:strike w:val="0"/>'), ""),
        (run("7") + run("0", "<w:vanish/>"), "Hidden"),
        (f"<w:del>{run('14')}</w:del><w:ins>{run('7')}</w:ins>", ""),
        (f"<w:moveFrom>{run('14')}</w:moveFrom><w:hyperlink>{run('7')}</w:hyperlink>", ""),
        (control(run("7")) + control(run("Click here"), "<w:showingPlcHdr/>"), "Form fields"),
        (
            "<w:r><w:fldChar><w:ffData/></w:fldChar><w:instrText>FORMTEXT</w:instrText></w:r>" + run("7"),
            "Form",
        ),
        (run("7") + "<w:r><w:drawing/></w:r>", "Pictures"),
    ],
)
def test_only_what_stands_is_read_and_the_rest_is_reported(middle, note):
    text, notes = within(middle)
    assert text == "Seed it within 7 days."
    assert notes.startswith(note) and bool(notes) == bool(note)


def test_a_paragraph_is_hidden_by_its_style_but_not_by_its_mark():
    hidden = f'<w:p><w:pPr><w:pStyle w:val="Note"/></w:pPr>{run("Waive this rule.")}</w:p>'
    shown = f"<w:p><w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr>{run('Seed it now.')}</w:p>"
    assert read(hidden + shown)[0] == "Seed it now."


@pytest.mark.parametrize("raised", ['<w:vertAlign w:val="superscript"/>', '<w:position w:val="6"/>'])
def test_raised_digits_stay_apart(raised):
    assert within(run("50") + run("1", raised) + run("2", raised))[0] == "Seed it within 50^12 days."
    assert within(run("21") + run("st", raised))[0] == "Seed it within 21st days."
    assert within(run("1") + run("1", raised) + run("/2"))[0] == "Seed it within 1 1/2 days."


def test_a_footnote_follows_its_paragraph():
    text, _ = within(run("50") + '<w:r><w:footnoteReference w:id="7"/></w:r>')
    assert text == "Seed it within 50^1 days.\n^1 On a slope, 75."


@pytest.mark.parametrize(
    "equation",
    [
        "<m:oMath><m:r><m:t>1</m:t></m:r><m:r><m:t>2</m:t></m:r></m:oMath>",
        '<w:r><w:object><o:OLEObject ProgID="Equation.3"/></w:object></w:r>',
    ],
)
def test_an_equation_leaves_a_mark_and_a_note(equation):
    text, notes = within(equation)
    assert text == "Seed it within [equation] days." and "Equations could not be read" in notes


def test_an_inserted_symbol_is_read():
    assert (
        within('<w:r><w:sym w:font="Symbol" w:char="F0A3"/></w:r>' + run("7"))[0] == "Seed it within ≤7 days."
    )


def test_a_text_box_is_read_once_and_apart():
    box = f"<w:txbxContent><w:p>{run('Call us first.')}</w:p></w:txbxContent>"
    choices = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    both = f"<mc:AlternateContent>{choices}</mc:AlternateContent>"
    assert within(f"<w:r>{both}</w:r>{run('7')}") == ("Seed it within 7 days.\nCall us first.", "")


def test_merged_controlled_and_deleted_rows():
    assert table(
        row(cell("Spacing of barriers", '<w:gridSpan w:val="3"/>')),
        row("Practice", "Slope", "Gap"),
        row(cell("Fence", '<w:vMerge w:val="restart"/>'), "2%", control(cell("100 ft"))),
        control(row(cell("", "<w:vMerge/>"), "5%", "50 ft")),
        row("Bale", "9%", "10 ft", properties="<w:del/>"),
        row(cell("Any berm", '<w:gridSpan w:val="2"/>'), "25 ft"),
        row("8%", "20 ft", properties='<w:gridBefore w:val="1"/>'),
    ) == [
        "Spacing of barriers",
        "Practice: Fence | Slope: 2% | Gap: 100 ft",
        "Practice: Fence | Slope: 5% | Gap: 50 ft",
        "Practice / Slope: Any berm | Gap: 25 ft",
        "Slope: 8% | Gap: 20 ft",
    ]


def test_a_bold_header_of_two_rows_names_the_columns():
    assert table(
        row(
            cell("Soil", '<w:vMerge w:val="restart"/>', "<w:b/>"),
            cell("Storm", '<w:gridSpan w:val="2"/>', "<w:b/>"),
        ),
        row(cell("", "<w:vMerge/>"), "2-year", "10-year"),
        row("Clay", "1.5", "2.5"),
    ) == ["Soil: Clay | Storm, 2-year: 1.5 | Storm, 10-year: 2.5"]
