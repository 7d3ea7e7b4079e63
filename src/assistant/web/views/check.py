"""Check my project: from the parts of the work to a page to take to the counter."""

import streamlit as st
from markupsafe import Markup

from assistant.case import MAX_NOTE, Kind, Part, Review, words
from assistant.case.totals import estimate
from assistant.rules import Determination, Fact, Outcome, duties
from assistant.rules.display import amount, long_date
from assistant.web import blocks, downloads, project_panel
from assistant.web.bridge import page_link, region
from assistant.web.charts import area_chart
from assistant.web.forms import controls, parts
from assistant.web.forms.facts import date_field, fact_field
from assistant.web.text import Content, bullets, join, tag
from assistant.web.visit import Visit

_PLACE = "check"
_TITLE = blocks.title("Check my project", "Find out which permits you need, what to bring and when to apply.")
# Assumed elsewhere, but often enough untrue that the form asks outright while a result rests on them.
_WORTH_ASKING = (Fact.WORK, Fact.OTHER_PHASES)
_KEEP = (
    "To come back later, bookmark this page or send its address: your entries are in it, and we store none "
    "of them."
)


def render(visit: Visit) -> None:
    review = visit.review()
    steps: dict[str, Content] = {"1. List the parts of the work": _list(visit, review)}
    if review.case.has_project or review.problems:
        steps |= {
            "2. Answer what still matters": _questions(visit, review),
            "3. Confirm, and see your result": _results(visit, review),
            "4. Take it to the counter": _take_away(visit),
        }
    visit.regions["check"] = join(tag("section", tag("h2", heading), body) for heading, body in steps.items())
    st.html(tag("div.column", _TITLE, region("check")))


def _list(visit: Visit, review: Review) -> Markup:
    case = review.case
    entries = sorted([*case.parts, *parts.removed_parts(visit)], key=lambda part: part.id)
    cards = [_card(visit, review, part) for part in entries if not part.about.fact]
    total = tag(
        "details",
        tag("summary", "I already know the area disturbed"),
        tag("div", fact_field(visit, review, Fact.DISTURBED, _PLACE)),
        id="known-area",
        open="" if case.entry(Kind.TOTAL) or "fact-disturbed" in visit.screen.typed else None,
    )
    return join(
        tag("div.cards", cards),
        tag("h3", "Add another part" if cards else "Add each part of the work"),
        tag("div.adding", parts.add_buttons(case)),
        total,
        _totals(review) if case.has_project else None,
    )


def _card(visit: Visit, review: Review, part: Part) -> Markup:
    name = f"part-{part.id}"
    if not review.case.part(part.id):
        return tag("div.card", parts.undo_line(part), id=name, data_keep_height="")
    kind = tag("span.hint", f" {part.about.label}") if part.name else None
    heading = tag("div.heading", tag("h3", words.title(part), kind), parts.remove_button(part))
    fields = parts.part_fields(visit, review, part, _PLACE)
    return tag("div.card", heading, fields, id=name, role="group", aria_label=words.title(part))


def _totals(review: Review) -> Markup:
    case, surfaces = review.case, review.surfaces
    totals = {"Ground disturbed": review.area, "New impervious area": review.impervious}
    if surfaces.undecided.low:
        totals["The Village's call whether impervious"] = surfaces.undecided
    room = None
    if any(
        part.about.room and part.room is None and part.size.is_known and not part.in_total
        for part in case.work
    ):
        label = f"Count our estimate of working room, which makes it {amount(estimate(case))}"
        why = "Working room is the ground that machines churn up. The estimate is not from the ordinance."
        room = controls.tick("room", label, case.room_accepted, _PLACE) + tag("p.hint", why)
    return tag(
        "div.summing",
        tag(
            "dl.totals",
            [tag("div", tag("dt", name), tag("dd", amount(size))) for name, size in totals.items()],
        ),
        parts.doubt_question(review),
        room,
    )


