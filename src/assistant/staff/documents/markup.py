"""The text of a web page or a Markdown file, without what surrounds it."""

import re
import warnings
from collections.abc import Iterator

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag
from markdown_it import MarkdownIt

from assistant.staff.documents.passages import Block, check_length, table_blocks
from assistant.staff.text import one_line

_NOT_CONTENT = {
    "head",
    "script",
    "style",
    "noscript",
    "template",
    "svg",
    "nav",
    "button",
    "select",
    "iframe",
    "del",
    "s",
}
_FURNITURE = {"header", "footer", "aside"}
_NOT_CONTENT_ROLES = {"navigation", "banner", "contentinfo", "search"}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {
    "p",
    "div",
    "li",
    "dt",
    "blockquote",
    "pre",
    "section",
    "article",
    "tr",
    "caption",
    "hr",
    *_HEADINGS,
}
_SPACED = {"br", "td", "th", "dd"}
_MARKUP = re.compile(r"<(script|style)\b.*?(</\1|\Z)|<[^<>]*>|\s\s+", re.DOTALL | re.IGNORECASE)
_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+)[ \t]*\n(?=\s*[\w-]+ ?[:=]).*?\n(\1|\.\.\.)[ \t]*(\n|\Z)", re.DOTALL
)


def markdown_blocks(text: str) -> list[Block]:
    markdown = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])
    return html_blocks(markdown.render(_FRONT_MATTER.sub("", text)))


def html_blocks(text: str) -> list[Block]:
    check_length(len(_MARKUP.sub("", text)))  # roughly, before the slow parsing
    with warnings.catch_warnings(action="ignore"):  # about text that looks like XML or a file name
        page = BeautifulSoup(text, "lxml")
    main = page.find("main") or page.find(role="main")
    blocks: list[Block] = []
    words: list[str] = []
    level = 0
    for event, node in _walk(main or page, whole_page=main is None):
        if isinstance(node, Tag) and (node.name in _BLOCKS or node.name == "table"):
            blocks.append(Block("".join(words), level))
            words = []
            if node.name in _HEADINGS:
                level = _HEADINGS[node.name] if event == "open" else 0
            if event == "table":
                blocks += _table(node)
        else:
            words.append(_inline(event, node))
    return [*blocks, Block("".join(words))]


def _walk(root: Tag, whole_page: bool) -> Iterator[tuple[str, Tag | str]]:
    """Without recursion, because old pages nest unclosed tags very deeply."""
    stack: list[tuple[str, object]] = [("open", root)]
    while stack:
        event, node = stack.pop()
        if type(node) is NavigableString:  # not its subclasses, which are comments and the like
            yield "text", str(node)
        elif not isinstance(node, Tag) or _is_left_out(node, whole_page):
            continue
        elif node.name == "table" and not node.find(["table", *_HEADINGS]):  # else it lays the page out
            yield "table", node
        else:
            yield event, node
            if event == "open":
                stack += [("close", node), *(("open", child) for child in reversed(node.contents))]


def _is_left_out(tag: Tag, whole_page: bool) -> bool:
    if tag.name in _NOT_CONTENT or tag.has_attr("hidden") or tag.get("role") in _NOT_CONTENT_ROLES:
        return True
    if whole_page and tag.name in _FURNITURE and not tag.find_parent(["article", "section"]):
        return True
    return "display:none" in str(tag.get("style")).replace(" ", "") or _is_contents_entry(tag)


def _is_contents_entry(tag: Tag) -> bool:
    link = tag.find("a", recursive=False) if tag.name == "li" else None
    return (
        link is not None and str(link.get("href")).startswith("#") and link.text.strip() == tag.text.strip()
    )


def _table(table: Tag) -> list[Block]:
    rows = [row.find_all(["td", "th"]) for row in table.find_all("tr")]
    has_header = bool(rows) and all(cell.name == "th" for cell in rows[0])
    caption = [Block(_text(table.caption))] if table.caption else []
    return caption + table_blocks([[_text(cell) for cell in row] for row in rows], has_header)


def _text(cell: Tag) -> str:
    return one_line("".join(_inline(event, node) for event, node in _walk(cell, whole_page=False)))


def _inline(event: str, node: Tag | str) -> str:
    """A raised digit is marked, so that 50 with footnote 2 does not read as 502."""
    if isinstance(node, str):
        return node
    if node.name == "sup":
        return "^" if event == "open" and node.text.strip().isdigit() else ""
    return " " if node.name in _SPACED or node.name in _BLOCKS else ""
