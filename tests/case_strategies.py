"""Generated projects and commands."""

from datetime import date

from hypothesis import settings
from hypothesis import strategies as st

from assistant.case import (
    MAX_NAME,
    MAX_NOTE,
    AcceptRoom,
    AddPart,
    ChangePart,
    Confirm,
    Kind,
    Part,
    RemovePart,
    Reset,
    SetDate,
    SetDetail,
    SetFact,
    Unplaced,
    Unsure,
)
from assistant.case.case import SCOPES
from assistant.case.parts import STATING
from assistant.case.words import CHOICES, DATE_LABELS
from assistant.rules import Fact, Project, Range
from assistant.rules.facts import Surface

seeded = settings(derandomize=True, deadline=None, max_examples=120)


def ranges(amounts):
    between = st.builds(
        lambda low, more, strict: Range(low, low + more, strict and more > 0), amounts, amounts, st.booleans()
    )
    return amounts.map(Range.exactly) | amounts.map(Range) | between


AREAS = ranges(st.fractions(1, 3000, max_denominator=7) | st.fractions(0, 10**5, max_denominator=1))
ANY_AREAS = AREAS | st.sampled_from([Range(), Range.exactly(0), Range.exactly(10**12)])
SIDES = ranges(st.fractions(1, 90, max_denominator=12))
YES_NO = st.none() | st.booleans()
IDS = st.integers(1, 4)
KINDS = st.sampled_from(Kind)
VALUES = {fact: st.sampled_from([None, *CHOICES[fact]]) if fact in CHOICES else ANY_AREAS for fact in Fact}

PROJECTS = st.builds(
    Project,
    **{fact.value: st.just(getattr(Project(), fact)) | values for fact, values in VALUES.items()},
    unsure=st.frozensets(st.sampled_from(Fact), max_size=3),
    surfaces=st.lists(st.tuples(st.sampled_from(Surface), AREAS), max_size=2).map(tuple),
)
_DETAILS = {
    "name": st.text(max_size=MAX_NAME),
    "count": st.integers(1, 3),
    "room": st.none() | st.fractions(0, 20, max_denominator=4),
    "in_total": YES_NO,
    "in_surface": YES_NO,
    "might_be": st.lists(KINDS, max_size=1).map(tuple),
    "might_replace": st.none() | IDS,
}
PARTS = st.builds(
    lambda kind, size, details: Part(kind, **size, **details),
    KINDS,
    st.fixed_dictionaries({"area": AREAS, "unit": st.sampled_from(["", "acre"])})
    | st.fixed_dictionaries({"length": SIDES, "width": st.none() | SIDES})
    | st.just({}),
    st.fixed_dictionaries({}, optional=_DETAILS),
)
_PAPERWORK = {
    "extensions": st.lists(st.integers(1, 400), max_size=3).map(tuple),
    "inspected": st.dates(),
    "scope": st.sampled_from(SCOPES),
    "name": st.text(max_size=MAX_NAME),
    "note": st.text(max_size=MAX_NOTE),
    "ticks": st.frozensets(st.text(max_size=9), max_size=2),
    "calendar_key": st.text("0123456789abcdef", max_size=12),
}
_EDITS = st.one_of(
    st.builds(
        ChangePart,
        IDS,
        st.fixed_dictionaries({}, optional={"kind": KINDS, "area": AREAS, "in_total": YES_NO}),
    ),
    st.builds(RemovePart, IDS),
    st.sampled_from(Fact).flatmap(lambda fact: st.builds(SetFact, st.just(fact), VALUES[fact])),
    st.sampled_from(list(CHOICES)).flatmap(
        lambda fact: st.builds(SetFact, st.just(fact), VALUES[fact], st.tuples(VALUES[fact]))
    ),
    st.builds(SetFact, st.sampled_from(list(STATING))),
    st.builds(Unsure, st.sampled_from(Fact)),
    st.builds(SetDate, st.sampled_from(list(DATE_LABELS)), st.dates(date(2026, 1, 1), date(2028, 1, 1))),
    st.sampled_from(list(_PAPERWORK)).flatmap(
        lambda name: st.builds(SetDetail, st.just(name), _PAPERWORK[name])
    ),
    st.sampled_from([AcceptRoom(), AcceptRoom(False), Confirm(False), Unplaced(), Reset()]),
)
UNCONFIRMED = st.builds(
    lambda first, edits, last: [*map(AddPart, first), *edits, *map(AddPart, last)],
    st.lists(PARTS, min_size=1, max_size=3),
    st.lists(_EDITS, max_size=4),
    st.lists(PARTS, max_size=1),
)
COMMANDS = UNCONFIRMED | UNCONFIRMED.map(lambda commands: [*commands, Confirm()])
