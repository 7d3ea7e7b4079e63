"""A workbook is read as it looks on the screen."""

import io
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font, PatternFill
from openpyxl.styles.numbers import BUILTIN_FORMATS

from assistant.rules import Permit, Project, Range
from assistant.rules.fees import permit_fee
from assistant.staff import InputError
from assistant.staff.fees import read_fee_file

HEADER = ["Permit", "Description", "Amount", "Per", "Effective", "Resolution", "From", "To"]
DAY = date(2026, 1, 1)


def struck(text):
    return TextBlock(InlineFont(strike=True), text)


def raised(text):
    return TextBlock(InlineFont(vertAlign="superscript"), text)


@pytest.fixture
def sheet():
    sheet = Workbook().active
    for row in (
        HEADER,
        ["erosion", "Filing", 80, None, DAY, "R-2"],
        ["erosion", "Review", 40, None, DAY, "R-2"],
    ):
        sheet.append(row)
    return sheet


def read(sheet, xml=(b"", b"")):
    """``xml`` is a replacement in the saved sheet, for what openpyxl cannot write."""
    sheet.parent.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(changed := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(*xml))
    return read_fee_file(changed.getvalue())


def fee(read, permit=Permit.EROSION):
    return float(permit_fee(permit, Project(disturbed=Range.exactly(21_780)), read.schedule, DAY).total)


def calculated(sheet, value):
    sheet["C3"] = "=C2*1.0625"
    sheet.parent.save(saved := io.BytesIO())
    empty = b"<v/>" if b"<v/>" in zipfile.ZipFile(saved).read("xl/worksheets/sheet1.xml") else b"<v></v>"
    return read(sheet, (empty, f"<v>{value}</v>".encode()))


def test_a_hidden_row_is_left_out_and_listed(sheet):
    sheet.row_dimensions[3].hidden = True
    assert (fee(result := read(sheet)), result.notes[0][:15]) == (80, "Row 3 is hidden")


@pytest.mark.parametrize("cells", ["A3:F3", "B3:C3"])
def test_a_struck_row_is_left_out_and_listed(sheet, cells):
    for cell in sheet[cells][0]:
        cell.font = Font(strike=True)
    assert (fee(result := read(sheet)), result.notes[0][:19]) == (80, "Row 3 is struck out")


def test_white_text_is_hidden_unless_it_stands_on_a_color(sheet):
    for cell in (*sheet[1], *sheet[3]):
        cell.font = Font(color="FFFFFF")
    for cell in sheet[1]:
        cell.fill = PatternFill("solid", fgColor="000080")
    assert (fee(result := read(sheet)), result.notes[0][:22]) == (80, "Row 3 is in white text")


def test_formatting_far_below_the_table_does_not_make_it_too_large(sheet):
    sheet["Z60000"].font = Font(bold=True)
    assert fee(read(sheet)) == 120


def test_a_struck_amount_with_no_new_one_is_asked_about(sheet):
    sheet["C3"].font = Font(strike=True)
    with pytest.raises(InputError, match=r"Row 3.*amount.*empty"):
        read(sheet)


def test_struck_text_gives_way_to_what_follows_it(sheet):
    sheet["C3"] = CellRichText(struck("35"), "45")
    sheet["E3"] = CellRichText(struck("1/1/2030"), " 1/1/2026")
    assert fee(read(sheet)) == 125


def test_a_raised_mark_is_no_digit_but_its_footnote_is_read(sheet):
    sheet["C3"] = CellRichText("45", raised("2"))
    sheet["A4"] = CellRichText(raised("2"), "Payable to the Village")
    assert fee(read(sheet)) == 125
    sheet["A4"] = CellRichText(raised("2"), "For each acre")
    with pytest.raises(InputError, match=r"Row 3.*names a unit"):
        read(sheet)


