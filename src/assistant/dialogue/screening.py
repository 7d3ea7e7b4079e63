"""Does this project need a permit?"""

from dataclasses import replace

from assistant.case import AddPart, Confirm, Kind, Part, Review, Unplaced
from assistant.case.review import all_dug
from assistant.case.totals import counted
from assistant.case.words import FORGOTTEN, a_permit, case_lines, left_out_words, part_line
from assistant.dialogue import asking
from assistant.dialogue.answer import Answer, Finding
from assistant.dialogue.asking import EVERYTHING, HOW_TO_MEASURE, Question
from assistant.dialogue.state import Offer, Reply, Turn
from assistant.dialogue.wording import bullets, interleaved, paragraphs, sentences, traced
from assistant.law import SQ_FT_PER_ACRE
from assistant.law.subjects import question_for
from assistant.reading.context import Asked
from assistant.rules import Determination, Fact, Outcome, Permit
from assistant.rules.applicability import any_size
from assistant.rules.display import amount, listed, number

IF_THAT_IS_ALL = "if I have this right and it is all the work"
_CAUTION = (
    Outcome.REQUIRED,
    Outcome.DEPENDS,
    Outcome.NOT_REQUIRED,
)  # a "no" never leads while the other is open
_HEARSAY = (
    "I cannot go by a report of what someone said. Village staff can enter a ruling on the Staff page, "
    "and every answer then follows it."
)
_MEASURING = "A rough size will do: pace the length and the width, and I will multiply."
_SIZES = (Fact.DISTURBED, Fact.IMPERVIOUS_ADDED)


def undecided() -> dict[str, Finding]:
    return {f"{permit}_permit": Outcome.DEPENDS.value for permit in Permit}


def findings_of(review: Review) -> dict[str, Finding]:
    decided = {result.permit: result.outcome for result in review.results}
    return {f"{permit}_permit": decided.get(permit, Outcome.DEPENDS).value for permit in Permit}


def screening(turn: Turn, wanted: frozenset[Permit]) -> Reply:
    review = turn.review
    if review.provisional and Unplaced() in turn.reading.commands:
        return _not_followed(review)
    results = sorted(review.results, key=lambda r: (r.permit not in wanted, _CAUTION.index(r.outcome)))
    question = _question(turn, [each for each in results if each.permit in wanted or review.case.confirmed])
    verdict = _verdict(turn, results, question) if results else _contradiction(review)
    closing = question or (_check(review) if review.provisional else Question(_next_step(turn), {}))
    offers = closing.offers
    if review.provisional and question:  # the first option always confirms the "no" that is given
        offers = {EVERYTHING: Offer((Confirm(),))} | offers
    applying = {result.permit for result in results if result.outcome is not Outcome.NOT_REQUIRED}
    return Reply(
        _worded(turn, results, verdict, question, closing),
        offers,
        closing.asked,
        _because(turn, results),
        permits=frozenset(applying if len(applying) == 1 else wanted),
        is_a_doubt=review.doubt is not None,
        yes_means=question.yes_means if question else "" if review.telling_left_out else EVERYTHING,
    )


def _worded(
    turn: Turn, results: list[Determination], verdict: str, question: Question | None, closing: Question
) -> Answer:
    review = turn.review
    shows_list = review.provisional or not results or EVERYTHING in closing.offers
    return Answer(
        kind="question" if question else "determination",
        text=paragraphs(bullets(verdict, case_lines(review.case) if shows_list else ()), closing.text),
        notes=tuple(filter(None, [closing.help, *_notes(turn, results, is_settled=not question)])),
        findings=findings_of(review),
        provisional=review.provisional,
        citations=interleaved(*(result.citations for result in results))
        or (review.law.cite("1.applicability.1.a"),),
        facts=tuple(case_lines(review.case)),
        assumptions=tuple(each.text for each in review.assumptions),
        trace=tuple(
            step for r in results for step in traced(r.trace, review.law, f"{r.permit.label.capitalize()}: ")
        ),
        options=_next_questions(review, question),
        page="check",
    )


def _not_followed(review: Review) -> Reply:
    """No result is repeated over news that may have undone it."""
    opening = "I did not follow that, so I have changed nothing. This is what I have:"
    check = _check(review)
    answer = Answer(
        kind="question",
        text=paragraphs(
            bullets(opening, case_lines(review.case)), f"{check.text} If not, give me the whole area."
        ),
        findings=undecided(),
        facts=tuple(case_lines(review.case)),
        citations=(review.law.cite("1.applicability.1.a"),),
        page="check",
    )
    return Reply(answer, check.offers | asking.ways_to_drop(review), Asked(Fact.DISTURBED), is_a_doubt=True)


