from datetime import date
from itertools import product

import pytest

from assistant.law import Law, VillageRuling, load_interpretations, load_points
from assistant.rules import Fact, Project, Range, Surface, Work, erosion_permit, stormwater_permit
from assistant.rules.ranges import ZERO
from assistant.rules.surfaces import impervious_area

EXACTLY = Range.exactly
LABEL = "Village ruling by Village Engineer, from February 1, 2027"


def ruled(**answers):
    return Law(
        tuple(
            VillageRuling(point.replace("_", "-"), answer, "Village Engineer", date(2027, 2, 1))
            for point, answer in answers.items()
        )
    )


def lot(built=0, unnamed=0, **sizes):
    return Project(
        work=Work.PAVING,
        disturbed=EXACTLY(15_000),
        impervious_added=EXACTLY(built),
        unclassified_surface=EXACTLY(sum(sizes.values()) + unnamed),
        surfaces=tuple((Surface(kind), EXACTLY(size)) for kind, size in sizes.items()),
    )


def site(work, area, **facts):
    return Project(work=work, disturbed=EXACTLY(area), **facts)


OPEN = {
    "gravel": (stormwater_permit, lot(gravel=12_000)),
    "pools": (stormwater_permit, lot(9_500, pool=800)),
    "pavers": (stormwater_permit, lot(pavers=10_000)),
    "solar": (stormwater_permit, lot(solar=12_000)),
    "additions": (erosion_permit, site(Work.ADDITION, 5_000)),
    "commercial-buildings": (erosion_permit, site(Work.LARGER_BUILDING, 9_000)),
    "large-home-sites": (erosion_permit, site(Work.NEW_HOME, 43_560)),
    "repaving": (erosion_permit, site(Work.REPAVING, 30_000)),
    "farm-construction": (stormwater_permit, site(Work.FARM_CONSTRUCTION, 30_000)),
    "earthwork": (stormwater_permit, site(Work.EARTHWORK, 30_000, no_hard_surface=True)),
}


def test_every_point_has_a_case_and_an_interpretation():
    assert set(load_points()) == {*OPEN, "extensions"}
    assert {point.interpretation for point in load_points().values()} <= set(load_interpretations())


@pytest.mark.parametrize(("point", "answer"), [(p, a) for p in OPEN for a in load_points()[p].answers])
def test_a_ruling_settles_its_point_and_is_cited_apart_from_the_ordinance(point, answer):
    rule, project = OPEN[point]
    assert rule(project).is_village_call
    found = rule(project, ruled(**{point: answer}))
    assert found.outcome == ("required" if answer in ("impervious", "not-exempt") else "not_required")
    assert [cited.label for cited in found.citations if cited.article is None] == [LABEL]


def test_a_ruling_settles_no_other_point():
    for point, other in product(OPEN, load_points()):
        rule, project = OPEN[point]
        for answer in load_points()[other].answers if other != point else ():
            assert rule(project, ruled(**{other: answer})).is_village_call, (point, other)


def test_surfaces_are_ruled_on_one_by_one():
    project = lot(gravel=6_000, pavers=6_000)
    doubt = stormwater_permit(project, ruled(gravel="impervious"))
    assert doubt.is_village_call
    assert "whether permeable pavers would count" in doubt.reasons[0].text
    assert stormwater_permit(project, ruled(gravel="pervious")).outcome == "not_required"
    assert stormwater_permit(project, ruled(gravel="impervious", pavers="impervious")).outcome == "required"
    assert impervious_area(lot(500, gravel=6_000, pool=9), ruled(gravel="impervious")) == EXACTLY(6_500)


def test_surface_of_no_named_kind_follows_only_rulings_that_all_agree():
    project, kinds = lot(unnamed=11_000, gravel=1_000), ("gravel", "pools", "pavers", "solar")
    assert stormwater_permit(project, ruled(gravel="pervious")).is_village_call
    assert stormwater_permit(project, ruled(**dict.fromkeys(kinds, "pervious"))).outcome == "not_required"


def test_gravel_ruled_impervious_with_no_size_asks_for_its_size():
    project = site(Work.PAVING, 15_000, impervious_added=ZERO, surfaces=((Surface.GRAVEL, Range()),))
    assert stormwater_permit(project, ruled(gravel="impervious")).needs == (Fact.UNCLASSIFIED_SURFACE,)


@pytest.mark.parametrize(
    ("project", "law", "outcome"),
    [
        (site(Work.ADDITION, 50_000), ruled(additions="exempt"), "depends"),
        (site(Work.ADDITION, 50_000), ruled(additions="exempt", large_home_sites="not-exempt"), "required"),
        (site(Work.LARGER_BUILDING, 43_560), ruled(commercial_buildings="exempt-if-small"), "required"),
        (site(Work.NEW_HOME, 9_000), ruled(large_home_sites="not-exempt"), "not_required"),
        (site(Work.REPAVING, 5 * 43_560), ruled(repaving="exempt"), "required"),
        (site(Work.REPAVING, 9_000, impervious_added=EXACTLY(900)), ruled(repaving="exempt"), "depends"),
    ],
)
def test_a_ruling_keeps_the_exemptions_other_limits(project, law, outcome):
    assert erosion_permit(project, law).outcome == outcome


def test_exempt_earthwork_must_be_said_to_have_no_hard_surface():
    law = ruled(earthwork="exempt")
    assert stormwater_permit(site(Work.EARTHWORK, 30_000), law).outcome == "required"
    gravelled = site(Work.EARTHWORK, 30_000, no_hard_surface=True, unclassified_surface=EXACTLY(500))
    assert stormwater_permit(gravelled, law).outcome == "depends"
