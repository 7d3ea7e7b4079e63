"""What the benchmarks share: the cases, percentiles and the table of results."""

import json
import os
import platform
import statistics
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from assistant.cli.console import print_table

CASES = Path(__file__).parents[1] / "tests" / "cases"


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
    lines = [line for file in sorted(CASES.glob("*.jsonl")) for line in file.read_text("utf-8").splitlines()]
    if not lines:
        sys.exit(f"There are no cases in {CASES}.")
    return [
        Case(date.fromisoformat(case["today"]), [turn["user"] for turn in case["turns"]])
        for case in map(json.loads, filter(str.strip, lines))
    ]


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
