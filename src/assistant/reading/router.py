"""Score a message for every route: a linear classifier over its embedding, its n-grams and its subjects."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.special import softmax
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.preprocessing import normalize

from assistant.law import data_path
from assistant.reading.routes import DECLINED, load_examples
from assistant.reading.text import masked, normalise
from assistant.reading.vocabulary import group, matches
from assistant.retrieval import Embedder, Progress, Vectors, cached_folder, cached_vectors, part_of

SHARPNESS = 3.2  # turns the classifier's margins into scores that add up to one
MEANING_WEIGHT = 1.5
_WEIGHTS = (1.0, 0.7, 0.5, 0.7, 0.5)  # letters, words, subjects, then the question's own words and subjects
NEIGHBOURS, NEIGHBOUR_WEIGHT = 4, 1.5  # each route is also scored by its few nearest examples
_VOCABULARY = ("subjects", "things")
_COMMON = 3  # uses in the examples that make a word familiar

_LETTERS = HashingVectorizer(
    analyzer="char_wb", ngram_range=(3, 5), n_features=2**15, binary=True, norm=None, alternate_sign=False
)
_WORDS = HashingVectorizer(
    token_pattern=r"\w+|[?$]",
    ngram_range=(1, 2),
    n_features=2**15,
    binary=True,
    norm=None,
    alternate_sign=False,
)


@dataclass(frozen=True)
class Routed:
    scores: dict[str, float]
    vector: Vectors
    foreign_words: frozenset[str]  # those that questions on our subject seldom use


def _question(text: str) -> str:
    """The sentences that ask, without the story around them."""
    sentences = re.split(r"(?<=[.?!;]) ", text)
    return " ".join([sentence for sentence in sentences if sentence.endswith("?")] or sentences[-1:])


def _subjects(texts: Sequence[str]) -> sparse.csr_matrix:
    columns = [(name, concept) for name in _VOCABULARY for concept in group(name)]
    found = {
        text: {(name, concept) for name in _VOCABULARY for concept, _ in matches(name, text)}
        for text in set(texts)
    }
    return sparse.csr_matrix([[float(column in found[text]) for column in columns] for text in texts])


def _counts(texts: Sequence[str]) -> list[sparse.csr_matrix]:
    questions = [_question(text) for text in texts]
    subjects = _subjects([*texts, *questions])  # together, since most texts are their own question
    return [
        _LETTERS.transform(texts),
        _WORDS.transform(texts),
        subjects[: len(texts)],
        _WORDS.transform(questions),
        subjects[len(texts) :],
    ]


def _features(
    vectors: Vectors, counts: list[sparse.csr_matrix], rarities: Sequence[Vectors]
) -> sparse.csr_matrix:
    blocks = [sparse.csr_matrix(vectors * MEANING_WEIGHT)]
    for block, rarity, weight in zip(counts, rarities, _WEIGHTS, strict=True):
        block.data *= rarity[block.indices]
        blocks.append(normalize(block, copy=False) * weight)
    return sparse.hstack(blocks, format="csr", dtype=np.float32)


def _train(folder: Path, cache_dir: Path, embedder: Embedder, progress: Progress | None) -> None:
    from sklearn.svm import LinearSVC

    written, routes = zip(*load_examples(), strict=True)
    texts = [masked(normalise(example)) for example in written]
    vectors = cached_vectors(
        cache_dir, "router", embedder, texts, part_of(progress, 0, 0.85, "Learning to read questions")
    )
    counts = _counts(texts)
    rarities = [
        (1 + np.log((1 + len(texts)) / (1 + block.getnnz(axis=0)))).astype(np.float32) for block in counts
    ]
    model = LinearSVC(C=0.4, tol=0.02, dual=True, random_state=0).fit(
        _features(vectors, counts, rarities), routes
    )
    np.savez(
        folder / "model.npz",
        *rarities,
        weights=model.coef_.T.astype(np.float32),
        vectors=vectors.astype(np.float16),
        labels=np.searchsorted(model.classes_, routes),
        bias=model.intercept_,
    )
    ours = Counter(
        word
        for text, route in zip(texts, routes, strict=True)
        if route not in DECLINED
        for word in re.findall("[a-z]+", text)
    )
    everywhere = Counter(word for text in texts for word in re.findall("[a-z]+", text))
    familiar = [word for word, uses in ours.items() if uses >= _COMMON and uses > everywhere[word] / 3]
    (folder / "words.json").write_text(json.dumps({"routes": list(model.classes_), "familiar": familiar}))


def _sources() -> list[str | bytes]:
    """Everything that training reads: the examples, and what turns them into features."""
    words = [data_path("knowledge", "vocabulary", f"{name}.yaml") for name in _VOCABULARY]
    files = [*words, Path(__file__), Path(__file__).with_name("text.py")]
    return [json.dumps(load_examples()), *(file.read_bytes() for file in files)]


class Router:
    """Trained when first needed and kept in the cache as plain arrays."""

    def __init__(self, cache_dir: Path, embedder: Embedder, progress: Progress | None = None) -> None:
        self._embedder = embedder
        cached_folder(
            cache_dir,
            "router",
            [embedder.name, *_sources()],
            lambda folder: _train(folder, cache_dir, embedder, progress),
            self._load,
        )

    def _load(self, folder: Path) -> None:
        with np.load(folder / "model.npz") as model:
            self._rarities = [model[f"arr_{block}"] for block in range(len(_WEIGHTS))]
            self._weights, self._bias = np.ascontiguousarray(model["weights"]), model["bias"]
            vectors, labels = model["vectors"].astype(np.float32), model["labels"]
        self._centre = vectors.mean(axis=0)
        self._examples = normalize(vectors - self._centre)[np.argsort(labels, kind="stable")]
        self._route_ends = np.cumsum(np.bincount(labels))[:-1]
        words = json.loads((folder / "words.json").read_text())
        self._routes, self.familiar = words["routes"], set(words["familiar"])

    def _nearness(self, vectors: Vectors) -> Vectors:
        cosines = np.einsum("ij,kj->ik", normalize(vectors - self._centre), self._examples)
        by_route = np.split(cosines, self._route_ends, axis=1)
        return np.stack([np.sort(each)[:, -NEIGHBOURS:].mean(axis=1) for each in by_route], axis=1)

    def route(self, texts: Sequence[str]) -> list[Routed]:
        """Each text is normalised already."""
        texts = [masked(text) for text in texts]
        vectors = self._embedder.encode(texts)
        margins = _features(vectors, _counts(texts), self._rarities) @ self._weights + self._bias
        scores = softmax(SHARPNESS * (margins + NEIGHBOUR_WEIGHT * self._nearness(vectors)), axis=1)
        return [
            Routed(
                dict(zip(self._routes, row.tolist(), strict=True)),
                vector,
                frozenset(re.findall("[a-z]+", text)) - self.familiar,
            )
            for row, vector, text in zip(scores, vectors, texts, strict=True)
        ]
