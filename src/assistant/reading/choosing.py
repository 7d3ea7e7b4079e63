"""Decide what a message asks: one subject, several, an act on the subject in hand, or nothing clear."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from assistant.law.subjects import has_button, load_subjects, point_at, subject_of
from assistant.reading.context import Context
from assistant.reading.labels import labels_of, load_labels, routes_of_labels
from assistant.reading.message import Message
from assistant.reading.odds import Odds
from assistant.reading.routes import (
    ACTS,
    CLOCKS,
    DECLINED,
    DETAIL,
    LEANING,
    LOOKUP,
    SCREENING,
    VAGUE,
    WHO_NEEDS_ONE,
)
from assistant.reading.routes import UNSURE as UNSURE_REPLY
from assistant.reading.spans import Span
from assistant.reading.vocabulary import group
from assistant.reading.weighing import weighed

if TYPE_CHECKING:
    from assistant.reading.router import Routed
    from assistant.retrieval import Vectors

UNSURE = 0.12  # below this the likely questions are offered, and none is answered
STAYS_ON = 3  # the weight of the subject in hand, for a message that has facts for it
MAIN_STATEMENT = 1.2  # its weight against a point, which is of no use if it is the wrong one
ITS_STORY = 0.25  # what the whole message counts for in reading one of its questions
MOST_QUESTIONS = 5
_MOST_RIVALS = 3


@dataclass(frozen=True)
class Ask:
    route: str | None  # None where the reading abstains
    words: str
    vector: "Vectors"
    labels: Odds = field(default_factory=Odds)
    act: str | None = None
    follows_up: bool = False
    again: bool = False  # an earlier question, put again because its facts have changed

    def link_on(self, subject: str) -> str:
        """The subject's main statement, or the point of it that is asked for."""
        point = max(labels_of(subject), key=self.labels.__getitem__, default=subject)
        return point if self.labels[point] > MAIN_STATEMENT * self.labels[subject] else subject

    def rivals(self, besides: str = "") -> list[str]:
        """The likeliest links that have a button."""
        likeliest = sorted(self.labels, key=self.labels.__getitem__, reverse=True)
        ours = (link for link in likeliest if link != besides and subject_of(link) in load_subjects())
        return list(
            islice((link for link in ours if link not in DECLINED and has_button(link)), _MOST_RIVALS)
        )


def questions_in(message: Message) -> list[str]:
    """Each sentence that asks, cut where it asks a second thing."""
    spans: list[Span] = []
    for sentence in message.sentences:
        if message.is_question(sentence) or message.has("question_anywhere", sentence):
            joins = [match.start() for match in message.find("second_question", sentence)]
            cuts = [at for at in joins if message.has("question_word", Span(sentence.start, at))]
            spans += map(Span, [sentence.start, *cuts], [*cuts, sentence.end])
    return [message.text[span.start : span.end].strip(" ;") for span in spans[:MOST_QUESTIONS]]


