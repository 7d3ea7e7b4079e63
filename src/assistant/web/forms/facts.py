"""The field for any one fact or date of a project."""

from datetime import date

from markupsafe import Markup

from assistant.case import Kind, Review
from assistant.case.parts import STATING
from assistant.case.words import CHOICES, DATE_LABELS, LABELS, QUESTIONS
from assistant.rules import Fact
from assistant.rules.display import amount, long_date
from assistant.web.bridge import action_button
from assistant.web.forms import controls
from assistant.web.forms.parts import count_it, in_acres
from assistant.web.forms.values import NOT_SURE, key_of
from assistant.web.text import Content, join, tag
from assistant.web.visit import Visit

PHASE = "phase"


def fact_field(visit: Visit, review: Review, fact: Fact, place: str) -> Markup:
    question = QUESTIONS[fact]
    asks = question.alone or question.ask.replace(", in square feet", "")
    problem = next((each.message for each in review.conflicts if each.fact is fact), None)
    if fact in CHOICES:
        labels = {key_of(value): label for value, label in CHOICES[fact].items()} | {NOT_SURE: "Not sure"}
        field = join(
            controls.radios(visit, f"fact-{fact}", asks, labels, place, question.help),
            controls.complaint(problem),
            _phases() if fact is Fact.OTHER_PHASES and review.case.facts.other_phases else None,
        )
    else:
        field = tag(
            "fieldset",
            tag("legend", asks),
            tag("p.hint", question.help),
            _size(visit, review, fact, place, problem),
            controls.tick(f"unsure-{fact}", "Not sure", fact in review.case.facts.unsure, place),
        )
    return tag("div.question", field, id=f"{place}-question-{fact}")


def date_field(visit: Visit, review: Review, name: str, place: str) -> Markup:
    day = getattr(review.case.dates, name)
    return day_field(visit, f"date-{name}", DATE_LABELS[name], day, place, review.date_problems.get(name))


def day_field(
    visit: Visit, field: str, label: str, day: date | None, place: str, problem: str | None = None
) -> Markup:
    understood = long_date(day) if day else None
    return controls.text_field(visit, field, label, place, understood, problem, placeholder="month/day/year")


def _size(visit: Visit, review: Review, fact: Fact, place: str, problem: str | None) -> Markup:
    understood: Content
    if fact not in STATING:
        size = getattr(review.case.facts, fact)
        unit, understood = "percent", f"Read as {amount(size, '%')}." if size.is_known else None
    else:
        unit, entry = "sq ft", review.case.entry(STATING[fact])
        understood = 'Square feet, or type the unit or the sides: "2.5 acres", "36 x 48".'
        if entry and entry.size.is_known:
            dug = count_it(entry) if entry.kind is Kind.LOT else None
            understood = [f"Read as {amount(entry.size)}. ", in_acres(entry), dug]
    return controls.text_field(visit, f"fact-{fact}", f"{LABELS[fact]} ({unit})", place, understood, problem)


def _phases() -> Markup:
    how = f'Add each to the list with its size, then choose "{CHOICES[Fact.OTHER_PHASES][False]}".'
    return tag("div.notice", tag("p", how), action_button("Add a phase or lot", "add", PHASE, "plain"))