def test_a_raised_two_after_feet_is_a_square_and_two_raised_digits_may_be_cents(sheet):
    sheet["C3"], sheet["D3"] = 0.01, CellRichText("ft", raised("2"))
    assert fee(read(sheet)) == 297.8
    sheet["C3"] = CellRichText("$40", raised("50"))
    with pytest.raises(InputError, match=r"Row 3.*cents"):
        read(sheet)


def test_a_comment_is_part_of_its_rows_words(sheet):
    sheet["C3"].comment = Comment("Commercial sites only", "Clerk")
    with pytest.raises(InputError, match=r"Row 3.*kind of project"):
        read(sheet)


def test_a_merged_amount_is_asked_about_unless_the_other_row_is_hidden(sheet):
    sheet.merge_cells("C2:C3")
    with pytest.raises(InputError, match=r"Row 3.*merged"):
        read(sheet)
    sheet.row_dimensions[2].hidden = True
    assert fee(read(sheet)) == 80


def test_a_header_may_span_two_rows(sheet):
    sheet.insert_rows(2)
    for column in "ABCDEF":
        sheet.merge_cells(f"{column}1:{column}2")
    sheet["G1"], sheet["H1"], sheet["G2"], sheet["H2"], sheet["G4"] = "Tier", None, "From", "To", 30_000
    assert fee(read(sheet)) == 80


def test_a_unit_in_the_number_format_counts(sheet):
    sheet["C3"].number_format = '"$"#,##0.00" per acre"'
    sheet["H3"] = 2
    sheet["H3"].number_format = r"0.0\ \a\c"
    assert fee(read(sheet)) == 100


@pytest.mark.parametrize(
    "shown", ['_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)', "[$$-409]#,##0.00", "0.00E+00", "@"]
)
def test_other_formats_change_nothing(sheet, shown):
    sheet["C3"].number_format = shown
    assert fee(read(sheet)) == 120


@pytest.mark.parametrize(
    ("shown", "total"), [("$0.00", 122.63), (BUILTIN_FORMATS[44], 122.63), ("$#,##0", 123)]
)
def test_a_formula_counts_as_it_is_shown(sheet, shown, total):
    sheet["C3"].number_format = shown
    assert fee(calculated(sheet, 42.625)) == total


def test_a_typed_rate_that_is_shown_rounded_is_asked_about(sheet):
    sheet["C3"], sheet["D3"] = 0.006, "sq ft"
    sheet["C3"].number_format = "$0.00"
    with pytest.raises(InputError, match=r"Row 3.*0\.01 as shown, but stored as 0\.006"):
        read(sheet)


@pytest.mark.parametrize("left", ["", "0"])
def test_a_formula_that_was_never_calculated_is_not_free(sheet, left):
    with pytest.raises(InputError, match=r"Row 3.*no calculated value"):
        calculated(sheet, left)


def test_a_hidden_column_is_left_out_only_if_a_visible_one_stands_for_it(sheet):
    sheet["I1"], sheet["I2"], sheet["I3"] = "Fee", 90, 50
    sheet.column_dimensions["C"].hidden = True
    assert fee(read(sheet)) == 140
    sheet.column_dimensions.group("E", "F", hidden=True)
    with pytest.raises(InputError, match="is hidden"):
        read(sheet)


def test_other_sheets_are_listed_and_each_permit_may_have_its_own(sheet):
    sheet.parent.create_sheet("Ledger")["ZZ900000"] = 1
    for name in ("Dogs", "Stormwater"):
        other = sheet.parent.create_sheet(name)
        other.append(HEADER)
        other.append([name, "Filing", 300, None, DAY, "R-2"])
    result = read(sheet)
    assert (fee(result), fee(result, Permit.STORMWATER)) == (120, 300)
    assert [note.split('"')[1] for note in result.notes] == ["Ledger", "Dogs"]


def test_a_merge_of_the_whole_sheet_is_refused(sheet):
    sheet.merge_cells("A9:B9")
    with pytest.raises(InputError, match="too large"):
        read(sheet, (b"A9:B9", b"A9:XFD1048576"))
