import random
from pathlib import Path

import numpy as np
import pytest

from assistant import Assistant, Settings
from assistant.law import KnowledgeError
from assistant.reading import examples, packing, router
from assistant.reading.examples import Example, Setting, load_examples
from assistant.reading.router import Router
from assistant.retrieval import cache, load_embedder


@pytest.fixture
def talk(tmp_path, monkeypatch):
    def read(text):
        (tmp_path / "one.txt").write_text(text, encoding="utf-8")
        monkeypatch.setattr(examples, "data_path", lambda *_: tmp_path)
        monkeypatch.setattr(examples.marks, "marked_files", lambda *_: [])
        return [each for each in load_examples() if each.setting is Setting.KNOWN]

    return read


def test_a_turn_is_taught_with_the_answers_before_it(talk):
    turns = talk(
        "# Note\nguarantee | a bond?\nwhy | why\nhow_much | how big\nfee,fee.basis | cost\n\nfee.? | x\n"
    )
    assert [each.said for each in turns] == [
        (),
        ("guarantee",),
        ("guarantee",),
        ("guarantee", "guarantee.how_much"),
        (),
    ]
    assert turns[3].labels == ("fee", "fee.basis")
    assert (turns[4].labels, turns[4].any_point) == (("fee",), True)


def test_a_bare_date_is_taught_as_no_rule_s_own(talk):
    turns = talk("expiry | when does it end\nexpiry | june 3\n")
    assert [each.labels for each in turns] == [("expiry",), ("detail",)]


@pytest.mark.parametrize("line", ["fee.discount | any off?", "fee how much"])
def test_a_bad_line_is_refused_with_its_place(talk, line):
    with pytest.raises(KnowledgeError, match=r"talks/one\.txt: line 2"):
        talk(f"fee | how much\n{line}\n")


def test_packing_keeps_weights_to_a_sixtieth_of_their_row_s_largest(tmp_path):
    table = np.random.default_rng(0).normal(size=(50, 8)).astype(np.float32)
    table[3] = 0
    packing.save(tmp_path, {"table": table, "bias": table[0]}, {"words": ["é"]})
    arrays, words = packing.load(tmp_path)
    assert (abs(arrays["table"] - table) <= abs(table).max(axis=1, keepdims=True) / 60).all()
    assert (arrays["bias"] == table[0]).all()
    assert words == {"words": ["é"]}


def test_new_examples_are_learnt_at_the_next_start_with_what_came_before(tmp_path, monkeypatch):
    taught = [
        *[Example("and the zebra", ("fee.payment",), Setting.KNOWN, ("fee",))] * 150,
        *[Example("and the zebra", ("rain.gauge",), Setting.KNOWN, ("rain",))] * 150,
        *random.Random(0).sample(load_examples(), 300),
    ]
    monkeypatch.setattr(router, "load_examples", lambda: taught)
    scores = Router(tmp_path, load_embedder(Settings().embedding_model)).begin("and the zebra")
    assert [scores((said,)).routes.best for said in ("fee", "rain")] == ["fee", "rain"]


def test_the_readers_that_come_trained_are_current(tmp_path, monkeypatch):
    build = cache._build

    def only_indexes(folder, fill):
        assert folder.parent.name not in ("tagger", "linker", "router"), "Run `make trained`."
        build(folder, fill)

    monkeypatch.setattr(cache, "_build", only_indexes)
    Assistant(Settings(cache_dir=tmp_path)).warm()
    assert {path.name for path in tmp_path.iterdir()} == {"vectors"}


def test_the_router_is_not_trained_again_for_other_code_or_a_phone_number():
    sources, package = router._sources(load_examples()), Path(router.__file__).parents[1]
    code = {file.stem for file in package.rglob("*.py") if file.read_text("utf-8") in sources}
    assert code == {"router", "router_training", "terms", "labels", "packing", "text"}
    assert not any("643-2421" in source for source in sources)
