"""Rain inspections, final stabilization and appeals: the questions that take a yes or a no."""

from dataclasses import replace

from assistant.dialogue.answer import Answer
from assistant.dialogue.state import Reply, Turn
from assistant.dialogue.wording import sentences, traced, with_more
from assistant.law.voice import Asker
from assistant.rules import (
    Action,
    Permit,
    Ruling,
    Verdict,
    appeal_right,
    final_stabilization,
    rain_inspection,
)
from assistant.rules.display import long_date
from assistant.rules.site import rain_inspection_due


def _ruled(finding: str, ruling: Ruling, lines: list[str], notes: list[str]) -> Reply:
    answer = Answer(
        kind="determination",
        text=sentences(lines),
        notes=(*notes, *ruling.law.amendment_notes(step.clauses[0] for step in ruling.trace)),
        findings={finding: ruling.verdict.value},
        citations=ruling.citations,
        trace=traced(ruling.trace, ruling.law),
    )
    return Reply(answer, because=tuple(dict.fromkeys([lines[0], *(step.text for step in ruling.trace)])))


def rain(turn: Turn) -> Reply | None:
    said, hours = turn.state.context.site.rain, turn.law.figures.rain_hours
    if not (said.inches.is_known or said.runoff is False):
        return None
    ruling = rain_inspection(said.inches, said.runoff, said.active, turn.law)
    when = f"within {hours} of this rain, even on a weekend"
    if said.ended:
        due = rain_inspection_due(said.ended, turn.law)
        when = (
            f"by {due.hour % 12 or 12}:{due:%M} {due:%p} on {long_date(due.date())}, {hours} after the rain"
        )
    opening = {
        Verdict.YES: f"[You|The permit holder] must inspect the erosion controls {when}.",
        Verdict.NO: "No inspection is required for this rain, though the weekly one is still due.",
        Verdict.DEPENDS: "I cannot tell whether this rain calls for an inspection; "
        f"to be safe, inspect {when}.",
    }[ruling.verdict]
    invitation = "Tell me when the rain ended, and I will give the hour." * (
        ruling.verdict is Verdict.YES and not said.ended
    )
    log = "The weekly inspection is due regardless. Make any repairs, and record both in the site log."
    return _ruled(
        "rain_inspection",
        ruling,
        [turn.say(opening), *(step.text for step in ruling.trace), invitation],
        [log],
    )


def stabilization(turn: Turn) -> Reply | None:
    said, message = turn.state.context.site.cover, turn.reading.message
    ruling = final_stabilization(
        said.percent, said.finished, said.perennial, said.uniform, said.other_measures, law=turn.law
    )
    if not said.percent.is_known and (
        ruling.verdict is not Verdict.NO or message.is_question(message.sentences[0])
    ):
        return None
    opening, closing = {
        Verdict.YES: (
            "The site has reached final stabilization.",
            "That ends the duty to maintain the erosion controls, if the cover is uniform and perennial.",
        ),
        Verdict.NO: (
            "Not yet: the site has not reached final stabilization.",
            "Until it has, the erosion controls must stay up and be maintained.",
        ),
        Verdict.DEPENDS: ("I cannot tell yet whether the site has reached final stabilization.", ""),
    }[ruling.verdict]
    reply = _ruled("stabilized", ruling, [opening, *(step.text for step in ruling.trace), closing], [])
    answer = reply.answer.model_copy(
        update={"citations": (*ruling.citations, turn.law.cite("1.permitting.8"))}
    )
    if ruling.verdict is Verdict.DEPENDS and said.finished is None and not message.has("unsure"):
        least = turn.law.figures.cover_percent
        question = f"The cover must be at least {least}. Is all the digging and grading finished?"
        answer = with_more(
            answer, question, kind="question", options=("Yes, it is all finished", "No, it is not finished")
        )
    return replace(reply, answer=answer)


def appeal(turn: Turn) -> Reply | None:
    """None where the answer lies in the missing pages."""
    action, permit = turn.state.context.site.action, turn.permit
    ruling = appeal_right(permit or Permit.EROSION, action or Action.DECISION, turn.law)
    if ruling is None:
        return None
    first, *rest = (step.text for step in ruling.trace)
    lines, notes = [first], [sentences(rest)]
    if ruling.verdict is Verdict.YES and permit is not Permit.STORMWATER:
        is_neighbour = turn.state.asker is Asker.NEIGHBOUR
        lines += [
            "You need not be the applicant; the board decides whether you are aggrieved."
        ] * is_neighbour
        lines += ["Nothing says that appealing lifts the order, so work must stay stopped."] * (
            action is Action.STOP_WORK
        )
        notes.append("The text gives no deadline or fee, but the board's statutory procedures apply.")
    if ruling.verdict is not Verdict.NO:
        lines.append(turn.call("Ask Village Hall for the deadline at once"))
    if permit is None:
        notes.append(
            "This is Article 1, on erosion control; Article 2's appeals section is missing from our copy."
        )
    return _ruled("appealable", ruling, lines, notes)
