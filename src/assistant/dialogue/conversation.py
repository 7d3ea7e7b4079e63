"""One person's conversation: its case, its buttons, what-ifs and starting over."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date

from assistant.case import Case, Command, Reset, SetDate, Unplaced, apply
from assistant.case.totals import project_of, with_project
from assistant.dialogue import MAX_MESSAGE
from assistant.dialogue.answer import Answer
from assistant.dialogue.asking import EVERYTHING
from assistant.dialogue.languages import foreign_reply
from assistant.dialogue.proposing import THAT_IS_RIGHT, read_back
from assistant.dialogue.replies import is_label, offer_for, says_only
from assistant.dialogue.responder import Responder
from assistant.dialogue.state import Offer, Reply, State, with_paperwork_of
from assistant.dialogue.text import text_request
from assistant.dialogue.turns import take_turn
from assistant.dialogue.wording import with_more
from assistant.law.voice import Asker
from assistant.reading import labels
from assistant.reading.choosing import Ask
from assistant.reading.clues import FRAGMENT
from assistant.reading.context import Context
from assistant.reading.message import Message
from assistant.reading.odds import Odds
from assistant.reading.proposals import Adviser, as_proposed, query_for
from assistant.reading.reader import Reading
from assistant.reading.routes import LOOKUP, SCREENING, START_OVER
from assistant.reading.site import read_permits
from assistant.reading.tagger import Tagged
from assistant.rules import Permit, PermitDates, Project
from assistant.staff import Records

_MOST_FIGURES = 20
_START_OVER = "Start over"
_SUPPOSED = "That is only a what-if; the facts stay as they were."
_FRESH = Answer(
    kind="question", text="Starting fresh: I have cleared everything. What is the project, or the question?"
)
_KEEP_IT = "Keep that change"


class Dialogue:
    def __init__(
        self,
        responder: Callable[[], Responder],
        records: Callable[[], Records],
        today: Callable[[], date],
        adviser: Adviser | None = None,
    ) -> None:
        self._responder, self._records, self._today = responder, records, today
        self._adviser = adviser
        self._proposed: tuple[Reading, State, str, bool] | None = None  # a turn that waits for a yes
        self._state = State()
        self._supposed: State | None = None  # the last what-if, whose question may still be answered
        self._said: set[str] = set()  # each note is given once
        self.customer = 0  # goes up each time that everything is cleared

    @property
    def case(self) -> Case:
        return self._state.context.case

    @case.setter
    def case(self, case: Case) -> None:
        if with_paperwork_of(case, self.case) != case:
            # A confirmation is of the list that was shown; the other buttons name their parts by id.
            offers = {label: each for label, each in self._state.offers.items() if label != EVERYTHING}
            self._state, self._supposed, self._proposed = replace(self._state, offers=offers), None, None
        elif self._supposed:
            self._supposed = self._supposed.with_case(with_paperwork_of(case, self._supposed.context.case))
        self._state = self._state.with_case(case)

    def send(self, *commands: Command) -> None:
        """Change the case as a field or a button does. The question on screen still stands."""
        self.case = apply(self.case, commands)

    @property
    def project(self) -> Project:
        return project_of(self.case)

    @project.setter
    def project(self, project: Project) -> None:
        """Facts that a program sets are confirmed."""
        self.case = with_project(self.case, project)

    @property
    def dates(self) -> PermitDates:
        return self.case.dates

    @dates.setter
    def dates(self, dates: PermitDates) -> None:
        self.send(*(SetDate(*each) for each in vars(dates).items()))

    @property
    def permit(self) -> Permit | None:
        return self._state.context.permit

    @property
    def asker(self) -> Asker:
        return self._state.asker

    @asker.setter
    def asker(self, asker: Asker) -> None:
        self._state = replace(self._state, asker=asker)

    @property
    def out_of_date(self) -> bool:
        """The last answer rests on a case that has changed since."""
        return self._state.is_out_of_date

    def refresh(self) -> Answer:
        """The last answer worked out again, which is then the question on screen."""
        self._supposed = None
        return self._take(self._after_offer("", Offer(route=self._state.context.subject)), self._state)

    def reset(self) -> None:
        self._state, self._supposed, self._said = State(Context(apply(self.case, [Reset()]))), None, set()
        self._proposed = None
        self.customer += 1

    def ask(self, message: str) -> Answer:
        state, proposed = self._supposed or self._state, self._proposed
        self._state, self._proposed = replace(self._state, shown=None), None
        if refusal := self._refusal(message):
            return refusal
        if proposed and (is_label(message, THAT_IS_RIGHT) or says_only(message, "yes")):
            return self._take(*proposed)
        if self._supposed and is_label(message, _KEEP_IT):
            self._state, self._supposed = self._supposed, None
            return self.refresh()
        if offer := offer_for(message, state):
            return self._take(self._after_offer(message, offer), state, supposes=state is self._supposed)
        responder = self._responder()
        return self._from_the_text(message) or self._read(responder, message)

    def _refusal(self, message: str) -> Answer | None:
        if not re.search(r"\w", message):
            text = "Your message is empty or has no words. Tell me about your project, or ask a question."
        elif len(message) > MAX_MESSAGE:
            sizes = f"{len(message):,} characters, and the limit is {MAX_MESSAGE:,}"
            text = f"Your message is too long: {sizes}. Please shorten it."
        else:
            return foreign_reply(message, self._records().law_on(self._today()))
        return Answer(kind="out_of_scope", text=text)

    def _from_the_text(self, message: str) -> Answer | None:
        state, law = self._state, self._records().law_on(self._today())
        in_hand = (
            [each.clause_id for each in state.last.answer.citations if each.clause_id] if state.last else []
        )
        if answer := text_request(message, in_hand, law, is_browsing=state.is_browsing):
            context = replace(state.context, subject=LOOKUP, said=labels.after(state.context.said, LOOKUP))
            self._state = replace(state, context=context, last=Reply(answer), last_ask=None, is_browsing=True)
        return answer

    def _start_over(self) -> Answer:
        self.reset()
        return _FRESH

    def _read(self, responder: Responder, message: str) -> Answer:
        heard = responder.reader.hear(message)
        tagged = heard.tagged
        if aside := self._before_reading(tagged.message):
            return aside
        state = self._supposed if self._supposed and _carries_on(self._supposed, tagged) else self._state
        reading = responder.reader.understand(heard, state.context, self._today())
        if reading.asks[0].route == START_OVER:
            return self._ask_first(Offer((Reset(),), START_OVER))
        supposes = reading.supposes or state is self._supposed
        answer = self._take(reading, state, message, supposes)
        is_unsure = not answer.understood or bool(self._state.shown and self._state.shown.is_a_doubt)
        if is_unsure and self._adviser and (proposal := self._adviser(query_for(message, tagged))):
            advised = replace(heard, tagged=as_proposed(tagged, proposal))
            reading = responder.reader.understand(advised, state.context, self._today(), proposal.route)
            self._proposed = reading, state, message, supposes
            return read_back(reading, state.context.case, answer)
        return answer

    def _before_reading(self, message: Message) -> Answer | None:
        if len(message.quantities) + len(message.dates) > _MOST_FIGURES:
            self.send(Unplaced())
            text = f"That has more than {_MOST_FIGURES} figures, too many for me to keep apart."
            return Answer(kind="question", text=f"{text} What are the totals?")
        if message.is_only("reset"):
            return self._start_over()
        if self.customer and message.has("earlier_customer"):
            self.reset()
            text = "I keep nothing about an earlier customer. What was that project?"
            return Answer(kind="question", text=text)
        return None

    def _ask_first(self, offer: Offer) -> Answer:
        self._state = replace(self._state, offers=self._state.offers | {_START_OVER: offer})
        return Answer(
            kind="question", text="Shall I clear everything and start over?", options=(_START_OVER,)
        )

    def _after_offer(self, label: str, offer: Offer) -> Reading:
        """A button's commands, and the last question to be answered again."""
        state = self._supposed or self._state
        route = offer.route or state.context.open_subject or SCREENING
        last = state.last_ask if state.last_ask and state.last_ask.route == route else None
        ask = last or Ask(route, label or route, self._responder().reader.router.vector(label))
        site = Context().site if Reset() in offer.commands else state.context.site
        return Reading(
            Message.parse(""),
            (replace(ask, follows_up=True, labels=Odds(), act=None, again=True),),
            offer.commands,
            site,
        )

    def _take(self, reading: Reading, state: State, message: str = "", supposes: bool = False) -> Answer:
        """A what-if is a turn whose facts are not kept, unless there were none before."""
        if Reset() in reading.commands:
            self.reset()
            state, supposes = self._state, False
        if reading.asks[0].route == START_OVER:
            return _FRESH
        responder = self._responder()
        after = take_turn(responder, message, reading, state, self._today(), self._records())
        answer, kept = after.shown.answer if after.shown else None, self._state.context
        assert answer
        self._supposed = after if supposes and _overwrites(kept, after.context) else None
        if self._supposed:
            answer = with_more(answer, _SUPPOSED, options=(*answer.options, _KEEP_IT))
            context = replace(
                after.context, case=kept.case, site=kept.site, asked=kept.asked, wordings=kept.wordings
            )
            after = replace(after, context=context, offers={}, answered_for=kept.case)
        self._state = after
        fresh = tuple(note for note in answer.notes if note and note not in self._said)
        self._said.update(fresh)
        return answer.model_copy(update={"notes": fresh})


