"""The chat, with the project beside it."""

from functools import partial

import streamlit as st

from assistant.dialogue import MAX_MESSAGE
from assistant.web import blocks, project_panel
from assistant.web.bridge import action_button
from assistant.web.service import Service, explain
from assistant.web.text import join, plain, tag
from assistant.web.transcript import answer_html, message_html
from assistant.web.visit import MAX_TURNS, Turn, Visit

_EARLIER_TURNS = 5
_STARTERS = (
    "I'm regrading 6,000 sq ft, do I need a permit?",
    "How long does the Village have to decide on my application?",
    "What counts as final stabilization?",
    "What is the fine for working without a permit?",
)


def render(service: Service, visit: Visit) -> None:
    chat, side = st.columns([5, 3], gap="large")
    with chat:
        lead = "Describe your project or ask about the rules. Answers cite their clause."
        st.html(blocks.title("Ask a question", lead))
        ready = service.assistant.ready
        failure = _answer_waiting(visit) if ready else None
        with st.container(key="turns"):
            if visit.turns:
                _history(visit)
            if failure:
                st.html(failure)
            if not ready:
                _warming(service, visit)
            _replies(visit)
        st.chat_input(
            "Type your question",
            key="message",
            max_chars=MAX_MESSAGE,
            on_submit=lambda: visit.say(st.session_state["message"]),
        )
        _privacy(visit)
    with side:
        project_panel.render(visit, visit.review())


def report(visit: Visit, number: str) -> None:
    for turn in visit.turns:
        if str(turn.number) == number and not turn.reported:
            turn.reported = True
            visit.assistant.store.keep_question(turn.message, turn.answer.text, "thumbs_down")


def _answer_waiting(visit: Visit) -> str | None:
    """Answer what has been sent. If that fails, return the message with the reason, as HTML."""
    while visit.waiting:
        message = visit.waiting.popleft()
        try:
            answer = visit.ask(message)
        except Exception as error:
            return message_html(message) + blocks.notice(explain(error), alert=True)
        visit.turns.append(Turn(next(visit.serial), message, answer, answer_html(answer)))
        visit.shows_all_turns = False
    return None


def _history(visit: Visit) -> None:
    *earlier, latest = visit.turns
    with st.container():
        if len(earlier) > _EARLIER_TURNS and not visit.shows_all_turns:
            visit.button("Show earlier messages", partial(setattr, visit, "shows_all_turns", True))
            earlier = earlier[-_EARLIER_TURNS:]
        elif len(visit.turns) == MAX_TURNS:
            st.html(tag("p.hint", f"Only the last {MAX_TURNS} questions are kept. Your facts all stay."))
        if earlier:
            st.html(join(tag("article.turn", _turn(visit, turn)) for turn in earlier))
    with st.container(key="latest"):
        st.html(
            tag("article.turn", _turn(visit, latest), data_reveal=str(latest.number), data_announce=".words")
        )


def _turn(visit: Visit, turn: Turn) -> str:
    feedback = None
    if turn.reported:
        feedback = tag("span.hint", "Thank you. Staff will see this question.")
    elif visit.records.keeps_questions:
        feedback = action_button(
            [tag("span", "👎 ", aria_hidden="true"), "Not helpful"], "report", str(turn.number)
        )
    return message_html(turn.message) + tag("div.answer", turn.html, feedback)


def _replies(visit: Visit) -> None:
    if visit.waiting:
        return
    if not visit.turns:
        st.html(tag("p.hint", "Try one of these, or type your own."))
    options = visit.turns[-1].answer.options if visit.turns else _STARTERS
    with st.container(key="replies", horizontal=bool(visit.turns), gap="xsmall"):
        for option in dict.fromkeys(options):
            visit.button(plain(option), partial(visit.say, option), wrap=True)


def _warming(service: Service, visit: Visit) -> None:
    if visit.waiting:
        st.html(join(map(message_html, visit.waiting)))
    if service.failure:
        st.html(
            blocks.notice(f"The chat cannot start, but the other pages work. {service.failure}", alert=True)
        )
        visit.button("Try again", service.retry)
    else:
        _progress(service)


@st.fragment(run_every=0.5)
def _progress(service: Service) -> None:
    if service.assistant.ready or service.failure:
        st.rerun()
    done, words = service.progress
    st.progress(done, plain(f"Getting ready to answer: {words}. You can type now, or use the other pages."))


def _privacy(visit: Visit) -> None:
    notices = []
    if visit.assistant.settings.llm:
        notices.append(
            "Your question is sent to a language model, which may word the reply. It never decides a result."
        )
    if visit.records.keeps_questions:
        notices.append(
            "To improve this service, the Village keeps questions that went unanswered or that "
            "you mark as not "
            "helpful, for 90 days, with no identity and without phone numbers, e-mail or street addresses."
        )
    if notices:
        st.html(join(tag("p.hint", text) for text in notices))