def _question(turn: Turn, results: list[Determination]) -> Question | None:
    review = turn.review
    if turn.reading.resizing:
        return asking.about_resizing(review, turn.reading.resizing)
    if doubt := asking.about_doubt(review):
        return doubt
    if review.problems:
        return asking.about_conflict(review)
    needs = [fact for result in results for fact in result.needs]
    needs.sort(key=lambda fact: fact is not Fact.LAND_DIVISION)  # it may decide whatever the size
    if any(part.in_total is False and not part.size.is_known for part in review.case.work):
        needs += [fact for fact in review.needs if fact is Fact.DISTURBED]
    askable = (fact for fact in needs if fact not in review.project.unsure or fact is Fact.DISTURBED)
    if (fact := next(askable, Fact.IMPERVIOUS_ADDED if Fact.IMPERVIOUS_ADDED in needs else None)) is None:
        return None
    question = asking.about_fact(review, fact)
    is_asked_again = question.asked == turn.state.context.asked and not turn.reading.commands
    if fact in _SIZES and (fact in review.project.unsure or is_asked_again):
        return replace(question, text=sentences([_MEASURING, question.text]), is_hard=True)
    return question


def _contradiction(review: Review) -> str:
    return sentences(
        [
            "These cannot all be right, so I have decided nothing.",
            *(each.message for each in review.conflicts),
        ]
    )


def outcome_words(turn: Turn, results: list[Determination]) -> list[str]:
    """One sentence for each permit, or one for both where they agree."""
    condition = f", {IF_THAT_IS_ALL}" if turn.review.provisional else ""
    kinds = {(result.outcome, result.is_village_call) for result in results}
    groups = [results] if len(kinds) == 1 else [[result] for result in results]
    return [turn.say(_outcome(group, condition)) for group in groups]


def _outcome(group: list[Determination], condition: str) -> str:
    first, is_both = group[0], len(group) > 1
    either = "either permit" if is_both else a_permit(first.permit)
    if first.outcome is Outcome.REQUIRED:
        permits = listed(a_permit(each.permit) for each in group)
        return f"[You need|The applicant needs|The project needs] {'both ' * is_both}{permits}."
    if first.outcome is Outcome.NOT_REQUIRED:
        return f"[You do|The applicant does|The project does] not need {either}{condition}."
    if first.is_village_call:
        return (
            f"Whether it needs {either} is the Village's call; plan on needing {'both' if is_both else 'it'}."
        )
    return f"I cannot tell yet whether it needs {'a permit' if is_both else either}."


def _verdict(turn: Turn, results: list[Determination], question: Question | None) -> str:
    """The outcomes, each followed by the step that decides it. Those of a second "no" are notes."""
    said, review = outcome_words(turn, results), turn.review
    reasons = [_reason(review, result, is_first=result is results[0]) for result in results]
    reasons = _by_area_alone(review, results) or reasons
    ordered = [said[0], *reasons] if len(said) == 1 else [said[0], reasons[0], said[1], reasons[1]]
    prefix = _yes_or_no(turn, results[0]) if not question or results[0].outcome is Outcome.REQUIRED else ""
    return sentences([prefix, *ordered])


def _by_area_alone(review: Review, results: list[Determination]) -> list[str]:
    """Where one area calls for both permits, it is given once."""
    figures = review.law.figures
    limits = {Permit.EROSION: figures.erosion_area, Permit.STORMWATER: figures.stormwater_area}
    is_plain = all(each.outcome is Outcome.REQUIRED and not each.rulings for each in results)
    if not (
        is_plain and len(results) > 1 and review.area.low >= max(each.amount for each in limits.values())
    ):
        return []
    first, second = (limits[each.permit] for each in results)
    return [
        f"The area disturbed is {amount(review.area)}.",
        f"The first applies at {first} or more, and the second at {second}.",
    ]


def _reason(review: Review, result: Determination, is_first: bool) -> str:
    steps = [step for step in result.reasons if step != any_size(result.permit)]
    if result.outcome is Outcome.DEPENDS:
        is_waiting = review.doubt or (
            not is_first
            and result.needs == review.results[0].needs[:1] + result.needs[1:]
            and review.results[0].needs
        )
        return "" if is_waiting else next(step.text for step in steps if step.holds is None)
    is_told = is_first or result.outcome is Outcome.REQUIRED
    return sentences(step.text for step in steps if is_told and (step is steps[0] or step.rulings))


def _yes_or_no(turn: Turn, result: Determination) -> str:
    """Only for a plain "do I need ...?", whose direction is certain."""
    message, review = turn.reading.message, turn.review
    questions = [sentence for sentence in message.sentences if message.is_question(sentence)]
    is_plain = (
        len(questions) == 1
        and message.has("plain_need", questions[0])
        and not message.has("turns_a_question", questions[0])
    )
    if not is_plain or len(turn.reading.named) > 1 or result.outcome is Outcome.DEPENDS:
        return ""
    return "Yes." if result.outcome is Outcome.REQUIRED else "" if review.provisional else "No."


