from datetime import date

from case_strategies import COMMANDS, PARTS, PROJECTS, UNCONFIRMED, seeded
from hypothesis import given
from hypothesis import strategies as st

from assistant.case import AddPart, Case, Confirm, RemovePart, Review, apply, words
from assistant.case.totals import project_of, with_project
from assistant.rules import Outcome

TODAY = date(2027, 3, 1)


def is_firm_no(case):
    review = Review(case, TODAY)
    return any(result.outcome is Outcome.NOT_REQUIRED for result in review.results) and not review.provisional


@seeded
@given(UNCONFIRMED)
def test_no_commands_without_a_confirmation_give_a_firm_no(commands):
    assert not any(is_firm_no(apply(Case(), commands[:done])) for done in range(len(commands) + 1))


@seeded
@given(COMMANDS, UNCONFIRMED)
def test_a_confirmation_covers_only_the_list_that_was_confirmed(first, later):
    confirmed = apply(Case(), [*first, Confirm()])
    for command in later:
        after = apply(confirmed, [command])
        assert not after.confirmed or (words.case_lines(after), project_of(after)) == (
            words.case_lines(confirmed),
            project_of(confirmed),
        )


@seeded
@given(st.just([]) | COMMANDS, PROJECTS)
def test_a_programs_project_comes_back_exactly_and_is_confirmed(commands, project):
    case = with_project(apply(Case(), commands), project)
    assert project_of(case) == project and case.confirmed


@seeded
@given(UNCONFIRMED, PARTS.filter(lambda part: part.is_work))
def test_adding_a_row_and_removing_it_changes_no_fact(commands, part):
    before = apply(Case(), commands)
    after = apply(before, [AddPart(part), RemovePart(before.last_id + 1)])
    assert project_of(after) == project_of(before)


@seeded
@given(COMMANDS)
def test_any_reply_to_a_doubt_ends_it(commands):
    review = Review(apply(Case(), commands), TODAY)
    doubt = review.doubt
    assert all(review.after(*reply).doubt != doubt for reply in (doubt.readings.values() if doubt else ()))
