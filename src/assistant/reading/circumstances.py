"""Where, by whom and under what plan the work is done. What would lead to a "no" needs the most evidence."""

from collections.abc import Iterator

from assistant.case import SetFact
from assistant.case.case import Value
from assistant.reading.marks import CIRCUMSTANCES
from assistant.reading.odds import Odds
from assistant.reading.tagger import Tagged
from assistant.rules.facts import Fact, LandDivision, Location, Project

_MEANINGS: dict[Fact, dict[str, Value]] = {
    Fact.LOCATION: {location.value: location for location in Location},
    Fact.STATE_AGENCY: {"state": True, "not_state": False},
    Fact.FEDERAL_EXEMPTION: {"federal": True, "not_federal": False},
    Fact.LAND_DIVISION: {
        "plat": LandDivision.PLAT,
        "commercial_map": LandDivision.COMMERCIAL_MAP,
        "residential_map": LandDivision.RESIDENTIAL_MAP,
        "division": LandDivision.UNCLEAR,
        "no_division": LandDivision.NONE,
    },
    Fact.OTHER_PHASES: {"phases": True},
    Fact.NO_HARD_SURFACE: {"no_surface": True},
}
_MAPS = {"commercial": "commercial_map", "residential": "residential_map"}
_LETS_OFF = ("elsewhere", "state")
_POSSIBLE, _SAID, _SURE, _SURE_TO_LET_OFF = 0.175, 0.3, 0.6, 0.75


def read_circumstances(tagged: Tagged, known: Project) -> Iterator[SetFact]:
    said = Odds(
        {label: max((each[label] for each in tagged.circumstances), default=0) for label in CIRCUMSTANCES}
    )
    said["village"] *= 1 - max(
        said["extraterritorial"], said["nearby"]
    )  # the zone is named with the Village's name
    said["nearby"] *= 1 - max(said["extraterritorial"], said["elsewhere"] - said["nearby"])
    _settle_the_division(said, tagged)
    said["phases"] = min(1, 2 * said["phases"])  # missing a later phase gives a false "no"
    for fact, meanings in _MEANINGS.items():
        best, *rivals = sorted(meanings, key=said.__getitem__, reverse=True)
        if said[best] < _SAID:
            if said[best] > _POSSIBLE and getattr(known, fact) is None:
                yield SetFact(fact, None, (meanings[best],))
            continue
        others: list[Value] = [
            meanings[label] for label in rivals if said[label] > max(_SAID, said[best] / 2)
        ]
        if said[best] < (_SURE_TO_LET_OFF if best in _LETS_OFF else _SURE) and not others:
            others.append(None)
        yield SetFact(fact, meanings[best], tuple(others))
    if not said.of("plat", "division", "no_division", *_MAPS.values()) > _SAID:
        yield from _use_of_the_map(tagged, known)
    for figure in tagged.likely("connected")[:1]:
        yield SetFact(Fact.CONNECTED_PERCENT, figure.quantity.value)


def _maps_by_use(tagged: Tagged) -> list[str]:
    return [label for use, label in _MAPS.items() if tagged.message.hints_at(use)]


def _use_of_the_map(tagged: Tagged, known: Project) -> Iterator[SetFact]:
    """A use that is named after the map was told of. One that would undo a trigger is asked about."""
    uses = [_MEANINGS[Fact.LAND_DIVISION][label] for label in _maps_by_use(tagged)]
    if len(uses) == 1 and known.land_division not in (None, LandDivision.NONE, LandDivision.PLAT, uses[0]):
        is_sure = uses[0] is LandDivision.COMMERCIAL_MAP or tagged.tags.of("corrects", "whatif") > _SURE
        yield SetFact(Fact.LAND_DIVISION, uses[0], () if is_sure else (known.land_division,))


def _settle_the_division(said: Odds, tagged: Tagged) -> None:
    """A map's use must be named in the message, and the general word is no rival to a particular one."""
    uses = _maps_by_use(tagged)
    if len(uses) < 2:
        either = max(said.pop(label) for label in _MAPS.values())
        said[uses[0] if uses else "division"] += either
    specific = max(("plat", *_MAPS.values()), key=said.__getitem__)
    if said[specific] > _SAID:
        said[specific] = min(1, said[specific] + said.pop("division"))
