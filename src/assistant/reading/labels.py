"""What the router chooses among, and how each choice stands to the answers already given.

A label is a link (``subject`` or ``subject.point``), or a route that has no subject.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from assistant.law.subjects import link_for_act, load_subjects, points_of, subject_of
from assistant.reading.routes import (
    ACTS,
    LEANING,
    LOOKUP,
    OFF_TOPIC,
    SMALL_TALK,
    START_OVER,
    TAKES_FACTS,
)

Said = tuple[str, ...]  # the links of the last few answers, the latest last

REMEMBERED = 6
RELATIONS = 8


@cache
def load_labels() -> dict[str, int]:
    """Each with its column. Article 2's missing sections are reached through the rule on their subject."""
    labels = [LOOKUP, START_OVER, OFF_TOPIC, SMALL_TALK, *LEANING]
    for name, subject in load_subjects().items():
        if not name.startswith("stormwater_"):
            labels += [name, *(f"{name}.{point}" for point in subject.points)]
    return {label: column for column, label in enumerate(labels)}


@cache
def routes_of_labels() -> tuple[list[str], NDArray[np.intp]]:
    """The routes, and the place of each label's among them."""
    routes, places = np.unique([*map(subject_of, load_labels())], return_inverse=True)
    return routes.tolist(), places


@cache
def labels_of(route: str) -> list[str]:
    return [label for label in load_labels() if subject_of(label) == route]


@cache
def same_answers(subject: str) -> dict[str, str]:
    """The link that each act gives after this subject."""
    links = {act: link_for_act(subject, act) for act in ACTS} if subject in load_subjects() else {}
    return {act: link for act, link in links.items() if link in load_labels()}


def after(said: Said, link: str) -> Said:
    return (*said, link)[-REMEMBERED:] if link in load_labels() else said


def relations(said: Said) -> NDArray[np.bool_]:
    """A row for each way in which a label can follow from what was said, and a column for each label."""
    table = np.zeros((RELATIONS, len(load_labels())), dtype=bool)
    for row, labels in enumerate(_related(said) if said else ()):
        table[row, [load_labels()[label] for label in labels if label in load_labels()]] = True
    return table


def _related(said: Said) -> list[list[str]]:
    name, earlier = subject_of(said[-1]), [subject_of(link) for link in said[:-1]]
    subject = load_subjects().get(name)
    leads_to = [*points_of(name), *subject.next, *subject.acts.values()] if subject else []
    return [
        [said[-1]],
        labels_of(name),
        [link for link in leads_to if subject_of(link) != name],
        [label for each in (subject.related if subject else ()) for label in labels_of(each)],
        list(said[:-1]),
        [label for each in earlier[-1:] if each != name for label in labels_of(each)],
        [label for each in earlier if each != name for label in labels_of(each)],
        [each for each in (*earlier, name) if each in TAKES_FACTS][-1:],
    ]
