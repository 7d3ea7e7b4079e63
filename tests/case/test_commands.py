from dataclasses import replace
from datetime import date

import pytest

from assistant.case import (
    MAX_NAME,
    MAX_PARTS,
    AcceptRoom,
    AddPart,
    Case,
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
    apply,
)
from assistant.case.totals import project_of, with_project
from assistant.rules import Fact, Location, Project, Range
from assistant.rules.facts import Surface

exactly = Range.exactly
FRONT, BACK = Part(Kind.EARTHWORK, "front", exactly(2000)), Part(Kind.EARTHWORK, "back", exactly(1500))
YARD = apply(Case(), [AddPart(FRONT), AddPart(BACK)])
CONFIRMED = apply(YARD, [Confirm()])
MORE = AddPart(Part(Kind.UNPLACED, in_total=False))


def after(*commands, case=YARD):
    return apply(case, commands)


def disturbed(case):
    return project_of(case).disturbed


def test_a_part_is_changed_by_its_id_wherever_it_stands():
    case = after(RemovePart(1), ChangePart(2, {"area": exactly(2500)}))
    assert case.parts == (replace(BACK, area=exactly(2500), id=2),)


@pytest.mark.parametrize("between", [RemovePart(2), Reset()])
@pytest.mark.parametrize("stale", [RemovePart(2), ChangePart(2, {"area": exactly(1)})])
def test_a_command_for_a_part_that_is_gone_hits_no_other(between, stale):
    case = after(between, AddPart(FRONT), AddPart(BACK))
    assert after(stale, case=case) == case


def test_a_part_put_back_returns_to_its_place_once():
    back_again = AddPart(YARD.part(1))
    assert after(RemovePart(1), back_again, back_again) == YARD


def test_a_long_name_is_cut_to_what_a_link_holds():
    assert after(AddPart(Part(Kind.POOL, "x" * 500))).part(3).name == "x" * MAX_NAME


def test_giving_a_parts_kind_settles_what_it_might_be():
    case = after(AddPart(replace(BACK, might_be=(Kind.LOT,))))
    assert after(ChangePart(3, {"name": "side"}), case=case).part(3).might_be == (Kind.LOT,)
    assert after(ChangePart(3, {"kind": Kind.EARTHWORK}), case=case).part(3).might_be == ()


@pytest.mark.parametrize("kind", [Kind.EARTHWORK, Kind.UNPLACED])
def test_work_past_the_limit_leaves_the_total_open(kind):
    case = apply(Case(), [AddPart(Part(kind, area=exactly(10)))] * (MAX_PARTS + 9))
    assert len(case.parts) == MAX_PARTS + 1
    assert disturbed(case) == Range(10 * MAX_PARTS)


def test_more_work_is_listed_once_and_beside_a_figure_of_no_kind():
    case = apply(Case(), [AddPart(Part(Kind.UNPLACED, area=exactly(900))), MORE, MORE])
    assert (len(case.parts), disturbed(case)) == (2, Range(900))


def test_a_fact_is_set_and_forgotten():
    case = after(SetFact(Fact.LOCATION, Location.ELSEWHERE, might_be=(None,)))
    assert (case.facts.location, case.might_be) == (Location.ELSEWHERE, ((Fact.LOCATION, None),))
    assert after(SetFact(Fact.LOCATION), case=case) == YARD


def test_not_knowing_keeps_what_is_known_and_a_figure_ends_it():
    case = after(Unsure(Fact.DISTURBED))
    assert (disturbed(case), case.facts.unsure) == (exactly(3500), {Fact.DISTURBED})
    assert after(SetFact(Fact.DISTURBED, exactly(5000)), case=case).facts.unsure == set()


def test_there_is_one_total_and_it_holds_the_parts_before_it():
    case = after(MORE, SetFact(Fact.DISTURBED, exactly(9000)), AddPart(Part(Kind.TOTAL, area=exactly(5000))))
    assert [part.kind for part in case.parts] == [Kind.EARTHWORK, Kind.EARTHWORK, Kind.TOTAL]
    assert disturbed(case) == exactly(5000)


def test_a_new_figure_does_not_keep_the_unit_of_the_old():
    case = after(AddPart(Part(Kind.LOT, area=exactly(43560), unit="acre")), SetFact(Fact.LOT, exactly(9000)))
    assert case.entry(Kind.LOT).unit == ""


@pytest.mark.parametrize(
    ("command", "area"),
    [
        (SetFact(Fact.DISTURBED), 3500),
        (RemovePart(3), 3500),
        (ChangePart(3, {"kind": Kind.LOT}), 3500),
        (ChangePart(3, {"kind": Kind.EARTHWORK}), 7100),
    ],
)
def test_the_parts_of_a_total_that_is_no_more_count_by_themselves(command, area):
    assert disturbed(after(SetFact(Fact.DISTURBED, exactly(3600)), command)) == exactly(area)


def test_pavement_counts_again_when_the_figure_that_held_it_was_the_lot():
    paving = [AddPart(Part(Kind.PAVING, area=exactly(area))) for area in (9800, 500)]
    stated = SetFact(Fact.IMPERVIOUS_ADDED, exactly(30000))
    case = apply(Case(), [paving[0], stated, paving[1], ChangePart(2, {"kind": Kind.LOT})])
    assert project_of(case).impervious_added == exactly(10300)


def test_forgetting_a_programs_gravel_leaves_no_surface():
    gravel = Project(unclassified_surface=exactly(900), surfaces=((Surface.GRAVEL, exactly(900)),))
    assert (
        project_of(after(SetFact(Fact.UNCLASSIFIED_SURFACE), case=with_project(Case(), gravel))) == Project()
    )


@pytest.mark.parametrize(
    "command",
    [
        AddPart(BACK),
        MORE,
        ChangePart(1, {"area": exactly(1)}),
        RemovePart(1),
        SetFact(Fact.STATE_AGENCY, False),
        Unsure(Fact.OTHER_PHASES),
        AcceptRoom(False),
        Unplaced(),
        Confirm(False),
        Reset(),
    ],
)
def test_a_change_to_the_project_withdraws_the_confirmation(command):
    assert CONFIRMED.confirmed and not after(command, case=CONFIRMED).confirmed


def test_dates_paperwork_and_changes_to_nothing_keep_the_confirmation():
    day = date(2027, 5, 10)
    commands = (
        SetDate("start", day),
        SetDetail("name", "Yard"),
        RemovePart(9),
        ChangePart(1, {"name": "front"}),
    )
    case = after(*commands, case=CONFIRMED)
    assert (case.confirmed, case.dates.start, case.name) == (True, day, "Yard")


def test_confirming_settles_every_doubt_as_the_list_shows_it():
    doubtful = replace(BACK, might_be=(Kind.LOT,), might_replace=1)
    village = SetFact(Fact.LOCATION, Location.VILLAGE)
    case = apply(
        Case(), [AddPart(FRONT), AddPart(doubtful), MORE, replace(village, might_be=(None,)), Confirm()]
    )
    assert case == after(village, Confirm())


def test_reset_leaves_nothing():
    assert after(SetDate("start", date(2027, 5, 10)), SetDetail("note", "?"), Confirm(), Reset()) == Case()
