"""The ordinance's words as HTML, with its defined terms explained in place."""

import re
from functools import cache

from markupsafe import Markup

from assistant.law import Clause, Law, load_ordinance, load_points, load_summaries
from assistant.web import blocks
from assistant.web.bridge import action_button, clause_href, clause_link
from assistant.web.text import Content, join, tag


@cache
def _terms(article: int) -> tuple[re.Pattern[str], dict[str, Clause]]:
    """Each article has its own definitions, and some differ."""
    definitions = load_ordinance().clause(f"{article}.definitions").walk()
    meanings = {term.lower(): clause for clause in definitions for term in clause.terms}
    longest_first = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
    return re.compile(rf"(?<![\w-])({longest_first})s?(?![\w-])", re.IGNORECASE | re.ASCII), meanings


def _explained(clause: Clause, seen: set[str]) -> Markup:
    pattern, meanings = _terms(clause.article)
    pieces: list[Content] = []
    end = 0
    for match in pattern.finditer(clause.text):
        definition = meanings[match[1].lower()]
        if definition is clause or definition.id in seen:
            continue
        seen.add(definition.id)
        term = tag(
            "a.term", match[0], href=clause_href(definition.id), data_action="explain", aria_expanded="false"
        )
        meaning = tag(
            "span.meaning", load_ordinance().full_text(definition.id), " ", blocks.cites([definition.id])
        )
        pieces += [clause.text[end : match.start()], term, meaning]
        end = match.end()
    return join(pieces, clause.text[end:])


def section_html(section_id: str, chosen: str, law: Law) -> Markup:
    """A whole section, with the clause `chosen` highlighted."""
    return _clause(load_ordinance().clause(section_id), chosen, set(), law)


def _clause(clause: Clause, chosen: str, seen: set[str], law: Law) -> Markup:
    if clause.depth == 2:
        seen = set()  # a term is marked once in each subsection
    opening = None
    if clause.depth > 1:
        opening = [clause_link(clause.id, clause.opening or "§", title=f"Link to {clause.label}"), " "]
    parts = [tag("p", opening, _explained(clause, seen))] if opening or clause.text else []
    parent = load_ordinance().parent(clause.id)
    if clause.missing and (clause.id == chosen or not (parent and parent.missing)):
        parts.append(
            blocks.notice("Missing from our copy. The contents list it; ask Village Hall for its text.")
        )
    parts += _from_the_village(clause, law)
    parts += [_clause(child, chosen, seen, law) for child in clause.children]
    if clause.cut_short:
        parts.append(blocks.notice("Our copy ends here. Anything further in this list is missing."))
    if clause.id != chosen or (clause.depth == 1 and clause.children and not clause.missing):
        return tag("div.clause", parts)
    caption = tag(
        "p.caption", tag("strong", law.label(clause.id)), "" if clause.missing else f", page {clause.page}"
    )
    return tag(
        "div.clause.chosen",
        caption,
        parts,
        _in_plain_words(clause, law),
        action_button("Copy link", "copy-link", clause_href(clause.id), aria_live="polite"),
        tabindex="-1",
        data_reveal=clause.id,
        data_focus=".clause.chosen",
        data_block="start",
    )


def _from_the_village(clause: Clause, law: Law) -> list[Markup]:
    """Amendments and rulings stand beside the very clause that they bear on; its words stay as printed."""
    amendments = [each.note for each in (*law.amendments, *law.coming) if clause.id in each.clauses]
    rulings = [
        f"{each.label}: {law.meaning(each)}"
        for each in law.rulings
        if clause.id in load_points()[each.point].clauses
    ]
    return [blocks.notice(note) for note in (*amendments, *rulings)]


def _in_plain_words(clause: Clause, law: Law) -> Markup | None:
    summary = load_summaries(law.figures).get(clause.id)
    if summary is None:
        return None
    return tag("p.summary", tag("strong", "In plain words (model-written, not the law): "), summary.summary)
