"""Drive the real server with simultaneous visitors. Exits with 1 if a target is missed."""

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

from bs4 import BeautifulSoup
from measuring import Row, machine, ms, p95, report
from server import PageError, serving, visiting

from assistant.cli.console import tell
from assistant.rules.display import long_date

FORGOTTEN_AFTER = 130  # seconds; the server keeps a closed tab's session for 120, in case it comes back
LEFT_OVER = 0.05  # of the memory before the crowd
MOST_VISITORS = 99  # each has two digits of their own

# What a visitor says, and which of their own facts the answer must then hold.
SCRIPT = (
    ("I'm regrading {first} sq ft of my yard. Do I need a permit?", "{first}"),
    ("Why?", "{first}"),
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


@dataclass
class Outcome:
    seconds: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    mixed_up: list[str] = field(default_factory=list)


def facts_of(number: int) -> dict[str, str]:
    issued = date(2027, 3, 1) + timedelta(days=number)
    areas = {name: f"{n},{number:02}7" for n, name in enumerate(("first", "second", "supposed"), 5)}
    return {**areas, "issued": f"{issued:%B %d, %Y}", "expires": long_date(issued + timedelta(days=180))}


def check(page: BeautifulSoup, number: int, message: str, expected: str, outcome: Outcome) -> None:
    latest = page.select_one("article[data-reveal]")
    if latest is None or latest.select_one(".said p").text != message:
        raise PageError(f"No answer to: {message}")
    if expected not in (answer := latest.select_one(".answer").text):
        outcome.mixed_up.append(f'Visitor {number} expected "{expected}" in: {answer[:200]}')
    # The whole page, so the earlier turns and the list of facts too.
    if (owners := {int(digits) for digits in _AREA.findall(page.get_text(" "))}) != {number}:
        outcome.mixed_up.append(f"Visitor {number} saw the areas of visitors {sorted(owners)}")


def visit(address: str, number: int, questions: int, pause: float) -> Outcome:
    chance, facts, outcome = random.Random(number), facts_of(number), Outcome()
    try:
        with visiting(address) as visitor:
            for turn, (template, expected) in enumerate(islice(cycle(SCRIPT), questions)):
                time.sleep(pause * chance.uniform(0.4, 1.6))
                again = "New project: " if turn and turn % len(SCRIPT) == 0 else ""
                message = again + template.format(**facts)
                outcome.seconds.append(visitor.ask(message))
                check(visitor.page(), number, message, expected.format(**facts), outcome)
    except Exception as error:
        outcome.errors.append(f"Visitor {number}: {type(error).__name__}: {error}")
    return outcome


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=25, help="(default: %(default)s)")
    parser.add_argument("--questions", type=int, default=20, help="for each visitor (default: %(default)s)")
    parser.add_argument("--pause", type=float, default=5, help="mean seconds between (default: %(default)s)")
    options = parser.parse_args()
    if not 1 <= options.visitors <= MOST_VISITORS or options.questions < 2 or options.pause < 0:
        parser.error(f"give 1 to {MOST_VISITORS} visitors, 2 or more questions and a pause of 0 or more")
    print(machine(), flush=True)

    with tempfile.TemporaryDirectory() as name:
        tell("Building the index")
        with serving(Path(name)) as server, visiting(server.address) as visitor:
            visitor.wait_until_ready()
            visitor.page()
        # A new process, or the crowd would be served from the memory that the build left free.
        with serving(Path(name)) as server, ThreadPoolExecutor(options.visitors) as pool:
            with visiting(server.address) as visitor:
                visitor.wait_until_ready()
            outcomes = [Outcome(errors=visit(server.address, 0, len(SCRIPT), 0).errors)]
            before = peak = server.megabytes()
            tell("The crowd")
            visits = [
                pool.submit(visit, server.address, number, options.questions, options.pause)
                for number in range(1, options.visitors + 1)
            ]
            while wait(visits, 0.2).not_done:
                peak = max(peak, server.megabytes())
            outcomes += [each.result() for each in visits]
            tell(f"Waiting {FORGOTTEN_AFTER} seconds for their sessions to expire")
            time.sleep(FORGOTTEN_AFTER)
            after = server.megabytes()
            logged = re.findall(r"^Traceback.*(?:\n .*)*\n(.*)", server.log.read_text(), re.MULTILINE)

    seconds = [each for outcome in outcomes for each in outcome.seconds]
    errors = [*(each for outcome in outcomes for each in outcome.errors), *logged]
    mixed_up = [each for outcome in outcomes for each in outcome.mixed_up]
    for problem in [*errors, *mixed_up][:20]:
        tell(problem)
    if len(seconds) < 2:
        return 1
    asked, ceiling = options.visitors * options.questions, before * (1 + LEFT_OVER)
    return report(
        [
            Row("Answers", str(len(seconds)), str(asked), len(seconds) == asked),
            Row("Errors", str(len(errors)), "0", not errors),
            Row("Own facts missing, or another's shown", str(len(mixed_up)), "0", not mixed_up),
            Row("Median", ms(median(seconds))),
            Row("95th percentile", ms(p95(seconds)), "under 1,500 ms", p95(seconds) < 1.5),
            Row("Slowest", ms(max(seconds))),
            Row("Memory before", f"{before:,.0f} MB"),
            Row("Memory at the peak", f"{peak:,.0f} MB", "under 1,200 MB", peak < 1200),
            Row("Memory after", f"{after:,.0f} MB", f"within {LEFT_OVER:.0%} of before", after <= ceiling),
        ]
    )


if __name__ == "__main__":
    sys.exit(main())
