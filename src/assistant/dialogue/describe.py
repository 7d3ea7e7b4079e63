"""Projects and results in plain words, for the chat, the forms and the printouts alike."""

from collections.abc import Iterable
from enum import StrEnum

from pydantic import Field

from assistant.law import SQ_FT_PER_ACRE, Entry, load_village, read_knowledge
from assistant.rules.applicability import disturbed_area
from assistant.rules.display import amount
from assistant.rules.facts import Fact, LandDivision, Location, Permit, Project, Work
from assistant.rules.ranges import Range
from assistant.rules.trace import Determination, Outcome


class Question(Entry):
    label: str
    ask: str
    help: str
    alone: str = ""
    choices: dict[str, str] = Field(default_factory=dict)


_ENUMS: dict[Fact, type[StrEnum]] = {
    Fact.WORK: Work,
    Fact.LOCATION: Location,
    Fact.LAND_DIVISION: LandDivision,
}

QUESTIONS = read_knowledge("questions.yaml", dict[Fact, Question])
LABELS = {fact: question.label for fact, question in QUESTIONS.items()}
CHOICES: dict[Fact, dict[StrEnum | bool, str]] = {
    fact: {
        _ENUMS[fact](value) if fact in _ENUMS else value == "true": label
        for value, label in question.choices.items()
    }
    for fact, question in QUESTIONS.items()
    if question.choices
}


def project_facts(project: Project) -> list[str]:
    facts = []
    for fact in Fact:
        value = getattr(project, fact)
        if isinstance(value, Range) and value.is_known:
            facts.append(
                f"{LABELS[fact]}: {amount(value, '%' if fact is Fact.CONNECTED_PERCENT else ' sq ft')}"
            )
        elif fact in CHOICES and value is not None:
            facts.append(f"{LABELS[fact]}: {CHOICES[fact][value]}")
        elif fact in project.unsure:
            facts.append(f"{LABELS[fact]}: not sure")
    return facts


def headline(result: Determination) -> str:
    permit = f"{'an' if result.permit is Permit.EROSION else 'a'} {result.permit.label}"
    if result.outcome is Outcome.REQUIRED:
        return f"You need {permit}."
    if result.outcome is Outcome.NOT_REQUIRED:
        return f"You do not need {permit}."
    if result.is_village_call:
        return f"Whether you need {permit} is the Village's call; plan on needing it."
    return f"I cannot tell yet whether you need {permit}."


def other_permits(project: Project) -> list[str]:
    """What to check beyond this chapter."""
    village = load_village().facts
    names = ["dnr_coverage"] if disturbed_area(project).range.low >= SQ_FT_PER_ACRE else []
    names = [*(names or ["small_sites"]), "building_permit"]
    if project.location is Location.ELSEWHERE:
        return [
            "Ask the municipality where the site lies about its own permits; Sauk City, for one, is a "
            "separate village."
        ]
    return [f"Not from the ordinance: {village[name].text}" for name in names]


def next_question(project: Project, determinations: Iterable[Determination]) -> Fact | None:
    """The first fact that could change a result and has not been asked in vain."""
    needed = (fact for result in determinations for fact in result.needs)
    return next((fact for fact in needed if fact not in project.unsure), None)
