"""Set what a message tells against the project so far. The linker says which part each thing is about."""

from dataclasses import dataclass, replace

from assistant.case import Kind, Part, RemovePart
from assistant.case.parts import STATING
from assistant.case.review import all_dug
from assistant.case.words import left_out
from assistant.reading.context import Asked
from assistant.reading.draft import Draft, cannot_hold
from assistant.reading.linker import ALL, NEW, WITHIN
from assistant.reading.merging import could_be, is_kin, renamed, resized
from assistant.reading.naming import same_name
from assistant.reading.odds import NONE, Odds
from assistant.reading.parts import Description, describe
from assistant.reading.pointing import changes_in, counts_in, drops_in
from assistant.reading.sizes import read_sizes
from assistant.reading.told import Told, has_figures
from assistant.rules.facts import Fact
from assistant.rules.ranges import ZERO, Range

# The odds from which each is done unasked. Whatever lessens the project needs the most.
_IGNORES, _LESSENS, _ADDS, _REVISES = 0.85, 0.75, 0.7, 0.5
_MAY_DROP, _MAY_BE_NEW, _MAY_BE_MORE = 0.25, 0.25, 0.12
_IN_A_SWAP, _IN_A_CORRECTION = 10, 0.25  # the weight of a new part
_NEXT_TO_NONE = 1e-9
_ALL_OF_IT, _MAY_ADD, _TAGGED, _PLAINLY = 0.35, 0.4, 0.6, 0.8  # the odds of a message's tags


