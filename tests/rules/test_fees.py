from datetime import date
from decimal import Decimal

import pytest

from assistant.rules import Fact, Permit, Project, Range
from assistant.rules.fees import FeeRow, FeeSchedule, Per, permit_fee

JANUARY, JULY = date(2026, 1, 1), date(2026, 7, 1)


def row(amount, start=0, end=None, *, name="Review", per=Per.FLAT, effective=JANUARY, permit=Permit.EROSION):
    top = None if end is None else Decimal(end)
    return FeeRow(permit, name, Decimal(amount), per, effective, "2026-01", Decimal(start), top)


def quote(*rows, area=None, on=JULY, **facts):
    if area is not None:
        facts["disturbed"] = area if isinstance(area, Range) else Range.exactly(area)
    return permit_fee(Permit.EROSION, Project(**facts), FeeSchedule(rows), on)


def test_the_fee_is_the_sum_of_its_own_permits_rows():
    fee = quote(row(100), row("25.50", name="Filing"), row(900, permit=Permit.STORMWATER))
    assert fee.total == Decimal("125.50")
    assert [item.description for item in fee.items] == ["Review", "Filing"]
    assert [(c.article, c.label) for c in fee.citations] == [(None, "Fee schedule, Resolution 2026-01")]


@pytest.mark.parametrize(
    ("rates", "total"),
    [(["0.005"], "0.01"), (["0.004", "0.004"], "0.01"), (["0.005", "0.005"], "0.01"), (["1.005"], "1.01")],
)
def test_it_is_rounded_once_and_half_up(rates, total):
    rows = [row(rate, name=f"Fee {n}", per=Per.SQ_FT_DISTURBED) for n, rate in enumerate(rates)]
    assert quote(*rows, area=1).total == Decimal(total)


def test_part_of_an_acre_is_charged_in_proportion():
    assert quote(row(100, per=Per.ACRE_DISTURBED), area=14_520).total == Decimal("33.33")


@pytest.mark.parametrize("end", ["19999", "19999.99", "20000"])
@pytest.mark.parametrize("upper_name", ["Review", "Large site"])
@pytest.mark.parametrize(
    ("area", "total"), [(0, 100), (19_999, 100), (19_999.995, 100), (20_000, 200), (10**7, 200)]
)
def test_tiers_meet_without_gap_or_overlap(end, upper_name, area, total):
    assert quote(row(100, 0, end), row(200, 20_000, name=upper_name), area=area).total == total


@pytest.mark.parametrize(
    ("area", "total"), [(10_000, 150), (10_001, None), (20_000, 250), (30_000, 250), (30_001, None)]
)
def test_an_area_outside_the_tiers_gets_no_amount(area, total):
    fee = quote(row(50, name="Filing"), row(100, 0, 10_000), row(200, 20_000, 30_000), area=area)
    assert (fee.total, fee.needs, "no tier" in fee.reason) == (total, None, total is None)


def test_a_surcharge_starts_at_its_tier():
    rows = row(50, name="Filing"), row(100, 43_560)
    assert [quote(*rows, area=area).total for area in (43_559, 43_560)] == [50, 150]


def test_a_tier_needs_only_a_range_but_a_rate_needs_the_exact_area():
    tiers = row(100, 0, 19_999), row(200, 20_000)
    assert quote(*tiers, area=Range.under(20_000)).total == 100
    assert quote(*tiers, area=Range.between(5_000, 20_000)).needs is Fact.DISTURBED
    assert quote(*tiers, footprint=Range.exactly(25_000)).total == 200
    assert quote(row(1, per=Per.SQ_FT_DISTURBED), area=Range.between(5, 6)).needs is Fact.DISTURBED


def test_unknown_impervious_area_is_not_zero():
    rate = row("0.10", per=Per.SQ_FT_IMPERVIOUS)
    assert quote(rate, area=9_000).needs is Fact.IMPERVIOUS_ADDED
    assert quote(rate, impervious_added=Range.exactly(500)).total == 50
    assert quote(rate, no_hard_surface=True).total == 0
    assert quote(rate, impervious_added=Range.exactly(5), unclassified_surface=Range.exactly(5)).total is None


@pytest.mark.parametrize(
    ("day", "total"), [(date(2025, 12, 31), None), (JANUARY, 100), (date(2026, 6, 30), 100), (JULY, 120)]
)
def test_a_later_row_replaces_an_earlier_one_on_its_day(day, total):
    assert (
        quote(row(120, name="CLERK’S review", effective=JULY), row(100, name="Clerk's review"), on=day).total
        == total
    )


def test_a_later_tier_leaves_the_one_that_it_only_touches():
    rows = row(100, 0, 20_000), row(200, 20_000), row(250, 20_000, effective=JULY)
    assert [quote(*rows, area=area).total for area in (19_999, 20_000)] == [100, 250]


def test_no_schedule_gives_no_amount():
    assert permit_fee(Permit.EROSION, Project(), None, JULY).total is None
