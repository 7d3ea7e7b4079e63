"""Rain inspections, final stabilization and appeals: the questions that take a yes or a no."""

from dataclasses import replace

from assistant.dialogue.answer import Answer
from assistant.dialogue.state import Turn
from assistant.dialogue.wording import (
    NOT_SURE,
    from_statement,
    paragraphs,
    sentences,
    traced,
    village_hall,
    with_more,
)
from assistant.law import load_figures, load_ordinance
from assistant.reading.site import Cover, Rain, read_action, read_cover, read_rain
from assistant.rules import (
    Action,
    Permit,
    Ruling,
    Verdict,
    appeal_right,
    final_stabilization,
    rain_inspection,
    stated,
)


def _ruled(finding: str, ruling: Ruling, opening: str, closing: str) -> Answer:
    return Answer(
        kind="determination",
        text=paragraphs(sentences([opening, *(step.text for step in ruling.trace)]), closing),
        findings={finding: ruling.verdict.value},
        citations=ruling.citations,
        trace=traced(ruling.trace),
    )


def rain(turn: Turn) -> Answer:
    message, figures = turn.message, load_figures()
    said = read_rain(message, turn.state.rain if turn.follows_up else Rain())
    tests_a_belief = message.has("hearsay") and not (
        message.has("rainfall") or message.dates or turn.follows_up
    )
    turn.remember(rain=Rain() if tests_a_belief else said)
    if tests_a_belief or not (said.inches.is_known or said.runoff is False):
        invitation = (
            "How many inches of rain fell? A gauge on the site is the best guide."
            if message.has("rained")
            else ""
        )
        return with_more(
            from_statement(stated("rain")), invitation, findings={"rain_inspection": Verdict.DEPENDS.value}
        )

    ruling = rain_inspection(said.inches, said.runoff, said.active)
    opening = {
        Verdict.YES: (
            f"You must inspect the erosion controls within {figures.rain_hours} of this rain, even on a "
            "weekend."
        ),
        Verdict.NO: f"This rain does not set off the inspection that is due within {figures.rain_hours}.",
        Verdict.DEPENDS: (
            "I cannot tell whether this rain sets off an inspection; to be safe, inspect within "
            f"{figures.rain_hours}."
        ),
    }[ruling.verdict]
    weekly = (
        "The weekly inspection is due regardless. Make any repairs, and record each inspection in the site "
        "log."
    )
    return _ruled("rain_inspection", ruling, opening, weekly)


def stabilization(turn: Turn) -> Answer:
    message = turn.message
    before = turn.state.cover if turn.builds_on_earlier else Cover()
    said = read_cover(message, before)
    if (
        before.percent.is_known
        and said.finished is None
        and (message.opens_with("yes") or message.opens_with("no"))
    ):
        said = replace(said, finished=message.opens_with("yes"))
    turn.remember(cover=said)
    ruling = final_stabilization(
        said.percent, said.finished, said.perennial, said.uniform, said.other_measures
    )
    describes_a_site = turn.follows_up or said.finished is not None or not message.has("belief")
    if not describes_a_site or (
        not said.percent.is_known
        and (ruling.verdict is not Verdict.NO or message.is_question(message.sentences[0]))
    ):
        return with_more(
            from_statement(stated("stabilization")),
            "Tell me your percent cover and whether all digging is done, and I will check it.",
            findings={"stabilized": Verdict.DEPENDS.value},
        )

    opening = {
        Verdict.YES: "The site has reached final stabilization.",
        Verdict.NO: "The site has not reached final stabilization.",
        Verdict.DEPENDS: "I cannot tell yet whether the site has reached final stabilization.",
    }[ruling.verdict]
    closing = "Until it has, keep the erosion controls maintained."
    if ruling.verdict is Verdict.YES:
        closing = (
            "That ends the duty to maintain the erosion controls. I assumed that the cover is uniform and "
            "perennial."
        )
    answer = _ruled("stabilized", ruling, opening, closing)
    answer = answer.model_copy(
        update={"citations": (*answer.citations, load_ordinance().cite("1.permitting.8"))}
    )
    if ruling.verdict is Verdict.DEPENDS and said.finished is None and not message.has("unsure"):
        question = (
            f"The cover must be at least {load_figures().cover_percent}. Is all the digging and grading "
            "finished?"
        )
        return with_more(answer, question, kind="question", options=("Yes", "No", NOT_SURE))
    return answer


def appeal(turn: Turn) -> Answer:
    message, permit = turn.message, turn.state.permit
    action = read_action(message) or turn.state.action
    turn.remember(action=action)
    ruling = appeal_right(permit or Permit.EROSION, action or Action.DECISION)
    if ruling is None:
        return from_statement(stated("appeal", permit))
    notes = []
    if ruling.verdict is Verdict.YES and permit is not Permit.STORMWATER:
        if message.has("neighbor"):
            notes.append("You need not be the applicant; the board decides whether you are aggrieved.")
        notes.append("The text gives no deadline or fee, but the board's statutory procedures apply.")
        if action is Action.STOP_WORK:
            notes.append("Nothing says that appealing lifts the order, so keep work stopped.")
    if ruling.verdict is not Verdict.NO:
        notes.append(f"Ask Village Hall for the deadline at once. {village_hall()}")
    if permit is None:
        notes.append(
            "This is Article 1, on erosion control; Article 2's appeals section is missing from our copy."
        )
    return _ruled("appealable", ruling, "", sentences(notes))
