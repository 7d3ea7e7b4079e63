"""Our own links, buttons and fields, which the scripts in browser/ send here in order.

A plain link would start a new session. Streamlit's widgets race one another, and die with the session.
"""

from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st
from markupsafe import Markup

from assistant.web.text import Content, tag

READER = "ordinance"
_SCRIPTS = ("morph.js", "address.js", "outbox.js", "effects.js", "page.js")
_STYLES = ("frame.css", "chat.css", "forms.css", "charts.css", "ordinance.css")
_ANNOUNCE = """export default function ({ data }) {
  window.assistantState = data;
  document.dispatchEvent(new Event("assistant-state"));
}"""


@cache
def _assets(names: tuple[str, ...]) -> str:
    return "\n".join((Path(__file__).with_name("browser") / name).read_text("utf-8") for name in names)


def listen() -> object:
    """Add the styles and the scripts to the page, and return what the browser has sent, if anything."""
    component = st.components.v2.component(
        "bridge", js=_assets(_SCRIPTS), css=_assets(_STYLES), isolate_styles=False
    )
    return component(key="bridge", on_sent_change=lambda: None).get("sent")


def tell(state: dict[str, Any]) -> None:
    st.components.v2.component("state", js=_ANNOUNCE)(key="state", data=state)


def region(name: str) -> Markup:
    """An empty place, which the browser fills from the state and then changes in place."""
    return tag("div", id=f"region-{name}", data_region=name)


def page_link(path: str, *content: Content, query: str = "", **attributes: str | None) -> Markup:
    href = f"./{path}?{query}" if query else f"./{path}"
    return tag("a", content, href=href, data_action="page", data_value=path, **attributes)


def clause_href(clause_id: str) -> str:
    return f"./{READER}?clause={clause_id}"


def clause_link(clause_id: str, *content: Content, **attributes: str | None) -> Markup:
    return tag(
        "a", content, href=clause_href(clause_id), data_action="clause", data_value=clause_id, **attributes
    )


def action_button(
    label: Content, action: str, value: str = "", look: str = "quiet", **attributes: str | None
) -> Markup:
    """`copy` and `copy-link` are done in the browser, and the others in actions.py."""
    return tag(f"button.{look}", label, type="button", data_action=action, data_value=value, **attributes)
