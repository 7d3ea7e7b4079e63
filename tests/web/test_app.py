"""The app's behaviour under faults and settings, without a browser."""

from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from assistant import Assistant
from assistant.case import SetDetail
from assistant.retrieval import ModelUnavailable
from assistant.settings import Settings
from assistant.staff import StoreError
from assistant.web import frame, sessions
from assistant.web.screen import MAX_TURNS
from assistant.web.service import Service
from assistant.web.visit import Visit

SCRIPT = str(Path(__file__).parents[2] / "app.py")


@pytest.fixture(scope="module")
def warm_assistant(tmp_path_factory):
    assistant = Assistant(Settings(data_dir=tmp_path_factory.mktemp("data")))
    assistant.warm()
    return assistant


@pytest.fixture
def start(monkeypatch):
    def run(service):
        monkeypatch.setattr(frame, "shared_service", lambda: service)
        return AppTest.from_file(SCRIPT, default_timeout=60).run()

    return run


def cold_service(monkeypatch, **settings):
    service = Service(Assistant(Settings(**settings)))
    monkeypatch.setattr(service, "warm", lambda: None)
    return service


def shown(app):
    assert not app.exception
    regions = app.session_state["visit"].regions.values()
    return " ".join([*(element.proto.body for element in app.get("html")), *regions])


def fail_with(error):
    def fail(*_):
        raise error

    return fail


def test_a_question_waits_beside_a_progress_bar_while_models_load(start, monkeypatch, tmp_path):
    app = start(cold_service(monkeypatch, data_dir=tmp_path))
    app.chat_input[0].set_value("What is a BMP?").run()
    assert "What is a BMP?" in shown(app) and app.get("progress")
    assert not app.session_state["visit"].assistant.ready


def test_a_missing_model_is_a_message_with_its_remedy(start, monkeypatch, tmp_path):
    service = cold_service(monkeypatch, data_dir=tmp_path)
    monkeypatch.setattr(service.assistant, "warm", fail_with(ModelUnavailable("No model in /srv/models.")))
    service._load()
    page = shown(start(service))
    assert "the other pages work" in page and "connect it to the internet" in page and "/srv" not in page


def test_a_store_that_cannot_be_read_is_a_message(start, monkeypatch, tmp_path):
    service = cold_service(monkeypatch, data_dir=tmp_path)
    monkeypatch.setattr(service.assistant.store, "records", fail_with(StoreError("It is damaged.")))
    page = shown(start(service))
    assert "cannot be read just now" in page and "It is damaged" not in page


def test_the_model_notice_and_the_staff_page_follow_the_settings(start, monkeypatch, tmp_path):
    plain = shown(start(cold_service(monkeypatch, data_dir=tmp_path)))
    assert "language model" not in plain and "./staff" not in plain and "keep unanswered" not in plain
    chosen = {"llm": "openai:local", "staff_password": "correct horse battery"}
    configured = shown(start(cold_service(monkeypatch, data_dir=tmp_path, **chosen)))
    assert "sent to a language model" in configured and "./staff" in configured


def test_an_unexpected_failure_shows_no_detail_and_keeps_the_message(start, monkeypatch, warm_assistant):
    app = start(Service(warm_assistant))
    monkeypatch.setattr(app.session_state["visit"], "ask", fail_with(RuntimeError("secret")))
    page = shown(app.chat_input[0].set_value("What is a BMP?").run())
    assert "Something went wrong" in page and "What is a BMP?" in page and "secret" not in page


def test_a_long_chat_is_bounded_and_only_its_end_is_drawn(start, warm_assistant):
    app = start(Service(warm_assistant))
    visit = app.session_state["visit"]
    visit.chat.waiting.extend(["What is final stabilization?"] * (MAX_TURNS + 5))
    assert shown(app.run()).count("You asked") < 10
    assert len(visit.chat.turns) == MAX_TURNS


def test_a_visit_is_forgotten_once_its_browser_has_been_gone_for_a_while(tmp_path):
    visit = Visit(Assistant(Settings(data_dir=tmp_path)))
    visit.send(SetDetail("name", "Barn"))
    known_as = visit.id
    sessions._forget_later(visit)
    visit.expiry.cancel()
    visit.expiry.function()
    assert visit.case.name == "" and visit.id != known_as
