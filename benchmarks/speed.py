"""Measure speed and memory beside the usual LangChain arrangement. Exits with 1 if a target is missed."""

import random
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
import starting
from measuring import Case, Row, forget_settings, load_cases, machine, ms, p95, report

from assistant.cli.console import tell

if TYPE_CHECKING:  # the rule is timed in a process that must not have imported more than it needs
    from assistant import Assistant

T = TypeVar("T")

BASELINE_QUESTIONS = 25
ANSWERED_CASES = 600
DOCUMENT_CASES = 300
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
    ours = [seconds for case in sample(cases, ANSWERED_CASES) for seconds in turn_times(assistant, case)]
    usual = median(theirs)

    def beside(what: str, seconds: float, factor: int) -> Row:
        measured = f"{ms(seconds)}, {usual / seconds:.0f} times faster"
        return Row(what, measured, f"{factor} times ({ms(usual / factor)})", seconds * factor <= usual)

    return [
        Row(f"Baseline, median of {len(theirs)}", ms(usual)),
        beside(f"Median answer, of {len(ours):,}", median(ours), 60),
        beside("95th percentile", p95(ours), 30),
        Row("Slowest answer", ms(max(ours))),
    ]


def add_documents(assistant: "Assistant", size: int) -> float:
    """Seconds to read, store and index `size` times the ordinance."""
    from spellchecker import SpellChecker

    from assistant.staff.documents import read_document

    dictionary = list(SpellChecker())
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
    parser.add_argument("--documents", action="store_true", help="also add large documents; takes minutes")
    options = parser.parse_args()
    forget_settings()
    cases = load_cases()
    print(machine(), flush=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        apart(download_model)
        tell("An empty cache")
        starts = starting.empty_cache_rows(folder)
        tell("The baseline (its first run downloads 1 GB), then the cases")
        rows = [*apart(answer_rows, folder, cases, apart(baseline_times, cases)), apart(rule_row), *starts]
        tell("Later starts")
        rows += [starting.unvisited_row(folder), starting.first_page_row(folder), starting.edit_row(folder)]
        if options.documents:
            tell("Added documents")
            rows += apart(document_rows, folder, cases)
    return report(rows)


if __name__ == "__main__":
    sys.exit(main())
