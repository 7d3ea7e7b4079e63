"""Downloads, against a stand-in for the hub on loopback."""

import hashlib
import shutil
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from huggingface_hub import constants, hf_api, try_to_load_from_cache

from assistant.retrieval import ModelUnavailable, model

NAME = "village/search-model"


@pytest.fixture
def model_folder(embedder):
    name, commit = embedder.name.split("@")
    return Path(try_to_load_from_cache(name, "config.json", revision=commit)).parent


@pytest.fixture
def use_hub(model_folder, monkeypatch, tmp_path):
    """Point the hub's client at a port, with nothing downloaded yet."""

    def use(port):
        endpoint = f"http://127.0.0.1:{port}"
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, endpoint)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", endpoint)
        monkeypatch.setattr(hf_api.api, "endpoint", endpoint)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(model, "HUB_ANSWER_SECONDS", 1)

    return use


@pytest.fixture
def slow_hub(model_folder):
    """Sends the weights in pieces, over more than the time that the hub has to answer."""

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.server.requests.append(self.path)
            name = self.path.partition("/resolve/")[2].partition("/")[2]
            path = model_folder / name
            self.send_response(200 if path.is_file() else 404)
            self.send_header("X-Repo-Commit", "a" * 40)
            self.send_header("ETag", hashlib.sha256(name.encode()).hexdigest())
            self.send_header("Content-Length", str(path.stat().st_size if path.is_file() else 0))
            if not path.is_file():
                self.send_header("X-Error-Code", "EntryNotFound")
            self.end_headers()
            return path

        def do_GET(self):
            if (path := self.do_HEAD()).is_file():
                with path.open("rb") as file:
                    self.wfile.write(file.read(10_000_000))
                    while piece := file.read(10_000_000):
                        time.sleep(0.2)
                        self.wfile.write(piece)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("port", ["closed_port", "silent_port"])
def test_an_unreachable_hub_gives_the_remedy(use_hub, request, port):
    use_hub(request.getfixturevalue(port))
    with pytest.raises(ModelUnavailable, match=r"Connect to the internet.*ASSISTANT_EMBEDDING_MODEL"):
        model.open_model(NAME)


def test_a_slow_download_finishes_quietly_and_the_hub_is_not_asked_again(use_hub, slow_hub, capfd):
    use_hub(slow_hub.server_port)
    model.open_model(NAME)
    assert any(path.endswith("model.safetensors") for path in slow_hub.requests)
    assert capfd.readouterr() == ("", "")
    slow_hub.requests.clear()
    model.open_model(NAME)
    assert slow_hub.requests == []


def test_an_interrupted_download_is_finished(use_hub, slow_hub, tmp_path):
    use_hub(slow_hub.server_port)
    model.open_model(NAME)
    for name in ("vocab.txt", "tokenizer.json"):
        next((tmp_path / "hub").rglob(name)).unlink()
    assert model.open_model(NAME).tokenizer.tokenize("mud") == ["mud"]


def test_a_folder_serves_without_the_hub_unless_it_is_incomplete(
    use_hub, closed_port, model_folder, tmp_path
):
    use_hub(closed_port)
    assert model.open_model(str(model_folder)).tokenizer.tokenize("mud") == ["mud"]
    partial = tmp_path / "partial"
    shutil.copytree(model_folder, partial, ignore=shutil.ignore_patterns("vocab.txt", "tokenizer.json"))
    with pytest.raises(ModelUnavailable):
        model.open_model(str(partial))


def test_the_default_model_is_pinned(embedder):
    name, commit = embedder.name.split("@")
    assert model.REVISIONS[name] == commit


def test_a_folder_is_known_by_its_contents(tmp_path):
    for folder, weights in (("first", b"1"), ("moved", b"1"), ("changed", b"2")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "model.safetensors").write_bytes(weights)
    first, moved, changed = (model.identity(str(tmp_path / name)) for name in ("first", "moved", "changed"))
    assert first == moved != changed
