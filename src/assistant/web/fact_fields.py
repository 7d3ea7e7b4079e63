"""The field for any one fact or date of a project."""

from decimal import Decimal
from functools import partial

import streamlit as st

from assistant.dialogue import describe
from assistant.exports.review import DATE_LABELS, Review
from assistant.law import SQ_FT_PER_ACRE
from assistant.rules import Fact, Range
from assistant.rules.display import amount
from assistant.rules.worksheet import size_problem
from assistant.web.fields import complain
from assistant.web.text import tag
from assistant.web.visit import Visit

_NOT_SURE = "Not sure"
_UNITS = {False: "Square feet", True: "Acres"}
# The chat words these two as follow-ups, which make no sense alone on a form.
_ON_A_FORM = {
    Fact.LOCATION: "Where is the site?",
    Fact.OTHER_PHASES: "Is there more work under the same plan, in other phases or on other lots?",
}


def fact_field(visit: Visit, review: Review, fact: Fact, place: str) -> None:
    """`place` tells apart two fields for the same fact on one page."""
    question = describe.QUESTIONS[fact]
    name = f"{place}-{fact}"
    st.html(
        tag("p.question", _ON_A_FORM.get(fact, question.ask.replace(", in square feet", "")))
        + tag("p.hint", question.help)
    )
    if fact in describe.CHOICES:
        _choice(visit, fact, name)
    else:
        _size(visit, fact, name)
    complain(visit.refused[fact][1] if fact in visit.refused else review.conflicts.get(fact))


def date_field(visit: Visit, review: Review, name: str, place: str) -> None:
    visit.fields.day(
        f"{place}-{name}", DATE_LABELS[name], getattr(review.case.dates, name), partial(visit.set_date, name)
    )
    complain(review.date_problems.get(name))


def _choice(visit: Visit, fact: Fact, name: str) -> None:
    project = visit.case.project
    value = getattr(project, fact)

    def save(chosen: object) -> None:
        visit.set_fact(fact, None if chosen == _NOT_SURE else chosen, unsure=chosen == _NOT_SURE)

    labels: dict[object, str] = {**describe.CHOICES[fact], _NOT_SURE: _NOT_SURE}  # type: ignore[dict-item]
    shown = _NOT_SURE if value is None and fact in project.unsure else value
    visit.fields.choice(name, describe.LABELS[fact], labels, shown, save, label_visibility="collapsed")


def _size(visit: Visit, fact: Fact, name: str) -> None:
    project = visit.case.project
    size: Range = getattr(project, fact) or Range()
    is_percent = fact is Fact.CONNECTED_PERCENT

    def save(number: Decimal | None) -> None:
        if number is not None and (problem := size_problem(fact, number)):
            visit.set_fact(fact)
            visit.refused[fact] = (number, problem)
        else:
            visit.set_fact(
                fact, None if number is None else Range.exactly(number).times(_factor(visit, fact))
            )

    def save_unit(acres: bool) -> None:
        typed = _typed(visit, fact)
        (visit.in_acres.add if acres else visit.in_acres.discard)(fact)
        if typed is not None:
            save(typed)

    def save_unsure(unsure: bool) -> None:
        visit.set_fact(fact, size if size.is_known and not size.is_exact else None, unsure)

    acres = fact in visit.in_acres
    unit = "percent" if is_percent else "acres" if acres else "sq ft"
    with st.container(horizontal=True, vertical_alignment="bottom", key=f"size-{name}"):
        visit.fields.number(name, f"{describe.LABELS[fact]} ({unit})", _typed(visit, fact), save)
        if not is_percent:
            label = f"Unit for {describe.LABELS[fact].lower()}"
            visit.fields.choice(
                f"{name}-unit", label, _UNITS, acres, save_unit, horizontal=True, label_visibility="collapsed"
            )
        visit.fields.tick(f"{name}-unsure", _NOT_SURE, fact in project.unsure, save_unsure)
    if size.is_known and not size.is_exact:
        st.html(tag("p.hint", f"So far: {amount(size, '%' if is_percent else ' sq ft')}."))


def _factor(visit: Visit, fact: Fact) -> int:
    return SQ_FT_PER_ACRE if fact in visit.in_acres else 1


def _typed(visit: Visit, fact: Fact) -> Decimal | None:
    if fact in visit.refused:
        return visit.refused[fact][0]
    size: Range | None = getattr(visit.case.project, fact)
    if size is None or not size.is_exact:
        return None
    return Decimal(size.low.numerator) / (size.low.denominator * _factor(visit, fact))
