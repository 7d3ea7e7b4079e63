"""Train the linker, by replaying each marked conversation."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from sklearn.feature_extraction import DictVectorizer

from assistant.case import Kind, Part, apply
from assistant.reading import marks, tagger
from assistant.reading.adapter import Opinion
from assistant.reading.anchors import Features
from assistant.reading.context import Context, focus_after
from assistant.reading.linker import ALL, NEW, WITHIN, Reference
from assistant.reading.marks import Example, Mark
from assistant.reading.odds import NONE, Odds
from assistant.reading.revising import Revision
from assistant.reading.tagger import Tagger
from assistant.reading.told import Told, has_figures

_PENALTY = 1.5  # on the squared weights
_LEAST_USES, _LEAST_WEIGHT = 3, 0.005
_PIECES = {Kind.TOTAL: ALL, Kind.NEW_SURFACE: "hard", Kind.LOT: "lot"}
_OF_A_PART = (*marks.SIZE_ROLES, *marks.WORK)


class Lesson(NamedTuple):
    candidates: list[Features]
    right: list[bool]


@dataclass
class Teacher:
    """Links as the marks do, and keeps each choice as a lesson."""

    example: Example
    pieces: dict[int, str]  # by the part's id
    lessons: list[Lesson] = field(default_factory=list)

    def mark_of(self, told: Told) -> Mark | None:
        if not (told.at or told.act):
            return next(
                (mark for mark in self.example.marks if mark.flag == "?" or mark.label == "more"), None
            )
        labels = (told.act,) if told.act else _OF_A_PART
        return self.example.mark_on(told.at or self.example.message.whole, labels)

    def __call__(self, reference: Reference) -> Odds:
        candidates, right = reference.candidates(), self._right(reference)
        if right[-1] in candidates:
            self.lessons.append(Lesson([*candidates.values()], [name in right for name in candidates]))
        return Odds({right[-1]: 1.0})

    def _right(self, reference: Reference) -> list[str]:
        """A piece may be several parts, as a garden and its digging are. The one with a size comes last."""
        told, mark = reference.told, self.mark_of(reference.told)
        if told.act == "change" and not mark and "relative" in self.example.tags:
            mark = next((each for each in self.example.marks if each.piece), None)
        if mark is None:
            return [NONE]
        parts = [part for part in reference.case.parts if mark.piece and self._piece(part) == mark.piece]
        if parts:
            return [str(part.id) for part in sorted(parts, key=has_figures)]
        if told.act or has_figures(told):
            return [NONE if told.act else ALL if mark.piece == ALL else NEW]
        return [NEW if mark.flag == "?" or mark.label == "more" else WITHIN]

    def _piece(self, part: Part) -> str | None:
        return _PIECES.get(part.kind) or self.pieces.get(part.id)


def replayed(conversation: list[Example], rough: Tagger | None) -> Iterator[tuple[Context, list[Lesson]]]:
    """The context after each turn. The lessons come from the marks, and from a tagger's reading too."""
    context, pieces = Context(), dict[int, str]()
    for example in conversation:
        context = Context() if "new" in example.tags else context
        teacher = Teacher(example, pieces)
        if rough:
            Revision(rough.tag(example.message, Opinion()), context, teacher).read()
        revision = Revision(tagger.as_marked(example), context, teacher)
        revision.read()
        case = apply(context.case, revision.commands)
        for part in case.parts:
            if part.id > context.case.last_id and isinstance(part, Told):
                mark = teacher.mark_of(part)
                pieces[part.id] = mark.piece if mark else ""
        focus, wordings = focus_after(context.case, case), {**context.wordings, **revision.wordings}
        after = Context(case, focus=focus or context.focus, wordings=wordings)
        yield after, teacher.lessons
        context = replace(context, focus=after.focus) if "whatif" in example.tags else after


def fitted(lessons: Iterable[Lesson]) -> dict[str, float]:
    """The weights that make the right candidates likeliest among their own rivals."""
    taught, vectorizer = list(lessons), DictVectorizer(sort=False)
    table = vectorizer.fit_transform(features for each in taught for features in each.candidates)
    shared = np.flatnonzero(table.getnnz(axis=0) >= _LEAST_USES)
    table, is_right = table[:, shared], np.concatenate([each.right for each in taught])
    lesson_of = np.repeat(np.arange(len(taught)), [len(each.right) for each in taught])

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        shares = np.exp(table @ weights)
        whole, right = np.bincount(lesson_of, shares), np.bincount(lesson_of, shares * is_right)
        slopes = shares / whole[lesson_of] - shares * is_right / right[lesson_of]
        return np.log(
            whole / right
        ).sum() + _PENALTY / 2 * weights @ weights, slopes @ table + _PENALTY * weights

    weights = minimize(loss, np.zeros(len(shared)), jac=True, method="L-BFGS-B", options={"maxiter": 300}).x
    names = (vectorizer.feature_names_[column] for column in shared)
    return {name: weight for name, weight in zip(names, weights, strict=True) if abs(weight) > _LEAST_WEIGHT}


def trained() -> dict[str, float]:
    """The conversations are read by a tagger that has not seen them, to learn how far to trust one."""
    rough = Tagger(tagger.train(marks.load_examples(["marked", "dated"])))
    conversations = marks.conversations_in(marks.marked_files("projects"))
    return fitted(
        lesson for each in conversations for _, lessons in replayed(each, rough) for lesson in lessons
    )
