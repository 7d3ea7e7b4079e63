"""A project as it has been described so far: its pieces, and how each new message changes them."""

from dataclasses import dataclass, field, replace

from assistant.reading.areas import settle, with_areas
from assistant.reading.circumstances import kind_of_work, read_hints, with_circumstances
from assistant.reading.mentions import BUILDINGS, BUILT, DIGGING, DUG, HARD, PLACES, WORK, Status, T, Thing
from assistant.reading.message import Message
from assistant.reading.pieces import Expectation, Piece, read_pieces
from assistant.rules.facts import Fact, LandDivision, Project, Work
from assistant.rules.ranges import ZERO, Range

_ANSWERS = {
    Fact.DISTURBED: T.DISTURB,
    Fact.OTHER_PHASES: T.DISTURB,
    Fact.IMPERVIOUS_ADDED: T.IMPERVIOUS,
    Fact.UNCLASSIFIED_SURFACE: T.UNCLASSIFIED,
    Fact.ROOFS_AND_PARKING: T.ROOFS_AND_PARKING,
    Fact.LOT: T.LOT,
    Fact.FOOTPRINT: T.STRUCTURE,
}


def _family(thing: Thing) -> frozenset[Thing]:
    return next((family for family in (DUG, HARD, PLACES) if thing in family), frozenset({thing}))


@dataclass(frozen=True)
class Description:
    project: Project = field(default_factory=Project)
    pieces: tuple[Piece, ...] = ()
    hints: frozenset[str] = frozenset()
    chosen_work: Work | None = None  # picked in a form; stands until a message names other work

    @classmethod
    def of(cls, project: Project) -> "Description":
        """Facts entered in a form, so that a later message can add to them or correct them."""
        pieces = [
            Piece(
                thing,
                size,
                total=thing is not T.STRUCTURE,
                part=thing in BUILT and project.disturbed.is_known,
            )
            for fact, thing in reversed(_ANSWERS.items())
            if fact is not Fact.OTHER_PHASES and (size := getattr(project, fact)) and size.is_known
        ]
        return cls(
            project,
            tuple(replace(p, label="footprint") if p.thing is T.STRUCTURE else p for p in pieces),
            chosen_work=project.work,
        )

    @property
    def is_empty(self) -> bool:
        return not self.pieces and self.project == Project()

    def expectation(self, asked: Fact | None, message: Message) -> Expectation:
        sized = [piece for piece in self.pieces if piece.size]
        waiting = next((p for p in reversed(self.pieces) if p.length and not p.size), None)
        unit = sized[-1].unit if sized and sized[-1].unit not in ("", "dimensions") else "sq ft"
        if waiting and message.measured("length", "inches"):
            return Expectation(waiting, unit, waiting.length)
        revises = message.has("correction") or message.has("what_if")
        if asked in _ANSWERS and not (revises and sized and not message.has("total")):
            return Expectation(Piece(_ANSWERS[asked], total=True), unit)
        if message.has("addition") and not revises:
            return Expectation(Piece(T.DISTURB) if sized else None, unit)
        if Fact.DISTURBED in self.project.unsure and not revises:
            return Expectation(Piece(T.DISTURB, total=True), unit)
        return Expectation(self._revised(sized, message), unit)

    @staticmethod
    def _revised(sized: list[Piece], message: Message) -> Piece | None:
        """The piece that a bare new figure replaces: the one it quotes, or else the main one."""
        quoted = {q.value for q in message.measured("area", "number")}
        named = [p for p in sized if p.size in quoted]
        if dimensions := any(q.unit == "dimensions" for q in message.quantities):
            named = named or [p for p in sized if p.unit == "dimensions"]
        work = [p for p in sized if p.thing in WORK and (dimensions or not p.part)]
        return next(iter(reversed(named or work or sized)), None)

    def after(self, message: Message, asked: Fact | None = None) -> "Description":
        said = settle(message, read_pieces(message, self.expectation(asked, message)))
        project = with_circumstances(self.project, message, said)
        work = [
            piece
            for piece in (*self.pieces, *said)
            if piece.thing in WORK and piece.status is not Status.THERE
        ]
        if any(p.thing in DUG for p in work) and all(p.status is Status.DENIED for p in work):
            said.append(Piece(T.DISTURB, ZERO, total=True))
        if asked is Fact.OTHER_PHASES and any(piece.size for piece in said):
            project = replace(project, other_phases=False)
        revises = message.has("correction") or message.has("what_if")
        pieces = _merged(list(self.pieces), said, revises and not message.has("addition"))
        names_work = any(p.thing in WORK - {T.DISTURB, T.IMPERVIOUS} and p.status is Status.NEW for p in said)
        hints = (self.hints - {hint for hint in self.hints if message.denies(hint)}) | read_hints(message)
        return self._rebuilt(project, pieces, hints, None if names_work and revises else self.chosen_work)

    def with_total(self, fact: Fact, size: Range) -> "Description":
        answer = Piece(_ANSWERS[fact], size, total=True)
        return self._rebuilt(
            self.project, _merged(list(self.pieces), [answer], False), self.hints, self.chosen_work
        )

    def _rebuilt(
        self, project: Project, pieces: list[Piece], hints: frozenset[str], chosen: Work | None
    ) -> "Description":
        project = with_areas(project, pieces, "afterwards" in hints)
        divides = project.land_division in (LandDivision.PLAT, LandDivision.COMMERCIAL_MAP)
        named = [
            p
            for p in pieces
            if p.label != "footprint" and not (p.thing is T.IMPERVIOUS and p.size and not p.size.low)
        ]
        work = kind_of_work(named, hints, divides)
        if (
            chosen
            and work in (None, Work.EARTHWORK, Work.PAVING)
            and not (work is Work.PAVING and chosen in _NO_SURFACE)
        ):
            work = chosen
        answered = {fact for fact in project.unsure if getattr(project, fact) != getattr(self.project, fact)}
        return Description(
            replace(project, work=work, unsure=project.unsure - answered),
            tuple(pieces[-_MOST_PIECES:]),
            hints,
            chosen,
        )


