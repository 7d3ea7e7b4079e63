import base64
import json
import zlib
from datetime import date
from fractions import Fraction
from pathlib import Path

import pytest
from case_strategies import COMMANDS, seeded
from hypothesis import given
from hypothesis import strategies as st

from assistant.case import (
    MAX_NAME,
    MAX_PARTS,
    AddPart,
    Case,
    Confirm,
    Kind,
    Part,
    Review,
    SetDate,
    SetDetail,
    SetFact,
    Unsure,
    apply,
    words,
)
from assistant.case.link import LinkError, decode, encode
from assistant.case.parts import STATING
from assistant.case.totals import project_of, with_project
from assistant.exports.schedule import milestones
from assistant.rules import Fact, Location, Project, Range, Work

TODAY = date(2027, 3, 1)
exactly = Range.exactly
VERSION_1, VERSION_2 = (json.loads(Path(__file__).with_name(f"links-v{n}.json").read_text()) for n in (1, 2))

OPEN_LIST = apply(
    Case(),
    [
        SetFact(Fact.DISTURBED, Range.under(4000)),
        AddPart(
            Part(Kind.OUTBUILDING, "shed", length=exactly(10.5), width=exactly(12), count=2, in_total=True)
        ),
        AddPart(Part(Kind.PAVING, area=Range(300), room=Fraction(3, 2), in_surface=False, might_replace=2)),
        AddPart(Part(Kind.LOT, area=exactly(21780), unit="acre", might_be=(Kind.EARTHWORK,))),
        SetFact(Fact.LOCATION, Location.ELSEWHERE, might_be=(None,)),
        SetFact(Fact.CONNECTED_PERCENT, exactly(8)),
        Unsure(Fact.OTHER_PHASES),
    ],
)
PERMITTED = apply(
    Case(),
    [
        AddPart(Part(Kind.EARTHWORK, "back yard", exactly(6000))),
        SetDate("issued", date(2027, 4, 12)),
        SetDetail("extensions", (60, 30)),
        SetDetail("inspected", date(2027, 5, 3)),
        SetDetail("scope", "erosion"),
        SetDetail("name", "Müller & Søn"),
        SetDetail("note", "Is a berm fill?"),
        SetDetail("ticks", frozenset({"plan"})),
        SetDetail("calendar_key", "0a1b2c"),
        Confirm(),
    ],
)


def token(content, version=2):
    return f"{version}." + base64.urlsafe_b64encode(zlib.compress(json.dumps(content).encode())).decode()


def exact_sizes(**areas):
    return {fact: [str(area), str(area), False] for fact, area in areas.items()}


def worksheet(rows, disturbed, **more):
    sizes = exact_sizes(disturbed=disturbed, impervious_added=0, unclassified_surface=0)
    return decode(token({"sizes": sizes, "rows": rows, "complete": True, **more}, 1))


def outcomes(case):
    return [result.outcome.value for result in Review(case, TODAY).results]


def is_refused_or_usable(text):
    try:
        case = decode(text)
    except LinkError as error:
        return "link" in str(error)
    review = Review(case, TODAY)
    words.case_lines(case), milestones(review)
    return bool(review.problems or review.results) and decode(encode(case)) == case


@seeded
@given(COMMANDS)
def test_a_case_comes_back_exactly(commands):
    case = apply(Case(), commands)
    assert decode(encode(case)) == case
    assert is_refused_or_usable(encode(case))


def test_the_longest_list_comes_back():
    size = Range(Fraction(10**7, 7), Fraction(10**7, 3))
    part = Part(Kind.UNPLACED, "🚜" * MAX_NAME * 2, length=size, width=size, count=10**9)
    totals = [SetFact(fact, size) for fact in STATING]
    case = apply(Case(), [*totals, *[AddPart(part)] * MAX_PARTS * 2, *totals])
    assert decode(encode(case)) == case


def test_an_empty_case_has_no_link():
    assert (encode(Case()), decode("")) == ("", Case())


@pytest.mark.parametrize(("name", "case"), [("open_list", OPEN_LIST), ("permitted", PERMITTED)])
def test_second_version_links_already_sent_stay_readable(name, case):
    assert decode(VERSION_2[name]) == case


def test_first_version_totals_open_unconfirmed():
    case = decode(VERSION_1["chat_totals"])
    assert project_of(case) == Project(Work.EARTHWORK, exactly(3500), unsure=frozenset({Fact.LOCATION}))
    assert Review(case, TODAY).provisional


