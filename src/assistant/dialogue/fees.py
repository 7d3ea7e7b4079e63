"""The answer to "how much is it?"."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from decimal import Decimal

from assistant.dialogue.answer import Answer, TraceStep
from assistant.dialogue.fee_question import read_fee_question
from assistant.law import BASE_LAW, Citation, Law
from assistant.rules import Fact, Permit, Project, stated
from assistant.rules.applicability import disturbed_area
from assistant.rules.display import dollars, listed, long_date
from assistant.rules.fees import Due, Fee, FeeSchedule, describe_fee
from assistant.rules.fees.quote import cite_tiers, tier_in_words
from assistant.rules.fees.schedule import Tier
from assistant.rules.fees.wording import amount_in_words
from assistant.staff.fees.topics import due_on, events_named

_ONLY_THEN = "That is due only if it happens, and is not part of the permit's fee."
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
    law: Law = BASE_LAW,
    for_staff: bool = False,
) -> tuple[Answer, Fact | None]:
    """The answer, and the fact that it still needs. With no permit given, it is about erosion control."""
    permits = sorted(set(permits)) or [Permit.EROSION]
    question = read_fee_question(message)
    if question.other and not question.names_ours:
        text = f"I have no amount for {question.other}: I know only the erosion control and stormwater fees."
        return Answer(kind="not_in_text", text=f"{text} {_ask_village_hall(law)}"), None
    events = question.events
    if schedule is None:
        return _without_schedule(permits, events, law, for_staff), None

    fees = {
        permit: describe_fee(
            permit, project, schedule, today=today, applying_on=applying_on, law=law, kind=question.kind
        )
        for permit in permits
    }
    if events and not question.and_permit:
        return _event_answer(events, fees, project, schedule, today, law), None
    needs = (fee.quote.needs for fee in fees.values() if fee.quote.needs not in project.unsure)
    needed = next(filter(None, needs), None)
    answer = _permit_answer(fees, needed, applying_on if applying_on != today else None, law)
    if events:
        event = _event_answer(events, fees, project, schedule, today, law)
        citations = tuple(dict.fromkeys((*answer.citations, *event.citations)))
        answer = answer.model_copy(update={"text": f"{answer.text} {event.text}", "citations": citations})
    return answer, needed


def _ask_village_hall(law: Law) -> str:
    return f"Ask Village Hall, at {law.village.phone}."


def _clauses(permits: Iterable[Permit], law: Law) -> tuple[Citation, ...]:
    return tuple(stated("fee", permit, law).citations[0] for permit in permits)


def _without_schedule(permits: Sequence[Permit], events: Sequence[str], law: Law, for_staff: bool) -> Answer:
    where = "" if for_staff else f", phone {law.village.phone}"
    subject = f"a fee for {_named(events)}" if events else f"the {listed(p.label for p in permits)} fee"
    return Answer(
        kind="not_in_text",
        text=f"The ordinance gives no amount for {subject}. The Village Board sets fees by resolution, and "
        f"the fee schedule is at Village Hall{where}.",
        notes=(_STORMWATER_TERMS,) if Permit.STORMWATER in permits and not events else (),
        citations=tuple(each for permit in permits for each in stated("fee", permit, law).citations),
    )


def _named(events: Sequence[str]) -> str:
    return listed(events, "or")


def _permit_answer(fees: Mapping[Permit, Fee], needed: Fact | None, day: date | None, law: Law) -> Answer:
    quotes = {permit: fee.quote for permit, fee in fees.items()}
    amounts = {permit: text for permit, quote in quotes.items() if (text := amount_in_words(quote))}
    total = _total(fees)
    lines = _fee_sentences(fees, amounts, total, day)
    is_given = len(amounts) == len(fees)
    working = {permit: _working(permit, fee) for permit, fee in fees.items() if fee.working}
    return Answer(
        kind="question" if needed else "determination" if is_given else "not_in_text",
        text=" ".join(lines if needed or is_given else [*lines, _ask_village_hall(law)]),
        notes=(
            *working.values(),
            *(note for fee in fees.values() for note in fee.notes),
            *([_STORMWATER_TERMS] if Permit.STORMWATER in fees else []),
        ),
        findings={} if total is None else {"fee_amount": float(total)},
        citations=(
            *(each for quote in quotes.values() for each in (*quote.citations, *quote.rulings)),
            *_clauses(fees, law),
        ),
        assumptions=tuple(dict.fromkeys(each for quote in quotes.values() for each in quote.assumptions)),
        trace=tuple(TraceStep(text=text, citations=quotes[each].citations) for each, text in working.items()),
    )


def _total(fees: Mapping[Permit, Fee]) -> Decimal | None:
    totals = [fee.quote.total for fee in fees.values() if fee.quote.total is not None]
    return sum(totals, Decimal(0)) if len(totals) == len(fees) else None


def _fee_sentences(
    fees: Mapping[Permit, Fee], amounts: Mapping[Permit, str], total: Decimal | None, day: date | None
) -> list[str]:
    when = f", for an application on {long_date(day)}" if day else ""
    lines = [f"The two fees come to {dollars(total)}{when}."] if total is not None and len(fees) > 1 else []
    for permit, amount in amounts.items():
        lines.append(f"The {permit.label} fee is {amount}{'' if lines else when}.")
    lines += dict.fromkeys(
        fee.quote.reason.replace("The fee depends", f"The {permit.label} fee depends")
        for permit, fee in fees.items()
        if permit not in amounts
    )
    return lines


def _working(permit: Permit, fee: Fee) -> str:
    lead = f"The {permit.label} fee, from the Village's fee schedule and not from the ordinance:"
    return "\n".join([lead, *(f"- {line}" for line in fee.working)])


def _event_answer(
    events: Sequence[str],
    fees: Mapping[Permit, Fee],
    project: Project,
    schedule: FeeSchedule,
    today: date,
    law: Law,
) -> Answer:
    """An event is priced today, since it has nothing to do with the day of the application."""

    def rows_on(day: date) -> list[Tier]:
        tiers = (tier for permit in fees for tier in schedule.in_force(permit, day))
        area = disturbed_area(project, law).range
        return [tier for tier in tiers if _is_due_on(events, tier) and tier.covers(area) is not False]

    tiers = rows_on(today)
    notes = [
        f"The {permit.label} itself is {amount}."
        for permit, fee in fees.items()
        if (amount := amount_in_words(fee.quote))
    ]
    changes = (day for day in schedule.changes_after(today) if rows_on(day) not in (tiers, []))
    if later := next(changes, None):
        notes.insert(0, f"From {long_date(later)}: {_event_prices(rows_on(later))}")
    unlisted = [event for event in events if not any(_is_due_on([event], tier) for tier in tiers)]
    sentences = [f"{_event_prices(tiers)} {_ONLY_THEN}"] if tiers else []
    if unlisted:
        whose = listed((permit.label for permit in fees), "or")
        sentences += [
            f"The fee schedule lists no {whose} fee for {_named(unlisted)}.",
            _ask_village_hall(law),
        ]
    rows = [tier.row for tier in tiers]
    is_one_sum = len({row.rate for row in rows}) == 1 and not (unlisted or rows[0].per or rows[0].terms)
    return Answer(
        kind="determination" if tiers else "not_in_text",
        text=" ".join(sentences),
        notes=tuple(notes),
        findings={"fee_amount": float(rows[0].amount)} if is_one_sum else {},
        citations=(*cite_tiers(tiers), *_clauses(fees, law)),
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
