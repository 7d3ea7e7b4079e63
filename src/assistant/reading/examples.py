"""The labelled messages that teach the router, gathered from ``knowledge/``."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from assistant.law import KnowledgeError, data_path, load_silences, load_summaries, read_knowledge
from assistant.law.subjects import load_asked, load_subjects, point_at, subject_of
from assistant.reading import marks
from assistant.reading.labels import Said, after, load_labels, same_answers
from assistant.reading.routes import (
    DETAIL,
    LEANING,
    LOOKUP,
    OFF_TOPIC,
    RECAP,
    SCREENING,
    SMALL_TALK,
    START_OVER,
    TAKES_FACTS,
    rule_for,
)

_BARE_WORDS = 5
_UNANSWERED = ".?"  # on that subject, but none of its statements answers it


class Setting(StrEnum):
    """What may have been said before an example."""

    KNOWN = auto()  # it is a turn of a whole conversation
    ANYTHING = auto()  # or nothing
    ITS_SUBJECT = auto()
    SOMETHING = auto()


class Example(NamedTuple):
    text: str
    labels: tuple[str, ...]  # each of them is right
    setting: Setting = Setting.ANYTHING
    said: Said = ()
    any_point: bool = False  # its label gives only the subject


def load_examples() -> list[Example]:
    examples = dict.fromkeys([*_on_routes(), *_on_links()])
    return [*(each for each in examples if each.labels[0] in load_labels()), *_in_talks(), *_in_projects()]


def _in_talks() -> Iterator[Example]:
    for file in sorted(data_path("knowledge", "talks").glob("*.txt")):
        said: Said = ()
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            if not line.strip() or line.startswith("#"):
                said = ()
                continue
            named, _, text = line.partition(" | ")
            labels = tuple(label.strip().removesuffix(_UNANSWERED) for label in named.split(","))
            if not text or not load_labels().keys() >= set(labels):
                fault = "give labels that exist, then ' | ', then the message"
                raise KnowledgeError(f"knowledge/talks/{file.name}: line {number}: {fault}")
            any_point = named.partition(",")[0].endswith(_UNANSWERED)
            taught = (DETAIL,) if _is_bare_fact(text, labels[0], said) else labels
            yield Example(text, taught, Setting.KNOWN, said, any_point)
            said = _once_answered(said, labels[0])


def _in_projects() -> Iterator[Example]:
    """A later turn of a marked conversation that marks a piece is a fact for the screening."""
    for file in marks.marked_files("projects"):
        for conversation in file.read_text(encoding="utf-8").strip().split("\n\n"):
            for line in conversation.splitlines()[1:]:
                text = marks.unmarked(line)
                if "=" in line and len(text.split()) > _BARE_WORDS:
                    yield Example(text, (SCREENING,), Setting.KNOWN, (SCREENING,))


def _is_bare_fact(text: str, label: str, said: Said) -> bool:
    """A date or figure alone means the same after any rule, so it is taught as no rule's own."""
    is_short = len(text.split()) <= _BARE_WORDS and "?" not in text and any(map(str.isdigit, text))
    return is_short and label in TAKES_FACTS and label in said[-1:]


def _once_answered(said: Said, label: str) -> Said:
    if label in (OFF_TOPIC, SMALL_TALK):
        return said
    if label == START_OVER:
        return ()
    if label == RECAP and SCREENING in said:
        return after(said, SCREENING)
    if label in LEANING:
        return after(said, same_answers(subject_of(said[-1])).get(label, "")) if said else said
    return after(said, label)


def _on_routes() -> Iterator[Example]:
    for file in sorted(data_path("knowledge", "routing").glob("*.yaml")):
        for route, block in read_knowledge(f"routing/{file.name}", dict[str, str]).items():
            if route not in load_labels():
                raise KnowledgeError(f"knowledge/routing/{file.name}: {route}: there is no such route")
            setting = Setting.SOMETHING if route in LEANING else Setting.ANYTHING
            yield from (
                Example(line, (route,), setting, any_point=True) for line in block.splitlines() if line
            )
    for clause_id, summary in load_summaries().items():
        route = rule_for(clause_id) or LOOKUP
        yield from (Example(question, (route,), any_point=True) for question in summary.questions)
    for name, gap in load_silences().items():
        yield from (Example(question, (name,), any_point=True) for question in gap.questions)


def _on_links() -> Iterator[Example]:
    for name, subject in load_subjects().items():
        yield Example(subject.ask, (name,))
        for link in (name, *(f"{name}.{point}" for point in subject.points)):
            askable = point_at(link) or subject
            for text in askable.wordings:
                yield Example(
                    text, (link,), Setting.ANYTHING if text in askable.standalone else Setting.ITS_SUBJECT
                )
    for link, messages in load_asked().items():
        yield from (Example(text, (link,), any_point=link == subject_of(link)) for text in messages)