def _carries_on(supposed: State, tagged: Tagged) -> bool:
    """A reply to the what-if's question, or one more change to it. Supposed fines build up."""
    message = tagged.message
    has_news = tagged.figures or tagged.mentions or message.dates or read_permits(message) or not message.asks
    is_a_reply = supposed.context.asked and tagged.tags.of("corrects", "adds") < 0.5
    is_for_real = tagged.tags["corrects"] > 0.5 and len(message.text.split()) > FRAGMENT
    goes_on = has_news and (is_a_reply or (message.opens_with("and_then") and not is_for_real))
    return bool(goes_on) and (tagged.tags["whatif"] < 0.5 or supposed.context.subject == "forfeiture")


def _overwrites(before: Context, after: Context) -> bool:
    empty = Context()
    pairs = [
        (before.case.parts, after.case.parts, before.case.has_project),
        (before.case.facts, after.case.facts, before.case.has_project),
        (
            (before.case.dates, before.case.extensions),
            (after.case.dates, after.case.extensions),
            before.case.dates != empty.case.dates,
        ),
        *(
            (
                getattr(before.site, name),
                getattr(after.site, name),
                getattr(before.site, name) != getattr(empty.site, name),
            )
            for name in ("rain", "cover", "violations")
        ),
    ]
    return any(had and old != new for old, new, had in pairs)
