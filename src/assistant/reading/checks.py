"""General rules that check the tagger. Where they disagree with it, they add a doubt to be asked about."""

from dataclasses import replace

from assistant.case import Kind
from assistant.case.parts import BUILT
from assistant.law import load_figures
from assistant.reading.odds import Odds
from assistant.reading.sizes import SMALLEST_BARE_AREA, WORK_ROLES
from assistant.reading.tagger import Figure, Mention, Tagged
from assistant.reading.told import Told

_BUILDINGS = ("home", "addition", "structure", "outbuilding", "larger_building")
_MORE, _FAINT = 0.25, 0.05
_MORE_IF_SMALL, _MORE_IF_LARGE = 0.1, 0.6  # the odds from which words are taken to leave ground out


def _doubting(part: Told, *kinds: Kind) -> Told:
    return replace(
        part,
        might_be=tuple(each for each in dict.fromkeys([*part.might_be, *kinds]) if each is not part.kind),
    )


def without_unnamed_exemptions(tagged: Tagged) -> Tagged:
    """A home's exemption needs a word for a building, and a utility's a word for a utility."""
    has_a_utility = any(each.anchor.concept == "utility" for each in tagged.mentions)

    def checked(mention: Mention) -> Mention:
        barred = [Kind.HOME, Kind.ADDITION] * (mention.anchor.concept not in _BUILDINGS)
        barred += [Kind.UTILITY] * (not has_a_utility)
        kinds = Odds({name: share + 1e-9 for name, share in mention.kind.items() if Kind(name) not in barred})
        return replace(mention, kind=kinds.normalised())

    return replace(tagged, mentions=tuple(map(checked, tagged.mentions)))


def with_one_of_each_total(sized: list[Told]) -> list[Told]:
    """Two figures cannot both be the total: they are taken for parts of it."""

    def settled(part: Told, kind: Kind, as_a_part: Kind) -> Told:
        sizes = {each.size.low for each in sized if each.kind is kind}
        if part.kind is not kind or len(sizes) < 2:
            return part
        return _doubting(
            replace(part, kind=as_a_part), Kind.TOTAL if kind is not Kind.TOTAL else Kind.LEFT_OUT
        )

    return [
        settled(settled(part, Kind.TOTAL, Kind.EARTHWORK), Kind.NEW_SURFACE, Kind.PAVING) for part in sized
    ]


def with_doubts(sized: list[Told], tagged: Tagged) -> list[Told]:
    areas = tagged.message.measured("area")
    has_a_unit = any(not each.sides for each in areas)

    def checked(part: Told) -> Told:
        if _could_hold_the_rest(part, sized) and not tagged.message.hints_at("further"):
            part = _doubting(part, Kind.TOTAL)
        is_a_bare_number = part.is_a_number and areas and not has_a_unit
        return _doubting(part, Kind.LEFT_OUT) if is_a_bare_number and part.is_work else part

    return [*map(checked, sized)]


def _could_hold_the_rest(part: Told, sized: list[Told]) -> bool:
    """One large area of digging may lie beneath all that is built."""
    others = [each for each in sized if each.is_work and each is not part]
    return (
        part.kind is Kind.EARTHWORK
        and part.size.low >= load_figures().erosion_area.amount
        and part.size.low > sum(each.size.low for each in others) > 0
        and all(each.about.ground in BUILT for each in others)
    )


def leaves_more_out(tagged: Tagged, sized: list[Told]) -> bool:
    """Words say so, or a figure may have gone unused. The least sign counts where a "no" is near."""
    work = [part for part in sized if part.is_work]
    is_small = sum(part.size.low for part in work) < load_figures().erosion_area.amount
    if tagged.more > (_MORE_IF_SMALL if is_small else _MORE_IF_LARGE):
        return True
    if not work or tagged.likely("share") or any(part.count > 1 for part in sized):
        return False
    has_grown = tagged.tags["relative"] > _MORE or any(map(tagged.message.says, ("doubled", "apiece")))
    has_total = any(part.kind is Kind.TOTAL for part in sized)
    return (has_grown and not has_total) or any(_is_unused(each, sized, is_small) for each in tagged.figures)


def _is_unused(figure: Figure, sized: list[Told], is_small: bool) -> bool:
    if figure.quantity.measure not in ("number", "percent") or figure.whole == 1:
        return False
    if figure.whole >= SMALLEST_BARE_AREA:
        is_listed = any(part.size == figure.quantity.value for part in sized)
        return is_small and not is_listed and figure.role.of(*WORK_ROLES) > _FAINT
    is_stray = figure.role.best in WORK_ROLES and not any(part.unit or part.length for part in sized)
    return is_stray or figure.role.of("count", "share", "change") > _MORE
