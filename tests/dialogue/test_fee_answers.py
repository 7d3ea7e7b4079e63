from datetime import date

import pytest

from assistant.dialogue.fees import fee_answer
from assistant.rules import Fact, Permit, Project, Range, Work
from assistant.staff.fees import TEMPLATE, read_fee_file

TODAY = date(2026, 12, 1)
GRADING = Project(Work.EARTHWORK, Range.exactly(6_000))


def read(*lines):
    return read_fee_file((TEMPLATE + "\n".join(lines)).encode()).schedule


SCHEDULE = read(
    "erosion,Filing,80,,2026-01-01,R-1",
    "erosion,Filing,95,,2027-01-01,R-2",
    "erosion,Review,40,acre or fraction,2026-01-01,R-1",
    "erosion,Return visit,75,,2026-01-01,R-1,,,,,,re-inspection",
    "erosion,Renewal,30,,2026-01-01,R-1,,,,,,extension",
    "erosion,Permit transfer,15,,2026-01-01,R-1,,,,,,other event",
    "stormwater,Filing,400,,2026-01-01,R-1",
    "stormwater,Engineer,Actual cost,,2026-01-01,R-1,,,,,,separately",
)


def ask(message="How much is it?", permits=(), project=GRADING, schedule=SCHEDULE, applying_on=None):
    answer, needed = fee_answer(message, permits, project, schedule, today=TODAY, applying_on=applying_on)
    assert len(answer.text.split()) < 70
    assert (answer.kind == "question") == bool(needed)
    return answer


def test_the_amount_comes_first_and_the_working_and_a_coming_change_are_notes():
    answer = ask()
    assert (answer.text, answer.findings) == ("The erosion control permit fee is $120.", {"fee_amount": 120})
    working, change = answer.notes
    assert "- Review: $40 ($40 per acre disturbed or fraction, on 6,000 sq ft)" in working
    assert change == "From Friday, January 1, 2027, the erosion control permit fee is $135."


def test_it_is_priced_on_the_day_of_the_application():
    answer = ask(applying_on=date(2027, 2, 1))
    assert answer.text.endswith("is $135, for an application on Monday, February 1, 2027.")
    assert "made today, the erosion control permit fee is $120" in answer.notes[-1]


def test_two_fees_open_with_their_total_and_name_what_it_leaves_out():
    answer = ask(permits=list(Permit))
    assert answer.text.startswith("The two fees come to $520.")
    assert "Charged separately: Engineer (Actual cost)." in answer.notes


def test_a_missing_size_is_needed_until_the_person_does_not_know_it():
    assert fee_answer("Fee?", (), Project(), SCHEDULE, today=TODAY, applying_on=None)[1] is Fact.DISTURBED
    answer = ask(project=Project(unsure=frozenset({Fact.DISTURBED})))
    assert (answer.kind, answer.findings) == ("not_in_text", {})


@pytest.mark.parametrize(
    ("message", "amount"),
    [
        ("What's the reinspection fee?", 75),
        ("We failed the inspection. What is the fee?", 75),
        ("How much to extend my permit?", 30),
        ("Is there a charge to transfer the permit to the buyer?", 15),
        ("What does an appeal cost?", None),
        ("How much is a variance?", None),
        ("What's the permit fee to extend my driveway?", 120),
        ("We're doing a sewer extension. What is the fee?", 120),
        ("I need to revise my estimate. How much is the erosion permit?", 120),
    ],
)
def test_an_event_is_priced_only_when_asked_about(message, amount):
    assert ask(message).findings.get("fee_amount") == amount


@pytest.mark.parametrize(
    "message",
    [
        "How much is a tree permit?",
        "What does a permit to cut down a tree cost?",
        "Do I need a building permit? How much is it?",
        "I have my erosion permit. What's the fee for a fence permit?",
        "How much is the food truck permit?",
        "I'm grading 6,000 sq ft, how much is a tree removal permit?",
        "I have the erosion permit but what does a tree permit cost",
        "How much is a dog license?",
        "What is the stormwater impact fee?",
    ],
)
def test_another_departments_permit_never_gets_our_fee(message):
    answer = ask(message)
    assert (answer.kind, answer.findings, "$" in answer.text) == ("not_in_text", {}, False)


@pytest.mark.parametrize(
    "message",
    [
        "I have a building permit. How much is the errosion permit?",
        "What's the fee for clearing trees from 6,000 sq ft?",
        "How much does the Village permit cost?",
        "Grading 6,000 sq ft, and I have the building permit. What's the fee?",
        "how much would permit be",
        "What's the total permit fee?",
        "how much is the EC permit",
    ],
)
def test_our_permit_is_still_priced_beside_such_words(message):
    assert ask(message).findings == {"fee_amount": 120}


def test_both_rates_are_given_until_the_kind_is_said():
    schedule = read("erosion,Fee,90,,2026-01-01,R,,,,,home", "erosion,Fee,240,,2026-01-01,R,,,,,commercial")
    both = "$90 for a one- or two-family home, or $240 for a commercial project"
    assert both in ask(schedule=schedule).text
    assert both in ask("It's not commercial. How much?", schedule=schedule).text
    assert ask("What is the fee for a commercial site?", schedule=schedule).findings == {"fee_amount": 240}


def test_without_a_schedule_it_says_where_to_ask():
    answer = ask(schedule=None)
    assert (answer.kind, answer.findings) == ("not_in_text", {})
    assert "gives no amount" in answer.text
    assert "Village Hall" in answer.text


def test_every_fee_that_is_asked_for_is_answered_and_none_is_added_to_another():
    both = ask("How much is the permit fee and the re-inspection fee?")
    assert (both.findings, "$75" in both.text) == ({"fee_amount": 120}, True)
    events = ask("What do a re-inspection and an appeal cost?").text
    assert "$75" in events
    assert "no erosion control permit fee for an appeal" in events
