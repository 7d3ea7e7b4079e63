"""The things that a message names, and whether each is being built, removed, denied or is merely there."""

from dataclasses import dataclass, replace
from enum import StrEnum

from assistant.reading.message import Message
from assistant.reading.spans import Span
from assistant.reading.vocabulary import cue


class Thing(StrEnum):
    """The concepts of ``knowledge/vocabulary/things.yaml``."""

    THRESHOLD = "threshold"
    DISTURB = "disturb"
    EARTHWORK = "earthwork"
    EARTH_FEATURE = "earth_feature"
    DEMOLITION = "demolition"
    REPAVE = "repave"
    REPLACE = "replace"
    OUTBUILDING = "outbuilding"
    POOL = "pool"
    HOME = "home"
    ADDITION = "addition"
    LARGER_BUILDING = "larger_building"
    STRUCTURE = "structure"
    PAVEMENT = "pavement"
    SURFACE = "surface"
    IMPERVIOUS = "impervious"
    UNCLASSIFIED = "unclassified"
    ROOFS_AND_PARKING = "roofs_and_parking"
    FARMING = "farming"
    FORESTRY = "forestry"
    UTILITY = "utility"
    UTILITY_STRUCTURE = "utility_structure"
    LOT = "lot"
    GROUND = "ground"
    INDOORS = "indoors"
    UNKNOWN = "unknown"


class Status(StrEnum):
    NEW = "new"
    THERE = "there"  # a landmark, or what the person already has
    REMOVED = "removed"
    REPLACED = "replaced"
    DENIED = "denied"


T = Thing
BUILDINGS = frozenset(
    {T.OUTBUILDING, T.HOME, T.ADDITION, T.LARGER_BUILDING, T.STRUCTURE, T.UTILITY_STRUCTURE}
)
PAVED = frozenset({T.PAVEMENT, T.SURFACE, T.IMPERVIOUS})
HARD = BUILDINGS | PAVED
DOUBTFUL = frozenset({T.POOL, T.UNCLASSIFIED})
BUILT = HARD | DOUBTFUL
DIGGING = frozenset({T.DISTURB, T.EARTHWORK, T.DEMOLITION, T.FARMING, T.FORESTRY})
DUG = DIGGING | {T.EARTH_FEATURE, T.UTILITY}
REDOING = frozenset({T.REPAVE, T.REPLACE})
PLACES = frozenset({T.LOT, T.GROUND})
WORK = BUILT | DUG | REDOING
_NOUNS = BUILT | PLACES | {T.EARTH_FEATURE, T.UTILITY, T.THRESHOLD, T.INDOORS}
PAVING = ("pave", "paving", "blacktopping", "concreting")  # verbs among the surfaces
# A house or a store is more often where the work is than what the work is.
_LANDMARKS = frozenset({T.HOME, T.LARGER_BUILDING})


@dataclass(frozen=True)
class Mention(Span):
    thing: Thing
    label: str
    status: Status = Status.NEW
    modifier: Thing | None = None  # "store" in "store site"


def only_determiners(message: Message, start: int, end: int) -> bool:
    return not cue("determiner").sub("", message.words[start:end]).replace("#", "").strip()


def governor(message: Message, mentions: list[Mention], at: int) -> Mention | None:
    """The verb whose object starts here."""
    verbs = [m for m in mentions if m.end <= at and (m.thing in DIGGING | REDOING or m.label in PAVING)]
    return verbs[-1] if verbs and only_determiners(message, verbs[-1].end, at) else None


def _compound(first: Mention, head: Mention) -> Mention:
    """Two nouns in a row name one thing: a "garden shed" is a shed, a "gravel driveway" is gravel."""
    keeps_first = (
        first.thing is T.UNCLASSIFIED
        or (first.thing in PAVED and head.thing in PLACES)
        or (first.thing in BUILT | {T.UTILITY} and head.thing in (T.STRUCTURE, T.EARTH_FEATURE))
        or (first.thing in _LANDMARKS and head.thing is T.LARGER_BUILDING)
    )
    thing = first.thing if keeps_first and head.thing is not T.THRESHOLD else head.thing
    return Mention(
        first.start, head.end, thing, head.label, modifier=first.thing if thing in PLACES else None
    )


def _is_material(message: Message, surface: Mention, mention: Mention) -> bool:
    """A "parking lot in permeable pavers" is not plain pavement."""
    between = message.words[surface.end : mention.start].strip()
    is_paved = surface.thing is T.PAVEMENT or (surface.label == "lot" and message.has("new"))
    return is_paved and mention.thing is T.UNCLASSIFIED and bool(cue("made_of").fullmatch(between))


def _phrases(message: Message) -> list[Mention]:
    found: list[Mention] = []
    for concept, match in message.things:
        if concept == "nothing" or message.precedes("no_other", match.start(), skip=1):
            continue
        mention = Mention(*match.span(), Thing(concept), match[0].split()[-1].removesuffix("s"))
        last = found[-1] if found else None
        touching = last and message.words[last.end : mention.start] == " "
        is_verb = last and last.label in PAVING
        if last and touching and not is_verb and {last.thing, mention.thing} <= _NOUNS:
            found[-1] = _compound(last, mention)
        elif last and _is_material(message, last, mention):
            found[-1] = replace(mention, start=last.start, label=last.label)
        else:
            found.append(mention)
    return found


