"""Set what a message tells against the project so far: add a part, size one or correct one."""

from dataclasses import dataclass, field, replace
from typing import Any

from assistant.case import AddPart, ChangePart, Command, Ground, Kind, Part, RemovePart, apply
from assistant.case.parts import STATING
from assistant.case.totals import floor_of
from assistant.reading.context import Context
from assistant.reading.naming import same_name
from assistant.reading.parts import Description
from assistant.reading.sizes import MOST_OF_A_KIND
from assistant.reading.tagger import Tagged
from assistant.rules.facts import Fact
from assistant.rules.ranges import ZERO, Range

SURE = 0.85  # the share of the odds from which an addition or a correction is not asked about
_BUILT = (Ground.IMPERVIOUS, Ground.UNCLASSIFIED)
_EXPLAINS = {Kind.MAINTENANCE: Kind.REPAVING, Kind.UTILITY: Kind.TRENCH}  # the one says what the other is for
_EVEN = 0.06


def is_kin(one: Part, other: Part) -> bool:
    """Both are built, or both are ground that is worked."""
    return one.is_work and other.is_work and (one.about.ground in _BUILT) == (other.about.ground in _BUILT)


def figures_of(part: Part) -> dict[str, Any]:
    return {"area": part.area, "length": part.length, "width": part.width, "unit": part.unit}


