"""The parts that one message tells of, before they are set against the project so far."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from assistant.case import KINDS, Ground, Kind
from assistant.case.parts import BUILT
from assistant.case.totals import difference
from assistant.law import load_figures
from assistant.reading.anchors import distance
from assistant.reading.checks import leaves_more_out, with_doubts, with_one_of_each_total
from assistant.reading.naming import name_at, noun
from assistant.reading.odds import NONE
from assistant.reading.sizes import SET_ASIDE, WORK_ROLES, Size
from assistant.reading.spans import Span
from assistant.reading.tagger import Mention, Tagged
from assistant.reading.told import Told
from assistant.rules.ranges import UNKNOWN, Range

# Taking work for something else is the costly mistake, so the least doubt of that is kept.
DOUBT_OF_SETTING_ASIDE = 0.2
DOUBT, _WORK, _SURE = 0.3, 0.42, 0.8
_UNSIZED, _MAY_OWN, _MAY_BE_ASIDE = 0.2, 0.2, 0.25

_STATED = {"total": Kind.TOTAL, "added": Kind.NEW_SURFACE, "roofs": Kind.ROOFS_AND_PARKING}
_OWNERS = {  # what can own a size in each role, and its kind if nothing does
    "built": (BUILT, Kind.PAVING),
    "after": ((Ground.IMPERVIOUS,), Kind.PAVING),
    "replaced": ((Ground.REPLACED,), Kind.REPAVING),
    "dug": ((Ground.SOIL,), Kind.EARTHWORK),
    "trench": ((Ground.SOIL,), Kind.TRENCH),
    "bare": (tuple(Ground), Kind.UNPLACED),
}
_PLAIN_DIGGING = (Kind.EARTHWORK, Kind.TRENCH)
_MAY_BE_EXEMPT = (Kind.HOME, Kind.ADDITION, Kind.LARGER_BUILDING, Kind.UTILITY)
_ONE_AND_THE_SAME = {"added", "built"}  # either way the figure is new surface


@dataclass(frozen=True)
class Description:
    sized: tuple[Told, ...] = ()  # one of no kind is UNPLACED, and one side alone counts as a size
    unsized: tuple[Told, ...] = ()  # `in_total` if one of the message's sizes covers it

    @property
    def sizes_work(self) -> bool:
        return any(part.is_work or part.kind in _STATED.values() for part in self.sized)


def describe(tagged: Tagged, sizes: list[Size], lot: Range | None) -> Description:
    """``lot`` is the size of a lot or yard given earlier."""
    owned = _owners(tagged, sizes, _work_among(tagged, _MAY_OWN))
    sized = [_sized(tagged, size, owned.get(size.start)) for size in sizes if _is_listed(size, sizes)]
    sized = with_one_of_each_total([*_net_of_what_was_there(sized, sizes), *_shares(tagged, sized, lot)])
    kinds = {part.kind for part in sized}
    left = (each for each in _told_of(tagged, kinds) if each not in owned.values() or each.unsized > _SURE)
    unsized = _unsized(tagged, [*left], sized)
    if leaves_more_out(tagged, sized) and all(part.in_total for part in unsized):
        unsized.append(Told(Kind.UNPLACED, in_total=False))
    return Description(tuple(with_doubts(sized, tagged)), tuple(unsized))


def _work_among(tagged: Tagged, least: float) -> list[Mention]:
    return [mention for mention in tagged.mentions if mention.status["work"] > least]


def _told_of(tagged: Tagged, sized: set[Kind]) -> list[Mention]:
    """Where nothing says what a total is for, work that may bring an exemption is kept as a doubt."""
    likely = _work_among(tagged, _WORK)
    kinds = {_kind(each) for each in likely}
    possible = _work_among(tagged, _MAY_OWN) if Kind.TOTAL in sized else []
    return [*likely, *(each for each in possible if _kind(each) in {*_MAY_BE_EXEMPT} - kinds)]


def _kind(mention: Mention) -> Kind:
    return Kind(mention.kind.best)


def _owners(tagged: Tagged, sizes: list[Size], work: list[Mention]) -> dict[int, Mention]:
    """By the start of each size: the nearest work that can own it, and that no nearer size has taken."""

    def cost(size: Size, mention: Mention) -> float:
        is_plain = _kind(mention) in _PLAIN_DIGGING
        return (
            distance(tagged.message, size, mention.anchor)
            + 3 * is_plain
            + 10 * (mention.unsized + mention.status[NONE])
        )

    pairs = [(size, mention) for size in sizes for mention in work if _can_own(mention, size.role.best)]
    owned: dict[int, Mention] = {}
    for size, mention in sorted(pairs, key=lambda pair: cost(*pair)):
        if size.start not in owned and mention not in owned.values():
            owned[size.start] = mention
    for size, mention in sorted(pairs, key=lambda pair: cost(*pair)):
        owned.setdefault(size.start, mention)
    return owned


def _can_own(mention: Mention, role: str) -> bool:
    is_kept_up = _kind(mention) is Kind.MAINTENANCE and role == "replaced"
    return is_kept_up or (role in _OWNERS and KINDS[_kind(mention)].ground in _OWNERS[role][0])


def _is_listed(size: Size, sizes: list[Size]) -> bool:
    """A figure with no bearing is still listed as left out, unless it is the rule's own or is said twice."""
    if any(_restates(size, other) for other in sizes):
        return False
    if size.role.of(*WORK_ROLES) > DOUBT:
        return True
    area = size.part.size
    if size.role.best != NONE or not area.is_known:
        return area.is_known
    thresholds = {figure.amount for _, figure in load_figures() if figure.unit in ("sq ft", "acres")}
    is_repeated = any(other.part.size == area for other in sizes if other.role.best != NONE)
    return not is_repeated and (area.high or area.low) not in thresholds


