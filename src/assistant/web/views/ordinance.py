"""Read the ordinance: contents, search, and one section at a time."""

import re
from functools import cache

import streamlit as st
from markupsafe import Markup

from assistant.law import Clause, load_ordinance, load_summaries
from assistant.rules.display import counted
from assistant.web import blocks
from assistant.web.bridge import READER, clause_link, page_link
from assistant.web.clause_text import section_html, short_title
from assistant.web.text import Content, join, tag
from assistant.web.visit import Visit

_MOST_RESULTS = 25


def render(visit: Visit) -> None:
    chosen = st.query_params.get("clause", "")
    with st.container(key="column"):
        if chosen in load_ordinance() and "." in chosen:
            st.html(_section(visit, chosen))
            return
        lead = "Title 10, Chapter 9: Construction Site Erosion Control and Stormwater Management."
        st.html(blocks.title("Read the ordinance", lead))
        if chosen and chosen not in load_ordinance():
            st.html(blocks.notice("That link names a clause that the ordinance does not have.", alert=True))
        words = st.text_input("Search the text", max_chars=100, type="search", autocomplete="off").split()
        st.html(_search(words) if words else _contents())


def _article_title(article: Clause) -> str:
    return f"Article {article.article}: {article.heading.rpartition(': ')[2].capitalize()}"


@cache
def _contents() -> Markup:
    def entry(section: Clause) -> Markup:
        partly = any(part.missing for part in section.walk())
        gap = tag("span.badge.other", "Missing" if section.missing else "Partly missing") if partly else None
        page = None if section.missing else tag("span.hint", f"page {section.page}")
        return tag("li", clause_link(section.id, short_title(section)), tag("span", gap, " ", page))

    return join(
        tag("h2", _article_title(article)) + tag("ul.contents", map(entry, article.children))
        for article in load_ordinance().articles
    )


def _section(visit: Visit, chosen: str) -> Markup:
    ordinance = load_ordinance()
    section = ordinance.clause(".".join(chosen.split(".")[:2]))
    sections = [each for article in ordinance.articles for each in article.children]
    at = [each.id for each in sections].index(section.id)
    neighbours = [
        clause_link(sections[index].id, f"{word}: {sections[index].label}")
        for word, index in (("Previous", at - 1), ("Next", at + 1))
        if 0 <= index < len(sections)
    ]
    back = page_link(visit.came_from[0], f"Back to {visit.came_from[1]}") if visit.came_from else None
    key = (
        "Select a term with a dotted line to see its definition. Anything in square brackets is our repair: "
        "a letter that we restored, or a number that our copy has lost."
    )
    return join(
        tag("nav.trail.top", back, page_link(READER, "Contents and search"), aria_label="Ordinance"),
        tag("p.lead.article", _article_title(ordinance.clause(str(section.article)))),
        tag("h1", short_title(section)),
        None if section.missing else tag("p.hint", key),
        section_html(section.id, chosen),
        tag("nav.trail", neighbours, aria_label="Sections"),
    )


@cache
def _searchable() -> list[tuple[Clause, str, str]]:
    """Each clause, its own words, and our summary of it, which has the words that people use."""
    summaries = load_summaries()
    return [
        (
            clause,
            f"{clause.heading} {clause.text}".lower(),
            summaries[clause.id].summary if clause.id in summaries else "",
        )
        for clause in load_ordinance().walk()
        if clause.depth
    ]


def _search(words: list[str]) -> Markup:
    wanted = [word.lower() for word in words]
    pattern = re.compile(f"({'|'.join(map(re.escape, wanted))})", re.IGNORECASE)
    ranked = []
    for clause, text, summary in _searchable():
        in_text = all(word in text for word in wanted)
        if in_text or all(word in f"{text} {summary.lower()}" for word in wanted):
            shown = clause.text if in_text else f"In plain words: {summary}"
            ranked.append(((" ".join(wanted) not in text, not in_text), clause, shown))
    ranked.sort(key=lambda hit: hit[0])

    def marked(text: str) -> list[Content]:
        return [tag("mark", piece) if index % 2 else piece for index, piece in enumerate(pattern.split(text))]

    if not ranked:
        return tag(
            "p",
            "No clause has those words. Try fewer, or ",
            page_link("", "ask in your own words"),
            ".",
            role="status",
        )
    items = [
        tag(
            "li",
            clause_link(clause.id, clause.label),
            tag("p", "Missing from our copy." if clause.missing else marked(shown)),
        )
        for _, clause, shown in ranked[:_MOST_RESULTS]
    ]
    more = f"; the first {_MOST_RESULTS} are shown" if len(ranked) > _MOST_RESULTS else ""
    return tag("p", f"{counted(len(ranked), 'clause')} found{more}.", role="status") + tag("ul.hits", items)
