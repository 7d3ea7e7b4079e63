"""Starting the server, and what happens once when it starts."""

import tomllib
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import streamlit as st
from pydantic import ValidationError
from streamlit import net_util

from assistant.law import data_path
from assistant.web.frame import run
from assistant.web.service import shared_service


def serve(host: str, port: int) -> None:
    """As `streamlit run app.py` does, but from any folder and from an installed wheel."""
    options = dict(_dotted(tomllib.loads(data_path(".streamlit", "config.toml").read_text("utf-8"))))
    st.App(run, lifespan=lifespan).run(config=options | {"server.address": host, "server.port": port})


def _dotted(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        yield from _dotted(value, f"{prefix}{name}.") if isinstance(value, dict) else [(prefix + name, value)]


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    # Streamlit asks an outside service for this machine's public address whenever a websocket
    # comes from a foreign origin. It has no setting against that.
    net_util.get_external_ip = lambda: None  # type: ignore[assignment]
    with suppress(ValidationError):  # the page says which setting is wrong
        shared_service().warm()
    print(f"Ctrl+C stops the app. URL: {_address()}", flush=True)
    yield


def _address() -> str:
    host = st.get_option("server.address")
    scheme = "https" if st.get_option("server.sslCertFile") else "http"
    return f"{scheme}://{f'[{host}]' if ':' in host else host}:{st.get_option('server.port')}"
