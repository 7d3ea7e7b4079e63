"""The parts that one message tells of, before they are set against the project so far."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from assistant.case import KINDS, Ground, Kind, Part
from assistant.case.totals import difference
from assistant.law import load_figures
from assistant.reading.anchors import distance
from assistant.reading.checks import PLAIN_DIGGING, leaves_more_out, with_doubts, with_one_of_each_total
from assistant.reading.naming import name_at, noun
from assistant.reading.odds import NONE
from assistant.reading.sizes import SET_ASIDE, WORK_ROLES, Size
from assistant.reading.tagger import Mention, Tagged
from assistant.rules.ranges import UNKNOWN, Range

# Taking work for something else is the costly mistake, so the least doubt of that is kept.
DOUBT_OF_SETTING_ASIDE = 0.2
DOUBT, _WORK, _SURE = 0.3, 0.42, 0.8
_UNSIZED, _FAINT, _MAY_OWN, _MAY_BE_ASIDE = 0.2, 0.05, 0.2, 0.25

_STATED = {"total": Kind.TOTAL, "added": Kind.NEW_SURFACE, "roofs": Kind.ROOFS_AND_PARKING}
_OWNERS = {  # what can own a size in each role, and its kind if nothing does
    "built": ((Ground.IMPERVIOUS, Ground.UNCLASSIFIED), Kind.PAVING),
    "after": ((Ground.IMPERVIOUS,), Kind.PAVING),
    "replaced": ((Ground.REPLACED,), Kind.REPAVING),
    "dug": ((Ground.SOIL,), Kind.EARTHWORK),
    "trench": ((Ground.SOIL,), Kind.TRENCH),
    "bare": (tuple(Ground), Kind.UNPLACED),
}
_MAY_BE_EXEMPT = (Kind.HOME, Kind.ADDITION, Kind.LARGER_BUILDING, Kind.UTILITY)
_ONE_AND_THE_SAME = {"added", "built"}  # either way the figure is new surface


@dataclass(frozen=True)
class Description:
    sized: tuple[Part, ...] = ()  # one of no kind is UNPLACED, and one side alone counts as a size
    unsized: tuple[Part, ...] = ()  # `in_total` if one of the message's sizes covers it

    @property
    def sizes_work(self) -> bool:
        return any(part.is_work or part.kind in _STATED.values() for part in self.sized)


def describe(tagged: Tagged, sizes: list[Size], lot: Range | None) -> Description:
    """``lot`` is the size of a lot or yard given earlier."""
    owned = _owners(tagged, sizes, _work_among(tagged, _MAY_OWN))
    sized = [_sized(tagged, size, owned.get(size.start)) for size in sizes if _is_listed(size, sizes)]
    sized = with_one_of_each_total([*_net_of_what_was_there(sized, sizes), *_shares(tagged, sized, lot)])
    kinds = {part.kind for part in sized}
    if Kind.TOTAL in kinds:
        sized = [
            replace(part, in_total=True) if part.is_work or _may_be_work(part) else part for part in sized
        ]
    taken = [each for each in owned.values() if _kind(each) in kinds or _kind(each) not in _MAY_BE_EXEMPT]
    left = (each for each in _told_of(tagged, kinds) if each not in taken or each.unsized > _SURE)
    unsized = _unsized(tagged, [*left], sized)
    if leaves_more_out(tagged, sized) and all(part.in_total for part in unsized):
        unsized.append(Part(Kind.UNPLACED, in_total=False))
    return Description(tuple(with_doubts(sized, unsized, tagged)), tuple(unsized))


def _may_be_work(part: Part) -> bool:
    return any(KINDS[kind].ground for kind in part.might_be)


def _work_among(tagged: Tagged, least: float) -> list[Mention]:
    """What is denied in so many words is no work, whatever the tagger makes of it."""
    likely = (mention for mention in tagged.mentions if mention.status["work"] > least)
    return [
        each
        for each in likely
        if each.status["work"] > 0.95 or not tagged.message.is_negated(each.anchor.start)
    ]


def _told_of(tagged: Tagged, sized: set[Kind]) -> list[Mention]:
    """Where nothing says what a total is for, work that may bring an exemption is kept as a doubt."""
    likely = _work_among(tagged, _WORK)
    kinds = {_kind(each) for each in likely}
    least = _FAINT if not likely else _MAY_OWN
    possible = _work_among(tagged, least) if Kind.TOTAL in sized else []
    return [*likely, *(each for each in possible if _kind(each) in {*_MAY_BE_EXEMPT} - kinds)]


def _kind(mention: Mention) -> Kind:
    return Kind(mention.kind.best)


def _owners(tagged: Tagged, sizes: list[Size], work: list[Mention]) -> dict[int, Mention]:
    """By the start of each size: the nearest work that can own it, and that no nearer size has taken."""

    def cost(size: Size, mention: Mention) -> float:
        is_plain = _kind(mention) in PLAIN_DIGGING or not noun(tagged.message, mention.anchor)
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
    if size.role.best not in SET_ASIDE or size.role.of(*WORK_ROLES) > DOUBT:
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


def _sized(tagged: Tagged, size: Size, owner: Mention | None) -> Part:
    role = size.role.best
    kind = _kind(owner) if owner else _kind_by_role(tagged, size, role)
    is_its_own = owner is not None and distance(tagged.message, size, owner.anchor) <= 1
    if kind is Kind.TRENCH and role == "dug" and not is_its_own:
        kind = Kind.EARTHWORK
    elif kind is Kind.EARTHWORK and role == "trench":
        kind = Kind.TRENCH
    is_ground_worked = role == "dug" or not size.part.length
    return replace(
        size.part,
        kind=kind,
        name=_name(tagged, size, kind, owner),
        room=Fraction(0) if kind is Kind.UTILITY and is_ground_worked else None,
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
        least = _FAINT if _digs_without_a_size(tagged) else DOUBT_OF_SETTING_ASIDE
        rivals = [likeliest.replace("bare", "dug")] if role.of(*WORK_ROLES) > least else []
    else:
        rivals = [name for name in role if name not in (role.best, "bare") and role[name] > DOUBT]
        rivals = [name for name in rivals if {name, role.best} != _ONE_AND_THE_SAME]
        rivals += [max(SET_ASIDE, key=role.__getitem__)] if role.of(*SET_ASIDE) > _MAY_BE_ASIDE else []
    after = (each.anchor for each in tagged.mentions if each.anchor.start == size.end + 1)
    if role.best == "built" and any(thing.concept == "ground" for thing in after):  # "a 600 sq ft marsh"
        rivals.append("existing")
    kinds = [_kind_by_role(tagged, size, name) for name in rivals]
    return dict.fromkeys([*kinds, *(_rival_kinds(tagged, owner) if owner else ())])


def _digs_without_a_size(tagged: Tagged) -> bool:
    """Such digging may be of the very ground that was set aside."""
    digs = any(_kind(each) is Kind.EARTHWORK for each in _work_among(tagged, _WORK))
    return digs and not tagged.likely("dug", "total")


def _rival_kinds(tagged: Tagged, mention: Mention) -> Iterator[Kind]:
    """A building that may only be there already must not bring its exemption unasked."""
    is_razed = any(each.anchor.concept == "demolition" for each in tagged.mentions)
    if _kind(mention) in _MAY_BE_EXEMPT and is_razed and mention.status[NONE] > _FAINT / 2:
        yield Kind.LEFT_OUT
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
    families = (
        "place",
        "dug",
        "utility",
        *(() if about.ground and kind is not Kind.UNPLACED else ("built",)),
    )
    return name_at(tagged, size, families)


def _net_of_what_was_there(parts: list[Part], sizes: list[Size]) -> list[Part]:
    """Of a surface given as it will be, only the growth is added, which may be all of it."""
    after = next((size.part.size for size in sizes if size.role.best == "after"), None)
    if after is None:
        return parts
    rest = [part for part in parts if not (part.size == after and part.about.ground is Ground.IMPERVIOUS)]
    if any(part.kind is Kind.NEW_SURFACE for part in rest):
        return rest
    before = [size.part.size for size in sizes if size.role.best in ("before", "replaced")]
    added = difference(after, before[0] if before else UNKNOWN)
    return [*rest, Part(Kind.NEW_SURFACE, area=added)]


def _shares(tagged: Tagged, parts: list[Part], earlier: Range | None) -> list[Part]:
    """A share of the lot that is worked."""
    lots = [part.size for part in parts if part.kind in (Kind.LOT, Kind.LEFT_OUT)]
    lot = max(lots, key=lambda size: size.low, default=earlier)
    shares = [
        figure.quantity.value.times(Fraction(1, 100) if figure.quantity.measure == "percent" else 1)
        for figure in tagged.likely("share")
    ]
    if not shares or shares[0].low > 1:
        return []
    is_all_of_the_work = any(part.is_work for part in parts) and tagged.message.has("total")
    return [Part(Kind.TOTAL if is_all_of_the_work else Kind.EARTHWORK, area=lot and lot * shares[0])]


def _unsized(tagged: Tagged, mentions: list[Mention], sized: list[Part]) -> list[Part]:
    """One part for each kind, or each thing built. Covered work counts only for a kind of its own."""
    has_total = any(part.kind is Kind.TOTAL for part in sized)
    has_size = has_total or any(part.is_work for part in sized)
    found: dict[tuple[Kind, str], Part] = {}
    for mention in mentions:
        kind, name = _kind(mention), noun(tagged.message, mention.anchor)
        is_covered = has_total or (has_size and mention.unsized < _UNSIZED)
        if is_covered and any(part.kind is kind for part in sized):
            continue
        is_a_thing = mention.anchor.concept in ("outbuilding", "pavement") and not is_covered
        name = name or name_at(tagged, mention.anchor, ("place",))
        rivals = tuple(dict.fromkeys(_rival_kinds(tagged, mention)))
        part = Part(kind, name, in_total=True if is_covered else None, might_be=rivals)
        key = (kind, name if is_a_thing else "")
        if key not in found or (found[key].in_total and not is_covered):
            found[key] = part
    return _telling(found, has_work=any(part.is_work for part in sized))


def _telling(found: dict[tuple[Kind, str], Part], has_work: bool) -> list[Part]:
    """Without the nameless twin of a named part, or digging that only tells how other work is done."""
    named = {kind for kind, name in found if name}
    parts = [part for (kind, name), part in found.items() if name or kind not in named]
    is_idle = len(parts) > 1 or has_work
    return [part for part in parts if not (is_idle and part.in_total and part.kind in PLAIN_DIGGING)]
