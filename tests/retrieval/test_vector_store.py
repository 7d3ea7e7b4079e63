"""Against a real Chroma server on loopback."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import chromadb
import numpy as np
import pytest

from assistant.retrieval import Library, vector_store
from assistant.retrieval.vector_store import ServerStore
from assistant.settings import Settings

TEXTS = [str(row) for row in range(1200)]
VECTORS = np.random.default_rng(0).normal(size=(len(TEXTS), 16)).astype(np.float32)

# Waits for its input to close, so that two can be set off at the same moment.
REPLICA = """
import sys
import numpy as np
from assistant.retrieval.vector_store import ServerStore

vectors = np.random.default_rng(0).normal(size=(1200, 16)).astype(np.float32)
print("ready", flush=True)
sys.stdin.read()
store = ServerStore(sys.argv[1], [str(row) for row in range(1200)], vectors, "replicas")
print([*store.nearest(vectors[0], 1)], [*store.nearest(vectors[-1], 1)])
"""


def eventually(condition):
    for _ in range(600):
        with suppress(Exception):
            if result := condition():
                return result
        time.sleep(0.05)
    pytest.fail("it never happened")


def free_url():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return f"http://127.0.0.1:{probe.getsockname()[1]}"


@contextmanager
def chroma_server(url, folder):
    chroma = Path(sys.executable).with_name("chroma")
    command = [chroma, "run", "--host", "127.0.0.1", "--port", url.rpartition(":")[2], "--path", folder]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            yield eventually(lambda: chromadb.HttpClient(url))
        finally:
            process.kill()


@pytest.fixture
def server(tmp_path):
    url = free_url()
    with chroma_server(url, tmp_path) as client:
        yield url, client


def sizes(client):
    return [collection.count() for collection in client.list_collections()]


@pytest.mark.filterwarnings("ignore:legacy embedding function")
def test_the_library_answers_alike_from_a_server(server, library, embedder, caplog):
    url, client = server
    question = "Who cleans the mud off the road?"
    shared = Library(Settings(chroma_url=url), embedder)
    assert [hit.id for hit in shared.invoke(question)[:3]] == [hit.id for hit in library.invoke(question)[:3]]
    assert [each.configuration["hnsw"]["space"] for each in client.list_collections()] == ["cosine"]
    assert caplog.text == ""


def test_replicas_that_start_together_share_one_whole_collection(server):
    url, client = server
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    command = [sys.executable, "-c", REPLICA, url]
    with subprocess.Popen(command, **pipes) as first, subprocess.Popen(command, **pipes) as second:
        assert first.stdout.readline() == second.stdout.readline() == "ready\n"
        first.stdin.close()
        second.stdin.close()
        assert first.stdout.read() == second.stdout.read() == "[0] [1199]\n"
    assert sizes(client) == [len(TEXTS)]


def test_a_half_built_collection_is_completed_before_it_is_read(server, caplog):
    url, client = server
    ServerStore(url, TEXTS, VECTORS, "model")
    client.list_collections()[0].delete(ids=TEXTS[500:])
    assert list(ServerStore(url, TEXTS, VECTORS, "model").nearest(VECTORS[-1], 1)) == [1199]
    assert caplog.text == ""


@pytest.mark.parametrize("port", ["closed_port", "silent_port"])
def test_a_server_that_is_down_at_the_start_is_reported_and_stood_in_for(request, port, caplog, monkeypatch):
    monkeypatch.setattr(vector_store, "CONNECT_SECONDS", 0.3)
    store = ServerStore(f"http://127.0.0.1:{request.getfixturevalue(port)}", TEXTS, VECTORS, "model")
    assert list(store.nearest(VECTORS[7], 1)) == [7]
    assert "(ASSISTANT_CHROMA_URL) cannot be used" in caplog.text


def test_a_server_that_dies_and_comes_back_empty_is_filled_again(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(vector_store, "RETRY_SECONDS", 0)
    url = free_url()
    with chroma_server(url, tmp_path / "first"):
        store = ServerStore(url, TEXTS, VECTORS, "model")
    assert list(store.nearest(VECTORS[7], 1)) == [7]
    assert "cannot be used" in caplog.text
    with chroma_server(url, tmp_path / "second") as client:
        assert list(store.nearest(VECTORS[8], 1)) == [8]
        assert eventually(lambda: sizes(client) == [len(TEXTS)])


def test_an_address_without_a_scheme_is_refused():
    with pytest.raises(ValueError, match="ASSISTANT_CHROMA_URL must be"):
        ServerStore("127.0.0.1:8000", TEXTS, VECTORS, "model")
