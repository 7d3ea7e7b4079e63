"""A permit's fee for one project on one day."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from fractions import Fraction
from math import floor

from assistant.law import BASE_LAW, Citation, Law
from assistant.rules.applicability import Area, disturbed_area
from assistant.rules.display import amount, dollars, long_date
from assistant.rules.facts import Fact, Permit, Project
from assistant.rules.fees.kinds import Kind, kinds_in_words, possible_kinds, rated_as
from assistant.rules.fees.rows import Due, FeeRow
from assistant.rules.fees.schedule import FeeSchedule, Tier, uncovered
from assistant.rules.ranges import ZERO, Range
from assistant.rules.surfaces import ruled_surfaces


@dataclass(frozen=True)
class FeeItem:
    description: str
    basis: str
    amount: Decimal  # to the cent, for display; the total is rounded from the exact amounts
    resolution: str


@dataclass(frozen=True)
class FeeQuote:
    total: Decimal | None = None
    items: tuple[FeeItem, ...] = ()
    needs: Fact | None = None
    reason: str = ""  # why there is no total
    citations: tuple[Citation, ...] = ()
    rulings: tuple[Citation, ...] = ()  # on which surfaces were charged as impervious
    assumptions: tuple[str, ...] = ()  # what the choice of tier rests on
    kinds: tuple[Kind, ...] = ()  # whose rate this is, where the schedule has several
    alternatives: tuple["FeeQuote", ...] = ()  # one for each rate, while the project's kind is open


@dataclass(frozen=True)
class _Site:
    area: Area
    impervious: Range | None  # None while the Village has to classify a surface
    rulings: tuple[Citation, ...]  # those that classified one


def permit_fee(
    permit: Permit,
    project: Project,
    schedule: FeeSchedule | None,
    on: date,
    law: Law = BASE_LAW,
    *,
    kind: Kind | None = None,
) -> FeeQuote:
    """The sum of the rows that are in force and cover the project, held to any minimum and maximum."""
    if schedule is None:
        return FeeQuote(reason="No fee schedule has been loaded.")
    tiers = [tier for tier in schedule.in_force(permit, on) if tier.row.due.makes_the_fee]
    if not any(tier.row.due is Due.ALWAYS for tier in tiers):
        return FeeQuote(reason=f"The fee schedule has no {permit.label} fee in force on {long_date(on)}.")
    site = _site(project, law)
    if not any(tier.row.kinds for tier in tiers):
        return _quote(tiers, site)

    rates = _rates_by_kind(tiers, project, kind)
    quotes = [replace(_quote(own, site), kinds=kinds) for own, kinds in rates.items()]
    if not quotes:
        reason = "The fee schedule has no rate for this kind of project."
        return FeeQuote(reason=reason, citations=cite_tiers(tiers))
    if len(quotes) == 1:
        return quotes[0]
    if waiting := next((quote for quote in quotes if quote.needs), None):
        return replace(waiting, kinds=(), citations=cite_tiers(tiers))
    return FeeQuote(
        needs=Fact.WORK if project.work is None else None,
        reason="The fee depends on the kind of project.",
        citations=cite_tiers(tiers),
        alternatives=tuple(quotes),
    )


def _site(project: Project, law: Law) -> _Site:
    surfaces = ruled_surfaces(project, law)
    nothing_added = project.no_hard_surface and not project.impervious_added.is_known
    impervious = (ZERO if nothing_added else project.impervious_added) + surfaces.impervious
    return _Site(
        disturbed_area(project, law),
        impervious if surfaces.undecided == ZERO else None,
        tuple(map(law.cite_ruling, surfaces.rulings)),
    )


def _rates_by_kind(
    tiers: Sequence[Tier], project: Project, said: Kind | None
) -> dict[tuple[Tier, ...], tuple[Kind, ...]]:
    """Each set of rows that the project may have to pay, with the kinds that pay it."""
    priced = {kind for tier in tiers for kind in tier.row.kinds}
    # Rows for one kind alone are a surcharge. Rows for several are alternatives, and may leave a kind out.
    alternatives = {tier.row.kinds for tier in tiers if tier.row.kinds and tier.row.due is Due.ALWAYS}
    possible = possible_kinds(project, priced)
    rates: dict[tuple[Tier, ...], tuple[Kind, ...]] = {}
    rated = {rated_as(each, priced) for each in ([said] if said in possible else possible)}
    for kind in sorted(rated, key=list(Kind).index):
        own = tuple(tier for tier in tiers if kind in tier.row.kinds or not tier.row.kinds)
        if (kind in priced or len(alternatives) < 2) and any(tier.row.due is Due.ALWAYS for tier in own):
            rates[own] = (*rates.get(own, ()), kind)
    return rates


def _quote(tiers: Sequence[Tier], site: _Site) -> FeeQuote:
    area = site.area
    if any(tier.covers(area.range) is None for tier in tiers):
        reason = "The fee depends on the area of ground disturbed."
        return FeeQuote(needs=area.needs[0], reason=reason, citations=cite_tiers(tiers))
    if uncovered([tier for tier in tiers if tier.row.due is Due.ALWAYS], area.range):
        reason = f"The fee schedule has no tier that covers {amount(area.range)} disturbed."
        return FeeQuote(reason=reason, citations=cite_tiers(tiers))

    due = [tier for tier in tiers if tier.covers(area.range)]
    if open_rows := [tier.row for tier in due if not _is_settled(tier.row, site)]:
        return replace(_unsettled(open_rows, site), citations=cite_tiers(due))
    total, items = _add_up(due, site)
    sized = any(tier.row.is_tiered or (tier.row.per and not area.range.is_exact) for tier in tiers)
    return FeeQuote(
        total=_to_cents(total),
        items=items,
        citations=cite_tiers(due),
        rulings=site.rulings if any(tier.row.per.is_impervious for tier in due) else (),
        assumptions=tuple(caveat.text for caveat in area.ceiling_assumptions) if sized else (),
    )


def _measure(row: FeeRow, site: _Site) -> Range | None:
    return site.impervious if row.per.is_impervious else site.area.range


def _is_settled(row: FeeRow, site: _Site) -> bool:
    """Whether the row comes to the same for every size that the project may have."""
    if not row.per:
        return True
    size = _measure(row, site)
    return size is not None and size.high is not None and row.price(size.low) == row.price(size.high)


def _unsettled(rows: Sequence[FeeRow], site: _Site) -> FeeQuote:
    if not all(row.per.is_impervious for row in rows):
        reason = "The fee depends on the exact area of ground disturbed."
        return FeeQuote(needs=site.area.needs[0], reason=reason)
    if site.impervious is None:
        reason = "The fee depends on how much of the new surface the Village counts as impervious."
        return FeeQuote(reason=reason)
    reason = "The fee depends on the exact area of impervious surface added."
    return FeeQuote(needs=Fact.IMPERVIOUS_ADDED, reason=reason)


def _add_up(tiers: Sequence[Tier], site: _Site) -> tuple[Fraction, tuple[FeeItem, ...]]:
    total, items = Fraction(0), []
    for tier in sorted(tiers, key=lambda tier: list(Due).index(tier.row.due)):
        row, size = tier.row, _measure(tier.row, site) or ZERO
        price = row.price(size.low)
        if row.due is Due.ALWAYS:
            basis = f"{row.rate}, on {amount(size)}" if row.per else "flat fee"
            basis += f", for {tier.words}" if row.is_tiered else ""
            total += price
        elif price > total if row.due is Due.MINIMUM else price < total:
            basis = f"in place of the {dollars(_to_cents(total))} above"
            total = price
        else:
            continue
        items.append(FeeItem(row.description, basis, _to_cents(price), row.resolution))
    return total, tuple(items)


def _to_cents(exact: Fraction) -> Decimal:
    return Decimal(f"{floor(exact * 100 + Fraction(1, 2))}e-2")


def tier_in_words(tier: Tier) -> str:
    row = tier.row
    size = f", {tier.words}" if row.is_tiered else ""
    return f"{row.rate}{size}" + (f", for {kinds_in_words(row.kinds)}" if row.kinds else "")


def cite_tiers(tiers: Iterable[Tier]) -> tuple[Citation, ...]:
    lines: dict[str, list[str]] = {}
    for tier in tiers:
        line = f"{tier.row.description}: {tier_in_words(tier)}, from {long_date(tier.row.effective)}."
        lines.setdefault(tier.row.resolution, []).append(line)
    return tuple(
        Citation(article=None, label=f"Fee schedule, {_named(resolution)}", page=None, quote=" ".join(quoted))
        for resolution, quoted in lines.items()
    )


def _named(resolution: str) -> str:
    return f"Resolution {resolution}" if resolution[:1].isdigit() else resolution
