"""Keep text as text, whether it goes into a Markdown label or into HTML."""

import re
from collections.abc import Iterable
from html import escape
from itertools import groupby

from markupsafe import Markup

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Streamlit finds links, :emoji: and :material/icons: after it has undone backslashes.
_FOUND_LATER = re.compile(r":(?=\S)|@|(?<=www)(?=\\\.)", re.IGNORECASE)
_WORD_JOINER = "\u2060"

Content = str | Iterable["Content"] | None


def plain(text: str) -> str:
    """Markdown that shows as `text`, for labels and for `st.error` and its kin."""
    escaped = _PUNCTUATION.sub(r"\\\g<0>", text.strip())
    return _FOUND_LATER.sub(rf"\g<0>{_WORD_JOINER}", escaped)


def join(*content: Content) -> Markup:
    """HTML in which every plain string is escaped and every `Markup` is kept."""
    return Markup(_written(content))


def tag(element: str, /, *content: Content, **attributes: str | None) -> Markup:
    """An element such as `"p.hint"`, with classes after the dots. `aria_label` becomes `aria-label`."""
    name, _, classes = element.partition(".")
    opening = f'{name} class="{classes.replace(".", " ")}"' if classes else name
    for key, value in attributes.items():
        if value is not None:
            opening += f' {key.replace("_", "-")}="{escape(value)}"'
    return Markup(f"<{opening}>" if name == "input" else f"<{opening}>{_written(content)}</{name}>")


def _written(content: Iterable[Content]) -> str:
    """In plain strings: a page has thousands of pieces, and a `Markup` for each is slow."""
    return "".join(
        [
            part if isinstance(part, Markup) else escape(part) if isinstance(part, str) else _written(part)
            for part in content
            if part
        ]
    )


def bullets(items: Iterable[Content]) -> Markup:
    listed = [tag("li", item) for item in items]
    return tag("ul", listed) if listed else Markup()


def paragraphs(text: str) -> Markup:
    """An answer's text: each line is a paragraph, and lines that open with "- " are a list."""
    lines = (line for line in text.splitlines() if line.strip())
    return join(
        bullets(line[2:] for line in run) if is_list else [tag("p", line) for line in run]
        for is_list, run in groupby(lines, key=lambda line: line.startswith("- "))
    )
