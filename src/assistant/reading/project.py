"""Everything that one message says of the project, as commands."""

from dataclasses import dataclass, field

from assistant.case import AddPart, Command, Kind, Part, RemovePart, SetFact, Unsure
from assistant.case.case import Value
from assistant.case.parts import NONE_AT_ALL
from assistant.case.review import all_dug
from assistant.case.words import left_out
from assistant.reading.circumstances import read_circumstances
from assistant.reading.context import Context
from assistant.reading.giving_up import drop_what_is_given_up, given_up_by_size, put_in_doubt
from assistant.reading.naming import name_at
from assistant.reading.parts import Description, describe
from assistant.reading.relative import Resizing, resizing
from assistant.reading.revising import Revision
from assistant.reading.sizes import read_sizes
from assistant.reading.tagger import Tagged
from assistant.rules.facts import Fact, LandDivision, Location
from assistant.rules.ranges import ZERO

_YES_AND_NO: dict[Fact, tuple[Value, Value]] = {
    Fact.LOCATION: (Location.EXTRATERRITORIAL, Location.ELSEWHERE),
    Fact.LAND_DIVISION: (LandDivision.COMMERCIAL_MAP, LandDivision.NONE),
    Fact.IMPERVIOUS_ADDED: (None, ZERO),
    Fact.UNCLASSIFIED_SURFACE: (None, ZERO),
    Fact.OTHER_PHASES: (None, False),
}
_TAGGED, _MAY_BE_RELATIVE = 0.35, 0.2


@dataclass(frozen=True)
class ProjectReading:
    commands: tuple[Command, ...] = ()
    said: Description = field(default_factory=Description)
    resizing: Resizing | None = None


def read_project(tagged: Tagged, context: Context) -> ProjectReading:
    case, revision = context.case, Revision(tagged, context)
    focus, aside = case.part(context.focus), left_out(case)
    asked_part = case.part(context.asked.part_id) if context.asked else None
    wants_a_side = bool(asked_part and (asked_part.length or asked_part.width) and len(tagged.figures) == 1)
    sizes = read_sizes(tagged, focus.unit if focus else "", wants_a_side)
    said = describe(tagged, sizes, aside[-1].size if aside else None)
    facts = [*read_circumstances(tagged, case.facts)]

    if target := _changed_relatively(revision, said):
        revision.change(target, area=None, length=None, width=None, count=1)
        return ProjectReading((*revision.commands, *facts), resizing=resizing(tagged.message, target))
    if aside and tagged.tags["all"] > _TAGGED and not said.sizes_work:
        return ProjectReading((all_dug(aside[-1]), *_unsized_removed(context), *facts), said)
    if quoted := given_up_by_size(revision):
        put_in_doubt(revision, quoted)
    else:
        drop_what_is_given_up(revision, said)
        revision.take_in(said)
    commands = [*revision.commands, *facts]
    if not commands and case.work and tagged.tags["adds"] > 0.5:
        commands.append(AddPart(Part(Kind.UNPLACED, in_total=False)))
    if not case.work and _only_divides_land(tagged, said, facts):
        commands.append(AddPart(Part(Kind.TOTAL, area=ZERO, unit=NONE_AT_ALL)))
    return ProjectReading((*commands, *_reply(tagged, context, said, commands)), said)


def _only_divides_land(tagged: Tagged, said: Description, facts: list[SetFact]) -> bool:
    """The ground disturbed is taken as none only where digging is denied and no work is told of."""
    digging = [each for each in tagged.mentions if each.anchor.concept in ("earthwork", "disturb")]
    return (
        any(each.value is LandDivision.RESIDENTIAL_MAP for each in facts)
        and not (said.sizes_work or said.unsized)
        and bool(digging)
        and all(tagged.message.precedes("no", each.anchor.start) for each in digging)
    )


def _unsized_removed(context: Context) -> list[Command]:
    """The digging that had no size is the ground that is now counted."""
    digging = (part for part in context.case.work if part.kind in (Kind.EARTHWORK, Kind.UNPLACED))
    return [RemovePart(part.id) for part in digging if not part.size.is_known]


def _changed_relatively(revision: Revision, said: Description) -> Part | None:
    tagged, case = revision.tagged, revision.context.case
    is_relative = tagged.likely("change") or (
        tagged.tags["relative"] > _MAY_BE_RELATIVE and not said.sizes_work
    )
    numbers = [each.value for each in tagged.message.measured("number")]
    quotes_a_side = len(numbers) == 2 and any(
        side in numbers for p in case.parts for side in (p.length, p.width)
    )
    if not (is_relative or quotes_a_side) or any(part.kind is Kind.TOTAL for part in said.sized):
        return None
    sized = [part for part in case.parts if part.size.is_known and part.kind not in (Kind.LOT, Kind.LEFT_OUT)]
    names = " ".join(
        name_at(tagged, mention.anchor, ("built", "dug", "place")) for mention in tagged.mentions
    )
    return revision.named(names, sized) or revision.in_focus(sized)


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
