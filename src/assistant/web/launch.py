"""Starting the server, and what happens once when it starts."""

import tomllib
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import streamlit as st
from pydantic import ValidationError
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from assistant.law import data_path
from assistant.web.frame import run
from assistant.web.service import shared_service


def serve(host: str, port: int) -> None:
    """As `streamlit run app.py` does, but from any folder and from an installed wheel."""
    options = dict(_dotted(tomllib.loads(data_path(".streamlit", "config.toml").read_text("utf-8"))))
    st.App(run, lifespan=lifespan, middleware=MIDDLEWARE).run(
        config=options | {"server.address": host, "server.port": port}
    )


def _dotted(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        yield from _dotted(value, f"{prefix}{name}.") if isinstance(value, dict) else [(prefix + name, value)]


def own_pages_only(app: ASGIApp) -> ASGIApp:
    """Before it refuses a foreign websocket, Streamlit asks an outside service for this machine's address."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        is_foreign = scope["type"] == "websocket" and not _is_ours(Headers(scope=scope))
        await (WebSocketClose() if is_foreign else app)(scope, receive, send)

    return guarded


def _is_ours(headers: Headers) -> bool:
    """Only origins that Streamlit accepts without that question."""
    origin = headers.get("origin")
    if origin is None or origin.partition("://")[2] == headers.get("host"):
        return True
    listed = {_host(each) for each in st.get_option("server.corsAllowedOrigins")}
    return _host(origin) in {"localhost", "127.0.0.1", *listed}


def _host(address: str) -> str:
    return address.rpartition("://")[2].partition("/")[0].partition(":")[0]


MIDDLEWARE = [Middleware(own_pages_only)]


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    with suppress(ValidationError):  # the page says which setting is wrong
        shared_service().warm(page_drawn=False)
    print(f"Ctrl+C stops the app. URL: {_address()}", flush=True)
    yield


def _address() -> str:
    host = st.get_option("server.address")
    scheme = "https" if st.get_option("server.sslCertFile") else "http"
    return f"{scheme}://{f'[{host}]' if ':' in host else host}:{st.get_option('server.port')}"
