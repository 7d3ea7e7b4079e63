"""Parts, facts and results in plain words, for the chat, the forms and the printouts alike."""

from pydantic import Field

from assistant.case.case import Case, Value
from assistant.case.parts import STATING, Ground, Kind, Part
from assistant.case.totals import counted, ground_of
from assistant.law import SQ_FT_PER_ACRE, Citation, Entry, read_knowledge
from assistant.rules.display import amount, number
from assistant.rules.facts import Fact, LandDivision, Location, Permit, Work
from assistant.rules.ranges import Range
from assistant.rules.trace import Determination, Outcome

DISCLAIMER = "Based on an incomplete copy of the ordinance dated July 3, 2014. The Village has the last word."
FORGOTTEN = "equipment access, spoil piles and later phases"
UNCONFIRMED = "Unconfirmed: this holds only if the list of parts is right and leaves nothing out."
RECORDS_UNAVAILABLE = (
    "The Village's own records (closures, fees, rulings and amendments) cannot be read just now, so this may "
    "be out of date. Confirm it with Village Hall."
)
DATE_LABELS = {
    "received": "Application received",
    "complete": "Application complete",
    "info_received": "Additional information received",
    "issued": "Permit issued",
    "start": "Work starts",
    "installed": "Controls or practices installed",
    "building_permit_ends": "Building permit ends",
}


class Question(Entry):
    label: str
    ask: str
    help: str
    alone: str = ""  # the question where nothing leads up to it
    choices: dict[str, str] = Field(default_factory=dict)


_ENUMS: dict[Fact, type[Work | Location | LandDivision]] = {
    Fact.WORK: Work,
    Fact.LOCATION: Location,
    Fact.LAND_DIVISION: LandDivision,
}
QUESTIONS = read_knowledge("questions.yaml", dict[Fact, Question])
LABELS = {fact: question.label for fact, question in QUESTIONS.items()}
CHOICES: dict[Fact, dict[Value, str]] = {
    fact: {
        _ENUMS[fact](value) if fact in _ENUMS else value == "true": label
        for value, label in question.choices.items()
    }
    for fact, question in QUESTIONS.items()
    if question.choices
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def title(part: Part) -> str:
    return capital(part.name) if part.name and not part.about.fact else part.about.label


def size_words(part: Part) -> str:
    """As it was given."""
    if part.length and part.width:
        one = f"{amount(part.length, '')} × {amount(part.width, ' ft')}"
    elif part.area and part.area.is_exact and part.unit == "acre":
        acres = part.area.low / SQ_FT_PER_ACRE
        one = f"{number(acres)} acre{'s' if acres > 1 else ''}"
    elif part.area and part.area.is_known:
        one = amount(part.area)
    else:
        return f"{amount(side, ' ft')} one way" if (side := part.length or part.width) else "size not given"
    return f"{part.count} of {one}" if part.count > 1 else one


def part_line(case: Case, part: Part) -> str:
    given, whole = size_words(part), amount(part.size)
    if part.about.ground is Ground.NONE:
        return f"{title(part)}: disturbs no ground"
    if part.is_work and part.in_total and not part.size.is_known:
        return f"{title(part)}: within that area"
    line = (
        f"{title(part)}, {given}: {whole}"
        if part.size.is_known and given != whole
        else f"{title(part)}: {given}"
    )
    if part.is_work and part not in counted(case):
        return f"{line}, exempt and not added"
    if part.is_work and part.in_total:
        return f"{line}, within that area"
    if part.is_work and ground_of(case, part).low > part.size.low:
        return f"{line}, or {amount(part.with_room)} with {number(part.feet_of_room)} ft of working room"
    return line


def counted_lines(case: Case) -> list[str]:
    """The stated totals, then the parts."""
    totals = [part for part in case.parts if part.about.fact and part.kind is not Kind.LOT]
    work = sorted(
        (part for part in case.work if not _is_only_how(part)), key=lambda part: bool(part.in_total)
    )
    return [part_line(case, part) for part in (*totals, *work)]


def _is_only_how(part: Part) -> bool:
    """Plain digging within the ground that is given tells the person nothing."""
    return part.kind is Kind.EARTHWORK and bool(part.in_total) and not (part.name or part.size.is_known)


def left_out(case: Case) -> list[Part]:
    """The sizes that were mentioned and are not counted as work."""
    return [part for part in case.parts if part.kind in (Kind.LOT, Kind.LEFT_OUT) and part.size.is_known]


def left_out_words(part: Part) -> str:
    name = part.name or ("lot" if part.kind is Kind.LOT else "")
    return f"the {name} ({size_words(part)})" if name else f"the {size_words(part)}"


def fact_words(case: Case, fact: Fact) -> str | None:
    """The value of a fact that is not an entry in the list."""
    value = getattr(case.facts, fact)
    if isinstance(value, Range) and value.is_known:
        return amount(value, "%")
    if fact in CHOICES and value is not None:
        return CHOICES[fact][value]
    is_open = fact in case.facts.unsure and not (fact in STATING and case.entry(STATING[fact]))
    return "not sure" if is_open else None


def case_lines(case: Case) -> list[str]:
    """All that is known of the project."""
    facts = [f"{LABELS[fact]}: {words}" for fact in Fact if (words := fact_words(case, fact))]
    return [
        *counted_lines(case),
        *(f"Not counted: {left_out_words(part)}" for part in left_out(case)),
        *facts,
    ]


def cited(citation: Citation) -> str:
    return f"{citation.label}, page {citation.page}" if citation.page else citation.label


def quoted(citation: Citation) -> str:
    return " ".join(filter(None, [f"“{citation.quote}”", citation.amendment]))


def a_permit(permit: Permit) -> str:
    return f"{'an' if permit is Permit.EROSION else 'a'} {permit.label}"


def headline(result: Determination, provisional: bool = False) -> str:
    permit = a_permit(result.permit)
    if result.outcome is Outcome.REQUIRED:
        return f"You need {permit}."
    if result.outcome is Outcome.NOT_REQUIRED:
        return f"You do not need {permit}{', if that is all the work' if provisional else ''}."
    if result.is_village_call:
        return f"Whether you need {permit} is the Village's call; plan on needing it."
    return f"I cannot tell yet whether you need {permit}."