def test_a_ticked_first_version_worksheet_opens_whole_and_confirmed():
    case = decode(VERSION_1["ticked_worksheet"])
    project = project_of(case)
    assert project.disturbed == exactly(50 * 60 + 170 * 32 + 40 * 40 + 300)
    assert (project.impervious_added, project.unclassified_surface) == (exactly(3000), exactly(400))
    assert (project.lot, project.work, project.location) == (
        exactly(43560),
        Work.OUTBUILDING,
        Location.VILLAGE,
    )
    assert [part.feet_of_room for part in case.work] == [10, 10, 10, 0]
    assert (case.dates.start, case.scope) == (date(2027, 5, 10), "erosion")
    assert (case.name, case.note) == ("Barn", "Is gravel impervious?")
    assert (outcomes(case), case.confirmed) == (["required", "not_required"], True)


def test_a_first_version_worksheet_is_a_floor_until_it_is_ticked():
    case = decode(VERSION_1["open_worksheet"])
    assert (project_of(case).disturbed, outcomes(case)) == (Range(14260), ["required", "depends"])
    assert outcomes(apply(case, [Confirm()])) == ["required", "not_required"]


def test_a_ticked_first_version_worksheet_of_bare_soil_adds_no_surface():
    case = worksheet([["stockpile", None, None, "15000"]], 15000)
    assert outcomes(case) == ["required", "not_required"]


def test_a_first_version_row_keeps_its_ten_foot_margin():
    case = worksheet([["trench", "600", "3", None]], 14260)
    assert [(part.kind, part.room) for part in case.work] == [(Kind.TRENCH, 10)]
    assert (project_of(case).disturbed, case.confirmed) == (exactly(620 * 23), True)


def test_a_first_version_total_that_overruled_its_worksheet_still_does():
    case = decode(VERSION_1["overruled_worksheet"])
    assert (project_of(case).disturbed, case.work) == (exactly(5000), [])
    assert "Not counted: the trench (600 × 3 ft)" in words.case_lines(case)


@pytest.mark.parametrize(("work", "erosion"), [({}, "required"), ({"work": "repaving"}, "depends")])
def test_a_first_version_replaced_row_is_repaving_only_if_the_link_says_so(work, erosion):
    case = worksheet([["replaced", "40", "60", None]], 4800, choices={"no_hard_surface": False, **work})
    assert (project_of(case).disturbed, project_of(case).no_hard_surface) == (exactly(4800), False)
    assert (outcomes(case), len(case.work)) == ([erosion, "not_required"], 1)
    assert decode(encode(case)) == case


@pytest.mark.parametrize(
    ("row", "margin", "name"),
    [
        (["patio", "5", "5", "7"], "10", "patio (length 5, width 5, area 7)"),
        (["gravel", "0", "4", None], "10", "gravel (length 0, width 4)"),
        (["trench", "40", "12", None], None, "trench"),
        (["trench", "40", "12", None], "900", "trench"),
    ],
)
def test_a_fault_in_an_overruled_first_version_worksheet_holds_nothing_up(row, margin, name):
    case = decode(token({"sizes": {"disturbed": ["0", "900", True]}, "rows": [row], "margin": margin}, 1))
    assert (outcomes(case), case.confirmed) == (["not_required", "not_required"], False)
    assert case.entry(Kind.LEFT_OUT).name == name


def test_a_fault_in_a_first_version_worksheet_in_use_must_still_be_corrected():
    sizes = {"unclassified_surface": ["0", None, False]}
    case = decode(token({"sizes": sizes, "rows": [["patio", "5", "5", "7"]]}, 1))
    assert "does not match" in Review(case, TODAY).problems[0]


def test_a_blank_first_version_margin_is_ten_feet_and_unconfirmed():
    sizes = {"disturbed": ["480", None, False], **exact_sizes(impervious_added=0, unclassified_surface=0)}
    content = {"sizes": sizes, "rows": [["trench", "40", "12", None]], "margin": None, "complete": True}
    review = Review(decode(token(content, 1)), TODAY)
    assert (review.project.disturbed, review.provisional) == (exactly(60 * 32), True)


