"""Check my project: from the parts of the work to a page to take to the counter."""

import streamlit as st
from markupsafe import Markup

from assistant.dialogue import describe
from assistant.exports.review import MAX_NAME, MAX_NOTE, Review, capital
from assistant.rules import Determination, Fact, Outcome, Project, duties
from assistant.rules.display import long_date
from assistant.rules.worksheet import AREA_FACTS
from assistant.web import blocks, project_panel
from assistant.web.bridge import page_link
from assistant.web.charts import area_chart
from assistant.web.fact_fields import date_field, fact_field
from assistant.web.text import bullets, join, tag
from assistant.web.views import worksheet_form
from assistant.web.visit import Visit

# Assumed elsewhere, but often enough untrue that the form asks outright while a result rests on them.
_WORTH_ASKING = (Fact.WORK, Fact.OTHER_PHASES)


def render(visit: Visit) -> None:
    review = visit.review()
    with st.container(key="column"):
        lead = "Find out which permits you need, what to bring and when to apply."
        st.html(blocks.title("Check my project", lead) + tag("h2", "1. Work out your areas"))
        with st.container():
            worksheet_form.render(visit, review)
        with st.container():
            if not review.uses_worksheet:
                _known_area(visit, review)
        if review.case.project == Project() and not (review.uses_worksheet or review.problems):
            return
        st.html(tag("h2", "2. Answer what still matters"))
        with st.container():
            _questions(visit, review)
        date_field(visit, review, "start", "check")
        with st.container():
            st.html(tag("h2", "3. Your result") + _results(review))
            project_panel.facts(visit, review)
        _download(visit, review)


def _known_area(visit: Visit, review: Review) -> None:
    with st.expander("I already know the area disturbed", key="known-area"):
        fact_field(visit, review, Fact.DISTURBED, "known")


def _questions(visit: Visit, review: Review) -> None:
    project = review.case.project
    in_step_one = AREA_FACTS if review.uses_worksheet else (Fact.DISTURBED,)
    assumed = [fact for caveat in review.assumptions for fact in caveat.facts if fact in _WORTH_ASKING]
    wanted = [*assumed, *review.needs, *review.fee_needs, *review.conflicts]

    def stays(fact: Fact) -> bool:
        answered = getattr(project, fact) != getattr(Project(), fact) or fact in project.unsure
        return fact not in in_step_one and (answered or fact in wanted or bool(review.problems))

    visit.asked = list(filter(stays, dict.fromkeys([*visit.asked, *wanted])))
    with st.container():
        if any(fact in in_step_one for fact in review.needs):
            remedy = "give every part a size, then tick that this is everything"
            todo = (
                remedy if review.uses_worksheet else "add the parts of the work, or give the area disturbed"
            )
            st.html(blocks.notice(f"To finish step 1, {todo}."))
    for fact in visit.asked:
        with st.container(key=f"question-{fact}"):
            fact_field(visit, review, fact, "question")
    st.html(
        tag("p.question", "When do you plan to start?")
        + tag("p.hint", "Optional. It gives the date to apply by.")
    )


def _results(review: Review) -> Markup:
    if review.problems:
        return blocks.undecided(review)
    return join(
        area_chart(review.case.project),
        [_result(review, result) for result in review.results],
        tag("h3", "Other permits to check"),
        bullets(describe.other_permits(review.case.project)),
    )


def _result(review: Review, result: Determination) -> Markup:
    parts = [
        tag("h4", "Why"),
        bullets([step.text, " ", blocks.cites(step.clauses)] for step in result.reasons),
    ]
    if result.outcome is Outcome.REQUIRED or result.is_village_call:
        parts += [tag("p", f"This could change if {way_out.text}.") for way_out in result.ways_out]
        parts += [
            tag("h4", "What to bring"),
            bullets([duty.text, " ", blocks.cites([duty.clause])] for duty in duties(result.permit, "apply")),
            blocks.fee(review.fee(result.permit)),
        ]
        if deadline := review.apply_by(result.permit):
            basis = " ".join([f"{capital(deadline.basis)}.", *deadline.notes, deadline.counting])
            parts += [tag("h4", f"Apply by {long_date(deadline.due)}"), tag("p.hint", basis)]
    return blocks.verdict(result, parts, blocks.trace(result))


def _download(visit: Visit, review: Review) -> None:
    def pdf() -> bytes:
        from assistant.exports.summary import summary_pdf

        return summary_pdf(visit.review(), visit.unanswered)

    case = review.case
    st.html(tag("h2", "4. Take it to the counter"))
    visit.fields.text(
        "name", "Project name (optional)", case.name, lambda text: visit.update(name=text), MAX_NAME
    )
    visit.fields.text(
        "note",
        "Your question for staff (optional)",
        case.note,
        lambda text: visit.update(note=text),
        MAX_NOTE,
    )
    st.download_button(
        "Download the summary (PDF)",
        pdf,
        "permit-check.pdf",
        "application/pdf",
        on_click="ignore",
        type="primary",
        disabled=bool(review.problems),
    )
    keep = (
        "To come back later, bookmark this page or send its address: your entries are in it, and we "
        "store none of them."
    )
    st.html(
        tag("p.hint", keep) + tag("p", "Next: ", page_link("deadlines", "see your deadlines and duties"), ".")
    )
