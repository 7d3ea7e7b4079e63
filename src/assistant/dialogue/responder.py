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
from assistant.dialogue.unsure import declined, unsure, with_doubt
from assistant.dialogue.wording import interleaved, paragraphs, sentences, with_more
from assistant.law import load_summaries
from assistant.law.statements import Act
from assistant.law.subjects import link_for_act, load_subjects
from assistant.reading.choosing import Ask, questions_in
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
    from assistant.retrieval import DocumentLibrary, Hit, Library, Vectors

NEAR_ENOUGH = 0.4  # the cosine below which the nearest clause is not offered
PLAINLY_NEAR = 0.62  # and above which it is offered though the router abstains
PLAINLY_ASKED = 0.75  # the odds from which a point is given beside a computed result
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
        found = self.documents.search(ask.words, self._asking(ask, turn)) if turn.records.documents else []
        return replace(
            reply,
            answer=with_documents(reply.answer, ask.words, found),
            is_unanswered=reply.answer.kind in ("not_in_text", "out_of_scope"),
        )

    def _asking(self, ask: Ask, turn: Turn) -> "Vectors":
        """A passage is matched with the question, without the story around it."""
        questions = questions_in(turn.reading.message)
        is_buried = len(questions) == 1 and questions[0] != ask.words == turn.reading.message.text
        return self.reader.router.vector(questions[0]) if is_buried and ask.route != LOOKUP else ask.vector

    def _reply(self, ask: Ask, turn: Turn) -> Reply:
        is_plain = not (turn.reading.commands or ask.again or len(turn.reading.asks) > 1)
        if is_plain and (defined := definition(turn.written, turn.permit, turn.law)):
            return Reply(defined, subject=LOOKUP)
        if ask.route in (OFF_TOPIC, SMALL_TALK):
            return Reply(declined(ask, turn))
        if ask.route not in load_subjects():
            return self._look_up(ask, turn)
        return self._on_subject(ask.route or "", ask, turn)

    def _on_subject(self, route: str, ask: Ask, turn: Turn) -> Reply:
        if ask.act in tuple(Act) and (acted := self._act(route, ask, turn)):
            return acted
        link = ask.link_on(route)
        has_news = turn.reading.commands or turn.reading.changes_site or ask.act
        is_scheduled = route == "fee" and turn.records.schedule and not ask.follows_up
        is_point = link != route and not (has_news or is_scheduled or route == SIZE_HELP)
        if is_point or not (computed := self._computed(route, ask, turn)):
            return self._stated(route, ask, turn)
        if not (computed.offers or computed.answer.options or computed.answer.kind == "question"):
            options = next_steps(route).questions
            computed = replace(computed, answer=computed.answer.model_copy(update={"options": options}))
        is_narrow = link != route and ask.labels[link] > PLAINLY_ASKED and not ask.act
        return (
            _after_point(link, computed, turn) if is_narrow and route in (*CLOCKS, *_COMPUTED) else computed
        )

    def _act(self, route: str, ask: Ask, turn: Turn) -> Reply | None:
        """None where the act is the subject's own question, to be worked out afresh."""
        needs_none = turn.state.context.subject == SCREENING and not turn.review.permits
        is_to_start = ask.act in (Act.GO_AHEAD, Act.NEXT_STEP) and turn.review.case.has_project
        if is_to_start and (route == SCREENING or needs_none):
            return replace(go_ahead(turn), subject=SCREENING)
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
        return Reply(acted, link=link_for_act(route, ask.act or "")) if acted else unsure(ask.rivals(), turn)

    def _computed(self, route: str, ask: Ask, turn: Turn) -> Reply | None:
        if route == SCREENING:
            named = turn.reading.named if turn.reading.message.asks else frozenset()
            return screening(turn, named or turn.state.screened or frozenset(Permit))
        if route == "fee":
            fee = money.fee(turn, ask.words, ask.follows_up)
            return fee if turn.review.permits else replace(fee, answer=for_this_project(fee.answer, turn))
        if route == SIZE_HELP:
            sizes = [each.value for each in turn.reading.message.measured("area")]
            in_hand = turn.state.pictured or turn.review.area
            helped = size_help(ask.words, sizes, in_hand, ask.link_on(route), turn.law)
            return Reply(helped) if helped else None
        if route in CLOCKS:
            is_general = route == "extension" and not (
                turn.reading.timing.commands or turn.reading.changes_site
            )
            return None if is_general else deadlines.deadline(route, turn)
        return _COMPUTED[route](turn) if route in _COMPUTED else None

    def _stated(self, route: str, ask: Ask, turn: Turn) -> Reply:
        link = route if ask.act else ask.link_on(route)
        answer = statement(link, turn.permit, turn.law, turn.state.asker)
        invitation = deadlines.INVITATIONS.get(CLOCKS.get(route, ""))
        if invitation and route != "extension" and link == route and answer.kind != "not_in_text":
            answer = with_more(answer, invitation)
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
        return Reply(answer if ask.act else with_doubt(answer, link, ask, turn), link=link)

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
            return unsure(ask.rivals(), turn, ask.words if len(turn.reading.asks) > 1 else "")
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


def _after_point(link: str, computed: Reply, turn: Turn) -> Reply:
    """A narrow question that comes with facts gets its answer first, and then what the facts give."""
    point, answer = statement(link, turn.permit, turn.law, turn.state.asker), computed.answer
    changes = {
        "text": paragraphs(point.text, answer.text),
        "citations": interleaved(answer.citations, point.citations),
    }
    return replace(computed, answer=answer.model_copy(update=changes), link=link)
