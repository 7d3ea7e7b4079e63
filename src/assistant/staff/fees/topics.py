"""The words by which a schedule, or a question about it, names an event or a kind of project."""

import re

from assistant.rules.fees import Due, Kind
from assistant.staff.fees.cells import words

_BUILT = "sewer|main|line|road|street|utility|driveway|house|home|kitchen|garage|building|lot|trail|sidewalk"
_NOT_BUILT = "".join(f"(?<!{thing} )" for thing in _BUILT.split("|"))
# Patterns are matched against ``words``: lower case, with single spaces for all punctuation.
EVENTS = {
    "a re-inspection": r"re ?inspect\w*|re ?checks?|inspect\w* again|fail\w* (\w+ ){0,2}inspections?"
    r"|(additional|extra|second|repeat|return|follow ?up|subsequent) (site )?(inspection|visit|trip)s?",
    "an extension": rf"{_NOT_BUILT}extensions?|renew\w*|more time|extend\w*(?! (\w+ ){{0,2}}({_BUILT}))",
    "an appeal": r"(?<!curb )appeal\w*",
    "a variance": r"variances?",
    "a waiver": r"waivers?",
    "work without a permit": r"after the fact|late (fee|filing|application|permit)|double[ds]?|penalty"
    r"|without (\w+ ){0,3}permit|(before|prior to) (\w+ ){0,2}(permit|issuance)|unpermitted|violations?",
    "a stop-work order": r"stop work|reinstat\w+",
    "a permit transfer": r"transfer\w*",
    "a plan revision": r"re ?submi\w+|revisions?|amendments?|modifications?"
    r"|(revis|amend|modif|chang)\w+ (\w+ ){0,3}(plan|permit)s?(?! (fee|cost))"
    r"|re ?review\w*|(second|third|additional|subsequent) (plan )?(review|submittal)s?",
    "an expedited review": r"expedit\w+|rush|fast track|after hours",
    "a duplicate permit": r"duplicate|replacement (permit|card|placard)",
}
_DUES = {"a re-inspection": Due.REINSPECTION, "an extension": Due.EXTENSION, "an appeal": Due.APPEAL}
_FEW = r"(single|one|two|1|2)( (and|or|to))?( (two|2))? ?(family|fam|units?)"
_KINDS = {
    Kind.MULTIFAMILY: r"multi(ple)? ?(family|unit)( residential| dwellings?)?|apartments?|condo\w*"
    r"|(3|three)( or more)? (family|units?)",
    Kind.OTHER: rf"non ?{_FEW}|all others?|others?( (projects?|sites?|uses?|construction))?$"
    r"|other (projects?|sites?|uses?|construction)|everything else",
    Kind.COMMERCIAL: r"non ?residential|commercial|comm|business(es)?(?! days?)|institutional|retail",
    Kind.ADDITION: r"(residential |home )?additions?",
    Kind.OUTBUILDING: r"(residential )?(accessory|outbuildings?|garages?|sheds?|pools?)",
    Kind.SUBDIVISION: r"(residential )?(subdivisions?|plats?)",
    Kind.HOME: rf"{_FEW}|residen\w+|homes?|homeowners?|houses?|duplex\w*|dwellings?|udc|sfr",
    Kind.INDUSTRIAL: r"industrial|manufacturing",
    Kind.FARM: r"farms?|agricultur\w+|ag",
    Kind.UTILITY: r"utility|utilities",
    Kind.GRADING: r"^grading$|(grading|filling|earthwork) (only|alone)",
}


def events_named(text: str) -> list[str]:
    plain = words(text)
    return [event for event, pattern in EVENTS.items() if re.search(rf"\b({pattern})\b", plain)]


def due_on(event: str) -> Due:
    return _DUES.get(event, Due.OTHER_EVENT)


def kinds_named(text: str) -> frozenset[Kind]:
    """Words go to the first kind that matches them, so "non-residential" is not also "residential"."""
    rest, named = words(text), set()
    for kind, pattern in _KINDS.items():
        rest, found = re.subn(rf"\b({pattern})\b", "", rest)
        named |= {kind} if found else set()
    return frozenset(named)
