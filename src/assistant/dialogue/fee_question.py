"""Which fee a message asks about."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from assistant.rules.fees import Kind
from assistant.staff.fees.cells import words
from assistant.staff.fees.topics import events_named, kinds_named

_CLAUSE_END = re.compile(r"(?<=[.?!,;])\s|\b(?:but|so)\b|(?=\b(?:how much|what)\b)", re.IGNORECASE)
_ASKS_PRICE = re.compile(r"\b(fees?|costs?|price|charges?|pay|owe|how much)\b|\$", re.IGNORECASE)
_OURS = ("erosion", "stormwater", "storm", "disturbance", "sediment")
_GROUND_WORK = re.compile(r"\b(sq|sqft|sf|square|acres?|(re)?grad\w+|disturb\w*)\b")
_THEIRS = (
    r"trees?( \w+)?|building|driveway|fence|sign|burn(ing)?|zoning|electric(al)?|plumbing|demolition|pool"
    "|deck|shed|sidewalk|right of way|parking|septic|sewer|(?<!storm )water|occupancy|shoreland|dnr|wpdes"
)
# Any other word before "permit" names someone else's. Giving no amount is the safer mistake.
_SAYS_NOTHING = (
    "a|an|the|my|our|your|this|that|each|one|two|both|of|for|and|or|is|with|without|on|to|s|village|local|city"
    "|total|whole|full|new|same|other|first|second|actual|current|basic|standard|regular|required|darn|damn"
    "|ec|esc|sw|control|management|construction|site|work|grading|regrading|digging|excavation|fill|land|[12]"
    "|residential|commercial|industrial|family|home|homeowner|original|expired|extended|renewed|duplicate|fact"
)
_OTHER_PERMIT = re.compile(
    rf"\b(?:(?:{_THEIRS}) (?:permit|fee)|\w+ licen[sc]e"
    rf"|(?:(?<=\ba )|(?<=\ban )|(?<=\bthe )|(?<=\bmy ))(?:\w+ )?(?!(?:{_SAYS_NOTHING}) )\w+ permit)s?\b"
    r"|\b(?:permit|fee) (?:cost )?(?:for|to) (?:\w+ ){0,4}(?P<purpose>trees?|fence|sign|burn\w*|dog)\b"
)
_AND_PERMIT = re.compile(
    r"\bpermit( fee| cost)? (and|plus)\b|\b(and|plus) (for )?the (\w+ ){0,2}permit( fee| cost|$)"
)
_OTHER_CHARGE = re.compile(r"\b(impact|utility|connection|hook ?up) (fee|charge)")


@dataclass(frozen=True)
class FeeQuestion:
    events: list[str]
    other: str | None  # another department's permit or charge
    names_ours: bool
    kind: Kind | None
    and_permit: bool = False  # beside an event, the permit's own fee is asked for


def read_fee_question(message: str) -> FeeQuestion:
    """From the clauses that ask a price, or from the whole message if they ask only "how much is it?"."""
    asking = " ".join(filter(_ASKS_PRICE.search, _CLAUSE_END.split(message)))
    is_specific = (
        _names_ours(asking) or "permit" in asking.casefold() or _other(asking) or events_named(asking)
    )
    text = asking if is_specific else message
    if charge := _OTHER_CHARGE.search(words(text)):
        return FeeQuestion([], f"the {charge[0]}", False, None)
    is_ours = _names_ours(text) or (not is_specific and bool(_GROUND_WORK.search(words(text))))
    and_permit = bool(_AND_PERMIT.search(words(text)))
    return FeeQuestion(events_named(text), _other(text), is_ours, _kind_said(message), and_permit)


def _names_ours(text: str) -> bool:
    return any(get_close_matches(word, _OURS, cutoff=0.85) for word in words(text).split())


def _other(text: str) -> str | None:
    plain = words(text)
    named = _OTHER_PERMIT.search(plain)
    if named and named["purpose"]:
        return None if _GROUND_WORK.search(plain) else "that permit"
    return f"the {named[0]}" if named else None


def _kind_said(message: str) -> Kind | None:
    """It only chooses among the rates that the project leaves open, and the answer names the rate."""
    named = kinds_named(message) - {Kind.OTHER}
    is_plain = len(named) == 1 and not re.search(r"\b(not|no|isn t|or|next to|near|behind)\b", words(message))
    return next(iter(named)) if is_plain else None
