"""A local server that speaks each provider's protocol, so that the real clients are tested."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from assistant.dialogue.answer import Answer
from assistant.law import load_ordinance, load_summaries
from assistant.llm import Reworder
from assistant.retrieval import load_embedder
from assistant.settings import Settings


class ModelServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.reply = {}  # what the model says: JSON, or a string as it stands
        self.status = 200
        self.body = None  # replaces the whole response
        self.drips = False
        self.stalls = False
        self.closing = threading.Event()
        self.abandoned = threading.Event()

    def says(self, *pairs):
        self.reply = {"sentences": [{"clause": clause, "text": text} for clause, text in pairs]}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(request)
        if server.stalls:
            server.closing.wait()
            return
        body = server.body or json.dumps(self.envelope(request)).encode()
        self.send_response(server.status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        with suppress(OSError):
            while server.drips and not server.closing.wait(0.02):
                self.wfile.write(b" ")
            self.wfile.write(body)
            return
        server.abandoned.set()

    def envelope(self, request):
        reply = self.server.reply
        if self.server.status != 200:
            return {"error": {"message": f"Refused: {self.headers}"}}  # echoes the key, as real servers do
        message = {"role": "assistant", "content": reply if isinstance(reply, str) else json.dumps(reply)}
        if self.path == "/api/chat":
            return {"model": "m", "message": message, "done": True, "done_reason": "stop"}
        if self.path == "/v1/messages":
            block = {"type": "text", "text": message["content"]}
            usage = {"input_tokens": 1, "output_tokens": 1}
            return {"id": "1", "type": "message", "role": "assistant", "content": [block], "usage": usage}
        return {
            "id": "1",
            "model": "m",
            "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
        }

    def log_message(self, *args):
        pass


@pytest.fixture(autouse=True)
def _no_keys(monkeypatch):
    for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "OLLAMA_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")


@pytest.fixture
def server():
    yield from _serving()


@pytest.fixture
def gateway():
    yield from _serving()


def _serving():
    with ModelServer() as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.closing.set()
        running.shutdown()


@pytest.fixture
def connect(server):
    def reworder(**changes):
        settings = Settings(**{"llm": "openai:m", "llm_url": server.url, "llm_timeout": 120} | changes)
        return Reworder(settings, lambda: load_embedder(settings.embedding_model))

    return reworder


@pytest.fixture
def passage():
    def answer(*clause_ids, **changes):
        text = load_summaries()[clause_ids[0]].summary
        citations = tuple(map(load_ordinance().cite, clause_ids))
        return Answer(**{"kind": "passage", "text": text, "citations": citations} | changes)

    return answer


@pytest.fixture
def logged(caplog):
    return lambda: [record.getMessage() for record in caplog.records if record.name == "assistant.llm"]
