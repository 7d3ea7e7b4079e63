"""What every format is read into: blocks of text, and a record of what was left out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from itertools import groupby
from typing import NamedTuple

from assistant.rules.display import counted
from assistant.staff.errors import InputError

MAX_PAGES = 1_000
MAX_CHARACTERS = 5_000 * MAX_PAGES
EQUATION = " [equation] "
_PAGES_NAMED = 10
_READS_THE_SAME_LOWERED = re.compile(r"st|nd|rd|th|[\W¹²³]*")  # "1st", "®", "*"


@dataclass(frozen=True)
class Block:
    """A paragraph, a table row or, with a level of 1 or more, a heading."""

    text: str
    level: int = 0
    page: int | None = None


class Run(NamedTuple):
    text: str
    raised: bool = False


class Omission(Enum):
    """Each value tells the clerk what the passages lack."""

    STRUCK = "Struck-out text was left out{where}."
    HIDDEN = "Hidden text was left out{where}."
    EQUATION = "Equations could not be read{where}. Write them out as text if answers should quote them."
    FORM_FIELD = "Form fields could not be read{where}, so what is chosen or typed in them may be missing."
    PICTURE = "Pictures, charts and embedded files were not read{where}."
    SYMBOL = "Some symbols could not be read{where}. Each is shown as \ufffd."
    COLOR = "Some figures are printed in red{where}. Quotes have no color, so old and new may look alike."
    BLANK = "No text was found{where}. Scanned pages cannot be searched."


@dataclass
class Omissions:
    _pages: dict[Omission, set[int]] = field(default_factory=dict)

    def add(self, omission: Omission, page: int | None = None) -> None:
        self._pages.setdefault(omission, set()).update([page] if page else [])

    def notes(self) -> tuple[str, ...]:
        return tuple(
            each.value.format(where=_where(sorted(self._pages[each])))
            for each in Omission
            if each in self._pages
        )


def _where(pages: list[int]) -> str:
    which = ", ".join(map(str, pages[:_PAGES_NAMED])) + (" and more" if len(pages) > _PAGES_NAMED else "")
    return f" on {counted(len(pages), 'page')} ({which})" if pages else ""


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise InputError(f"The file has more text than the limit of {MAX_PAGES:,} pages. Split it.")


def check_tags(count: int, limit: int) -> None:
    """A parsed tag takes a hundred times the memory of its text, so a small file can hold too many."""
    if count > limit:
        raise InputError(
            f"The file has more formatting than the limit of {limit:,} tags. Split it, or save it as a PDF."
        )


def joined(runs: Iterable[Run]) -> str:
    """Raised text is marked, so that 50 with footnote 1 reads "50^1" and not "501"."""
    spans = [
        Run("".join(run.text for run in group), raised)
        for raised, group in groupby((run for run in runs if run.text), key=lambda run: run.raised)
    ]
    parts = []
    for (text, raised), (following, _) in zip(spans, [*spans[1:], Run("")], strict=False):
        if not raised or _READS_THE_SAME_LOWERED.fullmatch(text.strip()):
            parts.append(text)
        elif following.startswith(("/", "⁄")) and text.isdigit():  # the top of a fraction
            parts.append(f" {text}")
        else:
            parts.append(f"^{text.lstrip()}{' ' if following[:1].isalnum() else ''}")
    return "".join(parts)
