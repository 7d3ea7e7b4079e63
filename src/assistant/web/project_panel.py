""" "Your project": the results, the list of parts and the facts, each with a way to change it."""

from collections.abc import Iterator

from markupsafe import Markup

from assistant.case import Kind, Part, Review, words
from assistant.rules import Fact, Outcome
from assistant.rules.display import long_date
from assistant.web import blocks
from assistant.web.bridge import action_button, page_link
from assistant.web.forms import parts
from assistant.web.forms.facts import date_field, fact_field
from assistant.web.text import Content, join, tag
from assistant.web.visit import Visit

_PLACE = "editor"


def panel(visit: Visit, review: Review) -> Markup:
    """Beside the chat and the deadlines. Most questions change nothing in it, so the last one is kept."""
    screen = visit.screen
    shows = (review, screen.editing, dict(screen.typed), dict(screen.removed))
    if visit.panel is None or visit.panel[0] != shows:
        visit.panel = (shows, _panel(visit, review))
    return visit.panel[1]


def _panel(visit: Visit, review: Review) -> Markup:
    case = review.case
    if case.has_project or review.problems:
        summary = _results(review)
    else:
        opening = "No work described yet." if any(vars(case.dates).values()) else "Nothing yet."
        summary = tag(
            "p", f"{opening} Describe it in a question, or use ", page_link("check", "Check my project"), "."
        )
    return tag(
        "section.panel",
        tag("h2", "Your project"),
        tag("div", summary),
        _list(visit, review),
        facts(visit, review),
        aria_label="Your project",
    )


def _results(review: Review) -> Markup:
    results = [blocks.verdict(review, result, blocks.trace(result, review.law)) for result in review.results]
    a_no = any(result.outcome is Outcome.NOT_REQUIRED for result in review.results)
    return join(
        blocks.undecided(review),
        tag("div", results, role="status"),
        blocks.unconfirmed(review),
        parts.doubt_question(review),
        tag("p.hint", "Other permits may still apply.") if a_no else None,
        tag("p", page_link("check", "See what to bring and get a PDF")),
    )


def _list(visit: Visit, review: Review) -> Markup:
    case, left_out = review.case, words.left_out(review.case)
    entries = sorted([*case.parts, *parts.removed_parts(visit)], key=lambda part: part.id)
    if not (entries or case.has_project):
        return Markup()
    counted = [_part_row(visit, review, part) for part in entries if part not in left_out]
    others = [_part_row(visit, review, part) for part in left_out]
    return tag(
        "div.facts",
        tag("h3", "Parts of the work"),
        counted,
        [tag("h3", "Not counted"), others] if others else None,
        tag("details", tag("summary", "Add a part"), parts.add_buttons(case)),
        parts.confirmation(review, "panel"),
        id="parts",
    )


def _part_row(visit: Visit, review: Review, part: Part) -> Markup:
    row = f"part-{part.id}"
    if not review.case.part(part.id):
        return tag("div.row", parts.undo_line(part), id=f"row-{row}")
    is_left_out = part.kind in (Kind.LOT, Kind.LEFT_OUT) and part.size.is_known
    line: Content = words.part_line(review.case, part)
    if is_left_out:
        line = [words.capital(words.left_out_words(part)), " ", parts.count_it(part)]
    elif any(conflict.part_id == part.id for conflict in review.conflicts):
        line = [line, " (needs correcting)"]
    editor = None
    if visit.screen.editing == row:
        fields = (
            fact_field(visit, review, part.about.fact, _PLACE) + parts.kind_menu(visit, part, _PLACE)
            if part.about.fact
            else parts.part_fields(visit, review, part, _PLACE)
        )
        editor = _editor(row, fields, parts.remove_button(part))
    subject = words.LABELS[part.about.fact] if part.about.fact else words.title(part)
    return _row(row, line, subject, editor)


def facts(visit: Visit, review: Review, elsewhere: frozenset[str] = frozenset()) -> Markup:
    """The facts, dates and assumptions, but for the fields that the page has `elsewhere`."""
    given = dict(_given(visit, review))
    assumed: dict[str, Content] = {}
    for caveat in review.assumptions if review.case.has_project else []:
        row = f"fact-{caveat.facts[0]}"
        assumed[row] = [assumed.get(row), f"{words.capital(caveat.text)}. "]
    assumed = {row: text for row, text in assumed.items() if row not in given}
    in_list = {f"fact-{part.about.fact}" for part in review.case.parts}
    rest: dict[str, Content] = {f"fact-{fact}": words.LABELS[fact] for fact in Fact}
    rest = {row: label for row, label in rest.items() if row not in {*given, *assumed, *in_list}}

    def rows(lines: dict[str, Content], verb: str = "Change") -> list[Markup]:
        return [
            _fact_row(visit, review, row, line, verb) for row, line in lines.items() if row not in elsewhere
        ]

    groups = {"Facts": rows(given), "Assumed": rows(assumed)}
    return tag(
        "div.facts",
        [[tag("h3", heading, id=heading.lower()), group] for heading, group in groups.items() if group],
        tag("details", tag("summary", "Add a fact", id="add-a-fact"), tag("div", rows(rest, "Add"))),
        id="facts",
    )


def _given(visit: Visit, review: Review) -> Iterator[tuple[str, Content]]:
    """The row that is open is always among them, so that it stays in its place whatever is entered."""
    case, screen = review.case, visit.screen
    values = {f"fact-{fact}": words.fact_words(case, fact) for fact in Fact}
    values |= {f"date-{name}": day and long_date(day) for name, day in vars(case.dates).items()}
    for row, value in values.items():
        if (row in screen.typed and screen.typed[row].problem) or row[5:] in review.date_problems:
            value = f"{value} (needs correcting)" if value else "needs correcting"
        if value or row == screen.editing:
            yield row, [tag("span.name", _label(row)), " ", value]


def _label(row: str) -> str:
    name = row.partition("-")[2]
    return words.DATE_LABELS.get(name) or words.LABELS[Fact(name)]


def _fact_row(visit: Visit, review: Review, row: str, line: Content, verb: str) -> Markup:
    editor = None
    if visit.screen.editing == row:
        kind, _, name = row.partition("-")
        field = (
            date_field(visit, review, name, _PLACE)
            if kind == "date"
            else fact_field(visit, review, Fact(name), _PLACE)
        )
        editor = _editor(row, field, action_button("Remove", "forget", row))
    return _row(row, line, _label(row), editor, verb)


def _row(row: str, line: Content, subject: str, editor: Markup | None, verb: str = "Change") -> Markup:
    button = action_button(verb, "change", row, id=f"change-{row}", aria_label=f"{verb} {subject.lower()}")
    return tag("div.row", tag("div.fact", tag("span", line), button), editor, id=f"row-{row}")


def _editor(row: str, fields: Content, remove: Markup) -> Markup:
    buttons = tag("div.buttons", action_button("Done", "done", row, "primary"), remove)
    return tag("div.editor", fields, buttons, id="editor")