def _restates(size: Size, earlier: Size) -> bool:
    """The same area in another unit, or as the product of the sides just given."""
    is_respelled = size.part.unit != earlier.part.unit or (size.part.area and earlier.part.length)
    is_close = abs(size.part.size.low - earlier.part.size.low) * 50 < earlier.part.size.low
    return (
        earlier.start < size.start
        and bool(is_respelled)
        and is_close
        and size.role.best != "total"
        and earlier.role.best not in SET_ASIDE
    )


def _sized(tagged: Tagged, size: Size, owner: Mention | None) -> Told:
    role = size.role.best
    kind = _kind(owner) if owner else _kind_by_role(tagged, size, role)
    is_its_own = owner is not None and distance(tagged.message, size, owner.anchor) <= 1
    if kind is Kind.TRENCH and role == "dug" and not is_its_own:
        kind = Kind.EARTHWORK
    elif kind is Kind.EARTHWORK and role == "trench":
        kind = Kind.TRENCH
    return replace(
        size.part,
        at=Span(size.start, size.end),
        kind=kind,
        name=_name(tagged, size, kind, owner),
        room=Fraction(0) if kind is Kind.UTILITY and role == "dug" else None,
        in_total=True if size.is_inside else None,
        might_be=tuple(each for each in _other_kinds(tagged, size, owner) if each is not kind),
    )


def _kind_by_role(tagged: Tagged, size: Size, role: str) -> Kind:
    if role in _OWNERS:
        return _OWNERS[role][1]
    nearest = min(tagged.mentions, key=lambda m: distance(tagged.message, size, m.anchor), default=None)
    concept = nearest.anchor.concept if nearest else ""
    if role == "lot":  # a yard is no ceiling on the work, as the lot is
        return Kind.LEFT_OUT if concept == "ground" else Kind.LOT
    return Kind.ROOFING if role == "existing" and concept == "indoors" else _STATED.get(role, Kind.LEFT_OUT)


def _other_kinds(tagged: Tagged, size: Size, owner: Mention | None) -> dict[Kind, None]:
    role = size.role
    if role.best in SET_ASIDE:
        likeliest = max(WORK_ROLES, key=role.__getitem__)
        rivals = [likeliest.replace("bare", "dug")] if role.of(*WORK_ROLES) > DOUBT_OF_SETTING_ASIDE else []
    else:
        rivals = [name for name in role if name not in (role.best, "bare") and role[name] > DOUBT]
        rivals = [name for name in rivals if {name, role.best} != _ONE_AND_THE_SAME]
        rivals += [max(SET_ASIDE, key=role.__getitem__)] if role.of(*SET_ASIDE) > _MAY_BE_ASIDE else []
    after = (each.anchor for each in tagged.mentions if each.anchor.start == size.end + 1)
    if role.best == "built" and any(thing.concept == "ground" for thing in after):  # "a 600 sq ft marsh"
        rivals.append("existing")
    kinds = [_kind_by_role(tagged, size, name) for name in rivals]
    return dict.fromkeys([*kinds, *(_rival_kinds(tagged, owner) if owner else ())])


