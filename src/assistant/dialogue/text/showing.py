"""Show a clause, an outline or a page."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Literal

from assistant.dialogue.answer import Answer
from assistant.dialogue.text.citations import Reference
from assistant.dialogue.text.naming import ARTICLE_NAMES, after, gist, last_page, section_title, title
from assistant.law import Clause, Law, load_ordinance, load_summaries
from assistant.rules.display import listed

Manner = Literal["brief", "whole", "verbatim", "plain", "outline"]

SHORT_WORDS = 85  # a clause of this length is given in its own words without being asked
MOST_CHARACTERS = 1700
_COVERS = {
    1: "Article 1 covers erosion control during construction",
    2: "Article 2 covers stormwater runoff after construction",
}
NEXT, PREVIOUS = "Next clause", "Previous clause"
VERBATIM, PLAIN = "Quote it word for word", "Put that clause in plain words"


def bullets(lead: str, items: Iterable[str]) -> str:
    return "\n".join([lead, *(f"- {item}" for item in items)])


def ask_for_it(law: Law) -> str:
    return f"Ask Village Hall for the full ordinance: {law.village.phone}."


def show(reference: Reference, manner: Manner, law: Law) -> Answer:
    clause = reference.clause
    if clause.missing:
        return _missing(clause, law)
    if reference.absent:
        return _absent(reference, law)
    if not clause.depth:
        return outline([clause], law)
    text, options = _text_and_options(clause, manner, law)
    gap = ["Our copy ends here, so the list may go on."] if clause.cut_short else []
    return Answer(
        kind="passage",
        text="\n\n".join([text, *law.amendment_notes([clause.id]), *gap]),
        notes=tuple(f"{ruling.label}: {law.meaning(ruling)}" for ruling in law.rulings_on([clause.id])),
        citations=(law.cite(clause.id),),
        options=(*options, *(name for name, step in ((NEXT, 1), (PREVIOUS, -1)) if after(clause, step))),
    )


def _text_and_options(clause: Clause, manner: Manner, law: Law) -> tuple[str, list[str]]:
    summary = load_summaries(law.figures).get(clause.id)
    wording = _wording(clause)
    is_wanted_whole = len(wording.split()) <= SHORT_WORDS or manner in ("whole", "verbatim")
    fits = len(wording) <= MOST_CHARACTERS and (is_wanted_whole or not (summary or clause.children))
    heading = f"{law.label(clause.id)}, page {clause.page}"
    if summary and (manner == "plain" or not (fits or (manner != "brief" and clause.children))):
        text, options = f"{heading}, in plain words: {summary.summary}", [VERBATIM]
    elif manner == "plain" and (glosses := _glosses(clause, law)):
        text, options = bullets(f"{heading}, in plain words:", glosses), [VERBATIM]
    elif fits and not (manner == "outline" and clause.children):
        text, options = f"{heading}, says:\n{wording}", [PLAIN] if summary else []
    else:
        text, options = _parts(heading, clause), [clause.children[0].label]
    return text, options


def _wording(clause: Clause) -> str:
    """The clause's own words, each part on a line, after any words that lead into it."""
    ordinance = load_ordinance()
    parent = ordinance.parent(clause.id)
    if parent and parent.leads_in and not clause.children:
        return ordinance.cite(clause.id).quote
    own, *parts = (f"{part.opening if part.depth > 1 else ''} {part.text}".strip() for part in clause.walk())
    return bullets(own, parts).strip()


def _glosses(clause: Clause, law: Law) -> list[str]:
    """Our summaries of a clause's parts, if each has one and they fit in an answer."""
    summaries = load_summaries(law.figures)
    glosses = [
        f"{each.marker} {summaries[each.id].summary}" for each in clause.children if each.id in summaries
    ]
    is_whole = len(glosses) == len(clause.children) and len("".join(glosses)) < MOST_CHARACTERS
    return glosses if is_whole else []


def _parts(heading: str, clause: Clause) -> str:
    if clause.children[0].terms:
        return f"{heading}, defines: {listed(title(child) for child in clause.children)}."
    parts = (
        f"{child.marker} {gist(child)}{' (missing)' if child.missing else ''}" for child in clause.children
    )
    return bullets(f"{heading}, has these parts:", parts)


