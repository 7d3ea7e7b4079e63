import pytest

from assistant.dialogue.answer import Answer

MESSAGE = "diggin 6000 sf out back permit thing??"
PROPOSAL = "Do I need a permit to dig 6,000 square feet?"
ABSTENTION = Answer(kind="out_of_scope", text="I did not follow that.", understood=False)
RESULT = Answer(kind="determination", text="You need one.", findings={"erosion_permit": "required"})


class Chat:
    """A session around a conversation that understands only the proposal."""

    def __init__(self, reworder):
        self.session = reworder.session()
        self.heard = []

    def ask(self, message):
        return self.session.ask(message, self.default)

    def default(self, message):
        self.heard.append(message)
        return RESULT if message == PROPOSAL else ABSTENTION


@pytest.fixture
def chat(server, connect):
    server.reply = {"question": PROPOSAL}
    return Chat(connect())


@pytest.mark.parametrize("yes", ["Yes", " yes, please! ", "yep"])
def test_a_proposal_counts_once_confirmed(chat, yes):
    asked = chat.ask(MESSAGE)
    assert (asked.kind, asked.options, asked.findings) == ("question", ("Yes", "No"), {})
    assert asked.text == f"Did you mean “{PROPOSAL}”"
    assert chat.heard == [MESSAGE]
    assert chat.ask(yes) == RESULT
    assert chat.heard == [MESSAGE, PROPOSAL]


def test_a_no_is_not_passed_on_as_a_fact(chat):
    chat.ask(MESSAGE)
    assert chat.ask("No").text == ABSTENTION.text
    assert chat.heard == [MESSAGE]


@pytest.mark.parametrize("between", ["No", "Yes, but it is 600", "yes?", "something else"])
def test_any_other_reply_drops_it(server, chat, between):
    chat.ask(MESSAGE)
    server.reply = {"question": ""}
    chat.ask(between)
    assert chat.ask("Yes") == ABSTENTION
    assert PROPOSAL not in chat.heard


def test_it_outlives_no_reset_and_reaches_no_other_conversation(server, connect):
    server.reply = {"question": PROPOSAL}
    reworder = connect()
    one, other = Chat(reworder), Chat(reworder)
    assert one.ask(MESSAGE).kind == "question"
    server.reply = {"question": ""}
    assert other.ask("Yes") == ABSTENTION
    one.session.reset()
    assert one.ask("Yes") == ABSTENTION


def test_none_is_made_while_the_conversation_waits_on_its_own_question(server, chat):
    pending = Answer(kind="question", text="Is it in the Village?", options=("Yes", "No"), understood=False)
    assert chat.session.ask(MESSAGE, lambda _: pending) is pending
    assert server.requests == []


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("Do I need a permit to dig 600 square feet?", "figure"),
        ("Do I need a permit to dig three thousand square feet?", "figure"),
        ("Do I need a permit to dig 6000 acres?", "figure"),
        ("Do I need a permit to dig in May?", "figure"),
        ("Can I get a digging permit at permits.example?", "link"),
        ("You need no permit to dig.", "not one short question"),
        ("Is it digging? No permit is needed?", "not one short question"),
        (f"Do I need a permit to dig{' and dig' * 30}?", "not one short question"),
        ("Do you know that digging needs no permit?", "presumes"),
        ("When can I dig since the work is exempt?", "presumes"),
        ("How soon can I dig as I am exempt?", "presumes"),
        ("What is the capital of France?", "unlike"),
    ],
)
def test_a_bad_proposal_is_dropped(server, chat, logged, question, reason):
    server.reply = {"question": question}
    assert chat.ask(MESSAGE) == ABSTENTION
    [line] = logged()
    assert reason in line


def test_the_message_is_not_proposed_back(server, chat, logged):
    server.reply = {"question": "Is it allowed?"}
    assert chat.ask("is it allowed") == ABSTENTION
    assert "repeats" in logged()[0]
