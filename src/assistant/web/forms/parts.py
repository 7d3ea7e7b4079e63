"""The list of parts: the fields of one part, adding one, settling a doubt and confirming the whole."""

from functools import cache
from hashlib import sha256

from markupsafe import Markup

from assistant.case import KINDS, MAX_NAME, MAX_PARTS, Case, Doubt, Ground, Kind, Part, Review, link, words
from assistant.case.totals import counted, estimate
from assistant.rules import Fact
from assistant.rules.display import amount, number
from assistant.web.bridge import action_button
from assistant.web.forms import controls
from assistant.web.text import Content, join, tag
from assistant.web.visit import Visit

_SIZES = {"length": "Length (ft)", "width": "Width (ft)", "area": "or area (sq ft)"}
_COMMON = (
    Kind.OUTBUILDING,
    Kind.ADDITION,
    Kind.HOME,
    Kind.LARGER_BUILDING,
    Kind.PAVING,
    Kind.GRAVEL,
    Kind.POOL,
    Kind.EARTHWORK,
    Kind.TRENCH,
    Kind.ACCESS,
)
_COUNTS_AS = {
    Ground.IMPERVIOUS: "It is new impervious area.",
    Ground.UNCLASSIFIED: "The ordinance does not say whether it is impervious.",
    Ground.REPLACED: "Replaced surface is not new impervious area.",
}
_WITHIN = {"true": "Within it", "false": "On top of it"}
_LIKELY_ACRES = 50  # a bare figure under this is more often acres than square feet


def part_fields(visit: Visit, review: Review, part: Part, place: str) -> Markup:
    field, note = f"part-{part.id}", f"{place}-part-{part.id}-note"
    sizes = [
        controls.box(visit, f"{field}-{name}", label, place, aria_describedby=note)
        for name, label in _SIZES.items()
    ]
    typed = [controls.problem_with(visit, f"{field}-{name}") for name in (*_SIZES, "count", "room")]
    problems = [*filter(None, typed), *(each.message for each in review.conflicts if each.part_id == part.id)]
    beneath = join(map(controls.complaint, problems)) or tag("p.hint", _understood(review, part))
    return join(
        tag("div.boxes", sizes),
        tag("div.beneath", beneath, id=note),
        _within(visit, review.case, part, place),
        _more(visit, part, place, is_open=any(typed[-2:]) or part.count > 1),
    )


def kind_menu(visit: Visit, part: Part, place: str) -> Markup:
    kinds = {kind.value: about.label for kind, about in KINDS.items()}
    return controls.menu(visit, f"part-{part.id}-kind", "What it is", kinds, place)


def in_acres(part: Part) -> Markup:
    area = part.area
    if part.unit or not (area and area.is_exact and 0 < area.low < _LIKELY_ACRES):
        return Markup()
    return action_button(f"I meant {number(area.low)} acre{'s' * (area.low > 1)}", "acres", str(part.id))


def count_it(part: Part) -> Markup:
    label = f"Count {words.left_out_words(part)} as dug"
    return action_button("Count it as dug", "count", str(part.id), aria_label=label)


def _understood(review: Review, part: Part) -> Content:
    if part.about.ground is Ground.NONE:
        return "This disturbs no ground."
    if not part.size.is_known:
        is_held = part.in_total or not part.is_work
        return "Its size is optional." if is_held else "Give its length and width, or its area."
    given, whole = words.size_words(part), amount(part.size)
    size = given if given == whole else f"{given}: {whole}"
    if not part.is_work:
        return [f"{size}, not counted. ", count_it(part)]
    if part not in counted(review.case):
        return f"{size}, exempt and not added."
    if part.feet_of_room and not part.in_total:
        whose = " (our estimate)" if part.room is None else ""
        size += f", or {amount(part.with_room)} with {number(part.feet_of_room)} ft of working room{whose}"
    notes = [f"{size}.", _counts_as(review, part)]
    if part.feet_of_room and not ((part.length and part.width) or part.in_total):
        notes.append("We took it as a square; for a long strip, give its length and width.")
    return [" ".join(filter(None, notes)), " ", in_acres(part)]