@pytest.mark.parametrize("fact", ["disturbed", "lot"])
def test_a_zero_from_a_program_or_a_first_version_link_stands(fact):
    from_program = with_project(Case(), Project(**{fact: exactly(0)}))
    for case in (from_program, decode(token({"sizes": exact_sizes(**{fact: 0})}, 1))):
        assert outcomes(decode(encode(case))) == ["not_required", "not_required"]
    retyped = apply(from_program, [SetFact(Fact(fact), exactly(5)), SetFact(Fact(fact), exactly(0))])
    assert "more than zero" in Review(retyped, TODAY).problems[0]


def test_a_stated_total_may_have_a_ceiling_larger_than_the_village():
    case = decode(token({"sizes": {"disturbed": ["5000", "9" * 200, False]}}, 1))
    assert outcomes(case)[0] == "required" and is_refused_or_usable(encode(case))


def test_a_link_cut_short_or_mistyped_is_never_another_project():
    whole = encode(PERMITTED)
    for end in range(1, len(whole) - 1):
        for damaged in (whole[:end], whole[:end] + "AB"[whole[end] == "A"] + whole[end + 1 :]):
            try:
                assert decode(damaged) == PERMITTED  # a few bits are padding
            except LinkError as error:
                assert "damaged" in str(error)


def test_a_later_version_is_named_as_such():
    with pytest.raises(LinkError, match="another version"):
        decode("3.abcd")


POOL = {"id": 1, "kind": "pool"}


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    "content",
    [
        {"sizes": {"connected_percent": ["1e999999999", None, False]}},
        {"sizes": {"connected_percent": ["1/0", None, False]}},
        {"sizes": {"connected_percent": ["9", "3", False]}},
        {"sizes": {"work": ["9", None, False]}},
        {"choices": {"work": "mining"}},
        {"choices": {"lot": True}},
        {"dates": {"start": "2027-02-30"}},
        {"dates": {"birthday": "2027-02-03"}},
        {"rows": [["pool", "NaN", None, None]]},
        {"rows": [["pool", None, None, None]] * 21},
        {"parts": [POOL, POOL]},
        {"parts": [{"id": 1, "kind": "total"}, {"id": 2, "kind": "total"}]},
        {"parts": [POOL | {"id": number} for number in range(1, 99)]},
        {"parts": [POOL | {"kind": "mine"}]},
        {"parts": [POOL | {"area": ["-5", None, False]}]},
        {"parts": [POOL | {"room": "1e9"}]},
        {"might_be": [["disturbed", "5"]]},
        {"extensions": [0]},
        {"name": "x" * 5_000_000},
    ],
    ids=lambda content: str(content)[:50],
)
def test_impossible_content_is_refused(content, version):
    with pytest.raises(LinkError, match="damaged"):
        decode(token(content, version))


HUGE, TINY = "9" * 200, "1/" + "9" * 200


@pytest.mark.parametrize(
    "content",
    [
        {"parts": [POOL | {"area": ["1", HUGE, False]}]},
        {"parts": [POOL | {"length": [HUGE, HUGE, False], "width": [HUGE, None, False]}]},
        {"parts": [POOL | {"length": ["1", HUGE, False], "width": ["1", HUGE, False]}]},
        {"parts": [POOL | {"area": [TINY, TINY, True], "unit": "acre", "count": 0}]},
        {"parts": [POOL | {"area": ["9", "9", False], "might_replace": 1, "room": "9" * 40}]},
        {"parts": [{"id": 1, "kind": "total", "area": [HUGE, HUGE, False], "unit": "acre"}]},
        {"dates": {"start": "0001-01-01", "issued": "9999-12-31"}, "inspected": "9999-12-31"},
        {"dates": {"issued": "2100-12-31"}, "extensions": [9999] * 20},
    ],
)
def test_extreme_content_is_usable(content):
    assert decode(token(content)) != Case() and is_refused_or_usable(token(content))


WORDS = st.sampled_from(
    [*Fact, *words.DATE_LABELS, *Kind, *Work, "0", "7/2", "1/0", "-5", "1e999", "0001-01-01"]
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=6,
)
FIELDS = ["sizes", "choices", "unsure", "dates", "rows", "margin", "parts", "might_be", "extensions", "scope"]
CONTENTS = st.dictionaries(st.sampled_from(FIELDS), JSON, max_size=2)


@seeded
@given(st.text() | st.text().map("2.".__add__) | st.builds(token, CONTENTS, st.sampled_from([1, 2])))
def test_anything_else_is_refused_clearly_or_is_usable(text):
    assert is_refused_or_usable(text)