@dataclass
class Revision:
    """Builds one message's commands. No earlier part is changed twice."""

    tagged: Tagged
    context: Context
    commands: list[Command] = field(default_factory=list)
    _taken: set[int] = field(default_factory=set)

    @property
    def earlier(self) -> list[Part]:
        return [part for part in self.context.case.parts if part.id not in self._taken]

    @property
    def _adds(self) -> float:
        """The odds of an addition as against a correction. With no sign of either, they are even."""
        tags = self.tagged.tags
        adds, corrects = (
            tags["adds"] + _EVEN,
            max(tags["corrects"], tags["whatif"] * (1 - tags["adds"])) + _EVEN,
        )
        return adds / (adds + corrects)

    def take_in(self, said: Description) -> None:
        if said.unsized or said.sizes_work:
            self._end_a_total_of_none()
        if not self.context.case.work and sum(p.is_work or p.kind is Kind.TOTAL for p in said.sized) == 1:
            said = replace(said, sized=tuple(replace(part, in_total=None) for part in said.sized))
        totals = [part for part in said.sized if part.about.fact]
        for part in said.sized:
            if part not in totals and not self._only_quotes(part, is_alone=len(said.sized) == 1):
                self._place(part)
        for part in sorted([*said.unsized, *totals], key=lambda part: part.kind is Kind.UNPLACED):
            (self._place if part in totals else self._name)(part)
        if not any(part.is_work or part.count > 1 for part in said.sized):
            self._recount(has_sizes=said.sizes_work)

    def _end_a_total_of_none(self) -> None:
        total = self.context.case.entry(Kind.TOTAL)
        if total and total.area == ZERO:
            self.commands.append(RemovePart(total.id))
            self.context = replace(self.context, case=apply(self.context.case, self.commands[-1:]))

    def _only_quotes(self, part: Part, is_alone: bool) -> bool:
        """An earlier figure, said again beside a new one or to ask about it."""
        message, tags = self.tagged.message, self.tagged.tags
        if not any(old.size == part.size for old in self.context.case.parts):
            return False
        is_plain = part.kind in (Kind.UNPLACED, Kind.LEFT_OUT) and not part.name
        only_asks = (
            all(map(message.is_question, message.sentences)) and tags.of("adds", "corrects", "whatif") < 0.3
        )
        may_be_more = part.kind is Kind.EARTHWORK and part.name
        return (is_plain and not is_alone) or (only_asks and not may_be_more)

    def named(self, name: str, among: list[Part]) -> Part | None:
        best = max(reversed(among), key=lambda part: same_name(name, part), default=None)
        return best if best and same_name(name, best) else None

    def in_focus(self, among: list[Part]) -> Part | None:
        """The part whose old figure is quoted, or else the one last talked about."""
        quoted = {quantity.value for quantity in self.tagged.message.quantities}
        ranked = sorted(among, key=lambda part: (part.size in quoted, part.id == self.context.focus, part.id))
        return ranked[-1] if ranked else None

    def change(self, part: Part, **changes: Any) -> None:
        self._taken.add(part.id)
        self.commands.append(ChangePart(part.id, changes))

    def remove(self, part: Part) -> None:
        self._taken.add(part.id)
        self.commands.append(RemovePart(part.id))

    def _add(self, part: Part, **changes: Any) -> None:
        """What is added later lies outside the earlier totals, as far as the words show."""
        outside = False if self._adds > SURE else None
        in_total = outside if part.in_total is None and self.context.case.entry(Kind.TOTAL) else part.in_total
        self.commands.append(AddPart(replace(part, in_total=in_total, in_surface=outside, **changes)))

    def _place(self, part: Part) -> None:
        if part.kind is Kind.UNPLACED:
            self._place_bare(part)
        elif part.is_work:
            self._place_work(part)
        elif twin := self._twin_in_another_role(part):
            self.change(twin, kind=part.kind, might_be=part.might_be)
        elif part.kind is Kind.TOTAL:
            self._state_total(part)
        elif not any(old.size == part.size for old in self.earlier if part.kind is Kind.LEFT_OUT):
            self._add(part)

    def _twin_in_another_role(self, part: Part) -> Part | None:
        """A figure that was counted as work, and is now said to be only the lot or what is there."""
        if part.kind not in (Kind.LOT, Kind.LEFT_OUT) or self.tagged.tags["corrects"] < 0.3:
            return None
        counted = (old for old in self.earlier if old.is_work or old.kind is Kind.TOTAL)
        is_plain = part.kind is Kind.LOT or bool(part.name)
        return next((old for old in counted if old.size == part.size and is_plain), None)

    def _state_total(self, total: Part) -> None:
        """A total that is less than the digging told before takes the place of its figures."""
        dug = [old for old in self.earlier if old.about.ground in (Ground.SOIL, Ground.REPLACED)]
        earlier = self.context.case.entry(Kind.TOTAL) or (dug and dug[-1].size.is_known)
        if earlier and self._adds > 0.6 and not self.tagged.message.has("total"):
            self._add(total, kind=Kind.EARTHWORK, might_be=(Kind.TOTAL,))
            return
        if total.size.at_least(floor_of(dug).low) is False:
            for old in dug:
                self.change(old, area=None, length=None, width=None, count=1)
        self._add(total)

    def _place_bare(self, part: Part) -> None:
        """A size with no words of its own answers the question on screen, or revises an earlier size."""
        asked, sized = self.context.asked, [old for old in self.earlier if has_figures(old)]
        named = self.named(part.name, self.earlier)
        alike = [old for old in sized if old.kind is not Kind.LOT or 2 * part.size.low > old.size.low]
        corrects = self.tagged.tags["corrects"] > 0.6 and bool(alike)  # a far smaller size is not the lot's
        if target := self._lacks_this_side(part) or named:
            self._resize(target, part)
        elif asked and not corrects and not self.commands and self._answers(part):
            return
        elif sized and self._adds < 0.6 and not (asked and self.commands):
            self._resize(self.in_focus(sized) or sized[-1], part)
        else:
            self._add_as_digging(part, sized)

    def _add_as_digging(self, part: Part, sized: list[Part]) -> None:
        rival = None if self._adds > SURE else self.in_focus(sized)
        might_be = (Kind.LOT,) if part.unit == "acre" and not sized else part.might_be
        self._add(part, kind=Kind.EARTHWORK, might_replace=rival and rival.id, might_be=might_be)

    def _answers(self, part: Part) -> bool:
        asked = self.context.asked
        waiting = [old for old in self.earlier if old.about.ground in _BUILT and not has_figures(old)]
        if target := self.context.case.part(asked.part_id) if asked else None:
            self._resize(target, part)
        elif waiting and part.area is None:  # a length and a width are of the thing that is built
            self._resize(waiting[0], part)
        elif asked and part.size.is_known and (kind := STATING.get(_AREA_ASKED.get(asked.fact, asked.fact))):
            self._place(replace(part, kind=kind, name="", might_be=()))
        else:
            return False
        return True

    def _lacks_this_side(self, part: Part) -> Part | None:
        if part.size.is_known:
            return None
        halves = [old for old in self.earlier if (old.length or old.width) and not old.size.is_known]
        return self.in_focus(halves or [old for old in self.earlier if old.length and self._adds < 0.6])

    def _place_work(self, part: Part) -> None:
        kin = [old for old in self.earlier if is_kin(old, part) or old.kind is Kind.UNPLACED]
        paved = (old for old in self.earlier if old.kind is Kind.PAVING and old.size.low > part.size.low)
        surface = self.context.case.entry(Kind.NEW_SURFACE) or next(filter(self.is_quoted, paved), None)
        if surface and part.kind is Kind.REPAVING and self._adds < 0.3:  # some of what was called new is not
            self.change(surface, area=Range(high=surface.size.high), length=None, width=None)
        if target := self._awaiting(part, kin) or self._of_the_same_size(part):
            self._resize(target, part)
        else:
            self._add_or_correct(part, [old for old in kin if has_figures(old)])

    def _awaiting(self, part: Part, kin: list[Part]) -> Part | None:
        """The earlier part that this one names, or whose missing size it gives."""
        named = self.named(part.name, kin)
        if named and (self._adds < 0.6 or not has_figures(named)):
            return named
        unsized = [old for old in kin if not has_figures(old) and _may_be_the_same(old, part)]
        return self._lacks_this_side(part) or (unsized[-1] if unsized and self._fills(unsized[-1]) else None)

    def _of_the_same_size(self, part: Part) -> Part | None:
        same = [old for old in self.earlier if old.size == part.size and _may_become(old, part)]
        if not same or self._adds >= 0.6:
            return None
        is_another = part.name and same[-1].name and is_kin(part, same[-1]) and self._adds > 0.3
        return None if is_another else same[-1]

    def _fills(self, unsized: Part) -> bool:
        """Digging that lies within a total has no size of its own to fill."""
        return not unsized.in_total or (unsized.about.ground in _BUILT and self._adds < 0.6)

    def _add_or_correct(self, part: Part, sized_kin: list[Part]) -> None:
        total = self.context.case.entry(Kind.TOTAL)
        rival = self.in_focus(sized_kin or ([total] if total and part.about.ground is Ground.SOIL else []))
        if rival is None:
            self._add_the_first(part)
            return
        is_another = part.name and (part.about.ground not in _BUILT or rival.name)
        if self._adds > SURE or part.in_total:
            self._add(part)
        elif self._adds < 1 - SURE and not is_another and (len(sized_kin) < 2 or self.is_quoted(rival)):
            self._resize(rival, part)
        else:
            self._add(part, might_replace=rival.id)

    def _add_the_first(self, part: Part) -> None:
        """The first digging may correct work of another kind, or be the total that was asked for."""
        others, asked = (
            [old for old in self.earlier if old.is_work and has_figures(old)],
            self.context.asked,
        )
        if self._adds < 0.3 and part.about.ground is Ground.SOIL and (other := self.in_focus(others)):
            self._add(part, might_replace=other.id)
        elif part.about.ground not in _BUILT and asked and asked.fact is Fact.DISTURBED and self._adds <= 0.6:
            self._add(part, might_be=(*part.might_be, Kind.TOTAL))
        else:
            self._add(part)

    def is_quoted(self, part: Part) -> bool:
        return any(quantity.value == part.size for quantity in self.tagged.message.quantities)

    def _resize(self, old: Part, new: Part) -> None:
        """A part that grows may no longer fit within the totals that held it."""
        changes = figures_of(new) if new.size.is_known else _with_side(old, new)
        if new.count > 1 or not (self.tagged.message.has("each") or new.length or new.width):
            changes["count"] = new.count
        if new.kind is not Kind.UNPLACED and old.about.fact is None and _says_more(new, old):
            changes |= {
                "kind": new.kind,
                "name": new.name or old.name,
                "room": new.room,
                "might_be": new.might_be,
            }
        elif new.kind is Kind.EARTHWORK and old.about.ground is Ground.SOIL:  # a strip torn up needs no room
            changes["room"] = 0
        if old.size.is_known and new.size.low > old.size.low and not new.in_total:
            changes |= {"in_total": None, "in_surface": None}
        self.change(old, **changes)

    def _name(self, part: Part) -> None:
        """Work with no size is new, or tells what an earlier part is."""
        kin = self._kin_that_stay(part)
        known = self.named(part.name, kin) or next((old for old in kin if old.kind is part.kind), None)
        adds, corrects = (
            self.tagged.tags["adds"] > 0.25,
            self.tagged.tags.of("corrects", "whatif") > 0.4 and not part.in_total,
        )
        corrects |= [old.kind for old in kin] == [_EXPLAINS.get(part.kind)]
        if part.kind is Kind.UNPLACED or (adds and not part.in_total and not self.named(part.name, kin)):
            self._add(part)
        elif corrects and (old := known or self.in_focus(kin)) and _says_more(part, old):
            self.commands.append(ChangePart(old.id, {"kind": part.kind, "name": part.name or old.name}))
        elif known is None:
            self._add(replace(part, in_total=True) if self._has_sized_ground and not adds else part)

    def _kin_that_stay(self, part: Part) -> list[Part]:
        kept = [old for old in self.context.case.work if RemovePart(old.id) not in self.commands]
        return [old for old in kept if is_kin(old, part) or _is_upkeep_of(part, old)]

    @property
    def _has_sized_ground(self) -> bool:
        work = (old for old in self.context.case.parts if old.is_work or old.kind is Kind.TOTAL)
        return any(has_figures(old) and old.about.ground not in _BUILT for old in work)

    def _recount(self, has_sizes: bool) -> None:
        many = [old for old in self.earlier if old.count > 1]
        counts = [
            each
            for each in self.tagged.figures
            if each.role["count"] > 0.1 and 0 < each.whole < MOST_OF_A_KIND
        ]
        count = max(counts, key=lambda figure: figure.role["count"], default=None)
        if count and has_sizes and count.role.best != "count":
            return
        if count and count.role.best == "count" and not (many or has_sizes):
            many = [
                old for old in self.earlier if old.size.is_known and (old.is_work or old.kind is Kind.TOTAL)
            ]
        if count and (part := self.in_focus(many)):
            self.change(part, count=count.whole)


