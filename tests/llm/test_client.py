import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

ENTRY = "1.permitting.5.h"
QUESTION = "Where do I keep the plan?"
KEEP = "The responsible party must keep a copy of the erosion control plan at the construction site."
KEY = "sk-made-up-for-this-test"


@pytest.fixture(params=["openai", "ollama", "anthropic"])
def llm(request):
    pytest.importorskip(f"langchain_{request.param}")
    return f"{request.param}:some-model:8b"


@pytest.fixture
def is_worded(server, passage):
    default = passage(ENTRY)
    server.says((ENTRY, KEEP))

    def ask(reworder):
        answer = reworder.reword(QUESTION, default)
        assert answer.ai_worded or answer == default
        return answer.ai_worded

    return ask


def test_a_local_server_needs_no_key(server, connect, is_worded, llm):
    assert is_worded(connect(llm=llm))
    [request] = server.requests
    assert request["model"] == "some-model:8b"
    assert QUESTION in str(request["messages"])


def test_a_langsmith_gateway_gets_nothing(server, gateway, connect, is_worded, monkeypatch):
    monkeypatch.setenv("LANGSMITH_GATEWAY", gateway.url)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)  # stands for the provider's usual address
    assert is_worded(connect(llm_url=None))
    assert gateway.requests == []


def test_the_schema_is_enforced_and_only_ollama_is_given_a_temperature(server, connect, is_worded, llm):
    assert is_worded(connect(llm=llm))
    [request] = server.requests
    assert "temperature" not in request
    match llm.partition(":")[0]:
        case "openai":
            assert request["response_format"]["json_schema"]["strict"] is True
        case "anthropic":
            assert "sentences" in request["output_config"]["format"]["schema"]["properties"]
        case _:
            assert "sentences" in request["format"]["properties"]
            assert request["options"]["temperature"] == 0


def test_threads_share_one_reworder(connect, is_worded):
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(is_worded, [connect()] * 4))


@pytest.mark.parametrize("status", [401, 429, 500])
def test_a_refusal_is_logged_once_without_the_key(
    server, connect, is_worded, logged, caplog, monkeypatch, llm, status
):
    for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
        monkeypatch.setenv(name, KEY)
    server.status = status
    assert not is_worded(connect(llm=llm))
    assert logged() == [f"Gave the default answer: the server answered HTTP {status}."]
    assert len(server.requests) == 1
    assert KEY not in caplog.text


def test_a_refused_connection(connect, is_worded, logged, llm):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert not is_worded(connect(llm=llm, llm_url=f"http://127.0.0.1:{deaf.getsockname()[1]}"))
    [line] = logged()
    assert "cannot be reached" in line


@pytest.mark.parametrize("fault", ["stalls", "drips"])
def test_the_time_limit_covers_the_whole_call(server, connect, is_worded, logged, llm, fault):
    assert is_worded(connect(llm=llm))  # so that the limit is not spent on imports
    setattr(server, fault, True)
    assert not is_worded(connect(llm=llm, llm_timeout=1))
    assert logged() == ["Gave the default answer: no reply within 1 s."]


def test_a_call_that_ran_out_of_time_is_hung_up(server, connect, is_worded):
    assert is_worded(connect())
    server.drips = True
    assert not is_worded(connect(llm_timeout=2))
    assert server.abandoned.wait(60)


@pytest.mark.parametrize(
    "reply", ["Sure! Keep it.", '{"sentences": [{"clause"', "null", [], {"sentences": [1]}]
)
def test_malformed_output(server, connect, is_worded, logged, llm, reply):
    server.reply = reply
    assert not is_worded(connect(llm=llm))
    assert len(logged()) == 1


@pytest.mark.parametrize("body", [b"<html>Sign in</html>", b"{}"])
def test_a_server_that_is_no_model(server, connect, is_worded, logged, llm, body):
    server.body = body
    assert not is_worded(connect(llm=llm))
    assert len(logged()) == 1


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"llm": KEY}, "provider:model"),
        ({"llm": "openai:"}, "provider:model"),
        ({"llm": "acme:large"}, "provider:model"),
        ({"llm_url": "localhost:8080"}, "http://"),
        ({"llm_url": None}, "set OPENAI_API_KEY"),
        ({"llm": "ollama:m"}, 'pip install ".[ollama]"'),
    ],
)
def test_bad_settings_are_explained_once(server, connect, is_worded, logged, monkeypatch, settings, advice):
    monkeypatch.setitem(sys.modules, "langchain_ollama", None)
    reworder = connect(**settings)
    assert not is_worded(reworder)
    assert not is_worded(reworder)
    [line] = logged()
    assert advice in line
    assert KEY not in line
    assert server.requests == []
