"""Give each browser tab its own visit, and forget it once the tab has gone."""

import threading

import streamlit as st

from assistant import Assistant
from assistant.case import link
from assistant.web.visit import Visit


def current_visit(assistant: Assistant) -> Visit:
    """The address is read once, on arrival. From then on it follows the visit."""
    if "visit" not in st.session_state:
        arrival = Visit(assistant)
        arrival.open_link(st.query_params.get(link.PARAMETER, ""))
        st.session_state["visit"] = arrival
    visit: Visit = st.session_state["visit"]
    _connection(visit)
    return visit


def _forget_later(visit: Visit) -> None:
    """Streamlit drops an expired session only when another one ends, which on a quiet day can be hours."""
    visit.expiry = threading.Timer(st.get_option("server.disconnectedSessionTTL") + 1, visit.forget)
    visit.expiry.daemon = True
    visit.expiry.start()


@st.cache_resource(scope="session", on_release=_forget_later, show_spinner=False)
def _connection(_visit: Visit) -> Visit:
    """Made on each connection, and released by Streamlit when that ends."""
    if _visit.expiry:
        _visit.expiry.cancel()
    return _visit
