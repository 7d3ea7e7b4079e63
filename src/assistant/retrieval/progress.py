"""How slow work reports on itself."""

from collections.abc import Callable

Progress = Callable[[float, str], None]
"""Called with the share done, from 0 to 1, and a few words on the work in hand."""


def part_of(progress: Progress | None, start: float, end: float, words: str) -> Progress | None:
    """Report one step as the stretch from `start` to `end` of a longer job."""
    if progress is None:
        return None
    return lambda done, _: progress(start + done * (end - start), words)
