"""What a visitor does in a browser, in the words on the screen."""

import re
from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from assistant.case import AddPart, Case, Confirm, Kind, Part, apply, link
from assistant.rules import Range

WARMING_MS = 300_000  # the first answer may have to download the model and build the index
SUMMARY = "Download the summary"


def sized(kind, length, width, name=""):
    return Part(kind, name, length=Range.exactly(length), width=Range.exactly(width))


def link_to(*parts, confirmed=True, **details):
    return link.encode(apply(Case(**details), [*map(AddPart, parts), Confirm(confirmed)]))


BARN = sized(Kind.OUTBUILDING, 30, 40, "barn")
YARD = sized(Kind.EARTHWORK, 100, 60, "yard")


class Person:
    def __init__(self, page):
        self.page = page
        self.replies = page.locator(".replies button")
        self.settle()

    def settle(self):
        """Until the server has answered all that was sent."""
        idle = "body[data-ready=true] [data-test-script-state=notRunning]:not(:has([data-region]:empty))"
        self.page.wait_for_function("idle => document.querySelector(idle)", arg=idle)

    def go(self, title):
        self.page.get_by_role("navigation", name="Pages").get_by_role("link", name=title).click()
        expect(self.page.locator("[aria-current=page]")).to_have_text(title)
        self.settle()

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def press(self, name):
        self.button(name).first.click()
        self.settle()

    def choose(self, label):
        self.page.locator("label", has_text=label).first.click()
        self.settle()

    def field(self, label, nth=0):
        return self.page.get_by_label(label, exact=True).nth(nth)

    def type(self, label, text, nth=0):
        """Over what is there, and without leaving the field."""
        self.field(label, nth).click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.press("Delete")
        self.page.keyboard.type(text)

    def fill(self, label, text, nth=0):
        self.field(label, nth).fill(text)
        self.page.keyboard.press("Tab")
        self.settle()

    def tap(self, target, times=1, pause_ms=0):
        """At one spot on the screen, whatever is there by then."""
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for _ in range(times):
            self.page.mouse.click(*spot, delay=40)
            self.page.wait_for_timeout(pause_ms)

    def ask(self, message):
        """Send a message, and return its answer."""
        box = self.page.get_by_placeholder("Type your question")
        box.fill(message)
        box.press("Enter")
        said = self.page.locator(".latest .turn .said").get_by_text(message, exact=True)
        failure = self.page.locator(".latest [role=alert]")
        expect(said.or_(failure)).to_be_visible(timeout=WARMING_MS)
        assert failure.all_inner_texts() == []
        self.settle()
        return self.page.locator(".latest .answer")

    def change_first_part(self, area):
        self.page.locator("#parts").get_by_role("button", name="Change").first.click()
        self.page.locator("#editor").get_by_label("(sq ft)").fill(area)
        self.press("Done")

    def next_customer(self):
        self.press("Next customer")
        self.press("Yes, clear everything")
        expect(self.page).not_to_have_url(re.compile("p="))

    def result(self, permit):
        return self.page.locator(f"[data-permit={permit}] > .badge")

    def download(self, name):
        with self.page.expect_download() as started:
            self.button(name).click(delay=80)
        return started.value.path().read_bytes()

    def pdf_text(self, name=SUMMARY):
        pages = PdfReader(BytesIO(self.download(name))).pages
        assert len(pages) <= 2
        return " ".join(" ".join(page.extract_text() for page in pages).split())
