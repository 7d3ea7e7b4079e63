import base64
import json
import zlib
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.exports.review import DATE_LABELS, Case, Review
from assistant.exports.schedule import milestones
from assistant.rules import Fact, LandDivision, Location, PermitDates, Project, Range, Work
from assistant.rules.worksheet import Part, Row, Worksheet
from assistant.web.link import LinkError, decode, encode

seeded = settings(derandomize=True, deadline=None, max_examples=150)

AMOUNTS = st.fractions(0, 10**7, max_denominator=10**6)
RANGES = AMOUNTS.flatmap(
    lambda low: st.builds(Range, st.just(low), st.none() | AMOUNTS.map(low.__add__), st.booleans())
)
SIZES = st.none() | st.decimals(-(10**9), 10**9, places=3)
YES_NO = st.none() | st.booleans()
CASES = st.builds(
    Case,
    st.builds(
        Project,
        work=st.none() | st.sampled_from(Work),
        disturbed=RANGES,
        lot=RANGES,
        unclassified_surface=st.none() | RANGES,
        location=st.none() | st.sampled_from(Location),
        land_division=st.none() | st.sampled_from(LandDivision),
        state_agency=YES_NO,
        other_phases=YES_NO,
        unsure=st.frozensets(st.sampled_from(Fact)),
    ),
    st.builds(PermitDates, **dict.fromkeys(DATE_LABELS, st.none() | st.dates())),
    st.builds(
        Worksheet,
        st.lists(st.builds(Row, st.sampled_from(Part), SIZES, SIZES, SIZES), max_size=3).map(tuple),
        SIZES,
        st.booleans(),
    ),
    name=st.text(max_size=80),
)
WORDS = st.sampled_from([*Fact, *DATE_LABELS, *Part, *Work, "0", "7/2", "1/0", "-5", "1e999", "0001-01-01"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=6,
)
FIELDS = st.sampled_from(["sizes", "choices", "unsure", "dates", "rows", "margin", "scope", "name"])


def token(content):
    return "1." + base64.urlsafe_b64encode(zlib.compress(json.dumps(content).encode())).decode()


def refused_or_usable(text):
    try:
        review = Review(decode(text), date(2027, 3, 1))
    except LinkError as error:
        return "link" in str(error)
    return bool(review.problems or review.results) and isinstance(milestones(review), list)


@seeded
@given(CASES.filter(lambda case: case != Case()))
def test_a_case_comes_back_exactly(case):
    assert decode(encode(case)) == case
    assert refused_or_usable(encode(case))


def test_links_already_sent_stay_readable():
    sent = "1.eJyrVirOrEotVrKqVkrJLC4pLUpKTVGyilYyMzAwUNKBUmmJOcWpsbU6SskZ-ZnJENXl-UXZSlZKqYlFJRlgdm0tAKVdGOw"
    assert decode(sent).project == Project(work=Work.EARTHWORK, disturbed=Range.exactly(6000))


def test_a_link_cut_short_or_mistyped_is_never_another_project():
    case = Case(Project(disturbed=Range.exactly(40000)), worksheet=Worksheet(margin=Decimal("7.5")))
    whole = encode(case)
    for end in range(1, len(whole) - 1):
        for damaged in (whole[:end], whole[:end] + "AB"[whole[end] == "A"] + whole[end + 1 :]):
            try:
                assert decode(damaged) == case  # a few bits are padding
            except LinkError as error:
                assert "damaged" in str(error)


def test_another_version_is_named_as_such():
    with pytest.raises(LinkError, match="another version"):
        decode("2.abcd")


@pytest.mark.parametrize(
    "content",
    [
        {"sizes": {"disturbed": ["1e999999999", None, False]}},
        {"sizes": {"disturbed": ["1/0", None, False]}},
        {"sizes": {"disturbed": ["9", "3", False]}},
        {"sizes": {"work": ["9", None, False]}},
        {"choices": {"work": "mining"}},
        {"dates": {"start": "2027-02-30"}},
        {"rows": [["pool", "NaN", None, None]]},
        {"rows": [["pool", None, None, None]] * 21},
        {"name": "x" * 5_000_000},
    ],
)
def test_impossible_content_is_refused(content):
    with pytest.raises(LinkError, match="damaged"):
        decode(token(content))


@seeded
@given(st.text() | st.text().map("1.".__add__) | st.dictionaries(FIELDS, JSON, max_size=2).map(token))
def test_anything_else_is_refused_clearly_or_is_usable(text):
    assert refused_or_usable(text)
