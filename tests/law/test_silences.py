import re

import pytest

from assistant.law import KnowledgeError, load_ordinance, load_silences

ORDINANCE = load_ordinance()
SILENCES = load_silences()
MISSING_PAGES = {name: s for name, s in SILENCES.items() if s.kind == "missing_pages"}


def test_each_opens_by_saying_that_the_text_is_silent():
    for name, silence in SILENCES.items():
        assert "does not" in silence.text.split(". ")[0], name
        assert len(silence.questions) >= 5, name


def test_every_missing_section_has_a_silence():
    cited = {clause_id for silence in MISSING_PAGES.values() for clause_id in silence.cites}
    for clause in ORDINANCE.walk():
        if clause.missing:
            assert {clause.id, ORDINANCE.parent(clause.id).id} & cited, clause.id


def test_a_missing_page_is_never_filled_from_article_1():
    for name, silence in MISSING_PAGES.items():
        assert "missing from our copy, which ends on page 18" in silence.text, name
        assert {ORDINANCE.clause(cited).article for cited in silence.cites} == {2}, name
        assert not re.search(r"\d", re.sub("Article 2|page 18|July 3, 2014", "", silence.text))


def test_a_citation_of_no_clause_names_the_file_and_the_entry(write_knowledge):
    write_knowledge(
        "silences/noise.yaml",
        "noise: {kind: other_subject, title: T, ask: A, text: T, refer: R, questions: Q, cites: [1.noise]}",
    )
    with pytest.raises(KnowledgeError, match=r"silences/noise\.yaml: noise > cites.*1\.noise"):
        load_silences.__wrapped__()
