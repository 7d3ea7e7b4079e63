"""Route a message and hand each question in it to its rule or to retrieval."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from assistant.dialogue import deadlines, money, site
from assistant.dialogue.answer import Answer
from assistant.dialogue.choosing import choose, questions_in
from assistant.dialogue.describe import QUESTIONS
from assistant.dialogue.following import WHO_NEEDS_ONE
from assistant.dialogue.passages import passage, terms_asked_about, with_documents
from assistant.dialogue.screening import in_general, screening
from assistant.dialogue.state import Turn
from assistant.dialogue.wording import from_statement, merged, village_hall, with_more
from assistant.law import Citation, load_ordinance, load_provisions, load_silences, load_village
from assistant.reading.dates import ImpossibleDate
from assistant.reading.routes import DECLINED, LOOKUP, OFF_TOPIC, SCREENING, SMALL_TALK, rule_for, subject_of
from assistant.reading.site import read_action
from assistant.rules import Permit, stated
from assistant.rules.provisions import silence

if TYPE_CHECKING:
    from assistant.reading.router import Routed, Router
    from assistant.retrieval import DocumentLibrary, Library

NEAR_ENOUGH = 0.4  # the cosine below which the nearest clause is not offered
PLAINLY_NEAR = 0.6  # and above which it is offered though the router abstains
_OUR_SUBJECT = (
    "Prairie du Sac's erosion control and stormwater ordinance: whether a project needs a permit, "
    "deadlines, fees, fines, appeals and what its terms mean"
)
TAKES_FACTS = (SCREENING, "fee", "forfeiture", "rain", "stabilization", "appeal", *deadlines.ROUTES)
_RULES: dict[str, Callable[[Turn], Answer]] = {
    SCREENING: screening,
    "fee": money.fee,
    "forfeiture": money.fine,
    "rain": site.rain,
    "stabilization": site.stabilization,
    "appeal": site.appeal,
    **{route: partial(deadlines.deadline, route) for route in deadlines.ROUTES},
    **{route: partial(in_general, route) for route in (*WHO_NEEDS_ONE, "permit_first")},
}


def _not_understood() -> Answer:
    text = (
        "I am not sure what you are asking, and I will not guess. I answer only questions on "
        f"{_OUR_SUBJECT}. Could you put it another way? {village_hall()}"
    )
    return Answer(kind="out_of_scope", text=text, understood=False)


def _as_stated(route: str, permit: Permit | None) -> Answer:
    answer = from_statement(stated(route, permit))
    is_passage = load_provisions()[route].open_question and answer.kind == "determination"
    return answer.model_copy(update={"kind": "passage"}) if is_passage else answer


def _silent(name: str, permit: Permit | None) -> Answer:
    if name == "plan_contents" and permit is Permit.STORMWATER:
        name = "stormwater_plan"
    answer = from_statement(silence(name))
    if name == "contact":
        village = load_village()
        return with_more(
            answer, f"{village.facts['village_hall'].text} {village.facts['holidays'].text} {village.caveat}"
        )
    return (
        answer.model_copy(update={"kind": "out_of_scope"})
        if load_silences()[name].kind == "other_subject"
        else answer
    )


@dataclass(frozen=True)
class Responder:
    """Shared by all conversations; it keeps nothing of theirs."""

    router: "Router"
    library: "Library"
    documents: "DocumentLibrary"

    def respond(self, turn: Turn) -> Answer:
        message = turn.message
        whole, *parts = self.router.route(message, questions_in(message), subject_of(turn.state.route))
        choice = choose(message, turn.state, whole, parts)
        turn.follows_up = choice.follows_up
        if choice.routes and choice.routes[0] not in DECLINED:
            if impossible := message.measured("impossible"):
                written = message.text[impossible[0].start : impossible[0].end][:40]
                turn.remember(open_route=choice.routes[0])
                return Answer(
                    kind="question",
                    text=f'I cannot use "{written}": it {impossible[0].problem}. What should the figure be?',
                )
            if named := turn.named:
                turn.remember(permit=next(iter(named)) if len(named) == 1 else None)

        answer = merged([self._answer(route, turn, whole) for route in choice.routes or [None]])
        if choice.runner_up and answer.understood:
            answer = self._with_runner_up(answer, choice.runner_up, turn, whole)
        found = self.documents.search(message.text, whole.vector)
        if (
            found
            and not answer.findings
            and (answer.kind == "not_in_text" or found[0].similarity >= PLAINLY_NEAR)
        ):
            answer = merged([with_documents(answer, found)])
        if turn.state.asked and not set(choice.routes) & set(TAKES_FACTS) and answer.kind != "out_of_scope":
            return merged(
                [
                    with_more(
                        answer,
                        f"Back to your project: {QUESTIONS[turn.state.asked].ask}",
                        options=("Not sure",),
                    )
                ]
            )
        return answer

    def _with_runner_up(self, answer: Answer, route: str, turn: Turn, routed: "Routed") -> Answer:
        """Where the question could be read two ways, give the second as well; it decides nothing."""
        other = self._answer(route, replace(turn), routed)
        is_decided = any(value != "depends" for each in (answer, other) for value in each.findings.values())
        if (
            is_decided
            or other.kind in ("question", "out_of_scope")
            or not other.understood
            or other.text in answer.text
        ):
            return answer
        both = merged(
            [answer, other.model_copy(update={"text": f"In case you meant this instead: {other.text}"})]
        )
        return both.model_copy(update={"kind": answer.kind})

    def _answer(self, route: str | None, turn: Turn, routed: "Routed") -> Answer:
        if route == OFF_TOPIC:
            return Answer(
                kind="out_of_scope",
                text=(
                    f"That is outside what I cover. I answer only questions on {_OUR_SUBJECT}. Ask Village "
                    f"Hall about other Village matters. {village_hall()}"
                ),
            )
        if route == SMALL_TALK:
            return Answer(
                kind="out_of_scope",
                text=f"I am here to help with {_OUR_SUBJECT}. Tell me about your project, or ask a question.",
            )
        if route in (LOOKUP, None):
            return self._look_up(turn, routed, NEAR_ENOUGH if route else PLAINLY_NEAR)
        assert route
        if route == "extension" and turn.message.dates:
            return merged([self._answer("expiry", turn, routed), _as_stated(route, turn.state.permit)])
        if route in load_silences():
            answer = _silent(route, turn.state.permit)
            if route == "section_numbers":  # give the clause itself, by the label that we can vouch for
                answer = answer.model_copy(update={"citations": self._nearest_clauses(turn, routed)})
        else:
            answer = self._by_rule(route, turn)
        if answer.kind != "out_of_scope":
            turn.remember(route=route, action=read_action(turn.message) or turn.state.action)
        return answer

    def _nearest_clauses(self, turn: Turn, routed: "Routed") -> tuple[Citation, ...]:
        subject = max(load_provisions(), key=lambda route: routed.scores.get(route, 0))
        hits = [
            hit.id for hit in self.library.search(turn.message.text, routed.vector) if hit.kind == "clause"
        ]
        return (*map(load_ordinance().cite, hits[:3]), *stated(subject, turn.state.permit).citations[:2])

    def _by_rule(self, route: str, turn: Turn) -> Answer:
        try:
            answer = _RULES[route](turn) if route in _RULES else _as_stated(route, turn.state.permit)
        except ImpossibleDate as problem:
            answer = Answer(
                kind="question", text=f"I cannot use that date: {problem}. Which date do you mean?"
            )
        if route in TAKES_FACTS and (route != "fee" or turn.records.schedule):
            turn.remember(open_route=route, asked=turn.state.asked if route in (SCREENING, "fee") else None)
        elif route in WHO_NEEDS_ONE:
            turn.remember(open_route=SCREENING)
        return answer

    def _look_up(self, turn: Turn, routed: "Routed", floor: float) -> Answer:
        hits = self.library.search(turn.message.text, routed.vector)
        terms = terms_asked_about(turn.message)
        if turn.named == {Permit.EROSION}:  # Article 2's gaps are no answer
            hits = [hit for hit in hits if not hit.id.startswith("stormwater_")] or hits
        best = hits[0]
        if not terms:
            if best.similarity < floor:
                return (
                    _not_understood()
                    if floor == PLAINLY_NEAR
                    else _silent("unaddressed", None).model_copy(update={"understood": False})
                )
            if best.kind == "silence":
                return self._answer(best.id, turn, routed)
            if (route := rule_for(best.id)) in load_provisions():
                return self._answer(route, turn, routed)
        turn.remember(route=LOOKUP)
        return passage(terms or [best.id], hits, turn.state.permit)
