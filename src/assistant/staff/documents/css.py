"""Which parts of a web page are hidden, struck out or raised, by its tags and by the styles that it holds."""

import re
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto

import tinycss2
from bs4 import BeautifulSoup, Tag
from soupsieve import SelectorSyntaxError


class Look(Enum):
    HIDDEN = auto()
    STRUCK = auto()
    RAISED = auto()


_TAGS = {"del": Look.STRUCK, "s": Look.STRUCK, "strike": Look.STRUCK, "sup": Look.RAISED}
# Each property, with the look that it can give and the values that give it.
_PROPERTIES = {
    "display": (Look.HIDDEN, "none"),
    "visibility": (Look.HIDDEN, "hidden|collapse"),
    "mso-hide": (Look.HIDDEN, "all"),
    "opacity": (Look.HIDDEN, r"^0(\.0*)?%?$"),
    "text-decoration": (Look.STRUCK, "line-through"),
    "text-decoration-line": (Look.STRUCK, "line-through"),
    "vertical-align": (Look.RAISED, "super"),
}


class Styles:
    """Of two rules for one property, the later wins. Rules for print or for narrow screens are ignored."""

    def __init__(self, page: BeautifulSoup) -> None:
        self._given: dict[str, dict[int, Tag]] = {name: {} for name in _PROPERTIES}
        for selector, name, gives in _rules(page):
            tags = self._given[name]
            with suppress(SelectorSyntaxError, NotImplementedError):  # such as "::before"
                if gives:
                    tags.update((id(tag), tag) for tag in page.select(selector))
                else:
                    self._given[name] = {key: tag for key, tag in tags.items() if not tag.css.match(selector)}

    def look(self, tag: Tag) -> Look | None:
        if tag.has_attr("hidden"):
            return Look.HIDDEN
        inline = dict(_declared(str(tag["style"]))) if tag.has_attr("style") else {}
        for name, (look, _) in _PROPERTIES.items():
            if inline.get(name, id(tag) in self._given[name]):
                return look
        return _TAGS.get(tag.name)


def _rules(page: BeautifulSoup) -> Iterator[tuple[str, str, bool]]:
    for sheet in page.select("style:not([media=print])"):
        for rule in tinycss2.parse_stylesheet(sheet.string or "", skip_comments=True, skip_whitespace=True):
            if rule.type == "qualified-rule":
                for name, gives in _declared(tinycss2.serialize(rule.content)):
                    yield tinycss2.serialize(rule.prelude).strip(), name, gives


def _declared(declarations: str) -> Iterator[tuple[str, bool]]:
    """The properties that matter here, each with whether its value gives its look."""
    for each in tinycss2.parse_blocks_contents(declarations):
        if each.type == "declaration" and each.lower_name in _PROPERTIES:
            value = tinycss2.serialize(each.value).strip().lower()
            yield each.lower_name, bool(re.search(_PROPERTIES[each.lower_name][1], value))