@dataclass(frozen=True)
class Chooser:
    message: Message
    context: Context
    clues: Collection[str]
    takes_facts: Callable[[str], bool]

    def choose(self, whole: "Routed", questions: Sequence[tuple[str, "Routed"]]) -> list[Ask]:
        """The whole message decides the first; each further question then speaks for itself."""
        odds = self._odds(whole)
        first = self._first(odds, whole.vector, _shared_out(odds, whole))
        if first.route in (*DECLINED, "utility_bill"):
            return [first]
        further = [ask for each in questions for ask in self._further(*each, odds)]
        first = next(
            (replace(ask, follows_up=first.follows_up) for ask in further if ask.route == first.route), first
        )
        asks = [*([] if first in further else [first]), *further, *self._also_asked(first)]
        return _in_order(asks)

    def _odds(self, routed: "Routed", alone: bool = False) -> Odds:
        clues = {
            *(["in_context"] if alone else self.clues),
            *(["unfamiliar"] if routed.is_unfamiliar else []),
        }
        odds, subject = weighed(routed.routes, clues), self.context.open_subject
        if not alone and subject and self.takes_facts(subject):
            weight = 1 if "asks" in clues and "supposes" not in clues else STAYS_ON
            odds[subject] = weight * (odds[subject] + odds.pop(DETAIL, 0) + odds.pop(VAGUE, 0))
        return odds.normalised()

    def _first(self, odds: Odds, vector: "Vectors", labels: Odds) -> Ask:
        best, context = odds.best, self.context
        follows_up = best in (context.open_subject, context.subject)
        ask = Ask(best, self.message.text, vector, labels, follows_up=follows_up)
        if best in ACTS and context.subject:
            return replace(ask, route=_handed_to(context.subject, best), act=best, follows_up=True)
        if best in LEANING:
            return self._without_a_subject(ask, odds)
        return ask if odds[best] >= UNSURE else replace(ask, route=None)

    def _without_a_subject(self, ask: Ask, odds: Odds) -> Ask:
        """Words that lean on nothing: their facts decide, or else a subject that is nearly as likely."""
        if self.takes_facts(SCREENING):
            return replace(ask, route=SCREENING)
        if odds.best in (DETAIL, UNSURE_REPLY) and self.context.open_subject:
            return replace(ask, route=self.context.open_subject, follows_up=True)
        route = max(sorted(load_subjects().keys() - DECLINED), key=odds.__getitem__)
        has_evidence = "short" not in self.clues or "ours" in self.clues
        return replace(ask, route=route if has_evidence and odds[route] >= UNSURE / 2 else None)

    def _further(self, words: str, routed: "Routed", whole: Odds) -> list[Ask]:
        """One that leans on the others adds nothing; one that cannot be placed is named as unanswered."""
        odds = self._odds(routed, alone=True)
        if odds.best in LEANING:
            return []
        blend = Odds({route: odds[route] ** (1 - ITS_STORY) * whole[route] ** ITS_STORY for route in odds})
        blend = blend.normalised()
        is_clear = blend[blend.best] >= 2 * UNSURE and blend.best not in (*DECLINED, *LEANING)
        return [Ask(blend.best if is_clear else None, words, routed.vector, _shared_out(blend, routed))]

    def _also_asked(self, first: Ask) -> list[Ask]:
        """In a question that lists what it wants, each thing listed for which the facts are there."""
        message, clues = self.message, self.clues
        asking = [s for s in message.sentences if message.is_question(s) or s == message.sentences[-1]]
        lists = any(message.has("several", sentence) for sentence in asking)
        has_facts = {"fee": "project" in clues, SCREENING: "project" in clues}
        has_facts |= {route: f"{event}_date" in clues for route, event in CLOCKS.items()}
        return [
            replace(first, route=route, labels=Odds(), act=None)
            for route, pattern in group("also_asked").items()
            if has_facts.get(route, f"{route}_facts" in clues)
            and lists
            and any(pattern.search(message.words, s.start, s.end) for s in asking)
        ]


def _shared_out(routes: Odds, routed: "Routed") -> Odds:
    """Each route's odds, divided among its labels as the router divides them."""
    names, route_of = routes_of_labels()
    shares = routed.within * np.array([routes[name] for name in names])[route_of]
    return Odds(zip(load_labels(), shares.tolist(), strict=True))


def _handed_to(subject: str, act: str) -> str:
    """An act may be another subject's question, as "how much?" is the fee after a permit."""
    entry = load_subjects().get(subject)
    link = entry.acts.get(act) if entry else None  # type: ignore[call-overload]
    return link if link and point_at(link) is None else subject


def _in_order(asks: list[Ask]) -> list[Ask]:
    """Each subject once, and the project first, since a fee or a date may rest on it."""
    once = list(
        {(ask.route, ask.route in (None, LOOKUP) and ask.words): ask for ask in reversed(asks)}.values()
    )[::-1]
    once.sort(key=lambda ask: min(at for at, each in enumerate(asks) if each.route == ask.route))
    if screening := [ask for ask in once if ask.route == SCREENING]:
        return [*screening, *(ask for ask in once if ask.route not in (SCREENING, *WHO_NEEDS_ONE))]
    return once
