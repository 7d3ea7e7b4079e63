"""Keep text as text, whether it goes into a Markdown label or into HTML."""

import re
from collections.abc import Iterable
from itertools import groupby

from markupsafe import Markup, escape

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
    return Markup().join(escape(part) if isinstance(part, str) else join(*part) for part in content if part)


def tag(element: str, /, *content: Content, **attributes: str | None) -> Markup:
    """An element such as `"p.hint"`, with classes after the dots. `aria_label` becomes `aria-label`."""
    name, *classes = element.split(".")
    named = {"class": " ".join(classes) or None, **attributes}
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value)}"' for key, value in named.items() if value is not None
    )
    return Markup(f"<{name}{written}>{join(*content)}{'' if name == 'input' else f'</{name}>'}")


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
