"""The statement chosen for a turn, given the answers before it, and what is said when that is in doubt."""

from datetime import date

import pytest

from assistant.dialogue import unsure
from assistant.law import BASE_LAW

PATIO = "Putting in a 15 x 15 patio, nothing else."


@pytest.fixture
def last(assistant):
    def answer(*messages):
        chat = assistant.conversation(today=date(2027, 3, 1))
        return [chat.ask(message) for message in messages][-1]

    return answer


@pytest.mark.parametrize(
    ("before", "message", "opening"),
    [
        ("Can the Village do the work itself?", "could they take it out of my taxes?", "An unpaid bill"),
        ("We got a stop work order", "can the drywall crew stay?", "A stop-work order stops all"),
        ("Is a bond required?", "roughly what size?", "The text does not state an amount"),
        ("What goes in the erosion control log?", "is a spreadsheet ok", "The text sets no form"),
        ("How big is 4,000 sq ft?", "how do I measure a circle", "For a circle"),
        ("Can a permit be extended?", "whats 811", "Call Diggers Hotline"),
    ],
)
def test_the_point_asked_for_comes_first(last, before, message, opening):
    assert last(before, message).text.startswith(opening)


def test_a_point_of_the_fee_is_given_at_the_first_turn(last):
    assert "how a fee may be paid" in last("Can I pay the permit fee with a credit card?").text


def test_a_guess_says_so_and_each_of_its_buttons_is_answered_without_doubt(last, monkeypatch):
    monkeypatch.setattr(unsure, "LIKELY", 1)
    guess = last("Do they ever make you put up some kind of security?")
    assert "may miss your point" in guess.text
    assert guess.text.count(BASE_LAW.village.phone) == 1
    assert len(guess.options) == 3
    assert not [each for each in guess.options if "may miss" in last(each).text]


def test_a_message_that_may_be_ours_is_declined_with_buttons(last, monkeypatch):
    assert last("who won the game last night").options == ()
    monkeypatch.setattr(unsure, "MAY_BE_OURS", 0)
    declined = last("who won the game last night")
    assert (declined.kind, len(declined.options)) == ("out_of_scope", 3)


@pytest.mark.parametrize("message", ["how do i appeal", "What's the penalty?"])
def test_a_short_question_in_our_own_words_is_not_declined(last, message):
    assert last(message).kind != "out_of_scope"


def test_the_next_step_after_no_permit_is_not_an_application(last):
    assert last(PATIO, "what do I do now?").text.startswith("This chapter needs no permit")


def test_a_fee_after_no_permit_is_said_not_to_apply(last):
    assert last(PATIO, "how much is the fee?").text.startswith("This does not apply if")


def test_an_area_that_calls_for_both_permits_is_given_once_and_the_other_permit_is_offered(last):
    project = "We are grading 30,000 sq ft. Permits?"
    assert last(project).text.count("30,000") == 1
    other = last(project, "What do we hand in?").options[0]
    assert last(project, "What do we hand in?", other).citations[0].article == 2


def test_a_change_that_is_not_followed_repeats_no_result_and_offers_to_drop_a_part(last):
    talk = ["Regrading 3,400 sq ft.", "We'd also spread spoil over another 1,500 sq ft."]
    lost = last(*talk, "Actually it all changed, my husband has other ideas")
    assert set(lost.findings.values()) == {"depends"}
    remove = next(each for each in lost.options if each.startswith("Remove"))
    dropped = last(*talk, "Actually it all changed, my husband has other ideas", remove)
    assert dropped.findings["erosion_permit"] == "not_required"


def test_rain_that_did_not_run_off_is_read_as_typed(last):
    assert last("It rained 0.7 inches last night", "nothin ran off").findings["rain_inspection"] == "no"


@pytest.mark.parametrize(
    ("told", "question"),
    [
        ("We start May 10. When do I notify?", "does saturday count"),
        ("We start May 10. When do I notify?", "can i call on a sunday"),
        ("Our application was received March 1.", "is the day after thanksgiving a business day"),
        ("The permit was issued January 4. When does it expire?", "does sunday count as a day"),
    ],
)
def test_a_day_that_a_question_only_mentions_changes_no_date(assistant, told, question):
    chat = assistant.conversation(today=date(2027, 3, 1))
    chat.ask(told)
    before = chat.dates
    assert any(vars(before).values())
    chat.ask(question)
    assert chat.dates == before


def test_a_question_about_a_quoted_word_is_no_search_for_the_whole_question(last):
    assert "does not appear" not in last('Is "each week" a calendar week?').text
    assert "does not appear" in last('Is "gazebo" anywhere in the ordinance?').text
