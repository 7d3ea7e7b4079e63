"""Label a message's figures, work and circumstances, each with a confidence.

One logistic regression for each question, over the words around an anchor, trained from the marked examples.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from assistant.law import data_path
from assistant.reading import marks
from assistant.reading.anchors import Anchor, Anchors, Features
from assistant.reading.marks import Example
from assistant.reading.message import Message
from assistant.reading.spans import Quantity
from assistant.retrieval import cached_folder

NONE = ""  # the label of whatever has no bearing on the project
_LIKELY = 0.35
_FIT = 4.0  # the inverse of the regularisation's strength
_VOCABULARY = ("things", "circumstances", "hints", "grammar")
_TRAINED_FROM = ("anchors", "marks", "tagger", "quantities", "text")


class Odds(dict[str, float]):
    """Each label's probability."""

    def __missing__(self, label: str) -> float:
        return 0.0

    @property
    def best(self) -> str:
        return max(self, key=self.__getitem__, default=NONE)

    def normalised(self) -> "Odds":
        total = sum(self.values())
        return Odds({label: share / total for label, share in self.items()})

    def of(self, *labels: str) -> float:
        return sum(self[label] for label in labels)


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
class Tagged:
    message: Message
    figures: tuple[Figure, ...]
    mentions: tuple[Mention, ...]
    circumstances: tuple[Odds, ...]
    more: float  # that some clause tells of ground which the figures leave out
    tags: Odds  # each by itself: they do not add up to one

    def likely(self, *roles: str) -> list[Figure]:
        return [each for each in self.figures if each.role.best in roles or each.role.of(*roles) > _LIKELY]


class _Classifier:
    def __init__(self, names: Sequence[str], labels: Sequence[str], weights: np.ndarray) -> None:
        self.names, self.labels, self.weights = list(names), list(labels), weights
        self._rows = {name: row for row, name in enumerate(names)}

    def odds(self, features: Features) -> Odds:
        known = {
            self._rows[name]: value for name, value in (features | {"": 1.0}).items() if name in self._rows
        }
        scores = np.einsum("i,ij->j", list(known.values()), self.weights[list(known)])
        shares = np.exp(scores - scores.max())
        return Odds(zip(self.labels, (shares / shares.sum()).tolist(), strict=True))


def _fitted(rows: Sequence[tuple[Features, str]]) -> _Classifier:
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    vectorizer = DictVectorizer(dtype=np.float32, sort=False)
    table = vectorizer.fit_transform([features | {"": 1.0} for features, _ in rows])
    shared = np.flatnonzero(table.getnnz(axis=0) > 1)
    model = LogisticRegression(C=_FIT, fit_intercept=False, tol=3e-4, max_iter=200)
    model.fit(table[:, shared], [label for _, label in rows])
    weights = (
        model.coef_.T if len(model.classes_) > 2 else np.stack([0 * model.coef_[0], model.coef_[0]], axis=1)
    )
    names = [vectorizer.feature_names_[column] for column in shared]
    return _Classifier(names, model.classes_.tolist(), weights.astype(np.float32))


def lessons(example: Example) -> Iterator[tuple[str, Features, str]]:
    """What one example teaches: the question, the features and the right label."""
    anchors = Anchors(example.message)
    on_figures = [example.mark_on(anchor, marks.ROLES) for anchor in anchors.figures]
    roles = [mark.label if mark else NONE for mark in on_figures]
    for anchor, mark, role in zip(anchors.figures, on_figures, roles, strict=True):
        yield "role", (features := anchors.features(anchor)), role
        if mark and role in ("dug", "built"):
            yield "inside", features, mark.flag
    yield from _work_lessons(example, anchors, roles)
    for anchor in anchors.circumstances:
        mark = example.mark_on(anchor, marks.CIRCUMSTANCES)
        yield "circumstance", anchors.features(anchor), mark.label if mark else NONE
    whole = anchors.features(anchors.whole, roles)
    yield from ((tag, whole, tag if tag in example.tags else NONE) for tag in marks.TAGS)


def _work_lessons(
    example: Example, anchors: Anchors, roles: list[str]
) -> Iterator[tuple[str, Features, str]]:
    unnoticed = {mark for mark in example.marks if mark.label == "more" or mark.flag == "?"}
    for anchor in anchors.things:
        mark, features = example.mark_on(anchor, (*marks.WORK, "dropped")), anchors.features(anchor, roles)
        yield "status", features, NONE if mark is None else "dropped" if mark.label == "dropped" else "work"
        if mark and mark.label != "dropped":
            unnoticed.discard(mark)
            yield from (("kind", features, mark.label), ("unsized", features, mark.flag))
    for clause in anchors.clauses:
        has_more = any(clause.start <= mark.end - 1 < clause.end for mark in unnoticed)
        yield "more", anchors.features(clause, roles), "more" if has_more else NONE


def train(examples: Iterable[Example]) -> dict[str, _Classifier]:
    rows: dict[str, list[tuple[Features, str]]] = defaultdict(list)
    for example in examples:
        for question, features, label in lessons(example):
            rows[question].append((features, label))
    return {question: _fitted(each) for question, each in rows.items()}


def _save(folder: Path) -> None:
    classifiers = train(marks.load_examples())
    for question, classifier in classifiers.items():
        np.save(folder / f"{question}.npy", classifier.weights)
    words = {question: [each.names, each.labels] for question, each in classifiers.items()}
    (folder / "words.json").write_text(json.dumps(words))


def _load(folder: Path) -> dict[str, _Classifier]:
    words = json.loads((folder / "words.json").read_text())
    return {
        q: _Classifier(names, labels, np.load(folder / f"{q}.npy")) for q, (names, labels) in words.items()
    }


class Tagger:
    def __init__(self, classifiers: dict[str, _Classifier]) -> None:
        self._classifiers = classifiers

    @classmethod
    def cached(cls, cache_dir: Path) -> "Tagger":
        """Trained when first needed, and kept as plain arrays."""
        code = [Path(__file__).with_name(f"{name}.py") for name in _TRAINED_FROM]
        vocabulary = [data_path("knowledge", "vocabulary", f"{name}.yaml") for name in _VOCABULARY]
        inputs = [*marks.marked_files(), *(file.read_bytes() for file in (*code, *vocabulary))]
        return cls(cached_folder(cache_dir, "tagger", inputs, _save, _load))

    def tag(self, message: Message) -> Tagged:
        anchors, ask = Anchors(message), self._ask
        around = [anchors.features(anchor) for anchor in anchors.figures]
        figures = tuple(
            Figure(anchor, ask("role", features), anchor.quantity, ask("inside", features)["inside"])
            for anchor, features in zip(anchors.figures, around, strict=True)
            if anchor.quantity
        )
        roles = [figure.role.best for figure in figures]
        whole = anchors.features(anchors.whole, roles)
        return Tagged(
            message,
            figures,
            tuple(self._mention(anchor, anchors.features(anchor, roles)) for anchor in anchors.things),
            tuple(ask("circumstance", anchors.features(anchor)) for anchor in anchors.circumstances),
            max(ask("more", anchors.features(clause, roles))["more"] for clause in anchors.clauses),
            Odds({tag: ask(tag, whole)[tag] for tag in marks.TAGS}),
        )

    def _mention(self, anchor: Anchor, features: Features) -> Mention:
        status, kind, unsized = (self._ask(question, features) for question in ("status", "kind", "unsized"))
        return Mention(anchor, status, kind, unsized["?"])

    def _ask(self, question: str, features: Features) -> Odds:
        return self._classifiers[question].odds(features)
