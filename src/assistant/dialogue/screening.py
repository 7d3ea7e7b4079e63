"""Does this project need a permit?"""

from dataclasses import replace

from assistant.dialogue.answer import Answer, Finding
from assistant.dialogue.describe import (
    CHOICES,
    QUESTIONS,
    headline,
    next_question,
    other_permits,
    project_facts,
)
from assistant.dialogue.state import Turn
from assistant.dialogue.wording import (
    NOT_SURE,
    from_statement,
    interleaved,
    paragraphs,
    recap,
    sentences,
    traced,
    village_hall,
    with_more,
)
from assistant.law import load_figures, load_ordinance
from assistant.reading.asides import is_a_threshold
from assistant.reading.message import Message
from assistant.reading.project import Description
from assistant.reading.text import normalise
from assistant.rules import (
    Determination,
    Fact,
    LandDivision,
    Location,
    Outcome,
    Permit,
    Project,
    erosion_permit,
    stated,
    stormwater_permit,
)
from assistant.rules.applicability import any_size, disturbed_area
from assistant.rules.conflicts import project_conflicts
from assistant.rules.display import amount, listed, number
from assistant.rules.ranges import ZERO

_YES_OR_NO = {
    Fact.LOCATION: (Location.EXTRATERRITORIAL, Location.ELSEWHERE),
    Fact.LAND_DIVISION: (LandDivision.COMMERCIAL_MAP, LandDivision.NONE),
}
_CAUTION = (
    Outcome.REQUIRED,
    Outcome.DEPENDS,
    Outcome.NOT_REQUIRED,
)  # a "no" never leads while the other is open
_MAY_BE_NONE = (Fact.IMPERVIOUS_ADDED, Fact.UNCLASSIFIED_SURFACE)


def determinations(project: Project) -> dict[Permit, Determination]:
    return {Permit.EROSION: erosion_permit(project), Permit.STORMWATER: stormwater_permit(project)}


def chosen_option(message: Message, asked: Fact | None) -> object:
    """The value whose label the message is, if it is one of the answers on offer."""
    choices = CHOICES.get(asked, {}) if asked else {}
    return next((value for value, label in choices.items() if normalise(label) == message.text), None)


def _after_short_reply(description: Description, message: Message, asked: Fact) -> Description:
    project = description.project
    if message.has("unsure") and not message.measured("area", "number", "length"):
        return replace(description, project=replace(project, unsure=project.unsure | {asked}))
    says_no = message.opens_with("no") and not message.measured("area", "number")
    if asked in _YES_OR_NO and (says_no or message.opens_with("yes")):
        value = _YES_OR_NO[asked][says_no]
        return replace(description, project=replace(project, **{asked: value}))  # type: ignore[arg-type]
    if asked in _MAY_BE_NONE and says_no:
        return description.with_total(asked, ZERO)
    if asked is Fact.OTHER_PHASES and says_no:
        return replace(description, project=replace(project, other_phases=False))
    return description


def read_project(turn: Turn) -> Project:
    """Take in what the message says of the project, once however many questions it holds."""
    description, asked = turn.state.description, turn.state.asked
    if not turn.has_read_project:
        turn.has_read_project = True
        if asked and (value := chosen_option(turn.message, asked)) is not None:
            description = replace(description, project=replace(description.project, **{asked: value}))  # type: ignore[arg-type]
        else:
            description = _after_short_reply(description, turn.message, asked) if asked else description
            description = description.after(turn.message, asked)
        turn.remember(description=description)
    return description.project


def question_about(fact: Fact, project: Project) -> tuple[str, tuple[str, ...]]:
    """The question, and the replies to offer."""
    figures = load_figures()
    options: list[str] = []
    if fact in _YES_OR_NO:
        options = [label for value, label in CHOICES[fact].items() if value != getattr(project, fact)]
    elif fact in _MAY_BE_NONE:
        options = [
            "None",
            f"Under {figures.stormwater_impervious}",
            f"{figures.stormwater_impervious} or more",
        ]
    else:
        small, large, area = figures.erosion_area, figures.stormwater_area, disturbed_area(project).range
        bands = {
            f"Under {small}": area.at_least(small.amount) is not True,
            f"{number(small.amount)} to {number(large.amount - 1)} sq ft": not area.at_least(large.amount)
            and not area.below(small.amount),
            f"{large} or more": area.at_least(large.amount) is not False,
        }
        options = [band for band, possible in bands.items() if possible] if sum(bands.values()) > 1 else []
    return f"{QUESTIONS[fact].ask} {QUESTIONS[fact].help}", (*options, NOT_SURE)


def _explained(result: Determination) -> str:
    steps = [step.text for step in result.reasons if step != any_size(result.permit)]
    ways_out = [way.text for way in result.ways_out] if result.outcome is Outcome.REQUIRED else []
    way_out = f"That would change if {', or if '.join(ways_out)}." if ways_out else ""
    return sentences([headline(result), *steps, way_out])


