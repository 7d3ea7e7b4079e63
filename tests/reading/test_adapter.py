import random

import numpy as np
import pytest

from assistant import Settings
from assistant.reading import marks
from assistant.reading.adapter import Adapter
from assistant.reading.odds import Odds
from assistant.reading.spans import Span
from assistant.reading.tagger import lessons
from assistant.retrieval import load_embedder


@pytest.fixture(scope="module")
def embedder():
    return load_embedder(Settings().embedding_model)


def role_of_the_size(adapter, text):
    start = text.index("9,000 sq ft")
    return adapter.read(text).odds("role", Span(start, start + len("9,000 sq ft")))


def test_a_label_that_either_reader_favours_stays_in_doubt():
    odds = Odds(lot=0.99, dug=0.01).checked_by(Odds(lot=0.01, dug=0.99), 0.5)
    assert odds == pytest.approx({"lot": 0.5, "dug": 0.5})


def test_a_label_that_the_adapter_never_learnt_keeps_its_odds():
    odds = Odds(old=0.2, new=0.8)
    assert odds.checked_by(Odds(old=0.2), 0.5) == pytest.approx(odds)
    assert odds.checked_by(Odds(), 0.5) == odds


@pytest.mark.slow
def test_the_file_gives_back_what_it_was_taught(embedder):
    adapter, files = Adapter(embedder), marks.marked_files(*marks.FOLDERS)
    lines = "\n".join(file.read_text(encoding="utf-8") for file in files).splitlines()
    examples = [marks.parse_example(line) for line in random.Random(0).sample(lines, 150) if line.strip()]
    right = [
        opinion.odds("role", lesson.anchor).best == lesson.label
        for example in examples
        for opinion in [adapter.read(example.message.text)]
        for lesson in lessons(example)
        if lesson.question == "role"
    ]
    assert sum(right) / len(right) > 0.9


@pytest.mark.slow
def test_it_was_trained_on_the_labels_that_the_examples_use(embedder):
    opinion = Adapter(embedder).read("is there a fee?")
    assert set(opinion.heads["role"].labels) == {"", *marks.ROLES}
    assert set(opinion.heads["kind"].labels) == set(marks.WORK)
    assert set(opinion.heads["event"].labels) == {"", *marks.EVENTS}


@pytest.mark.slow
def test_it_has_no_opinion_beyond_the_last_token_or_under_another_model(embedder, monkeypatch):
    assert not role_of_the_size(Adapter(embedder), "a b " * 300 + "9,000 sq ft")
    monkeypatch.setattr(embedder, "weights_digest", lambda: "another model")
    assert not role_of_the_size(Adapter(embedder), "grading 9,000 sq ft")


@pytest.mark.slow
def test_it_leaves_the_search_vectors_as_they_were(embedder):
    before = embedder.encode(["silt fence"])
    Adapter(embedder)
    assert np.array_equal(embedder.encode(["silt fence"]), before)
