"""The rules that are stated rather than computed."""

import re

import pytest

from assistant.law import load_provisions
from assistant.rules import Permit, duties, stated

PROVISIONS = load_provisions().keys() - {"diggers_hotline"}  # which is not from the ordinance
MISSING_FROM_ARTICLE_2 = [
    "expiry", "extension", "guarantee", "guarantee_release", "forfeiture", "stop_work_ignored", "injunction",
    "stop_work_lifted", "village_work", "appeal", "appeal_procedure", "appeal_stay", "variance", "waiver",
]  # fmt: skip


@pytest.mark.parametrize("permit", [None, *Permit])
def test_every_subject_is_filled_in_and_cited(permit):
    for subject in PROVISIONS:
        answer = stated(subject, permit)
        assert answer.citations, subject
        assert not re.search(r"[{}]", answer.text), subject


@pytest.mark.parametrize("subject", MISSING_FROM_ARTICLE_2)
def test_a_gap_in_article_2_is_never_filled_from_article_1(subject):
    answer = stated(subject, Permit.STORMWATER)
    assert answer.silent
    assert {citation.article for citation in answer.citations} == {2}
    assert not re.search(r"\$|\d+ days|Board of Zoning", answer.text)
    assert "Article 2's section on this is missing" in stated(subject).text


def test_a_stormwater_answer_from_article_1_alone_says_so():
    for subject in PROVISIONS:
        answer = stated(subject, Permit.STORMWATER)
        has_article_2 = any(citation.article == 2 for citation in answer.citations)
        assert has_article_2 != ("That is Article 1" in answer.text), subject


@pytest.mark.parametrize(
    ("subject", "may_reach"), [("appeal", True), ("injunction", True), ("waiver", False)]
)
def test_clauses_that_say_this_chapter_are_mentioned(subject, may_reach):
    assert ('"this Chapter"' in stated(subject, Permit.STORMWATER).text) is may_reach


def test_with_no_permit_named_both_articles_lead_the_citations():
    answer = stated("threshold")
    assert [citation.article for citation in answer.citations[:2]] == [1, 2]
    assert all(figure in answer.text for figure in ("4,000 sq ft", "20,000 sq ft", "10,000 sq ft"))


@pytest.mark.parametrize("permit", Permit)
def test_an_application_lists_its_own_permit_s_items(permit):
    listed = [line[2:] for line in stated("application", permit).text.splitlines() if line.startswith("- ")]
    assert listed == [duty.text for duty in duties(permit) if duty.stage == "apply"] != []
