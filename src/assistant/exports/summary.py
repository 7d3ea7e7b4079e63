"""The one or two pages that a person takes to the counter."""

from collections.abc import Iterator, Sequence

from reportlab.lib.pagesizes import LETTER
from reportlab.platypus import Flowable

from assistant.case import Review, words
from assistant.exports.schedule import warnings
from assistant.exports.typeset import LOCK, Typesetter, build
from assistant.rules import Determination, Outcome, duties
from assistant.rules.display import amount, dollars, long_date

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
    if review.records.unavailable:
        yield put.line(words.RECORDS_UNAVAILABLE)
    if review.provisional:
        yield put.line("", f"{words.UNCONFIRMED} People often forget {words.FORGOTTEN}.")
    for result in review.results:
        yield from _result(put, review, result)
    if review.both_fees is not None:
        yield put.line(dollars(review.both_fees), "Both fees together:")

    dates = [f"{words.DATE_LABELS[name]}: {long_date(day)}" for name, day in vars(case.dates).items() if day]
    yield from section("Facts given", [*words.case_lines(case), *dates])
    yield from section("Totals", _totals(review))
    yield from section("Dates to check", [*review.date_problems.values(), *warnings(review)])
    yield from section("Assumptions", [f"{words.capital(each.text)}." for each in review.assumptions])
    own = [f"The applicant asks: {question}" for question in (case.note, *unanswered) if question]
    yield from section("Open questions for staff", [*review.questions_for_staff, *own] or ["None."])
    yield from section("Other permits to check", review.other_permits)
    village = review.law.village
    contact = [village.hall_address, village.phone, village.email, village.hours]
    yield put.line(", ".join(filter(None, contact)), "Village Hall:")

    citations = dict.fromkeys(citation for result in review.results for citation in result.citations)
    if citations:
        yield put.heading("What the ordinance says")
    for citation in citations:
        yield put.line(words.quoted(citation), f"{words.cited(citation)}.", scale=0.92)


def _result(put: Typesetter, review: Review, result: Determination) -> Iterator[Flowable]:
    yield put.heading(words.headline(result, review.provisional))
    yield put.line(" ".join(step.text for step in result.reasons), "Why:")
    if result.outcome is Outcome.NOT_REQUIRED:
        return
    for way_out in result.ways_out:
        yield put.line(f"{way_out.text}.", "This could change if:")
    if deadline := review.apply_by(result.permit):
        when = [f"{long_date(deadline.due)}; {deadline.basis}.", *deadline.notes, deadline.counting]
        yield put.line(" ".join(when), "Apply by:")
    fee = review.fee(result.permit)
    yield put.line(fee.summary, "Fee:")
    yield from put.bullets(fee.details)
    yield put.line("", "What to bring:" if result.outcome is Outcome.REQUIRED else "If you need it, bring:")
    yield from put.bullets([duty.text for duty in duties(result.permit, "apply", law=review.law)])
    if source := review.law.form_source(result.permit):
        yield put.line(source, "The form:")


def _totals(review: Review) -> list[str]:
    if review.problems:
        return []
    lines = [f"Ground disturbed: {amount(review.area)}", f"New impervious area: {amount(review.impervious)}"]
    if review.surfaces.in_doubt:
        lines.append(f"The Village's call whether impervious: {amount(review.surfaces.undecided)}")
    if any(part.feet_of_room and part.room is None for part in review.case.work):
        lines.append("Working room is our estimate, not from the ordinance")
    if review.case.confirmed:
        lines.append(f"The applicant confirms that this is everything, including {words.FORGOTTEN}")
    return lines