def _rival_kinds(tagged: Tagged, mention: Mention) -> Iterator[Kind]:
    """A building that may only be there already must not bring its exemption unasked."""
    if any(min(each.status["work"], each.kind[mention.kind.best]) > _SURE for each in tagged.mentions):
        return
    yield from (
        Kind(name) for name, share in mention.kind.items() if share > DOUBT and name != mention.kind.best
    )
    if _kind(mention) in _MAY_BE_EXEMPT and mention.status[NONE] > DOUBT:
        yield Kind.LEFT_OUT


def _name(tagged: Tagged, size: Size, kind: Kind, owner: Mention | None) -> str:
    about = KINDS[kind]
    if about.fact:
        return ""
    if about.ground in (Ground.IMPERVIOUS, Ground.UNCLASSIFIED, Ground.REPLACED):
        is_named = owner and owner.anchor.concept not in ("surface", "structure")
        return (noun(tagged.message, owner.anchor) if owner and is_named else "") or name_at(
            tagged, size, ("built",)
        )
    families = ("place", "dug", "utility", *(() if about.ground else ("built",)))
    return name_at(tagged, size, families)


def _net_of_what_was_there(parts: list[Told], sizes: list[Size]) -> list[Told]:
    """Of a surface given as it will be, only the growth is added, which may be all of it."""
    after = next((size.part.size for size in sizes if size.role.best == "after"), None)
    if after is None:
        return parts
    rest = [part for part in parts if not (part.size == after and part.about.ground is Ground.IMPERVIOUS)]
    if any(part.kind is Kind.NEW_SURFACE for part in rest):
        return rest
    before = [size.part.size for size in sizes if size.role.best in ("before", "replaced")]
    added = difference(after, before[0] if before else UNKNOWN)
    return [*rest, Told(Kind.NEW_SURFACE, area=added)]


def _shares(tagged: Tagged, parts: list[Told], earlier: Range | None) -> list[Told]:
    """A share of the lot that is worked."""
    lots = [part.size for part in parts if part.kind in (Kind.LOT, Kind.LEFT_OUT)]
    lot = max(lots, key=lambda size: size.low, default=earlier)
    shares = [
        figure.quantity.value.times(Fraction(1, 100) if figure.quantity.measure == "percent" else 1)
        for figure in tagged.likely("share")
    ]
    if not shares or shares[0].low > 1:
        return []
    return [Told(Kind.EARTHWORK, area=lot and lot * shares[0])]


def _unsized(tagged: Tagged, mentions: list[Mention], sized: list[Told]) -> list[Told]:
    """One part for each kind, or each thing built. Covered work counts only for a kind of its own."""
    has_total = any(part.kind is Kind.TOTAL for part in sized)
    has_size = has_total or any(part.is_work for part in sized)
    found: dict[tuple[Kind, str], Told] = {}
    for mention in mentions:
        kind, name = _kind(mention), noun(tagged.message, mention.anchor)
        is_covered = has_total or (has_size and mention.unsized < _UNSIZED)
        if is_covered and any(part.kind is kind for part in sized):
            continue
        is_a_thing = mention.anchor.concept in ("outbuilding", "pavement") and not is_covered
        name = name or name_at(tagged, mention.anchor, ("place",))
        rivals = tuple(dict.fromkeys(_rival_kinds(tagged, mention)))
        part = Told(kind, name, in_total=True if is_covered else None, might_be=rivals, at=mention.anchor)
        key = (kind, name if is_a_thing else "")
        if key not in found or (found[key].in_total and not is_covered):
            found[key] = part
    return _telling(found, has_work=any(part.is_work for part in sized))


def _telling(found: dict[tuple[Kind, str], Told], has_work: bool) -> list[Told]:
    """Without the nameless twin of a named part, or digging that only tells how other work is done."""
    named = {kind for kind, name in found if name}
    parts = [part for (kind, name), part in found.items() if name or kind not in named]
    is_idle = len(parts) > 1 or has_work
    return [part for part in parts if not (is_idle and part.in_total and part.kind in _PLAIN_DIGGING)]
