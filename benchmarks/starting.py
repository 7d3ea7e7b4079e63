"""How soon the app starts: on an empty cache, after an edit, and as a server."""

import os
import re
import shutil
import time
from pathlib import Path
from statistics import median

from measuring import QUESTION, ROOT, Row, first_answer_seconds, python_seconds, wait_until_idle
from serving import serving
from visitor import PATIENCE, PageError, answer_to, visiting

IMPORTS = 3
LAUNCHES = 3
TRAINED = ("router", "tagger")  # folders of the cache
EDITED = Path("src/assistant/reading/dates.py")


def settings(folder: Path) -> dict[str, str]:
    return {"ASSISTANT_CACHE_DIR": str(folder / "cache"), "ASSISTANT_DATA_DIR": str(folder / "data")}


def empty_cache_rows(folder: Path) -> list[Row]:
    yardstick = median(python_seconds("import sentence_transformers") for _ in range(IMPORTS))
    seconds = first_answer_seconds(**settings(folder))
    measured = f"{seconds:.0f} s, {seconds / yardstick:.1f} times the import"
    return [
        Row("Importing sentence-transformers", f"{yardstick:.1f} s"),
        Row("Empty cache to first answer", measured, "5 times", seconds <= 5 * yardstick),
    ]


def edit_row(folder: Path) -> Row:
    """In a copy of the checkout, with a change to the reader's code and to the Village's phone number."""
    copy = folder / "checkout"
    for name in ("src", "knowledge", "ordinance"):
        shutil.copytree(ROOT / name, copy / name)
    code = copy / EDITED
    code.write_text(code.read_text("utf-8") + "\nEDITED = True\n", "utf-8")
    village = copy / "knowledge" / "village.yaml"
    text, changes = re.subn(r"\d{3}-\d{4}\b", "555-0100", village.read_text("utf-8"))
    assert changes, "village.yaml holds no phone number"
    village.write_text(text, "utf-8")

    before = _trained(folder / "cache")
    seconds = first_answer_seconds(**settings(folder), PYTHONPATH=str(copy / "src"))
    again = ", ".join(sorted({path.parts[0] for path in _trained(folder / "cache") - before}))
    measured = f"{seconds:.0f} s, {again or 'nothing'} trained again"
    return Row("First answer after an edit", measured, "nothing trained again", not again)


def _trained(cache: Path) -> set[Path]:
    return {path.relative_to(cache) for name in TRAINED for path in cache.glob(f"{name}/*")}


def unvisited_row(folder: Path) -> Row:
    with serving(folder, settings(folder)) as server:
        loaded = wait_until_idle(server)
        with visiting(server.url) as visitor:
            seconds = visitor.ask(QUESTION)
    try:
        answer_to(QUESTION, visitor.html)
    except PageError as error:
        return Row("Models load with no visitor", str(error), "at launch", False)
    measured = f"in {loaded:.0f} s; then a first answer in {seconds:.1f} s"
    return Row("Models load with no visitor", measured, "at launch", True)


def first_page_row(folder: Path) -> Row:
    from playwright.sync_api import sync_playwright

    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        return Row("Launch to a usable page", "not measured: set CHROMIUM to a browser", "3 s", False)
    times = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        for _ in range(LAUNCHES):
            with browser.new_context() as context:
                page = context.new_page()
                with serving(folder, settings(folder)) as server:
                    page.goto(server.url, wait_until="commit")
                    page.wait_for_function("document.querySelector('textarea')", timeout=PATIENCE * 1000)
                    times.append(time.perf_counter() - server.launched)
    return Row("Launch to a usable page", f"{median(times):.1f} s", "3 s", median(times) <= 3)
