"""What is said when a message is not ours, or may have been misunderstood."""

from assistant.dialogue.answer import Answer
from assistant.dialogue.state import Reply, Turn
from assistant.dialogue.wording import sentences, with_more
from assistant.law.subjects import question_for
from assistant.reading.choosing import Ask
from assistant.reading.routes import SCREENING, SMALL_TALK

LIKELY = 0.45  # the odds below which a statement is given as a guess
MAY_BE_OURS = 0.04  # and those from which it is offered for a message that is declined
_OUR_SUBJECT = "Prairie du Sac's erosion control and stormwater permits"
_STARTERS = (SCREENING, "decision", "fee")


def with_doubt(answer: Answer, link: str, ask: Ask, turn: Turn) -> Answer:
    """A statement that is only the best guess says so, and offers the next best."""
    if ask.labels[link] >= LIKELY or len(turn.reading.asks) > 1 or not (rivals := ask.rivals(besides=link)):
        return answer
    call = "" if turn.law.village.phone in answer.text else turn.call("Village Hall can say more")
    doubt = sentences(["That is my nearest answer, and it may miss your point.", call])
    return with_more(answer, doubt, options=tuple(map(question_for, rivals)))


def declined(ask: Ask, turn: Turn) -> Answer:
    options = tuple(map(question_for, _STARTERS))
    if ask.route == SMALL_TALK:
        if turn.state.last:
            return Answer(
                kind="out_of_scope", text=f"Is there anything more that I can help with on {_OUR_SUBJECT}?"
            )
        text = f"I am here to help with {_OUR_SUBJECT}. Tell me about a project, or ask a question."
        return Answer(kind="out_of_scope", text=text, options=options)
    lines = [
        f"That is outside what I cover: I answer only questions on {_OUR_SUBJECT}.",
        turn.call("For other Village matters, call Village Hall"),
    ]
    near = tuple(question_for(link) for link in ask.rivals() if ask.labels[link] > MAY_BE_OURS)
    lines += ["If you did mean these permits, try a question below."] if near else []
    return Answer(kind="out_of_scope", text=sentences(lines), options=near)


def unsure(rivals: list[str], turn: Turn, one_of_several: str = "") -> Reply:
    if one_of_several:
        text = f"I have not answered “{one_of_several}” Please ask that by itself."
        return Reply(Answer(kind="out_of_scope", text=text, understood=False))
    text = (
        f"I am not sure what you are asking. I answer only questions on {_OUR_SUBJECT}. Is it one of these?"
    )
    return Reply(
        Answer(
            kind="out_of_scope",
            text=text,
            options=tuple(map(question_for, rivals)),
            understood=False,
        )
    )
