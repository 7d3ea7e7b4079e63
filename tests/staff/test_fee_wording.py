"""Schedules as villages word them: each is read rightly, or stops at the row with a way to settle it."""

from datetime import date

import pytest

from assistant.rules import Permit, Project, Range, Work
from assistant.rules.fees import permit_fee
from assistant.rules.fees.wording import amount_in_words
from assistant.staff import InputError
from assistant.staff.fees import Draft, check_draft, read_draft, read_fee_file, schedule_csv

HEADER = "permit,description,amount,per,effective,resolution,from,to,minimum,maximum,project,when,Notes"
FILING = {"description": "Filing", "amount": "80"}


def file(*rows, header=HEADER):
    def line(cells):
        filled = {"permit": "erosion", "description": "Review", "effective": "1/1/2026", "resolution": "R-2"}
        return ",".join(f'"{(filled | cells).get(name, "")}"' for name in HEADER.split(","))

    return "\n".join([header, *(row if isinstance(row, str) else line(row) for row in rows)]).encode()


def row(description, amount, per="", notes="", **cells):
    named = {name.rstrip("_"): text for name, text in cells.items()}
    return {"description": description, "amount": amount, "per": per, "Notes": notes, **named}


def fee(schedule, area=50_000, work=None):
    project = Project(work, disturbed=Range.exactly(area), impervious_added=Range.exactly(area // 10))
    return amount_in_words(permit_fee(Permit.EROSION, project, schedule, date(2026, 6, 1)))


def settled(content):
    """The schedule once the first choice is taken at every question."""
    draft = read_draft(content)
    for _ in range(10):
        if not (read := check_draft(draft)).doubts:
            return read.schedule
        draft = draft.settled(read.doubts[0].index, read.doubts[0].choices[0])
    pytest.fail(f"still in doubt: {read.doubts}")


@pytest.mark.parametrize(
    ("cells", "total"),
    [
        (row("Review", "40", "Acre"), "$125.91"),
        (row("Review", "$40/ac."), "$125.91"),
        (row("Review", "40", "per acre or any part thereof"), "$160"),
        (row("Review", "40", "per half acre (rounded up)"), "$200"),
        (row("Review", "$3 per 1,000 s.f."), "$230"),
        (row("Review", "2¢", "sq. ft. of new impervious surface"), "$180"),
        (row("Review", "40", "acre or fraction over 1 acre"), "$120"),
        (row("Review", "40", "acre", minimum="$75"), "$155"),
        (row("Review", "40", "acre", maximum="25"), "$105"),
        (row("Review", "$40²"), "$120"),
        (row("Review", "40", notes="Non-refundable; per Res. 25-4; account 100-4430"), "$120"),
        (row("Review/inspection", "40"), "$120"),
        (row("Review", "40", from_="1/2 acre", to="1½ acres"), "$120"),
        (row("Least charge", "300", when="minimum"), "$300"),
        (row("Second visit", "60", "hour", when="Re-inspection"), "$80"),
        (row("Engineer", "Actual cost", when="separately"), "$80"),
    ],
)
def test_columns_that_say_it_all_raise_no_question(cells, total):
    schedule = read_fee_file(file(FILING, cells)).schedule
    assert fee(schedule) == total
    assert read_fee_file(schedule_csv(schedule)).schedule == schedule


ASKED = [
    ([row("Min. charge", "300")], "a minimum", "$300"),
    ([row("Not to exceed", "60")], "a maximum", "$60"),
    ([row("Review", "40", "acre", "round up; no less than $90")], "a minimum", "$170"),
    ([row("Review", "40", notes="$500 minimum")], "a minimum", "$500"),
    ([row("Review*", "40", "acre"), "* Part of an acre counts as one"], "part counts as a whole", "$160"),
    ([row("Review, per square foot", "0.002")], "names a unit", "$180"),
    ([row("Each additional acre or fraction", "30")], "names a unit", "$110"),
    ([row("Review", "30", "acre", "first acre included")], "first part", "$84.44"),
    ([row("Impervious area", "0.01", "sq ft")], "impervious area", "$130"),
    ([row("Review", "20", notes="plus $0.001/sq ft")], "further rate", "$150"),
    ([row("Review", "$20 + $1 per 1,000 sq ft")], "two charges", "$150"),
    ([row("Sites < 1 acre", "10"), row("One acre or more", "20")], "some sizes", "$100"),
    ([row("Review", "10", to="2"), row("Review", "20", from_="2")], "no unit", "$90"),
    ([row("Failed inspection", "75")], "only on an event", "$80"),
    ([row("Permit renewal", "75")], "only on an event", "$80"),
    ([row("Work begun without a permit", "Double fee")], "not a number", "$80"),
    ([row("Engineering escrow", "1000")], "deposit", "$80"),
    ([row("Engineer", "95", "hour")], "not a unit", "$80"),
    ([row("Site visit, when required", "95")], "not every project", "$80"),
    ([row("Review", "$401"), "1 Payable to the Village"], "footnote mark", "$481"),
    ([row("Review¹", "5"), "1 On appeal only" + "," * 12 + "checked by PL"], "an event", "$80"),
    ([row("Review", "5", permit="erosoin")], "not a permit", "$85"),
    ([row("Erosion inspection", "5", permit="Building")], "not a permit", "$85"),
    ([row("2025 review", "5", effective="1/1/2025"), row("2026 review", "7")], "another year", "$87"),
]


@pytest.mark.parametrize(("rows", "doubt", "total"), ASKED)
def test_words_that_the_columns_do_not_bear_out_are_asked_about(rows, doubt, total):
    with pytest.raises(InputError, match=rf"^Row 3: .*{doubt}.* If .* under "):
        read_fee_file(file(FILING, *rows))
    schedule = settled(file(FILING, *rows))
    assert fee(schedule) == total
    assert read_fee_file(schedule_csv(schedule)).schedule == schedule


@pytest.mark.parametrize(
    "line",
    [
        "Every permit costs at least $200.",
        row("Superseded review", "5"),
        row("Large site", "5"),
        row("Total due", "85"),
        row("Review", "5", notes="and 10% of the estimate"),
        row("Review", "5", minimum="100"),
    ],
)
def test_a_doubt_with_no_plain_reading_still_stops_the_import(line):
    with pytest.raises(InputError, match=r"^Row 3: "):
        read_fee_file(file(FILING, line))


@pytest.mark.parametrize(
    "rows",
    [
        [row("1 & 2 family", "90"), row("Non-residential", "240")],
        ["Residential", row("Permit", "90"), "Commercial and industrial", row("Permit", "240")],
        [row("Permit", "90", notes="single-family only"), row("Permit", "240", notes="all other")],
    ],
)
def test_rates_by_kind_of_project_are_never_added_together(rows):
    schedule = settled(file(*rows))
    totals = [fee(schedule, work=work).split()[0] for work in (Work.NEW_HOME, Work.LARGER_BUILDING)]
    assert totals == ["$90", "$240"]


@pytest.mark.parametrize(
    ("rows", "at_one_acre"),
    [
        ([row("Review", "1", to="0.99 acres"), row("Review", "2", from_="1 acre")], "$2"),
        ([row("Review", "1", to="1 acre"), row("Review", "2", from_="1.01 acres")], "$1"),
        ([row("Up to 1 acre", "1"), row("More than 1 acre", "2")], "$1"),
    ],
)
def test_tiers_in_acres_meet_at_the_edge_that_they_name(rows, at_one_acre):
    schedule = settled(file(*rows))
    assert [fee(schedule, area) for area in (43_500, 43_560, 43_600)] == ["$1", at_one_acre, "$2"]


def test_the_header_may_give_the_unit_or_one_column_the_whole_tier():
    bounds = file(
        row("A", "1", to="2"),
        row("A", "2", from_="2"),
        header=HEADER.replace("from,to", "From (ac.),To acres"),
    )
    sizes = file(
        row("A", "1", from_="Under 2 acres"),
        row("A", "2", from_="2+ acres"),
        header=HEADER.replace("from,to", "Area disturbed,"),
    )
    for content in (bounds, sizes):
        assert [fee(read_fee_file(content).schedule, area) for area in (87_000, 88_000)] == ["$1", "$2"]


def test_totals_and_other_departments_are_left_out_and_listed():
    theirs = [row("Removal", "call", permit="Tree"), row("Planting", "5", permit="")]
    read = read_fee_file(file(FILING, row("Review", "20"), row("Total erosion fees", "100"), *theirs * 300))
    assert fee(read.schedule) == "$100"
    for listed in (
        "Row 4 is a total",
        'Row 5 is for "Tree"',
        'Row 6 is for "Tree"',
        "more rows are left out",
    ):
        assert any(listed in note for note in read.notes)


def test_a_permits_only_row_may_be_called_its_total():
    assert fee(read_fee_file(file(row("Total fee", "100"))).schedule) == "$100"


def test_a_dismissed_doubt_stays_dismissed_and_hides_no_other():
    draft = read_draft(file(row("Commercial re-inspection", "5")))
    first, _ = check_draft(draft).doubts
    schedule = check_draft(draft.settled(0, first.choices[-1])).schedule
    (second,) = check_draft(Draft.of(schedule)).doubts
    assert "kind of project" in second.text


def test_a_download_keeps_text_from_becoming_a_formula():
    schedule = read_fee_file(file(row("+LEN(A1);@x", "5", resolution="-7"))).schedule
    assert b"'+LEN(A1);'@x" in schedule_csv(schedule)
    assert read_fee_file(schedule_csv(schedule)).schedule == schedule
