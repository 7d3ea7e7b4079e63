from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml
from langchain_core.callbacks import CallbackManager
from langchain_core.retrievers import BaseRetriever

from assistant.law import load_silences, load_summaries
from assistant.retrieval import Library, set_tracing
from assistant.settings import Settings

QUESTIONS = yaml.safe_load(Path(__file__).with_name("lay_questions.yaml").read_text())


@pytest.fixture(scope="module")
def vectors(embedder):
    return embedder.encode(list(QUESTIONS))


@pytest.mark.parametrize(("limit", "floor"), [(1, 0.9), (3, 0.95), (8, 0.98)])
def test_lay_questions_find_their_clause(library, vectors, limit, floor):
    missed = [
        question
        for (question, right), vector in zip(QUESTIONS.items(), vectors, strict=True)
        if not any(hit.id in right for hit in library.search(question, vector, limit))
    ]
    assert 1 - len(missed) / len(QUESTIONS) >= floor, missed


def test_hits_are_ordered_and_identical_twins_appear_once(library, vectors):
    summaries, silences = load_summaries(), load_silences()
    for question, vector in zip(QUESTIONS, vectors, strict=True):
        hits = library.search(question, vector)
        texts = {summaries[hit.id].summary if hit.kind == "clause" else silences[hit.id].text for hit in hits}
        assert len(texts) == len(hits)
        assert hits == sorted(hits, key=lambda hit: -hit.score)


def test_it_is_a_langchain_retriever(library):
    assert isinstance(library, BaseRetriever)
    first = library.invoke("What counts as final stabilization?")[0]
    assert first.id == "1.definitions.final-stabilization"
    assert first.page_content == load_summaries()[first.id].summary


@pytest.mark.parametrize("question", ["", "the of and", "🌧🌧", "zzzqqq", "Best pizza in Naples?"])
def test_a_question_with_no_answer_is_far_from_everything(library, embedder, question):
    hits = library.search(question, embedder.encode([question])[0])
    assert max(hit.similarity for hit in hits) < 0.5


def test_a_crowd_gets_the_answers_of_one_visitor(library, vectors):
    with ThreadPoolExecutor(25) as crowd:
        together = list(crowd.map(library.search, QUESTIONS, vectors))
    assert together == list(map(library.search, QUESTIONS, vectors))


def test_a_second_start_embeds_nothing(library, embedder, vectors, monkeypatch):
    monkeypatch.setattr(embedder, "encode", lambda *_: pytest.fail("embedded again"))
    done = []
    again = Library(Settings(), embedder, lambda share, _: done.append(share))
    assert again.search("state law", vectors[0]) == library.search("state law", vectors[0])
    assert done == [1]


def test_the_shell_cannot_switch_tracing_on(library, embedder, monkeypatch, closed_port):
    monkeypatch.setenv("LANGSMITH_ENDPOINT", f"http://127.0.0.1:{closed_port}")
    for name in ("LANGSMITH_TRACING", "LANGCHAIN_TRACING_V2", "LANGCHAIN_TRACING"):
        monkeypatch.setenv(name, "true")
    Library(Settings(), embedder)
    assert CallbackManager.configure().handlers == []


def test_our_setting_switches_tracing_on(library, embedder):
    from langsmith.utils import tracing_is_enabled

    try:
        Library(Settings(tracing=True), embedder)
        assert tracing_is_enabled()
    finally:
        set_tracing(False)


def test_a_search_goes_through_invoke_and_embeds_nothing_twice(library, embedder, vectors, monkeypatch):
    invoked, invoke = [], Library.invoke
    monkeypatch.setattr(Library, "invoke", lambda *args, **more: invoked.append(1) or invoke(*args, **more))
    monkeypatch.setattr(embedder, "encode", lambda *_: pytest.fail("embedded again"))
    assert library.search("state law", vectors[0]) and invoked == [1]


def test_a_hit_names_the_point_that_was_asked_about(library):
    first = library.search("Would porous pavers be impervious?")[0]
    assert "gravel" in load_summaries()[first.id].points[first.point].say
    assert library.search("Define impervious surface")[0].point is None
