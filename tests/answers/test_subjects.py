from datetime import date
from decimal import Decimal

import pytest

from assistant.dialogue.answer import Answer
from assistant.dialogue.subjects import act_on, statement
from assistant.law import BASE_LAW, Amendment, Law
from assistant.law.statements import Act
from assistant.law.subjects import load_subjects
from assistant.law.voice import Asker
from assistant.rules import Permit

SUBJECTS = load_subjects()
PHONE = BASE_LAW.village.phone


@pytest.mark.parametrize(
    ("link", "opening", "kind"),
    [
        ("guarantee.how_much", "The text does not state an amount", "not_in_text"),
        ("stop_work.simpler", "If a job has no permit", "passage"),
        ("stop_work", "The Village may post", "determination"),
        ("zoning_building", "This ordinance does not cover", "out_of_scope"),
    ],
)
def test_a_statement_has_the_kind_of_its_source(link, opening, kind):
    answer = statement(link, None, BASE_LAW, Asker.APPLICANT)
    assert answer.text.startswith(opening)
    assert answer.kind == kind


def test_a_point_under_the_stormwater_permit_gives_the_gap():
    answer = statement("forfeiture.daily", Permit.STORMWATER, BASE_LAW, Asker.APPLICANT)
    assert answer.kind == "not_in_text"
    assert "$" not in answer.text


def test_a_clerk_is_not_sent_to_village_hall():
    texts = {asker: statement("fee", None, BASE_LAW, asker).text for asker in Asker}
    assert PHONE in texts[Asker.APPLICANT]
    assert PHONE not in texts[Asker.CLERK]


def test_a_neighbour_gets_the_phone_number_that_staff_entered_once():
    law = Law(details={"phone": "608-555-0100"})
    for subject in SUBJECTS:
        assert statement(subject, None, law, Asker.NEIGHBOUR).text.count("608-555-0100") == 1, subject


@pytest.mark.parametrize("permit", [None, *Permit])
def test_every_act_gives_an_answer_a_known_route_or_nothing(permit):
    for subject in SUBJECTS:
        for act in Act:
            given = act_on(subject, act, permit, BASE_LAW, Asker.CLERK)
            assert given.text if isinstance(given, Answer) else given in (None, *SUBJECTS), (subject, act)
            assert given or act in (Act.EXAMPLE, Act.WHAT_ELSE), (subject, act)


def test_a_date_is_left_to_the_rule_that_computes_it():
    assert act_on("completion_notice", "by_when", None, BASE_LAW, Asker.APPLICANT) == "completion_notice"


def test_going_ahead_under_a_stop_work_order_is_refused():
    answer = act_on("stop_work", "go_ahead", None, BASE_LAW, Asker.APPLICANT)
    assert answer.text.startswith("Work may not go on")


def test_an_example_is_withheld_once_its_figure_is_amended():
    law = Law(amendments=(Amendment("forfeiture_max", Decimal(900), "2027-1", date(2027, 1, 1)),))
    assert "$2,500" in act_on("forfeiture", "example", None, BASE_LAW, Asker.APPLICANT).text
    assert act_on("forfeiture", "example", None, law, Asker.APPLICANT) is None
    assert "$2,500" not in statement("forfeiture.example", None, law, Asker.APPLICANT).text
