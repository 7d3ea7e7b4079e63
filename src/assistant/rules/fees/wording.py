"""A fee in words, for the chat, the pages and the printouts alike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date

from assistant.law import BASE_LAW, Law
from assistant.rules.display import dollars, listed, long_date
from assistant.rules.facts import Permit, Project
from assistant.rules.fees.kinds import Kind, kinds_in_words
from assistant.rules.fees.quote import FeeQuote, permit_fee, tier_in_words
from assistant.rules.fees.rows import Due
from assistant.rules.fees.schedule import FeeSchedule

NO_SCHEDULE = "The ordinance states no amount. Ask Village Hall for the fee schedule."


@dataclass(frozen=True)
class Fee:
    quote: FeeQuote
    working: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()  # rulings that it follows, a change of price, and what is charged apart

    @property
    def summary(self) -> str:
        if not (amount := amount_in_words(self.quote)):
            return self.quote.reason
        sources = "; ".join(citation.label for citation in self.quote.citations)
        return f"{amount} ({sources}; not from the ordinance)"

    @property
    def details(self) -> tuple[str, ...]:
        assumed = (f"This assumes that {assumption}." for assumption in self.quote.assumptions)
        return (*self.working, *self.notes, *assumed)


def describe_fee(
    permit: Permit,
    project: Project,
    schedule: FeeSchedule | None,
    *,
    today: date,
    applying_on: date | None = None,
    law: Law = BASE_LAW,
    kind: Kind | None = None,
) -> Fee:
    """Priced on the day of the application, or else today."""
    if schedule is None:
        return Fee(FeeQuote(reason=NO_SCHEDULE))

    def priced(day: date) -> FeeQuote:
        return permit_fee(permit, project, schedule, day, law, kind=kind)

    day = applying_on or today
    quote = priced(day)
    ruled = (f"{ruling.label}: {ruling.quote}" for ruling in quote.rulings)
    notes = (*ruled, *_changes(permit, priced, schedule, day, today), *_charged_apart(permit, schedule, day))
    return Fee(quote, tuple(_working(quote)), notes)


def amount_in_words(quote: FeeQuote) -> str:
    """Empty when there is no amount to give."""
    if quote.total is not None:
        return dollars(quote.total) + (f" for {kinds_in_words(quote.kinds)}" if quote.kinds else "")
    return ", or ".join(filter(None, map(amount_in_words, quote.alternatives)))


def _working(quote: FeeQuote) -> Iterator[str]:
    for item in quote.items:
        yield f"{item.description}: {dollars(item.amount)} ({item.basis})"
    for each in quote.alternatives:
        yield f"For {kinds_in_words(each.kinds)}: {'; '.join(_working(each)) or each.reason}"


def _changes(
    permit: Permit, priced: Callable[[date], FeeQuote], schedule: FeeSchedule, day: date, today: date
) -> Iterator[str]:
    amount, now = amount_in_words(priced(day)), amount_in_words(priced(today))
    if now and now != amount:
        yield f"For an application made today, the {permit.label} fee is {now}."
    for later in schedule.changes_after(day):
        if (then := amount_in_words(priced(later))) and then != amount:
            yield f"From {long_date(later)}, the {permit.label} fee is {then}."
            return


def _charged_apart(permit: Permit, schedule: FeeSchedule, day: date) -> Iterator[str]:
    if apart := [tier for tier in schedule.in_force(permit, day) if tier.row.due is Due.SEPARATELY]:
        yield f"Charged separately: {listed(f'{t.row.description} ({tier_in_words(t)})' for t in apart)}."