def _counts_as(review: Review, part: Part) -> str:
    if part.about.surface and (ruling := review.ruling_on(part.about.surface)):
        return f"{review.law.meaning(ruling)} ({ruling.label})"
    return _COUNTS_AS.get(part.about.ground or Ground.NONE, "")


def _within(visit: Visit, case: Case, part: Part, place: str) -> Content:
    ground = part.about.ground
    asked = {
        "in_total": case.entry(Kind.TOTAL) if ground not in (None, Ground.NONE) else None,
        "in_surface": case.entry(Kind.NEW_SURFACE) if ground is Ground.IMPERVIOUS else None,
    }
    subjects = {
        name: f"the {words.size_words(total)} that you gave for {total.about.label.lower()}"
        for name, total in asked.items()
        if total
    }
    if part.in_total and not asked["in_total"]:
        subjects["in_total"] = "the ground of the other parts"
    return [
        controls.radios(visit, f"part-{part.id}-{name}", f"Is this within {subject}?", _WITHIN, place)
        for name, subject in subjects.items()
    ]


def _more(visit: Visit, part: Part, place: str, is_open: bool) -> Markup:
    field = f"part-{part.id}"
    small = [controls.box(visit, f"{field}-count", "How many", place, inputmode="numeric")]
    if part.about.ground not in (None, Ground.NONE):
        small.append(controls.box(visit, f"{field}-room", "Working room (ft)", place))
    fields = tag(
        "div",
        kind_menu(visit, part, place),
        controls.box(visit, f"{field}-name", "Your name for it", place, maxlength=str(MAX_NAME)),
        tag("div.boxes", small),
    )
    summary = tag("summary", "Kind, name, count and working room")
    return tag("details", summary, fields, open="" if is_open else None)


def remove_button(part: Part) -> Markup:
    return action_button("Remove", "remove", str(part.id), aria_label=f"Remove {words.title(part).lower()}")


def removed_parts(visit: Visit) -> list[Part]:
    parts = (link.decode(before).part(part_id) for part_id, before in visit.screen.removed.items())
    return [part for part in parts if part and not visit.case.part(part.id)]


def undo_line(part: Part) -> Markup:
    """The button comes first, well away from where Remove was."""
    name = words.title(part)
    undo = action_button(
        "Undo", "undo", str(part.id), id=f"undo-{part.id}", aria_label=f"Undo: put back {name.lower()}"
    )
    return tag("p.removed", undo, f"Removed: {name}")


def add_buttons(case: Case) -> Markup:
    if len(case.parts) >= MAX_PARTS:
        return tag("p.hint", f"The list holds {MAX_PARTS} parts. Put several together to add more.")
    return _kind_buttons()


@cache
def _kind_buttons() -> Markup:
    others = [kind for kind, about in KINDS.items() if about.ground and kind not in _COMMON]
    common, rest = (
        tag("div.buttons", [action_button(KINDS[kind].label, "add", kind, "plain.add") for kind in kinds])
        for kinds in (_COMMON, others)
    )
    return common + tag("details", tag("summary", "More kinds of work"), rest)


def doubt_keys(doubt: Doubt) -> dict[str, str]:
    """A key for each reading, so that a late tap cannot answer another question."""
    return {
        sha256(repr(commands).encode()).hexdigest()[:12]: label for label, commands in doubt.readings.items()
    }


def doubt_question(review: Review) -> Markup:
    if (doubt := review.doubt) is None:
        return Markup()
    buttons = [action_button(label, "settle", key, "plain") for key, label in doubt_keys(doubt).items()]
    question = tag("p", tag("strong", doubt.question), id="doubt-question")
    return tag(
        "div.notice", question, tag("div.buttons", buttons), role="group", aria_labelledby="doubt-question"
    )


def confirmation(review: Review, place: str) -> Markup:
    label = [tag("strong", "This is everything"), f", including {words.FORGOTTEN}"]
    is_confirmed = review.case.confirmed and not review.problems
    waits = not is_confirmed and Fact.DISTURBED in review.needs and estimate(review.case).high is not None
    room = (
        f"Ticking also counts our estimate of working room, which makes it {amount(estimate(review.case))}."
    )
    hint = tag("p.hint", room) if waits and not review.doubt else None
    return tag("div.confirming", controls.tick("confirm", label, is_confirmed, place), hint)