def _check(review: Review) -> Question:
    """Ask the person to confirm, and about any size left out that would change the result."""
    offers = {EVERYTHING: Offer((Confirm(),))}
    text = f"Is that everything, counting {FORGOTTEN}?"
    if part := review.telling_left_out:
        name = part.name or ("lot" if part.kind is Kind.LOT else "area")
        text = f"Is more of {left_out_words(part)} being dug, or is that everything, counting {FORGOTTEN}?"
        offers[f"Some of the {name} too"] = Offer(
            (AddPart(Part(Kind.EARTHWORK, f"part of the {name}", in_total=False)),)
        )
        offers[f"All of the {name}"] = Offer((all_dug(part),))
    more = AddPart(Part(Kind.UNPLACED, in_total=False))
    could_matter = findings_of(review.after(more)) != findings_of(review)
    return Question(text, offers | ({"Add something": Offer((more,))} if could_matter else {}))


def _next_step(turn: Turn) -> str:
    outcomes = {result.outcome for result in turn.review.results}
    if Outcome.DEPENDS in outcomes:
        return turn.call("Ask Village Hall before any digging")
    if Outcome.REQUIRED in outcomes:
        return turn.say("[Do not start|Work may not start] until the permit is issued.")
    return "A building permit may still be needed, and the Village can regulate a risky site of any size."


def _next_questions(review: Review, question: Question | None) -> tuple[str, ...]:
    if question:
        return (HOW_TO_MEASURE,) if question.is_hard else ()
    return (
        tuple(map(question_for, ("application", "fee"))) if review.permits and not review.provisional else ()
    )


def _notes(turn: Turn, results: list[Determination], is_settled: bool) -> list[str]:
    review, caveat = turn.review, any_size(Permit.EROSION).text
    said = {_reason(review, result, result is results[0]) for result in results}
    steps = [
        step.text
        for result in results
        if result.outcome is not Outcome.DEPENDS or result.is_village_call
        for step in result.reasons
    ]
    has_a_no = any(result.outcome is Outcome.NOT_REQUIRED for result in results)
    others = review.other_permits
    return [
        sentences(text for text in steps if text not in said and text != caveat),
        _ways_out(results),
        caveat if caveat in steps else "",
        _HEARSAY if turn.reading.message.has("reports_a_ruling") else "",
        others[0] if review.area.low >= SQ_FT_PER_ACRE else "",
        others[-1] if has_a_no and is_settled else "",
        *review.law.amendment_notes(
            step.clauses[0] for result in results for step in result.reasons if step.clauses
        ),
    ]


def _ways_out(results: list[Determination]) -> str:
    ways = [way.text for result in results if result.outcome is Outcome.REQUIRED for way in result.ways_out]
    return f"The stormwater result would change if {', or if '.join(ways)}." if ways else ""


def _because(turn: Turn, results: list[Determination]) -> tuple[str, ...]:
    """The result, how the area adds up, and each permit's steps."""
    case = turn.review.case
    steps = [
        f"{each.permit.label.capitalize()}: "
        + sentences(step.text for step in each.reasons if step != any_size(each.permit))
        for each in results
    ]
    parts = [part_line(case, part) for part in case.parts if part.is_work and part.size.is_known]
    rooms = [part for part in counted(case) if part.with_room != part.size and not part.in_total]
    room = [
        f"Working room is our estimate, not the ordinance's: {number(part.feet_of_room)} ft on every side "
        f"makes the {amount(part.size)} into {amount(part.with_room)}."
        for part in rooms
    ]
    return (sentences(outcome_words(turn, results)), *parts, *room, *steps) if results else ()


def go_ahead(turn: Turn) -> Reply:
    """May work start, and if not, what comes first?"""
    review = turn.review
    reply = screening(turn, frozenset(Permit))
    if reply.answer.kind == "question":
        text = paragraphs("Not yet: first we must settle whether a permit is needed.", reply.answer.text)
        return replace(reply, answer=reply.answer.model_copy(update={"text": text}))
    if review.permits:
        needed = [r.permit for r in review.results if r.outcome is Outcome.REQUIRED]
        first = (
            f"[Apply|The applicant applies] at Village Hall for the "
            f"{listed(each.label for each in needed)}, with the plan and the fee."
            if needed
            else ""
        )
        lines = [
            "Not yet: work cannot start until the Village has issued the permit"
            + ("." if needed else ", or said that none is needed."),
            first,
            "" if needed else turn.call("Ask Village Hall"),
        ]
        cited = (
            *(review.law.cite(f"{permit.article}.permitting.1") for permit in review.permits),
            *reply.answer.citations,
        )
    else:
        condition = f", {IF_THAT_IS_ALL}" if review.provisional else ""
        lines = [
            f"This chapter needs no permit, so as far as it goes [you|they] can start{condition}.",
            "Two things first, both from outside the ordinance: "
            "check whether a building permit is needed, and call 811 before digging.",
            _check(review).text if review.provisional else "",
        ]
        cited = reply.answer.citations
    return replace(
        reply, answer=reply.answer.model_copy(update={"text": turn.say(sentences(lines)), "citations": cited})
    )
