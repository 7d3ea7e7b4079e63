"""The chat, with the project beside it."""

import streamlit as st
from markupsafe import Markup

from assistant.dialogue import MAX_MESSAGE
from assistant.law.voice import Asker
from assistant.staff.questions import NOTICE
from assistant.web import blocks, transcript
from assistant.web.bridge import action_button, region
from assistant.web.chat import Turn
from assistant.web.forms.values import forget_overtaken
from assistant.web.project_panel import panel
from assistant.web.screen import MAX_TURNS
from assistant.web.service import Service, explain
from assistant.web.text import join, plain, tag
from assistant.web.visit import Visit

_EARLIER_TURNS = 5
_STARTERS = (
    "I'm regrading 6,000 sq ft, do I need a permit?",
    "How long does the Village have to decide on my application?",
    "What counts as final stabilization?",
    "What is the fine for working without a permit?",
)
_TITLE = blocks.title(
    "Ask a question", "Describe your project or ask about the rules. Answers cite their clause."
)


def render(service: Service, visit: Visit) -> None:
    main, side = st.columns([5, 3], gap="large")
    earlier, latest, warming = main.empty(), main.empty(), main.container(key="warming")
    customer, ready = visit.customer, service.assistant.ready
    # A new key for each customer empties the box.
    if message := main.chat_input("Type your question", key=f"message-{customer}", max_chars=MAX_MESSAGE):
        visit.chat.say(message)
    failure = _answer_waiting(visit) if ready else None
    if visit.customer != customer:
        st.rerun()
    earlier.html(_TITLE + _earlier(visit))
    latest.html(tag("div.latest", _latest(visit), failure))
    if not ready:
        with warming:
            _warming(service)
    if notices := _privacy(visit):
        main.html(notices)
    side.html(region("panel"))
    visit.regions["panel"] = panel(visit, visit.review())


def _answer_waiting(visit: Visit) -> Markup | None:
    """Answer what has been sent. If that fails, return the message with the reason."""
    chat, message = visit.chat, ""
    try:
        chat.recall()
        chat.bring_up_to_date()
        while chat.waiting:
            visit.ask(message := chat.waiting.popleft())
    except Exception as error:
        return transcript.message_html(message) + blocks.notice(explain(error), alert=True)
    forget_overtaken(visit)
    return None


def _earlier(visit: Visit) -> Markup:
    turns = list(visit.chat.turns)[:-1]
    lead = None
    if len(turns) > _EARLIER_TURNS and not visit.shows_all_turns:
        lead, turns = action_button("Show earlier messages", "earlier"), turns[-_EARLIER_TURNS:]
    elif len(turns) + 1 == MAX_TURNS:
        lead = tag("p.hint", f"Only the last {MAX_TURNS} questions are kept. Your facts all stay.")
    return join(lead, (tag("article.turn", _turn(visit, turn, is_latest=False)) for turn in turns))


def _latest(visit: Visit) -> Markup:
    chat = visit.chat
    if unanswered := [*(said.message for said in chat.lost), *chat.waiting]:
        return join(map(transcript.message_html, unanswered))
    if not chat.turns:
        return tag("p.hint", "Try one of these, or type your own.") + transcript.reply_buttons(0, _STARTERS)
    turn = chat.turns[-1]
    # An answer that follows an edit must not pull the page away from the field.
    reveal = str(turn.said.number) if turn.said.message else None
    return tag("article.turn", _turn(visit, turn, is_latest=True), data_reveal=reveal, data_announce=".words")


def _turn(visit: Visit, turn: Turn, is_latest: bool) -> Markup:
    answer = turn.answer
    opening = transcript.message_html(turn.said.message) or tag("p.hint", "After your change:")
    if turn.out_of_date:
        return opening + tag("div.answer.outdated", transcript.outdated_html(answer))
    if turn.html is None:
        rest = transcript.support_html(answer, visit.law) + transcript.copy_button(answer)
        turn.html = transcript.result_html(answer), rest
    result, support = turn.html
    replies = transcript.reply_buttons(turn.said.number, answer.options) if is_latest else None
    is_clerk = visit.chat.conversation.asker is Asker.CLERK
    return opening + tag(
        "div.answer",
        tag("div.result-and-replies", result, replies),
        support,
        transcript.email_button(answer, visit.law) if is_clerk else None,
        _feedback(visit, turn),
    )


def _feedback(visit: Visit, turn: Turn) -> Markup | None:
    if turn.feedback:
        return tag("span.hint", turn.feedback, id=f"feedback-{turn.said.number}")
    label = [tag("span", "👎 ", aria_hidden="true"), "Not helpful"]
    return action_button(label, "report", str(turn.said.number)) if visit.records.keeps_questions else None


def _warming(service: Service) -> None:
    if service.failure:
        problem = f"The chat cannot start, but the other pages work. {service.failure}"
        st.html(blocks.notice(problem, alert=True))
        st.button("Try again", on_click=service.retry)
    else:
        _progress(service)


@st.fragment(run_every=0.5)
def _progress(service: Service) -> None:
    if service.assistant.ready or service.failure:
        st.rerun()
    done, words = service.progress
    st.progress(done, plain(f"Getting ready to answer: {words}. You can type now, or use the other pages."))


def _privacy(visit: Visit) -> Markup:
    model = "Your question is sent to a language model, which may word the reply. It never decides a result."
    notices = {model: visit.assistant.settings.llm, NOTICE: visit.records.keeps_questions}
    return join(tag("p.hint", text) for text, applies in notices.items() if applies)
