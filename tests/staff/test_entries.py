from datetime import date

import pytest

from assistant.law import Law, load_figures, load_points
from assistant.staff import InputError, StaffStore, drafts
from assistant.staff.effects import effect_of_adding, effect_of_withdrawing
from assistant.staff.entries import status

JAN, FEB, MAR = (date(2027, month, 1) for month in (1, 2, 3))


@pytest.fixture
def store(tmp_path):
    return StaffStore(tmp_path, lambda: FEB)


def area(value, day):
    return drafts.amendment("erosion_area", value, "2027-3", day)


def thresholds(store):
    return [int(store.records().law_on(day).figures.erosion_area) for day in (JAN, FEB, MAR)]


def test_we_ship_no_entry(store):
    assert store.records().law_on(FEB) == Law()


def test_each_day_gets_its_own_figure_and_a_withdrawal_brings_back_the_one_before(store):
    store.enter(area("7000", MAR), area("5000", FEB), area("6000", FEB))
    assert thresholds(store) == [4000, 6000, 7000]
    assert [each.value for each in store.records().law_on(JAN).coming] == [6000, 7000]
    entries = store.records().entries
    assert [status(each, entries, FEB) for each in entries] == ["Not yet in force", "Replaced", "In force"]
    store.withdraw(3)
    store.withdraw(1)
    assert thresholds(store) == [4000, 5000, 5000]
    assert [each.withdrawn for each in store.records().entries] == [FEB, None, FEB]


def test_a_repeated_entry_is_stored_once_and_withdrawn_once(store):
    assert store.enter(area("5000", FEB)) == store.enter(area("5,000 sq ft", FEB))
    store.withdraw(1)
    assert thresholds(store) == [4000] * 3
    for number, cause in ((1, "already withdrawn"), (2, "no entry number 2"), (10**30, "no entry")):
        with pytest.raises(InputError, match=cause):
            store.withdraw(number)


@pytest.mark.parametrize(
    ("figure", "typed", "stored"),
    [
        ("erosion_area", " 5,000 Square Feet", "5000"),
        ("Erosion-Area", "0.25 acre", "10890"),
        ("forfeiture_max", "$1,000.00", "1000"),
        ("rain_depth", '.250"', "0.25"),
        ("cover_percent", "80%", "80"),
    ],
)
def test_a_figure_is_read_as_people_type_it(figure, typed, stored):
    entry = drafts.amendment(figure, typed, "Ordinance No. 2027-3", FEB)
    assert (entry.value, entry.source) == (stored, "2027-3")


@pytest.mark.parametrize(
    ("draft", "cause"),
    [
        (lambda: area("5.000", FEB), "not a plain number"),
        (lambda: area("5,00", FEB), "not a plain number"),
        (lambda: area("-5", FEB), "not a plain number"),
        (lambda: area("NaN", FEB), "not a plain number"),
        (lambda: area("0", FEB), "more than 0"),
        (lambda: area("500 m", FEB), "another unit"),
        (lambda: drafts.amendment("home_site_area", "20000", "1", FEB), "number of acres"),
        (lambda: drafts.amendment("permit_days", "90.5", "1", FEB), "whole number"),
        (lambda: drafts.amendment("erosion_aera", "1", "1", FEB), "Did you mean erosion_area"),
        (lambda: drafts.amendment("erosion_area", "1", " ", FEB), "amending ordinance"),
        (lambda: drafts.ruling("gravel", "yes", "Board", FEB), "Choose impervious or pervious"),
        (lambda: drafts.ruling("gravel", "pervious", "", FEB), "who decided"),
        (lambda: drafts.ruling("gravel", "pervious", "Board", FEB, "x" * 501), "longer than 500"),
        (lambda: drafts.section_number("1.permitting", "seven"), "not a section number"),
        (lambda: drafts.detail("phone", "call us"), "7 digits"),
    ],
)
def test_a_bad_entry_is_refused_with_its_cause(draft, cause):
    with pytest.raises(InputError, match=cause):
        draft()


def test_entries_that_contradict_each_other_are_refused_and_nothing_is_stored(store):
    least, most = (
        drafts.amendment(f"forfeiture_{end}", v, "1", FEB) for end, v in (("min", "600"), ("max", "900"))
    )
    with pytest.raises(InputError, match=r"least forfeiture, \$600"):
        store.enter(least)
    with pytest.raises(InputError, match="cannot both be"):
        store.enter(drafts.section_number("1.plan", "10-9-8"), drafts.section_number("1.fees", "§ 10.9.8"))
    assert store.records().entries == ()
    store.enter(most, least)
    with pytest.raises(InputError, match="Change the other one first"):
        store.withdraw(1)


def every_change():
    for name, point in load_points().items():
        yield from (drafts.ruling(name, answer, "Board", MAR) for answer in point.answers)
    for name, figure in load_figures():
        values = (
            (figure.value * 7 / 5, figure.value * 3 / 5) if figure.value % 5 == 0 else (figure.value * 2,)
        )
        yield from (drafts.amendment(name, str(value), "1", MAR) for value in values)


@pytest.mark.parametrize("draft", list(every_change()), ids=lambda draft: f"{draft.subject} {draft.value}")
def test_every_change_shows_on_a_sample_project(draft):
    effect = effect_of_adding(draft, (), FEB)
    assert effect.day == MAR
    assert any(before != after for sample, before, after in effect.rows if sample != "The figure")


def test_a_withdrawal_is_shown_as_the_reverse_of_its_entry(store):
    draft = drafts.ruling("gravel", "impervious", "Board", FEB)
    added = effect_of_adding(draft, (), FEB).rows
    (entry,) = store.enter(draft)
    assert effect_of_withdrawing(entry, (entry,), FEB).rows == tuple((s, b, a) for s, a, b in added)
