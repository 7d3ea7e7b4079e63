"""The marked examples of ``knowledge/marked/``. docs/teaching.md describes their labels."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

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
TAGS = ("adds", "corrects", "relative", "all", "whatif", "new", "clerk", "neighbour")

_LABELS = {*ROLES, *WORK, *CIRCUMSTANCES, "dropped", "more"}
_MARK = re.compile(r"\[([^\[\]|]+)\|([a-z_]+)( inside|\?)?\]")
_TAGS = re.compile(r"(?:#[a-z]+ )*")


@dataclass(frozen=True)
class Mark(Span):
    label: str
    flag: str  # "inside", "?" or nothing


@dataclass(frozen=True)
class Example:
    message: Message
    marks: tuple[Mark, ...]
    tags: frozenset[str]

    def mark_on(self, span: Span, labels: tuple[str, ...]) -> Mark | None:
        overlapping = (
            m for m in self.marks if m.start < span.end and span.start < m.end and m.label in labels
        )
        return next(overlapping, None)


def marked_files() -> list[str]:
    return [file.read_text("utf-8") for file in sorted(data_path("knowledge", "marked").glob("*.txt"))]


def load_examples() -> Iterator[Example]:
    for file in sorted(data_path("knowledge", "marked").glob("*.txt")):
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            try:
                if line.strip():
                    yield parse_example(line)
            except ValueError as error:
                raise KnowledgeError(f"knowledge/marked/{file.name}: line {number}: {error}") from error


def parse_example(line: str) -> Example:
    opening = _TAGS.match(line)
    tags = frozenset(opening[0].replace("#", "").split() if opening else ())
    marked = line[opening.end() if opening else 0 :].replace("\\n", "\n")
    plain = _MARK.sub(r"\1", marked)
    if unknown := (tags - set(TAGS)) | ({match[2] for match in _MARK.finditer(marked)} - _LABELS):
        raise ValueError(f"there is no label or tag {min(unknown)!r}")
    if re.search(r"\|[a-z_ ?]*\]", plain):
        raise ValueError("a mark is not of the form [words|label]")
    message = Message.parse(plain)
    return Example(message, tuple(_placed(match, message.text) for match in _MARK.finditer(marked)), tags)


def _placed(match: re.Match[str], text: str) -> Mark:
    """Normalising moves words a little, so the mark goes to the nearest place that holds them."""
    words, about = normalise(match[1]), len(normalise(_MARK.sub(r"\1", match.string[: match.start()])))
    places = [
        found.start() for found in re.finditer(re.escape(words), text) if abs(found.start() - about) < 12
    ]
    start = min(places, key=lambda place: abs(place - about), default=about + bool(about))
    return Mark(start, start + len(words), match[2], (match[3] or "").strip())
