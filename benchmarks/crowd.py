"""Drive the real server with simultaneous visitors. Exits with 1 if a target is missed."""

import os
import random
import re
import sys
import tempfile
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import psutil
from measuring import Row, first_answer_seconds, forget_settings, machine, ms, p95, report, wait_until_idle
from serving import serving
from visitor import PageError, answer_to, visiting

from assistant.cli.console import tell

FORGOTTEN_AFTER = 130  # seconds; the server keeps a closed tab's session for 120, in case it comes back
LEFT_OVER = 0.05  # of the memory before the crowd
MOST_VISITORS = 100  # each has two digits of their own

# What a visitor says, and which of their own facts the answer must then hold.
SCRIPT = (
    ("I'm regrading {first} sq ft of my yard. Do I need a permit?", "{first}"),
    ("Why?", ""),
    ("What counts as final stabilization?", ""),
    ("What if it were {supposed} sq ft?", "{supposed}"),
    ("What is the fine for working without a permit?", ""),
    ("Actually it is {second} sq ft.", "{second}"),
    ("Who has to clean up mud tracked onto the road?", ""),
    ("My erosion control permit was issued on {issued}. When does it expire?", "{expires}"),
    ("What does impervious surface mean?", ""),
    ("So do I need an erosion control permit for my project?", "{second}"),
)
_AREA = re.compile(r"\b[5-7],(\d\d)7\b")


@dataclass(frozen=True)
class Turn:
    message: str
    expected: str
    seconds: float
    html: str
    data: str


@dataclass
class Outcome:
    number: int
    turns: list[Turn] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    mixed_up: list[str] = field(default_factory=list)


def facts_of(number: int) -> dict[str, str]:
    issued = date(2027, 3, 1) + timedelta(days=number)
    expires = issued + timedelta(days=180)
    areas = {name: f"{n},{number:02}7" for n, name in enumerate(("first", "second", "supposed"), 5)}
    return {
        **areas,
        "issued": f"{issued:%B %d, %Y}",
        "expires": f"{expires:%B} {expires.day}, {expires.year}",
    }


def visit(url: str, number: int, questions: int, pause: float) -> Outcome:
    """Each question is due `pause` seconds after the last was sent, so slow answers do not ease the load."""
    chance, facts, outcome = random.Random(number), facts_of(number), Outcome(number)
    time.sleep(pause * chance.random())
    try:
        with visiting(url) as visitor:
            due = time.perf_counter()
            for turn, (template, expected) in enumerate(islice(cycle(SCRIPT), questions)):
                due += pause * chance.uniform(0.4, 1.6)
                time.sleep(max(due - time.perf_counter(), 0))
                again = "New project: " if turn and turn % len(SCRIPT) == 0 else ""
                message = again + template.format(**facts)
                seconds = visitor.ask(message)
                outcome.turns.append(
                    Turn(message, expected.format(**facts), seconds, visitor.html, visitor.data)
                )
    except Exception as error:
        outcome.errors.append(f"Visitor {number}: {type(error).__name__}: {error}")
    return outcome


def check(outcome: Outcome) -> None:
    """Afterwards, so that parsing the pages takes no processor from the server."""
    who = f"Visitor {outcome.number}"
    for turn in outcome.turns:
        try:
            if turn.expected not in (answer := answer_to(turn.message, turn.html)):
                outcome.mixed_up.append(f'{who} expected "{turn.expected}" in: {answer[:200]}')
        except PageError as error:
            outcome.errors.append(f"{who}: {error}")
        # The whole page, so the earlier turns and the project too.
        if others := {int(digits) for digits in _AREA.findall(turn.html + turn.data)} - {outcome.number}:
            outcome.mixed_up.append(f"{who} saw the areas of visitors {sorted(others)}")


def megabytes(process: psutil.Process) -> float:
    return process.memory_info().rss / 1e6


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=100, help="(default: %(default)s)")
    parser.add_argument("--questions", type=int, default=10, help="for each visitor (default: %(default)s)")
    parser.add_argument("--pause", type=float, default=5, help="mean seconds between (default: %(default)s)")
    parser.add_argument("--after", action="store_true", help="also see that the memory is given back")
    options = parser.parse_args()
    if not 1 <= options.visitors <= MOST_VISITORS or options.questions < 2 or options.pause < 0:
        parser.error(f"give 1 to {MOST_VISITORS} visitors, 2 or more questions and a pause of 0 or more")
    cache = os.environ.get("ASSISTANT_CACHE_DIR", "")
    forget_settings()
    print(machine(), flush=True)

    with tempfile.TemporaryDirectory() as name:
        tell("Building any index that is missing")
        first_answer_seconds(ASSISTANT_CACHE_DIR=cache, ASSISTANT_DATA_DIR=name)
        with serving(Path(name), {"ASSISTANT_CACHE_DIR": cache}) as server:
            process = psutil.Process(server.pid)
            wait_until_idle(server)
            alone = visit(server.url, 0, len(SCRIPT), 0)
            before = peak = megabytes(process)
            tell("The crowd")
            process.cpu_percent()
            with ThreadPoolExecutor(options.visitors) as pool:
                visits = [
                    pool.submit(visit, server.url, number, options.questions, options.pause)
                    for number in range(options.visitors)
                ]
                while wait(visits, 0.2).not_done:
                    peak = max(peak, megabytes(process))
            rows = [Row("Cores that the server used", f"{process.cpu_percent() / 100:.2f}")]
            rows += memory_rows(process, before, peak, options.after)
            logged = re.findall(r"^Traceback.*(?:\n .*)*\n(.*)", server.log.read_text(), re.MULTILINE)
    crowd = [each.result() for each in visits]
    return report([*answer_rows(alone, crowd, logged, options.visitors * options.questions), *rows])


def memory_rows(process: psutil.Process, before: float, peak: float, waits: bool) -> list[Row]:
    rows = [
        Row("Memory before", f"{before:,.0f} MB"),
        Row("Memory at the peak", f"{peak:,.0f} MB", "under 1,200 MB", peak < 1200),
    ]
    if waits:
        tell(f"Waiting {FORGOTTEN_AFTER} seconds for their sessions to expire")
        time.sleep(FORGOTTEN_AFTER)
        after, target = megabytes(process), f"within {LEFT_OVER:.0%} of before"
        rows.append(Row("Memory after", f"{after:,.0f} MB", target, after <= before * (1 + LEFT_OVER)))
    return rows


def answer_rows(alone: Outcome, crowd: list[Outcome], logged: list[str], asked: int) -> list[Row]:
    everyone = [alone, *crowd]
    for outcome in everyone:
        check(outcome)
    errors = [*(each for outcome in everyone for each in outcome.errors), *logged]
    mixed_up = [each for outcome in everyone for each in outcome.mixed_up]
    for problem in [*errors, *mixed_up][:20]:
        tell(problem)
    seconds = [turn.seconds for outcome in crowd for turn in outcome.turns]
    if len(seconds) < 2 or not alone.turns:
        sys.exit(1)
    return [
        Row("Answers", str(len(seconds)), str(asked), len(seconds) == asked),
        Row("Errors", str(len(errors)), "0", not errors),
        Row("Own facts missing, or another's shown", str(len(mixed_up)), "0", not mixed_up),
        Row("Median for one visitor alone", ms(median(turn.seconds for turn in alone.turns))),
        Row("Median", ms(median(seconds))),
        Row("95th percentile", ms(p95(seconds)), "under 1,500 ms", p95(seconds) < 1.5),
        Row("Slowest", ms(max(seconds))),
    ]


if __name__ == "__main__":
    sys.exit(main())
