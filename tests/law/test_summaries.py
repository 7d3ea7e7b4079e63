import re

import pytest

from assistant.law import KnowledgeError, load_ordinance, load_summaries
from assistant.law.summaries import _templates

ORDINANCE = load_ordinance()
SUMMARIES = load_summaries()
FIGURE = re.compile(
    r"\d+(?:[.,]\d+)*|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|half|twice|dozen)\b"
)
FEES = "1.fees: {summary: S, questions: Q}\n"


def figures(text):
    return set(FIGURE.findall(re.sub(r"Article \d", "", text).lower().replace("one acre", "1 acre")))


def test_every_clause_with_words_is_covered_by_itself_or_a_list_it_is_in():
    for clause in ORDINANCE.walk():
        covering = clause
        while covering.id not in SUMMARIES and (parent := ORDINANCE.parent(covering.id)):
            covering = parent
        assert covering.id in SUMMARIES or not clause.text, clause.id
        assert clause.id in SUMMARIES or not clause.terms, clause.id


def test_no_summary_has_a_figure_that_its_clause_lacks():
    for clause_id, entry in SUMMARIES.items():
        source = ORDINANCE.full_text(clause_id)
        if clause_id == "1.effective":  # its year survives only on the title page
            source += ORDINANCE.title
        for said in (entry.summary, *(point.say for point in entry.points)):
            assert figures(said) <= figures(source), clause_id


def test_no_difference_has_a_figure_that_both_twins_lack():
    for clause_id, entry in SUMMARIES.items():
        if entry.differs:
            source = f"{ORDINANCE.full_text(clause_id)} {ORDINANCE.full_text(entry.twin)}"
            assert figures(entry.differs) <= figures(source), clause_id


def test_each_has_several_questions_and_none_is_of_a_missing_clause():
    for clause_id, entry in SUMMARIES.items():
        assert len(set(entry.questions)) >= 5, clause_id
        assert not ORDINANCE.clause(clause_id).missing


def test_twins_point_at_each_other():
    for clause_id, entry in SUMMARIES.items():
        if entry.twin:
            twin = SUMMARIES[entry.twin]
            assert (twin.twin, twin.differs) == (clause_id, entry.differs)


def test_a_term_defined_in_both_articles_is_paired():
    for clause in ORDINANCE.clause("1.definitions").children:
        other = f"2{clause.id[1:]}"
        assert SUMMARIES[clause.id].twin == (other if other in ORDINANCE else None)


def test_same_as_shares_the_summary():
    first, second = (SUMMARIES[f"{article}.definitions.business-day"] for article in (1, 2))
    assert (first.summary, first.questions) == (second.summary, second.questions)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("1.nowhere: {summary: S, questions: Q}", "1.nowhere.*no clause"),
        ("1.inspection: {summary: S}", "1.inspection.*needs summary and questions"),
        ("1.inspection: {summary: S, questions: Q, differs: D}", "1.inspection.*needs a twin"),
        ("2.findings: {same_as: 1.fees, summary: S}", "2.findings.*no other field"),
        ("2.findings: {same_as: 1.inspection}", "2.findings.*no summary of its own"),
        ("1.inspection: {same_as: 1.fees}", "1.inspection.*same article"),
        ("2.findings: {same_as: 1.fees}\n2.purpose: {same_as: 1.fees}", "2.purpose.*paired"),
        (FEES, "1.fees.*repeats knowledge/summaries/a.yaml"),
    ],
)
def test_a_bad_entry_is_named_with_its_file(write_knowledge, text, fault):
    write_knowledge("summaries/a.yaml", FEES)
    write_knowledge("summaries/b.yaml", text)
    with pytest.raises(KnowledgeError, match=rf"^knowledge/summaries/b\.yaml: {fault}"):
        _templates.__wrapped__()
