"""A question and its answer as HTML."""

from markupsafe import Markup

from assistant.dialogue.answer import Answer
from assistant.exports.review import DISCLAIMER
from assistant.web import blocks
from assistant.web.bridge import action_button
from assistant.web.text import join, paragraphs, tag

_MARKS = {
    "determination": "Decided by rule",
    "question": "A rule needs one more fact",
    "passage": "From a passage of the ordinance",
    "not_in_text": "Not in our copy of the ordinance",
    "out_of_scope": "",
}


def message_html(message: str) -> Markup:
    return tag("div.said", tag("span.who", "You asked"), tag("p", message))


def answer_html(answer: Answer) -> Markup:
    own = [citation for citation in answer.citations if citation.article is not None]
    others = [blocks.quotation(citation) for citation in answer.citations if citation.article is None]
    quotes = [blocks.quotation(citation) for citation in own]
    mark = _MARKS[answer.kind] if answer.understood else ""
    if answer.kind == "passage" and others and not own:
        mark = "From a document that staff added"
    # A passage or a model's wording is only as good as its quote, so that is never folded away.
    in_view = len(quotes) if answer.ai_worded else 1 if answer.kind == "passage" else 0
    folded = quotes[in_view:]
    advice = ": check it against the quotes below" if quotes else ""
    return join(
        tag("span.badge", mark) if mark else None,
        tag("span.badge.other", f"AI-worded{advice}") if answer.ai_worded else None,
        tag("div.words", paragraphs(answer.text)),
        quotes[:in_view],
        others,
        blocks.details(f"{'More sources' if in_view else 'Sources'} ({len(folded)})", folded)
        if folded
        else None,
        blocks.steps(
            (step.text, [c.clause_id for c in step.citations if c.clause_id]) for step in answer.trace
        ),
        action_button("Copy with citation", "copy", copied_text(answer), aria_live="polite")
        if mark
        else None,
    )


def copied_text(answer: Answer) -> str:
    sources = [
        f"{'Not the ordinance: ' if citation.article is None else 'Title 10, Chapter 9, '}{citation.label}"
        f"{f', page {citation.page}' if citation.page else ''}: “{citation.quote}”"
        for citation in answer.citations
    ]
    return "\n\n".join([f"{'(AI-worded) ' if answer.ai_worded else ''}{answer.text}", *sources, DISCLAIMER])
