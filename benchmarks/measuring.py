"""What the benchmarks share: the cases, the server, percentiles and the table of results."""

import json
import os
import platform
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import psutil
from serving import Server

from assistant.cli.console import print_table

ROOT = Path(__file__).parents[1]
CASES = ROOT / "tests" / "cases"
QUESTION = "I'm regrading 6,000 sq ft of my yard. Do I need a permit?"
_LOADING = 600  # seconds for a server to download the model and build its indexes


@dataclass(frozen=True)
class Case:
    today: date
    messages: list[str]


@dataclass(frozen=True)
class Row:
    what: str
    measured: str
    target: str = ""
    met: bool | None = None


def load_cases() -> list[Case]:
    lines = [line for file in sorted(CASES.rglob("*.jsonl")) for line in file.read_text("utf-8").splitlines()]
    if not lines:
        sys.exit(f"There are no cases in {CASES}.")
    return [
        Case(date.fromisoformat(case["today"]), [turn["user"] for turn in case["turns"]])
        for case in map(json.loads, filter(str.strip, lines))
    ]


def forget_settings() -> None:
    for name in [name for name in os.environ if name.upper().startswith("ASSISTANT_")]:
        del os.environ[name]
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"


def python_seconds(code: str, **environment: str) -> float:
    """From the start of a new interpreter until it has run `code`, without its clearing up."""
    start = time.perf_counter()
    command = [sys.executable, "-P", "-c", f"{code}; import os; os._exit(0)"]
    subprocess.run(command, env=os.environ | environment, check=True)
    return time.perf_counter() - start


def first_answer_seconds(**environment: str) -> float:
    code = f"from assistant import Assistant; Assistant().conversation().ask({QUESTION!r})"
    return python_seconds(code, **environment)


def wait_until_idle(server: Server) -> float:
    """Seconds from its launch until it has finished whatever it does unasked."""
    process, busy = psutil.Process(server.pid), time.perf_counter()
    while time.perf_counter() - busy < 6:  # longer than it waits for a first visitor
        if time.perf_counter() - server.launched > _LOADING:
            sys.exit(f"The server is still busy:\n{server.log.read_text()}")
        if process.cpu_percent(0.25) > 5:
            busy = time.perf_counter()
    return busy - server.launched


def p95(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{2 if seconds < 0.001 else 0}f} ms"


def machine() -> str:
    """Call it first: the load average shows whether anything else was running."""
    load = f", load average {os.getloadavg()[0]:.2f}" if hasattr(os, "getloadavg") else ""
    return f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}{load}"


def report(rows: Iterable[Row]) -> int:
    """Print the table. The exit status is 1 if a target was missed."""
    rows = list(rows)
    verdicts = {True: "met", False: "MISSED", None: ""}
    print_table(
        ("What", "Measured", "Target", ""), [(r.what, r.measured, r.target, verdicts[r.met]) for r in rows]
    )
    return int(any(row.met is False for row in rows))
