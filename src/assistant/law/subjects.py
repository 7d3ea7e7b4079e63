"""Provisions and silences as one set of subjects, and the links between them."""

from collections.abc import Iterable, Mapping
from functools import cache

from assistant.law.files import Entry, KnowledgeError, data_path, read_knowledge
from assistant.law.provisions import Provision, load_provisions
from assistant.law.questions import Questions
from assistant.law.silences import Silence, load_silences
from assistant.law.statements import Act, Subject, SubjectPoint, Wording


class DefaultActs(Entry):
    provisions: dict[Act, str]
    silences: dict[Act, Wording]


@cache
def load_default_acts() -> DefaultActs:
    return read_knowledge("acts.yaml", DefaultActs)


@cache
def load_subjects() -> dict[str, Provision | Silence]:
    subjects: dict[str, Provision | Silence] = {**load_provisions(), **load_silences()}
    for name, subject in subjects.items():
        _check_links(
            name, {*subject.next, *subject.related, *subject.borrows, *subject.acts.values()}, subjects
        )
    return subjects


@cache
def load_asked() -> dict[str, list[str]]:
    """Whole messages, by the link that answers them."""
    asked: dict[str, list[str]] = {}
    for file in sorted(data_path("knowledge", "asked").glob("*.yaml")):
        found = read_knowledge(f"asked/{file.name}", dict[str, Questions])
        _check_links(f"asked/{file.name}", found, load_subjects())
        for link, messages in found.items():
            asked.setdefault(link, []).extend(messages)
    return asked


def _check_links(source: str, links: Iterable[str], subjects: Mapping[str, Subject]) -> None:
    for link in links:
        name, _, point = link.partition(".")
        if name not in subjects or (point and point not in subjects[name].points):
            raise KnowledgeError(f"knowledge: {source}: there is no subject or point {link!r}")


def subject_of(link: str) -> str:
    """A link is ``subject`` or ``subject.point``."""
    return link.partition(".")[0]


def point_at(link: str) -> SubjectPoint | None:
    subject, _, point = link.partition(".")
    return load_subjects()[subject].points[point] if point else None


def has_button(link: str) -> bool:
    point = point_at(link)
    return point is None or bool(point.standalone)


def question_for(link: str) -> str:
    """The short question that stands for a subject or a point on a button."""
    point = point_at(link)
    return point.standalone[0] if point else load_subjects()[link].ask


def points_of(name: str) -> list[str]:
    """Links to a subject's own points, then to those that it borrows."""
    subject = load_subjects()[name]
    return [*(f"{name}.{point}" for point in subject.points), *subject.borrows]


def link_for_act(name: str, act: str) -> str | None:
    """The point that answers a follow-up, or the subject that it is handed to."""
    if act not in tuple(Act):
        return None
    subject = load_subjects()[name]
    default = None if isinstance(subject, Silence) else load_default_acts().provisions.get(Act(act))
    return f"{name}.{act}" if act in subject.points else subject.acts.get(Act(act), default)


def link_asked(text: str) -> str | None:
    """For a message that is, word for word, one of our own questions."""
    return _by_question().get(text.strip().casefold())


@cache
def _by_question() -> dict[str, str]:
    """Where two links share a question, it goes to the one whose button it is."""
    links = [link for name in load_subjects() for link in (name, *points_of(name))]
    others = {
        question.casefold(): link
        for link in links
        for question in (point_at(link) or load_subjects()[link]).standalone
    }
    return others | {question_for(link).casefold(): link for link in links if has_button(link)}