def _results_in_words(results: list[Determination], project: Project) -> list[str]:
    """Each permit in turn, or both at once while both wait only for the area."""
    figures, area = load_figures(), disturbed_area(project).range
    sizes = (
        figures.erosion_area.clause,
        figures.stormwater_area.clause,
        figures.stormwater_impervious.clause,
    )
    waits = all(step.needs and step.clauses[0] in sizes for result in results for step in result.reasons)
    if not waits or area.low >= figures.erosion_area.amount:
        return [_explained(result) for result in results]
    so_far = f" So far I know that it is {amount(area)}." if area.is_known else ""
    return [
        f"I cannot tell yet whether you need a permit: it depends on the area of ground disturbed.{so_far} "
        f"The erosion control permit applies at {figures.erosion_area} or more. "
        f"The stormwater permit applies at {figures.stormwater_area}, "
        f"or at {figures.stormwater_impervious} of new impervious area (roof and pavement)."
    ]


def _next_step(results: list[Determination]) -> str:
    outcomes = {result.outcome for result in results}
    parts = []
    if any(result.is_village_call for result in results):
        parts.append(f"Ask the Village to decide before you dig. {village_hall()}")
    elif Outcome.REQUIRED in outcomes:
        parts.append(
            "Next, apply at Village Hall with your plan and the fee, and do not start until the permit "
            "is issued."
        )
    elif Outcome.DEPENDS in outcomes:
        parts.append(
            f"Find that out before you dig, and until then plan on needing the permit. {village_hall()}"
        )
    if any(any_size(result.permit) in result.reasons for result in results):
        parts.append(any_size(Permit.EROSION).text)
    return sentences(parts)


def findings_of(results: dict[Permit, Determination]) -> dict[str, Finding]:
    return {f"{permit}_permit": result.outcome.value for permit, result in results.items()}


def screening(turn: Turn) -> Answer:
    project = read_project(turn)
    results = determinations(project)
    wanted = turn.named if turn.message.asks else set()
    wanted = wanted or (set(turn.state.screened) if turn.follows_up else set()) or set(Permit)
    ordered = sorted(results.values(), key=lambda r: (r.permit not in wanted, _CAUTION.index(r.outcome)))
    asked = next_question(project, (result for result in ordered if result.permit in wanted))
    question, options = question_about(asked, project) if asked else ("", ())

    applying = [permit for permit, result in results.items() if result.outcome is not Outcome.NOT_REQUIRED]
    in_focus = applying if len(applying) == 1 else list(wanted)
    turn.remember(asked=asked, screened=frozenset(wanted), permit=in_focus[0] if len(in_focus) == 1 else None)

    facts = project_facts(project)
    assumptions = list(dict.fromkeys(each.text for result in ordered for each in result.assumptions))
    has_a_no = any(r.outcome is Outcome.NOT_REQUIRED for r in ordered)
    others = other_permits(project)
    is_large = bool(disturbed_area(project).range.at_least(load_figures().home_site_area.amount))
    text = paragraphs(
        *_results_in_words(ordered, project),
        question,
        sentences(
            f"Please check: {conflict[0].lower()}{conflict[1:]}"
            for conflict in project_conflicts(project).values()
        ),
        _next_step([r for r in ordered if not asked or r.outcome is Outcome.NOT_REQUIRED]),
        recap(facts, assumptions),
        (others[-1] if not is_large else others[0]) if (has_a_no or is_large) and not asked else "",
    )
    citations = interleaved(*(result.citations for result in ordered))
    if project.other_phases is False:
        citations = (*citations[:2], load_ordinance().cite("1.definitions.construction-site"), *citations[2:])
    return Answer(
        kind="question" if asked else "determination",
        text=text,
        findings=findings_of(results),
        citations=citations,
        facts=tuple(facts),
        assumptions=tuple(assumptions),
        trace=tuple(step for r in ordered for step in traced(r.trace, f"{r.permit.label.capitalize()}: ")),
        options=options,
    )


def in_general(subject: str, turn: Turn) -> Answer:
    """A rule on who needs a permit, with what it means for the project if there is one."""
    answer = from_statement(stated(subject, turn.state.permit if turn.named or turn.follows_up else None))
    # A what-if or a new size that was not taken in may have changed the project.
    message, description = turn.message, turn.state.description
    is_supposed = message.supposes and (
        subject not in ("common_plan", "any_size")
        or description.after(message).project != description.project
    )
    is_stale = is_supposed or any(
        not is_a_threshold(q.value.low or q.value.high) for q in message.measured("area")
    )
    results = determinations(Project() if is_stale else description.project)
    if settled := [headline(r) for r in results.values() if r.outcome is not Outcome.DEPENDS]:
        closing = (
            "For the project that you described: "
            f"{listed([line[0].lower() + line[1:-1] for line in settled])}."
        )
    else:
        closing = (
            "Whether you need a permit depends on your project: tell me what it is and how much ground it "
            "disturbs."
        )
    return with_more(answer, closing, findings=findings_of(results))
