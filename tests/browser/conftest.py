"""A real server on loopback, and real browsers to visit it."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Browser, Page, expect, sync_playwright

BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
NO_BROWSER = (
    "No Chromium or Chrome found. Install one (`apt install chromium`, or `playwright install chromium`), "
    "or set CHROMIUM to its path."
)
PATIENCE_MS = 60_000


@dataclass(frozen=True)
class Server:
    url: str
    data_dir: Path
    log: Path


@contextmanager
def _running(folder: Path, settings: dict[str, str]) -> Iterator[Server]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    # The developer's own settings stay out, except where the indexes are kept.
    env = {k: v for k, v in os.environ.items() if not k.startswith("ASSISTANT_") or k == "ASSISTANT_CACHE_DIR"}
    env |= {"ASSISTANT_DATA_DIR": str(folder / "data"), **settings}
    server = Server(f"http://127.0.0.1:{port}", Path(env["ASSISTANT_DATA_DIR"]), folder / "server.log")
    script = str(files("assistant.web") / "main.py")
    command = [sys.executable, "-m", "streamlit", "run", script, "--server.port", str(port)]
    with server.log.open("w") as log:
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=log, stderr=subprocess.STDOUT)
    try:
        give_up = time.monotonic() + PATIENCE_MS / 1000
        while not _listening(port):
            assert process.poll() is None and time.monotonic() < give_up, server.log.read_text()
            time.sleep(0.1)
        yield server
    finally:
        process.kill()
        process.wait()


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def serve(browser: Browser, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Callable[..., Server]]:
    """`serve(ASSISTANT_STAFF_PASSWORD="...")` starts a server of its own, until the module ends."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(_running(tmp_path_factory.mktemp("server"), settings))


@pytest.fixture(scope="package")
def server(browser: Browser, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    """One server with the default settings, shared by the tests that change nothing on it."""
    with _running(tmp_path_factory.mktemp("server"), {}) as running:
        yield running


@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        names = (os.environ.get("CHROMIUM", ""), *BROWSERS, playwright.chromium.executable_path)
        path = next(filter(None, map(shutil.which, names)), None)
        if path is None:
            (pytest.fail if os.environ.get("CI", "").lower() in ("1", "true") else pytest.skip)(NO_BROWSER)
        expect.set_options(timeout=PATIENCE_MS)
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser: Browser) -> Iterator[Callable[..., Page]]:
    """`visit(url)` opens it in a browser of its own. A request to any other host is stopped and fails the test."""
    strays: list[str] = []

    def is_stray(url: str) -> bool:
        return urlsplit(url).scheme not in ("data", "blob") and urlsplit(url).hostname != "127.0.0.1"

    def open_page(url: str, width: int = 1280) -> Page:
        context = stack.enter_context(browser.new_context(viewport={"width": width, "height": 900}))
        context.set_default_timeout(PATIENCE_MS)
        context.route(is_stray, lambda route: (strays.append(route.request.url), route.abort()))
        context.route_web_socket(is_stray, lambda route: strays.append(route.url))
        page = context.new_page()
        page.goto(url)
        return page

    with ExitStack() as stack:
        yield open_page
    assert strays == []
