"""Tell a tap on a button, or its words typed, from a message that must be read."""

import re

from assistant.case.words import CHOICES
from assistant.dialogue.asking import EVERYTHING
from assistant.dialogue.state import Offer, State
from assistant.reading.message import Message
from assistant.reading.text import normalise

_LONGEST_REPLY = 80  # characters


def is_label(message: str, label: str) -> bool:
    return _bare(message) == _bare(label)


def _bare(text: str) -> str:
    return normalise(text).strip(" .!")


def says_only(message: str, concept: str, beside: str = "filler") -> bool:
    return len(message) <= _LONGEST_REPLY and Message.parse(message).is_only(concept, beside)


def _named_offer(message: str, state: State) -> Offer | None:
    """The one choice of a fact that a short, plain reply shares a word with."""
    asked = state.context.asked
    if not asked or asked.fact not in CHOICES or len(message) > _LONGEST_REPLY // 2:
        return None
    parsed = Message.parse(message)
    if parsed.asks or parsed.measured("area") or parsed.hints_at("denial"):
        return None
    words = set(re.findall(r"[a-z]{7,}", parsed.words))
    named = [offer for label, offer in state.offers.items() if words & set(normalise(label).split())]
    return named[0] if len(named) == 1 and EVERYTHING not in state.offers else None


def offer_for(message: str, state: State) -> Offer | None:
    """Only plain words confirm a list, and a bare "yes" only where that was the whole question."""
    written = _bare(message) if state.offers else ""
    if offer := next((offer for label, offer in state.offers.items() if _bare(label) == written), None):
        return offer
    if EVERYTHING in state.offers and says_only(message, "everything_told", beside="yes"):
        return state.offers[EVERYTHING]
    if offer := _named_offer(message, state):
        return offer
    offer = state.offers.get(state.shown.yes_means) if state.shown else None
    agrees = offer and (says_only(message, "yes") or says_only(message, "go_with_it", beside="yes"))
    return offer if agrees else None
