"""The answer to "how much is it?"."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from difflib import get_close_matches

from assistant.dialogue.answer import Answer, TraceStep
from assistant.law import Citation, load_village
from assistant.rules import Fact, Permit, Project, stated
from assistant.rules.applicability import disturbed_area
from assistant.rules.display import dollars, listed, long_date
from assistant.rules.fees import Due, Fee, FeeSchedule, Kind, describe_fee
from assistant.rules.fees.quote import cite_tiers, tier_in_words
from assistant.rules.fees.schedule import Tier
from assistant.rules.fees.wording import amount_in_words
from assistant.staff.fees.cells import words
from assistant.staff.fees.topics import due_on, events_named, kinds_named

_ASKS_PRICE = re.compile(r"\b(fees?|costs?|price|charges?|pay|owe|how much)\b|\$", re.IGNORECASE)
_OURS = ("erosion", "stormwater", "storm", "disturbance", "sediment", "grading")
_THEIRS = (
    "trees?|building|driveway|fence|sign|burn(ing)?|dog|cat|pet|chickens?|zoning|electric(al)?|plumbing|hvac"
    "|demolition|raz(e|ing)|pool|deck|shed|roof(ing)?|sidewalk|curb cut|right of way|street( opening)?"
    "|parking|well|septic|sanitary|sewer|water|liquor|occupancy|conditional use|shoreland|floodplain"
    "|wetland|dumpster|fireworks|event|park|dnr|wpdes|state|county|impact|utility|connection|hook ?up"
)
_OTHER_CHARGE = re.compile(
    rf"\b(?<!storm )(?P<what>({_THEIRS})( removal| cutting| planting)? (permit|fee)|\w+ licen[sc]e)s?\b"
)
_OTHER_PURPOSE = re.compile(
    r"\b(permit|fee) (cost )?(for|to) (\w+ ){0,4}(trees?|fence|sign|burn\w*|dog|chickens?|dumpster)\b"
)
_STORMWATER_TERMS = (
    "The stormwater fee is non-refundable, and is not due where a developer's agreement covers it."
)


def fee_answer(
    message: str,
    permits: Sequence[Permit],
    project: Project,
    schedule: FeeSchedule | None,
    *,
    today: date,
    applying_on: date | None,
) -> tuple[Answer, Fact | None]:
    """The answer, and the fact that it still needs. With no permit given, it is about erosion control."""
    permits = sorted(set(permits)) or [Permit.EROSION]
    question = _price_question(message)
    if other := _other_charge(question):
        text = f"I have no amount for {other}: I know only the erosion control and stormwater permit fees."
        return Answer(kind="not_in_text", text=f"{text} {_ask_village_hall()}"), None
    events = events_named(question)
    if schedule is None:
        return _without_schedule(permits, events), None

    kind = _kind_said(message)
    fees = {
        permit: describe_fee(permit, project, schedule, today=today, applying_on=applying_on, kind=kind)
        for permit in permits
    }
    if events:
        return _event_answer(events, fees, project, schedule, today), None
    needs = (fee.quote.needs for fee in fees.values() if fee.quote.needs not in project.unsure)
    needed = next(filter(None, needs), None)
    return _permit_answer(fees, needed, applying_on if applying_on != today else None), needed


def _price_question(message: str) -> str:
    """The sentences that ask a price, or the whole message if they say only "how much is it?"."""
    asking = " ".join(part for part in re.split(r"(?<=[.?!])\s", message) if _ASKS_PRICE.search(part))
    return asking if _names_ours(asking) or re.search(r"\b(permit|fee)", asking.casefold()) else message


def _names_ours(text: str) -> bool:
    return any(get_close_matches(word, _OURS, cutoff=0.85) for word in words(text).split())


def _other_charge(question: str) -> str | None:
    plain = words(question)
    named = _OTHER_CHARGE.search(plain)
    if named and (named["what"].endswith("fee") or not _names_ours(question)):
        return f"the {named['what']}"
    has_ground_work = _names_ours(question) or re.search(r"\b(sq|square|acres?)\b", plain)
    return "that permit" if _OTHER_PURPOSE.search(plain) and not has_ground_work else None


def _kind_said(message: str) -> Kind | None:
    """It only chooses among the rates that the project leaves open, and the answer names the rate."""
    named = kinds_named(message) - {Kind.OTHER}
    is_plain = len(named) == 1 and not re.search(r"\b(not|no|non|isn t|or)\b", words(message))
    return next(iter(named)) if is_plain else None


def _ask_village_hall() -> str:
    return f"Ask Village Hall, at {load_village().phone}."


def _clauses(permits: Sequence[Permit]) -> tuple[Citation, ...]:
    return tuple(stated("fee", permit).citations[0] for permit in permits)


def _without_schedule(permits: Sequence[Permit], events: Sequence[str]) -> Answer:
    subject = f"a fee for {_named(events)}" if events else f"the {listed(p.label for p in permits)} fee"
    return Answer(
        kind="not_in_text",
        text=f"The ordinance gives no amount for {subject}. The Village Board sets fees by resolution, and "
        f"the fee schedule is at Village Hall, phone {load_village().phone}.",
        notes=(_STORMWATER_TERMS,) if Permit.STORMWATER in permits and not events else (),
        citations=tuple(each for permit in permits for each in stated("fee", permit).citations),
    )


def _named(events: Sequence[str]) -> str:
    return listed(events, "or")


def _permit_answer(fees: Mapping[Permit, Fee], needed: Fact | None, day: date | None) -> Answer:
    quotes = {permit: fee.quote for permit, fee in fees.items()}
    amounts = {permit: text for permit, quote in quotes.items() if (text := amount_in_words(quote))}
    totals = [quote.total for quote in quotes.values() if quote.total is not None]
    total = sum(totals, Decimal(0)) if len(totals) == len(quotes) else None
    when = f", for an application on {long_date(day)}" if day else ""
    lines = [f"The two fees come to {dollars(total)}{when}."] if total is not None and len(fees) > 1 else []
    for permit, amount in amounts.items():
        lines.append(f"The {permit.label} fee is {amount}{'' if lines else when}.")
    lines += dict.fromkeys(
        quote.reason.replace("The fee depends", f"The {permit.label} fee depends")
        for permit, quote in quotes.items()
        if permit not in amounts
    )
    is_given = len(amounts) == len(fees)
    working = {permit: _working(permit, fee) for permit, fee in fees.items() if fee.working}
    return Answer(
        kind="question" if needed else "determination" if is_given else "not_in_text",
        text=" ".join(lines if needed or is_given else [*lines, _ask_village_hall()]),
        notes=(
            *working.values(),
            *(note for fee in fees.values() for note in fee.notes),
            *([_STORMWATER_TERMS] if Permit.STORMWATER in fees else []),
        ),
        findings={} if total is None else {"fee_amount": float(total)},
        citations=(*(each for quote in quotes.values() for each in quote.citations), *_clauses(list(fees))),
        assumptions=tuple(dict.fromkeys(each for quote in quotes.values() for each in quote.assumptions)),
        trace=tuple(TraceStep(text=text, citations=quotes[each].citations) for each, text in working.items()),
    )


def _working(permit: Permit, fee: Fee) -> str:
    lead = f"The {permit.label} fee, from the Village's fee schedule and not from the ordinance:"
    return "\n".join([lead, *(f"- {line}" for line in fee.working)])


def _event_answer(
    events: Sequence[str], fees: Mapping[Permit, Fee], project: Project, schedule: FeeSchedule, today: date
) -> Answer:
    """An event is priced today, since it has nothing to do with the day of the application."""

    def rows_on(day: date) -> list[Tier]:
        tiers = (tier for permit in fees for tier in schedule.in_force(permit, day))
        area = disturbed_area(project).range
        return [tier for tier in tiers if _is_due_on(events, tier) and tier.covers(area) is not False]

    tiers = rows_on(today)
    notes = [
        f"The {permit.label} itself is {amount}."
        for permit, fee in fees.items()
        if (amount := amount_in_words(fee.quote))
    ]
    if later := next((day for day in schedule.changes_after(today) if rows_on(day) != tiers), None):
        notes.insert(0, f"From {long_date(later)}: {_event_prices(rows_on(later))}")
    if not tiers:
        text = f"The fee schedule lists no {listed((p.label for p in fees), 'or')} fee for {_named(events)}."
        return Answer(
            kind="not_in_text",
            text=f"{text} {_ask_village_hall()}",
            notes=tuple(notes),
            citations=_clauses(list(fees)),
        )
    row = tiers[0].row
    is_one_sum = len({tier.row.rate for tier in tiers}) == 1 and not (row.per or row.terms)
    return Answer(
        kind="determination",
        text=f"{_event_prices(tiers)} That is due only if it happens, and is not part of the permit's fee.",
        notes=tuple(notes),
        findings={"fee_amount": float(row.amount)} if is_one_sum else {},
        citations=(*cite_tiers(tiers), *_clauses(list(fees))),
    )


def _is_due_on(events: Sequence[str], tier: Tier) -> bool:
    row = tier.row
    if row.due.makes_the_fee:
        return False
    is_named = not set(events).isdisjoint(events_named(row.description))
    return is_named or (row.due is not Due.OTHER_EVENT and row.due in map(due_on, events))


def _event_prices(tiers: Sequence[Tier]) -> str:
    prices = {tier: f'"{tier.row.description}" is {tier_in_words(tier)}' for tier in tiers}
    if len({tier.row.permit for tier in tiers}) > 1 and len(set(prices.values())) > 1:
        prices = {tier: f"{text} for the {tier.row.permit.label}" for tier, text in prices.items()}
    return f"The fee for {'; for '.join(dict.fromkeys(prices.values()))}."
