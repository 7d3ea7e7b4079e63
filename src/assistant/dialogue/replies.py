"""Tell a tap on a button, or its words typed, from a message that must be read."""

from assistant.dialogue.asking import EVERYTHING
from assistant.dialogue.state import Offer, State
from assistant.reading.message import Message
from assistant.reading.text import normalise

_LONGEST_REPLY = 80  # characters


def is_label(message: str, label: str) -> bool:
    return normalise(message).strip(" .!") == normalise(label).strip(" .!")


def says_only(message: str, concept: str) -> bool:
    return len(message) <= _LONGEST_REPLY and Message.parse(message).is_only(concept)


def offer_for(message: str, state: State) -> Offer | None:
    """Only plain words confirm a list, and a bare "yes" only where that was the whole question."""
    if offer := next((offer for label, offer in state.offers.items() if is_label(message, label)), None):
        return offer
    is_put = bool(state.shown and state.shown.asks_if_whole)
    confirms = EVERYTHING in state.offers and (
        says_only(message, "everything_told") or (is_put and says_only(message, "yes"))
    )
    return state.offers[EVERYTHING] if confirms else None
