"""Tell a tap on a button, or its words typed, from a message that must be read."""

from assistant.dialogue.asking import EVERYTHING
from assistant.dialogue.state import Offer, State
from assistant.reading.message import Message
from assistant.reading.text import normalise

_LONGEST_REPLY = 80  # characters


def is_label(message: str, label: str) -> bool:
    return normalise(message).strip(" .!") == normalise(label).strip(" .!")


def says_only(message: str, concept: str, beside: str = "filler") -> bool:
    return len(message) <= _LONGEST_REPLY and Message.parse(message).is_only(concept, beside)


def offer_for(message: str, state: State) -> Offer | None:
    """Only plain words confirm a list, and a bare "yes" only where that was the whole question."""
    if offer := next((offer for label, offer in state.offers.items() if is_label(message, label)), None):
        return offer
    if EVERYTHING in state.offers and says_only(message, "everything_told", beside="yes"):
        return state.offers[EVERYTHING]
    agrees = says_only(message, "yes") or says_only(message, "go_with_it", beside="yes")
    return state.offers.get(state.shown.yes_means) if state.shown and agrees else None
