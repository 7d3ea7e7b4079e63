"""Hand each question in a message to its rule, to its subject or to retrieval."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from assistant.dialogue import deadlines, money, site
from assistant.dialogue.answer import Answer
from assistant.dialogue.applying import for_this_project, with_outcome
from assistant.dialogue.screening import go_ahead, screening
from assistant.dialogue.size_help import size_help
from assistant.dialogue.state import Reply, Turn
from assistant.dialogue.subjects import act_on, next_steps, statement
from assistant.dialogue.text import definition, passage, with_documents
from assistant.dialogue.wording import interleaved, paragraphs, sentences, with_more
from assistant.law import load_summaries
from assistant.law.statements import Act
from assistant.law.subjects import link_for_act, load_subjects, question_for
from assistant.reading.choosing import Ask
from assistant.reading.odds import Odds
from assistant.reading.routes import (
    CLOCKS,
    LOOKUP,
    OFF_TOPIC,
    SCREENING,
    SIZE_HELP,
    SMALL_TALK,
    WEEKLY,
    WHO_NEEDS_ONE,
    rule_for,
)
from assistant.reading.vocabulary import group
from assistant.rules import Permit

if TYPE_CHECKING:
    from assistant.reading.reader import Reader
    from assistant.retrieval import DocumentLibrary, Hit, Library

NEAR_ENOUGH = 0.4  # the cosine below which the nearest clause is not offered
PLAINLY_NEAR = 0.62  # and above which it is offered though the router abstains
PLAINLY_ASKED = 0.75  # the odds from which a point is given beside a computed result
LIKELY = 0.45  # the odds below which a statement is given as a guess
MAY_BE_OURS = 0.04  # and those from which it is offered for a message that is declined
_MAY_MISS = "If that misses your question, pick one below"
_OUR_SUBJECT = "Prairie du Sac's erosion control and stormwater permits"
_STARTERS = (SCREENING, "decision", "fee")
_COMPUTED = {
    "forfeiture": money.fine,
    "rain": site.rain,
    "stabilization": site.stabilization,
    "appeal": site.appeal,
    WEEKLY: deadlines.weekly_inspection,
}
_DEFINED_SUBJECTS = {
    "final-stabilization": "stabilization",
    "stop-work-order": "stop_work",
    "responsible-party": "responsible",
    "financial-guarantee": "guarantee",
}
_UNDECIDED = {"rain": "rain_inspection", "stabilization": "stabilized"}


@dataclass(frozen=True)
class Responder:
    """Shared by all conversations; it keeps nothing of theirs."""

    reader: "Reader"
    library: "Library"
    documents: "DocumentLibrary"

    def reply(self, ask: Ask, turn: Turn) -> Reply:
        reply = self._reply(ask, turn)
        if ask.route == SMALL_TALK or (ask.act and reply.answer.kind != "not_in_text"):
            return reply
        if ask.act and (last := turn.state.last_ask):  # an act alone names nothing to search for
            ask = replace(last, words=f"{last.words} {ask.words}")
        found = self.documents.search(ask.words, ask.vector)
        return replace(
            reply,
            answer=with_documents(reply.answer, ask.words, found),
            is_unanswered=reply.answer.kind in ("not_in_text", "out_of_scope"),
        )

    def _reply(self, ask: Ask, turn: Turn) -> Reply:
        is_plain = not (turn.reading.commands or ask.again or len(turn.reading.asks) > 1)
        if is_plain and (defined := definition(turn.written, turn.permit, turn.law)):
            return Reply(defined, subject=LOOKUP)
        if ask.route in (OFF_TOPIC, SMALL_TALK):
            return Reply(_declined(ask, turn))
        if ask.route not in load_subjects():
            return self._look_up(ask, turn)
        return self._on_subject(ask.route or "", ask, turn)

    def _on_subject(self, route: str, ask: Ask, turn: Turn) -> Reply:
        if ask.act in tuple(Act) and (acted := self._act(route, ask, turn)):
            return acted
        has_news = turn.reading.commands or turn.reading.changes_site or ask.act
        computes_points = route == SIZE_HELP or (route == "fee" and not ask.follows_up)
        is_point = ask.link_on(route) != route and not (has_news or computes_points)
        computed = None if is_point else self._computed(route, ask, turn)
        if computed and not (
            computed.offers or computed.answer.options or computed.answer.kind == "question"
        ):
            steps = next_steps(route)
            computed = replace(
                computed, answer=computed.answer.model_copy(update={"options": steps.questions})
            )
        if computed and route not in (SCREENING, SIZE_HELP, "fee"):
            return _after_its_point(computed, route, ask, turn)
        return computed or self._stated(route, ask, turn)

    def _act(self, route: str, ask: Ask, turn: Turn) -> Reply | None:
        """None where the act is the subject's own question, to be worked out afresh."""
        if route == SCREENING and ask.act in (Act.GO_AHEAD, Act.NEXT_STEP) and turn.review.case.has_project:
            return go_ahead(turn)
        if turn.state.context.subject not in (route, LOOKUP):
            return None
        acted = act_on(route, ask.act or "", turn.permit, turn.law, turn.state.asker)
        if isinstance(acted, str):
            return (
                None
                if acted == route
                else replace(
                    self._on_subject(acted, replace(ask, labels=Odds(), act=None), turn), subject=acted
                )
            )
        return Reply(acted, link=link_for_act(route, ask.act or "")) if acted else _unsure(ask.rivals(), turn)

    def _computed(self, route: str, ask: Ask, turn: Turn) -> Reply | None:
        if route == SCREENING:
            named = turn.reading.named if turn.reading.message.asks else frozenset()
            return screening(turn, named or turn.state.screened or frozenset(Permit))
        if route == "fee":
            return money.fee(turn, ask.words, ask.follows_up)
        if route == SIZE_HELP:
            sizes = [each.value for each in turn.reading.message.measured("area")]
            in_hand = turn.state.pictured or turn.review.area
            return Reply(size_help(ask.words, sizes, in_hand, ask.link_on(route), turn.law, turn.state.asker))
        if route in CLOCKS:
            is_general = route == "extension" and not turn.reading.timing.commands
            return None if is_general else deadlines.deadline(route, turn)
        return _COMPUTED[route](turn) if route in _COMPUTED else None

    def _stated(self, route: str, ask: Ask, turn: Turn) -> Reply:
        link = route if ask.act else ask.link_on(route)
        answer = statement(link, turn.permit, turn.law, turn.state.asker)
        if route in CLOCKS and route != "extension" and link == route and answer.kind != "not_in_text":
            answer = with_more(answer, deadlines.INVITATIONS[CLOCKS[route]])
        if route in _UNDECIDED:
            answer = answer.model_copy(update={"findings": {_UNDECIDED[route]: "depends"}})
        if route == "section_numbers":  # give the clause itself, by the label that we can vouch for
            sought = group("subjects")["numbering"].sub("", ask.words)
            hits = [hit.id for hit in self.library.search(sought) if hit.kind == "clause"]
            hits.sort(key=lambda hit: bool(turn.permit and not hit.startswith(f"{turn.permit.article}.")))
            answer = answer.model_copy(update={"citations": tuple(map(turn.law.cite, hits[:4]))})
            answer = (
                with_more(answer, f"The nearest clause is {answer.citations[0].label}.") if hits else answer
            )
        answer = for_this_project(answer, turn)
        if _bears_on_the_project(route, turn):
            return replace(with_outcome(answer, turn), link=link)
        return Reply(answer if ask.act else _with_doubt(answer, link, ask, turn), link=link)

    def _on_the_passage(self, ask: Ask, turn: Turn) -> Reply:
        """An act on a clause: its plain summary, or else the same act on the subject that governs it."""
        cited = turn.state.last.answer.citations[:1] if turn.state.last else ()
        clause = (cited[0].clause_id or "") if cited else ""
        route = rule_for(clause) or _DEFINED_SUBJECTS.get(clause.rpartition(".")[2])
        if route and ask.act not in tuple(Act):
            return replace(self._stated(route, ask, turn), subject=route)
        if route and (acted := self._act(route, ask, turn)):
            return replace(acted, subject=acted.subject or route)
        if ask.act in (Act.SIMPLER, Act.EXAMPLE) and (
            summary := load_summaries(turn.law.figures).get(clause)
        ):
            said = turn.state.last.answer.text if turn.state.last else ""
            fresh = [
                text
                for text in (summary.summary, *(point.say for point in summary.points))
                if text not in said
            ]
            return Reply(
                Answer(kind="passage", text=sentences(fresh[:2] or [summary.summary]), citations=cited),
                subject=LOOKUP,
            )
        words = f"{cited[0].label if cited else ''} {ask.words}"
        return self._look_up(
            replace(ask, words=words, vector=self.reader.router.vector(words), act=None), turn
        )

    def _look_up(self, ask: Ask, turn: Turn) -> Reply:
        if ask.act:
            return self._on_the_passage(ask, turn)
        hits = self.library.search(ask.words, ask.vector)
        if turn.reading.named == {Permit.EROSION}:  # Article 2's gaps are no answer
            hits = [hit for hit in hits if not hit.id.startswith("stormwater_")] or hits
        hits = _before_mere_definitions(hits)
        best, is_short = hits[0], len(ask.words.split()) < 4
        if ask.route is None and (best.similarity < PLAINLY_NEAR or is_short):
            return _unsure(ask.rivals(), turn, ask.words if len(turn.reading.asks) > 1 else "")
        route = (
            "unaddressed"
            if max(hit.similarity for hit in hits[:3]) < NEAR_ENOUGH
            else best.id
            if best.kind == "silence"
            else rule_for(best.id)
        )
        if route and (best.point is None or best.similarity < 0.7):
            return replace(self._stated(route, ask, turn), subject=route)
        return Reply(passage(ask.words, hits, turn.permit, turn.law), subject=route or LOOKUP)


