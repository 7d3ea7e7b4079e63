"""A real server on loopback, and real browsers to visit it."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from urllib.parse import urljoin, urlsplit

import pytest
from person import Person
from playwright.sync_api import Browser, Page, expect, sync_playwright
from serving import Server, serving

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
PATIENCE_MS = 30_000
NETWORK = """{
  const send = WebSocket.prototype.send, delay = %d;
  if (delay) WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), delay); };
}"""


@pytest.fixture(scope="module")
def serve(browser: Browser, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Callable[..., Server]]:
    """`serve(ASSISTANT_STAFF_PASSWORD="...")` starts a server of its own, until the module ends."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(serving(tmp_path_factory.mktemp("server"), settings))


@pytest.fixture(scope="package")
def server(browser: Browser, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    """One server with the default settings, shared by the tests that leave it as they found it."""
    with serving(tmp_path_factory.mktemp("server"), {}) as running:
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
    """`visit(url)` opens a browser of its own. A request to another host is stopped and fails the test."""
    strays: list[str] = []

    def is_stray(url: str) -> bool:
        return urlsplit(url).scheme not in ("data", "blob") and urlsplit(url).hostname != "127.0.0.1"

    def open_page(url: str, width: int = 1280, round_trip_ms: int = 0) -> Page:
        is_phone = width < 500
        viewport = {"width": width, "height": 667 if is_phone else 900}
        context = stack.enter_context(
            browser.new_context(viewport=viewport, has_touch=is_phone, is_mobile=is_phone)
        )
        context.add_init_script(NETWORK % round_trip_ms)
        context.set_default_timeout(PATIENCE_MS)
        context.route(is_stray, lambda route: (strays.append(route.request.url), route.abort()))
        context.route_web_socket(is_stray, lambda route: strays.append(route.url))
        page = context.new_page()
        page.goto(url)
        return page

    with ExitStack() as stack:
        yield open_page
    assert strays == []


@pytest.fixture
def arrive(server: Server, visit: Callable[..., Page]) -> Callable[..., Person]:
    """`arrive("check")` is a new person on that page of the shared server."""
    return lambda path="", **device: Person(visit(urljoin(server.url, path), **device))
