"""Everything that one message says of the project, as commands."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from assistant.case import AddPart, Command, Kind, Part, SetFact, Unsure
from assistant.case.case import Value
from assistant.case.parts import NONE_AT_ALL
from assistant.reading.circumstances import read_circumstances
from assistant.reading.context import Context
from assistant.reading.linker import Link
from assistant.reading.parts import Description
from assistant.reading.relative import Resizing, resizing
from assistant.reading.revising import Revision
from assistant.reading.tagger import Tagged
from assistant.reading.told import Told
from assistant.rules.facts import Fact, LandDivision, Location
from assistant.rules.ranges import ZERO

_YES_AND_NO: dict[Fact, tuple[Value, Value]] = {
    Fact.LOCATION: (Location.EXTRATERRITORIAL, Location.ELSEWHERE),
    Fact.LAND_DIVISION: (LandDivision.COMMERCIAL_MAP, LandDivision.NONE),
    Fact.IMPERVIOUS_ADDED: (None, ZERO),
    Fact.UNCLASSIFIED_SURFACE: (None, ZERO),
    Fact.OTHER_PHASES: (None, False),
}


@dataclass(frozen=True)
class ProjectReading:
    commands: tuple[Command, ...] = ()
    said: Description = field(default_factory=Description)
    resizing: Resizing | None = None
    wordings: Mapping[int, frozenset[str]] = field(default_factory=dict)


def read_project(tagged: Tagged, context: Context, link: Link) -> ProjectReading:
    case, revision = context.case, Revision(tagged, context, link)
    said = revision.read()
    facts = [*read_circumstances(tagged, case.facts)]
    commands = [*map(_as_listed, revision.commands), *facts]
    if case.parts and not commands and not said.unsized and tagged.tags["adds"] > 0.6:
        commands.append(AddPart(Part(Kind.UNPLACED, in_total=False)))
    if not case.work and _only_divides_land(tagged, said, facts):
        commands.append(AddPart(Part(Kind.TOTAL, area=ZERO, unit=NONE_AT_ALL)))
    in_question = resizing(tagged.message, revision.in_question) if revision.in_question else None
    return ProjectReading(
        (*commands, *_reply(tagged, context, said, commands)), said, in_question, revision.wordings
    )


def _as_listed(command: Command) -> Command:
    match command:
        case AddPart(Told() as told):
            return AddPart(told.listed())
    return command


def _only_divides_land(tagged: Tagged, said: Description, facts: list[SetFact]) -> bool:
    """The ground disturbed is taken as none only where digging is denied and no work is told of."""
    digging = [each for each in tagged.mentions if each.anchor.concept in ("earthwork", "disturb")]
    return (
        any(each.value is LandDivision.RESIDENTIAL_MAP for each in facts)
        and not (said.sizes_work or said.unsized)
        and bool(digging)
        and all(tagged.message.precedes("no", each.anchor.start) for each in digging)
    )


def _reply(tagged: Tagged, context: Context, said: Description, commands: list[Command]) -> list[Command]:
    """A yes, a no or a "not sure" to the question on screen."""
    message, asked = tagged.message, context.asked
    if asked is None:
        return []
    if said.sizes_work:
        return [SetFact(Fact.OTHER_PHASES, False)] if asked.fact is Fact.OTHER_PHASES else []
    if any(isinstance(each, SetFact) and each.fact is asked.fact for each in commands):
        return []
    if message.has("unsure"):
        return [Unsure(asked.fact)]
    yes, no = _YES_AND_NO.get(asked.fact, (None, None))
    value = yes if message.opens_with("yes") else no if message.opens_with("no") else None
    return [] if value is None or message.asks else [SetFact(asked.fact, value)]
