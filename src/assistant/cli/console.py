"""What the commands share: results go to standard output, and everything else to standard error."""

import sys
from argparse import ArgumentParser, _SubParsersAction
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from assistant.retrieval import Progress

Commands: TypeAlias = "_SubParsersAction[ArgumentParser]"


class CommandError(Exception):
    """A command cannot do its work, for the reason in the message."""


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def progress_lines() -> Progress:
    """A line for each new step, and for each further quarter of the work."""
    last: tuple[int, str] | None = None

    def report(done: float, words: str) -> None:
        nonlocal last
        if (now := (int(done * 4), words)) != last:
            last = now
            tell(f"{done:4.0%} {words}")

    return report


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = [header, *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip())
