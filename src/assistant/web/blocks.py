"""Pieces of HTML that several pages use."""

from collections.abc import Iterable

from markupsafe import Markup

from assistant.dialogue import describe
from assistant.exports.review import Fee, Review
from assistant.law import Citation, load_ordinance
from assistant.rules import Determination, Outcome
from assistant.web.bridge import clause_link
from assistant.web.text import Content, bullets, join, tag


def title(heading: str, lead: str) -> Markup:
    return tag("h1", heading) + tag("p.lead", lead)


def notice(*content: Content, alert: bool = False) -> Markup:
    return tag("div.notice.alert" if alert else "div.notice", content, role="alert" if alert else None)


def details(summary: str, *content: Content) -> Markup:
    return tag("details", tag("summary", summary), tag("div", content))


def cites(clauses: Iterable[str]) -> Markup:
    links = [clause_link(clause, load_ordinance().clause(clause).label) for clause in dict.fromkeys(clauses)]
    return tag("span.cites", Markup("; ").join(links))


def quotation(citation: Citation) -> Markup:
    page = f", page {citation.page}" if citation.page else ""
    quote = tag("blockquote", citation.quote)
    if citation.article is None:
        source = tag("figcaption", tag("span.badge.other", "Not the ordinance"), f" {citation.label}{page}")
        return tag("figure.quote.other", source, quote)
    label = clause_link(citation.clause_id, citation.label) if citation.clause_id else citation.label
    return tag("figure.quote", tag("figcaption", label, page), quote)


def steps(trace: Iterable[tuple[str, Iterable[str]]]) -> Markup:
    """Each step of a decision, with its clauses."""
    items = [tag("li", text, " ", cites(clauses)) for text, clauses in trace]
    return details("How this was decided", tag("ol", items)) if items else Markup()


def trace(result: Determination) -> Markup:
    return steps((step.text, step.clauses) for step in result.trace)


def status(result: Determination) -> Markup:
    if result.outcome is Outcome.DEPENDS:
        return tag("span.badge.depends", "Village's call" if result.is_village_call else "Not known yet")
    required = result.outcome is Outcome.REQUIRED
    return tag(f"span.badge.{result.outcome}", "Required" if required else "Not required")


def verdict(result: Determination, *content: Content) -> Markup:
    heading = tag("h3", describe.headline(result))
    return tag("section.result", status(result), heading, content, data_permit=result.permit.value)


def undecided(review: Review) -> Markup:
    if not review.problems:
        return Markup()
    return notice(
        tag("strong", "Nothing is decided until you correct this."), bullets(review.problems), alert=True
    )


def fee(amount: Fee) -> Markup:
    return join(tag("p", tag("strong", "Fee: "), amount.summary), bullets(amount.details))
