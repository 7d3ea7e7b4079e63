"""Give each browser tab its own visit, and forget the chat once the tab has gone."""

import threading

import streamlit as st
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from assistant import Assistant
from assistant.web import link
from assistant.web.visit import Visit


def current_visit(assistant: Assistant) -> Visit:
    """The URL is read once, on arrival. From then on it follows the visit."""
    if "visit" not in st.session_state:
        arrival = Visit(assistant)
        if token := st.query_params.get(link.PARAMETER):
            arrival.open_link(token)
        st.session_state["visit"] = arrival
    visit: Visit = st.session_state["visit"]
    if (context := get_script_run_ctx()) and runtime.exists():
        _connection(visit, context.session_id)
    return visit


def _forget_later(connection: tuple[Visit, str]) -> None:
    """Streamlit drops an expired session only when another one ends, which on a quiet day can be hours."""
    visit, session_id = connection

    def forget() -> None:
        if not runtime.get_instance().is_active_session(session_id):
            visit.clear()

    visit.expiry = threading.Timer(st.get_option("server.disconnectedSessionTTL") + 1, forget)
    visit.expiry.daemon = True
    visit.expiry.start()


@st.cache_resource(scope="session", on_release=_forget_later, show_spinner=False)
def _connection(_visit: Visit, session_id: str) -> tuple[Visit, str]:
    """Made on each connection, and released by Streamlit when that ends."""
    if _visit.expiry:
        _visit.expiry.cancel()
    return _visit, session_id
