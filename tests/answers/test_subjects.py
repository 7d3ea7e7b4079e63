from datetime import date
from decimal import Decimal

import pytest

from assistant.dialogue.answer import Answer
from assistant.dialogue.subjects import LEANS_ON
from assistant.law import BASE_LAW, Amendment, Law
from assistant.law.statements import Act
from assistant.law.subjects import load_subjects, point_at, question_for, subject_of
from assistant.law.voice import Asker
from assistant.rules import Permit

SUBJECTS = load_subjects()
PHONE = BASE_LAW.village.phone


@pytest.fixture
def ask(subjects, vector_of):
    def answer(subject, text, permit=None, asker=Asker.APPLICANT):
        return subjects.answer(subject, vector_of(text), permit, BASE_LAW, asker, text)

    return answer


@pytest.mark.parametrize(
    ("subject", "message", "opening", "kind"),
    [
        ("village_work", "could they take it out of my taxes?", "An unpaid bill", "determination"),
        ("stop_work", "can the drywall crew stay?", "A stop-work order stops all", "determination"),
        ("guarantee", "roughly what size?", "The text does not state an amount", "not_in_text"),
        ("site_log", "is a spreadsheet ok", "The text sets no form", "passage"),
        ("start_notice", "does saturday count", "A business day is", "determination"),
        ("stop_work", "What leads the Village to halt a job?", "The Village may post", "determination"),
        ("zoning_building", "How high can a fence be?", "This ordinance does not cover", "out_of_scope"),
    ],
)
def test_the_point_asked_for_comes_first(ask, subject, message, opening, kind):
    answer = ask(subject, message)
    assert answer.text.startswith(opening)
    assert answer.kind == kind


def test_each_button_gives_the_statement_that_it_stands_for(subjects, vector_of):
    for link in {link for subject in SUBJECTS.values() for link in subject.next} | SUBJECTS.keys():
        question = question_for(link)
        found = subjects.point_asked(subject_of(link), vector_of(question), question)
        assert found == (link if point_at(link) else None), link


def test_a_point_under_the_stormwater_permit_gives_the_gap(ask):
    answer = ask("forfeiture", "is there a cap on the total?", Permit.STORMWATER)
    assert answer.kind == "not_in_text"
    assert "$" not in answer.text


def test_a_clerk_is_not_sent_to_village_hall(subjects):
    texts = {asker: subjects.answer("fee", None, None, BASE_LAW, asker).text for asker in Asker}
    assert PHONE in texts[Asker.APPLICANT]
    assert PHONE not in texts[Asker.CLERK]


def test_a_neighbour_gets_the_phone_number_that_staff_entered_once(subjects):
    law = Law(details={"phone": "608-555-0100"})
    for subject in SUBJECTS:
        assert subjects.answer(subject, None, None, law, Asker.NEIGHBOUR).text.count("608-555-0100") == 1, (
            subject
        )


def test_a_follow_up_leans_on_its_subject_and_small_talk_does_not(subjects, vector_of):
    def nearest(text):
        return subjects.nearest_point("extension", vector_of(text), text)

    subject, fit = nearest("can we do that twice")
    assert subject == "extension"
    assert nearest("who won the game")[1] < LEANS_ON <= fit


@pytest.mark.parametrize("permit", [None, *Permit])
def test_every_act_gives_an_answer_a_known_route_or_nothing(subjects, permit):
    for subject in SUBJECTS:
        for act in Act:
            given = subjects.act(subject, act, permit, BASE_LAW, Asker.CLERK)
            assert given.text if isinstance(given, Answer) else given in (None, *SUBJECTS), (subject, act)
            assert given or act in (Act.EXAMPLE, Act.WHAT_ELSE), (subject, act)


def test_a_date_is_left_to_the_rule_that_computes_it(subjects):
    assert (
        subjects.act("completion_notice", "by_when", None, BASE_LAW, Asker.APPLICANT) == "completion_notice"
    )


def test_going_ahead_under_a_stop_work_order_is_refused(subjects):
    answer = subjects.act("stop_work", "go_ahead", None, BASE_LAW, Asker.APPLICANT)
    assert answer.text.startswith("Work may not go on")


def test_an_example_is_withheld_once_its_figure_is_amended(subjects):
    law = Law(amendments=(Amendment("forfeiture_max", Decimal(900), "2027-1", date(2027, 1, 1)),))
    assert "$2,500" in subjects.act("forfeiture", "example", None, BASE_LAW, Asker.APPLICANT).text
    assert subjects.act("forfeiture", "example", None, law, Asker.APPLICANT) is None
