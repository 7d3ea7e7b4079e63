import json
import os
import socket
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from assistant import Assistant
from assistant.cli import main
from assistant.retrieval import ModelUnavailable

EXAMPLE = str(Path(__file__).parents[1] / "examples" / "example-fees.csv")
REGRADING = "I'm regrading 6,000 sq ft, do I need a permit?"


@pytest.fixture
def run(capsys):
    """The standard output of a command that must succeed."""

    def run(*arguments):
        status, printed = main(arguments), capsys.readouterr()
        assert status == 0, printed.err
        return printed.out

    return run


@pytest.fixture
def refused(capsys):
    """The one line from a command that must fail."""

    def refused(*arguments):
        status, printed = main(arguments), capsys.readouterr()
        assert (status, printed.out, printed.err.count("\n")) == (1, "", 1)
        return printed.err

    return refused


@pytest.fixture
def no_model(monkeypatch):
    def fail(*_):
        raise ModelUnavailable("The model cannot be downloaded.")

    monkeypatch.setattr(Assistant, "warm", fail)
    monkeypatch.setattr(Assistant, "index_documents", fail)


@pytest.fixture
def document(tmp_path):
    (file := tmp_path / "fence.md").write_text("# Silt fence\n\nA silt fence must stand 24 inches high.")
    return str(file)


def test_ask_prints_the_answer_and_then_its_sources(run):
    answer, sources = run("ask", REGRADING).split("Sources:")
    assert "erosion control permit" in answer
    assert "Art. 1" in sources


def test_ask_as_json_follows_the_schedule_and_the_day(run):
    run("fees", "import", EXAMPLE)
    question = "I'm regrading 6,000 sq ft. How much is the erosion control permit fee?"
    days = ("2024-06-01", "2025-06-01", "2026-06-01")
    answers = [json.loads(run("ask", question, "--json", "--today", day)) for day in days]
    assert [answer["findings"].get("fee_amount") for answer in answers] == [None, 100, 305]


def test_a_missing_model_is_one_line(refused, no_model):
    assert "cannot be downloaded" in refused("ask", REGRADING, "--json")


def test_a_bad_setting_is_named(refused, monkeypatch):
    monkeypatch.setenv("ASSISTANT_LLM_TIMEOUT", "soon")
    assert "ASSISTANT_LLM_TIMEOUT" in refused("fees", "show")


def test_a_damaged_store_is_one_line(refused):
    Path(os.environ["ASSISTANT_DATA_DIR"], "staff.sqlite3").write_bytes(b"?" * 5_000)
    assert "damaged" in refused("closures", "list")


def test_fees(run, refused, tmp_path):
    assert "Nothing was changed" in run("fees", "import", EXAMPLE, "--preview")
    assert "No fee schedule" in run("fees", "show")
    run("fees", "import", EXAMPLE)
    (file := tmp_path / "new.csv").write_text(run("fees", "template") + "erosion,Fee,lots,,1/1/2026,R-9")
    assert "Row 2" in refused("fees", "import", str(file))
    assert "Cannot read" in refused("fees", "import", str(tmp_path / "missing.csv"))
    assert "$1,250" in run("fees", "show")
    file.write_text(file.read_text().replace("lots", "7"))
    assert "R-9" in run("fees", "import", str(file))
    assert "new.csv" in run("fees", "history")
    assert "$1,250" in run("fees", "restore", "1")


def test_closures(run, refused):
    run("closures", "add", "3/29/2027", "--reason", "Training")
    assert "2027-03-29  Monday   Training" in run("closures", "list")
    run("closures", "remove", "2027-03-29")
    assert "not among" in refused("closures", "remove", "2027-03-29")
    assert "not a full date" in refused("closures", "add", "2027-02-30")


def test_an_added_document_is_quoted_until_it_is_removed(run, refused, document):
    run("documents", "add", document, "--title", "Requirements")
    assert "already added" in run("documents", "add", document, "--title", "Again")
    assert "24 inches" in run("ask", "How high must a silt fence be?")
    run("documents", "remove", "requirements")
    assert "24 inches" not in run("ask", "How high must a silt fence be?")
    assert "No document" in refused("documents", "remove", "requirements")


def test_a_document_is_stored_without_the_model(run, no_model, document):
    run("documents", "add", document, "--title", "Requirements")
    assert "Requirements" in run("documents", "list")


def test_questions(run):
    run("questions", "on")
    Assistant().store.keep_question("Koi ponds?", "No.", "unanswered")
    run("questions", "off")
    Assistant().store.keep_question("Moats?", "No.", "unanswered")
    assert run("questions", "export").strip().endswith('"Not answered","Koi ponds?","No."')


def test_fee_and_closure_commands_load_no_model():
    script = (
        f"import sys; from assistant.cli import main; main(['fees', 'import', {EXAMPLE!r}]); "
        "main(['closures', 'add', '2027-03-29']); "
        "print({'torch', 'chromadb', 'sklearn', 'streamlit', 'langchain_core'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("set()\n")


def test_it_serves_on_loopback_and_says_when_the_port_is_taken(refused, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"Port {port} is in use" in refused("--port", port)
    command = [sys.executable, "-u", "-m", "assistant.cli", "--port", port]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(line for line in server.stdout if "URL" in line).split()[-1]
            assert url == f"http://127.0.0.1:{port}"
            assert build_opener(ProxyHandler({})).open(f"{url}/_stcore/health").read() == b"ok"
        finally:
            server.kill()
