import pytest

from assistant.law import BASE_LAW
from assistant.retrieval import Library, load_embedder
from assistant.settings import Settings
from assistant.web.ordinance_search import results_html, search


@pytest.fixture(scope="module")
def library():
    return Library(Settings(), load_embedder(Settings().embedding_model))


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("penalty", "1.enforcement.6"),
        ("4000", "1.applicability.1.a"),
        ("rain inspections?", "1.permitting.5.g"),
        ("art 2 permitting 4d", "2.permitting.4.d"),
        ("mud on the street", "1.permitting.5.f"),
    ],
)
def test_the_clause_meant_comes_first(library, query, first):
    assert search(query, BASE_LAW, library)[0].clause.id == first


def test_words_are_matched_whole_even_before_the_models_load():
    results = search("rain", BASE_LAW, None)
    assert "1.permitting.5.e" not in [each.clause.id for each in results]  # it has only "drainage"
    assert "d<mark>" not in results_html("rain", results, BASE_LAW)
    assert "1.enforcement.6" in [each.clause.id for each in search("fine", BASE_LAW, None)]


def test_nothing_is_found_for_another_subject(library):
    assert search("<b>pizza</b>", BASE_LAW, library) == []
