"""The text of a web page or a Markdown file, without what surrounds it."""

import re
import warnings
from collections.abc import Iterator

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag
from markdown_it import MarkdownIt

from assistant.staff.documents.blocks import (
    EQUATION,
    Block,
    Omission,
    Omissions,
    Run,
    check_length,
    check_tags,
    joined,
)
from assistant.staff.documents.css import Look, Styles
from assistant.staff.documents.tables import MAX_COLUMNS, Cell, table_blocks
from assistant.staff.text import one_line

MAX_TAGS = 150_000
_NOT_CONTENT = {"head", "script", "style", "noscript", "template", "svg", "nav", "button"}
_FURNITURE = {"header", "footer", "aside"}
_NOT_CONTENT_ROLES = {"navigation", "banner", "contentinfo", "search"}
_UNREADABLE = {
    **dict.fromkeys(("input", "select", "textarea"), Omission.FORM_FIELD),
    **dict.fromkeys(("img", "iframe", "object", "embed"), Omission.PICTURE),
}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {"p", "div", "li", "dt", "blockquote", "section", "article", "tr", "caption", "hr", *_HEADINGS}
_SPACED = {"br", "td", "th", "dd", "pre", *_BLOCKS}
_MARKUP = re.compile(r"<(script|style)\b.*?(</\1|\Z)|<[^<>]*>|\s\s+", re.DOTALL | re.IGNORECASE)
_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+)[ \t]*\n(?=\s*[\w-]+ ?[:=]).*?\n(\1|\.\.\.)[ \t]*(\n|\Z)", re.DOTALL
)


def markdown_blocks(text: str, omissions: Omissions) -> list[Block]:
    check_tags(text.count("\n") + text.count("|"), MAX_TAGS)
    markdown = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])
    return html_blocks(markdown.render(_FRONT_MATTER.sub("", text)), omissions)


def html_blocks(text: str, omissions: Omissions) -> list[Block]:
    check_length(len(_MARKUP.sub("", text)))  # roughly, before the slow parsing
    check_tags(text.count("<"), MAX_TAGS)
    with warnings.catch_warnings(action="ignore"):  # about text that looks like XML or a file name
        page = BeautifulSoup(text, "lxml")
        styles = Styles(page)
    main = page.find("main") or page.find(role="main")
    return list(_Reader(styles, omissions, whole_page=main is None).blocks(main or page))


class _Reader:
    def __init__(self, styles: Styles, omissions: Omissions, whole_page: bool) -> None:
        self._styles = styles
        self._omissions = omissions
        self._whole_page = whole_page

    def blocks(self, root: Tag) -> Iterator[Block]:
        runs: list[Run] = []
        level = 0
        for event, node in self._walk(root):
            if isinstance(node, Run):
                runs.append(node)
            elif node.name in _BLOCKS or node.name in ("table", "pre"):
                text = joined(runs)
                is_verbatim = (event, node.name) == ("close", "pre")
                yield from (Block(line, level) for line in (text.split("\n") if is_verbatim else [text]))
                runs = []
                if node.name in _HEADINGS:
                    level = _HEADINGS[node.name] if event == "open" else 0
                if event == "table":
                    yield from self._table(node)
            elif node.name in _SPACED:
                runs.append(Run(" "))
        yield Block(joined(runs))

    def _walk(self, root: Tag) -> Iterator[tuple[str, Tag | Run]]:
        """Without recursion, because old pages nest unclosed tags very deeply."""
        stack: list[tuple[str, object, bool]] = [("open", root, False)]
        while stack:
            event, node, raised = stack.pop()
            if type(node) is NavigableString:  # not its subclasses, which are comments and the like
                yield "text", Run(str(node), raised)
            elif not isinstance(node, Tag) or (event == "open" and not self._is_read(node)):
                continue
            elif node.name == "math":
                self._omissions.add(Omission.EQUATION)
                yield "text", Run(EQUATION)
            elif node.name == "table" and not node.find(["table", *_HEADINGS]):  # else it lays the page out
                yield "table", node
            else:
                yield event, node
                if event == "open":
                    raised = raised or self._styles.look(node) is Look.RAISED
                    stack.append(("close", node, raised))
                    stack += (("open", child, raised) for child in reversed(node.contents))

    def _is_read(self, tag: Tag) -> bool:
        if self._surrounds_the_content(tag):
            return False
        look = self._styles.look(tag)
        # A page that hides its whole body shows it again by script.
        if look in (Look.HIDDEN, Look.STRUCK) and tag.name not in ("html", "body"):
            if tag.text.strip():
                self._omissions.add(Omission.HIDDEN if look is Look.HIDDEN else Omission.STRUCK)
            return False
        if tag.name in _UNREADABLE and tag.get("type") not in ("hidden", "submit", "search"):
            self._omissions.add(_UNREADABLE[tag.name])
        return tag.name not in _UNREADABLE

    def _surrounds_the_content(self, tag: Tag) -> bool:
        if tag.name in _NOT_CONTENT or tag.get("role") in _NOT_CONTENT_ROLES:
            return True
        if self._whole_page and tag.name in _FURNITURE and not tag.find_parent(["article", "section"]):
            return True
        return _is_contents_entry(tag)

    def _table(self, table: Tag) -> list[Block]:
        grid: list[list[Cell]] = []
        hanging: dict[int, tuple[Cell, int]] = {}  # by column: a cell from above, and its last row
        shown = []
        for number, row in enumerate(table.find_all("tr")):
            places = {column: cell for column, (cell, last) in hanging.items() if last >= number}
            for tag in row.find_all(["td", "th"]):
                cell = self._cell(tag)
                free = (column for column in range(MAX_COLUMNS) if column not in places)
                for _, column in zip(range(_span(tag, "colspan")), free, strict=False):
                    places[column] = cell
                    hanging[column] = (cell, number + _span(tag, "rowspan") - 1)
            grid.append([places.get(column, Cell()) for column in range(max(places, default=-1) + 1)])
            shown.append(self._is_read(row) and (row.parent is table or self._is_read(row.parent or row)))
        caption = [Block(self._text(table.caption))] if table.caption else []
        return caption + table_blocks([row for row, is_shown in zip(grid, shown, strict=True) if is_shown])

    def _cell(self, tag: Tag) -> Cell:
        text, bold = self._text(tag), tag.find(["b", "strong"])
        in_head = tag.name == "th" or (tag.parent and tag.parent.parent and tag.parent.parent.name == "thead")
        return Cell(text, bool(in_head or (bold and bold.text.strip() == tag.text.strip())))

    def _text(self, tag: Tag) -> str:
        nodes = (node for _, node in self._walk(tag))
        return one_line(joined(n if isinstance(n, Run) else Run(" " * (n.name in _SPACED)) for n in nodes))


def _span(cell: Tag, name: str) -> int:
    digits = re.match(r"\s*([1-9]\d{0,4})", str(cell.get(name)))
    return int(digits[1]) if digits else 1


def _is_contents_entry(tag: Tag) -> bool:
    link = tag.find("a", recursive=False) if tag.name == "li" else None
    return (
        link is not None and str(link.get("href")).startswith("#") and link.text.strip() == tag.text.strip()
    )
