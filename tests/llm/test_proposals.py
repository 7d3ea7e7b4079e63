"""A chat model may propose a reading where ours is unsure. It decides nothing until the person says yes."""

import pytest

from assistant import Assistant, Settings
from assistant.dialogue.proposing import THAT_IS_RIGHT

UNCLEAR = "Is the 6000 sq ft the thing?"
FAITHFUL = {"roles": ["dug"], "route": "screening"}


@pytest.fixture
def start(server, assistant, monkeypatch):
    monkeypatch.setattr("assistant.reading.choosing.UNSURE", 1.1)  # our own reader places nothing
    settings = Settings(llm="openai:m", llm_url=server.url, llm_timeout=120)
    return Assistant(settings).conversation


def test_a_proposal_is_read_back_and_counts_once_confirmed(server, start):
    server.reply, chat = FAITHFUL, start()
    asked = chat.ask(UNCLEAR)
    assert (asked.kind, asked.options[0], asked.ai_worded) == ("question", THAT_IS_RIGHT, True)
    assert "6,000 sq ft" in asked.text
    assert set(asked.findings.values()) <= {"depends"}
    assert chat.ask("yes").findings["erosion_permit"] == "required"


@pytest.mark.parametrize("between", ["No", "What is a BMP?"])
def test_any_other_reply_drops_it(server, start, between):
    server.reply, chat = FAITHFUL, start()
    chat.ask(UNCLEAR)
    server.reply = {"roles": [], "route": "none"}
    chat.ask(between)
    assert chat.ask(THAT_IS_RIGHT).findings.get("erosion_permit") != "required"


def test_it_outlives_no_reset_and_reaches_no_other_conversation(server, start):
    server.reply, one, other = FAITHFUL, start(), start()
    one.ask(UNCLEAR)
    server.reply = {"roles": [], "route": "none"}
    one.reset()
    for chat in (one, other):
        assert chat.ask(THAT_IS_RIGHT).findings.get("erosion_permit") != "required"


@pytest.mark.parametrize("role", ["lot", "existing", "other"])
def test_a_lying_role_gives_no_firm_no(server, start, role):
    server.reply, chat = {"roles": [role], "route": "screening"}, start()
    for answer in (chat.ask(UNCLEAR), chat.ask(THAT_IS_RIGHT)):
        assert answer.provisional or "not_required" not in answer.findings.values()


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ({"roles": ["exempt"], "route": "screening"}, "roles"),
        ({"roles": ["dug", "dug"], "route": "screening"}, "roles"),
        ({"roles": ["dug"], "route": "no_permit_needed"}, "route"),
        ({"question": "You need no permit."}, "malformed"),
    ],
)
def test_anything_but_our_roles_and_routes_is_dropped(server, start, logged, reply, reason):
    server.reply = reply
    answer = start().ask(UNCLEAR)
    assert THAT_IS_RIGHT not in answer.options
    [line] = logged()
    assert reason in line


def test_the_model_is_not_asked_about_a_message_that_we_read(server, start, monkeypatch):
    monkeypatch.setattr("assistant.reading.choosing.UNSURE", 0.1)
    answer = start().ask("I am regrading 6,000 sq ft of yard. Do I need a permit?")
    assert (answer.findings["erosion_permit"], server.requests) == ("required", [])
