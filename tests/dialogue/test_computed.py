"""Dates and amounts that the chat works out."""

from datetime import date

import pytest

ISSUED = "Erosion permit issued April 12, 2027. When does it expire?"
STORE = "We are building a store that disturbs 2 acres. Which permits do we need?"


def opening(answer):
    return answer.text.partition(". ")[0]


def test_extensions_are_added_to_the_date_that_held(chat):
    chat.ask(ISSUED)
    answer = chat.ask("We got a 60 day extension. When does it expire now?")
    assert answer.findings == {"permit_expires": date(2027, 12, 8)}
    assert "Wednesday, December 8, 2027" in opening(answer)
    assert chat.ask("and then they extended it another 30 days").findings == {
        "permit_expires": date(2028, 1, 7)
    }


def test_asking_again_does_not_count_an_extension_twice(chat):
    chat.ask(ISSUED)
    chat.ask("We got a 60 day extension. When does it expire now?")
    assert chat.ask("So with the 60 day extension, when does it expire?").findings == {
        "permit_expires": date(2027, 12, 8)
    }


def test_the_next_weekly_inspection(chat):
    answer = chat.ask("Our last weekly inspection was February 25. When is the next one due?")
    assert "Thursday, March 4, 2027" in opening(answer)


def test_the_hour_by_which_a_rain_inspection_is_due(chat):
    answer = chat.ask("We got 0.8 inches of rain that ended at 3 pm today. When do I have to inspect?")
    assert answer.findings == {"rain_inspection": "yes"}
    assert "3:00 PM on Tuesday, March 2, 2027" in opening(answer)


def test_the_earliest_start_leaves_two_full_business_days_after_notice(chat):
    answer = chat.ask("My erosion permit was issued today. What is the earliest I can start?")
    assert "Thursday, March 4, 2027" in opening(answer)


def test_more_days_are_added_to_a_forfeiture(chat):
    first = chat.ask("What is the fine for 2 violations lasting 10 days?")
    assert first.findings == {"forfeiture_min": 2000, "forfeiture_max": 10_000}
    assert chat.ask("and if it goes 3 more days?").findings == {
        "forfeiture_min": 2600,
        "forfeiture_max": 13_000,
    }


@pytest.mark.parametrize(("today", "has_passed"), [(date(2027, 2, 1), False), (date(2027, 3, 1), True)])
def test_the_date_to_apply_by_is_the_earliest_among_the_permits(assistant, today, has_passed):
    chat = assistant.conversation(today=today)
    chat.ask(STORE)
    answer = chat.ask("We want to start May 3, 2027. When should we apply?")
    assert answer.findings["apply_by"] == date(2027, 2, 25)
    assert ("has passed" in answer.text) == has_passed


def test_a_project_that_needs_one_permit_gets_that_permits_date(chat):
    chat.ask("I'm regrading 6,000 sq ft. Do I need a permit?")
    assert chat.ask("We want to start May 3, 2027. When should we apply?").findings["apply_by"] == date(
        2027, 3, 17
    )


def test_the_same_question_for_the_other_permit(chat):
    chat.ask("We start May 10, 2027. When do I notify the Village under my erosion permit?")
    assert chat.ask("and for the stormwater permit?").findings == {"notify_start_by": date(2027, 5, 6)}
