"""Give the odds that some words are about each part of the project so far, or about a new one.

A logistic regression scores each candidate, trained from the marked conversations.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from math import log2
from pathlib import Path

import numpy as np

from assistant.case import Case, Part
from assistant.law import data_path, load_figures
from assistant.reading import marks, packing
from assistant.reading.anchors import Anchor, Anchors, Features, stem
from assistant.reading.context import Context
from assistant.reading.naming import name_words, same_name, wording_at
from assistant.reading.odds import NONE, Odds
from assistant.reading.tagger import Tagged
from assistant.reading.told import Told, has_figures
from assistant.retrieval import cached_folder

NEW, WITHIN, ALL = "new", "within", "all"  # a further part; one inside those listed; all the ground
_LIKENESS = 0.5  # its weight beside the words', since each is crossed four ways
_UNLIKE = 9  # doublings apart, where there are no two figures to compare
_TRAINED_FROM = ("linker", "linker_training", "anchors", "naming", "packing")


@dataclass(frozen=True)
class Reference:
    told: Told
    tagged: Tagged
    context: Context
    changed: Collection[int]  # the parts that earlier words of this message were about

    @property
    def case(self) -> Case:
        return self.context.case

    def candidates(self) -> dict[str, Features]:
        """By a part's id, or by NEW, WITHIN, ALL or NONE."""
        others = [] if self.told.act else [NEW, ALL if has_figures(self.told) else WITHIN]
        listed = [*dict.fromkeys(map(_state, self.case.parts)), *self._echoes()]
        found = {
            name: self._crossed(name, [f"beside {state}" for state in listed]) for name in (NONE, *others)
        }
        return found | {
            str(part.id): self._crossed(_state(part), self._likeness(part)) for part in self.case.parts
        }

    def _echoes(self) -> list[str]:
        """A figure may only repeat the sum so far, or one of the rules' own."""
        sizes = {"sum": sum(part.size.low for part in self.case.work)}
        sizes |= {name: figure.amount for name, figure in load_figures() if figure.unit == "sq ft"}
        return [name for name, size in sizes.items() if size and size == self.told.size.low]

    def _crossed(self, state: str, likeness: list[str]) -> Features:
        told = self.told
        act = told.act or ("size" if has_figures(told) else "work" if told.at else "more")
        shape = f"{act} {_shape(told)} {told.is_a_number}"
        found = {f"{act}>{state} {name}": weight for name, weight in self._words.items()}
        prefixes = ("", act, f"{act}>{state}", f"{shape}>{state}")
        found |= {f"{prefix}:{name}": _LIKENESS for prefix in prefixes for name in ("", *likeness)}
        return found | {
            f"{tag}:{name}": _LIKENESS * share for tag, share in self.tagged.tags.items() for name in likeness
        }

    @cached_property
    def _words(self) -> Features:
        """The words of the clause, and what the tagger made of them."""
        tagged, told, anchors = self.tagged, self.told, Anchors(self.tagged.message)
        clause = tagged.message.clause(told.at.start) if told.at else anchors.whole
        found = anchors.features(Anchor(clause.start, clause.end, "clause"))
        found = {name: weight / 2 for name, weight in found.items()}
        opinions = [tagged.tags]
        opinions += [each.role for each in tagged.figures if told.at and each.anchor.start == told.at.start]
        opinions += [
            Odds(each.status, unsized=each.unsized) for each in tagged.mentions if each.anchor == told.at
        ]
        found |= {
            f"odds {label}": share for odds in opinions for label, share in odds.items() if share > 0.02
        }
        plain = [
            told.kind,
            f"named={bool(told.name)}",
            f"inside={told.in_total}",
            f"asks={tagged.message.asks}",
        ]
        return found | dict.fromkeys([*plain, f"after {min(len(self.changed), 2)} changes"], 1.0)

    def _wording_of(self, part: Part) -> frozenset[str]:
        """A part that came from a form or a link has only its name."""
        return self.context.wordings.get(part.id, frozenset()) | {*map(stem, name_words(part.name))}

    def _likeness(self, part: Part) -> list[str]:
        told, message = self.told, self.tagged.message
        clause = message.clause(told.at.start) if told.at else message.whole
        alike = [each for each in self.case.parts if _state(each) == _state(part)]
        figures = {
            size.low
            for each in message.quantities
            for size in (each.value, *(each.sides or ()))
            if not (told.at and told.at.start == each.start)
        }
        names = f"names {bool(told.name)} {bool(part.name)} share {min(same_name(told.name, part), 2)}"
        names += f" differ {bool(name_words(told.name) - name_words(part.name))}"
        words = wording_at(self.tagged, told.at)
        shared = words & self._wording_of(part)
        its_own = shared.difference(*(self._wording_of(each) for each in self.case.parts if each is not part))
        is_named = any(words & self._wording_of(each) for each in self.case.parts)
        is_closest = part is min(self.case.parts, key=lambda each: abs(_apart(told, each)))
        return [
            f"closest {is_closest} focus {part.id == self.context.focus} any named {is_named}",
            f"closest {is_closest}",
            f"any named {is_named} this {bool(shared)} focus {part.id == self.context.focus}",
            f"apart {min(int(2 * abs(_apart(told, part))), 3)}",
            f"words {min(len(shared), 3)}",
            f"own words {min(len(its_own), 2)} among several {len(self.case.work) > 1}",
            names,
            f"{names} same kind {told.kind is part.kind}",
            f"in the clause {bool(same_name(message.words[clause.start : clause.end], part))}",
            f"in the message {bool(same_name(message.words, part))}",
            f"kinds {told.kind} {part.kind}",
            f"grounds {told.kind == 'unplaced' or told.about.ground} {part.about.ground} {_shape(part)}",
            f"quoted {any(size.low in figures for size in (part.given, part.length, part.width) if size)}",
            f"same size {told.size == part.size} ratio {round(max(-2, min(2, _apart(told, part))))}",
            f"shares a side {bool({told.length, told.width} & {part.length, part.width} - {None})}",
            f"focus {part.id == self.context.focus} last {part is self.case.parts[-1]}",
            f"last {part is alike[-1]} of {min(len(alike), 3)}",
            f"changed {part.id in self.changed}",
            f"several {part.count > 1}",
        ]