@dataclass
class Revision(Draft):
    in_question: Part | None = None  # as it was before a change that gives no new size

    def read(self) -> Description:
        case, aside = self.context.case, left_out(self.context.case)
        sizes = read_sizes(self.tagged, case, case.part(self.context.focus))
        said = describe(self.tagged, sizes, aside[-1].size if aside else None)
        if not case.parts:
            self._begin(said)
        elif any(map(self._unsettles, changes_in(self.tagged, said, case))):
            return Description()
        elif aside and self.tagged.tags["all"] > _ALL_OF_IT and not said.sizes_work:
            self._dig_all_of(aside[-1])
        else:
            self._revise(said)
        return said

    def _begin(self, said: Description) -> None:
        is_alone = sum(part.is_work or part.kind is Kind.TOTAL for part in said.sized) == 1
        for told in _in_order(said):
            if not self._answers(told):
                self.add(replace(told, in_total=None) if is_alone and has_figures(told) else told)
        if said.sizes_work and self.tagged.tags["adds"] > _MAY_ADD:  # to work that was never told
            self.add(Told(Kind.UNPLACED, in_total=False))

    def _revise(self, said: Description) -> None:
        total = self.context.case.entry(Kind.TOTAL)
        if total and total.area == ZERO and (said.unsized or said.sizes_work):
            self.commands.append(RemovePart(total.id))
        for told in drops_in(self.tagged, said, self.context.case):
            self._drop(told, is_swap=said.sizes_work or bool(said.unsized))
        for told in _in_order(said):
            if not (len(said.sized) == 1 and self._answers(told)):
                (self._size if has_figures(told) else self._name)(told)
        for told in counts_in(self.tagged, said):
            odds = self.odds(told)
            if odds[odds.best] > _LESSENS and (part := self.part(odds.best)):
                self.change(part, count=told.count)

    def _answers(self, told: Told) -> bool:
        """A size with no words of its own answers the question on screen, where that is a narrow one."""
        asked = self.context.asked
        is_bare = told.kind is Kind.UNPLACED and has_figures(told) and not told.name
        if not (asked and is_bare) or self.commands or self.tagged.tags.of("corrects", "adds") > _TAGGED:
            return False
        kind, part = STATING.get(asked.fact), self.context.case.part(asked.part_id)
        work = self.context.case.work
        waiting = [str(each.id) for each in work if not (has_figures(each) or each.in_total)]
        if part is None and kind is Kind.TOTAL and waiting:
            answers = [*waiting, ALL] if told.area else waiting  # a length and a width are of one thing
            part = self.part(max(answers, key=self.odds(told).__getitem__))
        if part:
            self.resize(part, told)
        elif kind and told.size.is_known and not (kind is Kind.TOTAL and cannot_hold(told, work)):
            self.state(replace(told, kind=kind, might_be=()))
        return bool(self.commands)

    def _size(self, told: Told) -> None:
        odds = self.odds(told)
        if odds.pop(NONE, 0) > _IGNORES or self._only_repeats(told):
            return
        odds = self._weighed(odds, told)
        best = self.part(odds.best)
        if told.kind is Kind.TOTAL and min(odds[NEW], self.tagged.tags["adds"]) > _MAY_BE_NEW:
            self.add(replace(told, kind=Kind.EARTHWORK, might_be=(Kind.TOTAL,)), is_apart=True)
        elif told.kind is Kind.TOTAL or (told.about.fact and not (best and best.is_work)):
            self.state(told)
        elif odds.best == ALL and told.size.is_known:
            self.state(replace(told, kind=Kind.TOTAL, name="", might_be=()))
        elif best and odds[odds.best] > self._odds_to_resize(best, told):
            self.resize(best, told)
        else:
            self._add_size(told, odds)

    def _add_size(self, told: Told, odds: Odds) -> None:
        rival = self._likeliest_sized(odds)
        if rival is None and told.kind is Kind.EARTHWORK and self._may_answer_with_a_total:
            self.add(replace(told, might_be=(*told.might_be, Kind.TOTAL)))
        elif odds[NEW] > _ADDS or rival is None or not told.is_work:
            self.add(told, is_apart=odds[NEW] > _ADDS)
        elif rival.size != told.size:
            self.add(replace(told, might_replace=rival.id))

    def _odds_to_resize(self, old: Part, told: Told) -> float:
        """Work that is told afresh, with no sign of a correction, never overwrites a size unasked."""
        if not old.size.is_known:
            return 0
        is_afresh = told.kind is not Kind.UNPLACED and not same_name(told.name, old) and old.size != told.size
        if is_afresh and self.tagged.tags.of("corrects", "whatif") < _MAY_BE_NEW:
            return 1
        lessens = replace(old, **resized(old, told, self.tagged.message)).size.low < old.size.low
        return _LESSENS if lessens else _REVISES

    def _only_repeats(self, told: Told) -> bool:
        """A listed figure is said again, with no sure role of its own."""
        is_aside = told.kind is Kind.LEFT_OUT and self.tagged.tags["whatif"] > _TAGGED
        is_plain = (told.kind is Kind.UNPLACED and not told.name) or is_aside
        is_listed = told.size.is_known and any(part.size == told.size for part in self.context.case.parts)
        return is_plain and is_listed and self.tagged.tags["adds"] < _MAY_BE_NEW

    def _weighed(self, odds: Odds, told: Told) -> Odds:
        """Work that is sized after a drop tends to be new, and a correction tends not to be."""
        tags = self.tagged.tags
        leaning = min(1, _IN_A_CORRECTION + tags["adds"] + 1 - max(tags["corrects"], tags["whatif"]))
        possible = [name for name in odds if could_be(self.part(name), told, tags["corrects"] > _TAGGED)]
        new = odds[NEW] * (_IN_A_SWAP if self.has_dropped else leaning) + _NEXT_TO_NONE
        return Odds({name: odds[name] for name in possible} | {NEW: new}).normalised()

    @property
    def _may_answer_with_a_total(self) -> bool:
        return self.context.asked == Asked(Fact.DISTURBED) and self.tagged.tags["adds"] < _TAGGED

    def _likeliest_sized(self, odds: Odds) -> Part | None:
        parts = map(self.part, sorted(odds, key=odds.__getitem__, reverse=True)[:2])
        return next((part for part in parts if part and part.size.is_known), None)

    def _name(self, told: Told) -> None:
        """Work with no size is new, lies within the rest, or tells what an earlier part is."""
        odds, message, tags = self.odds(told), self.tagged.message, self.tagged.tags
        if all(map(message.is_question, message.sentences)) and tags.of("corrects", "adds") < _PLAINLY:
            # A mere question says nothing of what a part is.
            odds = Odds({NEW: odds[NEW], NONE: 1 - odds[NEW]})
        best = self.part(odds.best)
        if self._may_be_more(told, odds) or (best and not best.is_work and not best.about.fact):
            self.add(replace(told, in_total=None if told.at else told.in_total), is_apart=odds[NEW] > _ADDS)
        elif best and is_kin(best, told):
            self.change(best, **renamed(best, told, tags.of("corrects", "whatif") > 0.4))
        elif odds.best != NONE and told.kind not in (Kind.EARTHWORK, Kind.UNPLACED):
            self.add(replace(told, in_total=True))

    def _may_be_more(self, told: Told, odds: Odds) -> bool:
        """A message that adds or swaps work must leave something more on the list."""
        covered = odds[WITHIN] if self.tagged.tags["adds"] > _TAGGED else 1 - odds[NONE] * self.has_dropped
        is_lost = covered < 0.5 and all(isinstance(each, RemovePart) for each in self.commands)
        return is_lost or odds[NEW] > (_MAY_BE_NEW if told.at else _MAY_BE_MORE)

    def _drop(self, told: Told, is_swap: bool) -> None:
        """A total that held the dropped work is then only a ceiling, unless other work takes its place."""
        odds, total = self.odds(told), self.context.case.entry(Kind.TOTAL)
        for part in (part for name in odds if odds[name] > _MAY_DROP and (part := self.part(name))):
            is_sure = odds[str(part.id)] > (_LESSENS if has_figures(part) else _REVISES)
            if not (is_sure and self.tagged.tags["drops"] > _TAGGED):
                self.change(part, might_be=(Kind.LEFT_OUT,) * (part.kind is not Kind.LEFT_OUT))
                continue
            self.commands.append(RemovePart(part.id))
            if total and part.in_total and not is_swap:
                self.change(total, area=Range(high=total.size.high), length=None, width=None)
            elif part.in_total and not (has_figures(part) or total or is_swap):
                # The digging for it may be a part of its own.
                for dug in (each for each in self.context.case.work if each.kind is Kind.EARTHWORK):
                    self.change(dug, might_be=(Kind.LEFT_OUT,) * has_figures(dug))

    def _unsettles(self, told: Told) -> bool:
        odds = self.odds(told)
        if odds[NONE] < 1 - _REVISES and (part := self._likeliest_sized(odds)):
            self.change(part, area=None, length=None, width=None, count=1)
            self.in_question = part
        return self.in_question is not None

    def _dig_all_of(self, aside: Part) -> None:
        """The digging that had no size is the ground that is now counted."""
        digging = (part for part in self.context.case.work if part.kind in (Kind.EARTHWORK, Kind.UNPLACED))
        self.commands += [
            all_dug(aside),
            *(RemovePart(part.id) for part in digging if not part.size.is_known),
        ]


def _in_order(said: Description) -> list[Told]:
    """A total takes in the parts before it, but not work that is said to be left out of it."""
    return sorted(
        [*said.sized, *said.unsized],
        key=lambda told: 2 if told.kind is Kind.UNPLACED and not has_figures(told) else bool(told.about.fact),
    )
