"""Score a message for every label, from its embedding, its terms and the answers before it."""

import json
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from assistant.law import data_path
from assistant.law.subjects import load_subjects, subject_of
from assistant.reading import packing
from assistant.reading.examples import Example, Setting, load_examples
from assistant.reading.labels import Said, load_labels, relations, routes_of_labels, same_answers
from assistant.reading.odds import Odds
from assistant.reading.routes import DECLINED
from assistant.reading.terms import VOCABULARY, Terms, terms_in
from assistant.reading.text import masked, normalise
from assistant.retrieval import Embedder, Progress, Vectors, cached_folder, cached_vectors, part_of

MEANING = 4.0  # the length of the sentence vector, beside the terms'
_NEXT_TO_NONE = 1e-300
_COMMON = 3  # uses in the examples that make a word familiar
_TRAINED_FROM = ("router", "router_training", "terms", "labels", "packing", "text")


@dataclass(frozen=True)
class Routed:
    routes: Odds
    within: NDArray[np.float64]  # each label's share of its route
    vector: Vectors
    is_unfamiliar: bool  # it has a word that questions on our subject seldom use


class Router:
    """Trained when first needed and kept as plain arrays."""

    def __init__(self, cache_dir: Path, embedder: Embedder, progress: Progress | None = None) -> None:
        self._embedder, examples = embedder, load_examples()
        cached_folder(
            cache_dir,
            "router",
            [embedder.weights_digest(), *_sources(examples)],
            lambda folder: _train(folder, examples, cache_dir, embedder, progress),
            self._load,
        )

    def _load(self, folder: Path) -> None:
        self._arrays, words = packing.load(folder)
        self._terms, self.familiar = Terms(words["terms"], self._arrays["rarities"]), set(words["familiar"])

    def vector(self, text: str) -> Vectors:
        return self._embedder.begin(masked(text))()

    def begin(self, text: str) -> Callable[[Said], Routed]:
        """Start to embed a normalised text, and give what scores it after any answers."""
        text = masked(text)
        vector = self._embedder.begin(text)
        return lambda said: self._routed(text, vector(), said)

    def _routed(self, text: str, vector: Vectors, said: Said) -> Routed:
        arrays, (rows, shares) = self._arrays, self._terms.weighed(terms_in(text))
        message = np.concatenate([MEANING * vector, shares @ arrays["terms"][rows]])
        scores = (
            arrays["weights"] @ message
            + arrays["bias"]
            + (arrays["gates"] @ message + arrays["gate_bias"]) @ relations(said)
            + arrays["following"] @ arrays["before"][load_labels()[said[-1]] if said else -1]
        )
        odds = _with_acts_joined(softmax(scores.astype(np.float64)), said)
        routes, route_of = routes_of_labels()
        by_route = np.bincount(route_of, odds)
        return Routed(
            Odds(zip(routes, by_route.tolist(), strict=True)),
            odds / np.maximum(by_route[route_of], _NEXT_TO_NONE),
            vector,
            not self.familiar.issuperset(re.findall("[a-z]+", text)),
        )


def _with_acts_joined(odds: NDArray[np.float64], said: Said) -> NDArray[np.float64]:
    """An act and the link that it gives are one answer, so the likelier of the two takes both shares."""
    for pair in same_answers(subject_of(said[-1])).items() if said else ():
        lesser, greater = sorted((load_labels()[label] for label in pair), key=odds.__getitem__)
        odds[lesser], odds[greater] = 0, odds[lesser] + odds[greater]
    return odds


def _train(
    folder: Path, examples: list[Example], cache_dir: Path, embedder: Embedder, progress: Progress | None
) -> None:
    from assistant.reading.router_training import Lesson, trained

    texts = [masked(normalise(example.text)) for example in examples]
    reading = part_of(progress, 0, 0.7, "Learning to read questions")
    vectors = MEANING * cached_vectors(cache_dir, "router", embedder, texts, reading)
    found = [terms_in(text) for text in texts]
    terms = Terms.used_in(found)
    lessons = list(map(Lesson, examples, vectors, map(terms.weighed, found)))
    arrays = trained(lessons, len(terms.names)) | {"rarities": terms.rarities}
    packing.save(folder, arrays, {"terms": terms.names, "familiar": _familiar(examples, texts)})


def _familiar(examples: list[Example], texts: list[str]) -> list[str]:
    """The conversations are left out, since they are typed with slips."""
    ours, everywhere = Counter[str](), Counter[str]()
    for example, text in zip(examples, texts, strict=True):
        words = re.findall("[a-z]+", text) if example.setting is not Setting.KNOWN else []
        everywhere.update(words)
        ours.update(words if subject_of(example.labels[0]) not in DECLINED else [])
    return [word for word, uses in ours.items() if uses >= _COMMON and uses > everywhere[word] / 3]


def _sources(examples: list[Example]) -> list[str]:
    """Everything that training reads: the examples, how subjects are linked, and the code and words used."""
    links = [
        (name, each.next, each.related, each.borrows, each.acts, same_answers(name))
        for name, each in load_subjects().items()
    ]
    files = [
        *(data_path("knowledge", "vocabulary", f"{name}.yaml") for name in VOCABULARY),
        *(Path(__file__).with_name(f"{name}.py") for name in _TRAINED_FROM),
    ]
    return [json.dumps([examples, links, load_labels()]), *(file.read_text("utf-8") for file in files)]
