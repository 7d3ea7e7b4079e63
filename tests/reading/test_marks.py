import pytest

from assistant.law import KnowledgeError
from assistant.reading import marks


def test_marks_lie_on_their_words():
    example = marks.parse_example(
        "#adds Also a [patio|paving?] and [900 sq ft|dug inside] of [fill|earthwork]"
    )
    found = [(example.message.text[mark.start : mark.end], mark.label, mark.flag) for mark in example.marks]
    assert found == [("patio", "paving", "?"), ("900 sq ft", "dug", "inside"), ("fill", "earthwork", "")]
    assert example.tags == {"adds"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [("a [shed|hut]", "'hut'"), ("#maybe a shed", "'maybe'"), ("a shed|outbuilding]", "not of the form")],
)
def test_a_bad_mark_names_its_file_and_line(tmp_path, monkeypatch, line, cause):
    (tmp_path / "yards.txt").write_text(f"a [pool|pool]\n\n{line}\n")
    monkeypatch.setattr(marks, "data_path", lambda *_: tmp_path)
    with pytest.raises(KnowledgeError, match=f"yards.txt: line 3: .*{cause}"):
        list(marks.load_examples())
