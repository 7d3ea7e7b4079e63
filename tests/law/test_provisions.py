import re
from collections import Counter

import pytest

from assistant.law import (
    Duty,
    KnowledgeError,
    load_figures,
    load_ordinance,
    load_provisions,
    load_silences,
    read_knowledge,
)
from assistant.law.provisions import Provision

PROVISIONS = load_provisions()
STATEMENTS = {
    f"{subject}.{permit}": statement
    for subject, provision in PROVISIONS.items()
    for permit in ("either", "erosion", "stormwater")
    if (statement := getattr(provision, permit))
}
DUTIES = read_knowledge("duties.yaml", dict[str, list[Duty]])
TEXTS = {name: statement.text for name, statement in STATEMENTS.items()} | {
    f"duty.{permit}.{place}": duty.text for permit in DUTIES for place, duty in enumerate(DUTIES[permit])
}
_NUMBER = r"one|two|three|four|five|six|seven|eight|nine|ten|\w+teen|\w+ty|hundred|thousand|half|tenth"
_FIGURE = re.compile(
    rf"\d|\b(?:{_NUMBER})[ -](?:of an |an |full |business )*(?:acre|day|hour|inch|percent|sq)"
)


def figures_in(text):
    return [figure for name, figure in load_figures() if f"{{{name}}}" in text]


def test_every_figure_comes_through_figures_yaml():
    found = {
        name: _FIGURE.findall(re.sub(r"Article [12]|811", "", text).lower()) for name, text in TEXTS.items()
    }
    assert {name: figures for name, figures in found.items() if figures} == {
        "other_permits.either": ["one acre"],
    }
    assert "not from the ordinance" in TEXTS["other_permits.either"]


@pytest.mark.parametrize(("permit", "article"), [("erosion", "1."), ("stormwater", "2.")])
def test_a_duty_takes_its_figures_from_its_own_clause_and_article(permit, article):
    for duty in DUTIES[permit]:
        assert duty.clause.startswith(article)
        assert {figure.clause for figure in figures_in(duty.text)} <= {duty.clause}


@pytest.mark.parametrize(
    ("clause", "permit"), [("1.permitting.5", "erosion"), ("2.permitting.4", "stormwater")]
)
def test_the_duties_cover_every_permit_requirement(clause, permit):
    required = {child.id for child in load_ordinance().clause(clause).children}
    assert required
    assert required <= {duty.clause for duty in DUTIES[permit]}


def test_a_stormwater_statement_rests_on_article_2_alone():
    for name, statement in STATEMENTS.items():
        if name.endswith(".stormwater"):
            assert all(clause.startswith("2.") for clause in statement.cites), name
            borrowed = [figure for figure in figures_in(statement.text) if figure.clause.startswith("1.")]
            assert not borrowed or "an erosion control permit also applies" in statement.text, name


def test_an_erosion_statement_has_a_stormwater_counterpart_or_names_the_gap():
    for subject, provision in PROVISIONS.items():
        if provision.erosion:
            assert bool(provision.stormwater or provision.either) != bool(provision.stormwater_gap), subject
        if provision.stormwater_gap:
            assert load_silences()[provision.stormwater_gap].kind == "missing_pages", subject


def test_no_clause_is_governed_by_two_provisions():
    governed = Counter(clause for provision in PROVISIONS.values() for clause in provision.governs)
    assert [clause for clause, count in governed.items() if count > 1] == []


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("{title: fees, ask: Fees}", "needs either or erosion"),
        ("{title: fees, ask: Fees, either: {text: 'It costs {permit_fee}.'}}", "no figure 'permit_fee'"),
        ("{title: fees, ask: Fees, either: {text: Ask., cites: [1.prices]}}", "no clause '1.prices'"),
    ],
)
def test_a_faulty_provision_is_refused_by_file_and_entry(write_knowledge, entry, cause):
    write_knowledge("provisions.yaml", f"fee: {entry}")
    with pytest.raises(KnowledgeError, match=f"provisions.yaml: fee.*{cause}"):
        read_knowledge("provisions.yaml", dict[str, Provision])
