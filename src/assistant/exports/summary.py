"""The one or two pages that a person takes to the counter."""

from collections.abc import Iterator, Sequence

from reportlab.lib.pagesizes import LETTER
from reportlab.platypus import Flowable

from assistant.dialogue import describe
from assistant.exports.review import DATE_LABELS, Review, capital
from assistant.exports.typeset import LOCK, Typesetter, build
from assistant.rules import Determination, Outcome, duties
from assistant.rules.display import amount, long_date
from assistant.rules.worksheet import PARTS, Worksheet

_TITLE = "Erosion control and stormwater permit check"
_MOST_PAGES = 2
_TYPE_SIZES = (10, 9.25, 8.5, 7.75, 7)


def summary_pdf(review: Review, unanswered: Sequence[str] = ()) -> bytes:
    """In the largest type that fits two pages. `unanswered` is what the chat could not answer."""
    with LOCK:
        for size in _TYPE_SIZES:
            pdf, pages = build(_TITLE, list(_story(Typesetter(size), review, unanswered)), LETTER)
            if pages <= _MOST_PAGES:
                break
    return pdf


def _story(put: Typesetter, review: Review, unanswered: Sequence[str]) -> Iterator[Flowable]:
    case = review.case

    def section(heading: str, items: Sequence[str]) -> list[Flowable]:
        return [put.heading(heading), *put.bullets(items)] if items else []

    yield put.title(_TITLE)
    yield put.line(
        f"Village of Prairie du Sac, Title 10, Chapter 9. Prepared on {long_date(review.today)} "
        "from the applicant's own entries. This is not a permit or a Village decision."
    )
    if case.name:
        yield put.line(case.name, "Project:")
    yield from section("Nothing is decided until these entries are corrected", review.problems)
    for result in review.results:
        yield from _result(put, review, result)

    dates = [f"{DATE_LABELS[name]}: {long_date(day)}" for name, day in vars(case.dates).items() if day]
    yield from section("Facts given", [*describe.project_facts(case.project), *dates])
    yield from section("Dates to correct", list(review.date_problems.values()))
    if review.uses_worksheet:
        yield from section("Area worksheet", _worksheet(case.worksheet))
    yield from section("Assumptions", [f"{capital(each.text)}." for each in review.assumptions])
    own = [f"The applicant asks: {question}" for question in (case.note, *unanswered) if question]
    yield from section("Open questions for staff", [*review.questions_for_staff, *own] or ["None."])
    yield from section("Other permits to check", describe.other_permits(case.project))

    citations = dict.fromkeys(citation for result in review.results for citation in result.citations)
    if citations:
        yield put.heading("What the ordinance says")
    for citation in citations:
        yield put.line(f"“{citation.quote}”", f"{citation.label}, page {citation.page}.", scale=0.92)


def _result(put: Typesetter, review: Review, result: Determination) -> Iterator[Flowable]:
    yield put.heading(describe.headline(result))
    yield put.line(" ".join(step.text for step in result.reasons), "Why:")
    if result.outcome is Outcome.NOT_REQUIRED:
        return
    for way_out in result.ways_out:
        yield put.line(f"{way_out.text}.", "This could change if:")
    if deadline := review.apply_by(result.permit):
        words = [f"{long_date(deadline.due)}; {deadline.basis}.", *deadline.notes, deadline.counting]
        yield put.line(" ".join(words), "Apply by:")
    fee = review.fee(result.permit)
    yield put.line(fee.summary, "Fee:")
    yield from put.bullets(fee.details)
    yield put.line("", "What to bring:" if result.outcome is Outcome.REQUIRED else "If you need it, bring:")
    yield from put.bullets([duty.text for duty in duties(result.permit, "apply")])


def _worksheet(worksheet: Worksheet) -> list[str]:
    lines = []
    for row in worksheet.rows:
        sides = f"{row.length:f} by {row.width:f} ft, " if row.length and row.width else ""
        sizes = f"{sides}{amount(row.size)}; disturbs {amount(worksheet.row_disturbed(row))}"
        lines.append(f"{PARTS[row.part].label}: {sizes if row.size.is_known else 'size not given'}")
    if not worksheet.margin_problem:
        lines.append(
            f"Working margin: {worksheet.margin:f} ft on every side (an estimate, not from the ordinance)"
        )
    if not worksheet.complete:
        lines.append("The list is not confirmed as complete, so the totals are minimums")
    return lines
