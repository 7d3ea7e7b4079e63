"""What every statement and point must be, whichever way it is reached."""

import re
from datetime import date
from decimal import Decimal

import pytest

from assistant.law import BASE_LAW, Amendment, KnowledgeError, Law, VillageRuling, load_points, load_silences
from assistant.law import subjects as linked
from assistant.law.statements import Act, names_in
from assistant.law.subjects import (
    has_button,
    link_asked,
    load_subjects,
    point_at,
    points_of,
    question_for,
    subject_of,
)
from assistant.law.voice import Asker, voiced
from assistant.rules import Permit, stated
from assistant.rules.provisions import briefly

SUBJECTS = load_subjects()
POINTS = [f"{name}.{point}" for name, subject in SUBJECTS.items() for point in subject.points]
LINKS = [*SUBJECTS, *POINTS]
DAY = date(2027, 2, 1)


def said(links=LINKS, permits=(None, *Permit), askers=(Asker.APPLICANT,)):
    return [
        (link, briefly(link, permit, BASE_LAW, asker))
        for link in links
        for permit in permits
        for asker in askers
    ]


@pytest.mark.parametrize(
    ("asker", "expected"), [(Asker.APPLICANT, "You a"), (Asker.CLERK, "They b"), (Asker.NEIGHBOUR, "They c")]
)
def test_a_neighbour_gets_the_third_form_or_else_the_second(asker, expected):
    assert voiced("[You|They] [a|b|c]", asker) == expected


def test_brackets_that_are_no_choice_stay():
    assert voiced("s. [number missing]", Asker.CLERK) == "s. [number missing]"


def test_nothing_is_left_unfilled_or_opens_with_yes_or_no():
    for link, each in said(askers=Asker):
        assert not re.search(r"[{}\[\]|]", " ".join([each.text, *each.notes])), link
        assert not re.match(r"(Yes|No)[,.]", each.text), link


def test_a_statement_is_short_unless_it_is_a_list():
    long = {
        link for link, each in said(permits=[None]) if len(each.text.split()) > 58 and "\n- " not in each.text
    }
    assert long == set()


def test_a_clerk_is_not_spoken_to_as_the_applicant():
    for link, each in said(askers=[Asker.CLERK]):
        assert not re.search(
            r"\b(you|your)\b|(ask|call) village hall", " ".join([each.text, *each.notes]), re.I
        ), link


def test_amendable_figures_are_written_out_only_in_examples():
    figures = r"4,000|20,000|10,000|\b180\b|\b70 ?%|\$[15]00|\b(2|3|10|15|30) (full )?business|24 hours|0\.5"
    for link in POINTS:
        point = point_at(link)
        for statement in filter(None, [point, point.stormwater]):
            assert link.endswith(Act.EXAMPLE) or not re.search(figures, statement.text), link


def test_a_stormwater_point_rests_on_article_2_alone():
    for link in POINTS:
        if own := point_at(link).stormwater:
            assert all(clause.startswith("2.") for clause in own.cites), link
            assert not [name for name in names_in(own.text) if name.startswith(("erosion", "forfeiture"))], (
                link
            )


def test_no_point_fills_a_gap_in_article_2():
    gaps = [link for link in LINKS if SUBJECTS[subject_of(link)].stormwater_gap]
    assert len(gaps) > 50
    for link, each in said(gaps, [Permit.STORMWATER]):
        assert each.silent, link
        assert {citation.article for citation in each.citations} == {2}, link


def test_article_1_alone_never_answers_for_stormwater_unannounced():
    for link, each in said(permits=[Permit.STORMWATER]):
        if not each.silent and {citation.article for citation in each.citations} == {1}:
            assert "That is Article 1" in each.text, link


def test_a_silence_s_own_text_can_be_shown_as_it_stands():
    assert [name for name, gap in load_silences().items() if re.search(r"[{\[]", gap.text)] == []


def test_each_button_leads_back_to_its_own_statement():
    assert all(has_button(link) for subject in SUBJECTS.values() for link in subject.next)
    assert [link for link in LINKS if has_button(link) and link_asked(question_for(link)) != link] == []


def test_every_point_can_be_reached():
    by_act = {link for subject in SUBJECTS.values() for link in subject.acts.values()}
    by_act |= set(linked.load_default_acts().provisions.values())
    for link in POINTS:
        assert point_at(link).asks or link in by_act or link.partition(".")[2] in list(Act), link
    assert all(
        point_at(link).asks for name in SUBJECTS for link in points_of(name) if subject_of(link) != name
    )


def test_a_broken_link_is_refused_by_name(monkeypatch):
    broken = SUBJECTS["fee"].model_copy(update={"next": ("fee.discount",)})
    monkeypatch.setattr(linked, "load_provisions", lambda: {**SUBJECTS, "fee": broken})
    with pytest.raises(KnowledgeError, match=r"fee: there is no subject or point 'fee\.discount'"):
        load_subjects.__wrapped__()


def test_an_amended_figure_is_given_with_its_amendment():
    law = Law(amendments=(Amendment("erosion_area", Decimal(5000), "2027-3", DAY),))
    point = briefly("threshold.volume", None, law)
    assert "5,000 sq ft" in point.text
    assert "Ordinance 2027-3" in point.notes[0]
    assert "Ordinance 2027-3" in briefly("amendments", None, law).text.splitlines()[0]


def test_a_figure_that_both_permits_have_follows_the_permit_asked_about():
    law = Law(amendments=(Amendment("stormwater_decision_days", Decimal(45), "2027-4", DAY),))
    assert "45 business days" in briefly("decision.simpler", Permit.STORMWATER, law).text
    assert "30 business days" in briefly("decision.simpler", Permit.EROSION, law).text


def test_a_ruling_answers_the_point_that_the_text_leaves_open():
    assert briefly("threshold.unclassified", None, BASE_LAW).silent
    law = Law(rulings=(VillageRuling("gravel", "impervious", "Village Engineer", DAY),))
    ruled = briefly("threshold.unclassified", None, law)
    assert ruled.text.startswith("The Village has ruled: New gravel counts as impervious area.")
    assert ruled.text.endswith("Still the Village's call: pools, permeable pavers and solar panels.")
    assert not ruled.silent
    assert ruled.citations[0].label.startswith("Village ruling by Village Engineer")


def test_nothing_that_is_ruled_on_is_still_called_unclear():
    law = Law(
        rulings=tuple(
            VillageRuling(name, min(point.answers), "Board", DAY) for name, point in load_points().items()
        )
    )
    for link in ["extension", *(link for link in POINTS if point_at(link).rulings)]:
        ruled = briefly(link, Permit.EROSION, law)
        assert "The Village has ruled" in ruled.text, link
        assert not re.search(
            "unclear|Village's call|only the Village can", " ".join([ruled.text, *ruled.notes])
        ), link


def test_each_ruling_that_a_point_names_exists():
    assert {name for link in POINTS for name in point_at(link).rulings} <= load_points().keys()


def test_the_form_s_source_comes_first_once_staff_have_entered_it():
    law = Law(details={"erosion-form": "the front counter"})
    assert briefly("application.form", None, law).text.startswith(
        "The erosion permit form: the front counter"
    )


def test_the_public_statement_keeps_the_caveats_and_the_other_permit():
    assert "petition in writing" in stated("waiver").text
    assert "underground utilities" in stated("exemptions").text
