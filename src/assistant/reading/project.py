"""A project as it has been described so far, and what a further message makes of it."""

from dataclasses import dataclass, field, replace

from assistant.reading.areas import settle, with_areas
from assistant.reading.changes import changed, restored
from assistant.reading.circumstances import kind_of_work, read_hints, with_circumstances
from assistant.reading.mentions import BUILT, DUG, WORK, Status, T
from assistant.reading.message import Message
from assistant.reading.pieces import UNREAD, Expectation, Piece, read_pieces, where
from assistant.reading.revising import merged, on_top
from assistant.rules.facts import Fact, LandDivision, Project, Work
from assistant.rules.ranges import ZERO, Range

_MOST_PIECES = 200
_FROM_A_FORM = "form"
_ANSWERS = {
    Fact.LOT: T.LOT,
    Fact.FOOTPRINT: T.STRUCTURE,
    Fact.ROOFS_AND_PARKING: T.ROOFS_AND_PARKING,
    Fact.UNCLASSIFIED_SURFACE: T.UNCLASSIFIED,
    Fact.IMPERVIOUS_ADDED: T.IMPERVIOUS,
    Fact.DISTURBED: T.DISTURB,
}
_BUILDINGS = (Work.OUTBUILDING, Work.NEW_HOME, Work.ADDITION, Work.LARGER_BUILDING, Work.FARM_CONSTRUCTION)


@dataclass(frozen=True)
class Description:
    project: Project = field(default_factory=Project)
    pieces: tuple[Piece, ...] = ()
    hints: frozenset[str] = frozenset()
    chosen_work: Work | None = None  # picked in a form; stands until a message names other work
    latest: Piece | None = None  # the one size that the last message gave
    dropped: tuple[Piece, ...] = ()  # the sized pieces last given up, which may come back

    @classmethod
    def of(cls, project: Project) -> "Description":
        """Facts entered in a form, so that a later message can add to them or correct them."""
        pieces = tuple(
            Piece(
                thing,
                size,
                _FROM_A_FORM,
                total=thing is not T.STRUCTURE,
                part=thing in BUILT and project.disturbed.is_known,
            )
            for fact, thing in _ANSWERS.items()
            if (size := getattr(project, fact)) is not None and (size.is_known or thing is T.UNCLASSIFIED)
        )
        return cls(project, pieces, chosen_work=project.work)

    @property
    def is_empty(self) -> bool:
        return not self.pieces and self.project == Project()

    @property
    def _unsized(self) -> list[Piece]:
        return [p for p in self.pieces if not p.size and not p.part and p != UNREAD]

    def after(self, message: Message, asked: Fact | None = None) -> "Description":
        sized = [piece for piece in self.pieces if piece.size]
        unit = sized[-1].unit if sized and sized[-1].unit not in ("", "dimensions") else "sq ft"
        lot = self.project.lot if self.project.lot.is_known else None
        said = settle(
            message,
            read_pieces(
                message,
                Expectation(self._expected(asked, message), unit, lot, next(reversed(self._unsized), None)),
            ),
        )
        project = with_circumstances(self.project, message, said)
        old, revises = list(self.pieces), message.revises

        if asked is Fact.OTHER_PHASES and any(piece.size for piece in said):
            project = replace(project, other_phases=False)
        if (
            project.land_division
            and message.has("no_digging")
            and not message.has("not_yet")
            and not any(p.size and p.thing in WORK for p in (*old, *said))
        ):
            said.append(Piece(T.DISTURB, ZERO, total=True))
        back = restored(message, said, self.dropped)
        if any(p.thing in WORK for p in sized) and not back:
            old, said = changed(message, old, said, self.project, is_explained=project != self.project)
            if not asked or (asked is Fact.OTHER_PHASES and message.has("later_phase")):
                said = on_top(message, old, said)

        pieces = merged([*old, *back], said, revises and not message.has("addition"))
        gone = [p for p in sized if not any((p.told, p.thing) == (kept.told, kept.thing) for kept in pieces)]
        names_work = any(p.thing in WORK - {T.DISTURB, T.IMPERVIOUS} and p.status is Status.NEW for p in said)
        hints = frozenset(hint for hint in self.hints if not message.denies(hint)) | read_hints(message)
        new_sizes = [piece for piece in pieces if piece.size and piece not in old]
        latest = new_sizes[0] if len(new_sizes) == 1 else None
        return Description(
            project,
            tuple(pieces[-_MOST_PIECES:]),
            hints,
            None if names_work and revises else self.chosen_work,
            latest,
            tuple(gone or (p for p in self.dropped if p not in back)),
        )._derived(self.project)

    def with_total(self, fact: Fact, size: Range) -> "Description":
        pieces = merged(list(self.pieces), [Piece(_ANSWERS[fact], size, total=True)], revises=False)
        return replace(self, pieces=tuple(pieces))._derived(self.project)

    def _expected(self, asked: Fact | None, message: Message) -> Piece | None:
        """The piece that a figure is about when its own words do not say."""
        sized = [piece for piece in self.pieces if piece.size]
        unsized = self._unsized
        if (waiting := [p for p in unsized if p.length]) and message.measured("length", "inches"):
            return waiting[-1]
        figures = message.measured("area", "number")
        if (
            unsized
            and any(p.thing in WORK for p in sized)
            and figures
            and not message.has("total")
            and not message.revises
        ):
            floor = max(self.project.disturbed.low, self.project.footprint.low)
            if figures[0].unit == "dimensions" or figures[0].value.low < floor:
                return replace(unsized[-1], extra=True)
        things = {thing for thing, _ in message.things}
        is_of_digging = not asked or bool(things & DUG and not things & BUILT)
        if asked is Fact.OTHER_PHASES or (is_of_digging and Fact.DISTURBED in self.project.unsure):
            asked = Fact.DISTURBED
        if asked in _ANSWERS and not (message.revises and sized and not message.has("total")):
            return Piece(_ANSWERS[asked], total=True)
        if not sized:
            return None
        if (
            message.has("addition")
            or message.opens_with("adding")
            or any(message.follows("more", q.end) for q in figures)
        ):
            return Piece(T.DISTURB)
        quoted, place = {q.value for q in figures}, where(message, message.whole)
        named = [p for p in sized if p.size in quoted or (place and p.label == place)]
        if any(q.unit == "dimensions" for q in figures):
            named = named or [p for p in sized if p.unit == "dimensions"]
        main = [p for p in sized if p.thing in WORK and not p.part]
        if not named and not self.latest and len(main) > 1 and all(p.thing in DUG for p in main):
            return Piece(T.EARTHWORK)
        return replace((named or [self.latest or (main or sized)[-1]])[-1], extra=False)

    def _derived(self, before: Project) -> "Description":
        """The project's areas and kind of work, from the pieces."""
        project = with_areas(self.project, self.pieces, self.hints)
        divides = project.land_division in (LandDivision.PLAT, LandDivision.COMMERCIAL_MAP)
        named = [p for p in self.pieces if p.label != _FROM_A_FORM and p.size != ZERO]
        work, chosen = kind_of_work(named, self.hints, divides), self.chosen_work
        if chosen and (work in (None, Work.EARTHWORK) or (work is Work.PAVING and chosen in _BUILDINGS)):
            work = chosen
        answered = {fact for fact in project.unsure if getattr(project, fact) != getattr(before, fact)}
        return replace(self, project=replace(project, work=work, unsure=project.unsure - answered))
