from concurrent.futures import ThreadPoolExecutor

import pytest

from assistant.retrieval import DocumentLibrary, Passage
from assistant.settings import Settings

FENCE = Passage("Silt fence shall be trenched at least six inches into the ground.", 4, "Silt fence")
PAD = Passage("A tracking pad shall be fifty feet long and made of three-inch clear stone.", 5)
TREES = Passage("A permit to cut a street tree costs $75 for each tree.")
TEXTS = {"manual": [FENCE, PAD], "trees": [TREES], "copy": [FENCE], "empty": [], "marks": [Passage("* * *")]}
MANUAL, TREE_FEES = ("manual", "Design manual"), ("trees", "Tree fees")


@pytest.fixture
def documents(embedder, tmp_path):
    return DocumentLibrary(Settings(cache_dir=tmp_path), embedder)


@pytest.fixture
def find(documents, embedder):
    def search(question):
        hits = documents.search(question, embedder.encode([question])[0])
        return [(hit.title, hit.passage) for hit in hits]

    return search


def test_finds_the_passage_that_answers(documents, find):
    documents.sync([MANUAL, TREE_FEES], TEXTS.get)
    assert find("How deep do I trench a silt fence?") == [("Design manual", FENCE)]
    assert find("What stone goes in the tracking pad?") == [("Design manual", PAD)]


@pytest.mark.parametrize(
    "question", ["How do I get a dog license?", "Do I need a permit for a new roof?", ""]
)
def test_an_unrelated_passage_is_not_offered(documents, find, question):
    documents.sync([MANUAL, TREE_FEES], TEXTS.get)
    assert find(question) == []


@pytest.mark.parametrize("keys", [[], ["empty"], ["marks"]])
def test_nothing_to_search_finds_nothing(documents, find, keys):
    documents.sync([(key, key) for key in keys], TEXTS.get)
    assert find("silt fence") == []


def test_each_document_is_embedded_once_even_across_restarts(documents, embedder, tmp_path, monkeypatch):
    documents.sync([MANUAL], TEXTS.get)
    embedded, encode = [], embedder.encode
    monkeypatch.setattr(embedder, "encode", lambda texts, progress: embedded.extend(texts) or encode(texts))
    documents.sync([MANUAL, TREE_FEES], {"trees": [TREES]}.get)
    DocumentLibrary(Settings(cache_dir=tmp_path), embedder).sync([MANUAL, TREE_FEES], TEXTS.get)
    assert embedded == [TREES.text]


def test_a_document_can_be_renamed_and_removed(documents, find, tmp_path):
    documents.sync([MANUAL], TEXTS.get)
    documents.sync([("manual", "Handbook")], TEXTS.get)
    assert find("silt fence depth") == [("Handbook", FENCE)]
    documents.sync([], TEXTS.get)
    assert find("silt fence depth") == []
    assert not list(tmp_path.rglob("*.npz"))


def test_a_repeated_passage_is_offered_once(documents, find):
    documents.sync([MANUAL, ("copy", "Old manual")], TEXTS.get)
    assert len(find("silt fence depth")) == 1


def test_a_failed_sync_keeps_what_was_there_and_can_be_retried(documents, find):
    documents.sync([MANUAL], TEXTS.get)
    with pytest.raises(KeyError):
        documents.sync([MANUAL, TREE_FEES], {}.__getitem__)
    assert find("silt fence depth") == [("Design manual", FENCE)]
    documents.sync([MANUAL, TREE_FEES], TEXTS.get)
    assert find("cost to cut a tree") == [("Tree fees", TREES)]


def test_searching_is_safe_while_others_sync(documents, find):
    def visit(number):
        documents.sync([MANUAL, TREE_FEES] if number % 2 else [MANUAL], TEXTS.get)
        return find("silt fence depth")

    with ThreadPoolExecutor(10) as crowd:
        assert list(crowd.map(visit, range(20))) == [[("Design manual", FENCE)]] * 20
