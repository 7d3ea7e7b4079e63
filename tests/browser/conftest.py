"""A real server on loopback, and real browsers to visit it."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from io import BytesIO
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright
from pypdf import PdfReader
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
WARMING_MS = 300_000  # the first answer may have to download the model and build the index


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


class Person:
    """What a visitor does, in the words on the screen."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.settle()

    def settle(self) -> None:
        expect(self.page.locator("body[data-listening] footer.site")).to_be_attached()
        expect(self.page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")

    def go(self, title: str) -> None:
        self.page.get_by_role("navigation", name="Pages").get_by_role("link", name=title).click()
        expect(self.page.locator("[aria-current=page]")).to_have_text(title)
        self.settle()

    def press(self, name: str) -> None:
        self.page.get_by_role("button", name=name).click()

    def choose(self, label: str) -> None:
        with self._changing_the_link():
            self.page.locator("label", has_text=label).first.click()

    def fill(self, label: str, value: str, nth: int = 0) -> None:
        field = self.page.get_by_label(label, exact=True).nth(nth)
        with self._changing_the_link():
            field.fill(value)
            field.press("Tab")

    def date(self, label: str, month_day_year: str) -> None:
        with self._changing_the_link():
            self.page.get_by_role("spinbutton", name=f"month, {label}").focus()
            self.page.keyboard.type(month_day_year.replace("/", ""))
            self.page.keyboard.press("Escape")
            self.page.locator("h1").click()

    def ask(self, message: str) -> Locator:
        """Send a message, and return its answer."""
        box = self.page.get_by_placeholder("Type your question")
        box.fill(message)
        box.press("Enter")
        latest = self.page.locator(".st-key-latest")
        failure = self.page.locator(".st-key-turns [role=alert]")
        expect(latest.locator(".said").get_by_text(message, exact=True).or_(failure)).to_be_visible(
            timeout=WARMING_MS
        )
        assert failure.all_inner_texts() == []
        self.settle()
        return latest.locator(".answer")

    def result(self, permit: str) -> Locator:
        return self.page.locator(f"[data-permit={permit}] > .badge")

    def download(self, name: str) -> bytes:
        with self.page.expect_download() as started:
            self.press(name)
        return started.value.path().read_bytes()

    def pdf_text(self, name: str) -> str:
        pages = PdfReader(BytesIO(self.download(name))).pages
        assert len(pages) <= 2
        return " ".join(" ".join(page.extract_text() for page in pages).split())

    @contextmanager
    def _changing_the_link(self) -> Iterator[None]:
        before = self.page.url
        yield
        expect(self.page).not_to_have_url(before)
        self.settle()


@pytest.fixture
def arrive(server: Server, visit: Callable[..., Page]) -> Callable[..., Person]:
    """`arrive("check")` is a new person on that page of the shared server."""
    return lambda path="", width=1280: Person(visit(urljoin(server.url, path), width))