def _shape(part: Part) -> str:
    sides = sum(map(bool, (part.length, part.width)))
    return "area" if part.area else ("none", "side", "sides")[sides]


def _state(part: Part) -> str:
    if not part.is_work:
        return part.kind
    if has_figures(part):
        return "sized" if part.size.is_known else "half"
    return "covered" if part.in_total else "open"


def _apart(new: Told, old: Part) -> float:
    """In doublings, from the new figure to the nearest of the old that it could stand for."""
    side = None if new.size.is_known else new.length or new.width
    sides = [old.length, old.width] if side or new.is_a_number else []
    olds = [each.low for each in (*sides, None if side else old.size) if each and each.low]
    figure = (side or new.size).low
    return min((log2(figure / each) for each in olds if figure), key=abs, default=_UNLIKE)


Link = Callable[[Reference], Odds]


@dataclass(frozen=True)
class Linker:
    weights: dict[str, float]

    @classmethod
    def cached(cls, cache_dir: Path) -> "Linker":
        """Trained when first needed, and kept as a plain array."""
        code = [Path(__file__).with_name(f"{name}.py") for name in _TRAINED_FROM]
        files = (*marks.marked_files("projects"), *code, data_path("knowledge", "vocabulary", "hints.yaml"))
        return cls(cached_folder(cache_dir, "linker", [f.read_text("utf-8") for f in files], _save, _load))

    def __call__(self, reference: Reference) -> Odds:
        candidates = reference.candidates()
        scores = [
            sum(self.weights.get(name, 0) * value for name, value in features.items())
            for features in candidates.values()
        ]
        return Odds.from_scores([*candidates], np.array(scores))


def _save(folder: Path) -> None:
    from assistant.reading.linker_training import trained

    weights = trained()
    packing.save(folder, {"weights": np.array([*weights.values()], np.float32)}, {"names": [*weights]})


def _load(folder: Path) -> dict[str, float]:
    arrays, words = packing.load(folder)
    return dict(zip(words["names"], arrays["weights"].tolist(), strict=True))
