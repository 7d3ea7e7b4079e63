from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from assistant.law import Law, VillageRuling
from assistant.rules import Fact, Permit, Project, Range, Work
from assistant.rules.facts import Surface
from assistant.rules.fees import Due, FeeRow, FeeSchedule, Kind, Per, permit_fee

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


@pytest.mark.parametrize(("area", "total"), [(1, 50), (43_560, 50), (43_561, 100)])
def test_a_fraction_of_an_acre_can_count_as_a_whole(area, total):
    assert quote(replace(row(50, per=Per.ACRE_DISTURBED), rounds_up=True), area=area).total == total


def test_a_range_within_one_step_of_a_rate_needs_no_exact_area():
    rate = replace(row(50, per=Per.ACRE_DISTURBED), rounds_up=True)
    assert quote(rate, area=Range.between(5_000, 9_000)).total == 50
    assert quote(rate, area=Range.between(5_000, 50_000)).needs is Fact.DISTURBED


@pytest.mark.parametrize(("area", "total"), [(100, 150), (20_000, 220), (90_000, 500)])
def test_the_whole_fee_is_held_between_its_minimum_and_maximum(area, total):
    limits = replace(row(500), due=Due.MAXIMUM), replace(row(150), due=Due.MINIMUM)
    rows = *limits, row(20, name="Filing"), row("0.01", per=Per.SQ_FT_DISTURBED)
    assert quote(*rows, area=area).total == total


@pytest.mark.parametrize("due", [due for due in Due if not due.makes_the_fee])
def test_a_fee_on_an_event_is_never_added(due):
    assert quote(row(100), replace(row(75), due=due)).total == 100
    assert quote(replace(row(75), due=due)).total is None


def for_kind(amount, *kinds):
    return replace(row(amount), kinds=frozenset(kinds))


BY_KIND = row(10, name="Filing"), for_kind(100, Kind.HOME), for_kind(250, Kind.COMMERCIAL)


@pytest.mark.parametrize(
    ("work", "total"),
    [
        (Work.NEW_HOME, 110),
        (Work.ADDITION, 110),
        (Work.LARGER_BUILDING, 260),
        (Work.UNDERGROUND_UTILITY, None),
    ],
)
def test_a_project_pays_the_rate_of_its_kind_and_a_kind_with_none_gets_no_amount(work, total):
    assert quote(*BY_KIND, work=work).total == total


def test_work_that_may_be_of_either_kind_gets_both_rates():
    fee = quote(*BY_KIND, work=Work.PAVING)
    assert (fee.total, fee.needs, [each.total for each in fee.alternatives]) == (None, None, [110, 260])
    assert quote(*BY_KIND).needs is Fact.WORK


def test_a_row_for_one_kind_alone_is_a_surcharge():
    assert quote(row(10, name="Filing"), for_kind(250, Kind.COMMERCIAL), work=Work.NEW_HOME).total == 10


@pytest.mark.parametrize(("answer", "total"), [("impervious", 150), ("pervious", 50)])
def test_a_rate_on_impervious_area_follows_the_ruling_on_gravel(answer, total):
    gravel = Range.exactly(1_000)
    project = Project(
        impervious_added=Range.exactly(500), unclassified_surface=gravel, surfaces=((Surface.GRAVEL, gravel),)
    )
    law = Law(rulings=(VillageRuling(point="gravel", answer=answer, by="Engineer", effective=JANUARY),))
    fee = permit_fee(
        Permit.EROSION, project, FeeSchedule((row("0.10", per=Per.SQ_FT_IMPERVIOUS),)), JULY, law
    )
    assert (fee.total, len(fee.rulings)) == (total, 1)
