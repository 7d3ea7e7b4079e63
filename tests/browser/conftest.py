"""A real server on loopback, and real browsers to visit it."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache
from urllib.parse import urljoin, urlsplit

import pytest
from person import Person
from playwright.sync_api import Browser, BrowserContext, Page, expect, sync_playwright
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
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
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
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu", LOOPBACK_ONLY])


@pytest.fixture(scope="package")
def device(browser: Browser) -> Callable[[int], BrowserContext]:
    """One for each width, so that its tabs share the cached scripts. A visit belongs to its tab alone."""

    @cache
    def of_width(width: int) -> BrowserContext:
        is_phone = width < 500
        viewport = {"width": width, "height": 667 if is_phone else 900}
        context = browser.new_context(viewport=viewport, has_touch=is_phone, is_mobile=is_phone)
        context.set_default_timeout(PATIENCE_MS)
        return context

    return of_width


@pytest.fixture
def visit(device: Callable[[int], BrowserContext]) -> Iterator[Callable[..., Page]]:
    """`visit(url)` opens a tab of its own. A request to another host fails the test."""
    requested: list[str] = []

    def open_page(url: str, width: int = 1280, round_trip_ms: int = 0) -> Page:
        page = stack.enter_context(device(width).new_page())
        page.add_init_script(NETWORK % round_trip_ms)
        for event in ("request", "websocket"):
            page.on(event, lambda request: requested.append(request.url))
        page.goto(url)
        return page

    with ExitStack() as stack:
        yield open_page
    assert [url for url in requested if urlsplit(url).hostname not in (None, "127.0.0.1")] == []


@pytest.fixture
def arrive(server: Server, visit: Callable[..., Page]) -> Callable[..., Person]:
    """`arrive("check")` is a new person on that page of the shared server."""
    return lambda path="", **options: Person(visit(urljoin(server.url, path), **options))
