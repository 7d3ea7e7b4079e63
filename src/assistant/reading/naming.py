"""What a part is called, so that a later message can point at it."""

import re

from assistant.case import Part
from assistant.reading.anchors import FAMILY, Anchor, distance, stem
from assistant.reading.message import Message
from assistant.reading.odds import NONE
from assistant.reading.spans import Span
from assistant.reading.tagger import Tagged
from assistant.reading.vocabulary import cue

_VERBS = (
    "disturb",
    "earthwork",
    "demolition",
    "repave",
    "replace",
    "farming",
    "forestry",
    "upkeep",
    "threshold",
)
_PLAIN = ("area", "spot", "ground", "pave", "paved", "footprint")  # these tell no part from another
_NEAR = 7  # words


def noun(message: Message, thing: Anchor) -> str:
    written = message.words[thing.start : thing.end].removeprefix("the ")
    return "" if thing.concept in _VERBS or written in _PLAIN or "#" in written else written


def name_at(tagged: Tagged, span: Span, families: tuple[str, ...]) -> str:
    """The nearest noun of one of these families, after any word for which side of the house it is on."""
    message = tagged.message
    nouns = [
        (
            distance(message, span, thing) + (thing.concept in ("surface", "structure")) * 3,
            noun(message, thing),
        )
        for thing in (mention.anchor for mention in tagged.mentions)
        if FAMILY.get(thing.concept, thing.concept) in families and noun(message, thing)
    ]
    name = min((each for each in nouns if each[0] <= _NEAR), default=(0, ""))[1]
    sides = message.find("where", message.clause(span.start)) if "place" in families else []
    side = min(sides, key=lambda match: distance(message, span, Span(*match.span())), default=None)
    return name if side is None or side[0] in name else f"{side[0]} {name}".strip()


def name_words(name: str) -> set[str]:
    """Singular, and with "backyard" as two words."""
    words = re.findall(r"[a-z]+", re.sub(r"(back|front|side)(yard)", r"\1 \2", name.lower()))
    return {word.removesuffix("s") for word in words} - {"the", "new", "of", "part"}


def same_name(name: str, part: Part) -> int:
    """How many words two names share; none if they are on different sides."""
    ours, theirs = name_words(name), name_words(part.name)
    sides = [each & {"front", "back", "side", "north", "south", "east", "west"} for each in (ours, theirs)]
    return 0 if all(sides) and sides[0] != sides[1] else len(ours & theirs)


def wording_at(tagged: Tagged, at: Span | None) -> frozenset[str]:
    """The stems around a span, from the last size before it in the sentence to the end of its clause."""
    message = tagged.message
    sentence, end = (
        (message.sentence(at.start), message.clause(at.start).end) if at else (message.whole, None)
    )
    clause = message.clause(at.start).start if at else 0
    sizes = (each.anchor.start for each in tagged.figures if each.role.best != NONE)
    earlier = [message.clause(start).end for start in sizes if start < clause]
    words = re.findall("[a-z]+", message.words[max([sentence.start, *earlier]) : end])
    return frozenset(stem(word) for word in words if not cue("idle_word").fullmatch(word))
