"""What a general answer means for the project in hand."""

from assistant.case.words import a_permit, case_lines
from assistant.dialogue.answer import Answer
from assistant.dialogue.screening import undecided
from assistant.dialogue.state import Reply, Turn
from assistant.dialogue.wording import with_more
from assistant.rules import Outcome, Permit
from assistant.rules.display import listed
from assistant.rules.provisions import ARTICLE_2_IS_MISSING

# The clauses that concern only an applicant or a permit holder.
_WITH_A_PERMIT = (*(f"1.permitting.{number}" for number in (2, 3, 4, 5, 8)), "1.fees")
_ONLY_WITH_A_PERMIT = "This does not apply if the project needs no permit."
_AND_STORMWATER = "And for the stormwater permit?"


def for_this_project(answer: Answer, turn: Turn) -> Answer:
    """A limit that the project runs into goes in the text, and is not left to a note."""
    review = turn.review
    if not review.case.has_project or not answer.citations:
        return answer
    if not review.permits and (answer.citations[0].clause_id or "").startswith(_WITH_A_PERMIT):
        text = f"{_ONLY_WITH_A_PERMIT} {answer.text}"
        return answer.model_copy(update={"text": text, "notes": (*answer.notes, *review.other_permits[:1])})
    if Permit.STORMWATER in review.permits and ARTICLE_2_IS_MISSING in answer.notes:
        notes = tuple(note for note in answer.notes if note != ARTICLE_2_IS_MISSING)
        return with_more(answer, ARTICLE_2_IS_MISSING, notes=notes)
    if len(review.permits) > 1 and turn.permit is None and answer.citations[0].article == 1:
        return answer.model_copy(update={"options": (_AND_STORMWATER, *answer.options)})
    return answer


def with_outcome(answer: Answer, turn: Turn) -> Reply:
    """A general rule, with the permits still needed. It repeats no "no", which the message may undo."""
    review, reading = turn.review, turn.reading
    needed = [result for result in review.results if result.outcome is Outcome.REQUIRED]
    is_apart = any(
        quantity.value.low not in (0, *(f.amount for _, f in turn.law.figures))
        for quantity in reading.message.measured("area")
    )
    if not needed or is_apart or reading.names_other_work:
        return Reply(answer.model_copy(update={"findings": undecided()}))
    findings = {f"{result.permit}_permit": result.outcome.value for result in needed}
    closing = turn.say(f"The project so far still needs {listed(a_permit(each.permit) for each in needed)}.")
    facts = tuple(case_lines(review.case))
    return Reply(with_more(answer, closing, kind="determination", findings=findings, facts=facts))
