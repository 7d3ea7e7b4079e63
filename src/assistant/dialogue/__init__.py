"""Conversation state, the next question and the wording of an Answer."""

MAX_MESSAGE = 2000
