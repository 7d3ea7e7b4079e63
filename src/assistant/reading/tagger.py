"""Label a message's figures, work, circumstances and dates, each with a confidence.

One logistic regression for each question, over the words around an anchor, trained from the marked examples.
The adapter answers the same questions, and where the two disagree the odds show it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assistant.law import data_path
from assistant.reading import marks, packing
from assistant.reading.adapter import Opinion
from assistant.reading.anchors import Anchor, Anchors, Features
from assistant.reading.dates import DateSpan
from assistant.reading.marks import Example
from assistant.reading.message import Message
from assistant.reading.odds import NONE, Odds
from assistant.reading.spans import Quantity
from assistant.retrieval import cached_folder

_LIKELY = 0.35
_FIT = 4.0  # the inverse of the regularisation's strength
_POWER = 0.25  # of the mean of the two readers
_UNMARKED = {"kind": "earthwork"}
_VOCABULARY = ("things", "circumstances", "hints", "events", "grammar")
_TRAINED_FROM = ("anchors", "marks", "tagger", "packing", "quantities", "text")


@dataclass(frozen=True)
class Figure:
    anchor: Anchor
    role: Odds
    quantity: Quantity
    inside: float = 0

    @property
    def whole(self) -> int:
        return int(self.quantity.value.low)


@dataclass(frozen=True)
class Mention:
    anchor: Anchor
    status: Odds  # "work", "dropped" or none
    kind: Odds
    unsized: float


@dataclass(frozen=True)
class Dated:
    span: DateSpan
    event: Odds
    tense: Odds  # "past", "ahead" or none


@dataclass(frozen=True)
class Tagged:
    message: Message
    figures: tuple[Figure, ...]
    mentions: tuple[Mention, ...]
    circumstances: tuple[Odds, ...]
    dates: tuple[Dated, ...]
    more: float  # that some clause tells of ground which the figures leave out
    tags: Odds  # each by itself: they do not add up to one

    @property
    def dated(self) -> list[Dated]:
        """The dates that bear on something."""
        return [each for each in self.dates if each.event[NONE] < 1 - _LIKELY]

    def likely(self, *roles: str) -> list[Figure]:
        return [each for each in self.figures if each.role.best in roles or each.role.of(*roles) > _LIKELY]


class _Classifier:
    def __init__(self, names: Sequence[str], labels: Sequence[str], weights: np.ndarray) -> None:
        self.names, self.labels, self.weights = list(names), list(labels), weights
        self._rows = {name: row for row, name in enumerate(names)}

    def odds(self, features: Features) -> Odds:
        rows = np.fromiter(map(self._rows.get, features, repeat(-1)), np.intp, len(features))
        values = np.fromiter(features.values(), np.float64, len(features)) * (rows >= 0)
        scores = values @ self.weights[rows] + self.weights[self._rows[""]]
        return Odds.from_scores(self.labels, scores)


def _fitted(rows: Sequence[tuple[Features, str]]) -> _Classifier:
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    vectorizer = DictVectorizer(sort=False)  # in single precision, the fit would differ between machines
    table = vectorizer.fit_transform([features | {"": 1.0} for features, _ in rows])
    shared = np.flatnonzero(table.getnnz(axis=0) > 1)
    model = LogisticRegression(C=_FIT, fit_intercept=False, tol=3e-4, max_iter=200)
    model.fit(table[:, shared], [label for _, label in rows])
    weights = (
        model.coef_.T if len(model.classes_) > 2 else np.stack([0 * model.coef_[0], model.coef_[0]], axis=1)
    )
    names = [vectorizer.feature_names_[column] for column in shared]
    return _Classifier(names, model.classes_.tolist(), weights.astype(np.float32))


class Lesson(NamedTuple):
    question: str
    anchor: Anchor
    features: Features
    label: str


def lessons(example: Example) -> Iterator[Lesson]:
    anchors = Anchors(example.message)
    on_figures = [example.mark_on(anchor, marks.ROLES) for anchor in anchors.figures]
    roles = [mark.label if mark else NONE for mark in on_figures]
    for anchor, mark, role in zip(anchors.figures, on_figures, roles, strict=True):
        yield Lesson("role", anchor, features := anchors.features(anchor), role)
        if mark and role in ("dug", "built"):
            yield Lesson("inside", anchor, features, mark.flag)
    yield from _work_lessons(example, anchors, roles)
    for anchor in anchors.circumstances:
        mark = example.mark_on(anchor, marks.CIRCUMSTANCES)
        yield Lesson("circumstance", anchor, anchors.features(anchor), mark.label if mark else NONE)
    for anchor in anchors.dates if example.has_dates_marked else ():
        mark = example.mark_on(anchor, marks.EVENTS)
        yield Lesson("event", anchor, features := anchors.features(anchor), mark.label if mark else NONE)
        if mark:
            yield Lesson("tense", anchor, features, mark.flag)
    whole = anchors.features(anchors.whole, roles)
    yield from (Lesson(tag, anchors.whole, whole, tag if tag in example.tags else NONE) for tag in marks.TAGS)


def _work_lessons(example: Example, anchors: Anchors, roles: list[str]) -> Iterator[Lesson]:
    unnoticed = {mark for mark in example.marks if mark.label == "more" or mark.flag == "?"}
    for anchor in anchors.things:
        mark, features = example.mark_on(anchor, (*marks.WORK, "dropped")), anchors.features(anchor, roles)
        status = NONE if mark is None else "dropped" if mark.label == "dropped" else "work"
        yield Lesson("status", anchor, features, status)
        if mark and status == "work":
            unnoticed.discard(mark)
            yield Lesson("kind", anchor, features, mark.label)
            yield Lesson("unsized", anchor, features, mark.flag)
    for clause in anchors.clauses:
        has_more = any(clause.start <= mark.end - 1 < clause.end for mark in unnoticed)
        yield Lesson("more", clause, anchors.features(clause, roles), "more" if has_more else NONE)


def train(examples: Iterable[Example]) -> dict[str, _Classifier]:
    rows: dict[str, list[tuple[Features, str]]] = defaultdict(list)
    for example in examples:
        for lesson in lessons(example):
            rows[lesson.question].append((lesson.features, lesson.label))
    return {question: _fitted(each) for question, each in rows.items()}


def _save(folder: Path) -> None:
    classifiers = train(marks.load_examples())
    words = {question: [each.names, each.labels] for question, each in classifiers.items()}
    packing.save(folder, {question: each.weights for question, each in classifiers.items()}, words)


def _load(folder: Path) -> dict[str, _Classifier]:
    weights, words = packing.load(folder)
    return {q: _Classifier(names, labels, weights[q]) for q, (names, labels) in words.items()}


class Tagger:
    def __init__(self, classifiers: dict[str, _Classifier]) -> None:
        self._classifiers = classifiers

    @classmethod
    def cached(cls, cache_dir: Path) -> "Tagger":
        """Trained when first needed, and kept as plain arrays."""
        code = [Path(__file__).with_name(f"{name}.py") for name in _TRAINED_FROM]
        vocabulary = [data_path("knowledge", "vocabulary", f"{name}.yaml") for name in _VOCABULARY]
        files = (*marks.marked_files(*marks.FOLDERS), *code, *vocabulary)
        inputs = [file.read_text("utf-8") for file in files]
        return cls(cached_folder(cache_dir, "tagger", inputs, _save, _load))

    def tag(self, message: Message, second: Opinion) -> Tagged:
        anchors = Anchors(message)

        def ask(anchor: Anchor, questions: Sequence[str], roles: Sequence[str]) -> list[Odds]:
            features = anchors.features(anchor, roles)
            return [
                self._classifiers[each].odds(features).checked_by(second.odds(each, anchor), _POWER)
                for each in questions
            ]

        return _tagged(anchors, ask)


def as_marked(example: Example) -> Tagged:
    """What a tagger that was never wrong would give."""
    labels = {(lesson.question, lesson.anchor): lesson.label for lesson in lessons(example)}

    def ask(anchor: Anchor, questions: Sequence[str], _: Sequence[str]) -> list[Odds]:
        return [Odds({labels.get((each, anchor), _UNMARKED.get(each, NONE)): 1.0}) for each in questions]

    return _tagged(Anchors(example.message), ask)


def _tagged(anchors: Anchors, ask: Callable[[Anchor, Sequence[str], Sequence[str]], list[Odds]]) -> Tagged:
    """The figures come first, since their roles bear on all but the circumstances and dates."""
    message = anchors.message
    figures = tuple(
        Figure(anchor, role, anchor.quantity, inside["inside"])
        for anchor in anchors.figures
        if anchor.quantity
        for role, inside in [ask(anchor, ("role", "inside"), ())]
    )
    roles = [figure.role.best for figure in figures]
    mentions = tuple(
        Mention(anchor, status, kind, unsized["?"])
        for anchor in anchors.things
        for status, kind, unsized in [ask(anchor, ("status", "kind", "unsized"), roles)]
    )
    dates = zip(message.dates, anchors.dates, strict=True)
    tags = zip(marks.TAGS, ask(anchors.whole, marks.TAGS, roles), strict=True)
    return Tagged(
        message,
        figures,
        mentions,
        tuple(ask(anchor, ["circumstance"], ())[0] for anchor in anchors.circumstances),
        tuple(Dated(span, *ask(anchor, ("event", "tense"), ())) for span, anchor in dates),
        max(ask(clause, ["more"], roles)[0]["more"] for clause in anchors.clauses),
        Odds({tag: odds[tag] for tag, odds in tags}),
    )
