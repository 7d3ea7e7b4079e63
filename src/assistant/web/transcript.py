"""A question and its answer as HTML, and as text to copy."""

from collections.abc import Sequence

from markupsafe import Markup

from assistant.case import words
from assistant.dialogue.answer import Answer
from assistant.law import Citation, Law
from assistant.law.prose import split_sentences
from assistant.web import blocks
from assistant.web.bridge import action_button, clause_link, page_link
from assistant.web.text import bullets, join, paragraphs, tag

_MARKS = {
    "determination": "What the ordinance says",
    "question": "",
    "passage": "From a passage of the ordinance",
    "not_in_text": "Not in our copy of the ordinance",
    "out_of_scope": "",
}
_NEXT_PAGES = {
    "check": "Check my project",
    "deadlines": "See my deadlines and duties",
    "ordinance": "Read the ordinance",
    "interpretations": "See interpretations and gaps",
}
_SHORT_NOTES = 25  # words; longer notes are folded


def message_html(message: str) -> Markup:
    return tag("div.said", tag("span.who", "You asked"), tag("p", message)) if message else Markup()


def reply_buttons(number: int, options: Sequence[str]) -> Markup:
    buttons = [action_button(each, "reply", f"{number} {each}", "plain") for each in dict.fromkeys(options)]
    return tag("div.buttons.replies", buttons) if buttons else Markup()


def result_html(answer: Answer) -> Markup:
    return _marks(answer) + tag("div.words", _result_first(answer))


def support_html(answer: Answer, law: Law) -> Markup:
    """All that follows the result and its buttons."""
    shown, folded = _quotes(answer)
    notes = [paragraphs(note) for note in answer.notes]
    are_short = sum(len(note.split()) for note in answer.notes) <= _SHORT_NOTES
    folds = {
        f"Notes ({len(notes)})": None if are_short else notes,
        "Facts used": bullets(answer.facts),
        f"{'More sources' if shown else 'Sources'} ({len(folded)})": folded,
    }
    trace = ((step.text, [c.clause_id for c in step.citations if c.clause_id]) for step in answer.trace)
    return join(
        _next_page(answer),
        tag("div.notes", notes) if notes and are_short else None,
        shown,
        tag(
            "div.folds",
            [blocks.details(name, body) for name, body in folds.items() if body],
            blocks.steps(trace, law),
        ),
    )


def outdated_html(answer: Answer) -> Markup:
    return tag("span.badge.other", "Out of date") + tag("div.words", paragraphs(answer.text))


def _quotes(answer: Answer) -> tuple[list[Markup], list[Markup]]:
    """Those in view, and those folded. A passage or a model's wording is only as good as its quote."""
    leading = len(answer.citations) if answer.ai_worded else 1 if answer.kind == "passage" else 0
    shown: list[Markup] = []
    folded: list[Markup] = []
    for place, citation in enumerate(answer.citations):
        is_shown = place < leading or citation.article is None or citation.amendment
        (shown if is_shown else folded).append(blocks.quotation(citation))
    return shown, folded


def label(answer: Answer) -> str:
    """Only a finding is a decision. A rule that ends in "it depends" has decided nothing."""
    if not answer.understood:
        return ""
    if any(finding != "depends" for finding in answer.findings.values()):
        return "Decided by rule"
    if answer.findings:
        return "One more fact needed" if answer.kind == "question" else "Not decided"
    if answer.kind in ("determination", "passage"):
        if not answer.citations:
            return ""
        if answer.citations[0].article is None:
            return "From the Village's own records"
    return _MARKS[answer.kind]


def _marks(answer: Answer) -> Markup:
    advice = ": check it against the quotes below" if answer.citations else ""
    unconfirmed = "The “no” is unconfirmed" if "required" in answer.findings.values() else "Unconfirmed"
    return join(
        tag("span.badge", mark) if (mark := label(answer)) else None,
        tag("span.badge.other", unconfirmed) if answer.provisional else None,
        tag("span.badge.other", f"AI-worded{advice}") if answer.ai_worded else None,
    )


def _result_first(answer: Answer) -> Markup:
    first, _, rest = answer.text.partition("\n")
    if not answer.findings or first.startswith("- "):
        return paragraphs(answer.text)
    sentences = split_sentences(first)
    cut = 2 if len(sentences[0].split()) == 1 else 1  # a bare "Yes." takes the next sentence with it
    opening = tag("p", tag("strong.outcome", " ".join(sentences[:cut])), " ", " ".join(sentences[cut:]))
    return opening + paragraphs(rest)


def _next_page(answer: Answer) -> Markup:
    page, _, clause = (answer.page or "").partition("?clause=")
    if clause:
        return tag("p.next", "Next: ", clause_link(clause, "Read it in the ordinance"))
    return tag("p.next", "Next: ", page_link(page, _NEXT_PAGES[page])) if page in _NEXT_PAGES else Markup()


def copy_button(answer: Answer) -> Markup:
    return _copying(answer, "Copy with citation", copied_text(answer))


def email_button(answer: Answer, law: Law) -> Markup:
    return _copying(answer, "Copy as an e-mail reply", email_reply(answer, law))


def _copying(answer: Answer, name: str, text: str) -> Markup:
    is_worth_it = answer.understood and (answer.citations or answer.findings or answer.kind == "not_in_text")
    return action_button(name, "copy", text, aria_live="polite") if is_worth_it else Markup()


def copied_text(answer: Answer) -> str:
    return "\n\n".join(
        [
            f"{'(AI-worded) ' if answer.ai_worded else ''}{answer.text}",
            *([words.UNCONFIRMED] if answer.provisional else []),
            *answer.notes,
            *map(_source, answer.citations),
            words.DISCLAIMER,
        ]
    )


def email_reply(answer: Answer, law: Law) -> str:
    village = law.village
    signature = "\n".join(filter(None, [village.name, village.hall_address, village.phone, village.email]))
    return f"Hello,\n\nThank you for your question.\n\n{copied_text(answer)}\n\n{signature}"


def _source(citation: Citation) -> str:
    origin = "Not the ordinance: " if citation.article is None else "Title 10, Chapter 9, "
    return f"{origin}{words.cited(citation)}: {words.quoted(citation)}"
