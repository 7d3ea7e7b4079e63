import numpy as np
import pytest

from assistant.retrieval import cached_vectors


@pytest.fixture
def embedded(embedder, monkeypatch):
    texts, encode = [], embedder.encode
    monkeypatch.setattr(embedder, "encode", lambda new, progress=None: texts.extend(new) or encode(new))
    return texts


def test_only_new_texts_are_embedded_whichever_set_holds_the_rest(embedder, embedded, tmp_path):
    first = cached_vectors(tmp_path, "one", embedder, ["mud", "silt", "mud"])
    cached_vectors(tmp_path, "one", embedder, ["mud", "sod"])
    other = cached_vectors(tmp_path, "two", embedder, ["Silt", "rain", "mud"])
    assert embedded == ["mud", "silt", "sod", "rain"]
    np.testing.assert_array_equal(other[[2, 0]], first[:2])


def test_another_model_shares_nothing(embedder, embedded, tmp_path, monkeypatch):
    cached_vectors(tmp_path, "one", embedder, ["mud"])
    monkeypatch.setattr(embedder, "name", "the same name@another commit")
    cached_vectors(tmp_path, "one", embedder, ["mud"])
    assert embedded == ["mud", "mud"]


def test_a_damaged_set_is_not_reused(embedder, embedded, tmp_path):
    cached_vectors(tmp_path, "one", embedder, ["mud"])
    next(tmp_path.rglob("*.npz")).write_bytes(b"damaged")
    cached_vectors(tmp_path, "two", embedder, ["mud"])
    assert embedded == ["mud", "mud"]