def _before_mere_definitions(hits: list["Hit"]) -> list["Hit"]:
    """A question that asks for a meaning has had it by now, so a clause that is nearly as near goes first."""
    is_defining = ".definitions." in hits[0].id and hits[0].point is None
    others = (
        hit for hit in hits if ".definitions." not in hit.id and hit.similarity > hits[0].similarity - 0.1
    )
    first = next(others, hits[0]) if is_defining else hits[0]
    return [first, *(hit for hit in hits if hit is not first)]


def _bears_on_the_project(route: str, turn: Turn) -> bool:
    is_objection = turn.state.context.subject == SCREENING and turn.reading.message.has("doubts_the_need")
    return route in (*WHO_NEEDS_ONE, "permit_first") or is_objection


def _after_its_point(computed: Reply, route: str, ask: Ask, turn: Turn) -> Reply:
    """A narrow question that comes with facts gets its answer first, and then what the facts give."""
    link = ask.link_on(route)
    if link == route or ask.labels[link] < PLAINLY_ASKED or ask.act:
        return computed
    point, answer = statement(link, turn.permit, turn.law, turn.state.asker), computed.answer
    changes = {
        "text": paragraphs(point.text, answer.text),
        "citations": interleaved(answer.citations, point.citations),
    }
    return replace(computed, answer=answer.model_copy(update=changes), link=link)


