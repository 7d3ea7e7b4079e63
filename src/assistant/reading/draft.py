"""One message's commands as they build up, and the list as they would leave it."""

from dataclasses import dataclass, field, replace
from typing import Any

from assistant.case import AddPart, Case, ChangePart, Command, Ground, Kind, Part, RemovePart, apply
from assistant.case.totals import floor_of
from assistant.reading.context import Context
from assistant.reading.linker import Link, Reference
from assistant.reading.merging import resized
from assistant.reading.naming import wording_at
from assistant.reading.odds import Odds
from assistant.reading.tagger import Tagged
from assistant.reading.told import Told, has_figures


@dataclass
class Draft:
    tagged: Tagged
    context: Context
    link: Link
    commands: list[Command] = field(default_factory=list)
    wordings: dict[int, frozenset[str]] = field(default_factory=dict)  # of the parts that it tells of

    @property
    def case(self) -> Case:
        return apply(self.context.case, self.commands)

    @property
    def has_dropped(self) -> bool:
        return any(isinstance(each, RemovePart) for each in self.commands)

    def odds(self, told: Told) -> Odds:
        """Among the earlier parts, as the message's earlier words have left them."""
        before, now = self.context.case, self.case
        now = replace(now, parts=tuple(part for part in now.parts if before.part(part.id)))
        changed = {part.id for part in before.parts if part != now.part(part.id)}
        return self.link(Reference(told, self.tagged, replace(self.context, case=now), changed))

    def part(self, name: str) -> Part | None:
        return self.case.part(int(name)) if name.isdigit() else None

    def change(self, part: Part, **changes: Any) -> None:
        if apply(self.case, [ChangePart(part.id, changes)]).part(part.id) != part:
            self.commands.append(ChangePart(part.id, changes))

    def add(self, told: Told, is_apart: bool = False) -> None:
        """A size with no words of its own is taken for digging, or else in acres it may be the lot."""
        if told.kind is Kind.UNPLACED and has_figures(told):
            may_be_the_lot = told.unit == "acre" and not self.context.case.parts
            told = replace(
                told, kind=Kind.EARTHWORK, might_be=(Kind.LOT,) if may_be_the_lot else told.might_be
            )
        if is_apart and not told.in_total:
            told = replace(told, in_total=False if self.context.case.entry(Kind.TOTAL) else told.in_total)
        self.commands.append(AddPart(replace(told, in_surface=False if is_apart else None)))
        self._note(self.case.last_id, told)

    def _note(self, part_id: int, told: Told) -> None:
        if told.at:
            earlier = self.context.wordings.get(part_id, frozenset())
            self.wordings[part_id] = earlier | wording_at(self.tagged, told.at)

    def resize(self, part: Part, told: Told) -> None:
        self.change(part, **resized(part, told, self.tagged.message))
        self._note(part.id, told)

    def state(self, total: Told) -> None:
        """A total that is less than the digging told before takes the place of its figures."""
        dug = [old for old in self.context.case.parts if old.about.ground in (Ground.SOIL, Ground.REPLACED)]
        if total.kind is Kind.TOTAL and cannot_hold(total, dug):
            for old in dug:
                self.change(old, area=None, length=None, width=None, count=1)
        self.add(total)


def cannot_hold(total: Part, parts: list[Part]) -> bool:
    return total.size.at_least(floor_of(parts).low) is False
