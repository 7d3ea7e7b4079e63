import io
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from assistant.rules import Permit, Project, Range
from assistant.rules.fees import permit_fee
from assistant.staff import InputError
from assistant.staff.fees import TEMPLATE, preview_schedule, read_fee_file

TODAY = date(2026, 6, 1)
CELLS = {
    "permit": "erosion",
    "description": "Café review",
    "amount": "1250.00",
    "per": "",
    "effective": "2026-02-03",
    "resolution": "R-1",
    "from": "",
    "to": "",
}


def line(**cells):
    return ",".join(f'"{cell}"' for cell in (CELLS | cells).values()) + "\n"


def tier(start, end, **cells):
    return line(**{"from": start, "to": end}, **cells)


def read(*lines):
    return read_fee_file((TEMPLATE + "".join(lines)).encode()).schedule


def workbook(*rows, change=lambda book: None):
    book, saved = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(list(row))
    change(book)
    book.save(saved)
    return saved.getvalue()


PLAIN = TEMPLATE + line()
TYPED = ["erosion", "Café review", 1250, None, date(2026, 2, 3), "R-1"]
SAVED = {
    **{name: PLAIN.encode(name) for name in ("utf-8-sig", "cp1252", "utf-16", "utf-16-le")},
    **{f"ends {end!r}": PLAIN.replace("\n", end).encode() for end in ("\r\n", "\r", "\n\n,,,\n")},
    **{f"parts {mark!r}": PLAIN.replace(",", mark).encode() for mark in (";", "\t", ", ", "|")},
    "title and footnote": f"Fees, 2026\n\n{PLAIN}Adopted by the Board\n".encode(),
    "units and total": f"{TEMPLATE},,$,,,,-,-\n{line()}Total,,1250\n".encode(),
    "other header": "Resolution No.;AMOUNT ($);Effective Date;Description;Permit\n"
    "R-1;1.250,00;3 Feb 2026;Café review;Erosion Control".encode(),
    "workbook": workbook(["Fees"], [], CELLS, TYPED, change=lambda book: book.create_sheet("Notes", 0)),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_files_as_clerks_save_them_read_alike(content):
    (row,) = read_fee_file(content).schedule.rows
    assert (row.permit, row.description, row.amount, row.effective) == (
        "erosion",
        "Café review",
        1250,
        date(2026, 2, 3),
    )
    assert (row.per, row.resolution, row.is_tiered) == ("", "R-1", False)


@pytest.mark.parametrize(
    "text", ["$1,250.00", "1,250", " $ 1,250.00 ", "1 250,00", "1250 USD", "1.25E+03", "１２５０"]
)
def test_amounts(text):
    assert read(line(amount=text)).rows[0].amount == 1250


@pytest.mark.parametrize(
    "text",
    [
        "2/3/2026",
        "02-03-26",
        "Feb. 3, 2026",
        "Tuesday, February 3rd, 2026",
        "3-Feb-26",
        "2026/2/3",
        "20260203",
        "46056",
        "2/3/2026 12:00:00 AM",
        "2026-02-03T00:00:00Z",
    ],
)
def test_dates(text):
    assert read(line(effective=text)).rows[0].effective == date(2026, 2, 3)


def test_tiers_in_acres_and_open_ends():
    rows = read(tier("0", "0.5 acre"), tier("21,780 sq ft", "and up")).rows
    assert [(row.start, row.end) for row in rows] == [(0, 21_780), (21_780, None)]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([line(amount="1.250")], "Row 2.*could mean 1.25 or 1250"),
        ([line(amount="129,375")], "could mean 129.3750? or 129375"),
        ([line(amount="-5")], "Row 2.*not a number"),
        ([line(amount="(5.00)")], "Row 2.*not a number"),
        ([line(amount="NaN")], "Row 2.*not a number"),
        ([line(amount="1e99")], "too large"),
        ([line(amount="0.005")], "fraction of a cent"),
        ([line(amount="$5 acre")], "has a unit"),
        (["\n", line(amount="")], 'Row 3: the "amount" cell is empty'),
        ([line(per="furlong")], "not a unit"),
        ([line(permit="both")], "not a permit"),
        ([line(effective="February 30, 2026")], "not a full date"),
        ([line(effective="January 2026")], "not a full date"),
        ([line(effective="03.02.2026")], "day or the month first"),
        ([line(effective="15/1/2026"), line(effective="3/2/2026")], "Row 3.*day first"),
        ([line(), line()], "Rows 2 and 3.*twice"),
        ([tier("0", "25000"), tier("20000", "")], "Rows 2 and 3.*overlap"),
        ([tier("0", "25000"), tier("20000", "", description="Large")], "Rows 2 and 3.*overlap"),
        ([tier("9000", "5000")], "must be more"),
        (["erosion,Fee,1,acre,2026-01-01,R-1,0,600,000\n"], "a comma has split"),
        ([line(amount="$50 $100")], "two numbers"),
        ([line(amount="50 100")], "two numbers"),
        (["erosion,Fee,$1,250.00,,2026-01-01,R-1,,\n"], "more cells than the header"),
        ([line(), line(description="Other").replace(",", ";")], "Row 3"),
        (['erosion,A,1,,1/1/2026,"R-1\n', "erosion,B,2,,1/1/2026,R-1\n"], "Row 2.*unclosed quotation"),
        ([], "no fees"),
    ],
)
def test_what_is_unclear_is_refused_with_row_and_cause(lines, cause):
    with pytest.raises(InputError, match=cause):
        read(*lines)