_MOST_PIECES = 200
_NO_SURFACE = (
    Work.EARTHWORK,
    Work.FARMING,
    Work.FORESTRY,
    Work.ROUTINE_MAINTENANCE,
    Work.REPAVING,
    Work.UNDERGROUND_UTILITY,
)


def _merged(old: list[Piece], said: list[Piece], revises: bool) -> list[Piece]:
    """A new figure replaces the old one for the same thing, unless it is said to come on top."""
    denied = {(p.thing, p.label) for p in said if p.status is Status.DENIED}
    old = [p for p in old if (p.thing, p.label) not in denied]
    said = [p for p in said if p.status is not Status.DENIED and (p.size or p.status is not Status.THERE)]
    if revises and (buildings := {p.thing for p in said} & BUILDINGS - {T.STRUCTURE}):
        kept = next(iter(buildings))
        old = [
            replace(p, thing=kept) if p.thing in BUILDINGS - {T.STRUCTURE} and p.thing not in buildings else p
            for p in old
        ]
    had_total = any(p.total and p.thing in DUG for p in old)

    for piece in (p for p in said if p.size):
        family = _family(piece.thing)
        if piece.total and family is DUG and not piece.extra:
            old = [
                replace(
                    p,
                    part=True,
                    size=None if p.thing in DUG | {T.UNKNOWN} else p.size,
                    total=p.total and p.thing not in DUG,
                )
                for p in old
            ]
            continue
        twins = [
            p
            for p in old
            if p.thing in family
            and (p.label == piece.label or family is PLACES or (p.thing in DIGGING and not p.size))
        ]
        if revises and not twins:
            twins = [p for p in old if p.thing in family and p.size][-1:]
        for twin in (t for t in twins if not t.size or not piece.extra):
            old = [
                replace(p, size=None, part=True, total=False, length=None) if p is twin else p for p in old
            ]
            if twin.size or twin.part:
                said = [
                    replace(
                        p,
                        total=twin.total or p.total,
                        part=p.part or (twin.part and had_total and not p.extra and family is not DUG),
                    )
                    if p is piece
                    else p
                    for p in said
                ]

    known = {(p.thing, p.label) for p in old}
    digs = any(p.size and p.thing in DUG for p in old)
    fresh = []
    for piece in said:
        if piece.size is None and not piece.extra and (piece.thing, piece.label) in known:
            continue
        # Naming the work, or a surface, after its area was given describes that area and does not add to it.
        describes = digs and not piece.extra and (piece.size is None or (had_total and piece.thing in BUILT))
        fresh.append(replace(piece, part=True) if describes else piece)
    return [*old, *fresh]
