"""Fees and forfeitures."""

from assistant.dialogue import asking
from assistant.dialogue.answer import Answer, TraceStep
from assistant.dialogue.fees import fee_answer
from assistant.dialogue.state import Reply, Turn
from assistant.dialogue.wording import sentences, with_more
from assistant.law.voice import Asker
from assistant.rules import Outcome, Permit, forfeiture
from assistant.rules.display import counted, dollars, listed


def _charged(turn: Turn, follows_up: bool) -> list[Permit]:
    if turn.reading.named:
        return sorted(turn.reading.named)
    required = [result.permit for result in turn.review.results if result.outcome is Outcome.REQUIRED]
    return [turn.permit] if turn.permit and (follows_up or len(required) != 2) else required


def fee(turn: Turn, question: str, follows_up: bool) -> Reply:
    review, dates = turn.review, turn.review.case.dates
    day = turn.reading.timing.law_day or dates.received
    if turn.records.schedule and (
        doubt := asking.about_doubt(review) or (review.problems and asking.about_conflict(review))
    ):
        return Reply(Answer(kind="question", text=sentences([*review.problems, doubt.text])), doubt.offers)
    answer, needed = fee_answer(
        question,
        _charged(turn, follows_up),
        review.project,
        turn.records.schedule,
        today=turn.today,
        applying_on=day,
        law=turn.records.law_on(day or turn.today),
        for_staff=turn.state.asker is Asker.CLERK,
    )
    if needed is None:
        return Reply(answer)
    asked = asking.about_fact(review, needed)
    exact = {
        label: offer
        for label, offer in asked.offers.items()
        if needed not in review.after(*offer.commands).fee_needs
    }
    return Reply(with_more(answer, asked.text), exact, asked.asked)


def fine(turn: Turn) -> Reply | None:
    """None where there is nothing to count, or the penalties are in the missing pages."""
    said, figures = turn.state.context.site.violations, turn.law.figures
    if turn.permit is Permit.STORMWATER or not (said.days or said.unclear or (said.count or 1) > 1):
        return None
    each = f"{figures.forfeiture_min} to {figures.forfeiture_max}"
    rate = f"Each day of each violation is a separate offense at {each}"
    if said.unclear or 0 in (said.count, *said.days):
        text = f"{rate}. How many violations are there, and how many days did each go on, counting weekends?"
        return Reply(Answer(kind="question", text=text, citations=forfeiture(law=turn.law).citations))
    if len(set(said.days)) > 1:
        owed = forfeiture(1, sum(said.days), turn.law)
        count = f"{counted(len(said.days), 'violation')} lasting {listed(map(str, said.days))} days"
    else:
        violations, days = said.count or 1, next(iter(said.days), 1)
        owed, count = (
            forfeiture(violations, days, turn.law),
            f"{counted(violations, 'violation')} for {counted(days, 'day')}",
        )
    lines = (
        f"The forfeiture is {dollars(owed.minimum)} to {dollars(owed.maximum)}, "
        "plus the costs of prosecution.",
        f"{rate}, and {count} is {counted(owed.offenses, 'offense')}.",
    )
    scope = "That is for erosion control; the stormwater penalties are missing from our copy."
    answer = Answer(
        kind="determination",
        text=sentences(lines),
        notes=(
            *(() if turn.permit else (scope,)),
            *turn.law.amendment_notes([figures.forfeiture_min.clause]),
        ),
        findings={"forfeiture_min": owed.minimum, "forfeiture_max": owed.maximum},
        citations=(*owed.citations, turn.law.cite("1.enforcement.1")),
        facts=(count,),
        assumptions=("it is one violation",) * (not said.count) + ("it lasted one day",) * (not said.days),
        trace=tuple(TraceStep(text=text, citations=owed.citations) for text in reversed(lines)),
    )
    return Reply(answer, because=lines)
