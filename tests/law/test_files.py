import pytest

from assistant.law import Entry, KnowledgeError, read_knowledge


class Tool(Entry):
    width: int


def test_a_packaged_file_is_found_and_validated(write_knowledge):
    write_knowledge("tools.yaml", "spade: &narrow {width: 8}\nhoe: *narrow")
    assert read_knowledge("tools.yaml", dict[str, Tool]) == dict.fromkeys(["spade", "hoe"], Tool(width=8))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("spade: {width: wide}", "spade > width"),
        ("spade: {width: 8, depth: 2}", "spade > depth"),
        ("spade: {width: 8}\nspade: {width: 9}", "spade: the key is repeated on line 2"),
        ("spade:\n  width: 8\n  width: 9", "width: the key is repeated on line 3"),
        ("spade: {width: 8", "line 1"),
        ("", "top level"),
    ],
)
def test_a_fault_names_the_file_and_the_entry(write_knowledge, text, fault):
    write_knowledge("tools.yaml", text)
    with pytest.raises(KnowledgeError, match=rf"(?s)^knowledge/tools\.yaml: .*{fault}"):
        read_knowledge("tools.yaml", dict[str, Tool])


def test_an_absent_file_is_named():
    with pytest.raises(KnowledgeError, match=r"knowledge/absent\.yaml"):
        read_knowledge("absent.yaml", dict[str, Tool])
