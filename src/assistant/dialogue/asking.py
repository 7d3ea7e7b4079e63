"""The one question that could change a result, with its buttons. Every button is a command that will hold."""

from dataclasses import dataclass, replace

from assistant.case import (
    AcceptRoom,
    ChangePart,
    Command,
    Confirm,
    Kind,
    Part,
    RemovePart,
    Review,
    SetFact,
    Unsure,
)
from assistant.case.totals import counted, estimate
from assistant.case.words import CHOICES, QUESTIONS, size_words, title
from assistant.dialogue.state import Offer
from assistant.dialogue.wording import NOT_SURE, sentences
from assistant.reading.context import Asked
from assistant.reading.relative import Resizing
from assistant.rules import Fact, Outcome, Range
from assistant.rules.display import amount, listed, number
from assistant.rules.ranges import ZERO

EVERYTHING = "That's everything"
HOW_TO_MEASURE = "How do I measure it?"


@dataclass(frozen=True)
class Question:
    text: str
    offers: dict[str, Offer]
    asked: Asked | None = None
    help: str = ""
    yes_means: str = ""
    is_hard: bool = False  # the person has not been able to answer it


def about_conflict(review: Review) -> Question:
    offers = _removals([part for part in review.case.parts if part.size.is_known or part.problem][-4:])
    offers |= {
        f"Clear {each.label.lower()}": [SetFact(each.fact)]
        for each in review.conflicts
        if each.fact and not each.part_id
    }
    return Question("Which figure is wrong? Give me the right one, or remove it.", _holding(review, offers))


def ways_to_drop(review: Review) -> dict[str, Offer]:
    """For news that was not followed, which is often that one of several parts is off."""
    sized = [
        part for part in review.case.parts if part.size.is_known and (part.is_work or part.kind is Kind.TOTAL)
    ]
    return _holding(review, _removals(sized[1:][-2:]))


def _removals(parts: list[Part]) -> dict[str, list[Command]]:
    return {f"Remove {title(part).lower()} ({size_words(part)})": [RemovePart(part.id)] for part in parts}


def about_doubt(review: Review) -> Question | None:
    if (doubt := review.doubt) is None:
        return None
    return Question(doubt.question, {label: Offer(each) for label, each in doubt.readings.items()})


def about_resizing(review: Review, resizing: Resizing) -> Question:
    was = resizing.part

    def sized(area: Range) -> list[Command]:
        return [ChangePart(was.id, {"area": area, "unit": ""})]

    offers = {amount(size): sized(size) for size in resizing.sizes} | {
        f"Still {amount(was.size)}": sized(was.size)
    }
    name = was.name or ("total" if was.about.fact else "area")
    return Question(
        f"I had {amount(was.size)} for the {name}. What is it now?",
        _holding(review, offers),
        Asked(Fact.DISTURBED, was.id),
    )


def about_fact(review: Review, fact: Fact) -> Question:
    question = _about_ground(review) if fact is Fact.DISTURBED else None
    if question is None:
        offers = _holding(review, _replies(review, fact))
        question = Question(QUESTIONS[fact].ask, offers, Asked(fact), QUESTIONS[fact].help)
    if fact in review.project.unsure:
        return question
    return replace(question, offers=question.offers | {NOT_SURE: Offer((Unsure(fact),))})


def _holding(review: Review, offers: dict[str, list[Command]]) -> dict[str, Offer]:
    """Leave out any reply that would contradict the rest, or change nothing."""
    after = {label: review.after(*commands) for label, commands in offers.items()}
    kept = (label for label, then in after.items() if not then.problems and then.case != review.case)
    return {label: Offer(tuple(offers[label])) for label in kept}


def _replies(review: Review, fact: Fact) -> dict[str, list[Command]]:
    figures = review.law.figures
    if fact is Fact.OTHER_PHASES:
        return {"There are no other phases": [SetFact(fact, False)]}
    if fact in CHOICES:
        return {label: [SetFact(fact, value)] for value, label in CHOICES[fact].items()}
    if fact is Fact.DISTURBED:
        small, large = figures.erosion_area, figures.stormwater_area
        middle = f"{number(small.amount)} to {number(large.amount - 1)} sq ft"
        bands = {f"Under {small}": Range.under(small.amount), f"{large} or more": Range(large.amount)}
        if small.amount < large.amount:
            first, last = bands.items()
            bands = dict([first, (middle, Range(small.amount, large.amount, strict=True)), last])
    else:
        limit = figures.stormwater_impervious
        bands = {
            "None": ZERO,
            f"Under {limit}": Range.under(limit.amount),
            f"{limit} or more": Range(limit.amount),
        }
    return {label: [SetFact(fact, band)] for label, band in bands.items()}


def _about_ground(review: Review) -> Question | None:
    """Ask for the missing side or the one missing part, or offer our estimate, before asking for a total."""
    case = review.case
    parts = [part for part in counted(case) if not part.in_total]
    unsized = [part for part in parts if not part.size.is_known]
    if halves := [part for part in unsized if part.length or part.width]:
        text = f"How {'wide' if halves[0].length else 'long'} is the {_name(halves[0])}, in feet?"
        return Question(text, {}, Asked(Fact.DISTURBED, halves[0].id))
    if len(unsized) == 1 and any(
        part.size.is_known for part in case.parts if part.is_work or part.kind is Kind.TOTAL
    ):
        return _about_part(review, unsized[0])
    accepted = review.after(AcceptRoom())
    if not unsized and accepted.area != review.area and Fact.DISTURBED not in accepted.needs:
        return _offering_estimate(review, accepted)
    return None


def _name(part: Part) -> str:
    return part.name or (
        "area" if part.about.work is None or part.kind is Kind.EARTHWORK else title(part).lower()
    )


def _about_part(review: Review, part: Part) -> Question:
    if part.kind is Kind.UNPLACED:
        text, none = "What else is being dug or built, and how big is it?", {EVERYTHING: Offer((Confirm(),))}
    else:
        what = part.name or ("other digging" if part.kind is Kind.EARTHWORK else title(part).lower())
        text = f"How big is the area for the {what}? Its length and width will do."
        none = {"It is within what I gave": Offer((ChangePart(part.id, {"in_total": True}),))}
    return Question(text, none, Asked(Fact.DISTURBED, part.id))


def _offering_estimate(review: Review, accepted: Review) -> Question:
    feet = listed(
        sorted({number(part.feet_of_room) for part in counted(review.case) if part.feet_of_room}, key=float),
        "or",
    )
    size = amount(estimate(review.case))
    before = {result.permit: result.outcome for result in review.results}
    points = [
        f"needs {'the' if result.outcome is Outcome.REQUIRED else 'no'} {result.permit.label}"
        for result in accepted.results
        if result.outcome not in (before.get(result.permit), Outcome.DEPENDS)
    ]
    which = f", which {listed(points)}" if points else ""
    text = sentences(
        [
            f"With {feet} ft of working room I estimate {size} disturbed{which}.",
            "Shall I use that, or do you have the whole area, with access and spoil?",
        ]
    )
    return Question(
        text,
        {f"Use {size}": Offer((AcceptRoom(),))},
        Asked(Fact.DISTURBED),
        "Working room is our estimate, and is not from the ordinance.",
        yes_means=f"Use {size}",
    )
