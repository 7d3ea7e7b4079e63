"""The marked messages of ``knowledge/``. docs/teaching.md describes their labels."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, groupby
from pathlib import Path

from assistant.law import KnowledgeError, data_path
from assistant.reading.message import Message
from assistant.reading.spans import Span
from assistant.reading.text import normalise

SIZE_ROLES = (
    "dug",
    "trench",
    "built",
    "replaced",
    "total",
    "added",
    "before",
    "after",
    "roofs",
    "lot",
    "existing",
    "bare",
)
ROLES = (
    *SIZE_ROLES,
    "count",
    "share",
    "change",
    "connected",
    "violations",
    "days",
    "more_days",
    "extension",
    "rain",
    "cover",
)
WORK = (
    "earthwork", "trench", "paving", "gravel", "pavers", "pool", "solar", "outbuilding", "home", "addition",
    "larger_building", "farm_building", "farm_earthwork", "repaving", "maintenance", "farming", "forestry",
    "utility", "utility_structure",
)  # fmt: skip
CIRCUMSTANCES = (
    "village", "extraterritorial", "nearby", "elsewhere", "state", "not_state", "federal", "not_federal",
    "plat",    "commercial_map", "residential_map", "division", "no_division", "phases", "no_surface",
)  # fmt: skip
EVENTS = (
    "received", "whole", "complete", "info_received", "issued", "expires", "building_permit_ends", "start",
    "notice", "installed", "inspected", "rained", "violated", "cured", "when",
)  # fmt: skip
TAGS = ("adds", "corrects", "relative", "all", "whatif", "new", "clerk", "neighbour", "drops")
FOLDERS = ("marked", "projects", "dated")

_LABELS = {*ROLES, *WORK, *CIRCUMSTANCES, *EVENTS, "dropped", "more"}
_MARK = re.compile(r"\[([^\[\]|]+)\|([a-z_]+)( inside| past| ahead|\?)?(?:=([a-z]+))?\]")
_TAGS = re.compile(r"(?:#[a-z]+ )*")


@dataclass(frozen=True)
class Mark(Span):
    label: str
    flag: str  # "inside", "?", "past", "ahead" or nothing
    piece: str  # in a conversation, the name of the piece of work that it is about


@dataclass(frozen=True)
class Example:
    message: Message
    marks: tuple[Mark, ...]
    tags: frozenset[str]
    has_dates_marked: bool = False

    def mark_on(self, span: Span, labels: tuple[str, ...]) -> Mark | None:
        overlapping = (
            m for m in self.marks if m.start < span.end and span.start < m.end and m.label in labels
        )
        return next(overlapping, None)


def marked_files(*folders: str) -> list[Path]:
    return [file for folder in folders for file in sorted(data_path("knowledge", folder).glob("*.txt"))]


def load_examples(folders: Iterable[str] = FOLDERS) -> Iterator[Example]:
    return chain.from_iterable(conversations_in(marked_files(*folders)))


def conversations_in(files: list[Path]) -> Iterator[list[Example]]:
    """A blank line parts one from the next."""
    for file in files:
        lines = enumerate(file.read_text(encoding="utf-8").splitlines(), 1)
        for has_text, turns in groupby(lines, key=lambda line: bool(line[1].strip())):
            if has_text:
                yield [_parsed(file, *turn) for turn in turns]


def _parsed(file: Path, number: int, line: str) -> Example:
    try:
        return replace(parse_example(line), has_dates_marked=file.parent.name == "dated")
    except ValueError as error:
        raise KnowledgeError(f"knowledge/{file.parent.name}/{file.name}: line {number}: {error}") from error


def unmarked(line: str) -> str:
    return _MARK.sub(r"\1", _TAGS.sub("", line, count=1)).replace("\\n", "\n")


def parse_example(line: str) -> Example:
    opening = _TAGS.match(line)
    tags = frozenset(opening[0].replace("#", "").split() if opening else ())
    marked = line[opening.end() if opening else 0 :].replace("\\n", "\n")
    plain = unmarked(line)
    if unknown := (tags - set(TAGS)) | ({match[2] for match in _MARK.finditer(marked)} - _LABELS):
        raise ValueError(f"there is no label or tag {min(unknown)!r}")
    if re.search(r"\|[a-z_ ?=]*\]", plain):
        raise ValueError("a mark is not of the form [words|label]")
    message = Message.parse(plain)
    found = tuple(_placed(match, message.text) for match in _MARK.finditer(marked))
    return Example(message, found, tags | {"drops" for mark in found if mark.label == "dropped"})


def _placed(match: re.Match[str], text: str) -> Mark:
    """Normalising moves words a little, so the mark goes to the nearest place that holds them."""
    words, about = normalise(match[1]), len(normalise(_MARK.sub(r"\1", match.string[: match.start()])))
    places = [
        found.start() for found in re.finditer(re.escape(words), text) if abs(found.start() - about) < 12
    ]
    start = min(places, key=lambda place: abs(place - about), default=about + bool(about))
    return Mark(start, start + len(words), match[2], (match[3] or "").strip(), match[4] or "")
