"""Words that may do something to an earlier part without describing one. The linker says which, if any."""

from assistant.case import Case, Kind
from assistant.reading.naming import name_at, noun
from assistant.reading.parts import Description
from assistant.reading.sizes import MOST_OF_A_KIND
from assistant.reading.tagger import Tagged
from assistant.reading.told import Told

_POSSIBLE, _LIKELY = 0.1, 0.2


def drops_in(tagged: Tagged, said: Description, case: Case) -> list[Told]:
    """The work that is given up, or the whole message where it names none and sizes none."""
    named = [
        Told(Kind(each.kind.best), noun(tagged.message, each.anchor), at=each.anchor, act="dropped")
        for each in tagged.mentions
        if each.status["dropped"] > _LIKELY
    ]
    is_oblique = tagged.tags["drops"] > _LIKELY and not said.sizes_work and len(case.work) > 1
    return named or [Told(Kind.UNPLACED, act="dropped")] * is_oblique


def changes_in(tagged: Tagged, said: Description, case: Case) -> list[Told]:
    """A size that is changed without the new one being given: "double that", "30, not 20"."""
    numbers = [each.value for each in tagged.message.measured("number")]
    sides = {side for part in case.parts for side in (part.length, part.width)}
    is_relative = (
        tagged.likely("change")
        or (tagged.tags["relative"] > _LIKELY and not said.sizes_work)
        or (len(numbers) == 2 and not sides.isdisjoint(numbers))
    )
    if not is_relative or any(part.kind is Kind.TOTAL for part in said.sized):
        return []
    names = (name_at(tagged, each.anchor, ("built", "dug", "place")) for each in tagged.mentions)
    return [Told(Kind.UNPLACED, " ".join(dict.fromkeys(names)).strip(), act="change")]


def counts_in(tagged: Tagged, said: Description) -> list[Told]:
    """How many there are of a part that was sized before."""
    if any(part.is_work or part.count > 1 for part in said.sized):
        return []
    return [
        Told(
            Kind.UNPLACED,
            name_at(tagged, each.anchor, ("built", "dug")),
            count=each.whole,
            at=each.anchor,
            act="count",
        )
        for each in tagged.figures
        if each.role["count"] > _POSSIBLE and 0 < each.whole < MOST_OF_A_KIND
    ]