def _questions(visit: Visit, review: Review) -> Markup:
    case, screen = review.case, visit.screen
    assumed = [fact for caveat in review.assumptions for fact in caveat.facts if fact in _WORTH_ASKING]
    stated = [part.about.fact for part in case.parts if part.about.fact]
    conflicting = [conflict.fact for conflict in review.conflicts if conflict.fact]
    needs = [] if review.doubt else review.needs
    # The list answers these once its parts have sizes.
    from_list = (Fact.IMPERVIOUS_ADDED, Fact.UNCLASSIFIED_SURFACE) if _lacks_a_size(review) else ()
    wanted = [
        *assumed,
        *(fact for fact in (*needs, *review.fee_needs) if fact not in from_list),
        *stated,
        *conflicting,
    ]

    def stays(fact: Fact) -> bool:
        is_answered = words.fact_words(case, fact) or f"fact-{fact}" in screen.typed
        return fact is not Fact.DISTURBED and bool(is_answered or fact in wanted or review.problems)

    screen.asked = list(filter(stays, dict.fromkeys([*screen.asked, *wanted])))
    remedy = "give every part a size"
    remedy = remedy if case.work else "add the parts of the work, or give the area disturbed"
    is_unfinished = {Fact.DISTURBED, *from_list} & {*needs} and (_lacks_a_size(review) or not case.work)
    return join(
        blocks.notice(f"To finish step 1, {remedy}.") if is_unfinished else None,
        [fact_field(visit, review, fact, _PLACE) for fact in screen.asked],
        tag(
            "fieldset",
            tag("legend", "When do you plan to start?"),
            tag("p.hint", "Optional. It gives the date to apply by."),
            date_field(visit, review, "start", _PLACE),
        ),
    )


def _lacks_a_size(review: Review) -> bool:
    return any(not (part.size.is_known or part.in_total) for part in review.case.work)


def _results(visit: Visit, review: Review) -> Markup:
    on_the_form = frozenset(
        ["date-start", *(f"fact-{fact}" for fact in (Fact.DISTURBED, *visit.screen.asked))]
    )
    decided = blocks.undecided(review) or join(
        area_chart(review),
        blocks.unconfirmed(review),
        blocks.first_apply_by(review),
        [_result(review, result) for result in review.results],
        blocks.both_fees(review),
        tag("h3", "Other permits to check"),
        bullets(review.other_permits),
    )
    # After the questions, because answering one withdraws the confirmation.
    return (
        parts.confirmation(review, _PLACE)
        + tag("div.decided", decided)
        + project_panel.facts(visit, review, on_the_form)
    )


def _result(review: Review, result: Determination) -> Markup:
    law = review.law
    body: list[Content] = [
        tag("h4", "Why"),
        bullets([step.text, " ", blocks.cites(step.clauses, law)] for step in result.reasons),
    ]
    if result.outcome is Outcome.REQUIRED or result.is_village_call:
        to_bring = duties(result.permit, "apply", law=law)
        source = law.form_source(result.permit)
        body += [
            [tag("p", f"This could change if {way_out.text}.") for way_out in result.ways_out],
            tag("h4", "What to bring"),
            bullets([duty.text, " ", blocks.cites([duty.clause], law)] for duty in to_bring),
            source and tag("p", tag("strong", "The form: "), source),
            blocks.fee(review.fee(result.permit)),
        ]
        if deadline := review.apply_by(result.permit):
            basis = " ".join([f"{words.capital(deadline.basis)}.", *deadline.notes, deadline.counting])
            body += [tag("h4", f"Apply by {long_date(deadline.due)}"), tag("p.hint", basis)]
    return blocks.verdict(review, result, body, blocks.trace(result, law))


def _take_away(visit: Visit) -> Markup:
    return join(
        downloads.name_field(visit, _PLACE),
        controls.box(
            visit, "detail-note", "Your question for staff (optional)", _PLACE, maxlength=str(MAX_NOTE)
        ),
        downloads.buttons(visit, "summary"),
        tag("p.hint", _KEEP),
        tag("p", "Next: ", page_link("deadlines", "see your deadlines and duties"), "."),
    )
