"""Measure speed and memory beside the usual LangChain arrangement. Exits with 1 if a target is missed."""

import os
import random
import shutil
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING, TypeVar

import filler
from measuring import Case, Row, load_cases, machine, ms, p95, report
from server import PATIENCE, serving, visiting

from assistant.cli.console import tell

if TYPE_CHECKING:  # the rule is timed in a process that must not have imported more than it needs
    from assistant import Assistant

T = TypeVar("T")

BASELINE_QUESTIONS = 25
SERVED_MESSAGES = 200
DOCUMENT_CASES = 300
LAUNCHES = 5
RULE_CALLS = 2000
DOCUMENT_SIZE = 10  # ordinances. One file may not hold a hundred, so that is ten files.
NOISE = 1.1  # two timings of the same work differ by up to this factor
MODEL_LIBRARIES = {"torch", "transformers", "sentence_transformers", "sklearn", "chromadb", "langchain_core"}


def apart(work: Callable[..., T], *arguments: object) -> T:
    """Run in a new interpreter, which inherits no imports, threads or memory."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def sample(items: Sequence[T], count: int) -> list[T]:
    return random.Random(0).sample(items, min(count, len(items)))


def download_model() -> None:
    from assistant import Settings
    from assistant.retrieval import load_embedder

    load_embedder(Settings().embedding_model)


def baseline_times(cases: Sequence[Case]) -> list[float]:
    import baseline

    return baseline.answer_times([case.messages[0] for case in sample(cases, BASELINE_QUESTIONS)])


def rule_row() -> Row:
    from assistant.rules import Project, Range, Work, erosion_permit, stormwater_permit

    chance, times = random.Random(0), []
    for _ in range(RULE_CALLS):
        area = chance.randrange(100, 100_000)
        project = Project(
            work=chance.choice(list(Work)),
            disturbed=Range.exactly(area),
            impervious_added=Range.exactly(chance.randrange(area)),
        )
        rule = chance.choice([erosion_permit, stormwater_permit])
        start = time.perf_counter()
        rule(project)
        times.append(time.perf_counter() - start)
    imported = ", ".join(sorted(MODEL_LIBRARIES & sys.modules.keys()))
    return Row(
        "A rule with typed facts",
        f"{ms(median(times))}, {imported or 'no model'} imported",
        "under 1 ms, no model",
        median(times) < 0.001 and not imported,
    )


def first_start_rows(folder: Path, cases: Sequence[Case]) -> list[Row]:
    """Memory is read in the process that built the index, where it is at its highest."""
    messages = [message for case in cases for message in case.messages if message.strip()]
    with serving(folder) as server, visiting(server.address) as visitor:
        steps = len(visitor.wait_until_ready())
        built = time.perf_counter() - server.launched
        visitor.page()
        for message in sample(messages, SERVED_MESSAGES):
            visitor.ask(message)
        memory = server.megabytes()
    return [
        Row(
            "First index build",
            f"{built:.0f} s, {steps} steps of progress",
            "under 60 s, with progress",
            built < 60 and steps > 1,
        ),
        Row("Memory, serving", f"{memory:,.0f} MB", "under 1,200 MB", memory < 1200),
    ]


def launch_rows(folder: Path) -> list[Row]:
    from playwright.sync_api import sync_playwright

    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        return [Row("Launch to a usable page", "not measured: set CHROMIUM to a browser", "3 s", False)]
    usable, form, early = [], [], []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        for _ in range(LAUNCHES):
            with browser.new_context() as context:
                page = context.new_page()
                page.set_default_timeout(PATIENCE * 1000)
                with serving(folder) as server:
                    page.goto(f"http://{server.address}", wait_until="commit")
                    page.wait_for_function("document.querySelector('body[data-listening] textarea')")
                    usable.append(time.perf_counter() - server.launched)
                    page.click("nav a[data-value=check]")
                    page.wait_for_function("document.querySelector('[aria-current][data-value=check]')")
                    form.append(time.perf_counter() - server.launched - usable[-1])
                    with visiting(server.address) as visitor:
                        early.append(visitor.progress is not None)
    with serving(folder) as server, visiting(server.address) as visitor:
        visitor.wait_until_ready()
        ready = time.perf_counter() - server.launched
    return [
        Row("Launch to a usable page", f"{median(usable):.1f} s", "3 s", median(usable) <= 3),
        Row("  then the form page", f"{median(form):.1f} s more", "before the models", all(early)),
        Row("  launch to the chat ready", f"{ready:.0f} s"),
    ]


def warm_assistant(folder: Path, name: str) -> "Assistant":
    from assistant import Assistant, Settings

    assistant = Assistant(Settings(cache_dir=folder / "cache", data_dir=folder / name))
    assistant.conversation().ask("What is this ordinance about?")
    return assistant


def turn_times(assistant: "Assistant", case: Case) -> Iterator[float]:
    chat = assistant.conversation(case.today)
    for message in case.messages:
        start = time.perf_counter()
        chat.ask(message)
        yield time.perf_counter() - start


def answer_rows(folder: Path, cases: Sequence[Case], theirs: Sequence[float]) -> list[Row]:
    assistant = warm_assistant(folder, "data")
    ours = [seconds for case in cases for seconds in turn_times(assistant, case)]
    usual = median(theirs)

    def beside(what: str, seconds: float, factor: int) -> Row:
        measured = f"{ms(seconds)}, {usual / seconds:.0f} times faster"
        return Row(what, measured, f"{factor} times ({ms(usual / factor)})", seconds * factor <= usual)

    return [
        Row(f"Baseline, median of {len(theirs)}", ms(usual)),
        beside(f"Median answer, of {len(ours):,}", median(ours), 30),
        beside("95th percentile", p95(ours), 5),
        Row("Slowest answer", ms(max(ours))),
    ]


def add_documents(assistant: "Assistant", size: int) -> float:
    """Seconds to read, store and index `size` times the ordinance."""
    from assistant.retrieval import load_embedder
    from assistant.staff.documents import read_document

    dictionary = load_embedder(assistant.settings.embedding_model).known_words()
    seeds = range(size, size + size // DOCUMENT_SIZE)
    files = [filler.document(DOCUMENT_SIZE, dictionary, seed).encode() for seed in seeds]
    start = time.perf_counter()
    for number, content in enumerate(files):
        passages = read_document("manual.txt", content).passages
        assistant.store.add_document(f"Manual {number}", "manual.txt", content, passages)
    assistant.index_documents()
    return time.perf_counter() - start


def document_rows(folder: Path, cases: Sequence[Case]) -> list[Row]:
    assistants = {size: warm_assistant(folder, f"data-{size}") for size in (0, 10, 100)}
    small, large = (add_documents(assistants[size], size) for size in (10, 100))

    # The sizes take turns, so that a slow spell on the machine falls on all alike.
    times: dict[int, list[float]] = {size: [] for size in assistants}
    chance = random.Random(0)
    for case in sample(cases, DOCUMENT_CASES):
        for size in chance.sample(list(assistants), len(assistants)):
            times[size] += turn_times(assistants[size], case)

    rows = []
    for size, limit in ((10, 1.5), (100, 3)):
        ratio = median(times[size]) / median(times[0])
        measured = f"{ms(median(times[size]))}, {ratio:.2f} times as long"
        rows.append(Row(f"Median, documents of {size}x", measured, f"at most {limit} times", ratio <= limit))
    measured = f"{small:.0f} s and {large:.0f} s, {large / small:.1f} times"
    target = f"10 times, within {NOISE - 1:.0%}"
    return [*rows, Row("Indexing 10x and 100x", measured, target, large / small <= 10 * NOISE)]


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="leave out the added documents, the slow part")
    quick = parser.parse_args().quick
    for name in [name for name in os.environ if name.upper().startswith("ASSISTANT_")]:
        del os.environ[name]
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    cases = load_cases()
    print(machine(), flush=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        tell("The baseline (its first run downloads 1 GB)")
        theirs = apart(baseline_times, cases)
        apart(download_model)
        tell("The server's first start")
        first_start = first_start_rows(folder, cases)
        tell("Later starts")
        launch = launch_rows(folder)
        tell("The cases")
        rows = [*apart(answer_rows, folder, cases, theirs), apart(rule_row), *launch, *first_start]
        if not quick:
            tell("Added documents")
            rows += apart(document_rows, folder, cases)
    return report(rows)


if __name__ == "__main__":
    sys.exit(main())
