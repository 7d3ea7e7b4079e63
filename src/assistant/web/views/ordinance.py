"""Read the ordinance: contents, search, and one section at a time."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

import streamlit as st
from markupsafe import Markup

from assistant import retrieval
from assistant.dialogue.text.naming import gist, section_of, section_title
from assistant.law import Clause, Law, load_ordinance
from assistant.rules.display import counted
from assistant.settings import Settings
from assistant.web import blocks
from assistant.web.bridge import READER, clause_link, page_link
from assistant.web.clause_text import section_html
from assistant.web.ordinance_search import results_html, search
from assistant.web.text import join, tag
from assistant.web.visit import Visit

if TYPE_CHECKING:
    from assistant.retrieval import Library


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
        if query := _query(visit):
            library = _library(visit.assistant.settings) if visit.assistant.ready else None
            st.html(results_html(query, search(query, visit.law, library), visit.law))
        else:
            st.html(_contents(visit.law))


def _query(visit: Visit) -> str:
    """Streamlit forgets a field once it leaves the page, so the visit keeps it for the way back."""
    key = f"search-{visit.customer}"
    st.session_state.setdefault(key, visit.search)
    visit.search = st.text_input(
        "Search the text",
        key=key,
        max_chars=100,
        type="search",
        autocomplete="off",
        placeholder="A word, a question or a citation",
    )
    return visit.search.strip()


@lru_cache(maxsize=1)
def _library(settings: Settings) -> "Library":
    """It shares its model and its Chroma collection with the chat's."""
    return retrieval.Library(settings, retrieval.load_embedder(settings.embedding_model))


def _article_title(article: Clause) -> str:
    return f"Article {article.article}: {article.heading.rpartition(': ')[2].capitalize()}"


def _numbered_title(section: Clause, law: Law) -> str:
    number = law.section_number(section.id)
    return f"{section_title(section)}{f' (Sec. {number})' if number else ''}"


def _contents(law: Law) -> Markup:
    return join(
        tag("h2", _article_title(article))
        + tag("ul.contents", (_entry(each, law) for each in article.children))
        for article in load_ordinance().articles
    )


def _entry(section: Clause, law: Law) -> Markup:
    partly = any(part.missing for part in section.walk())
    gap = tag("span.badge.other", "Missing" if section.missing else "Partly missing") if partly else None
    amended = tag("span.badge.other", "Amended") if law.amendment_notes([section.id]) else None
    page = None if section.missing else tag("span.hint", f"page {section.page}")
    link = clause_link(section.id, _numbered_title(section, law))
    return tag("li", link, tag("span", gap, " ", amended, " ", page), _subsections(section.id))


@cache
def _subsections(section_id: str) -> Markup | None:
    section = load_ordinance().clause(section_id)
    links = [
        tag(
            "li",
            clause_link(part.id, f"{part.marker} {gist(part)}"),
            " (missing)" if part.missing and not section.missing else None,
        )
        for part in section.children
    ]
    if not links:
        return None
    listed = tag("ul.parts", links)
    return blocks.details(counted(len(links), "term"), listed) if section.children[0].terms else listed


def _section(visit: Visit, chosen: str) -> Markup:
    ordinance = load_ordinance()
    section = section_of(ordinance.clause(chosen))
    sections = [each for article in ordinance.articles for each in article.children]
    at = [each.id for each in sections].index(section.id)
    neighbours = [
        clause_link(sections[index].id, f"{word}: {sections[index].label}")
        for word, index in (("Previous", at - 1), ("Next", at + 1))
        if 0 <= index < len(sections)
    ]
    back = page_link(visit.came_from[0], f"Back to {visit.came_from[1]}") if visit.came_from else None
    home = "Back to the results" if visit.search.strip() else "Contents and search"
    key = (
        "Select a term with a dotted line to see its definition. Anything in square brackets is our repair: "
        "a letter that we restored, or a number that our copy has lost."
    )
    return join(
        tag("nav.trail.top", back, page_link(READER, home), aria_label="Ordinance"),
        tag("p.lead.article", _article_title(ordinance.clause(str(section.article)))),
        tag("h1", _numbered_title(section, visit.law)),
        None if section.missing else tag("p.hint", key),
        section_html(section.id, chosen, visit.law),
        tag("nav.trail", neighbours, aria_label="Sections"),
    )