def _with_doubt(answer: Answer, link: str, ask: Ask, turn: Turn) -> Answer:
    """A statement that is only the best guess says so, and offers the next best."""
    if ask.labels[link] >= LIKELY or len(turn.reading.asks) > 1 or not (rivals := ask.rivals(besides=link)):
        return answer
    way_out = turn.call(f"{_MAY_MISS}, or call Village Hall") or f"{_MAY_MISS}."
    return with_more(answer, way_out, options=tuple(map(question_for, rivals)))


def _declined(ask: Ask, turn: Turn) -> Answer:
    options = tuple(map(question_for, _STARTERS))
    if ask.route == SMALL_TALK:
        text = f"I am here to help with {_OUR_SUBJECT}. Tell me about a project, or ask a question."
        return Answer(kind="out_of_scope", text=text, options=() if turn.state.last else options)
    lines = [
        f"That is outside what I cover: I answer only questions on {_OUR_SUBJECT}.",
        turn.call("For other Village matters, call Village Hall"),
    ]
    near = tuple(question_for(link) for link in ask.rivals() if ask.labels[link] > MAY_BE_OURS)
    lines += ["If you did mean these permits, is it one of these?"] if near else []
    return Answer(kind="out_of_scope", text=sentences(lines), options=near)


def _unsure(rivals: list[str], turn: Turn, one_of_several: str = "") -> Reply:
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
