from assistant.dialogue.clues import read_clues
from assistant.dialogue.weighing import load_evidence
from assistant.reading.message import Message
from assistant.reading.router import Routed
from assistant.reading.routes import load_examples


def test_evidence_names_only_clues_and_routes_that_exist():
    clues = read_clues(
        Message.parse("hello"), Routed({"small_talk": 1.0}, None, frozenset()), in_context=False
    )
    routes = {route for _, route in load_examples()}
    for evidence in load_evidence():
        named = {clue for either in (*evidence.when, *evidence.unless) for clue in either.split("|")}
        assert named <= clues.keys()
        assert set(evidence.routes) <= routes
