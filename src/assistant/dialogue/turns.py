"""One turn: apply a reading's commands, answer its questions, and remember what the next turn needs."""

from dataclasses import replace
from datetime import date

from assistant.case import Reset, Review, apply
from assistant.case.words import RECORDS_UNAVAILABLE
from assistant.dialogue.answer import Answer
from assistant.dialogue.explaining import explained
from assistant.dialogue.responder import Responder
from assistant.dialogue.screening import findings_of
from assistant.dialogue.state import Offer, Reply, State, Turn, with_paperwork_of
from assistant.dialogue.wording import merged
from assistant.law.voice import Asker
from assistant.reading.choosing import Ask
from assistant.reading.context import Context, focus_after
from assistant.reading.labels import after
from assistant.reading.odds import Odds
from assistant.reading.reader import Reading
from assistant.reading.routes import (
    OTHER_PERMIT,
    RECAP,
    SCREENING,
    SIZE_HELP,
    SOURCE,
    TAKES_FACTS,
    WHO_NEEDS_ONE,
    WHY,
)
from assistant.rules import Permit
from assistant.staff import Records

BACK = "Back to my project"


def take_turn(
    responder: Responder, written: str, reading: Reading, state: State, today: date, records: Records
) -> State:
    """The state afterwards, whose `last` is the reply."""
    if question := _new_or_same(reading, state, today, records):
        return replace(state, shown=question, offers=question.offers)
    state = _taken_in(reading, state)
    asks = [_resolved(ask, state) for ask in reading.asks]
    turn = Turn(written, reading, state, today, records)
    if reading.problem:
        replies = [Reply(Answer(kind="question", text=reading.problem), asked=state.context.asked)]
    elif asks[0].act in (WHY, SOURCE) and state.last:
        last = (
            responder.reply(state.last_ask, turn) if state.last_ask and state.is_out_of_date else state.last
        )
        return replace(
            state, last=last, shown=explained(last, asks[0].act == SOURCE), answered_for=state.context.case
        )
    else:
        asks = [ask for ask in asks if ask.route] + [ask for ask in asks if not ask.route][:1]
        replies = [responder.reply(ask, turn) for ask in asks]
    return _remembered(turn, asks, replies)


def _new_or_same(reading: Reading, state: State, today: date, records: Records) -> Reply | None:
    """Ask before mixing what may be another project with the last."""
    if not reading.if_new:
        return None
    offers = {
        "A new project": Offer(reading.if_new, SCREENING),
        "The same project": Offer(reading.commands, SCREENING),
    }
    review = Review(state.context.case, today, records)
    if findings_of(review.after(*reading.if_new)) == findings_of(review.after(*reading.commands)):
        return None
    text = "Is that a new project, or more of the one that you described before?"
    return Reply(Answer(kind="question", text=text, options=tuple(offers)), offers)


def _taken_in(reading: Reading, state: State) -> State:
    if Reset() in reading.commands:
        state = State(Context(state.context.case), asker=state.asker)
    context = state.context
    case, asks = apply(context.case, reading.commands), reading.asks
    permit = (
        next(iter(reading.named)) if len(reading.named) == 1 else None if reading.named else context.permit
    )
    if asks and asks[0].act == OTHER_PERMIT and not reading.named:
        permit = Permit.EROSION if context.permit is Permit.STORMWATER else Permit.STORMWATER
    wordings = {**context.wordings, **reading.wordings}
    context = replace(
        context,
        case=case,
        site=reading.site,
        permit=permit,
        focus=focus_after(context.case, case) or context.focus,
        wordings={part.id: words for part in case.parts if (words := wordings.get(part.id))},
        last_event=reading.timing.last_event or context.last_event,
    )
    has_own_project = state.context.case.has_project and reading.asker is Asker.NEIGHBOUR
    return replace(
        state, context=context, asker=state.asker if has_own_project else reading.asker or state.asker
    )


def _resolved(ask: Ask, state: State) -> Ask:
    """The acts that put the last question again, for the other permit or for the project as it now stands."""
    if (ask.act == RECAP and state.context.case.has_project) or (
        ask.act == OTHER_PERMIT and ask.route in WHO_NEEDS_ONE and state.context.case.has_project
    ):
        return replace(ask, route=SCREENING, labels=Odds(), act=None, again=True)
    if ask.act == OTHER_PERMIT and state.last_ask:
        return replace(state.last_ask, route=state.context.subject, follows_up=True, again=True)
    return ask


def _remembered(turn: Turn, asks: list[Ask], replies: list[Reply]) -> State:
    state, context, first = turn.state, turn.state.context, replies[0]
    answer = _with_faults(merged([reply.answer for reply in replies]), turn.records)
    asking = next((reply for reply in replies if reply.offers or reply.asked), first)
    if context.asked and first.subject != SIZE_HELP and asks[0].route not in (*TAKES_FACTS, None):
        asking = replace(asking, offers={BACK: Offer()} | asking.offers)
    answer = answer.model_copy(
        update={"options": tuple(dict.fromkeys([*asking.offers, *asking.answer.options]))}
    )
    reply = replace(first, answer=answer, is_unanswered=any(each.is_unanswered for each in replies))
    if answer.kind == "out_of_scope":
        return replace(state, shown=reply, offers=state.offers | asking.offers)
    subject = first.subject or asks[0].route
    context = _on(subject, turn, first, asking)
    areas = turn.reading.message.measured("area")
    is_unchanged = context.case == with_paperwork_of(context.case, state.answered_for)
    return replace(
        state,
        context=context,
        screened=turn.reading.named if subject == SCREENING and turn.reading.message.asks else state.screened,
        offers=(state.offers if is_unchanged else {}) | asking.offers,
        last=reply,
        shown=reply,
        last_ask=replace(asks[0], route=subject),
        answered_for=context.case,
        pictured=areas[0].value if areas else None if turn.reading.commands else state.pictured,
        is_browsing=False,
    )


def _on(subject: str | None, turn: Turn, first: Reply, asking: Reply) -> Context:
    """The context once the talk is on this subject."""
    said = after(turn.state.context.said, first.link or subject or "")
    context = replace(turn.state.context, subject=subject, said=said)
    if first.permits is not None:
        context = replace(context, permit=min(first.permits) if len(first.permits) == 1 else None)
    if subject in TAKES_FACTS and (subject != "fee" or turn.records.schedule):
        return replace(context, open_subject=subject, asked=asking.asked)
    return replace(context, open_subject=SCREENING) if subject in (*WHO_NEEDS_ONE, SIZE_HELP) else context


def _with_faults(answer: Answer, records: Records) -> Answer:
    if records.unavailable and answer.kind != "out_of_scope":
        return answer.model_copy(update={"text": f"{answer.text}\n\n{RECORDS_UNAVAILABLE}"})
    if records.unsearched and not answer.findings:
        left_out = (
            f'The added document "{title}" could not be searched just now.' for title in records.unsearched
        )
        return answer.model_copy(update={"text": "\n\n".join([answer.text, " ".join(left_out)])})
    return answer
