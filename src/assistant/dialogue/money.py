"""Fees and forfeitures."""

from decimal import Decimal

from assistant.dialogue.answer import Answer, TraceStep
from assistant.dialogue.describe import project_facts
from assistant.dialogue.screening import determinations, question_about, read_project
from assistant.dialogue.state import Turn
from assistant.dialogue.wording import from_statement, paragraphs, recap, sentences, village_hall, with_more
from assistant.law import load_figures, load_ordinance
from assistant.reading.violations import Violations, read_violations
from assistant.rules import Outcome, Permit, Project, forfeiture, stated
from assistant.rules.display import counted, dollars
from assistant.rules.fees import FeeQuote, permit_fee


def _charged(turn: Turn, project: Project) -> list[Permit]:
    if turn.named:
        return sorted(turn.named)
    required = [p for p, result in determinations(project).items() if result.outcome is Outcome.REQUIRED]
    if turn.state.permit and (turn.follows_up or len(required) != 2):
        return [turn.state.permit]
    return required or [Permit.EROSION]


def _itemised(permit: Permit, quote: FeeQuote, total: Decimal) -> str:
    items = (f"- {i.description} ({i.basis}): {dollars(i.amount)}, under {i.resolution}" for i in quote.items)
    return "\n".join(
        [f"The {permit.label} fee is {dollars(total)}, from the schedule that staff loaded:", *items]
    )


def fee(turn: Turn) -> Answer:
    schedule = turn.records.schedule
    if schedule is None:
        return with_more(from_statement(stated("fee", turn.state.permit)), village_hall())
    project = read_project(turn)
    quotes = {permit: permit_fee(permit, project, schedule, turn.today) for permit in _charged(turn, project)}
    clauses = [citation for permit in quotes for citation in stated("fee", permit).citations[:1]]
    citations = (*(citation for quote in quotes.values() for citation in quote.citations), *clauses)
    lines = [
        _itemised(permit, quote, quote.total)
        if quote.total is not None
        else f"I cannot give the {permit.label} fee. {quote.reason}"
        for permit, quote in quotes.items()
    ]
    facts = tuple(project_facts(project))
    needed = next((q.needs for q in quotes.values() if q.needs and q.needs not in project.unsure), None)
    turn.remember(asked=needed)
    if needed:
        question, options = question_about(needed, project)
        return Answer(
            kind="question",
            text=paragraphs(*lines, question),
            citations=citations,
            facts=facts,
            options=options[-1:],
        )
    totals = [quote.total for quote in quotes.values() if quote.total is not None]
    if len(totals) < len(quotes):
        closing = f"The fee schedule is at Village Hall. {village_hall()}"
        return Answer(kind="not_in_text", text=paragraphs(*lines, closing), citations=citations, facts=facts)

    total = sum(totals, Decimal(0))
    assumptions = tuple(dict.fromkeys(each for quote in quotes.values() for each in quote.assumptions))
    if Permit.STORMWATER in quotes:
        note = "The stormwater fee is non-refundable, and is not due where a developer's agreement covers it."
    else:
        note = "" if turn.named else "A stormwater permit, if you need one, has a fee of its own."
    return Answer(
        kind="determination",
        text=paragraphs(
            f"The two fees come to {dollars(total)}." if len(totals) > 1 else "",
            *lines,
            note,
            recap(facts, assumptions),
        ),
        findings={"fee_amount": float(total)},
        citations=citations,
        facts=facts,
        assumptions=assumptions,
        trace=tuple(
            TraceStep(text=line, citations=q.citations)
            for line, q in zip(lines, quotes.values(), strict=True)
        ),
    )


def fine(turn: Turn) -> Answer:
    before = turn.state.violations if turn.builds_on_earlier else Violations()
    said = read_violations(turn.message, before, turn.today)
    turn.remember(violations=said)
    rule = from_statement(stated("forfeiture", turn.state.permit))
    if rule.kind == "not_in_text":
        return rule
    if said.unclear or 0 in (said.count, said.days, *said.each):
        return with_more(
            rule,
            "How many violations were there, and for exactly how many days, counting weekends, did each "
            "go on?",
            kind="question",
        )
    if said == Violations():
        single = forfeiture()
        invitation = "Tell me how many violations and days there were, and I will work out the range."
        findings = {"forfeiture_min": single.minimum, "forfeiture_max": single.maximum}
        return with_more(rule, invitation, findings=findings if turn.state.permit else {})

    figures = load_figures()
    if said.each:
        owed = forfeiture(days=sum(said.each))
        count = f"{counted(len(said.each), 'violation')} lasting {' and '.join(map(str, said.each))} days"
    else:
        owed = forfeiture(said.count or 1, said.days or 1)
        count = f"{counted(said.count or 1, 'violation')} for {counted(said.days or 1, 'day')}"
    assumptions = [
        *([] if said.count else ["it is one violation"]),
        *([] if said.days or said.each else ["it lasted one day"]),
    ]
    result = (
        f"The forfeiture is {dollars(owed.minimum)} to {dollars(owed.maximum)}, plus the costs of "
        "prosecution."
    )
    working = (
        f"Each day of each violation is a separate offense at {figures.forfeiture_min} to "
        f"{figures.forfeiture_max}, and {count} is {counted(owed.offenses, 'offense')}."
    )
    scope = (
        ""
        if turn.state.permit
        else "That is for erosion control; the stormwater penalties are missing from our copy."
    )
    return Answer(
        kind="determination",
        text=paragraphs(sentences([result, working]), sentences([recap((), assumptions), scope])),
        findings={"forfeiture_min": owed.minimum, "forfeiture_max": owed.maximum},
        citations=(*owed.citations, load_ordinance().cite("1.enforcement.1")),
        facts=(count,),
        assumptions=tuple(assumptions),
        trace=tuple(TraceStep(text=text, citations=owed.citations) for text in (working, result)),
    )
