"""Decide what a message asks: one subject, several, an act on the subject in hand, or nothing clear."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from assistant.law.subjects import load_subjects, point_at
from assistant.reading.context import Context
from assistant.reading.message import Message
from assistant.reading.odds import Odds
from assistant.reading.routes import (
    ACTS,
    CLOCKS,
    DECLINED,
    DETAIL,
    LEANING,
    LOOKUP,
    OTHER_PERMIT,
    RECAP,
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

NearestPoint = Callable[[str, "Vectors", str], tuple[str, float]]

UNSURE = 0.12  # below this the likely questions are offered, and none is answered
SURE, CERTAIN = 0.6, 0.9
PLAIN_POINT, LIKELY_POINT = 0.5, 0.3  # how near a follow-up must be to a point of the subject in hand
STAYS_ON = 3  # the weight of the subject in hand, for a message that has facts for it
NEARBY = 2.5  # and, for any message, of that subject and its related ones
MOST_QUESTIONS = 5
_FAMILIARITY = (("familiar",), ("unfamiliar",), ("unfamiliar", "foreign"))  # by the count of foreign words


@dataclass(frozen=True)
class Ask:
    route: str | None  # None where the reading abstains
    words: str
    vector: "Vectors"
    act: str | None = None
    follows_up: bool = False
    is_point: bool = False  # it asks for one narrow point of the subject in hand
    again: bool = False  # an earlier question, put again because its facts have changed
    rivals: tuple[str, ...] = ()  # the likeliest subjects, to offer as buttons


def questions_in(message: Message) -> list[Span]:
    """Each sentence that asks, cut where it asks a second thing."""
    spans: list[Span] = []
    for sentence in message.sentences:
        if message.is_question(sentence) or message.has("question_anywhere", sentence):
            joins = [match.start() for match in message.find("second_question", sentence)]
            cuts = [at for at in joins if message.has("question_word", Span(sentence.start, at))]
            spans += map(Span, [sentence.start, *cuts], [*cuts, sentence.end])
    return [span for span in spans if span != message.whole][:MOST_QUESTIONS]


@dataclass(frozen=True)
class Chooser:
    message: Message
    context: Context
    clues: Collection[str]
    takes_facts: Callable[[str], bool]
    nearest_point: NearestPoint

    def choose(self, whole: "Routed", questions: Sequence[tuple[str, "Routed"]]) -> list[Ask]:
        """The whole message decides the first; each further question then speaks for itself."""
        odds = self._odds(whole)
        own = [(words, routed, self._odds(routed, alone=True)) for words, routed in questions]
        telling = [each for _, _, each in own if each.best not in (*LEANING, *DECLINED)]
        is_not_ours = odds.of(*DECLINED) > CERTAIN
        odds = _blended(odds, telling[0]) if telling and not is_not_ours else odds
        first = self._first(odds, whole.vector if len(own) != 1 else own[0][1].vector)
        if first.route == LOOKUP:  # the question alone may not name what is looked up
            first = replace(first, vector=whole.vector)
        if first.route in WHO_NEEDS_ONE and not {"project", "a_division"}.isdisjoint(self.clues):
            first = replace(first, route=SCREENING, is_point=False)
        if first.route in (*DECLINED, "utility_bill"):
            return [first]
        further = [ask for each in own for ask in self._further(*each, odds)] if len(own) > 1 else []
        first = next(
            (replace(ask, follows_up=first.follows_up) for ask in further if ask.route == first.route), first
        )
        asks = [*([] if first in further else [first]), *further, *self._also_asked(first)]
        return _in_order(asks)

    def _odds(self, routed: "Routed", alone: bool = False) -> Odds:
        clues = {
            *(("in_context",) if alone else self.clues),
            *_FAMILIARITY[min(len(routed.foreign_words), 2)],
        }
        odds, subject = weighed(routed.scores, clues), self.context.open_subject
        if self.context.subject != SCREENING and (in_hand := load_subjects().get(self.context.subject or "")):
            odds.update(
                {route: NEARBY * odds[route] for route in (self.context.subject or "", *in_hand.related)}
            )
        if not alone and subject and self.takes_facts(subject):
            asks_anew = self.message.has("question_word") and "supposes" not in clues and subject != SCREENING
            weight = 1 if asks_anew else STAYS_ON ** (1 + ("supposes" in clues and "short" in clues))
            odds[subject] = weight * (odds[subject] + odds.pop(DETAIL, 0) + odds.pop(VAGUE, 0))
        return odds.normalised()

    def _first(self, odds: Odds, vector: "Vectors") -> Ask:
        best, context = odds.best, self.context
        rivals = tuple(sorted(load_subjects().keys() - DECLINED, key=lambda name: (-odds[name], name))[:3])
        ask = Ask(best, self.message.text, vector, follows_up=best == context.open_subject, rivals=rivals)
        if ask.follows_up and self.takes_facts(best):
            return ask
        if subject := self._point_in_hand(odds, vector):
            return replace(ask, route=subject, follows_up=True, is_point=True)
        if best in ACTS and context.subject:
            return replace(ask, route=_handed_to(context.subject, best), act=best, follows_up=True)
        if best in LEANING:
            return self._without_a_subject(ask, odds)
        if odds[best] >= UNSURE or best in DECLINED:
            return ask
        return replace(ask, route=SCREENING if "project" in self.clues else None)

    def _point_in_hand(self, odds: Odds, vector: "Vectors") -> str | None:
        """A follow-up near a point of the subject in hand, unless it is surely about something else."""
        if self.context.subject not in load_subjects() or "project" in self.clues or self.message.dates:
            return None
        subject, nearness = self.nearest_point(self.context.subject or "", vector, self.message.text)
        best = odds.best
        if best in (OTHER_PERMIT, RECAP) and odds[best] > SURE and self.context.subject == SCREENING:
            return None
        if odds[best] > CERTAIN and best not in (*LEANING, LOOKUP, subject):
            return None
        return subject if self._outweighs(odds, subject, nearness) else None

    def _outweighs(self, odds: Odds, subject: str, nearness: float) -> bool:
        best, is_short = odds.best, "short" in self.clues
        is_at_hand, leans = (
            subject == self.context.subject != SCREENING,
            is_short and self.message.has("pronoun"),
        )
        if nearness >= PLAIN_POINT:
            return best in LEANING or odds[subject] > odds[best] / 8 or (is_short and is_at_hand)
        bar = SURE if leans and best not in ACTS else SURE / 2
        is_claimed = odds[best] > bar and not (leans and best == LOOKUP)
        return nearness >= LIKELY_POINT and not is_claimed and (is_at_hand or odds[subject] > 0.03)

    def _without_a_subject(self, ask: Ask, odds: Odds) -> Ask:
        """Words that lean on nothing: their facts decide, or else a subject that is nearly as likely."""
        other = self.context.open_subject not in (None, SCREENING) and self.context.open_subject
        is_claimed = other and self.takes_facts(other) and "project" not in self.clues
        if self.takes_facts(SCREENING) and not is_claimed and not self.message.dates:
            return replace(ask, route=SCREENING)
        if odds.best in (DETAIL, UNSURE_REPLY) and self.context.open_subject:
            return replace(ask, route=self.context.open_subject, follows_up=True)
        route = ask.rivals[0]
        has_evidence = "short" not in self.clues or "names_a_permit" in self.clues or "ours" in self.clues
        return replace(ask, route=route if has_evidence and odds[route] >= UNSURE / 2 else None)

    def _further(self, words: str, routed: "Routed", odds: Odds, whole: Odds) -> list[Ask]:
        """One that leans on the others adds nothing; one that cannot be placed is named as unanswered."""
        if odds.best in LEANING or len(words.split()) < 3:
            return []
        blend = _blended(odds, odds, odds, whole)
        is_clear = blend[blend.best] >= 2 * UNSURE and blend.best not in (*DECLINED, *LEANING)
        return [Ask(blend.best if is_clear else None, words, routed.vector)]

    def _also_asked(self, first: Ask) -> list[Ask]:
        """In a question that lists what it wants, each thing listed for which the facts are there."""
        message, clues = self.message, self.clues
        asking = [s for s in message.sentences if message.is_question(s) or s == message.sentences[-1]]
        lists = any(message.has("several", sentence) for sentence in asking)
        has_facts = {"fee": "project" in clues, SCREENING: "project" in clues}
        has_facts |= {
            route: f"{event}_date" in clues or (event == "received" and "complete_date" in clues)
            for route, event in CLOCKS.items()
        }
        return [
            replace(first, route=route, act=None)
            for route, pattern in group("also_asked").items()
            if has_facts.get(route, f"{route}_facts" in clues)
            and (lists or route == SCREENING)
            and any(pattern.search(message.words, s.start, s.end) for s in asking)
        ]


def _blended(*all_odds: Odds) -> Odds:
    blend = Odds(dict.fromkeys(all_odds[0], 1.0))
    for odds in all_odds:
        blend.update({route: share * odds[route] ** (1 / len(all_odds)) for route, share in blend.items()})
    return blend.normalised()


def _handed_to(subject: str, act: str) -> str:
    """An act may be another subject's question, as "how much?" is the fee after a permit."""
    entry = load_subjects().get(subject)
    link = entry.acts.get(act) if entry and act not in entry.points else None  # type: ignore[call-overload]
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