REFUSED = {
    "empty": b"",
    "No header": b"just,some\nwords,here",
    "limit of 2 MB": b"a" * 3_000_000,
    "10,000 lines": PLAIN.encode() * 6_000,
    "old .xls": b"\xd0\xcf\x11\xe0 and so on",
    "damaged": SAVED["workbook"][:500],
    "may change the fee": PLAIN.replace("from", "expires").encode(),
    "not a number": workbook(CELLS, [*TYPED, "=1+1"]),
    "one sheet": workbook(CELLS, TYPED, change=lambda book: book.copy_worksheet(book.active)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_used_is_refused(cause):
    with pytest.raises(InputError, match=cause):
        read_fee_file(REFUSED[cause])


def test_a_workbook_keeps_merged_cells_and_exact_rates():
    rate = ["erosion", "A", 1.125, "acre disturbed", "1/1/2026", 7]
    content = workbook(
        CELLS,
        rate,
        [None, "B", 0.1 + 0.2, None, "1/1/2026", 7],
        change=lambda book: book.active.merge_cells("A2:A3"),
    )
    rows = read_fee_file(content).schedule.rows
    assert [(row.permit, row.amount) for row in rows] == [
        ("erosion", Decimal("1.125")),
        ("erosion", Decimal("0.3")),
    ]


def test_the_example_reads_and_every_row_says_that_it_is_one():
    content = (Path(__file__).parents[2] / "examples" / "example-fees.csv").read_bytes()
    assert all("Example" in row.description for row in read_fee_file(content).schedule.rows)


def assert_read_or_refused(content):
    try:
        schedule = read_fee_file(content).schedule
    except InputError as error:
        assert str(error)
    else:
        assert preview_schedule(schedule, TODAY).fees.rows
        fee = permit_fee(Permit.EROSION, Project(disturbed=Range.exactly(6_000)), schedule, TODAY)
        assert fee.reason if fee.total is None else fee.total >= 0


COLUMNS = TEMPLATE.strip().split(",")
FUZZ = settings(max_examples=300, derandomize=True, deadline=None, database=None)
NOISE = st.text(max_size=12) | st.text("0123456789.,-/$e+ '٣²", max_size=14)
NOISE |= st.lists(st.sampled_from(["per", "acre", "sq ft", "0", "1/2", "$5", "over", "min", "+"])).map(
    " ".join
)


@FUZZ
@given(st.lists(st.dictionaries(st.sampled_from(COLUMNS), NOISE, max_size=2), min_size=1, max_size=2))
def test_no_cell_crashes_the_import(changes):
    assert_read_or_refused((TEMPLATE + "".join(line(**cells) for cells in changes)).encode())


@FUZZ
@given(
    st.sampled_from([PLAIN.encode(), SAVED["utf-16"], SAVED["workbook"]]),
    st.floats(0, 1),
    st.binary(max_size=6),
)
def test_no_damage_crashes_the_import(content, where, damage):
    at = int(where * len(content))
    assert_read_or_refused(content[:at] + damage + content[at + len(damage) :])


@FUZZ
@given(st.decimals(0, 10**7, places=2), st.sampled_from(["{}", "${:,}", "{:,} USD"]))
def test_every_amount_comes_back_exactly(amount, spelling):
    assert read(line(amount=spelling.format(amount))).rows[0].amount == amount