def _missing(clause: Clause, law: Law) -> Answer:
    name = f", {title(clause)}," if clause.depth > 1 else ""
    return Answer(
        kind="not_in_text",
        text=f"{law.label(clause.id)}{name} is missing from our copy, which ends on page {last_page()}. "
        f"Only the contents list it. {ask_for_it(law)}",
        citations=(law.cite(clause.id),),
    )


def _absent(reference: Reference, law: Law) -> Answer:
    clause, marker = reference.clause, f"({reference.absent})"
    parts = clause.children
    extent = f"runs from {parts[0].marker} to {parts[-1].marker}" if parts else "is not divided further"
    if clause.cut_short:
        text = f"Our copy has no {marker} in {clause.label}: it ends at {parts[-1].marker}. {ask_for_it(law)}"
    else:
        text = f"There is no {marker} in {clause.label}, which {extent}."
    return Answer(kind="not_in_text", text=text, citations=(law.cite(clause.id),), options=(clause.label,))


def outline(articles: Sequence[Clause], law: Law) -> Answer:
    def entry(section: Clause) -> str:
        number = law.section_number(section.id)
        return f"{title(section)}{f' (Sec. {number})' if number else ''}, page {section.page}"

    parts = []
    for article in articles:
        held = [section for section in article.children if not section.missing]
        parts.append(bullets(f"{_COVERS[article.article]}, in these sections:", map(entry, held)))
        if lost := _lost(article):
            parts.append(f"Listed in the contents but missing from our copy: {listed(map(title, lost))}.")
    return Answer(
        kind="passage",
        text="\n\n".join(parts),
        citations=tuple(law.cite(article.id) for article in articles),
        options=tuple(f"Art. {articles[0].id}, {name}" for name in ("Applicability", "Permitting")),
    )


def _lost(article: Clause) -> list[Clause]:
    """The missing clauses that are not parts of a missing section."""
    sections = article.children
    return [part for each in sections for part in ([each] if each.missing else each.children) if part.missing]


def what_is_missing(article: int | None, law: Law) -> Answer:
    lost = _lost(load_ordinance().clause("2"))
    whole = "Article 1 is whole in our copy, but for its section and statute numbers."
    gap = f"Our copy ends on page {last_page()}, inside Art. 2, Permitting (4). Missing from Article 2:"
    return Answer(
        kind="not_in_text",
        text="\n\n".join(
            [*([whole] if article == 1 else []), bullets(gap, map(title, lost)), ask_for_it(law)]
        ),
        notes=() if article == 1 else (whole,),
        citations=(law.cite(lost[0].id),),
    )


def on_page(number: int) -> list[Clause]:
    """The subsections that start on a page, or the parts there of one that started before."""

    def starting(clause: Clause) -> list[Clause]:
        if clause.missing:
            return []
        if clause.page == number and (clause.depth > 1 or not clause.children):
            return [clause]
        return [part for child in clause.children for part in starting(child)]

    return [clause for article in load_ordinance().articles for clause in starting(article)]


def page(number: int, law: Law, is_verbatim: bool = False) -> Answer:
    ordinance = load_ordinance()
    if number in (each.page for each in ordinance.contents):
        text = f"Page {number} is part of the table of contents, which lists the sections of both articles."
        return Answer(kind="passage", text=text, options=("Outline Article 1", "Outline Article 2"))
    if not (clauses := on_page(number)):
        text = f"Our copy has no page {number}: it ends on page {last_page()}, inside Art. 2, Permitting (4)."
        return Answer(
            kind="not_in_text", text=f"{text} {ask_for_it(law)}", options=("What is missing from our copy?",)
        )
    lines = [_run(name, list(run)) for name, run in groupby(clauses, section_title)]
    return Answer(
        kind="passage",
        text=bullets(f"Page {number} is in {ARTICLE_NAMES[clauses[0].article]}, and has:", lines),
        notes=tuple(f"{clause.label}: {_wording(clause)}" for clause in clauses if is_verbatim),
        citations=tuple(law.cite(clause.id) for clause in clauses),
        options=tuple(f"Page {each}" for each in (number + 1, number - 1) if on_page(each)),
    )


def _run(section: str, clauses: Sequence[Clause]) -> str:
    first, last = clauses[0], clauses[-1]
    if first.depth == 1:
        return section
    if first.terms and first is not last:
        return f"{section}: {first.marker} {title(first)} to {last.marker} {title(last)}"
    parts = (f"{each.label.rpartition(' ')[2]} {title(each)}".strip() for each in clauses)
    return f"{section}: {'; '.join(parts)}"
