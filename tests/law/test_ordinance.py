import re
from collections import Counter

import pytest
import yaml

from assistant.law import data_path, load_ordinance

ORDINANCE = load_ordinance()
TRANSCRIPTION = data_path("ordinance", "transcription.txt").read_text(encoding="utf-8")


def tokens(text):
    """Words and punctuation, without full stops and our bracketed notes."""
    return re.findall(r"\w+|[^\w\s.]", re.sub(r"\[[^\]]*\]", "", text))


def printed_tokens():
    """Each token of the transcription with its page, after the listed repairs."""
    text = TRANSCRIPTION
    for repair in yaml.safe_load(data_path("ordinance", "repairs.yaml").read_text("utf-8")):
        for printed, repaired in repair["edits"]:
            assert text.count(printed) == 1, printed
            text = text.replace(printed, repaired)
    pages = re.split(r"Page \d+\s*(?:\d+ |$)", text.replace("1 CHAPTER", "CHAPTER"))
    return [(token, number) for number, page in enumerate(pages, 1) for token in tokens(page)]


def front_tokens():
    return tokens(" ".join([ORDINANCE.title, *(page.text for page in ORDINANCE.contents)]))


def present_clauses():
    return [(c, tokens(f"{c.opening} {c.text}")) for c in ORDINANCE.walk() if not c.missing]


def test_the_tree_has_every_word_of_the_transcription_in_order():
    in_tree = front_tokens() + [token for _, own in present_clauses() for token in own]
    assert in_tree == [token for token, _ in printed_tokens()]


def test_repairs_only_move_words():
    repairs = yaml.safe_load(data_path("ordinance", "repairs.yaml").read_text("utf-8"))
    edits = [edit for repair in repairs for edit in repair["edits"]]
    before, after = (Counter(tokens(" ".join(side))) for side in zip(*edits, strict=True))
    assert before == after + Counter(["Transcription"])


def test_each_clause_starts_on_its_page():
    printed, position = printed_tokens(), len(front_tokens())
    for clause, own in present_clauses():
        assert printed[position][1] == clause.page, clause.id
        position += len(own)
    assert printed[-1][1] == 18


def test_ids_and_labels_are_unique_and_ids_follow_the_tree():
    clauses = list(ORDINANCE.walk())
    assert len({c.id for c in clauses}) == len({c.label for c in clauses}) == len(clauses)
    for clause in clauses:
        assert all(ORDINANCE.parent(child.id) is clause for child in clause.children)
    assert ORDINANCE.parent("1") is None


def test_missing_sections_are_the_rest_of_the_contents():
    missing = [clause for clause in ORDINANCE.walk() if clause.missing]
    listed = " ".join(clause.opening for clause in missing)
    assert ORDINANCE.contents[1].text.endswith(f"(4) Permit Requirements {listed}")
    assert {(c.article, c.page, c.text) for c in missing} == {(2, 2, "")}
    assert [c.id for c in ORDINANCE.walk() if c.cut_short] == ["2.permitting.4"]


@pytest.mark.parametrize(("article", "count"), [(1, 28), (2, 55)])
def test_every_definition_opens_with_its_terms(article, count):
    definitions = ORDINANCE.clause(f"{article}.definitions").children
    assert len(definitions) == count
    for clause in definitions:
        assert clause.terms
        assert clause.text.lower().startswith(" or ".join(clause.terms).lower())


def test_no_stripped_number_is_left_unmarked():
    blank = re.compile(r"\b(?:Section|ss?|NR)(?: ,| \(| Wis|$)|Section [^\[]| ,")
    assert [clause.id for clause in ORDINANCE.walk() if blank.search(clause.text)] == []


def test_an_unknown_id_is_named():
    assert "1.nowhere" not in ORDINANCE
    with pytest.raises(KeyError, match=r"1\.nowhere"):
        ORDINANCE.cite("1.nowhere")
