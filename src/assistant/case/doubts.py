"""The places where a message could have meant something else, each with the commands that settle it."""

from collections.abc import Iterator
from dataclasses import dataclass

from assistant.case.case import Case
from assistant.case.commands import ChangePart, Command, RemovePart, SetFact
from assistant.case.parts import Kind, Part
from assistant.case.words import CHOICES, LABELS, QUESTIONS, size_words, title
from assistant.rules.facts import Fact

_ROLES = {
    Kind.TOTAL: "All the ground disturbed",
    Kind.EARTHWORK: "Ground being dug or graded",
    Kind.NEW_SURFACE: "New roof and pavement",
    Kind.PAVING: "New pavement",
    Kind.REPAVING: "Pavement being replaced",
    Kind.LOT: "The size of the lot",
}
_UNSAID = {
    Fact.LOCATION: "In the Village",
    Fact.LAND_DIVISION: "No new plat or survey map",
    Fact.NO_HARD_SURFACE: "Some added or replaced",
}


@dataclass(frozen=True)
class Doubt:
    question: str
    readings: dict[
        str, tuple[Command, ...]
    ]  # by the words for each; the first is the one that the list shows
    fact: Fact = Fact.DISTURBED
    part_id: int | None = None


def doubts_in(case: Case) -> Iterator[Doubt]:
    for part in reversed(case.parts):
        if other := case.part(part.might_replace):
            yield _added_or_corrected(part, other)
        if part.might_be:
            yield _role(part)
    for fact in dict(case.might_be):
        yield _fact(case, fact)


def _added_or_corrected(part: Part, other: Part) -> Doubt:
    replaced = f"the {other.name}" if other.name and other.name != part.name else f"the {size_words(other)}"
    return Doubt(
        f"Is the {size_words(part)} another part, or in place of {replaced}?",
        {
            "Another part": (ChangePart(part.id, {"might_replace": None, "in_total": False}),),
            f"In place of {replaced}": (RemovePart(other.id),),
        },
        part_id=part.id,
    )


def _role(part: Part) -> Doubt:
    readings: dict[str, tuple[Command, ...]] = {
        _ROLES.get(kind) or title(Part(kind)): (ChangePart(part.id, {"kind": kind}),)
        for kind in (part.kind, *part.might_be)
    }
    subject = size_words(part) if part.size.is_known else part.name or "work"
    is_in_or_out = part.name and part.is_work and part.might_be == (Kind.LEFT_OUT,)
    named = f"{part.name} ({subject})" if part.size.is_known else subject
    question = f"Does the work include the {named}?" if is_in_or_out else f"What is the {subject}?"
    question = question if part.name or part.size.is_known else "What kind of work is it?"
    return Doubt(question, readings, part_id=part.id)


def _fact(case: Case, fact: Fact) -> Doubt:
    values = [getattr(case.facts, fact), *(value for name, value in case.might_be if name is fact)]
    readings: dict[str, tuple[Command, ...]] = {}
    for value in values:
        label = CHOICES[fact].get(value) or _UNSAID.get(fact) or CHOICES[fact].get(False, LABELS[fact])
        readings.setdefault(label, (SetFact(fact, value),))
    return Doubt(QUESTIONS[fact].alone or QUESTIONS[fact].ask, readings, fact)
