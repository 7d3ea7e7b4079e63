"""Rain, stabilization, forfeitures, appeals and waivers."""

from itertools import product

import pytest

from assistant.rules import (
    Action,
    Permit,
    Range,
    appeal_right,
    final_stabilization,
    forfeiture,
    rain_inspection,
    waiver,
)

exactly = Range.exactly


@pytest.mark.parametrize(
    ("inches", "facts", "verdict"),
    [
        (exactly(0.499), {}, "no"),
        (exactly(0.5), {}, "yes"),
        (exactly(0.501), {"runoff": True, "active": True}, "yes"),
        (Range.under(0.5), {}, "no"),
        (Range.between(0.25, 0.5), {}, "depends"),
        (Range(), {}, "depends"),
        (Range(), {"runoff": False}, "no"),
        (exactly(2), {"runoff": False}, "no"),
        (exactly(2), {"active": False}, "depends"),
        (exactly(0.4), {"runoff": True}, "no"),
    ],
)
def test_rain_inspection(inches, facts, verdict):
    ruling = rain_inspection(inches, **facts)
    assert ruling.verdict == verdict
    assert [citation.clause_id for citation in ruling.citations] == ["1.permitting.5.g"]


def test_runoff_is_assumed_aloud():
    assert "I assume that it caused runoff." in [step.text for step in rain_inspection(exactly(1)).trace]


@pytest.mark.parametrize(
    ("cover", "facts", "verdict"),
    [
        (exactly(69.9), {}, "no"),
        (exactly(70), {}, "yes"),
        (exactly(70.1), {}, "yes"),
        (Range.between(60, 80), {}, "depends"),
        (Range(), {}, "depends"),
        (exactly(90), {"finished": None}, "depends"),
        (exactly(90), {"finished": False}, "no"),
        (exactly(90), {"perennial": False}, "no"),
        (exactly(90), {"uniform": False}, "no"),
        (exactly(90), {"other_measures": True}, "yes"),
        (exactly(0), {"other_measures": True}, "depends"),
        (exactly(0), {"other_measures": True, "finished": False}, "no"),
    ],
)
def test_final_stabilization(cover, facts, verdict):
    ruling = final_stabilization(cover, **{"finished": True, **facts})
    assert ruling.verdict == verdict
    assert [citation.article for citation in ruling.citations] == [1, 2]


@pytest.mark.parametrize(
    ("violations", "days", "minimum", "maximum"),
    [(1, 1, 100, 500), (2, 10, 2000, 10_000), (1, 365, 36_500, 182_500)],
)
def test_each_day_of_each_violation_is_an_offense(violations, days, minimum, maximum):
    owed = forfeiture(violations, days)
    assert (owed.offenses, owed.minimum, owed.maximum) == (violations * days, minimum, maximum)
    assert owed.citations[0].clause_id == "1.enforcement.6"


@pytest.mark.parametrize(("violations", "days"), [(0, 1), (1, 0), (-1, -1)])
def test_a_forfeiture_needs_an_offense(violations, days):
    with pytest.raises(ValueError, match="at least one violation and one day"):
        forfeiture(violations, days)


@pytest.mark.parametrize(
    ("action", "erosion", "stormwater"),
    [
        (Action.DECISION, "yes", None),
        (Action.STOP_WORK, "yes", None),
        (Action.REVOCATION, "yes", "yes"),
        (Action.CEASE_AND_DESIST, "no", None),
        (Action.FORFEITURE, "depends", None),
    ],
)
def test_appeals_rest_on_their_own_article(action, erosion, stormwater):
    for permit, verdict in zip(Permit, (erosion, stormwater), strict=True):
        ruling = appeal_right(permit, action)
        assert (ruling and ruling.verdict) == verdict
        assert not ruling or {citation.article for citation in ruling.citations} == {permit.article}


def test_a_waiver_needs_all_five_conditions():
    for conditions in product([True, False, None], repeat=5):
        expected = "yes" if all(conditions) else "no" if False in conditions else "depends"
        ruling = waiver(*conditions)
        assert ruling.verdict == expected
        assert tuple(step.holds for step in ruling.trace) == conditions
    assert [c.clause_id for c in waiver().citations] == [f"1.waivers.1.{letter}" for letter in "abcde"]
