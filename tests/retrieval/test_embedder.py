import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from langchain_core.embeddings import Embeddings

from assistant.retrieval import load_embedder
from assistant.retrieval.model import open_model
from assistant.settings import Settings

TEXTS = [f"{'mud on the road ' * (number * 7 % 23)}{number}" for number in range(50)]


def test_gives_the_vectors_of_sentence_transformers_in_order_and_quietly(embedder, capfd):
    expected = open_model(Settings().embedding_model).encode(
        TEXTS, normalize_embeddings=True, show_progress_bar=False
    )
    done = []
    vectors = embedder.encode(TEXTS, lambda share, _: done.append(share))
    assert vectors.dtype == np.float32
    np.testing.assert_allclose(vectors, expected, atol=1e-5)
    assert done == sorted(done) and done[-1] == 1
    assert capfd.readouterr() == ("", "")


def test_a_crowd_each_gets_its_own_vector(embedder):
    with ThreadPoolExecutor(25) as crowd:
        vectors = list(crowd.map(embedder.embed_query, TEXTS))
    np.testing.assert_allclose(vectors, embedder.encode(TEXTS), atol=1e-5)


def test_odd_texts_are_embedded(embedder):
    vectors = embedder.encode(["", "\x00", "\ud83d", "🌧" * 500, "x " * 5000, "photo.png"])
    np.testing.assert_allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-5)
    assert embedder.encode([]).shape == (0, vectors.shape[1])


def test_a_process_has_one_copy(embedder):
    assert isinstance(embedder, Embeddings)
    assert load_embedder(Settings().embedding_model) is embedder


def test_importing_the_package_loads_no_heavy_library():
    script = "import sys, assistant.retrieval; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert not loaded & {"torch", "numpy", "chromadb", "langchain_core", "langsmith", "huggingface_hub"}
