"""Links and buttons inside our HTML. A plain link would start a new session and lose the chat."""

from functools import cache
from pathlib import Path

import streamlit as st
from markupsafe import Markup

from assistant.web.text import Content, tag

READER = "ordinance"


@cache
def _asset(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def listen() -> tuple[str, str]:
    """Add the styles and the script to the page, and return the action clicked, if any, with its value."""
    st.html(f"<style>{_asset('style.css')}</style>")
    component = st.components.v2.component("bridge", js=_asset("bridge.js"))
    match component(key="bridge", on_clicked_change=lambda: None).get("clicked"):
        case [str(action), str(value)]:
            return action, value
    return "", ""


def page_link(path: str, *content: Content, query: str = "", **attributes: str | None) -> Markup:
    href = f"./{path}?{query}" if query else f"./{path}"
    return tag("a", content, href=href, data_action="page", data_value=path, **attributes)


def clause_href(clause_id: str) -> str:
    return f"./{READER}?clause={clause_id}"


def clause_link(clause_id: str, *content: Content, **attributes: str | None) -> Markup:
    return tag(
        "a", content, href=clause_href(clause_id), data_action="clause", data_value=clause_id, **attributes
    )


def action_button(label: Content, action: str, value: str, **attributes: str | None) -> Markup:
    """`copy` and `copy-link` are done in the browser; any other action comes back from `listen`."""
    return tag("button.quiet", label, type="button", data_action=action, data_value=value, **attributes)
