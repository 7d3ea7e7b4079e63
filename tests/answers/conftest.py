import pytest

from assistant.dialogue.subjects import Subjects
from assistant.reading.text import masked, normalise
from assistant.retrieval import load_embedder
from assistant.settings import Settings


@pytest.fixture(scope="session")
def embedder(_session_settings):
    return load_embedder(Settings().embedding_model)


@pytest.fixture(scope="session")
def subjects(embedder):
    return Subjects(embedder, Settings().cache_dir)


@pytest.fixture(scope="session")
def vector_of(embedder):
    return lambda text: embedder.encode([masked(normalise(text))])[0]
