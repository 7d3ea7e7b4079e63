"""Pieces of HTML that several pages use."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from assistant.case import Review, words
from assistant.law import BASE_LAW, Citation, Law
from assistant.rules import Determination, Outcome
from assistant.rules.display import dollars, long_date
from assistant.rules.fees import Fee
from assistant.web.bridge import clause_link
from assistant.web.text import Content, bullets, join, tag


def title(heading: str, lead: str) -> Markup:
    return tag("h1", heading) + tag("p.lead", lead)


def notice(*content: Content, alert: bool = False) -> Markup:
    return tag("div.notice.alert" if alert else "div.notice", content, role="alert" if alert else None)


def details(summary: str, *content: Content) -> Markup:
    return tag("details", tag("summary", summary), tag("div", content))


def cites(clauses: Iterable[str], law: Law = BASE_LAW) -> Markup:
    return _cites(tuple((clause, law.label(clause)) for clause in dict.fromkeys(clauses)))


@lru_cache(maxsize=1024)
def _cites(labelled: tuple[tuple[str, str], ...]) -> Markup:
    return tag("span.cites", Markup("; ").join(clause_link(clause, label) for clause, label in labelled))


def quotation(citation: Citation) -> Markup:
    page = f", page {citation.page}" if citation.page else ""
    quote = tag("blockquote", citation.quote)
    if citation.amendment:
        quote += tag("p.amendment", tag("span.badge.other", "Amended"), citation.amendment)
    if citation.article is None:
        origin = "Village ruling" if citation.label.startswith("Village ruling") else "Not the ordinance"
        source = tag("figcaption", tag("span.badge.other", origin), f" {citation.label}{page}")
        return tag("figure.quote.other", source, quote)
    label = clause_link(citation.clause_id, citation.label) if citation.clause_id else citation.label
    return tag("figure.quote", tag("figcaption", label, page), quote)


def steps(trace: Iterable[tuple[str, Iterable[str]]], law: Law) -> Markup:
    """Each step of a decision, with its clauses."""
    items = [tag("li", text, " ", cites(clauses, law)) for text, clauses in trace]
    return details("How this was decided", tag("ol", items)) if items else Markup()


def trace(result: Determination, law: Law) -> Markup:
    return steps(((step.text, step.clauses) for step in result.trace), law)


def _status(result: Determination, provisional: bool) -> Markup:
    if result.outcome is Outcome.DEPENDS:
        return tag("span.badge.depends", "Village's call" if result.is_village_call else "Not known yet")
    if result.outcome is Outcome.REQUIRED:
        return tag("span.badge.required", "Required")
    return (
        tag("span.badge.depends", "Unconfirmed")
        if provisional
        else tag("span.badge.not_required", "Not required")
    )


def verdict(review: Review, result: Determination, *content: Content) -> Markup:
    """With the rulings and amendments that it rests on."""
    heading = tag("h3", words.headline(result, review.provisional))
    laid_over = [quotation(each) for each in result.citations if each.amendment or each.article is None]
    status = _status(result, review.provisional)
    return tag("section.result", status, heading, content, laid_over, data_permit=result.permit.value)


def unconfirmed(review: Review) -> Markup:
    return tag("p.unconfirmed", words.UNCONFIRMED) if review.provisional else Markup()


def first_apply_by(review: Review) -> Markup:
    if (deadline := review.first_apply_by) is None or len(review.permits) < 2:
        return Markup()
    late = " That day has passed." if deadline.due < review.today else ""
    first = tag("strong", f"The earliest date to apply by is {long_date(deadline.due)}")
    return notice(first, f", for the {deadline.permit.label}.{late}")


def both_fees(review: Review) -> Markup:
    total = review.both_fees
    return Markup() if total is None else tag("p", tag("strong", "Both fees together: "), dollars(total))


def undecided(review: Review) -> Markup:
    if not review.problems:
        return Markup()
    return notice(
        tag("strong", "Nothing is decided until you correct this."), bullets(review.problems), alert=True
    )


def fee(amount: Fee) -> Markup:
    return join(tag("p", tag("strong", "Fee: "), amount.summary), bullets(amount.details))