def _is_next_in_list(message: Message, before: Mention, mention: Mention) -> bool:
    """As in "no pavement, roofs or other hard surface"."""
    between = cue("list_joint").sub("", message.words[before.end : mention.start])
    return not between.strip(" ,") and message.has(
        "list_joint", Span(before.end, message.sentence(mention.start).end)
    )


def _is_object_of(message: Message, concept: str, mention: Mention, unless: str) -> bool:
    """The cue leads straight to the mention, with no ``unless`` cue among the determiners between."""
    found = message.find(concept, Span(message.clause(mention.start).start, mention.start))
    return (
        bool(found)
        and only_determiners(message, found[-1].end(), mention.start)
        and not message.has(unless, Span(found[-1].end(), mention.start))
    )


def _status(message: Message, earlier: list[Mention], mention: Mention, alone: bool) -> Status:
    is_nothing = message.follows("after_negation", mention.end) and not message.follows(
        "not_a_negation", mention.end
    )
    if (
        message.is_negated(mention.start)
        or (is_nothing and mention.thing not in _NOUNS - {T.SURFACE})
        or message.follows("given_up", mention.end)
        or message.precedes("abandoned", mention.start, skip=2)
    ):
        return Status.DENIED
    if earlier and earlier[-1].status is Status.DENIED and _is_next_in_list(message, earlier[-1], mention):
        return Status.DENIED
    is_now = message.follows("is_now", mention.end) or any(
        d.is_today and d.start == mention.end + 1 for d in message.dates
    )
    if (
        mention.thing in HARD
        and is_now
        and (message.has("afterwards") or message.has("having", message.clause(mention.start)))
    ):
        return Status.THERE
    if mention.thing in HARD | {T.ROOFS_AND_PARKING} and _is_object_of(
        message, "there_already", mention, "new"
    ):
        return Status.THERE
    if mention.thing is T.HOME and message.has("someday", message.clause(mention.start)):
        return Status.THERE  # only a home that is being built is exempt
    if mention.thing not in _NOUNS or mention.label in PAVING:
        return Status.NEW
    # Look back only as far as the previous thing, whose words are its own.
    opening = max(message.clause(mention.start).start, earlier[-1].end if earlier else 0)
    lead = Span(opening, mention.start)
    verb = governor(message, earlier, mention.start)
    is_new = message.has("new", lead)
    if verb and mention.thing in BUILT:
        if verb.thing in REDOING:
            return Status.REPLACED
        if verb.thing is T.DEMOLITION or (
            verb.thing is T.DISTURB and not verb.label.startswith("disturb") and not is_new
        ):
            return Status.REMOVED
        if verb.thing is T.SURFACE:
            return Status.NEW
        if message.has("possessive", lead) and not is_new and mention.thing not in (T.POOL, T.ADDITION):
            return Status.THERE

    def last(concept: str) -> int:
        return max((match.end() for match in message.find(concept, lead)), default=-1)

    if alone and message.has("a_new", lead):
        return Status.NEW
    # "New" makes a driveway work to be done, but people also live in, and dig behind, their new house.
    if not (is_new or message.has("indefinite_size", lead)) or mention.thing in _LANDMARKS:
        beside, existing, built = last("beside"), last("existing"), last("building_verb")
        is_a_rate = message.has("each", message.clause(mention.start))  # "at 2,000 sq ft of roof each"
        is_theirs = mention.thing in _LANDMARKS and message.precedes("whose", mention.start, skip=1)
        if (
            beside > built
            and (is_theirs or only_determiners(message, beside, mention.start))
            and not is_a_rate
        ):
            return Status.THERE
        if (
            existing > built
            and mention.thing not in PLACES
            and len(message.words[existing : mention.start].split()) <= 3
        ):
            return Status.THERE
    if mention.thing is T.EARTH_FEATURE and message.has("caretaking") and message.has("possessive", lead):
        return Status.THERE
    if mention.thing not in _LANDMARKS:
        return Status.NEW
    if (
        message.has("building_verb", lead)
        or message.has("planned", lead)
        or message.follows("made", mention.end)
        or alone
    ):
        return Status.NEW
    for_one = message.precedes("for_one", mention.start, skip=2) and not message.has("residential_ground")
    sized = message.words[: mention.start].endswith("# ") and not message.has("possessive", lead)
    return Status.NEW if for_one or sized else Status.THERE


def _is_parking(message: Message, mention: Mention, phrases: list[Mention]) -> bool:
    """A "lot" that is built, in a message about paving."""
    return (
        mention.thing is T.LOT
        and mention.label == "lot"
        and _is_object_of(message, "building_verb", mention, unless="within")
        and any(m.thing in PAVED | {T.REPAVE} for m in phrases)
    )


def read_mentions(message: Message) -> list[Mention]:
    phrases = _phrases(message)
    phrases = [replace(m, thing=T.PAVEMENT) if _is_parking(message, m, phrases) else m for m in phrases]
    other_work = [m for m in phrases if m.thing in WORK - _LANDMARKS - {T.DISTURB, T.STRUCTURE, T.IMPERVIOUS}]
    # "A house with a long drive" is one job.
    other_work = [
        m for m in other_work if m.thing not in BUILT or not message.precedes("with_a", m.start, skip=2)
    ]
    alone = not other_work and not message.has("residential_ground")
    mentions: list[Mention] = []
    for phrase in phrases:
        mentions.append(replace(phrase, status=_status(message, mentions, phrase, alone)))
    return mentions
