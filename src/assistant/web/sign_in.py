"""The staff sign-in of this browser tab, which every page shows."""

from math import ceil
from typing import TYPE_CHECKING

import streamlit as st

if TYPE_CHECKING:
    from assistant.web.staff.desk import Desk

DESK = "staff-desk"


def seconds_left() -> int:
    """Zero if nobody is signed in. Looking does not renew a sign-in: only work on the Staff page does."""
    desk: Desk | None = st.session_state.get(DESK)
    return ceil(desk.access.seconds_left) if desk else 0


def end() -> None:
    if desk := st.session_state.pop(DESK, None):
        desk.access.revoke()
