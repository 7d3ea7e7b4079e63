"""Downloading a backup."""

from functools import partial
from pathlib import Path

import streamlit as st

from assistant.staff.backup import backup_bytes
from assistant.web.staff.desk import Desk
from assistant.web.text import tag


def render(desk: Desk, data_dir: Path) -> None:
    desk.store.records()  # a damaged store is explained here, rather than by a download that fails
    lead = (
        "One file holds everything on this page, with the original uploads. It is checked as it is made. "
        "It can hold residents' kept questions, so store it as you would other Village records."
    )
    st.html(tag("h2", "Back up") + tag("p", lead))
    name = f"staff-records-{desk.store.today()}.zip"
    desk.download("Download a backup", name, partial(backup_bytes, data_dir))
    command = tag("code", f"ordinance-assistant restore {name}")
    st.html(
        tag("h2", "Restore")
        + tag("p", "Whoever runs the server does this with ", command, ". What it replaces is kept.")
    )
