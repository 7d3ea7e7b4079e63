import socket

import pytest

from assistant.retrieval import Library, load_embedder
from assistant.settings import Settings


@pytest.fixture(scope="session")
def embedder():
    return load_embedder(Settings().embedding_model)


@pytest.fixture(scope="session")
def library(embedder):
    return Library(Settings(), embedder)


@pytest.fixture
def closed_port():
    """Held but not listening, so that nothing else can answer on it."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def silent_port():
    """Takes connections and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server.getsockname()[1]