_AREA_ASKED = {Fact.OTHER_PHASES: Fact.DISTURBED}


def has_figures(part: Part) -> bool:
    return bool(part.area or part.length or part.width)


def _may_be_the_same(old: Part, new: Part) -> bool:
    """Two buildings or pavements with different names are different things."""
    return (
        old.about.ground not in _BUILT
        or not (old.name and new.name)
        or (old.kind is new.kind is not Kind.PAVING)
    )


def _may_become(old: Part, new: Part) -> bool:
    """A footprint that is given again beside digging is still the footprint."""
    return old.kind is not Kind.TOTAL and (old.about.ground not in _BUILT or is_kin(old, new))


def _is_upkeep_of(part: Part, old: Part) -> bool:
    return part.kind in (Kind.REPAVING, Kind.MAINTENANCE) and old.is_work


def _says_more(new: Part, old: Part) -> bool:
    """Plain digging is how any work is done, so it never changes a part's kind."""
    is_plain = new.kind is Kind.EARTHWORK or (new.kind is Kind.PAVING and not new.name)
    is_plain = is_plain or (new.kind is Kind.TRENCH and old.kind is Kind.UTILITY)
    is_paved_over = new.kind is Kind.PAVING and old.about.ground is Ground.UNCLASSIFIED
    yields = is_paved_over or old.kind in (Kind.UNPLACED, Kind.LEFT_OUT, Kind.LOT, Kind.MAINTENANCE)
    return new.kind is not old.kind and (not is_plain or yields)


def _with_side(old: Part, new: Part) -> dict[str, Any]:
    """One side fills the one that is missing, or takes the place of its like."""
    side = new.length or new.width
    if bool(old.length) != bool(old.width):
        return {"width" if old.length else "length": side}
    if not (old.length and old.width and side):
        return figures_of(new)
    shorter, longer = sorted(("length", "width"), key=lambda name: getattr(old, name).low)
    return {shorter if new.width else longer: side}
